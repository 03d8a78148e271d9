//! From one paragraph of a fence to its HTML: a picture, a player, a stepper or a table of moves.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pegs::draw::player::{self, Answer};
use pegs::draw::svg::{self, escaped};
use pegs::draw::text::{Mark, jump_marks};
use pegs::fast::{Budget, Method};
use pegs::grid::posn;
use pegs::peg::{self, Jumps};
use pegs::read;

use super::chapter::Material;
use super::paragraph::Paragraph;
use super::stepper::stepper;
use crate::puzzle::game::AnyGame;
use crate::puzzle::{judged, page};

/// How long one search may take. It is generous, so that a slow machine builds the same book.
const PATIENCE: Duration = Duration::from_secs(120);

/// The labels of the fences that hold figures.
pub const LABELS: [&str; 5] = ["board", "chess", "player", "moves", "stepper"];

/// Purpose: turns the `lines` of one paragraph into one line of HTML, with its caption, as the
/// `label` of its fence asks. Any code in it comes from `material`.
///
/// Contract: `figure : string, (listof string), Material -> Result<string>`
///
/// Requires: `label` is one of `LABELS`.
pub fn figure(label: &str, lines: &[&str], material: Material) -> Result<String> {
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
            judged::game(material.assignment, Some(case), None)?.player()?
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
            stepper(&paragraph.pegs()?, searches, material.course)?
        }
    };
    let caption = paragraph.settings.remove("caption").map(caption).unwrap_or_default();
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

/// Purpose: writes `words` under a figure, as code where they are between backticks.
///
/// Contract: `caption : string -> string`
fn caption(words: &str) -> String {
    let part = |(number, part): (usize, &str)| match number % 2 {
        0 => escaped(part),
        _ => format!("<code>{}</code>", escaped(part)),
    };
    let html: String = words.split('`').enumerate().map(part).collect();
    format!("<figcaption>{html}</figcaption>")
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
