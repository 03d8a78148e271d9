//! The judge of the queens puzzle. A case is the size of the board, and a move is the column, from
//! 1, of the queen in the next row.

use pegs::harness::Judge;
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
}
