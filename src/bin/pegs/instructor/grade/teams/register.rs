//! The one matcher of students, for a roster, a gradebook or a decision. It never picks between two.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::Team;
use crate::common::names::{self, id_key, is_number, key};
use crate::instructor::grade::intake::{GAPS, Origin, Submission};
use crate::review::Member;

/// How many words of a name are looked at.
const MOST_WORDS: usize = 30;

/// A register knows some students, each by a place, such as a seat or a row of a table.
#[derive(Default)]
pub struct Register<P> {
    /// The places of those who have each spelling.
    places: HashMap<(Sort, String), Vec<P>>,
    /// The key of each one's group, which may be empty.
    groups: BTreeMap<P, String>,
}

/// A seat is the place of one student in a class. A team whose students are not known has one seat.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    /// The team's place in the class.
    pub team: usize,
    /// The student's place in the team.
    pub member: usize,
}

/// A sort says what a spelling is of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sort {
    /// Any ID, in lower case.
    Id,
    /// Any ID, without the zeros and signs that spreadsheets add or drop.
    ShortId,
    /// Any ID, without the punctuation that a file's name may lose.
    BareId,
    /// The first ID, which is the service's own.
    OwnId,
    Name,
    Group,
    /// A group's name, as Canvas spells it.
    SqueezedGroup,
}

impl Sort {
    /// Purpose: gives `text` in the form in which this sort is compared.
    ///
    /// Contract: `spell : Sort, string -> string`
    fn spell(self, text: &str) -> String {
        match self {
            Sort::Id => text.to_lowercase(),
            Sort::ShortId | Sort::OwnId => id_key(text),
            Sort::BareId | Sort::Name | Sort::Group => key(text),
            Sort::SqueezedGroup => names::squeezed(text),
        }
    }
}

/// The sorts of ID, with the strictest first.
const IDS: [Sort; 3] = [Sort::Id, Sort::ShortId, Sort::BareId];

impl Register<Seat> {
    /// Purpose: makes the register of the members of `teams`.
    ///
    /// Contract: `of : (listof Team) -> Register<Seat>`
    pub fn of<'a>(teams: impl IntoIterator<Item = &'a Team>) -> Register<Seat> {
        let mut register = Register::default();
        for (team, Team { name: group, members, .. }) in teams.into_iter().enumerate() {
            for (member, Member { name, id }) in members.iter().enumerate() {
                register.add(Seat { team, member }, name, &[id], group);
            }
        }
        register
    }
}

impl<P: Copy + Ord> Register<P> {
    /// Purpose: adds at `place` the student with `name` and `ids`, the service's own first, who is in
    /// `group`. Any of these may be empty.
    ///
    /// Contract: `add : Register<P>, P, string, (listof string), string -> ()`
    pub fn add(&mut self, place: P, name: &str, ids: &[&str], group: &str) {
        let any = ids.iter().flat_map(|&id| IDS.map(|sort| (sort, id)));
        let own = ids.first().map(|&id| (Sort::OwnId, id));
        let given = any.chain(own).chain([(Sort::Group, group), (Sort::SqueezedGroup, group)]);
        let names = names::person_keys(name).into_iter().map(|key| (Sort::Name, key));
        for spelling in given.map(|(sort, text)| (sort, sort.spell(text))).chain(names) {
            if !spelling.1.is_empty() {
                self.places.entry(spelling).or_default().push(place);
            }
        }
        self.groups.insert(place, key(group));
    }

    /// Purpose: finds the one student who has the ID of `member`, or if that has none, the name.
    ///
    /// Contract: `find : Register<P>, Member -> P or false`
    pub fn find(&self, member: &Member) -> Option<P> {
        names::only(match member.id.as_str() {
            "" => self.with(&[Sort::Name], &member.name),
            id => self.with(&IDS[..2], id),
        })
    }

    /// Purpose: finds each student of `team`, or else says who was not found. If it has no members,
    /// they are the student or the group that its submission names.
    ///
    /// Contract: `of_team : Register<P>, Team -> (listof Result<P, string>)`
    pub fn of_team(&self, team: &Team) -> Vec<Result<P, String>> {
        let Team { name, members, submission, .. } = team;
        let find = |member: &Member| {
            let listed = submission.people.iter().find(|person| person.ids.contains(&member.id));
            let other_ids = listed.into_iter().flat_map(|person| &person.ids);
            let by_other = || names::only(self.with_any_id(other_ids));
            self.find(member).or_else(by_other).ok_or_else(|| format!("{} ({name})", member.name))
        };
        if !members.is_empty() {
            return members.iter().map(find).collect();
        }
        let places = match &submission.origin {
            Origin::Canvas(id) => self.with(&[Sort::OwnId], id),
            _ => self.named_by(submission),
        };
        let groups = BTreeSet::from_iter(places.iter().map(|place| self.groups[place].as_str()));
        let is_clear = places.len() == 1 || (groups.len() == 1 && !groups.contains(""));
        if is_clear { places.into_iter().map(Ok).collect() } else { vec![Err(name.clone())] }
    }

    /// Purpose: gives the students whose `submission` could be: those whose IDs it has, or else
    /// whose names. If it names a group that none of them is in, that group's students count too.
    ///
    /// Contract: `named_by : Register<P>, Submission -> (setof P)`
    pub fn named_by(&self, submission: &Submission) -> BTreeSet<P> {
        let Submission { name, owner, origin, people, .. } = submission;
        let sorts = [&IDS[..], &[Sort::Name], &[Sort::Group]];
        let lists = |phrase: &str| sorts.iter().any(|it| !self.with(it, phrase).is_empty());
        let phrases = mentioned(submission, lists);
        let [mut by_id, mut by_name, mut group] = sorts
            .map(|sorts| BTreeSet::from_iter(phrases.iter().flat_map(|it| self.with(sorts, it))));
        by_id.extend(self.with_any_id(people.iter().flat_map(|person| &person.ids)));
        by_name.extend(people.iter().flat_map(|person| self.with(&[Sort::Name], &person.name)));
        match origin {
            Origin::Canvas(id) => {
                (by_id, by_name) = (self.with(&[Sort::OwnId], id), self.with(&[Sort::Name], owner));
                group.extend(self.with(&[Sort::SqueezedGroup], owner));
            }
            // The number could be a group's, so the name must agree too, unless it is hidden.
            Origin::Moodle(number) => {
                let agrees = |it: &P| by_name.contains(it) || owner.ends_with("Participant");
                by_id.extend(self.with(&[Sort::OwnId], number).into_iter().filter(agrees));
            }
            _ => {}
        }
        // A name that two submissions share says nothing of either student.
        let students = match (by_id.is_empty(), name != owner) {
            (false, true) => return by_id,
            (false, false) => by_id,
            (true, true) => BTreeSet::new(),
            (true, false) => by_name,
        };
        let both = &students & &group;
        if both.is_empty() { &students | &group } else { both }
    }

    /// Purpose: gives the students who have any of `ids`.
    ///
    /// Contract: `with_any_id : Register<P>, (listof string) -> (setof P)`
    fn with_any_id<'a>(&self, ids: impl Iterator<Item = &'a String>) -> BTreeSet<P> {
        ids.flat_map(|id| self.with(&IDS[..2], id)).collect()
    }

    /// Purpose: gives the students who have `text` as the first of `sorts` that any has it as.
    ///
    /// Contract: `with : Register<P>, (listof Sort), string -> (setof P)`
    fn with(&self, sorts: &[Sort], text: &str) -> BTreeSet<P> {
        let found = sorts.iter().find_map(|&sort| self.places.get(&(sort, sort.spell(text))));
        found.into_iter().flatten().copied().collect()
    }
}

/// Purpose: lists the phrases in the owner's name of `submission` that the roster `lists`, and that
/// are no part of a longer name, so `blue-fox` does not mention `fox`, nor `Mary Ann Lee` `Ann Lee`.
/// One that is in nearly every name counts only if there is no other.
///
/// Contract: `mentioned : Submission, (string -> boolean) -> (listof string)`
fn mentioned(submission: &Submission, lists: impl Fn(&str) -> bool) -> Vec<&str> {
    let Submission { owner, usual_words, .. } = submission;
    let words = words(owner);
    let text = |phrase: &Range<usize>| &owner[words[phrase.start].start..words[phrase.end - 1].end];
    // A number of one or two digits, as in `lab_3`, is nobody's ID unless it is the whole name.
    let is_listed = |it: &str| (it.len() > 2 || !is_number(it) || it == owner) && lists(it);
    let mut found: Vec<Range<usize>> = Vec::new();
    for first in 0..words.len() {
        let covered = found.last().map_or(0, |last| last.end).max(first);
        let mut phrases = (covered + 1..=words.len()).rev().map(|end| first..end);
        found.extend(phrases.find(|phrase| is_listed(text(phrase))));
    }
    let is_usual = |word: usize| usual_words.contains(&key(&owner[words[word].clone()]));
    let is_known = |word: usize| is_usual(word) || found.iter().any(|it| it.contains(&word));
    let is_joined = |word: usize| runs_on(owner, &words[word - 1], &words[word]);
    let stands_alone = |phrase @ Range { start, end }: &&Range<usize>| {
        let is_open = *start == 0 || is_known(start - 1) || !is_joined(*start);
        let is_closed = *end == words.len() || is_known(*end) || !is_joined(*end);
        is_open && is_closed || is_number(text(phrase))
    };
    let (usual, telling): (Vec<_>, Vec<_>) =
        found.iter().filter(stands_alone).partition(|it| (it.start..it.end).all(is_usual));
    if telling.is_empty() { usual } else { telling }.into_iter().map(text).collect()
}

/// Purpose: lists the bytes of each of the first words of `name`.
///
/// Contract: `words : string -> (listof Range<number>)`
fn words(name: &str) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for word in name.split(GAPS).take(MOST_WORDS) {
        words.extend(Some(start..start + word.len()).filter(|_| !word.is_empty()));
        start += word.len() + 1;
    }
    words
}

/// Purpose: tells whether the neighbouring words `left` and `right` of `name` could be parts of one
/// name or login. So could `Mary Ann`, `Team 1` and `fox_2`, but not `lib - Ann` or `Ann 2025`. Nor
/// could `x77-Ann Lee`, since a login has no space.
///
/// Contract: `runs_on : string, Range<number>, Range<number> -> boolean`
fn runs_on(name: &str, left: &Range<usize>, right: &Range<usize>) -> bool {
    let (gap, next) = (&name[left.end..right.start], &name[right.clone()]);
    let follows_number = name[left.clone()].ends_with(char::is_numeric) && !is_number(next);
    match gap {
        _ if follows_number && name.contains(' ') => false,
        "-" | "_" => true,
        _ => gap.trim().is_empty() && !(is_number(next) && next.len() > 3),
    }
}
