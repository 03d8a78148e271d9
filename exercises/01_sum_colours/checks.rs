//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use sum_colours::{Colour, sum_colours}; // Keep the names in lib.rs.
use support::check::{Checks, Verdict, no_loop, same, trying};

/// Amounts are the red, green and blue of a colour, in that order.
type Amounts = [u8; 3];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("the empty list gives black", || sums_to(&[], [0, 0, 0]))
        .rule("a list of one colour gives that colour", || sums_to(&[[10, 20, 30]], [10, 20, 30]))
        .rule("every colour in the list counts", || {
            sums_to(&[[10, 20, 30], [1, 2, 3]], [11, 22, 33])?;
            sums_to(&[[1, 0, 0], [0, 2, 0], [0, 0, 4], [8, 8, 8]], [9, 10, 12])
        })
        .rule("no amount goes above 255", || sums_to(&[[200, 9, 0], [100, 9, 0]], [255, 18, 0]))
        .rule("recursion does the work, with no loop", no_loop)
        .run()
}

/// Purpose: checks that the colours of `list` add up to `expected`.
///
/// Contract: `sums_to : (listof Amounts), Amounts -> Verdict`
fn sums_to(list: &[Amounts], expected: Amounts) -> Verdict {
    let colour = |&[red, green, blue]: &Amounts| Colour { red, green, blue };
    let colours: Vec<Colour> = list.iter().map(colour).collect();
    trying(format!("sum_colours(&{colours:?})"));
    same(sum_colours(&colours), colour(&expected))
}
