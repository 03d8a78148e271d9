//! Claims about the rules, such as `oox allows 1,1 1,3`: trying a team's, and writing true ones.

use std::collections::{HashSet, VecDeque};

use super::misreading::Misreading;
use super::numbers::{in_notation, move_in};
use super::rules::{Judge, board_in, goal_of, notation};

/// The most boards that are looked at for one on which a misreading differs.
const MOST_COMPARED: usize = 20_000;

/// The words that may follow the board of a claim, each with whether it affirms a fact.
const VERBS: [(&str, bool); 8] = [
    (" after ", true),
    (" allows ", true),
    (" forbids ", false),
    (" is won", true),
    (" is not won", false),
    (" can be won", true),
    (" cannot be won", false),
    (" can't be won", false),
];

/// What is said of a line that is no claim.
const FORMS: &str = "after the board, write one of `allows MOVE`, `forbids MOVE`, \
    `after MOVE is BOARD`, `is won`, `is not won`, `can be won`, `cannot be won`";

/// A statement is a claim that has been read.
struct Statement<'a, J: Judge> {
    board: J,
    goal: &'a str,
    fact: Fact<J::Move>,
    /// Whether it says that the fact holds.
    affirms: bool,
}

/// A fact is something that may hold of a board.
enum Fact<M> {
    /// This move is legal, and leaves these rows if any are given.
    Allows(M, Option<Vec<String>>),
    Won,
    /// Some moves win it.
    Winnable,
}

/// Purpose: says what is wrong with `claim`, unless it is true. Then it takes the misreadings that
/// deny it out of those still `missed`.
///
/// Contract: `weigh : string, (listof Misreading) -> Result<(), string>`
pub fn weigh<J: Judge>(claim: &str, missed: &mut Vec<Misreading<J>>) -> Result<(), String> {
    let unread = |why| format!("This cannot be read: {why}.");
    let statement = Statement::<J>::read(claim).map_err(unread)?;
    if !statement.is_true_by(&Misreading::none()).map_err(unread)? {
        let (truth, drawing) = (statement.truth(), statement.board.draw(None));
        return Err(format!("This is false: {truth}.\n{}", drawing.trim_end()));
    }
    missed.retain(|misreading| statement.is_true_by(misreading) != Ok(false));
    Ok(())
}

impl<'a, J: Judge> Statement<'a, J> {
    /// Purpose: reads `claim`, or says what it should look like.
    ///
    /// Contract: `read : string -> Result<Statement, string>`
    fn read(claim: &'a str) -> Result<Statement<'a, J>, String> {
        let parted = |(verb, affirms)| Some((claim.split_once(verb)?, verb, affirms));
        let ((words, rest), verb, affirms) = VERBS.into_iter().find_map(parted).ok_or(FORMS)?;
        let board: J = board_in(words)?;
        let goal = goal_of(&board, words).unwrap_or_default();
        let fact = match (verb, rest.split_once(" is ")) {
            (" allows " | " forbids ", _) => Fact::Allows(move_in(rest)?, None),
            (" after ", Some((chosen, next))) if !next.ends_with("won") => {
                // The judge fills in any wood that was left out.
                let drawing = next.split(' ').next().unwrap_or_default();
                let next: J = board_in(format!("{drawing} {goal}").trim_end())?;
                Fact::Allows(move_in(chosen)?, Some(next.rows()))
            }
            _ if !rest.is_empty() => return Err(FORMS.into()),
            _ if let Some(lacking) = board.lacks() => return Err(lacking),
            (" is won" | " is not won", _) => Fact::Won,
            _ => Fact::Winnable,
        };
        Ok(Statement { board, goal, fact, affirms })
    }

    /// Purpose: tells whether this is true by one `reading` of the rules, unless the board is too
    /// large to tell.
    ///
    /// Contract: `is_true_by : Statement, Misreading -> Result<boolean, string>`
    fn is_true_by(&self, reading: &Misreading<J>) -> Result<bool, String> {
        let board = &self.board;
        let holds = match &self.fact {
            Fact::Allows(chosen, rows) => {
                (reading.moves)(board).contains(chosen)
                    && rows.as_ref().is_none_or(|it| (reading.after)(board, *chosen).rows() == *it)
            }
            Fact::Won => (reading.is_won)(board),
            Fact::Winnable => reading.solve(board, &mut HashSet::new())?.is_some(),
        };
        Ok(holds == self.affirms)
    }

    /// Purpose: says what holds of the board, to one who was wrong about this fact.
    ///
    /// Contract: `truth : Statement -> string`
    fn truth(&self) -> String {
        let board = &self.board;
        match self.fact {
            Fact::Allows(chosen, _) if board.moves().contains(&chosen) => {
                let next = notation(&board.after(chosen), self.goal);
                format!("that move is legal, and leaves {next}")
            }
            Fact::Allows(chosen, _) => {
                format!("that move is illegal, since {}", board.why_illegal(chosen))
            }
            Fact::Won => if board.is_won() { "it is won" } else { "it is not won" }.into(),
            Fact::Winnable => match board.solve() {
                Some(moves) => format!("it is won by {moves:?}"),
                None => "no moves win it".into(),
            },
        }
    }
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
        let claim = |what: String| Some(format!("{} {what}", notation(&board, goal)));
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
                return claim(format!("after {name} is {}", notation(&next, "")));
            }
            waiting.extend(met.insert(next.clone()).then_some(next));
        }
    }
    None
}
