//! What more than one command needs.

pub mod assignment;
pub mod checkout;
pub mod exercise;
pub mod files;
pub mod listing;
#[cfg(feature = "instructor")]
pub mod names;
pub mod originals;
pub mod output;
pub mod roots;
pub mod sandbox;
#[cfg(feature = "instructor")]
pub mod settings;
pub mod terminal;
#[cfg(feature = "instructor")]
pub mod written;

pub use assignment::{Assignment, AssignmentOption, Stage, Trust, designer};
pub use exercise::{CheckReport, CheckStatus, Exercise};
pub use files::{Files, read_text};
#[cfg(feature = "instructor")]
pub use settings::{Settings, TERM};
#[cfg(feature = "instructor")]
pub use written::{Amount, Deadline, MAX_BYTES, TomlFile, read_date};
pub use {
    checkout::Checkout, listing::Listing, output::Output, sandbox::Sandbox, terminal::Status,
};
