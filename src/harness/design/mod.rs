//! Running a design before its helpers are written. The judge grants its wishes, through the team's
//! own translations, and each item is tried on the smallest boards first.
//!
//! | Job | Modules |
//! |---|---|
//! | Run beside the team's code, with the judge | `inside`, `rows` |
//! | Compile that, once for an assignment | `library` |
//! | Join one design to it | `glue`, `program` |
//! | Say what comes of each item | `items` |

mod glue;
mod items;
mod library;
mod program;
mod rows;

use std::borrow::Borrow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::child::Limits;
use super::compiler::Compiler;
use super::judge::attempt::Attempt;
use super::judge::claims::Claims;
use super::judge::program::version;
use super::judge::referee::{Case, Move, Referee};
use super::keep::Keep;
use super::source::Source;
use super::stop::Stop;
use crate::review::{self, Brief, Function, Item, Outcome, Outline, Report, Run};
use items::{cut_short, lacking};
use library::{Library, Setback};
use program::{CALLED, Design, Program};

/// The game of an assignment is all in it that decides how a design's run comes out.
#[derive(Clone)]
pub struct Game {
    /// Its brief.
    pub brief: &'static Brief,
    /// The source of its judge.
    pub judge: String,
    /// The text of the cases that students see. No design is ever near the others.
    pub cases: String,
}

/// A designer is all that is needed to run the designs of one assignment.
pub struct Designer {
    compiler: Compiler,
    game: Game,
    limits: Limits,
    /// The folder in which the judge's library is kept.
    cache: PathBuf,
    /// That library, once a design has needed it.
    library: OnceLock<Result<Library, String>>,
}

impl Game {
    /// Purpose: gives a name that changes whenever the run of some design may.
    ///
    /// Contract: `version : Game -> string`
    pub fn version(&self) -> String {
        let ours = (env!("CARGO_PKG_VERSION"), library::SOURCES);
        version(&(ours, format!("{:?}", self.brief), &self.judge, &self.cases))
    }
}

/// Purpose: gives the run of `source`, if it is known without a compiler that nothing can be run.
///
/// Contract: `unready : Source -> Run or false`
pub fn unready(source: &Source) -> Option<Run> {
    ready(source).err()
}

/// Purpose: gives the run of a design that was not run, for the reason `why`, with some `help`.
///
/// Contract: `not_run : string, string -> Run`
pub fn not_run(why: &str, help: &str) -> Run {
    let items = [Item::Data, Item::Examples, Item::Recipe, Item::Helpers];
    Run {
        outcomes: items.map(|item| Outcome::not_run(item, "", why, help)).into(),
        ..Run::default()
    }
}

/// Purpose: adds item 3 to `run`, if `source` makes claims about the rules. The judge that
/// `referee` gives is asked only then. No code of the team's is run for this.
///
/// Contract: `add_claims : Run, Source, (-> io::Result<Referee>) -> io::Result<()>`
pub fn add_claims<R: Borrow<Referee>>(
    run: &mut Run,
    source: &Source,
    referee: impl FnOnce() -> io::Result<R>,
) -> io::Result<()> {
    let referee = source.mentions("CLAIMS").then(referee).transpose()?;
    let claims = referee.map(|it| Claims::of(&source.files, it.borrow())).transpose()?;
    if let Some(claims) = claims.flatten() {
        run.outcomes.push(items::claims(&claims));
        run.outcomes.sort_by_key(|outcome| outcome.item);
    }
    Ok(())
}

/// Purpose: tells whether `outline` has every function that a run calls, written or not. Work from
/// before designs were run does not.
///
/// Contract: `is_meant_to_run : Outline -> boolean`
pub fn is_meant_to_run(outline: &Outline) -> bool {
    CALLED.iter().all(|name| outline.find(name).is_some())
}

/// Purpose: outlines `source` if its boards can be translated, and otherwise gives its run.
///
/// Contract: `ready : Source -> Result<Outline, Run>`
fn ready(source: &Source) -> Result<Outline, Run> {
    let outline = review::outline(&source.root, &source.files);
    let outline = outline.map_err(|refusal| uncompiled(&refusal.to_string()))?;
    lacking(&outline, Item::Data, &["board_of", "drawing_of"])
        .map(cut_short)
        .map_or(Ok(outline), Err)
}

/// Purpose: gives the run of a design that does not compile, as the compiler has `said`.
///
/// Contract: `uncompiled : string -> Run`
fn uncompiled(said: &str) -> Run {
    let mut run =
        not_run("the design does not compile", "Mend the first error that `cargo check` shows.");
    run.outcomes[0].shown = said.into();
    run
}

impl Designer {
    /// Purpose: gets `compiler` ready for designs of `game`, which must keep to `limits`. The judge's
    /// library is kept in `cache`, which is on the same disk as the compiler's workspaces.
    ///
    /// Contract: `new : Compiler, Game, Limits, Path -> Designer`
    pub fn new(compiler: Compiler, game: Game, limits: Limits, cache: &Path) -> Designer {
        Designer { compiler, game, limits, cache: cache.into(), library: OnceLock::new() }
    }

    /// Purpose: runs the design in `source`, whose examples `report` has found.
    ///
    /// Contract: `run : Designer, Source, Report -> io::Result<Run>`
    pub fn run(&self, source: &Source, report: &Report) -> io::Result<Run> {
        let outline = match ready(source) {
            Ok(outline) => outline,
            Err(run) => return Ok(run),
        };
        if self.library()?.boards.is_empty() {
            let help = "An instructor can give the assignment's judge `read` and `rows`.";
            return Ok(not_run("this assignment's judge cannot read a drawing", help));
        }
        let examples = report.examples().iter().filter_map(|example| {
            let found = example.definition.as_ref()?;
            let is_found = |it: &&Function| it.named_at.file == found.file && it.name == found.name;
            Some((format!("example {}", example.name), outline.functions.iter().find(is_found)?))
        });
        match self.compile(source, &outline, &Vec::from_iter(examples))? {
            Ok(program) => items::try_all(&program),
            Err(stop) => Ok(uncompiled(stop.words())),
        }
    }

    /// Purpose: gives what the `measure` of `source` makes of the board with these `rows`, if it
    /// can be run.
    ///
    /// Contract: `measure : Designer, Source, (listof string) -> io::Result<string or false>`
    pub fn measure(&self, source: &Source, rows: &[String]) -> io::Result<Option<String>> {
        let Ok(outline) = ready(source) else { return Ok(None) };
        match self.compile(source, &outline, &[])? {
            Ok(program) if program.can("measure") => {
                Ok(program.call(&[("measure", &rows.join("/"))])?.replies.pop())
            }
            _ => Ok(None),
        }
    }

    /// Purpose: tries the `answer` of `source` on `cases` with its wishes granted, and has `referee`
    /// judge it. This is for watching: it earns no marks.
    ///
    /// Contract: `attempts : Designer, Source, Referee, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn attempts(
        &self,
        source: &Source,
        referee: &Referee,
        cases: &[Case],
    ) -> io::Result<Vec<Attempt>> {
        let outline = review::outline(&source.root, &source.files).map_err(io::Error::other)?;
        let mut program = self.compile(source, &outline, &[])?;
        if program.as_ref().is_ok_and(|it| !it.can("answer")) {
            let why = "Wishes are granted through `board_of`, `drawing_of`, `move_of` and `places_of`, \
                       for `answer`. `cargo test` says which of them is not ready.";
            program = Err(Stop::Unwritten(why.into()));
        }
        let mut attempts = Vec::new();
        for case in cases {
            let (answer, printed) = match &program {
                Ok(program) => play(program, case)?,
                Err(stop) => (Err(stop.clone()), String::new()),
            };
            if answer.as_ref().is_err_and(Stop::is_late) {
                program = Err(Stop::NotTried);
            }
            attempts.push(Attempt { case: case.clone(), answer, fault: None, printed });
        }
        referee.judge(&mut attempts)?;
        Ok(attempts)
    }

    /// Purpose: compiles `source`, which `outline` describes, with the jobs of its `examples`.
    ///
    /// Contract: `compile : Designer, Source, Outline, (listof (string, Function))
    /// -> io::Result<Result<Program, Stop>>`
    fn compile<'a>(
        &'a self,
        source: &'a Source,
        outline: &'a Outline,
        examples: &[(String, &Function)],
    ) -> io::Result<Result<Program<'a>, Stop>> {
        let library = self.library()?;
        let design =
            Design { source, outline, brief: self.game.brief, library, limits: self.limits };
        design.compile(self.compiler.workspace(Some(&library.folder))?, examples)
    }

    /// Purpose: gives the judge's library, which is made unless an earlier run has kept it.
    ///
    /// Contract: `library : Designer -> io::Result<Library>`
    fn library(&self) -> io::Result<&Library> {
        let Game { judge, cases, .. } = &self.game;
        let open = || {
            let keep = Keep::open(&self.cache, &self.compiler, &self.game.version())?;
            Library::open(keep.kept("library", || Library::make(&self.compiler, judge, cases))?)
        };
        let library = self.library.get_or_init(|| open().map_err(|error| error.to_string()));
        library.as_ref().map_err(|why| io::Error::other(why.clone()))
    }
}

/// A play is what `answer` gave or why it gave nothing, and what it printed.
type Play = (Result<Option<Vec<Move>>, Stop>, String);

/// Purpose: asks the `answer` of `program` about `case`.
///
/// Contract: `play : Program, Case -> io::Result<Play>`
fn play(program: &Program, case: &Case) -> io::Result<Play> {
    let task = program.run("play", std::slice::from_ref(&case.words), None)?;
    let reply = task.replies.concat();
    let answer = match task.setback {
        None => Ok((!reply.is_empty()).then(|| reply.lines().skip(1).map(Move::new).collect())),
        // The judge's answers take time, so this says little about the design.
        Some(Setback::Stopped { stop: Stop::NeverEnds, .. }) => Err(Stop::TooSlow),
        Some(Setback::Stopped { stop, .. }) => Err(stop),
        Some(Setback::Fault { message, shown, help }) => {
            Err(Stop::Wrong([message, shown, help].join("\n\n")))
        }
    };
    Ok((answer, task.printed))
}
