//! A team's claims about the rules: which are false, and which misreadings get past the rest.
//!
//! They are lines of text in the constant `CLAIMS`, so nothing is compiled or run.

use std::collections::BTreeMap;
use std::{io, slice};

use super::positions::position;
use super::referee::{Move, Referee, Reply, question};
use crate::rust::{self, TokenKind};

/// The most claims that are tried.
const MOST_CLAIMS: usize = 200;

/// What is said of a line that is no claim.
const FORMS: &str = "after the board, write one of `allows MOVE`, `forbids MOVE`, \
    `after MOVE is BOARD`, `is won`, `is not won`, `can be won`, `cannot be won`";

/// Claims are all that a team has said about the rules, and what came of trying it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Claims {
    /// Each claim, in order.
    pub claims: Vec<Claim>,
    /// How many misreadings the assignment has.
    pub misreadings: usize,
    /// The hint for each of those that no true claim tells from the rules.
    pub missed: Vec<String>,
}

/// A claim is one line about the rules.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Claim {
    /// The path of its file.
    pub file: String,
    /// The number of its line.
    pub line: usize,
    /// What it says.
    pub text: String,
    /// Why it is false or cannot be read, unless it is true.
    pub fault: Option<String>,
}

/// A fact is something that may hold of a board.
enum Fact {
    /// This move is legal.
    Allows(Move),
    /// This move is legal, and leaves these rows.
    Leaves(Move, Vec<String>),
    /// It is won.
    Won,
    /// Some moves win it.
    Winnable,
}

impl Claims {
    /// Purpose: has `referee` try the claims in `files`, unless none of them has the constant.
    ///
    /// Contract: `of : BTreeMap<string, string>, Referee -> io::Result<Claims or false>`
    pub fn of(files: &BTreeMap<String, String>, referee: &Referee) -> io::Result<Option<Claims>> {
        let mut sources = files.iter().filter(|(path, _)| path.ends_with(".rs"));
        let Some(mut claims) = sources.find_map(|(path, text)| written_in(path, text)) else {
            return Ok(None);
        };
        let mut missed = referee.misreadings()?;
        let misreadings = missed.len();
        for (earlier, claim) in claims.iter_mut().enumerate() {
            if earlier >= MOST_CLAIMS {
                claim.fault = Some(format!("Only {MOST_CLAIMS} claims are tried. Take some out."));
                continue;
            }
            match weigh(referee, &claim.text, missed.iter().map(|it| it.number))? {
                Ok(caught) => missed.retain(|it| !caught.contains(&it.number)),
                Err(why) => claim.fault = Some(why),
            }
        }
        Ok(Some(Claims {
            claims,
            misreadings,
            missed: missed.into_iter().map(|it| it.hint).collect(),
        }))
    }

    /// Purpose: says how many claims are true, and how many misreadings get past them.
    ///
    /// Contract: `summary : Claims -> string`
    pub fn summary(&self) -> String {
        let true_ones = self.claims.iter().filter(|claim| claim.fault.is_none()).count();
        format!(
            "True claims: {true_ones} of {}. Misreadings of the rules that get past them: {} of {}.",
            self.claims.len(),
            self.missed.len(),
            self.misreadings
        )
    }

    /// Purpose: says which claims are false and hints at one misreading that gets past, unless
    /// there is neither.
    ///
    /// Contract: `failure : Claims -> string or false`
    pub fn failure(&self) -> Option<String> {
        let told = |it: &Claim| {
            Some(format!("{}:{}: {}\n{}", it.file, it.line, it.text, it.fault.as_ref()?))
        };
        let mut parts = Vec::from_iter(self.claims.iter().filter_map(told));
        if let Some(hint) = self.missed.first() {
            parts.push(format!("Add a claim to `CLAIMS` that answers this. {hint}"));
        }
        (!parts.is_empty()).then(|| format!("{}\n\n{}", self.summary(), parts.join("\n\n")))
    }
}

/// Purpose: lists the claims in `text`, the file at `path`, if it defines the constant.
///
/// Contract: `written_in : string, string -> (listof Claim) or false`
fn written_in(path: &str, text: &str) -> Option<Vec<Claim>> {
    let code = rust::code(text);
    let defines =
        |two: &[rust::Token]| ["const", "static"].contains(&two[0].text) && two[1].text == "CLAIMS";
    let value = code[code.windows(2).position(defines)?..].iter().skip_while(|it| it.text != "=");
    let mut claims = Vec::new();
    for string in
        value.take_while(|it| it.text != ";").filter(|token| token.kind == TokenKind::Text)
    {
        let inside = string.text.trim_start_matches('r').trim_matches('#').trim_matches('"');
        for (line, words) in (string.line..).zip(inside.lines()) {
            let words = words.split("//").next().unwrap_or_default().trim_end_matches('\\');
            let texts =
                words.split("\\n").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
            claims.extend(texts.map(|text| Claim { file: path.into(), line, text, fault: None }));
        }
    }
    claims.retain(|claim| !claim.text.is_empty());
    Some(claims)
}

/// Purpose: reads the `claim`: its board, its fact, and whether it says that the fact holds.
///
/// Contract: `read : string -> (string, Fact, boolean) or false`
fn read(claim: &str) -> Option<(&str, Fact, bool)> {
    let ending = |words: &str, fact, holds| Some((claim.strip_suffix(words)?, fact, holds));
    let moving = |word: &str, holds| {
        claim
            .split_once(word)
            .map(|(board, chosen)| (board, Fact::Allows(Move::new(chosen)), holds))
    };
    if let Some((board, rest)) = claim.split_once(" after ") {
        let (chosen, next) = rest.split_once(" is ").filter(|_| !rest.ends_with("won"))?;
        let rows = next.split(' ').next()?.split('/').map(String::from).collect();
        return Some((board, Fact::Leaves(Move::new(chosen), rows), true));
    }
    (moving(" allows ", true).or(moving(" forbids ", false)))
        .or(ending(" is won", Fact::Won, true).or(ending(" is not won", Fact::Won, false)))
        .or(ending(" can be won", Fact::Winnable, true))
        .or(ending(" cannot be won", Fact::Winnable, false))
        .or(ending(" can't be won", Fact::Winnable, false))
}

/// Purpose: gives those of the numbered `misreadings` that deny `claim`, if `referee` finds it
/// true. Otherwise it says what is wrong with it.
///
/// Contract: `weigh : Referee, string, (listof number) -> io::Result<Result<(listof number), string>>`
fn weigh(
    referee: &Referee,
    claim: &str,
    misreadings: impl Iterator<Item = usize>,
) -> io::Result<Result<Vec<usize>, String>> {
    let unread = |why: &str| Ok(Err(format!("This cannot be read: {why}.")));
    let Some((board, mut fact, is_claimed)) = read(claim) else { return unread(FORMS) };
    let (verb, chosen) = match &fact {
        Fact::Allows(chosen) | Fact::Leaves(chosen, _) => ("position", slice::from_ref(chosen)),
        Fact::Won => ("wins", &[][..]),
        Fact::Winnable => ("solve", &[][..]),
    };
    let readings = Vec::from_iter([None].into_iter().chain(misreadings.map(Some)));
    let questions = Vec::from_iter(readings.iter().map(|&it| question(verb, it, board, chosen)));
    let replies = referee.ask(&questions)?;
    if let Err(why) = &replies[0] {
        return unread(why);
    }
    if let Fact::Leaves(_, rows) = &mut fact {
        // The judge fills in any wood that was left out.
        let goal = board.split_once(' ').unwrap_or_default().1;
        let next = format!("{} {goal}", rows.join("/"));
        match referee.positions(&[next.trim_end().into()])?.swap_remove(0) {
            Ok(next) => *rows = next.rows,
            Err(why) => return unread(&why),
        }
    }
    let denies = |reply: &Reply| reply.as_ref().is_ok_and(|it| fact.holds(it) != is_claimed);
    if denies(&replies[0]) {
        let (truth, drawing) = (fact.truth(referee, board)?, referee.position(board)?.drawing);
        return Ok(Err(format!("This is false: {truth}.\n{}", drawing.trim_end())));
    }
    Ok(Ok(readings.iter().zip(&replies).filter(|it| denies(it.1)).flat_map(|it| *it.0).collect()))
}

impl Fact {
    /// Purpose: tells whether this fact holds, by the `parts` of the judge's reply about its board.
    ///
    /// Contract: `holds : Fact, (listof string) -> boolean`
    fn holds(&self, parts: &[String]) -> bool {
        let step = |chosen: &Move| {
            position(parts.to_vec())
                .steps
                .into_iter()
                .find(|it| it.chosen.numbers == chosen.numbers)
        };
        match self {
            Fact::Allows(chosen) => step(chosen).is_some(),
            Fact::Leaves(chosen, rows) => {
                step(chosen).is_some_and(|it| it.leaves.split(' ').next() == Some(&rows.join("/")))
            }
            Fact::Won | Fact::Winnable => !parts.is_empty(),
        }
    }

    /// Purpose: says what `referee` holds of `board`, to one who was wrong about this fact.
    ///
    /// Contract: `truth : Fact, Referee, string -> io::Result<string>`
    fn truth(&self, referee: &Referee, board: &str) -> io::Result<String> {
        let here = referee.position(board)?;
        Ok(match self {
            Fact::Won => if here.is_won { "it is won" } else { "it is not won" }.into(),
            Fact::Winnable => match referee.solution(board)? {
                Some(moves) => {
                    format!("it is won by {:?}", Vec::from_iter(moves.iter().map(|it| &it.text)))
                        .replace('"', "")
                }
                None => "no moves win it".into(),
            },
            Fact::Allows(chosen) | Fact::Leaves(chosen, _) => {
                match here.steps.iter().find(|it| it.chosen.numbers == chosen.numbers) {
                    Some(step) => format!("that move is legal, and leaves {}", step.leaves),
                    None => {
                        let why = referee.refusals(&[(board, chosen.clone())])?.swap_remove(0);
                        format!("that move is illegal, since {}", why.unwrap_or_default())
                    }
                }
            }
        })
    }
}
