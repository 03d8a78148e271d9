//! Solitaire Chess: all pieces are one colour, every move is a capture, and one piece left wins.
//!
//! Read the files in the order in which they are listed here.

mod board;

mod captures;

mod game;

mod illegal;

mod generate;

pub use board::{Board, Cell, Piece, piece_at, pieces, sketch, sketch_of, square_name};
pub use captures::{Capture, legal_captures, make_capture, targets};
pub use game::{Game, Variant};
pub use generate::new_puzzle;
pub use illegal::why_illegal;
