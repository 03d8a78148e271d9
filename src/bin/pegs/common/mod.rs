//! What more than one command needs.

pub mod assignment;
pub mod exercise;
pub mod files;
#[cfg(feature = "instructor")]
pub mod names;
pub mod originals;
pub mod output;
pub mod roots;
pub mod sandbox;
#[cfg(feature = "instructor")]
pub mod settings;
mod stage;
pub mod terminal;
#[cfg(feature = "instructor")]
pub mod written;

pub use assignment::{Assignment, AssignmentOption, Trust, designer};
pub use exercise::{CheckReport, CheckStatus, Checkout, Exercise};
pub use files::{Files, read_text};
pub use originals::Listing;
pub use output::Output;
pub use sandbox::Sandbox;
#[cfg(feature = "instructor")]
pub use settings::{Settings, TERM};
pub use stage::Stage;
pub use terminal::Status;
#[cfg(feature = "instructor")]
pub use written::{Amount, Deadline, MAX_BYTES, TomlFile, read_date};
