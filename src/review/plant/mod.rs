//! Planting mutants in a copy of a team's code, to learn what its tests notice.
//!
//! Each mutant is written so that it does nothing until its number is switched on, and so one
//! compilation serves for all. The switches are in `src/harness/driver.rs`. No line moves.

mod calls;
mod sites;

use std::collections::BTreeMap;

use super::outline::{Spot, inserted};
use super::source::Program;
use calls::Calls;
pub use sites::Mutant;
use sites::{Mutator, NUMBER};

/// The most mutants that are planted.
const MOST_MUTANTS: usize = 80;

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
