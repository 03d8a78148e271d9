//! Peg solitaire: a peg jumps over a neighbour into the hole straight beyond, the jumped peg leaves
//! the board, and one peg left wins.
//!
//! Read the files in the order in which they are listed here.

mod board;

mod moves;

pub mod examples;

mod solitaire;

mod shapes;

mod illegal;

mod game;

pub mod holes;

mod rating;

pub use board::{Board, Cell, cell_at, empty_holes, holes_of, pegs, pegs_left, sketch, sketch_of};
pub use game::Game;
pub use illegal::why_illegal;
pub use moves::{Jumps, Move, directions, is_legal, jump, legal_moves, make_move};
pub use rating::{Rating, rating};
pub use shapes::{SHAPES, Shape, cross, full_triangle, shape, triangle, with_hole};
pub use solitaire::solitaire;
