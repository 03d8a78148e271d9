//! What an author writes in a fence: rows of a board, and settings such as `hole: 1,1`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use pegs::chess::{self, Capture, Variant};
use pegs::draw::text::{Mark, capture_marks, jump_marks};
use pegs::grid::{Posn, posn};
use pegs::peg::{self, Jumps};

/// The most rows of a triangle that fit on a page.
const MOST_ROWS: usize = 30;

/// A drawing is one paragraph of a fence. Each setting is taken out as it is used, so that one
/// which has no effect can be reported.
pub struct Drawing<'a> {
    /// The rows of the board, with `/` between them. It is empty if a setting gives the board.
    rows: String,
    /// The value of each setting that is not yet used.
    settings: BTreeMap<&'a str, &'a str>,
}

/// Purpose: splits `fence` at its blank lines, and says on which line, from 1, each part starts.
///
/// Contract: `drawings : string -> (listof (number, (listof string)))`
pub fn drawings(fence: &str) -> Vec<(usize, Vec<&str>)> {
    let lines: Vec<_> = (1..).zip(fence.lines().map(str::trim)).collect();
    let parts = lines.split(|(_, line)| line.is_empty()).filter(|part| !part.is_empty());
    parts.map(|part| (part[0].0, part.iter().map(|&(_, line)| line).collect())).collect()
}

impl<'a> Drawing<'a> {
    /// Purpose: sorts `lines` into rows and settings.
    ///
    /// Contract: `new : (listof string) -> Result<Drawing>`
    pub fn new(lines: &[&'a str]) -> Result<Drawing<'a>> {
        let mut settings = BTreeMap::new();
        for (key, value) in lines.iter().filter_map(|line| line.split_once(':')) {
            let earlier = settings.insert(key.trim(), value.trim());
            ensure!(
                earlier.is_none(),
                "`{key}:` is given twice. Separate boards with a blank line"
            );
        }
        let rows: Vec<_> = lines.iter().copied().filter(|line| !line.contains(':')).collect();
        Ok(Drawing { rows: rows.join("/").split_whitespace().collect(), settings })
    }

    /// Purpose: tells whether this asks for a new chess puzzle, which the reader should try first.
    ///
    /// Contract: `is_generated : Drawing -> boolean`
    pub fn is_generated(&self) -> bool {
        self.settings.contains_key("pieces")
    }

    /// Purpose: tells whether this shows chessmen rather than pegs.
    ///
    /// Contract: `is_chess : Drawing -> boolean`
    pub fn is_chess(&self) -> bool {
        self.is_generated() || self.rows.contains(|it| "KQRBNP.".contains(it))
    }

    /// Purpose: uses up the setting `key`, and gives its value if it was there.
    ///
    /// Contract: `take : Drawing, string -> string or false`
    pub fn take(&mut self, key: &str) -> Option<&'a str> {
        self.settings.remove(key)
    }

    /// Purpose: uses up the setting `key`, and gives the one of `options` that it names.
    ///
    /// Contract: `choice : Drawing, string, (listof (string, T)) -> Result<T or false>`
    pub fn choice<T: Copy>(&mut self, key: &str, options: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        let names: Vec<_> = options.iter().map(|&(name, _)| name).collect();
        let found = options.iter().find(|(name, _)| *name == value).map(|&(_, option)| option);
        found.map(Some).with_context(|| format!("`{key}: {value}`: write {}", names.join(" or ")))
    }

    /// Purpose: makes sure that every setting has been used.
    ///
    /// Contract: `finish : Drawing -> Result<()>`
    pub fn finish(self) -> Result<()> {
        match self.settings.keys().next() {
            Some(key) => bail!("`{key}:` means nothing in this fence: check its spelling"),
            None => Ok(()),
        }
    }

    /// Purpose: gives the peg game that the rows or `shape:` show, with `hole:` and `jumps:`.
    ///
    /// Contract: `game : Drawing -> Result<peg::Game>`
    pub fn game(&mut self) -> Result<peg::Game> {
        let mut game = match self.take("shape") {
            Some(name) if self.rows.is_empty() => shape(name)?,
            Some(_) => bail!("give either rows or `shape:`. Separate boards with a blank line"),
            None => drawn(self.rows_of("ox=", "shape")?),
        };
        if let Some(hole) = self.take("hole") {
            game.board = peg::with_hole(&game.board, position(hole)?)
                .with_context(|| format!("`hole: {hole}` is not a hole of this board"))?;
        }
        let rules = [
            ("triangular", Jumps::Triangular),
            ("orthogonal", Jumps::Orthogonal),
            ("all", Jumps::All),
        ];
        game.jumps = self.choice("jumps", &rules)?.unwrap_or(game.jumps);
        Ok(game)
    }

    /// Purpose: gives the chess game that the rows or `pieces:` and `seed:` show, with `variant:`.
    ///
    /// Contract: `puzzle : Drawing -> Result<chess::Game>`
    pub fn puzzle(&mut self) -> Result<chess::Game> {
        let board = if let Some(pieces) = self.take("pieces") {
            ensure!(self.rows.is_empty(), "give either rows or `pieces:`");
            let seed = self.take("seed").and_then(|seed| seed.parse().ok());
            let seed = seed.context("`pieces:` needs a whole number as its seed: add `seed: 1`")?;
            let board = pieces.parse().ok().and_then(|pieces| chess::new_puzzle(pieces, seed));
            board.with_context(|| format!("`pieces: {pieces}`: write a number from 3 to 8"))?
        } else {
            let rows = self.rows_of("KQRBNP.", "pieces")?;
            let widths: Vec<_> = rows.split('/').map(str::len).collect();
            ensure!(widths.iter().all(|&it| it == widths[0]), "the rows differ in length: {rows}");
            chess::sketch(rows)
        };
        let variants = [("standard", Variant::Standard), ("solo", Variant::Solo)];
        Ok(chess::Game::new(board, self.choice("variant", &variants)?.unwrap_or(Variant::Standard)))
    }

    /// Purpose: gives the marks that `wrong:` and `move:` put on a peg `board`.
    ///
    /// Contract: `peg_marks : Drawing, peg::Board -> Result<(listof (Posn, Mark))>`
    pub fn peg_marks(&mut self, board: &peg::Board) -> Result<Vec<(Posn, Mark)>> {
        let (rows, columns) = (board.len() as i32, board.first().map_or(0, Vec::len) as i32);
        let place = |name: &str| {
            let at = position(name)?;
            let is_near =
                (-1..=rows + 2).contains(&at.row) && (-1..=columns + 2).contains(&at.column);
            ensure!(is_near, "{at} is too far from the board to be drawn");
            Ok(at)
        };
        self.marks(place, |from, to| {
            jump_marks(peg::jump((from.row, from.column), (to.row, to.column)))
        })
    }

    /// Purpose: gives the marks that `wrong:` and `move:` put on a chess `board`.
    ///
    /// Contract: `chess_marks : Drawing, chess::Board -> Result<(listof (Posn, Mark))>`
    pub fn chess_marks(&mut self, board: &chess::Board) -> Result<Vec<(Posn, Mark)>> {
        let place = |name: &str| Ok(pegs::read::square(name, board)?);
        self.marks(place, |from, to| capture_marks(Capture { from, to }))
    }

    /// Purpose: gives the marks of `wrong:` and `move:`, given how to read a `place` and how to
    /// mark a move.
    ///
    /// Contract: `marks : Drawing, (string -> Result<Posn>), (Posn, Posn -> (listof (Posn, Mark))) -> Result<(listof (Posn, Mark))>`
    fn marks(
        &mut self,
        place: impl Fn(&str) -> Result<Posn>,
        of_move: impl Fn(Posn, Posn) -> Vec<(Posn, Mark)>,
    ) -> Result<Vec<(Posn, Mark)>> {
        let mut marks = Vec::new();
        for name in self.take("wrong").unwrap_or_default().split_whitespace() {
            marks.push((place(name)?, Mark::Wrong));
        }
        if let Some(value) = self.take("move") {
            let [from, to] = value.split_whitespace().collect::<Vec<_>>()[..] else {
                bail!("`move: {value}`: give two places, where it starts and where it ends");
            };
            marks.extend(of_move(place(from)?, place(to)?));
        }
        Ok(marks)
    }

    /// Purpose: gives the rows, if they have only `symbols`. The setting `instead` could replace them.
    ///
    /// Contract: `rows_of : Drawing, string, string -> Result<string>`
    fn rows_of(&self, symbols: &str, instead: &str) -> Result<&str> {
        ensure!(
            !self.rows.is_empty(),
            "there is no board here: draw its rows, or add `{instead}:`"
        );
        for row in self.rows.split('/') {
            ensure!(!row.is_empty(), "a row is empty: take out the spare / in {}", self.rows);
            if let Some(stray) = row.chars().find(|&symbol| !symbols.contains(symbol)) {
                bail!("the row {row} has {stray:?}: draw with {symbols} only");
            }
        }
        Ok(&self.rows)
    }
}

/// Purpose: gives the game on the shape called `name`, or on a triangle of that many rows.
///
/// Contract: `shape : string -> Result<peg::Game>`
fn shape(name: &str) -> Result<peg::Game> {
    if let Ok(rows @ 1..=MOST_ROWS) = name.parse() {
        return Ok(peg::Game::new(peg::triangle(rows), Jumps::Triangular));
    }
    let known = peg::shape(name).with_context(|| {
        format!("`shape: {name}`: write a number of rows up to {MOST_ROWS}, or a name like cross")
    })?;
    Ok(peg::Game::new(peg::sketch(known.drawing), known.jumps))
}

/// Purpose: gives the game on `rows`, with six directions for a triangle and otherwise four.
///
/// Contract: `drawn : string -> peg::Game`
///
/// Requires: `rows` has only `o`, `x`, `=` and `/`.
fn drawn(rows: &str) -> peg::Game {
    let board = peg::sketch(rows);
    let is_triangle = peg::holes_of(&board) == peg::holes_of(&peg::full_triangle(board.len()));
    peg::Game::new(board, if is_triangle { Jumps::Triangular } else { Jumps::Orthogonal })
}

/// Purpose: reads `name` as a row, a comma and a column.
///
/// Contract: `position : string -> Result<Posn>`
fn position(name: &str) -> Result<Posn> {
    let read = |(row, column): (&str, &str)| Some(posn(row.parse().ok()?, column.parse().ok()?));
    let at = name.split_once(',').and_then(read);
    at.with_context(|| format!("{name} is not a position: write the row and the column, as in 3,2"))
}
