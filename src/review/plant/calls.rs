//! Which of a crate's functions mention which, going by their names alone.

use std::collections::{HashMap, HashSet};

use crate::review::source::{self, File, Program, name_of, source_of};
use crate::rust;

/// How many functions are followed. The work grows with the square of this.
const MOST_FUNCTIONS: usize = 500;

/// A function is one that is compiled outside the tests, and can run a mutant.
pub struct Function<'a> {
    /// The file that holds it.
    pub file: &'a File,
    /// Its header.
    pub header: &'a syn::Signature,
    /// Its body.
    pub body: &'a syn::Block,
    /// Every word of that body.
    words: HashSet<String>,
}

/// Calls are all the functions of a crate.
pub struct Calls<'a> {
    functions: Vec<Function<'a>>,
    /// The places in that list of the functions with each name.
    named: HashMap<String, Vec<usize>>,
}

impl<'a> Calls<'a> {
    /// Purpose: collects the functions of `files`.
    ///
    /// Contract: `of : (listof File) -> Calls`
    pub fn of(files: &'a [File]) -> Calls<'a> {
        let mut calls = Calls { functions: Vec::new(), named: HashMap::new() };
        let program = Program::new(files);
        let can_change =
            |it: &&source::Function| !it.site.in_tests && it.signature.constness.is_none();
        for function in program.functions.iter().filter(can_change).take(MOST_FUNCTIONS) {
            let Some(body) = function.body else { continue };
            let words = rust::code(&source_of(body)).iter().map(|it| it.text.into()).collect();
            let (file, header) = (function.site.place.file, function.signature);
            calls.named.entry(function.site.name.clone()).or_default().push(calls.functions.len());
            calls.functions.push(Function { file, header, body, words });
        }
        calls
    }

    /// Purpose: lists the functions with these `names`, and all that they lead to.
    ///
    /// Contract: `reached : Calls, (listof string) -> (listof Function)`
    pub fn reached(&self, names: &[&str]) -> Vec<&Function<'a>> {
        self.walk(names.iter().copied(), |_| true)
    }

    /// Purpose: lists the functions that make up the search called `name`: itself and, where it
    /// only hands the work on, the first ones that recur or loop.
    ///
    /// Contract: `search : Calls, string -> (listof Function)`
    pub fn search(&self, name: &str) -> Vec<&Function<'a>> {
        let repeats = |it: &Function| {
            let onward = self.walk(it.words.iter().map(String::as_str), |_| true);
            let loops = it.words.contains("while") || it.words.contains("loop");
            loops || onward.iter().any(|other| std::ptr::eq(it, *other))
        };
        let mut found = self.walk([name].into_iter(), |it| !repeats(it));
        found.retain(|it| name_of(&it.header.ident) == name || repeats(it));
        found
    }

    /// Purpose: lists, in order, the functions with these `names`, and those that they mention, and
    /// so on from each that `leads_on`.
    ///
    /// Contract: `walk : Calls, (listof string), (Function -> boolean) -> (listof Function)`
    fn walk<'w: 'n, 'n>(
        &'w self,
        names: impl Iterator<Item = &'n str>,
        leads_on: impl Fn(&Function) -> bool,
    ) -> Vec<&'w Function<'a>> {
        let (mut waiting, mut seen) = (Vec::from_iter(names), vec![false; self.functions.len()]);
        while let Some(name) = waiting.pop() {
            for &place in self.named.get(name).into_iter().flatten() {
                let function = &self.functions[place];
                if !std::mem::replace(&mut seen[place], true) && leads_on(function) {
                    waiting.extend(function.words.iter().map(String::as_str));
                }
            }
        }
        self.functions.iter().zip(seen).filter_map(|(it, seen)| seen.then_some(it)).collect()
    }
}
