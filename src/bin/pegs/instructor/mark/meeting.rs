//! The meeting: one team's five items, a question for each member, and then the sign-off.
//!
//! Each verdict is saved as it is given, beside the sign-offs, so that a meeting that is cut short
//! can go on. Only the sign-off makes them the team's marks.

use std::cell::LazyCell;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use pegs::harness::design::Designer;
use pegs::harness::{Position, Source};
use pegs::review::{Item, Report};
use serde::Deserialize;
use serde_json::{Value, json};

use super::guide::Guide;
use super::questions::{Design, Questions};
use super::server::Screen;
use super::{alike, comments};
use crate::assess::cache::fingerprint;
use crate::assess::plan::{Criterion, Stage};
use crate::common::design::{Trust, designer};
use crate::common::terminal;
use crate::instructor::grade::decisions::{Decisions, Ruling};
use crate::instructor::grade::sitting::Sitting;
use crate::review::changes;
use crate::review::signoff::Rating;
use crate::review::{files, sheet};

/// A meeting is a sitting, with what is on the screen and what has been saved.
pub struct Meeting {
    sitting: Sitting,
    guide: Guide,
    designer: Designer,
    /// What the members can be asked, or why nothing can. They are made while the items are judged.
    questions: LazyCell<Result<Questions>, Box<dyn FnOnce() -> Result<Questions> + Send>>,
    /// The team's code, as it was last read.
    source: Source,
    /// The review of that code, with its run.
    report: Report,
    /// The fingerprint of the code that this meeting signed, until it decides something more.
    signed: Option<String>,
}

/// A request is what the page sends, with what it was showing.
#[derive(Deserialize)]
struct Request {
    /// What is decided. The signature has none.
    ruling: Option<Ruling>,
    /// The fingerprint of the team's code.
    seen: String,
    /// The ids of the decisions that the reviewer has seen.
    known: Vec<String>,
}

impl Meeting {
    /// Purpose: reads the work of `sitting`, and runs it as far as `trust` goes.
    ///
    /// Contract: `open : Sitting, Trust -> Result<Meeting>`
    pub fn open(sitting: Sitting, trust: Trust) -> Result<Meeting> {
        let (assignment, report) = (&sitting.assignment, sitting.review()?);
        let guide = Guide::of(assignment)?;
        let (designer, source) =
            (designer(assignment, trust)?, files::source(&sitting.path, &report)?);
        terminal::note("Running the design…");
        let report = report.clone().with_run(designer.run(&source, &report)?);
        let assignment = assignment.clone();
        let making = thread::spawn(move || Questions::of(&assignment, None));
        let wait = move || making.join().ok().context("the questions could not be made")?;
        let questions = LazyCell::new(Box::new(wait) as Box<_>);
        Ok(Meeting { sitting, guide, designer, questions, source, report, signed: None })
    }

    /// Purpose: takes in what others have saved, and runs the team's work again if it has changed. It
    /// gives the decisions about the team.
    ///
    /// Contract: `refresh : Meeting -> Result<Decisions>`
    fn refresh(&mut self) -> Result<Decisions> {
        let report = self.sitting.review()?;
        let source = files::source(&self.sitting.path, &report)?;
        if source.files != self.source.files {
            let run = self.designer.run(&source, &report)?;
            (self.source, self.report) = (source, report.with_run(run));
        }
        self.sitting.decisions()
    }

    /// Purpose: gives the fingerprint of all that a reviewer is shown of `item`.
    ///
    /// Contract: `seen : Meeting, Item -> string`
    fn seen(&self, item: Item) -> String {
        fingerprint(&alike::essence(&sheet::item(&self.report, item)))[..8].into()
    }

    /// Purpose: tells whether `item` has changed since its verdict among `decisions` was given. A
    /// sign-off does not say what was seen, but the verdict that was saved before it does.
    ///
    /// Contract: `is_stale : Meeting, Decisions, Item -> boolean`
    fn is_stale(&self, decisions: &Decisions, item: Item) -> bool {
        let Some(given) = decisions.item(item.key()) else { return false };
        let drafts = self.sitting.drafts().into_iter();
        let draft = drafts.rev().find(|it| it.ruling == given.ruling).map(|it| it.party.seen);
        Some(given.party.seen.clone())
            .filter(|seen| !seen.is_empty())
            .or(draft)
            .is_some_and(|seen| seen != self.seen(item))
    }

    /// Purpose: gives all that the page shows.
    ///
    /// Contract: `state : Meeting -> Result<Value>`
    fn state(&mut self) -> Result<Value> {
        let (decisions, mut signoffs) = (self.refresh()?, self.sitting.signoffs()?);
        let Sitting { party, reviewer, assignment, .. } = &self.sitting;
        let (brief, words) = (assignment.brief, decisions.terms());
        let said =
            |topic, text: &String, signed| decisions.on(topic).map(|_| text.clone()).or(signed);
        let comment = said(
            "comment",
            &words.comment,
            signoffs.iter().rev().find_map(|it| it.comment.clone()),
        );
        let remarks = said(
            "remarks",
            &words.remarks,
            signoffs.iter().rev().find_map(|it| it.remarks.clone()),
        );
        let (all, seen) = (self.sitting.log.decisions(&brief.id), fingerprint(&self.source.files));
        let item = |item: Item| {
            let (mut shown, given) =
                (self.guide.shown(&self.report, item), decisions.item(item.key()));
            shown["given"] = json!(given.map(|it| &it.ruling));
            shown["comments"] = json!(comments::in_use(&all, item.key()));
            shown["is_stale"] = json!(self.is_stale(&decisions, item));
            shown
        };
        let members = party.students.iter().map(|member| {
            let answer = words.explained.get(member.known_as());
            json!({ "key": member.known_as(), "name": member.name, "outcome": answer })
        });
        let criteria = Criterion::all(Stage::Review, &brief.points);
        let signed = signoffs.pop().map(|it| changes::described(&it, &self.report).details);
        Ok(json!({
            "title": brief.title,
            "team": party.team,
            "reviewer": reviewer,
            "minutes": self.guide.minutes,
            "seen": seen,
            "latest": Vec::from_iter(decisions.0.iter().map(|it| &it.id)),
            "items": Item::FIVE.map(item),
            "members": Vec::from_iter(members),
            "words": { "comment": comment, "remarks": remarks },
            "is_signed": self.signed.as_ref() == Some(&seen),
            "signed": signed,
            "history": Vec::from_iter(decisions.0.iter().rev().map(|it| it.describe(&criteria))),
        }))
    }

    /// Purpose: saves `ruling` in place of the decisions that are `known`, unless there is
    /// another on its topic, or a meeting cannot make it.
    ///
    /// Contract: `decide : Meeting, Ruling, (listof string) -> Result<()>`
    fn decide(&mut self, ruling: Ruling, known: &[String]) -> Result<()> {
        let mut members = self.sitting.party.students.iter();
        let seen = match &ruling {
            Ruling::Item { item, share: Some(share), .. } if Rating::of(*share).is_some() => {
                Item::FIVE.into_iter().find(|it| it.key() == item).map(|item| self.seen(item))
            }
            Ruling::Explained { student, .. } => {
                members.any(|it| it.known_as() == student).then(String::new)
            }
            Ruling::Comment { .. } | Ruling::Remarks { .. } => Some(String::new()),
            _ => None,
        };
        let seen =
            seen.context("a meeting gives pass, half or fail, and asks only the team's members")?;
        self.signed = None;
        self.sitting.decide(ruling, seen, known).map(drop)
    }

    /// Purpose: signs the design, once all of `decisions` are `known` and each item has its verdict.
    ///
    /// Contract: `sign : Meeting, Decisions, (listof string) -> Result<()>`
    fn sign(&mut self, decisions: &Decisions, known: &[String]) -> Result<()> {
        let other =
            decisions.0.iter().find(|it| !known.contains(&it.id)).map(|it| it.reviewer.as_str());
        ensure!(
            other.is_none(),
            "{} has decided something meanwhile. Look again",
            other.unwrap_or_default()
        );
        for (item, number) in Item::FIVE.into_iter().zip(1..) {
            let is_judged = decisions.item(item.key()).is_some() && !self.is_stale(decisions, item);
            ensure!(is_judged, "item {number} needs a verdict");
        }
        let words = decisions.counting().iter().map(|it| it.ruling.clone()).collect();
        terminal::note(&self.sitting.sign(&self.report, words)?.1);
        self.signed = Some(fingerprint(&self.source.files));
        Ok(())
    }

    /// Purpose: makes a fresh question, which may be about the team's own design if that has run.
    ///
    /// Contract: `question : Meeting -> Result<Value>`
    fn question(&mut self) -> Result<Value> {
        let questions = self.questions.as_mut().map_err(|error| anyhow!("{error:#}"))?;
        let measure = |board: &Position| Ok(self.designer.measure(&self.source, &board.rows)?);
        Ok(json!(questions.next(&Design { report: &self.report, measure: &measure })?))
    }
}

impl Screen for Meeting {
    const SCRIPT: &str = "meeting.js";

    /// Purpose: gives the state, or a question.
    ///
    /// Contract: `get : Meeting, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>> {
        match path {
            ["state"] => self.state().map(Some),
            ["question"] => self.question().map(Some),
            _ => Ok(None),
        }
    }

    /// Purpose: saves a ruling, or signs. It gives the state, and the ids of what it stored.
    ///
    /// Contract: `post : Meeting, string -> Result<Value>`
    fn post(&mut self, body: &str) -> Result<Value> {
        let (Request { ruling, seen, known }, before) =
            (serde_json::from_str(body)?, self.refresh()?);
        let is_about_the_work = matches!(ruling, None | Some(Ruling::Item { .. }));
        ensure!(
            seen == fingerprint(&self.source.files) || !is_about_the_work,
            "the team's file has changed. Look at it again"
        );
        match ruling {
            Some(ruling) => self.decide(ruling, &known)?,
            None => self.sign(&before, &known)?,
        }
        let mut after = self.sitting.decisions()?.0;
        after.retain(|it| it.reviewer == self.sitting.reviewer && !before.0.contains(it));
        Ok(
            json!({ "saved": Vec::from_iter(after.iter().map(|it| &it.id)), "state": self.state()? }),
        )
    }
}
