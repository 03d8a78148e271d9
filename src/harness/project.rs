//! Trying a whole project: its answers, its tests, and what those tests notice.

use std::path::{Path, PathBuf};
use std::{io, panic, thread};

use super::answers::{self, Caller};
use super::child::Limits;
use super::compiler::{Compiler, Folder, Workspace};
use super::judge::attempt::Attempt;
use super::judge::referee::{Case, Referee};
use super::keep::Keep;
use super::libtest::{Suite, Test};
use super::programs::{self, Programs};
use super::slips::{self, Slips};
use super::source::Source;
use super::stop::Stop;
use crate::review::{self, Slip};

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
    /// Whether to do no more than a mark needs: the tests' printing is not kept, and slips are
    /// tried only until enough have been noticed.
    pub only_marks: bool,
}

/// A place is where projects are tried.
enum Place {
    /// Each from nothing, one step at a time. The driver's folder lasts as long as this does.
    Apart { _driver: Folder },
    /// On a student's computer, where one project is tried again and again.
    Home(Keep),
}

/// A testing is how each of a team's tests ended, and which slips they noticed.
type Testing = (Result<Vec<Test>, Stop>, Option<Slips>);

/// A trial is all that was learnt by running a project.
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Trial {
    /// What came of each case.
    pub attempts: Vec<Attempt>,
    /// How each of the team's tests ended, or why the code does not compile.
    pub tests: Result<Vec<Test>, Stop>,
    /// Which planted slips they noticed, if that could be found out.
    pub slips: Option<Slips>,
    /// The calls that are still solved when the reviewed search is switched off. It is not
    /// switched off at home.
    pub unsearched: Vec<String>,
}

/// A built project is one that has been compiled, with the slips that it holds.
struct Built<'a> {
    caller: Caller<'a>,
    suite: Result<Suite<'a>, Stop>,
    slips: Vec<Slip>,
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

    /// Purpose: does the same on a student's computer, for one trial at a time. What makes the next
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
        self.judged(&self.build(&space, source, cases)?.caller, referee)
    }

    /// Purpose: does the same, and also runs the tests of `source` and finds what they notice.
    ///
    /// Contract: `trial : Runner, Source, Referee, (listof Case) -> io::Result<Trial>`
    pub fn trial(&self, source: &Source, referee: &Referee, cases: &[Case]) -> io::Result<Trial> {
        let space = self.workspace()?;
        let built = self.build(&space, source, cases)?;
        if let Place::Home(_) = self.place {
            return thread::scope(|scope| {
                let judging = scope.spawn(|| self.judged(&built.caller, referee));
                let (tests, slips) = self.tested(&built)?;
                let attempts = judging.join().unwrap_or_else(|it| panic::resume_unwind(it))?;
                Ok(Trial { attempts, tests, slips, unsearched: Vec::new() })
            });
        }
        let attempts = self.judged(&built.caller, referee)?;
        let (tests, slips) = self.tested(&built)?;
        let is_solved = |it: &Attempt| it.is_right() && it.moves().is_some_and(|it| it.len() > 1);
        let solved = (0..cases.len()).filter(|&it| built.has_switch && is_solved(&attempts[it]));
        let solved: Vec<usize> = solved.collect();
        let again = solved.iter().zip(built.caller.ask(&solved, self.limits, false)?);
        let same = again.filter(|(number, again)| again.answer == attempts[**number].answer);
        let unsearched = same.map(|(_, again)| again.case.call).collect();
        Ok(Trial { attempts, tests, slips, unsearched })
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

    /// Purpose: runs the tests of `built`, and finds which of its slips they notice.
    ///
    /// Contract: `tested : Runner, Built -> io::Result<Testing>`
    fn tested(&self, built: &Built) -> io::Result<Testing> {
        let suite = match &built.suite {
            Ok(suite) => suite,
            Err(stop) => return Ok((Err(stop.clone()), None)),
        };
        let (limits, only_marks) = (self.limits, self.only_marks);
        let quickly = only_marks.then(|| suite.pass_together(limits)).transpose()?;
        let tests = quickly.flatten().map_or_else(|| suite.run(limits, None), Ok)?;
        let slips = slips::try_all(suite.space, &built.slips, &tests, limits, only_marks)?;
        Ok((Ok(tests), slips))
    }

    /// Purpose: asks `caller` about all of its cases, and has `referee` judge the answers.
    ///
    /// Contract: `judged : Runner, Caller, Referee -> io::Result<(listof Attempt)>`
    fn judged(&self, caller: &Caller, referee: &Referee) -> io::Result<Vec<Attempt>> {
        let mut attempts = caller.ask(&Vec::from_iter(0..caller.cases.len()), self.limits, true)?;
        referee.judge(&mut attempts)?;
        Ok(attempts)
    }

    /// Purpose: compiles `source` in `space`, to be asked about `cases`. It has slips planted in
    /// it, switched off, unless it compiles only without them.
    ///
    /// Contract: `build : Runner, Workspace, Source, (listof Case) -> io::Result<Built>`
    fn build<'a>(
        &self,
        space: &'a Workspace<'a>,
        source: &Source,
        cases: &'a [Case],
    ) -> io::Result<Built<'a>> {
        let (module, options) = (answers::module(&source.name, cases), self.options(source));
        let compile = |source| programs::compile(space, source, &options, &module);
        let planted =
            review::plant(&source.root, &source.files, &self.function).map_err(io::Error::other)?;
        let (mut slips, mut has_switch) = (planted.slips, planted.has_switch);
        let changed = Source { files: planted.files, ..source.clone() };
        let mut programs = compile(&changed)?;
        if programs.is_err() && changed.files != source.files {
            (programs, slips, has_switch) = (compile(source)?, Vec::new(), false);
        }
        let first_error = |stop: Stop| stop.words().split("\n\nerror").next().map(String::from);
        let (suite, program) = match programs {
            Err(stop) => (Err(stop.clone()), Err(stop)),
            Ok(Programs { suite, caller }) => (
                Ok(suite),
                caller.map_err(|it| Stop::Uncallable(first_error(it).unwrap_or_default())),
            ),
        };
        Ok(Built { caller: Caller { space, program, cases }, suite, slips, has_switch })
    }

    /// Purpose: gives the options with which `source` is compiled.
    ///
    /// Contract: `options : Runner, Source -> (listof string)`
    fn options(&self, source: &Source) -> Vec<String> {
        let driver = self.driver.join(DRIVER);
        vec![
            "-Copt-level=1".into(),
            "--cap-lints=allow".into(),
            // These are slow to compile, so they are on only where they could make a difference.
            format!("-Cdebug-assertions={}", source.mentions("debug_assert")),
            format!("-Ldependency={}", self.driver.display()),
            format!("--extern=pegs_driver={}", driver.display()),
            format!("--extern=pretty_assertions={}", driver.display()),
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
