//! The student's commands. Each has a file of its own, and these serve several:
//!
//! - `choice` finds the exercise that a command is about;
//! - `checking` runs its checks;
//! - `progress` remembers the result;
//! - `saved` keeps work that would be overwritten.

mod book;
mod check;
mod checking;
mod choice;
mod hand_in;
mod hint;
mod list;
mod progress;
mod reset;
mod run;
mod saved;
mod update;
mod watch;

pub use book::Book;
pub use check::Check;
pub use hand_in::HandIn;
pub use hint::Hint;
pub use list::List;
pub use reset::Reset;
pub use run::Run;
pub use update::Update;
pub use watch::Watch;
