//! The student's commands. Each has a file of its own, and these serve several:
//!
//! - `choice` finds the exercise that a command is about;
//! - `checking` runs its checks;
//! - `progress` remembers the result;
//! - `saved` keeps work that would be overwritten.

pub mod book;
pub mod check;
mod checking;
pub mod choice;
pub mod hand_in;
pub mod hint;
pub mod list;
mod progress;
pub mod reset;
pub mod run;
mod saved;
pub mod update;
pub mod watch;
