//! Trying a whole project: its answers, its tests, and what those tests notice.

use std::path::PathBuf;
use std::{io, panic, thread};

use super::answers::{self, Caller};
use super::cause::{self, Cause};
use super::compiler::{Compiler, Workspace};
use super::libtest::{Suite, Test};
use super::mutants::{self, Tally};
use super::referee::Referee;
use super::referee::attempt::Attempt;
use super::referee::cases::Case;
use super::source::Source;
use super::stop::Stop;
use super::{folder, programs};
use crate::limits::Limits;
use crate::review::{self, Mutant};

/// The file of the library that every project is linked to.
const DRIVER: &str = "libpegs_driver.rlib";

/// The program that runs a project's tests on each mutant.
const SUPERVISOR: &str = "supervisor";

/// A runner is all that is needed to try the projects of one assignment.
pub struct Runner {
    compiler: Compiler,
    /// The folder of the driver and the supervisor.
    tools: PathBuf,
    /// The name of the search that is reviewed.
    function: String,
    limits: Limits,
    /// Whether to do no more than a mark needs, so that the tests' printing is not kept.
    pub only_marks: bool,
}

/// A trial is all that was learnt by running a project.
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Trial {
    /// What came of each case.
    pub attempts: Vec<Attempt>,
    /// What lies behind any wrong answers, if that could be found out.
    pub cause: Option<Cause>,
    /// How each of the team's tests ended, or why the code does not compile.
    pub tests: Result<Vec<Test>, Stop>,
    /// Which mutants they noticed, if that could be found out.
    pub mutants: Option<Tally>,
    /// The calls that are still solved when the reviewed search is switched off. It is not
    /// switched off at home.
    pub unsearched: Vec<String>,
}

/// A built project is one that has been compiled, with the mutants that it holds.
struct Built<'a> {
    caller: Caller<'a>,
    suite: Result<Suite<'a>, Stop>,
    mutants: Vec<Mutant>,
    /// Whether its search can be switched off.
    has_switch: bool,
}

impl Runner {
    /// Purpose: gets `compiler` ready for projects whose search is called `function`, and which
    /// must keep to `limits`.
    ///
    /// Contract: `new : Compiler, string, Limits -> io::Result<Runner>`
    pub fn new(compiler: Compiler, function: &str, limits: Limits) -> io::Result<Runner> {
        let (driver, supervisor) = (include_str!("driver.rs"), include_str!("supervisor.rs"));
        let tools = folder::kept(&compiler.cache, "driver", &(driver, supervisor), |kept| {
            let space = compiler.workspace(None)?;
            space.make(
                driver,
                &kept.join(DRIVER),
                &["-Copt-level=1", "--crate-name=pegs_driver"],
            )?;
            space.make(supervisor, &kept.join(SUPERVISOR), &[])
        });
        let tools =
            tools.map_err(|why| io::Error::other(format!("Rust does not work here:\n{why}")))?;
        Ok(Runner { compiler, tools, function: function.into(), limits, only_marks: false })
    }

    /// Purpose: tries the `answer` of `source` on `cases`, and has `referee` judge it.
    ///
    /// Contract: `attempts : Runner, Source, Referee, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn attempts(
        &self,
        source: &Source,
        referee: &Referee,
        cases: &[Case],
    ) -> io::Result<Vec<Attempt>> {
        let space = self.compiler.workspace_for(&self.tools)?;
        self.build(&space, source, referee, cases)?.caller.ask(cases)
    }

    /// Purpose: finds what lies behind the wrong answers of `source` to the cases of `referee` that
    /// students see, if anything does.
    ///
    /// Contract: `cause : Runner, Source, Referee -> io::Result<Cause or false>`
    pub fn cause(&self, source: &Source, referee: &Referee) -> io::Result<Option<Cause>> {
        let space = self.compiler.workspace_for(&self.tools)?;
        let (seen, probes) = (referee.samples()?, referee.probes()?);
        let caller = self.build(&space, source, referee, &[&seen[..], &probes].concat())?.caller;
        cause::find(&caller, &caller.ask(&seen)?, &probes)
    }

    /// Purpose: runs the tests of `source` and finds which of its mutants they notice, going by the
    /// `seen` cases. It also has `referee` judge its `answer` on the `graded` cases.
    ///
    /// Contract: `trial : Runner, Source, Referee, (listof Case), (listof Case) -> io::Result<Trial>`
    pub fn trial(
        &self,
        source: &Source,
        referee: &Referee,
        seen: &[Case],
        graded: &[Case],
    ) -> io::Result<Trial> {
        let (space, probes) = (self.compiler.workspace_for(&self.tools)?, referee.probes()?);
        let Built { caller, suite, mutants, has_switch } =
            self.build(&space, source, referee, &[seen, graded, &probes].concat())?;
        let examine = || {
            let attempts = caller.ask(graded)?;
            io::Result::Ok((cause::find(&caller, &attempts, &probes)?, attempts))
        };
        thread::scope(|scope| {
            // In grading the tests come first, so `answer` can leave no case for them to print.
            let examining = self.compiler.is_at_home.then(|| scope.spawn(examine));
            let tests = match &suite {
                Ok(suite) => Ok(self.run_tests(suite)?),
                Err(stop) => Err(stop.clone()),
            };
            let (ran, cases) = (tests.as_deref().unwrap_or_default(), [&probes, seen].concat());
            let mutants =
                mutants::tally(&self.tools.join(SUPERVISOR), ran, &mutants, &caller, &cases)?;
            let (cause, attempts) = match examining {
                Some(thread) => thread.join().unwrap_or_else(|it| panic::resume_unwind(it))?,
                None => examine()?,
            };
            let is_switched = has_switch && !self.compiler.is_at_home;
            let unsearched = if is_switched { unsearched(&caller, &attempts)? } else { Vec::new() };
            Ok(Trial { attempts, cause, tests, mutants, unsearched })
        })
    }

    /// Purpose: runs the tests of `suite`.
    ///
    /// Contract: `run_tests : Runner, Suite -> io::Result<(listof Test)>`
    fn run_tests(&self, suite: &Suite) -> io::Result<Vec<Test>> {
        if self.only_marks && suite.pass_together(self.limits)? {
            return Ok(suite.tests.clone());
        }
        suite.run(self.limits, None)
    }

    /// Purpose: compiles `source` in `space`, to be asked about `cases` and judged by `referee`. It
    /// has mutants planted in it, switched off, unless it compiles only without them.
    ///
    /// Contract: `build : Runner, Workspace, Source, Referee, (listof Case) -> io::Result<Built>`
    ///
    /// Requires: students have seen the first of `cases`.
    fn build<'a>(
        &self,
        space: &'a Workspace<'a>,
        source: &Source,
        referee: &'a Referee,
        cases: &[Case],
    ) -> io::Result<Built<'a>> {
        let (forms, options) = (answers::forms(cases), self.options(source));
        let module = answers::module(&source.name, cases.first(), &forms);
        let compile = |source| programs::compile(space, source, &options, &module);
        let planted =
            review::plant(&source.root, &source.files, &self.function).map_err(io::Error::other)?;
        let (mut mutants, mut has_switch) = (planted.mutants, planted.has_switch);
        let changed = Source { files: planted.files, ..source.clone() };
        let mut suite = compile(&changed)?;
        if suite.is_err() && changed.files != source.files {
            (suite, mutants, has_switch) = (compile(source)?, Vec::new(), false);
        }
        let first_error = |stop: Stop| stop.words().split("\n\nerror").take(1).collect();
        let program = match &suite {
            Ok(suite) => suite.caller.clone().map_err(|stop| Stop::Uncallable(first_error(stop))),
            Err(stop) => Err(stop.clone()),
        };
        let caller = Caller { space, program, forms, limits: self.limits, referee };
        Ok(Built { caller, suite, mutants, has_switch })
    }

    /// Purpose: gives the options with which `source` is compiled.
    ///
    /// Contract: `options : Runner, Source -> (listof string)`
    fn options(&self, source: &Source) -> Vec<String> {
        let driver = self.tools.join(DRIVER);
        vec![
            "-Copt-level=1".into(),
            "--cap-lints=allow".into(),
            // These are slow to compile, so they are on only where they could make a difference.
            format!("-Cdebug-assertions={}", source.mentions("debug_assert")),
            format!("-Ldependency={}", self.tools.display()),
            format!("--extern=pegs_driver={}", driver.display()),
            format!("--extern=pretty_assertions={}", driver.display()),
        ]
    }
}

/// Purpose: lists the calls that `caller` solved in its `attempts`, and solves in the same way with
/// its search switched off.
///
/// Contract: `unsearched : Caller, (listof Attempt) -> io::Result<(listof string)>`
fn unsearched(caller: &Caller, attempts: &[Attempt]) -> io::Result<Vec<String>> {
    let is_solved = |it: &&Attempt| it.is_right() && it.moves().is_some_and(|it| it.len() > 1);
    let solved = attempts.iter().filter(is_solved);
    let cases = Vec::from_iter(solved.clone().map(|it| it.case.clone()));
    let both = solved.zip(caller.try_all(&cases, &[("PEGS_NO_SEARCH", 1)])?);
    Ok(both
        .filter(|(first, again)| again.answer == first.answer)
        .map(|it| it.1.case.call)
        .collect())
}
