//! Trying a whole project: its answers, its tests, and what those tests notice.

use std::path::PathBuf;
use std::{io, panic, thread};

use super::answers::{self, Caller};
use super::{
    Attempt, Case, Cause, Compiler, Referee, Source, Stop, Suite, Tally, Test, Workspace, cause,
    folder, mutants, programs,
};
use crate::review::{self, Limits, Planted};

/// The file of the library that every project is linked to.
const DRIVER: &str = "libpegs_driver.rlib";

/// The program that runs a project's tests on each mutant.
const SUPERVISOR: &str = "supervisor";

/// A runner is all that is needed to try the projects of one assignment.
pub struct Runner {
    compiler: Compiler,
    /// The folder of the driver and the supervisor.
    tools: PathBuf,
    referee: Referee,
    /// The name of the search that is reviewed.
    function: String,
    limits: Limits,
    /// The cases that students see.
    seen: Vec<Case>,
    /// The cases that tell the misreadings apart.
    probes: Vec<Case>,
    /// The cases that earn marks. At first they are those that students see.
    pub graded: Vec<Case>,
}

/// A trial is all that was learnt by running a project.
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

impl Runner {
    /// Purpose: gets `compiler` ready for projects that `referee` judges, whose search is called
    /// `function`, and which must keep to `limits`.
    ///
    /// Contract: `new : Compiler, Referee, string, Limits -> io::Result<Runner>`
    pub fn new(
        compiler: Compiler,
        referee: Referee,
        function: &str,
        limits: Limits,
    ) -> io::Result<Runner> {
        let (driver, supervisor) = (include_str!("driver.rs"), include_str!("supervisor.rs"));
        let tools = folder::kept(&compiler.cache, "driver", &(driver, supervisor), |kept| {
            let space = compiler.workspace(None)?;
            let options = ["-Copt-level=1", "--crate-name=pegs_driver"];
            space.make(driver, &kept.join(DRIVER), &options)?;
            space.make(supervisor, &kept.join(SUPERVISOR), &[])
        });
        let tools =
            tools.map_err(|why| io::Error::other(format!("Rust does not work here:\n{why}")))?;
        let (seen, probes) = (referee.samples()?, referee.probes()?);
        let (function, graded) = (function.into(), seen.clone());
        Ok(Runner { compiler, tools, referee, function, limits, seen, probes, graded })
    }

    /// Purpose: gives the judged attempts of the `answer` of `source` at `cases`. If it
    /// `seeks_cause` and the first is wrong, it also gives any cause that the seen cases show.
    ///
    /// Contract: `ask : Runner, Source, (listof Case), boolean
    /// -> io::Result<((listof Attempt), Cause or false)>`
    pub fn ask(
        &self,
        source: &Source,
        cases: &[Case],
        seeks_cause: bool,
    ) -> io::Result<(Vec<Attempt>, Option<Cause>)> {
        let space = self.compiler.workspace_for(&self.tools)?;
        let (caller, ..) = self.build(&space, source, cases)?;
        let attempts = caller.ask(cases)?;
        let is_wrong = attempts.first().is_some_and(|it| it.fault.is_some());
        let seen = if seeks_cause && is_wrong { caller.ask(&self.seen)? } else { Vec::new() };
        Ok((attempts, cause::find(&caller, &seen, &self.probes)?))
    }

    /// Purpose: runs the tests of `source`, finds which of its mutants they notice, and tries its
    /// `answer` on the graded cases.
    ///
    /// Contract: `trial : Runner, Source -> io::Result<Trial>`
    pub fn trial(&self, source: &Source) -> io::Result<Trial> {
        let space = self.compiler.workspace_for(&self.tools)?;
        let (caller, suite, planted) = self.build(&space, source, &self.graded)?;
        let is_at_home = self.compiler.is_at_home;
        let examine = || {
            let attempts = caller.ask(&self.graded)?;
            io::Result::Ok((cause::find(&caller, &attempts, &self.probes)?, attempts))
        };
        thread::scope(|scope| {
            // In grading the tests come first, so `answer` can leave no case for them to print.
            let examining = is_at_home.then(|| scope.spawn(examine));
            let tests = match suite {
                // A mark needs nothing that the tests print.
                Ok(suite) if !is_at_home && suite.pass_together(self.limits)? => Ok(suite.tests),
                Ok(suite) => Ok(suite.run(self.limits, None)?),
                Err(stop) => Err(stop),
            };
            let (supervisor, ran) = (self.tools.join(SUPERVISOR), tests.as_deref().unwrap_or(&[]));
            let cases = [&self.probes[..], &self.seen].concat();
            let mutants = mutants::tally(&supervisor, ran, &planted.mutants, &caller, &cases)?;
            let (cause, attempts) = match examining {
                Some(thread) => thread.join().unwrap_or_else(|it| panic::resume_unwind(it))?,
                None => examine()?,
            };
            let is_switched = planted.has_switch && !is_at_home;
            let unsearched = if is_switched { unsearched(&caller, &attempts)? } else { Vec::new() };
            Ok(Trial { attempts, cause, tests, mutants, unsearched })
        })
    }

    /// Purpose: compiles `source` in `space`, to be asked about the seen cases, the probes and any
    /// `more`. It has mutants planted in it, switched off, unless it compiles only without them.
    ///
    /// Contract: `build : Runner, Workspace, Source, (listof Case)
    /// -> io::Result<(Caller, Result<Suite, Stop>, Planted)>`
    fn build<'a>(
        &'a self,
        space: &'a Workspace<'a>,
        source: &Source,
        more: &[Case],
    ) -> io::Result<(Caller<'a>, Result<Suite<'a>, Stop>, Planted)> {
        let cases = [&self.seen, &self.probes, more].concat();
        let (module, forms) = answers::module(&source.name, &cases);
        let compile = |source| programs::suite(space, source, &self.options(source), &module);
        let mut planted =
            review::plant(&source.root, &source.files, &self.function).map_err(io::Error::other)?;
        let changed = Source { files: planted.files.clone(), ..source.clone() };
        let mut suite = compile(&changed)?;
        if suite.is_err() && changed.files != source.files {
            (suite, planted.mutants, planted.has_switch) = (compile(source)?, Vec::new(), false);
        }
        let first_error = |stop: Stop| stop.words().split("\n\nerror").take(1).collect();
        let program = match &suite {
            Ok(suite) => suite.caller.clone().map_err(|stop| Stop::Uncallable(first_error(stop))),
            Err(stop) => Err(stop.clone()),
        };
        let caller = Caller { space, program, forms, limits: self.limits, referee: &self.referee };
        Ok((caller, suite, planted))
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
