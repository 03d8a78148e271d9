//! `pegs play` and `pegs chess play`: a prompt under a drawing of the board.

mod typing;

use std::time::Duration;

use anyhow::Result;
use pegs::fast::{Budget, Method, Outcome};
use pegs::peg::{self, Move};
use pegs::read;

use super::game::AnyGame;
use super::solve::answers::{steps, wrapped};
use crate::common::Status;
use crate::common::terminal::{print, say};
use typing::{ask, help, meant};

/// How long a hint or a solution may be looked for.
const THINKING_TIME: Duration = Duration::from_secs(10);

/// What can be typed besides a move.
const COMMANDS: &str = "\
undo     take back the last move      hint     show a move that leads to a win
restart  take back every move         solve    show the rest of a win, and end
moves    list the legal moves         quit     leave
The first letter is enough. Enter alone draws the board again.";

/// A round is a game in progress.
struct Round {
    now: AnyGame,
    /// The game as it stood before each move that has been made, earliest first.
    past: Vec<AnyGame>,
    /// The moves that win from here, if a hint found them and the player has followed it since.
    plan: Option<Vec<Move>>,
}

/// Purpose: lets the user put the one empty hole of `game` anywhere, and then play.
///
/// Contract: `pick_hole : peg::Game -> Result<Status>`
///
/// Requires: the board of `game` has one empty hole or none.
pub fn pick_hole(game: peg::Game) -> Result<Status> {
    let usual = peg::empty_holes(&game.board).pop();
    let advice = match usual {
        Some(hole) => format!("Type its row and column, or press Enter for {hole}."),
        None => format!("Type its row and column, such as {}.", peg::pegs(&game.board)[0]),
    };
    say(&format!(
        "{}\nWhich hole starts empty? {advice}",
        AnyGame::Pegs(game.clone()).drawing(None)
    ))?;
    while let Some(name) = ask("hole")? {
        let hole = match usual {
            Some(hole) if name.is_empty() => Ok(hole),
            _ if !name.contains(char::is_numeric) => Err("first pick the empty hole".into()),
            _ => read::position(&name, &game.board).map_err(|why| why.to_string()),
        };
        match hole.map(|hole| peg::with_hole(&game.board, hole).unwrap_or(game.board.clone())) {
            Ok(board) => return play(AnyGame::Pegs(peg::Game { board, ..game })),
            Err(why) => say(&format!("Not yet: {why}.\n{advice}"))?,
        }
    }
    Ok(Status::Done)
}

/// Purpose: lets the user play from `start` until the game is won, solved or left.
///
/// Contract: `play : AnyGame -> Result<Status>`
pub fn play(start: AnyGame) -> Result<Status> {
    let mut round = Round { now: start, past: Vec::new(), plan: None };
    say(&format!("\n{}{}", round.now.opening(), round.advice()))?;
    while !round.now.is_won()
        && let Some(typed) = ask("move")?
    {
        match typed.to_lowercase().as_str() {
            "u" | "undo" | "back" => round.go_back(1)?,
            "r" | "restart" | "reset" => round.go_back(round.past.len())?,
            "h" | "hint" => round.hint()?,
            "s" | "solve" | "solution" => {
                if let Some(plan) = round.think()? {
                    print(&steps(&round.now, &plan)?)?;
                    break;
                }
            }
            "m" | "moves" => match &round.now.moves()[..] {
                [] => say(&round.advice())?,
                moves => print(&wrapped(&format!("You can play: {}", round.spelt(moves))))?,
            },
            "" | "board" => round.show("")?,
            "?" | "help" => say(&format!("{}\n\n{COMMANDS}", help(&round.now)))?,
            _ => round.attempt(&typed)?,
        }
    }
    Ok(Status::Done)
}

impl Round {
    /// Purpose: makes the move that `typed` names, or says why not.
    ///
    /// Contract: `attempt : Round, string -> Result<()>`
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
    /// Contract: `make : Round, Move -> Result<()>`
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
    /// Contract: `go_back : Round, number -> Result<()>`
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
    /// Contract: `hint : Round -> Result<()>`
    fn hint(&mut self) -> Result<()> {
        let Some(first) = self.think()?.and_then(|plan| plan.first().copied()) else {
            return Ok(());
        };
        let (name, spelling) = (self.now.name(first), self.spelt(&[first]));
        say(&format!("\n{}\nHint: {name}. Type: {spelling}", self.now.drawing(Some(first))))
    }

    /// Purpose: gives the moves that win from here, or tells the player why there are none.
    ///
    /// Contract: `think : Round -> Result<(listof Move) or false>`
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

    /// Purpose: draws the board under `heading`, with the ending if the game is over.
    ///
    /// Contract: `show : Round, string -> Result<()>`
    fn show(&self, heading: &str) -> Result<()> {
        say(&format!("{heading}\n{}", self.now.drawing(None)))?;
        if self.now.moves().is_empty() { say(&self.advice()) } else { Ok(()) }
    }

    /// Purpose: says what the player can do now, or how the game has ended.
    ///
    /// Contract: `advice : Round -> string`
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
    /// Contract: `spelt : Round, (listof Move) -> string`
    fn spelt(&self, moves: &[Move]) -> String {
        let spelt = |legal: &Move| [legal.from, legal.to].map(|at| self.now.place(at)).join(" ");
        moves.iter().map(spelt).collect::<Vec<_>>().join(" or ")
    }
}
