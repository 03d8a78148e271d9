//! The files that an instructor keeps: the rubric, people's decisions, the roster and the gradebook.

pub mod amount;
pub mod marks;
pub mod rubric;
mod settings;
pub mod verdicts;
