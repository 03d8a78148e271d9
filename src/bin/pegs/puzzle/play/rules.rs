//! What the prompt needs to know about each of the two games.

use anyhow::{Result, bail, ensure};
use pegs::chess::{self, Capture, Piece};
use pegs::fast::{self, Budget, Method, Outcome};
use pegs::peg::{self, Move};
use pegs::read;
use pegs::search::Puzzle;

use super::typing::{places, taker};
use crate::puzzle::solve::text::{Shown, counted};

/// A playable game is one that can understand a typed move, look for a win, and judge its end.
pub trait Playable: Shown {
    /// How a move may be written, for someone who asks for help.
    const SPELLINGS: &str;

    /// Purpose: lists the legal moves that `typed` could mean, or says why it is none.
    ///
    /// Contract: `meant : Self, string -> Result<(listof Move)>`
    fn meant(&self, typed: &str) -> Result<Vec<Self::Move>>;

    /// Purpose: writes `chosen` as briefly as a player can type it.
    ///
    /// Contract: `spelling : Self, Move -> string`
    fn spelling(&self, chosen: Self::Move) -> String;

    /// Purpose: looks for a way to win from here, within `budget`.
    ///
    /// Contract: `search : Self, Budget -> Outcome<Move>`
    fn search(&self, budget: &Budget) -> Outcome<Self::Move>;

    /// Purpose: says what is left on the board, and how good that is.
    ///
    /// Contract: `verdict : Self -> string`
    ///
    /// Requires: no move can be made.
    fn verdict(&self) -> String;
}

impl Playable for peg::Game {
    const SPELLINGS: &str = "\
A move is the peg that jumps, then the hole in which it lands. Name each by its
row and column (4,2), by its column's letter and its row (b4), or by its number
in reading order (8).";

    /// Purpose: reads a jump from its two ends, its three holes, or just one end.
    ///
    /// Contract: `meant : peg::Game, string -> Result<(listof Move)>`
    fn meant(&self, typed: &str) -> Result<Vec<Move>> {
        let holes = places(typed).into_iter().map(|name| read::position(&name, &self.board));
        let attempt = match holes.collect::<Result<Vec<_>, _>>()?[..] {
            [end] => {
                let mut jumps = self.moves();
                jumps.retain(|jump| jump.from == end || jump.to == end);
                ensure!(!jumps.is_empty(), "no jump starts or ends at {end}");
                return Ok(jumps);
            }
            [from, to] => peg::jump((from.row, from.column), (to.row, to.column)),
            [from, over, to] => Move { from, over, to },
            _ => return Ok(Vec::new()),
        };
        match peg::why_illegal(&self.board, self.jumps, attempt) {
            Some(why) => bail!("{why} (your move was {} to {})", attempt.from, attempt.to),
            None => Ok(vec![attempt]),
        }
    }

    /// Purpose: writes the two ends of a jump.
    ///
    /// Contract: `spelling : peg::Game, Move -> string`
    fn spelling(&self, chosen: Move) -> String {
        format!("{} {}", chosen.from, chosen.to)
    }

    /// Purpose: looks for jumps that leave one peg, in the finishing hole if there is one.
    ///
    /// Contract: `search : peg::Game, Budget -> Outcome<Move>`
    fn search(&self, budget: &Budget) -> Outcome<Move> {
        fast::solve(self, Method::Auto, budget)
    }

    /// Purpose: gives the number of pegs left and its rating, unless the last peg missed the
    /// finish.
    ///
    /// Contract: `verdict : peg::Game -> string`
    fn verdict(&self) -> String {
        let left = peg::pegs_left(&self.board);
        match self.finish {
            Some(finish) if left == 1 && !self.is_won() => {
                format!("1 peg left, but it had to stand at {finish}.")
            }
            _ => format!("{} left. Rating: {}.", counted(left as u128, "peg"), peg::rating(left)),
        }
    }
}

impl Playable for chess::Game {
    const SPELLINGS: &str = "\
A move is the square of the piece that captures, then the square of the piece
that it takes: a1 b2. Chess players may write Bxb2.";

    /// Purpose: reads a capture from its two squares, its first square, or a name such as `Nxb2`.
    ///
    /// Contract: `meant : chess::Game, string -> Result<(listof Capture)>`
    fn meant(&self, typed: &str) -> Result<Vec<Capture>> {
        let squares = places(typed).into_iter().map(|name| read::square(&name, &self.board));
        let mut captures = self.moves();
        match squares.collect::<Result<Vec<_>, _>>()?[..] {
            [to] if let Some(name) = taker(typed) => captures
                .retain(|capture| capture.to == to && is_called(&self.board, *capture, name)),
            [from] => captures.retain(|capture| capture.from == from),
            [from, to] => match chess::why_illegal(self, Capture { from, to }) {
                Some(why) => bail!(why),
                None => captures = vec![Capture { from, to }],
            },
            _ => return Ok(Vec::new()),
        }
        ensure!(!captures.is_empty(), "no capture fits {typed}. Give both squares to see why");
        Ok(captures)
    }

    /// Purpose: writes the two squares of a capture.
    ///
    /// Contract: `spelling : chess::Game, Capture -> string`
    fn spelling(&self, chosen: Capture) -> String {
        [chosen.from, chosen.to].map(|at| chess::square_name(&self.board, at)).join(" ")
    }

    /// Purpose: looks for captures that leave one piece.
    ///
    /// Contract: `search : chess::Game, Budget -> Outcome<Capture>`
    fn search(&self, budget: &Budget) -> Outcome<Capture> {
        fast::solve_chess(self, Method::Auto, budget)
    }

    /// Purpose: gives the number of pieces left, and the rating that as many pegs would earn.
    ///
    /// Contract: `verdict : chess::Game -> string`
    fn verdict(&self) -> String {
        let left = chess::pieces(&self.board).len();
        format!("{} left. Rating: {}.", counted(left as u128, "piece"), peg::rating(left))
    }
}

/// Purpose: tells whether `name` fits the piece that makes `capture`: its letter, its file, both,
/// or nothing.
///
/// Contract: `is_called : chess::Board, Capture, string -> boolean`
fn is_called(board: &chess::Board, capture: Capture, name: &str) -> bool {
    let letter = String::from_iter(chess::piece_at(board, capture.from).map(Piece::letter));
    let file = chess::square_name(board, capture.from).replace(|c: char| c.is_ascii_digit(), "");
    ["", &letter, &letter.to_lowercase(), &file, &format!("{letter}{file}")].contains(&name)
}
