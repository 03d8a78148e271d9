//! Which teams of the roster a submission could belong to.

use super::roster::Entry;
use crate::common::names::{self, id_key, key};
use crate::instructor::grade::intake::{Origin, Person, Submission, groups};

/// A claimant is a team of the roster, with its names in the forms in which they are compared.
pub struct Claimant {
    /// The key of the team's name.
    pub key: String,
    /// Its name as Canvas would spell it.
    squeezed: String,
    /// The key of the submission that the instructor gave it, if they did.
    given: Option<String>,
    /// Its students.
    students: Vec<Student>,
}

/// A student is one member of a claimant.
struct Student {
    /// The keys of their name.
    keys: Vec<String>,
    /// The key of their ID, which may be empty.
    id: String,
    /// Their ID as the key of a name, since a file's name can't hold every sign.
    id_as_name: String,
}

impl Claimant {
    /// Purpose: makes the claimant for `entry`.
    ///
    /// Contract: `new : Entry -> Claimant`
    pub fn new(entry: &Entry) -> Claimant {
        let students = entry.members.iter().map(|member| Student {
            keys: names::person_keys(&member.name),
            id: id_key(&member.id),
            id_as_name: key(&member.id),
        });
        Claimant {
            key: key(&entry.team),
            squeezed: names::squeezed(&entry.team),
            given: entry.submission.as_deref().map(key),
            students: students.collect(),
        }
    }

    /// Purpose: tells whether `person` is one of its students, by an ID or by name.
    ///
    /// Contract: `has : Claimant, Person -> boolean`
    pub fn has(&self, person: &Person) -> bool {
        person.ids.iter().any(|id| self.has_id(&id_key(id))) || self.has_name(&key(&person.name))
    }

    /// Purpose: tells whether `id` is the key of the ID of one of its students.
    ///
    /// Contract: `has_id : Claimant, string -> boolean`
    fn has_id(&self, id: &str) -> bool {
        !id.is_empty() && self.students.iter().any(|student| student.id == id)
    }

    /// Purpose: tells whether `name` is a key of the name of one of its students.
    ///
    /// Contract: `has_name : Claimant, string -> boolean`
    fn has_name(&self, name: &String) -> bool {
        self.students.iter().any(|student| student.keys.contains(name))
    }
}

/// Purpose: lists the places of the `claimants` with the best claim on `submission`: by the
/// instructor's word, or else by an ID or the team's name, or else by a student's name.
///
/// Contract: `on : Submission, (listof Claimant) -> (listof number)`
pub fn on(submission: &Submission, claimants: &[Claimant]) -> Vec<usize> {
    let spellings =
        Vec::from_iter(submission.parts.iter().chain([&submission.name]).map(|it| key(it)));
    let is_given = |team: &Claimant| team.given.as_ref().is_some_and(|it| spellings.contains(it));
    let mut places = names::best(claimants, &[&is_given]);
    if places.is_empty() {
        places = by_id_or_team(submission, claimants);
    }
    if places.is_empty() {
        places = by_student(submission, claimants);
    }
    places.retain(|&place| claimants[place].given.is_none() || is_given(&claimants[place]));
    places
}

/// Purpose: lists the places of the `claimants` that have the ID on `submission`, or the name. If the
/// ID says one team and the name another, it lists both.
///
/// Contract: `by_id_or_team : Submission, (listof Claimant) -> (listof number)`
fn by_id_or_team(submission: &Submission, claimants: &[Claimant]) -> Vec<usize> {
    let (owner, login) = (key(&submission.owner), id_key(&submission.owner));
    let listed =
        Vec::from_iter(submission.people.iter().flat_map(|it| &it.ids).map(|it| id_key(it)));
    let has_id = |team: &Claimant| match &submission.origin {
        Origin::Canvas(id) => team.has_id(id),
        // The number could be a group's, so the name must agree too, unless it is hidden.
        Origin::Moodle(number) => team.students.iter().any(|student| {
            let mut keys = student.keys.iter().map(String::as_str).chain(["participant"]);
            !number.is_empty() && student.id == *number && keys.any(|key| owner.ends_with(key))
        }),
        Origin::Gradescope(_) => listed.iter().any(|id| team.has_id(id)),
        Origin::Form | Origin::Brightspace(_) => false,
        Origin::Named | Origin::Blackboard(_) => {
            team.has_id(&login) || team.students.iter().any(|it| it.id_as_name == owner)
        }
    };
    let is_canvas = matches!(submission.origin, Origin::Canvas(_));
    let has_name =
        |team: &Claimant| team.key == owner || (is_canvas && team.squeezed == submission.owner);
    let (by_id, by_name) =
        (names::best(claimants, &[&has_id]), names::best(claimants, &[&has_name]));
    // A name that two submissions share says little about either.
    let is_shared = submission.name != submission.owner && !by_id.is_empty();
    let agree = is_shared || by_id.iter().any(|place| by_name.contains(place));
    if agree { by_id } else { [by_id, by_name].concat() }
}

/// Purpose: lists the places of the `claimants` that have a student whom `submission` names. In
/// older Moodle's `Group-Full Name`, the group's name counts too.
///
/// Contract: `by_student : Submission, (listof Claimant) -> (listof number)`
fn by_student(submission: &Submission, claimants: &[Claimant]) -> Vec<usize> {
    let owner = &submission.owner;
    // A name that two submissions share says nothing about either.
    if submission.name != *owner {
        return Vec::new();
    }
    let people = submission.people.iter().map(|person| person.name.as_str());
    let names = Vec::from_iter(people.chain([owner.as_str()]).map(key));
    let signature = submission.signature().map(key);
    let is_moodles = matches!(submission.origin, Origin::Moodle(_));
    let starts = groups::starts(owner).filter(|_| is_moodles);
    let halves = Vec::from_iter(starts.map(|group| (key(group), key(&owner[group.len()..]))));
    let is_member = |team: &Claimant, name: &String| team.has_name(name) || name == "participant";
    names::best(
        claimants,
        &[
            &|team| names.iter().any(|name| team.has_name(name)),
            &|team| halves.iter().any(|(group, name)| team.key == *group && is_member(team, name)),
            &|team| signature.iter().any(|name| team.has_name(name)),
        ],
    )
}
