//! The files that an instructor keeps: the rubric, people's decisions, the roster and the gradebook.

pub mod amount;
pub mod gradebook;
pub mod marks;
mod number;
pub mod roster;
pub mod rubric;
mod settings;
mod table;
pub mod verdicts;
