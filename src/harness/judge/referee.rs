//! Putting questions to an assignment's judge.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::rules::numbers_in;
use super::serve::{self, BETWEEN};
use super::{program, triangle};
use crate::harness::child::{self, Limits};
use crate::harness::compiler::Folder;
use crate::harness::stop::opening;

/// The source of the default assignment's judge.
pub const TRIANGLE_JUDGE: &str = include_str!("../../assignments/triangle/judge.rs");

/// The default assignment's cases.
pub const TRIANGLE_CASES: &str = include_str!("../../assignments/triangle/cases.txt");

/// What a judge may use on one list of questions.
const JUDGING: Limits = Limits { seconds: 120.0, megabytes: 2048 };

/// The most cases in one file.
const MOST_CASES: usize = 1000;

/// A referee is a judge that is ready for questions.
pub struct Referee {
    /// What errors call its source.
    file: String,
    /// That source.
    text: String,
    /// Its program. The default assignment's judge needs none, being part of this library.
    program: Option<PathBuf>,
    /// The folder in which its replies about a list of cases are kept, if they are.
    notes: Option<PathBuf>,
}

/// A reply is the parts of what the judge says to one question, or its refusal.
pub(super) type Reply = Result<Vec<String>, String>;

/// A case is one call of `answer`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Case {
    /// The heading under which it stands.
    pub group: String,
    /// Whether it earns only if all the cases of its group are right.
    pub together: bool,
    /// Its line.
    pub words: String,
    /// The call, as Rust.
    pub call: String,
    /// The type of a move, as Rust.
    pub move_type: String,
    /// Its start, as text.
    pub drawing: String,
    /// The same as SVG, if the judge has one.
    pub picture: String,
    /// Moves that win it, if any do.
    pub solution: Option<Vec<Move>>,
}

/// A move is one element of an answer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// How Rust writes it.
    pub text: String,
    /// The numbers in that, with any that is too large cut down to fit.
    pub numbers: Vec<i64>,
}

/// A stage is one moment of a game.
pub struct Stage {
    /// The board as text, with the next move picked out.
    pub drawing: String,
    /// A letter for each of its cells, if it is played with pegs.
    pub sketch: String,
}

impl Move {
    /// Purpose: makes the move that Rust writes as `text`.
    ///
    /// Contract: `new : string -> Move`
    pub fn new(text: &str) -> Move {
        let fitted = |number: i128| number.clamp(i32::MIN.into(), i32::MAX.into()) as i64;
        Move { text: text.into(), numbers: numbers_in(text).into_iter().map(fitted).collect() }
    }
}

impl Referee {
    /// Purpose: gets ready the judge whose source is `text`, and which errors call `file`. Its
    /// program is kept in the folder `cache`.
    ///
    /// Contract: `new : string, string, Path -> io::Result<Referee>`
    pub fn new(file: &str, text: &str, cache: &Path) -> io::Result<Referee> {
        let is_default = text.lines().eq(TRIANGLE_JUDGE.lines());
        let program = (!is_default).then(|| program::build(file, text, cache)).transpose()?;
        Ok(Referee { file: file.into(), text: text.into(), program, notes: None })
    }

    /// Purpose: gets a judge ready on a student's computer, where it solves a list of cases only
    /// once. Its program and those replies are kept in `cache`.
    ///
    /// Contract: `at_home : string, string, Path -> io::Result<Referee>`
    pub fn at_home(file: &str, text: &str, cache: &Path) -> io::Result<Referee> {
        Ok(Referee { notes: Some(cache.into()), ..Referee::new(file, text, cache)? })
    }

    /// Purpose: gives the source of the judge.
    ///
    /// Contract: `source : Referee -> string`
    pub fn source(&self) -> &str {
        &self.text
    }

    /// Purpose: reads the cases in `text`, which errors call `file`.
    ///
    /// Contract: `cases : Referee, string, string -> io::Result<(listof Case)>`
    pub fn cases(&self, file: &str, text: &str) -> io::Result<Vec<Case>> {
        let refusal = |line, why: &str| io::Error::other(format!("{file}:{line}: {why}"));
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut lines, mut group) = (Vec::new(), ("all the cases", false));
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            match line.strip_prefix('[').map(|heading| heading.split_once(']')) {
                Some(Some((name, how))) if ["", "together"].contains(&how.trim()) => {
                    group = (name.trim(), !how.is_empty());
                }
                Some(_) => {
                    return Err(refusal(number, "a heading is `[name]` or `[name] together`"));
                }
                None if line.is_empty() || line.starts_with('#') => {}
                None => lines.push((number, line, group)),
            }
        }
        if !(1..=MOST_CASES).contains(&lines.len()) {
            return Err(refusal(
                1,
                &format!("list from 1 to {MOST_CASES} cases, one on each line"),
            ));
        }
        let questions: Vec<String> =
            lines.iter().map(|it| question("open", None, it.1, &[])).collect();
        let read = |((number, words, (group, together)), reply): (
            (_, _, (&str, _)),
            Result<_, String>,
        )| {
            let case = case(words, reply.map_err(|why| refusal(number, &why))?);
            Ok(Case { group: group.into(), together, ..case })
        };
        lines
            .into_iter()
            .zip(self.recall(&questions)?.iter().map(|it| parts(it)))
            .map(read)
            .collect()
    }

    /// Purpose: reads the one case that `words` describe.
    ///
    /// Contract: `case : Referee, string -> io::Result<Case>`
    pub fn case(&self, words: &str) -> io::Result<Case> {
        Ok(case(words, self.ask_one(question("open", None, words, &[]))?))
    }

    /// Purpose: makes a case of each of `boards` that `answer` can be asked about.
    ///
    /// Contract: `askable : Referee, (listof string) -> io::Result<(listof Case)>`
    pub fn askable(&self, boards: &[String]) -> io::Result<Vec<Case>> {
        let questions = Vec::from_iter(boards.iter().map(|it| question("open", None, it, &[])));
        let replies = boards.iter().zip(self.ask(&questions)?);
        Ok(replies.filter_map(|(words, reply)| Some(case(words, reply.ok()?))).collect())
    }

    /// Purpose: gives the start of `case`, and what each of `moves` leaves up to an illegal one.
    ///
    /// Contract: `stages : Referee, Case, (listof Move) -> io::Result<(listof Stage)>`
    pub fn stages(&self, case: &Case, moves: &[Move]) -> io::Result<Vec<Stage>> {
        let reply = self.ask_one(question("stages", None, &case.words, moves))?;
        let stage = |[drawing, sketch]: [String; 2]| Stage { drawing, sketch };
        Ok(reply.as_chunks().0.iter().cloned().map(stage).collect())
    }

    /// Purpose: checks each of `answers` to its case. It gives nothing for one that wins, and
    /// otherwise the sort of flaw, the reason, a drawing and a picture.
    ///
    /// Contract: `check : Referee, (listof (Case, (listof Move)))
    /// -> io::Result<(listof ((listof string) or false))>`
    pub(super) fn check(
        &self,
        answers: &[(&Case, Vec<Move>)],
    ) -> io::Result<Vec<Option<[String; 4]>>> {
        let asked = answers.iter().map(|(case, moves)| question("check", None, &case.words, moves));
        let replies = self.ask(&asked.collect::<Vec<_>>())?.into_iter();
        replies.map(|reply| Ok(reply.map_err(io::Error::other)?.try_into().ok())).collect()
    }

    /// Purpose: gives the parts of the judge's reply to each of `questions`, or its refusal.
    ///
    /// Contract: `ask : Referee, (listof string) -> io::Result<(listof Reply)>`
    pub(super) fn ask(&self, questions: &[String]) -> io::Result<Vec<Reply>> {
        Ok(self.replies(questions)?.iter().map(|it| parts(it)).collect())
    }

    /// Purpose: gives the parts of the judge's reply to one `question`. A refusal is an error.
    ///
    /// Contract: `ask_one : Referee, string -> io::Result<(listof string)>`
    pub(super) fn ask_one(&self, question: String) -> io::Result<Vec<String>> {
        self.ask(&[question])?.swap_remove(0).map_err(io::Error::other)
    }

    /// Purpose: gives the judge's reply to each of `questions`, from its notes if they hold them.
    ///
    /// Contract: `recall : Referee, (listof string) -> io::Result<(listof string)>`
    fn recall(&self, questions: &[String]) -> io::Result<Vec<String>> {
        let Some(notes) = &self.notes else { return self.replies(questions) };
        let version = program::version(&(&self.text, questions));
        let note = notes.join(format!("cases-{version}"));
        let noted = fs::read_to_string(&note).unwrap_or_default();
        if noted.matches('\0').count() == questions.len() {
            return Ok(noted.split_terminator('\0').map(String::from).collect());
        }
        let (replies, draft) = (self.replies(questions)?, Folder::new(notes, 0o700)?);
        // Without a note, the judge is only asked again.
        let _: io::Result<()> = fs::rename(draft.put("note", replies.join("\0") + "\0")?, note);
        Ok(replies)
    }

    /// Purpose: has the judge reply to each of `questions`.
    ///
    /// Contract: `replies : Referee, (listof string) -> io::Result<(listof string)>`
    fn replies(&self, questions: &[String]) -> io::Result<Vec<String>> {
        let Some(program) = self.program.as_ref().filter(|_| !questions.is_empty()) else {
            return Ok(questions.iter().map(|it| serve::reply::<triangle::Rules>(it)).collect());
        };
        let run = child::run(Command::new(program), JUDGING, &questions.join("\n"))?;
        if let Some(fatal) = questions.get(run.transcript.messages.len()) {
            let case = fatal.split(BETWEEN).nth(2).unwrap_or_default();
            let how = run.limit.map_or(opening(&run.transcript.rest()), |it| it.name().into());
            let file = &self.file;
            return Err(io::Error::other(format!("{file} failed on the case {case}: {how}")));
        }
        Ok(run.transcript.messages.into_iter().map(|message| message.text).collect())
    }
}

/// Purpose: gives the parts of the judge's `reply`, or its refusal.
///
/// Contract: `parts : string -> Reply`
fn parts(reply: &str) -> Reply {
    match reply.split(BETWEEN).collect::<Vec<_>>().split_first() {
        Some((&"ok", parts)) => Ok(parts.iter().map(|&part| part.into()).collect()),
        other => Err(other.map_or(String::new(), |(_, why)| why.concat())),
    }
}

/// Purpose: writes, on one line, the question `verb` about the case or board `words` and its
/// `moves`. It is to be answered by the true rules, or by the misreading with the number `reading`.
///
/// Contract: `question : string, number or false, string, (listof Move) -> string`
pub(super) fn question(verb: &str, reading: Option<usize>, words: &str, moves: &[Move]) -> String {
    let reading = reading.map(|number| number.to_string()).unwrap_or_default();
    let parts = [verb, &reading, words].into_iter().chain(moves.iter().map(|it| it.text.as_str()));
    parts.map(|part| part.replace(char::is_control, " ")).collect::<Vec<_>>().join(BETWEEN)
}

/// Purpose: makes the case `words`, from the `parts` with which the judge has described it.
///
/// Contract: `case : string, (listof string) -> Case`
fn case(words: &str, parts: Vec<String>) -> Case {
    let mut parts = parts.into_iter();
    let [arguments, move_type, drawing, picture] =
        [(); 4].map(|()| parts.next().unwrap_or_default());
    let solution = solution(parts);
    let (group, words, call) = (String::new(), words.into(), format!("answer({arguments})"));
    Case { group, together: false, words, call, move_type, drawing, picture, solution }
}

/// Purpose: reads the `parts` in which the judge gives a solution, or none.
///
/// Contract: `solution : (listof string) -> (listof Move) or false`
pub(super) fn solution(parts: impl IntoIterator<Item = String>) -> Option<Vec<Move>> {
    let mut parts = parts.into_iter();
    parts.next().map(|_won| parts.map(|text| Move::new(&text)).collect())
}
