//! Judging what a team's `answer` gave, and replaying it.

use std::io;

use super::question;
use crate::harness::{Case, Fault, Mistake, Referee, Stop, WrittenMove};

/// An attempt is one call of a team's `answer`, and what came of it.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What was asked.
    pub case: Case,
    /// What it gave, or why it gave nothing.
    pub answer: Result<Option<Vec<WrittenMove>>, Stop>,
    /// What is wrong with what it gave, if anything is.
    pub fault: Option<Fault>,
    /// What it printed.
    pub printed: String,
}

/// A snapshot is one board of a replay.
pub struct Snapshot {
    /// The board as text, with the next move picked out.
    pub drawing: String,
    /// A letter for each of its cells, if it is played with pegs.
    pub sketch: String,
}

impl Attempt {
    /// Purpose: makes the attempt at `case` that came to `answer`, and is still to be judged.
    ///
    /// Contract: `new : Case, Result<(listof WrittenMove) or false, Stop> -> Attempt`
    pub fn new(case: &Case, answer: Result<Option<Vec<WrittenMove>>, Stop>) -> Attempt {
        Attempt { case: case.clone(), answer, fault: None, printed: String::new() }
    }

    /// Purpose: tells whether it gave an answer, and a right one.
    ///
    /// Contract: `is_right : Attempt -> boolean`
    pub fn is_right(&self) -> bool {
        self.answer.is_ok() && self.fault.is_none()
    }

    /// Purpose: gives the moves of its answer, if it has any.
    ///
    /// Contract: `moves : Attempt -> (listof WrittenMove) or false`
    pub fn moves(&self) -> Option<&[WrittenMove]> {
        self.answer.as_ref().ok()?.as_deref()
    }
}

impl Referee {
    /// Purpose: gives `attempts`, with the fault of each whose answer is wrong.
    ///
    /// Contract: `judged : Referee, (listof Attempt) -> io::Result<(listof Attempt)>`
    pub fn judged(&self, mut attempts: Vec<Attempt>) -> io::Result<Vec<Attempt>> {
        let asked = attempts.iter().filter_map(|it| Some(about("check", &it.case, it.moves()?)));
        let replies = self.ask(asked)?;
        for (attempt, reply) in attempts.iter_mut().filter(|it| it.moves().is_some()).zip(replies) {
            attempt.fault = found(&attempt.case, reply.map_err(io::Error::other)?);
        }
        for attempt in attempts.iter_mut().filter(|it| it.answer == Ok(None)) {
            attempt.fault = missed(&attempt.case);
        }
        Ok(attempts)
    }

    /// Purpose: gives the start of `case`, and what each of `moves` leaves up to an illegal one.
    ///
    /// Contract: `stages : Referee, Case, (listof WrittenMove) -> io::Result<(listof Snapshot)>`
    pub fn stages(&self, case: &Case, moves: &[WrittenMove]) -> io::Result<Vec<Snapshot>> {
        let parts = self.ask_one(about("stages", case, moves))?;
        let snapshot = |[drawing, sketch]: [String; 2]| Snapshot { drawing, sketch };
        Ok(parts.as_chunks().0.iter().cloned().map(snapshot).collect())
    }
}

/// Purpose: writes the question `verb` about playing `moves` from `case`.
///
/// Contract: `about : string, Case, (listof WrittenMove) -> string`
fn about(verb: &str, case: &Case, moves: &[WrittenMove]) -> String {
    question([verb, &case.words].into_iter().chain(moves.iter().map(String::as_str)))
}

/// Purpose: reads the `parts` in which the judge gives the fault of some moves from `case`, if any.
///
/// Contract: `found : Case, (listof string) -> Fault or false`
fn found(case: &Case, parts: Vec<String>) -> Option<Fault> {
    let [number, mut why, drawing, picture] = parts.try_into().ok()?;
    if case.solution.is_none() {
        why += " This start has no solution: answer None.";
    }
    let mistake = Mistake::ALL[number.parse::<usize>().expect("the judge numbers a mistake")];
    Some(Fault { mistake, why, drawing, picture })
}

/// Purpose: gives the fault of answering `None` to `case`, if it has a solution.
///
/// Contract: `missed : Case -> Fault or false`
fn missed(case: &Case) -> Option<Fault> {
    let rows = Vec::from_iter(case.solution.as_ref()?.chunks(4).map(|row| row.join(", ")));
    let why = format!(
        "The answer is None, but this start has a solution. This one wins:\n[{}]",
        rows.join(",\n ")
    );
    let (drawing, picture) = (case.drawing.clone(), case.picture.clone());
    Some(Fault { mistake: Mistake::Missed, why, drawing, picture })
}
