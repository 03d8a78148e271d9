//! One game at the prompt, from its first move to its last.

use std::time::Duration;

use anyhow::Result;
use pegs::fast::{Budget, Method, Outcome};
use pegs::peg::Move;

use super::prompt::{GOODBYE, Request, ask};
use super::typing::{meant, spellings};
use crate::common::terminal::{print, say};
use crate::puzzle::game::Game;
use crate::puzzle::solve::text::{opening, steps, wrapped};

/// How long a hint or a solution may be looked for.
const THINKING_TIME: Duration = Duration::from_secs(10);

/// What can be typed besides a move.
const COMMANDS: &str = "\
undo     take back the last move      hint     show a move that leads to a win
restart  take back every move         solve    show the rest of a win, and end
moves    list the legal moves         quit     leave
The first letter is enough. Enter alone draws the board again.";

/// A session is a game in progress.
struct Session {
    /// The game as it stands.
    now: Game,
    /// The game as it stood before each move that has been made, earliest first.
    past: Vec<Game>,
    /// The moves that win from here, if a hint found them and the player has followed it since.
    plan: Option<Vec<Move>>,
}

/// Purpose: lets the user play from `start` until the game is won, solved or left.
///
/// Contract: `play : Game -> Result<()>`
pub fn play(start: Game) -> Result<()> {
    let mut session = Session { now: start, past: Vec::new(), plan: None };
    say(&format!("\n{}{}", opening(&session.now), session.advice()))?;
    while !session.now.is_won() {
        match ask("move")? {
            Request::Other(typed) => session.attempt(&typed)?,
            Request::Undo => session.go_back(1)?,
            Request::Restart => session.go_back(session.past.len())?,
            Request::Hint => session.hint()?,
            Request::Solve => {
                if let Some(plan) = session.think()? {
                    return print(&steps(&session.now, &plan)?);
                }
            }
            Request::Moves => session.list_moves()?,
            Request::Look => session.show("")?,
            Request::Help => session.help()?,
            Request::Quit => return say(GOODBYE),
        }
    }
    Ok(())
}

impl Session {
    /// Purpose: makes the move that `typed` names, or says why not.
    ///
    /// Contract: `attempt : Session, string -> Result<()>`
    fn attempt(&mut self, typed: &str) -> Result<()> {
        match meant(&self.now, typed).as_deref() {
            Ok(&[chosen]) => self.make(chosen),
            Ok([]) => say(&format!("That is neither a move nor a command.\n{}", self.advice())),
            Ok(several) => print(&wrapped(&format!("Which one? {}", self.spelt(several)))),
            Err(why) => print(&wrapped(&format!("Not allowed: {why}."))),
        }
    }

    /// Purpose: plays `chosen`, and shows what it leaves.
    ///
    /// Contract: `make : Session, Move -> Result<()>`
    ///
    /// Requires: `chosen` is legal.
    fn make(&mut self, chosen: Move) -> Result<()> {
        let name = self.now.name(chosen);
        let next = self.now.after(chosen)?;
        self.past.push(std::mem::replace(&mut self.now, next));
        self.plan = self.plan.take().and_then(|plan| Some(plan.strip_prefix(&[chosen])?.to_vec()));
        self.show(&format!("{}. {name}\n", self.past.len()))
    }

    /// Purpose: takes back the last so many `moves`.
    ///
    /// Contract: `go_back : Session, number -> Result<()>`
    fn go_back(&mut self, moves: usize) -> Result<()> {
        let kept = self.past.len().saturating_sub(moves);
        let Some(earlier) = self.past.drain(kept..).next() else {
            return say("There is no move to take back.");
        };
        (self.now, self.plan) = (earlier, None);
        match kept {
            0 => self.show("Back at the start.\n"),
            _ => self.show(&format!("Back to after move {kept}.\n")),
        }
    }

    /// Purpose: shows the first move of a win, without making it.
    ///
    /// Contract: `hint : Session -> Result<()>`
    fn hint(&mut self) -> Result<()> {
        let Some(first) = self.think()?.and_then(|plan| plan.first().copied()) else {
            return Ok(());
        };
        let (name, spelling) = (self.now.name(first), self.spelt(&[first]));
        say(&format!("\n{}\nHint: {name}. Type: {spelling}", self.now.drawing(Some(first))))
    }

    /// Purpose: gives the moves that win from here, or tells the player why there are none.
    ///
    /// Contract: `think : Session -> Result<(listof Move) or false>`
    fn think(&mut self) -> Result<Option<Vec<Move>>> {
        if self.plan.is_none() {
            let advice = if self.past.is_empty() { "Try another start" } else { "Type undo" };
            match self.now.solve(Method::Auto, &Budget::new(THINKING_TIME))? {
                Outcome::Solved(moves) => self.plan = Some(moves),
                Outcome::Unsolvable(proof) => print(&wrapped(&format!(
                    "This game cannot be won from here: {proof}. {advice}."
                )))?,
                Outcome::Undecided(limit) => print(&wrapped(&format!(
                    "No win was found, but there may be one: {limit}. Ask again in a few moves."
                )))?,
            }
        }
        Ok(self.plan.clone())
    }

    /// Purpose: shows every legal move as it would be typed.
    ///
    /// Contract: `list_moves : Session -> Result<()>`
    fn list_moves(&self) -> Result<()> {
        match &self.now.moves()[..] {
            [] => say(&self.advice()),
            moves => print(&wrapped(&format!("You can play: {}", self.spelt(moves)))),
        }
    }

    /// Purpose: explains everything that can be typed.
    ///
    /// Contract: `help : Session -> Result<()>`
    fn help(&self) -> Result<()> {
        say(&format!("{}\n{}\n\n{COMMANDS}", spellings(&self.now), self.now.legend()))
    }

    /// Purpose: draws the board under `heading`, with the ending if the game is over.
    ///
    /// Contract: `show : Session, string -> Result<()>`
    fn show(&self, heading: &str) -> Result<()> {
        say(&format!("{heading}\n{}", self.now.drawing(None)))?;
        if self.now.moves().is_empty() { say(&self.advice()) } else { Ok(()) }
    }

    /// Purpose: says what the player can do now, or how the game has ended.
    ///
    /// Contract: `advice : Session -> string`
    fn advice(&self) -> String {
        match self.now.moves().first() {
            Some(&legal) => format!(
                "Type a move, such as {}, or: undo, hint, solve, help, quit.",
                self.spelt(&[legal])
            ),
            None if self.now.is_won() => format!("You win! {}", self.now.ending()),
            None => {
                let others = if self.past.is_empty() { "" } else { "undo, restart or " };
                format!("No more moves. {}\nType {others}quit.", self.now.ending())
            }
        }
    }

    /// Purpose: writes `moves` as they would be typed, with `or` between them.
    ///
    /// Contract: `spelt : Session, (listof Move) -> string`
    fn spelt(&self, moves: &[Move]) -> String {
        let spelt = |legal: &Move| [legal.from, legal.to].map(|at| self.now.place(at)).join(" ");
        moves.iter().map(spelt).collect::<Vec<_>>().join(" or ")
    }
}
