//! What is wrong with a list of moves.

use std::fmt::Debug;

use super::numbers::{move_in, numbers_in};
use super::rules::Judge;
use crate::search::{Flaw, is_solution, replay};

/// A mistake is one way in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Mistake {
    /// Every mistake, in the order above.
    pub const ALL: [Mistake; 5] =
        [Self::Missed, Self::Illegal, Self::Unfinished, Self::CountsFromZero, Self::Backwards];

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

/// Purpose: finds what is wrong with playing `moves`, each written as Rust, from `start`, unless
/// they win. If one small repair would make them win, it names that mistake.
///
/// Contract: `fault : J, (listof string) -> Fault or false`
pub fn fault<J: Judge>(start: &J, moves: &[&str]) -> Option<Fault> {
    let found = replayed(start, moves)?;
    let numbers = Vec::from_iter(moves.iter().map(|text| numbers_in(text)));
    let larger = |step: &Vec<i128>| step.iter().map(|number| number.saturating_add(1)).collect();
    let turned = |step: &Vec<i128>| [&step[step.len() / 2..], &step[..step.len() / 2]].concat();
    let repairs: [(Vec<Vec<i128>>, Mistake, &str); 4] = [
        (
            numbers.iter().map(larger).collect(),
            Mistake::CountsFromZero,
            "These moves win if 1 is added to every number: `answer` counts from 0. Count from 1.",
        ),
        (
            numbers.iter().rev().cloned().collect(),
            Mistake::Backwards,
            "These moves win if they are played backwards. Put the first move first.",
        ),
        (
            numbers.iter().map(turned).collect(),
            Mistake::Backwards,
            "These moves win if each is read backwards. Swap the two parts of each move.",
        ),
        (
            numbers.iter().rev().map(turned).collect(),
            Mistake::Backwards,
            "These moves are the game played backwards. Reverse the list, and each move in it.",
        ),
    ];
    for (repaired, mistake, advice) in repairs {
        let moves = repaired.iter().map(|step| move_in(&format!("{step:?}")));
        if moves.collect::<Result<Vec<_>, _>>().is_ok_and(|it| is_solution(start, &it).is_ok()) {
            return Some(Fault { mistake, why: format!("{advice}\n{}", found.why), ..found });
        }
    }
    Some(found)
}

/// Purpose: plays `moves` from `start`, and shows the moment when they go wrong, unless they win.
///
/// Contract: `replayed : J, (listof string) -> Fault or false`
fn replayed<J: Judge>(start: &J, moves: &[&str]) -> Option<Fault> {
    let Ok(moves) = moves.iter().map(|text| move_in(text)).collect::<Result<Vec<_>, _>>() else {
        let why = "A move is not made of fitting numbers.".into();
        return Some(Fault {
            mistake: Mistake::Illegal,
            why,
            drawing: "".into(),
            picture: "".into(),
        });
    };
    let made = match is_solution(start, &moves).err()? {
        Flaw::Illegal { number, .. } => number - 1,
        Flaw::Unfinished => moves.len(),
    };
    let (board, attempt) = (&replay(start, &moves[..made])[made], moves.get(made).copied());
    let (mistake, why) = match attempt {
        Some(attempt) => {
            let (words, rule) = (in_words(&attempt), board.why_illegal(attempt));
            (Mistake::Illegal, format!("Move {}, {words}, is illegal: {rule}.", made + 1))
        }
        None => {
            let rule = board.why_unfinished();
            (Mistake::Unfinished, format!("No move in the answer is illegal, but {rule}."))
        }
    };
    Some(Fault { mistake, why, drawing: board.draw(attempt), picture: board.picture(attempt) })
}

/// Purpose: writes `attempt` as Rust does or, if it is a pair of places, as going from one to the
/// other.
///
/// Contract: `in_words : Debug -> string`
fn in_words(attempt: &dyn Debug) -> String {
    let text = format!("{attempt:?}");
    match numbers_in(&text)[..] {
        [a, b, c, d] if text.contains("), (") => format!("from ({a}, {b}) to ({c}, {d})"),
        _ => text,
    }
}
