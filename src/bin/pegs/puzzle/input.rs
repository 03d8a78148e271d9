//! From what the user typed on the command line to a game.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegs::chess;
use pegs::peg::{self, Jumps};
use pegs::read::{self, Reading};
use pegs::review::Brief;
use strsim::osa_distance;

use super::game::AnyGame;
use super::judged::{self, Judged};
use crate::common::files::{bytes_of, decode};
use crate::common::terminal::note;
use crate::common::{AssignmentOption, Checkout, read_text};

/// What else people call some of the shapes, each with its name here.
const OTHER_NAMES: [(&str, &str); 4] =
    [("english", "cross"), ("european", "french"), ("german", "wiegleb"), ("hex", "hexagon")];

/// The most bytes that a file with a board in it may have.
const MAX_BOARD_BYTES: u64 = 4 << 20;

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
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["triangular", "orthogonal", "all"])
        .try_map(|name| read::jumps(&name)))]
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
            1 => self.hole.is_none() && self.drawing().is_none(),
            _ => false,
        }
    }

    /// Purpose: sets up the game that the arguments describe, ready for its first jump.
    ///
    /// Contract: `load : BoardArgs -> Result<AnyGame>`
    pub fn load(&self) -> Result<AnyGame> {
        match self.load_even_if_full()? {
            AnyGame::Pegs(game) if peg::empty_holes(&game.board).is_empty() => bail!(
                "the board is full, so no peg can jump: choose the empty hole with --hole, such as \
                 --hole 1, or draw it as x"
            ),
            game => Ok(game),
        }
    }

    /// Purpose: sets up the game that the arguments describe, which may have no empty hole yet.
    ///
    /// Contract: `load_even_if_full : BoardArgs -> Result<AnyGame>`
    pub fn load_even_if_full(&self) -> Result<AnyGame> {
        let input = self.drawing().map(Input::of).transpose()?;
        if let Some(game) = self.judged(input.as_ref())? {
            return Ok(AnyGame::Judged(game));
        }
        let mut game = match input {
            Some(input) => drawn(&input, self.symbols)?,
            None => named(self.board.as_deref().unwrap_or("5"))?,
        };
        if let Some(name) = &self.hole {
            game.board = move_hole(&game.board, name).context("--hole")?;
        }
        if let Some(name) = &self.finish {
            game.finish = Some(read::position(name, &game.board).context("--finish")?);
        }
        game.jumps = self.jumps.unwrap_or(game.jumps);
        Ok(AnyGame::Pegs(game))
    }

    /// Purpose: gives BOARD, unless it is the name of a shape or a number of rows. A number in the
    /// digits of `--symbols` is a drawing.
    ///
    /// Contract: `drawing : BoardArgs -> string or false`
    fn drawing(&self) -> Option<&str> {
        let board = self.board.as_deref()?;
        let is_drawn = |given: read::Symbols| board.chars().all(|c| given.0.contains(&c));
        let is_rows = board.starts_with(|c: char| c.is_ascii_digit())
            && board.parse::<f64>().is_ok()
            && !self.symbols.is_some_and(is_drawn);
        (!is_rows && peg::shape(board).is_none()).then_some(board)
    }

    /// Purpose: sets up this term's game on any `input`, if there is such a game and the arguments
    /// do not ask for ordinary peg solitaire.
    ///
    /// Contract: `judged : BoardArgs, Input or false -> Result<Judged or false>`
    fn judged(&self, input: Option<&Input>) -> Result<Option<Judged>> {
        let is_asked = self.assignment.assignment.is_some();
        let is_ordinary = self.jumps.is_some()
            || self.symbols.is_some()
            || input.is_none() && (self.board.is_some() || self.hole.is_some());
        if is_ordinary && !is_asked {
            return Ok(None);
        }
        let assignment = self.assignment.open(&Checkout::default())?;
        let brief = assignment.brief;
        if !judged::has_own_game(brief) {
            let is_triangle = brief.id == Brief::standard().id;
            ensure!(is_triangle || !is_asked, "{} is not played with pegs", brief.title);
            return Ok(None);
        }
        let words = input.map(|input| judged::notation(&input.text));
        let is_other = words.as_ref().is_some_and(|words| !judged::is_this_terms(words, brief));
        if is_other && !is_asked && !self.is_piped() {
            if input.is_some_and(|input| read::board(&input.text, None).is_ok()) {
                note("That is not drawn as this term's boards are, so the ordinary rules hold.");
            }
            return Ok(None);
        }
        ensure!(
            !is_ordinary && self.hole.is_none(),
            "for this term's game, draw the whole board as the handout does, and leave out --hole, \
             --jumps and --symbols. For ordinary peg solitaire, give --jumps and no --assignment"
        );
        judged::game(&assignment, words.as_deref(), self.finish.as_deref()).map(Some)
    }
}

impl PuzzleArgs {
    /// Purpose: sets up the game that the arguments describe, ready for its first capture.
    ///
    /// Contract: `load : PuzzleArgs -> Result<AnyGame>`
    pub fn load(&self) -> Result<AnyGame> {
        let advice =
            "Give a file, or a drawing in K, Q, R, B, N, P and dots, such as ..R./N.../.P../B..Q";
        let board = Input::of(&self.puzzle)?.read(read::puzzle, "kqrbnpw", || advice.into())?;
        let variant = if self.solo { chess::Variant::Solo } else { chess::Variant::Standard };
        Ok(AnyGame::Chess(chess::Game::new(board, variant)))
    }
}

/// Purpose: reads the peg board that `input` draws, in `symbols` if they are given.
///
/// Contract: `drawn : Input, read::Symbols or false -> Result<peg::Game>`
fn drawn(input: &Input, symbols: Option<read::Symbols>) -> Result<peg::Game> {
    let letters = symbols.map_or("ox".into(), |given| String::from_iter(given.0).to_lowercase());
    let game = input.read(|text| read::board(text, symbols), &letters, || advice(&input.text));
    game.map_err(|why| {
        let pieces = read::puzzle(&input.text).map(|it| chess::sketch_of(&it.value));
        let is_chess = pieces.is_ok_and(|it| {
            it.contains('.') && "KQRBNP".chars().filter(|&piece| it.contains(piece)).count() > 1
        });
        let commands = "`pegs chess solve`, `pegs chess count` or `pegs chess play`";
        if is_chess {
            anyhow!("{why:#}\nThat looks like a chess puzzle: use {commands}")
        } else {
            why
        }
    })
}

/// Purpose: says what BOARD can be, to someone whose `argument` was none of those things.
///
/// Contract: `advice : string -> string`
fn advice(argument: &str) -> String {
    let names: Vec<_> = peg::SHAPES.iter().map(|shape| shape.name).collect();
    let spellings = names.iter().copied().chain(OTHER_NAMES.map(|(other, _)| other));
    let nearest = spellings.map(|name| (osa_distance(&argument.to_lowercase(), name), name)).min();
    // A short word is near to too many others.
    let allowed = argument.chars().count().min(7).saturating_sub(1) / 2;
    match nearest.filter(|&(slips, _)| slips <= allowed) {
        Some((_, meant)) => {
            let known = OTHER_NAMES.iter().find(|&&(other, _)| other == meant);
            format!("Did you mean {}?", known.map_or(meant, |&(_, name)| name))
        }
        None => format!(
            "Give a file, a number of rows, a drawing such as o/ox/ooo/oooo, or a shape: {}",
            names.join(", ")
        ),
    }
}

/// Purpose: makes the shape called `name`, or else the standard start with that number of rows.
///
/// Contract: `named : string -> Result<peg::Game>`
pub fn named(name: &str) -> Result<peg::Game> {
    if let Some(shape) = peg::shape(name) {
        return Ok(peg::Game::new(peg::sketch(shape.drawing), shape.jumps));
    }
    match name.parse() {
        Ok(rows @ 2..=read::MAX_ROWS) => Ok(peg::Game::new(peg::triangle(rows), Jumps::Triangular)),
        Ok(0 | 1) => bail!("a triangle needs at least 2 rows, not {name}: try 5"),
        _ if name.parse::<f64>().is_err() => {
            bail!("{name} is no shape: write one such as cross, or 5")
        }
        _ if name.contains('.') => bail!("a triangle has a whole number of rows, not {name}"),
        _ => bail!("a triangle can have at most {} rows, not {name}", read::MAX_ROWS),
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

/// An input is the text that should be a drawing.
pub struct Input {
    /// All that was typed, or that the file holds.
    pub text: String,
    /// The name of the file, unless the text is the argument itself.
    file: Option<String>,
}

impl Input {
    /// Purpose: gets the text of standard input or of the file that `argument` names, or else itself.
    ///
    /// Contract: `of : string -> Result<Input>`
    pub fn of(argument: &str) -> Result<Input> {
        let (text, file) = if argument == "-" {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(&format!("Type the board, then press {end} on a new line."));
            }
            let name = "standard input";
            let bytes = bytes_of(io::stdin(), MAX_BOARD_BYTES);
            (bytes.and_then(|it| decode(&it)).context(name)?, Some(name))
        } else if Path::new(argument).exists() {
            (read_text(Path::new(argument), MAX_BOARD_BYTES)?, Some(argument))
        } else {
            (argument.to_string(), None)
        };
        Ok(Input { text, file: file.map(String::from) })
    }

    /// Purpose: reads the drawing with `reader`, and tells the user of each guess that this took. A
    /// drawing's own `letters` tell it from the name of a missing file, which is refused with `advice`.
    ///
    /// Contract: `read : Input, (string -> Result<Reading<T>>), string, (-> string) -> Result<T>`
    pub fn read<T>(
        &self,
        reader: impl Fn(&str) -> Result<Reading<T>, read::Error>,
        letters: &str,
        advice: impl Fn() -> String,
    ) -> Result<T> {
        let text = &self.text;
        let is_foreign = |c: char| c.is_ascii_alphabetic() && !letters.contains(c);
        let is_drawn = !text.to_lowercase().contains(is_foreign)
            || text.ends_with([')', ']', '}'])
            || text.contains('\n');
        let reading = match &self.file {
            Some(file) => reader(text).context(file.clone())?,
            None if is_drawn => reader(text)?,
            None if has_rows(text) => {
                reader(text).context(format!("{text} is neither a file nor a drawing"))?
            }
            None => bail!("there is no file called {text}. {}", advice()),
        };
        reading.notes.iter().for_each(|remark| note(remark));
        Ok(reading.value)
    }
}

/// Purpose: tells whether the `/`s of `argument` seem to part rows, and not the folders of a path,
/// whose names have more different letters.
///
/// Contract: `has_rows : string -> boolean`
fn has_rows(argument: &str) -> bool {
    let placing = argument.split(" w ").next().unwrap_or(argument);
    let rows: Vec<&str> = placing.split('/').collect();
    let small: BTreeSet<char> = placing.chars().filter(char::is_ascii_lowercase).collect();
    let are_even = rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len());
    rows.len() > 1 && (small.len() <= 3 || are_even)
}
