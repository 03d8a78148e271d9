//! Judging answers. An instructor's `judge.rs` implements `rules` and is compiled with `serve`.
//! The `referee` asks it about cases, and the other modules about the rest.

pub mod attempt;
#[cfg(feature = "review")]
pub mod cause;
pub mod claims;
pub mod misread;
pub mod misreading;
pub mod positions;
pub mod program;
pub mod referee;
pub mod rules;
pub mod serve;

#[path = "../../assignments/triangle/judge.rs"]
mod triangle;
