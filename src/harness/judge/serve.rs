//! How a judge replies to questions.
//!
//! This file is also compiled into every judge's own program. A question is one line: a verb, the
//! number of a misreading or nothing for the true rules, a case or a board, and any moves.

use std::collections::{HashSet, VecDeque};
use std::fmt::Debug;
use std::iter;

use super::misreading::{Credit, Misreading, TooLarge};
use super::rules::{Judge, Numbers, numbers_in};
use crate::search::{Flaw, is_solution, replay};

/// What stands between the parts of a question, or of a reply.
pub const BETWEEN: &str = "\x1f";

/// The most boards that are looked at for one on which a misreading differs.
const MOST_COMPARED: usize = 20_000;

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
    let &[verb, number, words, ref moves @ ..] = question else { return Err("ask again".into()) };
    let moves: Result<Vec<J::Move>, String> = moves.iter().map(|text| move_in(text)).collect();
    match (verb, &moves) {
        ("misreadings", _) => return misreadings::<J>(),
        ("open", _) => return J::start(words).and_then(|(call, start)| open(call, &start)),
        ("check", Ok(moves)) => return Ok(check(&J::start(words)?.1, moves)),
        ("check", Err(_)) => {
            let why = "A move is not made of fitting numbers.";
            return Ok(["Unreadable", why, "", ""].map(Into::into).into());
        }
        ("stages", _) => return Ok(stages(&J::start(words)?.1, &moves.unwrap_or_default())),
        _ => {}
    }
    let ((board, goal), moves) = (board_in::<J>(words)?, moves?);
    let chosen = number.parse().ok().and_then(|number| J::misreadings().into_iter().nth(number));
    let reading = chosen.unwrap_or_else(|| Misreading::new("", "", ""));
    let yes = |holds: bool| Vec::from_iter(holds.then(|| "yes".to_string()));
    match (verb, board.lacks()) {
        ("position", _) => position(&reading, &board, goal),
        ("picture", _) => Ok(vec![board.picture(moves.first().copied())]),
        ("refuse", _) => {
            let illegal = moves.into_iter().filter(|attempt| !board.moves().contains(attempt));
            Ok(illegal.map(|attempt| board.why_illegal(attempt)).collect())
        }
        ("differ", _) => Ok(Vec::from_iter(claim_against(&reading, &board, goal))),
        (_, Some(lacking)) => Err(lacking),
        ("wins", _) => Ok(yes(reading.wins(&board, &moves))),
        _ => match reading.solve(&board, &mut HashSet::new()) {
            Ok(found) => Ok(solution(found)),
            Err(TooLarge) => Err("this board is too large to search. Use a smaller one".into()),
        },
    }
}

/// Purpose: reads the move whose numbers are in `text`.
///
/// Contract: `move_in : string -> Result<M, string>`
fn move_in<M: Numbers>(text: &str) -> Result<M, String> {
    let mut numbers = numbers_in(text).into_iter();
    M::take(&mut numbers).filter(|_| numbers.next().is_none()).ok_or_else(|| {
        let sample = M::take(&mut iter::repeat(1)).map_or(String::new(), |it| in_notation(&it));
        format!("`{text}` is not a move. Write one in this form: {sample}")
    })
}

/// Purpose: reads the board or the case in `words`, and gives the goal that follows its drawing.
///
/// Contract: `board_in : string -> Result<(J, string), string>`
fn board_in<J: Judge>(words: &str) -> Result<(J, &str), String> {
    let board = J::read(words).or_else(|why| J::start(words).map(|it| it.1).or(Err(why)))?;
    let (drawing, goal) = words.split_once(' ').unwrap_or_default();
    let is_drawn = drawing.replace('=', "") == board.rows().join("/").replace('=', "");
    Ok((board, if is_drawn { goal.trim() } else { "" }))
}

/// Purpose: writes `board` with its `goal` in the handout's notation.
///
/// Contract: `written : J, string -> string`
fn written<J: Judge>(board: &J, goal: &str) -> String {
    format!("{} {goal}", board.rows().join("/")).trim_end().into()
}

/// Purpose: writes the move `chosen` in the handout's notation, such as `1,1 3,3`.
///
/// Contract: `in_notation : Debug -> string`
fn in_notation(chosen: &dyn Debug) -> String {
    let numbers = Vec::from_iter(numbers_in(&format!("{chosen:?}")).iter().map(i128::to_string));
    Vec::from_iter(numbers.chunks(2).map(|place| place.join(","))).join(" ")
}

/// Purpose: gives the word `won` and then each of the moves that were `found`, if any were.
///
/// Contract: `solution : (listof Debug) or false -> (listof string)`
fn solution(found: Option<Vec<impl Debug>>) -> Vec<String> {
    let Some(moves) = found else { return Vec::new() };
    iter::once("won".into()).chain(moves.iter().map(|it| format!("{it:?}"))).collect()
}

/// Purpose: describes `board`: its notation with its `goal`, its drawing, whether it is won and why
/// not, and its slant. Then come each move and what that leaves, by one `reading`.
///
/// Contract: `position : Misreading, J, string -> Result<(listof string), string>`
fn position<J: Judge>(
    reading: &Misreading<J>,
    board: &J,
    goal: &str,
) -> Result<Vec<String>, String> {
    let words = written(board, goal);
    if J::read(&words).as_ref() != Ok(board) {
        return Err("this assignment's judge cannot read a board in the middle of a game".into());
    }
    let unfinished = if board.is_won() { String::new() } else { board.why_unfinished() };
    let [is_won, is_slanted] = [board.is_won(), board.is_slanted()].map(|it| it.to_string());
    let mut parts = vec![words, board.draw(None), is_won, unfinished, is_slanted];
    for chosen in (reading.moves)(board) {
        parts.extend([format!("{chosen:?}"), written(&(reading.after)(board, chosen), goal)]);
    }
    Ok(parts)
}

/// Purpose: describes each misreading of `J`: its name, hint, board, drawing and picture, a claim
/// that it denies, its wish and its credit.
///
/// Contract: `misreadings : -> Result<(listof string), string>`
fn misreadings<J: Judge>() -> Result<Vec<String>, String> {
    let mut parts = Vec::new();
    for it in J::misreadings() {
        let refusal = |why: &str| format!("the board of the misreading \"{}\": {why}", it.name);
        let (board, goal) = board_in::<J>(&it.board).map_err(|why| refusal(&why))?;
        let claim = claim_against(&it, &board, goal);
        let claim = claim.ok_or_else(|| refusal("the true rules agree with it there"))?;
        let credit = match it.credit {
            Credit::Always => "if ".into(),
            Credit::IfItSays(words) => format!("if {words}"),
            Credit::Never => "never".into(),
        };
        let (drawing, picture) = (board.draw(None), board.picture(None));
        parts.extend([it.name, it.hint, it.board, drawing, picture, claim, it.wish.into(), credit]);
    }
    Ok(parts)
}

/// Purpose: gives a true claim that `misreading` denies, about the nearest board to `start` that
/// has one. The game has this `goal`.
///
/// Contract: `claim_against : Misreading, J, string -> string or false`
pub fn claim_against<J: Judge>(
    misreading: &Misreading<J>,
    start: &J,
    goal: &str,
) -> Option<String> {
    let (mut waiting, mut met) = (VecDeque::from([start.clone()]), HashSet::new());
    while let Some(board) = waiting.pop_front().filter(|_| met.len() < MOST_COMPARED) {
        let (legal, allowed) = (board.moves(), (misreading.moves)(&board));
        let claim = |what: String| Some(format!("{} {what}", written(&board, goal)));
        if board.is_won() != (misreading.is_won)(&board) {
            return claim(if board.is_won() { "is won" } else { "is not won" }.into());
        }
        if let Some(extra) = allowed.iter().find(|it| !legal.contains(it)) {
            return claim(format!("forbids {}", in_notation(extra)));
        }
        for chosen in legal {
            let (next, name) = (board.after(chosen), in_notation(&chosen));
            if !allowed.contains(&chosen) {
                return claim(format!("allows {name}"));
            }
            if next != (misreading.after)(&board, chosen) {
                return claim(format!("after {name} is {}", written(&next, "")));
            }
            waiting.extend(met.insert(next.clone()).then_some(next));
        }
    }
    None
}

/// Purpose: describes `start`: the `arguments`, the type of a move, its drawing and its picture,
/// and then, if it can be won, the word `won` and the moves.
///
/// Contract: `open : string, J -> Result<(listof string), string>`
fn open<J: Judge>(arguments: String, start: &J) -> Result<Vec<String>, String> {
    let kind = std::any::type_name::<J::Move>().to_string();
    let found = start.solve();
    if let Some(moves) = found.as_ref().filter(|moves| is_solution(start, moves).is_err()) {
        return Err(format!("the judge's own solution, {moves:?}, does not win"));
    }
    Ok([vec![arguments, kind, start.draw(None), start.picture(None)], solution(found)].concat())
}

/// Purpose: gives nothing if `moves` win from `start`, and otherwise the sort of flaw, the reason,
/// and a drawing and a picture of the moment when it shows.
///
/// Contract: `check : J, (listof Move) -> (listof string)`
fn check<J: Judge>(start: &J, moves: &[J::Move]) -> Vec<String> {
    let after = |made: usize| replay(start, &moves[..made]).swap_remove(made);
    let (sort, why, puzzle, attempt) = match is_solution(start, moves) {
        Ok(()) => return Vec::new(),
        Err(Flaw::Illegal { number, attempt }) => {
            let puzzle = after(number - 1);
            let why = puzzle.why_illegal(attempt);
            (
                "Illegal",
                format!("Move {number}, {}, is illegal: {why}.", in_words(&attempt)),
                puzzle,
                Some(attempt),
            )
        }
        Err(Flaw::Unfinished) => {
            let puzzle = after(moves.len());
            let why = format!("No move in the answer is illegal, but {}.", puzzle.why_unfinished());
            ("Unfinished", why, puzzle, None)
        }
    };
    vec![sort.into(), why, puzzle.draw(attempt), puzzle.picture(attempt)]
}

/// Purpose: writes `attempt` as Rust does or, if it is a pair of places, as going from one to the
/// other.
///
/// Contract: `in_words : Debug -> string`
fn in_words(attempt: &dyn Debug) -> String {
    let text = format!("{attempt:?}");
    match numbers_in(&text)[..] {
        [a, b, c, d] if text.contains("), (") => format!("from ({a}, {b}) to ({c}, {d})"),
        _ => text,
    }
}

/// Purpose: gives the drawing and the sketch of `start`, and of what each of `moves` leaves, up to
/// the first that is illegal.
///
/// Contract: `stages : J, (listof Move) -> (listof string)`
fn stages<J: Judge>(start: &J, moves: &[J::Move]) -> Vec<String> {
    let legal = match is_solution(start, moves) {
        Err(Flaw::Illegal { number, .. }) => number - 1,
        _ => moves.len(),
    };
    let puzzles = replay(start, &moves[..legal]).into_iter().enumerate();
    puzzles.flat_map(|(made, it)| [it.draw(moves.get(made).copied()), it.sketch()]).collect()
}
