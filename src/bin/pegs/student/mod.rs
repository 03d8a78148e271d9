//! The student's commands. These modules serve several:
//!
//! - `choice` finds the exercise that a command is about;
//! - `checking` runs its checks;
//! - `progress` remembers the result.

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
pub mod update;
