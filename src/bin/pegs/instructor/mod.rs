//! The commands for the staff of a course.

#[cfg(feature = "staff")]
pub mod assignment;
pub mod grade;
pub mod gradescope;
#[cfg(feature = "staff")]
pub mod handout;
pub mod mark;
mod pack;
#[cfg(feature = "staff")]
pub mod seal;
pub mod sign;
pub mod table;
pub mod term;
