//! What a check comes to: whether it holds, and what it has noted on the way.

use std::cell::RefCell;

use pegs::harness::Stop;

/// A verdict is `Ok(())` if a check holds, and otherwise says what is wrong, for a student to read.
pub type Verdict = Result<(), String>;

/// Notes are what a check has found, beside its verdict.
#[derive(Default)]
struct Notes {
    /// What it has to say even if it holds.
    remark: Option<String>,
    /// Whether it fails only because the work is still to be done.
    is_unwritten: bool,
}

thread_local! {
    /// The notes of the check that is being tried on this thread.
    static NOTES: RefCell<Notes> = RefCell::default();
}

/// Purpose: fails unless the work `is_written`. That is shown as a thing `to_do`, and no mistake.
///
/// Contract: `begun : boolean, string -> Verdict`
pub fn begun(is_written: bool, to_do: &str) -> Verdict {
    NOTES.with_borrow_mut(|notes| notes.is_unwritten |= !is_written);
    if is_written { Ok(()) } else { Err(format!("Not written yet: {to_do}")) }
}

/// Purpose: leaves `remark` for a person to judge. It is shown even though the check passes.
///
/// Contract: `look : string -> ()`
pub fn look(remark: &str) {
    NOTES.with_borrow_mut(|notes| {
        notes.remark.get_or_insert_with(|| remark.to_string());
    });
}

/// Purpose: tries `check`. It gives its first remark if it holds, and otherwise why it does not.
///
/// Contract: `outcome : (-> Verdict) -> Result<string, Stop>`
pub fn outcome(check: &dyn Fn() -> Verdict) -> Result<String, Stop> {
    let (verdict, notes) = (check(), NOTES.take());
    match verdict {
        Ok(()) => Ok(notes.remark.unwrap_or_default()),
        Err(why) if notes.is_unwritten => Err(Stop::Unwritten(why)),
        Err(why) => Err(Stop::Wrong(why)),
    }
}
