//! Who handed in what. A submission that could belong to two teams belongs to neither.

use super::gather::{Origin, Submission};
use super::records::roster::{Entry, Member};
use crate::common::names;

/// A team is some students and the submission for which they are marked.
pub struct Team {
    /// Its name in the roster, or else in the download.
    pub name: String,
    /// Its students, or none if the roster does not say.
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
    for mut submission in submissions {
        let claims = claims(&submission, &roster);
        if let [place] = claims[..] {
            handed_in[place].push(submission);
            continue;
        }
        let mut name = submission.name.clone();
        if roster.iter().any(|entry| names::key(&entry.team) == names::key(&name)) {
            name += " (unmatched)";
        }
        let rivals: Vec<&str> = claims.iter().map(|&place| roster[place].team.as_str()).collect();
        let is_unmatched = !roster.is_empty();
        submission.notes.extend(is_unmatched.then(|| unmatched(&rivals)));
        teams.push(Team { name, members: Vec::new(), is_unmatched, submission });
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

/// Purpose: lists the places in `roster` of the teams with the best claim to `submission`: by the
/// instructor's word, or else by an ID, or else by the team's name, or else by a student's.
///
/// Contract: `claims : Submission, (listof Entry) -> (listof number)`
fn claims(submission: &Submission, roster: &[Entry]) -> Vec<usize> {
    let owner = names::key(&submission.owner);
    let is_named = |name: &String| {
        let mut spellings = submission.parts.iter().chain([&submission.name]);
        spellings.any(|spelling| names::key(spelling) == names::key(name))
    };
    let has_name = |member: &Member| names::person_keys(&member.name).contains(&owner);
    let has_id = |member: &Member| match &submission.origin {
        Origin::Canvas(id) => member.id == *id,
        Origin::Named => !member.id.is_empty() && names::key(&member.id) == owner,
        // The number could be a group's, so the name must agree too, unless it is hidden.
        Origin::Moodle(number) => {
            number_of(&member.id) == number && (owner == "participant" || has_name(member))
        }
    };
    let tests: [&dyn Fn(&Entry) -> bool; 4] = [
        &|entry| entry.submission.as_ref().is_some_and(is_named),
        &|entry| entry.members.iter().any(has_id),
        &|entry| names::key(&entry.team) == owner,
        // A name that two submissions share says nothing about either.
        &|entry| submission.name == submission.owner && entry.members.iter().any(has_name),
    ];
    let passing = |test: &dyn Fn(&Entry) -> bool| -> Vec<usize> {
        (0..roster.len()).filter(|&place| test(&roster[place])).collect()
    };
    let mut places = tests.into_iter().map(passing).find(|it| !it.is_empty()).unwrap_or_default();
    places.retain(|&place| roster[place].submission.as_ref().is_none_or(is_named));
    places
}

/// Purpose: gives the number in an `id`, which Moodle writes as `Participant 7`.
///
/// Contract: `number_of : string -> string`
pub fn number_of(id: &str) -> &str {
    id.strip_prefix("Participant ").unwrap_or(id)
}

/// Purpose: picks the last of one team's `submissions` that holds code, and notes any that differ.
///
/// Contract: `latest : (listof Submission) -> Submission or false`
fn latest(mut submissions: Vec<Submission>) -> Option<Submission> {
    submissions.sort_by_key(|it| (!it.sources.is_empty(), it.order.values().max().copied()));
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
