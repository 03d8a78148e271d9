//! `pegs gradescope`: an autograder that carries the course's source, and what it does when run.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::assess::{Examiner, Verdict};
use super::gather;
use super::plan::{Choice, Criterion, Plan, Stage, rounded};
use super::run::Sandbox;
use super::store::Cache;
use crate::common::output::{self, Output};
use crate::common::terminal::{self, Status};

/// What `pegs gradescope --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs gradescope --out project.zip                        grade finished projects
  pegs gradescope --out review.zip --stage review          grade design reviews
  pegs gradescope --out week-3.zip --exercises 13-17       grade some exercises
  pegs gradescope --out project.zip --rubric rubric.toml   use your own points";

/// The parts of the course that are needed to build `pegs` and the checks.
const PACKED: [&str; 6] = ["Cargo.toml", "Cargo.lock", "LICENSE", "src", "exercises", "book"];

/// The folders in them that are left out: what is built, and whatever could give an answer away.
const LEFT_OUT: [&str; 5] = ["target", "node_modules", "solutions", "saved", "samples"];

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
        let plan = self.choice.plan(self.choice.rubric.as_deref())?;
        if let Some(root) = &self.run {
            output::replace(&self.out, results(&plan, root)?.to_string().as_bytes())?;
        } else {
            let zip = autograder(&plan, &self.choice.checkout.find()?)?;
            Output::Zip("gradescope").write(&self.out, "--out", &zip)?;
            let (file, possible) = (self.out.display(), plan.possible());
            terminal::say(&format!(
                "Upload {file}, and set the autograder's points to {possible}."
            ))?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: zips the two scripts, the rubric of `plan`, and the source of `course`.
///
/// Contract: `autograder : Plan, Path -> Result<(listof byte)>`
fn autograder(plan: &Plan, course: &Path) -> Result<Vec<u8>> {
    let mut files = vec![
        ("setup.sh".into(), script(include_str!("setup.sh"), plan).into_bytes()),
        ("run_autograder".into(), script(include_str!("run_autograder"), plan).into_bytes()),
        ("rubric.toml".into(), plan.rubric_text.clone().into_bytes()),
    ];
    for (name, file) in course_files(course)? {
        let bytes =
            fs::read(&file).with_context(|| format!("could not read {}", file.display()))?;
        files.push((format!("course/{name}"), bytes));
    }
    output::zipped("gradescope", &files)
}

/// Purpose: lists the name of each file of `course` that is packed, and where to read it. An
/// exercise's stub stands in for the instructor's own work on it.
///
/// Contract: `course_files : Path -> Result<(listof (string, PathBuf))>`
fn course_files(course: &Path) -> Result<Vec<(String, PathBuf)>> {
    let exercises = crate::common::exercise::all(course)?;
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_built = entry.path().ends_with("book/book");
        let is_hidden = name.starts_with('.') && name != ".originals";
        !(is_hidden || LEFT_OUT.contains(&&*name) || is_built)
    };
    let mut files = Vec::new();
    for top in PACKED.map(|top| course.join(top)).iter().filter(|top| top.exists()) {
        for entry in WalkDir::new(top).into_iter().filter_entry(is_wanted) {
            let path = entry?.into_path();
            let parts: Vec<_> =
                path.strip_prefix(course)?.iter().map(|it| it.to_string_lossy()).collect();
            let stub = exercises.iter().find(|it| it.file() == path).map(|it| it.stub());
            files.extend(path.is_file().then(|| (parts.join("/"), stub.unwrap_or(path.clone()))));
        }
    }
    files.sort();
    Ok(files)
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
    let options = format!("--course course --rubric rubric.toml {what}");
    template.replace("@RUST@", env!("CARGO_PKG_RUST_VERSION")).replace("@OPTIONS@", &options)
}

/// Purpose: grades the submission below `root`, and gives what `results.json` should say.
///
/// Contract: `results : Plan, Path -> Result<Value>`
fn results(plan: &Plan, root: &Path) -> Result<Value> {
    let submission = gather::single(&root.join("submission"))?;
    let examiner = Examiner::new(plan, Sandbox::Absent, Cache(root.join("source/cache")))?;
    let found = examiner.assess(&submission, &plan.criteria);
    let items = || plan.criteria.iter().zip(&found.verdicts);
    let mut notes = [submission.notes, found.notes].concat();
    notes
        .extend(plan.exercises.is_empty().then(|| "The sign-off rule is not applied here.".into()));
    Ok(json!({
        "score": rounded(items().map(|(it, verdict)| rounded(verdict.share * it.worth)).sum()),
        "output": notes.join("\n"),
        "output_format": "text",
        "tests": items().map(|(it, verdict)| test(it, verdict)).collect::<Vec<_>>(),
    }))
}

/// Purpose: describes the `verdict` on `criterion` as one of Gradescope's tests.
///
/// Contract: `test : Criterion, Verdict -> Value`
fn test(criterion: &Criterion, verdict: &Verdict) -> Value {
    let points = rounded(verdict.share * criterion.worth);
    let mut paragraphs = vec![verdict.summary.clone()];
    paragraphs.extend(verdict.look.iter().map(|what| format!("For a person to check: {what}")));
    for remark in &verdict.remarks {
        let parts = [&remark.mistake, &remark.text, &remark.drawing, &remark.printed];
        let parts: Vec<&str> =
            parts.iter().map(|it| it.trim_end()).filter(|it| !it.is_empty()).collect();
        paragraphs.push(parts.join("\n"));
    }
    json!({
        "name": criterion.title,
        "score": points,
        "max_score": criterion.worth,
        "status": if points == criterion.worth { "passed" } else { "failed" },
        "output": paragraphs.join("\n\n"),
        "output_format": "text",
        "visibility": "visible",
    })
}
