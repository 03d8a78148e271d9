//! Finding out which mutants of a team's code its tests notice, and which of the rest matter.

use std::io;
use std::path::Path;

use super::answers::Caller;
use super::{Attempt, Case, Test, child, libtest};
use crate::review::{Limits, Mutant};

/// How many missed mutants cost the whole mark. Each costs an equal part of it.
const MOST_MISSED: usize = 4;

/// How many times the time limit the tests may take on all the mutants together.
const TURNS: f64 = 6.0;

/// A tally is how a team's passing tests did against the mutants of its code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many mutants were made.
    pub made: usize,
    /// How many of those there was time to try.
    pub tried: usize,
    /// How many of those the tests noticed.
    pub noticed: usize,
    /// A description of each other one that makes `answer` go wrong. If `answer` solves nothing as
    /// it is, that cannot be told, and there is no list.
    pub missed: Option<Vec<String>>,
}

impl Tally {
    /// Purpose: tells how much of the mark the tests earn, from 0 to 1.
    ///
    /// Contract: `share : Tally -> number`
    pub fn share(&self) -> f64 {
        match &self.missed {
            _ if self.noticed == 0 => 0.0,
            Some(missed) => 1.0 - missed.len() as f64 / MOST_MISSED as f64,
            None => self.noticed as f64 / self.tried as f64,
        }
    }

    /// Purpose: says how many mutants were noticed and missed, and what that costs.
    ///
    /// Contract: `summary : Tally -> string`
    pub fn summary(&self) -> String {
        let rest = match self.missed.as_ref().map(Vec::len) {
            None => {
                "Until `answer` solves some start, nobody can tell which of the rest matter.".into()
            }
            Some(_) if self.noticed == 0 => "Tests that notice none earn nothing.".into(),
            Some(0) => "They miss none that makes `answer` go wrong.".into(),
            Some(count) => format!(
                "They miss {}{count} with which `answer` goes wrong, and each of those costs a quarter \
                 of the points for tests.",
                if count == MOST_MISSED { "at least " } else { "" }
            ),
        };
        format!(
            "The tests that pass notice {} of {} mutants, which are copies of the code with one \
             small change. {rest}",
            self.noticed, self.tried
        )
    }

    /// Purpose: says why the share is only a guess, if it is.
    ///
    /// Contract: `doubt : Tally -> string or false`
    pub fn doubt(&self) -> Option<String> {
        if self.tried < self.made {
            let Tally { tried, made, .. } = self;
            return Some(format!(
                "The tests are so slow that only {tried} of {made} mutants were tried."
            ));
        }
        let is_unknown = self.missed.is_none() && (1..self.tried).contains(&self.noticed);
        is_unknown.then(|| "The tests earn the share of all the mutants that they notice.".into())
    }
}

/// Purpose: has `supervisor` run those of `tests` that passed on each of the `mutants` of `caller`,
/// and tries the unnoticed ones on `cases`. It gives nothing if there is no such test or no mutant,
/// or if the tests fail when they run together.
///
/// Contract: `tally : Path, (listof Test), (listof Mutant), Caller, (listof Case)
/// -> io::Result<Tally or false>`
pub fn tally(
    supervisor: &Path,
    tests: &[Test],
    mutants: &[Mutant],
    caller: &Caller,
    cases: &[Case],
) -> io::Result<Option<Tally>> {
    let programs = libtest::by_program(tests).into_iter();
    let input: String = programs.map(|(it, names)| format!("{it} {}\n", names.join(" "))).collect();
    if input.is_empty() {
        return Ok(None);
    }
    let mut command = caller.space.command(supervisor, None);
    command.arg(mutants.len().to_string());
    let limits = Limits { seconds: TURNS * caller.limits.seconds, ..caller.limits };
    let reports = child::run(command, limits, &input)?.transcript.messages;
    let reported = (1..).zip(mutants).zip(&reports);
    let unnoticed = Vec::from_iter(reported.filter(|(_, it)| it.text != "noticed").map(|it| it.0));
    let (made, tried, missed) = (mutants.len(), reports.len(), missed(&unnoticed, caller, cases)?);
    Ok((tried > 0).then_some(Tally { made, tried, noticed: tried - unnoticed.len(), missed }))
}

/// Purpose: describes those of the numbered `mutants` with which `caller` goes wrong on one of
/// `cases`. That cannot be told if it solves none as it is.
///
/// Contract: `missed : (listof (number, Mutant)), Caller, (listof Case)
/// -> io::Result<(listof string) or false>`
fn missed(
    mutants: &[(usize, &Mutant)],
    caller: &Caller,
    cases: &[Case],
) -> io::Result<Option<Vec<String>>> {
    if mutants.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let mut plain = caller.referee.judged(caller.try_mutant(0, cases)?)?;
    plain.retain(Attempt::is_right);
    if plain.iter().all(|it| it.moves().is_none_or(<[_]>::is_empty)) {
        return Ok(None);
    }
    let (cases, mut missed) = (Vec::from_iter(plain.iter().map(|it| it.case.clone())), Vec::new());
    for &(number, Mutant { file, line, code, change }) in mutants {
        let both = caller.try_mutant(number, &cases)?.into_iter().zip(&plain);
        let changed = both.filter(|(it, was)| it.answer != was.answer).map(|(it, _)| it);
        if let Some(wrong) =
            caller.referee.judged(changed.collect())?.iter().find(|it| !it.is_right())
        {
            let call = &wrong.case.call;
            missed.push(format!("{file}:{line}: {code}\n    If {change}, {call} goes wrong."));
        }
        if missed.len() == MOST_MISSED {
            break;
        }
    }
    Ok(Some(missed))
}
