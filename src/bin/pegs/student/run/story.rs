//! What came of a student's `answer`, told in the terminal and on a page.

use anyhow::Result;
use pegs::draw::player::{self, Recording, Setting};
use pegs::draw::svg::escaped;
use pegs::draw::text::counted;
use pegs::harness::{Attempt, Mistake, Referee, Stop, advice, own_printing};
use pegs::peg::Jumps;
use pegs::review::Brief;

use super::starts::Start;
use crate::puzzle::judged::{as_jump, kinds, setting};

/// What is said at each move of a win that the student's program did not find.
const MISSED: &str = "Your answer is None, but this start can be won. Here is one way.";

/// Purpose: tells of `attempt` in paragraphs: the call, what it printed, the board at each move,
/// and how it ended.
///
/// Contract: `of : Referee, Attempt -> Result<string>`
pub fn of(referee: &Referee, attempt: &Attempt) -> Result<String> {
    let mut parts = Vec::new();
    if is_called(attempt) {
        parts.push(attempt.case.call.clone());
        let printed = own_printing(&attempt.printed);
        if !printed.trim().is_empty() {
            parts.push(format!("Your code printed:\n{printed}"));
        }
        let moves = attempt.moves().unwrap_or_default();
        for (made, stage) in referee.stages(&attempt.case, moves)?.iter().enumerate() {
            let caption = match moves.get(made) {
                Some(next) => format!("Move {}: {next}", made + 1),
                None if made == 0 => "The start:".to_string(),
                None => "The end:".to_string(),
            };
            parts.push(format!("{caption}\n{}", stage.drawing));
        }
    }
    parts.push(ending(attempt));
    parts.extend(attempt.answer.as_ref().err().and_then(|stop| advice(stop.words(), false)));
    Ok(Vec::from_iter(parts.iter().map(|part| part.trim_end())).join("\n\n"))
}

/// Purpose: tells whether the project got as far as being called in `attempt`.
///
/// Contract: `is_called : Attempt -> boolean`
pub fn is_called(attempt: &Attempt) -> bool {
    !matches!(attempt.answer, Err(Stop::Uncompiled(_) | Stop::Uncallable(_)))
}

/// Purpose: says whether `attempt` is right, and if it is not, why.
///
/// Contract: `ending : Attempt -> string`
fn ending(attempt: &Attempt) -> String {
    match (&attempt.answer, &attempt.fault) {
        (Err(stop), _) => stop.to_string(),
        (_, Some(fault)) => fault.why.clone(),
        (Ok(None), None) => "Right: your answer is None, and this start has no solution.".into(),
        (Ok(Some(moves)), None) => {
            format!("Right: your answer wins in {}.", counted(moves.len() as u128, "move"))
        }
    }
}

/// Purpose: says how many of the `attempts` on `starts` are right, and names the first holes of the
/// others.
///
/// Contract: `tally : (listof Start), (listof Attempt) -> string`
pub fn tally(starts: &[Start], attempts: &[Attempt]) -> String {
    let (mut wrong, mut untried) = (Vec::new(), Vec::new());
    for (start, attempt) in starts.iter().zip(attempts).filter(|(_, it)| !it.is_right()) {
        let list = if attempt.answer == Err(Stop::NotTried) { &mut untried } else { &mut wrong };
        list.push(start.hole.map_or(start.case.words.clone(), |at| at.to_string()));
    }
    let right = attempts.len() - wrong.len() - untried.len();
    let mut tally = format!("Right for {right} of the {} first holes.", attempts.len());
    for (heading, holes) in [("Wrong", wrong), ("Not tried", untried)] {
        if !holes.is_empty() {
            tally += &format!(" {heading} for: {}.", holes.join("; "));
        }
    }
    tally
}

/// Purpose: makes the page of the `attempts` on `starts`, which opens on the first, under some
/// `remarks`. A game of pegs gets the player, and any other a drawing for each move.
///
/// Contract: `page : Brief, Referee, (listof Start), (listof Attempt), (listof string)
/// -> Result<string>`
///
/// Requires: there is at least one attempt.
pub fn page(
    brief: &'static Brief,
    referee: &Referee,
    starts: &[Start],
    attempts: &[Attempt],
    remarks: &[String],
) -> Result<String> {
    let mut body = String::from_iter(remarks.iter().map(|it| format!("<p>{}</p>\n", escaped(it))));
    if let [only] = attempts {
        body += &format!("<p><code>{}</code></p>\n", escaped(&only.case.call));
    }
    let recordings = starts.iter().zip(attempts).map(|(start, it)| recording(referee, start, it));
    if let Some(recordings) = recordings.collect::<Result<Option<Vec<_>>>>()? {
        // A judge that cannot describe a position still gives the boards, as they are stored.
        let setting = referee.position(&starts[0].case.words).map_or_else(
            |_| Setting { jumps: Jumps::Orthogonal, kinds: kinds(brief), goal: None },
            |start| setting(brief, &start),
        );
        body += &player::recordings(&setting, &recordings);
    } else {
        body += &format!(
            "<pre style=\"overflow: auto\">{}</pre>",
            escaped(&of(referee, &attempts[0])?)
        );
    }
    Ok(player::page(&format!("{}: your answers", brief.title), &body))
}

/// Purpose: records the moves of `attempt` from `start`, or else a win that it missed, if this is a
/// game of jumping pegs.
///
/// Contract: `recording : Referee, Start, Attempt -> Result<Recording or false>`
fn recording(referee: &Referee, start: &Start, attempt: &Attempt) -> Result<Option<Recording>> {
    let is_missed = attempt.fault.as_ref().is_some_and(|fault| fault.mistake == Mistake::Missed);
    let (shown, preface, ending) = match is_missed {
        true => {
            (start.case.solution.as_deref(), MISSED, "That wins, but your answer is None.".into())
        }
        false => (attempt.moves(), "", ending(attempt)),
    };
    let shown = shown.unwrap_or_default();
    let boards =
        Vec::from_iter(referee.stages(&start.case, shown)?.into_iter().map(|it| it.sketch));
    let jumps = shown.iter().map(as_jump).collect::<Option<_>>().filter(|_| !boards[0].is_empty());
    Ok(jumps.map(|moves| Recording {
        hole: start.hole,
        boards,
        moves,
        preface: preface.into(),
        ending,
    }))
}
