//! Comparing a student's answer with the right one, and drawing the difference.

use std::fmt::Debug;

use pegs::draw::text::{self, Ink, Mark};
use pegs::grid::{Posn, get, positions};
use pegs::peg::{Board, Jumps, Move};
use pegs::search::{Flaw, Puzzle, is_solution, remembering, replay};
use pegs::{chess, peg};
use pretty_assertions::Comparison;

use crate::report::plain;
use crate::verdict::Verdict;

/// The most characters of a value that are shown on one line.
const SHORT: usize = 70;

/// The most pegs for which a winning line is looked for. The search counts as the student's time.
const SMALL: usize = 14;

/// What is said of a wrong `None`.
const MISSED: &str = "Yours gave None, but there is a solution.";

/// Purpose: draws `board`, with the cells at `wrong` marked.
///
/// Contract: `picture : Board, Jumps, (listof Posn) -> string`
pub fn picture(board: &Board, jumps: Jumps, wrong: &[Posn]) -> String {
    format!("\n{}", text::board(board, jumps, &marks(wrong), Ink::Colour))
}

/// Purpose: draws `board`, with the three cells of `attempt` marked.
///
/// Contract: `picture_of_move : Board, Jumps, Move -> string`
pub fn picture_of_move(board: &Board, jumps: Jumps, attempt: Move) -> String {
    let drawing = text::board(board, jumps, &text::jump_marks(attempt), Ink::Colour);
    format!("\n{drawing}\n[from] (over) <to>\n")
}

/// Purpose: draws a chess `board` with the squares at `wrong` marked, and gives their positions.
///
/// Contract: `chess_picture : chess::Board, (listof Posn) -> string`
pub fn chess_picture(board: &chess::Board, wrong: &[Posn]) -> String {
    let drawing = text::puzzle(board, &marks(wrong), Ink::Colour);
    let mut squares = wrong.to_vec();
    squares.retain(|&at| get(board, at).is_some());
    if squares.is_empty() {
        return format!("\n{drawing}");
    }
    format!("\n{drawing}\n{}\n", as_positions(board, &squares))
}

/// Purpose: says why `game` forbids `attempt`, if it does, and gives the positions of its squares.
///
/// Contract: `why_no_capture : chess::Game, Capture -> string or false`
pub fn why_no_capture(game: &chess::Game, attempt: chess::Capture) -> Option<String> {
    let why = chess::why_illegal(game, attempt)?;
    Some(format!("{why}.\n{}", as_positions(&game.board, &[attempt.from, attempt.to])))
}

/// Purpose: says how a program writes each of `squares`, which chess players name in another way.
///
/// Contract: `as_positions : chess::Board, (listof Posn) -> string`
fn as_positions(board: &chess::Board, squares: &[Posn]) -> String {
    let one = |&at: &Posn| {
        format!("{} is posn({}, {})", chess::square_name(board, at), at.row, at.column)
    };
    format!("Here {}", squares.iter().map(one).collect::<Vec<_>>().join(", "))
}

/// Purpose: fails with `complaint` unless `holds`.
///
/// Contract: `ensure : boolean, string -> Verdict`
pub fn ensure(holds: bool, complaint: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

/// Purpose: fails unless `given` equals `expected`, and shows how they differ.
///
/// Contract: `same : T, T -> Verdict`
pub fn same<T: PartialEq + Debug>(given: T, expected: T) -> Verdict {
    if given == expected {
        return Ok(());
    }
    let (yours, right) = (format!("{given:?}"), format!("{expected:?}"));
    if yours.len().max(right.len()) <= SHORT {
        return Err(format!("It should give: {right}\nbut yours gave: {yours}"));
    }
    let difference = plain(&Comparison::new(&given, &expected).to_string());
    let (_, lines) = difference.split_once('\n').unwrap_or_default();
    Err(format!("Lines with < are only in your answer, and lines with > are missing:\n{lines}"))
}

/// Purpose: fails unless the board `given` is `expected`, and marks the cells that differ.
///
/// Contract: `same_board : Board, Board, Jumps -> Verdict`
pub fn same_board(given: &Board, expected: &Board, jumps: Jumps) -> Verdict {
    let lengths = |board: &Board| board.iter().map(Vec::len).collect::<Vec<_>>();
    let mut differing = positions(expected, |_| true);
    differing.retain(|&at| get(given, at) != get(expected, at));
    let what = match differing.first() {
        _ if given.len() != expected.len() => {
            format!("The number of rows should be {}, but it is {}.", expected.len(), given.len())
        }
        _ if lengths(given) != lengths(expected) => format!(
            "The lengths of the rows, wood included, should be {:?}, but they are {:?}.",
            lengths(expected),
            lengths(given)
        ),
        Some(&at) => {
            let (right, yours) = (peg::cell_at(expected, at), peg::cell_at(given, at));
            format!("The cell at {at} should be {right:?}, but yours is {yours:?}.")
        }
        None => return Ok(()),
    };
    let (right, yours) = (picture(expected, jumps, &[]), picture(given, jumps, &differing));
    Err(format!("{what}\n\nIt should give:\n{right}\nbut yours gave:\n{yours}"))
}

/// Purpose: fails unless `given` holds each of `expected` once, in any order, and nothing else.
/// `show` describes the wrong item.
///
/// Contract: `same_items : (listof T), (listof T), (T -> string) -> Verdict`
pub fn same_items<T: PartialEq>(
    given: &[T],
    expected: &[T],
    show: impl Fn(&T) -> String,
) -> Verdict {
    for (place, item) in given.iter().enumerate() {
        if !expected.contains(item) {
            return Err(format!("Your list has this, but should not: {}", show(item)));
        }
        if given[..place].contains(item) {
            return Err(format!("Your list has this more than once: {}", show(item)));
        }
    }
    match expected.iter().find(|item| !given.contains(item)) {
        Some(item) => Err(format!("Your list should have this too: {}", show(item))),
        None => Ok(()),
    }
}

/// Purpose: accepts any moves that win `game`, or `None` if it is not `solvable`.
///
/// Contract: `peg_solution : peg::Game, (listof Move) or false, boolean -> Verdict`
pub fn peg_solution(game: &peg::Game, given: Option<Vec<Move>>, solvable: bool) -> Verdict {
    let is_missed = given.is_none() && solvable && peg::pegs_left(&game.board) <= SMALL;
    if let Some(line) = is_missed.then(|| remembering(game)).flatten() {
        let moves: String = line.iter().map(|jump| format!("\n  {jump}")).collect();
        let how =
            if line.is_empty() { "It is won already, with no moves." } else { "These moves win:" };
        return Err(format!("{MISSED} {how}{moves}"));
    }
    solution(game, given, solvable, |now, attempt| match attempt {
        Some(attempt) => {
            let why = peg::why_illegal(&now.board, now.jumps, attempt).unwrap_or_default();
            format!("{attempt}: {why}.\n{}", picture_of_move(&now.board, now.jumps, attempt))
        }
        None => picture(&now.board, now.jumps, &peg::pegs(&now.board)),
    })
}

/// Purpose: accepts any captures that win `game`, or `None` if it is not `solvable`.
///
/// Contract: `chess_solution : chess::Game, (listof Capture) or false, boolean -> Verdict`
pub fn chess_solution(
    game: &chess::Game,
    given: Option<Vec<chess::Capture>>,
    solvable: bool,
) -> Verdict {
    solution(game, given, solvable, |now, attempt| match attempt {
        Some(attempt) => {
            let why = chess::why_illegal(now, attempt).unwrap_or_default();
            format!("{why}.\n{}", chess_picture(&now.board, &[attempt.from, attempt.to]))
        }
        None => chess_picture(&now.board, &chess::pieces(&now.board)),
    })
}

/// Purpose: replays `given` from `start`. `show` draws the moment at which it went wrong, with the
/// illegal move if there was one.
///
/// Contract: `solution : P, (listof Move) or false, boolean, (P, Move or false -> string) -> Verdict`
fn solution<P: Puzzle>(
    start: &P,
    given: Option<Vec<P::Move>>,
    solvable: bool,
    show: impl Fn(&P, Option<P::Move>) -> String,
) -> Verdict {
    let Some(moves) = given else {
        return ensure(!solvable, MISSED);
    };
    let after = |made: usize| replay(start, &moves[..made]).swap_remove(made);
    is_solution(start, &moves).map_err(|flaw| match flaw {
        Flaw::Illegal { number, attempt } => {
            format!("Move {number} is illegal: {}", show(&after(number - 1), Some(attempt)))
        }
        Flaw::Unfinished => format!(
            "Your list has no illegal move, but it does not win. It leaves:\n{}{}",
            show(&after(moves.len()), None),
            if solvable { "" } else { "\nThere is no solution here, so the answer is None." }
        ),
    })
}

/// Purpose: marks each of `wrong` as not what it should be.
///
/// Contract: `marks : (listof Posn) -> (listof (Posn, Mark))`
fn marks(wrong: &[Posn]) -> Vec<(Posn, Mark)> {
    wrong.iter().map(|&at| (at, Mark::Wrong)).collect()
}
