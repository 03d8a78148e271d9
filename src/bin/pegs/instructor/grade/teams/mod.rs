//! Who handed in what. The roster's IDs and names are looked for in the name of each submission, and
//! one that could belong to two teams belongs to neither.

mod register;
pub mod roster;

use anyhow::Result;

use super::intake::{self, Person, Submission};
use crate::common::Settings;
use crate::common::names::{self, key};
use crate::review::Member;

pub use register::{Register, Seat};
pub use roster::Team;

/// Purpose: gives each submission in the download of `settings` to its team in their roster, or else
/// makes a team of it. Teams that are absent come last. It also gives a sentence for each file that
/// is nobody's work.
///
/// Contract: `gather : Settings -> Result<((listof Team), (listof string))>`
pub fn gather(settings: &Settings) -> Result<(Vec<Team>, Vec<String>)> {
    let mut roster = roster::read(settings)?;
    let Some(download) = &settings.submissions else { return Ok((roster, Vec::new())) };
    let register = Register::of(&roster);
    let knows = |it: &Submission| !register.named_by(it).is_empty();
    let (submissions, strays) = intake::download(download, &settings.zone()?, &knows)?;
    let given = Vec::from_iter(roster.iter().map(|team| team.chosen.as_deref().map(key)));
    let (mut handed_in, mut teams) = (vec![Vec::new(); roster.len()], Vec::new());
    for submission in submissions {
        let spellings = submission.parts.iter().chain([&submission.name]);
        let spellings = Vec::from_iter(spellings.map(|it| Some(key(it))));
        let mut claims =
            Vec::from_iter((0..roster.len()).filter(|&it| spellings.contains(&given[it])));
        // Where the instructor has not said whose it is, the students whom it names do.
        if claims.is_empty() {
            claims.extend(register.named_by(&submission).iter().map(|seat| seat.team));
            claims.retain(|&it| given[it].is_none());
            claims.dedup();
        }
        match claims[..] {
            [place] => handed_in[place].push(submission),
            _ => teams.push(unclaimed(submission, &claims, &roster)),
        }
    }
    for (team, submissions) in roster.iter_mut().zip(handed_in) {
        team.is_absent = submissions.is_empty();
        team.submission = latest(submissions).unwrap_or_default();
    }
    teams.extend(roster);
    teams.sort_by_cached_key(|team| (team.is_absent, names::in_order(&team.name)));
    Ok((teams, strays))
}

/// Purpose: makes a team of `submission`, on which none of `roster`, or several, have `claims`.
///
/// Contract: `unclaimed : Submission, (listof number), (listof Team) -> Team`
fn unclaimed(mut submission: Submission, claims: &[usize], roster: &[Team]) -> Team {
    let mut name = submission.name.clone();
    if roster.is_empty() {
        let member = |person: &Person| Member {
            name: person.name.clone(),
            id: person.ids.first().cloned().unwrap_or_default(),
        };
        let members = submission.people.iter().map(member).collect();
        return Team { name, members, submission, ..Team::default() };
    }
    if roster.iter().any(|listed| key(&listed.name) == key(&name)) {
        name += " (unmatched)";
    }
    let why = match Vec::from_iter(claims.iter().map(|&it| roster[it].name.as_str())).join(" or ") {
        rivals if rivals.is_empty() => "It matches no team in the roster.".into(),
        rivals => format!("It could belong to {rivals}."),
    };
    submission.work.notes.push(why + " Put its name in the roster's `submission` column.");
    Team { name, is_unmatched: true, submission, ..Team::default() }
}

/// Purpose: picks the last of one team's `submissions` that holds code, and notes any that differ.
/// If the download does not say which is the last, the choice is left to a person.
///
/// Contract: `latest : (listof Submission) -> Submission or false`
fn latest(mut submissions: Vec<Submission>) -> Option<Submission> {
    let has_code = |it: &Submission| !it.work.sources.is_empty() || !it.work.unread.is_empty();
    let time = |it: &Submission| it.work.order.values().max().copied().unwrap_or(0);
    submissions.sort_by_key(|it| (has_code(it), it.handed_in, time(it)));
    let mut chosen = submissions.pop()?;
    submissions.retain(|it| {
        !it.work.sources.values().eq(chosen.work.sources.values()) || !it.work.unread.is_empty()
    });
    if submissions.is_empty() {
        return Some(chosen);
    }
    let name = &chosen.name;
    let others = Vec::from_iter(submissions.iter().map(|it| it.name.as_str())).join(" or ");
    if submissions.iter().all(|it| !has_code(it) || (1..time(&chosen)).contains(&time(it))) {
        chosen.work.notes.push(format!(
            "The team has more than one submission: {name} was graded, and not {others}. \
             The roster's `submission` column can choose another."
        ));
    } else {
        chosen.work.unread.push(format!(
            "The team has submissions that differ, and the download does not say which is the \
             last: {name} or {others}. Choose one in the roster's `submission` column."
        ));
    }
    Some(chosen)
}
