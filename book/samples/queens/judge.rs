//! The judge of the queens puzzle. A case is the size of the board, and a move is the column, from
//! 1, of the queen in the next row.

use pegs::harness::{Judge, Misreading};
use pegs::search::Puzzle;

/// The rules are a board of some size, and the column of the queen in each row so far.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    size: usize,
    columns: Vec<usize>,
}

impl Rules {
    /// Purpose: gives the row of a queen that attacks `column` in the next row, if one does.
    ///
    /// Contract: `attacker : Rules, number -> number or false`
    fn attacker(&self, column: usize) -> Option<usize> {
        let next = self.columns.len() + 1;
        (1..next).find(|row| [0, next - row].contains(&self.columns[row - 1].abs_diff(column)))
    }

    /// Purpose: lists the free columns of the next row, if a queen `attacks` a square that is so
    /// many rows down from her and so many columns to the right.
    ///
    /// Contract: `free : Rules, (number, number -> boolean) -> (listof number)`
    fn free(&self, attacks: fn(i32, i32) -> bool) -> Vec<usize> {
        let is_free = |&column: &usize| {
            let mut above = (1..).zip(self.columns.iter().rev());
            !above.any(|(down, &queen)| attacks(down, column as i32 - queen as i32))
        };
        (1..=self.size).filter(is_free).filter(|_| !self.is_won()).collect()
    }
}

impl Puzzle for Rules {
    type Move = usize;

    /// Purpose: tells whether every row has its queen.
    ///
    /// Contract: `is_won : Rules -> boolean`
    fn is_won(&self) -> bool {
        self.columns.len() == self.size
    }

    /// Purpose: lists the columns of the next row that no queen attacks.
    ///
    /// Contract: `moves : Rules -> (listof number)`
    fn moves(&self) -> Vec<usize> {
        (1..=self.size).filter(|&column| self.attacker(column).is_none()).collect()
    }

    /// Purpose: gives the board with a queen in the `chosen` column of the next row.
    ///
    /// Contract: `after : Rules, number -> Rules`
    fn after(&self, chosen: usize) -> Rules {
        Rules { size: self.size, columns: [&self.columns[..], &[chosen]].concat() }
    }
}

impl Judge for Rules {
    /// Purpose: reads a `case`, such as `8`.
    ///
    /// Contract: `start : string -> Result<(string, Rules), string>`
    fn start(case: &str) -> Result<(String, Rules), String> {
        match case.parse() {
            Ok(size @ 1..=16) => Ok((size.to_string(), Rules { size, columns: Vec::new() })),
            _ => Err("a case is the size of the board, from 1 to 16".into()),
        }
    }

    /// Purpose: says why no queen may stand in the column `attempt` of the next row.
    ///
    /// Contract: `why_illegal : Rules, number -> string`
    fn why_illegal(&self, attempt: usize) -> String {
        match self.attacker(attempt) {
            _ if self.is_won() => "every row has its queen already".into(),
            Some(row) if (1..=self.size).contains(&attempt) => {
                format!("the queen in row {row} attacks that square")
            }
            _ => format!("the board has no column {attempt}"),
        }
    }

    /// Purpose: says how many rows have a queen.
    ///
    /// Contract: `why_unfinished : Rules -> string`
    fn why_unfinished(&self) -> String {
        format!("only {} of the {} rows have a queen", self.columns.len(), self.size)
    }

    /// Purpose: draws the board, with a `?` on the square of any `attempt`.
    ///
    /// Contract: `draw : Rules, number or false -> string`
    fn draw(&self, attempt: Option<usize>) -> String {
        let square = |row: usize, column| match self.columns.get(row) {
            Some(&queen) if queen == column => " Q",
            None if row == self.columns.len() && attempt == Some(column) => " ?",
            _ => " .",
        };
        let line = |row| (1..=self.size).map(|column| square(row, column)).collect::<String>();
        (0..self.size).map(|row| line(row) + "\n").collect()
    }

    /// Purpose: gives the rows of the board, with `Q` for a queen and `.` for an empty square.
    ///
    /// Contract: `rows : Rules -> (listof string)`
    fn rows(&self) -> Vec<String> {
        self.draw(None).lines().map(|line| line.replace(' ', "")).collect()
    }

    /// Purpose: reads a `board` such as `.Q../...Q/..../....`.
    ///
    /// Contract: `read : string -> Result<Rules, string>`
    fn read(board: &str) -> Result<Rules, String> {
        let columns = board.split('/').map_while(|row| Some(row.find('Q')? + 1)).collect();
        let rules = Rules { size: board.split('/').count(), columns };
        if rules.rows().join("/") != board {
            return Err("write a square of Q and . with / between its rows, and one queen in each of the top rows".into());
        }
        Ok(rules)
    }

    /// Purpose: gives the number of queens, which a design may wish for.
    ///
    /// Contract: `counts : Rules -> (listof (string, number))`
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("queens", self.columns.len())]
    }

    /// Purpose: lists the likely ways to get an attack or the win wrong.
    ///
    /// Contract: `misreadings : -> (listof Misreading)`
    fn misreadings() -> Vec<Misreading<Rules>> {
        let attacking = |name, hint, board, attacks: fn(i32, i32) -> bool| {
            Misreading::new(name, hint, board).with_moves(move |it: &Rules| it.free(attacks))
        };
        vec![
            attacking(
                "A queen does not attack her column",
                "May two queens share a column?",
                "Q./..",
                |down, right| right.abs() == down,
            ),
            attacking(
                "A queen does not attack down and to the right",
                "May a queen stand on the diagonal that runs down to the right from another?",
                "Q./..",
                |down, right| right == 0 || right == -down,
            ),
            attacking(
                "A queen does not attack down and to the left",
                "May a queen stand on the diagonal that runs down to the left from another?",
                ".Q/..",
                |down, right| right == 0 || right == down,
            ),
            attacking(
                "A queen attacks only one square along a diagonal",
                "How far along a diagonal does a queen reach?",
                "Q..../....Q/...../...../.....",
                |down, right| right == 0 || (down, right.abs()) == (1, 1),
            ),
            attacking(
                "A queen also attacks as a knight does",
                "May two queens stand a knight's move apart?",
                "Q../.../...",
                |down, right| right == 0 || right.abs() == down || down * right.abs() == 2,
            ),
            Misreading::new(
                "The puzzle is solved when no square is free",
                "Is a board solved if the next row has no free square?",
                "Q./..",
            )
            .with_win(|it: &Rules| it.moves().is_empty())
            .earning(false),
        ]
    }
}
