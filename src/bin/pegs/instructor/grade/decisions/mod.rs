//! All that people decide, as one type in one list.
//!
//! | Part | Module |
//! |---|---|
//! | What can be decided | `ruling` |
//! | Who decided it and for whom, and which decisions count | `list` |
//! | The three places that decisions are read from | `meetings`, `log`, `marks` |
//! | Which of today's students a decision belongs to | `directory` |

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
