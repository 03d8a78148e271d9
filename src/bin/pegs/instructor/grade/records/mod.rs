//! The files that an instructor keeps: the rubric, a person's marks, the roster and the gradebook.

pub mod gradebook;
pub mod marks;
mod number;
pub mod roster;
pub mod rubric;
mod settings;
mod table;
