//! A name, once it has been taken apart.

use jiff::civil::DateTime;

use crate::instructor::grade::intake::submission::Origin;

/// What Blackboard's receipt for an attempt is called, once its label is taken off.
pub const RECEIPT: &str = "receipt.txt";

/// A label is the name of one file or folder of a download, taken apart.
#[derive(Debug, Default)]
pub struct Label {
    /// The student or team.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// What its owner called it. This is empty for a folder that the service made.
    pub file: String,
    /// Its place in time: later work has a higher number.
    pub order: u64,
    /// When it was handed in, if the name says.
    pub handed_in: Option<DateTime>,
    /// Whether Canvas says that it was late.
    pub late: bool,
}

impl Label {
    /// Purpose: makes a label that says nothing about time.
    ///
    /// Contract: `new : string, Origin, string -> Label`
    pub fn new(owner: &str, origin: Origin, file: &str) -> Label {
        Label { owner: owner.trim().into(), origin, file: file.into(), ..Label::default() }
    }

    /// Purpose: notes that the work was handed in at `time`.
    ///
    /// Contract: `set_time : Label, DateTime -> ()`
    pub fn set_time(&mut self, time: DateTime) {
        self.handed_in = Some(time);
        self.order = time.duration_since(DateTime::ZERO).as_secs().unsigned_abs();
    }
}
