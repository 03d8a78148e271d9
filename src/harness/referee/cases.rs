//! The cases on which `answer` is tried, the files that list them, and judging what it gives.

use std::io;

use super::question;
use crate::harness::{Fault, Mistake, Referee, Stop};

/// The most cases in one file.
const MOST_CASES: usize = 1000;

/// A case is one call of `answer`.
#[derive(Clone, Debug)]
pub struct Case {
    /// The heading under which it stands.
    pub group: String,
    /// Whether it earns only if all the cases of its group are right.
    pub together: bool,
    /// Its line.
    pub words: String,
    /// The call, as Rust.
    pub call: String,
    /// The type of a move, as Rust.
    pub move_type: String,
    /// Its start, as text.
    pub drawing: String,
    /// The same as SVG, if the judge has one.
    pub picture: String,
    /// Moves that win it, if any do.
    pub solution: Option<Vec<WrittenMove>>,
}

/// A written move is one element of an answer, whatever the puzzle, as Rust writes it.
pub type WrittenMove = String;

impl Referee {
    /// Purpose: lists the cases that students see.
    ///
    /// Contract: `samples : Referee -> io::Result<(listof Case)>`
    pub fn samples(&self) -> io::Result<Vec<Case>> {
        self.cases(&self.seen.file, &self.seen.text)
    }

    /// Purpose: reads the cases in `text`, which errors call `file`. Those that students see are
    /// solved only once, and nothing is kept of any others.
    ///
    /// Contract: `cases : Referee, string, string -> io::Result<(listof Case)>`
    pub fn cases(&self, file: &str, text: &str) -> io::Result<Vec<Case>> {
        let is_seen = text == self.seen.text;
        let refusal = |line, why: &str| io::Error::other(format!("{file}:{line}: {why}"));
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut lines, mut group, mut together) = (Vec::new(), "all the cases", false);
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            match line.strip_prefix('[').map(|heading| heading.split_once(']')) {
                Some(Some((name, how))) if ["", "together"].contains(&how.trim()) => {
                    (group, together) = (name.trim(), !how.is_empty());
                }
                Some(_) => {
                    return Err(refusal(number, "a heading is `[name]` or `[name] together`"));
                }
                None if line.is_empty() || line.starts_with('#') => {}
                None => lines.push((number, line, group, together)),
            }
        }
        if !(1..=MOST_CASES).contains(&lines.len()) {
            return Err(refusal(
                1,
                &format!("list from 1 to {MOST_CASES} cases, one on each line"),
            ));
        }
        let asked = Vec::from_iter(lines.iter().map(|&(_, words, ..)| question(["open", words])));
        let replies = if is_seen { self.recall(asked)? } else { self.ask(asked)? };
        let mut cases = Vec::new();
        for ((number, words, group, together), reply) in lines.into_iter().zip(replies) {
            let parts = reply.map_err(|why| refusal(number, &why))?;
            cases.push(Case { group: group.into(), together, ..case(words, &parts) });
        }
        Ok(cases)
    }

    /// Purpose: reads the one case that `words` describe.
    ///
    /// Contract: `case : Referee, string -> io::Result<Case>`
    pub fn case(&self, words: &str) -> io::Result<Case> {
        Ok(case(words, &self.ask_one(question(["open", words]))?))
    }

    /// Purpose: makes a case of each of `boards` that `answer` can be asked about.
    ///
    /// Contract: `askable : Referee, (listof string) -> io::Result<(listof Case)>`
    pub fn askable(&self, boards: &[String]) -> io::Result<Vec<Case>> {
        let replies = boards.iter().zip(self.ask(boards.iter().map(|it| question(["open", it])))?);
        Ok(replies.filter_map(|(words, reply)| Some(case(words, &reply.ok()?))).collect())
    }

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

/// Purpose: makes the case `words`, from the `parts` with which the judge has described it.
///
/// Contract: `case : string, (listof string) -> Case`
fn case(words: &str, parts: &[String]) -> Case {
    let (first, rest) = parts.split_first_chunk().expect("the judge gives four parts first");
    let ([arguments, move_type, drawing, picture], solution) = (first.clone(), solution(rest));
    let (group, words, call) = (String::new(), words.into(), format!("answer({arguments})"));
    Case { group, together: false, words, call, move_type, drawing, picture, solution }
}

/// Purpose: reads the `parts` in which a solution is given: a word and its moves, or nothing.
///
/// Contract: `solution : (listof string) -> (listof WrittenMove) or false`
pub fn solution(parts: &[String]) -> Option<Vec<WrittenMove>> {
    parts.get(1..).map(<[_]>::to_vec)
}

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
