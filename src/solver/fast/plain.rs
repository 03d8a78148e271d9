//! The searches on plain boards, each run under a watch so that it keeps to its budget.

use super::beam::{Finding, widening};
use super::budget::Budget;
use super::method::{Method, Rung};
use super::outcome::Limit;
use super::watched::Watch;
use crate::grid::Grid;
use crate::search::{self, Puzzle};

/// Purpose: searches plain boards, of `bytes` each, for moves that win `puzzle`.
///
/// Contract: `solve_plain : P, Method, (P -> number), number, Budget -> Result<Option<Vec<Move>>, Limit>`
pub(super) fn solve_plain<P: Puzzle>(
    puzzle: &P,
    method: Method,
    untidiness: fn(&P) -> i64,
    bytes: usize,
    budget: &Budget,
) -> Result<Option<Vec<P::Move>>, Limit> {
    let (forgetful, retentive) = (Watch::new(budget, 0), Watch::new(budget, bytes));
    if method == Method::Backtrack {
        budget.report(Rung::Backtracking, None);
        return forgetful.trust(search::backtrack(&forgetful.over(puzzle)));
    }
    if method != Method::Memo {
        budget.report(Rung::PlainBeam, None);
        let finding = widening(&forgetful.over(puzzle), |watched| untidiness(&watched.puzzle));
        match forgetful.trust(finding)? {
            Finding::Found(moves) => return Ok(Some(moves)),
            Finding::Exhausted => return Ok(None),
            Finding::Inconclusive => {}
        }
    }
    budget.report(Rung::Remembering, None);
    retentive.trust(search::remembering(&retentive.over(puzzle)))
}

/// Purpose: counts the solutions of `puzzle` on plain boards of `bytes` each.
///
/// Contract: `count_plain : P, Method, number, Budget -> Result<number, Limit>`
pub(super) fn count_plain<P: Puzzle>(
    puzzle: &P,
    method: Method,
    bytes: usize,
    budget: &Budget,
) -> Result<u128, Limit> {
    if method == Method::Backtrack {
        budget.report(Rung::Backtracking, None);
        let watch = Watch::new(budget, 0);
        return watch.trust(one_by_one(&watch.over(puzzle)));
    }
    budget.report(Rung::Remembering, None);
    let watch = Watch::new(budget, bytes);
    watch.trust(search::count(&watch.over(puzzle)))?.or(Err(Limit::Count))
}

/// Purpose: counts the solutions of `puzzle` by playing every one of them.
///
/// Contract: `one_by_one : P -> number`
///
/// Recipe: generative
///
/// Termination: every move uses something up, and a puzzle without moves is not searched further.
fn one_by_one<P: Puzzle>(puzzle: &P) -> u128 {
    if puzzle.is_won() {
        return 1;
    }
    puzzle.moves().into_iter().map(|first| one_by_one(&puzzle.after(first))).sum()
}

/// Purpose: estimates, on the high side, the bytes that it takes to remember one game on `board`.
///
/// Contract: `footprint : (Grid T) -> number`
pub(super) fn footprint<T>(board: &Grid<T>) -> usize {
    // A row is a list with an allocation of its own. A table that is growing has up to three slots
    // for each entry, old and new together.
    let rows: usize = board.iter().map(|row| 56 + size_of_val(row.as_slice())).sum();
    rows + 3 * 112
}
