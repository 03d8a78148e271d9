//! Running a design before its helpers are written. The judge grants its wishes, through the team's
//! own translations, and each item is tried on the smallest boards first.

mod glue;
mod items;
mod library;
mod program;
mod rows;

use std::{io, panic, slice, thread};

use super::folder::digest;
use super::referee::cases::solution;
use super::{Attempt, Case, Compiler, Referee, Source, Stop};
use crate::review::{self, Brief, Example, Item, ItemOutcome, Report, Run};
use library::Library;
use program::{Design, Setback};

pub use glue::CALLED;

/// A designer is all that is needed to run the designs of one assignment.
pub struct Designer {
    /// What compiles and starts a design, or why none may be run here.
    pub compiler: Result<Compiler, String>,
    /// A name that changes whenever the run of some design may.
    pub version: String,
    brief: &'static Brief,
    referee: Referee,
}

impl Designer {
    /// Purpose: gets `compiler`, if there is one, ready for the assignment of `brief` and `referee`.
    ///
    /// Contract: `new : Brief, Referee, Result<Compiler, string> -> Designer`
    pub fn new(
        brief: &'static Brief,
        referee: Referee,
        compiler: Result<Compiler, String>,
    ) -> Designer {
        let assignment = (format!("{brief:?}"), &referee.version, &referee.seen.text);
        Designer { compiler, version: digest(&(library::SOURCES, assignment)), brief, referee }
    }

    /// Purpose: runs the design in `source`, whose examples `report` has found.
    ///
    /// Contract: `run : Designer, Source, Report -> io::Result<Run>`
    pub fn run(&self, source: &Source, report: &Report) -> io::Result<Run> {
        thread::scope(|scope| {
            // Claims are only text, so they are tried even where no code may be run.
            let trying = scope.spawn(|| self.referee.claims(&source.files));
            let mut run = match self.design(source, &report.examples)? {
                Ok(design) => design.try_all()?,
                Err(first) => items::cut_short(first),
            };
            run.outcomes.extend(trying.join().unwrap_or_else(|it| panic::resume_unwind(it))?);
            run.outcomes.sort_by_key(|outcome| outcome.item);
            Ok(run)
        })
    }

    /// Purpose: gives what the `measure` of `source` makes of the board with these `rows`, if it
    /// can be run.
    ///
    /// Contract: `measure : Designer, Source, (listof string) -> io::Result<string or false>`
    pub fn measure(&self, source: &Source, rows: &[String]) -> io::Result<Option<String>> {
        let Ok(design) = self.design(source, &[])? else { return Ok(None) };
        Ok(design.call("measure", &rows.join("/"))?.replies.concat().pop())
    }

    /// Purpose: gives the judged answers of `source` to `cases`, with its wishes granted. They are
    /// for watching, and earn no marks.
    ///
    /// Contract: `attempts : Designer, Source, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn attempts(&self, source: &Source, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        let unready = "The wishes cannot be granted yet. `cargo test` says what the design needs.";
        let design = self.design(source, &[])?.ok().filter(|it| it.can("answer") && it.can("move"));
        let mut attempts: Vec<Attempt> = Vec::new();
        for case in cases {
            let is_over = attempts.iter().any(|it| it.answer.as_ref().is_err_and(Stop::is_late));
            attempts.push(match &design {
                None => Attempt::new(case, Err(Stop::Unwritten(unready.into()))),
                Some(_) if is_over => Attempt::new(case, Err(Stop::NotTried)),
                Some(design) => play(design, case)?,
            });
        }
        self.referee.judged(attempts)
    }

    /// Purpose: compiles `source`, with a job for each of its `examples`. If it cannot be run at
    /// all, this says why, as the outcome of item 1.
    ///
    /// Contract: `design : Designer, Source, (listof Example) -> io::Result<Result<Design, ItemOutcome>>`
    fn design(
        &self,
        source: &Source,
        examples: &[Example],
    ) -> io::Result<Result<Design<'_>, ItemOutcome>> {
        let not_run = |why: &str, shown: &str, help: &str| {
            Ok(Err(ItemOutcome {
                shown: shown.into(),
                ..ItemOutcome::not_run(Item::Data, "", why, help)
            }))
        };
        let uncompiled =
            |said| not_run("the design does not compile", said, "Mend its first error.");
        let outline = match review::outline(&source.root, &source.files) {
            Ok(outline) => outline,
            Err(refusal) => return uncompiled(&refusal.to_string()),
        };
        if let Some(first) = items::lacking(&outline, Item::Data, &items::FOR_BOARDS) {
            return Ok(Err(first));
        }
        let compiler = match &self.compiler {
            Ok(compiler) => compiler,
            Err(why) => return not_run(why, "", "The team can show it with `cargo test`."),
        };
        let library = Library::open(compiler, &self.referee, &self.version)?;
        if library.boards.is_empty() {
            let help = "An instructor can give the judge the methods `read` and `rows`.";
            return not_run("this assignment's judge cannot read a drawing", "", help);
        }
        let joints = glue::joints(&outline, examples, &library, &self.brief.function);
        let space = compiler.workspace_for(&library.folder)?;
        let mut design = Design { outline, brief: self.brief, library, space, joints };
        match design.compile(source)? {
            Ok(()) => Ok(Ok(design)),
            Err(stop) => uncompiled(stop.words()),
        }
    }
}

/// Purpose: asks the `answer` of `design` about `case`.
///
/// Contract: `play : Design, Case -> io::Result<Attempt>`
fn play(design: &Design, case: &Case) -> io::Result<Attempt> {
    let task = design.run("play", slice::from_ref(&case.words), "")?;
    let answer = match task.setback {
        None => Ok(solution(&task.replies.concat())),
        // A granted wish is slow, so running out of time is no sign of an endless loop.
        Some(Setback::Stopped { stop: Stop::NeverEnds, .. }) => Err(Stop::TooSlow),
        Some(Setback::Stopped { stop, .. }) => Err(stop),
        Some(Setback::Fault { message, shown, .. }) => {
            Err(Stop::Wrong(format!("{message}\n\n{shown}")))
        }
    };
    Ok(Attempt { printed: task.printed, ..Attempt::new(case, answer) })
}
