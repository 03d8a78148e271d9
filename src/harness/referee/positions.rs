//! Asking a judge about any moment of a game, written in the handout's notation.
//!
//! Wherever a board is asked for, a line of a file of cases will do.

use std::collections::HashSet;
use std::io;

use super::cases::solution;
use super::question;
use crate::harness::{Referee, WrittenMove};

/// A position is one moment of a game.
#[derive(Clone, Debug)]
pub struct Position {
    /// Its notation, with any goal.
    pub words: String,
    /// Its rows from the top, as the handout draws them.
    pub rows: Vec<String>,
    /// Its goal as the notation has it, or nothing.
    pub goal: String,
    /// The judge's drawing of it, as text.
    pub drawing: String,
    /// Whether it is won.
    pub is_won: bool,
    /// Why it is not, unless it is.
    pub unfinished: String,
    /// Whether a page should slant its rows.
    pub is_slanted: bool,
    /// All that can be done next.
    pub steps: Vec<Step>,
}

/// A step is a legal move, and what comes of it.
#[derive(Clone, Debug)]
pub struct Step {
    /// The move.
    pub chosen: WrittenMove,
    /// The notation of the board that it leaves.
    pub leaves: String,
}

impl Referee {
    /// Purpose: describes `board`.
    ///
    /// Contract: `position : Referee, string -> io::Result<Position>`
    pub fn position(&self, board: &str) -> io::Result<Position> {
        self.ask_one(question(["position", board])).map(position)
    }

    /// Purpose: describes each of `boards`, or says why the judge cannot read it.
    ///
    /// Contract: `positions : Referee, (listof string)
    /// -> io::Result<(listof Result<Position, string>)>`
    pub fn positions(&self, boards: &[String]) -> io::Result<Vec<Result<Position, String>>> {
        let replies = self.ask(boards.iter().map(|it| question(["position", it])))?;
        Ok(replies.into_iter().map(|reply| reply.map(position)).collect())
    }

    /// Purpose: lists `starts`, then the boards that one move leads to, and so on. It gives each
    /// board once, and no more than `most` in all.
    ///
    /// Contract: `reachable : Referee, (listof string), number -> io::Result<(listof Position)>`
    pub fn reachable(&self, starts: &[String], most: usize) -> io::Result<Vec<Position>> {
        let (mut found, mut met, mut waiting) = (Vec::new(), HashSet::new(), starts.to_vec());
        loop {
            waiting.retain(|words| met.insert(words.clone()));
            waiting.truncate(most - found.len());
            if waiting.is_empty() {
                return Ok(found);
            }
            for position in self.positions(&std::mem::take(&mut waiting))? {
                let position = position.map_err(io::Error::other)?;
                met.insert(position.words.clone());
                waiting.extend(position.steps.iter().map(|step| step.leaves.clone()));
                found.push(position);
            }
        }
    }

    /// Purpose: finds moves that win `board`, if any do, or says why the judge will not search it.
    ///
    /// Contract: `search : Referee, string -> io::Result<Result<(listof WrittenMove) or false, string>>`
    pub fn search(&self, board: &str) -> io::Result<Result<Option<Vec<WrittenMove>>, String>> {
        Ok(self.ask([question(["solve", board, ""])])?.swap_remove(0).map(|it| solution(&it)))
    }

    /// Purpose: says which rule each of `attempts` breaks on its board, if it breaks any.
    ///
    /// Contract: `refusals : Referee, (listof (string, WrittenMove)) -> io::Result<(listof (string or false))>`
    pub fn refusals(&self, attempts: &[(&str, WrittenMove)]) -> io::Result<Vec<Option<String>>> {
        let asked = attempts.iter().map(|(board, tried)| question(["refuse", board, tried]));
        self.ask(asked)?
            .into_iter()
            .map(|reply| Ok(reply.map_err(io::Error::other)?.pop()))
            .collect()
    }

    /// Purpose: draws `board` with any `attempt` picked out: as text, and as SVG if the judge can.
    ///
    /// Contract: `figure : Referee, string, WrittenMove or false -> io::Result<(string, string)>`
    pub fn figure(
        &self,
        board: &str,
        attempt: Option<&WrittenMove>,
    ) -> io::Result<(String, String)> {
        let parts = self.ask_one(question(["draw", board, attempt.map_or("", String::as_str)]))?;
        Ok((parts[0].clone(), parts[1].clone()))
    }
}

/// Purpose: makes a position from the `parts` with which the judge has described it.
///
/// Contract: `position : (listof string) -> Position`
fn position(parts: Vec<String>) -> Position {
    let ([words, drawing, is_won, unfinished, is_slanted], steps) =
        parts.split_first_chunk().expect("the judge gives five parts first");
    let (rows, goal) = words.split_once(' ').unwrap_or((words, ""));
    let step = |[chosen, leaves]: [String; 2]| Step { chosen, leaves };
    Position {
        words: words.into(),
        rows: rows.split('/').map(String::from).collect(),
        goal: goal.into(),
        drawing: drawing.into(),
        is_won: is_won == "true",
        unfinished: unfinished.into(),
        is_slanted: is_slanted == "true",
        steps: steps.as_chunks().0.iter().cloned().map(step).collect(),
    }
}
