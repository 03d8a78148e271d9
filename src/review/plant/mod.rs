//! Planting mutants in a copy of a team's code, to learn what its tests notice.
//!
//! Each mutant is written so that it does nothing until its number is switched on, and so one
//! compilation serves for all. The switches are in `src/harness/driver.rs`. No line moves.

mod sites;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::source::{Program, Site, source_of};
use super::{Spot, inserted};
use crate::rust;
use sites::{Mutator, NUMBER};

pub use sites::Mutant;

/// The most mutants that are planted.
const MOST_MUTANTS: usize = 80;

/// How many functions are followed. The work grows with the square of this.
const MOST_FUNCTIONS: usize = 500;

/// A planted crate is a copy with mutants in it.
pub struct Planted {
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
    /// The mutants, whose numbers count from 1.
    pub mutants: Vec<Mutant>,
    /// Whether the search has been given a switch that turns it off.
    pub has_switch: bool,
}

impl Planted {
    /// Purpose: copies `files`, which hold `program`, with mutants in the search `function` and all
    /// that it uses, and with a switch in the search.
    ///
    /// Contract: `of : Program, BTreeMap<string, string>, string -> Planted`
    pub(super) fn of(
        program: &Program,
        files: &BTreeMap<String, String>,
        function: &str,
    ) -> Planted {
        let calls = Calls::of(program);
        let search = calls.search(function);
        let mut used = calls.reached(if search.is_empty() { "answer" } else { function });
        // A function without arguments is an example, which a test need not check.
        used.retain(|it| !it.parts.is_empty());
        let all = used.into_iter().flat_map(|it| Mutator::of(it).found);
        // A rule is kept by a choice, and seldom by a number, so the numbers are left out first.
        let (numbers, choices): (Vec<_>, Vec<_>) = all.partition(|it| it.is_number);
        let mut chosen = spread(&choices, MOST_MUTANTS);
        chosen.extend(spread(&numbers, MOST_MUTANTS - chosen.len()));
        let mut openings = Vec::from_iter(search.iter().filter_map(|it| sites::switch(it)));
        openings.extend(calls.functions.iter().flat_map(|it| Mutator::of(it).laps));
        let (mut closings, mut mutants) = (Vec::new(), Vec::new());
        for (number, mutation) in (1..).zip(chosen) {
            let numbered = |(spot, text): &(Spot, String)| {
                (spot.clone(), text.replace(NUMBER, &format!("{number}")))
            };
            openings.extend(mutation.openings.iter().map(numbered));
            closings.extend(mutation.closings.iter().map(numbered));
            mutants.push(mutation.mutant.clone());
        }
        // Where several meet, the innermost closes first and opens last, so that brackets nest.
        let files = inserted(files, closings.into_iter().rev().chain(openings));
        Planted { files, mutants, has_switch: !search.is_empty() }
    }
}

/// Purpose: picks no more than `most` of `all`, evenly spread.
///
/// Contract: `spread : (listof T), number -> (listof T)`
fn spread<T>(all: &[T], most: usize) -> Vec<&T> {
    let count = all.len().min(most);
    (0..count).map(|place| &all[(2 * place + 1) * all.len() / (2 * count)]).collect()
}

/// Calls are the functions of a crate that can run a mutant, and how they lead to one another.
#[derive(Default)]
pub struct Calls<'a> {
    /// The functions, in the order written.
    pub functions: Vec<&'a Site<'a>>,
    /// For each of them, the places in that list of those that its body mentions.
    mentioned: Vec<Vec<usize>>,
    /// For each of them, whether it has a `while` or a `loop`.
    loops: Vec<bool>,
}

impl<'a> Calls<'a> {
    /// Purpose: collects the functions of `program` that are not for tests.
    ///
    /// Contract: `of : Program -> Calls`
    pub fn of(program: &'a Program) -> Calls<'a> {
        let can_change =
            |it: &&Site| !it.in_tests && it.body.is_some() && !it.header.starts_with("const ");
        let functions = program.functions().filter(can_change).take(MOST_FUNCTIONS).collect();
        let mut calls = Calls { functions, ..Calls::default() };
        for function in &calls.functions {
            let body = source_of(&function.body);
            let words: HashSet<&str> = rust::code(&body).iter().map(|it| it.text).collect();
            calls.mentioned.push(calls.named(|name| words.contains(name)));
            calls.loops.push(words.contains("while") || words.contains("loop"));
        }
        calls
    }

    /// Purpose: lists the functions called `name`, and all that they lead to.
    ///
    /// Contract: `reached : Calls, string -> (listof Site)`
    pub fn reached(&self, name: &str) -> Vec<&'a Site<'a>> {
        let places = self.walk(self.named(|own| own == name), |_| true);
        places.into_iter().map(|place| self.functions[place]).collect()
    }

    /// Purpose: lists the functions that make up the search called `name`: itself and, where it
    /// only hands the work on, the first ones that recur or loop.
    ///
    /// Contract: `search : Calls, string -> (listof Site)`
    pub fn search(&self, name: &str) -> Vec<&'a Site<'a>> {
        let repeats = |place: usize| {
            self.loops[place] || self.walk(self.mentioned[place].clone(), |_| true).contains(&place)
        };
        let starts = self.named(|own| own == name);
        let mut places = self.walk(starts.clone(), |place| !repeats(place));
        places.retain(|&place| starts.contains(&place) || repeats(place));
        places.into_iter().map(|place| self.functions[place]).collect()
    }

    /// Purpose: lists the places of the functions whose name `fits`.
    ///
    /// Contract: `named : Calls, (string -> boolean) -> (listof number)`
    fn named(&self, fits: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.functions.len()).filter(|&place| fits(&self.functions[place].name)).collect()
    }

    /// Purpose: gives the places that are `waiting`, and those of the functions that they mention,
    /// and so on from each that `leads_on`.
    ///
    /// Contract: `walk : Calls, (listof number), (number -> boolean) -> (setof number)`
    fn walk(&self, mut waiting: Vec<usize>, leads_on: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let mut seen = BTreeSet::new();
        while let Some(place) = waiting.pop() {
            if seen.insert(place) && leads_on(place) {
                waiting.extend(&self.mentioned[place]);
            }
        }
        seen
    }
}
