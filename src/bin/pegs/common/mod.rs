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

pub use assignment::{Assignment, AssignmentOption, Stage, Trust};
pub use checkout::Checkout;
pub use exercise::{CheckReport, CheckStatus, Exercise};
pub use files::Files;
pub use listing::Listing;
pub use output::Output;
pub use sandbox::Sandbox;
#[cfg(feature = "instructor")]
pub use settings::Settings;
pub use terminal::Status;
#[cfg(feature = "instructor")]
pub use written::{Amount, Deadline, TomlFile};
