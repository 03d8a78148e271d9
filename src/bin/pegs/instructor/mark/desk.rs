//! The desk: a graded class, marked one item at a time. Several people may each have one open on
//! the same folder, so it takes in what the others have saved before it shows or writes anything.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::guide::Guide;
use super::server::Screen;
use super::{alike, comments};
use crate::assess::cache::fingerprint;
use crate::common::assignment::Assignment;
use crate::instructor::grade::decisions::Decision;
use crate::instructor::grade::report::{Marks, Save, team};

/// A desk is one person's view of a folder of marks.
pub struct Desk {
    /// The folder.
    marks: Marks,
    /// Who is marking.
    reviewer: String,
    /// The marking guide, unless the assignment's folder is not on this computer.
    guide: Option<Guide>,
    /// The numbers that tell which answers are alike.
    alike: Vec<Vec<usize>>,
    /// When the findings that they are about were stored.
    graded: String,
    /// Why the folder's table, pages and gradebook lack some marks, if writing them failed.
    failure: Option<String>,
}

impl Desk {
    /// Purpose: opens the folder `out` for `reviewer`, unless it is not for the `assignment` named.
    ///
    /// Contract: `open : PathBuf, string, string or false -> Result<Desk>`
    pub fn open(out: PathBuf, reviewer: String, assignment: Option<&str>) -> Result<Desk> {
        let marks = Marks::open(out)?;
        let (name, graded) = (marks.out.display(), &marks.findings.assignment);
        if let Some(other) = assignment.filter(|other| other != graded) {
            bail!("{name} was graded for `{graded}`, and not `{other}`. Leave --assignment out");
        }
        let (alike, graded) = (alike::numbers(&marks.findings)?, marks.graded.clone());
        let assignment = match marks.findings.settings.assignment.as_ref() {
            Some(folder) => Assignment::read(&marks.out.join(folder)).ok(),
            None => Some(Assignment::embedded()),
        };
        let assignment = assignment.filter(|it| it.brief.id == marks.findings.assignment);
        let guide = assignment.as_ref().map(Guide::of).transpose()?;
        Ok(Desk { marks, reviewer, guide, alike, graded, failure: None })
    }

    /// Purpose: takes in whatever has changed in the folder.
    ///
    /// Contract: `refresh : Desk -> Result<()>`
    fn refresh(&mut self) -> Result<()> {
        self.marks.refresh()?;
        if self.graded != self.marks.graded {
            (self.alike, self.graded) =
                (alike::numbers(&self.marks.findings)?, self.marks.graded.clone());
        }
        Ok(())
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, or notes why it cannot.
    ///
    /// Contract: `write : Desk -> Result<()>`
    fn write(&mut self) -> Result<()> {
        self.failure = self.marks.write().err().map(|error| format!("{error:#}"));
        self.refresh()
    }

    /// Purpose: gives all that the page needs, apart from the teams' work itself.
    ///
    /// Contract: `state : Desk -> Value`
    fn state(&self) -> Value {
        let (findings, alike) = (&self.marks.findings, &self.alike);
        let decisions = self.marks.decisions();
        let criteria = findings.criteria.iter().map(|criterion| {
            let comments = comments::in_use(&decisions, &criterion.key);
            let scale = self.guide.as_ref().zip(criterion.review_item());
            json!({ "key": criterion.key, "title": criterion.title, "worth": criterion.worth,
                    "comments": comments, "scale": scale.and_then(|(guide, item)| guide.scale(item)) })
        });
        let teams = findings.works.iter().zip(&self.marks.results.standings).zip(alike);
        let teams = teams.map(|((work, standing), alike)| {
            let shares = work.verdicts.iter().map(|it| (!it.fault).then_some(it.share));
            let rival = |it: &Decision| json!({ "words": it.describe(&findings.criteria), "ruling": it.ruling });
            let conflicts = standing.scores.iter().flat_map(|score| score.decisions.conflicts());
            let mut conflicts = Vec::from_iter(conflicts.map(|all| Value::from_iter(all.into_iter().map(rival))));
            conflicts.sort_by_key(Value::to_string);
            conflicts.dedup();
            json!({ "name": work.team.name, "members": standing.members, "seen": work.seen,
                    "standing": standing, "alike": alike, "graders": Vec::from_iter(shares),
                    "conflicts": conflicts })
        });
        let mut state = json!({
            "graded": self.marks.graded,
            "failure": self.failure,
            "title": findings.title,
            "reviewer": self.reviewer,
            "possible": findings.possible(),
            "needs_signoff": findings.needs_signoff,
            "charges_lateness": findings.late.applies(),
            "strays": Vec::from_iter(findings.strays.iter().map(|stray| &stray.signoff.team)),
            "problems": self.marks.results.problems,
            "criteria": Vec::from_iter(criteria),
            "teams": Vec::from_iter(teams),
        });
        state["version"] = fingerprint(&state).into();
        state
    }

    /// Purpose: shows the work at `place` in the class: its answer to the criterion at the place
    /// `item`, or the evidence about it if that is `all`.
    ///
    /// Contract: `work : Desk, string, string -> Result<string> or false`
    fn work(&self, place: &str, item: &str) -> Option<Result<String>> {
        let (findings, place) = (&self.marks.findings, place.parse::<usize>().ok()?);
        let (work, standing) =
            (findings.works.get(place)?, self.marks.results.standings.get(place)?);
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
                self.write()?;
                let state = self.state();
                Ok(Some(if state["version"] == version { Value::Null } else { state }))
            }
            ["work", place, item, run] => {
                ensure!(run == self.marks.graded, "the class has been graded again. One moment");
                Ok(self.work(place, item).transpose()?.map(Value::from))
            }
            _ => Ok(None),
        }
    }

    /// Purpose: saves a ruling or accepts points, and then writes the marks, the pages and the
    /// gradebook. It gives the state, and the ids of what it stored.
    ///
    /// Contract: `post : Desk, string -> Result<Value>`
    fn post(&mut self, body: &str) -> Result<Value> {
        let save: Save = serde_json::from_value(serde_json::from_str(body)?)?;
        let saved = self.marks.save(&self.reviewer, save)?;
        self.write()?;
        Ok(json!({ "saved": saved, "state": self.state() }))
    }
}
