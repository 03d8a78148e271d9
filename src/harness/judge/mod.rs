//! Judging answers. An instructor's `judge.rs` is compiled with `serve`, and `referee` asks it.

pub mod attempt;
pub mod program;
pub mod referee;
pub mod serve;

#[path = "../../assignments/triangle/judge.rs"]
mod triangle;
