//! The judge of peg solitaire on a triangle. A case is its rows and its empty hole: `4 2,1`.

use pegs::draw::svg;
use pegs::draw::text::{self, Ink};
use pegs::grid::{Direction, get, posn, step};
use pegs::harness::jumps::{Jump, as_move, jumps_of, marks};
use pegs::harness::{Judge, Misreading};
use pegs::peg::{self, Cell, Game, Jumps};
use pegs::search::Puzzle;

/// The most rows that a case may have. Plain backtracking can take minutes on one row more.
const MOST_ROWS: usize = 6;

/// Each direction of a jump, in words, with the smallest board that needs it.
const WAYS: [(Direction, &str, &str); 6] = [
    ((0, 1), "to the right", "x/xx/oox"),
    ((0, -1), "to the left", "x/xx/xoo"),
    ((1, 0), "straight down", "o/ox/xxx"),
    ((-1, 0), "straight up", "x/ox/oxx"),
    ((1, 1), "down and to the right", "o/xo/xxx"),
    ((-1, -1), "up and to the left", "x/xo/xxo"),
];

/// The rules are the library's game, with its moves written as `answer` writes them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules(Game);

impl Puzzle for Rules {
    type Move = Jump;

    /// Purpose: tells whether one peg is left.
    ///
    /// Contract: `is_won : Rules -> boolean`
    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Purpose: lists the jumps that can be made now.
    ///
    /// Contract: `moves : Rules -> (listof Jump)`
    fn moves(&self) -> Vec<Jump> {
        jumps(self, Jumps::Triangular, &[Cell::Hole])
    }

    /// Purpose: gives the game that is left once `chosen` is made.
    ///
    /// Contract: `after : Rules, Jump -> Rules`
    fn after(&self, chosen: Jump) -> Rules {
        Rules(self.0.after(as_move(chosen)))
    }
}

impl Judge for Rules {
    /// Purpose: reads a `case` such as `4 2,1`.
    ///
    /// Contract: `start : string -> Result<(string, Rules), string>`
    fn start(case: &str) -> Result<(String, Rules), String> {
        let numbers = case.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse);
        let Ok(&[rows, row, column]) = numbers.collect::<Result<Vec<usize>, _>>().as_deref() else {
            return Err("a case is the number of rows and the empty hole, such as `4 2,1`".into());
        };
        if !(2..=MOST_ROWS).contains(&rows) {
            return Err(format!("a triangle here has from 2 to {MOST_ROWS} rows"));
        }
        let hole = i32::try_from(row).ok().zip(i32::try_from(column).ok());
        let board = hole
            .and_then(|(down, across)| {
                peg::with_hole(&peg::full_triangle(rows), posn(down, across))
            })
            .ok_or(format!("a triangle of {rows} rows has no hole at {row},{column}"))?;
        Ok((format!("{rows}, ({row}, {column})"), Rules(Game::new(board, Jumps::Triangular))))
    }

    /// Purpose: says which rule `attempt` breaks.
    ///
    /// Contract: `why_illegal : Rules, Jump -> string`
    fn why_illegal(&self, attempt: Jump) -> String {
        peg::why_illegal(&self.0.board, Jumps::Triangular, as_move(attempt)).unwrap_or_default()
    }

    /// Purpose: says how many pegs are left.
    ///
    /// Contract: `why_unfinished : Rules -> string`
    fn why_unfinished(&self) -> String {
        format!("it leaves {} pegs", peg::pegs_left(&self.0.board))
    }

    /// Purpose: draws the board as text, with any `attempt` picked out.
    ///
    /// Contract: `draw : Rules, Jump or false -> string`
    fn draw(&self, attempt: Option<Jump>) -> String {
        text::board(&self.0.board, Jumps::Triangular, &marks(attempt), Ink::Plain)
    }

    /// Purpose: draws the board as SVG, with any `attempt` picked out.
    ///
    /// Contract: `picture : Rules, Jump or false -> string`
    fn picture(&self, attempt: Option<Jump>) -> String {
        svg::board(&self.0.board, Jumps::Triangular, &marks(attempt))
    }

    /// Purpose: gives a line for each row of the board, and a letter for each cell.
    ///
    /// Contract: `sketch : Rules -> string`
    fn sketch(&self) -> String {
        peg::sketch_of(&self.0.board).replace('/', "\n")
    }

    /// Purpose: tells whether the board is a triangle.
    ///
    /// Contract: `is_slanted : Rules -> boolean`
    fn is_slanted(&self) -> bool {
        self.0.jumps == Jumps::Triangular
    }

    /// Purpose: reads a `board` such as `o/ox/ooo`. Wood may be left out at the end of a row.
    ///
    /// Contract: `read : string -> Result<Rules, string>`
    fn read(board: &str) -> Result<Rules, String> {
        let is_row = |row: &str| !row.is_empty() && row.chars().all(|it| "ox=".contains(it));
        if !board.split('/').all(is_row) {
            let form = "in the symbols o, x and =, with / between its rows and no spaces";
            return Err(format!("write a board {form}"));
        }
        Ok(Rules(Game::new(peg::sketch(board), Jumps::Triangular)))
    }

    /// Purpose: lists the likely ways to get the lines, the landing or the win wrong.
    ///
    /// Contract: `misreadings : -> (listof Misreading)`
    fn misreadings() -> Vec<Misreading<Rules>> {
        let without = |(way, words, board): (Direction, &str, &str)| {
            let hint = format!("May a peg jump {words}, on a board that is pushed to the left?");
            Misreading::new(&format!("No jump goes {words}"), &hint, board).forbidding(
                move |_: &Rules, jump| step(as_move(jump).from, way) == as_move(jump).over,
            )
        };
        let others = [
            Misreading::new(
                "The other diagonal is a line too",
                "A list of lists has two sorts of diagonal. Is each a line of the real triangle?",
                "x/xx/xxo/xoxx/xxxxx",
            )
            .with_moves(|it| jumps(it, Jumps::All, &[Cell::Hole])),
            Misreading::new(
                "A peg may land on wood",
                "May a jump end beyond the end of a row?",
                "x/oo/xxx",
            )
            .with_moves(|it| jumps(it, Jumps::Triangular, &[Cell::Hole, Cell::Wood])),
            Misreading::new(
                "A peg may land on another peg",
                "May two pegs share a hole?",
                "x/xx/ooo",
            )
            .with_moves(|it| jumps(it, Jumps::Triangular, &[Cell::Hole, Cell::Peg])),
            Misreading::new(
                "The last peg must be at the top",
                "Where may the last peg stand?",
                "x/ox",
            )
            .with_win(|it: &Rules| Game { finish: Some(posn(1, 1)), ..it.0.clone() }.is_won()),
            Misreading::new(
                "A game is won when no jump is left",
                "Is every game that is over won?",
                "o/ox",
            )
            .with_win(|it: &Rules| it.moves().is_empty())
            .earning(false),
        ];
        WAYS.into_iter().map(without).chain(others).collect()
    }
}

/// Purpose: lists the jumps of `rules` over a peg, along `lines`, that end on one of `landings`.
///
/// Contract: `jumps : Rules, Jumps, (listof Cell) -> (listof Jump)`
fn jumps(rules: &Rules, lines: Jumps, landings: &[Cell]) -> Vec<Jump> {
    let board = &rules.0.board;
    jumps_of(peg::pegs(board), lines, |jump| {
        get(board, jump.over) == Some(Cell::Peg)
            && get(board, jump.to).is_some_and(|it| landings.contains(&it))
    })
}
