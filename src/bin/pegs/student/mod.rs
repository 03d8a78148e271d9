//! The student's commands.

pub mod book;
pub mod check;
pub mod hand_in;
pub mod hint;
pub mod list;
mod progress;
pub mod reset;
pub mod run;
pub mod update;
