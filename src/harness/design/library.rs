//! Compiling the judge into the library that designs are linked to, and running what is linked to it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::rows::{BETWEEN, NEXT};
use crate::harness::child::{self, Limits};
use crate::harness::compiler::{Compiler, Folder, Workspace};
use crate::harness::judge::program::LIBRARY;
use crate::harness::stop::{Stop, own_printing};

/// The file of the compiled library.
const COMPILED: &str = "libpegs_design.rlib";

/// The file beside it that holds the assignment's wishes and boards.
const CHOSEN: &str = "boards.txt";

/// What the judge may use to choose the boards.
const CHOOSING: Limits = Limits { seconds: 120.0, megabytes: 2048 };

/// The top of the library. It offers no more than a design needs, so little else is compiled.
const TOP: &str = r#"
    extern crate self as pegs;
    mod course;
    use course::*;
    #[path = "solver/draw"] mod draw { pub mod text; pub mod svg; }
    #[path = "harness/judge"] mod harness {
        mod misreading; mod rules;
        pub use {misreading::*, rules::*};
    }
    #[path = "harness/child/transcript.rs"] mod transcript;
    mod judge;
    mod inside;
    pub use inside::*;"#;

/// The library's own files. The others are those of every judge.
pub const SOURCES: [(&str, &str); 8] = [
    ("pegs_design.rs", TOP),
    ("rows.rs", include_str!("rows.rs")),
    ("inside/mod.rs", include_str!("inside/mod.rs")),
    ("inside/boards.rs", include_str!("inside/boards.rs")),
    ("inside/given.rs", include_str!("inside/given.rs")),
    ("inside/team.rs", include_str!("inside/team.rs")),
    ("inside/tries.rs", include_str!("inside/tries.rs")),
    ("inside/wishes.rs", include_str!("inside/wishes.rs")),
];

/// A library is one assignment's judge, compiled, with the boards that it has chosen.
pub struct Library {
    /// The folder that holds it.
    pub folder: PathBuf,
    /// The wishes that the assignment adds, each of which counts something.
    pub counts: Vec<String>,
    /// The boards, smallest first.
    pub boards: Vec<Board>,
}

/// A board is one on which designs are tried.
pub struct Board {
    /// Its picture, as text.
    pub drawing: String,
    /// Its goal, in the handout's notation, or nothing.
    pub goal: String,
    /// Whether `answer` is asked about it.
    pub is_a_case: bool,
    /// All that a design's program is told of it.
    pub record: String,
}

/// A task is one run of a design's program: see `inside/mod.rs`.
pub struct Task {
    /// The replies that it gave.
    pub replies: Vec<String>,
    /// How many of the things that it was given it has begun.
    pub begun: usize,
    /// What ended it early, if anything did.
    pub setback: Option<Setback>,
    /// What the design printed on the last thing that it began.
    pub printed: String,
}

/// A setback is what ended a task early.
pub enum Setback {
    /// Something does not hold.
    Fault { message: String, shown: String, help: String },
    /// The code stopped, at this place in its source if that is known.
    Stopped { stop: Stop, place: String },
}

impl Library {
    /// Purpose: has `compiler` make the library of `judge`, and choose its boards from `cases`. It
    /// gives the folder that holds both.
    ///
    /// Contract: `make : Compiler, string, string -> io::Result<Folder>`
    pub fn make(compiler: &Compiler, judge: &str, cases: &str) -> io::Result<Folder> {
        let space = compiler.workspace(None)?;
        let main = ("main.rs", "fn main() { pegs_design::serve(|_, _, _| Vec::new()) }");
        for (path, text) in LIBRARY.iter().chain(&SOURCES).chain(&[("judge.rs", judge), main]) {
            space.folder.put(path, text)?;
        }
        let broken =
            |said: String| io::Error::other(format!("the assignment's judge failed:\n{said}"));
        let refused = |stop: Stop| broken(stop.words().into());
        space.compile("pegs_design.rs", COMPILED, &["-Copt-level=1".into()])?.map_err(refused)?;
        space.compile("main.rs", "main", &options(&space.folder.0))?.map_err(refused)?;
        let lines = cases.trim_start_matches('\u{feff}').lines().map(|line| line.trim().into());
        let task = Task::run(&space, "main", &["choose"], &Vec::from_iter(lines), CHOOSING)?;
        if let Some(Setback::Stopped { stop, .. }) = task.setback {
            return Err(broken(stop.to_string()));
        }
        let folder = compiler.workspace(None)?.folder;
        folder.put(COMPILED, fs::read(space.folder.0.join(COMPILED))?)?;
        folder.put(CHOSEN, task.replies.join(NEXT))?;
        Ok(folder)
    }

    /// Purpose: opens the library that was made in `folder`.
    ///
    /// Contract: `open : PathBuf -> io::Result<Library>`
    pub fn open(folder: PathBuf) -> io::Result<Library> {
        let chosen = fs::read_to_string(folder.join(CHOSEN))?;
        let mut records = chosen.split(NEXT);
        let counts = records.next().unwrap_or("").split_whitespace().map(String::from).collect();
        let board = |record: &str| {
            let [drawing, notation, case] =
                record.split(BETWEEN).collect::<Vec<_>>().try_into().ok()?;
            let goal = notation.split_once(' ').unwrap_or_default().1.into();
            Some(Board {
                drawing: drawing.into(),
                goal,
                is_a_case: !case.is_empty(),
                record: record.into(),
            })
        };
        Ok(Library { folder, counts, boards: records.filter_map(board).collect() })
    }
}

/// Purpose: gives the options that link a design to the library in `folder`.
///
/// Contract: `options : Path -> (listof string)`
pub fn options(folder: &Path) -> Vec<String> {
    let link = format!("--extern=pegs_design={}", folder.join(COMPILED).display());
    vec![link, "--cap-lints=allow".into(), "--crate-name=project".into()]
}

impl Task {
    /// Purpose: runs `program` in `space` with `arguments`, on all that is `listed`, within `limits`.
    ///
    /// Contract: `run : Workspace, string, (listof string), (listof string), Limits
    /// -> io::Result<Task>`
    pub fn run(
        space: &Workspace,
        program: &str,
        arguments: &[&str],
        listed: &[String],
        limits: Limits,
    ) -> io::Result<Task> {
        let mut command = space.command(program, None);
        command.args(arguments);
        let run = child::run(
            command,
            limits,
            &listed.iter().map(|it| it.clone() + NEXT).collect::<String>(),
        )?;
        let mut task =
            Task { replies: Vec::new(), begun: 0, setback: None, printed: String::new() };
        let mut begun_at = 0.0;
        for message in &run.transcript.messages {
            task.printed += &message.printed;
            let (topic, rest) = message.text.split_once(BETWEEN).unwrap_or((&message.text, ""));
            match (topic, &rest.split(BETWEEN).collect::<Vec<_>>()[..]) {
                ("trying", _) => {
                    (task.begun, task.printed, begun_at) =
                        (task.begun + 1, String::new(), message.seconds);
                }
                ("reply", _) => task.replies.push(rest.into()),
                ("passed", _) => return Ok(task),
                ("failed", &[message, shown, help]) => {
                    let (message, shown, help) = (message.into(), shown.into(), help.into());
                    return Ok(Task {
                        setback: Some(Setback::Fault { message, shown, help }),
                        ..task
                    });
                }
                ("panicked", &[place, words]) => {
                    let (stop, place) = (Stop::of_panic(place, words), place.into());
                    return Ok(Task { setback: Some(Setback::Stopped { stop, place }), ..task });
                }
                _ => {}
            }
        }
        if task.begun == 0 {
            space.prove()?;
        }
        // What was left only a part of the time cannot be blamed for needing more.
        let is_slow = run.stop() == Stop::NeverEnds && begun_at > run.seconds / 5.0;
        let stop = if is_slow { Stop::TooSlow } else { run.stop() };
        task.printed += &own_printing(&run.transcript.rest());
        Ok(Task { setback: Some(Setback::Stopped { stop, place: String::new() }), ..task })
    }
}
