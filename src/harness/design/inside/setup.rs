//! The team's side of a run: calling its functions, and telling the harness what came of that.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::{panic, process};

use super::values::Values;
use crate::harness::serve::BETWEEN;
use crate::rows::are_alike;
use crate::transcript;

/// A setup is a design's functions, with what the harness has said about this run.
pub struct Setup {
    /// Calls the function for a job, on a board and with any further values.
    pub call: fn(&str, &Values, &Values) -> Vec<String>,
    /// The assignment's word for a move.
    pub step: String,
    /// The symbols that a drawing may leave out.
    pub padding: String,
    /// The task of this run.
    pub task: String,
    /// The job of the written helper that it is about, such as `moves for legal_moves`, if any.
    pub helper: String,
}

/// The setup of this program.
pub static SETUP: OnceLock<Setup> = OnceLock::new();

/// The board that is being tried.
pub static TRIED: Mutex<Values> = Mutex::new(Values { rows: Vec::new(), numbers: Vec::new() });

/// Whether a panic would be no fault just now.
pub static MAY_PANIC: AtomicBool = AtomicBool::new(false);

/// Purpose: gives the setup of this program.
///
/// Contract: `setup : -> Setup`
pub fn setup() -> &'static Setup {
    SETUP.get().expect("it is set before any of the team's code is called")
}

/// Purpose: gives what the team's function for `job` makes of `board`.
///
/// Contract: `call : string, Values -> (listof string)`
pub fn call(job: &str, board: &Values) -> Vec<String> {
    (setup().call)(job, board, &Values::default())
}

/// Purpose: tells whether `board` comes back from the team's translation, which may panic.
///
/// Contract: `translates : Values -> boolean`
pub fn translates(board: &Values) -> bool {
    MAY_PANIC.store(true, Ordering::Relaxed);
    let back = panic::catch_unwind(|| call("board", board));
    MAY_PANIC.store(false, Ordering::Relaxed);
    back.is_ok_and(|back| are_alike(&back, &board.rows, &setup().padding))
}

/// Purpose: ends the run with a fault: its `message`, the boards `shown` with it, and the `help`.
///
/// Contract: `fail : string, string, string -> !`
pub fn fail(message: &str, shown: &str, help: &str) -> ! {
    end(&["failed", message, shown, help])
}

/// Purpose: ends the run with a message that has these `parts`.
///
/// Contract: `end : (listof string) -> !`
pub fn end(parts: &[&str]) -> ! {
    transcript::tell(&parts.join(BETWEEN));
    process::exit(0)
}
