//! How a judge replies to the questions of a referee.
//!
//! A question is one line: a verb, and then its parts.

use std::collections::HashSet;
use std::fmt::Debug;

use super::claims::{claim_against, weigh};
use super::fault::fault;
use super::misreading::Misreading;
use super::numbers::move_in;
use super::rules::{Judge, board_in, goal_of, notation};
use crate::search::is_solution;

/// What stands between the parts of a question, or of a reply.
pub const BETWEEN: &str = "\x1f";

/// Purpose: gives the reply of the judge `J` to a `question`: `ok` and its parts, or `error` and
/// the reason.
///
/// Contract: `reply : string -> string`
pub fn reply<J: Judge>(question: &str) -> String {
    match parts::<J>(&Vec::from_iter(question.split(BETWEEN))) {
        Ok(parts) => [vec!["ok".into()], parts].concat().join(BETWEEN),
        Err(why) => format!("error{BETWEEN}{why}"),
    }
}

/// Purpose: gives the parts of the reply to the parts of a `question`.
///
/// Contract: `parts : (listof string) -> Result<(listof string), string>`
fn parts<J: Judge>(question: &[&str]) -> Result<Vec<String>, String> {
    let reading = |name: &str| {
        J::misreadings().into_iter().find(|it| it.name == name).unwrap_or_else(Misreading::none)
    };
    Ok(match *question {
        ["open", case] => open::<J>(case)?,
        ["check", case, ref moves @ ..] => match fault(&J::start(case)?.1, moves) {
            Some(it) => vec![(it.mistake as usize).to_string(), it.why, it.drawing, it.picture],
            None => Vec::new(),
        },
        ["stages", case, ref moves @ ..] => stages(J::start(case)?.1, moves),
        ["position", board] => position::<J>(board)?,
        ["draw", board, attempt] => {
            let (board, attempt) = (board_in::<J>(board)?, move_in(attempt).ok());
            vec![board.draw(attempt), board.picture(attempt)]
        }
        ["refuse", board, attempt] => {
            let (board, attempt) = (board_in::<J>(board)?, move_in(attempt)?);
            Vec::from_iter((!board.moves().contains(&attempt)).then(|| board.why_illegal(attempt)))
        }
        ["solve", board, name] => {
            let board = board_in::<J>(board)?;
            board.lacks().map_or(Ok(()), Err)?;
            solution(reading(name).solve(&board, &mut HashSet::new())?)
        }
        ["misreadings"] => misreadings::<J>()?,
        ["differs", name, ref cases @ ..] => {
            let (reading, mut starts) = (reading(name), cases.iter().flat_map(|it| board_in(it)));
            Vec::from_iter(starts.find_map(|start| claim_against(&reading, &start, "")))
        }
        ["misread", ref answers @ ..] => {
            let fits = |it: &Misreading<J>| answers.chunks(2).all(|two| is_right_by(it, two));
            Vec::from_iter(J::misreadings().into_iter().find(fits).map(|it| it.name))
        }
        ["claims", ref claims @ ..] => {
            let mut missed = J::misreadings();
            let mut parts = vec![missed.len().to_string()];
            parts.extend(claims.iter().map(|it| weigh(it, &mut missed).err().unwrap_or_default()));
            parts.into_iter().chain(missed.into_iter().map(|it| it.hint)).collect()
        }
        _ => return Err("there is no such question".into()),
    })
}

/// Purpose: gives the word `won` and then each of the moves that were `found`, if any were.
///
/// Contract: `solution : (listof Debug) or false -> (listof string)`
pub fn solution(found: Option<Vec<impl Debug>>) -> Vec<String> {
    let Some(moves) = found else { return Vec::new() };
    ["won".into()].into_iter().chain(moves.iter().map(|it| format!("{it:?}"))).collect()
}

/// Purpose: describes `case`: the arguments of `answer`, the type of a move, its drawing, its
/// picture, and any solution.
///
/// Contract: `open : string -> Result<(listof string), string>`
fn open<J: Judge>(case: &str) -> Result<Vec<String>, String> {
    let (arguments, start) = J::start(case)?;
    let (kind, found) = (std::any::type_name::<J::Move>().into(), start.solve());
    if let Some(moves) = found.as_ref().filter(|moves| is_solution(&start, moves).is_err()) {
        return Err(format!("the judge's own solution, {moves:?}, does not win"));
    }
    Ok([vec![arguments, kind, start.draw(None), start.picture(None)], solution(found)].concat())
}

/// Purpose: gives the drawing and the sketch of `board`, and of what each of `moves` leaves, up to
/// the first that is illegal.
///
/// Contract: `stages : J, (listof string) -> (listof string)`
fn stages<J: Judge>(mut board: J, moves: &[&str]) -> Vec<String> {
    let (mut parts, mut moves) = (Vec::new(), moves.iter());
    loop {
        let next = moves.next().and_then(|text| move_in(text).ok());
        parts.extend([board.draw(next), board.sketch()]);
        match next.filter(|it| board.moves().contains(it)) {
            Some(legal) => board = board.after(legal),
            None => return parts,
        }
    }
}

/// Purpose: describes the board in `words`: its notation, its drawing, whether it is won and why
/// not, and its slant. Then come each move and what that leaves.
///
/// Contract: `position : string -> Result<(listof string), string>`
fn position<J: Judge>(words: &str) -> Result<Vec<String>, String> {
    let board: J = board_in(words)?;
    let goal = goal_of(&board, words)
        .ok_or("this assignment's judge cannot read a board in the middle of a game")?;
    let unfinished = if board.is_won() { String::new() } else { board.why_unfinished() };
    let [is_won, is_slanted] = [board.is_won(), board.is_slanted()].map(|it| it.to_string());
    let mut parts = vec![notation(&board, goal), board.draw(None), is_won, unfinished, is_slanted];
    for chosen in board.moves() {
        parts.extend([format!("{chosen:?}"), notation(&board.after(chosen), goal)]);
    }
    Ok(parts)
}

/// Purpose: describes each misreading of `J`: its name, hint and board, a claim that it denies, its
/// wish, and whether it earns.
///
/// Contract: `misreadings : -> Result<(listof string), string>`
fn misreadings<J: Judge>() -> Result<Vec<String>, String> {
    let mut parts = Vec::new();
    let mut names = HashSet::new();
    for it in J::misreadings() {
        if it.name.is_empty()
            || it.name.contains(char::is_control)
            || !names.insert(it.name.clone())
        {
            return Err(format!(
                "the misreading {:?} needs a name of its own, on one line",
                it.name
            ));
        }
        let refusal = |why: &str| format!("the board of the misreading \"{}\": {why}", it.name);
        let board: J = board_in(&it.board).map_err(|why| refusal(&why))?;
        let claim = claim_against(&it, &board, goal_of(&board, &it.board).unwrap_or_default());
        let claim = claim.ok_or_else(|| refusal("the true rules agree with it there"))?;
        let earns = it.earns.to_string();
        parts.extend([it.name, it.hint, it.board, claim, it.wish.into(), earns]);
    }
    Ok(parts)
}

/// Purpose: tells whether an `attempt` is right by one `reading`. It is a case, and then `None` or
/// moves with `;` between them.
///
/// Contract: `is_right_by : Misreading, (listof string) -> boolean`
fn is_right_by<J: Judge>(reading: &Misreading<J>, attempt: &[&str]) -> bool {
    let Ok((_, start)) = J::start(attempt[0]) else { return false };
    if attempt[1] == "None" {
        return reading.solve(&start, &mut HashSet::new()) == Ok(None);
    }
    let moves: Result<Vec<_>, _> = attempt[1].split_terminator(';').map(move_in).collect();
    moves.is_ok_and(|moves| reading.wins(&start, &moves))
}
