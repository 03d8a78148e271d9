//! Which of a crate's functions mention which, going by their names alone.

use std::collections::{BTreeSet, HashSet};

use crate::review::source::{Program, Site, source_of};
use crate::rust;

/// How many functions are followed. The work grows with the square of this.
const MOST_FUNCTIONS: usize = 500;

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
