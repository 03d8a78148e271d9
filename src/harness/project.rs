//! Trying a whole project: its answers, its tests, and what those tests notice.

use std::path::{Path, PathBuf};
use std::{io, panic, thread};

use super::answers::{self, Caller};
use super::child::Limits;
use super::compiler::{Compiler, Folder, Workspace};
use super::judge::attempt::Attempt;
use super::judge::cause::Cause;
use super::judge::referee::{Case, Referee};
use super::keep::Keep;
use super::libtest::{Suite, Test};
use super::mutants::{self, Tally};
use super::programs::{self, CALLER, Programs};
use super::source::Source;
use super::stop::Stop;
use crate::review::{self, Mutant};

/// The file of the library that every project is linked to.
const DRIVER: &str = "libpegs_driver.rlib";

/// The source of that library.
const DRIVER_SOURCE: &str = include_str!("driver.rs");

/// A runner is all that is needed to try the projects of one assignment.
pub struct Runner {
    /// The folder of the compiled driver.
    driver: PathBuf,
    place: Place,
    compiler: Compiler,
    /// The name of the search that is reviewed.
    function: String,
    limits: Limits,
    /// Whether to do no more than a mark needs, so that the tests' printing is not kept.
    pub only_marks: bool,
}

/// A place is where projects are tried.
enum Place {
    /// Each from nothing, one step at a time. The driver's folder lasts as long as this does.
    Apart { _driver: Folder },
    /// On a student's computer, where one project is tried again and again.
    Home(Keep),
}

/// A testing is how each of a team's tests ended, and which mutants they noticed.
type Testing = (Result<Vec<Test>, Stop>, Option<Tally>);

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
        let folder = compile_driver(&compiler)?;
        let (driver, place) = (folder.0.clone(), Place::Apart { _driver: folder });
        Ok(Runner { driver, place, compiler, function: function.into(), limits, only_marks: false })
    }

    /// Purpose: gets ready on a student's computer, for one trial at a time. What makes the next
    /// trial quicker is kept in the folder `cache`.
    ///
    /// Contract: `at_home : Path, string, Limits -> io::Result<Runner>`
    pub fn at_home(cache: &Path, function: &str, limits: Limits) -> io::Result<Runner> {
        let (compiler, limits) = (Compiler::find(cache)?, limits.at_home()?);
        let home = Keep::open(cache, &compiler, DRIVER_SOURCE)?;
        let Ok(driver) = home.kept("driver", || compile_driver(&compiler)) else {
            // Windows may refuse to move a folder while it scans the files in it.
            return Runner::new(compiler, function, limits);
        };
        let place = Place::Home(home);
        Ok(Runner { driver, place, compiler, function: function.into(), limits, only_marks: false })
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
        let space = self.workspace()?;
        self.judged(&self.build(&space, source, cases, &[])?.caller, referee, cases)
    }

    /// Purpose: finds what lies behind the wrong answers of `source` to `cases`, if anything does.
    ///
    /// Contract: `cause : Runner, Source, Referee, (listof Case) -> io::Result<Cause or false>`
    pub fn cause(
        &self,
        source: &Source,
        referee: &Referee,
        cases: &[Case],
    ) -> io::Result<Option<Cause>> {
        let (space, probes) = (self.workspace()?, referee.probes()?);
        let caller = self.build(&space, source, cases, &probes)?.caller;
        Ok(self.examined(source, &caller, referee, cases, &probes)?.1)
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
        let (space, probes) = (self.workspace()?, referee.probes()?);
        let built = self.build(&space, source, seen, &[graded, &probes].concat())?;
        let examine = || self.examined(source, &built.caller, referee, graded, &probes);
        let test = || self.tested(&built, referee, &[&probes, seen].concat());
        if let Place::Home(_) = self.place {
            return thread::scope(|scope| {
                let examining = scope.spawn(examine);
                let (tests, mutants) = test()?;
                let (attempts, cause) =
                    examining.join().unwrap_or_else(|it| panic::resume_unwind(it))?;
                Ok(Trial { attempts, cause, tests, mutants, unsearched: Vec::new() })
            });
        }
        // The tests come first, so that `answer` cannot leave a graded case for them to print.
        let ((tests, mutants), (attempts, cause)) = (test()?, examine()?);
        let is_solved = |it: &&Attempt| it.is_right() && it.moves().is_some_and(|it| it.len() > 1);
        let solved = Vec::from_iter(attempts.iter().filter(|it| built.has_switch && is_solved(it)));
        let cases = Vec::from_iter(solved.iter().map(|it| it.case.clone()));
        let again = solved.iter().zip(built.caller.ask(&cases, self.limits, false)?);
        let same = again.filter(|(first, again)| again.answer == first.answer);
        let unsearched = same.map(|(_, again)| again.case.call).collect();
        Ok(Trial { attempts, cause, tests, mutants, unsearched })
    }

    /// Purpose: makes the empty workspace in which a project is tried.
    ///
    /// Contract: `workspace : Runner -> io::Result<Workspace>`
    fn workspace(&self) -> io::Result<Workspace<'_>> {
        let mut space = self.compiler.workspace(Some(&self.driver))?;
        if let Place::Home(home) = &self.place {
            home.settle(&mut space);
        }
        Ok(space)
    }

    /// Purpose: runs the tests of `built`, and finds which of its mutants they notice. One matters
    /// if `referee` finds it wrong on one of `cases`.
    ///
    /// Contract: `tested : Runner, Built, Referee, (listof Case) -> io::Result<Testing>`
    fn tested(&self, built: &Built, referee: &Referee, cases: &[Case]) -> io::Result<Testing> {
        let Built { caller, mutants, .. } = built;
        let (suite, limits) = match &built.suite {
            Ok(suite) => (suite, self.limits),
            Err(stop) => return Ok((Err(stop.clone()), None)),
        };
        let quickly = self.only_marks.then(|| suite.pass_together(limits)).transpose()?;
        let tests = quickly.flatten().map_or_else(|| suite.run(limits, None), Ok)?;
        let supervisor = caller.program.clone().or_else(|_| self.supervisor(caller.space))?;
        let noticed = mutants::noticed(caller.space, &supervisor, mutants.len(), &tests, limits)?;
        let tally = |it: Vec<bool>| Tally::of(mutants, &it, caller, referee, cases, limits);
        Ok((Ok(tests), noticed.map(tally).transpose()?))
    }

    /// Purpose: makes in `space` a program that only runs the tests on each mutant, for a project
    /// whose `answer` cannot be called, and gives its name.
    ///
    /// Contract: `supervisor : Runner, Workspace -> io::Result<string>`
    fn supervisor(&self, space: &Workspace) -> io::Result<String> {
        space
            .folder
            .put("pegs-supervisor.rs", format!("mod {CALLER} {{ {} }}", answers::SUPERVISE))?;
        let options = ["--test".into(), self.link("pegs_driver")];
        let built = space.compile("pegs-supervisor.rs", "pegs-supervisor", &options)?;
        built.map(|()| "pegs-supervisor".into()).map_err(|stop| io::Error::other(stop.to_string()))
    }

    /// Purpose: asks `caller` about `cases`, and has `referee` judge the answers.
    ///
    /// Contract: `judged : Runner, Caller, Referee, (listof Case) -> io::Result<(listof Attempt)>`
    fn judged(
        &self,
        caller: &Caller,
        referee: &Referee,
        cases: &[Case],
    ) -> io::Result<Vec<Attempt>> {
        let mut attempts = caller.ask(cases, self.limits, true)?;
        referee.judge(&mut attempts)?;
        Ok(attempts)
    }

    /// Purpose: gives the judged answers of `caller`, which was made from `source`, to `cases`. It
    /// also gives the cause of what is wrong in those, or in its answers to the `probes`.
    ///
    /// Contract: `examined : Runner, Source, Caller, Referee, (listof Case), (listof Case)
    /// -> io::Result<((listof Attempt), Cause or false)>`
    fn examined(
        &self,
        source: &Source,
        caller: &Caller,
        referee: &Referee,
        cases: &[Case],
        probes: &[Case],
    ) -> io::Result<(Vec<Attempt>, Option<Cause>)> {
        let mut attempts = self.judged(caller, referee, &[cases, probes].concat())?;
        let cause = referee.cause(source, &attempts, &|more| self.judged(caller, referee, more))?;
        attempts.truncate(cases.len());
        Ok((attempts, cause))
    }

    /// Purpose: compiles `source` in `space`, to be asked about the `seen` cases and some `others`.
    /// It has mutants planted in it, switched off, unless it compiles only without them.
    ///
    /// Contract: `build : Runner, Workspace, Source, (listof Case), (listof Case) -> io::Result<Built>`
    fn build<'a>(
        &self,
        space: &'a Workspace<'a>,
        source: &Source,
        seen: &[Case],
        others: &[Case],
    ) -> io::Result<Built<'a>> {
        let (forms, options) = (answers::forms(seen.iter().chain(others)), self.options(source));
        let module = answers::module(&source.name, seen.first(), &forms);
        let compile = |source| programs::compile(space, source, &options, &module);
        let planted =
            review::plant(&source.root, &source.files, &self.function).map_err(io::Error::other)?;
        let (mut mutants, mut has_switch) = (planted.mutants, planted.has_switch);
        let changed = Source { files: planted.files, ..source.clone() };
        let mut programs = compile(&changed)?;
        if programs.is_err() && changed.files != source.files {
            (programs, mutants, has_switch) = (compile(source)?, Vec::new(), false);
        }
        let first_error = |stop: Stop| stop.words().split("\n\nerror").next().map(String::from);
        let (suite, program) = match programs {
            Err(stop) => (Err(stop.clone()), Err(stop)),
            Ok(Programs { suite, caller }) => (
                Ok(suite),
                caller.map_err(|it| Stop::Uncallable(first_error(it).unwrap_or_default())),
            ),
        };
        Ok(Built { caller: Caller { space, program, forms }, suite, mutants, has_switch })
    }

    /// Purpose: gives the option that links the driver as the crate `name`.
    ///
    /// Contract: `link : Runner, string -> string`
    fn link(&self, name: &str) -> String {
        format!("--extern={name}={}", self.driver.join(DRIVER).display())
    }

    /// Purpose: gives the options with which `source` is compiled.
    ///
    /// Contract: `options : Runner, Source -> (listof string)`
    fn options(&self, source: &Source) -> Vec<String> {
        vec![
            "-Copt-level=1".into(),
            "--cap-lints=allow".into(),
            // These are slow to compile, so they are on only where they could make a difference.
            format!("-Cdebug-assertions={}", source.mentions("debug_assert")),
            format!("-Ldependency={}", self.driver.display()),
            self.link("pegs_driver"),
            self.link("pretty_assertions"),
        ]
    }
}

/// Purpose: has `compiler` compile the driver, and gives the folder that holds it.
///
/// Contract: `compile_driver : Compiler -> io::Result<Folder>`
fn compile_driver(compiler: &Compiler) -> io::Result<Folder> {
    let space = compiler.workspace(None)?;
    space.folder.put("pegs_driver.rs", DRIVER_SOURCE)?;
    if let Err(stop) = space.compile("pegs_driver.rs", DRIVER, &["-Copt-level=1".into()])? {
        return Err(io::Error::other(format!("Rust does not work here:\n{}", stop.words())));
    }
    Ok(space.folder)
}
