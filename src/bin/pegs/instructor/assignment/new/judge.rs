//! The judge of peg solitaire with twists. The constants say which twists hold this term.

use pegs::draw::svg;
use pegs::draw::text::{self, Ink, Mark};
use pegs::grid::{Direction, Grid, Posn, get, positions, posn, put, step};
use pegs::harness::jumps::{Jump, as_move, jumps_of, marks};
use pegs::harness::{Judge, Misreading};
use pegs::peg::{Jumps, Move, directions};
use pegs::search::Puzzle;

/// The lines along which a peg may jump.
const JUMPS: Jumps = Jumps::Triangular;

/// The letters of the kinds of peg: `o` is plain, `b` blue, `m` marked, `h` heavy and `f` fixed.
const KINDS: &str = "o";

/// Whether the last peg must reach a given hole.
const HAS_GOAL: bool = false;

/// The smallest board on which each misreading matters, in their order.
const BOARDS: &[&str] = &[];

/// Each kind of peg but the plain one, and what it is called.
const NAMES: [(char, &str); 4] =
    [('b', "blue peg"), ('m', "marked peg"), ('h', "heavy peg"), ('f', "fixed peg")];

/// The rules are one moment of a game, with all that says how it may go on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The board: `=` is wood, `x` is an empty hole, and any other letter is a peg.
    pub cells: Grid<char>,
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

    /// Purpose: lists the jumps along `lines` that the twists allow, and that end on a cell which
    /// `is_free`.
    ///
    /// Contract: `jumps_onto : Rules, Jumps, (char -> boolean) -> (listof Jump)`
    fn jumps_onto(&self, lines: Jumps, is_free: fn(char) -> bool) -> Vec<Jump> {
        jumps_of(self.pegs(), lines, |Move { from, over, to }| {
            self.why_not(self.cell(from), self.cell(over)).is_none()
                && get(&self.cells, to).is_some_and(is_free)
        })
    }

    /// Purpose: copies this game, with each cell of `changes` at its place.
    ///
    /// Contract: `with : Rules, (listof (Posn, char)) -> Rules`
    pub fn with(&self, changes: &[(Posn, char)]) -> Rules {
        Rules { cells: put(&self.cells, changes), kinds: self.kinds.clone(), ..*self }
    }

    /// Purpose: gives the peg that makes `jump`, and the peg that is jumped.
    ///
    /// Contract: `pair : Rules, Jump -> (char, char)`
    fn pair(&self, jump: Jump) -> (char, char) {
        let Move { from, over, .. } = as_move(jump);
        (self.cell(from), self.cell(over))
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
        self.jumps_onto(self.jumps, |cell| cell == 'x')
    }

    /// Purpose: gives the game that is left once `chosen` is made.
    ///
    /// Contract: `after : Rules, Jump -> Rules`
    fn after(&self, chosen: Jump) -> Rules {
        let Move { from, over, to } = as_move(chosen);
        self.with(&[(from, 'x'), (over, left_of(self.cell(over))), (to, self.cell(from))])
    }
}

impl Judge for Rules {
    /// Purpose: reads a `case`: the rows of a board with `/` between them, and then any goal.
    ///
    /// Contract: `start : string -> Result<(string, Rules), string>`
    fn start(case: &str) -> Result<(String, Rules), String> {
        let start = Rules::read(case.trim())?;
        let (rows, drawing) = (start.rows(), case.split_whitespace().next().unwrap_or_default());
        match (start.lacks(), start.goal) {
            _ if rows.join("/") != drawing => Err("write rows of one length".into()),
            (Some(lacking), _) => Err(lacking),
            (None, Some(at)) => Ok((format!("&{rows:?}, ({}, {})", at.row, at.column), start)),
            (None, None) => Ok((format!("&{rows:?}"), start)),
        }
    }

    /// Purpose: tells whether the board is a triangle.
    ///
    /// Contract: `is_slanted : Rules -> boolean`
    fn is_slanted(&self) -> bool {
        self.jumps == Jumps::Triangular
    }

    /// Purpose: reads a `board` and any goal. Wood may be left out at the end of a row.
    ///
    /// Contract: `read : string -> Result<Rules, string>`
    fn read(board: &str) -> Result<Rules, String> {
        let (drawing, goal) = board.split_once(' ').unwrap_or((board, ""));
        let is_known = |letter| "=x".contains(letter) || KINDS.contains(letter);
        if !drawing.split('/').all(|row| !row.is_empty() && row.chars().all(is_known)) {
            return Err(format!("write a board in the symbols {KINDS}x=, with / between its rows"));
        }
        let width = drawing.split('/').map(str::len).max().unwrap_or(0);
        let cells = drawing.split('/').map(|row| format!("{row:=<width$}").chars().collect());
        let read = |(row, column): (&str, &str)| {
            Some(posn(row.trim().parse().ok()?, column.trim().parse().ok()?))
        };
        let at = goal.split_once(',').and_then(read);
        let rules = Rules { cells: cells.collect(), jumps: JUMPS, kinds: KINDS.into(), goal: at };
        match at {
            None if goal.is_empty() => Ok(rules),
            Some(at) if HAS_GOAL && rules.cell(at) != '=' => Ok(rules),
            _ if HAS_GOAL => Err("write the board with no spaces in it, and then a space and the goal's hole, such as 3,2".into()),
            _ => Err("write the board alone, with no spaces in it".into()),
        }
    }

    /// Purpose: asks for the goal, if the game has one and it is not given.
    ///
    /// Contract: `lacks : Rules -> string or false`
    fn lacks(&self) -> Option<String> {
        let advice = "after the board, write a space and the goal's hole, such as 3,2";
        (HAS_GOAL && self.goal.is_none()).then(|| advice.into())
    }

    /// Purpose: tells whether the marked peg is gone.
    ///
    /// Contract: `is_spoilt : Rules -> boolean`
    fn is_spoilt(&self) -> bool {
        self.kinds.contains('m') && !self.sketch().contains('m')
    }

    /// Purpose: lists the misreadings of this term's rules, each with its board.
    ///
    /// Contract: `misreadings : -> (listof Misreading)`
    fn misreadings() -> Vec<Misreading<Rules>> {
        let both = misreadings_of(JUMPS, KINDS, HAS_GOAL).into_iter().zip(BOARDS);
        both.map(|(it, &board)| Misreading { board: board.into(), ..it }).collect()
    }

    /// Purpose: says which rule `attempt` breaks.
    ///
    /// Contract: `why_illegal : Rules, Jump -> string`
    fn why_illegal(&self, attempt: Jump) -> String {
        let Move { from, over, to } = as_move(attempt);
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
        // A triangle too is drawn as the handout has it, pushed to the left.
        let board = self.rows().join("/");
        let drawing = text::drawing(&board, Jumps::Orthogonal, &marks(attempt), Ink::Plain);
        let goal = self.goal.map(|goal| format!("The goal is {goal}."));
        (drawing + &goal.unwrap_or_default()).trim_end().into()
    }

    /// Purpose: pictures the board, with an arrow for `attempt`.
    ///
    /// Contract: `picture : Rules, Jump or false -> string`
    fn picture(&self, attempt: Option<Jump>) -> String {
        let mut marks = marks(attempt);
        marks.extend(self.goal.map(|goal| (goal, Mark::Goal)));
        svg::drawing(&self.rows().join("/"), self.jumps, &NAMES, &marks)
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

/// Purpose: lists the misreadings of the game along `lines` that has these `kinds` of peg, and
/// perhaps a goal. They have no boards yet.
///
/// Contract: `misreadings_of : Jumps, string, boolean -> (listof Misreading)`
pub fn misreadings_of(lines: Jumps, kinds: &str, has_goal: bool) -> Vec<Misreading<Rules>> {
    let mut all = of_any_game(lines);
    all.extend(kinds.chars().flat_map(|kind| of_kind(kind, kinds)));
    if has_goal {
        all.extend([
            wrong("The last peg may stand anywhere", "Does a lone peg win outside the goal?")
                .with_win(|it| Rules { goal: None, ..it.clone() }.is_won())
                // With no other twist, a solver that ignores the goal is the book's.
                .earning(kinds != "o"),
            wrong("A peg may not leave the goal", "May a peg that stands in the goal jump?")
                .forbidding(|it, jump| it.goal == Some(as_move(jump).from)),
        ]);
    }
    all
}

/// Purpose: lists the misreadings of these `lines`, of where a peg lands and of when a game is won.
///
/// Contract: `of_any_game : Jumps -> (listof Misreading)`
fn of_any_game(lines: Jumps) -> Vec<Misreading<Rules>> {
    let without = |&way: &Direction| {
        let across = ["to the left", "", "to the right"][(way.1 + 1) as usize];
        let words = match (if way.0 < 0 { "up" } else { "down" }, way) {
            (_, (0, _)) => across.to_string(),
            (down, (_, 0)) => format!("straight {down}"),
            (down, _) => format!("{down} and {across}"),
        };
        wrong(&format!("No jump goes {words}"), &format!("May a peg jump {words}?"))
            .forbidding(move |_, jump| step(as_move(jump).from, way) == as_move(jump).over)
    };
    let mut all = Vec::from_iter(directions(lines).iter().map(without));
    let (other, name) = match lines {
        Jumps::Triangular => (Jumps::All, "The other diagonal is a line too"),
        Jumps::Orthogonal => (Jumps::All, "The diagonals are lines too"),
        Jumps::All => (Jumps::Triangular, "Only one sort of diagonal is a line"),
    };
    all.push(
        foreign(name, "May a peg jump between bottom left and top right?")
            .with_moves(move |it| it.jumps_onto(other, |cell| cell == 'x')),
    );
    all.push(if lines == Jumps::All {
        wrong("Only the two long diagonals are lines", "May a peg jump along a short diagonal?")
            .forbidding(|it, ((row, column), to)| {
                let falls = row == column && to.0 == to.1;
                let rises = [row + column, to.0 + to.1] == [it.cells.len() + 1; 2];
                row != to.0 && column != to.1 && !falls && !rises
            })
    } else {
        wrong("A peg may land on wood", "May a jump end on wood?")
            .with_moves(|it| it.jumps_onto(it.jumps, |cell| !is_peg(cell)))
    });
    all.extend([
        wrong("A peg may land on another peg", "May two pegs share a hole?")
            .with_moves(|it| it.jumps_onto(it.jumps, |cell| cell != '=')),
        foreign("A game is won when no jump is left", "Is every game that is over won?")
            .with_win(|it| it.moves().is_empty()),
    ]);
    all
}

/// Purpose: lists the misreadings of the twist that brings one `kind` of peg, among these `kinds`.
///
/// Contract: `of_kind : char, string -> (listof Misreading)`
fn of_kind(kind: char, kinds: &str) -> Vec<Misreading<Rules>> {
    let leaving = |left: char| {
        move |it: &Rules, jump| match it.pair(jump) {
            (_, jumped) if jumped == kind => it.after(jump).with(&[(as_move(jump).over, left)]),
            _ => it.after(jump),
        }
    };
    let landing = |peg: char, landed: char| {
        move |it: &Rules, jump| match it.pair(jump) {
            (jumper, jumped) if jumper == peg && (jumper == kind || jumped == kind) => {
                it.after(jump).with(&[(as_move(jump).to, landed)])
            }
            _ => it.after(jump),
        }
    };
    let unaware = |it: &Rules| Rules { kinds: String::new(), ..it.clone() };
    let mut all = match kind {
        'b' => vec![
            foreign("A peg may jump its own colour", "May a peg jump one of its own colour?")
                .with_moves(move |it| unaware(it).moves()),
            wrong(
                "A blue peg lands as a white one",
                "What colour is a blue peg once it has jumped?",
            )
            .with_after(landing('b', 'o')),
            wrong(
                "A white peg turns blue when it jumps a blue one",
                "What colour is a white peg once it has jumped a blue one?",
            )
            .with_after(landing('o', 'b')),
        ],
        'm' => vec![
            foreign("Any last peg wins", "Does a lone peg win if it is not the marked one?")
                .with_win(move |it| unaware(it).is_won()),
        ],
        'h' => vec![
            foreign(
                "A heavy peg is removed by one jump",
                "What is left when a heavy peg is jumped?",
            )
            .with_after(leaving('x')),
            wrong("A heavy peg lands as a plain one", "What is a heavy peg once it has jumped?")
                .with_after(landing('h', 'o')),
            wrong("A heavy peg cannot jump", "May a heavy peg jump?")
                .forbidding(|it, jump| it.pair(jump).0 == 'h'),
        ],
        'f' => vec![
            foreign("A fixed peg may jump", "May a fixed peg jump?").with_moves(|it| {
                // Under any other letter it has a colour of its own, and no rule holds it.
                let fixed = positions(&it.cells, |cell| cell == 'f');
                it.with(&Vec::from_iter(fixed.into_iter().map(|at| (at, 'z')))).moves()
            }),
            foreign("A fixed peg cannot be jumped", "May a fixed peg be jumped?")
                .forbidding(|it, jump| it.pair(jump).1 == 'f'),
            wrong("A fixed peg leaves wood behind", "What is left when a fixed peg is jumped?")
                .with_after(leaving('=')),
        ],
        _ => Vec::new(),
    };
    if let Some((_, name)) = NAMES[1..].iter().find(|it| it.0 == kind && kinds.contains('b')) {
        all.push(
            foreign(
                &format!("A {name} counts as white"),
                &format!("May a white peg jump a {name}?"),
            )
            .forbidding(move |it, jump| [('o', kind), (kind, 'o')].contains(&it.pair(jump))),
        );
    }
    all
}

/// Purpose: begins the misreading with this `name` and `hint`.
///
/// Contract: `wrong : string, string -> Misreading`
fn wrong(name: &str, hint: &str) -> Misreading<Rules> {
    Misreading::new(name, hint, "")
}

/// Purpose: begins the misreading with this `name` and `hint`, by which a program that was not
/// written for this game may play too. Only a person can tell the two apart.
///
/// Contract: `foreign : string, string -> Misreading`
fn foreign(name: &str, hint: &str) -> Misreading<Rules> {
    wrong(name, hint).earning(false)
}
