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
//! `pegs mark` takes the last three steps again, each time that somebody saves a verdict. `sitting` is
//! the meeting at which it, or `pegs sign`, makes a sign-off.

pub mod decisions;
pub mod intake;
mod options;
pub mod report;
pub mod scoring;
mod similar;
pub mod sitting;
pub mod teams;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use pegs::review::Brief;

use super::term::grading::Grading;
use super::term::label;
use crate::assess::{Examiner, Plan, is_interrupted};
use crate::common::assignment::UNSEEN_CASES;
use crate::common::settings::term_above;
use crate::common::{Checkout, Sandbox, Settings, Stage, Status, terminal};
use crate::review::SignOff;
use report::gradebook::Gradebook;
use report::{Marks, grades, summary};
use scoring::{Findings, GradedWork};

/// The options of `pegs grade`.
#[derive(clap::Args)]
#[command(after_help = "Examples, in a term's folder:
  pegs grade                                         give the reviews their marks, from the meetings
  pegs grade submissions.zip                         grade the finished projects, into marks
  pegs grade --accept                                grade again, and accept all unconfirmed points
  pegs grade week-3 --out week-3-marks --exercises 13-17

Without a term:
  pegs grade submissions.zip --out marks --signoffs signoffs --roster roster.csv

The folder remembers its options. Open its index.html afterwards, and run `pegs mark` on it to give
your own marks and comments.")]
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
    /// An earlier class's download, to compare this one with. You may give several
    #[arg(long, value_name = "DOWNLOAD", conflicts_with = "exercises")]
    earlier: Vec<PathBuf>,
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
        let signoffs = settings.signoffs.as_deref().map_or(Ok(Vec::new()), SignOff::all)?;
        label::check_signoffs(&plan.assignment, &signoffs)?;

        let mut findings = self.gather(&grading)?;
        if let Ok(earlier) = Findings::recall(out) {
            check_same(&earlier, &findings, &signoffs, out)?;
            findings.bindings = earlier.bindings;
        }
        findings.take_signoffs(&signoffs);
        findings.bind(out)?;
        let sandbox = if self.no_sandbox { Ok(Sandbox::Absent) } else { Sandbox::find() };
        // Reviews can be graded with no sandbox, although their designs are then not run.
        let sandbox = if plan.stage == Stage::Review { sandbox.ok() } else { Some(sandbox?) };
        options::keep(given, settings, out)?;

        if let count @ 1.. = findings.works.partition_point(|work| !work.team.is_absent) {
            let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
            let examiner = Examiner::new(plan, sandbox, &out.join("cache"))?;
            assess(&mut findings.works[..count], &examiner, jobs)?;
        }

        let before = grades::totals(out);
        findings.settings = settings.clone().seen_from(out)?;
        Marks::store(&findings, out)?;
        let mut marks = Marks::open(out.clone())?;
        if self.accept {
            let count = marks.accept_all(&decisions::login().unwrap_or("Staff".into()))?;
            terminal::say(&format!("Items whose points you have accepted: {count}."))?;
        }
        let (pages, ran) = (marks.write()?, findings.works.iter().filter(|work| work.ran).count());
        let ran = (plan.stage == Stage::Product).then_some(ran);
        terminal::print(&summary::text(&marks, ran, &before, &pages))?;
        Ok(Status::Done)
    }

    /// Purpose: finds all that can be known of the class under `grading` without assessing its work.
    ///
    /// Contract: `gather : Grade, Grading -> Result<Findings>`
    fn gather(&self, grading: &Grading) -> Result<Findings> {
        let Grading { settings, plan, .. } = grading;
        let (mut findings, (teams, strays)) = (Findings::new(grading), teams::gather(settings)?);
        let present = &teams[..teams.partition_point(|team| !team.is_absent)];
        let (alike, unchecked) = match findings.is_project && !present.is_empty() {
            true => similar::flags(&self.earlier, present, &plan.assignment, &self.checkout)?,
            false => Default::default(),
        };
        findings.works.extend(teams.into_iter().map(|team| GradedWork::new(team, &plan.criteria)));
        findings.works.iter_mut().zip(alike).for_each(|(work, flag)| work.flags.extend(flag));
        findings.problems.extend(strays.into_iter().chain(unchecked).chain(only_seen_cases(plan)));
        if findings.is_project {
            check_works(&mut findings.works, plan)?;
        }
        if let Some(export) = &settings.gradebook {
            let gradebook = Gradebook::read(export, &findings)?;
            let present = findings.works.iter_mut().filter(|work| !work.team.is_absent);
            present.for_each(|work| gradebook.describe(work));
        }
        Ok(findings)
    }
}

/// Purpose: notes which of `works` are for another assignment than that of `plan`, and stops if most
/// of them are.
///
/// Contract: `check_works : (listof GradedWork), Plan -> Result<()>`
fn check_works(works: &mut [GradedWork], plan: &Plan) -> Result<()> {
    let (mut others, half) = (0, works.iter().filter(|it| !it.team.is_absent).count() / 2);
    for GradedWork { team, misplaced, .. } in works {
        let sources = team.submission.work.sources.values().map(String::as_str);
        *misplaced = label::other_assignment(&plan.assignment, sources);
        let Some(why) = misplaced else { continue };
        others += 1;
        let most = "nothing was graded, because most of the work is like that of";
        ensure!(others <= half, "{most} {}. {why} {}", team.name, label::ADVICE);
    }
    Ok(())
}

/// Purpose: refuses to replace the findings that `out` had `before` with those made `now` if they
/// are about other work, or have no `signoffs` where it had some.
///
/// Contract: `check_same : Findings, Findings, (listof SignOff), Path -> Result<()>`
fn check_same(before: &Findings, now: &Findings, signoffs: &[SignOff], out: &Path) -> Result<()> {
    let [old, new] = [before, now].map(|findings| match findings.is_project {
        true => format!("the assignment `{}`", findings.assignment),
        false => "exercises".into(),
    });
    let (out, advice) = (out.display(), "Check --assignment, or give another --out");
    ensure!(old == new, "the marks in {out} are for {old}, and not for {new}. {advice}");
    let are_lost = signoffs.is_empty() && before.works.iter().any(|it| !it.signoffs.is_empty());
    if let Some(store) = now.settings.signoffs.as_ref().filter(|_| are_lost) {
        let store = store.display();
        bail!("{store} holds no sign-off, but the marks in {out} rest on some. Check --signoffs");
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

/// Purpose: has `examiner` assess each of `works`, working on `jobs` of them at once.
///
/// Contract: `assess : (listof GradedWork), Examiner, number -> Result<()>`
fn assess(works: &mut [GradedWork], examiner: &Examiner, jobs: usize) -> Result<()> {
    let (count, queue) = (works.len(), Mutex::new(works.iter_mut().zip(1..)));
    let next = || queue.lock().ok()?.next().filter(|_| !is_interrupted());
    let bar = terminal::progress_bar(count as u64)?;
    let take_turns = || {
        while let Some((work, number)) = next() {
            let name = work.team.name.replace(char::is_control, " ");
            bar.set_message(format!("{number} of {count}: {name}"));
            work.take(examiner.assess(&work.team.submission.work));
            bar.inc(1);
        }
    };
    thread::scope(|scope| (0..jobs.min(count)).for_each(|_| drop(scope.spawn(take_turns))));
    bar.finish_and_clear();
    ensure!(!is_interrupted(), "interrupted. Run the same command again to go on from here");
    Ok(())
}
