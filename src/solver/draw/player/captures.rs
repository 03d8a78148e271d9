//! Solitaire Chess in the player's terms. A capture is a move that lands on what it takes.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::tables::Moment;
use crate::chess::{self, Capture, Game, Variant};
use crate::grid::posn;
use crate::peg::Move;
use crate::search::Puzzle;

/// The most positions of a puzzle that are listed, which keeps its page to about two megabytes.
const MOST_POSITIONS: usize = 10_000;

/// Purpose: lists `start` and then every position that it leads to, unless there are too many.
///
/// Contract: `moments : Game -> (listof Moment) or false`
///
/// Recipe: generative
///
/// Termination: each turn of the loop makes a moment, and there are at most `MOST_POSITIONS`.
pub fn moments(start: &Game) -> Option<Vec<Moment>> {
    let mut met = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut moments = Vec::new();
    while let Some(game) = met.get(moments.len()).cloned() {
        let mut moves = Vec::new();
        for chosen in game.moves() {
            let number = numbers.entry(game.after(chosen)).or_insert_with_key(|next| {
                met.push(next.clone());
                met.len() - 1
            });
            moves.push((as_move(chosen), *number));
        }
        if met.len() > MOST_POSITIONS {
            return None;
        }
        let mut refusals = Vec::new();
        if game.variant == Variant::Solo {
            let refusal = |attempt| Some((as_move(attempt), chess::why_illegal(&game, attempt)?));
            refusals.extend(chess::legal_captures(&game.board).into_iter().filter_map(refusal));
        }
        let unfinished = (!game.is_won()).then(String::new);
        moments.push(Moment {
            drawing: chess::sketch_of(&game.board),
            unfinished,
            moves,
            refusals,
        });
    }
    Some(moments)
}

/// Purpose: gives the words for a move to an empty square, and for each of the `kinds` of piece
/// when it cannot reach.
///
/// Contract: `patterns : (listof (char, string)) -> Value`
pub fn patterns(kinds: &[(char, String)]) -> Value {
    let why = |drawing: &str| {
        let game = Game::new(chess::sketch(drawing), Variant::Standard);
        let why = chess::why_illegal(&game, Capture { from: posn(1, 1), to: posn(1, 3) });
        json!(why.unwrap_or_default().replace("a1", "{from}").replace("c1", "{to}"))
    };
    let mut patterns = json!({"nothingThere": why("R..")});
    for (letter, _) in kinds {
        patterns[letter.to_string()] = why(&format!("{letter}PP"));
    }
    patterns
}

/// Purpose: gives `capture` as a move of three cells.
///
/// Contract: `as_move : Capture -> Move`
pub fn as_move(Capture { from, to }: Capture) -> Move {
    Move { from, over: to, to }
}
