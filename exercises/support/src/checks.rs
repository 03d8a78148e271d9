//! The program that `cargo test` runs for an exercise.
//!
//! It calls none of the student's code itself. It starts a copy of itself for each check that may run
//! that code, so that one which loops, overflows or exits takes no other with it.

use std::hash::{BuildHasher, RandomState};
use std::panic::{self, PanicHookInfo};
use std::process::{self, Command, ExitCode};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, io, thread};

use pegs::harness::{Stop, child};

use crate::options::Options;
use crate::report::{self, Line};
use crate::verdict::{Verdict, outcome};
use crate::{own, source};

/// A rule is a name that states what must be so, and the check of whether it is.
type Rule = (String, Box<dyn Fn() -> Verdict + Send + Sync>);

/// A rest gives all the results that are not those of rules.
type Rest = fn(&Options) -> io::Result<Vec<Line>>;

/// The checks of an exercise are its rules, from the simplest to the most searching.
#[derive(Default)]
pub struct Checks {
    rules: Vec<Rule>,
    /// What gives the results of the student's own code, if that is more than their tests, and how
    /// many of the rules are shown before those.
    rest: Option<(Rest, usize)>,
}

/// The variable that tells a copy of this program which rule is its own.
const RULE: &str = "PEGS_RULE";

/// The exit status of a failed test. Cargo reports any other as a crash.
const FAILED: u8 = 101;

/// The size of a check's stack, which would otherwise differ from one system to the next.
const STACK: usize = 16 << 20;

/// The word with which a copy begins what it tells the original, so that nothing which the
/// student's code prints can pass for a verdict.
static PASSWORD: OnceLock<String> = OnceLock::new();

impl Checks {
    /// Purpose: starts a list of rules, with none in it.
    ///
    /// Contract: `new : -> Checks`
    pub fn new() -> Checks {
        Checks::default()
    }

    /// Purpose: adds the rule that `name` states and `check` tries.
    ///
    /// Contract: `rule : Checks, string, (-> Verdict) -> Checks`
    #[must_use]
    pub fn rule(
        mut self,
        name: &str,
        check: impl Fn() -> Verdict + Send + Sync + 'static,
    ) -> Checks {
        self.rules.push((name.to_string(), Box::new(check)));
        self
    }

    /// Purpose: adds the project's wish list, and the trial of its `answer`, which is the grader's own.
    ///
    /// Contract: `project : Checks -> Checks`
    ///
    /// Requires: no rule calls the student's code. They are all tried in this one process, where they
    /// can share a review.
    #[cfg(feature = "review")]
    #[must_use]
    pub fn project(self) -> Checks {
        Checks { rest: Some((crate::design::lines, self.rules.len())), ..self }
    }

    /// Purpose: tries the rules and the student's own tests and examples, as far as the command
    /// line asks, and reports on them.
    ///
    /// Contract: `run : Checks -> ExitCode`
    pub fn run(self) -> ExitCode {
        let rule =
            env::var(RULE).ok().and_then(|number| self.rules.get(number.parse::<usize>().ok()?));
        let finished = match rule {
            Some(rule) => try_here(rule).map(|()| true),
            None => Options::read().and_then(|it| report::deliver(&self.try_all(&it)?, &it)),
        };
        match finished {
            Ok(true) => ExitCode::SUCCESS,
            Ok(false) => ExitCode::from(FAILED),
            Err(error) => {
                let fault = format!("error: the checks could not be run: {error}.");
                // The grader must tell this from anything that a student's code can print.
                match env::args().any(|word| word == "--checks-only") {
                    true => child::tell(&fault),
                    false => eprintln!("{fault}"),
                }
                ExitCode::from(FAILED)
            }
        }
    }

    /// Purpose: gives the results of all that `options` choose. The rules take turns on as many
    /// threads as those allow, since each may use all the memory of its limits.
    ///
    /// Contract: `try_all : Checks, Options -> io::Result<(listof Line)>`
    fn try_all(&self, options: &Options) -> io::Result<Vec<Line>> {
        source::ensure_compiled()?;
        let (rest, place) = self.rest.unwrap_or((own::lines, self.rules.len()));
        let names = self.rules.iter().map(|(name, _)| name.as_str());
        let chosen: Vec<_> = names.enumerate().filter(|(_, it)| options.runs_check(it)).collect();
        let (next, results) =
            (AtomicUsize::new(0), Vec::from_iter(chosen.iter().map(|_| OnceLock::new())));
        let try_rule = |&(number, name): &(usize, &str)| match self.rest {
            _ if options.only_lists => Ok(Line::of_check(name, None, &[])),
            Some(_) => Ok(try_in_original(&self.rules[number])),
            None => try_apart(number, name),
        };
        let take_turns = || loop {
            let turn = next.fetch_add(1, Ordering::Relaxed);
            let Some(rule) = chosen.get(turn) else { break };
            results[turn].get_or_init(|| try_rule(rule));
        };
        let others = thread::scope(|scope| {
            // The project's rules use little memory, and mostly wait for one review.
            let threads = if self.rest.is_some() { usize::MAX } else { options.threads() };
            for _ in 0..threads.min(chosen.len()) {
                scope.spawn(take_turns);
            }
            if options.has_found_all(chosen.len()) { Ok(Vec::new()) } else { rest(options) }
        })?;
        let lines = results.into_iter().filter_map(OnceLock::into_inner);
        let mut lines = lines.collect::<io::Result<Vec<Line>>>()?;
        let before = chosen.iter().filter(|(number, _)| *number < place).count();
        lines.splice(before..before, others);
        Ok(lines)
    }
}

/// Purpose: notes the case that a check is about to try. The report shows the last one noted,
/// whether the check then fails, crashes or never ends.
///
/// Contract: `trying : string -> ()`
pub fn trying(case: impl AsRef<str>) {
    tell("case", case.as_ref());
}

/// Purpose: tries `rule` without a copy of this program, and so without limits.
///
/// Contract: `try_in_original : Rule -> Line`
fn try_in_original(rule: &Rule) -> Line {
    match outcome(&rule.1) {
        Ok(remark) => Line::of_check(&rule.0, None, &[&remark]),
        Err(stop) => Line::of_check(&rule.0, Some(stop.clone()), &[stop.words()]),
    }
}

/// Purpose: has a copy of this program try the rule `number`, called `name`.
///
/// Contract: `try_apart : number, string -> io::Result<Line>`
fn try_apart(number: usize, name: &str) -> io::Result<Line> {
    let password = format!("{:016x}", RandomState::new().hash_one(number));
    let mut copy = Command::new(env::current_exe()?);
    copy.env(RULE, number.to_string()).env_remove("PEGS_REPORT");
    let run = child::run(copy, report::LIMITS.at_home()?, &password)?;
    let (mut case, mut remark, mut printed, mut stop) = ("", "", String::new(), Some(run.stop()));
    for message in &run.transcript.messages {
        printed += &message.printed;
        match message.text.strip_prefix(&password).and_then(|text| text.split_once(' ')) {
            Some(("case", text)) => (case, printed) = (text, String::new()),
            Some(("passed", text)) => (remark, stop) = (text, None),
            Some(("panicked", text)) => {
                let (place, words) = text.split_once('\n').unwrap_or_default();
                stop = Some(Stop::of_panic(place, words));
            }
            Some(("unwritten", why)) => stop = Some(Stop::Unwritten(why.into())),
            Some((_, why)) => stop = Some(Stop::Wrong(why.into())),
            None => {}
        }
    }
    let quoted = report::quote(&(printed + &run.transcript.rest()));
    let line = match &stop {
        None => Line::of_check(name, None, &[remark]),
        Some(Stop::Unwritten(why)) => Line::of_check(name, stop.clone(), &[why, &quoted]),
        Some(why) => Line::of_check(name, stop.clone(), &[case, &why.to_string(), &quoted]),
    };
    Ok(Line { printed: run.transcript.all(), ..line })
}

/// Purpose: tries `rule` in this process, and tells the original the verdict.
///
/// Contract: `try_here : Rule -> io::Result<()>`
fn try_here(rule: &Rule) -> io::Result<()> {
    let password = io::read_to_string(io::stdin())?;
    PASSWORD.get_or_init(|| password);
    panic::set_hook(Box::new(tell_of_panic));
    let check = || match outcome(&rule.1) {
        Ok(remark) => tell("passed", &remark),
        Err(Stop::Unwritten(why)) => tell("unwritten", &why),
        Err(stop) => tell("failed", stop.words()),
    };
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK).spawn_scoped(scope, check).map(drop)
    })
}

/// Purpose: tells the original where and why the check panicked, and ends this copy.
///
/// Contract: `tell_of_panic : PanicHookInfo -> ()`
fn tell_of_panic(panic: &PanicHookInfo) {
    let place = panic.location().map_or(String::new(), ToString::to_string);
    tell("panicked", &format!("{place}\n{}", panic.payload_as_str().unwrap_or("")));
    process::exit(1);
}

/// Purpose: sends `text` to the original under the heading `topic`.
///
/// Contract: `tell : string, string -> ()`
fn tell(topic: &str, text: &str) {
    child::tell(&format!("{}{topic} {text}", PASSWORD.get().map_or("", String::as_str)));
}
