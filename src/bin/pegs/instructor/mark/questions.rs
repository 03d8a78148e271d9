//! Fresh questions, each with its answer. The assignment's judge supplies every fact.
//!
//! The boards come from random games on the cases that students see, so none gives away an unseen
//! case. The dice are seeded when `pegs mark` starts, so nothing in a student's copy foretells them.

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use pegs::harness::{Misread, Move, Position};
use pegs::review::{Brief, Ending, Item, Report};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::common::assignment::Assignment;
use crate::common::judge::Referee;
use crate::review::sheet::prose::{drawn, escape, sentence};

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
pub const NONE: &str = "no question can be made, since this assignment's judge.rs has no `read` and \
    `rows` for a board in mid-game. Ask a standing question";

/// A topic is a kind of question.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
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
pub const OF_THE_RULES: [Topic; 4] = [Topic::Legal, Topic::Leaves, Topic::Winnable, Topic::Helper];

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

/// A design is one team's work. It is asked about only if its translations have been seen to work.
pub struct Design<'a> {
    /// Its review.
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
    dice: Dice,
    /// The words of the questions that have been asked.
    asked: HashSet<String>,
    /// The topics that a meeting has not had since it last had them all.
    topics: Vec<Topic>,
}

/// Dice are a seed, and how often they have been thrown.
struct Dice {
    seed: u64,
    throws: u64,
}

impl Questions {
    /// Purpose: plays the games of `assignment` that `seed` chooses, or else a secret seed does.
    ///
    /// Contract: `of : Assignment, number or false -> Result<Questions>`
    pub fn of(assignment: &Assignment, seed: Option<u64>) -> Result<Questions> {
        let seed = seed.or_else(|| getrandom::u64().ok()).context("could not draw a seed")?;
        let (referee, mut dice) = (Referee::of(assignment)?, Dice { seed, throws: 0 });
        let (games, misreadings) = (play(&referee, &mut dice)?, referee.misreadings()?);
        let (brief, (asked, topics)) = (assignment.brief, Default::default());
        Ok(Questions { referee, brief, misreadings, games, dice, asked, topics })
    }

    /// Purpose: asks the next member of a team something, on another topic than the last few had.
    ///
    /// Contract: `next : Questions, Design -> Result<Question>`
    pub fn next(&mut self, design: &Design) -> Result<Question> {
        let all = [&OF_THE_RULES[..], &[Topic::Measure, Topic::DeadEnd]].concat();
        let outcome = design.report.run().and_then(|run| run.outcome(Item::Data));
        let design = outcome.filter(|it| it.ending == Ending::Passed).map(|_| design);
        for _ in 0..2 * all.len() {
            if self.topics.is_empty() {
                self.topics = all.clone();
            }
            let topic = self.topics.swap_remove(self.dice.below(self.topics.len()));
            if let Some(question) = self.on(topic, design)? {
                return Ok(question);
            }
        }
        bail!(NONE)
    }

    /// Purpose: makes a question on `topic`, if there is one. It repeats one only if it finds no other.
    ///
    /// Contract: `on : Questions, Topic, Design or false -> Result<Question or false>`
    pub fn on(&mut self, topic: Topic, design: Option<&Design>) -> Result<Option<Question>> {
        let (mut found, is_won) = (None, self.dice.below(2) == 0);
        for _ in 0..TRIES {
            let question = match (topic, design) {
                (Topic::Legal, _) => self.legal()?,
                (Topic::Leaves, _) => self.leaves()?,
                (Topic::Winnable, _) => self.winnable(is_won)?,
                (Topic::Helper, _) => self.helper(design)?,
                (Topic::Measure, Some(design)) => return self.measure(design),
                (Topic::DeadEnd, Some(design)) => self.dead_end(design)?,
                (Topic::Measure | Topic::DeadEnd, None) => break,
            };
            found = question.or(found);
            if found.as_ref().is_some_and(|it| self.asked.insert(it.words.clone())) {
                break;
            }
        }
        Ok(found)
    }

    /// Purpose: draws a board that has a move, and not too many.
    ///
    /// Contract: `board : Questions -> Position or false`
    fn board(&mut self) -> Option<Position> {
        let boards = self.games.iter().flatten();
        self.dice.pick(boards.filter(|it| (1..=MOST_MOVES).contains(&it.steps.len()))).cloned()
    }

    /// Purpose: asks which moves are legal on some board.
    ///
    /// Contract: `legal : Questions -> Result<Question or false>`
    fn legal(&mut self) -> Result<Option<Question>> {
        let Some(board) = self.board() else { return Ok(None) };
        let words = format!("List every legal {} here. Why is there no other?", self.brief.step());
        let answer = format!("Legal: {}.", listed(board.steps.iter().map(|it| &it.chosen)));
        self.question(&words, &board, None, &answer).map(Some)
    }

    /// Purpose: asks what some move leaves.
    ///
    /// Contract: `leaves : Questions -> Result<Question or false>`
    fn leaves(&mut self) -> Result<Option<Question>> {
        let Some(board) = self.board() else { return Ok(None) };
        let step = &board.steps[self.dice.below(board.steps.len())];
        let Ok(left) = self.referee.position(&step.leaves) else { return Ok(None) };
        let words = format!("What does the {} {} leave?", self.brief.step(), said(&step.chosen));
        let mut question = self.question(&words, &board, Some(&step.chosen), "It leaves this.")?;
        question.answer += &self.figure(&left, None)?;
        Ok(Some(question))
    }

    /// Purpose: asks whether a board can be won, near the end of a game that `is_won` or is not.
    ///
    /// Contract: `winnable : Questions, boolean -> Result<Question or false>`
    fn winnable(&mut self, is_won: bool) -> Result<Option<Question>> {
        let ends_so = |game: &&Vec<Position>| game.last().is_some_and(|end| end.is_won == is_won);
        let game = self.dice.pick(self.games.iter().filter(ends_so));
        let Some(board) = game.and_then(|game| self.dice.pick(game.iter().rev().skip(2).take(2)))
        else {
            return Ok(None);
        };
        let below = self.referee.reachable(std::slice::from_ref(&board.words), MOST_BOARDS + 1)?;
        if below.len() > MOST_BOARDS {
            return Ok(None);
        }
        let answer = match self.referee.solution(&board.words)? {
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
    /// Contract: `helper : Questions, Design or false -> Result<Question or false>`
    fn helper(&mut self, design: Option<&Design>) -> Result<Option<Question>> {
        let Some(rule) = self.dice.pick(self.misreadings.iter()) else { return Ok(None) };
        let words = format!(
            "Suppose that the rules changed. {}. Which helper would change, and what would it \
             give here?",
            rule.name
        );
        let job = match rule.wish.as_str() {
            "moves" => format!("lists every legal {}", self.brief.step()),
            "after" => format!("gives what a {} leaves", self.brief.step()),
            _ => "tells whether the game is won".into(),
        };
        let wishes = design.and_then(|it| it.report.run()).into_iter().flat_map(|run| &run.wishes);
        let own = wishes.filter(|it| it.wish == rule.wish).map(|it| format!(" (`{}`)", it.helper));
        let answer = format!(
            "The one that {job}{}, or one that it calls. The search stays as it is. \
             This would no longer be true: `{}`.",
            String::from_iter(own),
            rule.claim
        );
        self.question(&words, &self.referee.position(&rule.board)?, None, &answer).map(Some)
    }

    /// Purpose: asks for the `measure` that `design` gives some board, before a move and after it.
    ///
    /// Contract: `measure : Questions, Design -> Result<Question or false>`
    fn measure(&mut self, design: &Design) -> Result<Option<Question>> {
        let Some(board) = self.board() else { return Ok(None) };
        let step = &board.steps[self.dice.below(board.steps.len())];
        let Ok(left) = self.referee.position(&step.leaves) else { return Ok(None) };
        let Some(before) = (design.measure)(&board)? else { return Ok(None) };
        let Some(after) = (design.measure)(&left)? else { return Ok(None) };
        let (noun, chosen) = (self.brief.step(), &step.chosen);
        let words =
            format!("What is your `measure` of this, and after the {noun} {}?", said(chosen));
        let answer = format!("The team's own code gives {before}, and then {after}.");
        self.question(&words, &board, Some(chosen), &answer).map(Some)
    }

    /// Purpose: asks what the search of `design` does once some move has led to a dead end.
    ///
    /// Contract: `dead_end : Questions, Design -> Result<Question or false>`
    fn dead_end(&mut self, design: &Design) -> Result<Option<Question>> {
        let last_choices = self.games.iter().filter_map(|game| game.last_chunk());
        let lost = last_choices.filter(|[board, end]| {
            (2..=MOST_MOVES).contains(&board.steps.len()) && end.steps.is_empty() && !end.is_won
        });
        let search = design.report.definition(&self.brief.function);
        let Some(([board, end], search)) = self.dice.pick(lost).zip(search) else {
            return Ok(None);
        };
        let tried = board.steps.iter().find(|step| step.leaves == end.words);
        let tried = &tried.context("the judge names one board in two ways")?.chosen;
        let noun = self.brief.step();
        let words = format!(
            "Your search first tries the {noun} {}. What comes of that, and which line runs next?",
            said(tried)
        );
        let others = board.steps.iter().map(|it| &it.chosen).filter(|&it| it != tried);
        let answer = format!(
            "It leaves no legal {noun} and no win, so that try gives no solution. The student should \
             point to the line that goes on, from the same start, to the next of: {}.",
            listed(others)
        );
        let mut question = self.question(&words, board, Some(tried), &answer)?;
        question.html += &format!("<pre>{}</pre>", escape(&search.code));
        Ok(Some(question))
    }

    /// Purpose: puts together the question `words` about `board`, with any `chosen` move picked
    /// out, and its `answer`.
    ///
    /// Contract: `question : Questions, string, Position, Move or false, string -> Result<Question>`
    fn question(
        &self,
        words: &str,
        board: &Position,
        chosen: Option<&Move>,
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
    /// Contract: `figure : Questions, Position, Move or false -> Result<string>`
    fn figure(&self, board: &Position, chosen: Option<&Move>) -> Result<String> {
        let (name, picture) = (escape(&board.words), self.referee.picture(&board.words, chosen)?);
        Ok(format!("<figure aria-label=\"{name}\">{picture}{}</figure>", drawn(&board.drawing)))
    }
}

impl Dice {
    /// Purpose: throws a number below `count`.
    ///
    /// Contract: `below : Dice, number -> number`
    ///
    /// Requires: `count` is not 0.
    fn below(&mut self, count: usize) -> usize {
        self.throws += 1;
        let digest = Sha256::digest(format!("{} {}", self.seed, self.throws));
        digest.iter().fold(0, |rest, &byte| (rest * 256 + usize::from(byte)) % count)
    }

    /// Purpose: picks one of `choices`, if there are any.
    ///
    /// Contract: `pick : Dice, (listof T) -> T or false`
    fn pick<T>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let mut choices = Vec::from_iter(choices);
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }
}

/// Purpose: plays games on the seen cases of `referee`, and gives the boards of each. A game follows
/// its case's solution for a while, so that some are won, and then `dice` choose its moves.
///
/// Contract: `play : Referee, Dice -> Result<(listof (listof Position))>`
fn play(referee: &Referee, dice: &mut Dice) -> Result<Vec<Vec<Position>>> {
    let cases = referee.samples()?;
    let (mut games, mut plans, mut going) = (vec![Vec::new(); GAMES], Vec::new(), Vec::new());
    for (game, case) in (0..GAMES).zip(cases.iter().cycle()) {
        let solution = case.solution.as_deref().unwrap_or_default();
        plans.push(&solution[..dice.below(solution.len() + 1)]);
        going.push((game, case.words.clone()));
    }
    for turn in 0..LONGEST_GAME {
        let (playing, boards): (Vec<usize>, Vec<String>) = going.drain(..).unzip();
        for (game, board) in playing.into_iter().zip(referee.positions(&boards)?) {
            // A judge that cannot read its own boards back gives no games.
            let Ok(board) = board else { continue };
            let planned = board.steps.iter().find(|it| Some(&it.chosen) == plans[game].get(turn));
            let step = planned.or_else(|| dice.pick(board.steps.iter()));
            going.extend(step.map(|step| (game, step.leaves.clone())));
            games[game].push(board);
        }
    }
    Ok(games)
}

/// Purpose: puts `moves` into words, with semicolons between them.
///
/// Contract: `listed : (listof Move) -> string`
fn listed<'a>(moves: impl Iterator<Item = &'a Move>) -> String {
    Vec::from_iter(moves.map(said)).join("; ")
}

/// Purpose: puts `chosen` into words, as going from one place to another if it has two.
///
/// Contract: `said : Move -> string`
fn said(chosen: &Move) -> String {
    match chosen.numbers[..] {
        [row, column, to_row, to_column] => format!("{row},{column} to {to_row},{to_column}"),
        _ => chosen.text.clone(),
    }
}
