//! Asking a team's `answer` about some cases. Its replies are judged outside its process.
//!
//! Only the forms of the calls are compiled. Their literals come as input, so no file that a team's
//! tests can read holds a case.

use std::collections::BTreeSet;
use std::{io, mem};

use super::child::{self, Execution};
use super::programs::CALLER;
use super::{Attempt, Case, Referee, Stop, Workspace, libtest};
use crate::limits::Limits;
use crate::rust::{self, TokenKind};

/// How many of the driver's laps a mutant may take on all its cases together.
const LAPS: usize = 20;

/// A caller is a program that can call `answer` on some cases.
pub struct Caller<'a> {
    pub space: &'a Workspace<'a>,
    /// Its name, or why it could not be made.
    pub program: Result<String, Stop>,
    /// The forms of the calls that it can make.
    pub forms: Vec<String>,
    /// What it may use on one list of cases.
    pub limits: Limits,
    pub referee: &'a Referee,
}

/// Purpose: writes the module that can call the `answer` of the crate `name` on `cases`, and lists
/// the forms of its calls. The first case is written out, so that a wrong header is plain to read.
///
/// Contract: `module : string, (listof Case) -> (string, (listof string))`
///
/// Requires: students have seen the first of `cases`.
pub fn module(name: &str, cases: &[Case]) -> (String, Vec<String>) {
    let Case { move_type, call, .. } = &cases[0];
    let forms = BTreeSet::from_iter(cases.iter().map(|case| parted(&case.call).0));
    let arms: String =
        (0..).zip(&forms).map(|(number, it)| format!("{number} => {it},\n")).collect();
    let module = format!(
        "pub use {name}::answer;
fn sample() -> Option<Vec<{move_type}>> {{ {call} }}
fn call(form: usize) -> Option<Vec<{move_type}>> {{ match form {{\n{arms} _ => unreachable!() }} }}
#[test] fn run() {{ ::pegs_driver::drive(|form| ::pegs_driver::written(call(form))) }}"
    );
    (module, Vec::from_iter(forms))
}

/// Purpose: parts `call` into its form, which has the driver read each literal that stands by
/// itself, and the values of those literals.
///
/// Contract: `parted : string -> (string, (listof string))`
fn parted(call: &str) -> (String, Vec<String>) {
    let (mut form, mut values, mut copied) = (String::new(), Vec::new(), 0);
    let tokens = rust::code(call);
    for (place, token) in tokens.iter().enumerate() {
        if ![TokenKind::Number, TokenKind::Text].contains(&token.kind) || place < 2 {
            continue;
        }
        let first = place - usize::from(tokens[place - 1].text == "-");
        let is_alone = ["(", "[", ",", ":"].contains(&tokens[first - 1].text)
            && tokens.get(place + 1).is_some_and(|next| [")", "]", ",", "}"].contains(&next.text));
        let (reader, value) = match syn::parse_str(&call[tokens[first].start..token.end()]) {
            Ok(syn::Lit::Str(text)) if is_alone => ("text", text.value()),
            Ok(syn::Lit::Char(letter)) if is_alone => ("value", letter.value().into()),
            Ok(syn::Lit::Int(number)) if is_alone => ("value", number.base10_digits().into()),
            _ => continue,
        };
        form += &format!("{} ::pegs_driver::{reader}()", &call[copied..tokens[first].start]);
        copied = token.end();
        values.push(value);
    }
    (form + &call[copied..], values)
}

impl Caller<'_> {
    /// Purpose: gives its judged attempts at `cases`.
    ///
    /// Contract: `ask : Caller, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn ask(&self, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        self.referee.judged(self.try_all(cases, &[])?)
    }

    /// Purpose: tries `cases` with the driver's `settings`. After a crash it goes on, but after a
    /// limit it stops.
    ///
    /// Contract: `try_all : Caller, (listof Case), (listof (string, number))
    /// -> io::Result<(listof Attempt)>`
    pub fn try_all(&self, cases: &[Case], settings: &[(&str, usize)]) -> io::Result<Vec<Attempt>> {
        let (mut attempts, mut limits) = (Vec::new(), self.limits);
        while let (Ok(program), left @ [_, ..]) = (&self.program, &cases[attempts.len()..]) {
            let run = self.run(program, left, settings, limits)?;
            if run.transcript.messages.is_empty() {
                self.space.compiler.prove()?;
            }
            attempts.extend(answered(&run, left));
            attempts.extend(cases.get(attempts.len()).map(|case| cut_short(&run, case)));
            limits.seconds -= run.transcript.seconds;
            if run.limit.is_some() || run.stop() == Stop::OutOfMemory {
                break;
            }
        }
        let stop = self.program.clone().err().unwrap_or(Stop::NotTried);
        attempts
            .extend(cases[attempts.len()..].iter().map(|it| Attempt::new(it, Err(stop.clone()))));
        Ok(attempts)
    }

    /// Purpose: tries the mutant with this `number`, or the code as it is for 0, on as many of the
    /// first `cases` as a little work is enough for.
    ///
    /// Contract: `try_mutant : Caller, number, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn try_mutant(&self, number: usize, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        let Ok(program) = &self.program else { return Ok(Vec::new()) };
        let settings = [("PEGS_MUTANT", number), ("PEGS_LAPS", LAPS)];
        Ok(answered(&self.run(program, cases, &settings, self.limits)?, cases))
    }

    /// Purpose: runs `program` once on `cases`, with the driver's `settings`, within `limits`.
    ///
    /// Contract: `run : Caller, string, (listof Case), (listof (string, number)), Limits
    /// -> io::Result<Execution>`
    fn run(
        &self,
        program: &str,
        cases: &[Case],
        settings: &[(&str, usize)],
        limits: Limits,
    ) -> io::Result<Execution> {
        let mut command = libtest::command(self.space, program, [&*format!("{CALLER}::run")]);
        command.envs(settings.iter().map(|(name, number)| (name, number.to_string())));
        let written = |case: &Case| {
            let (form, values) = parted(&case.call);
            let number = self.forms.iter().position(|it| *it == form).unwrap_or(self.forms.len());
            [vec![number.to_string()], values].concat().join("\x1f") + "\0"
        };
        child::run(command, limits, &cases.iter().map(written).collect::<String>())
    }
}

/// Purpose: gives the attempts at as many of `cases` as `run` has replied to.
///
/// Contract: `answered : Execution, (listof Case) -> (listof Attempt)`
fn answered(run: &Execution, cases: &[Case]) -> Vec<Attempt> {
    let (mut attempts, mut printed) = (Vec::new(), String::new());
    for message in run.transcript.messages.iter().filter(|message| message.text != "ready") {
        printed += &message.printed;
        let (topic, rest) = message.text.split_once('\n').unwrap_or((&message.text, ""));
        let (place, words) = rest.split_once('\n').unwrap_or_default();
        let answer = match topic {
            "none" => Ok(None),
            "some" => Ok(Some(rest.lines().map(String::from).collect())),
            "panic" => Err(Stop::of_panic(place, words)),
            _ => continue,
        };
        let Some(case) = cases.get(attempts.len()) else { break };
        attempts.push(Attempt { printed: mem::take(&mut printed), ..Attempt::new(case, answer) });
    }
    attempts
}

/// Purpose: gives the attempt at `case`, on which `run` was cut short.
///
/// Contract: `cut_short : Execution, Case -> Attempt`
fn cut_short(run: &Execution, case: &Case) -> Attempt {
    let messages = &run.transcript.messages;
    let start = messages.iter().rposition(|it| it.text != "searching").map_or(0, |last| last + 1);
    let (earlier, signs_of_life) = messages.split_at(start);
    // One call of the search may be the way into an endless loop. A search that goes on being
    // called, and never overflows its stack, is working through its moves.
    let stop = match run.stop_after(earlier.last().map_or(0.0, |it| it.seconds)) {
        Stop::NeverEnds if signs_of_life.len() > 1 => Stop::TooSlow,
        stop => stop,
    };
    let printed = String::from_iter(signs_of_life.iter().map(|it| it.printed.as_str()));
    Attempt { printed: printed + &run.transcript.rest(), ..Attempt::new(case, Err(stop)) }
}
