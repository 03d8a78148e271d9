//! All that the player's script knows of a game, as JSON. `game.js` has the data definition.

use serde_json::{Value, json};

use super::answer::{Answer, Position, Recording, Setting};
use super::graph::{explore, number, winnable};
use super::refusals;
use crate::chess::{self, Capture, Piece, Variant};
use crate::draw::svg::letters::letters;
use crate::draw::svg::{art, ground::Layout};
use crate::draw::text::Mark;
use crate::grid::{Posn, positions, step};
use crate::peg::{self, Move};
use crate::search::{Puzzle, remembering};

/// The most positions of a chess puzzle that are listed, which keeps its page to about a megabyte.
const MOST_POSITIONS: usize = 10_000;

/// Purpose: makes the tables for a peg `game` in its `setting`, and for each first hole in `choices`.
///
/// Contract: `of_board : peg::Game, Setting, Answer, (listof (Posn, Answer)) -> Value`
pub fn of_board(
    game: &peg::Game,
    setting: &Setting,
    answer: &Answer,
    choices: &[(Posn, Answer)],
) -> Value {
    let holes = peg::holes_of(&game.board);
    let start = |start: &peg::Board, hole: Option<Posn>, answer: &Answer| {
        json!({
            "hole": hole.map(|at| number(&holes, &at)),
            "board": board(&peg::sketch_of(start)),
            "solution": answer.as_ref().ok().map(|moves| jumps(&holes, moves)),
            "why": answer.as_ref().err(),
        })
    };
    let mut starts = vec![start(&game.board, None, answer)];
    for (hole, answer) in choices {
        starts.extend(peg::with_hole(&game.board, *hole).map(|it| start(&it, Some(*hole), answer)));
    }
    let mut every_jump = Vec::new();
    for &from in &holes {
        for &direction in peg::directions(game.jumps) {
            let over = step(from, direction);
            every_jump.push(Move { from, over, to: step(over, direction) });
        }
    }
    every_jump.retain(|jump| holes.binary_search(&jump.to).is_ok());
    let (open, barred): (Vec<_>, Vec<_>) =
        every_jump.into_iter().partition(|jump| holes.binary_search(&jump.over).is_ok());
    let mut tables = of_pegs(&holes, setting, starts);
    tables["jumps"] = jumps(&holes, &open);
    tables["refusals"] = refusals::of_board(game, &holes, &barred);
    tables
}

/// Purpose: makes the tables for a game on these `holes` that has just these `positions`, the start
/// first. A move that none of them lists breaks the `usual` rule.
///
/// Contract: `of_positions : (listof Posn), Setting, (listof Position), string -> Value`
pub fn of_positions(
    holes: &[Posn],
    setting: &Setting,
    positions: &[Position],
    usual: &str,
) -> Value {
    let edge = |&(Move { from, over, to }, next): &(Move, usize)| {
        vec![number(holes, &from), number(holes, &to), next, number(holes, &over)]
    };
    let graph = Vec::from_iter(positions.iter().map(|it| it.moves.iter().map(edge).collect()));
    let won = (0..positions.len()).filter(|&at| positions[at].unfinished.is_none());
    let start = json!({"hole": null, "board": board(&positions[0].drawing), "solution": null});
    let mut tables = of_pegs(holes, setting, vec![start]);
    tables["winnable"] = json!(winnable(won.collect(), &graph));
    tables["graph"] = json!(graph);
    tables["boards"] = positions.iter().map(|it| board(&it.drawing)).collect();
    tables["unfinished"] = positions.iter().map(|it| json!(it.unfinished)).collect();
    tables["refusals"] = refusals::of_positions(holes, positions, usual);
    tables
}

/// Purpose: makes the tables for `recordings` on a board with these `holes`.
///
/// Contract: `of_recordings : (listof Posn), Setting, (listof Recording) -> Value`
pub fn of_recordings(holes: &[Posn], setting: &Setting, recordings: &[Recording]) -> Value {
    let start = |Recording { hole, boards, moves, wrong, preface, ending }: &Recording| {
        let boards = Vec::from_iter(boards.iter().map(|drawing| board(drawing)));
        let wrong = Vec::from_iter(wrong.iter().filter_map(|at| holes.binary_search(at).ok()));
        json!({
            "hole": hole.and_then(|at| holes.binary_search(&at).ok()),
            "board": boards[0],
            "solution": jumps(holes, moves),
            "recording": {"boards": boards, "wrong": wrong, "preface": preface, "ending": ending},
        })
    };
    of_pegs(holes, setting, recordings.iter().map(start).collect())
}

/// Purpose: makes the tables for a chess `game`, with `solution` as the one to watch. A small
/// puzzle that comes without one is settled here.
///
/// Contract: `of_puzzle : chess::Game, (listof Capture) or false -> Value`
pub fn of_puzzle(game: &chess::Game, solution: Option<&[Capture]>) -> Value {
    let squares = positions(&game.board, |_| true);
    let nodes = explore(game, MOST_POSITIONS);
    let solution =
        solution.map(<[_]>::to_vec).or_else(|| remembering(nodes.as_ref().map(|_| game)?));
    let why = match nodes {
        Some(_) => "This puzzle has no solution: every order of captures was tried.",
        None => "No solution to this puzzle is known.",
    };
    let written = |one: &Capture| [one.from, one.to, one.to].map(|at| number(&squares, &at));
    let start = json!({
        "hole": null,
        "board": chess::sketch_of(&game.board).replace('/', ""),
        "solution": solution.as_ref().map(|captures| Vec::from_iter(captures.iter().map(written))),
        "why": solution.is_none().then_some(why),
    });
    let chessmen = ('A'..='Z').filter_map(Piece::from_letter).map(|piece| {
        token(piece.letter(), &piece.to_string(), |mark| art::token(&art::chessman(piece), mark))
    });
    let name = |at| chess::square_name(&game.board, at);
    let mut tables = of_cells(&squares, name, Layout::Chequered, chessmen.collect());
    tables["game"] = json!(if game.variant == Variant::Solo { "solo" } else { "chess" });
    tables["starts"] = json!([start]);
    if let Some(nodes) = nodes {
        let edge = |&(one, next): &(Capture, usize)| {
            vec![number(&squares, &one.from), number(&squares, &one.to), next]
        };
        let graph = Vec::from_iter(nodes.iter().map(|node| node.moves.iter().map(edge).collect()));
        let won = (0..nodes.len()).filter(|&at| nodes[at].puzzle.is_won());
        tables["winnable"] = json!(winnable(won.collect(), &graph));
        tables["graph"] = json!(graph);
        tables["refusals"] = refusals::of_puzzle(&squares, &nodes);
    }
    tables
}

/// Purpose: makes the tables that every board of pegs has, whatever its rules.
///
/// Contract: `of_pegs : (listof Posn), Setting, (listof Value) -> Value`
fn of_pegs(holes: &[Posn], setting: &Setting, starts: Vec<Value>) -> Value {
    let peg = |&(letter, name): &art::Kind| token(letter, name, |mark| art::peg(letter, mark));
    let pegs = match &setting.kinds[..] {
        [] | [('o', _)] => vec![token('o', "peg", |mark| art::token(art::PEG, mark))],
        kinds => kinds.iter().map(peg).collect(),
    };
    let mut tables = of_cells(holes, |at| at.to_string(), Layout::of(setting.jumps), pegs);
    tables["game"] = json!("pegs");
    tables["finish"] = json!(setting.goal.and_then(|at| holes.binary_search(&at).ok()));
    tables["starts"] = json!(starts);
    tables
}

/// Purpose: makes the tables that every game has: the `name` of each of `places` and where it lies,
/// the shapes of `tokens` and of marks, and the ratings.
///
/// Contract: `of_cells : (listof Posn), (Posn -> string), Layout, (listof Value) -> Value`
fn of_cells(
    places: &[Posn],
    name: impl Fn(Posn) -> String,
    layout: Layout,
    tokens: Vec<Value>,
) -> Value {
    let cell = |&at| json!({"name": name(at), "x": layout.centre(at).0, "y": layout.centre(at).1});
    json!({
        "cells": Vec::from_iter(places.iter().map(cell)),
        "art": {
            "pitch": layout.pitch(),
            "landing": art::ring(Mark::Landing) + art::HOLE,
            "goal": art::ring(Mark::Goal),
            "wrong": art::ring(Mark::Wrong),
            "tokens": tokens,
        },
        "ratings": Vec::from_iter((1..=4).map(|left| peg::rating(left).to_string())),
        "finish": null,
    })
}

/// Purpose: gives the `letter` and the `name` of a peg or a chessman, and its `shapes` under each
/// mark.
///
/// Contract: `token : char, string, (Mark or false -> string) -> Value`
fn token(letter: char, name: &str, shapes: impl Fn(Option<Mark>) -> String) -> Value {
    let [plain, moving, taken] = [None, Some(Mark::Moving), Some(Mark::Taken)].map(shapes);
    json!({"letter": letter, "name": name, "plain": plain, "moving": moving, "taken": taken})
}

/// Purpose: writes what stands in each hole of `drawing`: a peg's letter, or a dot.
///
/// Contract: `board : string -> string`
fn board(drawing: &str) -> String {
    String::from_iter(letters(drawing).concat()).replace('=', "").replace('x', ".")
}

/// Purpose: gives each of `moves` as the numbers of its three `holes`.
///
/// Contract: `jumps : (listof Posn), (listof Move) -> Value`
fn jumps(holes: &[Posn], moves: &[Move]) -> Value {
    moves
        .iter()
        .map(|one| json!([one.from, one.over, one.to].map(|at| number(holes, &at))))
        .collect()
}
