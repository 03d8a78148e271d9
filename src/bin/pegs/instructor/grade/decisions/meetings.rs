//! The decisions in a team's sign-offs.

use jiff::tz::TimeZone;
use pegs::review::Item;

use super::list::{Decision, Party, Source};
use super::ruling::Ruling;
use crate::review::signoff::{Answer, Judgement, SignOff};

/// Purpose: gives those whom `signoff` is for.
///
/// Contract: `party : SignOff -> Party`
pub fn party(signoff: &SignOff) -> Party {
    Party { team: signoff.team.clone(), students: signoff.students.clone() }
}

/// Purpose: lists the decisions in `signoffs`. One that only repeats an earlier verdict is no new
/// decision, so whatever has replaced that verdict still stands.
///
/// Contract: `decisions : (listof SignOff) -> (listof Decision)`
///
/// Requires: they are one team's, and the oldest is first.
pub fn decisions(signoffs: &[&SignOff]) -> Vec<Decision> {
    let mut all: Vec<Decision> = Vec::new();
    for (place, signoff) in signoffs.iter().enumerate() {
        let earlier = signoffs[..place].iter().filter(|other| !are_strangers(signoff, other));
        let earlier = Vec::from_iter(earlier.map(|other| other.id()));
        for ruling in rulings(signoff) {
            let topic = ruling.topic();
            let last =
                all.iter_mut().rfind(|it| earlier.contains(&it.id) && it.ruling.topic() == topic);
            // Version 0.1 let a repeated verdict replace the desk's, and its marks are kept.
            match last.filter(|last| signoff.replaces.is_some() && last.ruling.agrees_with(&ruling))
            {
                Some(last) => {
                    last.ruling = ruling;
                    last.replaces.extend(earlier.clone());
                }
                None => all.push(decision(signoff, ruling, &earlier)),
            }
        }
    }
    all
}

/// Purpose: tells whether two sign-offs were each made without sight of the other.
///
/// Contract: `are_strangers : SignOff, SignOff -> boolean`
fn are_strangers(one: &SignOff, other: &SignOff) -> bool {
    let missed = |one: &SignOff, other: &SignOff| {
        one.replaces.as_ref().is_some_and(|seen| !seen.contains(&other.id()))
    };
    missed(one, other) && missed(other, one)
}

/// Purpose: lists what `signoff` says of each item and of each student.
///
/// Contract: `rulings : SignOff -> (listof Ruling)`
fn rulings(signoff: &SignOff) -> Vec<Ruling> {
    let items = signoff.verdicts.iter().cloned().map(|Judgement { item, verdict, comment }| {
        let item = Item::FIVE[item - 1].key().into();
        Ruling::Item { item, share: Some(verdict.share()), comment }
    });
    let answers = signoff.answers.iter().cloned().map(|Answer { student, question, outcome }| {
        Ruling::Explained { student, question, outcome: Some(outcome) }
    });
    items.chain(answers).collect()
}

/// Purpose: makes the decision of `ruling` in `signoff`, which follows the `earlier` sign-offs. The
/// verdicts on a paper sheet were given on its day, and not when they were entered.
///
/// Contract: `decision : SignOff, Ruling, (listof string) -> Decision`
fn decision(signoff: &SignOff, ruling: Ruling, earlier: &[String]) -> Decision {
    let evening = signoff.date.at(23, 59, 59, 0).to_zoned_datetime(TimeZone::UTC);
    Decision {
        id: signoff.id(),
        reviewer: signoff.reviewer.clone(),
        source: Source::Meeting,
        when: Some(evening.map_or(signoff.recorded, |it| it.timestamp().min(signoff.recorded))),
        party: party(signoff),
        ruling,
        seen: None,
        replaces: earlier.to_vec(),
        is_old: signoff.replaces.is_none(),
    }
}
