//! The player: a picture in which a reader can watch a solution, or play by hand.
//!
//! Its script does not know how pegs and pieces move. It looks that up in tables that are made
//! here, by the same code that solves boards, and its search for hints uses the same tables.

mod answer;
mod graph;
mod refusals;
mod tables;

use serde_json::Value;

use super::svg::{escaped, letters::plain, scene::Scene};
use super::text::Mark;
use crate::chess::{self, Capture};
use crate::grid::Posn;
use crate::peg;
pub use answer::{Answer, Position, Recording, Setting};

/// The script, in the order in which its parts build on one another.
const SCRIPT: &str = concat!(
    include_str!("game.js"),
    include_str!("search.js"),
    include_str!("adviser.js"),
    include_str!("elements.js"),
    include_str!("view.js"),
    include_str!("watcher.js"),
    include_str!("hand.js"),
    include_str!("player.js")
);

/// The style sheet, which takes its colours from the page around it.
const STYLE: &str = include_str!("player.css");

/// Purpose: makes a player for `game`, as one line of HTML. The reader may start again from any
/// first hole, if there are `choices`. Without [`assets`] in its page, it is a still picture.
///
/// Contract: `board : peg::Game, Answer, (listof (Posn, Answer)) -> string`
///
/// Requires: `answer` is right for `game`, and each choice's for the board with only that hole empty.
///
/// The page searches for hints by itself, and for the solution of a hole that is not in `choices`.
///
/// ```
/// # use pegs::{draw::player, peg::{Game, Jumps, jump, sketch}};
/// let game = Game::new(sketch("oox"), Jumps::Orthogonal);
/// let html = player::board(&game, &Ok(vec![jump((1, 1), (1, 3))]), &[]);
/// assert!(html.contains("A board of 3 holes"));
/// ```
pub fn board(game: &peg::Game, answer: &Answer, choices: &[(Posn, Answer)]) -> String {
    let setting = Setting { jumps: game.jumps, kinds: Vec::new(), goal: game.finish };
    element(
        &scene(&setting, &peg::sketch_of(&game.board)),
        &tables::of_board(game, &setting, answer, choices),
    )
}

/// Purpose: makes a player for a chess `game`, as one line of HTML, with its `solution` if one is
/// known. Without [`assets`] in its page, it is a still picture.
///
/// Contract: `puzzle : chess::Game, (listof Capture) or false -> string`
///
/// Requires: `solution` wins `game`.
///
/// Without a `solution`, the player opens as a challenge, and shows no move until it is asked to.
/// A puzzle that can reach more than 10,000 positions can be watched, but not played by hand.
///
/// ```
/// # use pegs::{chess::{Game, Variant, sketch}, draw::player};
/// let html = player::puzzle(&Game::new(sketch("P.P"), Variant::Standard), None);
/// assert!(html.contains("This puzzle has no solution"));
/// ```
pub fn puzzle(game: &chess::Game, solution: Option<&[Capture]>) -> String {
    let scene = Scene::of_puzzle(&game.board, &[]);
    let player = element(&scene, &tables::of_puzzle(game, solution));
    if solution.is_some() { player } else { challenge(&player) }
}

/// Purpose: makes `player` open ready to be played by hand, so that it gives no move away.
///
/// Contract: `challenge : string -> string`
pub fn challenge(player: &str) -> String {
    format!("<div class=\"pegs-challenge\">{player}</div>")
}

/// Purpose: makes a player for a game of pegs by any rules, which has just these `positions`, the
/// start first. A move that none of them lists breaks the `usual` rule.
///
/// Contract: `positions : Setting, (listof Position), string -> string`
///
/// Requires: there is a position, all have the same holes, and their moves keep to those.
pub fn positions(setting: &Setting, positions: &[Position], usual: &str) -> String {
    let start = &positions[0].drawing;
    let tables = tables::of_positions(&peg::holes_of(&plain(start)), setting, positions, usual);
    element(&scene(setting, start), &tables)
}

/// Purpose: makes a player in which `recordings` can only be watched, the first of them first.
///
/// Contract: `recordings : Setting, (listof Recording) -> string`
///
/// Requires: there is a recording, all have the same holes, and each has one more board than moves.
pub fn recordings(setting: &Setting, recordings: &[Recording]) -> String {
    let start = &recordings[0].boards[0];
    let tables = tables::of_recordings(&peg::holes_of(&plain(start)), setting, recordings);
    element(&scene(setting, start), &tables)
}

/// Purpose: lays out the board in `drawing` as `setting` asks.
///
/// Contract: `scene : Setting, string -> Scene`
fn scene(setting: &Setting, drawing: &str) -> Scene {
    let marks = Vec::from_iter(setting.goal.map(|at| (at, Mark::Goal)));
    Scene::of_drawing(drawing, setting.jumps, &setting.kinds, &marks)
}

/// Purpose: gives the style and the script that bring all the players of a page to life.
///
/// Contract: `assets : -> string`
pub fn assets() -> String {
    format!("<style>\n{STYLE}</style>\n<script type=\"module\">\n{SCRIPT}</script>\n")
}

/// Purpose: makes a whole web page, which needs no other file, from a `title` and a `player`.
///
/// Contract: `page : string, string -> string`
///
/// ```
/// # use pegs::{chess::{Game, Variant, sketch}, draw::player};
/// let rook = player::puzzle(&Game::new(sketch("R.P"), Variant::Standard), None);
/// assert!(player::page("Rook & pawn", &rook).contains("<h1>Rook &amp; pawn</h1>"));
/// ```
pub fn page(title: &str, player: &str) -> String {
    format!(include_str!("page.html"), title = escaped(title), player = player, assets = assets())
}

/// Purpose: joins the picture of `scene` and its `tables` in the form that the script looks for.
///
/// Contract: `element : Scene, Value -> string`
fn element(scene: &Scene, tables: &Value) -> String {
    // No words in the tables may end the script element around them.
    let tables = tables.to_string().replace('<', "\\u003c");
    format!(
        "<div class=\"pegs-player\">{}<script type=\"application/json\">{tables}</script>\
         <p class=\"still\">In a browser that runs scripts, you can play on this board.</p></div>",
        scene.svg()
    )
}
