//! The meeting: one team's five items, a verdict on each, and then the sign-off.
//!
//! Each verdict is saved as it is given, beside the sign-offs, so that a meeting that is cut short
//! can go on. Only the sign-off makes them the team's marks.

use anyhow::{Context, Result, ensure};
use pegs::review::{Item, Report};
use serde_json::{Value, json};

use super::comments;
use super::server::Screen;
use crate::assess::cache::fingerprint;
use crate::assess::plan::{Criterion, Stage};
use crate::common::terminal;
use crate::instructor::grade::decisions::{Log, Ruling};
use crate::instructor::sign::{Sitting, Words};
use crate::review::changes::History;
use crate::review::sheet;
use crate::review::signoff::{Judgement, Rating, SignOff, SignedDefinition};

/// A meeting is a sitting, with what is on the screen and what has been saved.
pub struct Meeting {
    /// Who meets, and about what.
    sitting: Sitting,
    /// The review of the team's work, as the page last loaded it.
    report: Report,
    /// The verdicts of all the meetings that share the store.
    log: Log,
    /// The team's sign-offs for this assignment, the oldest first.
    signoffs: Vec<SignOff>,
}

impl Meeting {
    /// Purpose: reads the team's work, and all that is stored about it, for `sitting`.
    ///
    /// Contract: `open : Sitting -> Result<Meeting>`
    pub fn open(sitting: Sitting) -> Result<Meeting> {
        let (report, log) = (sitting.review()?, Log::within(&sitting.store.0)?);
        let signoffs = sitting.signoffs()?;
        Ok(Meeting { sitting, report, log, signoffs })
    }

    /// Purpose: gives all that the page shows.
    ///
    /// Contract: `state : Meeting -> Result<Value>`
    fn state(&self) -> Result<Value> {
        let (Sitting { party, reviewer, assignment, .. }, ruling) =
            (&self.sitting, self.sitting.decisions(&self.log)?);
        let (team, brief) = (&party.team, assignment.brief);
        let drafts = self.log.decisions(&brief.id);
        let item = |item: Item| {
            let given = ruling.item(item.key()).map(|it| {
                json!({ "share": it.share, "comment": it.comment, "by": it.decision.reviewer })
            });
            anyhow::Ok(json!({
                "key": item.key(),
                "title": item.title(),
                "status": self.report.status(item).to_string(),
                "html": sheet::item(&self.report, item),
                "given": given,
                "comments": comments::in_use(&drafts, item.key()),
            }))
        };
        let criteria = Criterion::all(Stage::Review, &brief.points);
        let history = ruling.0.iter().rev().map(|event| event.describe(&criteria));
        let signed =
            self.signoffs.last().cloned().map(|it| History::new(team, Some(it), &self.report));
        Ok(json!({
            "title": brief.title,
            "team": team,
            "reviewer": reviewer,
            "items": Item::FIVE.map(item).into_iter().collect::<Result<Vec<_>>>()?,
            "terms": ruling.terms(),
            "signed": signed.map(|history| format!("{history:#}")),
            "history": Vec::from_iter(history),
        }))
    }

    /// Purpose: saves `decision`, unless it is not one that a meeting can make.
    ///
    /// Contract: `decide : Meeting, Ruling -> Result<()>`
    fn decide(&mut self, decision: Ruling) -> Result<()> {
        let fits = match &decision {
            Ruling::Item { item, share, .. } => {
                Item::FIVE.iter().any(|it| it.key() == item) && share.and_then(Rating::of).is_some()
            }
            other => matches!(other, Ruling::Comment { .. } | Ruling::Remarks { .. }),
        };
        ensure!(fits, "a meeting gives each of the five items a pass, a half or a fail");
        let seen = fingerprint(&SignedDefinition::all(&self.report))[..8].into();
        self.log.refresh()?;
        let all = self.sitting.decisions(&self.log)?;
        let replaces = all.heads(&decision.topic()).iter().map(|it| it.id.clone()).collect();
        self.sitting.decide(&mut self.log, decision, seen, replaces)
    }

    /// Purpose: signs the design that is on the screen, once every item has a verdict.
    ///
    /// Contract: `sign : Meeting -> Result<()>`
    fn sign(&mut self) -> Result<()> {
        let ruling = self.sitting.decisions(&self.log)?;
        let judgement = |(item, number): (Item, usize)| {
            let given = ruling.item(item.key());
            let given = given.and_then(|it| Some((Rating::of(it.share)?, it.comment)));
            let (verdict, comment) =
                given.with_context(|| format!("item {number} has no verdict"))?;
            Ok(Judgement { item: number, verdict, comment: comment.into() })
        };
        let verdicts = Item::FIVE.into_iter().zip(1..).map(judgement).collect::<Result<_>>()?;
        let terms = ruling.terms();
        let [comment, remarks] =
            [terms.comment, terms.remarks].map(|it| Some(it).filter(|it| !it.is_empty()));
        let (signoff, said) = self
            .sitting
            .sign(&self.report, Words { verdicts, answers: Vec::new(), comment, remarks })?;
        self.signoffs.push(signoff);
        terminal::note(&said);
        Ok(())
    }
}

impl Screen for Meeting {
    const SCRIPT: &str = "meeting.js";

    /// Purpose: gives the state, after reading the work again, since the team may have changed it.
    ///
    /// Contract: `get : Meeting, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>> {
        let ["state"] = path else { return Ok(None) };
        self.report = self.sitting.review()?;
        self.log.refresh()?;
        self.state().map(Some)
    }

    /// Purpose: saves a decision, or signs.
    ///
    /// Contract: `post : Meeting, (listof string), string -> Result<Value or false>`
    fn post(&mut self, path: &[&str], body: &str) -> Result<Option<Value>> {
        match path {
            ["decide"] => self.decide(serde_json::from_str(body)?)?,
            ["sign"] => self.sign()?,
            _ => return Ok(None),
        }
        self.state().map(Some)
    }
}
