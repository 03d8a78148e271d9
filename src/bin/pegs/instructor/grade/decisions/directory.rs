//! Which of today's students a decision belongs to.

use std::collections::BTreeMap;

use super::{Decision, Party, Ruling};
use crate::common::names;
use crate::instructor::grade::teams::{Register, Seat, Team};
use crate::review::Member;

/// Bindings are for the decisions that name only a team. They hold, by each one's id and that name,
/// the students whom it was first given to, so that it stays with them when the roster changes.
pub type Bindings = BTreeMap<String, Vec<Member>>;

/// A directory knows the students and the teams of a class.
pub struct Directory<'a> {
    pub teams: Vec<&'a Team>,
    /// What earlier runs made of decisions that name only a team.
    pub bindings: Bindings,
    register: Register<Seat>,
}

impl<'a> Directory<'a> {
    /// Purpose: makes the directory of `teams`, with these `bindings`.
    ///
    /// Contract: `new : (listof Team), Bindings -> Directory`
    pub fn new(teams: Vec<&'a Team>, bindings: Bindings) -> Directory<'a> {
        Directory { register: Register::of(teams.iter().copied()), teams, bindings }
    }

    /// Purpose: lists the seats of `party`, for the decision that has this `id`. The team's name
    /// counts only where the decision or the class does not know the students.
    ///
    /// Contract: `seats : Directory, string, Party -> (listof Seat)`
    pub fn seats(&self, id: &str, party: &Party) -> Vec<Seat> {
        let bound = self.bindings.get(&format!("{id} {}", party.team));
        let students = bound.unwrap_or(&party.students).iter();
        let seats = Vec::from_iter(students.filter_map(|student| self.seat(student, &party.team)));
        if !seats.is_empty() {
            return seats;
        }
        let Some(team) = self.named(&party.team) else { return seats };
        match self.teams[team].members.len() {
            0 => vec![Seat { team, member: 0 }],
            size if party.students.is_empty() => {
                (0..size).map(|member| Seat { team, member }).collect()
            }
            _ => seats,
        }
    }

    /// Purpose: records today's students for the decision that has this `id`, if its `party` has
    /// none of its own.
    ///
    /// Contract: `bind : Directory, string, Party -> ()`
    pub fn bind(&mut self, id: &str, party: &Party) {
        let member = |seat: Seat| self.teams[seat.team].members.get(seat.member).cloned();
        let students = Vec::from_iter(self.seats(id, party).into_iter().filter_map(member));
        let key = format!("{id} {}", party.team);
        let is_bound =
            self.bindings.get(&key).is_some_and(|all| all.iter().any(|it| students.contains(it)));
        if party.students.is_empty() && !students.is_empty() && !is_bound {
            self.bindings.insert(key, students);
        }
    }

    /// Purpose: finds the seat of `student`. One whose ID has been corrected is found by name, but
    /// only in the same `team`.
    ///
    /// Contract: `seat : Directory, Member, string -> Seat or false`
    fn seat(&self, student: &Member, team: &str) -> Option<Seat> {
        let find = |id: &str| self.register.find(&Member { id: id.into(), ..student.clone() });
        find(&student.id).or_else(|| find("").filter(|seat| self.named(team) == Some(seat.team)))
    }

    /// Purpose: finds the team that is called `name`, or else the one whose submission is.
    ///
    /// Contract: `named : Directory, string -> number or false`
    fn named(&self, name: &str) -> Option<usize> {
        let among = |spelling: fn(&Team) -> &str| {
            names::find(name, &Vec::from_iter(self.teams.iter().map(|&team| spelling(team))))
        };
        let same = self.teams.iter().position(|team| team.name == name);
        same.or_else(|| among(|team| &team.name)).or_else(|| among(|team| &team.submission.name))
    }
}

impl Party {
    /// Purpose: keeps those of `all` whose `party` has a student of this one.
    ///
    /// Contract: `among : Party, (listof T), (T -> Party) -> (listof T)`
    pub fn among<T>(&self, mut all: Vec<T>, party: impl Fn(&T) -> Party) -> Vec<T> {
        let (name, members) = (self.team.clone(), self.students.clone());
        let team = Team { name, members, ..Team::default() };
        let directory = Directory::new(vec![&team], Bindings::new());
        all.retain(|it| !directory.seats("", &party(it)).is_empty());
        all
    }
}

/// Purpose: has `decision`, if it is about one student, know them as today's `members` do. Their ID
/// may have been added or corrected since.
///
/// Contract: `readdress : Decision, (listof Member) -> ()`
pub fn readdress(decision: &mut Decision, members: &[Member]) {
    let Decision { ruling, party, .. } = decision;
    if let Ruling::Adjustment { student: Some(who), .. } | Ruling::Explained { student: who, .. } =
        ruling
    {
        let then = party.students.iter().find(|student| student.known_as() == who);
        let is_new = |id: &String| party.students.iter().all(|student| student.known_as() != id);
        let corrected = || member_called(members, &then?.name).filter(is_new);
        *who = member_called(members, who).or_else(corrected).unwrap_or(who.clone());
    }
}

/// Purpose: gives the name that a ruling has for the one of `members` whose ID or name is `who`.
///
/// Contract: `member_called : (listof Member), string -> string or false`
pub fn member_called(members: &[Member], who: &str) -> Option<String> {
    let register = Register::of([&Team { members: members.into(), ..Team::default() }]);
    let find = |id: &str| register.find(&Member { name: who.into(), id: id.into() });
    Some(members[find(who).or_else(|| find(""))?.member].known_as().into())
}
