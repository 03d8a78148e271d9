//! All that people decide, as one type in one list.

mod directory;
mod list;
mod log;
pub mod marks;
pub mod meetings;
mod ruling;

pub use directory::{Bindings, Directory, member_called, readdress};
pub use list::{Decision, Decisions, Party, Terms, Venue};
pub use log::{Log, login};
pub use ruling::{EVERY_DOUBT, Ruling, Settlement};
