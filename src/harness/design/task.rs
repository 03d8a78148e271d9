//! One run of a design's program, and what it says. See `inside/mod.rs` for the other side.

use std::io;

use super::rows::{BETWEEN, NEXT};
use crate::harness::child::{self, Limits};
use crate::harness::compiler::Workspace;
use crate::harness::stop::{Stop, own_printing};

/// The name of a design's program.
pub const PROGRAM: &str = "pegs-design";

/// A task is what came of giving the program a list of things to try.
#[derive(Default)]
pub struct Task {
    /// The replies that it gave.
    pub replies: Vec<String>,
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

impl Task {
    /// Purpose: runs the program in `space` with `arguments`, on what is `listed`, within `limits`.
    ///
    /// Contract: `run : Workspace, (listof string), (listof string), Limits -> io::Result<Task>`
    pub fn run(
        space: &Workspace,
        arguments: &[&str],
        listed: &[String],
        limits: Limits,
    ) -> io::Result<Task> {
        let mut command = space.command(PROGRAM, None);
        command.args(arguments);
        let run = child::run(command, limits, &listed.join(NEXT))?;
        let (mut task, mut listed, mut begun_at) = (Task::default(), listed.iter(), None);
        for message in &run.transcript.messages {
            task.printed += &message.printed;
            match message.text.split(BETWEEN).collect::<Vec<_>>()[..] {
                ["trying"] => {
                    task.last = listed.next().cloned().unwrap_or_default();
                    (task.printed, begun_at) = (String::new(), Some(message.seconds));
                }
                ["reply", ref parts @ ..] => task.replies.push(parts.join(BETWEEN)),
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
            let begun_at = begun_at.map_or_else(|| space.prove().map(|()| 0.0), Ok)?;
            // What was left only a part of the time cannot be blamed for needing more.
            let is_slow = run.stop() == Stop::NeverEnds && begun_at > run.seconds / 5.0;
            let stop = if is_slow { Stop::TooSlow } else { run.stop() };
            task.printed += &own_printing(&run.transcript.rest());
            task.setback = Some(Setback::Stopped { stop, place: String::new() });
        }
        Ok(task)
    }
}
