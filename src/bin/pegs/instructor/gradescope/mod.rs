//! `pegs gradescope`: an autograder that carries the course's source, and what it does when run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::term::grading::{Choice, Grading};
use super::term::label;
use crate::assess::cache::Cache;
use crate::assess::plan::{Criterion, Plan, Stage, rounded};
use crate::assess::run::Sandbox;
use crate::assess::{Examiner, Verdict, work};
use crate::common::judge::{Referee, UNSEEN_CASES};
use crate::common::output::{self, Output};
use crate::common::terminal::{self, Status};
use crate::instructor::pack;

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
    choice: Choice,
    /// Grade DIR/submission with no sandbox, and write results to --out, as the autograder does
    #[arg(long, value_name = "DIR", hide = true)]
    run: Option<PathBuf>,
}

impl Gradescope {
    /// Purpose: writes the autograder, or from inside one, the results.
    ///
    /// Contract: `run : Gradescope -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Grading { plan, rubric_text, .. } = self.choice.grading()?;
        if let Some(root) = &self.run {
            output::replace(&self.out, results(&plan, root)?.to_string().as_bytes())?;
        } else {
            label::check_replacing(&plan.assignment, &self.out, "assignment/assignment.toml")?;
            let zip = autograder(&plan, &rubric_text, &self.choice.checkout.find()?)?;
            Output::Zip("gradescope").write(&self.out, "--out", &zip)?;
            let (file, possible) = (self.out.display(), plan.possible());
            terminal::say(&format!(
                "Upload {file}, and set the autograder's points to {possible}."
            ))?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: zips the two scripts, the `rubric` and the assignment of `plan`, and the source of
/// `course`. No solution goes in, since a submission could read it.
///
/// Contract: `autograder : Plan, string, Path -> Result<(listof byte)>`
fn autograder(plan: &Plan, rubric: &str, course: &Path) -> Result<Vec<u8>> {
    let mut files = vec![
        ("setup.sh".into(), script(include_str!("setup.sh"), plan).into_bytes()),
        ("run_autograder".into(), script(include_str!("run_autograder"), plan).into_bytes()),
        ("rubric.toml".into(), rubric.into()),
    ];
    // A slip in the judge or its cases is better found now than on Gradescope.
    if plan.stage == Stage::Product && plan.exercises.is_empty() {
        Referee::of(&plan.assignment)?.graded()?;
    }
    for (name, bytes) in &plan.assignment.files {
        let is_needed = !name.starts_with("staff/") || name == UNSEEN_CASES;
        files.extend(is_needed.then(|| (format!("assignment/{name}"), bytes.clone())));
    }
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

/// Purpose: grades the submission below `root`, and gives what `results.json` should say.
///
/// Contract: `results : Plan, Path -> Result<Value>`
fn results(plan: &Plan, root: &Path) -> Result<Value> {
    let submission = work::read(&root.join("submission"))?;
    let examiner = Examiner::new(plan, Some(Sandbox::Absent), Cache(root.join("source/cache")))?;
    let mut found = examiner.assess(&submission, &plan.criteria);
    for (criterion, verdict) in plan.criteria.iter().zip(&mut found.verdicts) {
        if verdict.fault {
            bail!("{}", verdict.look.join(" "));
        }
        if criterion.key == "answer" && plan.assignment.files.contains_key(UNSEEN_CASES) {
            hide_cases(verdict);
        }
    }
    let items = || plan.criteria.iter().zip(&found.verdicts);
    let mut notes = [submission.unread, submission.notes, found.notes].concat();
    notes
        .extend(plan.exercises.is_empty().then(|| "The sign-off rule is not applied here.".into()));
    Ok(json!({
        "score": rounded(items().map(|(it, verdict)| rounded(verdict.share * it.worth)).sum()),
        "output": notes.join("\n"),
        "output_format": "text",
        "tests": items().map(|(it, verdict)| test(it, verdict)).collect::<Vec<_>>(),
    }))
}

/// Purpose: leaves only the names of the mistakes in `verdict`, since a team may hand in again and
/// again, and must not learn the unseen cases.
///
/// Contract: `hide_cases : Verdict -> ()`
fn hide_cases(verdict: &mut Verdict) {
    let names: BTreeSet<String> = verdict.remarks.drain(..).map(|it| it.mistake + ".").collect();
    if !names.is_empty() {
        let advice = "These starts are not shown. Run `cargo test` to try the ones that are.";
        verdict.summary += &format!("\n{}\n{advice}", Vec::from_iter(names).join("\n"));
    }
}

/// Purpose: describes the `verdict` on `criterion` as one of Gradescope's tests.
///
/// Contract: `test : Criterion, Verdict -> Value`
fn test(criterion: &Criterion, verdict: &Verdict) -> Value {
    let points = rounded(verdict.share * criterion.worth);
    json!({
        "name": criterion.title,
        "score": points,
        "max_score": criterion.worth,
        "status": if points == criterion.worth { "passed" } else { "failed" },
        "output": verdict.text(),
        "output_format": "text",
        "visibility": "visible",
    })
}
