//! Finding out which planted slips a team's tests notice.

use std::io;

use super::child::Limits;
use super::compiler::Workspace;
use super::libtest::{self, Test};
use crate::review::Slip;

/// Slips are how a team's passing tests did against the small changes made to its code.
#[derive(Clone, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Slips {
    /// How many were planted.
    pub planted: usize,
    /// How many the tests noticed.
    pub noticed: usize,
    /// A description of each that no test noticed.
    pub unnoticed: Vec<String>,
}

impl Slips {
    /// Purpose: tells how much of the mark the tests earn, from 0 to 1. Two slips in three are
    /// enough for all of it, because some slips change nothing that a test could see.
    ///
    /// Contract: `share : Slips -> number`
    pub fn share(&self) -> f64 {
        (self.noticed as f64 / self.needed() as f64).min(1.0)
    }

    /// Purpose: tells how many slips the tests must notice.
    ///
    /// Contract: `needed : Slips -> number`
    fn needed(&self) -> usize {
        (2 * self.planted).div_ceil(3).max(1)
    }

    /// Purpose: says how many were noticed, and how many are enough.
    ///
    /// Contract: `summary : Slips -> string`
    pub fn summary(&self) -> String {
        let (noticed, tried) = (self.noticed, self.noticed + self.unnoticed.len());
        format!(
            "The tests that pass noticed {noticed} of {tried} small changes that were made to a \
             copy of the code, where {} are enough.",
            self.needed()
        )
    }
}

/// Purpose: switches on each of the slips `planted` in `space`, and runs those of `tests` that
/// passed. If it `stops_early`, it tries no more once enough are noticed. It gives nothing if there
/// is no slip, or if those tests fail when they run together.
///
/// Contract: `try_all : Workspace, (listof Slip), (listof Test), Limits, boolean
/// -> io::Result<Slips or false>`
pub fn try_all(
    space: &Workspace,
    planted: &[Slip],
    tests: &[Test],
    limits: Limits,
    stops_early: bool,
) -> io::Result<Option<Slips>> {
    let run = |program, names: &[&str], slip: usize, seconds| {
        let mut command = libtest::command(space, program, names.iter().copied());
        command.env("PEGS_SLIP", slip.to_string());
        libtest::until_failure(command, names, Limits { seconds, ..limits })
    };
    let mut programs = Vec::new();
    for (program, names) in libtest::by_program(tests) {
        let sound = run(program, &names, 0, 3.0 * limits.seconds)?;
        if !sound.succeeded {
            return Ok(None);
        }
        // A slip that makes the tests far slower is noticed too.
        programs.push((program, names, 0.1 + 3.0 * sound.seconds));
    }
    let mut slips = Slips { planted: planted.len(), ..Slips::default() };
    'slips: for (number, Slip { file, line, code, change }) in (1..).zip(planted) {
        if stops_early && slips.noticed == slips.needed() {
            break;
        }
        for (program, names, seconds) in &programs {
            if !run(program, names, number, *seconds)?.succeeded {
                slips.noticed += 1;
                continue 'slips;
            }
        }
        let what = format!("no test noticed when this line was changed ({change})");
        slips.unnoticed.push(format!("{file}:{line}: {what}:\n    {code}"));
    }
    Ok((!planted.is_empty()).then_some(slips))
}
