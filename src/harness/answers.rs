//! Asking a team's `answer` about some cases. Its replies are judged elsewhere.
//!
//! Only the forms of the calls are compiled. Their literals come as input, so no file that a team's
//! tests can read holds a case.

use std::io;

use super::child::{self, Limits, Run};
use super::compiler::Workspace;
use super::judge::attempt::Attempt;
use super::judge::referee::{Case, Move};
use super::libtest;
use super::programs::CALLER;
use super::stop::Stop;
use crate::rust::{self, TokenKind};

/// The test that runs the team's tests on each mutant.
pub const SUPERVISE: &str = "#[test] fn supervise() { ::pegs_driver::supervise() }";

/// How many of the driver's laps a mutant may take on all its cases together.
const LAPS: usize = 20;

/// A caller is a program that can call `answer` on some cases.
pub struct Caller<'a> {
    /// Where it is.
    pub space: &'a Workspace<'a>,
    /// Its name, or why it could not be made.
    pub program: Result<String, Stop>,
    /// The forms of the calls that it can make.
    pub forms: Vec<String>,
}

/// Purpose: lists the forms of the calls of `cases`, each once.
///
/// Contract: `forms : (listof Case) -> (listof string)`
pub fn forms<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<String> {
    let mut forms = Vec::from_iter(cases.into_iter().map(|case| parted(&case.call).0));
    forms.sort();
    forms.dedup();
    forms
}

/// Purpose: writes the module that calls the `answer` of the crate `name` in each of `forms`. A
/// `sample` that students have seen is called first, so that a wrong header is plain to read.
///
/// Contract: `module : string, Case or false, (listof string) -> string`
pub fn module(name: &str, sample: Option<&Case>, forms: &[String]) -> String {
    let Some(Case { move_type, call, .. }) = sample else { return SUPERVISE.into() };
    let arms: String =
        (0..).zip(forms).map(|(number, it)| format!("{number} => {it},\n")).collect();
    format!(
        "pub use {name}::answer;
fn sample() -> Option<Vec<{move_type}>> {{ {call} }}
fn call(form: usize) -> Option<Vec<{move_type}>> {{ match form {{\n{arms} _ => unreachable!() }} }}
#[test] fn run() {{ ::pegs_driver::drive(|form| ::pegs_driver::written(call(form))) }}
{SUPERVISE}"
    )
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
    /// Purpose: tries `cases`, all within `limits`, and with the search on or off as `with_search`
    /// says. After a crash it goes on, but after a limit it stops.
    ///
    /// Contract: `ask : Caller, (listof Case), Limits, boolean -> io::Result<(listof Attempt)>`
    pub fn ask(
        &self,
        cases: &[Case],
        mut limits: Limits,
        with_search: bool,
    ) -> io::Result<Vec<Attempt>> {
        let mut replies = Vec::new();
        let settings: &[_] = if with_search { &[] } else { &[("PEGS_NO_SEARCH", 1)] };
        while let (Ok(program), left @ [_, ..]) = (&self.program, &cases[replies.len()..]) {
            let run = self.run(program, left, settings, limits)?;
            if run.transcript.messages.is_empty() {
                self.space.prove()?;
            }
            replies.extend(read(&run).into_iter().take(left.len()));
            limits.seconds -= run.seconds;
            if run.limit.is_some() || run.stop() == Stop::OutOfMemory {
                break;
            }
        }
        let otherwise = self.program.clone().err().unwrap_or(Stop::NotTried);
        replies.resize(cases.len(), (Err(otherwise), String::new()));
        Ok(attempts(cases, replies))
    }

    /// Purpose: tries the mutant with this `number`, or the code as it is for 0, on as many of the
    /// first `cases` as a little work is enough for, within `limits`.
    ///
    /// Contract: `ask_mutant : Caller, number, (listof Case), Limits -> io::Result<(listof Attempt)>`
    pub fn ask_mutant(
        &self,
        number: usize,
        cases: &[Case],
        limits: Limits,
    ) -> io::Result<Vec<Attempt>> {
        let Ok(program) = &self.program else { return Ok(Vec::new()) };
        let settings = [("PEGS_MUTANT", number), ("PEGS_LAPS", LAPS)];
        let mut replies = read(&self.run(program, cases, &settings, limits)?);
        // The last is about the case on which it was cut short, if any.
        replies.pop();
        Ok(attempts(cases, replies))
    }

    /// Purpose: runs `program` once on `cases`, with the driver's `settings`, within `limits`.
    ///
    /// Contract: `run : Caller, string, (listof Case), (listof (string, number)), Limits
    /// -> io::Result<Run>`
    fn run(
        &self,
        program: &str,
        cases: &[Case],
        settings: &[(&str, usize)],
        limits: Limits,
    ) -> io::Result<Run> {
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

/// Purpose: pairs each of `cases` with its one of `replies`, as far as those go.
///
/// Contract: `attempts : (listof Case), (listof Reply) -> (listof Attempt)`
fn attempts(cases: &[Case], replies: Vec<Reply>) -> Vec<Attempt> {
    let attempt =
        |(case, (answer, printed))| Attempt { answer, printed, ..Attempt::new(case, None) };
    cases.iter().zip(replies).map(attempt).collect()
}

/// A reply is what `answer` gave or why it gave nothing, and what it printed.
type Reply = (Result<Option<Vec<Move>>, Stop>, String);

/// Purpose: lists the replies in `run`, and then the one for whatever case it was cut short on.
///
/// Contract: `read : Run -> (listof Reply)`
fn read(run: &Run) -> Vec<Reply> {
    let (mut replies, mut printed, mut signs_of_life) = (Vec::new(), String::new(), 0);
    let mut last_reply = 0.0;
    for message in run.transcript.messages.iter().filter(|message| message.text != "ready") {
        printed += &message.printed;
        let (topic, rest) = message.text.split_once('\n').unwrap_or((&message.text, ""));
        let answer = match topic {
            "none" => Ok(None),
            "some" => Ok(Some(rest.lines().map(Move::new).collect())),
            "panic" => {
                let (place, words) = rest.split_once('\n').unwrap_or_default();
                Err(Stop::of_panic(place, words))
            }
            _ => {
                signs_of_life += 1;
                continue;
            }
        };
        replies.push((answer, std::mem::take(&mut printed)));
        (signs_of_life, last_reply) = (0, message.seconds);
    }
    // One call of the search may be the way into an endless loop. A search that goes on being
    // called, and never overflows its stack, is working through its moves. And a case that was
    // left only a part of the time cannot be blamed for needing more.
    let is_slow = signs_of_life > 1 || last_reply > run.seconds / 5.0;
    let stop = if run.stop() == Stop::NeverEnds && is_slow { Stop::TooSlow } else { run.stop() };
    replies.push((Err(stop), printed + &run.transcript.rest()));
    replies
}
