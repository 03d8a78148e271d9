//! The library's pictures, and the one that the README shows.

use std::{env, fs};

use pegs::draw::svg;
use pegs::draw::text::{Mark, jump_marks};
use pegs::grid::posn;
use pegs::peg::{Game, Jumps, jump, pegs_left, sketch, solitaire, triangle};
use pegs::search::replay;
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use crate::common::{any_board, any_jumps, root, seeded};

/// The first number of the first attribute called `name` in `picture`.
fn size(picture: &str, name: &str) -> usize {
    let (_, rest) = picture.split_once(&format!(" {name}=\"")).unwrap();
    rest.split('"').next().unwrap().parse().unwrap()
}

/// A game on the 5-row triangle in three boards: its first jump, a later one, and the last peg.
fn three_boards() -> String {
    let game = Game::new(triangle(5), Jumps::Triangular);
    let moves = solitaire(&game.board, game.jumps).unwrap();
    let stages = replay(&game, &moves);
    let (mut left, mut height, mut boards) = (0, 0, String::new());
    for made in [0, moves.len() / 2, moves.len()] {
        let marks = moves.get(made).copied().map(jump_marks).unwrap_or_default();
        let board = svg::board(&stages[made].board, game.jumps, &marks);
        let width = size(&board, "width");
        height = size(&board, "height");
        boards +=
            &format!("<svg x=\"{left}\" width=\"{width}\" height=\"{height}\">{board}</svg>\n");
        left += width + 16;
    }
    let width = left - 16;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\" height=\"{height}\">\n\
         <title>A game of peg solitaire: the first jump, a later one, and the last peg</title>\n\
         {boards}</svg>\n"
    )
}

#[test]
fn the_readmes_picture_is_what_the_library_draws() {
    let file = root().join("book/src/images/jump.svg");
    if env::var_os("PEGS_REDRAW").is_some() {
        fs::write(&file, three_boards()).unwrap();
    }
    let is_current = fs::read_to_string(file).unwrap() == three_boards();
    assert!(is_current, "jump.svg is out of date: run this test again with PEGS_REDRAW=1");
}

#[test]
fn each_mark_has_a_shape_of_its_own() {
    let without_paint = |marks: &[_]| {
        let picture = svg::board(&sketch("oox"), Jumps::Orthogonal, marks);
        ["<circle", "<path"].map(|shape| picture.matches(shape).count())
    };
    let mut marks = vec![(posn(1, 3), Mark::Landing)];
    assert_ne!(without_paint(&marks), without_paint(&[]));
    for mark in [
        (posn(1, 1), Mark::Moving),
        (posn(1, 2), Mark::Taken),
        (posn(0, 1), Mark::Wrong),
        (posn(1, 3), Mark::Goal),
    ] {
        let before = without_paint(&marks);
        marks.push(mark);
        assert_ne!(without_paint(&marks), before, "{mark:?} is only a colour");
    }
}

#[test]
fn no_mark_hides_the_colour_of_a_peg_and_a_landing_hole_is_no_peg() {
    let fills = |marks: &[_]| {
        let picture = svg::drawing("obx", Jumps::All, &[('b', "blue peg")], marks);
        let paints = picture.split(" fill=\"").skip(1).map(|rest| rest[..4].to_string());
        paints.filter(|paint| paint != "none").collect::<Vec<_>>()
    };
    assert_eq!(fills(&jump_marks(jump((1, 1), (1, 3)))), fills(&[]));
}

#[test]
fn a_mark_far_off_the_board_is_described_but_not_drawn() {
    let picture = |row| svg::board(&sketch("oox"), Jumps::All, &[(posn(row, 1), Mark::Wrong)]);
    assert_eq!([1, 3, 4, i32::MAX].map(|row| size(&picture(row), "height")), [80, 160, 80, 80]);
    assert!(picture(4).contains("4,1 is marked as wrong"));
}

#[test]
fn a_board_with_no_cells_is_still_a_picture() {
    assert!(svg::board(&vec![], Jumps::Triangular, &[]).contains("A board of 0 holes"));
    assert!(svg::puzzle(&vec![vec![]], &[]).contains("Pieces: none"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_peg_is_drawn_once(board in any_board(6, 6), jumps in any_jumps()) {
        let picture = svg::board(&board, jumps, &[]);
        prop_assert_eq!(picture.matches("<circle r=\"13\"/>").count(), pegs_left(&board));
        prop_assert_eq!(picture.matches("<g").count(), picture.matches("</g>").count());
    }
}
