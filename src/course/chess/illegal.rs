//! The rules again, in words, for someone who has just broken one.

use super::board::{Piece, piece_at, square_name};
use super::captures::{Capture, targets};
use super::game::Game;

/// Purpose: says which rule `attempt` breaks in `game`, if it breaks any.
///
/// Contract: `why_illegal : Game, Capture -> string or false`
///
/// ```
/// # use pegs::{chess::{Capture, Game, Variant, sketch, why_illegal}, grid::posn};
/// let game = Game::new(sketch("R.P"), Variant::Standard);
/// let why = |to| why_illegal(&game, Capture { from: posn(1, 1), to });
/// assert_eq!(why(posn(1, 3)), None);
/// assert_eq!(why(posn(1, 2)).unwrap(), "every move must capture, and there is no piece on b1");
/// ```
pub fn why_illegal(game: &Game, attempt: Capture) -> Option<String> {
    let board = &game.board;
    let (from, to) = (square_name(board, attempt.from), square_name(board, attempt.to));
    let Some(piece) = piece_at(board, attempt.from) else {
        return Some(format!("there is no piece on {from} to move"));
    };
    if piece_at(board, attempt.to).is_none() {
        Some(format!("every move must capture, and there is no piece on {to}"))
    } else if !targets(board, attempt.from).contains(&attempt.to) {
        Some(format!(
            "the {piece} on {from} cannot reach {to}: a {piece} captures {}",
            reach(piece)
        ))
    } else if game.is_spent(attempt.from) {
        Some(format!("the {piece} on {from} has captured twice, and Solo allows no more"))
    } else if game.is_safe(attempt.to) {
        Some(format!("{to} has a king, and in Solo a king is never captured"))
    } else {
        None
    }
}

/// Purpose: describes where `piece` can capture.
///
/// Contract: `reach : Piece -> string`
fn reach(piece: Piece) -> &'static str {
    match piece {
        Piece::King => "one square away",
        Piece::Queen => "the first piece along a row, a column or a diagonal",
        Piece::Rook => "the first piece along a row or a column",
        Piece::Bishop => "the first piece along a diagonal",
        Piece::Knight => "two squares one way and one the other",
        Piece::Pawn => "one square diagonally upward",
    }
}
