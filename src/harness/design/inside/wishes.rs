//! The judge, standing in for a team's helpers. A board reaches it as the team's drawing.

use std::fmt::Debug;

use super::team::{TRIED, Values, fail, setup, translates};
use crate::harness::Judge;
use crate::harness::numbers::{move_in, numbers_in};
use crate::judge::Rules;
use crate::rows::side_by_side;
use crate::search::Puzzle;

/// Purpose: tells whether the written helper whose job is `helper` must give way to its wish.
///
/// Contract: `is_granted : string -> boolean`
pub fn is_granted(helper: &str) -> bool {
    setup().helper == helper && setup().task != "helper"
}

/// Purpose: tells whether the board that `rows` draw is won, with the `goal` that the helper has.
///
/// Contract: `won : (listof string), (listof string) -> boolean`
pub fn won(rows: Vec<String>, goal: &[String]) -> bool {
    read(&Values { numbers: numbers_in(&goal.join(" ")), ..whole(rows) }).is_won()
}

/// Purpose: lists the legal moves on the board that `rows` draw. A move that spoils the game is
/// left out if the team has no value for what it leaves.
///
/// Contract: `moves : (listof string) -> (listof Values)`
pub fn moves(rows: Vec<String>) -> Vec<Values> {
    let board = whole(rows);
    let rules = read(&board);
    let can_be_made = |chosen: &_| {
        let left = rules.after(*chosen);
        !left.is_spoilt() || translates(&board.with_rows(left.rows()))
    };
    rules.moves().into_iter().filter(can_be_made).map(given_move).collect()
}

/// Purpose: gives the board that is left once the move `chosen` is made on the one that `rows` draw.
///
/// Contract: `after : (listof string), string -> Values`
pub fn after(rows: Vec<String>, chosen: String) -> Values {
    let board = whole(rows);
    let (rules, attempt, step) = (read(&board), move_in(&chosen).ok(), &setup().step);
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
/// Contract: `given_move : Debug -> Values`
pub fn given_move(chosen: impl Debug) -> Values {
    Values::of_arguments(&format!("{chosen:?}"))
}

/// Purpose: gives `rows` the goal of the board that is being tried, and any padding that they lack.
///
/// Contract: `whole : (listof string) -> Values`
fn whole(mut rows: Vec<String>) -> Values {
    let tried = TRIED.lock().expect("nothing panics while it holds the board");
    if let Some(padding) = setup().padding.chars().next() {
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
/// Contract: `read : Values -> Rules`
fn read(board: &Values) -> Rules {
    Rules::read(&board.notation()).unwrap_or_else(|why| {
        fail(
            &format!("A wish was handed `{}`, which is no board of this game.", board.notation()),
            &format!("{}\n\nThe judge says: {why}.", side_by_side(&[("handed", &board.rows)])),
            "Check each helper that makes a board, and each place where a goal is handed on.",
        )
    })
}
