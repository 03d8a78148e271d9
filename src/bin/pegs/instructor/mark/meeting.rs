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
use crate::instructor::grade::decisions::{Decisions, Log, Ruling};
use crate::instructor::sign::{Sitting, Words};
use crate::review::changes;
use crate::review::signoff::{Answer, Judgement, Rating, SignOff};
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
    /// The verdicts of all the meetings that share the store.
    log: Log,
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
        let (guide, log) = (Guide::of(assignment)?, Log::within(&sitting.store.0)?);
        let (designer, source) =
            (designer(assignment, trust)?, files::source(&sitting.path, &report)?);
        terminal::note("Running the design…");
        let report = report.clone().with_run(designer.run(&source, &report)?);
        let assignment = assignment.clone();
        let making = thread::spawn(move || Questions::of(&assignment, None));
        let wait = move || making.join().ok().context("the questions could not be made")?;
        let questions = LazyCell::new(Box::new(wait) as Box<_>);
        Ok(Meeting { sitting, guide, designer, questions, source, report, log, signed: None })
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
        self.log.refresh()?;
        self.sitting.decisions(&self.log)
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
        let Some(given) = decisions.item(item.key()).map(|it| it.decision) else { return false };
        let drafts = self.sitting.drafts(&self.log).into_iter();
        let draft = drafts.rev().find(|it| it.ruling == given.ruling).and_then(|it| it.seen);
        given.seen.clone().or(draft).is_some_and(|seen| seen != self.seen(item))
    }

    /// Purpose: gathers what `decisions` say beside the verdicts: the members' answers, and the
    /// latest words of each kind, which may be those of one of `signoffs`.
    ///
    /// Contract: `words : Meeting, Decisions, (listof SignOff) -> Words`
    fn words(&self, decisions: &Decisions, signoffs: &[SignOff]) -> Words {
        let mut words = Words {
            verdicts: Vec::new(),
            answers: Vec::new(),
            comment: signoffs.iter().rev().find_map(|it| it.comment.clone()),
            remarks: signoffs.iter().rev().find_map(|it| it.remarks.clone()),
        };
        for decision in decisions.all_heads().keys().filter_map(|topic| decisions.on(topic)) {
            match decision.ruling.clone() {
                Ruling::Comment { text } => words.comment = Some(text),
                Ruling::Remarks { text } => words.remarks = Some(text),
                Ruling::Explained { student, question, outcome: Some(outcome) } => {
                    words.answers.push(Answer { student, question, outcome });
                }
                _ => {}
            }
        }
        words
    }

    /// Purpose: gives all that the page shows.
    ///
    /// Contract: `state : Meeting -> Result<Value>`
    fn state(&mut self) -> Result<Value> {
        let (decisions, mut signoffs) = (self.refresh()?, self.sitting.signoffs()?);
        let Sitting { party, reviewer, assignment, .. } = &self.sitting;
        let (brief, words) = (assignment.brief, self.words(&decisions, &signoffs));
        let (all, seen) = (self.log.decisions(&brief.id), fingerprint(&self.source.files));
        let item = |item: Item| {
            let (mut shown, given) =
                (self.guide.shown(&self.report, item), decisions.item(item.key()));
            shown["given"] =
                json!(given.map(|it| json!({ "share": it.share, "comment": it.comment })));
            shown["comments"] = json!(comments::in_use(&all, item.key()));
            shown["is_stale"] = json!(self.is_stale(&decisions, item));
            shown
        };
        let members = party.students.iter().map(|member| {
            let answer = words.answers.iter().find(|it| it.student == member.known_as());
            json!({ "key": member.known_as(), "name": member.name, "outcome": answer.map(|it| it.outcome) })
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
            "words": { "comment": words.comment, "remarks": words.remarks },
            "is_signed": self.signed.as_ref() == Some(&seen),
            "signed": signed,
            "history": Vec::from_iter(decisions.0.iter().rev().map(|it| it.describe(&criteria))),
        }))
    }

    /// Purpose: saves `ruling` in place of those of `decisions` that are `known`, unless there is
    /// another on its topic, or a meeting cannot make it.
    ///
    /// Contract: `decide : Meeting, Ruling, Decisions, (listof string) -> Result<()>`
    fn decide(&mut self, ruling: Ruling, decisions: &Decisions, known: &[String]) -> Result<()> {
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
        let heads = decisions.heads(&ruling.topic()).into_iter().map(|it| it.id.clone());
        self.signed = None;
        self.sitting.decide(
            &mut self.log,
            ruling,
            seen,
            heads.filter(|id| known.contains(id)).collect(),
        )
    }

    /// Purpose: signs the design, once all of `decisions` are `known` and each item has its verdict.
    ///
    /// Contract: `sign : Meeting, Decisions, (listof string) -> Result<()>`
    fn sign(&mut self, decisions: &Decisions, known: &[String]) -> Result<()> {
        let mut heads = decisions.all_heads().into_values().flatten();
        let other = heads.find(|it| !known.contains(&it.id)).map(|it| it.reviewer);
        ensure!(
            other.is_none(),
            "{} has decided something meanwhile. Look again",
            other.unwrap_or_default()
        );
        let judgement = |(item, number): (Item, usize)| {
            let given = decisions.item(item.key()).filter(|_| !self.is_stale(decisions, item));
            let given = given.and_then(|it| Some((Rating::of(it.share)?, it.comment.into())));
            let (verdict, comment) =
                given.with_context(|| format!("item {number} needs a verdict"))?;
            Ok(Judgement { item: number, verdict, comment })
        };
        let verdicts = Item::FIVE.into_iter().zip(1..).map(judgement).collect::<Result<_>>()?;
        let words = Words { verdicts, ..self.words(decisions, &self.sitting.signoffs()?) };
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
            Some(ruling) => self.decide(ruling, &before, &known)?,
            None => self.sign(&before, &known)?,
        }
        let mut after = self.sitting.decisions(&self.log)?.0;
        after.retain(|it| it.reviewer == self.sitting.reviewer && !before.0.contains(it));
        Ok(
            json!({ "saved": Vec::from_iter(after.iter().map(|it| &it.id)), "state": self.state()? }),
        )
    }
}
