//! The judge's side: what an instructor's `judge.rs` must say, and all that is worked out from it.
//! This folder is also compiled with each such file, where it is `pegs::harness`.

pub mod claims;
pub mod fault;
pub mod jumps;
pub mod misreading;
pub mod numbers;
pub mod rules;
pub mod serve;

pub use claims::claim_against;
pub use fault::{Fault, Mistake};
pub use misreading::Misreading;
pub use numbers::Numbers;
pub use rules::Judge;
