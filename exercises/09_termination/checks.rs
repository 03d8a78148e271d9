//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::review::{Item, Scope};
use support::check::{Checks, Verdict, begun, ensure, no_gaps, reviewed, same, trying};
use support::words::{COMPARE, Sample, compare};
use termination::{bag_size, measure}; // Keep the names in lib.rs.

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 1] = [Sample {
    subject: "The termination argument. Does yours speak of the number that your `measure` gives?",
    model: "a call is made only when both heaps have pegs, so it takes at least one peg\n\
                away. The total number of pegs gets smaller, and cannot go below zero.",
    flawed: "the heaps get smaller until they are equal.",
    flaw: "Only one heap does, and not even that if the other is empty. The same\n\
                words would have passed the `bag_size` that never ended.",
}];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("the recipe is named, and fits", names_the_recipe)
        .rule("the measure falls with every recursive call", || {
            for (left, right) in heaps().into_iter().filter(|(left, right)| left != right) {
                falls(left, right)?;
            }
            Ok(())
        })
        .rule("bag_size is right when both heaps have pegs", || {
            heaps().into_iter().try_for_each(|(left, right)| packs(left, right))
        })
        .rule("bag_size ends for every input that it allows", || {
            packs(6, 0)?;
            packs(0, 5)
        })
        .rule(COMPARE, || compare(&SAMPLES, argues))
        .run()
}

/// Purpose: lists pairs of small heaps, neither of them empty.
///
/// Contract: `heaps : -> (listof (number, number))`
fn heaps() -> Vec<(usize, usize)> {
    (1..=20).flat_map(|left| (1..=20).map(move |right| (left, right))).collect()
}

/// Purpose: checks that `bag_size` names the recipe that it follows.
///
/// Contract: `names_the_recipe : -> Verdict`
fn names_the_recipe() -> Verdict {
    let report = reviewed(Scope::Function("bag_size"))?;
    let recipe = report.definition("bag_size").and_then(|it| it.recipe.clone()).unwrap_or_default();
    begun(!["", "TODO"].contains(&recipe.as_str()), "the recipe, after `Recipe:`.")?;
    ensure(
        recipe.to_lowercase().contains("generative"),
        format!(
            "Your recipe is: {recipe}\n\nIs each recursive call given a part of the input, or a \
             new problem that had to be worked out?\n\
             The table at the top of the chapter has the word."
        ),
    )
}

/// Purpose: checks that `bag_size` has a termination argument.
///
/// Contract: `argues : -> Verdict`
fn argues() -> Verdict {
    let report = reviewed(Scope::Function("bag_size"))?;
    no_gaps(report.findings_of(Item::Recipe))
}

/// Purpose: checks that the measure is smaller for the call that `left` and `right` lead to.
///
/// Contract: `falls : number, number -> Verdict`
fn falls(left: usize, right: usize) -> Verdict {
    let next = if left > right { (left - right, right) } else { (left, right - left) };
    trying(format!("bag_size({left}, {right}) calls bag_size{next:?}."));
    let (before, after) = (measure(left, right), measure(next.0, next.1));
    ensure(
        after < before,
        format!("Your measure goes from {before} to {after}. It must get smaller."),
    )
}

/// Purpose: checks what `bag_size` gives for `left` and `right`.
///
/// Contract: `packs : number, number -> Verdict`
fn packs(left: usize, right: usize) -> Verdict {
    trying(format!("bag_size({left}, {right})"));
    let divides_both = |&size: &usize| left.is_multiple_of(size) && right.is_multiple_of(size);
    same(bag_size(left, right), (1..=left.max(right)).rfind(divides_both).unwrap_or(0))
}
