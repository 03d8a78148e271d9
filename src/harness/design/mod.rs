//! Running a design before its helpers are written. The judge grants its wishes, through the team's
//! own translations, and each item is tried on the smallest boards first.
//!
//! | Job | Modules |
//! |---|---|
//! | Run beside the team's code, with the judge | `inside`, `rows` |
//! | Compile that, once for an assignment | `library` |
//! | Join one design to it, and run that | `glue`, `program`, `task` |
//! | Say what comes of each item | `items` |

mod glue;
mod items;
mod library;
mod program;
mod rows;
mod task;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, io, panic, slice, thread};

use super::child::Limits;
use super::compiler::{Compiler, Folder};
use super::judge::attempt::Attempt;
use super::judge::claims::Claims;
use super::judge::program::version;
use super::judge::referee::{Case, Move, Referee};
use super::keep::Keep;
use super::source::Source;
use super::stop::Stop;
use crate::review::{self, Brief, Example, Item, Outcome, Report, Run};
use library::Library;
pub use program::CALLED;
use program::Program;
use task::Setback;

/// A game is all in an assignment that decides how a design's run comes out.
#[derive(Clone)]
pub struct Game {
    /// Its brief.
    pub brief: &'static Brief,
    /// What errors call the source of its judge.
    pub judge_file: String,
    /// That source.
    pub judge: String,
    /// The text of the cases that students see. No design is ever near the others.
    pub cases: String,
}

/// A designer is all that is needed to run the designs of one assignment.
pub struct Designer {
    /// What compiles and starts a design, or why none may be run here.
    pub compiler: Result<Compiler, String>,
    /// Whether the compiler keeps its work on one design for the next, as it may for a team's own.
    pub is_at_home: bool,
    /// A name that changes whenever the run of some design may.
    pub version: String,
    game: Game,
    /// The folder in which the judge is kept, once it has been compiled.
    cache: PathBuf,
    _scratch: Folder,
    /// These two are made when a design first needs them.
    library: OnceLock<io::Result<Library>>,
    referee: OnceLock<io::Result<Referee>>,
}

impl Designer {
    /// Purpose: gets ready for designs of `game`, with no sandbox. The judge is kept in any `cache`.
    ///
    /// Contract: `new : Game, Path or false -> io::Result<Designer>`
    pub fn new(game: Game, cache: Option<&Path>) -> io::Result<Designer> {
        let scratch = Folder::new(cache.unwrap_or(&env::temp_dir()), 0o711)?;
        let ours = (env!("CARGO_PKG_VERSION"), library::SOURCES);
        Ok(Designer {
            compiler: Compiler::find(&scratch.0).map_err(|error| error.to_string()),
            is_at_home: false,
            version: version(&(ours, format!("{:?}", game.brief), &game.judge, &game.cases)),
            game,
            cache: cache.unwrap_or(&scratch.0).into(),
            _scratch: scratch,
            library: OnceLock::new(),
            referee: OnceLock::new(),
        })
    }

    /// Purpose: runs the design in `source`, whose examples `report` has found.
    ///
    /// Contract: `run : Designer, Source, Report -> io::Result<Run>`
    pub fn run(&self, source: &Source, report: &Report) -> io::Result<Run> {
        let Game { judge_file, judge, .. } = &self.game;
        // Claims are only text, so they are tried even where no code may be run.
        let try_claims = || {
            let referee = self.referee.get_or_init(|| Referee::new(judge_file, judge, &self.cache));
            Claims::of(&source.files, shared(referee)?)
        };
        thread::scope(|scope| {
            let trying = source.mentions("CLAIMS").then(|| scope.spawn(try_claims));
            let mut run =
                self.program(source, report.examples())?.map_or_else(Ok, |it| it.try_all())?;
            let claims = trying.map(|it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            run.outcomes.extend(claims.transpose()?.flatten().as_ref().map(items::claims));
            run.outcomes.sort_by_key(|outcome| outcome.item);
            Ok(run)
        })
    }

    /// Purpose: gives what the `measure` of `source` makes of the board with these `rows`, if it
    /// can be run.
    ///
    /// Contract: `measure : Designer, Source, (listof string) -> io::Result<string or false>`
    pub fn measure(&self, source: &Source, rows: &[String]) -> io::Result<Option<String>> {
        let Ok(program) = self.program(source, &[])? else { return Ok(None) };
        Ok(program
            .run("call", &[program.question("measure", &rows.join("/"))], None)?
            .replies
            .pop())
    }

    /// Purpose: asks the `answer` of `source` about `cases`, with its wishes granted. The attempts
    /// are still to be judged. They are for watching, and earn no marks.
    ///
    /// Contract: `attempts : Designer, Source, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn attempts(&self, source: &Source, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        let unready = "The wishes cannot be granted yet. `cargo test` says what the design needs.";
        let program =
            self.program(source, &[])?.ok().filter(|it| it.can("answer") && it.can("move"));
        let (mut program, mut attempts) =
            (program.ok_or(Stop::Unwritten(unready.into())), Vec::new());
        for case in cases {
            let (mut answer, mut printed) =
                (program.as_ref().map(|_| None).map_err(Stop::clone), String::new());
            if let Ok(program) = &program {
                let task = program.run("play", slice::from_ref(&case.words), None)?;
                let reply = task.replies.concat();
                printed = task.printed;
                answer = match task.setback {
                    None if reply.is_empty() => Ok(None),
                    None => Ok(Some(reply.lines().skip(1).map(Move::new).collect())),
                    // A granted wish is slow, so running out of time is no sign of an endless loop.
                    Some(Setback::Stopped { stop: Stop::NeverEnds, .. }) => Err(Stop::TooSlow),
                    Some(Setback::Stopped { stop, .. }) => Err(stop),
                    Some(Setback::Fault { message, shown, .. }) => {
                        Err(Stop::Wrong(format!("{message}\n\n{shown}")))
                    }
                };
            }
            if answer.as_ref().is_err_and(Stop::is_late) {
                program = Err(Stop::NotTried);
            }
            attempts.push(Attempt { case: case.clone(), answer, fault: None, printed });
        }
        Ok(attempts)
    }

    /// Purpose: compiles `source`, with a job for each of its `examples`. If it cannot be run at
    /// all, this gives the run that says why.
    ///
    /// Contract: `program : Designer, Source, (listof Example) -> io::Result<Result<Program, Run>>`
    fn program(
        &self,
        source: &Source,
        examples: &[Example],
    ) -> io::Result<Result<Program<'_>, Run>> {
        let not_run = |why: &str, shown: &str, help: &str| {
            let first =
                Outcome { shown: shown.into(), ..Outcome::not_run(Item::Data, "", why, help) };
            Ok(Err(items::cut_short(first)))
        };
        let uncompiled =
            |said: &str| not_run("the design does not compile", said, "Mend its first error.");
        let outline = match review::outline(&source.root, &source.files) {
            Ok(outline) => outline,
            Err(refusal) => return uncompiled(&refusal.to_string()),
        };
        let compiler =
            match (items::lacking(&outline, Item::Data, &items::FOR_BOARDS), &self.compiler) {
                (Some(first), _) => return Ok(Err(items::cut_short(first))),
                (None, Err(why)) => {
                    return not_run(why, "", "The team can show it with `cargo test`.");
                }
                (None, Ok(compiler)) => compiler,
            };
        let Game { brief, judge, cases, .. } = &self.game;
        let keep = Keep::open(&self.cache, compiler, &self.version)?;
        let open =
            || Library::open(keep.kept("library", || Library::make(compiler, judge, cases))?);
        let library = shared(self.library.get_or_init(open))?;
        if library.boards.is_empty() {
            let help = "An instructor can give the judge the methods `read` and `rows`.";
            return not_run("this assignment's judge cannot read a drawing", "", help);
        }
        let limits = Limits { seconds: brief.limits.seconds, megabytes: brief.limits.megabytes };
        let (limits, mut space) = (limits.at_home()?, compiler.workspace(Some(&library.folder))?);
        if self.is_at_home {
            keep.settle(&mut space);
        }
        let (pieces, wishes) = Default::default();
        let mut program =
            Program { outline, brief, library, limits, space, _keep: keep, pieces, wishes };
        match program.compile(source, examples)? {
            Ok(()) => Ok(Ok(program)),
            Err(stop) => uncompiled(stop.words()),
        }
    }
}

/// Purpose: lends what has been `made`, or repeats its error.
///
/// Contract: `shared : io::Result<T> -> io::Result<T>`
fn shared<T>(made: &io::Result<T>) -> io::Result<&T> {
    made.as_ref().map_err(|error| io::Error::other(error.to_string()))
}
