//! Answers as text, for a person.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use pegs::chess::{self, Capture, Variant};
use pegs::draw::text::{self, Ink, Mark};
use pegs::fast::{Limit, Outcome};
use pegs::grid::Posn;
use pegs::peg::{self, Jumps, Move};
use pegs::search::replay;

use super::options::Stats;
use crate::common::terminal::print;
use crate::puzzle::judged::{Judged, goal, kinds};
use crate::puzzle::stepwise::Stepwise;

/// A board of up to this many holes or squares is drawn again for every move.
const SMALL: usize = 64;

/// A board of more holes than this is too wide for a terminal, so it is only described.
const LARGEST_DRAWN: usize = 256;

/// A game that can be shown is one that knows how to draw itself and to name its moves.
pub trait Shown: Stepwise {
    /// What the marks in the drawing of a move mean.
    const LEGEND: &str;

    /// Purpose: says in a sentence or two what is on the board and by which rules it is played.
    ///
    /// Contract: `summary : Self -> string`
    fn summary(&self) -> String;

    /// Purpose: counts the places on the board where something can stand.
    ///
    /// Contract: `size : Self -> number`
    fn size(&self) -> usize;

    /// Purpose: draws the board, with `next` marked on it if there is one.
    ///
    /// Contract: `drawing : Self, Move or false -> string`
    fn drawing(&self, next: Option<Self::Choice>) -> String;

    /// Purpose: puts each of `moves`, played in order from here, into words.
    ///
    /// Contract: `names : Self, (listof Move) -> (listof string)`
    fn names(&self, moves: &[Self::Choice]) -> Vec<String>;
}

/// Purpose: shows `game` as it was read.
///
/// Contract: `opening : Shown -> string`
pub fn opening(game: &impl Shown) -> String {
    let drawing =
        if game.size() <= LARGEST_DRAWN { game.drawing(None) + "\n" } else { String::new() };
    format!("{drawing}{}\n", game.summary())
}

/// Purpose: prints what the search of `game` found, and any other `starts` that work.
///
/// Contract: `solution : Game, Outcome<Move>, (listof Posn), Stats or false -> Result<()>`
pub fn solution<Game: Shown>(
    game: &Game,
    outcome: &Outcome<Game::Choice>,
    starts: &[Posn],
    stats: Option<Stats>,
) -> Result<()> {
    let mut answer = match outcome {
        Outcome::Solved(moves) if moves.is_empty() => "Solved: it is won already.\n".to_string(),
        Outcome::Solved(moves) => steps(game, moves)?,
        Outcome::Unsolvable(proof) => wrapped(&format!("Unsolvable: {proof}.")),
        Outcome::Undecided(limit) => undecided(*limit),
    };
    if !starts.is_empty() {
        let options: Vec<String> = starts.iter().map(|hole| format!("--hole {hole}")).collect();
        writeln!(answer, "Other starts do work: try {}.", options.join(" or "))?;
    }
    print(&(answer + &cost(stats)))
}

/// Purpose: prints how many solutions there are, or why that is not known.
///
/// Contract: `count : Result<number, Limit>, Stats or false -> Result<()>`
pub fn count(total: Result<u128, Limit>, stats: Option<Stats>) -> Result<()> {
    let answer = total.map_or_else(undecided, |total| format!("{}.\n", counted(total, "solution")));
    print(&(answer + &cost(stats)))
}

/// Purpose: lists `moves` by number, each with a drawing if the board of `game` is small.
///
/// Contract: `steps : Game, (listof Move) -> Result<string>`
pub fn steps<Game: Shown>(game: &Game, moves: &[Game::Choice]) -> Result<String> {
    let mut steps = String::new();
    let mut stage = (game.size() <= SMALL).then(|| game.clone());
    if stage.is_some() {
        writeln!(steps, "{}\n", Game::LEGEND)?;
    }
    for (made, name) in game.names(moves).iter().enumerate() {
        writeln!(steps, "{}. {name}", made + 1)?;
        if let Some(now) = stage {
            writeln!(steps, "{}", now.drawing(Some(moves[made])))?;
            stage = Some(now.advanced(moves[made])?);
        }
    }
    let last = stage.map(|stage| stage.drawing(None)).unwrap_or_default();
    writeln!(steps, "{last}\nSolved in {}.", counted(moves.len() as u128, "move"))?;
    Ok(steps)
}

/// Purpose: says that `limit` stopped the search, and what the user can do about it.
///
/// Contract: `undecided : Limit -> string`
fn undecided(limit: Limit) -> String {
    let advice = match limit {
        Limit::Time if cfg!(debug_assertions) => {
            "Allow longer with --time-limit SECONDS, and leave out any --method. This pegs is not \
             optimised: for large searches, install it without --debug, or run it with --release."
        }
        Limit::Time => "Allow longer with --time-limit SECONDS, and leave out any --method.",
        Limit::Size => {
            "At this size, only a triangle with its point at the top and one empty hole can be \
             solved, and then without --finish, --jumps or --method. None can be counted."
        }
        _ => {
            "More time would not help. Leave out any --method, or try a position with fewer pieces."
        }
    };
    wrapped(&format!("Undecided: {limit}. {advice}"))
}

/// Purpose: writes the line that `--stats` asks for, or nothing.
///
/// Contract: `cost : Stats or false -> string`
fn cost(stats: Option<Stats>) -> String {
    let Some(Stats { method, positions, seconds }) = stats else { return String::new() };
    let took = Duration::from_secs_f64(seconds);
    format!(
        "Method: {method}.\nVisited {}.\nTime: {took:.2?}.\n",
        counted(positions.into(), "position")
    )
}

/// Purpose: writes `number`, with commas between its thousands, and `noun`, in the plural if needed.
///
/// Contract: `counted : number, string -> string`
pub fn counted(number: u128, noun: &str) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if number == 1 { "" } else { "s" })
}

/// Purpose: breaks `paragraph` into lines that fit a terminal of 80 columns.
///
/// Contract: `wrapped : string -> string`
pub fn wrapped(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 79 => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n") + "\n"
}

impl Shown for peg::Game {
    const LEGEND: &str = "A position is row,column. In each drawing, [o] jumps over (o) into <x>.";

    /// Purpose: gives the numbers of pegs and holes, the jump rule, and the finish if there is one.
    ///
    /// Contract: `summary : peg::Game -> string`
    fn summary(&self) -> String {
        let pegs = counted(peg::pegs_left(&self.board) as u128, "peg");
        let mut summary = format!("{pegs} in {}", counted(self.size() as u128, "hole"));
        if let [hole] = peg::empty_holes(&self.board)[..] {
            summary += &format!(", with {hole} empty");
        }
        let directions = match self.jumps {
            Jumps::Triangular => "six",
            Jumps::Orthogonal => "four",
            Jumps::All => "eight",
        };
        summary += &format!(". Jumps: {} ({directions} directions).", self.jumps);
        if let Some(finish) = self.finish {
            summary += &format!("\nThe last peg must stand at {finish}.");
        }
        summary
    }

    /// Purpose: counts the holes, full or empty.
    ///
    /// Contract: `size : peg::Game -> number`
    fn size(&self) -> usize {
        peg::holes_of(&self.board).len()
    }

    /// Purpose: draws the pegs, with the three holes of `next` marked.
    ///
    /// Contract: `drawing : peg::Game, Move or false -> string`
    fn drawing(&self, next: Option<Move>) -> String {
        text::board(
            &self.board,
            self.jumps,
            &next.map(text::jump_marks).unwrap_or_default(),
            Ink::Colour,
        )
    }

    /// Purpose: tells each jump by its three positions.
    ///
    /// Contract: `names : peg::Game, (listof Move) -> (listof string)`
    fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(Move::to_string).collect()
    }
}

impl Shown for Judged {
    const LEGEND: &str = <peg::Game as Shown>::LEGEND;

    /// Purpose: names the game, its kinds of peg, and the goal if there is one.
    ///
    /// Contract: `summary : Judged -> string`
    fn summary(&self) -> String {
        let key = kinds(self.brief).into_iter().map(|(letter, name)| format!("{letter} = {name}"));
        let goal = goal(&self.position).map(|at| format!("\nThe goal is {at}, drawn in {{ }}."));
        let (title, key) = (&self.brief.title, Vec::from_iter(key).join(", "));
        format!("This term's game: {title}.\nKey: {key}.{}", goal.unwrap_or_default())
    }

    /// Purpose: counts the holes, full or empty.
    ///
    /// Contract: `size : Judged -> number`
    fn size(&self) -> usize {
        peg::holes_of(&self.board()).len()
    }

    /// Purpose: draws the rows as the handout does, with the goal and the holes of `next` marked.
    ///
    /// Contract: `drawing : Judged, Move or false -> string`
    fn drawing(&self, next: Option<Move>) -> String {
        let mut marks = next.map(text::jump_marks).unwrap_or_default();
        marks.extend(goal(&self.position).map(|at| (at, Mark::Goal)));
        text::drawing(&self.position.rows.join("/"), Jumps::Orthogonal, &marks, Ink::Colour)
    }

    /// Purpose: tells each jump by its three positions.
    ///
    /// Contract: `names : Judged, (listof Move) -> (listof string)`
    fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(Move::to_string).collect()
    }
}

impl Shown for chess::Game {
    const LEGEND: &str = "In each drawing, the piece in [ ] captures the piece in ( ).";

    /// Purpose: gives the number of pieces and the variant.
    ///
    /// Contract: `summary : chess::Game -> string`
    fn summary(&self) -> String {
        let rules = match self.variant {
            Variant::Standard => "Every move is a capture.",
            Variant::Solo => "Solo: a piece captures at most twice, and a king is never captured.",
        };
        format!("{}. {rules}", counted(chess::pieces(&self.board).len() as u128, "piece"))
    }

    /// Purpose: counts the squares, occupied or not.
    ///
    /// Contract: `size : chess::Game -> number`
    fn size(&self) -> usize {
        self.board.iter().map(Vec::len).sum()
    }

    /// Purpose: draws the pieces, with the two squares of `next` marked.
    ///
    /// Contract: `drawing : chess::Game, Capture or false -> string`
    fn drawing(&self, next: Option<Capture>) -> String {
        text::puzzle(&self.board, &next.map(text::capture_marks).unwrap_or_default(), Ink::Colour)
    }

    /// Purpose: tells each capture by its two pieces and their squares.
    ///
    /// Contract: `names : chess::Game, (listof Capture) -> (listof string)`
    fn names(&self, moves: &[Capture]) -> Vec<String> {
        let name = |(stage, capture): (&chess::Game, &Capture)| {
            let [from, to] = [capture.from, capture.to].map(|at| {
                let piece = chess::piece_at(&stage.board, at).map(|piece| piece.to_string());
                format!("{} {}", piece.unwrap_or_default(), chess::square_name(&stage.board, at))
            });
            format!("{from} takes {to}")
        };
        replay(self, moves).iter().zip(moves).map(name).collect()
    }
}
