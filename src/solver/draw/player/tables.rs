//! All that the player's script knows of a game, as JSON. `game.js` has the data definition.

use super::Answer;
use super::graph::{Node, explore};
use super::json::{list, object, or_null, text};
use crate::chess::{self, Capture, Piece, Variant};
use crate::draw::svg::{art, ground::Layout};
use crate::draw::text::Mark;
use crate::grid::{Posn, positions, step};
use crate::peg::{self, Cell, Move};
use crate::search::remembering;

/// The most holes for which every winnable position is listed: those of the 5-row triangle.
const MOST_HOLES: usize = 15;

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
    let mut games = vec![game.clone()];
    let mut starts = vec![peg_start(&game.board, None, answer)];
    for (hole, answer) in choices {
        if let Some(board) = peg::with_hole(&game.board, *hole) {
            starts.push(peg_start(&board, Some(*hole), answer));
            games.push(peg::Game { board, ..game.clone() });
        }
    }
    let nodes = if holes.len() <= MOST_HOLES { explore(&games, usize::MAX) } else { None };
    let winnable = nodes.map(|nodes| {
        list(nodes.iter().filter(|node| node.is_winnable).map(|node| key(&node.puzzle.board)))
    });
    let finish = game.finish.and_then(|at| holes.binary_search(&at).ok());
    object(&[
        ("game", text("pegs")),
        ("isChallenge", false.to_string()),
        ("cells", cells(&holes, |at| at.to_string(), layout)),
        ("art", pictures(layout, &[('o', "peg".to_string(), art::PEG.to_string())])),
        ("ratings", ratings()),
        ("starts", list(starts)),
        ("finish", or_null(finish)),
        ("jumps", jumps(&holes, &every_jump(game))),
        ("graph", "null".to_string()),
        ("winnable", or_null(winnable)),
    ])
}

/// Purpose: makes the tables for a chess `game`, with `solution` as the one to watch.
///
/// Contract: `of_puzzle : chess::Game, (listof Capture) or false, Layout -> string`
pub fn of_puzzle(game: &chess::Game, solution: Option<&[Capture]>, layout: Layout) -> String {
    let squares = positions(&game.board, |_| true);
    let nodes = explore(std::slice::from_ref(game), MOST_POSITIONS);
    let nodes = nodes.as_deref();
    let winnable = nodes.map(|nodes| list((0..nodes.len()).filter(|&at| nodes[at].is_winnable)));
    let kinds: Vec<_> = ('A'..='Z')
        .filter_map(Piece::from_letter)
        .map(|piece| (piece.letter(), piece.to_string(), art::chessman(piece)))
        .collect();
    object(&[
        ("game", text(if game.variant == Variant::Solo { "solo" } else { "chess" })),
        ("isChallenge", (solution.is_none() && nodes.is_some()).to_string()),
        ("cells", cells(&squares, |at| chess::square_name(&game.board, at), layout)),
        ("art", pictures(layout, &kinds)),
        ("ratings", ratings()),
        ("starts", list([chess_start(game, solution, nodes.is_some())])),
        ("finish", "null".to_string()),
        ("jumps", "null".to_string()),
        ("graph", or_null(nodes.map(|nodes| graph(&squares, nodes)))),
        ("winnable", or_null(winnable)),
    ])
}

/// Purpose: writes one start of a peg game, which the reader gets by picking `hole`, if any.
///
/// Contract: `peg_start : peg::Board, Posn or false, Answer -> string`
fn peg_start(board: &peg::Board, hole: Option<Posn>, answer: &Answer) -> String {
    let holes = peg::holes_of(board);
    let symbol = |&at| if peg::cell_at(board, at) == Cell::Peg { 'o' } else { '.' };
    object(&[
        ("hole", or_null(hole.map(|at| number(&holes, at)))),
        ("board", text(&holes.iter().map(symbol).collect::<String>())),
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
    let written = |one: Capture| list([one.from, one.to, one.to].map(|at| number(&squares, at)));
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
    list(moves.iter().map(|one| list([one.from, one.over, one.to].map(|at| number(holes, at)))))
}

/// Purpose: writes the captures of each of `nodes`: the numbers of two `squares`, and of a node.
///
/// Contract: `graph : (listof Posn), (listof (Node chess::Game)) -> string`
fn graph(squares: &[Posn], nodes: &[Node<chess::Game>]) -> String {
    let written = |&(one, next): &(Capture, usize)| {
        list([number(squares, one.from), number(squares, one.to), next])
    };
    list(nodes.iter().map(|node| list(node.moves.iter().map(written))))
}

/// Purpose: gives the number by which the script knows a position: a binary digit for each hole of
/// `board`, which is 1 for a peg.
///
/// Contract: `key : peg::Board -> number`
///
/// Requires: `board` has at most `MOST_HOLES` holes.
fn key(board: &peg::Board) -> u32 {
    let holes = board.iter().flatten().filter(|&&cell| cell != Cell::Wood);
    holes.fold(0, |key, &cell| 2 * key + u32::from(cell == Cell::Peg))
}

/// Purpose: counts those of `places` that come before `at`.
///
/// Contract: `number : (listof Posn), Posn -> number`
///
/// Requires: `places` is in reading order.
fn number(places: &[Posn], at: Posn) -> usize {
    places.partition_point(|&place| place < at)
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

/// Purpose: writes the shapes that the script moves about, from the letter, the name and the
/// outline of each of `kinds`.
///
/// Contract: `pictures : Layout, (listof (char, string, string)) -> string`
fn pictures(layout: Layout, kinds: &[(char, String, String)]) -> String {
    let token = |(letter, name, outline): &(char, String, String)| {
        object(&[
            ("letter", text(&letter.to_string())),
            ("name", text(name)),
            ("plain", text(&art::token(outline, None))),
            ("moving", text(&art::token(outline, Some(Mark::Moving)))),
            ("taken", text(&art::token(outline, Some(Mark::Taken)))),
        ])
    };
    object(&[
        ("pitch", layout.pitch().to_string()),
        ("landing", text(&art::landing())),
        ("tokens", list(kinds.iter().map(token))),
    ])
}

/// Purpose: writes the verdicts on one, two, three, and four or more left.
///
/// Contract: `ratings : -> string`
fn ratings() -> String {
    list((1..=4).map(|left| text(&peg::rating(left).to_string())))
}
