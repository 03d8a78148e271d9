//! The meeting: one team's five items, a question for each member, and then the sign-off.
//!
//! Each verdict is saved as it is given, beside the sign-offs, so that a meeting that is cut short
//! can go on. Only the sign-off makes them the team's marks.

use std::cell::LazyCell;
use std::thread;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pegs::harness::design::Designer;
use pegs::harness::{Position, Source};
use pegs::review::{Item, Report};
use serde_json::{Value, json};

use super::desk;
use super::guide::Guide;
use super::questions::{Questions, TeamDesign};
use super::server::{self, Screen};
use crate::assess::fingerprint;
use crate::common::{Trust, designer, terminal};
use crate::instructor::grade::decisions::{Decisions, Ruling};
use crate::instructor::grade::report::Save;
use crate::instructor::grade::sitting::Sitting;
use crate::review::{SignOff, changes, sheet};

/// A meeting is a sitting, with what is on the screen.
pub struct Meeting {
    sitting: Sitting,
    guide: Guide,
    designer: Designer,
    /// What the members can be asked, or why nothing can. They are made while the items are judged.
    questions: LazyCell<Result<Questions>, Box<dyn FnOnce() -> Result<Questions> + Send>>,
    source: Source,
    report: Report,
    /// Whether this meeting has signed that code, and decided nothing since.
    is_signed: bool,
}

impl Meeting {
    /// Purpose: reads the work of `sitting`, and runs it as far as `trust` goes.
    ///
    /// Contract: `open : Sitting, Trust -> Result<Meeting>`
    pub fn open(sitting: Sitting, trust: Trust) -> Result<Meeting> {
        let (assignment, (report, source)) = (sitting.assignment.clone(), sitting.review()?);
        let (guide, designer) = (Guide::of(&assignment)?, designer(&assignment, trust)?);
        terminal::note("Running the design…");
        let report = report.clone().with_run(designer.run(&source, &report)?);
        let making = thread::spawn(move || Questions::of(&assignment, None));
        let wait = move || making.join().ok().context("the questions could not be made")?;
        let questions = LazyCell::new(Box::new(wait) as Box<_>);
        Ok(Meeting { sitting, guide, designer, questions, source, report, is_signed: false })
    }

    /// Purpose: takes in what others have saved, and runs the team's work again if it has changed. It
    /// gives the decisions about the team.
    ///
    /// Contract: `refresh : Meeting -> Result<Decisions>`
    fn refresh(&mut self) -> Result<Decisions> {
        let (report, source) = self.sitting.review()?;
        if source.files != self.source.files {
            let run = self.designer.run(&source, &report)?;
            (self.source, self.report, self.is_signed) = (source, report.with_run(run), false);
        }
        self.sitting.decisions()
    }

    /// Purpose: gives the fingerprint of all that a reviewer is shown of `item`.
    ///
    /// Contract: `seen : Meeting, Item -> string`
    fn seen(&self, item: Item) -> String {
        fingerprint(&desk::essence(&sheet::item(&self.report, item)))[..8].into()
    }

    /// Purpose: tells whether `item` has changed since its verdict among `decisions` was given. A
    /// sign-off does not say what was seen, but the verdict that was saved before it does.
    ///
    /// Contract: `is_stale : Meeting, Decisions, Item -> boolean`
    fn is_stale(&self, decisions: &Decisions, item: Item) -> bool {
        let Some(given) = decisions.item(item.key()) else { return false };
        let draft = self.sitting.drafts().into_iter().rfind(|it| it.ruling == given.ruling);
        let mut seen = [given].into_iter().chain(&draft).map(|it| &it.party.seen);
        seen.find(|seen| !seen.is_empty()).is_some_and(|seen| *seen != self.seen(item))
    }

    /// Purpose: gives all that the page shows.
    ///
    /// Contract: `state : Meeting -> Result<Value>`
    fn state(&mut self) -> Result<Value> {
        let (decisions, signoffs) = (self.refresh()?, self.sitting.signoffs()?);
        let Sitting { party, reviewer, assignment, log, .. } = &self.sitting;
        let (brief, terms) = (assignment.brief, decisions.terms());
        let all = log.decisions(&brief.id);
        let item = |item: Item| {
            let mut shown = self.guide.shown(&self.report, item);
            shown["given"] = json!(decisions.item(item.key()).map(|it| &it.ruling));
            shown["comments"] = json!(desk::comments(&all, item.key()));
            shown["is_stale"] = json!(self.is_stale(&decisions, item));
            shown
        };
        let members = party.students.iter().map(|member| {
            let outcome = terms.explained.get(member.known_as());
            json!({ "key": member.known_as(), "name": member.name, "outcome": outcome })
        });
        // Words that nobody has changed here are those of the last sign-off that has any.
        let words = |topic, saved, signed: fn(&SignOff) -> Option<&String>| {
            decisions.on(topic).map(|_| saved).or_else(|| signoffs.iter().rev().find_map(signed))
        };
        Ok(json!({
            "team": party.team,
            "about": format!("{} · {reviewer} · about {} minutes", brief.title, self.guide.minutes),
            "seen": fingerprint(&self.source.files),
            "known": Vec::from_iter(decisions.0.iter().map(|it| &it.id)),
            "items": Item::FIVE.map(item),
            "members": Vec::from_iter(members),
            "comment": words("comment", &terms.comment, |it| it.comment.as_ref()),
            "remarks": words("remarks", &terms.remarks, |it| it.remarks.as_ref()),
            "is_signed": self.is_signed,
            "signed": signoffs.last().map(|it| changes::described(it, &self.report).0),
        }))
    }

    /// Purpose: signs the design and gives the sign-off's id, once all of `decisions` are `known`
    /// and each item has its verdict.
    ///
    /// Contract: `sign : Meeting, Decisions, (listof string) -> Result<string>`
    fn sign(&mut self, decisions: &Decisions, known: &[String]) -> Result<String> {
        if let Some(other) = decisions.0.iter().find(|it| !known.contains(&it.id)) {
            bail!("{} has decided something meanwhile. Look again", other.reviewer);
        }
        for (item, number) in Item::FIVE.into_iter().zip(1..) {
            let is_judged = decisions.item(item.key()).is_some() && !self.is_stale(decisions, item);
            ensure!(is_judged, "item {number} needs a verdict");
        }
        let rulings = decisions.counting().into_iter().map(|it| it.ruling.clone()).collect();
        let (signoff, said) = self.sitting.sign(&self.report, rulings)?;
        terminal::note(&said);
        self.is_signed = true;
        Ok(signoff.id())
    }
}

impl Screen for Meeting {
    /// Purpose: gives the state, or a fresh question, which may be about the team's own design.
    ///
    /// Contract: `get : Meeting, (listof string) -> Result<Value>`
    fn get(&mut self, path: &[&str]) -> Result<Value> {
        match path {
            ["state", version] => Ok(server::news(self.state()?, version)),
            ["question"] => {
                let questions = self.questions.as_mut().map_err(|error| anyhow!("{error:#}"))?;
                let measure = |it: &Position| Ok(self.designer.measure(&self.source, &it.rows)?);
                Ok(json!(questions.next(&TeamDesign { report: &self.report, measure: &measure })?))
            }
            _ => bail!(server::NO_PAGE),
        }
    }

    /// Purpose: saves a ruling, or signs if there is none, unless the work is no longer as shown.
    ///
    /// Contract: `save : Meeting, Save -> Result<(listof string)>`
    fn save(&mut self, Save { ruling, teams, known, .. }: Save) -> Result<Vec<String>> {
        let decisions = self.refresh()?;
        let is_shown = teams.iter().any(|it| it.seen == fingerprint(&self.source.files));
        let is_about_the_work = matches!(ruling, None | Some(Ruling::Item { .. }));
        ensure!(is_shown || !is_about_the_work, "the team's file has changed. Look at it again");
        let Some(ruling) = ruling else { return Ok(vec![self.sign(&decisions, &known)?]) };
        let is_judged =
            |it: &Item| matches!(&ruling, Ruling::Item { item, .. } if item == it.key());
        let seen = Item::FIVE.into_iter().find(is_judged).map(|item| self.seen(item));
        self.is_signed = false;
        Ok(vec![self.sitting.decide(ruling, seen.unwrap_or_default(), &known)?])
    }
}
