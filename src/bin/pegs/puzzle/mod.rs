//! The commands for someone with a puzzle on the table: `solve`, `count` and `play`.

mod game;
mod input;
pub mod judged;
pub mod page;
pub mod play;
pub mod solve;
