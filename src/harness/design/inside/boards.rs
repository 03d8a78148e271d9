//! Choosing the boards on which designs are tried. This is done once for an assignment.

use std::collections::{HashMap, HashSet};
use std::io;

use super::team::Values;
use crate::harness::rules::{Judge, goal_of, notation};
use crate::harness::serve::BETWEEN;
use crate::judge::Rules;
use crate::search::Puzzle;
use crate::transcript::tell;

/// The most boards that are looked at from one case, and from all of them.
const FROM_ONE_CASE: usize = 3000;
const FROM_ALL_CASES: usize = 50_000;

/// How many boards of one sort are chosen. More are, if they show something new.
const OF_ONE_SORT: usize = 8;

/// The most steps that a plain search may need on one board for `answer`, and on all of them.
const STEPS_ON_ONE: usize = 500;
const STEPS_ON_ALL: usize = 5000;

/// A specimen is one board on which designs are tried.
pub struct Specimen {
    /// What the judge knows of it.
    pub rules: Rules,
    /// Its rows and its goal.
    pub given: Values,
    /// The case that starts from it, if `answer` is asked about it.
    pub case: Option<String>,
}

/// A tree is what a plain search finds below a board.
#[derive(Clone, Copy)]
struct Tree {
    /// How many boards it visits, at most.
    steps: usize,
    can_be_won: bool,
}

impl Specimen {
    /// Purpose: reads the board that `record` describes.
    ///
    /// Contract: `read : string -> Specimen`
    ///
    /// Requires: `choose` wrote `record`.
    pub fn read(record: &str) -> Specimen {
        let parts: Vec<&str> = record.split(BETWEEN).collect();
        let rules = Rules::read(parts[1]).expect("the judge has read this board before");
        let case = Some(parts[2].to_string()).filter(|case| !case.is_empty());
        Specimen { rules, given: Values::of_notation(parts[1]), case }
    }
}

/// Purpose: gives the rows and the goal of `start`, which is that of `case`, if the judge can read
/// them back.
///
/// Contract: `given_of : Rules, string -> Values or false`
pub fn given_of(start: &Rules, case: &str) -> Option<Values> {
    Some(Values::of_notation(&notation(start, goal_of(start, case)?)))
}

/// Purpose: chooses among the boards of the cases in the input, and those that can be reached from
/// them, smallest first. It tells the assignment's own wishes, and then a record for each board: its
/// drawing, its notation, and any case that starts from it.
///
/// Contract: `choose : -> ()`
pub fn choose() {
    let (mut trees, mut boards) = (HashMap::new(), Vec::new());
    for case in io::read_to_string(io::stdin()).expect("the harness sends text").lines().map(str::trim) {
        // The judge refuses a heading or a comment.
        let Ok((_, start)) = Rules::start(case) else { continue };
        let Some(given) = given_of(&start, case) else { continue };
        let (mut found, mut allowed) =
            (Vec::new(), FROM_ONE_CASE.min(FROM_ALL_CASES - trees.len()));
        explore(&start, &mut trees, &mut found, &mut allowed);
        boards.push(Specimen { rules: start, given: given.clone(), case: Some(case.into()) });
        for rules in found.into_iter().filter(|rules| !rules.is_spoilt()) {
            let given = given.with_rows(rules.rows());
            let is_a_case = |case: &String| Rules::start(case).is_ok_and(|it| it.1 == rules);
            let case = Some(given.notation()).filter(is_a_case);
            boards.push(Specimen { rules, given, case });
        }
    }
    let steps = |board: &Specimen| trees.get(&board.rules).map_or(usize::MAX, |tree| tree.steps);
    boards.sort_by_cached_key(|it| (it.given.rows.concat().len(), it.rules.counts(), steps(it)));
    let counts = boards.first().map_or(Vec::new(), |board| board.rules.counts());
    tell(&Vec::from_iter(counts.iter().map(|it| it.0)).join(" "));
    let (mut seen, mut sorts) = (HashSet::new(), HashMap::new());
    let mut steps_left = STEPS_ON_ALL;
    for board in boards.iter().filter(|board| seen.insert(&board.rules)) {
        let mut is_wanted = false;
        for (sort, wanted) in sorts_of(board, &trees) {
            let met = sorts.entry((board.given.rows.concat().len(), sort)).or_insert(0);
            *met += 1;
            is_wanted |= *met <= wanted;
        }
        if is_wanted {
            let case =
                board.case.as_deref().filter(|_| steps(board) <= steps_left.min(STEPS_ON_ONE));
            steps_left -= case.map_or(0, |_| steps(board));
            let drawing = board.rules.draw(None);
            tell(&[&drawing, &board.given.notation(), case.unwrap_or("")].join(BETWEEN));
        }
    }
}

/// Purpose: lists the sorts that `board` is of, going by `trees`, each with how many of it are
/// wanted. So every move is tried, and every symbol in every cell.
///
/// Contract: `sorts_of : Specimen, HashMap<Rules, Tree> -> (listof (string, number))`
fn sorts_of(board: &Specimen, trees: &HashMap<Rules, Tree>) -> Vec<(String, usize)> {
    let can_be_won = |rules: &Rules| trees.get(rules).is_some_and(|tree| tree.can_be_won);
    let (rules, mut sorts, mut has_dead_end) = (&board.rules, Vec::new(), false);
    for chosen in rules.moves() {
        let wins = can_be_won(&rules.after(chosen));
        has_dead_end |= !wins;
        sorts.push((format!("{chosen:?} {wins}"), 1));
    }
    sorts.extend(board.given.rows.concat().chars().enumerate().map(|it| (format!("{it:?}"), 1)));
    let sort = (rules.counts(), can_be_won(rules), has_dead_end, board.case.is_some());
    sorts.push((format!("{sort:?}"), OF_ONE_SORT));
    sorts
}

/// Purpose: gives the tree of `rules`, unless that needs more new boards than are `allowed`. Each
/// new board whose tree is known is added to `trees`, and to those `found`.
///
/// Contract: `explore : Rules, HashMap<Rules, Tree>, (listof Rules), number -> Tree or false`
fn explore(
    rules: &Rules,
    trees: &mut HashMap<Rules, Tree>,
    found: &mut Vec<Rules>,
    allowed: &mut usize,
) -> Option<Tree> {
    if let Some(&tree) = trees.get(rules) {
        return Some(tree);
    }
    *allowed = allowed.checked_sub(1)?;
    let mut tree = Tree { steps: 1, can_be_won: rules.is_won() };
    for chosen in rules.moves() {
        let below = explore(&rules.after(chosen), trees, found, allowed)?;
        tree.steps = tree.steps.saturating_add(below.steps);
        tree.can_be_won |= below.can_be_won;
    }
    trees.insert(rules.clone(), tree);
    found.push(rules.clone());
    Some(tree)
}
