//! Naming what lies behind a program's wrong answers: a misread rule, a missed move, or its search.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::{fmt, io};

use super::answers::Caller;
use super::{Attempt, Case, Misread, Stop, numbers_in};

/// How many boards are looked at, in search of a move that is missed.
const MOST_BOARDS: usize = 10_000;

/// What is asked of a team whose search may be at fault.
const NEXT: &str = "When one move leads to a dead end, does your search try the next?";

/// A cause is what a program's wrong answers have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// The part of the program that is at fault.
    pub blame: Blame,
    /// Its name, which is the same for every team that has it.
    pub name: String,
    /// What was found, for the team to read.
    pub why: String,
    /// The board that shows it as text, if one does.
    pub drawing: String,
    /// The same as SVG, if the judge has one.
    pub picture: String,
}

/// A blame is where a fault lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    /// In one of the assignment's misreadings.
    Misreading {
        /// Whether that leaves the program its marks for the rest. Running out of time does not.
        earns: bool,
    },
    /// In some other mistake about the rules, which shows on one board.
    Rules,
    /// Perhaps in the search.
    Search,
}

/// Purpose: finds the cause of what is wrong in the `attempts` of `caller`, or in its answers to the
/// `probes`, if they show one.
///
/// Contract: `find : Caller, (listof Attempt), (listof Case) -> io::Result<Cause or false>`
pub fn find(caller: &Caller, attempts: &[Attempt], probes: &[Case]) -> io::Result<Option<Cause>> {
    if attempts.iter().all(|it| it.answer.is_err()) {
        return Ok(None);
    }
    let attempts = [attempts, &caller.ask(probes)?].concat();
    let stops = Vec::from_iter(attempts.iter().filter_map(|it| it.answer.as_ref().err()));
    // A wrong rule can make a search long, but it cannot make a sound one crash.
    if stops.iter().all(|&stop| stop.is_late() || *stop == Stop::NotTried)
        && let Some(misread) = caller.referee.misread_in(&attempts)?
    {
        let Misread { name, hint, board, claim, earns, .. } = misread;
        let (drawing, picture) = caller.referee.figure(&board, None)?;
        let why = format!(
            "Your answers are those of a sound search with this one rule wrong. {hint}\n\
             Here is the smallest board on which it matters, at once or after some moves.\n\
             By the true rules, `{claim}`."
        );
        let blame = Blame::Misreading { earns: earns && stops.is_empty() };
        let name = format!("One rule is misread: \"{name}\"");
        return Ok(Some(Cause { blame, name, why, drawing, picture }));
    }
    if !attempts.iter().any(|it| it.answer == Ok(None) && it.fault.is_some()) {
        return Ok(None);
    }
    let unknown = Cause {
        blame: Blame::Search,
        name: "The program gives up on starts that can be won".into(),
        why: format!(
            "The answers do not show why. Test your helpers along the winning line: is each of its \
             moves found, and is its last board won? If so, look at the search. {NEXT}"
        ),
        drawing: String::new(),
        picture: String::new(),
    };
    Ok(missed_move(caller, &attempts)?.or(Some(unknown)))
}

/// Purpose: asks `caller` about the boards on the winning lines of the cases in `attempts`, and finds
/// one near the end on which it misses a move. It gives nothing if `answer` takes no such board.
///
/// Contract: `missed_move : Caller, (listof Attempt) -> io::Result<Cause or false>`
fn missed_move(caller: &Caller, attempts: &[Attempt]) -> io::Result<Option<Cause>> {
    let solvable = attempts.iter().filter(|it| it.case.solution.is_some());
    let starts = Vec::from_iter(solvable.map(|it| it.case.words.clone()));
    let referee = caller.referee;
    if referee.position(&starts[0]).and_then(|start| referee.case(&start.words)).is_err() {
        return Ok(None);
    }
    let (mut boards, mut winnable) = (referee.reachable(&starts, MOST_BOARDS)?, BTreeSet::new());
    boards.reverse();
    boards.retain(|it| {
        let wins = it.is_won || it.steps.iter().any(|step| winnable.contains(&step.leaves));
        wins && winnable.insert(it.words.clone())
    });
    let attempts = caller.ask(&referee.askable(&Vec::from_iter(winnable))?)?;
    let at: HashMap<_, _> = attempts.iter().map(|it| (&it.case.words, it)).collect();
    let line = |words: &String| at.get(words).filter(|it| it.is_right())?.moves();
    // A search that tries only its first move never prefers each of two moves to the other.
    let mut choices = Vec::new();
    for board in &boards {
        if let Some([first, ..]) = line(&board.words) {
            let others = board.steps.iter().map(|it| &it.chosen).filter(|&it| it != first);
            choices.extend(others.map(|other| (first, other)));
        }
    }
    let made = HashSet::<_>::from_iter(choices.iter().map(|(one, other)| pattern(one, other)));
    let backtracks = choices.iter().any(|(one, other)| made.contains(&pattern(other, one)));
    let failures = boards.iter().filter_map(|board| {
        let wrong = at.get(&board.words).filter(|it| it.answer == Ok(None))?;
        let solved = Vec::from_iter(board.steps.iter().filter(|it| line(&it.leaves).is_some()));
        let may_be_search = !backtracks && solved.len() < board.steps.len();
        let next = solved.first().map(|step| &step.chosen);
        (board.is_won || next.is_some()).then_some((may_be_search, &wrong.case, next))
    });
    let Some((may_be_search, case, next)) = failures.min_by_key(|it| it.0) else {
        return Ok(None);
    };
    let (blame, name, advice) = match (next, may_be_search) {
        (None, _) => (Blame::Rules, "A win is not seen", "Test your test for a win."),
        (_, true) => (Blame::Search, "The search gives up too soon", NEXT),
        _ => (
            Blame::Rules,
            "A legal move is missed",
            "It does not make that move, or it makes the wrong board from it.",
        ),
    };
    let though = next.map_or("this board is won".into(), |it| {
        format!("your program wins from the board that the move {it} leaves")
    });
    let why = format!("{} is None, though {though}.\n{advice}", case.call);
    let (drawing, picture) = referee.figure(&case.words, next)?;
    Ok(Some(Cause { blame, name: name.into(), why, drawing, picture }))
}

/// Purpose: gives the numbers of `one` move and of an `other`, counted from where the one starts.
/// They are the same wherever on the board the two moves lie.
///
/// Contract: `pattern : string, string -> (listof number)`
fn pattern(one: &str, other: &str) -> Vec<i128> {
    let (one, other) = (numbers_in(one), numbers_in(other));
    let origin = one.iter().take(2).cycle();
    one.iter().chain(&other).zip(origin).map(|(it, origin)| it - origin).collect()
}

impl fmt::Display for Cause {
    /// Purpose: writes all that a team should read about this cause.
    ///
    /// Contract: `fmt : Cause, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", format!("{}.\n{}\n\n{}", self.name, self.why, self.drawing).trim_end())
    }
}
