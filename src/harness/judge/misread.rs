//! Asking a judge about its misreadings, and finding the one by which a program plays.

use std::io;

use super::attempt::Attempt;
use super::referee::{Case, Referee, question, solution};

/// How many searches are asked for at once, where one that disagrees makes the rest needless.
const AT_ONCE: usize = 8;

/// A misread is what the tools are told of one of an assignment's misreadings.
#[derive(Clone, Debug, PartialEq)]
pub struct Misread {
    /// Its place in the judge's list.
    pub(super) number: usize,
    /// What it wrongly holds.
    pub name: String,
    /// A question that leads to the true rule.
    pub hint: String,
    /// The smallest board on which it matters, in the handout's notation.
    pub board: String,
    /// That board as text.
    pub drawing: String,
    /// The same as SVG, if the judge has one.
    pub picture: String,
    /// A true claim that it denies.
    pub claim: String,
    /// The wish that it gets wrong: `moves`, `after` or `won`.
    pub wish: String,
    /// What a program that plays by it must have in its source to earn marks, if any such can.
    pub earns_with: Option<String>,
}

impl Referee {
    /// Purpose: lists the assignment's misreadings.
    ///
    /// Contract: `misreadings : Referee -> io::Result<(listof Misread)>`
    pub fn misreadings(&self) -> io::Result<Vec<Misread>> {
        let parts = self.ask_one(question("misreadings", None, "", &[]))?;
        let misread = |(number, parts): (usize, [String; 8])| {
            let [name, hint, board, drawing, picture, claim, wish, credit] = parts;
            let earns_with = credit.strip_prefix("if ").map(String::from);
            Misread { number, name, hint, board, drawing, picture, claim, wish, earns_with }
        };
        Ok(parts.as_chunks().0.iter().cloned().enumerate().map(misread).collect())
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
        for some in cases.chunks(AT_ONCE) {
            let asked =
                some.iter().map(|it| question("differ", Some(misread.number), &it.words, &[]));
            if self.ask(&Vec::from_iter(asked))?.iter().flatten().any(|claim| !claim.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Purpose: gives the judged answers to `cases` of a sound search that plays by `misread`.
    ///
    /// Contract: `play_by : Referee, Misread, (listof Case) -> io::Result<(listof Attempt)>`
    pub fn play_by(&self, misread: &Misread, cases: &[Case]) -> io::Result<Vec<Attempt>> {
        let asked = cases.iter().map(|it| question("solve", Some(misread.number), &it.words, &[]));
        let replies = cases.iter().zip(self.ask(&Vec::from_iter(asked))?);
        let answered =
            replies.filter_map(|(case, it)| Some(Attempt::new(case, solution(it.ok()?))));
        let mut attempts = Vec::from_iter(answered);
        self.judge(&mut attempts)?;
        Ok(attempts)
    }

    /// Purpose: finds the first misreading by which every one of `attempts` is right, if by the
    /// true rules one is wrong. Answers without a move in them are those of no misreading.
    ///
    /// Contract: `misread_in : Referee, (listof Attempt) -> io::Result<Misread or false>`
    pub fn misread_in(&self, attempts: &[Attempt]) -> io::Result<Option<Misread>> {
        let moves = attempts.iter().any(|it| it.moves().is_some_and(|moves| !moves.is_empty()));
        let is_wrong = attempts.iter().any(|it| it.fault.is_some());
        if moves && is_wrong && attempts.iter().all(|it| it.answer.is_ok()) {
            for misread in self.misreadings()? {
                if self.fits(&misread, attempts)? {
                    return Ok(Some(misread));
                }
            }
        }
        Ok(None)
    }

    /// Purpose: tells whether every one of `attempts` is right by `misread`.
    ///
    /// Contract: `fits : Referee, Misread, (listof Attempt) -> io::Result<boolean>`
    fn fits(&self, misread: &Misread, attempts: &[Attempt]) -> io::Result<bool> {
        let (lines, nones): (Vec<_>, Vec<_>) = attempts.iter().partition(|it| it.moves().is_some());
        let ask = |it: &&Attempt| {
            let verb = if it.moves().is_some() { "wins" } else { "solve" };
            question(verb, Some(misread.number), &it.case.words, it.moves().unwrap_or_default())
        };
        for some in [&lines[..]].into_iter().chain(nones.chunks(AT_ONCE)) {
            let replies = self.ask(&Vec::from_iter(some.iter().map(ask)))?;
            let mut both = some.iter().zip(replies);
            if !both
                .all(|(it, reply)| reply.is_ok_and(|won| won.is_empty() == it.moves().is_none()))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
