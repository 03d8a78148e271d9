//! From a blank page. Read book/src/start/blank-page.md first.
//!
//! In a football league, a team gets 3 points for each match that it wins, 1 for each draw, and none
//! for a match that it loses. It wins by scoring more goals than the other team, and draws by
//! scoring the same number. The record of a match is two numbers: our goals, and then theirs.
//!
//! Design a `pub` function `points`, which works out our team's points from the records of its
//! matches. It borrows a slice of pairs of `usize`, and gives a `usize`.
//!
//! Take all six steps of the recipe, and run `cargo test` after each. The checks look for a type
//! with its data definition, a purpose and a contract on every function, two examples in a doc
//! comment (begin them with `# use league::*;`), a `Recipe:` line, and three `#[test]`s.

/// A match is the number of goals that our team scored, and then the number that the other scored.
pub type Match = (usize, usize);

/// Purpose: gives the points that our team has earned from all of `matches`.
///
/// Contract: `points : (listof Match) -> number`
///
/// Recipe: structural
///
/// ```
/// # use league::*;
/// assert_eq!(points(&[]), 0);
/// assert_eq!(points(&[(2, 0), (1, 1)]), 4);
/// ```
pub fn points(matches: &[Match]) -> usize {
    match matches {
        [] => 0,
        [first, rest @ ..] => points_for(*first) + points(rest),
    }
}

/// Purpose: gives the points that our team earns from the one match `played`.
///
/// Contract: `points_for : Match -> number`
fn points_for(played: Match) -> usize {
    let (ours, theirs) = played;
    if ours > theirs {
        3
    } else if ours == theirs {
        1
    } else {
        0
    }
}

#[test]
fn a_loss_earns_nothing_however_many_goals_we_score() {
    assert_eq!(points(&[(4, 5)]), 0);
}

#[test]
fn a_match_without_goals_is_a_draw() {
    assert_eq!(points(&[(0, 0)]), 1);
}

#[test]
fn matches_after_a_loss_still_count() {
    assert_eq!(points(&[(0, 1), (2, 1), (7, 0)]), 6);
}
