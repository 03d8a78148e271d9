//! What one run of the grader found. It is stored, so that `pegs mark` can turn it into marks again
//! and again, on any computer, without the download and without running anything.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::signed::Signed;
use crate::assess::{Assessment, Criterion, Flag, Verdict, total};
use crate::common::{Settings, Stage};
use crate::instructor::grade::decisions::{Bindings, Directory, Log, Ruling, marks, meetings};
use crate::instructor::grade::teams::Team;
use crate::instructor::term::grading::{Grading, Policy};
use crate::review::{SignOff, sheet};

/// The version of the file that this program writes, and the newest that it reads.
const FORMAT: u32 = 2;

/// Findings are all that is known of a class, apart from what people decide after the grading.
#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    #[serde(rename = "findings")]
    format: u32,
    pub assignment: String,
    /// The name of its search, which a gradebook's column may be called by.
    pub function: String,
    pub title: String,
    /// Whether that is the project or its review, as against exercises.
    pub is_project: bool,
    /// The settings with which it was graded. Once stored, their paths start from the folder of marks.
    pub settings: Settings,
    pub criteria: Vec<Criterion>,
    /// The last day on which a sign-off counts.
    pub deadline: Option<Date>,
    pub late: Policy,
    pub needs_signoff: bool,
    /// The sign-offs that fit no team.
    pub strays: Vec<Signed>,
    /// The students of the decisions that name only a team.
    #[serde(default)]
    pub bindings: Bindings,
    /// Every team, and then those that handed in nothing.
    pub works: Vec<GradedWork>,
    /// What a person should know that belongs to no one team.
    pub problems: Vec<String>,
}

/// A graded work is one team, with all that was found about what it handed in. [`Assessment`] says more.
#[derive(Default, Serialize, Deserialize)]
pub struct GradedWork {
    pub team: Team,
    pub verdicts: Vec<Verdict>,
    pub notes: Vec<String>,
    pub flags: Vec<Flag>,
    pub seen: String,
    /// Each item of its review sheet in turn, as HTML, or none if it could not be reviewed.
    pub sheet: Vec<String>,
    /// The sign-offs of any of its students, the oldest first.
    pub signoffs: Vec<Signed>,
    /// Why it seems to be for another assignment, if it does.
    pub misplaced: Option<String>,
    /// How many days late the gradebook says that it was.
    pub days_late: Option<u64>,
    /// Whether this run had to run its code.
    #[serde(skip)]
    pub ran: bool,
}

impl Findings {
    /// Purpose: begins the findings of `grading`, with no works as yet.
    ///
    /// Contract: `new : Grading -> Findings`
    pub fn new(grading: &Grading) -> Findings {
        let Grading { settings, plan, review_due, late, .. } = grading;
        let title = match plan.stage {
            _ if !plan.exercises.is_empty() => "Exercises".into(),
            Stage::Review => format!("{}: design review", plan.assignment.brief.title),
            Stage::Product => plan.assignment.brief.title.clone(),
        };
        Findings {
            format: FORMAT,
            assignment: plan.assignment.brief.id.clone(),
            function: plan.assignment.brief.function.clone(),
            title,
            is_project: plan.exercises.is_empty(),
            settings: settings.clone(),
            criteria: plan.criteria.clone(),
            deadline: *review_due,
            late: late.clone(),
            needs_signoff: settings.signoffs.is_some(),
            ..Findings::default()
        }
    }

    /// Purpose: gives each of `signoffs` to the teams of its students.
    ///
    /// Contract: `take_signoffs : Findings, (listof SignOff) -> ()`
    pub fn take_signoffs(&mut self, signoffs: &[SignOff]) {
        let directory = self.directory();
        let seats = signoffs.iter().map(|it| directory.seats(&it.id(), &meetings::party(it)));
        for (signoff, seats) in signoffs.iter().zip(Vec::from_iter(seats)) {
            let SignOff { reviewer, team, date, assignment: other, .. } = signoff;
            let signed = || Signed { signoff: signoff.clone(), changes: None, replaced: None };
            let places = BTreeSet::from_iter(seats.iter().map(|seat| seat.team));
            if *other == self.assignment {
                self.strays.extend(places.is_empty().then(signed));
                places.into_iter().for_each(|place| self.works[place].signoffs.push(signed()));
            } else if !places.is_empty() {
                self.problems.push(format!(
                    "{reviewer} signed off \"{team}\" on {date} for the assignment `{other}`, which \
                     does not count. If that is wrong, correct `assignment` in the sign-off's file."
                ));
            }
        }
    }

    /// Purpose: records today's students for all that names only a team, among the sign-offs and
    /// the decisions in the folder `out`. It fails if any of those can't be read.
    ///
    /// Contract: `bind : Findings, Path -> Result<()>`
    pub fn bind(&mut self, out: &Path) -> Result<()> {
        let mut directory = self.directory();
        for Signed { signoff, .. } in self.works.iter().flat_map(|work| &work.signoffs) {
            directory.bind(&signoff.id(), &meetings::party(signoff));
        }
        let written = marks::read(out, &directory, &self.criteria);
        let saved = Log::within(out)?.decisions(&self.assignment);
        for decision in saved.iter().chain(written.iter().flatten()) {
            directory.bind(&decision.id, &decision.party);
        }
        self.bindings = directory.bindings;
        written.map(drop)
    }

    /// Purpose: gives the path at which the folder of marks `out` keeps its findings.
    ///
    /// Contract: `file : Path -> PathBuf`
    pub fn file(out: &Path) -> PathBuf {
        out.join("desk").join("findings.json")
    }

    /// Purpose: reads the findings that are stored in `out`.
    ///
    /// Contract: `recall : Path -> Result<Findings>`
    pub fn recall(out: &Path) -> Result<Findings> {
        let file = Findings::file(out);
        let unread =
            || format!("run `pegs grade` again, because {} cannot be read", file.display());
        let bytes = fs::read(&file).with_context(unread)?;
        let is_old = bytes.starts_with(b"{\"findings\":1,");
        let found = if is_old { migrated(&bytes) } else { serde_json::from_slice(&bytes) };
        let mut found: Findings = found.with_context(unread)?;
        ensure!(found.format <= FORMAT, "{}: a newer pegs wrote it", unread());
        let is_whole = found.works.iter().all(|work| work.verdicts.len() == found.criteria.len());
        ensure!(is_whole, "{}: it is damaged", unread());
        if is_old {
            // Format 1 has no bindings, but knows who was in each team. If marks.toml no longer
            // fits those teams, it has been written for today's.
            let _: Result<()> = found.bind(out);
        }
        Ok(found)
    }

    /// Purpose: tells how many points perfect work earns.
    ///
    /// Contract: `possible : Findings -> number`
    pub fn possible(&self) -> f64 {
        total(self.criteria.iter().map(|criterion| criterion.worth))
    }

    /// Purpose: tells whether a conflict about `ruling` would leave a total unknown.
    ///
    /// Contract: `bears_on_marks : Findings, Ruling -> boolean`
    pub fn bears_on_marks(&self, ruling: &Ruling) -> bool {
        match ruling {
            Ruling::Item { item, .. } => self.criteria.iter().any(|it| it.key == *item),
            Ruling::Explained { .. } => {
                self.settings.unexplained.or(self.settings.absent).is_some()
            }
            Ruling::Comment { .. } | Ruling::Remarks { .. } | Ruling::Doubt { .. } => false,
            _ => true,
        }
    }

    /// Purpose: makes the directory of the class, in which a team's place is that of its work.
    ///
    /// Contract: `directory : Findings -> Directory`
    pub fn directory(&self) -> Directory<'_> {
        Directory::new(self.works.iter().map(|work| &work.team).collect(), self.bindings.clone())
    }
}

impl GradedWork {
    /// Purpose: makes the work of `team`, which has no mark on any of `criteria` until it is assessed.
    ///
    /// Contract: `new : Team, (listof Criterion) -> GradedWork`
    pub fn new(team: Team, criteria: &[Criterion]) -> GradedWork {
        let verdict =
            Verdict { summary: "Nothing was handed in.".into(), fault: true, ..Verdict::default() };
        GradedWork { team, verdicts: vec![verdict; criteria.len()], ..GradedWork::default() }
    }

    /// Purpose: keeps what the grader has `found` in the work, and compares it with the sign-offs.
    ///
    /// Contract: `take : GradedWork, Assessment -> ()`
    pub fn take(&mut self, found: Assessment) {
        if let Some(report) = &found.review {
            self.sheet = report.items.iter().map(|&item| sheet::item(report, item)).collect();
            self.signoffs.iter_mut().for_each(|signed| signed.compare(report));
        }
        (self.verdicts, self.notes) = (found.verdicts, found.notes);
        (self.seen, self.ran) = (found.seen, found.ran);
        self.flags.splice(..0, found.flags);
    }
}

/// Purpose: reads the `bytes` of findings of format 1, which kept the gradebook's column and the
/// absent teams apart, and took any table that is not UTF-8 for Windows-1252. Its times are local
/// already, so any zone will do.
///
/// Contract: `migrated : (listof byte) -> Result<Findings>`
fn migrated(bytes: &[u8]) -> serde_json::Result<Findings> {
    let mut stored: Value = serde_json::from_slice(bytes)?;
    let (column, absent) = (stored["column"].take(), stored["absent"].take());
    let gradebook = column.is_object().then_some("export.csv");
    stored["settings"] = json!({ "gradebook": gradebook, "column": column["title"],
                                 "encoding": "windows-1252", "time_zone": "UTC" });
    stored["function"] =
        column["about"].as_array().and_then(|it| it.last().cloned()).unwrap_or("".into());
    let mut findings: Findings = serde_json::from_value(stored)?;
    for listed in absent.as_array().into_iter().flatten() {
        let (name, members) = serde_json::from_value(json!([listed["team"], listed["members"]]))?;
        let team = Team { name, members, is_absent: true, ..Team::default() };
        findings.works.push(GradedWork::new(team, &findings.criteria));
    }
    Ok(findings)
}
