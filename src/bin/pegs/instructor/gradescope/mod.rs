//! `pegs gradescope`: an autograder that carries the course's source, and what it does when run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::pack;
use super::term::grading::{Grading, Policy};
use super::term::label;
use crate::assess::{Criterion, Examiner, Plan, Verdict, total, work};
use crate::common::assignment::{BRIEF, CASES, JUDGE, UNSEEN_CASES};
use crate::common::{
    AssignmentOption, Checkout, Deadline, Output, Sandbox, Settings, Stage, Status, TERM, output,
    read_text, terminal,
};

/// The largest metadata, in bytes. It holds the results of every earlier attempt.
const LARGEST_METADATA: u64 = 64 << 20;

/// The options of `pegs gradescope`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs gradescope --out project.zip                        grade finished projects
  pegs gradescope --out review.zip --stage review          grade design reviews
  pegs gradescope --out week-3.zip --exercises 13-17       grade some exercises
  pegs gradescope --out project.zip --rubric rubric.toml   use your own points
  pegs gradescope --out project.zip --assignment autumn    grade an assignment of your own")]
pub struct Gradescope {
    /// The file to write, which you upload as the assignment's autograder
    #[arg(long, value_name = "ZIP")]
    out: PathBuf,
    /// How much of the project to grade [default: product]
    #[arg(long, value_enum)]
    stage: Option<Stage>,
    /// Grade these exercises, and not the project: 1,2,14 or 1-12 or all
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "stage")]
    exercises: Option<Vec<String>>,
    /// The points for each item, the deadlines, the late penalty and the time limit
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// The time zone of the deadlines, such as Europe/Dublin
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    #[command(flatten)]
    assignment: AssignmentOption,
    #[command(flatten)]
    checkout: Checkout,
    /// Grade DIR/submission with no sandbox, and write results to --out, as the autograder does
    #[arg(long, value_name = "DIR", hide = true)]
    run: Option<PathBuf>,
}

impl Gradescope {
    /// Purpose: writes the autograder, or from inside one, the results.
    ///
    /// Contract: `run : Gradescope -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Gradescope { stage, exercises, rubric, time_zone, .. } = self;
        let assignment = self.assignment.assignment;
        let given =
            Settings { stage, exercises, rubric, time_zone, assignment, ..Settings::default() };
        let grading @ Grading { plan, .. } = &Grading::new(given.in_term()?, &self.checkout)?;
        if let Some(root) = &self.run {
            output::replace(&self.out, of(grading, root)?.to_string().as_bytes())?;
        } else {
            label::check_replacing(&plan.assignment, &self.out, "assignment/assignment.toml")?;
            let zip = autograder(grading, &self.checkout.find()?)?;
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

/// Purpose: grades the submission below `root` by `grading`, and gives what `results.json` should say.
///
/// Contract: `of : Grading, Path -> Result<Value>`
pub fn of(grading: &Grading, root: &Path) -> Result<Value> {
    let (plan, work) = (&grading.plan, work::read(&root.join("submission"))?);
    let sources = work.sources.values().map(String::as_str).filter(|_| plan.exercises.is_empty());
    let amiss = label::other_assignment(&plan.assignment, sources);
    if let Some(why) = work.unread.iter().chain(&amiss).next() {
        let advice = "Hand it in again, or tell your instructor.";
        let output =
            format!("This is not your mark, since the work was not graded. {why} {advice}");
        return Ok(json!({ "score": 0, "output": output, "output_format": "text" }));
    }
    // A project's results hold the unseen cases, so they lie where no submission can read. The
    // exercises' checks are built in the cache, and a submission must reach those.
    let cache = if plan.exercises.is_empty() { "source/assignment/.cache" } else { "source/cache" };
    let examiner = Examiner::new(plan, Some(Sandbox::Absent), &root.join(cache))?;
    let mut found = examiner.assess(&work);
    for verdict in &mut found.verdicts {
        ensure!(!verdict.fault, "{}", verdict.look.join(" "));
        if plan.assignment.files.contains_key(UNSEEN_CASES) {
            hide_cases(verdict);
        }
    }
    let items = || plan.criteria.iter().zip(&found.verdicts);
    let earned = total(items().map(|(criterion, verdict)| criterion.points(verdict.share)));
    let days = if grading.late.applies() && earned > 0.0 { days_late(grading, root)? } else { 0 };
    let (lost, plural) = (grading.late.cost(days, earned), if days == 1 { "" } else { "s" });
    let mut notes = [work.notes, found.notes].concat();
    notes.extend(
        (days > 0).then(|| format!("Handed in {days} day{plural} late, which costs {lost}.")),
    );
    notes
        .extend(plan.exercises.is_empty().then(|| "The sign-off rule is not applied here.".into()));
    Ok(json!({
        "score": total([earned, -lost]),
        "output": notes.join("\n"),
        "output_format": "text",
        "tests": Vec::from_iter(items().map(|(criterion, verdict)| test(criterion, verdict))),
    }))
}

/// Purpose: counts the days by which the submission below `root` is late. It was due when any
/// extension on Gradescope says, or else when `grading` does, or else when Gradescope does.
///
/// Contract: `days_late : Grading, Path -> Result<number>`
fn days_late(grading: &Grading, root: &Path) -> Result<u64> {
    let path = root.join("submission_metadata.json");
    let metadata: Value = serde_json::from_str(&read_text(&path, LARGEST_METADATA)?)?;
    let zone = grading.settings.zone()?;
    let time = |value: &Value| Some(zone.to_datetime(value.as_str()?.parse().ok()?));
    let handed_in = time(&metadata["created_at"])
        .with_context(|| format!("{} has no time in `created_at`", path.display()))?;
    let due_for = |whom: &Value| time(&whom["assignment"]["due_date"]);
    let users = metadata["users"].as_array().into_iter().flatten();
    let extended = users.filter_map(due_for).max().filter(|&it| Some(it) > due_for(&metadata));
    let usual = due_for(&metadata).filter(|_| grading.plan.stage == Stage::Product);
    let due = grading.late.due.map(|it| it.0).or(usual);
    let due = due.map(|due| Deadline(due.max(extended.unwrap_or(due))));
    Ok(Policy { due, ..Policy::default() }.days(handed_in).unwrap_or(0))
}

/// Purpose: leaves only the name of each mistake in `verdict` that shows a case, since a team may
/// hand in again and again, and must not learn the unseen cases.
///
/// Contract: `hide_cases : Verdict -> ()`
fn hide_cases(verdict: &mut Verdict) {
    let hidden = verdict.remarks.extract_if(.., |remark| remark.shows_case);
    let names = BTreeSet::from_iter(hidden.map(|remark| remark.mistake + "."));
    if !names.is_empty() {
        let advice = "These starts are not shown. Run `cargo test` to try the ones that are.";
        verdict.summary += &format!("\n{}\n{advice}", Vec::from_iter(names).join("\n"));
    }
}

/// Purpose: describes the `verdict` on `criterion` as one of Gradescope's tests.
///
/// Contract: `test : Criterion, Verdict -> Value`
fn test(criterion: &Criterion, verdict: &Verdict) -> Value {
    let points = criterion.points(verdict.share);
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
