//! What the prompt needs to know about each game.

use anyhow::{Result, bail, ensure};
use pegs::chess::{self, Capture, Piece};
use pegs::fast::{self, Budget, Method, Outcome};
use pegs::peg::{self, Move};
use pegs::read;
use pegs::search::Puzzle;

use super::typing::{places, taker};
use crate::puzzle::judged::Judged;
use crate::puzzle::solve::text::{Shown, counted};
use crate::puzzle::stepwise::Stepwise;

/// A playable game is one that can understand a typed move, look for a win, and judge its end.
pub trait Playable: Shown {
    /// How a move may be written, for someone who asks for help.
    const SPELLINGS: &str;

    /// Purpose: lists the legal moves that `typed` could mean, or says why it is none.
    ///
    /// Contract: `meant : Self, string -> Result<(listof Move)>`
    fn meant(&self, typed: &str) -> Result<Vec<Self::Choice>>;

    /// Purpose: writes `chosen` as briefly as a player can type it.
    ///
    /// Contract: `spelling : Self, Move -> string`
    fn spelling(&self, chosen: Self::Choice) -> String;

    /// Purpose: looks for a way to win from here, within `budget`.
    ///
    /// Contract: `search : Self, Budget -> Result<Outcome<Move>>`
    fn search(&self, budget: &Budget) -> Result<Outcome<Self::Choice>>;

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

    /// Purpose: lists the jumps that `typed` could mean by the library's rules.
    ///
    /// Contract: `meant : peg::Game, string -> Result<(listof Move)>`
    fn meant(&self, typed: &str) -> Result<Vec<Move>> {
        jumps_meant(typed, &self.board, self.moves(), |attempt| {
            Ok(peg::why_illegal(&self.board, self.jumps, attempt))
        })
    }

    /// Purpose: writes the two ends of a jump.
    ///
    /// Contract: `spelling : peg::Game, Move -> string`
    fn spelling(&self, chosen: Move) -> String {
        format!("{} {}", chosen.from, chosen.to)
    }

    /// Purpose: looks for jumps that leave one peg, in the finishing hole if there is one.
    ///
    /// Contract: `search : peg::Game, Budget -> Result<Outcome<Move>>`
    fn search(&self, budget: &Budget) -> Result<Outcome<Move>> {
        Ok(fast::solve(self, Method::Auto, budget))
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

impl Playable for Judged {
    const SPELLINGS: &str = <peg::Game as Playable>::SPELLINGS;

    /// Purpose: lists the jumps that `typed` could mean by the judge's rules.
    ///
    /// Contract: `meant : Judged, string -> Result<(listof Move)>`
    fn meant(&self, typed: &str) -> Result<Vec<Move>> {
        jumps_meant(typed, &self.board(), self.choices(), |attempt| self.why_illegal(attempt))
    }

    /// Purpose: writes the two ends of a jump.
    ///
    /// Contract: `spelling : Judged, Move -> string`
    fn spelling(&self, chosen: Move) -> String {
        format!("{} {}", chosen.from, chosen.to)
    }

    /// Purpose: has the judge look for a win, within limits of its own.
    ///
    /// Contract: `search : Judged, Budget -> Result<Outcome<Move>>`
    fn search(&self, _budget: &Budget) -> Result<Outcome<Move>> {
        self.outcome()
    }

    /// Purpose: gives the judge's reason why the game is not won, unless it is.
    ///
    /// Contract: `verdict : Judged -> string`
    fn verdict(&self) -> String {
        match self.position.is_won {
            true => "No rule was broken.".into(),
            false => format!("This game is not won: {}.", self.position.unfinished),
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
    /// Contract: `search : chess::Game, Budget -> Result<Outcome<Capture>>`
    fn search(&self, budget: &Budget) -> Result<Outcome<Capture>> {
        Ok(fast::solve_chess(self, Method::Auto, budget))
    }

    /// Purpose: gives the number of pieces left, and the rating that as many pegs would earn.
    ///
    /// Contract: `verdict : chess::Game -> string`
    fn verdict(&self) -> String {
        let left = chess::pieces(&self.board).len();
        format!("{} left. Rating: {}.", counted(left as u128, "piece"), peg::rating(left))
    }
}

/// Purpose: lists those `legal` jumps on `board` that `typed` could mean, by their two ends, their
/// three holes or just one end. If there are none, it says `why_illegal`.
///
/// Contract: `jumps_meant : string, peg::Board, (listof Move), (Move -> Result<string or false>)
/// -> Result<(listof Move)>`
fn jumps_meant(
    typed: &str,
    board: &peg::Board,
    mut legal: Vec<Move>,
    why_illegal: impl Fn(Move) -> Result<Option<String>>,
) -> Result<Vec<Move>> {
    let holes = places(typed).into_iter().map(|name| read::position(&name, board));
    let attempt = match holes.collect::<Result<Vec<_>, _>>()?[..] {
        [end] => {
            legal.retain(|jump| jump.from == end || jump.to == end);
            ensure!(!legal.is_empty(), "no jump starts or ends at {end}");
            return Ok(legal);
        }
        [from, to] => peg::jump((from.row, from.column), (to.row, to.column)),
        [from, over, to] => Move { from, over, to },
        _ => return Ok(Vec::new()),
    };
    if let Some(why) = why_illegal(attempt)? {
        bail!("{why} (your move was {} to {})", attempt.from, attempt.to);
    }
    ensure!(legal.contains(&attempt), "that jump does not pass over {}", attempt.over);
    Ok(vec![attempt])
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
