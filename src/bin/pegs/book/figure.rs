//! From one drawing in a fence to its HTML: a picture, a player, a stepper or a table of moves.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use pegs::draw::player::{self, Answer};
use pegs::draw::svg::{self, escaped};
use pegs::fast::{self, Budget, Method, Outcome, first_holes};
use pegs::peg::{self, Jumps};
use pegs::{chess, search};

use super::drawing::Drawing;
use super::material::Material;
use super::stepper::stepper;
use crate::puzzle::page::{Settled, of_case, settled};

/// How long one search may take. It is generous, so that a slow machine builds the same book.
const PATIENCE: Duration = Duration::from_secs(120);

/// A kind is what a fence's label asks for.
#[derive(Clone, Copy)]
pub enum Kind {
    /// A picture of a peg board.
    Board,
    /// A picture of a chess board.
    Chess,
    /// A board to watch and to play on.
    Player,
    /// A table of the moves of a solution.
    Moves,
    /// A search to step through.
    Stepper,
}

impl Kind {
    /// Purpose: tells what a fence with `label` asks for, unless it is ordinary code.
    ///
    /// Contract: `labelled : string -> Kind or false`
    pub fn labelled(label: &str) -> Option<Kind> {
        match label {
            "board" => Some(Kind::Board),
            "chess" => Some(Kind::Chess),
            "player" => Some(Kind::Player),
            "moves" => Some(Kind::Moves),
            "stepper" => Some(Kind::Stepper),
            _ => None,
        }
    }
}

/// Purpose: turns the `lines` of one drawing into one line of HTML, with its caption. Any code
/// in it comes from `material`.
///
/// Contract: `figure : Kind, (listof string), Material -> Result<string>`
pub fn figure(kind: Kind, lines: &[&str], material: Material) -> Result<String> {
    let mut drawing = Drawing::new(lines)?;
    let content = match kind {
        Kind::Board => board(&mut drawing)?,
        Kind::Chess => {
            let board = drawing.puzzle()?.board;
            svg::puzzle(&board, &drawing.chess_marks(&board)?)
        }
        Kind::Player if let Some(case) = drawing.take("case") => {
            of_case(material.assignment, case)?
        }
        Kind::Player => {
            let opens = drawing.choice("opens", &[("play", true), ("watch", false)])?;
            let is_challenge = opens.unwrap_or(drawing.is_generated());
            let player = match drawing.is_chess() {
                true => chess_player(&drawing.puzzle()?)?,
                false => peg_player(&drawing.game()?)?,
            };
            if is_challenge { player::challenge(&player) } else { player }
        }
        Kind::Moves if drawing.is_chess() => table_of_captures(&drawing.puzzle()?)?,
        Kind::Moves => table_of_jumps(&drawing.game()?)?,
        Kind::Stepper => {
            let searches = drawing.take("search").unwrap_or("backtracking");
            stepper(&drawing.game()?, searches, material.course)?
        }
    };
    let caption = drawing.take("caption").map(caption).unwrap_or_default();
    drawing.finish()?;
    Ok(format!("<figure>{content}{caption}</figure>"))
}

/// Purpose: pictures the peg board of `drawing`, in the layout and the colours that it asks for.
///
/// Contract: `board : Drawing -> Result<string>`
fn board(drawing: &mut Drawing) -> Result<String> {
    let peg::Game { board, jumps, .. } = drawing.game()?;
    let marks = drawing.peg_marks(&board)?;
    let layout = drawing.choice("layout", &[("square", Jumps::Orthogonal)])?.unwrap_or(jumps);
    Ok(match drawing.choice("colours", &[("sum", 1), ("difference", -1)])? {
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

/// Purpose: makes a player for `game`. If just one hole is empty, the reader may pick another.
///
/// Contract: `peg_player : peg::Game -> Result<string>`
fn peg_player(game: &peg::Game) -> Result<String> {
    let choices = first_holes(game).map(|(hole, other)| Ok((hole, jumps(&other)?)));
    Ok(player::board(game, &jumps(game)?, &choices.collect::<Result<Vec<_>>>()?))
}

/// Purpose: makes a player for a chess `game`.
///
/// Contract: `chess_player : chess::Game -> Result<string>`
fn chess_player(game: &chess::Game) -> Result<String> {
    Ok(player::puzzle(game, captures(game)?.ok().as_deref()))
}

/// Purpose: lists the jumps that win `game` in a table.
///
/// Contract: `table_of_jumps : peg::Game -> Result<string>`
fn table_of_jumps(game: &peg::Game) -> Result<String> {
    let moves = jumps(game)?.map_err(|why| anyhow!("{why} So there are no moves to list"))?;
    let row = |jump: &peg::Move| [jump.from, jump.over, jump.to].map(|at| at.to_string());
    table(["From", "Over", "Into"], moves.iter().map(row).collect())
}

/// Purpose: lists the captures that win `game` in a table.
///
/// Contract: `table_of_captures : chess::Game -> Result<string>`
fn table_of_captures(game: &chess::Game) -> Result<String> {
    let moves = captures(game)?.map_err(|why| anyhow!("{why} So there are no moves to list"))?;
    let row = |(stage, capture): (&chess::Game, &chess::Capture)| {
        [capture.from, capture.to].map(|at| {
            let piece = chess::piece_at(&stage.board, at).map(|piece| piece.to_string());
            format!("{} on {}", piece.unwrap_or_default(), chess::square_name(&stage.board, at))
        })
    };
    table(["Piece", "Takes"], search::replay(game, &moves).iter().zip(&moves).map(row).collect())
}

/// Purpose: makes a table of `rows` under `headings`, numbered from 1.
///
/// Contract: `table : (listof string), (listof (listof string)) -> Result<string>`
fn table<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> Result<String> {
    ensure!(!rows.is_empty(), "this board is won already, so there are no moves to list");
    let row = |(number, cells): (usize, [String; N])| {
        format!("<tr><td>{number}</td><td>{}</td></tr>", cells.join("</td><td>"))
    };
    Ok(format!(
        "<table><thead><tr><th>Move</th><th>{}</th></tr></thead><tbody>{}</tbody></table>",
        headings.join("</th><th>"),
        (1..).zip(rows).map(row).collect::<String>()
    ))
}

/// Purpose: finds the jumps that win `game`, or the reason why there are none.
///
/// Contract: `jumps : peg::Game -> Result<Answer>`
fn jumps(game: &peg::Game) -> Result<Answer> {
    decided(fast::solve(game, Method::Auto, &Budget::new(PATIENCE)))
}

/// Purpose: finds the captures that win `game`, or the reason why there are none.
///
/// Contract: `captures : chess::Game -> Result<(Settled chess::Capture)>`
fn captures(game: &chess::Game) -> Result<Settled<chess::Capture>> {
    decided(fast::solve_chess(game, Method::Auto, &Budget::new(PATIENCE)))
}

/// Purpose: settles `outcome`. To be undecided is an error, since a chapter must not depend on the
/// speed of the machine that built it.
///
/// Contract: `decided : (Outcome M) -> Result<(Settled M)>`
fn decided<M>(outcome: Outcome<M>) -> Result<Settled<M>> {
    settled(outcome).map_err(|limit| anyhow!("the search gave up ({limit}): show a smaller board"))
}
