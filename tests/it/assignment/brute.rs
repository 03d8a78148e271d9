//! The twists once more, from the handout's words. This shares no code with the judge or the model.

use std::collections::BTreeMap;

pub type Place = (i32, i32);
pub type Jump = (Place, Place);

/// What stands in each hole. Wood is absent.
pub type Holes = BTreeMap<Place, char>;

/// A shape and its twists, by the words of the options.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set {
    pub shape: &'static str,
    pub twists: Vec<&'static str>,
}

/// One line of a cases file.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub rows: Vec<String>,
    pub goal: Option<Place>,
}

/// Every set of rules, with one twist or two.
pub fn sets() -> Vec<Set> {
    let all = ["colours", "marked", "heavy", "fixed", "goal"];
    let mut sets = Vec::new();
    for shape in ["triangle", "cross", "square"] {
        for bits in (1..32_u32).filter(|bits| bits.count_ones() <= 2) {
            let twists = (0..5).filter(|bit| bits >> bit & 1 == 1).map(|bit| all[bit]).collect();
            sets.push(Set { shape, twists });
        }
    }
    sets
}

/// The groups of the cases file `text`, each of which must count as a whole.
pub fn groups(text: &str) -> Vec<Vec<Case>> {
    let mut groups: Vec<Vec<Case>> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            assert!(line.ends_with("] together"), "{line}");
            groups.push(Vec::new());
        } else {
            groups.last_mut().unwrap().push(Case::new(line));
        }
    }
    groups
}

impl Case {
    pub fn new(line: &str) -> Case {
        let (rows, goal) = line.split_once(' ').unwrap_or((line, ""));
        let goal = goal.split_once(',').map(|(r, c)| (r.parse().unwrap(), c.parse().unwrap()));
        Case { rows: rows.split('/').map(String::from).collect(), goal }
    }

    pub fn holes(&self) -> Holes {
        let cells = (1..).zip(&self.rows).flat_map(|(row, text)| {
            (1..).zip(text.chars()).map(move |(column, cell)| ((row, column), cell))
        });
        cells.filter(|&(_, cell)| cell != '=').collect()
    }
}

impl Set {
    pub fn has(&self, twist: &str) -> bool {
        self.twists.contains(&twist)
    }

    /// The board after `jump`, if that is legal. A peg whose twist is absent has only its colour.
    pub fn play(&self, holes: &Holes, (from, to): Jump) -> Option<Holes> {
        let is_line = match (to.0 - from.0, to.1 - from.1) {
            (0, 2 | -2) | (2 | -2, 0) => true,
            (2, 2) | (-2, -2) => self.shape != "cross",
            (2, -2) | (-2, 2) => self.shape == "square",
            _ => false,
        };
        if !is_line {
            return None;
        }
        let over = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        let (jumper, jumped) = (*holes.get(&from)?, *holes.get(&over)?);
        let is_barred =
            (self.has("fixed") && jumper == 'f') || (self.has("colours") && jumper == jumped);
        if jumper == 'x' || jumped == 'x' || *holes.get(&to)? != 'x' || is_barred {
            return None;
        }
        let mut next = holes.clone();
        let left = if self.has("heavy") && jumped == 'h' { 'o' } else { 'x' };
        next.extend([(from, 'x'), (over, left), (to, jumper)]);
        Some(next)
    }

    /// `holes`, with a plain peg for each one whose twist is absent.
    pub fn plainly(&self, mut holes: Holes) -> Holes {
        for (letter, twist) in [('b', "colours"), ('m', "marked"), ('h', "heavy"), ('f', "fixed")] {
            let strange = holes.values_mut().filter(|cell| **cell == letter && !self.has(twist));
            strange.for_each(|cell| *cell = 'o');
        }
        holes
    }

    pub fn is_won(&self, holes: &Holes, goal: Option<Place>) -> bool {
        let pegs: Vec<_> = holes.iter().filter(|(_, cell)| **cell != 'x').collect();
        pegs.len() == 1
            && (!self.has("marked") || *pegs[0].1 == 'm')
            && (!self.has("goal") || goal.is_none_or(|goal| goal == *pegs[0].0))
    }

    /// Every legal jump, with the board that it leaves.
    pub fn options(&self, holes: &Holes) -> Vec<(Jump, Holes)> {
        let pegs = holes.iter().filter(|(_, cell)| **cell != 'x');
        let near = |(&(row, column), _)| {
            (0..9).map(move |n| ((row, column), (row + n / 3 * 2 - 2, column + n % 3 * 2 - 2)))
        };
        pegs.flat_map(near).filter_map(|jump| Some((jump, self.play(holes, jump)?))).collect()
    }

    /// The first solution that plain backtracking finds.
    pub fn solve(&self, holes: &Holes, goal: Option<Place>) -> Option<Vec<Jump>> {
        if self.is_won(holes, goal) {
            return Some(Vec::new());
        }
        let lead = |(jump, next)| Some([vec![jump], self.solve(&next, goal)?].concat());
        self.options(holes).into_iter().find_map(lead)
    }

    /// The most boards that plain backtracking can visit, whatever its order.
    pub fn visits(&self, holes: &Holes) -> usize {
        1 + self.options(holes).iter().map(|(_, next)| self.visits(next)).sum::<usize>()
    }

    /// Whether `answer` is right for `case`.
    pub fn accepts(&self, case: &Case, answer: &Option<Vec<Jump>>) -> bool {
        let Some(jumps) = answer else { return self.solve(&case.holes(), case.goal).is_none() };
        let end = jumps.iter().try_fold(case.holes(), |holes, &jump| self.play(&holes, jump));
        end.is_some_and(|holes| self.is_won(&holes, case.goal))
    }
}
