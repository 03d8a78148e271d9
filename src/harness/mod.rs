//! Running students' code within limits, and judging what it gives. `cargo test` in an exercise,
//! `pegs run` and the grader all go through here, so they agree.
//!
//! | Job | Modules |
//! |---|---|
//! | Say how code failed | `stop` |
//! | Run one program within limits | `child` |
//! | Compile a crate with its tests and doc examples | `folder`, `compiler`, `source`, `examples`, `programs` |
//! | Run those tests | `libtest` |
//! | Know an assignment's rules | `judge` |
//! | Ask about them, outside the student's process | `referee` |
//! | Try a whole project | `answers`, `cause`, `mutants`, `project`; and beside its code, `driver` and `supervisor` |
//! | Run a design, with its wishes granted | `design` |

pub mod child;
mod compiler;
mod examples;
mod folder;
mod judge;
mod libtest;
mod programs;
mod referee;
mod source;
mod stop;

pub use crate::limits::Limits;
#[cfg(feature = "review")]
pub use cause::{Blame, Cause};
pub use compiler::{Access, Compiler, Workspace};
pub use folder::Folder;
pub use judge::numbers::numbers_in;
pub use judge::{Fault, Judge, Misreading, Mistake, Numbers, claim_against, jumps};
pub use libtest::{Suite, Test};
#[cfg(feature = "review")]
pub use mutants::Tally;
pub use programs::suite;
#[cfg(feature = "review")]
pub use project::{Runner, Trial};
pub use referee::cases::{Attempt, Case, Snapshot, WrittenMove};
pub use referee::misread::Misread;
pub use referee::positions::{Position, Step};
pub use referee::{Document, LIBRARY, Referee, TRIANGLE_CASES, TRIANGLE_JUDGE};
pub use source::Source;
pub use stop::{Stop, advice, own_printing};

// Mutants are planted by the review checker, which alone reads Rust.
#[cfg(feature = "review")]
mod answers;
#[cfg(feature = "review")]
mod cause;
#[cfg(feature = "review")]
pub mod design;
#[cfg(feature = "review")]
mod mutants;
#[cfg(feature = "review")]
mod project;
