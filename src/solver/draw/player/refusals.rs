//! The words for a broken rule, in the form in which the script looks them up.

use serde_json::{Value, json};

use super::answer::Position;
use super::graph::{Node, number};
use crate::chess::{self, Capture, Piece, Variant};
use crate::grid::{Posn, posn};
use crate::peg::{self, Move};

/// An exception is an attempt that the patterns would explain wrongly: its two ends, and why it
/// is refused.
type Exception = (Posn, Posn, String);

/// Purpose: explains every illegal jump between the `holes` of `game`, where wood has `barred` some.
///
/// Contract: `of_board : peg::Game, (listof Posn), (listof Move) -> Value`
pub fn of_board(game: &peg::Game, holes: &[Posn], barred: &[Move]) -> Value {
    let why = |drawing: &str, to: i32| {
        let attempt = peg::jump((1, 1), (1, to));
        peg::why_illegal(&peg::sketch(drawing), game.jumps, attempt).unwrap_or_default()
    };
    let patterns = json!({
        "o": why("ox", 2),
        "nothingTaken": why("oxx", 3).replace("1,2", "{taken}"),
        "occupied": why("ooo", 3).replace("1,3", "{to}"),
    });
    let over_wood = barred.iter().filter_map(|&jump| {
        let ready = peg::with_hole(&game.board, jump.to)?;
        Some((jump.from, jump.to, peg::why_illegal(&ready, game.jumps, jump)?))
    });
    table(patterns, holes, &[over_wood.collect()])
}

/// Purpose: explains every illegal capture between the `squares` of each of `nodes`.
///
/// Contract: `of_puzzle : (listof Posn), (listof (Node chess::Game)) -> Value`
pub fn of_puzzle(squares: &[Posn], nodes: &[Node<chess::Game>]) -> Value {
    let pattern = |drawing: &str| {
        let game = chess::Game::new(chess::sketch(drawing), Variant::Standard);
        let why = chess::why_illegal(&game, Capture { from: posn(1, 1), to: posn(1, 3) });
        json!(why.unwrap_or_default().replace("a1", "{from}").replace("c1", "{to}"))
    };
    let mut patterns = json!({"nothingTaken": pattern("R..")});
    for letter in ('A'..='Z').filter_map(Piece::from_letter).map(Piece::letter) {
        patterns[letter.to_string()] = pattern(&format!("{letter}PP"));
    }
    let barred = |Node { puzzle, .. }: &Node<chess::Game>| {
        let why = |one: Capture| Some((one.from, one.to, chess::why_illegal(puzzle, one)?));
        chess::legal_captures(&puzzle.board).into_iter().filter_map(why).collect()
    };
    let solo = nodes.iter().filter(|node| node.puzzle.variant == Variant::Solo);
    table(patterns, squares, &Vec::from_iter(solo.map(barred)))
}

/// Purpose: explains every illegal jump between the `holes` of each of `positions`. One that it
/// does not list breaks the `usual` rule.
///
/// Contract: `of_positions : (listof Posn), (listof Position), string -> Value`
pub fn of_positions(holes: &[Posn], positions: &[Position], usual: &str) -> Value {
    let exceptions = |position: &Position| {
        let unusual = position.refusals.iter().filter(|(_, why)| why != usual);
        unusual.map(|(jump, why)| (jump.from, jump.to, why.clone())).collect()
    };
    table(json!({"usual": usual}), holes, &Vec::from_iter(positions.iter().map(exceptions)))
}

/// Purpose: joins `patterns` and the `exceptions` of each node, which it gives by the numbers of
/// `places` and of sentences that are listed once.
///
/// Contract: `table : Value, (listof Posn), (listof (listof Exception)) -> Value`
fn table(patterns: Value, places: &[Posn], exceptions: &[Vec<Exception>]) -> Value {
    let mut reasons: Vec<&String> = exceptions.iter().flatten().map(|(_, _, why)| why).collect();
    reasons.sort();
    reasons.dedup();
    let numbered = |(from, to, why): &Exception| {
        json!([number(places, from), number(places, to), number(&reasons, &why)])
    };
    let exceptions = exceptions.iter().map(|node| Value::from_iter(node.iter().map(numbered)));
    json!({"patterns": patterns, "exceptions": Value::from_iter(exceptions), "reasons": reasons})
}
