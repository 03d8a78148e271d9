//! An assignment's game of pegs. Only its judge knows the rules, so each answer here is asked for.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use pegs::draw::player::{self, Setting};
use pegs::draw::svg::plain;
use pegs::fast::{Limit, Outcome, Proof};
use pegs::grid::{Posn, posn, step};
use pegs::harness::{self, Position, Referee};
use pegs::peg::{self, Cell, Jumps, Move};
use pegs::read;
use pegs::review::Brief;

use crate::common::Assignment;

/// The most positions of a game that a page lists, which keeps it to about two megabytes.
const MOST_POSITIONS: usize = 10_000;

/// A judged game is one moment of an assignment's game.
#[derive(Clone)]
pub struct Judged {
    pub referee: Rc<Referee>,
    pub brief: &'static Brief,
    /// What the judge says of this moment.
    pub position: Position,
}

impl Judged {
    /// Purpose: gives the board, with a plain peg for a peg of any kind.
    ///
    /// Contract: `board : Judged -> peg::Board`
    pub fn board(&self) -> peg::Board {
        plain(&self.position.rows.join("/"))
    }

    /// Purpose: says which rule `attempt` breaks, if it breaks any.
    ///
    /// Contract: `why_illegal : Judged, Move -> Result<string or false>`
    pub fn why_illegal(&self, attempt: Move) -> Result<Option<String>> {
        Ok(self.referee.refusals(&[(&self.position.words, written(attempt))])?.swap_remove(0))
    }

    /// Purpose: has the judge look for jumps that win from here.
    ///
    /// Contract: `outcome : Judged -> Result<Outcome<Move>>`
    pub fn outcome(&self) -> Result<Outcome<Move>> {
        Ok(match self.referee.search(&self.position.words)? {
            Ok(Some(moves)) => Outcome::Solved(moves.iter().filter_map(as_jump).collect()),
            Ok(None) if self.position.steps.is_empty() => Outcome::Unsolvable(Proof::Stuck),
            Ok(None) => Outcome::Unsolvable(Proof::Exhausted),
            Err(_) => Outcome::Undecided(Limit::Memory),
        })
    }

    /// Purpose: makes a player that opens here for play by hand, with a table of every position.
    ///
    /// Contract: `player : Judged -> Result<string>`
    pub fn player(&self) -> Result<String> {
        let start = [self.position.words.clone()];
        let all = self.referee.reachable(&start, MOST_POSITIONS + 1)?;
        ensure!(
            all.len() <= MOST_POSITIONS,
            "{} leads to over {MOST_POSITIONS} positions, too many for a page: use fewer pegs",
            start[0]
        );
        let numbers: HashMap<&str, usize> = all.iter().map(|it| &*it.words).zip(0..).collect();
        let aims = Vec::from_iter(all.iter().map(aims));
        let asked = all.iter().zip(&aims).flat_map(|(position, aims)| {
            aims.iter().map(|&aim| (position.words.as_str(), written(aim)))
        });
        let mut rules = self.referee.refusals(&Vec::from_iter(asked))?.into_iter();
        let mut positions = Vec::new();
        for (position, aims) in all.iter().zip(aims) {
            let numbered = |it: &harness::Step| Some((as_jump(&it.chosen)?, numbers[&*it.leaves]));
            let refusals = aims.into_iter().zip(&mut rules);
            positions.push(player::Moment {
                drawing: position.rows.join("/"),
                unfinished: (!position.is_won).then(|| position.unfinished.clone()),
                moves: position.steps.iter().filter_map(numbered).collect(),
                refusals: refusals.filter_map(|(aim, rule)| Some((aim, rule?))).collect(),
            });
        }
        // No line leads from a peg to itself, so that breaks the rule that all other moves break.
        let at = *peg::pegs(&self.board()).first().context("the board has no pegs")?;
        let usual = self.why_illegal(Move { from: at, over: at, to: at })?.unwrap_or_default();
        let setting = setting(self.brief, &self.position);
        Ok(player::challenge(&player::positions(&setting, &positions, &usual)))
    }
}

/// Purpose: lists the ways in which a peg of `position` could try to go two holes in a straight line.
///
/// Contract: `aims : Position -> (listof Move)`
fn aims(position: &Position) -> Vec<Move> {
    let board = plain(&position.rows.join("/"));
    let mut aims = Vec::new();
    for from in peg::pegs(&board) {
        for &direction in peg::directions(Jumps::All) {
            let over = step(from, direction);
            aims.push(Move { from, over, to: step(over, direction) });
        }
    }
    aims.retain(|aim| peg::cell_at(&board, aim.to) != Cell::Wood);
    aims
}

/// Purpose: says how to picture the game of `brief` that `position` is a moment of.
///
/// Contract: `setting : Brief, Position -> Setting`
pub fn setting(brief: &'static Brief, position: &Position) -> Setting<'static> {
    let jumps = if position.is_slanted { Jumps::Triangular } else { Jumps::Orthogonal };
    Setting { jumps, kinds: kinds(brief), goal: goal(position) }
}

/// Purpose: lists the letter and the name of each kind of peg in `brief`.
///
/// Contract: `kinds : Brief -> (listof (char, string))`
pub fn kinds(brief: &'static Brief) -> Vec<(char, &'static str)> {
    let name = |means: &'static str| {
        ["a ", "an ", "the "]
            .iter()
            .find_map(|article| means.strip_prefix(article))
            .unwrap_or(means)
    };
    let pegs = brief.legend.iter().filter(|cell| !"=x".contains(cell.symbol));
    pegs.map(|cell| (cell.symbol, name(&cell.means))).collect()
}

/// Purpose: gives the hole that is the goal of `position`, if it has one.
///
/// Contract: `goal : Position -> Posn or false`
pub fn goal(position: &Position) -> Option<Posn> {
    let (row, column) = position.goal.split_once(',')?;
    Some(posn(row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// Purpose: reads `chosen` as a jump, if it is from one row and column to another.
///
/// Contract: `as_jump : harness::WrittenMove -> Move or false`
pub fn as_jump(chosen: &harness::WrittenMove) -> Option<Move> {
    let [row, column, to_row, to_column] = harness::numbers_in(chosen)[..] else { return None };
    // What is far off the board stays off it.
    let near = |number: i128| number.clamp(-10_000, 10_000) as i32;
    Some(peg::jump((near(row), near(column)), (near(to_row), near(to_column))))
}

/// Purpose: writes `jump` as a judge reads it.
///
/// Contract: `written : Move -> harness::WrittenMove`
fn written(jump: Move) -> harness::WrittenMove {
    format!("{} {}", jump.from, jump.to)
}

/// Purpose: tells whether `brief` is about pegs, by other rules than those that the library knows.
///
/// Contract: `has_own_game : Brief -> boolean`
pub fn has_own_game(brief: &Brief) -> bool {
    let has = |symbol| brief.legend.iter().any(|cell| cell.symbol == symbol);
    has('o') && has('x') && brief.id != Brief::standard().id
}

/// Purpose: writes the board in `text` on one line, as the handout does, with any goal after it.
///
/// Contract: `notation : string -> string`
pub fn notation(text: &str) -> String {
    let text = text.trim().trim_matches(['"', '\'']);
    let (rows, goal) =
        text.split_at(text.find(|it: char| it.is_ascii_digit()).unwrap_or(text.len()));
    let rows = rows.split(['/', '\n', '\r']).map(|row| String::from_iter(row.split_whitespace()));
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    format!("{} {goal}", rows.join("/")).trim_end().into()
}

/// Purpose: tells whether the board in `words` is drawn as the handout of `brief` draws one: in rows
/// of one length and in its symbols, or else with a peg that only this game has.
///
/// Contract: `is_this_terms : string, Brief -> boolean`
pub fn is_this_terms(words: &str, brief: &'static Brief) -> bool {
    let rows = Vec::from_iter(words.split(' ').next().unwrap_or_default().split('/'));
    let cells = rows.concat();
    let is_plain = !cells.is_empty() && cells.chars().all(|cell| "ox=".contains(cell));
    let has_twist = kinds(brief).iter().any(|&(letter, _)| letter != 'o' && cells.contains(letter));
    let strays = cells.chars().filter(|&it| brief.legend.iter().all(|cell| cell.symbol != it));
    is_plain && rows.iter().all(|row| row.len() == rows[0].len()) || has_twist && strays.count() < 2
}

/// Purpose: sets up the game of `assignment` on the board in `words`, or else on the first of its
/// cases that can be won by moving. Any `finish` is its goal.
///
/// Contract: `game : Assignment, string or false, string or false -> Result<Judged>`
pub fn game(assignment: &Assignment, words: Option<&str>, finish: Option<&str>) -> Result<Judged> {
    let referee = Rc::new(assignment.referee()?);
    let samples = referee.samples()?;
    let has_moves = |moves: &Vec<_>| !moves.is_empty();
    let usual = samples.iter().find(|case| case.solution.as_ref().is_some_and(has_moves));
    let usual = referee.position(&usual.unwrap_or(&samples[0]).words)?;
    let words = words.unwrap_or(&usual.words);
    let position = referee
        .position(words)
        .context("that is no board of this term's game (for ordinary rules, give --jumps)")?;
    let mut game = Judged { referee, brief: assignment.brief, position };
    match (finish, usual.goal.is_empty()) {
        (Some(_), true) => bail!("this term's game has no goal, so leave out --finish"),
        (Some(name), false) => {
            let goal = read::position(name, &game.board()).context("--finish")?;
            game.position =
                game.referee.position(&format!("{} {goal}", game.position.rows.join("/")))?;
        }
        (None, has_no_goal) => ensure!(
            has_no_goal || !game.position.goal.is_empty(),
            "this term's game needs a goal: name its hole, as in --finish {}. For ordinary peg \
             solitaire, give --jumps",
            usual.goal
        ),
    }
    Ok(game)
}
