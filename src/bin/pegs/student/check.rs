//! `pegs check` and `pegs watch`: checking an exercise once, or each time that it is saved.
//!
//! A watch looks at the files again and again, and waits for no event from the system. Saves raise
//! none on a network drive, or on a Windows drive under WSL.

use std::io::{self, IsTerminal};
use std::mem;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use console::{Key, Term};

use super::hint;
use super::list::{self, Choice};
use super::progress::{Checking, Progress, stamp};
use crate::common::{Exercise, Status, exercise, terminal};

/// How long to wait for a key before looking at the files again.
const PAUSE: Duration = Duration::from_millis(20);

/// The exercises that are not in view are looked at once in so many pauses.
const ROUND: u64 = 20;

/// A session is the state of one watch.
struct Session {
    choice: Choice,
    exercise: Exercise,
    /// Its check, while that is still running.
    run: Option<Checking>,
    hints_shown: usize,
    /// The name of the exercise that it has just moved on from, until the student has been told.
    just_done: Option<String>,
    /// The stamp that each exercise had when it was last looked at.
    stamps: Vec<(u64, Exercise)>,
}

/// Purpose: runs the checks of the exercise that `choice` means, and shows what they found.
///
/// Contract: `once : Choice -> Result<Status>`
pub fn once(choice: &Choice) -> Result<Status> {
    let Some(exercise) = choice.find()? else {
        return terminal::say(list::ALL_DONE).map(|()| Status::Done);
    };
    terminal::note(&format!("Checking {} ...", exercise.name));
    let (progress, text) = Checking::start(&exercise, false)?.finish()?;
    terminal::print(&text)?;
    Ok(if progress == Progress::Done { Status::Done } else { Status::Failed })
}

/// Purpose: checks the exercise that `choice` means after every save, until the student quits. An
/// error does not end the watch, since the terminal is only put back to normal after a key.
///
/// Contract: `watch : Choice -> Result<Status>`
pub fn watch(choice: Choice) -> Result<Status> {
    let Some(exercise) = choice.find()? else {
        return terminal::say(list::ALL_DONE).map(|()| Status::Done);
    };
    let all = exercise::all(exercise.course())?;
    let stamps = all.into_iter().map(|one| (stamp(&one), one)).collect();
    let mut session =
        Session { choice, exercise, run: None, hints_shown: 0, just_done: None, stamps };
    let (sender, keys) = mpsc::channel();
    let quit = sender.clone();
    ctrlc::set_handler(move || quit.send('q').unwrap_or_default())
        .context("could not listen for Ctrl-C")?;
    session.check(session.exercise.clone())?;
    thread::spawn(move || listen(&sender));
    for pauses in 1.. {
        let served = match keys.recv_timeout(PAUSE) {
            Ok('q') => break,
            Ok('h') => session.hint(),
            Ok('l') => list::show(session.exercise.course()).and_then(|()| session.prompt()),
            _ => match session.saved(pauses % ROUND == 0) {
                Some(saved) => session.answer(saved),
                None => session.report(),
            },
        };
        served.unwrap_or_else(|error| terminal::complain(&error));
    }
    Ok(Status::Done)
}

/// Purpose: tells `sender` of each letter that is typed, up to a `q`. Without a terminal, a letter
/// must be followed by Enter.
///
/// Contract: `listen : Sender<char> -> ()`
fn listen(sender: &Sender<char>) {
    let terminal = Term::stdout();
    let next_key = || {
        if terminal.is_term() && io::stdin().is_terminal() {
            return terminal.read_key_raw().ok();
        }
        let line = io::stdin().lines().next()?.ok()?;
        Some(line.chars().next().map_or(Key::Enter, Key::Char))
    };
    while let Some(key) = next_key() {
        let letter = match key {
            Key::Char(letter) => letter.to_ascii_lowercase(),
            Key::CtrlC => 'q',
            _ => continue,
        };
        if sender.send(letter).is_err() || letter == 'q' {
            return;
        }
    }
}

impl Session {
    /// Purpose: gives an exercise that was saved since it was last looked at. It prefers the one in
    /// view, and looks at the others only if this `is_round`.
    ///
    /// Contract: `saved : Session, boolean -> Exercise or false`
    fn saved(&mut self, is_round: bool) -> Option<Exercise> {
        let mut saved = Vec::new();
        for (last, one) in &mut self.stamps {
            if (is_round || *one == self.exercise) && mem::replace(last, stamp(one)) != *last {
                saved.push(one.clone());
            }
        }
        saved.into_iter().min_by_key(|one| *one != self.exercise)
    }

    /// Purpose: starts to check `exercise`, in place of any check that is still running.
    ///
    /// Contract: `check : Session, Exercise -> Result<()>`
    fn check(&mut self, exercise: Exercise) -> Result<()> {
        if exercise != self.exercise {
            (self.exercise, self.hints_shown) = (exercise, 0);
        }
        self.run = None;
        terminal::say(&format!("Checking {} ...", self.exercise.name))?;
        self.run = Some(Checking::start(&self.exercise, true)?);
        Ok(())
    }

    /// Purpose: checks the exercise that was `saved` on a clear screen, or says why it does not.
    ///
    /// Contract: `answer : Session, Exercise -> Result<()>`
    fn answer(&mut self, saved: Exercise) -> Result<()> {
        if saved != self.exercise && self.choice.exercise.is_some() {
            terminal::say(&format!(
                "You saved {}, but this watch stays with {}. Plain `pegs watch` follows you.",
                saved.name, self.exercise.name
            ))?;
            return self.prompt();
        }
        if io::stdout().is_terminal() {
            Term::stdout().clear_screen()?;
        }
        self.just_done = None;
        self.check(saved)
    }

    /// Purpose: shows the result of the check, if it has just ended. It moves on from an exercise
    /// that is done, unless the student chose that one.
    ///
    /// Contract: `report : Session -> Result<()>`
    fn report(&mut self) -> Result<()> {
        let Some(run) = self.run.take_if(|run| run.is_over()) else { return Ok(()) };
        let (progress, text) = run.finish()?;
        terminal::print(&text)?;
        let is_done = self.exercise.counts() && progress == Progress::Done;
        if is_done && self.choice.explicit()?.is_none() {
            match list::next(self.exercise.course())? {
                Some(next) if next != self.exercise => {
                    self.just_done = Some(self.exercise.name.clone());
                    return self.check(next);
                }
                Some(_) => (),
                None => terminal::say(list::ALL_DONE)?,
            }
        }
        if let Some(done) = self.just_done.take() {
            let name = &self.exercise.name;
            terminal::say(&format!(
                "\x1b[1;32m{done} is done.\x1b[0m Next, open exercises/{name}/src/lib.rs."
            ))?;
        }
        self.prompt()
    }

    /// Purpose: shows the next hint, or the last one again.
    ///
    /// Contract: `hint : Session -> Result<()>`
    fn hint(&mut self) -> Result<()> {
        let hints = hint::worded(&self.exercise)?;
        if let Some(hint) = hints.get(self.hints_shown).or(hints.last()) {
            terminal::say(&format!("\n{hint}"))?;
        }
        self.hints_shown += 1;
        self.prompt()
    }

    /// Purpose: says what the watch is waiting for.
    ///
    /// Contract: `prompt : Session -> Result<()>`
    fn prompt(&self) -> Result<()> {
        let name = &self.exercise.name;
        terminal::say(&format!("Watching exercises/{name}/src. Keys: h hint, l list, q quit."))
    }
}
