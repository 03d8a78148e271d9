//! An assignment's game of pegs. Only its judge knows the rules, so each answer here is asked for.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use pegs::draw::player::{self, Setting};
use pegs::draw::svg::plain;
use pegs::fast::{Limit, Outcome, Proof};
use pegs::grid::{Posn, posn, step};
use pegs::harness::{self, Position, Referee};
use pegs::peg::{self, Cell, Jumps, Move};
use pegs::review::Brief;

/// The most positions of a game that a page lists, which keeps it to about two megabytes.
const MOST_POSITIONS: usize = 10_000;

/// A judged game is one moment of an assignment's game.
#[derive(Clone)]
pub struct Judged {
    /// Who knows the rules.
    pub referee: Rc<Referee>,
    /// What the game and its pegs are called.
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
