//! What one run of the grader found. It is stored, so that `pegs mark` can turn it into marks again
//! and again, on any computer, without the download and without running anything.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::directory::{Directory, Found};
use super::late::Policy;
use super::report::gradebook::Gradebook;
use super::signoffs::Signed;
use super::teams::Team;
use super::teams::roster::RosterTeam;
use crate::assess::flag::Flag;
use crate::assess::plan::{Criterion, Plan, rounded};
use crate::assess::{Assessment, Verdict};
use crate::common::output::{self, Output};
use crate::review::sheet;
use crate::review::signoff::SignOff;

/// The version of the file that this program writes and reads.
const FORMAT: u32 = 1;

/// The stored findings, which are known by their first key.
pub const STORED: Output = Output::Opening("{\"findings\":");

/// Findings are all that is known of a class, apart from what people decide after the grading.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    /// The version of the file's format.
    #[serde(rename = "findings")]
    format: u32,
    /// The id of the assignment.
    pub assignment: String,
    /// What was graded, for the top of a page.
    pub title: String,
    /// Whether that is the project or its review, as against exercises.
    pub is_project: bool,
    /// What earns points.
    pub criteria: Vec<Criterion>,
    /// The last day on which a sign-off counts.
    pub deadline: Option<Date>,
    /// What late work loses.
    pub late: Policy,
    /// Whether a team needs a sign-off.
    pub needs_signoff: bool,
    /// The sign-offs that fit no team.
    pub strays: Vec<Signed>,
    /// The teams that handed in work.
    pub works: Vec<Work>,
    /// The teams that did not.
    pub absent: Vec<RosterTeam>,
    /// What a person should know that belongs to no one team.
    pub problems: Vec<String>,
    /// Where the marks go in the gradebook, if there is one to fill.
    column: Option<Column>,
}

/// A column is how the one for these marks is found in a gradebook.
#[derive(Serialize, Deserialize)]
pub struct Column {
    /// Its title, if the instructor named it.
    pub title: Option<String>,
    /// Words that its title would have.
    pub about: Vec<String>,
}

/// A work is one team, with all that was found about what it handed in. [`Assessment`] says more.
#[derive(Serialize, Deserialize)]
pub struct Work {
    pub team: Team,
    pub verdicts: Vec<Verdict>,
    pub notes: Vec<String>,
    pub flags: Vec<Flag>,
    pub seen: String,
    /// Each item of its review sheet in turn, as HTML, or none if it could not be reviewed.
    pub sheet: Vec<String>,
    /// Its sign-offs, the oldest first.
    pub signoffs: Vec<Signed>,
}

impl Findings {
    /// Purpose: puts together what was `found` under `plan` about each of `teams`, and their
    /// `signoffs` if they need any.
    ///
    /// Contract: `new : Plan, (listof Team), (listof RosterTeam), (listof Assessment),
    /// (listof SignOff) or false -> Result<Findings>`
    pub fn new(
        plan: &Plan,
        teams: Vec<Team>,
        absent: Vec<RosterTeam>,
        found: Vec<Assessment>,
        signoffs: Option<Vec<SignOff>>,
    ) -> Result<Findings> {
        let (assignment, needs_signoff) = (plan.assignment.brief.id.clone(), signoffs.is_some());
        let directory = Directory::new(teams.iter().collect(), &absent);
        let (mut held, mut strays, mut problems) = (vec![vec![]; teams.len()], vec![], vec![]);
        for signoff in signoffs.into_iter().flatten() {
            let SignOff { reviewer, team, date, assignment: other, .. } = &signoff;
            match directory.find(team) {
                Found::At(_) if *other != assignment => problems.push(format!(
                    "{reviewer} signed off \"{team}\" on {date} for the assignment `{other}`, \
                     which does not count for `{assignment}`. If the meeting was about this one, \
                     correct `assignment` in the sign-off's file."
                )),
                Found::At(place) => {
                    held[place].push(Signed::new(signoff, found[place].review.as_ref()))
                }
                Found::Unknown if *other == assignment => strays.push(Signed::new(signoff, None)),
                Found::Unknown | Found::Absent => {}
            }
        }
        let works = teams.into_iter().zip(found).zip(held);
        let works = works.map(|((team, found), signoffs)| Work::new(team, found, signoffs));
        Ok(Findings {
            format: FORMAT,
            assignment,
            title: plan.title(),
            is_project: plan.exercises.is_empty(),
            criteria: plan.criteria.clone(),
            deadline: plan.rubric.deadline,
            late: plan.rubric.late.clone(),
            needs_signoff,
            strays,
            works: works.collect::<Result<_>>()?,
            absent,
            problems,
            column: None,
        })
    }

    /// Purpose: gives the path at which the folder of marks `out` keeps its findings.
    ///
    /// Contract: `file : Path -> PathBuf`
    pub fn file(out: &Path) -> PathBuf {
        out.join("desk").join("findings.json")
    }

    /// Purpose: stores the findings in `out`, with a copy of the gradebook's `export` if there is one,
    /// whose column takes the marks.
    ///
    /// Contract: `keep : Findings, Path, (Path, Column) or false -> Result<()>`
    pub fn keep(&mut self, out: &Path, export: Option<(&Path, Column)>) -> Result<()> {
        if let Some((export, column)) = export {
            output::replace(&export_in(out), &fs::read(export)?)?;
            self.column = Some(column);
        }
        STORED.write(&Findings::file(out), "--out", &serde_json::to_vec(self)?)
    }

    /// Purpose: reads the findings that are stored in `out`, and the gradebook that goes with them.
    ///
    /// Contract: `recall : Path -> Result<(Findings, Gradebook or false)>`
    pub fn recall(out: &Path) -> Result<(Findings, Option<Gradebook>)> {
        let read = || {
            let found: Findings = serde_json::from_slice(&fs::read(Findings::file(out))?)?;
            ensure!(found.format == FORMAT, "another version of pegs wrote it");
            let is_whole = |work: &Work| work.verdicts.len() == found.criteria.len();
            ensure!(found.works.iter().all(is_whole), "it is damaged");
            let gradebook = found.column.as_ref().map(|column| column.in_export(&export_in(out)));
            anyhow::Ok((gradebook.transpose()?, found))
        };
        let (gradebook, found) = read().with_context(|| {
            format!(
                "run `pegs grade` again, because {} cannot be read",
                Findings::file(out).display()
            )
        })?;
        Ok((found, gradebook))
    }

    /// Purpose: tells how many points perfect work earns.
    ///
    /// Contract: `possible : Findings -> number`
    pub fn possible(&self) -> f64 {
        rounded(self.criteria.iter().map(|criterion| criterion.worth).sum())
    }

    /// Purpose: makes the directory of the class, in which a place is that of a work.
    ///
    /// Contract: `directory : Findings -> Directory`
    pub fn directory(&self) -> Directory<'_> {
        Directory::new(self.works.iter().map(|work| &work.team).collect(), &self.absent)
    }
}

impl Column {
    /// Purpose: reads the gradebook that was exported to `file`, and finds the column in it.
    ///
    /// Contract: `in_export : Column, Path -> Result<Gradebook>`
    pub fn in_export(&self, file: &Path) -> Result<Gradebook> {
        let about: Vec<&str> = self.about.iter().map(String::as_str).collect();
        Gradebook::read(file, self.title.as_deref(), &about)
    }
}

impl Work {
    /// Purpose: keeps what was `found` about `team`, which has these `signoffs`.
    ///
    /// Contract: `new : Team, Assessment, (listof Signed) -> Result<Work>`
    fn new(team: Team, found: Assessment, signoffs: Vec<Signed>) -> Result<Work> {
        let Assessment { verdicts, review, notes, flags, seen, .. } = found;
        let items =
            review.iter().flat_map(|it| it.items().iter().map(|&item| sheet::item(it, item)));
        Ok(Work { team, verdicts, notes, flags, seen, sheet: items.collect(), signoffs })
    }
}

/// Purpose: gives the path at which the folder of marks `out` keeps the gradebook as it was exported.
///
/// Contract: `export_in : Path -> PathBuf`
fn export_in(out: &Path) -> PathBuf {
    Findings::file(out).with_file_name("export.csv")
}
