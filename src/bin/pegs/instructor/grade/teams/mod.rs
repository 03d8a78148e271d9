//! Who handed in what. A submission that could belong to two teams belongs to neither.

mod claims;
pub mod roster;

use serde::{Deserialize, Serialize};

use super::intake::Submission;
use crate::common::names;
use claims::Claimant;
use roster::{Entry, Member};

/// A team is some students and the submission for which they are marked.
#[derive(Clone, Deserialize, Serialize)]
pub struct Team {
    /// Its name in the roster, or else in the download.
    pub name: String,
    /// Its students, or none if neither the roster nor the download says.
    pub members: Vec<Member>,
    /// Whether there is a roster in which it has no place.
    pub is_unmatched: bool,
    /// Its work.
    pub submission: Submission,
}

/// Purpose: gives each of `submissions` to its team in `roster`, or makes a team of it. It also
/// lists the roster's teams that have none.
///
/// Contract: `form : (listof Submission), (listof Entry) -> ((listof Team), (listof Entry))`
pub fn form(submissions: Vec<Submission>, roster: Vec<Entry>) -> (Vec<Team>, Vec<Entry>) {
    let mut handed_in: Vec<Vec<Submission>> = roster.iter().map(|_| Vec::new()).collect();
    let (mut teams, mut absent) = (Vec::new(), Vec::new());
    let claimants: Vec<Claimant> = roster.iter().map(Claimant::new).collect();
    for mut submission in submissions {
        let claims = claims::on(&submission, &claimants);
        if let [place] = claims[..] {
            let strangers = submission.people.iter().filter(|it| !claimants[place].has(it));
            let notes = strangers.filter(|_| submission.people.len() > 1).map(|person| {
                format!("{} handed it in too, but is not in this team in the roster.", person.name)
            });
            submission.notes.extend(Vec::from_iter(notes));
            handed_in[place].push(submission);
            continue;
        }
        let mut name = submission.name.clone();
        let key = names::key(&name);
        if claimants.iter().any(|claimant| claimant.key == key) {
            name += " (unmatched)";
        }
        let rivals: Vec<&str> = claims.iter().map(|&place| roster[place].team.as_str()).collect();
        let is_unmatched = !roster.is_empty();
        submission.notes.extend(is_unmatched.then(|| unmatched(&rivals)));
        let members = if is_unmatched { Vec::new() } else { listed(&submission) };
        teams.push(Team { name, members, is_unmatched, submission });
    }
    for (entry, submissions) in roster.into_iter().zip(handed_in) {
        match latest(submissions) {
            Some(submission) => teams.push(Team {
                name: entry.team,
                members: entry.members,
                is_unmatched: false,
                submission,
            }),
            None => absent.push(entry),
        }
    }
    teams.sort_by_cached_key(|team| names::in_order(&team.name));
    (teams, absent)
}

/// Purpose: says why a submission has no team, given the `rivals` that it could belong to.
///
/// Contract: `unmatched : (listof string) -> string`
fn unmatched(rivals: &[&str]) -> String {
    let why = match rivals {
        [] => "It matches no team in the roster.".to_string(),
        _ => format!("It could belong to {}.", rivals.join(" or ")),
    };
    why + " Put its name in the roster's `submission` column."
}

/// Purpose: lists the students of `submission`, if the download gives an ID for every one.
///
/// Contract: `listed : Submission -> (listof Member)`
fn listed(submission: &Submission) -> Vec<Member> {
    let people = submission.people.iter();
    let members =
        people.map(|it| Some(Member { name: it.name.clone(), id: it.ids.first()?.clone() }));
    members.collect::<Option<_>>().unwrap_or_default()
}

/// Purpose: picks the last of one team's `submissions` that holds code, and notes any that differ.
///
/// Contract: `latest : (listof Submission) -> Submission or false`
fn latest(mut submissions: Vec<Submission>) -> Option<Submission> {
    submissions
        .sort_by_key(|it| (!it.sources.is_empty(), it.handed_in, it.order.values().max().copied()));
    let mut chosen = submissions.pop()?;
    let differs = |other: &&Submission| !other.sources.values().eq(chosen.sources.values());
    let others: Vec<&str> = submissions.iter().filter(differs).map(|it| it.name.as_str()).collect();
    if !others.is_empty() {
        chosen.notes.push(format!(
            "The team has more than one submission: {} was graded, and not {}. \
             The roster's `submission` column can choose another.",
            chosen.name,
            others.join(" or ")
        ));
    }
    Some(chosen)
}
