//! The page on which a student watches their own answers.

use anyhow::Result;
use pegs::draw::player::{self, Recording, Setting};
use pegs::draw::svg::escaped;
use pegs::harness::{Attempt, Mistake, Referee};
use pegs::peg::Jumps;
use pegs::review::Brief;

use super::{starts, story};
use crate::puzzle::judged::{as_jump, kinds, setting};

/// What is said at each move of a win that the student's program did not find.
const MISSED: &str = "Your answer is None, but this start can be won. Here is one way.";

/// Purpose: makes the page of `attempts`, which opens on the first, under some `remarks`. A game of
/// pegs gets the player, and any other a drawing for each move.
///
/// Contract: `of : Brief, Referee, (listof Attempt), (listof string) -> Result<string>`
///
/// Requires: there is at least one attempt.
pub fn of(
    brief: &'static Brief,
    referee: &Referee,
    attempts: &[Attempt],
    remarks: &[String],
) -> Result<String> {
    let recordings = attempts.iter().map(|attempt| recording(referee, attempt));
    let first = &attempts[0];
    let mut body = String::from_iter(remarks.iter().map(|it| format!("<p>{}</p>\n", escaped(it))));
    if let [only] = attempts {
        body += &format!("<p><code>{}</code></p>\n", escaped(&only.case.call));
    }
    if let Some(recordings) = recordings.collect::<Result<Option<Vec<_>>>>()? {
        // A judge that cannot describe a position still gives the boards, as they are stored.
        let setting = referee.position(&first.case.words).map_or_else(
            |_| Setting { jumps: Jumps::Orthogonal, kinds: kinds(brief), goal: None },
            |start| setting(brief, &start),
        );
        body += &player::recordings(&setting, &recordings);
    } else {
        let stages = referee.stages(&first.case, first.moves().unwrap_or_default())?;
        for part in story::of(first, &stages) {
            body += &format!("<pre style=\"overflow: auto\">{}</pre>\n", escaped(&part));
        }
    }
    Ok(player::page(&format!("{}: your answers", brief.title), &body))
}

/// Purpose: records the moves of `attempt`, or else a win that it missed, if this is a game of
/// jumping pegs.
///
/// Contract: `recording : Referee, Attempt -> Result<Recording or false>`
fn recording(referee: &Referee, attempt: &Attempt) -> Result<Option<Recording>> {
    let is_missed = attempt.fault.as_ref().is_some_and(|fault| fault.mistake == Mistake::Missed);
    let shown = if is_missed { attempt.case.solution.as_deref() } else { attempt.moves() };
    let stages = referee.stages(&attempt.case, shown.unwrap_or_default())?;
    let start = stages.first().filter(|start| !start.sketch.is_empty());
    let jumps = shown.unwrap_or_default().iter().map(as_jump).collect::<Option<Vec<_>>>();
    let Some((start, mut moves)) = start.zip(jumps) else { return Ok(None) };
    let illegal = moves.split_off(stages.len() - 1).first().copied();
    let (preface, ending) = match is_missed {
        true => (MISSED.into(), "That wins, but your answer is None.".into()),
        false => (String::new(), story::ending(attempt)),
    };
    Ok(Some(Recording {
        hole: starts::first_hole(&starts::grid(&start.sketch)),
        boards: stages.iter().map(|stage| stage.sketch.replace('\n', "/")).collect(),
        moves,
        wrong: illegal.map_or(Vec::new(), |jump| vec![jump.from, jump.to]),
        preface,
        ending,
    }))
}
