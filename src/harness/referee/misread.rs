//! Asking a judge about its misreadings, and finding the one by which a program plays.

use std::io;

use super::cases::solution;
use super::question;
use crate::harness::{Attempt, Case, Referee};

/// A misread is what the tools are told of one of an assignment's misreadings.
#[derive(Clone, Debug, PartialEq)]
pub struct Misread {
    /// What it wrongly holds.
    pub name: String,
    /// A question that leads to the true rule.
    pub hint: String,
    /// The smallest board on which it matters, in the handout's notation.
    pub board: String,
    /// A true claim that it denies.
    pub claim: String,
    /// The wish that it gets wrong: `moves`, `after` or `won`.
    pub wish: String,
    /// Whether a program that plays by it earns marks for the rest.
    pub earns: bool,
}

impl Referee {
    /// Purpose: lists the assignment's misreadings.
    ///
    /// Contract: `misreadings : Referee -> io::Result<(listof Misread)>`
    pub fn misreadings(&self) -> io::Result<Vec<Misread>> {
        let parts = self.ask_one(question(["misreadings"]))?;
        let misread = |[name, hint, board, claim, wish, earns]: [String; 6]| Misread {
            name,
            hint,
            board,
            claim,
            wish,
            earns: earns == "true",
        };
        Ok(parts.as_chunks().0.iter().cloned().map(misread).collect())
    }

    /// Purpose: makes a case of each misreading's smallest board, if `answer` takes such boards.
    ///
    /// Contract: `probes : Referee -> io::Result<(listof Case)>`
    pub fn probes(&self) -> io::Result<Vec<Case>> {
        let mut boards = Vec::from_iter(self.misreadings()?.into_iter().map(|it| it.board));
        boards.sort();
        boards.dedup();
        self.askable(&boards)
    }

    /// Purpose: tells whether `misread` differs from the true rules in a game from one of `cases`.
    ///
    /// Contract: `differs : Referee, Misread, (listof Case) -> io::Result<boolean>`
    pub fn differs(&self, misread: &Misread, cases: &[Case]) -> io::Result<bool> {
        let starts = cases.iter().map(|case| case.words.as_str());
        Ok(!self
            .ask_one(question(["differs", &misread.name].into_iter().chain(starts)))?
            .is_empty())
    }

    /// Purpose: gives the judged answers to `cases` of a sound search that plays by `misread`.
    ///
    /// Contract: `play_by : Referee, Misread, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn play_by(&self, misread: &Misread, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        let asked = cases.iter().map(|it| question(["solve", &it.words, &misread.name]));
        let solved = cases.iter().zip(self.ask(asked)?);
        let attempts =
            solved.filter_map(|(case, it)| Some(Attempt::new(case, Ok(solution(&it.ok()?)))));
        self.judged(attempts.collect())
    }

    /// Purpose: finds the first misreading by which every answer in `attempts` is right, if by the
    /// true rules one is wrong. Answers without a move in them are those of no misreading.
    ///
    /// Contract: `misread_in : Referee, (listof Attempt) -> io::Result<Misread or false>`
    pub fn misread_in(&self, attempts: &[Attempt]) -> io::Result<Option<Misread>> {
        let moves = attempts.iter().any(|it| it.moves().is_some_and(|moves| !moves.is_empty()));
        if !moves || attempts.iter().all(|it| it.fault.is_none()) {
            return Ok(None);
        }
        let mut answered = Vec::from_iter(attempts.iter().filter(|it| it.answer.is_ok()));
        // A list of moves is quick to try, and `None` needs a search.
        answered.sort_by_key(|it| it.moves().is_none());
        let mut parts = vec!["misread".to_string()];
        for attempt in answered {
            let moves = attempt.moves().map_or("None".into(), |moves| moves.join(";"));
            parts.extend([attempt.case.words.clone(), moves]);
        }
        let found = self.ask_one(question(parts.iter().map(String::as_str)))?;
        Ok(self.misreadings()?.into_iter().find(|it| found.contains(&it.name)))
    }
}
