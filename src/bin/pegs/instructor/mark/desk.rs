//! The desk: a graded class, marked one item at a time. Several people may each have one open on
//! the same folder, so it takes in what the others have saved before it shows or writes anything.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use super::server::Screen;
use super::{alike, comments};
use crate::instructor::grade::decisions::Ruling;
use crate::instructor::grade::report::{Marks, Save, Stamp, team};

/// A desk is one person's view of a folder of marks.
pub struct Desk {
    /// The folder.
    marks: Marks,
    /// Who is marking.
    reviewer: String,
    /// The numbers that tell which answers are alike.
    alike: Vec<Vec<usize>>,
    /// When the findings that they are about were stored.
    graded: Stamp,
    /// A number that grows whenever what the page shows may have changed.
    version: u64,
    /// Why the folder's table, pages and gradebook lack some marks, if writing them failed.
    failure: Option<String>,
}

/// A request is what the page sends to be saved.
#[derive(Deserialize)]
struct Request {
    decision: Ruling,
    teams: Vec<Shown>,
}

/// A shown team is one as the page had it.
#[derive(Deserialize)]
struct Shown {
    team: String,
    seen: String,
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
        let (alike, graded) = (alike::numbers(&marks.findings)?, marks.graded);
        Ok(Desk { marks, reviewer, alike, graded, version: 1, failure: None })
    }

    /// Purpose: takes in whatever has changed in the folder.
    ///
    /// Contract: `refresh : Desk -> Result<()>`
    fn refresh(&mut self) -> Result<()> {
        self.marks.refresh()?;
        if self.graded != self.marks.graded {
            (self.alike, self.graded) = (alike::numbers(&self.marks.findings)?, self.marks.graded);
        }
        Ok(())
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, or notes why it cannot.
    ///
    /// Contract: `write : Desk -> Result<()>`
    fn write(&mut self) -> Result<()> {
        let failure = self.marks.write().err().map(|error| format!("{error:#}"));
        self.version += u64::from(failure != self.failure);
        self.failure = failure;
        self.refresh()
    }

    /// Purpose: gives all that the page needs, apart from the teams' work itself.
    ///
    /// Contract: `state : Desk -> Value`
    fn state(&self) -> Value {
        let (findings, alike, stamp) = (&self.marks.findings, &self.alike, self.graded);
        let decisions = self.marks.decisions();
        let criteria = findings.criteria.iter().map(|criterion| {
            let comments = comments::in_use(&decisions, &criterion.key);
            json!({ "key": criterion.key, "title": criterion.title, "worth": criterion.worth,
                    "comments": comments })
        });
        let teams = findings.works.iter().zip(&self.marks.results.standings).zip(alike);
        let teams = teams.map(|((work, standing), alike)| {
            let shares = work.verdicts.iter().map(|it| (!it.fault).then_some(it.share));
            json!({ "name": work.team.name, "members": team::members(work), "seen": work.seen,
                    "standing": standing, "alike": alike, "graders": Vec::from_iter(shares) })
        });
        json!({
            "version": self.version + self.marks.version,
            "graded": format!("{stamp:?}"),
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
        })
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
                Ok(Some(if version == (self.version + self.marks.version).to_string() {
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
        let (works, standings) = (&self.marks.findings.works, &self.marks.results.standings);
        let save = |Shown { team, seen }| {
            let place = works.iter().position(|work| work.team.name == team);
            let heads = place.and_then(|place| standings[place].heads.get(&decision.topic()));
            let replaces = heads.into_iter().flatten().map(|head| head.id.clone()).collect();
            Save { team, seen, replaces, ruling: decision.clone() }
        };
        let saves = teams.into_iter().map(save).collect();
        self.marks.save(&self.reviewer, saves)?;
        self.write()?;
        Ok(Some(self.state()))
    }
}
