//! Finding the smallest board on which a misreading matters.

use std::collections::HashSet;

use anyhow::{Context, Result};
use pegs::grid::{Posn, positions, put};
use pegs::harness::Misreading;
use pegs::search::{Puzzle, remembering};

use super::judge::Rules;
use super::variant::{Twist, Variant};

/// The most pegs that such a board may need.
const MOST_PEGS: usize = 4;

/// Purpose: finds a start of `variant` with the fewest rows, and then the fewest pegs, on which no
/// answer is right both by the true rules and by `misreading`.
///
/// Contract: `board : Variant, Misreading -> Result<Rules>`
pub fn board(variant: &Variant, misreading: &Misreading<Rules>) -> Result<Rules> {
    let search = |pegs, kinds: &str, outline: &str| {
        let cells = outline.split('/').map(|row| row.chars().collect()).collect();
        let holes = positions(&cells, |cell| cell == 'x');
        let empty =
            Rules { cells, jumps: variant.shape.jumps(), kinds: variant.kinds(), goal: None };
        filled(&empty, &holes, kinds, pegs, &|board| {
            let marked = positions(&board.cells, |cell| cell == 'm').len();
            if marked != usize::from(variant.has(Twist::Marked)) || !is_winnable(board, misreading)
            {
                return None;
            }
            let goals = holes.iter().map(|&hole| Some(hole));
            let goals = if variant.has(Twist::Goal) { goals.collect() } else { vec![None] };
            let mut starts = goals.into_iter().map(|goal| Rules { goal, ..board.clone() });
            starts.find(|it| is_winnable(it, misreading) && !is_won_by_both(it, it, misreading))
        })
    };
    // A board is plainer without the kinds of peg that have nothing to do with it.
    let mut choices = vec![variant.kinds().replace(['h', 'f'], ""), variant.kinds()];
    choices.dedup();
    let tries = |pegs, outline| choices.iter().find_map(|kinds| search(pegs, kinds, outline));
    let mut outlines = variant.shape.outlines().into_iter();
    outlines
        .find_map(|outline| (1..=MOST_PEGS).find_map(|pegs| tries(pegs, outline)))
        .with_context(|| format!("no small board shows the misreading {:?}", misreading.name))
}

/// Purpose: gives the first result of `check` on the boards that are `board` with so many more
/// `pegs`, of these `kinds`, in some of `holes`.
///
/// Contract: `filled : Rules, (listof Posn), string, number, (Rules -> Rules or false) -> Rules or false`
///
/// Recipe: generative
///
/// Termination: each call has one peg fewer to place.
fn filled(
    board: &Rules,
    holes: &[Posn],
    kinds: &str,
    pegs: usize,
    check: &impl Fn(&Rules) -> Option<Rules>,
) -> Option<Rules> {
    if pegs == 0 {
        return check(board);
    }
    holes.iter().enumerate().find_map(|(index, &hole)| {
        kinds.chars().find_map(|kind| {
            let cells = put(&board.cells, &[(hole, kind)]);
            filled(
                &Rules { cells, kinds: board.kinds.clone(), ..*board },
                &holes[index + 1..],
                kinds,
                pegs - 1,
                check,
            )
        })
    })
}

/// Purpose: tells whether `board` can be won by the true rules or by `misreading`.
///
/// Contract: `is_winnable : Rules, Misreading -> boolean`
fn is_winnable(board: &Rules, misreading: &Misreading<Rules>) -> bool {
    remembering(board).is_some()
        || matches!(misreading.solve(board, &mut HashSet::new()), Ok(Some(_)))
}

/// Purpose: tells whether one list of moves wins `truth` by the true rules, and also `misread` by
/// `misreading`.
///
/// Contract: `is_won_by_both : Rules, Rules, Misreading -> boolean`
///
/// Recipe: generative
///
/// Termination: every move removes a peg from `truth`, or turns a heavy one plain.
fn is_won_by_both(truth: &Rules, misread: &Rules, misreading: &Misreading<Rules>) -> bool {
    let allowed = (misreading.moves)(misread);
    let mut shared = truth.moves().into_iter().filter(|jump| allowed.contains(jump));
    truth.is_won() && (misreading.is_won)(misread)
        || shared.any(|it| {
            is_won_by_both(&truth.after(it), &(misreading.after)(misread, it), misreading)
        })
}
