//! The boards that people ask for, and ones that are too large for the plain searches.

use pegs::fast::{self, Method, Outcome, Proof, possible_finishes, working_starts};
use pegs::grid::posn;
use pegs::peg::{Cell, Game, Jumps, SHAPES, cross, holes_of, sketch, triangle, with_hole};
use pegs::{chess, search};
use pretty_assertions::assert_eq;

use super::{ample, is_solvable, named};

#[test]
fn every_shape_is_solvable_as_drawn() {
    for shape in SHAPES {
        assert!(is_solvable(&named(shape.name), Method::Auto), "{}", shape.name);
        assert!(is_solvable(&named(shape.name), Method::Beam), "{}", shape.name);
    }
    assert!(is_solvable(&Game::new(triangle(12), Jumps::Triangular), Method::Beam));
}

#[test]
fn the_cross_is_solvable_from_every_start_both_ways() {
    for hole in holes_of(&cross()) {
        for jumps in [Jumps::Orthogonal, Jumps::All] {
            assert!(is_solvable(
                &Game::new(with_hole(&cross(), hole).unwrap(), jumps),
                Method::Auto
            ));
        }
    }
}

#[test]
fn the_cross_can_end_wherever_its_class_allows() {
    for finish in possible_finishes(&cross(), Jumps::Orthogonal) {
        assert!(is_solvable(&Game { finish: Some(finish), ..named("cross") }, Method::Auto));
    }
    assert!(is_solvable(&Game { finish: Some(posn(4, 4)), ..named("cross") }, Method::Beam));
}

#[test]
fn boards_at_the_edge_of_each_word_size_are_solved() {
    for (rows, columns) in [(8, 8), (5, 13), (8, 16), (12, 12), (16, 16)] {
        let board = with_hole(&vec![vec![Cell::Peg; columns]; rows], posn(2, 3)).unwrap();
        assert!(is_solvable(&Game::new(board, Jumps::All), Method::Auto), "{rows} by {columns}");
    }
}

#[test]
fn counts_match_an_independent_program() {
    let total = |game| fast::count(&game, Method::Auto, &ample()).unwrap();
    assert_eq!(total(named("fireplace")), 8);
    assert_eq!(total(named("pyramid")), 10_142_448);
    assert_eq!(total(Game::new(triangle(6), Jumps::Triangular)), 82_905_434_589);
    let oblong = sketch("oooo/oxoo/oooo/oooo/oooo/oooo");
    assert_eq!(total(Game::new(oblong, Jumps::Orthogonal)), 5_008_195_973_752);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_cross_has_bells_number_of_solutions() {
    let (game, budget) = (Game { finish: Some(posn(4, 4)), ..named("cross") }, ample());
    assert_eq!(fast::count(&game, Method::Auto, &budget), Ok(40_861_647_040_079_968));
    assert!(budget.positions() < 4_000_000, "without pagodas there are 6,256,332");
    assert_eq!(fast::count(&named("cross"), Method::Auto, &ample()), Ok(81_723_294_080_159_936));
}

#[test]
fn pagodas_lose_no_solution_when_the_two_ends_differ() {
    // The total is from a count without pagodas, which visited 379,935 positions.
    let board = sketch("==xoo==/==xoo==/ooxxooo/oxoxoxx/ooooooo/==oxo==/==ooo==");
    let (game, budget) = (Game { board, finish: Some(posn(4, 4)), ..named("cross") }, ample());
    assert_eq!(fast::count(&game, Method::Auto, &budget), Ok(6_533_314));
    assert!(budget.positions() < 200_000);
}

#[test]
fn a_board_of_the_right_class_is_proved_unsolvable_by_search() {
    let game = Game::new(sketch("xoo==/oooo=/ooooo/=oooo/==ooo"), Jumps::Triangular);
    for method in [Method::Auto, Method::Beam] {
        assert_eq!(fast::solve(&game, method, &ample()), Outcome::Unsolvable(Proof::Exhausted));
    }
}

#[test]
fn where_no_beam_is_wide_enough_a_count_of_none_is_the_proof() {
    // The peg on the right can never move or be jumped, so two pegs always remain.
    let board = sketch("oooo=o/oxoo==/oooo==/oooo==/oooo==");
    let budget = ample();
    let outcome = fast::solve(&Game::new(board, Jumps::All), Method::Auto, &budget);
    assert_eq!(
        (outcome, budget.headway().method),
        (Outcome::Unsolvable(Proof::Exhausted), "meeting in the middle")
    );
}

#[test]
fn a_suggested_start_really_works() {
    let french = named("french");
    let centre = Game { board: with_hole(&french.board, posn(4, 4)).unwrap(), ..french };
    assert_eq!(working_starts(&centre, 3, &ample()), [posn(1, 3), posn(1, 5), posn(2, 4)]);
    assert_eq!(working_starts(&named("plus"), 3, &ample()), []);
    assert_eq!(working_starts(&Game::new(triangle(3), Jumps::Triangular), 3, &ample()), []);
}

#[test]
fn a_crowded_chess_board_is_solved_by_the_beam() {
    let board =
        chess::sketch("RNBQKBNR/PPPPPPPP/......../......../......../......../PPPPPPPP/RNBQKBNR");
    let game = chess::Game::new(board, chess::Variant::Standard);
    let Outcome::Solved(moves) = fast::solve_chess(&game, Method::Auto, &ample()) else { panic!() };
    assert_eq!(search::is_solution(&game, &moves), Ok(()));
}
