//! The decisions in a team's sign-offs, and how they are put there.

use jiff::tz::TimeZone;
use pegs::review::Item;

use super::{Decision, Party, Ruling, Venue};
use crate::review::signoff::{Judgement, Questioning};
use crate::review::{Merit, SignOff};

/// Purpose: gives those whom `signoff` is for.
///
/// Contract: `party : SignOff -> Party`
pub fn party(signoff: &SignOff) -> Party {
    Party { team: signoff.team.clone(), students: signoff.students.clone(), ..Party::default() }
}

/// Purpose: keeps those of `all` sign-offs that are for any of `whom`, on `assignment`.
///
/// Contract: `of : Party, string, (listof SignOff) -> (listof SignOff)`
pub fn of(whom: &Party, assignment: &str, mut all: Vec<SignOff>) -> Vec<SignOff> {
    all.retain(|signoff| signoff.assignment == assignment);
    whom.among(all, party)
}

/// Purpose: writes into `signoff` those of `rulings` that a meeting can make.
///
/// Contract: `write : (listof Ruling), SignOff -> ()`
pub fn write(rulings: Vec<Ruling>, signoff: &mut SignOff) {
    for ruling in rulings {
        match ruling {
            Ruling::Item { item, share, comment } => {
                let place = Item::FIVE.iter().position(|it| it.key() == item);
                if let Some((place, verdict)) = place.zip(share.and_then(Merit::of)) {
                    signoff.verdicts.push(Judgement { item: place + 1, verdict, comment });
                }
            }
            Ruling::Explained { student, question, outcome: Some(outcome) } => {
                signoff.answers.push(Questioning { student, question, outcome });
            }
            Ruling::Comment { text } => signoff.comment = Some(text),
            Ruling::Remarks { text } => signoff.remarks = Some(text),
            _ => {}
        }
    }
    signoff.verdicts.sort_by_key(|verdict| verdict.item);
}

/// Purpose: lists the decisions in `signoffs`. One that only repeats an earlier verdict is no new
/// decision, so whatever has replaced that verdict still stands.
///
/// Contract: `decisions : (listof SignOff) -> (listof Decision)`
///
/// Requires: they are one team's, and the oldest is first.
pub fn decisions(signoffs: &[&SignOff]) -> Vec<Decision> {
    let mut all: Vec<Decision> = Vec::new();
    let missed = |one: &SignOff, other: &SignOff| {
        one.replaces.as_ref().is_some_and(|seen| !seen.contains(&other.id()))
    };
    for (place, signoff) in signoffs.iter().enumerate() {
        // Of two that were each made without sight of the other, neither is the earlier.
        let earlier =
            signoffs[..place].iter().filter(|it| !missed(signoff, it) || !missed(it, signoff));
        let earlier = Vec::from_iter(earlier.map(|other| other.id()));
        for new in own_decisions(signoff, &earlier) {
            let topic = new.ruling.topic();
            let last =
                all.iter_mut().rfind(|it| earlier.contains(&it.id) && it.ruling.topic() == topic);
            // Version 0.1 let a repeated verdict replace the desk's, and its marks are kept.
            match last.filter(|last| !new.is_old && last.ruling.agrees_with(&new.ruling)) {
                Some(last) => {
                    last.ruling = new.ruling;
                    last.party.replaces.extend(new.party.replaces);
                }
                None => all.push(new),
            }
        }
    }
    all
}

/// Purpose: lists what `signoff`, which follows the `earlier` ones, says of each item and of each
/// student. The verdicts on a paper sheet were given on its day, and not when they were entered.
///
/// Contract: `own_decisions : SignOff, (listof string) -> (listof Decision)`
fn own_decisions(signoff: &SignOff, earlier: &[String]) -> Vec<Decision> {
    let items = signoff.verdicts.iter().cloned().map(|Judgement { item, verdict, comment }| {
        let item = Item::FIVE[item - 1].key().into();
        Ruling::Item { item, share: Some(verdict.share()), comment }
    });
    let answers =
        signoff.answers.iter().cloned().map(|Questioning { student, question, outcome }| {
            Ruling::Explained { student, question, outcome: Some(outcome) }
        });
    let evening = signoff.date.at(23, 59, 59, 0).to_zoned_datetime(TimeZone::UTC);
    let when = evening.map_or(signoff.recorded, |it| it.timestamp().min(signoff.recorded));
    let decision = |ruling| Decision {
        id: signoff.id(),
        reviewer: signoff.reviewer.clone(),
        source: Venue::Meeting,
        when: Some(when),
        party: Party { replaces: earlier.to_vec(), ..party(signoff) },
        ruling,
        is_old: signoff.replaces.is_none(),
    };
    items.chain(answers).map(decision).collect()
}
