//! What an assignment's judge must say.

use super::misreading::Misreading;
use super::numbers::Numbers;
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

/// Purpose: reads `words`, which are a board in the handout's notation or else a case.
///
/// Contract: `board_in : string -> Result<J, string>`
pub fn board_in<J: Judge>(words: &str) -> Result<J, String> {
    J::read(words).or_else(|why| J::start(words).map(|(_, start)| start).or(Err(why)))
}

/// Purpose: gives the goal with which the notation of `board` ends: nothing, or the end of the
/// `words` that it was read from. There is none if the judge cannot read that notation back.
///
/// Contract: `goal_of : J, string -> string or false`
pub fn goal_of<'a, J: Judge>(board: &J, words: &'a str) -> Option<&'a str> {
    let (_, end) = words.split_once(' ').unwrap_or_default();
    ["", end.trim()].into_iter().find(|goal| J::read(&notation(board, goal)).as_ref() == Ok(board))
}

/// Purpose: writes `board` with its `goal` in the handout's notation.
///
/// Contract: `notation : J, string -> string`
pub fn notation<J: Judge>(board: &J, goal: &str) -> String {
    format!("{} {goal}", board.rows().join("/")).trim_end().into()
}
