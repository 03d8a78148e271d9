//! The library's own words for a broken rule, in the form in which the script looks them up.

use super::answer::Position;
use super::graph::Node;
use super::json::{list, number, object, or_null, text};
use crate::chess::{self, Capture, Piece, Variant};
use crate::grid::{Posn, posn, step};
use crate::peg::{self, Cell, Jumps, Move};

/// An exception is an attempt that the patterns would explain wrongly: its two ends, and why it
/// is refused.
type Exception = (Posn, Posn, String);

/// Fields are names for a JSON object, each with its value.
pub type Fields = Vec<(&'static str, String)>;

/// Purpose: writes the fields that explain every illegal jump in `game`.
///
/// Contract: `of_board : peg::Game -> Fields`
pub fn of_board(game: &peg::Game) -> Fields {
    let why = |drawing: &str, jumps: Jumps, to: i32| {
        let attempt = peg::jump((1, 1), (1, to));
        peg::why_illegal(&peg::sketch(drawing), jumps, attempt).unwrap_or_default()
    };
    let holes = peg::holes_of(&game.board);
    let full = |at| peg::with_hole(&game.board, at);
    let mut over_wood = Vec::new();
    for &from in &holes {
        for &direction in peg::directions(game.jumps) {
            let over = step(from, direction);
            let attempt = Move { from, over, to: step(over, direction) };
            if peg::cell_at(&game.board, over) == Cell::Wood
                && let Some(board) = full(attempt.to)
                && let Some(why) = peg::why_illegal(&board, game.jumps, attempt)
            {
                over_wood.push((from, attempt.to, why));
            }
        }
    }
    let patterns = object(&[
        ("o", text(&why("ox", game.jumps, 2))),
        ("nothingTaken", text(&why("oxx", game.jumps, 3).replace("1,2", "{taken}"))),
        ("occupied", text(&why("ooo", game.jumps, 3).replace("1,3", "{to}"))),
    ]);
    fields(patterns, &holes, &[over_wood], &[])
}

/// Purpose: writes the fields that explain every illegal capture in each of `nodes`.
///
/// Contract: `of_puzzle : (listof Posn), (listof (Node chess::Game)) -> Fields`
pub fn of_puzzle(squares: &[Posn], nodes: &[Node<chess::Game>]) -> Fields {
    let pattern = |drawing: &str| {
        let game = chess::Game::new(chess::sketch(drawing), Variant::Standard);
        let why = chess::why_illegal(&game, Capture { from: posn(1, 1), to: posn(1, 3) });
        text(&why.unwrap_or_default().replace("a1", "{from}").replace("c1", "{to}"))
    };
    let letters =
        ('A'..='Z').filter_map(Piece::from_letter).map(|piece| piece.letter().to_string());
    let letters: Vec<String> = letters.collect();
    let mut patterns = vec![("nothingTaken", pattern("R.."))];
    patterns.extend(letters.iter().map(|letter| (&**letter, pattern(&format!("{letter}PP")))));
    let barred = |Node { puzzle, .. }: &Node<chess::Game>| {
        let why = |one: Capture| Some((one.from, one.to, chess::why_illegal(puzzle, one)?));
        chess::legal_captures(&puzzle.board).into_iter().filter_map(why).collect()
    };
    let solo = nodes.iter().filter(|node| node.puzzle.variant == Variant::Solo);
    fields(object(&patterns), squares, &solo.map(barred).collect::<Vec<_>>(), &[])
}

/// Purpose: writes the fields that say why each of `positions` is not won, and why a move is refused
/// there. One that it does not list breaks the `usual` rule.
///
/// Contract: `of_positions : (listof Posn), (listof Position), string -> Fields`
pub fn of_positions(holes: &[Posn], positions: &[Position], usual: &str) -> Fields {
    let exceptions = |position: &Position| {
        let unusual = position.refusals.iter().filter(|(_, why)| why != usual);
        unusual.map(|(jump, why)| (jump.from, jump.to, why.clone())).collect()
    };
    let faults = Vec::from_iter(positions.iter().map(|position| position.unfinished.as_ref()));
    let exceptions = Vec::from_iter(positions.iter().map(exceptions));
    fields(object(&[("usual", text(usual))]), holes, &exceptions, &faults)
}

/// Purpose: writes `patterns`, and the `exceptions` and any `faults` of each node, by the numbers of
/// `places` and of sentences that are listed once.
///
/// Contract: `fields : string, (listof Posn), (listof (listof Exception)),
/// (listof (string or false)) -> Fields`
fn fields(
    patterns: String,
    places: &[Posn],
    exceptions: &[Vec<Exception>],
    faults: &[Option<&String>],
) -> Fields {
    let mut reasons: Vec<&String> = exceptions.iter().flatten().map(|(_, _, why)| why).collect();
    reasons.extend(faults.iter().flatten());
    reasons.sort();
    reasons.dedup();
    let written = |(from, to, why): &Exception| {
        list([number(places, from), number(places, to), number(&reasons, &why)])
    };
    let fault = |fault: &Option<&String>| or_null(fault.map(|why| number(&reasons, &why)));
    vec![
        ("unfinished", or_null((!faults.is_empty()).then(|| list(faults.iter().map(fault))))),
        ("patterns", patterns),
        ("exceptions", list(exceptions.iter().map(|node| list(node.iter().map(written))))),
        ("reasons", list(reasons.iter().map(|why| text(why)))),
    ]
}
