//! From what the user typed on the command line to a game.

mod advice;
mod source;
pub mod term;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegs::peg::{self, Jumps};
use pegs::review::Brief;
use pegs::{chess, read};

use crate::common::assignment::AssignmentOption;
use crate::common::checkout::Checkout;
use crate::common::terminal::note;
use crate::puzzle::game::Game;
use crate::puzzle::judged::Judged;
use advice::{CHESS_ADVICE, board_advice, is_chess};
use source::{contents, drawing};

/// The arguments that choose a peg board and its rules.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A triangle's number of rows, a shape's name (cross, french, wiegleb, asymmetric, diamond,
    /// hexagon, ...), a file, - for standard input, or a drawing such as o/ox/ooo/oooo
    pub board: Option<String>,
    /// The empty hole at the start: a row and column (3,2), a hole's number (5) or a name (b3)
    #[arg(long, value_name = "P")]
    hole: Option<String>,
    /// Where the last peg must stand, written as for --hole
    #[arg(long, value_name = "P")]
    finish: Option<String>,
    /// Jump in six, four or eight directions [default: what suits the board]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = jump_rule())]
    jumps: Option<Jumps>,
    /// The characters for peg, hole and wood in a drawing, such as 120
    #[arg(long, value_name = "PHW", allow_hyphen_values = true)]
    symbols: Option<read::Symbols>,
    #[command(flatten)]
    assignment: AssignmentOption,
}

/// The arguments that choose a chess puzzle and its rules.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A file, - for standard input, or a drawing such as ..R./N.../.P../B..Q
    pub puzzle: String,
    /// Play Solo: a piece captures at most twice, and a king is never captured
    #[arg(long)]
    solo: bool,
}

impl BoardArgs {
    /// Purpose: tells whether the board is to come from standard input.
    ///
    /// Contract: `is_piped : BoardArgs -> boolean`
    pub fn is_piped(&self) -> bool {
        self.board.as_deref() == Some("-")
    }

    /// Purpose: tells whether the user has yet to choose the empty hole of `board`, which these
    /// arguments loaded: it is full, or its one hole is only a default.
    ///
    /// Contract: `leaves_hole_open : BoardArgs, peg::Board -> boolean`
    pub fn leaves_hole_open(&self, board: &peg::Board) -> bool {
        match peg::empty_holes(board).len() {
            0 => peg::pegs_left(board) > 1,
            1 => self.hole.is_none() && (self.board.is_none() || self.is_named()),
            _ => false,
        }
    }

    /// Purpose: tells whether BOARD is a number of rows, or the name of a shape.
    ///
    /// Contract: `is_named : BoardArgs -> boolean`
    fn is_named(&self) -> bool {
        self.board.as_deref().is_some_and(|it| self.is_rows(it) || peg::shape(it).is_some())
    }

    /// Purpose: sets up this term's game, if there is one and the arguments do not ask for ordinary
    /// peg solitaire.
    ///
    /// Contract: `judged : BoardArgs -> Result<Judged or false>`
    pub fn judged(&self) -> Result<Option<Judged>> {
        let is_asked = self.assignment.assignment.is_some();
        let is_ordinary = self.is_named()
            || self.jumps.is_some()
            || self.symbols.is_some()
            || self.hole.is_some() && self.board.is_none();
        if is_ordinary && !is_asked {
            return Ok(None);
        }
        let assignment = self.assignment.open(&Checkout::default())?;
        let brief = assignment.brief;
        if !term::has_own_game(brief) {
            let is_triangle = brief.id == Brief::standard().id;
            ensure!(is_triangle || !is_asked, "{} is not played with pegs", brief.title);
            return Ok(None);
        }
        let text = self.board.as_deref().map(contents).transpose()?.flatten();
        let text = text.as_deref().or(self.board.as_deref());
        let words = text.map(term::notation);
        let is_other = words.as_ref().is_some_and(|words| !term::is_this_terms(words, brief));
        if is_other && !is_asked && !self.is_piped() {
            if text.is_some_and(|text| read::board(text, None).is_ok()) {
                note("That is not drawn as this term's boards are, so the ordinary rules hold.");
            }
            return Ok(None);
        }
        ensure!(
            !is_ordinary && self.hole.is_none(),
            "for this term's game, draw the whole board as the handout does, and leave out --hole, \
             --jumps and --symbols. For ordinary peg solitaire, give --jumps and no --assignment"
        );
        term::game(&assignment, words.as_deref(), self.finish.as_deref()).map(Some)
    }

    /// Purpose: tells whether `argument` is a number of rows, and not a row drawn in digits.
    ///
    /// Contract: `is_rows : BoardArgs, string -> boolean`
    fn is_rows(&self, argument: &str) -> bool {
        let is_drawn =
            |given: read::Symbols| argument.chars().all(|c| given.to_string().contains(c));
        let is_number = argument.starts_with(|c: char| c.is_ascii_digit());
        is_number && argument.parse::<f64>().is_ok() && !self.symbols.is_some_and(is_drawn)
    }

    /// Purpose: sets up the game that the arguments describe, ready for its first jump.
    ///
    /// Contract: `load : BoardArgs -> Result<Game>`
    pub fn load(&self) -> Result<Game> {
        if let Some(game) = self.judged()? {
            return Ok(Game::Judged(game));
        }
        let game = self.load_even_if_full()?;
        ensure!(
            !peg::empty_holes(&game.board).is_empty(),
            "the board is full, so no peg can jump: choose the empty hole with --hole, such as \
             --hole 1, or draw it as x"
        );
        Ok(Game::Pegs(game))
    }

    /// Purpose: sets up the game that the arguments describe, which may have no empty hole yet.
    ///
    /// Contract: `load_even_if_full : BoardArgs -> Result<peg::Game>`
    pub fn load_even_if_full(&self) -> Result<peg::Game> {
        let game = self.source()?;
        let board = match &self.hole {
            Some(name) => move_hole(&game.board, name).context("--hole")?,
            None => game.board,
        };
        let finish = self.finish.as_ref().map(|name| read::position(name, &board));
        let finish = finish.transpose().context("--finish")?;
        let jumps = self.jumps.unwrap_or(game.jumps);
        Ok(peg::Game { board, jumps, finish })
    }

    /// Purpose: gives the game that BOARD stands for, before any option changes it.
    ///
    /// Contract: `source : BoardArgs -> Result<peg::Game>`
    fn source(&self) -> Result<peg::Game> {
        let argument = self.board.as_deref().unwrap_or("5");
        Ok(if let Some(shape) = peg::shape(argument) {
            peg::Game::new(peg::sketch(shape.drawing), shape.jumps)
        } else if self.is_rows(argument) {
            peg::Game::new(triangle(argument)?, Jumps::Triangular)
        } else {
            let letters =
                self.symbols.map_or("ox".into(), |given| given.to_string().to_lowercase());
            let reader = |text: &str| match read::board(text, self.symbols) {
                Err(why) if is_chess(text) => bail!("{why}\n{CHESS_ADVICE}"),
                reading => Ok(reading?),
            };
            drawing(argument, &letters, reader, || board_advice(argument))?
        })
    }
}

impl PuzzleArgs {
    /// Purpose: sets up the game that the arguments describe, ready for its first capture.
    ///
    /// Contract: `load : PuzzleArgs -> Result<Game>`
    pub fn load(&self) -> Result<Game> {
        let advice = || {
            "Give a file, or a drawing in K, Q, R, B, N, P and dots, such as ..R./N.../.P../B..Q"
                .to_string()
        };
        let board = drawing(&self.puzzle, "kqrbnpw", |text| Ok(read::puzzle(text)?), advice)?;
        let variant = if self.solo { chess::Variant::Solo } else { chess::Variant::Standard };
        Ok(Game::Chess(chess::Game::new(board, variant)))
    }
}

/// Purpose: makes the standard start whose number of rows `digits` spell, within the limits.
///
/// Contract: `triangle : string -> Result<peg::Board>`
fn triangle(digits: &str) -> Result<peg::Board> {
    match digits.parse() {
        Ok(rows @ 2..=read::MAX_ROWS) => Ok(peg::triangle(rows)),
        Ok(0 | 1) => bail!("a triangle needs at least 2 rows, not {digits}: try 5"),
        _ if digits.contains('.') => bail!("a triangle has a whole number of rows, not {digits}"),
        _ => bail!("a triangle can have at most {} rows, not {digits}", read::MAX_ROWS),
    }
}

/// Purpose: gives `board` with its one empty hole at the position called `name`.
///
/// Contract: `move_hole : peg::Board, string -> Result<peg::Board>`
fn move_hole(board: &peg::Board, name: &str) -> Result<peg::Board> {
    let empty = peg::empty_holes(board).len();
    ensure!(
        empty <= 1,
        "this board already has {empty} empty holes, so it is not clear which to move. Leave \
         the option out, or draw the board as you want it"
    );
    let moved = peg::with_hole(board, read::position(name, board)?);
    moved.filter(|board| peg::pegs_left(board) > 0).context("that would leave no pegs")
}

/// Purpose: makes the reader of a jump rule's name, which lists the names in `--help`.
///
/// Contract: `jump_rule : -> TypedValueParser`
fn jump_rule() -> impl TypedValueParser<Value = Jumps> {
    PossibleValuesParser::new(["triangular", "orthogonal", "all"]).map(|name| {
        match name.to_lowercase().as_str() {
            "triangular" => Jumps::Triangular,
            "orthogonal" => Jumps::Orthogonal,
            _ => Jumps::All,
        }
    })
}
