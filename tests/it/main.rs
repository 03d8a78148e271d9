//! The project's tests: one program, with a module for each topic.

mod common;
mod course;
mod fast;
mod read;
mod released;

#[cfg(feature = "review")]
mod review;

#[cfg(all(feature = "cli", feature = "staff"))]
mod assignment;
#[cfg(feature = "cli")]
mod book;
#[cfg(all(feature = "cli", feature = "staff"))]
mod design;
#[cfg(feature = "cli")]
mod exercises;
#[cfg(feature = "cli")]
mod grade;
#[cfg(feature = "cli")]
mod harness;
mod output;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod repository;
#[cfg(feature = "cli")]
mod solve;
