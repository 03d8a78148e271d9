//! What an assignment's judge must say.
//!
//! This file is also compiled into every judge's own program.

use std::fmt::Debug;

use super::misreading::Misreading;
use crate::search::{Puzzle, remembering};

/// A judge is the rules of an assignment. Its moves are those that a student's `answer` lists.
pub trait Judge: Puzzle<Move: Numbers> + 'static {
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

    /// Purpose: tells whether a page should slant the rows, as those of a triangle are.
    ///
    /// Contract: `is_slanted : Self -> boolean`
    fn is_slanted(&self) -> bool {
        false
    }

    /// Purpose: gives the rows of the board from the top, as the handout draws them.
    ///
    /// Contract: `rows : Self -> (listof string)`
    fn rows(&self) -> Vec<String> {
        self.sketch().lines().map(String::from).collect()
    }

    /// Purpose: reads a `board` in the handout's notation: its rows with `/` between them, and then
    /// a space and any goal. Or else it says what a board should look like.
    ///
    /// Contract: `read : string -> Result<Self, string>`
    fn read(board: &str) -> Result<Self, String> {
        Self::start(board).map(|(_, start)| start)
    }

    /// Purpose: says what must be added to this board before one can ask whether it is won.
    ///
    /// Contract: `lacks : Self -> string or false`
    fn lacks(&self) -> Option<String> {
        None
    }

    /// Purpose: tells whether no game could start here, as when the marked peg is gone. A team's
    /// data need not be able to stand for such a board.
    ///
    /// Contract: `is_spoilt : Self -> boolean`
    fn is_spoilt(&self) -> bool {
        false
    }

    /// Purpose: gives the name and the value of each number that a design may wish for.
    ///
    /// Contract: `counts : Self -> (listof (string, number))`
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("pegs", self.sketch().matches(|letter| !"=x\n".contains(letter)).count())]
    }

    /// Purpose: lists the likely ways to get one of these rules wrong.
    ///
    /// Contract: `misreadings : -> (listof Misreading)`
    fn misreadings() -> Vec<Misreading<Self>> {
        Vec::new()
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
