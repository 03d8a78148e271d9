//! Which column of a gradebook takes the marks, and what they are out of.

use anyhow::{Context, Result, bail};

use super::students::Student;
use crate::common::names;
use crate::instructor::table::Table;
use crate::instructor::table::number;

/// What follows an assignment's title in Canvas, Blackboard and Brightspace.
const AFTER_TITLE: [&str; 3] = [" [Total Pts:", " Points Grade", " ("];

/// What stands before the maximum in a title of Blackboard's or Brightspace's.
const BEFORE_MAXIMUM: [&str; 2] = ["[Total Pts:", "MaxPoints:"];

/// Purpose: finds the column called `title`, with or without what the service adds. With no title it
/// finds Moodle's `Grade`, or the one assignment that has one of the words `about` in its title, or
/// the only one if that is empty.
///
/// Contract: `find : Table, (listof Student), string or false, (listof string) -> Result<number>`
pub fn find(
    table: &Table,
    students: &[Student],
    title: Option<&str>,
    about: &[&str],
) -> Result<usize> {
    let titles = table.header.texts();
    let bare = |title: &'_ str| AFTER_TITLE.iter().find_map(|end| title.rfind(end));
    let bare: Vec<&str> = titles.iter().map(|it| &it[..bare(it).unwrap_or(it.len())]).collect();
    let assignments: Vec<usize> = (0..titles.len()).filter(|&it| bare[it] != titles[it]).collect();
    let is_about = |word: &String| {
        about.iter().any(|it| it.trim_end_matches('s') == word.trim_end_matches('s'))
    };
    let is_ours = |it: &&usize| names::words(bare[**it]).iter().any(is_about);
    let is_empty = |it: &&usize| {
        students.iter().all(|student| ["", "-"].contains(&table.rows[student.row].get(Some(**it))))
    };
    let found = match title {
        Some(title) => names::find(title, &titles).or_else(|| names::find(title, &bare)),
        None => table.header.column("Grade").or_else(|| {
            let ours = names::only(assignments.iter().filter(is_ours));
            ours.or(names::only(&assignments).filter(is_empty)).copied()
        }),
    };
    let choices: Vec<String> = titles.iter().map(|title| format!("\"{title}\"")).collect();
    let problem = title.map_or("which column takes the marks?".into(), |it| {
        format!("no one column is called \"{it}\".")
    });
    found.with_context(|| {
        format!(
            "{problem} Name it with --column. If it is not there, create the assignment and \
             export again. The columns are {}",
            choices.join(", ")
        )
    })
}

/// Purpose: gives the text that says what the marks in `column` of `table` are out of, which is empty
/// if there is none, and its line.
///
/// Contract: `maximum : Table, number -> (string, number)`
fn maximum(table: &Table, column: usize) -> (&str, usize) {
    let title = table.header.get(Some(column));
    if let Some((_, rest)) = BEFORE_MAXIMUM.iter().find_map(|words| title.split_once(words)) {
        let rest = rest.trim_start().trim_start_matches("up to ");
        return (rest.split([' ', ']', '>']).next().unwrap_or(rest), table.header.line);
    }
    let canvas = table.rows.iter().find(|row| row.column("Points Possible").is_some());
    let moodle = table.header.column("Maximum Grade");
    let (row, column) = canvas.map_or((&table.rows[0], moodle), |row| (row, Some(column)));
    (row.get(column), row.line)
}

/// Purpose: finds whether `table` has a point or a comma before decimals. The maximum of `column` is
/// the best witness, then its marks, and then any other cell.
///
/// Contract: `decimal_mark : Table, number -> char or false`
pub fn decimal_mark(table: &Table, column: usize) -> Option<char> {
    let marks = table.rows.iter().map(|row| row.get(Some(column)));
    let others = table.rows.iter().flat_map(|row| row.texts());
    [maximum(table, column).0].into_iter().chain(marks).chain(others).find_map(number::decimal_mark)
}

/// Purpose: finds what the marks in `column` of `table` are out of, if the gradebook says.
///
/// Contract: `out_of : Table, number -> Result<number or false>`
pub fn out_of(table: &Table, column: usize) -> Result<Option<f64>> {
    if table.header.column("Scale").is_some() {
        bail!("this assignment is graded on a scale. Change it to points, and export again");
    }
    let (text, line) = maximum(table, column);
    let marks = decimal_mark(table, column).map_or(['.', ','], |mark| [mark; 2]);
    match marks.map(|mark| number::read(text, mark)) {
        _ if text.is_empty() => Ok(None),
        [Some(one), Some(other)] if one == other => Ok(Some(one).filter(|&most| most > 0.0)),
        [Some(one), Some(other)] => bail!(
            "line {line}: the marks would be out of \"{text}\", which could be {one} or {other}. \
             Write it with digits alone"
        ),
        _ => bail!("line {line}: the marks would be out of \"{text}\", which is no number"),
    }
}
