//! When a board is one of this term's game, and not of ordinary peg solitaire.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use pegs::read;
use pegs::review::Brief;

use crate::common::assignment::Assignment;
use crate::puzzle::judged::{Judged, kinds};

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
