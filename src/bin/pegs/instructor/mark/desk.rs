//! The desk: a graded class, marked one item at a time. Several people may each have one open on
//! the same folder, so it takes in what the others have saved before it shows or writes anything.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use pegs::review::Item;
use serde_json::{Value, json};

use super::guide::Guide;
use super::server::{self, Screen};
use crate::assess::{Criterion, fingerprint};
use crate::common::Assignment;
use crate::instructor::grade::decisions::{Decision, Ruling};
use crate::instructor::grade::report::{Marks, Save, pages};
use crate::instructor::grade::scoring::{Findings, GradedWork};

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
        let Marks { findings, results, graded, log, .. } = &self.marks;
        if self.graded != *graded {
            (self.alike, self.graded) = (fingerprints(findings)?, graded.clone());
        }
        let decisions = log.decisions(&findings.assignment);
        let criteria = findings.criteria.iter().map(|criterion| {
            let comments = comments(&decisions, &criterion.key);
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
        shown(work, &findings.criteria, item.context(server::NO_PAGE)?)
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

/// Purpose: shows the answer of `work` to the criterion at `place` in `criteria`, as HTML.
///
/// Contract: `shown : GradedWork, (listof Criterion), number -> Result<string>`
pub fn shown(work: &GradedWork, criteria: &[Criterion], place: usize) -> Result<String> {
    let verdict = &work.verdicts[place];
    let on_sheet = |item: Item| work.sheet.get(item.number()? - 1).map(String::as_str);
    match criteria[place].review_item().and_then(|item| Some((item, on_sheet(item)?))) {
        // An example means what the data definition says that it means.
        Some((Item::Examples, examples)) => Ok([examples, &work.sheet[0]].concat()),
        Some((_, html)) => Ok(html.into()),
        None => pages::verdict(verdict),
    }
}

/// Purpose: gives each work of `findings` a fingerprint for each criterion, which is the same for
/// two works only if a person would be shown the same answer, apart from its spacing and its place.
///
/// Contract: `fingerprints : Findings -> Result<(listof (listof string))>`
fn fingerprints(findings: &Findings) -> Result<Vec<Vec<String>>> {
    let of = |work: &GradedWork, place: usize| {
        let (criteria, verdict) = (&findings.criteria, &work.verdicts[place]);
        // Where the grader cannot show the answer itself, a person must read each team's source.
        let is_unshown = match criteria[place].review_item() {
            Some(_) => work.sheet.is_empty(),
            None => verdict.fault || !verdict.look.is_empty(),
        };
        let essence = essence(&shown(work, criteria, place)?);
        Ok(fingerprint(&(essence, verdict.share, is_unshown.then_some(&work.seen))))
    };
    let places = 0..findings.criteria.len();
    findings.works.iter().map(|work| places.clone().map(|it| of(work, it)).collect()).collect()
}

/// Purpose: gives `html` without the places in its small print, and with its spacing made even.
///
/// Contract: `essence : string -> string`
pub fn essence(html: &str) -> String {
    let parts = html.split("<small>").map(|it| it.split_once("</small>").map_or(it, |it| it.1));
    Vec::from_iter(parts.flat_map(str::split_ascii_whitespace)).join(" ")
}

/// Purpose: lists the different verdicts in `decisions` that have a comment, and that some team still
/// has on the item called `key`. The oldest is first.
///
/// Contract: `comments : (listof Decision), string -> (listof Ruling)`
pub fn comments<'a>(decisions: &'a [Decision], key: &str) -> Vec<&'a Ruling> {
    let (mut made, mut latest) = (Vec::new(), HashMap::new());
    for Decision { ruling, party, .. } in decisions {
        let Ruling::Item { item, comment, .. } = ruling else { continue };
        if item == key {
            latest.insert(&party.team, ruling);
            made.extend((!comment.is_empty() && !made.contains(&ruling)).then_some(ruling));
        }
    }
    made.retain(|ruling| latest.values().any(|it| it == ruling));
    made
}
