//! The judge of peg solitaire with twists. The three constants say which twists hold this term.

use pegs::draw::{svg, text::Mark};
use pegs::grid::{Grid, Posn, get, positions, posn, put, step};
use pegs::harness::Judge;
use pegs::peg::{Jumps, directions};
use pegs::search::Puzzle;

/// The lines along which a peg may jump.
const JUMPS: Jumps = Jumps::All;

/// The letters of the kinds of peg: `o` is plain, `b` blue, `m` marked, `h` heavy and `f` fixed.
const KINDS: &str = "oh";

/// Whether the last peg must reach a given hole.
const HAS_GOAL: bool = true;

/// A place is a row and a column, both counted from 1.
pub type Place = (usize, usize);

/// A jump is where a peg starts, and where it lands.
pub type Jump = (Place, Place);

/// The rules are one moment of a game, with all that says how it may go on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The board: `=` is wood, `x` is an empty hole, and any other letter is a peg.
    pub cells: Grid<char>,
    /// The lines along which a peg may jump.
    pub jumps: Jumps,
    /// The letters of the kinds of peg that the game has.
    pub kinds: String,
    /// The hole that the last peg must reach, if there is one.
    pub goal: Option<Posn>,
}

impl Rules {
    /// Purpose: tells what stands at `at`, where everything beyond the edge counts as wood.
    ///
    /// Contract: `cell : Rules, Posn -> char`
    pub fn cell(&self, at: Posn) -> char {
        get(&self.cells, at).unwrap_or('=')
    }

    /// Purpose: lists where the pegs stand.
    ///
    /// Contract: `pegs : Rules -> (listof Posn)`
    pub fn pegs(&self) -> Vec<Posn> {
        positions(&self.cells, is_peg)
    }

    /// Purpose: names the rule that forbids the cell `jumper` to jump the cell `jumped`, if any does.
    ///
    /// Contract: `why_not : Rules, char, char -> string or false`
    pub fn why_not(&self, jumper: char, jumped: char) -> Option<&'static str> {
        match (jumper, jumped) {
            ('x' | '=', _) => Some("there is no peg where it starts"),
            (_, 'x' | '=') => Some("there is no peg to jump over"),
            ('f', _) => Some("a fixed peg never moves"),
            _ if jumper == jumped && self.kinds.contains('b') => {
                Some("the two pegs have the same colour")
            }
            _ => None,
        }
    }
}

impl Puzzle for Rules {
    type Move = Jump;

    /// Purpose: tells whether one peg is left, and is of the right kind and in the right hole.
    ///
    /// Contract: `is_won : Rules -> boolean`
    fn is_won(&self) -> bool {
        let [last] = self.pegs()[..] else { return false };
        (self.cell(last) == 'm' || !self.kinds.contains('m'))
            && self.goal.is_none_or(|goal| goal == last)
    }

    /// Purpose: lists the jumps that break no rule.
    ///
    /// Contract: `moves : Rules -> (listof Jump)`
    fn moves(&self) -> Vec<Jump> {
        let place = |at: Posn| (at.row as usize, at.column as usize);
        let mut moves = Vec::new();
        for from in self.pegs() {
            let jumper = self.cell(from);
            for &direction in directions(self.jumps) {
                let over = step(from, direction);
                let to = step(over, direction);
                if self.why_not(jumper, self.cell(over)).is_none() && self.cell(to) == 'x' {
                    moves.push((place(from), place(to)));
                }
            }
        }
        moves
    }

    /// Purpose: gives the game that is left once `chosen` is made.
    ///
    /// Contract: `after : Rules, Jump -> Rules`
    fn after(&self, chosen: Jump) -> Rules {
        let [from, over, to] = path(chosen);
        let changes = [(from, 'x'), (over, left_of(self.cell(over))), (to, self.cell(from))];
        Rules { cells: put(&self.cells, &changes), kinds: self.kinds.clone(), ..*self }
    }
}

impl Judge for Rules {
    /// Purpose: reads a `case`: the rows of a board with `/` between them, and then any goal.
    ///
    /// Contract: `start : string -> Result<(string, Rules), string>`
    fn start(case: &str) -> Result<(String, Rules), String> {
        let (drawing, goal) = case.trim().split_once(' ').unwrap_or((case.trim(), ""));
        let rows: Vec<&str> = drawing.split('/').collect();
        let is_row = |row: &&str| {
            let is_known = |letter| "=x".contains(letter) || KINDS.contains(letter);
            !row.is_empty() && row.len() == rows[0].len() && row.chars().all(is_known)
        };
        let cells = rows.iter().map(|row| row.chars().collect()).collect();
        let read = |(row, column): (&str, &str)| {
            Some(posn(row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        let at = goal.split_once(',').and_then(read);
        let start = Rules { cells, jumps: JUMPS, kinds: KINDS.into(), goal: at };
        match at {
            _ if !rows.iter().all(is_row) => Err(format!(
                "write rows of one length, in the letters ={KINDS}x, with / between them"
            )),
            None if !HAS_GOAL && goal.is_empty() => Ok((format!("&{rows:?}"), start)),
            _ if !HAS_GOAL => Err("write the board alone, with no spaces in it".into()),
            Some(at) if start.cell(at) != '=' => {
                Ok((format!("&{rows:?}, ({}, {})", at.row, at.column), start))
            }
            _ => Err("after the board, write a space and the goal's hole, such as 3,2".into()),
        }
    }

    /// Purpose: says which rule `attempt` breaks.
    ///
    /// Contract: `why_illegal : Rules, Jump -> string`
    fn why_illegal(&self, attempt: Jump) -> String {
        let [from, over, to] = path(attempt);
        let leads_there = |&direction| step(step(from, direction), direction) == to;
        if !directions(self.jumps).iter().any(leads_there) {
            return "a jump goes two holes along one of this board's lines".into();
        }
        let rule = self.why_not(self.cell(from), self.cell(over));
        rule.unwrap_or("it does not land in an empty hole").into()
    }

    /// Purpose: says what is wrong with the pegs that are left.
    ///
    /// Contract: `why_unfinished : Rules -> string`
    fn why_unfinished(&self) -> String {
        match (&self.pegs()[..], self.goal) {
            (&[last], Some(goal)) if last != goal => {
                format!("the last peg is at {last}, and the goal is {goal}")
            }
            ([_], _) => "the last peg is not the marked one".into(),
            (pegs, _) => format!("it leaves {} pegs", pegs.len()),
        }
    }

    /// Purpose: draws the board with its rows and columns numbered, and `attempt` in brackets.
    ///
    /// Contract: `draw : Rules, Jump or false -> string`
    fn draw(&self, attempt: Option<Jump>) -> String {
        let marks = attempt.map(path);
        let mut text = "  ".to_string();
        text.extend((1..=self.cells[0].len()).map(|column| format!("{column:3}")));
        for (row, cells) in (1..).zip(&self.cells) {
            text += &format!("\n{row:2} ");
            for (column, cell) in (1..).zip(cells) {
                let at = posn(row, column);
                text += &match marks {
                    Some([from, _, _]) if from == at => format!("[{cell}]"),
                    Some([_, _, to]) if to == at => format!("<{cell}>"),
                    Some([_, over, _]) if over == at => format!("({cell})"),
                    _ => format!(" {cell} "),
                };
            }
            text.truncate(text.trim_end().len());
        }
        text.extend(self.goal.map(|goal| format!("\nThe goal is {goal}.")));
        text
    }

    /// Purpose: pictures the board, with an arrow for `attempt`.
    ///
    /// Contract: `picture : Rules, Jump or false -> string`
    fn picture(&self, attempt: Option<Jump>) -> String {
        let places = attempt.into_iter().flat_map(path);
        let marks = Vec::from_iter(places.zip([Mark::Moving, Mark::Taken, Mark::Landing]));
        let mut kinds = vec![('b', "blue peg"), ('m', "marked peg")];
        kinds.extend([('h', "heavy peg"), ('f', "fixed peg")]);
        svg::drawing(&self.sketch().replace('\n', "/"), self.jumps, &kinds, &marks)
    }

    /// Purpose: gives the board as a line of letters for each row.
    ///
    /// Contract: `sketch : Rules -> string`
    fn sketch(&self) -> String {
        self.cells.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }
}

/// Purpose: tells whether `cell` is a peg of any kind.
///
/// Contract: `is_peg : char -> boolean`
pub fn is_peg(cell: char) -> bool {
    cell != 'x' && cell != '='
}

/// Purpose: gives what is left of the peg `jumped`, once another has jumped it.
///
/// Contract: `left_of : char -> char`
pub fn left_of(jumped: char) -> char {
    if jumped == 'h' { 'o' } else { 'x' }
}

/// Purpose: gives the start, the middle and the end of `jump`. What is far off the board stays off.
///
/// Contract: `path : Jump -> (listof Posn)`
pub fn path(jump: Jump) -> [Posn; 3] {
    let signed = |(row, column): Place| (row.min(10_000) as i32, column.min(10_000) as i32);
    let jump = pegs::peg::jump(signed(jump.0), signed(jump.1));
    [jump.from, jump.over, jump.to]
}
