//! Rows of text, centred with padding, and a `solitaire` that is a method.

/// A puzzle is lines of text: `P` is a peg, `_` a hole, and `#` is not part of the board.
pub struct Puzzle<'a> {
    lines: &'a [&'a str],
}

/// A direction is one of the six ways along a line.
pub enum Direction {
    East,
    West,
    NorthEast,
    NorthWest,
    SouthEast,
    SouthWest,
}

/// A leap is the line and the character of a peg, and the way in which it goes.
pub struct Leap(usize, usize, Direction);

const A: Puzzle = Puzzle { lines: &["###P###", "##P#P##", "#P#_#P#", "P#P#P#P"] };
const B: Puzzle = Puzzle { lines: &["###P###", "##P#P##", "#P#P#_#", "P#P#P#P"] };
const C: Puzzle = Puzzle { lines: &["###_###", "##P#_##", "#P#P#P#", "P#P#P#P"] };
const D: Puzzle = Puzzle { lines: &["###P###", "##P#_##", "#P#P#P#", "P#P#P#P"] };

impl<'a> Puzzle<'a> {
    /// # Purpose
    ///
    /// Wins the puzzle, or says why it cannot be won.
    ///
    /// # Contract
    ///
    /// ```text
    /// solitaire : Puzzle -> (listof Leap) or string
    /// ```
    ///
    /// # Recipe
    ///
    /// Generative, through `go`.
    ///
    /// # Termination
    ///
    /// `go` is given one peg fewer each time.
    pub fn solitaire(&self) -> Result<Vec<Leap>, String> {
        Self::go(self, Vec::new()).ok_or_else(|| format!("{} pegs are stuck", self.pegs()))
    }

    /// Extends `so_far` to a win.
    /// Contract: go : Puzzle * list of leaps -> list of leaps | None
    fn go(&self, so_far: Vec<Leap>) -> Option<Vec<Leap>> {
        match self.pegs() {
            1 => Some(so_far),
            _ => self.leaps().filter_map(|(next, leap)| next.go(with(&so_far, leap))).next(),
        }
    }

    /// Counts each `P`.
    /// Contract: fn pegs(&self) -> usize
    fn pegs(&self) -> usize {
        todo!()
    }
}
