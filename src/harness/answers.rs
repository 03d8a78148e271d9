//! Asking a team's `answer` about some cases. Its replies are judged elsewhere.

use std::io;

use super::child::{self, Limits, Run};
use super::compiler::Workspace;
use super::judge::attempt::Attempt;
use super::judge::referee::{Case, Move};
use super::libtest;
use super::programs::CALLER;
use super::stop::Stop;

/// A caller is a program that can call `answer` on each of some cases.
pub struct Caller<'a> {
    /// Where it is.
    pub space: &'a Workspace<'a>,
    /// Its name, or why it could not be made.
    pub program: Result<String, Stop>,
    /// The cases.
    pub cases: &'a [Case],
}

/// Purpose: writes the module that calls the `answer` of the crate `name` on each of `cases`.
///
/// Contract: `module : string, (listof Case) -> string`
pub fn module(name: &str, cases: &[Case]) -> String {
    let Some(Case { move_type, .. }) = cases.first() else { return String::new() };
    let arm = |(number, case): (usize, &Case)| format!("{number} => {},\n", case.call);
    let arms: String = cases.iter().enumerate().map(arm).collect();
    format!(
        "pub use {name}::answer;
         fn call(case: usize) -> Option<Vec<{move_type}>> {{ match case {{\n{arms} _ => None }} }}
         #[test] fn run() {{ ::pegs_driver::drive(|case| ::pegs_driver::written(call(case))) }}"
    )
}

impl Caller<'_> {
    /// Purpose: tries the cases with these `numbers`, all within `limits`, and with the search on
    /// or off as `with_search` says. After a crash it goes on, but after a limit it stops.
    ///
    /// Contract: `ask : Caller, (listof number), Limits, boolean -> io::Result<(listof Attempt)>`
    pub fn ask(
        &self,
        numbers: &[usize],
        mut limits: Limits,
        with_search: bool,
    ) -> io::Result<Vec<Attempt>> {
        let mut replies = Vec::new();
        while let (Ok(program), left @ [_, ..]) = (&self.program, &numbers[replies.len()..]) {
            let mut command = libtest::command(self.space, program, [&*format!("{CALLER}::run")]);
            let listed: Vec<String> = left.iter().map(usize::to_string).collect();
            command.env("PEGS_CASES", listed.join(","));
            command.envs((!with_search).then_some(("PEGS_NO_SEARCH", "1")));
            let run = child::run(command, limits, "")?;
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
        replies.resize(numbers.len(), (Err(otherwise), String::new()));
        let attempt = |(&number, (answer, printed)): (&usize, Reply)| Attempt {
            case: self.cases[number].clone(),
            answer,
            fault: None,
            printed,
        };
        Ok(numbers.iter().zip(replies).map(attempt).collect())
    }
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
