//! A program that uses every public item of the release, each at the type that it had then.
//! The compiler is the check: a change that would break such a program stops the tests building.
#![expect(dead_code, reason = "these functions have only to compile")]
#![allow(clippy::type_complexity, reason = "each type is spelled out on purpose")]

use std::convert::identity;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use pegs::search::Puzzle;
use pegs::{chess, draw, fast, grid, peg, read, search};

/// Compiles only if the type has all of these traits, and can cross between threads.
macro_rules! has {
    ($type:ty: $($bound:path),+) => {{
        fn has<T: Send $(+ $bound)+>() {}
        has::<$type>();
    }};
}

/// A puzzle of a user's own, which knows only the release's three methods.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Countdown(u8);

impl Puzzle for Countdown {
    type Move = u8;
    fn is_won(&self) -> bool {
        self.0 == 0
    }
    fn moves(&self) -> Vec<u8> {
        (1..=self.0).collect()
    }
    fn after(&self, chosen: u8) -> Countdown {
        Countdown(self.0 - chosen)
    }
}

fn items_of_grid() {
    let _ = |row: i32, column: i32| grid::Posn { row, column };
    has!(grid::Posn: Copy, Debug, Ord, Hash, Display);
    let _: fn(grid::Direction) -> (i32, i32) = identity;
    let _: fn(grid::Grid<u8>) -> Vec<Vec<u8>> = identity;
    let _: fn(i32, i32) -> grid::Posn = grid::posn;
    let _: fn(grid::Posn, grid::Direction) -> grid::Posn = grid::step;
    let _: fn(&grid::Grid<u8>, grid::Posn) -> Option<u8> = grid::get;
    let _: fn(&grid::Grid<u8>, &[(grid::Posn, u8)]) -> grid::Grid<u8> = grid::put;
    let _: fn(&grid::Grid<u8>, fn(u8) -> bool) -> Vec<grid::Posn> = grid::positions;
}

fn items_of_search() {
    has!(Countdown: Puzzle);
    let _ = |number: usize, attempt: peg::Move| -> search::Flaw<peg::Move> {
        search::Flaw::Illegal { number, attempt }
    };
    let _ = |it: search::Flaw<peg::Move>| {
        use search::Flaw::*;
        let (Illegal { .. } | Unfinished) = it;
    };
    has!(search::Flaw<peg::Move>: Copy, Debug, Eq, Display, Error);
    let _: fn(&peg::Game, &[peg::Move]) -> Result<(), search::Flaw<peg::Move>> =
        search::is_solution;
    let _: fn(&peg::Game, &[peg::Move]) -> Vec<peg::Game> = search::replay;
    let _: fn(&peg::Game) -> Option<Vec<peg::Move>> = search::backtrack;
    let _: fn(&peg::Game) -> Option<Vec<peg::Move>> = search::remembering;
    let _ = search::TooMany;
    has!(search::TooMany: Copy, Debug, Eq, Display, Error);
    let _: fn(&peg::Game) -> Result<u128, search::TooMany> = search::count;
}

fn items_of_peg() {
    let _: fn() -> peg::Board = peg::examples::stuck;
    let _: fn() -> peg::Board = peg::examples::before;
    let _: fn() -> peg::Board = peg::examples::after;
    let _: fn() -> peg::Board = peg::examples::start;
    has!(peg::holes::Holes: Clone, Debug, Eq, Hash, Puzzle, Display);
    let _: fn(grid::Posn) -> peg::holes::OffBoard = peg::holes::OffBoard;
    has!(peg::holes::OffBoard: Copy, Debug, Eq, Display, Error);
    let _: fn(grid::Posn) -> bool = peg::holes::is_on_board;
    let _: fn(grid::Posn) -> Result<peg::holes::Holes, peg::holes::OffBoard> =
        peg::holes::make_board;
    let _: fn(&peg::holes::Holes) -> &[grid::Posn] = peg::holes::empty_positions;
    let _: fn(&peg::holes::Holes, grid::Posn) -> bool = peg::holes::has_peg;
    let _: fn(&peg::holes::Holes, grid::Posn) -> peg::holes::Holes = peg::holes::remove_peg;
    let _: fn(&peg::holes::Holes, grid::Posn) -> peg::holes::Holes = peg::holes::add_peg;
    let _: fn(grid::Posn) -> Vec<peg::Move> = peg::holes::moves_into;
    let _: fn(&peg::holes::Holes) -> Vec<peg::Move> = peg::holes::candidates;
    let _: fn(&peg::holes::Holes) -> Vec<peg::Move> = peg::holes::valid_moves;
    let _: fn(&peg::holes::Holes, peg::Move) -> peg::holes::Holes = peg::holes::execute;
    let _: fn(&peg::holes::Holes) -> Option<Vec<peg::Move>> = peg::holes::solve;
    let _: fn(&peg::holes::Holes) -> peg::Board = peg::holes::to_plain;
    let _: fn(&peg::Board) -> Option<peg::holes::Holes> = peg::holes::from_plain;
    let _: fn(peg::Board) -> Vec<Vec<peg::Cell>> = identity;
    let _ = |it: peg::Cell| {
        use peg::Cell::*;
        let (Wood | Peg | Hole) = it;
    };
    has!(peg::Cell: Copy, Debug, Eq, Hash);
    let _: fn(&peg::Board, grid::Posn) -> peg::Cell = peg::cell_at;
    let _: fn(&peg::Board) -> Vec<grid::Posn> = peg::empty_holes;
    let _: fn(&peg::Board) -> Vec<grid::Posn> = peg::holes_of;
    let _: fn(&peg::Board) -> Vec<grid::Posn> = peg::pegs;
    let _: fn(&peg::Board) -> usize = peg::pegs_left;
    let _: fn(&str) -> peg::Board = peg::sketch;
    let _: fn(&peg::Board) -> String = peg::sketch_of;
    let _ = |board: peg::Board, jumps: peg::Jumps, finish: Option<grid::Posn>| peg::Game {
        board,
        jumps,
        finish,
    };
    let _: fn(peg::Board, peg::Jumps) -> peg::Game = peg::Game::new;
    has!(peg::Game: Clone, Debug, Eq, Hash, Puzzle);
    let _: fn(&peg::Board, peg::Jumps, peg::Move) -> Option<String> = peg::why_illegal;
    let _ = |it: peg::Jumps| {
        use peg::Jumps::*;
        let (Triangular | Orthogonal | All) = it;
    };
    has!(peg::Jumps: Copy, Debug, Eq, Hash, Display);
    let _ = |from: grid::Posn, over: grid::Posn, to: grid::Posn| peg::Move { from, over, to };
    has!(peg::Move: Copy, Debug, Eq, Hash, Display);
    let _: fn(peg::Jumps) -> &'static [grid::Direction] = peg::directions;
    let _: fn(&peg::Board, peg::Jumps, peg::Move) -> bool = peg::is_legal;
    let _: fn((i32, i32), (i32, i32)) -> peg::Move = peg::jump;
    let _: fn(&peg::Board, peg::Jumps) -> Vec<peg::Move> = peg::legal_moves;
    let _: fn(&peg::Board, peg::Move) -> peg::Board = peg::make_move;
    let _ = |it: peg::Rating| {
        use peg::Rating::*;
        let (Genius | PurtySmart | JustPlainDumb | EgNoRaMoose) = it;
    };
    has!(peg::Rating: Copy, Debug, Eq, Hash, Display);
    let _: fn(usize) -> peg::Rating = peg::rating;
    let _: &[peg::Shape] = peg::SHAPES;
    let _: fn(peg::Shape) -> &'static str = |it| it.name;
    let _: fn(peg::Shape) -> &'static str = |it| it.drawing;
    let _: fn(peg::Shape) -> peg::Jumps = |it| it.jumps;
    has!(peg::Shape: Copy, Debug, Eq);
    let _: fn() -> peg::Board = peg::cross;
    let _: fn(usize) -> peg::Board = peg::full_triangle;
    let _: fn(&str) -> Option<peg::Shape> = peg::shape;
    let _: fn(usize) -> peg::Board = peg::triangle;
    let _: fn(&peg::Board, grid::Posn) -> Option<peg::Board> = peg::with_hole;
    let _: fn(&peg::Board, peg::Jumps) -> Option<Vec<peg::Move>> = peg::solitaire;
}

fn items_of_chess() {
    let _: fn(chess::Board) -> Vec<Vec<chess::Cell>> = identity;
    let _: fn(chess::Cell) -> Option<chess::Piece> = identity;
    let _ = |it: chess::Piece| {
        use chess::Piece::*;
        let (King | Queen | Rook | Bishop | Knight | Pawn) = it;
    };
    let _: fn(chess::Piece) -> char = chess::Piece::letter;
    let _: fn(char) -> Option<chess::Piece> = chess::Piece::from_letter;
    has!(chess::Piece: Copy, Debug, Eq, Hash, Display);
    let _: fn(&chess::Board, grid::Posn) -> Option<chess::Piece> = chess::piece_at;
    let _: fn(&chess::Board) -> Vec<grid::Posn> = chess::pieces;
    let _: fn(&str) -> chess::Board = chess::sketch;
    let _: fn(&chess::Board) -> String = chess::sketch_of;
    let _: fn(&chess::Board, grid::Posn) -> String = chess::square_name;
    let _ = |from: grid::Posn, to: grid::Posn| chess::Capture { from, to };
    has!(chess::Capture: Copy, Debug, Eq, Hash, Display);
    let _: fn(&chess::Board) -> Vec<chess::Capture> = chess::legal_captures;
    let _: fn(&chess::Board, chess::Capture) -> chess::Board = chess::make_capture;
    let _: fn(&chess::Board, grid::Posn) -> Vec<grid::Posn> = chess::targets;
    let _: fn(chess::Game) -> chess::Board = |it| it.board;
    let _: fn(chess::Game) -> chess::Variant = |it| it.variant;
    let _: fn(chess::Board, chess::Variant) -> chess::Game = chess::Game::new;
    let _: fn(&chess::Game, grid::Posn) -> bool = chess::Game::is_spent;
    has!(chess::Game: Clone, Debug, Eq, Hash, Puzzle);
    let _ = |it: chess::Variant| {
        use chess::Variant::*;
        let (Standard | Solo) = it;
    };
    has!(chess::Variant: Copy, Debug, Eq, Hash);
    let _: fn(usize, u64) -> Option<chess::Board> = chess::new_puzzle;
    let _: fn(&chess::Game, chess::Capture) -> Option<String> = chess::why_illegal;
}

fn items_of_draw() {
    let _ = |it: draw::text::Mark| {
        use draw::text::Mark::*;
        match it {
            Moving | Taken | Landing | Wrong => (),
            _ => unreachable!(),
        }
    };
    has!(draw::text::Mark: Copy, Debug, Eq);
    let _ = |it: draw::text::Ink| {
        use draw::text::Ink::*;
        match it {
            Plain | Colour => (),
            _ => unreachable!(),
        }
    };
    has!(draw::text::Ink: Copy, Debug, Eq);
    let _: fn(
        &peg::Board,
        peg::Jumps,
        &[(grid::Posn, draw::text::Mark)],
        draw::text::Ink,
    ) -> String = draw::text::board;
    let _: fn(&chess::Board, &[(grid::Posn, draw::text::Mark)], draw::text::Ink) -> String =
        draw::text::puzzle;
    let _: fn(peg::Move) -> Vec<(grid::Posn, draw::text::Mark)> = draw::text::jump_marks;
    let _: fn(chess::Capture) -> Vec<(grid::Posn, draw::text::Mark)> = draw::text::capture_marks;
    let _: fn(&peg::Board, peg::Jumps, &[(grid::Posn, draw::text::Mark)]) -> String =
        draw::svg::board;
    let _: fn(
        &peg::Board,
        peg::Jumps,
        &[(grid::Posn, draw::text::Mark)],
        fn(grid::Posn) -> i32,
    ) -> String = draw::svg::coloured;
    let _: fn(&chess::Board, &[(grid::Posn, draw::text::Mark)]) -> String = draw::svg::puzzle;
    let _: fn(&str) -> String = draw::svg::escaped;
    let _: fn(draw::player::Answer) -> Result<Vec<peg::Move>, String> = identity;
    let _: fn(&peg::Game, &draw::player::Answer, &[(grid::Posn, draw::player::Answer)]) -> String =
        draw::player::board;
    let _: fn(&chess::Game, Option<&[chess::Capture]>) -> String = draw::player::puzzle;
    let _: fn() -> String = draw::player::assets;
    let _: fn(&str, &str) -> String = draw::player::page;
}

fn items_of_read() {
    let _: usize = read::MAX_ROWS;
    let _: fn(&str, Option<read::Symbols>) -> Result<read::Reading<peg::Game>, read::Error> =
        read::board;
    let _: fn(&[u8]) -> Result<String, read::Error> = read::decode;
    has!(read::Error: Clone, Debug, Eq, Display, Error);
    let _: fn(read::Reading<u8>) -> u8 = |it| it.value;
    let _: fn(read::Reading<u8>) -> Vec<String> = |it| it.notes;
    has!(read::Reading<u8>: Clone, Debug, Eq);
    let _: fn(&str, &peg::Board) -> Result<grid::Posn, read::Error> = read::position;
    let _: fn(&str, &chess::Board) -> Result<grid::Posn, read::Error> = read::square;
    let _: fn(&str) -> Result<read::Reading<chess::Board>, read::Error> = read::puzzle;
    has!(read::Symbols: Copy, Debug, Eq, FromStr, Display);
}

fn items_of_fast() {
    let _: fn(Duration) -> fast::Budget = fast::Budget::new;
    let _: fn(fast::Budget, usize) -> fast::Budget = fast::Budget::with_memory;
    let _: fn(&fast::Budget) -> u64 = fast::Budget::positions;
    let _: fn(&fast::Budget) -> Option<fast::Rung> = fast::Budget::rung;
    let _: fn(&fast::Budget) -> Option<(usize, usize)> = fast::Budget::progress;
    has!(fast::Budget: Debug, Default);
    let _: fn(&peg::Game, fast::Method, &fast::Budget) -> Result<u128, fast::Limit> = fast::count;
    let _: fn(&chess::Game, fast::Method, &fast::Budget) -> Result<u128, fast::Limit> =
        fast::count_chess;
    let _: fn(&peg::Game, fast::Method, &fast::Budget) -> fast::Outcome<peg::Move> = fast::solve;
    let _: fn(&chess::Game, fast::Method, &fast::Budget) -> fast::Outcome<chess::Capture> =
        fast::solve_chess;
    let _: fn(&peg::Game, usize, &fast::Budget) -> Vec<grid::Posn> = fast::working_starts;
    let _ = |it: fast::Colouring| {
        use fast::Colouring::*;
        match it {
            Sum | Difference => (),
            _ => unreachable!(),
        }
    };
    has!(fast::Colouring: Copy, Debug, Eq, Display);
    let _: fn(&peg::Board, peg::Jumps) -> Vec<grid::Posn> = fast::possible_finishes;
    let _ = |it: fast::Method| {
        use fast::Method::*;
        match it {
            Auto | Backtrack | Memo | Beam | Packed => (),
            _ => unreachable!(),
        }
    };
    has!(fast::Method: Copy, Debug, Eq);
    let _ = |it: fast::Rung| {
        use fast::Rung::*;
        match it {
            Backtracking | Remembering | PositionClass | PlainBeam | PackedBeam | Meeting
            | Construction => (),
            _ => unreachable!(),
        }
    };
    has!(fast::Rung: Copy, Debug, Eq, Display);
    let _ = |it: fast::Limit| {
        use fast::Limit::*;
        match it {
            Time | Memory | Size | Count => (),
            _ => unreachable!(),
        }
    };
    has!(fast::Limit: Copy, Debug, Eq, Display, Error);
    let _: fn(Vec<peg::Move>) -> fast::Outcome<peg::Move> = fast::Outcome::Solved;
    let _: fn(fast::Proof) -> fast::Outcome<peg::Move> = fast::Outcome::Unsolvable;
    let _: fn(fast::Limit) -> fast::Outcome<peg::Move> = fast::Outcome::Undecided;
    let _ = |it: fast::Outcome<peg::Move>| {
        use fast::Outcome::*;
        let (Solved(..) | Unsolvable(..) | Undecided(..)) = it;
    };
    has!(fast::Outcome<peg::Move>: Clone, Debug, Eq);
    let _: fn(fast::Colouring, [usize; 3]) -> fast::Proof = fast::Proof::Parity;
    let _: fn(Vec<grid::Posn>) -> fast::Proof = fast::Proof::Finish;
    let _ = |it: fast::Proof| {
        use fast::Proof::*;
        match it {
            Stuck | Parity(..) | Finish(..) | Exhausted => (),
            _ => unreachable!(),
        }
    };
    has!(fast::Proof: Clone, Debug, Eq, Display);
}

#[cfg(feature = "review")]
fn items_of_review() {
    use pegs::review;
    type Load = fn(&str) -> Result<Option<String>, String>;

    let _: fn(review::Finding) -> review::Item = |it| it.item;
    let _: fn(review::Finding) -> review::Status = |it| it.status;
    let _: fn(review::Finding) -> review::Kind = |it| it.kind;
    let _: fn(review::Finding) -> String = |it| it.subject;
    let _: fn(review::Finding) -> String = |it| it.file;
    let _: fn(review::Finding) -> usize = |it| it.line;
    let _: fn(review::Finding) -> usize = |it| it.column;
    let _: fn(review::Finding) -> String = |it| it.message;
    let _: fn(review::Finding) -> String = |it| it.help;
    has!(review::Finding: Clone, Debug, Eq, Display);
    let _ = |it: review::Item| {
        use review::Item::*;
        match it {
            Data | Examples | Contract | Recipe | Helpers | Rest => (),
            _ => unreachable!(),
        }
    };
    let _: [review::Item; 5] = review::Item::FIVE;
    let _: fn(review::Item) -> Option<usize> = review::Item::number;
    let _: fn(review::Item) -> &'static str = review::Item::title;
    has!(review::Item: Copy, Debug, Ord, Hash);
    let _: fn(review::Refusal) -> String = |it| it.file;
    let _: fn(review::Refusal) -> Option<(usize, usize)> = |it| it.position;
    let _: fn(review::Refusal) -> String = |it| it.message;
    has!(review::Refusal: Clone, Debug, Eq, Display, Error);
    let _ = |it: review::Status| {
        use review::Status::*;
        let (Ok | Look | Missing) = it;
    };
    has!(review::Status: Copy, Debug, Ord, Hash, Display);
    let _ = |it: review::Kind| {
        use review::Kind::*;
        match it {
            NoType | NoDataDefinition | NoExample | ExampleDiffers | ExampleUnread | NoFunction
            | NoPurpose | RepeatsName | Template | PlainComment | NoContract | ContractForm
            | ContractName | ContractArguments | ContractResult | NoFailure | NoRecipe
            | RecipeFit | NoTermination | NoBody | NoHeader | NoTests | NoAssertion => (),
            _ => unreachable!(),
        }
    };
    let _: fn(review::Kind) -> &'static str = review::Kind::name;
    let _: fn(review::Kind) -> &'static str = review::Kind::summary;
    has!(review::Kind: Copy, Debug, Ord, Hash);
    let _: fn(review::Definition) -> String = |it| it.name;
    let _: fn(review::Definition) -> review::Role = |it| it.role;
    let _: fn(review::Definition) -> String = |it| it.file;
    let _: fn(review::Definition) -> usize = |it| it.line;
    let _: fn(review::Definition) -> String = |it| it.header;
    let _: fn(review::Definition) -> String = |it| it.code;
    let _: fn(review::Definition) -> Option<String> = |it| it.purpose;
    let _: fn(review::Definition) -> Option<String> = |it| it.contract;
    let _: fn(review::Definition) -> Option<String> = |it| it.recipe;
    let _: fn(review::Definition) -> Option<String> = |it| it.termination;
    has!(review::Definition: Clone, Debug, Eq);
    let _: fn(review::Example) -> &'static str = |it| it.name;
    let _: fn(review::Example) -> &'static str = |it| it.drawing;
    let _: fn(review::Example) -> Option<review::Definition> = |it| it.definition;
    let _: fn(review::Example) -> review::Status = |it| it.status;
    let _: fn(review::Example) -> Vec<(usize, usize)> = |it| it.differences;
    has!(review::Example: Clone, Debug, Eq);
    let _: fn(&review::Report) -> bool = review::Report::is_complete;
    let _: fn(&review::Report) -> &[review::Item] = review::Report::items;
    let _: fn(&review::Report, review::Item) -> review::Status = review::Report::status;
    let _: fn(&review::Report) -> &[review::Finding] = review::Report::findings;
    let _: fn(&review::Report, review::Item) -> Option<&review::Finding> =
        |report, item| report.findings_of(item).next();
    let _: fn(&review::Report) -> &[review::Definition] = review::Report::definitions;
    let _: for<'a> fn(&'a review::Report, &str) -> Option<&'a review::Definition> =
        review::Report::definition;
    let _: fn(&review::Report) -> &[review::Example] = review::Report::examples;
    let _: fn(&review::Report) -> &[String] = review::Report::files;
    has!(review::Report: Clone, Debug, Eq, Display);
    let _ = |it: review::Role| {
        use review::Role::*;
        match it {
            Data | Example | Solitaire | Helper | OtherData | OtherFunction => (),
            _ => unreachable!(),
        }
    };
    has!(review::Role: Copy, Debug, Eq);
    let _: usize = review::MAX_FILE_BYTES;
    let _: fn(&'static str) -> review::Scope<'static> = review::Scope::Function;
    let _ = |it: review::Scope| {
        use review::Scope::*;
        match it {
            Review | Product | Contracts | Function(..) => (),
            _ => unreachable!(),
        }
    };
    has!(review::Scope: Copy, Debug, Eq);
    let _: fn(&[&str], Load, review::Scope) -> Result<review::Report, review::Refusal> =
        review::check;
    let _: fn(&str, &str, review::Scope) -> Result<review::Report, review::Refusal> =
        review::check_text;
}
