//! From a class's work, and people's decisions, to its marks.
//!
//! | Step | Module |
//! |---|---|
//! | Review each team's work, and run it | `class` |
//! | Store what was found, with the sign-offs | `findings`, `signed`, `replaced` |
//! | Add up one student's points | `score`, `lateness` |
//! | See what needs a person, and put the class together | `doubts`, `results` |

pub mod class;
mod doubts;
mod findings;
mod lateness;
mod replaced;
mod results;
mod score;
mod signed;

pub use findings::{Findings, GradedWork};
pub use results::{Results, Standing};
pub use score::{Part, Score};
