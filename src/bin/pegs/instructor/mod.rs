//! The commands for the staff of a course.

pub mod grade;
pub mod sign;
