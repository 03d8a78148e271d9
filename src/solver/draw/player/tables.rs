//! All that the player's script knows of a game, as JSON. `game.js` has the data definition.

use std::iter;

use super::answer::{Answer, Position, Recording, Setting};
use super::graph::{Node, explore, winnable};
use super::json::{list, number, object, or_null, text};
use super::refusals::{self, Fields};
use crate::chess::{self, Capture, Piece, Variant};
use crate::draw::svg::letters::{letters, plain};
use crate::draw::svg::{art, ground::Layout};
use crate::draw::text::Mark;
use crate::grid::{Posn, positions, step};
use crate::peg::{self, Move};
use crate::search::{Puzzle, remembering};

/// The most positions of a chess puzzle that are listed, which keeps its page to about a megabyte.
const MOST_POSITIONS: usize = 10_000;

/// Purpose: makes the tables for a peg `game`, and for each of the first holes in `choices`.
///
/// Contract: `of_board : peg::Game, Answer, (listof (Posn, Answer)), Layout -> string`
pub fn of_board(
    game: &peg::Game,
    answer: &Answer,
    choices: &[(Posn, Answer)],
    layout: Layout,
) -> String {
    let holes = peg::holes_of(&game.board);
    let mut starts = vec![peg_start(&peg::sketch_of(&game.board), None, answer)];
    for (hole, answer) in choices {
        let board = peg::with_hole(&game.board, *hole);
        starts.extend(board.map(|board| peg_start(&peg::sketch_of(&board), Some(*hole), answer)));
    }
    let setting = Setting { jumps: game.jumps, kinds: Vec::new(), goal: game.finish };
    let rules = vec![("jumps", jumps(&holes, &every_jump(game)))];
    let fields = peg_fields(&holes, &setting, starts, layout);
    object(&[fields, rules, refusals::of_board(game)].concat())
}

/// Purpose: makes the tables for a game on these `holes` that has just these `positions`, the start
/// first. A move that none of them lists breaks the `usual` rule.
///
/// Contract: `of_positions : (listof Posn), Setting, (listof Position), string, Layout -> string`
pub fn of_positions(
    holes: &[Posn],
    setting: &Setting,
    positions: &[Position],
    usual: &str,
    layout: Layout,
) -> String {
    let won = (0..positions.len()).filter(|&at| positions[at].unfinished.is_none());
    let next = positions.iter().map(|it| it.moves.iter().map(|&(_, next)| next).collect());
    let winnable = winnable(won.collect(), &Vec::from_iter(next));
    let onward = |at: usize| positions[at].moves.iter().find(|(_, next)| winnable.contains(next));
    let line = iter::successors(onward(0), |&&(_, next)| onward(next)).take(positions.len());
    let answer = match winnable.contains(&0) {
        true => Ok(line.map(|&(chosen, _)| chosen).collect()),
        false => Err("This start has no solution: every order of moves was tried.".to_string()),
    };
    let edge = |&(Move { from, over, to }, next): &(Move, usize)| {
        list([number(holes, &from), number(holes, &to), next, number(holes, &over)])
    };
    let rules = vec![
        ("graph", list(positions.iter().map(|it| list(it.moves.iter().map(edge))))),
        ("boards", list(positions.iter().map(|it| board(&it.drawing)))),
        ("winnable", list(&winnable)),
    ];
    let start = peg_start(&positions[0].drawing, None, &answer);
    let fields = peg_fields(holes, setting, vec![start], layout);
    object(&[fields, rules, refusals::of_positions(holes, positions, usual)].concat())
}

/// Purpose: makes the tables for `recordings` on a board with these `holes`.
///
/// Contract: `of_recordings : (listof Posn), Setting, (listof Recording), Layout -> string`
pub fn of_recordings(
    holes: &[Posn],
    setting: &Setting,
    recordings: &[Recording],
    layout: Layout,
) -> String {
    let start = |Recording { hole, boards, moves, wrong, preface, ending }: &Recording| {
        let recording = object(&[
            ("boards", list(boards.iter().map(|drawing| board(drawing)))),
            ("wrong", list(wrong.iter().filter_map(|at| holes.binary_search(at).ok()))),
            ("preface", text(preface)),
            ("ending", text(ending)),
        ]);
        Some(object(&[
            ("hole", or_null(hole.and_then(|at| holes.binary_search(&at).ok()))),
            ("board", board(boards.first()?)),
            ("solution", jumps(holes, moves)),
            ("recording", recording),
        ]))
    };
    object(&peg_fields(holes, setting, recordings.iter().filter_map(start).collect(), layout))
}

/// Purpose: writes the fields that every board of pegs has, whatever its rules.
///
/// Contract: `peg_fields : (listof Posn), Setting, (listof string), Layout -> Fields`
fn peg_fields(holes: &[Posn], setting: &Setting, starts: Vec<String>, layout: Layout) -> Fields {
    let peg = |&(letter, name): &art::Kind| token(letter, name, |mark| art::peg(letter, mark));
    let pegs = match &setting.kinds[..] {
        [] | [('o', _)] => vec![token('o', "peg", |mark| art::token(art::PEG, mark))],
        kinds => kinds.iter().map(peg).collect(),
    };
    vec![
        ("game", text("pegs")),
        ("cells", cells(holes, |at| at.to_string(), layout)),
        ("art", pictures(layout, pegs)),
        ("ratings", ratings()),
        ("finish", or_null(setting.goal.and_then(|at| holes.binary_search(&at).ok()))),
        ("starts", list(starts)),
    ]
}

/// Purpose: writes what stands in each hole of `drawing`: a peg's letter, or a dot.
///
/// Contract: `board : string -> string`
fn board(drawing: &str) -> String {
    text(&String::from_iter(letters(drawing).concat()).replace('=', "").replace('x', "."))
}

/// Purpose: makes the tables for a chess `game`, with `solution` as the one to watch.
///
/// Contract: `of_puzzle : chess::Game, (listof Capture) or false, Layout -> string`
pub fn of_puzzle(game: &chess::Game, solution: Option<&[Capture]>, layout: Layout) -> String {
    let squares = positions(&game.board, |_| true);
    let nodes = explore(game, MOST_POSITIONS);
    let nodes = nodes.as_deref();
    let winnable = nodes.map(|nodes| {
        let won = (0..nodes.len()).filter(|&at| nodes[at].puzzle.is_won());
        let next = nodes.iter().map(|node| node.moves.iter().map(|&(_, next)| next).collect());
        list(winnable(won.collect(), &Vec::from_iter(next)))
    });
    let chessman = |piece: Piece| {
        token(piece.letter(), &piece.to_string(), |mark| art::token(&art::chessman(piece), mark))
    };
    let fields = vec![
        ("game", text(if game.variant == Variant::Solo { "solo" } else { "chess" })),
        ("cells", cells(&squares, |at| chess::square_name(&game.board, at), layout)),
        (
            "art",
            pictures(layout, ('A'..='Z').filter_map(Piece::from_letter).map(chessman).collect()),
        ),
        ("ratings", ratings()),
        ("starts", list([chess_start(game, solution, nodes.is_some())])),
        ("finish", "null".to_string()),
        ("graph", or_null(nodes.map(|nodes| graph(&squares, nodes)))),
        ("winnable", or_null(winnable)),
    ];
    object(&[fields, refusals::of_puzzle(&squares, nodes.unwrap_or_default())].concat())
}

/// Purpose: writes the start in `drawing`, which the reader gets by picking `hole`, if any.
///
/// Contract: `peg_start : string, Posn or false, Answer -> string`
fn peg_start(drawing: &str, hole: Option<Posn>, answer: &Answer) -> String {
    let holes = peg::holes_of(&plain(drawing));
    object(&[
        ("hole", or_null(hole.map(|at| number(&holes, &at)))),
        ("board", board(drawing)),
        ("solution", or_null(answer.as_ref().ok().map(|moves| jumps(&holes, moves)))),
        ("why", text(answer.as_ref().err().map_or("", String::as_str))),
    ])
}

/// Purpose: writes the start of a chess game. One that `is_small` is settled here, if it comes
/// without a `solution`.
///
/// Contract: `chess_start : chess::Game, (listof Capture) or false, boolean -> string`
fn chess_start(game: &chess::Game, solution: Option<&[Capture]>, is_small: bool) -> String {
    let squares = positions(&game.board, |_| true);
    let solution = solution.map(<[_]>::to_vec).or_else(|| is_small.then(|| remembering(game))?);
    let why = match (&solution, is_small) {
        (Some(_), _) => "",
        (None, true) => "This puzzle has no solution: every order of captures was tried.",
        (None, false) => "No solution to this puzzle is known.",
    };
    let written = |one: Capture| list([one.from, one.to, one.to].map(|at| number(&squares, &at)));
    object(&[
        ("hole", "null".to_string()),
        ("board", text(&chess::sketch_of(&game.board).replace('/', ""))),
        ("solution", or_null(solution.map(|captures| list(captures.into_iter().map(written))))),
        ("why", text(why)),
    ])
}

/// Purpose: lists each jump that is legal in some position on the board of `game`.
///
/// Contract: `every_jump : peg::Game -> (listof Move)`
fn every_jump(game: &peg::Game) -> Vec<Move> {
    let mut found = Vec::new();
    for from in peg::holes_of(&game.board) {
        for &direction in peg::directions(game.jumps) {
            let over = step(from, direction);
            let jump = Move { from, over, to: step(over, direction) };
            let ready = peg::with_hole(&game.board, jump.to);
            if ready.is_some_and(|board| peg::is_legal(&board, game.jumps, jump)) {
                found.push(jump);
            }
        }
    }
    found
}

/// Purpose: writes each of `moves` as the numbers of its three `holes`.
///
/// Contract: `jumps : (listof Posn), (listof Move) -> string`
fn jumps(holes: &[Posn], moves: &[Move]) -> String {
    list(moves.iter().map(|one| list([one.from, one.over, one.to].map(|at| number(holes, &at)))))
}

/// Purpose: writes the captures of each of `nodes`: the numbers of two `squares`, and of a node.
///
/// Contract: `graph : (listof Posn), (listof (Node chess::Game)) -> string`
fn graph(squares: &[Posn], nodes: &[Node<chess::Game>]) -> String {
    let written = |&(one, next): &(Capture, usize)| {
        list([number(squares, &one.from), number(squares, &one.to), next])
    };
    list(nodes.iter().map(|node| list(node.moves.iter().map(written))))
}

/// Purpose: writes the `name` of each of `places`, and where it lies in the picture.
///
/// Contract: `cells : (listof Posn), (Posn -> string), Layout -> string`
fn cells(places: &[Posn], name: impl Fn(Posn) -> String, layout: Layout) -> String {
    list(places.iter().map(|&at| {
        let (x, y) = layout.centre(at);
        object(&[("name", text(&name(at))), ("x", x.to_string()), ("y", y.to_string())])
    }))
}

/// Purpose: writes the `letter` and the `name` of a peg or a chessman, and its `shapes` under each
/// mark.
///
/// Contract: `token : char, string, (Mark or false -> string) -> string`
fn token(letter: char, name: &str, shapes: impl Fn(Option<Mark>) -> String) -> String {
    object(&[
        ("letter", text(&letter.to_string())),
        ("name", text(name)),
        ("plain", text(&shapes(None))),
        ("moving", text(&shapes(Some(Mark::Moving)))),
        ("taken", text(&shapes(Some(Mark::Taken)))),
    ])
}

/// Purpose: writes the shapes that the script moves about: `tokens`, and the marks on cells.
///
/// Contract: `pictures : Layout, (listof string) -> string`
fn pictures(layout: Layout, tokens: Vec<String>) -> String {
    object(&[
        ("pitch", layout.pitch().to_string()),
        ("landing", text(&(art::ring(Mark::Landing) + art::HOLE))),
        ("goal", text(&art::ring(Mark::Goal))),
        ("wrong", text(&art::ring(Mark::Wrong))),
        ("tokens", list(tokens)),
    ])
}

/// Purpose: writes the verdicts on one, two, three, and four or more left.
///
/// Contract: `ratings : -> string`
fn ratings() -> String {
    list((1..=4).map(|left| text(&peg::rating(left).to_string())))
}
