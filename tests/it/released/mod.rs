//! What the documentation of a release shows, and what a release stored, must keep working.
//!
//! The first release wrote the files in `stored`, and the second those in `stored-2`. The tests of
//! each format read more such files, in `review/stored` and `grade/fixtures`.

#[cfg(feature = "cli")]
mod commands;
