//! Finding the smallest board on which each misreading matters.

use anyhow::{Context, Result};
use pegs::grid::{Posn, positions};
use pegs::harness::Misreading;

use super::judge::Rules;
use super::variant::{PegVariant, Twist};

/// The most pegs that such a board may need.
const MOST_PEGS: usize = 4;

/// A version is one reading of the rules: the true one, or a misreading.
type Version = Misreading<Rules>;

/// Purpose: finds a board of `variant` for each of `misreadings`. Each tells its misreading from the
/// true rules, and together they tell every one from every other, whatever cases a seed deals.
///
/// Contract: `boards : PegVariant, (listof Version) -> Result<(listof Rules)>`
pub fn boards(variant: &PegVariant, misreadings: &[Version]) -> Result<Vec<Rules>> {
    let (truth, mut boards) = (Version::none(), Vec::new());
    for (place, misreading) in misreadings.iter().enumerate().rev() {
        let later = misreadings[place + 1..].iter();
        let alike =
            later.filter(|other| !boards.iter().any(|it| tells_apart(it, misreading, other)));
        let others = Vec::from_iter([&truth].into_iter().chain(alike));
        let lacking = || format!("no small board shows {:?}", misreading.name);
        boards.insert(0, smallest(variant, misreading, &others).with_context(lacking)?);
    }
    Ok(boards)
}

/// Purpose: finds a start of `variant` with the fewest rows, and then the fewest pegs, that tells
/// `misreading` from each of the `others`.
///
/// Contract: `smallest : PegVariant, Version, (listof Version) -> Rules or false`
fn smallest(variant: &PegVariant, misreading: &Version, others: &[&Version]) -> Option<Rules> {
    let search = |pegs, kinds: &str, outline: usize| {
        let empty = variant.empty(outline);
        let holes = positions(&empty.cells, |cell| cell == 'x');
        filled(&empty, &holes, kinds, pegs, &|board| {
            let marked = positions(&board.cells, |cell| cell == 'm').len();
            if marked != usize::from(variant.has(Twist::Marked))
                || ![misreading, others[0]].iter().any(|it| wins_both(board, it, board, it))
            {
                return None;
            }
            let goals = holes.iter().map(|&hole| Some(hole));
            let goals = if variant.has(Twist::Goal) { goals.collect() } else { vec![None] };
            let mut starts = goals.into_iter().map(|goal| Rules { goal, ..board.clone() });
            starts.find(|it| others.iter().all(|other| tells_apart(it, misreading, other)))
        })
    };
    // Blue comes first for a marked peg to jump, so that a program which takes that peg for a white
    // one still wins some of these boards, and is not mistaken for one that never moves.
    let kinds = variant.kinds().replace("obm", "bom");
    // A board is plainer without the kinds of peg that have nothing to do with it.
    let mut choices = vec![kinds.replace(['h', 'f'], ""), kinds];
    choices.dedup();
    let tries = |pegs, outline| choices.iter().find_map(|kinds| search(pegs, kinds, outline));
    (0..=1).find_map(|outline| (1..=MOST_PEGS).find_map(|pegs| tries(pegs, outline)))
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
            filled(&board.with(&[(hole, kind)]), &holes[index + 1..], kinds, pegs - 1, check)
        })
    })
}

/// Purpose: tells whether no answer for `board` is right both by `one` reading and by an `other`.
///
/// Contract: `tells_apart : Rules, Version, Version -> boolean`
fn tells_apart(board: &Rules, one: &Version, other: &Version) -> bool {
    let is_won_by = |first, second| wins_both(board, first, board, second);
    (is_won_by(one, one) || is_won_by(other, other)) && !is_won_by(one, other)
}

/// Purpose: tells whether one list of moves wins `board` by `one` reading, and `twin` by an `other`.
///
/// Contract: `wins_both : Rules, Version, Rules, Version -> boolean`
///
/// Recipe: generative
///
/// Termination: by any reading, every move removes a peg or turns a heavy one plain.
fn wins_both(board: &Rules, one: &Version, twin: &Rules, other: &Version) -> bool {
    let allowed = (other.moves)(twin);
    let mut shared = (one.moves)(board).into_iter().filter(|jump| allowed.contains(jump));
    (one.is_won)(board) && (other.is_won)(twin)
        || shared.any(|it| wins_both(&(one.after)(board, it), one, &(other.after)(twin, it), other))
}
