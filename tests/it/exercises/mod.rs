//! The exercises, the guard that runs them, and the commands with which a student works on them.
//!
//! No test here reads a student's `src/lib.rs`: all work on a copy that starts from the stubs.

mod commands;
mod guard;
mod hand_in;
mod listing;
mod mistakes;
mod pasting;
mod project;
mod proof;
mod reset;
mod run;
mod scratch;
