//! The desk: a graded class, marked one item at a time. Several people may each have one open on
//! the same folder, so it takes in what the others have saved before it shows or writes anything.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::alike;
use super::guide::Guide;
use super::server::{self, Screen};
use crate::common::Assignment;
use crate::instructor::grade::report::{Marks, Save, pages};

/// A desk is one person's view of a folder of marks.
pub struct Desk {
    marks: Marks,
    reviewer: String,
    /// The marking guide, unless the assignment's folder is not on this computer.
    guide: Option<Guide>,
    /// For each team, the fingerprints that tell which answers are alike.
    alike: Vec<Vec<String>>,
    /// The run of the grader that they are about.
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
        let assignment = match marks.findings.settings.assignment.as_ref() {
            Some(folder) => Assignment::read(&marks.out.join(folder)).ok(),
            None => Some(Assignment::embedded()),
        };
        let assignment = assignment.filter(|it| it.brief.id == *graded);
        let guide = assignment.as_ref().map(Guide::of).transpose()?;
        Ok(Desk { marks, reviewer, guide, alike: Vec::new(), graded: String::new(), failure: None })
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, or notes why it cannot.
    ///
    /// Contract: `write : Desk -> void`
    fn write(&mut self) {
        self.failure = self.marks.write().err().map(|error| format!("{error:#}"));
    }

    /// Purpose: gives all that the page needs, apart from the teams' work itself.
    ///
    /// Contract: `state : Desk -> Result<Value>`
    fn state(&mut self) -> Result<Value> {
        self.marks.refresh()?;
        let Marks { findings, results, graded, .. } = &self.marks;
        if self.graded != *graded {
            (self.alike, self.graded) = (alike::fingerprints(findings)?, graded.clone());
        }
        let decisions = self.marks.decisions();
        let criteria = findings.criteria.iter().map(|criterion| {
            let comments = alike::comments(&decisions, &criterion.key);
            let scale = self.guide.as_ref().zip(criterion.review_item());
            json!({ "key": criterion.key, "title": criterion.title, "worth": criterion.worth,
                    "comments": comments, "scale": scale.and_then(|(guide, item)| guide.scale(item)) })
        });
        let mut teams = Vec::new();
        for ((work, standing), alike) in
            findings.works.iter().zip(&results.standings).zip(&self.alike)
        {
            let mut team = json!(standing);
            team["seen"] = json!(work.seen);
            team["is_absent"] = json!(work.team.is_absent);
            team["alike"] = json!(alike);
            team["graders"] =
                work.verdicts.iter().map(|it| (!it.fault).then_some(it.share)).collect();
            teams.push(team);
        }
        let mut state = json!({
            "graded": graded,
            "failure": self.failure,
            "title": findings.title,
            "reviewer": self.reviewer,
            "possible": findings.possible(),
            "needs_signoff": findings.needs_signoff,
            "charges_lateness": findings.late.applies(),
            "strays": Vec::from_iter(findings.strays.iter().map(|stray| &stray.signoff.team)),
            "problems": results.problems,
            "criteria": Vec::from_iter(criteria),
        });
        state["teams"] = teams.into();
        Ok(state)
    }

    /// Purpose: shows the work at `place` in the class: its answer to the criterion at the place
    /// `item`, or the evidence about it if that is `all`.
    ///
    /// Contract: `work : Desk, number, string -> Result<string>`
    fn work(&self, place: usize, item: &str) -> Result<String> {
        let Marks { findings, results, .. } = &self.marks;
        let work = findings.works.get(place).context(server::NO_PAGE)?;
        if item == "all" {
            return pages::evidence(findings, work, &results.standings[place].score);
        }
        let item = item.parse().ok().filter(|&item| item < findings.criteria.len());
        alike::shown(work, &findings.criteria, item.context(server::NO_PAGE)?)
    }
}

impl Screen for Desk {
    /// Purpose: gives the state, or one team's work. A page that is already open and asks what has
    /// changed also has the folder brought up to date.
    ///
    /// Contract: `get : Desk, (listof string) -> Result<Value>`
    fn get(&mut self, path: &[&str]) -> Result<Value> {
        match *path {
            ["state", version] => {
                if !version.is_empty() {
                    self.write();
                }
                Ok(server::news(self.state()?, version))
            }
            ["work", place, item, run] => {
                ensure!(run == self.marks.graded, "the class has been graded again. One moment");
                Ok(self.work(place.parse()?, item)?.into())
            }
            _ => bail!(server::NO_PAGE),
        }
    }

    /// Purpose: saves a ruling or accepts points, and then writes the marks, the pages and the
    /// gradebook.
    ///
    /// Contract: `save : Desk, Save -> Result<(listof string)>`
    fn save(&mut self, request: Save) -> Result<Vec<String>> {
        let saved = self.marks.save(&self.reviewer, request)?;
        self.write();
        Ok(saved)
    }
}
