//! A gradebook's table: which row of it is whose, and which columns take the marks.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pegs::review::Brief;

use crate::assess::{Criterion, rounded, total};
use crate::common::{Settings, names};
use crate::instructor::grade::scoring::{Findings, Score};
use crate::instructor::grade::teams::Register;
use crate::instructor::table::{self, Row, Table};

/// The columns that identify a student, in one service or the other.
pub const IDS: [&str; 11] = [
    "ID",
    "Identifier",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "ID number",
    "Username",
    "Email address",
    "Student ID",
    "OrgDefinedId",
    "Email",
];

/// The ways in which a name is laid out in columns.
pub const NAMES: [&[&str]; 4] =
    [&["Student"], &["Full name"], &["First name", "Last name"], &["First name", "Surname"]];

/// What follows an assignment's title in Canvas, Blackboard and Brightspace.
const AFTER_TITLE: [&str; 3] = [" [Total Pts:", " Points Grade", " ("];

/// What stands before the maximum in a title of Blackboard's or Brightspace's.
const BEFORE_MAXIMUM: [&str; 2] = ["[Total Pts:", "MaxPoints:"];

/// A roll is a table with a row for each student.
pub struct Roll {
    pub table: Table,
    /// The students, by their rows' places. Canvas's rows of points and policies are for nobody.
    pub students: BTreeMap<usize, Student>,
    pub register: Register<usize>,
}

/// A student is what one row says about who it is for.
pub struct Student {
    /// Their name, or their ID where names are hidden.
    pub name: String,
    /// The key of their first ID.
    pub id: String,
}

/// Cells are what a roll says, by the student's ID and the key of the column's title.
pub type Cells = HashMap<(String, String), String>;

impl Roll {
    /// Purpose: reads the gradebook at `path`, in the encoding of `settings` if it needs one.
    ///
    /// Contract: `read : Path, Settings -> Result<Roll>`
    pub fn read(path: &Path, settings: &Settings) -> Result<Roll> {
        let is_header = |row: &Row| IDS.iter().any(|title| row.column(title).is_some());
        let why = "is not a gradebook: it has no column `ID`, `Identifier`, `Username` or \
                   `Email address`. Export it in English, as CSV";
        let table = Table::read(path, settings.encoding.as_deref(), is_header)?;
        let table = table.with_context(|| format!("{} {why}", path.display()))?;
        let column = |title: &str| table.header.column(title);
        let mut layouts = NAMES.iter().map(|titles| titles.iter().map(|it| column(it)).collect());
        let name_columns: Vec<usize> = layouts.find_map(|all: Option<_>| all).unwrap_or_default();
        let id_columns = Vec::from_iter(IDS.into_iter().filter_map(column));
        let (mut students, mut register, group) =
            (BTreeMap::new(), Register::default(), column("Group"));
        for (place, row) in table.rows.iter().enumerate() {
            let ids = Vec::from_iter(id_columns.iter().map(|&it| row.id(Some(it))));
            let Some(&first_id) = ids.iter().find(|id| !id.is_empty()) else { continue };
            let name = Vec::from_iter(name_columns.iter().map(|&it| row.get(Some(it)))).join(" ");
            register.add(place, &name, &ids, row.get(group));
            let name = if name.trim().is_empty() { first_id.into() } else { name };
            students.insert(place, Student { name, id: names::id_key(first_id) });
        }
        ensure!(!students.is_empty(), "{} lists no students", path.display());
        Ok(Roll { table, students, register })
    }

    /// Purpose: gives the students' cells that say anything.
    ///
    /// Contract: `cells : Roll -> Cells`
    pub fn cells(&self) -> Cells {
        let titles = Vec::from_iter(self.table.header.cells.iter().map(|it| names::key(it)));
        let mut cells = Cells::new();
        for (&row, Student { id, .. }) in &self.students {
            let own =
                titles.iter().zip(self.table.rows[row].cells.iter()).filter(|it| !it.1.is_empty());
            cells.extend(own.map(|(title, text)| ((id.clone(), title.clone()), text.into())));
        }
        cells
    }
}

/// A column is one that takes marks.
pub struct Column {
    pub place: usize,
    pub title: String,
    pub portion: Portion,
    /// What the gradebook says that its marks are out of, if it says.
    pub out_of: Option<f64>,
    /// What goes before decimals. Where nothing shows that, it is a point, which any service reads.
    pub decimal_mark: char,
}

/// A portion is what one column holds: the total, the five items of the review, or the total less those.
#[derive(Clone, Copy, PartialEq)]
pub enum Portion {
    Whole,
    Review,
    Product,
}

impl Portion {
    /// Purpose: tells whether the points for `criterion` are in this portion.
    ///
    /// Contract: `has : Portion, Criterion -> boolean`
    pub fn has(self, criterion: &Criterion) -> bool {
        self == Portion::Whole || (self == Portion::Review) == criterion.review_item().is_some()
    }

    /// Purpose: gives this portion of `score`, unless it waits for a person. The review's and the
    /// product's add up to the total.
    ///
    /// Contract: `of : Portion, Score -> number or false`
    pub fn of(self, score: &Score) -> Option<f64> {
        let (whole, credited) = (score.own.sum.total, score.approval.credited);
        let marks =
            |portion: Portion| score.marks.iter().filter(move |it| portion.has(&it.criterion));
        let most = if credited { whole.unwrap_or(f64::MAX) } else { 0.0 };
        let review: Option<Vec<f64>> = marks(Portion::Review).map(|mark| mark.points).collect();
        let review = review.map(|points| total(points).min(most));
        let (points, rests_on) = match self {
            Portion::Review if marks(Portion::Product).count() > 0 => (review?, self),
            Portion::Whole | Portion::Review => (whole?, Portion::Whole),
            Portion::Product if score.own.sum.adjustment == 0.0 => (whole? - review?, self),
            // An adjustment may be a percentage of the review's points too.
            Portion::Product => (whole? - review?, Portion::Whole),
        };
        let waits = score.is_held || credited && marks(rests_on).any(|mark| mark.unconfirmed);
        (!waits).then_some(rounded(points))
    }
}

impl Column {
    /// Purpose: makes the column at `place` in `table`, to hold `portion`.
    ///
    /// Contract: `new : Table, number, Portion -> Result<Column>`
    fn new(table: &Table, place: usize, portion: Portion) -> Result<Column> {
        let mut about_students = IDS.iter().chain(NAMES.into_iter().flatten());
        let is_free = about_students.all(|title| table.header.column(title) != Some(place));
        ensure!(is_free, "that column says who a student is. Name the assignment's");
        // The maximum is the best witness of the decimal mark, then the marks, then any other cell.
        let marks = table.rows.iter().map(|row| row.get(Some(place)));
        let others = table.rows.iter().flat_map(|row| &row.cells).map(String::as_str);
        let mut witnesses = [maximum(table, place).0].into_iter().chain(marks).chain(others);
        let mark = witnesses.find_map(table::decimal_mark);
        let (title, out_of) = (table.header.get(Some(place)).into(), out_of(table, place, mark)?);
        Ok(Column { place, title, portion, out_of, decimal_mark: mark.unwrap_or('.') })
    }
}

/// Purpose: finds the columns of `roll` for the marks of `findings`. If the review has a column of
/// its own, no other counts it again.
///
/// Contract: `columns : Roll, Findings -> Result<(listof Column)>`
pub fn columns(roll: &Roll, findings: &Findings) -> Result<Vec<Column>> {
    let (table, settings) = (&roll.table, &findings.settings);
    let titles = Vec::from_iter(table.header.cells.iter().map(String::as_str));
    let end = |title: &str| AFTER_TITLE.iter().find_map(|end| title.rfind(end));
    let bare = Vec::from_iter(titles.iter().map(|it| &it[..end(it).unwrap_or(it.len())]));
    let advice = "If it is not there, create the assignment and export again";
    let advice = format!("{advice}. The columns are \"{}\"", titles.join("\", \""));
    let named = |title: &String| {
        let found = names::find(title, &titles).or_else(|| names::find(title, &bare));
        found.with_context(|| format!("no one column is called \"{title}\". {advice}"))
    };
    let has = |place: usize, word: &str| {
        let words = names::words(bare[place]);
        words.iter().any(|it| it.trim_end_matches('s') == word.trim_end_matches('s'))
    };
    let is_pegs = findings.function == Brief::standard().function;
    let is_ours =
        |it| findings.is_project && (has(it, &findings.function) || (is_pegs && has(it, "peg")));
    let [has_review, has_product] = [Portion::Review, Portion::Product]
        .map(|it| findings.criteria.iter().any(|one| it.has(one)));

    let mut reviews = Vec::from_iter(0..titles.len());
    reviews.retain(|&it| {
        has(it, "review") && !has(it, "product") && (has(it, "design") || is_ours(it))
    });
    let review = match &settings.review_column {
        _ if !has_review => None,
        Some(title) => Some(title).filter(|it| !it.is_empty()).map(named).transpose()?,
        None if reviews.is_empty() || settings.column.is_some() && !has_product => None,
        None => {
            let found =
                names::only(reviews.iter().filter(|&&it| is_ours(it))).or(names::only(&reviews));
            let which = "which column is the review's? Name it with --review-column";
            Some(*found.with_context(|| format!("{which}. {advice}"))?)
        }
    };
    let reviews_own = review.map(|place| Column::new(table, place, Portion::Review));
    let title =
        settings.product_column.as_ref().filter(|_| has_product).or(settings.column.as_ref());
    if !has_product && (review.is_some() || (settings.term.is_some() && title.is_none())) {
        return reviews_own.into_iter().collect();
    }

    let is_free = |&it: &usize| {
        !reviews.contains(&it) && Some(it) != review && (has_product || !has(it, "product"))
    };
    let assignments = (0..titles.len()).filter(|&it| bare[it] != titles[it]);
    let free = assignments.clone().filter(is_free);
    let is_blank = |it, row: usize| ["", "-"].contains(&table.rows[row].get(Some(it)));
    let is_empty = |&it: &usize| roll.students.keys().all(|&row| is_blank(it, row));
    let meant = (table.header.column("Grade").filter(is_free))
        .or(names::only(free.clone().filter(|&it| is_ours(it))))
        .or(names::only(free.filter(|&it| review.is_some() && has(it, "product"))))
        .or(names::only(assignments).filter(is_free).filter(is_empty));
    let which = format!("which column takes the marks? Name it with --column. {advice}");
    let place = title.map_or(meant.context(which), named)?;
    let name = titles[place];
    ensure!(
        Some(place) != review,
        "\"{name}\" is the review's column, so the product needs another"
    );
    let is_apart = has_product && (review.is_some() || settings.product_column.is_some());
    let portion = if is_apart { Portion::Product } else { Portion::Whole };
    reviews_own.into_iter().chain([Column::new(table, place, portion)]).collect()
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
    let stating = table.rows.iter().find(|row| !row.get(moodle).is_empty());
    let (row, column) = match canvas {
        Some(row) => (row, Some(column)),
        None => (stating.unwrap_or(&table.rows[0]), moodle),
    };
    (row.get(column), row.line)
}

/// Purpose: finds what the marks in `column` of `table` are out of, if the gradebook says. Its
/// decimal `mark` may be known.
///
/// Contract: `out_of : Table, number, char or false -> Result<number or false>`
fn out_of(table: &Table, column: usize, mark: Option<char>) -> Result<Option<f64>> {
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
    let doubt = format!("line {line}: the marks would be out of \"{text}\", which");
    match ['.', ','].map(|guess| table::number(text, mark.unwrap_or(guess))) {
        _ if text.is_empty() => Ok(None),
        [Some(one), Some(other)] if one == other => Ok(Some(one).filter(|&most| most > 0.0)),
        [Some(one), Some(two)] => {
            bail!("{doubt} could be {one} or {two}. Write it with digits alone")
        }
        _ => bail!("{doubt} is no number"),
    }
}
