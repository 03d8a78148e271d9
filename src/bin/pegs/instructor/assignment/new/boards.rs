//! Dealing boards at random: the handout's examples, and the cases by which `answer` is judged.

use std::collections::{HashMap, HashSet};

use pegs::grid::{Posn, positions, step};
use pegs::harness::Judge;
use pegs::harness::jumps::as_move;
use pegs::peg::directions;
use pegs::search::{Puzzle, remembering};

use super::judge::{Rules, is_peg, left_of};
use super::variant::{PegVariant, Twist};

/// The number of pegs on the boards of each group of cases.
const SIZES: [usize; 4] = [5, 6, 7, 8];

/// The fewest boards of a group that have a solution, and the fewest that have none.
const OF_EACH: usize = 3;

/// The most moves that a game may take. Each heavy peg makes it a move longer.
const MOST_MOVES: usize = 8;

/// The most boards that plain backtracking can visit in one case, in any order of moves.
const MOST_VISITS: u64 = 3_000;

/// The greatest chance that moves picked at random win a case.
const MOST_LUCK: f64 = 0.34;

/// What a solver may take a peg of an unknown kind for: a plain one, or one of a new colour.
const STRANGERS: [char; 2] = ['o', 'z'];

/// An effort is how hard a board is to search.
#[derive(Clone, Copy)]
struct Effort {
    /// How many boards a whole search visits.
    visits: u64,
    /// The chance that random moves win.
    luck: f64,
}

/// A dealer makes boards for one set of rules, and never gives the same one twice.
pub struct Dealer {
    variant: PegVariant,
    /// The state of its random numbers. The same state gives the same boards on every machine.
    pub state: u64,
    given: HashSet<Rules>,
}

impl Dealer {
    /// Purpose: makes a dealer for `variant`, in a state that depends on nothing else.
    ///
    /// Contract: `new : PegVariant -> Dealer`
    pub fn new(variant: &PegVariant) -> Dealer {
        Dealer { variant: variant.clone(), state: 0, given: HashSet::new() }
    }

    /// Purpose: deals the handout's small boards: one without a move, one with two moves, one that
    /// can be won, one that only the twists keep from being won, and one that is won already.
    ///
    /// Contract: `examples : Dealer -> (listof Rules)`
    pub fn examples(&mut self) -> [Rules; 5] {
        let plain = PegVariant { twists: Vec::new(), ..self.variant };
        let plainly = |board: &Rules| under(&plain, board, 'o');
        // If a twist can forbid a move, it does so here.
        let is_held_by_twist = self.variant.has(Twist::Colours) || self.variant.has(Twist::Fixed);
        let stuck = self.find(4, 0, |board| {
            board.moves().is_empty() && plainly(board).moves().is_empty() != is_held_by_twist
        });
        // The first move jumps a heavy peg, if there is one.
        let before = self.find(5, 0, |board| match board.moves()[..] {
            [first, _] => board.cell(as_move(first).over) == 'h' || !board.kinds.contains('h'),
            _ => false,
        });
        let start = self.find(4, 0, is_solvable);
        let lost = self.find(4, 0, |board| !is_solvable(board) && is_solvable(&plainly(board)));
        [stuck, before, start, lost, self.played_backwards(1, 0)]
    }

    /// Purpose: deals a group of cases for each size, as the text of a cases file.
    ///
    /// Contract: `cases : Dealer -> string`
    pub fn cases(&mut self) -> String {
        let mut text = String::new();
        for size in SIZES {
            text += &format!("\n[boards with {size} pegs] together\n");
            text.extend(self.group(size).iter().map(|board| case(board) + "\n"));
        }
        text
    }

    /// Purpose: deals boards of `size` pegs, with and without a solution, such that a solver for
    /// any rival rules is wrong about at least one of them.
    ///
    /// Contract: `group : Dealer, number -> (listof Rules)`
    fn group(&mut self, size: usize) -> Vec<Rules> {
        let mut group: Vec<Rules> = Vec::new();
        for rival in self.variant.rivals() {
            for stranger in STRANGERS {
                let catches =
                    |it: &Rules| is_solvable(it) != is_solvable(&under(&rival, it, stranger));
                if !group.iter().any(catches) {
                    group.push(self.find(size, 1, |board| is_fair(board) && catches(board)));
                }
            }
        }
        for kind in [true, false] {
            while group.iter().filter(|board| is_solvable(board) == kind).count() < OF_EACH {
                let outline = self.roll(2);
                group.push(self.find(size, outline, |it| is_solvable(it) == kind && is_fair(it)));
            }
        }
        // The order must not tell which boards have a solution.
        group.sort_by_key(case);
        group
    }

    /// Purpose: deals boards of `size` pegs, on the small (0) or large (1) `outline`, until a new
    /// one `is_wanted`. Half of them are won boards played backwards, and half are near misses.
    ///
    /// Contract: `find : Dealer, number, number, (Rules -> boolean) -> Rules`
    fn find(&mut self, size: usize, outline: usize, is_wanted: impl Fn(&Rules) -> bool) -> Rules {
        loop {
            let mut board = self.played_backwards(size, outline);
            while self.roll(2) == 0 {
                let holes = positions(&board.cells, |cell| cell != '=');
                let (one, other) = (self.pick(&board.pegs()), self.pick(&holes));
                if board.goal.is_some() && self.roll(2) == 0 {
                    board.goal = Some(other);
                    continue;
                }
                board = board.with(&[(one, board.cell(other)), (other, board.cell(one))]);
            }
            let count = |kind: char| positions(&board.cells, |cell| cell == kind).len();
            let has_every_kind = board.kinds.chars().all(|kind| count(kind) > 0);
            let is_whole = board.pegs().len() == size && has_every_kind;
            let is_short = size - 1 + count('h') <= MOST_MOVES;
            if is_whole && is_short && is_wanted(&board) && self.given.insert(board.clone()) {
                return board;
            }
        }
    }

    /// Purpose: takes back random jumps from a won board on `outline`, until it has `size` pegs or
    /// no jump can be taken back.
    ///
    /// Contract: `played_backwards : Dealer, number, number -> Rules`
    fn played_backwards(&mut self, size: usize, outline: usize) -> Rules {
        let empty = self.variant.empty(outline);
        let last = self.pick(&positions(&empty.cells, |cell| cell == 'x'));
        let mut board = empty.with(&[(last, if empty.kinds.contains('m') { 'm' } else { 'o' })]);
        board.goal = self.variant.has(Twist::Goal).then_some(last);
        while board.pegs().len() < size {
            let earlier = jumps_back(&board);
            if earlier.is_empty() {
                break;
            }
            board = board.with(&self.pick(&earlier));
        }
        board
    }

    /// Purpose: picks one of `choices` at random.
    ///
    /// Contract: `pick : Dealer, (listof T) -> T`
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len())]
    }

    /// Purpose: draws a random number below `count`, by the method called SplitMix64.
    ///
    /// Contract: `roll : Dealer, number -> number`
    fn roll(&mut self, count: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }
}

/// Purpose: writes `board` as a line of a cases file.
///
/// Contract: `case : Rules -> string`
pub fn case(board: &Rules) -> String {
    let goal = board.goal.map(|goal| format!(" {goal}")).unwrap_or_default();
    board.rows().join("/") + &goal
}

/// Purpose: lists, for each legal jump that leads to `board`, the cells as they were before it.
///
/// Contract: `jumps_back : Rules -> (listof (listof (Posn, char)))`
fn jumps_back(board: &Rules) -> Vec<[(Posn, char); 3]> {
    let mut found = Vec::new();
    for to in board.pegs() {
        for &direction in directions(board.jumps) {
            let over = step(to, direction);
            let (from, jumper) = (step(over, direction), board.cell(to));
            if board.cell(from) != 'x' {
                continue;
            }
            for jumped in board.kinds.chars().filter(|&kind| kind != 'm') {
                if board.cell(over) == left_of(jumped) && board.why_not(jumper, jumped).is_none() {
                    found.push([(from, jumper), (over, jumped), (to, 'x')]);
                }
            }
        }
    }
    found
}

/// Purpose: gives `board` as a solver for `rival` sees it, if it takes a peg of a kind that it does
/// not know for a `stranger`.
///
/// Contract: `under : PegVariant, Rules, char -> Rules`
fn under(rival: &PegVariant, board: &Rules, stranger: char) -> Rules {
    let kinds = rival.kinds();
    let seen = |&cell: &char| if is_peg(cell) && !kinds.contains(cell) { stranger } else { cell };
    let cells = board.cells.iter().map(|row| row.iter().map(seen).collect()).collect();
    let goal = board.goal.filter(|_| rival.has(Twist::Goal));
    Rules { cells, jumps: rival.shape.jumps(), kinds, goal }
}

/// Purpose: tells whether any moves win `board`.
///
/// Contract: `is_solvable : Rules -> boolean`
fn is_solvable(board: &Rules) -> bool {
    remembering(board).is_some()
}

/// Purpose: tells whether `board` needs a search, and no long one.
///
/// Contract: `is_fair : Rules -> boolean`
fn is_fair(board: &Rules) -> bool {
    let Effort { visits, luck } = effort(board, &mut HashMap::new());
    (board.pegs().len() as u64..=MOST_VISITS).contains(&visits) && luck <= MOST_LUCK
}

/// Purpose: measures the search of `board` until that proves too long, and notes it in `known`.
///
/// Contract: `effort : Rules, HashMap<Rules, Effort> -> Effort`
///
/// Recipe: generative
///
/// Termination: every move removes a peg, or turns a heavy peg into a plain one.
fn effort(board: &Rules, known: &mut HashMap<Rules, Effort>) -> Effort {
    if let Some(&found) = known.get(board) {
        return found;
    }
    let moves = board.moves();
    let mut total = Effort { visits: 1, luck: if board.is_won() { 1.0 } else { 0.0 } };
    for &first in &moves {
        let rest = effort(&board.after(first), known);
        total.visits += rest.visits;
        total.luck += rest.luck / moves.len() as f64;
        if total.visits > MOST_VISITS {
            break;
        }
    }
    known.insert(board.clone(), total);
    total
}
