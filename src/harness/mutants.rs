//! Finding out which mutants of a team's code its tests notice, and which of the rest matter.

use std::io;

use super::answers::Caller;
use super::child::{self, Limits};
use super::compiler::Workspace;
use super::judge::attempt::Attempt;
use super::judge::referee::{Case, Referee};
use super::libtest::{self, Test};
use super::programs::CALLER;
use crate::review::Mutant;

/// How many missed mutants cost the whole mark. Each costs an equal part of it.
const MOST_MISSED: usize = 4;

/// How many times the time limit the tests may take on all the mutants together.
const TURNS: f64 = 6.0;

/// A tally is how a team's passing tests did against the mutants of its code.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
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

    /// Purpose: sorts the `mutants` by whether the tests `noticed` each. Of the rest, it lists those
    /// with which `caller` goes wrong on one of `cases`, within `limits`, as `referee` judges.
    ///
    /// Contract: `of : (listof Mutant), (listof boolean), Caller, Referee, (listof Case), Limits
    /// -> io::Result<Tally>`
    pub fn of(
        mutants: &[Mutant],
        noticed: &[bool],
        caller: &Caller,
        referee: &Referee,
        cases: &[Case],
        limits: Limits,
    ) -> io::Result<Tally> {
        let (made, tried) = (mutants.len(), noticed.len());
        let count = noticed.iter().filter(|&&is_noticed| is_noticed).count();
        let tally = |missed| Tally { made, tried, noticed: count, missed };
        if count == tried {
            return Ok(tally(Some(Vec::new())));
        }
        let mut plain = caller.ask_mutant(0, cases, limits)?;
        referee.judge(&mut plain)?;
        plain.retain(Attempt::is_right);
        let solves = plain.iter().any(|it| it.moves().is_some_and(|moves| !moves.is_empty()));
        let cases = Vec::from_iter(plain.iter().map(|it| it.case.clone()));
        let mut missed = Vec::new();
        for ((number, mutant), &is_noticed) in (1..).zip(mutants).zip(noticed) {
            if is_noticed || !solves || missed.len() == MOST_MISSED {
                continue;
            }
            let both = caller.ask_mutant(number, &cases, limits)?.into_iter().zip(&plain);
            let mut changed =
                Vec::from_iter(both.filter(|(it, was)| it.answer != was.answer).map(|it| it.0));
            referee.judge(&mut changed)?;
            if let Some(wrong) = changed.iter().find(|it| !it.is_right()) {
                let Mutant { file, line, code, change } = mutant;
                let call = &wrong.case.call;
                missed.push(format!("{file}:{line}: {code}\n    If {change}, {call} goes wrong."));
            }
        }
        Ok(tally(solves.then_some(missed)))
    }
}

/// Purpose: has the program `supervisor` in `space` run those of `tests` that passed on each of so
/// many `mutants`, and tells for each that there was time for whether a test noticed it. It gives
/// nothing if there is no such test or no mutant, or if the tests fail when they run together.
///
/// Contract: `noticed : Workspace, string, number, (listof Test), Limits
/// -> io::Result<(listof boolean) or false>`
pub fn noticed(
    space: &Workspace,
    supervisor: &str,
    mutants: usize,
    tests: &[Test],
    limits: Limits,
) -> io::Result<Option<Vec<bool>>> {
    let programs = libtest::by_program(tests).into_iter();
    let input: String = programs.map(|(it, names)| format!("{it} {}\n", names.join(" "))).collect();
    if input.is_empty() {
        return Ok(None);
    }
    let mut command = libtest::command(space, supervisor, [&*format!("{CALLER}::supervise")]);
    command.env("PEGS_MUTANTS", mutants.to_string());
    let run = child::run(command, Limits { seconds: TURNS * limits.seconds, ..limits }, &input)?;
    let noticed = Vec::from_iter(run.transcript.messages.iter().map(|it| it.text == "noticed"));
    Ok((!noticed.is_empty()).then_some(noticed))
}
