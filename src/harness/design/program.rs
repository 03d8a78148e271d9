//! One design, compiled with as many of its joints as fit, and its runs. See `inside/mod.rs` for
//! the other side.

use std::collections::BTreeMap;
use std::{io, mem};

use super::glue::{self, Joint};
use super::library::{self, Library};
use super::rows::NEXT;
use crate::harness::judge::serve::BETWEEN;
use crate::harness::programs::without_included_docs;
use crate::harness::{Source, Stop, Workspace, child, own_printing};
use crate::review::{Brief, Outline};

/// The name of a design's program.
const PROGRAM: &str = "pegs-design";

/// A design is a team's code, in the workspace where it is compiled and run.
pub struct Design<'a> {
    pub outline: Outline,
    pub brief: &'a Brief,
    pub library: Library,
    pub space: Workspace<'a>,
    /// What joins it to the judge.
    pub joints: Vec<Joint>,
}

/// A task is what came of giving the program a list of things to try.
#[derive(Default)]
pub struct Task {
    /// The parts of each reply that it gave.
    pub replies: Vec<Vec<String>>,
    /// The last of the things that it began.
    pub last: String,
    /// What the design printed on that one.
    pub printed: String,
    /// What ended it early, if anything did.
    pub setback: Option<Setback>,
}

/// A setback is what ended a task early.
pub enum Setback {
    /// Something does not hold.
    Fault { message: String, shown: String, help: String },
    /// The code stopped, at this place in its source if that is known.
    Stopped { stop: Stop, place: String },
}

impl Design<'_> {
    /// Purpose: compiles `source`. Nearly always, every joint fits. If not, the compiler is shown
    /// one more at a time. It gives a stop if the team's own code does not compile.
    ///
    /// Contract: `compile : Design, Source -> io::Result<Result<(), Stop>>`
    pub fn compile(&mut self, source: &Source) -> io::Result<Result<(), Stop>> {
        let compile = |files: &BTreeMap<String, String>, made: &str| {
            for (path, text) in files {
                self.space.folder.put(path, without_included_docs(text))?;
            }
            let mut options = vec![library::link(&self.library.folder)];
            options.extend(["--cap-lints=allow".into(), "--crate-name=project".into()]);
            options.extend((made != PROGRAM).then(|| "--emit=metadata".into()));
            self.space.compile(&source.root, made, &options)
        };
        let joined = |joints: &[Joint]| glue::joined(source, &self.outline, joints);
        if compile(&joined(&self.joints), PROGRAM)?.is_ok() {
            return Ok(Ok(()));
        }
        if let Err(stop) = compile(&source.files, "checked.rlib")? {
            return Ok(Err(stop));
        }
        for joint in mem::take(&mut self.joints) {
            self.joints.push(joint);
            if compile(&joined(&self.joints), "checked.rlib")?.is_err() {
                let unfit = self.joints.pop().and_then(|joint| joint.wish);
                self.joints.extend(
                    unfit.map(|it| Joint::refused(it, "its header does not fit that wish")),
                );
            }
        }
        compile(&joined(&self.joints), PROGRAM)
    }

    /// Purpose: tells whether the program can do `job`.
    ///
    /// Contract: `can : Design, string -> boolean`
    pub fn can(&self, job: &str) -> bool {
        self.joints.iter().any(|joint| joint.job == job)
    }

    /// Purpose: has the program do `job`, if it can, on the board with these `rows`.
    ///
    /// Contract: `call : Design, string, string -> io::Result<Task>`
    pub fn call(&self, job: &str, rows: &str) -> io::Result<Task> {
        let question = self.can(job).then(|| format!("{job}\n{rows} {}", self.library.goal));
        self.run("call", question.as_slice(), "")
    }

    /// Purpose: has the program do `task` on all that is `listed`. The task `helper` tries the
    /// written helper whose job is `helper`, and in any other its wish is granted in its place.
    ///
    /// Contract: `run : Design, string, (listof string), string -> io::Result<Task>`
    pub fn run(&self, task: &str, listed: &[String], helper: &str) -> io::Result<Task> {
        let mut command = self.space.command(PROGRAM, None);
        command.args([task, self.brief.step(), &self.padding(), helper]);
        let run = child::run(command, self.brief.limits.at_home()?, &listed.join(NEXT))?;
        let (mut task, mut listed, mut began) = (Task::default(), listed.iter(), None);
        for message in &run.transcript.messages {
            task.printed += &message.printed;
            match message.text.split(BETWEEN).collect::<Vec<_>>()[..] {
                ["trying"] => {
                    task.last = listed.next().cloned().unwrap_or_default();
                    (task.printed, began) = (String::new(), Some(message.seconds));
                }
                ["reply", ref parts @ ..] => {
                    task.replies.push(parts.iter().map(|&it| it.into()).collect())
                }
                ["passed"] => return Ok(task),
                ["failed", message, shown, help] => {
                    let [message, shown, help] = [message, shown, help].map(String::from);
                    task.setback = Some(Setback::Fault { message, shown, help });
                }
                ["panicked", place, words] => {
                    let stop = Stop::of_panic(place, words);
                    task.setback = Some(Setback::Stopped { stop, place: place.into() });
                }
                _ => {}
            }
        }
        if task.setback.is_none() {
            if began.is_none() {
                self.space.compiler.prove()?;
            }
            let stop = run.stop_after(began.unwrap_or(0.0));
            task.printed += &own_printing(&run.transcript.rest());
            task.setback = Some(Setback::Stopped { stop, place: String::new() });
        }
        Ok(task)
    }

    /// Purpose: gives the symbols that a drawing may leave out.
    ///
    /// Contract: `padding : Design -> string`
    pub fn padding(&self) -> String {
        self.brief.legend.iter().filter(|it| it.padding).map(|it| it.symbol).collect()
    }
}
