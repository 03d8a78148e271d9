//! Running students' code within limits, and judging what it gives. `cargo test` in an exercise,
//! `pegs run` and the grader all go through here, so they agree.
//!
//! | Job | Modules |
//! |---|---|
//! | Say how code failed | `stop`, `advice` |
//! | Run one program within limits | `child` |
//! | Compile a crate with its tests and doc examples | `compiler`, `source`, `examples`, `programs` |
//! | Run those tests | `libtest` |
//! | Judge an answer, outside the student's process | `judge` |
//! | Try a whole project | `answers`, `mutants`, `keep`, `project` |
//! | Run a design, with its wishes granted | `design` |

mod advice;
pub mod child;
mod compiler;
mod examples;
mod libtest;
mod programs;
mod source;
mod stop;

pub use advice::advice;
pub use child::Limits;
pub use compiler::{Access, Compiler, Folder, Workspace};
pub use libtest::{Suite, Test};
pub use programs::suite;
pub use source::Source;
pub use stop::{Stop, own_printing};

mod judge;
pub use judge::attempt::{Attempt, Fault, Mistake};
pub use judge::claims::{Claim, Claims};
pub use judge::misread::Misread;
pub use judge::misreading::{Credit, Misreading};
pub use judge::positions::{Position, Step};
pub use judge::program::LIBRARY;
pub use judge::referee::{Case, Move, Referee, Stage, TRIANGLE_CASES, TRIANGLE_JUDGE};
pub use judge::rules::{Judge, Numbers};
pub use judge::serve::claim_against;

// Mutants are planted by the review checker, which alone reads Rust.
#[cfg(feature = "review")]
mod answers;
#[cfg(feature = "review")]
pub mod design;
#[cfg(feature = "review")]
mod keep;
#[cfg(feature = "review")]
mod mutants;
#[cfg(feature = "review")]
mod project;
#[cfg(feature = "review")]
pub use project::{Runner, Trial};
#[cfg(feature = "review")]
pub use {judge::cause::Blame, judge::cause::Cause, mutants::Tally};
