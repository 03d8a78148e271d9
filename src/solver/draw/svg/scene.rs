//! A picture before it is written out: the ground, what stands on it, and its description.

use std::collections::BTreeSet;

use super::art::{self, Lattice, MARGIN, Point, ground};
use crate::chess::{self, Piece};
use crate::draw::text::{Mark, counted, mark_at};
use crate::grid::{Grid, Posn, get, positions};
use crate::peg::{self, Jumps};

/// A scene is the parts of one picture, of either game.
pub struct Scene {
    /// How its cells are spread out.
    pub lattice: Lattice,
    /// What is on each cell: `=` is wood, `x` is nothing, and any other letter is a peg or a piece.
    pub letters: Grid<char>,
    /// The letter and the name of each kind of peg or piece.
    pub kinds: Vec<(char, String)>,
    pub marks: Vec<(Posn, Mark)>,
    /// What a screen reader says.
    pub description: String,
}

impl Scene {
    /// Purpose: lays out the board in `drawing`, with `marks` on it. Its pegs may be of several
    /// `kinds`, each with a letter and a name.
    ///
    /// Contract: `of_pegs : string, Jumps, (listof (char, string)), (listof (Posn, Mark)) -> Scene`
    pub fn of_pegs(
        drawing: &str,
        jumps: Jumps,
        kinds: &[(char, &str)],
        marks: &[(Posn, Mark)],
    ) -> Scene {
        let lattice = if jumps == Jumps::Triangular { Lattice::Slanted } else { Lattice::Square };
        let letters = letters(drawing);
        let mut description =
            board_in_words(&plain(drawing)) + &marks_in_words(marks, |at| at.to_string());
        for &(letter, name) in kinds {
            let places = positions(&letters, |other| other == letter && other != 'o');
            if !places.is_empty() {
                description += &format!(" Where a {name} stands: {}.", listed(places));
            }
        }
        let kinds = if kinds.iter().any(|kind| kind.0 != 'o') { kinds } else { &[('o', "peg")] };
        let kinds = kinds.iter().map(|&(letter, name)| (letter, name.into())).collect();
        Scene { lattice, letters, kinds, marks: marks.to_vec(), description }
    }

    /// Purpose: lays out a chess board, with `marks` on it.
    ///
    /// Contract: `of_puzzle : chess::Board, (listof (Posn, Mark)) -> Scene`
    pub fn of_puzzle(board: &chess::Board, marks: &[(Posn, Mark)]) -> Scene {
        let name = |at| chess::square_name(board, at);
        let piece = |at| Some(format!("{} on {}", chess::piece_at(board, at)?, name(at)));
        let pieces = listed(positions(board, |_| true).into_iter().filter_map(piece));
        let (ranks, files) = (board.len(), board.first().map_or(0, Vec::len));
        let kinds = ('A'..='Z').filter_map(Piece::from_letter);
        Scene {
            lattice: Lattice::Chequered,
            letters: letters(&chess::sketch_of(board).replace('.', "x")),
            kinds: kinds.map(|piece| (piece.letter(), piece.to_string())).collect(),
            marks: marks.to_vec(),
            description: format!("A chess board, {ranks} by {files}. Pieces: {pieces}.")
                + &marks_in_words(marks, name),
        }
    }

    /// Purpose: tells whether its pegs are of more than the plain kind. No mark hides their paint.
    ///
    /// Contract: `has_kinds : Scene -> boolean`
    pub fn has_kinds(&self) -> bool {
        self.lattice != Lattice::Chequered && self.kinds.iter().any(|kind| kind.0 != 'o')
    }

    /// Purpose: draws what `letter` stands for in this scene, under any `mark`.
    ///
    /// Contract: `token : Scene, char, Mark or false -> string`
    pub fn token(&self, letter: char, mark: Option<Mark>) -> String {
        match Piece::from_letter(letter) {
            _ if "=x".contains(letter) => art::ring(mark),
            Some(piece) if self.lattice == Lattice::Chequered => {
                art::token(&art::chessman(piece), mark)
            }
            _ if self.has_kinds() => art::peg(letter) + &art::ring(mark),
            _ => art::token(art::PEG, mark),
        }
    }

    /// Purpose: writes the picture out, on one line.
    ///
    /// Contract: `svg : Scene -> string`
    pub fn svg(&self) -> String {
        self.svg_with(|_, letter, mark| self.token(letter, mark))
    }

    /// Purpose: writes the picture out, with what `look` draws for each place, letter and mark.
    ///
    /// Contract: `svg_with : Scene, (Posn, char, Mark or false -> string) -> string`
    pub fn svg_with(&self, look: impl Fn(Posn, char, Option<Mark>) -> String) -> String {
        let Scene { lattice, letters, .. } = self;
        let cells = positions(letters, |letter| letter != '=' || *lattice != Lattice::Slanted);
        let mut ground = ground(letters, *lattice, &cells);
        let mut marks = self.marks.clone();
        marks.retain(|&(at, _)| is_near(letters, at));
        let places = BTreeSet::from_iter(marks.iter().map(|&(at, _)| at).chain(cells));
        for (at, goal) in marks.extract_if(.., |(_, mark)| *mark == Mark::Goal) {
            ground += &art::placed(lattice.centre(at), &art::ring(Some(goal)));
        }
        let mut pieces = String::new();
        for &at in &places {
            let shapes = look(at, get(letters, at).unwrap_or('='), mark_at(&marks, at));
            if !shapes.is_empty() {
                pieces += &art::placed(lattice.centre(at), &shapes);
            }
        }
        let end = if *lattice == Lattice::Chequered { Mark::Taken } else { Mark::Landing };
        let ends = [Mark::Moving, end].map(|wanted| marks.iter().find(|it| it.1 == wanted));
        if let [Some(&(from, _)), Some(&(to, _))] = ends
            && from != to
        {
            pieces += &art::arrow(lattice.centre(from), lattice.centre(to));
        }
        let ((left, top), (right, bottom)) = corners(places.iter().map(|&at| lattice.centre(at)));
        let (width, height) = (right - left, bottom - top);
        let description = art::escaped(&self.description);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"{description}\" \
             viewBox=\"{left} {top} {width} {height}\" width=\"{width}\" height=\"{height}\" \
             style=\"max-width:100%;height:auto\" font-family=\"sans-serif\" font-size=\"12\" \
             text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
             {ground}<g class=\"pieces\">{pieces}</g></svg>"
        )
    }
}

/// Purpose: lists the symbols of each row of `drawing`, with wood added to make the rows as long
/// as the longest.
///
/// Contract: `letters : string -> (Grid char)`
fn letters(drawing: &str) -> Grid<char> {
    let symbols = |row: &str| row.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let mut rows: Grid<char> = drawing.trim().split(['/', '\n']).map(symbols).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, '='));
    rows
}

/// Purpose: gives the board of `drawing`, with a plain peg for any symbol but `=` and `x`.
///
/// Contract: `plain : string -> peg::Board`
pub fn plain(drawing: &str) -> peg::Board {
    peg::sketch(&drawing.replace(|it: char| !it.is_whitespace() && !"=x/".contains(it), "o"))
}

/// Purpose: finds the top left and the bottom right of the wood under cells with these `centres`.
///
/// Contract: `corners : (listof Point) -> (Point, Point)`
fn corners(centres: impl Iterator<Item = Point> + Clone) -> (Point, Point) {
    let least = centres.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
    let most = centres.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))).unwrap_or_default();
    let reach = MARGIN + 2.0;
    ((least.0 - reach, least.1 - reach), (most.0 + reach, most.1 + reach))
}

/// Purpose: tells whether a mark at `at` is drawn: it is on `grid`, or at most a jump away.
///
/// Contract: `is_near : (Grid T), Posn -> boolean`
pub fn is_near<T>(grid: &Grid<T>, at: Posn) -> bool {
    let (rows, columns) = (grid.len() as i32, grid.first().map_or(0, Vec::len) as i32);
    (-1..=rows + 2).contains(&at.row) && (-1..=columns + 2).contains(&at.column)
}

/// Purpose: describes `board` by its empty holes or by its pegs, whichever are fewer.
///
/// Contract: `board_in_words : peg::Board -> string`
fn board_in_words(board: &peg::Board) -> String {
    let (pegs, empty) = (peg::pegs(board), peg::empty_holes(board));
    let holes = counted((pegs.len() + empty.len()) as u128, "hole");
    let (what, fewer) = if pegs.len() < empty.len() { ("Pegs", pegs) } else { ("Empty", empty) };
    let rows = counted(board.len() as u128, "row");
    format!("A board of {holes} in {rows}. {what}: {}.", listed(fewer))
}

/// Purpose: describes each of `marks` in a sentence, calling its cell by its `name`.
///
/// Contract: `marks_in_words : (listof (Posn, Mark)), (Posn -> string) -> string`
fn marks_in_words(marks: &[(Posn, Mark)], name: impl Fn(Posn) -> String) -> String {
    let sentence = |&(at, mark): &(Posn, Mark)| match mark {
        Mark::Moving => format!(" The move starts at {}.", name(at)),
        Mark::Taken => format!(" It takes {}.", name(at)),
        Mark::Landing => format!(" It lands in {}.", name(at)),
        Mark::Wrong => format!(" {} is marked as wrong.", name(at)),
        Mark::Goal => format!(" The goal is {}.", name(at)),
    };
    marks.iter().map(sentence).collect()
}

/// Purpose: writes `items` with commas between them, or `none`.
///
/// Contract: `listed : (listof ToString) -> string`
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    if items.is_empty() { "none".into() } else { items.join(", ") }
}
