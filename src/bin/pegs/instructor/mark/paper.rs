//! What staff print: the marking guide, and a sheet of questions for each student, with its key.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pegs::review::{Brief, Item};

use super::guide::Guide;
use super::questions::Questions;
use crate::common::{Assignment, Output, Settings, Status, terminal};
use crate::instructor::grade::teams::roster;
use crate::review::sheet::{escape, printed, sentence};
use crate::review::show::numbered;

/// What these pages are, so that printing again may replace them.
const OUTPUT: Output = Output::Page("mark");

/// The options of `pegs mark` that print.
#[derive(clap::Args)]
#[command(next_help_heading = "Printing")]
pub struct Paper {
    /// Write the marking guide, as one sheet
    #[arg(long, value_name = "FILE", conflicts_with_all = ["path", "practice"])]
    guide: Option<PathBuf>,
    /// Write a different sheet of questions for each student of the roster, and their key beside it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["path", "practice"])]
    quiz: Option<PathBuf>,
    /// Make this many sheets without names, and use no roster
    #[arg(long, value_name = "N", requires = "quiz", value_parser = clap::value_parser!(u16).range(1..=2000))]
    sheets: Option<u16>,
    /// A number that gives the same sheets again [default: a secret one]
    #[arg(long, value_name = "N", requires = "quiz")]
    seed: Option<u64>,
}

impl Paper {
    /// Purpose: tells whether anything is to be printed.
    ///
    /// Contract: `is_wanted : Paper -> boolean`
    pub fn is_wanted(&self) -> bool {
        self.guide.is_some() || self.quiz.is_some()
    }

    /// Purpose: writes what was asked for about `assignment`. A quiz may use the roster of `settings`.
    ///
    /// Contract: `write : Paper, Assignment, Settings -> Result<Status>`
    pub fn write(&self, assignment: &Assignment, settings: &Settings) -> Result<Status> {
        if let Some(file) = &self.guide {
            let page = guide(&Guide::of(assignment)?, assignment.brief);
            OUTPUT.write(file, "--guide", page.as_bytes())?;
            terminal::say(&format!("Wrote the marking guide to {}.", file.display()))?;
        }
        let Some(file) = &self.quiz else { return Ok(Status::Done) };
        let key_file = file.with_extension("key.html");
        let students = match self.sheets {
            Some(count) => vec![String::new(); count.into()],
            None => {
                let members = roster::read(settings)?.into_iter().flat_map(|team| team.members);
                members.map(|member| member.name).collect()
            }
        };
        ensure!(!students.is_empty(), "say whom the quiz is for, with --roster or --sheets");
        OUTPUT.check(file, "--quiz")?;
        let mut questions = Questions::of(assignment, self.seed)?;
        let [sheets, key] = quiz(&mut questions, assignment.brief, &students)?;
        OUTPUT.write(&key_file, "--quiz", key.as_bytes())?;
        OUTPUT.write(file, "--quiz", sheets.as_bytes())?;
        let (file, key_file) = (file.display(), key_file.display());
        terminal::say(&format!("Wrote the sheets to {file}, and their key to {key_file}."))?;
        Ok(Status::Done)
    }
}

/// Purpose: writes `guide`, with the standing questions of `brief`, as a page.
///
/// Contract: `guide : Guide, Brief -> string`
fn guide(guide: &Guide, brief: &Brief) -> String {
    let mut body = format!(
        "<h1>Marking guide</h1><p>{}. For staff only. A meeting should take about {} minutes: \
         the five items, and then one question for each member.</p><div class=\"sheet guide\">\n",
        escape(&brief.title),
        guide.minutes
    );
    for item in Item::FIVE {
        body += &format!("<h2>{}</h2>{}", numbered(item), guide.scale(item).unwrap_or_default());
        for question in brief.questions_on(item) {
            let answer = guide.answer(question).unwrap_or("The guide has no answer.".into());
            body += &format!("<p><b>{}</b> {answer}</p>\n", sentence(question));
        }
    }
    printed("mark", "Marking guide", &(body + "</div>"))
}

/// Purpose: sets a quiz on `brief` from `questions`, with another sheet for each of `students`. It
/// gives the page of sheets, and then the same with the answers.
///
/// Contract: `quiz : Questions, Brief, (listof string) -> Result<(listof string)>`
fn quiz(questions: &mut Questions, brief: &Brief, students: &[String]) -> Result<[String; 2]> {
    let (mut sheets, mut key, title) = (String::new(), String::new(), escape(&brief.title));
    for (student, number) in students.iter().zip(1..) {
        let asked = questions.on_the_rules()?;
        let sheet = |kind: &str, list: String| {
            format!(
                "<section class=\"sheet quiz {kind}\"><h2>{title} <small>{kind} {number}</small></h2>\
                 <p class=\"team\">Student: <b>{}</b></p><ol>\n{list}</ol></section>\n",
                escape(student)
            )
        };
        sheets +=
            &sheet("Sheet", asked.iter().map(|it| format!("<li>{}</li>\n", it.html)).collect());
        let answered = asked.iter().map(|it| format!("<li>{}{}</li>\n", it.html, it.answer));
        key += &sheet("Key", answered.collect());
    }
    Ok([printed("mark", "Questions", &sheets), printed("mark", "Key, for staff only", &key)])
}
