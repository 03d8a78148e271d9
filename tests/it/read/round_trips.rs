//! Reading a drawing gives back the board, whatever the board and whatever the style.

use pegs::chess::{self, Piece};
use pegs::draw::text::{self, Ink, Mark};
use pegs::grid::{posn, put};
use pegs::peg::{self, Board, Cell, Jumps};
use pegs::read;
use proptest::prelude::*;

use crate::common::{any_board, seeded};

/// Ways to write out rows of symbols: what goes before all, before a row, around each cell,
/// between cells, after a row, and after all.
const STYLES: [[&str; 6]; 10] = [
    ["", "", "", "", "/", ""],
    ["", "", "", "", "\n", ""],
    ["\u{FEFF}", "\t", "", "\u{A0}", " \r\n", ""],
    ["Week 3, second task\n\n```text\n", "", "", " ", "\n", "```\nGood luck!"],
    [";; A board\n", ";; ", "", " ", "\n", ""],
    ["", "", "", ",", "\n", ""],
    ["", "| ", "", " | ", " |\n", ""],
    ["(define board '(", "(", "", " ", ")\n", "))"],
    ["board = [", "[", "'", ", ", "], ", "]"],
    ["{\"board\": [", "\"", "", "", "\",", "]}"],
];

/// The rows of `sketch`, written in `style`.
fn written(sketch: &str, style: [&str; 6]) -> String {
    let [start, row_start, quote, between, row_end, end] = style;
    let row = |row: &str| {
        let cells: Vec<_> = row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect();
        format!("{row_start}{}{row_end}", cells.join(between))
    };
    format!("{start}{}{end}", sketch.split('/').map(row).collect::<String>())
}

/// Any board with pegs in two opposite corners, so that it has no border of wood.
fn any_trimmed_board() -> impl Strategy<Value = Board> {
    any_board(11, 11).prop_map(|board| {
        let last = posn(board.len() as i32, board[0].len() as i32);
        put(&board, &[(posn(1, 1), Cell::Peg), (last, Cell::Peg)])
    })
}

/// Any triangle or named shape, with its jumps, and with any holes but the first two emptied.
fn any_game() -> impl Strategy<Value = peg::Game> {
    let triangles = (2..13).map(|rows| peg::Game::new(peg::full_triangle(rows), Jumps::Triangular));
    let shapes = peg::SHAPES.iter().map(|s| peg::Game::new(peg::sketch(s.drawing), s.jumps));
    let games = prop::sample::select(triangles.chain(shapes).collect::<Vec<_>>());
    (games, prop::collection::vec(any::<bool>(), 80)).prop_map(|(game, is_peg)| {
        let cells = [true, true]
            .into_iter()
            .chain(is_peg)
            .map(|is| if is { Cell::Peg } else { Cell::Hole });
        let changes: Vec<_> = peg::holes_of(&game.board).into_iter().zip(cells).collect();
        peg::Game::new(put(&game.board, &changes), game.jumps)
    })
}

/// Any chess board of two rows or more, with a king in its first square.
fn any_puzzle() -> impl Strategy<Value = chess::Board> {
    let squares = "KQRBNP..................".chars().map(Piece::from_letter).collect::<Vec<_>>();
    let rectangle = move |(rows, columns): (usize, usize)| {
        let row = prop::collection::vec(prop::sample::select(squares.clone()), columns);
        prop::collection::vec(row, rows)
    };
    let boards = (2..=8usize, 1..=8usize).prop_flat_map(rectangle);
    boards.prop_map(|board| put(&board, &[(posn(1, 1), Some(Piece::King))]))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_comes_back_in_every_style(board in any_trimmed_board()) {
        let own = text::board(&board, Jumps::Orthogonal, &[], Ink::Plain);
        for text in STYLES.map(|style| written(&peg::sketch_of(&board), style)).iter().chain([&own]) {
            let read = read::board(text, None).map(|reading| reading.value.board);
            prop_assert_eq!(read, Ok(board.clone()), "{}", text);
        }
    }

    #[test]
    fn a_board_comes_back_in_any_symbols_that_are_given(
        board in any_trimmed_board(),
        symbols in prop::sample::select(vec!["xo-", "10.", "●○·", "PHW", "+.#", "#_ "]),
    ) {
        let swap = |c: char| "ox=".find(c).map_or(c, |at| symbols.chars().nth(at).unwrap());
        let sketch: String = peg::sketch_of(&board).chars().map(swap).collect();
        let text = written(&sketch, STYLES[5]);
        let read = read::board(&text, symbols.parse().ok()).map(|reading| reading.value.board);
        prop_assert_eq!(read, Ok(board), "{}", text);
    }

    #[test]
    fn our_own_drawing_gives_back_the_game_marks_and_all(game in any_game()) {
        let marks = [Mark::Moving, Mark::Taken, Mark::Landing];
        let marks: Vec<_> = peg::holes_of(&game.board).into_iter().zip(marks).collect();
        for marks in [&[][..], &marks] {
            let text = text::board(&game.board, game.jumps, marks, Ink::Plain);
            let read = read::board(&text, None).map(|reading| reading.value);
            prop_assert_eq!(read, Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn a_slip_anywhere_is_refused_and_never_drops_a_row(
        game in any_game(),
        place in any::<prop::sample::Index>(),
        slip in prop::sample::select(vec!["q", "0", "i", "7", "?", "z"]),
    ) {
        let mut sketch = peg::sketch_of(&game.board);
        let holes: Vec<usize> = sketch.match_indices(['o', 'x']).map(|(at, _)| at).collect();
        let at = *place.get(&holes);
        sketch.replace_range(at..=at, slip);
        prop_assume!(sketch.contains('x'));
        for text in STYLES.map(|style| written(&sketch, style)) {
            let read = read::board(&text, None);
            prop_assert!(read.is_err_and(|why| why.to_string().starts_with("line ")), "{}", text);
        }
    }

    #[test]
    fn a_puzzle_comes_back_in_every_style(board in any_puzzle()) {
        let sketch = chess::sketch_of(&board);
        let own = text::puzzle(&board, &[(posn(1, 1), Mark::Moving)], Ink::Plain);
        let fen = (1..=8).rev().fold(sketch.clone(), |fen, run| {
            fen.replace(&".".repeat(run), &run.to_string())
        });
        for text in STYLES.map(|style| written(&sketch, style)).iter().chain([&own, &fen]) {
            let read = read::puzzle(text).map(|reading| reading.value);
            prop_assert_eq!(read, Ok(board.clone()), "{}", text);
        }
    }
}

/// Any jumble of the pieces that drawings are made of.
fn any_jumble() -> impl Strategy<Value = String> {
    let pieces = "o~x~o x~=~.~K~R~1~0~2~12~a~b~ ~  ~\t~\n~\n~\n~/~,~;~|~-~---~+~#~//~(~)~[~]~((~))~'~\"~\
                  \\n~peg~null~Some(~Title~o = peg~\"board\":[~●~🔴~:~ w ";
    let piece = prop::sample::select(pieces.split('~').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_jumble_is_refused_or_gives_a_board_that_reads_back(text in any_jumble()) {
        if let Ok(reading) = read::board(&text, None) {
            let again = read::board(&peg::sketch_of(&reading.value.board), None);
            prop_assert_eq!(again.map(|again| again.value.board), Ok(reading.value.board));
        }
        if let Ok(reading) = read::puzzle(&text) {
            let again = read::puzzle(&chess::sketch_of(&reading.value));
            prop_assert_eq!(again.map(|again| again.value), Ok(reading.value));
        }
    }
}
