//! The desk: a graded class, marked one item at a time. Several people may each have one open on
//! the same folder, so it takes in what the others have saved before it shows or writes anything.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::server::Screen;
use super::{alike, comments};
use crate::instructor::grade::findings::{Findings, Work};
use crate::instructor::grade::records::verdicts::{Decision, Log, Subject};
use crate::instructor::grade::report::gradebook::Gradebook;
use crate::instructor::grade::report::{self, team};
use crate::instructor::grade::results::{Results, Standing};
use crate::instructor::grade::ruling::Source;

/// A desk is one person's view of a folder of marks.
pub struct Desk {
    /// The folder.
    out: PathBuf,
    /// Who is marking.
    reviewer: String,
    /// What the grader found.
    class: Class,
    /// What people have decided.
    log: Log,
    /// The marks that come of the two.
    results: Results,
    /// When `marks.toml` was changed, as of those marks. It is `None` while they are out of date.
    marked: Option<Stamp>,
    /// A number that grows whenever what the page shows may have changed.
    version: u64,
    /// The standings whose pages this desk has last written.
    written: Vec<Standing>,
    /// Whether the folder's table, pages and gradebook have all of the marks.
    is_written: bool,
    /// Why they have not, if writing them failed.
    failure: Option<String>,
}

/// A class is what one run of the grader left for the desk.
struct Class {
    findings: Findings,
    gradebook: Option<Gradebook>,
    /// The numbers that tell which answers are alike.
    alike: Vec<Vec<usize>>,
    /// When the findings were stored.
    stamp: Stamp,
}

/// A stamp is the time at which a file was last changed, if there is such a file.
type Stamp = Option<SystemTime>;

/// A request is what the page sends to be saved.
#[derive(Deserialize)]
struct Request {
    decision: Decision,
    teams: Vec<Subject>,
}

impl Desk {
    /// Purpose: opens the folder `out` for `reviewer`, unless it is not for the `assignment` named.
    ///
    /// Contract: `open : PathBuf, string, string or false -> Result<Desk>`
    pub fn open(out: PathBuf, reviewer: String, assignment: Option<&str>) -> Result<Desk> {
        let (class, log) = (Class::read(&out)?, Log::within(&out)?);
        let (name, graded) = (out.display(), &class.findings.assignment);
        if let Some(other) = assignment.filter(|other| other != graded) {
            bail!("{name} was graded for `{graded}`, and not `{other}`. Leave --assignment out");
        }
        let (results, written) = Default::default();
        let (marked, version, is_written, failure) = (None, 0, false, None);
        let mut desk = Desk {
            out,
            reviewer,
            class,
            log,
            results,
            marked,
            version,
            written,
            is_written,
            failure,
        };
        desk.refresh()?;
        Ok(desk)
    }

    /// Purpose: works the marks out again if anything in the folder has changed, and tells if it had.
    ///
    /// Contract: `refresh : Desk -> Result<boolean>`
    fn refresh(&mut self) -> Result<bool> {
        if stamp(Findings::file(&self.out)) != self.class.stamp {
            (self.class, self.written, self.marked) = (Class::read(&self.out)?, Vec::new(), None);
        }
        if self.log.refresh()? {
            self.marked = None;
        }
        let marked = Some(stamp(self.out.join("marks.toml")));
        if marked == self.marked {
            return Ok(false);
        }
        let Class { findings, gradebook, .. } = &self.class;
        self.results = Results::of(findings, &self.log, &self.out, gradebook.as_ref())?;
        (self.marked, self.is_written, self.version) = (marked, false, self.version + 1);
        Ok(true)
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, or notes why it cannot.
    ///
    /// Contract: `write : Desk -> ()`
    fn write(&mut self) {
        let mut write = || {
            // If somebody saves meanwhile, this may replace their newer files, so it writes again.
            while self.refresh()? || !self.is_written {
                let before = std::mem::take(&mut self.written);
                report::write(&self.class.findings, &self.results, &before, &self.out)?;
                (self.written, self.is_written) = (self.results.standings.clone(), true);
            }
            anyhow::Ok(())
        };
        let failure = write().err().map(|error| format!("{error:#}"));
        self.version += u64::from(failure != self.failure);
        self.failure = failure;
    }

    /// Purpose: refuses a `decision` about `subject` that could not count.
    ///
    /// Contract: `check : Desk, Decision, Subject -> Result<()>`
    fn check(&self, decision: &Decision, subject: &Subject) -> Result<()> {
        let (findings, team) = (&self.class.findings, &subject.team);
        let is_it = |work: &Work| work.team.name == *team && work.seen == subject.seen;
        let place = findings.works.iter().position(is_it).with_context(|| {
            format!("the class was graded again, and the work of {team} changed. Look at it again")
        })?;
        let (score, possible) = (&self.results.standings[place].score, findings.possible());
        let mut written = score.ruling.events.iter().filter(|event| event.source == Source::File);
        ensure!(
            !written.any(|event| event.decision.is_about_the_same_as(decision)),
            "marks.toml decides this for {team}. To change it here, delete its line first"
        );
        match decision {
            Decision::Item { item, .. } => {
                ensure!(findings.criteria.iter().any(|it| it.key == *item), "{item} is not graded");
            }
            Decision::Adjustment { student, amount } => {
                let is_member = |who: &String| score.students.iter().any(|it| it.known_as == *who);
                ensure!(student.as_ref().is_none_or(is_member), "{team} has no such student");
                let is_within = amount.is_none_or(|amount| amount.of(possible).abs() <= possible);
                ensure!(is_within, "an adjustment must be from -{possible} to {possible}");
            }
            Decision::SignedAs { name: Some(name) } => ensure!(
                findings.strays.iter().any(|stray| stray.signoff.team == *name),
                "no sign-off that lacks a team has the name \"{name}\""
            ),
            _ => {}
        }
        Ok(())
    }

    /// Purpose: gives all that the page needs, apart from the teams' work itself.
    ///
    /// Contract: `state : Desk -> Value`
    fn state(&self) -> Value {
        let Class { findings, alike, stamp, .. } = &self.class;
        let criteria = findings.criteria.iter().map(|criterion| {
            let comments = comments::in_use(&self.log, &findings.assignment, &criterion.key);
            json!({ "key": criterion.key, "title": criterion.title, "worth": criterion.worth,
                    "comments": comments })
        });
        let teams = findings.works.iter().zip(&self.results.standings).zip(alike);
        let teams = teams.map(|((work, standing), alike)| {
            let shares = work.verdicts.iter().map(|it| (!it.fault).then_some(it.share));
            json!({ "name": work.team.name, "members": team::members(work), "seen": work.seen,
                    "standing": standing, "alike": alike, "graders": Vec::from_iter(shares) })
        });
        json!({
            "version": self.version,
            "graded": format!("{stamp:?}"),
            "failure": self.failure,
            "title": findings.title,
            "reviewer": self.reviewer,
            "possible": findings.possible(),
            "needs_signoff": findings.needs_signoff,
            "charges_lateness": findings.late.applies(),
            "strays": Vec::from_iter(findings.strays.iter().map(|stray| &stray.signoff.team)),
            "problems": self.results.problems,
            "criteria": Vec::from_iter(criteria),
            "teams": Vec::from_iter(teams),
        })
    }

    /// Purpose: shows the work at `place` in the class: its answer to the criterion at the place
    /// `item`, or the evidence about it if that is `all`.
    ///
    /// Contract: `work : Desk, string, string -> Result<string> or false`
    fn work(&self, place: &str, item: &str) -> Option<Result<String>> {
        let (findings, place) = (&self.class.findings, place.parse::<usize>().ok()?);
        let (work, standing) = (findings.works.get(place)?, self.results.standings.get(place)?);
        if item == "all" {
            return Some(team::evidence(findings, work, &standing.score));
        }
        let item = item.parse().ok().filter(|&item| item < findings.criteria.len())?;
        Some(alike::shown(work, &findings.criteria, item))
    }
}

impl Screen for Desk {
    const SCRIPT: &str = "desk.js";

    /// Purpose: gives the state, or the state unless it is still at a version, or one team's work.
    ///
    /// Contract: `get : Desk, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>> {
        match *path {
            ["state"] => self.refresh().map(|_| Some(self.state())),
            ["state", version] => {
                self.refresh()?;
                self.write();
                Ok(Some(if version == self.version.to_string() {
                    Value::Null
                } else {
                    self.state()
                }))
            }
            ["work", place, item] => Ok(self.work(place, item).transpose()?.map(Value::from)),
            _ => Ok(None),
        }
    }

    /// Purpose: saves a decision, and then writes the marks, the pages and the gradebook.
    ///
    /// Contract: `post : Desk, (listof string), string -> Result<Value or false>`
    fn post(&mut self, path: &[&str], body: &str) -> Result<Option<Value>> {
        let ["decide"] = path else { return Ok(None) };
        let Request { decision, teams } = serde_json::from_value(serde_json::from_str(body)?)?;
        self.refresh()?;
        teams.iter().try_for_each(|subject| self.check(&decision, subject))?;
        self.log.add(&self.class.findings.assignment, &self.reviewer, decision, teams)?;
        self.marked = None;
        self.write();
        Ok(Some(self.state()))
    }
}

impl Class {
    /// Purpose: reads what the grader left in the folder `out`.
    ///
    /// Contract: `read : Path -> Result<Class>`
    fn read(out: &Path) -> Result<Class> {
        let stamp = stamp(Findings::file(out));
        let (findings, gradebook) = Findings::recall(out)?;
        Ok(Class { alike: alike::numbers(&findings)?, findings, gradebook, stamp })
    }
}

/// Purpose: tells when `file` was last changed, if it is there.
///
/// Contract: `stamp : PathBuf -> Stamp`
fn stamp(file: PathBuf) -> Stamp {
    fs::metadata(file).and_then(|found| found.modified()).ok()
}
