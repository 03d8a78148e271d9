//! Who handed in what. The roster's IDs and names are looked for in the name of each submission, and
//! one that could belong to two teams belongs to neither.

mod phrases;
mod register;
pub mod roster;

use std::path::Path;

use anyhow::Result;
use jiff::tz::TimeZone;

use super::intake::{self, Origin, Submission};
use crate::common::names::{self, key};
pub use register::Register;
pub use roster::Team;
use roster::{Member, RosterTeam};

/// A class is a download, shared out among the teams of a roster.
pub struct Class {
    /// The teams that have a submission, in order.
    pub teams: Vec<Team>,
    /// The roster's teams that have none.
    pub absent: Vec<RosterTeam>,
    /// A sentence for each file of the download that is nobody's work.
    pub strays: Vec<String>,
    /// Whether any time in the download was changed to the zone that was given.
    pub is_zoned: bool,
}

/// Purpose: reads the `download`, with its times in `zone`, and gives each submission to its team in
/// `roster`, which may be empty, or else makes a team of it.
///
/// Contract: `gather : Path, TimeZone, (listof RosterTeam) -> Result<Class>`
pub fn gather(download: &Path, zone: &TimeZone, roster: Vec<RosterTeam>) -> Result<Class> {
    let register = Register::of(&roster);
    let knows = |it: &Submission| !register.named_by(it).is_empty();
    let (submissions, strays) = intake::download(download, zone, &knows)?;
    let is_zoned = submissions.iter().any(|it| matches!(it.origin, Origin::Gradescope(_)));
    let team_of =
        Vec::from_iter((0..roster.len()).flat_map(|it| vec![it; roster[it].members.len()]));
    let given = Vec::from_iter(roster.iter().map(|team| team.submission.as_deref().map(key)));
    let mut handed_in = vec![Vec::new(); roster.len()];
    let (mut teams, mut absent) = (Vec::new(), Vec::new());
    for submission in submissions {
        let spellings = submission.parts.iter().chain([&submission.name]);
        let spellings = Vec::from_iter(spellings.map(|it| Some(key(it))));
        let mut claims =
            Vec::from_iter((0..roster.len()).filter(|&it| spellings.contains(&given[it])));
        // Where the instructor has not said whose it is, the students whom it names do.
        if claims.is_empty() {
            claims.extend(register.named_by(&submission).iter().map(|&place| team_of[place]));
            claims.retain(|&it| given[it].is_none());
            claims.dedup();
        }
        match claims[..] {
            [place] => handed_in[place].push(submission),
            _ => teams.push(unclaimed(submission, &claims, &roster)),
        }
    }
    for (listed, submissions) in roster.into_iter().zip(handed_in) {
        let Some(mut submission) = latest(submissions) else {
            absent.push(listed);
            continue;
        };
        submission.work.notes.extend(strangers(&submission, &listed));
        let RosterTeam { team: name, members, .. } = listed;
        teams.push(Team { name, members, is_unmatched: false, submission });
    }
    teams.sort_by_cached_key(|team| names::in_order(&team.name));
    Ok(Class { teams, absent, strays, is_zoned })
}

/// Purpose: makes a team of `submission`, on which none of `roster`, or several, have `claims`.
///
/// Contract: `unclaimed : Submission, (listof number), (listof RosterTeam) -> Team`
fn unclaimed(mut submission: Submission, claims: &[usize], roster: &[RosterTeam]) -> Team {
    let mut name = submission.name.clone();
    if roster.is_empty() {
        let member = |it: &intake::Person| Member {
            name: it.name.clone(),
            id: it.ids.first().cloned().unwrap_or_default(),
        };
        let members = submission.people.iter().map(member).collect();
        return Team { name, members, is_unmatched: false, submission };
    }
    if roster.iter().any(|listed| key(&listed.team) == key(&name)) {
        name += " (unmatched)";
    }
    let why = match Vec::from_iter(claims.iter().map(|&it| roster[it].team.as_str())).join(" or ") {
        rivals if rivals.is_empty() => "It matches no team in the roster.".into(),
        rivals => format!("It could belong to {rivals}."),
    };
    submission.work.notes.push(why + " Put its name in the roster's `submission` column.");
    Team { name, members: Vec::new(), is_unmatched: true, submission }
}

/// Purpose: gives a note for each of those who handed in `submission` who is not in `team`.
///
/// Contract: `strangers : Submission, RosterTeam -> (listof string)`
fn strangers(submission: &Submission, team: &RosterTeam) -> Vec<String> {
    let register = Register::of(std::slice::from_ref(team));
    let is_member = |person: &intake::Person| {
        !register
            .named_by(&Submission { people: vec![person.clone()], ..Default::default() })
            .is_empty()
    };
    let others =
        submission.people.iter().filter(|it| submission.people.len() > 1 && !is_member(it));
    others
        .map(|it| format!("{} handed it in too, but is not in this team in the roster.", it.name))
        .collect()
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
