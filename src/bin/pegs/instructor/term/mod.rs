//! A term: the folder that holds a class's settings, and the rules of grading that come of them.

pub mod grading;
pub mod label;
#[cfg(feature = "staff")]
pub mod new;
