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
pub mod toml_file;
#[cfg(feature = "instructor")]
pub mod values;

pub use assignment::{Assignment, AssignmentOption, Stage, Trust};
pub use exercise::{CheckReport, CheckStatus, Exercise};
pub use files::Files;
pub use {
    checkout::Checkout, listing::Listing, output::Output, sandbox::Sandbox, terminal::Status,
};
#[cfg(feature = "instructor")]
pub use {settings::Settings, toml_file::TomlFile, values::Amount, values::Deadline};
