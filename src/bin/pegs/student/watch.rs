//! `pegs watch`: checking an exercise again each time that it is saved.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::choice::Choice;
use super::progress::Standing;
use super::run::Run;
use crate::common::exercise::Exercise;
use crate::common::terminal::{self, Status};

/// How long to wait for more news. An editor saves a file in several quick steps.
const SETTLE: Duration = Duration::from_millis(10);

/// The options of `pegs watch`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs watch       work through the exercises, moving on as each is done
  pegs watch 14    stay with one exercise")]
pub struct Watch {
    #[command(flatten)]
    choice: Choice,
}

/// News is something that the student has done.
#[derive(PartialEq)]
enum News {
    /// They saved a file of the exercise.
    Saved,
    /// They pressed Ctrl-C.
    Quit,
}

impl Watch {
    /// Purpose: checks the exercise after every save, until the student stops it. If they chose no
    /// exercise, it moves on as each one is done.
    ///
    /// Contract: `run : Watch -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let moves_on = self.choice.explicit()?.is_none();
        let (sender, news) = mpsc::channel();
        let quit = sender.clone();
        ctrlc::set_handler(move || drop(quit.send(News::Quit)))
            .context("could not listen for Ctrl-C")?;
        while let Some(exercise) = self.choice.find()? {
            let _watcher = watcher(&exercise, sender.clone())?;
            if !follow(&exercise, &news, moves_on)? {
                return Ok(Status::Done);
            }
        }
        terminal::say("Every exercise is done.")?;
        Ok(Status::Done)
    }
}

/// Purpose: checks `exercise` now and after each save. It gives `false` when the student quits, and
/// `true` when the exercise is done and the watch `moves_on`.
///
/// Contract: `follow : Exercise, Receiver<News>, boolean -> Result<boolean>`
fn follow(exercise: &Exercise, news: &Receiver<News>, moves_on: bool) -> Result<bool> {
    loop {
        terminal::say(&format!("Checking {} ...", exercise.name))?;
        let mut run = Run::in_background(exercise)?;
        let mut heard = None;
        while heard.is_none() && !run.is_over()? {
            heard = news.recv_timeout(SETTLE).ok();
        }
        if heard.is_none() {
            let finished = run.finish()?;
            terminal::print(&finished.text)?;
            if moves_on && finished.standing == Standing::Done {
                return Ok(true);
            }
            terminal::say(&format!("Watching exercises/{}/src. Ctrl-C stops.", exercise.name))?;
            heard = news.recv().ok();
        } else {
            drop(run);
        }
        while heard == Some(News::Saved) {
            heard = news.recv_timeout(SETTLE).ok();
        }
        if heard == Some(News::Quit) {
            return Ok(false);
        }
        if io::stdout().is_terminal() {
            terminal::print("\x1b[2J\x1b[H")?;
        }
    }
}

/// Purpose: has `sender` told whenever a Rust file of `exercise` is saved, while the result is kept.
///
/// Contract: `watcher : Exercise, Sender<News> -> Result<RecommendedWatcher>`
fn watcher(exercise: &Exercise, sender: Sender<News>) -> Result<RecommendedWatcher> {
    let on_event = move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_save(&event)) {
            // This fails only once the watch is over.
            let _: Result<(), _> = sender.send(News::Saved);
        }
    };
    let folder = exercise.folder.join("src");
    let failed = || format!("could not watch {}: use `pegs check` instead", folder.display());
    let mut watcher = notify::recommended_watcher(on_event).with_context(failed)?;
    watcher.watch(&folder, RecursiveMode::Recursive).with_context(failed)?;
    Ok(watcher)
}

/// Purpose: tells whether `event` changed a Rust file, and not only read it or an editor's notes.
///
/// Contract: `is_save : Event -> boolean`
fn is_save(event: &Event) -> bool {
    let mut names = event.paths.iter().filter_map(|path| path.file_name()?.to_str());
    !event.kind.is_access() && names.any(|name| name.ends_with(".rs") && !name.starts_with('.'))
}
