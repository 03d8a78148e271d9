//! `pegs grade`: from a class's download to marks, feedback and a gradebook.
//!
//! | Step | Module |
//! |---|---|
//! | Read the options and the instructor's files | `plan`, `records` |
//! | Read the download, and give each submission its team | `gather`, `teams` |
//! | Review each, and run it in a sandbox | `class`, `assess`, `run` |
//! | Turn what was found into points | `signoffs`, `score` |
//! | Write the table and the pages | `report`, `gradescope` |

mod assess;
mod claims;
mod class;
mod encoding;
mod flag;
mod gather;
mod gradescope;
mod plan;
mod records;
mod report;
mod run;
mod score;
mod signoffs;
mod store;
mod teams;

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, ensure};

use crate::common::output;
use crate::common::terminal::{self, Status};
use crate::review::files::is_inside;
use crate::review::signoff::Store;
use assess::Examiner;
pub use gradescope::Gradescope;
use plan::{Choice, Plan, Stage};
use records::{gradebook::Gradebook, marks, roster, rubric};
use report::Overview;
use run::Sandbox;
use score::Score;
use store::Cache;
use teams::Team;

/// What `pegs grade --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs grade submissions.zip --out marks                    grade the finished projects
  pegs grade reviews --out review-marks --stage review      grade the design reviews alone
  pegs grade week-3 --out week-3-marks --exercises 13-17    grade some exercises
  pegs grade submissions.zip --out marks --signoffs signoffs --roster roster.csv \\
      --gradebook export.csv                                fill in a gradebook too

Open DIR/index.html afterwards. To change the points, edit DIR/rubric.toml; to give your own marks
and comments, edit DIR/marks.toml. Then run the same command again.";

/// The options of `pegs grade`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A folder or zip with a folder, .rs file or zip for each team, or a Canvas or Moodle download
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
    /// A CSV file exported from Canvas or Moodle. A copy with the marks is DIR/gradebook.csv
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The title of the gradebook's column for the marks
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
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
        let (teams, mut problems) = self.teams()?;
        let column = self.column.as_deref();
        let gradebook = self
            .gradebook
            .as_deref()
            .map(|it| Gradebook::read(it, column, &["peg", "solitaire"]))
            .transpose()?;
        let signed = self.signoffs.as_deref().map(|it| Store::open(it)?.all()).transpose()?;
        let sandbox = self.sandbox(&plan)?;
        let rulings = self.rulings(&plan, &teams)?;

        let examiner = Examiner::new(&plan, sandbox, Cache(self.out.join("cache")))?;
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let found = class::assess(&examiner, &teams, &plan.criteria, jobs)?;
        let ran = found.iter().filter(|assessment| assessment.ran).count();

        let rule = signed.as_ref().map(|all| signoffs::apply(all, &teams, plan.rubric.deadline));
        let (standings, strays) = rule.unwrap_or_default();
        problems.extend(strays);
        let score = |(place, found)| {
            Score::new(&teams[place], &plan.criteria, found, &rulings[place], standings.get(place))
        };
        let scores = found.into_iter().enumerate().map(score).collect::<Result<Vec<_>>>()?;
        let mut facts = self.facts(&plan);
        let copy = self.out.join("gradebook.csv");
        let mut filled = None;
        if let Some(gradebook) = gradebook {
            let filling = gradebook.fill(&certain_totals(&teams, &scores), plan.possible());
            filled = Some(filling.bytes);
            facts.push(filling.summary);
            problems.extend(filling.problems);
        } else if copy.exists() {
            problems
                .push("gradebook.csv is from an earlier run. Give --gradebook to renew it.".into());
        }
        let overview = Overview { plan: &plan, scores: &scores, facts, problems };
        overview.write(&self.out)?;
        filled.iter().try_for_each(|bytes| output::replace(&copy, bytes))?;
        terminal::print(&overview.summary(&self.out, ran))?;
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

    /// Purpose: forms the teams that handed in work, and says who didn't and what was passed over.
    ///
    /// Contract: `teams : Grade -> Result<((listof Team), (listof string))>`
    fn teams(&self) -> Result<(Vec<Team>, Vec<String>)> {
        let (submissions, strays) = gather::download(&self.submissions)?;
        let roster = self.roster.as_deref().map(roster::read).transpose()?;
        let (teams, absent) = teams::form(submissions, roster.unwrap_or_default());
        let absent = absent.iter().map(|entry| {
            let students: Vec<&str> = entry.members.iter().map(|it| it.name.as_str()).collect();
            format!("{} ({}) has no submission, and so no mark.", entry.team, students.join("; "))
        });
        let strays = strays
            .iter()
            .map(|it| format!("{it} was not graded: it is no folder, .rs file or zip."));
        Ok((teams, absent.chain(strays).collect()))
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

    /// Purpose: reads a person's ruling on each of `teams`. The files that are theirs to edit are
    /// first put in the output folder, unless they are there already.
    ///
    /// Contract: `rulings : Grade, Plan, (listof Team) -> Result<(listof Ruling)>`
    fn rulings(&self, plan: &Plan, teams: &[Team]) -> Result<Vec<marks::Ruling>> {
        let rubric = self.choice.rubric.is_none().then_some(("rubric.toml", rubric::DEFAULT));
        for (name, text) in rubric.into_iter().chain([("marks.toml", marks::BLANK)]) {
            output::create(&self.out.join(name), text.as_bytes())?;
        }
        let teams: Vec<&str> = teams.iter().map(|team| team.name.as_str()).collect();
        let items: Vec<_> = plan.criteria.iter().map(|it| (it.key.as_str(), it.worth)).collect();
        marks::read(&self.out.join("marks.toml"), &teams, &items)
    }

    /// Purpose: states the terms on which `plan` was carried out, so that none is assumed.
    ///
    /// Contract: `facts : Grade, Plan -> (listof string)`
    fn facts(&self, plan: &Plan) -> Vec<String> {
        let rule = match (&self.signoffs, plan.rubric.deadline) {
            (None, _) => "The sign-off rule was not applied: no --signoffs was given.".to_string(),
            (_, None) => "A sign-off on any day counts: the rubric has no deadline.".to_string(),
            (_, Some(deadline)) => format!("A sign-off counts if it was made by {deadline}."),
        };
        plan.exercises.is_empty().then_some(rule).into_iter().collect()
    }
}

/// Purpose: pairs `teams` with their totals in `scores`. It leaves out work that fits nobody in the
/// roster and has no credit, since its sign-off may be under the name of its real team.
///
/// Contract: `certain_totals : (listof Team), (listof Score) -> (listof (Team, number))`
fn certain_totals<'a>(teams: &'a [Team], scores: &[Score]) -> Vec<(&'a Team, f64)> {
    let certain =
        teams.iter().zip(scores).filter(|(team, score)| score.credited || !team.is_unmatched);
    certain.map(|(team, score)| (team, score.total)).collect()
}
