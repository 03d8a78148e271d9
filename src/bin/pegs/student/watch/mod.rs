//! `pegs watch`: checking an exercise again each time that it is saved.

mod keys;
mod saves;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::Result;

use super::checking::Checking;
use super::choice::Choice;
use super::progress::Standing;
use super::{hint, list};
use crate::common::exercise::{self, Exercise};
use crate::common::terminal::{self, Status};
use keys::Request;
use saves::Saves;

/// How long to wait for a key before looking at the files again.
const PAUSE: Duration = Duration::from_millis(20);

/// The options of `pegs watch`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs watch       check whichever exercise you save, and move on as each is done
  pegs watch 14    stay with one exercise

Keys: h shows the next hint, l lists the exercises, and q quits.")]
pub struct Watch {
    #[command(flatten)]
    choice: Choice,
}

/// A session is the state of one watch.
struct Session {
    /// The exercise in view.
    exercise: Exercise,
    /// Its check, while that is still running.
    run: Option<Checking>,
    /// How many of its hints have been shown.
    hints_shown: usize,
    /// Whether the watch turns to another exercise when that is saved.
    follows: bool,
    /// Whether it turns to the next exercise when this one is done.
    moves_on: bool,
    /// The name of the exercise that it has just moved on from, until the student has been told.
    just_done: Option<String>,
}

impl Watch {
    /// Purpose: checks an exercise after every save, until the student quits.
    ///
    /// Contract: `run : Watch -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Some(exercise) = self.choice.find()? else {
            terminal::say("Every exercise is done.")?;
            return Ok(Status::Done);
        };
        let saves = Saves::of(exercise::all(exercise.course())?);
        let (follows, moves_on) = (!self.choice.is_named(), self.choice.explicit()?.is_none());
        let mut session = Session {
            exercise: exercise.clone(),
            run: None,
            hints_shown: 0,
            follows,
            moves_on,
            just_done: None,
        };
        let (sender, requests) = keys::with_ctrl_c()?;
        session.check(exercise)?;
        keys::listen(sender);
        session.serve(&requests, saves);
        Ok(Status::Done)
    }
}

impl Session {
    /// Purpose: answers `requests` and `saves` until the student quits. An error does not end the
    /// watch, since the terminal is only put back to normal after a key.
    ///
    /// Contract: `serve : Session, Receiver<Request>, Saves -> ()`
    fn serve(&mut self, requests: &Receiver<Request>, mut saves: Saves) {
        loop {
            let served = match requests.recv_timeout(PAUSE) {
                Ok(Request::Quit) => return,
                Ok(Request::Hint) => self.hint(),
                Ok(Request::List) => {
                    list::show(self.exercise.course()).and_then(|()| self.prompt())
                }
                Err(_) => match saves.latest(&self.exercise) {
                    Some(saved) => self.answer(saved),
                    None => self.report(),
                },
            };
            served.unwrap_or_else(|error| terminal::complain(&error));
        }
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
        self.run = Some(Checking::in_background(&self.exercise)?);
        Ok(())
    }

    /// Purpose: checks the exercise that was `saved` on a clear screen, or says why it does not.
    ///
    /// Contract: `answer : Session, Exercise -> Result<()>`
    fn answer(&mut self, saved: Exercise) -> Result<()> {
        if saved != self.exercise && !self.follows {
            terminal::say(&format!(
                "You saved {}, but this watch stays with {}. Plain `pegs watch` follows you.",
                saved.name, self.exercise.name
            ))?;
            return self.prompt();
        }
        if io::stdout().is_terminal() {
            terminal::clear()?;
        }
        self.just_done = None;
        self.check(saved)
    }

    /// Purpose: shows the result of the check, if it has just ended, and moves on if that is due.
    ///
    /// Contract: `report : Session -> Result<()>`
    fn report(&mut self) -> Result<()> {
        let Some(mut run) = self.run.take() else { return Ok(()) };
        if !run.is_over()? {
            self.run = Some(run);
            return Ok(());
        }
        let finished = run.finish()?;
        terminal::print(&finished.text)?;
        if self.moves_on && self.exercise.counts() && finished.standing == Standing::Done {
            match list::next(self.exercise.course())? {
                Some(next) if next != self.exercise => {
                    self.just_done = Some(self.exercise.name.clone());
                    return self.check(next);
                }
                Some(_) => (),
                None => terminal::say("Every exercise is done.")?,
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
