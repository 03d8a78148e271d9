//! The commands for the staff of a course.

#[cfg(feature = "staff")]
pub mod assignment;
pub mod grade;
#[cfg(feature = "staff")]
pub mod handout;
pub mod mark;
pub mod sign;
