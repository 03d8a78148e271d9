//! Finding out which planted slips a team's tests notice.

use std::collections::BTreeMap;
use std::io;

use super::child::{self, Limits};
use super::compiler::Workspace;
use super::libtest::{self, Test};
use crate::review::Slip;

/// Slips are how a team's passing tests did against the small changes made to its code.
#[derive(Clone, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Slips {
    /// How many were planted.
    pub planted: usize,
    /// A description of each that no test noticed.
    pub unnoticed: Vec<String>,
}

impl Slips {
    /// Purpose: tells how much of the mark the tests earn, from 0 to 1. Two slips in three are
    /// enough for all of it, because some slips change nothing that a test could see.
    ///
    /// Contract: `share : Slips -> number`
    pub fn share(&self) -> f64 {
        ((self.planted - self.unnoticed.len()) as f64 / self.needed() as f64).min(1.0)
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
        let (planted, noticed) = (self.planted, self.planted - self.unnoticed.len());
        format!(
            "The tests that pass noticed {noticed} of {planted} small changes that were made to a \
             copy of the code, where {} are enough.",
            self.needed()
        )
    }
}

/// Purpose: switches on each of the slips `planted` in `space`, and runs those of `tests` that
/// passed. It gives nothing if there is no slip, or if those tests fail when they run together.
///
/// Contract: `try_all : Workspace, (listof Slip), (listof Test), Limits
/// -> io::Result<Slips or false>`
pub fn try_all(
    space: &Workspace,
    planted: &[Slip],
    tests: &[Test],
    limits: Limits,
) -> io::Result<Option<Slips>> {
    let mut programs = BTreeMap::<&str, Vec<&str>>::new();
    for (program, name) in tests.iter().filter(|it| it.stop.is_none()).flat_map(|it| &it.place) {
        programs.entry(program).or_default().push(name);
    }
    let mut unnoticed: Vec<(usize, &Slip)> = (1..).zip(planted).collect();
    for (program, names) in programs {
        let run = |slip: usize, seconds| {
            let mut command = libtest::command(space, program, names.iter().copied());
            command.env("PEGS_SLIP", slip.to_string());
            child::run(command, Limits { seconds, ..limits }, "")
        };
        let sound = run(0, 3.0 * limits.seconds)?;
        if !sound.succeeded {
            return Ok(None);
        }
        for (number, slip) in std::mem::take(&mut unnoticed) {
            // A slip that makes the tests far slower is noticed too.
            if run(number, 0.15 + 3.0 * sound.seconds)?.succeeded {
                unnoticed.push((number, slip));
            }
        }
    }
    let describe = |(_, Slip { file, line, code, change }): (usize, &Slip)| {
        format!("{file}:{line}: no test noticed when this line was changed ({change}):\n    {code}")
    };
    let unnoticed = unnoticed.into_iter().map(describe).collect();
    Ok((!planted.is_empty()).then_some(Slips { planted: planted.len(), unnoticed }))
}
