//! The judge, standing in for a team's helpers. A board reaches it as the team's drawing.

use super::given::Given;
use super::team::{TRIED, fail, team, translates};
use crate::harness::{Judge, Numbers, numbers_in};
use crate::judge::Rules;
use crate::rows::side_by_side;
use crate::search::Puzzle;

/// A move is one of the judge's.
pub type Move = <Rules as Puzzle>::Move;

/// Purpose: tells whether the written helper whose job is `helper` must give way to its wish.
///
/// Contract: `is_granted : string -> boolean`
pub fn is_granted(helper: &str) -> bool {
    team().helper == helper && team().task != "helper"
}

/// Purpose: tells whether the board that `rows` draw is won, with the `goal` that the helper has.
///
/// Contract: `won : (listof string), (listof string) -> boolean`
pub fn won(rows: Vec<String>, goal: &[String]) -> bool {
    read(&Given { numbers: numbers_in(&goal.join(" ")), ..whole(rows) }).is_won()
}

/// Purpose: lists the legal moves on the board that `rows` draw. A move that spoils the game is
/// left out if the team has no value for what it leaves.
///
/// Contract: `moves : (listof string) -> (listof Given)`
pub fn moves(rows: Vec<String>) -> Vec<Given> {
    let board = whole(rows);
    let rules = read(&board);
    let can_be_made = |chosen: &Move| {
        let left = rules.after(*chosen);
        !left.is_spoilt() || translates(&board.with_rows(left.rows()))
    };
    rules.moves().into_iter().filter(can_be_made).map(given_move).collect()
}

/// Purpose: gives the board that is left once the move `chosen` is made on the one that `rows` draw.
///
/// Contract: `after : (listof string), string -> Given`
pub fn after(rows: Vec<String>, chosen: String) -> Given {
    let board = whole(rows);
    let (rules, attempt, step) = (read(&board), read_move(&chosen), &team().step);
    match attempt.filter(|attempt| rules.moves().contains(attempt)) {
        Some(legal) => board.with_rows(rules.after(legal).rows()),
        None => fail(
            &format!("Your design makes the {step} {chosen} on this board, where it is illegal."),
            &rules.draw(None),
            &format!("Make a {step} only on the board for which it was listed."),
        ),
    }
}

/// Purpose: gives the number that the assignment calls `wish`, for the board that `rows` draw.
///
/// Contract: `count : string, (listof string) -> number`
pub fn count(wish: &str, rows: Vec<String>) -> usize {
    read(&whole(rows)).counts().into_iter().find(|(name, _)| *name == wish).map_or(0, |it| it.1)
}

/// Purpose: gives the numbers of `chosen`, to be handed to the team.
///
/// Contract: `given_move : Move -> Given`
pub fn given_move(chosen: Move) -> Given {
    Given::of_arguments(&format!("{chosen:?}"))
}

/// Purpose: reads the move that the team has written as `text`, if it is one.
///
/// Contract: `read_move : string -> Move or false`
pub fn read_move(text: &str) -> Option<Move> {
    Move::take(&mut numbers_in(text).into_iter())
}

/// Purpose: gives `rows` the goal of the board that is being tried, and any padding that they lack.
///
/// Contract: `whole : (listof string) -> Given`
fn whole(mut rows: Vec<String>) -> Given {
    let tried = TRIED.lock().expect("nothing panics while it holds the board");
    if let Some(padding) = team().padding.chars().next() {
        rows.resize(rows.len().max(tried.rows.len()), String::new());
        for (row, full) in rows.iter_mut().zip(&tried.rows) {
            let lacking = full.chars().count().saturating_sub(row.chars().count());
            row.extend(std::iter::repeat_n(padding, lacking));
        }
    }
    tried.with_rows(rows)
}

/// Purpose: has the judge read `board`, and ends the run if it is none of this game's.
///
/// Contract: `read : Given -> Rules`
fn read(board: &Given) -> Rules {
    Rules::read(&board.notation()).unwrap_or_else(|why| {
        fail(
            &format!("A wish was handed `{}`, which is no board of this game.", board.notation()),
            &format!("{}\n\nThe judge says: {why}.", side_by_side(&[("handed", &board.rows)])),
            "Check each helper that makes a board, and each place where a goal is handed on.",
        )
    })
}
