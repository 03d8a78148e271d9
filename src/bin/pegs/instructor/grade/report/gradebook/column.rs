//! Which columns of a gradebook take the marks, and what they are out of.

use anyhow::{Context, Result, bail, ensure};
use pegs::review::Brief;

use super::students::{IDS, NAMES, Student};
use crate::common::names;
use crate::instructor::grade::scoring::{Findings, Part};
use crate::instructor::table::Table;
use crate::instructor::table::number;

/// What follows an assignment's title in Canvas, Blackboard and Brightspace.
const AFTER_TITLE: [&str; 3] = [" [Total Pts:", " Points Grade", " ("];

/// What stands before the maximum in a title of Blackboard's or Brightspace's.
const BEFORE_MAXIMUM: [&str; 2] = ["[Total Pts:", "MaxPoints:"];

/// A column is one that takes marks.
pub struct Column {
    /// Its place in the table.
    pub place: usize,
    /// Its title.
    pub title: String,
    /// What it holds.
    pub part: Part,
    /// What the gradebook says that its marks are out of, if it says.
    pub out_of: Option<f64>,
    /// What goes before decimals. Where nothing shows that, it is a point, which any service reads.
    pub decimal_mark: char,
}

impl Column {
    /// Purpose: makes the column at `place` in `table`, to hold `part`.
    ///
    /// Contract: `new : Table, number, Part -> Result<Column>`
    fn new(table: &Table, place: usize, part: Part) -> Result<Column> {
        let mut about_students = IDS.iter().chain(NAMES.into_iter().flatten());
        ensure!(
            about_students.all(|title| table.header.column(title) != Some(place)),
            "that column says who a student is. Name the assignment's"
        );
        let (title, out_of) = (table.header.get(Some(place)).into(), out_of(table, place)?);
        Ok(Column {
            place,
            title,
            part,
            out_of,
            decimal_mark: decimal_mark(table, place).unwrap_or('.'),
        })
    }
}

/// Purpose: finds the columns of `table`, which lists `students`, for the marks of `findings`. If the
/// review has a column of its own, no other counts it again.
///
/// Contract: `all : Table, (listof Student), Findings -> Result<(listof Column)>`
pub fn all(table: &Table, students: &[Student], findings: &Findings) -> Result<Vec<Column>> {
    let (titles, settings) = (table.header.texts(), &findings.settings);
    let bare = |title: &'_ str| AFTER_TITLE.iter().find_map(|end| title.rfind(end));
    let bare: Vec<&str> = titles.iter().map(|it| &it[..bare(it).unwrap_or(it.len())]).collect();
    let advice = format!(
        "If it is not there, create the assignment and export again. The columns are \"{}\"",
        titles.join("\", \"")
    );
    let named = |title: &String| {
        let found = names::find(title, &titles).or_else(|| names::find(title, &bare));
        found.with_context(|| format!("no one column is called \"{title}\". {advice}"))
    };
    let has = |place: usize, word: &str| {
        names::words(bare[place])
            .iter()
            .any(|it| it.trim_end_matches('s') == word.trim_end_matches('s'))
    };
    let is_pegs = findings.function == Brief::standard().function;
    let is_ours =
        |it| findings.is_project && (has(it, &findings.function) || (is_pegs && has(it, "peg")));
    let [has_review, has_product] =
        [Part::Review, Part::Product].map(|part| findings.criteria.iter().any(|it| part.has(it)));

    let is_reviews = |&it: &usize| {
        has(it, "review") && !has(it, "product") && (has(it, "design") || is_ours(it))
    };
    let reviews = Vec::from_iter((0..titles.len()).filter(is_reviews));
    let review = match &settings.review_column {
        _ if !has_review => None,
        Some(title) => Some(title).filter(|it| !it.is_empty()).map(named).transpose()?,
        None if settings.column.is_some() && !has_product => None,
        None => {
            let found =
                names::only(reviews.iter().filter(|&&it| is_ours(it))).or(names::only(&reviews));
            ensure!(
                found.is_some() || reviews.is_empty(),
                "which column is the review's? Name it with --review-column. {advice}"
            );
            found.copied()
        }
    };
    let mut columns =
        Vec::from_iter(review.map(|place| Column::new(table, place, Part::Review)).transpose()?);
    let title =
        settings.product_column.as_ref().filter(|_| has_product).or(settings.column.as_ref());
    if !has_product && (review.is_some() || (settings.term.is_some() && title.is_none())) {
        return Ok(columns);
    }

    let is_free = |&it: &usize| {
        !reviews.contains(&it) && Some(it) != review && (has_product || !has(it, "product"))
    };
    let assignments = Vec::from_iter((0..titles.len()).filter(|&it| bare[it] != titles[it]));
    let free = || assignments.iter().copied().filter(is_free);
    let is_empty = |&it: &usize| {
        students.iter().all(|student| ["", "-"].contains(&table.rows[student.row].get(Some(it))))
    };
    let meant = (table.header.column("Grade").filter(is_free))
        .or_else(|| names::only(free().filter(|&it| is_ours(it))))
        .or_else(|| names::only(free().filter(|&it| review.is_some() && has(it, "product"))))
        .or_else(|| names::only(&assignments).copied().filter(is_free).filter(is_empty));
    let place = match title {
        Some(title) => named(title)?,
        None => meant.with_context(|| {
            format!("which column takes the marks? Name it with --column. {advice}")
        })?,
    };
    ensure!(
        Some(place) != review,
        "\"{}\" is the review's column, so the product needs another",
        titles[place]
    );
    let is_apart = has_product && (review.is_some() || settings.product_column.is_some());
    columns.push(Column::new(table, place, if is_apart { Part::Product } else { Part::Whole })?);
    Ok(columns)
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
fn decimal_mark(table: &Table, column: usize) -> Option<char> {
    let marks = table.rows.iter().map(|row| row.get(Some(column)));
    let others = table.rows.iter().flat_map(|row| row.texts());
    [maximum(table, column).0].into_iter().chain(marks).chain(others).find_map(number::decimal_mark)
}

/// Purpose: finds what the marks in `column` of `table` are out of, if the gradebook says.
///
/// Contract: `out_of : Table, number -> Result<number or false>`
fn out_of(table: &Table, column: usize) -> Result<Option<f64>> {
    if table.header.column("Scale").is_some() {
        bail!("this assignment is graded on a scale. Change it to points, and export again");
    }
    let blackboards = table.header.get(Some(column)).split_once(BEFORE_MAXIMUM[0]);
    let shown = blackboards.and_then(|(_, rest)| rest.split(']').next()?.split_whitespace().last());
    if let Some(shown) = shown.filter(|it| *it != "Score" && it.starts_with(char::is_alphabetic)) {
        bail!(
            "this column is shown as \"{shown}\", so Blackboard would misread points. Set its \
             Primary Display to Score, and export again"
        );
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
