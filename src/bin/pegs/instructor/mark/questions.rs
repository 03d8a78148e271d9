//! Fresh questions, each with its answer. The assignment's judge supplies every fact.
//!
//! The boards come from random games on the cases that students see, so none gives away an unseen
//! case. The dice are seeded when `pegs mark` starts, so nothing in a student's copy foretells them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use pegs::harness::{Misread, Position, Referee, WrittenMove};
use pegs::review::{Brief, Ending, Item, Report};
use serde::Serialize;

use crate::common::Assignment;
use crate::review::sheet::{drawn, escape, sentence};

/// How many games are played, to find the boards.
const GAMES: usize = 200;

/// The most moves of one such game.
const LONGEST_GAME: usize = 60;

/// The most legal moves that a student is asked to list.
const MOST_MOVES: usize = 5;

/// The most boards that a student must look through, to tell whether one can be won.
const MOST_BOARDS: usize = 12;

/// How often a board is drawn, before a topic is given up.
const TRIES: usize = 40;

/// Why there is no question.
const NONE: &str = "no question can be made, since this assignment's judge.rs has no `read` and \
    `rows` for a board in mid-game. Ask a standing question";

/// A topic is a kind of question.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// Which moves are legal here?
    Legal,
    /// What does this move leave?
    Leaves,
    /// Can this be won?
    Winnable,
    /// Which helper would change, if this rule did?
    Helper,
    /// What is the team's `measure` of this board?
    Measure,
    /// What does the team's search do after this dead end?
    DeadEnd,
}

/// The topics that need no design.
const OF_THE_RULES: [Topic; 4] = [Topic::Legal, Topic::Leaves, Topic::Winnable, Topic::Helper];

/// A question is ready to be shown.
#[derive(Serialize)]
pub struct Question {
    /// What is asked, and of which board, on one line for the record.
    pub words: String,
    /// What the student is shown.
    pub html: String,
    /// The answer, as HTML.
    pub answer: String,
}

/// A team's design is asked about only if its translations have been seen to work.
pub struct TeamDesign<'a> {
    pub report: &'a Report,
    /// Gives its `measure` of a board, if that can be run.
    pub measure: &'a dyn Fn(&Position) -> Result<Option<String>>,
}

/// Questions are what can be asked about one assignment.
pub struct Questions {
    referee: Referee,
    brief: &'static Brief,
    misreadings: Vec<Misread>,
    /// The boards of each game, from its start to its end.
    games: Vec<Vec<Position>>,
    dice: Rng,
    /// The words of the questions that have been asked.
    asked: BTreeSet<String>,
    topics: Vec<Topic>,
}

impl Questions {
    /// Purpose: plays the games of `assignment` that `seed` chooses, or else a secret seed does.
    ///
    /// Contract: `of : Assignment, number or false -> Result<Questions>`
    pub fn of(assignment: &Assignment, seed: Option<u64>) -> Result<Questions> {
        let seed = seed.or_else(|| getrandom::u64().ok()).context("could not draw a seed")?;
        let (referee, mut dice) = (assignment.referee()?, Rng::with_seed(seed));
        let (games, misreadings) = (play(&referee, &mut dice)?, referee.misreadings()?);
        let mut topics = [&OF_THE_RULES[..], &[Topic::Measure, Topic::DeadEnd]].concat();
        dice.shuffle(&mut topics);
        let (brief, asked) = (assignment.brief, BTreeSet::new());
        Ok(Questions { referee, brief, misreadings, games, dice, asked, topics })
    }

    /// Purpose: asks the next member of a team something, on another topic than the last few had.
    ///
    /// Contract: `next : Questions, TeamDesign -> Result<Question>`
    pub fn next(&mut self, design: &TeamDesign) -> Result<Question> {
        let outcome = design.report.run.as_ref().and_then(|run| run.outcome(Item::Data));
        let design = outcome.filter(|it| it.ending == Ending::Passed).map(|_| design);
        for _ in 0..self.topics.len() {
            self.topics.rotate_left(1);
            if let Some(question) = self.on(self.topics[0], design)? {
                return Ok(question);
            }
        }
        bail!(NONE)
    }

    /// Purpose: makes one question on each topic that needs no design, for a sheet.
    ///
    /// Contract: `on_the_rules : Questions -> Result<(listof Question)>`
    pub fn on_the_rules(&mut self) -> Result<Vec<Question>> {
        let asked = OF_THE_RULES.into_iter().filter_map(|topic| self.on(topic, None).transpose());
        Some(asked.collect::<Result<Vec<_>>>()?).filter(|all| !all.is_empty()).context(NONE)
    }

    /// Purpose: makes a question on `topic`, if there is one. It repeats one only if it finds no other.
    ///
    /// Contract: `on : Questions, Topic, TeamDesign or false -> Result<Question or false>`
    fn on(&mut self, topic: Topic, design: Option<&TeamDesign>) -> Result<Option<Question>> {
        let (mut found, is_won) = (None, self.dice.bool());
        for _ in 0..TRIES {
            let question = match (topic, design) {
                (Topic::Winnable, _) => self.winnable(is_won)?,
                (Topic::Helper, _) => self.helper(design)?,
                (Topic::Measure | Topic::DeadEnd, None) => break,
                _ => self.on_a_turn(topic, design)?,
            };
            found = question.or(found);
            // Each try at a measure runs the team's code, so it has only one.
            let is_new = found.as_ref().is_some_and(|it| self.asked.insert(it.words.clone()));
            if is_new || topic == Topic::Measure {
                break;
            }
        }
        Ok(found)
    }

    /// Purpose: asks something on `topic` about one turn of some game. Of a few turns it takes the
    /// one with the most kinds of cell, where the rules have most to say.
    ///
    /// Contract: `on_a_turn : Questions, Topic, TeamDesign or false -> Result<Question or false>`
    fn on_a_turn(&mut self, topic: Topic, design: Option<&TeamDesign>) -> Result<Option<Question>> {
        let mut turns = Vec::from_iter(self.games.iter().flat_map(|game| game.array_windows()));
        turns.retain(|[board, left]| {
            let is_dead_end = board.steps.len() > 1 && left.steps.is_empty() && !left.is_won;
            board.steps.len() <= MOST_MOVES && (is_dead_end || topic != Topic::DeadEnd)
        });
        let kinds = |board: &Position| BTreeSet::from_iter(board.rows.concat().chars()).len();
        let few = (0..4).filter_map(|_| self.dice.choice(&turns));
        let Some([board, left]) = few.max_by_key(|[board, _]| kinds(board)) else {
            return Ok(None);
        };
        let step = board.steps.iter().find(|step| step.leaves == left.words);
        let chosen = &step.context("the judge names one board in two ways")?.chosen;
        let (noun, moves) = (self.brief.step(), board.steps.iter().map(|it| &it.chosen));
        let name = format!("the {noun} {}", said(chosen));
        let ask =
            |words: String, answer: String| self.question(&words, board, Some(chosen), &answer);
        Ok(Some(match (topic, design) {
            (Topic::Leaves, _) => {
                let question = ask(format!("What does {name} leave?"), "It leaves this.".into())?;
                Question { answer: question.answer + &self.figure(left, None)?, ..question }
            }
            (Topic::Measure, Some(TeamDesign { measure, .. })) => {
                let Some((before, after)) = measure(board)?.zip(measure(left)?) else {
                    return Ok(None);
                };
                let answer = format!("The team's own code gives {before}, and then {after}.");
                ask(format!("What is your `measure` of this, and after {name}?"), answer)?
            }
            (Topic::DeadEnd, Some(TeamDesign { report, .. })) => {
                let Some(search) = report.definition(&self.brief.function) else { return Ok(None) };
                let words = format!(
                    "Your search tries {name} first. What comes of it, and which line runs next?"
                );
                let answer = format!(
                    "It leaves no legal {noun} and no win, so that try gives no solution. The student \
                     should point to the line that goes on, from the same start, to the next of: {}.",
                    listed(moves.filter(|&it| it != chosen))
                );
                let question = ask(words, answer)?;
                Question { html: question.html + &drawn(&search.code), ..question }
            }
            _ => {
                let words = format!("List every legal {noun} here. Why is there no other?");
                self.question(&words, board, None, &format!("Legal: {}.", listed(moves)))?
            }
        }))
    }

    /// Purpose: asks whether a board can be won, near the end of a game that `is_won` or is not.
    ///
    /// Contract: `winnable : Questions, boolean -> Result<Question or false>`
    fn winnable(&mut self, is_won: bool) -> Result<Option<Question>> {
        let ends_so = |game: &&Vec<Position>| game.last().is_some_and(|end| end.is_won == is_won);
        let game = self.dice.choice(Vec::from_iter(self.games.iter().filter(ends_so)));
        let board = game.and_then(|game| self.dice.choice(game.iter().rev().skip(2).take(2)));
        let Some(board) = board else { return Ok(None) };
        let below = self.referee.reachable(std::slice::from_ref(&board.words), MOST_BOARDS + 1)?;
        if below.len() > MOST_BOARDS {
            return Ok(None);
        }
        let answer = match self.referee.search(&board.words)?.map_err(anyhow::Error::msg)? {
            Some(moves) => format!("Yes. One way: {}.", listed(moves.iter())),
            None => {
                let firsts = listed(board.steps.iter().map(|it| &it.chosen));
                format!("No. It can begin only with: {firsts}. Every way on ends without a win.")
            }
        };
        self.question("Can this be won? Show how, or why not.", board, None, &answer).map(Some)
    }

    /// Purpose: asks which helper, of `design` if there is one, would change with some rule.
    ///
    /// Contract: `helper : Questions, TeamDesign or false -> Result<Question or false>`
    fn helper(&mut self, design: Option<&TeamDesign>) -> Result<Option<Question>> {
        let Some(rule) = self.dice.choice(&self.misreadings) else { return Ok(None) };
        let words = format!(
            "Suppose that the rules changed. {}. Which helper would change? Show it here.",
            rule.name
        );
        let job = match rule.wish.as_str() {
            "moves" => format!("lists every legal {}", self.brief.step()),
            "after" => format!("gives what a {} leaves", self.brief.step()),
            _ => "tells whether the game is won".into(),
        };
        let wishes =
            design.and_then(|it| it.report.run.as_ref()).into_iter().flat_map(|run| &run.wishes);
        let own = wishes.filter(|it| it.wish == rule.wish).map(|it| format!(" (`{}`)", it.helper));
        let answer = format!(
            "The one that {job}{}, or one that it calls. The search stays as it is. \
             This would no longer be true: `{}`.",
            String::from_iter(own),
            rule.claim
        );
        self.question(&words, &self.referee.position(&rule.board)?, None, &answer).map(Some)
    }

    /// Purpose: puts together the question `words` about `board`, with any `chosen` move picked
    /// out, and its `answer`.
    ///
    /// Contract: `question : Questions, string, Position, WrittenMove or false, string -> Result<Question>`
    fn question(
        &self,
        words: &str,
        board: &Position,
        chosen: Option<&WrittenMove>,
        answer: &str,
    ) -> Result<Question> {
        Ok(Question {
            words: format!("{words} [{}]", board.words),
            html: format!("<p>{}</p>{}", sentence(words), self.figure(board, chosen)?),
            answer: format!("<p>{}</p>", sentence(answer)),
        })
    }

    /// Purpose: shows `board` as a picture and as text, with any `chosen` move picked out.
    ///
    /// Contract: `figure : Questions, Position, WrittenMove or false -> Result<string>`
    fn figure(&self, board: &Position, chosen: Option<&WrittenMove>) -> Result<String> {
        let (name, picture) = (escape(&board.words), self.referee.figure(&board.words, chosen)?.1);
        Ok(format!("<figure aria-label=\"{name}\">{picture}{}</figure>", drawn(&board.drawing)))
    }
}

/// Purpose: plays games on the seen cases of `referee`, and gives the boards of each. A game follows
/// its case's solution for a while, so that some are won, and then `dice` choose its moves.
///
/// Contract: `play : Referee, Rng -> Result<(listof (listof Position))>`
fn play(referee: &Referee, dice: &mut Rng) -> Result<Vec<Vec<Position>>> {
    let cases = referee.samples()?;
    let (mut games, mut plans, mut going) = (vec![Vec::new(); GAMES], Vec::new(), Vec::new());
    for (game, case) in (0..GAMES).zip(cases.iter().cycle()) {
        let solution = case.solution.as_deref().unwrap_or_default();
        plans.push(&solution[..dice.usize(..=solution.len())]);
        going.push((game, case.words.clone()));
    }
    for turn in 0..LONGEST_GAME {
        let (playing, boards): (Vec<usize>, Vec<String>) = going.drain(..).unzip();
        for (game, board) in playing.into_iter().zip(referee.positions(&boards)?) {
            // A judge that cannot read its own boards back gives no games.
            let Ok(board) = board else { continue };
            let planned = board.steps.iter().find(|it| Some(&it.chosen) == plans[game].get(turn));
            let step = planned.or_else(|| dice.choice(&board.steps));
            going.extend(step.map(|step| (game, step.leaves.clone())));
            games[game].push(board);
        }
    }
    Ok(games)
}

/// Purpose: puts `moves` into words, with semicolons between them.
///
/// Contract: `listed : (listof WrittenMove) -> string`
fn listed<'a>(moves: impl Iterator<Item = &'a WrittenMove>) -> String {
    Vec::from_iter(moves.map(said)).join("; ")
}

/// Purpose: puts `chosen` into words, as going from one place to another if it has two.
///
/// Contract: `said : WrittenMove -> string`
fn said(chosen: &WrittenMove) -> String {
    match pegs::harness::numbers_in(chosen)[..] {
        [row, column, to_row, to_column] => format!("{row},{column} to {to_row},{to_column}"),
        _ => chosen.clone(),
    }
}
