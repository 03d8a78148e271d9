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
use super::term::grading::Grading;
use super::term::label;
use crate::assess::cache::Cache;
use crate::assess::plan::{Plan, Stage};
use crate::assess::run::Sandbox;
use crate::common::checkout::Checkout;
use crate::common::judge::UNSEEN_CASES;
use crate::common::settings::{Settings, term_above};
use crate::common::terminal::{self, Status};
use crate::review::signoff::SignOff;
use crate::review::store::Store;
use report::gradebook::Gradebook;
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
    /// The folder for the marks and the pages [default: the term's folder `marks`]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Accept all the points that no person has confirmed, so that they reach the gradebook
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    checkout: Checkout,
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
        let term = self.settings.term.clone().or_else(|| term_above(Path::new(".")));
        let usual = term.filter(|_| self.settings.exercises.is_none()).map(|it| it.join("marks"));
        let out = &self.out.clone().or(usual).context("name a folder for the marks with --out")?;
        let given = options::recall(self.settings.clone(), out)?;
        report::check_folder(&given.clone().in_term()?, out)?;
        let grading = Grading::new(options::settings(&given, out)?, &self.checkout)?;
        let Grading { settings, plan, .. } = &grading;
        let earlier = Findings::recall(out).ok();
        let signoffs = settings.signoffs.as_deref().map(|it| SignOff::all(&Store::open(it)?));
        let signoffs = signoffs.transpose()?.unwrap_or_default();
        label::check_signoffs(&plan.assignment, &signoffs)?;

        let mut findings = self.gather(&grading)?;
        earlier.iter().try_for_each(|earlier| check_same(earlier, &findings, &signoffs, out))?;
        findings.bind(earlier, &signoffs, out)?;
        let sandbox = if self.no_sandbox { Ok(Sandbox::Absent) } else { Sandbox::find() };
        // Reviews can be graded with no sandbox, although their designs are then not run.
        let sandbox = if plan.stage == Stage::Review { sandbox.ok() } else { Some(sandbox?) };
        options::keep(given, settings, out)?;

        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let teams =
            Vec::from_iter(findings.works.iter().filter(|it| !it.is_absent).map(|it| &it.team));
        let found = class::assess(plan, &teams, sandbox, Cache(out.join("cache")), jobs)?;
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
            true => self.comparison.flags(&teams, &plan.assignment, &self.checkout)?,
            false => Default::default(),
        };
        let works = teams.into_iter().map(|team| GradedWork { team, ..GradedWork::default() });
        let mut findings = Findings::new(grading, works.collect());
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
