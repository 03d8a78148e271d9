//! `pegs grade`: from a class's download to marks, feedback and a gradebook.
//!
//! | Step | Module |
//! |---|---|
//! | Read the options and the instructor's files | `plan`, `records` |
//! | Read the download, and give each submission its team | `intake`, `teams` |
//! | Look for copying | `similar` |
//! | Review each, and run it in a sandbox | `class`, `assess`, `run` |
//! | Store what was found, with the sign-offs | `findings`, `signoffs`, `replaced` |
//! | Turn that, and people's decisions, into marks | `results`, `ruling`, `score`, `late`, `doubts` |
//! | Write the table and the pages | `report`, `gradescope` |
//!
//! `pegs mark` takes the last two steps again, each time that somebody saves a verdict.

mod class;
mod directory;
mod doubts;
pub mod findings;
pub mod intake;
mod late;
pub mod records;
mod replaced;
pub mod report;
pub mod results;
pub mod ruling;
mod score;
mod signoffs;
mod similar;
pub mod teams;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, bail, ensure};
use pegs::review::Brief;

use crate::assess::Examiner;
use crate::assess::cache::Cache;
use crate::assess::plan::{Choice, Plan, Stage};
use crate::assess::run::Sandbox;
use crate::common::judge::UNSEEN_CASES;
use crate::common::output;
use crate::common::terminal::{self, Status};
use crate::review::files::is_inside;
use crate::review::signoff::SignOff;
use crate::review::store::Store;
use directory::Directory;
use findings::{Column, Findings};
use records::{marks, rubric, verdicts::Log};
use results::Results;
use teams::roster::{self, Grouping};

/// What `pegs grade --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs grade submissions.zip --out marks                    grade the finished projects
  pegs grade reviews --out review-marks --stage review      grade the design reviews alone
  pegs grade week-3 --out week-3-marks --exercises 13-17    grade some exercises
  pegs grade submissions.zip --out marks --signoffs signoffs --roster roster.csv
      --gradebook export.csv                                fill in a gradebook too

Open DIR/index.html afterwards, and run `pegs mark DIR` to give your own marks and comments.
To change the points or the deadlines, edit DIR/rubric.toml and run the same command again.";

/// The options of `pegs grade`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A download from a service such as Canvas, or a folder with a folder, .rs file or zip per team
    submissions: PathBuf,
    /// The folder for the marks and the pages
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// The folder that `pegs sign` wrote to. A team that was not signed off gets no credit
    #[arg(long, value_name = "DIR", conflicts_with = "exercises")]
    signoffs: Option<PathBuf>,
    /// A CSV file with the columns team and student, and perhaps id and submission
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// A CSV file exported from your gradebook. A copy with the marks is DIR/gradebook.csv
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The title of the gradebook's column for the marks
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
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
        self.check_out()?;
        let kept = Some(self.out.join("rubric.toml")).filter(|file| file.exists());
        let plan = self.choice.plan(self.choice.rubric.as_deref().or(kept.as_deref()))?;
        let grouping = if plan.exercises.is_empty() { Grouping::Teams } else { Grouping::Alone };
        let roster =
            self.roster.as_deref().map(|it| roster::read(it, None, grouping)).transpose()?;
        let teams::Class { teams, absent, strays, .. } = teams::gather(
            &self.submissions,
            &jiff::tz::TimeZone::system(),
            roster.unwrap_or_default(),
        )?;
        let column = Column { title: self.column.clone(), about: plan.subjects() };
        let gradebook = self.gradebook.as_deref().map(|it| column.in_export(it)).transpose()?;
        let signed =
            self.signoffs.as_deref().map(|it| SignOff::all(&Store::open(it)?)).transpose()?;
        self.check_assignment(&plan, signed.as_deref().unwrap_or_default())?;
        let (alike, unchecked) = match plan.exercises.is_empty() {
            true => self.comparison.flags(&teams, &plan.assignment, &self.choice.checkout)?,
            false => Default::default(),
        };
        let sandbox = self.sandbox(&plan)?;
        self.prepare(&plan, &Directory::new(teams.iter().collect(), &absent))?;
        let mut log = Log::within(&self.out)?;

        let examiner = Examiner::new(&plan, sandbox, Cache(self.out.join("cache")))?;
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let mut found = class::assess(&examiner, &teams, &plan.criteria, jobs)?;
        found.iter_mut().zip(alike).for_each(|(assessment, flag)| assessment.flags.extend(flag));
        let ran = found.iter().filter(|assessment| assessment.ran).count();

        let mut findings = Findings::new(&plan, teams, absent, found, signed)?;
        findings.problems.extend(strays.into_iter().chain(unchecked).chain(only_seen_cases(&plan)));
        findings.keep(&self.out, self.gradebook.as_deref().map(|export| (export, column)))?;
        log.refresh()?;
        let results = Results::of(&findings, &log, &self.out, gradebook.as_ref())?;
        report::write(&findings, &results, &[], &self.out)?;
        let ran = (plan.stage == Stage::Product).then_some(ran);
        terminal::print(&report::summary::text(&findings, &results, &self.out, ran))?;
        Ok(Status::Done)
    }

    /// Purpose: refuses an output folder in which the results would do harm.
    ///
    /// Contract: `check_out : Grade -> Result<()>`
    fn check_out(&self) -> Result<()> {
        ensure!(
            !is_inside(&self.out, &self.submissions),
            "--out must be outside {}, or it would be graded too",
            self.submissions.display()
        );
        let inputs = [&self.gradebook, &self.roster].into_iter().flatten();
        for (input, name) in inputs.flat_map(|it| [(it, "gradebook.csv"), (it, "grades.csv")]) {
            let clash = is_inside(input, &self.out.join(name));
            ensure!(!clash, "{} would be overwritten: give it another name", input.display());
        }
        report::check_folder(&self.out)
    }

    /// Purpose: refuses to grade projects for an assignment that nobody named, if the marks that are
    /// there already, or all the `signoffs`, are for another.
    ///
    /// Contract: `check_assignment : Grade, Plan, (listof SignOff) -> Result<()>`
    fn check_assignment(&self, plan: &Plan, signoffs: &[SignOff]) -> Result<()> {
        if self.choice.assignment.assignment.is_some() || !plan.exercises.is_empty() {
            return Ok(());
        }
        let id = &plan.assignment.brief.id;
        let advice = format!("and not for `{id}`. Name its folder with --assignment");
        if let Ok((Findings { assignment: other, .. }, _)) = Findings::recall(&self.out)
            && other != *id
        {
            let out = self.out.display();
            bail!(
                "the marks in {out} are for the assignment `{other}`, {advice}, or give another --out"
            );
        }
        if let Some(SignOff { assignment: other, .. }) = signoffs.last()
            && signoffs.iter().all(|signoff| signoff.assignment != *id)
        {
            bail!(
                "the sign-offs are for the assignment `{other}`, {advice}, or give other --signoffs"
            );
        }
        Ok(())
    }

    /// Purpose: finds the sandbox, unless `plan` runs no code or the instructor wants none.
    ///
    /// Contract: `sandbox : Grade, Plan -> Result<Sandbox>`
    fn sandbox(&self, plan: &Plan) -> Result<Sandbox> {
        if self.no_sandbox || plan.stage == Stage::Review {
            Ok(Sandbox::Absent)
        } else {
            Sandbox::find()
        }
    }

    /// Purpose: puts the files that are the instructor's to edit in the output folder, unless they
    /// are there already, and checks that `marks.toml` fits `plan` and the teams of `directory`.
    ///
    /// Contract: `prepare : Grade, Plan, Directory -> Result<()>`
    fn prepare(&self, plan: &Plan, directory: &Directory) -> Result<()> {
        let rubric = self.choice.rubric.is_none().then_some(("rubric.toml", rubric::DEFAULT));
        for (name, text) in rubric.into_iter().chain([("marks.toml", marks::BLANK)]) {
            output::create(&self.out.join(name), text.as_bytes())?;
        }
        marks::read(&self.out.join("marks.toml"), directory, &plan.criteria).map(drop)
    }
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
