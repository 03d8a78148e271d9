//! The program that `cargo test` runs for an exercise.
//!
//! It calls none of the student's code itself. It starts a copy of itself for each check that may run
//! that code, so that one which loops, overflows or exits takes no other with it.

use std::cell::OnceCell;
use std::hash::{BuildHasher, RandomState};
use std::panic::{self, PanicHookInfo};
use std::process::{self, Command, ExitCode};
use std::sync::OnceLock;
use std::{env, io, thread};

use pegs::harness::{Stop, child};

use crate::options::Options;
use crate::report::{self, Line};
use crate::{own, source};

/// A verdict is `Ok(())` if a check holds, and otherwise says what is wrong, for a student to read.
pub type Verdict = Result<(), String>;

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

thread_local! {
    /// What the check on this thread has to say even if it holds.
    static REMARK: OnceCell<String> = const { OnceCell::new() };
}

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

    /// Purpose: adds the trial of the assignment's `answer`, which is the grader's own.
    ///
    /// Contract: `project : Checks -> Checks`
    ///
    /// Requires: no rule runs the student's code. They are all tried in this one process, where they
    /// can share a review.
    #[cfg(feature = "review")]
    #[must_use]
    pub fn project(self) -> Checks {
        Checks { rest: Some((crate::project::lines, self.rules.len())), ..self }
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
                eprintln!("error: the checks could not be run: {error}.");
                ExitCode::from(FAILED)
            }
        }
    }

    /// Purpose: gives the results of all that `options` choose, running them side by side.
    ///
    /// Contract: `try_all : Checks, Options -> io::Result<(listof Line)>`
    fn try_all(&self, options: &Options) -> io::Result<Vec<Line>> {
        source::ensure_compiled()?;
        let (rest, place) = self.rest.unwrap_or((own::lines, self.rules.len()));
        let names = self.rules.iter().map(|(name, _)| name.as_str());
        let chosen: Vec<_> = names.enumerate().filter(|(_, it)| options.runs_check(it)).collect();
        thread::scope(|scope| {
            let mut jobs = Vec::new();
            for &(number, name) in &chosen {
                jobs.push(scope.spawn(move || match self.rest {
                    _ if options.only_lists => Ok(vec![Line::of_check(name, None, &[])]),
                    Some(_) => Ok(vec![try_in_original(&self.rules[number])]),
                    None => Ok(vec![try_apart(number, name)?]),
                }));
            }
            if !options.has_found_all(chosen.len()) {
                let before = chosen.iter().filter(|(number, _)| *number < place).count();
                jobs.insert(before, scope.spawn(move || rest(options)));
            }
            let mut lines = Vec::new();
            for job in jobs {
                lines.extend(job.join().map_err(|_| io::Error::other("the checker panicked"))??);
            }
            Ok(lines)
        })
    }
}

/// Purpose: notes the case that a check is about to try. The report shows the last one noted,
/// whether the check then fails, crashes or never ends.
///
/// Contract: `trying : string -> ()`
pub fn trying(case: impl AsRef<str>) {
    tell("case", case.as_ref());
}

/// Purpose: leaves `remark` for a person to judge. It is shown even though the check passes.
///
/// Contract: `look : string -> ()`
#[cfg(feature = "review")]
pub fn look(remark: &str) {
    REMARK.with(|kept| {
        kept.get_or_init(|| remark.to_string());
    });
}

/// Purpose: gives the first remark that `rule` leaves if it holds, and otherwise what is wrong.
///
/// Contract: `outcome : Rule -> Result<string, string>`
///
/// Requires: no other rule has been tried on this thread.
fn outcome(rule: &Rule) -> Result<String, String> {
    rule.1().map(|()| REMARK.with(|kept| kept.get().cloned().unwrap_or_default()))
}

/// Purpose: tries `rule` without a copy of this program, and so without limits.
///
/// Contract: `try_in_original : Rule -> Line`
fn try_in_original(rule: &Rule) -> Line {
    match outcome(rule) {
        Ok(remark) => Line::of_check(&rule.0, None, &[&remark]),
        Err(why) => Line::of_check(&rule.0, Some(stop_for(&why)), &[&why]),
    }
}

/// Purpose: says what kind of failure a check found, from the reason `why` that it gave.
///
/// Contract: `stop_for : string -> Stop`
fn stop_for(why: &str) -> Stop {
    if why.starts_with(report::UNWRITTEN) {
        Stop::Unwritten(why.into())
    } else {
        Stop::Wrong(why.into())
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
            Some((_, why)) => stop = Some(stop_for(why)),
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
    let check = || match outcome(rule) {
        Ok(remark) => tell("passed", &remark),
        Err(why) => tell("failed", &why),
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
