//! Finding the search: in the function under review, or in a helper that it hands over to.

use std::collections::{BTreeSet, HashSet};
use std::ptr;

use proc_macro2::Span;

use crate::review::contract::{Family, Judge, Verdict};
use crate::review::items::lookup::Target;
use crate::review::items::mentions::{self, Mention};
use crate::review::items::survey::Survey;
use crate::review::source::{Function, Program, Shape};

/// The most functions whose bodies are read, from the one under review outwards.
const MAX_FUNCTIONS: usize = 60;

/// A search is the functions that do the work of the one under review.
pub struct Search<'a> {
    /// That function, and then each helper to which the one before hands the whole problem.
    pub chain: Vec<&'a Function<'a>>,
    /// The functions that call one another from the last of those, with where each does so.
    pub cycle: Vec<(&'a Function<'a>, Recursions)>,
    /// The other helpers that all of these mention.
    pub helpers: Vec<&'a Function<'a>>,
    /// Whether the searching may be done by code that could not be followed.
    pub may_be_elsewhere: bool,
}

/// Recursions are the line and the column of each name by which a body recurs.
pub struct Recursions(HashSet<(usize, usize)>);

/// A graph is some functions, each with what its body mentions.
struct Graph<'a>(Vec<Node<'a>>);

/// A node is one function of a graph.
struct Node<'a> {
    function: &'a Function<'a>,
    mentions: Vec<Mention<'a>>,
    /// Where in the graph the functions are that it mentions.
    called: BTreeSet<usize>,
}

impl Recursions {
    /// Purpose: tells whether the name at `span` is one of these.
    ///
    /// Contract: `has : Recursions, Span -> boolean`
    pub fn has(&self, span: Span) -> bool {
        self.0.contains(&(span.start().line, span.start().column + 1))
    }
}

impl<'a> Search<'a> {
    /// Purpose: follows `main` to the functions of `program` that search for it.
    ///
    /// Contract: `of : Program, Function -> Search`
    pub fn of(program: &'a Program, main: &'a Function) -> Search<'a> {
        let graph = Graph::from(program, main);
        let is_searching = |at: usize| graph.recurs(at) || Survey::of(graph.0[at].function).loops;
        let (mut chain, mut last) = (vec![0], 0);
        while !is_searching(last) {
            let rank = |next: usize| {
                let (caller, helper) = (graph.0[last].function, graph.0[next].function);
                let judge = Judge::new(program, Some(helper));
                let is_same = judge.one(&caller.result, &helper.result) == Verdict::Agree;
                let is_stub = !Survey::of(helper).stubs.is_empty();
                let may_search = (graph.recurs(next) || is_stub) && can_answer(program, helper);
                (is_same || may_search).then_some((!graph.recurs(next), !is_same, next))
            };
            let Some((.., next)) = graph.called(last).filter_map(rank).min() else { break };
            chain.push(next);
            last = next;
        }
        let reached = graph.reached(last);
        let cycle = reached.iter().copied().filter(|&at| graph.reached(at).contains(&last));
        let cycle: Vec<usize> = cycle.collect();
        let recursions = |at: usize| {
            let recurs = |it: &&Mention| cycle.iter().any(|&other| it.is(graph.0[other].function));
            let found = graph.0[at].mentions.iter().filter(recurs);
            Recursions(found.map(|it| (it.place.line, it.place.column)).collect())
        };
        let doers = [&chain[..], &cycle].concat();
        let is_helper = |&at: &usize| {
            !doers.contains(&at) && doers.iter().any(|&doer| graph.called(doer).any(|it| it == at))
        };
        let is_unknown = |it: &Mention| !matches!(it.target, Target::Defined(_));
        Search {
            chain: chain.iter().map(|&at| graph.0[at].function).collect(),
            cycle: cycle.iter().map(|&at| (graph.0[at].function, recursions(at))).collect(),
            helpers: (0..graph.0.len()).filter(is_helper).map(|at| graph.0[at].function).collect(),
            may_be_elsewhere: graph.0[last].mentions.iter().any(is_unknown)
                || reached.into_iter().any(is_searching),
        }
    }
}

/// Purpose: tells whether `helper` can give a list of moves or fail, or can fill one in.
///
/// Contract: `can_answer : Program, Function -> boolean`
fn can_answer(program: &Program, helper: &Function) -> bool {
    let result = program.unaliased(&helper.result);
    let is_list = |part| program.unaliased(part).family() == Some(Family::List);
    match result.family() {
        Some(Family::Optional | Family::Fallible) => result.parts().iter().any(is_list),
        Some(Family::Boolean) => helper.site.header.contains("&mut"),
        _ => program.data_of(&result).is_some_and(|data| {
            data.shape == Shape::Enum && data.parts.iter().any(|(_, part)| is_list(part))
        }),
    }
}

impl<'a> Graph<'a> {
    /// Purpose: gathers `main`, and then the functions of `program` that it leads to.
    ///
    /// Contract: `from : Program, Function -> Graph`
    fn from(program: &'a Program, main: &'a Function) -> Graph<'a> {
        let (mut met, mut graph) = (vec![main], Vec::new());
        while let Some(&function) = met.get(graph.len()) {
            let mentions = mentions::of(program, function);
            let mut called = BTreeSet::new();
            for mention in &mentions {
                let Target::Defined(next) = mention.target else { continue };
                let place = met.iter().position(|&known| ptr::eq(known, next)).unwrap_or(met.len());
                if place < MAX_FUNCTIONS {
                    called.insert(place);
                    met.extend((place == met.len()).then_some(next));
                }
            }
            graph.push(Node { function, mentions, called });
        }
        Graph(graph)
    }

    /// Purpose: lists where in the graph the functions are that the one `at` a place mentions.
    ///
    /// Contract: `called : Graph, number -> (listof number)`
    fn called(&self, at: usize) -> impl Iterator<Item = usize> {
        self.0[at].called.iter().copied()
    }

    /// Purpose: lists the functions that one or more calls lead to, from the one at `start`.
    ///
    /// Contract: `reached : Graph, number -> (listof number)`
    fn reached(&self, start: usize) -> Vec<usize> {
        let (mut reached, mut waiting) = (Vec::new(), vec![start]);
        while let Some(at) = waiting.pop() {
            let new: Vec<usize> = self.called(at).filter(|next| !reached.contains(next)).collect();
            reached.extend(&new);
            waiting.extend(new);
        }
        reached
    }

    /// Purpose: tells whether the function `at` a place leads back to itself.
    ///
    /// Contract: `recurs : Graph, number -> boolean`
    fn recurs(&self, at: usize) -> bool {
        self.reached(at).contains(&at)
    }
}
