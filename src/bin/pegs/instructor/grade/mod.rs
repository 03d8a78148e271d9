//! `pegs grade`: from a class's download to marks, feedback and a gradebook.
//!
//! | Step | Module |
//! |---|---|
//! | Add the options that the folder of marks remembers, and the term's | `options` |
//! | Read the download | `intake` |
//! | Give each submission its team, and look for copying | `teams`, `similar` |
//! | Read what people have decided | `decisions` |
//! | Assess the work, and turn it all into marks | `scoring` |
//! | Write the table, the pages and the gradebook | `report` |
//!
//! `pegs mark` takes the last three steps again, each time that somebody saves a verdict.

pub mod decisions;
pub mod intake;
mod options;
pub mod report;
pub mod scoring;
mod similar;
pub mod teams;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use pegs::review::Brief;

use super::sign;
use super::term::grading::{Choice, Grading};
use super::term::label;
use crate::assess::Examiner;
use crate::assess::cache::Cache;
use crate::assess::plan::{Plan, Stage};
use crate::assess::run::Sandbox;
use crate::common::judge::UNSEEN_CASES;
use crate::common::settings::{Settings, term_above};
use crate::common::terminal::{self, Status};
use crate::review::files::is_inside;
use crate::review::signoff::SignOff;
use crate::review::store::Store;
use report::gradebook::{self, Gradebook};
use report::{Marks, grades, summary};
use scoring::{Findings, GradedWork, class};
use teams::Class;

/// What `pegs grade --help` shows below the options.
const EXAMPLES: &str = "\
Examples, in a term's folder:
  pegs grade                                         give the reviews their marks, from the meetings
  pegs grade submissions.zip                         grade the finished projects, into marks
  pegs grade --accept                                grade again, and accept all unconfirmed points
  pegs grade week-3 --out week-3-marks --exercises 13-17

Without a term:
  pegs grade submissions.zip --out marks --signoffs signoffs --roster roster.csv

The folder remembers its options. Open its index.html afterwards, and run `pegs mark` on it to give
your own marks and comments.";

/// The options of `pegs grade`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A download from a service such as Canvas, or a folder with a folder, .rs file or zip per team
    submissions: Option<PathBuf>,
    /// The folder for the marks and the pages [default: the term's folder `marks`]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The term's folder [default: the one that you are in]
    #[arg(long, value_name = "DIR")]
    term: Option<PathBuf>,
    /// Accept all the points that no person has confirmed, so that they reach the gradebook
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    choice: Choice,
    /// The folder that `pegs sign` wrote to. A team that was not signed off gets no credit
    #[arg(long, value_name = "DIR", conflicts_with = "exercises")]
    signoffs: Option<PathBuf>,
    /// A CSV file with the columns team and student, and perhaps id and submission
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// A CSV file exported from your gradebook. A copy with the marks is gradebook.csv in --out
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The title of the gradebook's column for the marks
    #[arg(long, value_name = "TITLE")]
    column: Option<String>,
    /// The title of its column for the review alone, or "" if it has none
    #[arg(long, value_name = "TITLE", conflicts_with = "exercises")]
    review_column: Option<String>,
    /// The title of its column for all but the review
    #[arg(long, value_name = "TITLE", conflicts_with_all = ["exercises", "column"])]
    product_column: Option<String>,
    /// The encoding of a roster or a gradebook that is not UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[command(flatten)]
    comparison: similar::Comparison,
    /// Run submissions with no sandbox. They can then read and change all of your files
    #[arg(long)]
    no_sandbox: bool,
    /// How many submissions to grade at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

impl Grade {
    /// Purpose: grades the class. Every file of the instructor's is checked before the slow work.
    ///
    /// Contract: `run : Grade -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let out = &self.out()?;
        let given = options::recall(self.settings(), out)?;
        check_out(&given.clone().in_term()?, out)?;
        let grading = Grading::new(options::settings(&given, out)?, &self.choice.checkout)?;
        let Grading { settings, plan, .. } = &grading;
        let earlier = Findings::recall(out).ok();
        let signoffs = settings.signoffs.as_deref().map(|it| SignOff::all(&Store::open(it)?));
        let signoffs = signoffs.transpose()?.unwrap_or_default();
        label::check_signoffs(&plan.assignment, &signoffs)?;

        let mut findings = self.gather(&grading)?;
        earlier.iter().try_for_each(|earlier| check_same(earlier, &findings, &signoffs, out))?;
        findings.bind(earlier, &signoffs, out)?;
        let sandbox = self.sandbox(plan)?;
        options::keep(given, settings, out)?;

        let examiner = Examiner::new(plan, sandbox, Cache(out.join("cache")))?;
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let teams =
            Vec::from_iter(findings.works.iter().filter(|it| !it.is_absent).map(|it| &it.team));
        let found = class::assess(&examiner, &teams, &plan.criteria, jobs)?;
        findings.works.iter_mut().zip(&found).for_each(|(work, found)| work.take(found));
        findings.take_signoffs(&signoffs, &found);

        let before = grades::totals(out);
        findings.settings = settings.clone().seen_from(out)?;
        Marks::store(&findings, out)?;
        let mut marks = Marks::open(out.clone())?;
        if self.accept {
            let teams = Vec::from_iter(findings.works.iter().map(|work| work.team.name.clone()));
            let count =
                marks.accept(&decisions::login().unwrap_or("Staff".into()), &teams, None)?;
            terminal::say(&format!("Items whose points you have accepted: {count}."))?;
        }
        let pages = marks.write()?;
        let ran = (plan.stage == Stage::Product).then(|| found.iter().filter(|it| it.ran).count());
        terminal::print(&summary::text(&marks, ran, &before, &pages))?;
        Ok(Status::Done)
    }

    /// Purpose: gives the settings that the options make.
    ///
    /// Contract: `settings : Grade -> Settings`
    fn settings(&self) -> Settings {
        Settings {
            term: self.term.clone(),
            submissions: self.submissions.clone(),
            signoffs: self.signoffs.clone(),
            roster: self.roster.clone(),
            gradebook: self.gradebook.clone(),
            column: self.column.clone(),
            review_column: self.review_column.clone(),
            product_column: self.product_column.clone(),
            encoding: self.encoding.clone(),
            ..self.choice.settings()
        }
    }

    /// Purpose: gives the folder for the marks. The term's own is for its project.
    ///
    /// Contract: `out : Grade -> Result<PathBuf>`
    fn out(&self) -> Result<PathBuf> {
        let term = self.term.clone().or_else(|| term_above(Path::new(".")));
        let usual =
            term.filter(|_| self.choice.settings().exercises.is_none()).map(|it| it.join("marks"));
        self.out
            .clone()
            .or(usual)
            .context("name a folder for the marks with --out. Only a term's project needs none")
    }

    /// Purpose: finds all that can be known of the class under `grading` without assessing its work.
    ///
    /// Contract: `gather : Grade, Grading -> Result<Findings>`
    fn gather(&self, grading: &Grading) -> Result<Findings> {
        let Grading { settings, plan, .. } = grading;
        let roster = sign::roster(settings)?;
        let Class { teams, absent, strays, is_zoned } = match &settings.submissions {
            Some(download) => teams::gather(download, &settings.zone()?, roster)?,
            None => {
                Class { teams: Vec::new(), absent: roster, strays: Vec::new(), is_zoned: false }
            }
        };
        let (alike, unchecked) = match plan.exercises.is_empty() && !teams.is_empty() {
            true => self.comparison.flags(&teams, &plan.assignment, &self.choice.checkout)?,
            false => Default::default(),
        };
        let mut findings = Findings::new(grading, teams.into_iter().map(GradedWork::new).collect());
        findings.works.iter_mut().zip(alike).for_each(|(work, flag)| work.flags.extend(flag));
        findings.lacks_zone = is_zoned && settings.time_zone.is_none();
        findings.problems.extend(strays.into_iter().chain(unchecked).chain(only_seen_cases(plan)));
        if findings.is_project {
            check_works(&mut findings.works, plan)?;
        }
        if let Some(export) = &settings.gradebook {
            let gradebook = Gradebook::read(export, &findings)?;
            findings.works.iter_mut().for_each(|work| gradebook.describe(work));
        }
        findings
            .works
            .extend(absent.into_iter().map(|team| GradedWork::absent(team, &plan.criteria)));
        Ok(findings)
    }

    /// Purpose: finds the sandbox, unless the instructor wants none. If `plan` is for reviews, there
    /// need not be one.
    ///
    /// Contract: `sandbox : Grade, Plan -> Result<Sandbox or false>`
    fn sandbox(&self, plan: &Plan) -> Result<Option<Sandbox>> {
        let found = if self.no_sandbox { Ok(Sandbox::Absent) } else { Sandbox::find() };
        if plan.stage == Stage::Review { Ok(found.ok()) } else { found.map(Some) }
    }
}

/// Purpose: refuses the folder `out` if the results of `settings` would do harm in it.
///
/// Contract: `check_out : Settings, Path -> Result<()>`
fn check_out(settings: &Settings, out: &Path) -> Result<()> {
    if let Some(download) = settings.submissions.as_ref().filter(|it| is_inside(out, it)) {
        bail!("--out must be outside {}, or it would be graded too", download.display());
    }
    let inputs = [&settings.gradebook, &settings.roster].into_iter().flatten();
    for (input, name) in inputs.flat_map(|it| [(it, gradebook::FILE), (it, "grades.csv")]) {
        let clash = is_inside(input, &out.join(name));
        ensure!(!clash, "{} would be overwritten: give it another name", input.display());
    }
    report::check_folder(out)
}

/// Purpose: notes which of `works` are for another assignment than that of `plan`, and stops if most
/// of them are.
///
/// Contract: `check_works : (listof GradedWork), Plan -> Result<()>`
fn check_works(works: &mut [GradedWork], plan: &Plan) -> Result<()> {
    for work in works.iter_mut() {
        let sources = work.team.submission.work.sources.values().map(String::as_str);
        work.misplaced = label::other_assignment(&plan.assignment, sources);
    }
    let others =
        Vec::from_iter(works.iter().filter_map(|it| Some((&it.team.name, it.misplaced.as_ref()?))));
    if let Some((team, why)) = others.first().filter(|_| 2 * others.len() > works.len()) {
        bail!(
            "nothing was graded, because most of the work is like that of {team}. {why} {}",
            label::ADVICE
        );
    }
    Ok(())
}

/// Purpose: refuses to replace the `earlier` findings in `out` with `findings` about other work, or
/// with no `signoffs` where it had some.
///
/// Contract: `check_same : Findings, Findings, (listof SignOff), Path -> Result<()>`
fn check_same(
    earlier: &Findings,
    findings: &Findings,
    signoffs: &[SignOff],
    out: &Path,
) -> Result<()> {
    let what = |it: &Findings| match it.is_project {
        true => format!("the assignment `{}`", it.assignment),
        false => "exercises".into(),
    };
    let (before, now, out) = (what(earlier), what(findings), out.display());
    ensure!(
        before == now,
        "the marks in {out} are for {before}, and not for {now}. Check --assignment, or give another --out"
    );
    if let Some(store) = findings.settings.signoffs.as_ref().filter(|_| signoffs.is_empty()) {
        ensure!(
            earlier.works.iter().all(|work| work.signoffs.is_empty()),
            "{} holds no sign-off, but the marks in {out} rest on some. Check --signoffs",
            store.display()
        );
    }
    Ok(())
}

/// Purpose: warns if `plan` marks answers on no cases but those that students have, as it would in a
/// students' copy. The triangle is known to have no others.
///
/// Contract: `only_seen_cases : Plan -> string or false`
fn only_seen_cases(plan: &Plan) -> Option<String> {
    let assignment = &plan.assignment;
    let is_open =
        assignment.brief.id != Brief::standard().id && !assignment.files.contains_key(UNSEEN_CASES);
    (is_open && plan.criteria.iter().any(|criterion| criterion.key == "answer")).then(|| {
        format!(
            "Answers were tried only on the cases that students have, since there is no {}. \
             If you have unseen cases, give their assignment's folder to --assignment.",
            assignment.path_of(UNSEEN_CASES)
        )
    })
}
