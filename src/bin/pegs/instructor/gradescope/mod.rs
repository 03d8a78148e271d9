//! `pegs gradescope`: an autograder that carries the course's source, and what it does when run.

mod results;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::pack;
use super::term::grading::{Grading, GradingOptions};
use super::term::label;
use crate::assess::plan::{Plan, Stage};
use crate::common::assignment::BRIEF;
use crate::common::judge::{CASES, JUDGE, UNSEEN_CASES};
use crate::common::output::{self, Output};
use crate::common::settings::{Settings, TERM};
use crate::common::terminal::{self, Status};

/// What `pegs gradescope --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs gradescope --out project.zip                        grade finished projects
  pegs gradescope --out review.zip --stage review          grade design reviews
  pegs gradescope --out week-3.zip --exercises 13-17       grade some exercises
  pegs gradescope --out project.zip --rubric rubric.toml   use your own points
  pegs gradescope --out project.zip --assignment autumn    grade an assignment of your own";

/// The options of `pegs gradescope`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Gradescope {
    /// The file to write, which you upload as the assignment's autograder
    #[arg(long, value_name = "ZIP")]
    out: PathBuf,
    #[command(flatten)]
    choice: GradingOptions,
    /// Grade DIR/submission with no sandbox, and write results to --out, as the autograder does
    #[arg(long, value_name = "DIR", hide = true)]
    run: Option<PathBuf>,
}

impl Gradescope {
    /// Purpose: writes the autograder, or from inside one, the results.
    ///
    /// Contract: `run : Gradescope -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let grading @ Grading { plan, .. } = &self.choice.grading()?;
        if let Some(root) = &self.run {
            output::replace(&self.out, results::of(grading, root)?.to_string().as_bytes())?;
        } else {
            label::check_replacing(&plan.assignment, &self.out, "assignment/assignment.toml")?;
            let zip = autograder(grading, &self.choice.checkout.find()?)?;
            Output::Zip("gradescope").write(&self.out, "--out", &zip)?;
            let (file, possible) = (self.out.display(), plan.possible());
            terminal::say(&format!(
                "Upload {file}, and set the autograder's points to {possible}."
            ))?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: zips the two scripts, what `grading` needs of its term and its assignment, and the source
/// of `course`. No solution goes in.
///
/// Contract: `autograder : Grading, Path -> Result<(listof byte)>`
fn autograder(grading: &Grading, course: &Path) -> Result<Vec<u8>> {
    let Grading { plan, rubric_text, late, settings, .. } = grading;
    let (product_due, time_zone) = (settings.product_due, settings.time_zone.clone());
    ensure!(
        !late.applies() || late.due.is_none() || time_zone.is_some(),
        "the late rule needs the time zone of its deadline, as in --time-zone Europe/Dublin"
    );
    let mut files = vec![
        ("setup.sh".into(), script(include_str!("setup.sh"), plan).into_bytes()),
        ("run_autograder".into(), script(include_str!("run_autograder"), plan).into_bytes()),
        ("rubric.toml".into(), rubric_text.clone().into()),
        (TERM.into(), Settings { product_due, time_zone, ..Settings::default() }.text()?.into()),
    ];
    let mut needed = vec![BRIEF, JUDGE, CASES, "stub.rs"];
    if plan.stage == Stage::Product && plan.exercises.is_empty() {
        // A slip in the judge or its cases is better found now than on Gradescope.
        plan.assignment.graded(&plan.assignment.referee()?)?;
        needed.push(UNSEEN_CASES);
    }
    let needed = needed.into_iter().filter_map(|name| plan.assignment.files.get_key_value(name));
    files.extend(needed.map(|(name, bytes)| (format!("assignment/{name}"), bytes.clone())));
    let course = pack::course(course)?.into_iter();
    files.extend(course.map(|(name, bytes)| (format!("course/{name}"), bytes)));
    output::zipped("gradescope", &files)
}

/// Purpose: fills in the `template` of a script with the options that repeat `plan`.
///
/// Contract: `script : string, Plan -> string`
fn script(template: &str, plan: &Plan) -> String {
    let names: Vec<&str> = plan.exercises.iter().map(|exercise| exercise.name.as_str()).collect();
    let what = match plan.stage {
        Stage::Review => "--stage review".to_string(),
        Stage::Product if names.is_empty() => "--stage product".to_string(),
        Stage::Product => format!("--exercises '{}'", names.join(",").replace('\'', r"'\''")),
    };
    let options = format!("--course course --assignment assignment --rubric rubric.toml {what}");
    template.replace("@RUST@", env!("CARGO_PKG_RUST_VERSION")).replace("@OPTIONS@", &options)
}
