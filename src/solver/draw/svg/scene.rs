//! A picture before it is written out: the ground, what stands on it, and its description.

use std::collections::BTreeMap;

use super::art::{self, Colour, INK, Kind, Point};
use super::ground::{self, Layout, MARGIN};
use super::letters::{letters, plain};
use crate::chess;
use crate::draw::text::Mark;
use crate::grid::{Grid, Posn, get, positions};
use crate::peg::{self, Cell, Jumps};

/// A scene is the parts of one picture.
pub struct Scene {
    /// How its cells are spread out.
    layout: Layout,
    /// The cells that are drawn on wood, in reading order.
    cells: Vec<Posn>,
    /// The shapes that never move.
    ground: String,
    /// The outline of each peg or piece.
    outlines: BTreeMap<Posn, String>,
    /// The letter of each peg, if there are several kinds. No mark hides their paint.
    letters: BTreeMap<Posn, char>,
    /// The marks that are near enough to be drawn.
    marks: Vec<(Posn, Mark)>,
    /// The colour of each hole, if the board is coloured.
    colours: BTreeMap<Posn, Colour>,
    /// What a screen reader says.
    description: String,
}

impl Scene {
    /// Purpose: lays out a peg board, with `marks` on it.
    ///
    /// Contract: `of_board : peg::Board, Jumps, (listof (Posn, Mark)) -> Scene`
    pub fn of_board(board: &peg::Board, jumps: Jumps, marks: &[(Posn, Mark)]) -> Scene {
        let layout = Layout::of(jumps);
        let cells = positions(board, |cell| layout == Layout::Square || cell != Cell::Wood);
        let (goals, others): (Vec<_>, Vec<_>) =
            near(board, marks).into_iter().partition(|&(_, mark)| mark == Mark::Goal);
        let goal = |&(at, mark): &(Posn, Mark)| art::placed(layout.centre(at), &art::ring(mark));
        let goals: String = goals.iter().map(goal).collect();
        Scene {
            layout,
            ground: ground::of_board(board, layout, &cells) + &goals,
            cells,
            outlines: peg::pegs(board).into_iter().map(|at| (at, art::PEG.to_string())).collect(),
            letters: BTreeMap::new(),
            marks: others,
            colours: BTreeMap::new(),
            description: board_in_words(board) + &marks_in_words(marks, |at| at.to_string()),
        }
    }

    /// Purpose: lays out the board in `drawing`, whose pegs may be of several `kinds`.
    ///
    /// Contract: `of_drawing : string, Jumps, (listof Kind), (listof (Posn, Mark)) -> Scene`
    pub fn of_drawing(
        drawing: &str,
        jumps: Jumps,
        kinds: &[Kind],
        marks: &[(Posn, Mark)],
    ) -> Scene {
        let mut scene = Scene::of_board(&plain(drawing), jumps, marks);
        let letters = letters(drawing);
        if kinds.iter().any(|&(letter, _)| letter != 'o') {
            let lettered = scene.outlines.keys().filter_map(|&at| Some((at, get(&letters, at)?)));
            scene.letters = lettered.collect();
        }
        for &(letter, name) in kinds {
            let places = positions(&letters, |other| other == letter && other != 'o');
            if !places.is_empty() {
                let places = listed(places.iter().map(Posn::to_string));
                scene.description += &format!(" Where a {name} stands: {places}.");
            }
        }
        scene
    }

    /// Purpose: lays out a chess board, with `marks` on it.
    ///
    /// Contract: `of_puzzle : chess::Board, (listof (Posn, Mark)) -> Scene`
    pub fn of_puzzle(board: &chess::Board, marks: &[(Posn, Mark)]) -> Scene {
        let cells = positions(board, |_| true);
        let pieces = cells.iter().filter_map(|&at| Some((at, chess::piece_at(board, at)?)));
        let name = |at| chess::square_name(board, at);
        let men = listed(pieces.clone().map(|(at, piece)| format!("{piece} on {}", name(at))));
        let (ranks, files) = (board.len(), board.first().map_or(0, Vec::len));
        Scene {
            layout: Layout::Chequered,
            ground: ground::of_puzzle(board),
            outlines: pieces.map(|(at, piece)| (at, art::chessman(piece))).collect(),
            cells,
            letters: BTreeMap::new(),
            marks: near(board, marks),
            colours: BTreeMap::new(),
            description: format!("A chess board, {ranks} by {files}. Pieces: {men}.")
                + &marks_in_words(marks, name),
        }
    }

    /// Purpose: gives each hole of `board` its `colour`.
    ///
    /// Contract: `coloured : Scene, peg::Board, (Posn -> Colour) -> Scene`
    pub fn coloured(mut self, board: &peg::Board, colour: impl Fn(Posn) -> Colour) -> Scene {
        let holes = peg::holes_of(board);
        let letters = |row: &[Posn]| {
            row.iter().map(|&at| colour(at).0.to_string()).collect::<Vec<_>>().join(" ")
        };
        let rows = listed(holes.chunk_by(|a, b| a.row == b.row).map(letters));
        self.description += &format!(" Colours, row by row: {rows}.");
        self.colours = holes.iter().map(|&at| (at, colour(at))).collect();
        self
    }

    /// Purpose: writes the picture out, on one line.
    ///
    /// Contract: `svg : Scene -> string`
    pub fn svg(&self) -> String {
        let ((left, top), (right, bottom)) = self.corners();
        let (width, height) = (right - left, bottom - top);
        let (description, ground) = (art::escaped(&self.description), &self.ground);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"{description}\" \
             viewBox=\"{left} {top} {width} {height}\" width=\"{width}\" height=\"{height}\" \
             style=\"max-width:100%;height:auto\" font-family=\"sans-serif\" font-size=\"12\" \
             text-anchor=\"middle\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
             {ground}<g class=\"pieces\">{}{}</g></svg>",
            self.contents(),
            self.arrow().unwrap_or_default(),
        )
    }

    /// Purpose: finds the top left and the bottom right of all that is drawn.
    ///
    /// Contract: `corners : Scene -> (Point, Point)`
    fn corners(&self) -> (Point, Point) {
        let drawn = self.cells.iter().chain(self.marks.iter().map(|(at, _)| at));
        let centres = drawn.map(|&at| self.layout.centre(at));
        let least = centres.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
        let most = centres.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))).unwrap_or_default();
        let reach = MARGIN + 2.0;
        ((least.0 - reach, least.1 - reach), (most.0 + reach, most.1 + reach))
    }

    /// Purpose: draws every peg, piece, colour and mark in its place.
    ///
    /// Contract: `contents : Scene -> string`
    fn contents(&self) -> String {
        let marked = self.marks.iter().map(|(at, _)| at);
        let mut used: Vec<_> =
            self.outlines.keys().chain(self.colours.keys()).chain(marked).collect();
        used.sort();
        used.dedup();
        used.into_iter().map(|&at| art::placed(self.layout.centre(at), &self.cell(at))).collect()
    }

    /// Purpose: gives the first mark on `at`, if it has any.
    ///
    /// Contract: `mark : Scene, Posn -> Mark or false`
    fn mark(&self, at: Posn) -> Option<Mark> {
        self.marks.iter().find(|(place, _)| *place == at).map(|&(_, mark)| mark)
    }

    /// Purpose: draws whatever is at `at`. On a coloured board a mark is only a ring, so that the
    /// colour still shows.
    ///
    /// Contract: `cell : Scene, Posn -> string`
    fn cell(&self, at: Posn) -> String {
        let mark = self.mark(at);
        let ring = mark.map(art::ring).unwrap_or_default();
        let letter = |letter: char, paint| art::lettering((0.0, 0.0), &letter.to_string(), paint);
        match (self.outlines.get(&at), self.colours.get(&at), mark) {
            _ if let Some(&letter) = self.letters.get(&at) => art::peg(letter, mark),
            (Some(peg), Some(&(name, paint)), _) => {
                art::painted(peg, paint) + &letter(name, INK) + &ring
            }
            (None, Some(&(name, paint)), _) => {
                art::painted(r#"<circle r="9"/>"#, INK) + &letter(name, paint) + &ring
            }
            (Some(outline), None, Some(Mark::Moving | Mark::Taken)) => art::token(outline, mark),
            (Some(outline), None, _) => art::token(outline, None) + &ring,
            (None, None, _) => ring,
        }
    }

    /// Purpose: draws the way that the moving peg or piece goes, if the marks show one.
    ///
    /// Contract: `arrow : Scene -> string or false`
    fn arrow(&self) -> Option<String> {
        let place = |wanted| {
            let (at, _) = self.marks.iter().find(|&&(_, mark)| mark == wanted)?;
            Some(self.layout.centre(*at))
        };
        let end = if self.layout == Layout::Chequered { Mark::Taken } else { Mark::Landing };
        let (from, to) = (place(Mark::Moving)?, place(end)?);
        (from != to).then(|| art::arrow(from, to))
    }
}

/// Purpose: keeps those of `marks` that are on `grid`, or at most a jump away from it.
///
/// Contract: `near : (Grid T), (listof (Posn, Mark)) -> (listof (Posn, Mark))`
fn near<T>(grid: &Grid<T>, marks: &[(Posn, Mark)]) -> Vec<(Posn, Mark)> {
    let rows = -1..=grid.len() as i32 + 2;
    let columns = -1..=grid.iter().map(Vec::len).max().unwrap_or(0) as i32 + 2;
    let is_near = |(at, _): &(Posn, Mark)| rows.contains(&at.row) && columns.contains(&at.column);
    marks.iter().copied().filter(is_near).collect()
}

/// Purpose: describes `board` by its empty holes or by its pegs, whichever are fewer.
///
/// Contract: `board_in_words : peg::Board -> string`
fn board_in_words(board: &peg::Board) -> String {
    let (pegs, empty) = (peg::pegs(board), peg::empty_holes(board));
    let holes = counted(pegs.len() + empty.len(), "hole");
    let (what, fewer) = if pegs.len() < empty.len() { ("Pegs", pegs) } else { ("Empty", empty) };
    let places = listed(fewer.iter().map(Posn::to_string));
    format!("A board of {holes} in {}. {what}: {places}.", counted(board.len(), "row"))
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

/// Purpose: writes `number` with its `noun`, in the singular or the plural.
///
/// Contract: `counted : number, string -> string`
fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Purpose: writes `items` with commas between them, or `none`.
///
/// Contract: `listed : (listof string) -> string`
fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| list + ", " + &item).unwrap_or_else(|| "none".to_string())
}
