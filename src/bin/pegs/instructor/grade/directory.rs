//! Finding the team that a name in a sign-off, a verdict or `marks.toml` stands for.

use super::teams::Team;
use super::teams::roster::RosterTeam;
use crate::common::names;

/// A directory knows the teams of a class by their names.
pub struct Directory<'a> {
    /// The teams that handed in work.
    pub teams: Vec<&'a Team>,
    /// Their names, and then those of the teams that did not.
    names: Vec<&'a str>,
}

/// A found team is what a name stands for.
pub enum Found {
    /// The team at this place among those that handed in work.
    At(usize),
    /// A team of the roster that handed in nothing.
    Absent,
    /// No team, or more than one.
    Unknown,
}

impl<'a> Directory<'a> {
    /// Purpose: makes the directory of `teams`, and of those that are `absent`.
    ///
    /// Contract: `new : (listof Team), (listof RosterTeam) -> Directory`
    pub fn new(teams: Vec<&'a Team>, absent: &'a [RosterTeam]) -> Directory<'a> {
        let present = teams.iter().map(|team| team.name.as_str());
        let names = present.chain(absent.iter().map(|entry| entry.team.as_str())).collect();
        Directory { teams, names }
    }

    /// Purpose: finds the team that is called `name`, or else the one whose submission is.
    ///
    /// Contract: `find : Directory, string -> Found`
    pub fn find(&self, name: &str) -> Found {
        let by_file =
            || names::find(name, &Vec::from_iter(self.teams.iter().map(|it| &*it.submission.name)));
        let same = self.names.iter().position(|&known| known == name);
        match same.or_else(|| names::find(name, &self.names)).or_else(by_file) {
            Some(place) if place < self.teams.len() => Found::At(place),
            Some(_) => Found::Absent,
            None => Found::Unknown,
        }
    }
}
