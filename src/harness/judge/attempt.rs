//! What is wrong with an answer.

use std::io;

use super::referee::{Case, Move, Referee};
use crate::harness::stop::Stop;

/// An attempt is one call of a team's `answer`, and what came of it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    /// What was asked.
    pub case: Case,
    /// What it gave, or why it gave nothing.
    pub answer: Result<Option<Vec<Move>>, Stop>,
    /// What is wrong with what it gave, if anything is.
    pub fault: Option<Fault>,
    /// What it printed.
    pub printed: String,
}

/// A mistake is one way in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Mistake {
    /// It says that there is no solution, and there is one.
    Missed,
    /// One of its moves breaks the rules.
    Illegal,
    /// Its moves are legal, but do not win.
    Unfinished,
    /// It would win if each of its numbers were 1 larger.
    CountsFromZero,
    /// It would win if its list, or each of its moves, were turned round.
    Backwards,
}

/// A fault is what is wrong with an answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    /// The way in which it is wrong.
    pub mistake: Mistake,
    /// The reason, for the team to read.
    pub why: String,
    /// The puzzle at the moment when it went wrong, as text.
    pub drawing: String,
    /// The same as SVG, if the judge has one.
    pub picture: String,
}

/// A repair undoes one mistake in the numbers of a list of moves.
type Repair = fn(&mut [Vec<i64>]);

/// The mistakes that spoil a right search, each with its repair and what to tell the team.
const REPAIRS: [(Mistake, Repair, &str); 4] = [
    (
        Mistake::CountsFromZero,
        |moves| moves.iter_mut().flatten().for_each(|number| *number += 1),
        "These moves win if 1 is added to every number: `answer` counts from 0. Count from 1.",
    ),
    (
        Mistake::Backwards,
        <[_]>::reverse,
        "These moves win if they are played backwards. Put the first move first.",
    ),
    (
        Mistake::Backwards,
        swap_ends,
        "These moves win if each is read backwards. Swap the two parts of each move.",
    ),
    (
        Mistake::Backwards,
        |moves| {
            moves.reverse();
            swap_ends(moves);
        },
        "These moves are the game played backwards. Reverse the list, and each move in it.",
    ),
];

impl Mistake {
    /// Purpose: names this mistake, in words that are the same for every team that makes it.
    ///
    /// Contract: `name : Mistake -> string`
    pub fn name(self) -> &'static str {
        match self {
            Mistake::Missed => "A solution is missed",
            Mistake::Illegal => "A move is illegal",
            Mistake::Unfinished => "The moves do not win",
            Mistake::CountsFromZero => "The answer counts from 0",
            Mistake::Backwards => "The moves are given backwards",
        }
    }
}

impl Attempt {
    /// Purpose: makes the attempt that gave `answer` to `case`, and is still to be judged.
    ///
    /// Contract: `new : Case, (listof Move) or false -> Attempt`
    pub fn new(case: &Case, answer: Option<Vec<Move>>) -> Attempt {
        Attempt { case: case.clone(), answer: Ok(answer), fault: None, printed: String::new() }
    }

    /// Purpose: tells whether it gave an answer, and a right one.
    ///
    /// Contract: `is_right : Attempt -> boolean`
    pub fn is_right(&self) -> bool {
        self.answer.is_ok() && self.fault.is_none()
    }

    /// Purpose: gives the moves of its answer, if it has any.
    ///
    /// Contract: `moves : Attempt -> (listof Move) or false`
    pub fn moves(&self) -> Option<&[Move]> {
        self.answer.as_ref().ok()?.as_deref()
    }
}

impl Referee {
    /// Purpose: finds what is wrong with `answer` to `case`, if anything is.
    ///
    /// Contract: `fault : Referee, Case, (listof Move) or false -> io::Result<Fault or false>`
    pub fn fault(&self, case: &Case, answer: Option<Vec<Move>>) -> io::Result<Option<Fault>> {
        let mut attempts = [Attempt::new(case, answer)];
        self.judge(&mut attempts)?;
        Ok(attempts[0].fault.take())
    }

    /// Purpose: sets the fault of each of `attempts` whose answer is wrong.
    ///
    /// Contract: `judge : Referee, (listof Attempt) -> io::Result<()>`
    pub fn judge(&self, attempts: &mut [Attempt]) -> io::Result<()> {
        let given = attempts.iter().filter_map(|it| Some((&it.case, it.moves()?.to_vec())));
        let mut flaws = self.check(&given.collect::<Vec<_>>())?.into_iter();
        for attempt in attempts {
            attempt.fault = match &attempt.answer {
                Err(_) => None,
                Ok(None) => missed(&attempt.case),
                Ok(Some(moves)) => {
                    let flaw = flaws.next().flatten();
                    flaw.map(|flaw| self.explain(&attempt.case, moves, flaw)).transpose()?
                }
            };
        }
        Ok(())
    }

    /// Purpose: makes the fault of `moves`, in which the judge found `flaw` for `case`. If one
    /// small repair would make them win, it names that mistake.
    ///
    /// Contract: `explain : Referee, Case, (listof Move), (listof string) -> io::Result<Fault>`
    fn explain(&self, case: &Case, moves: &[Move], flaw: [String; 4]) -> io::Result<Fault> {
        let [sort, mut why, drawing, picture] = flaw;
        let repaired = REPAIRS.map(|(_, repair, _)| {
            let mut numbers: Vec<Vec<i64>> = moves.iter().map(|it| it.numbers.clone()).collect();
            repair(&mut numbers);
            (case, numbers.iter().map(|it| Move::new(&format!("{it:?}"))).collect())
        });
        let winner = self.check(&repaired)?.iter().position(Option::is_none);
        let mut mistake = if sort == "Unfinished" { Mistake::Unfinished } else { Mistake::Illegal };
        if let Some((named, _, advice)) = winner.map(|place| REPAIRS[place]) {
            (mistake, why) = (named, format!("{advice}\n{why}"));
        } else if case.solution.is_none() {
            why += " This start has no solution: answer None.";
        }
        Ok(Fault { mistake, why, drawing, picture })
    }
}

/// Purpose: gives the fault of answering `None` to `case`, if it has a solution.
///
/// Contract: `missed : Case -> Fault or false`
fn missed(case: &Case) -> Option<Fault> {
    let line: Vec<&str> = case.solution.as_ref()?.iter().map(|it| it.text.as_str()).collect();
    let rows: Vec<String> = line.chunks(4).map(|row| row.join(", ")).collect();
    let why = format!(
        "The answer is None, but this start has a solution. This one wins:\n[{}]",
        rows.join(",\n ")
    );
    let (drawing, picture) = (case.drawing.clone(), case.picture.clone());
    Some(Fault { mistake: Mistake::Missed, why, drawing, picture })
}

/// Purpose: exchanges the first half of the numbers of each of `moves` with the second.
///
/// Contract: `swap_ends : (listof (listof number)) -> ()`
fn swap_ends(moves: &mut [Vec<i64>]) {
    for numbers in moves {
        let half = numbers.len() / 2;
        numbers.rotate_left(half);
    }
}
