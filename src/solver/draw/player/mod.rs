//! The player: a picture in which a reader can watch a solution, or play by hand.
//!
//! Its script does not know how pegs and pieces move. It looks that up in tables that are made
//! here, by the same code that solves boards, and its search for hints uses the same tables.

mod tables;

use serde_json::json;

use super::svg::escaped;
use super::svg::scene::Scene;
use crate::chess::{self, Capture, Variant};
use crate::grid::{Posn, step};
use crate::peg::{self, Move};
use crate::search::remembering;
use tables::Tables;

pub use tables::{Moment, Setting, as_move, data};

/// The script, in the order in which its parts build on one another.
const SCRIPT: &str = concat!(
    include_str!("game.js"),
    include_str!("search.js"),
    include_str!("adviser.js"),
    include_str!("view.js"),
    include_str!("watcher.js"),
    include_str!("hand.js"),
    include_str!("player.js")
);

/// The style sheet, which takes its colours from the page around it.
const STYLE: &str = include_str!("player.css");

/// An answer is the moves that win a board, or else a sentence that says why there are none.
pub type Answer = Result<Vec<Move>, String>;

/// A recording is one attempt at a board. It may be unfinished, or end with an illegal move.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The hole that the reader picks to see it, if any.
    pub hole: Option<Posn>,
    /// Drawings, as for `svg::drawing`: the start, and then the board after each legal move.
    pub boards: Vec<String>,
    /// The moves, in order. The first that has no board after it is marked as wrong.
    pub moves: Vec<Move>,
    /// What the reader is told before each move, as plain text.
    pub preface: String,
    /// What the reader is told at the last board, as plain text.
    pub ending: String,
}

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
    let mut tables = Tables::of_pegs(&peg::sketch_of(&game.board), &setting);
    add_jumps(&mut tables, game);
    let mut start = |hole, board: &peg::Board, answer: &Answer| {
        let mut start = tables.start(hole, &peg::sketch_of(board), answer.as_deref().ok());
        start["why"] = json!(answer.as_ref().err());
        start
    };
    let mut starts = vec![start(None, &game.board, answer)];
    for (hole, answer) in choices {
        starts.extend(peg::with_hole(&game.board, *hole).map(|it| start(Some(*hole), &it, answer)));
    }
    tables.element(starts)
}

/// Purpose: adds to `tables` every jump that the board of `game` has room for, and the words for
/// each rule that a jump can break.
///
/// Contract: `add_jumps : Tables, peg::Game -> ()`
fn add_jumps(tables: &mut Tables, game: &peg::Game) {
    let (mut jumps, mut over_wood) = (Vec::new(), Vec::new());
    for &from in &tables.cells {
        for &direction in peg::directions(game.jumps) {
            let over = step(from, direction);
            let jump = Move { from, over, to: step(over, direction) };
            let Some(ready) = peg::with_hole(&game.board, jump.to) else { continue };
            match peg::why_illegal(&ready, game.jumps, jump) {
                None => jumps.push(jump),
                Some(why) => over_wood.push((jump, why)),
            }
        }
    }
    let why = |drawing: &str, to: i32| {
        let attempt = peg::jump((1, 1), (1, to));
        peg::why_illegal(&peg::sketch(drawing), game.jumps, attempt).unwrap_or_default()
    };
    tables.json["jumps"] = tables.moves(&jumps);
    tables.json["refusals"] = tables.refusals(over_wood.iter());
    tables.json["patterns"] = json!({
        "usual": why("ox", 2),
        "nothingJumped": why("oxx", 3).replace("1,2", "{taken}"),
        "occupied": why("ooo", 3).replace("1,3", "{to}"),
    });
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
    let name = |at| chess::square_name(&game.board, at);
    let mut tables = Tables::new(Scene::of_puzzle(&game.board, &[]), name);
    tables.json["patterns"] = tables::patterns(&tables.scene.kinds);
    if game.variant == Variant::Solo {
        tables.json["reminder"] = json!("A piece captures at most twice, and no king is captured.");
    }
    let (mut found, mut why) =
        (solution.map(<[_]>::to_vec), "No solution to this puzzle is known.");
    if let Some(moments) = tables::moments(game) {
        tables.add_graph(&moments, "");
        found = found.or_else(|| remembering(game));
        why = "This puzzle has no solution: every order of captures was tried.";
    }
    let moves = found.map(|line| Vec::from_iter(line.into_iter().map(as_move)));
    let mut start = tables.start(None, &chess::sketch_of(&game.board), moves.as_deref());
    start["why"] = json!(moves.is_none().then_some(why));
    let player = tables.element(vec![start]);
    if solution.is_some() { player } else { challenge(&player) }
}

/// Purpose: makes `player` open ready to be played by hand, so that it gives no move away.
///
/// Contract: `challenge : string -> string`
pub fn challenge(player: &str) -> String {
    format!("<div class=\"pegs-challenge\">{player}</div>")
}

/// Purpose: makes a player for a game of pegs by any rules, which has just these `moments`, the
/// start first. A move that none of them lists breaks the `usual` rule.
///
/// Contract: `positions : Setting, (listof Moment), string -> string`
///
/// Requires: there is a moment, all have the same holes, and their moves keep to those.
pub fn positions(setting: &Setting, moments: &[Moment], usual: &str) -> String {
    let mut tables = Tables::of_pegs(&moments[0].drawing, setting);
    tables.add_graph(moments, usual);
    tables.json["patterns"] = json!({"usual": usual});
    let start = tables.start(None, &moments[0].drawing, None);
    tables.element(vec![start])
}

/// Purpose: makes a player in which `recordings` can only be watched, the first of them first.
///
/// Contract: `recordings : Setting, (listof Recording) -> string`
///
/// Requires: there is a recording, all have the same holes, and a move led to each later board.
pub fn recordings(setting: &Setting, recordings: &[Recording]) -> String {
    let mut tables = Tables::of_pegs(&recordings[0].boards[0], setting);
    let mut starts = Vec::new();
    for Recording { hole, boards, moves, preface, ending } in recordings {
        let (legal, illegal) = moves.split_at(boards.len() - 1);
        let ends = illegal.first().into_iter().flat_map(|jump| [jump.from, jump.to]);
        let mut start = tables.start(*hole, &boards[0], Some(legal));
        start["recording"] = json!({
            "boards": Vec::from_iter(boards.iter().map(|drawing| tables::board(drawing))),
            "wrong": Vec::from_iter(ends.filter_map(|at| tables.number(at))),
            "preface": preface,
            "ending": ending,
        });
        starts.push(start);
    }
    tables.element(starts)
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
