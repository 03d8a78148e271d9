//! From a class's work, and people's decisions, to its marks.
//!
//! | Step | Module |
//! |---|---|
//! | Review each team's work, and run it | `class` |
//! | Store what was found, with the sign-offs | `findings`, `signed` |
//! | Add up one student's points | `score`, `approval`, `lateness` |
//! | See what needs a person, and put the class together | `doubts`, `results` |

mod approval;
pub mod class;
mod doubts;
mod findings;
mod lateness;
mod results;
mod score;
mod signed;

pub use findings::{Findings, GradedWork};
pub use results::{Results, TeamStanding};
pub use score::Score;
