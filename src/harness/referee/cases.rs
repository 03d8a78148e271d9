//! The cases on which `answer` is tried, and the files that list them.

use std::io;

use super::question;
use crate::harness::Referee;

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
