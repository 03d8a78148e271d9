//! Understanding a typed move, however it is punctuated.

use anyhow::{Result, bail, ensure};
use pegs::chess::{self, Capture, Piece};
use pegs::draw::svg::plain;
use pegs::peg::{self, Move};
use pegs::read;

use crate::puzzle::game::{Game, as_move};

/// Purpose: says how a move of `game` may be written, for someone who asks for help.
///
/// Contract: `spellings : Game -> string`
pub fn spellings(game: &Game) -> &'static str {
    if let Game::Chess(_) = game {
        return "A move is the square of the piece that captures, then the square of the piece\n\
                that it takes: a1 b2. Chess players may write Bxb2.";
    }
    "A move is the peg that jumps, then the hole in which it lands. Name each by its\n\
     row and column (4,2), by its column's letter and its row (b4), or by its number\n\
     in reading order (8)."
}

/// Purpose: lists the legal moves of `game` that `typed` could mean, or says why it is none. A jump
/// is its two ends, its three holes, or just one end.
///
/// Contract: `meant : Game, string -> Result<(listof Move)>`
pub fn meant(game: &Game, typed: &str) -> Result<Vec<Move>> {
    if let Game::Chess(puzzle) = game {
        return captures_meant(game, &puzzle.board, typed);
    }
    let (board, mut legal) = (plain(&game.rows().join("/")), game.moves());
    let holes = places(typed).into_iter().map(|name| read::position(&name, &board));
    let attempt = match holes.collect::<Result<Vec<_>, _>>()?[..] {
        [end] => {
            legal.retain(|jump| jump.from == end || jump.to == end);
            ensure!(!legal.is_empty(), "no jump starts or ends at {end}");
            return Ok(legal);
        }
        [from, to] => peg::jump((from.row, from.column), (to.row, to.column)),
        [from, over, to] => Move { from, over, to },
        _ => return Ok(Vec::new()),
    };
    if let Some(why) = game.why_illegal(attempt)? {
        bail!("{why} (your move was {} to {})", attempt.from, attempt.to);
    }
    ensure!(legal.contains(&attempt), "that jump does not pass over {}", attempt.over);
    Ok(vec![attempt])
}

/// Purpose: lists the legal captures of `game`, on its `board`, that `typed` could mean: by two
/// squares, by the first, or by a name such as `Nxb2`, with the piece's letter, its file or both.
///
/// Contract: `captures_meant : Game, chess::Board, string -> Result<(listof Move)>`
fn captures_meant(game: &Game, board: &chess::Board, typed: &str) -> Result<Vec<Move>> {
    let is_called = |capture: &Move, name| {
        let letter = String::from_iter(chess::piece_at(board, capture.from).map(Piece::letter));
        let file = game.place(capture.from).replace(|c: char| c.is_ascii_digit(), "");
        ["", &letter, &letter.to_lowercase(), &file, &format!("{letter}{file}")].contains(&name)
    };
    let squares = places(typed).into_iter().map(|name| read::square(&name, board));
    let mut legal = game.moves();
    match squares.collect::<Result<Vec<_>, _>>()?[..] {
        [to] if let Some(name) = taker(typed) => {
            legal.retain(|capture| capture.to == to && is_called(capture, name));
        }
        [from] => legal.retain(|capture| capture.from == from),
        [from, to] => match game.why_illegal(as_move(Capture { from, to }))? {
            Some(why) => bail!(why),
            None => legal.retain(|capture| (capture.from, capture.to) == (from, to)),
        },
        _ => return Ok(Vec::new()),
    }
    ensure!(!legal.is_empty(), "no capture fits {typed}. Give both squares to see why");
    Ok(legal)
}

/// Purpose: lists the places that `typed` names, in order, each as `a3`, `3,1` or a hole's `4`.
/// Four or six bare numbers are rows and columns, and so are two with a comma between them.
///
/// Contract: `places : string -> (listof string)`
fn places(typed: &str) -> Vec<String> {
    let names = names(&typed.to_lowercase().replace("to", " "));
    let are_numbers = names.iter().all(|name| name.starts_with(|c: char| c.is_ascii_digit()));
    let are_pairs = matches!(names.len(), 4 | 6) || names.len() == 2 && typed.contains(',');
    if are_numbers && are_pairs {
        names.chunks(2).map(|pair| pair.join(",")).collect()
    } else {
        names
    }
}

/// Purpose: gives what `typed` calls the capturing piece, if it is written as chess players do, with
/// the square that is taken last: the `N` of `Nxb2` or of `Nb2`.
///
/// Contract: `taker : string -> string or false`
fn taker(typed: &str) -> Option<&str> {
    if let Some((name, _)) = typed.split_once(['x', 'X']) {
        return Some(name.trim());
    }
    let (name, square) = typed.split_at_checked(1)?;
    let is_letter = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_letter(name) && is_letter(square) && !is_letter(&square[1..])).then_some(name)
}

/// Purpose: lists the numbers in `text`, each with the letter just before it if it has one. An `x`
/// straight after a number only parts it from the next.
///
/// Contract: `names : string -> (listof string)`
fn names(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let mut names = Vec::new();
    let mut start = 0;
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let letter = match characters[..start] {
            [.., '0'..='9', 'x'] => None,
            [.., letter @ 'a'..='z'] => Some(letter),
            _ => None,
        };
        if run[0].is_ascii_digit() {
            names.push(letter.iter().chain(run).collect());
        }
        start += run.len();
    }
    names
}
