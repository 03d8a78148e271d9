//! What more than one command needs.

#[cfg(feature = "instructor")]
pub mod amount;
pub mod assignment;
pub mod checkout;
#[cfg(feature = "instructor")]
pub mod dates;
pub mod exercise;
pub mod files;
pub mod judge;
pub mod listing;
#[cfg(feature = "instructor")]
pub mod names;
pub mod originals;
pub mod output;
pub mod report;
pub mod roots;
pub mod sandbox;
#[cfg(feature = "instructor")]
pub mod settings;
pub mod stage;
pub mod terminal;
pub mod text;
#[cfg(feature = "instructor")]
pub mod toml_file;
