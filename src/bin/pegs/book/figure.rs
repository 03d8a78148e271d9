//! From one paragraph of a fence to its HTML: a picture, a player, a stepper or a table of moves.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pegs::chess::{self, Variant};
use pegs::draw::player::{self, Answer};
use pegs::draw::svg;
use pegs::draw::text::{Mark, jump_marks};
use pegs::fast::{Budget, Method};
use pegs::grid::{Posn, posn};
use pegs::peg::{self, Jumps, Move};
use pegs::read;

use super::stepper::stepper;
use crate::common::Assignment;
use crate::puzzle::game::AnyGame;
use crate::puzzle::input::named;
use crate::puzzle::{judged, page};
use crate::review::sheet;

/// How long one search may take. It is generous, so that a slow machine builds the same book.
const PATIENCE: Duration = Duration::from_secs(120);

/// The labels of the fences that hold figures.
pub const LABELS: [&str; 5] = ["board", "chess", "player", "moves", "stepper"];

/// The most rows of a triangle that fit on a page.
const MOST_ROWS: usize = 30;

/// Purpose: turns the `lines` of one paragraph into one line of HTML, with its caption, as the
/// `label` of its fence asks. Any code in it comes from `course`, and any case is of the `set` assignment.
///
/// Contract: `figure : string, (listof string), Path, Assignment -> Result<string>`
///
/// Requires: `label` is one of `LABELS`.
pub fn figure(label: &str, lines: &[&str], course: &Path, set: &Assignment) -> Result<String> {
    let mut paragraph = Paragraph::new(lines)?;
    let content = match label {
        "board" => board(&mut paragraph)?,
        "chess" => {
            let board = paragraph.puzzle()?.board;
            let place = |name: &str| Ok(read::square(name, &board)?);
            let of_capture = |it: peg::Move| vec![(it.from, Mark::Moving), (it.to, Mark::Taken)];
            svg::puzzle(&board, &paragraph.marks(place, of_capture)?)
        }
        "player" if let Some(case) = paragraph.settings.remove("case") => {
            judged::game(set, Some(case), None)?.player()?
        }
        "player" => {
            let opens = paragraph.choice("opens", &[("play", true), ("watch", false)])?;
            let is_challenge = opens.unwrap_or(paragraph.settings.contains_key("pieces"));
            let game = paragraph.game()?;
            let player = page::player(&game, &answer(&game)?, [PATIENCE, Duration::MAX])?;
            if is_challenge { player::challenge(&player) } else { player }
        }
        "moves" => table_of_moves(paragraph.game()?)?,
        _ => {
            let searches = paragraph.settings.remove("search").unwrap_or("backtracking");
            stepper(&paragraph.pegs()?, searches, course)?
        }
    };
    let caption = paragraph.settings.remove("caption").map(sheet::sentence);
    let caption = caption.map(|it| format!("<figcaption>{it}</figcaption>")).unwrap_or_default();
    if let Some(key) = paragraph.settings.keys().next() {
        bail!("`{key}:` means nothing in this fence: check its spelling");
    }
    Ok(format!("<figure>{content}{caption}</figure>"))
}

/// Purpose: pictures the peg board of `paragraph`, in the layout and the colours that it asks for.
///
/// Contract: `board : Paragraph -> Result<string>`
fn board(paragraph: &mut Paragraph) -> Result<String> {
    let peg::Game { board, jumps, .. } = paragraph.pegs()?;
    // A mark may lie on wood, or a little beyond the edge.
    let place = |name: &str| {
        let read =
            |(row, column): (&str, &str)| Some(posn(row.parse().ok()?, column.parse().ok()?));
        let at = name.split_once(',').and_then(read).with_context(|| {
            format!("{name} is not a position: write the row and the column, as in 3,2")
        })?;
        ensure!(svg::is_near(&board, at), "{at} is too far from the board to be drawn");
        Ok(at)
    };
    let marks = paragraph.marks(place, jump_marks)?;
    let layout = paragraph.choice("layout", &[("square", Jumps::Orthogonal)])?.unwrap_or(jumps);
    Ok(match paragraph.choice("colours", &[("sum", 1), ("difference", -1)])? {
        Some(sign) => svg::coloured(&board, layout, &marks, |at| at.row + sign * at.column),
        None => svg::board(&board, layout, &marks),
    })
}

/// Purpose: lists the moves that win `game` in a table, in the words of `pegs solve`.
///
/// Contract: `table_of_moves : AnyGame -> Result<string>`
fn table_of_moves(mut game: AnyGame) -> Result<String> {
    let moves = answer(&game)?.map_err(|why| anyhow!("{why} So there are no moves to list"))?;
    ensure!(!moves.is_empty(), "this board is won already, so there are no moves to list");
    let mut rows = String::new();
    for (number, chosen) in (1..).zip(moves) {
        rows += &format!("<tr><td>{number}</td><td>{}</td></tr>", game.name(chosen));
        game = game.after(chosen)?;
    }
    Ok(format!("<table><thead><tr><th>No.</th><th>Move</th></tr></thead>{rows}</table>"))
}

/// Purpose: finds the moves that win `game`, or the reason why there are none. To be undecided is
/// an error, since a chapter must not depend on the speed of the machine that built it.
///
/// Contract: `answer : AnyGame -> Result<Answer>`
fn answer(game: &AnyGame) -> Result<Answer> {
    page::settled(game.solve(Method::Auto, &Budget::new(PATIENCE))?)
        .map_err(|limit| anyhow!("the search gave up ({limit}): show a smaller board"))
}

/// A paragraph is one board of a fence. Each setting is taken out as it is used, so that one which
/// has no effect can be reported.
pub struct Paragraph<'a> {
    /// The rows of the board, with `/` between them. It is empty if a setting gives the board.
    rows: String,
    /// The value of each setting that is not yet used.
    pub settings: BTreeMap<&'a str, &'a str>,
}

impl<'a> Paragraph<'a> {
    /// Purpose: sorts `lines` into rows and settings.
    ///
    /// Contract: `new : (listof string) -> Result<Paragraph>`
    pub fn new(lines: &[&'a str]) -> Result<Paragraph<'a>> {
        let mut settings = BTreeMap::new();
        for (key, value) in lines.iter().filter_map(|line| line.split_once(':')) {
            let is_new = settings.insert(key.trim(), value.trim()).is_none();
            ensure!(is_new, "`{key}:` is given twice. Separate boards with a blank line");
        }
        let rows: Vec<_> = lines.iter().copied().filter(|line| !line.contains(':')).collect();
        Ok(Paragraph { rows: rows.join("/").split_whitespace().collect(), settings })
    }

    /// Purpose: uses up the setting `key`, and gives the one of `options` that it names.
    ///
    /// Contract: `choice : Paragraph, string, (listof (string, T)) -> Result<T or false>`
    pub fn choice<T: Copy>(&mut self, key: &str, options: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.settings.remove(key) else { return Ok(None) };
        let names: Vec<_> = options.iter().map(|&(name, _)| name).collect();
        let found = options.iter().find(|(name, _)| *name == value).map(|&(_, option)| option);
        found.map(Some).with_context(|| format!("`{key}: {value}`: write {}", names.join(" or ")))
    }

    /// Purpose: gives the game that this shows, with chessmen or with pegs.
    ///
    /// Contract: `game : Paragraph -> Result<AnyGame>`
    pub fn game(&mut self) -> Result<AnyGame> {
        if self.settings.contains_key("pieces") || self.rows.contains(|it| "KQRBNP".contains(it)) {
            return self.puzzle().map(AnyGame::Chess);
        }
        self.pegs().map(AnyGame::Pegs)
    }

    /// Purpose: gives the peg game that the rows or `shape:` show, with `hole:` and `jumps:`. Unless
    /// those say otherwise, a triangle has six directions and any other drawing four.
    ///
    /// Contract: `pegs : Paragraph -> Result<peg::Game>`
    pub fn pegs(&mut self) -> Result<peg::Game> {
        let mut game = match self.instead_of_rows("shape", "ox=")? {
            Some(name) => named(name).with_context(|| format!("`shape: {name}`"))?,
            None => peg::Game::new(peg::sketch(&self.rows), Jumps::Orthogonal),
        };
        ensure!(game.board.len() <= MOST_ROWS, "a page has room for {MOST_ROWS} rows at most");
        if let Some(hole) = self.settings.remove("hole") {
            let hole = read::position(hole, &game.board)?;
            game.board = peg::with_hole(&game.board, hole).unwrap_or(game.board);
        }
        if let Some(name) = self.settings.remove("jumps") {
            game.jumps = read::jumps(name)?;
        } else if peg::holes_of(&game.board) == peg::holes_of(&peg::full_triangle(game.board.len()))
        {
            game.jumps = Jumps::Triangular;
        }
        Ok(game)
    }

    /// Purpose: gives the chess game that the rows or `pieces:` and `seed:` show, with `variant:`.
    ///
    /// Contract: `puzzle : Paragraph -> Result<chess::Game>`
    pub fn puzzle(&mut self) -> Result<chess::Game> {
        let board = if let Some(pieces) = self.instead_of_rows("pieces", "KQRBNP.")? {
            let seed = self.settings.remove("seed").and_then(|seed| seed.parse().ok());
            let seed = seed.context("`pieces:` needs a whole number as its seed: add `seed: 1`")?;
            let board = pieces.parse().ok().and_then(|pieces| chess::new_puzzle(pieces, seed));
            board.with_context(|| format!("`pieces: {pieces}`: write a number from 3 to 8"))?
        } else {
            let widths: Vec<_> = self.rows.split('/').map(str::len).collect();
            let is_even = widths.iter().all(|&width| width == widths[0]);
            ensure!(is_even, "the rows differ in length: {}", self.rows);
            chess::sketch(&self.rows)
        };
        let variants = [("standard", Variant::Standard), ("solo", Variant::Solo)];
        Ok(chess::Game::new(board, self.choice("variant", &variants)?.unwrap_or(Variant::Standard)))
    }

    /// Purpose: gives the marks of `wrong:` and `move:`, given how to read a `place` and mark a move.
    ///
    /// Contract: `marks : Paragraph, (string -> Result<Posn>), (Move -> (listof (Posn, Mark)))
    /// -> Result<(listof (Posn, Mark))>`
    pub fn marks(
        &mut self,
        place: impl Fn(&str) -> Result<Posn>,
        of_move: fn(Move) -> Vec<(Posn, Mark)>,
    ) -> Result<Vec<(Posn, Mark)>> {
        let mut marks = Vec::new();
        for name in self.settings.remove("wrong").unwrap_or_default().split_whitespace() {
            marks.push((place(name)?, Mark::Wrong));
        }
        if let Some(value) = self.settings.remove("move") {
            let [from, to] = value.split_whitespace().map(place).collect::<Result<Vec<_>>>()?[..]
            else {
                bail!("`move: {value}`: give two places, where it starts and where it ends");
            };
            marks.extend(of_move(peg::jump((from.row, from.column), (to.row, to.column))));
        }
        Ok(marks)
    }

    /// Purpose: uses up the setting `key`, which stands in place of rows. Without it, this makes
    /// sure that there are rows, of only these `symbols`.
    ///
    /// Contract: `instead_of_rows : Paragraph, string, string -> Result<string or false>`
    fn instead_of_rows(&mut self, key: &str, symbols: &str) -> Result<Option<&'a str>> {
        let rows = &self.rows;
        if let Some(value) = self.settings.remove(key) {
            let advice = "Separate boards with a blank line";
            ensure!(rows.is_empty(), "give either rows or `{key}:`. {advice}");
            return Ok(Some(value));
        }
        ensure!(!rows.is_empty(), "there is no board here: draw its rows, or add `{key}:`");
        for row in rows.split('/') {
            ensure!(!row.is_empty(), "a row is empty: take out the spare / in {rows}");
            if let Some(stray) = row.chars().find(|&symbol| !symbols.contains(symbol)) {
                bail!("the row {row} has {stray:?}: draw with {symbols} only");
            }
        }
        Ok(None)
    }
}
