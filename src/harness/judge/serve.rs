//! What an assignment's judge must say, and how it is asked.
//!
//! This file is also compiled into every judge's own program, so it uses nothing else of the harness.

use std::fmt::Debug;

use crate::search::{Flaw, Puzzle, is_solution, remembering, replay};

/// What stands between the parts of a question, or of a reply.
pub const BETWEEN: &str = "\x1f";

/// A judge is the rules of an assignment. Its moves are those that a student's `answer` lists.
pub trait Judge: Puzzle<Move: Numbers> {
    /// Purpose: reads one line of a file of cases. It gives the arguments of `answer` as Rust, and
    /// the puzzle at its start, or else says what a case should look like.
    ///
    /// Contract: `start : string -> Result<(string, Self), string>`
    fn start(case: &str) -> Result<(String, Self), String>;

    /// Purpose: says which rule `attempt` breaks.
    ///
    /// Contract: `why_illegal : Self, Move -> string`
    ///
    /// Requires: `attempt` is not one of `moves`.
    fn why_illegal(&self, attempt: Self::Move) -> String;

    /// Purpose: says why the puzzle is not won, in words such as "it leaves 3 pegs".
    ///
    /// Contract: `why_unfinished : Self -> string`
    fn why_unfinished(&self) -> String;

    /// Purpose: draws the puzzle as plain text, with any `attempt` that comes next picked out.
    ///
    /// Contract: `draw : Self, Move or false -> string`
    fn draw(&self, attempt: Option<Self::Move>) -> String;

    /// Purpose: draws the same as SVG, for a team's page. Without one, the page shows the text.
    ///
    /// Contract: `picture : Self, Move or false -> string`
    fn picture(&self, _attempt: Option<Self::Move>) -> String {
        String::new()
    }

    /// Purpose: gives a line for each row and a letter for each cell, if this is played with pegs:
    /// `=` is wood, `x` is an empty hole and `o` is a peg.
    ///
    /// Contract: `sketch : Self -> string`
    fn sketch(&self) -> String {
        String::new()
    }

    /// Purpose: finds moves that win the puzzle, if any do.
    ///
    /// Contract: `solve : Self -> (listof Move) or false`
    fn solve(&self) -> Option<Vec<Self::Move>> {
        remembering(self)
    }
}

/// Numbers are what a move can be made of: `usize`, `i32`, and pairs and triples of such.
pub trait Numbers: Debug + Sized {
    /// Purpose: makes a value from the next of `numbers`, if there are enough and they fit.
    ///
    /// Contract: `take : (listof number) -> Self or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<Self>;
}

impl Numbers for usize {
    /// Purpose: takes one of `numbers`, unless it is negative.
    ///
    /// Contract: `take : (listof number) -> number or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<usize> {
        numbers.next()?.try_into().ok()
    }
}

impl Numbers for i32 {
    /// Purpose: takes one of `numbers`, unless it is too large.
    ///
    /// Contract: `take : (listof number) -> number or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<i32> {
        numbers.next()?.try_into().ok()
    }
}

impl<A: Numbers, B: Numbers> Numbers for (A, B) {
    /// Purpose: makes two values in turn from `numbers`.
    ///
    /// Contract: `take : (listof number) -> (A, B) or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<(A, B)> {
        Some((A::take(numbers)?, B::take(numbers)?))
    }
}

impl<A: Numbers, B: Numbers, C: Numbers> Numbers for (A, B, C) {
    /// Purpose: makes three values in turn from `numbers`.
    ///
    /// Contract: `take : (listof number) -> (A, B, C) or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<(A, B, C)> {
        Some((A::take(numbers)?, B::take(numbers)?, C::take(numbers)?))
    }
}

/// Purpose: lists the whole numbers that are written in `text`.
///
/// Contract: `numbers_in : string -> (listof number)`
pub fn numbers_in(text: &str) -> Vec<i128> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-').flat_map(str::parse).collect()
}

/// Purpose: gives the reply of the judge `J` to a `question`: a verb, a case and any moves. The
/// reply is `ok` and its parts, or `error` and the reason.
///
/// Contract: `reply : string -> string`
pub fn reply<J: Judge>(question: &str) -> String {
    let mut parts = question.split(BETWEEN);
    let (verb, case) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    let read = |text| J::Move::take(&mut numbers_in(text).into_iter());
    let moves: Option<Vec<J::Move>> = parts.map(read).collect();
    let parts = J::start(case).and_then(|(arguments, start)| match (verb, moves) {
        ("open", _) => open(arguments, &start),
        (_, None) => Ok(["Unreadable", "A move is not made of fitting numbers.", "", ""]
            .map(Into::into)
            .into()),
        ("check", Some(moves)) => Ok(check(&start, &moves)),
        (_, Some(moves)) => Ok(stages(&start, &moves)),
    });
    match parts {
        Ok(parts) => [vec!["ok".into()], parts].concat().join(BETWEEN),
        Err(why) => format!("error{BETWEEN}{why}"),
    }
}

/// Purpose: describes `start`: the `arguments`, the type of a move, its drawing and its picture,
/// and then, if it can be won, the word `won` and the moves.
///
/// Contract: `open : string, J -> Result<(listof string), string>`
fn open<J: Judge>(arguments: String, start: &J) -> Result<Vec<String>, String> {
    let kind = std::any::type_name::<J::Move>().to_string();
    let mut parts = vec![arguments, kind, start.draw(None), start.picture(None)];
    if let Some(moves) = start.solve() {
        if is_solution(start, &moves).is_err() {
            return Err(format!("the judge's own solution, {moves:?}, does not win"));
        }
        parts.push("won".into());
        parts.extend(moves.iter().map(|it| format!("{it:?}")));
    }
    Ok(parts)
}

/// Purpose: gives nothing if `moves` win from `start`, and otherwise the sort of flaw, the reason,
/// and a drawing and a picture of the moment when it shows.
///
/// Contract: `check : J, (listof Move) -> (listof string)`
fn check<J: Judge>(start: &J, moves: &[J::Move]) -> Vec<String> {
    let after = |made: usize| replay(start, &moves[..made]).swap_remove(made);
    let (sort, why, puzzle, attempt) = match is_solution(start, moves) {
        Ok(()) => return Vec::new(),
        Err(Flaw::Illegal { number, attempt }) => {
            let puzzle = after(number - 1);
            let why = puzzle.why_illegal(attempt);
            (
                "Illegal",
                format!("Move {number}, {}, is illegal: {why}.", in_words(&attempt)),
                puzzle,
                Some(attempt),
            )
        }
        Err(Flaw::Unfinished) => {
            let puzzle = after(moves.len());
            let why = format!("No move in the answer is illegal, but {}.", puzzle.why_unfinished());
            ("Unfinished", why, puzzle, None)
        }
    };
    vec![sort.into(), why, puzzle.draw(attempt), puzzle.picture(attempt)]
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

/// Purpose: gives the drawing and the sketch of `start`, and of what each of `moves` leaves, up to
/// the first that is illegal.
///
/// Contract: `stages : J, (listof Move) -> (listof string)`
fn stages<J: Judge>(start: &J, moves: &[J::Move]) -> Vec<String> {
    let legal = match is_solution(start, moves) {
        Err(Flaw::Illegal { number, .. }) => number - 1,
        _ => moves.len(),
    };
    let puzzles = replay(start, &moves[..legal]).into_iter().enumerate();
    puzzles.flat_map(|(made, it)| [it.draw(moves.get(made).copied()), it.sketch()]).collect()
}
