//! Solving and counting large boards, within limits on time and memory.
//!
//! Everything here takes and returns plain boards. Read the files in the order in which they are
//! listed: each step gains speed and costs some clarity.
//!
//! ```
//! use pegs::fast::{Budget, Method, Outcome, solve};
//! use pegs::peg::{Game, Jumps, cross};
//!
//! let game = Game::new(cross(), Jumps::Orthogonal);
//! let outcome = solve(&game, Method::Auto, &Budget::default());
//! assert!(matches!(outcome, Outcome::Solved(moves) if moves.len() == 31));
//! ```

mod outcome;

mod budget;

mod class;

mod beam;

mod plain;

mod triangle;

mod packed;

mod choose;

pub use budget::{Budget, Headway};
pub use choose::{count, count_chess, first_holes, solve, solve_chess, working_starts};
pub use class::possible_finishes;
pub use outcome::{Colouring, Limit, Outcome, Proof};
pub use plain::Method;
