//! Calling a team's functions, whatever their types are, and ending the run if that shows a fault.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::{panic, process};

use crate::harness::numbers::{Numbers, numbers_in};
use crate::harness::serve::{BETWEEN, solution};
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

/// Values are the arguments of one call: any rows of a board, and then any numbers.
#[derive(Clone, Default)]
pub struct Values {
    pub(super) rows: Vec<String>,
    pub(super) numbers: Vec<i128>,
}

impl Values {
    /// Purpose: reads `arguments`, which are written as Rust: `&["oox", "xxx"], (1, 3)`.
    ///
    /// Contract: `of_arguments : string -> Values`
    pub(super) fn of_arguments(arguments: &str) -> Values {
        let pieces = arguments.split('"');
        let rows = pieces.clone().skip(1).step_by(2).map(String::from).collect();
        Values { rows, numbers: pieces.step_by(2).flat_map(numbers_in).collect() }
    }

    /// Purpose: reads `board`, which is in the handout's notation: `oox/xxx 1,3`.
    ///
    /// Contract: `of_notation : string -> Values`
    pub(super) fn of_notation(board: &str) -> Values {
        let (rows, goal) = board.split_once(' ').unwrap_or((board, ""));
        Values { rows: rows.split('/').map(String::from).collect(), numbers: numbers_in(goal) }
    }

    /// Purpose: writes the rows and the goal in the handout's notation.
    ///
    /// Contract: `notation : Values -> string`
    pub(super) fn notation(&self) -> String {
        let goal: Vec<String> = self.numbers.iter().map(i128::to_string).collect();
        format!("{} {}", self.rows.join("/"), goal.join(",")).trim_end().into()
    }

    /// Purpose: gives the same goal, with other `rows`.
    ///
    /// Contract: `with_rows : Values, (listof string) -> Values`
    pub(super) fn with_rows(&self, rows: Vec<String>) -> Values {
        Values { rows, numbers: self.numbers.clone() }
    }

    /// Purpose: lists the rows.
    ///
    /// Contract: `rows : Values -> (listof string)`
    pub fn rows(&self) -> Vec<&str> {
        self.rows.iter().map(String::as_str).collect()
    }

    /// Purpose: gives the numbers, to be handed over one by one.
    ///
    /// Contract: `numbers : Values -> (listof number)`
    pub fn numbers(&self) -> std::vec::IntoIter<i128> {
        self.numbers.clone().into_iter()
    }
}

/// Purpose: makes an argument of the type that is wanted, from as many `numbers` as that needs.
///
/// Contract: `argument : (listof number) -> T`
pub fn argument<T: Numbers>(numbers: &mut std::vec::IntoIter<i128>) -> T {
    T::take(numbers).expect("a header asks for more numbers than the assignment gives it")
}

/// Purpose: writes `value`, which the compiler has shown to be made of whole numbers.
///
/// Contract: `text : T -> string`
pub fn text<T: Numbers>(value: &T) -> String {
    format!("{value:?}")
}

/// Purpose: writes `answer` as nothing if it is `None`, and otherwise as a word and its moves.
///
/// Contract: `written : (listof T) or false -> (listof string)`
pub fn written<T: Numbers>(answer: Option<Vec<T>>) -> Vec<String> {
    solution(answer.map(|moves| moves.into_iter().take(1000).collect()))
}

/// Twins are two of a team's boards.
pub struct Twins<T>(pub T, pub T);

impl<T: PartialEq> Twins<T> {
    /// Purpose: says whether the two are equal.
    ///
    /// Contract: `equality : Twins -> (listof string)`
    pub fn equality(&self) -> Vec<String> {
        vec![(self.0 == self.1).to_string()]
    }
}

/// Rust turns to this only if a team's boards cannot be compared with `==`.
pub trait Incomparable {
    /// Purpose: says nothing, since it cannot be known whether the two are equal.
    ///
    /// Contract: `equality : Self -> (listof string)`
    fn equality(&self) -> Vec<String> {
        Vec::new()
    }
}

impl<T> Incomparable for Twins<T> {}
