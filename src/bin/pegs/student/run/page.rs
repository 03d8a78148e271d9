//! The page on which a student watches their own answers.

use anyhow::Result;
use pegs::draw::player::{self, Recording};
use pegs::draw::svg::escaped;
use pegs::harness::{Attempt, Case, Move, Stage};
use pegs::peg::{self, Jumps};
use pegs::review::Brief;

use super::{starts, story};
use crate::common::judge::Referee;

/// Purpose: makes the page of `attempts`, which opens on the first. A game of pegs gets the
/// player, and any other a drawing for each move.
///
/// Contract: `of : Brief, Referee, (listof Case), (listof Attempt) -> Result<string>`
///
/// Requires: there is at least one attempt.
pub fn of(
    brief: &Brief,
    referee: &Referee,
    samples: &[Case],
    attempts: &[Attempt],
) -> Result<String> {
    let stages = |it: &Attempt| referee.stages(&it.case, it.moves().unwrap_or_default());
    let mut recordings = Vec::new();
    for attempt in attempts {
        recordings.extend(recording(attempt, &stages(attempt)?));
    }
    let body = if recordings.len() == attempts.len() {
        let kinds = brief.legend.iter().filter(|cell| !"=xo".contains(cell.symbol));
        let kinds: Vec<_> = kinds.map(|cell| (cell.symbol, without_article(&cell.means))).collect();
        // A board does not show every argument, such as the hole in which the game must end.
        let call = match attempts {
            [only] => format!("<p><code>{}</code></p>\n", escaped(&only.case.call)),
            _ => String::new(),
        };
        call + &player::recordings(lines_of(samples), &kinds, &recordings)
    } else {
        let parts = story::of(&attempts[0], &stages(&attempts[0])?);
        let framed =
            |part: &String| format!("<pre style=\"overflow: auto\">{}</pre>\n", escaped(part));
        parts.iter().map(framed).collect()
    };
    Ok(player::page(&format!("{}: your answers", brief.title), &body))
}

/// Purpose: records `attempt`, which went through `stages`, if it is a game of jumping pegs.
///
/// Contract: `recording : Attempt, (listof Stage) -> Recording or false`
fn recording(attempt: &Attempt, stages: &[Stage]) -> Option<Recording> {
    let start = stages.first().filter(|start| !start.sketch.is_empty())?;
    let jumps = attempt.moves().unwrap_or_default().iter().map(as_jump);
    let mut moves = jumps.collect::<Option<Vec<_>>>()?;
    let illegal = moves.split_off(stages.len() - 1).first().copied();
    Some(Recording {
        hole: starts::first_hole(&starts::grid(&start.sketch)),
        boards: stages.iter().map(|stage| stage.sketch.replace('\n', "/")).collect(),
        moves,
        wrong: illegal.map_or(Vec::new(), |jump| vec![jump.from, jump.to]),
        ending: story::ending(attempt),
    })
}

/// Purpose: reads `step` as a jump, if it is from one row and column to another.
///
/// Contract: `as_jump : Move -> peg::Move or false`
fn as_jump(step: &Move) -> Option<peg::Move> {
    let [row, column, to_row, to_column] = step.numbers[..] else { return None };
    // What is far off the board stays off it.
    let near = |number: i64| number.clamp(-10_000, 10_000) as i32;
    Some(peg::jump((near(row), near(column)), (near(to_row), near(to_column))))
}

/// Purpose: finds the simplest rule of jumps that allows every winning line of `samples`. It
/// decides whether a board is drawn square or slanted.
///
/// Contract: `lines_of : (listof Case) -> Jumps`
fn lines_of(samples: &[Case]) -> Jumps {
    let won = samples.iter().filter_map(|case| case.solution.as_ref()).flatten();
    let ways: Vec<_> = won
        .filter_map(as_jump)
        .map(|jump| (jump.over.row - jump.from.row, jump.over.column - jump.from.column))
        .collect();
    let allows = |&jumps: &Jumps| ways.iter().all(|way| peg::directions(jumps).contains(way));
    [Jumps::Orthogonal, Jumps::Triangular].into_iter().find(allows).unwrap_or(Jumps::All)
}

/// Purpose: leaves out the "a" or "the" with which `phrase` may begin.
///
/// Contract: `without_article : string -> string`
fn without_article(phrase: &str) -> &str {
    ["a ", "an ", "the "].iter().find_map(|article| phrase.strip_prefix(article)).unwrap_or(phrase)
}
