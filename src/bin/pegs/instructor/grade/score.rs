//! One team's result: the grader's verdicts, a person's ruling and the sign-off, put together.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::assess::{Assessment, Verdict};
use super::flag::Flag;
use super::plan::{Criterion, REVIEW_KEYS, rounded};
use super::records::{marks::Ruling, roster::Member};
use super::signoffs::Standing;
use super::teams::Team;
use crate::review::changes::{self, Change};
use crate::review::sheet;

/// A score is all that is reported about one team.
#[derive(Serialize)]
pub struct Score<'a> {
    /// The team's name.
    pub team: &'a str,
    /// Its students, if they are known.
    pub members: &'a [Member],
    /// How it did on each criterion.
    pub items: Vec<Item<'a>>,
    /// Points that a person added.
    pub adjustment: f64,
    /// What the work is worth.
    pub earned: f64,
    /// What the team gets: that, or nothing if it was not signed off in time.
    pub total: f64,
    /// Whether it keeps its points.
    pub credited: bool,
    /// What became of its sign-off, or `None` if the rule was not applied.
    pub signoff: Option<String>,
    /// What the reviewer wrote when signing.
    pub signoff_remarks: Option<String>,
    /// How its design has changed since, if the two can be compared.
    pub changes: Option<Vec<Change>>,
    /// A person's words for the team.
    pub comment: &'a str,
    /// What the team should know about how its files were read.
    pub notes: &'a [String],
    /// What a person should look at.
    pub attention: Vec<String>,
    /// How many of the review's points rest on the checker's word alone.
    pub unconfirmed: f64,
    /// What is suspected of its work.
    pub flags: Vec<Flag>,
    /// What it handed in.
    pub sources: &'a BTreeMap<String, String>,
    /// The fingerprint of its work.
    pub seen: String,
    /// Its review sheet, as HTML that is already escaped.
    pub sheet: Option<String>,
}

/// An item is how a team did on one criterion.
#[derive(Serialize)]
pub struct Item<'a> {
    /// The criterion.
    #[serde(flatten)]
    pub criterion: &'a Criterion,
    /// What the grader made of it.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The points that it earns.
    pub points: f64,
    /// Whether a person gave them.
    pub ruled: bool,
    /// Whether a person has yet to confirm them.
    pub provisional: bool,
}

impl<'a> Score<'a> {
    /// Purpose: turns what was `found` about `team` into points. A `ruling` outranks all else.
    ///
    /// Contract: `new : Team, (listof Criterion), Assessment, Ruling, Standing or false
    /// -> Result<Score>`
    pub fn new(
        team: &'a Team,
        criteria: &'a [Criterion],
        found: Assessment,
        ruling: &'a Ruling,
        standing: Option<&Standing>,
    ) -> Result<Score<'a>> {
        let settled = ruling.seen.as_ref() == Some(&found.seen);
        let item = |(criterion, verdict)| Item::new(criterion, verdict, ruling, settled);
        let items: Vec<Item> = criteria.iter().zip(found.verdicts).map(item).collect();
        let sum: f64 = items.iter().map(|item| item.points).sum();
        let earned = rounded((sum + ruling.adjustment()).max(0.0));
        let credited = ruling.signed_off.unwrap_or(standing.is_none_or(|it| it.credited));
        let signed = standing.and_then(|standing| standing.signoff);
        let notes = [&team.submission.notes[..], &found.notes].concat();
        let is_unconfirmed = |it: &&Item| !it.ruled && REVIEW_KEYS.contains(&&*it.criterion.key);
        let unconfirmed = items.iter().filter(is_unconfirmed).map(|it| it.criterion.worth).sum();
        let mut score = Score {
            team: &team.name,
            members: &team.members,
            items,
            adjustment: ruling.adjustment(),
            earned,
            total: if credited { earned } else { 0.0 },
            credited,
            signoff: signoff(ruling, standing),
            signoff_remarks: signed.and_then(|signed| signed.remarks.clone()),
            changes: signed.zip(found.review.as_ref()).map(|(then, now)| changes::since(then, now)),
            comment: &ruling.comment,
            notes: &team.submission.notes,
            attention: if settled { Vec::new() } else { notes },
            unconfirmed: rounded(unconfirmed),
            flags: found.flags,
            sources: &team.submission.sources,
            seen: found.seen,
            sheet: found.review.as_ref().map(sheet::fragment).transpose()?,
        };
        score.attention.extend(score.doubts(ruling, settled));
        Ok(score)
    }

    /// Purpose: lists what in this score a person's `ruling` has not `settled`.
    ///
    /// Contract: `doubts : Score, Ruling, boolean -> (listof string)`
    fn doubts(&self, ruling: &Ruling, settled: bool) -> Vec<String> {
        let mut doubts = Vec::from_iter(self.flags.iter().map(|flag| flag.why.clone()));
        if !self.credited && ruling.signed_off.is_none() {
            let why = self.signoff.as_deref().unwrap_or_default();
            doubts.push(format!("No credit. {why} It would have earned {}.", self.earned));
        }
        let possible: f64 = self.items.iter().map(|item| item.criterion.worth).sum();
        if self.earned < possible / 10.0 && self.attention.is_empty() && !settled {
            doubts.push("It earns next to nothing. See that the right file was handed in.".into());
        }
        if ruling.seen.is_some() && !settled {
            doubts.push("The work has changed since you marked it. Your marks still stand.".into());
        }
        for Item { criterion, verdict, .. } in self.items.iter().filter(|item| item.provisional) {
            let more = match verdict.look.len() - 1 {
                0 => String::new(),
                more => format!(", and {more} more on its page"),
            };
            doubts.push(format!("{}: {}{more}.", criterion.title, verdict.look[0]));
        }
        doubts
    }
}

impl<'a> Item<'a> {
    /// Purpose: gives `criterion` the points of the `ruling`, or else those of the `verdict`.
    ///
    /// Contract: `new : Criterion, Verdict, Ruling, boolean -> Item`
    pub fn new(
        criterion: &'a Criterion,
        verdict: Verdict,
        ruling: &Ruling,
        settled: bool,
    ) -> Item<'a> {
        let given = ruling.points(&criterion.key);
        Item {
            criterion,
            points: rounded(given.unwrap_or(verdict.share * criterion.worth)),
            ruled: given.is_some(),
            provisional: !verdict.look.is_empty() && given.is_none() && !settled,
            verdict,
        }
    }
}

/// Purpose: says how a team stands with its sign-off, unless nobody has asked.
///
/// Contract: `signoff : Ruling, Standing or false -> string or false`
fn signoff(ruling: &Ruling, standing: Option<&Standing>) -> Option<String> {
    match ruling.signed_off {
        Some(true) => Some("The instructor counts the design review as signed off in time.".into()),
        Some(false) => Some("The instructor counts the design review as not signed off.".into()),
        None => standing.map(|standing| standing.why.clone()),
    }
}
