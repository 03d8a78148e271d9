//! The settings of a term. `term.toml`, the options of a command, and what a folder of marks
//! remembers of those options are all of this one type.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::{civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::dates::{self, Deadline};
use super::stage::Stage;
use super::text::read_text;
use super::toml_file::{MAX_BYTES, TomlFile};

/// The name of the file that makes a folder a term.
pub const TERM: &str = "term.toml";

/// Settings are what a command needs to know about a class. Any of them may be left unsaid.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of the file's format, where they come from a file.
    pub version: Option<u32>,
    /// The term's folder.
    pub term: Option<PathBuf>,
    /// The instructor's clone of the course.
    pub course: Option<PathBuf>,
    /// The assignment's folder.
    pub assignment: Option<PathBuf>,
    /// The table of teams and their students.
    pub roster: Option<PathBuf>,
    /// The store of sign-offs.
    pub signoffs: Option<PathBuf>,
    /// The file of points and penalties.
    pub rubric: Option<PathBuf>,
    /// The instructor's words for the handout.
    pub notes: Option<PathBuf>,
    /// The download of the class's work.
    pub submissions: Option<PathBuf>,
    /// The gradebook, as it was exported.
    pub gradebook: Option<PathBuf>,
    /// The title of its column for the whole mark.
    pub column: Option<String>,
    /// The title of its column for the review alone.
    pub review_column: Option<String>,
    /// The title of its column for all but the review.
    pub product_column: Option<String>,
    /// The name of the encoding of a table that is not in UTF-8.
    pub encoding: Option<String>,
    /// The last day on which a sign-off counts.
    #[serde(deserialize_with = "dates::day", skip_serializing_if = "Option::is_none")]
    pub review_due: Option<Date>,
    /// The last moment at which the product is in time.
    pub product_due: Option<Deadline>,
    /// The name of the time zone of both.
    pub time_zone: Option<String>,
    /// Whether a meeting after the deadline may replace the verdicts of one that was in time.
    pub retakes: Option<bool>,
    /// What a student loses who could not explain their question at the meeting.
    pub unexplained: Option<Amount>,
    /// What a student loses who was not at the meeting.
    pub absent: Option<Amount>,
    /// How much of the project is graded.
    pub stage: Option<Stage>,
    /// The exercises that are graded in place of the project.
    pub exercises: Option<Vec<String>>,
}

impl Settings {
    /// Purpose: reads the settings in the file at `path`, whose own paths start from its folder.
    ///
    /// Contract: `read : Path -> Result<Settings>`
    pub fn read(path: &Path) -> Result<Settings> {
        let text = read_text(path, MAX_BYTES)?;
        let mut settings: Settings = TomlFile { path, text: &text }.parse()?;
        settings.check().with_context(|| path.display().to_string())?;
        settings.paths().for_each(|named| *named = path.with_file_name("").join(&named));
        Ok(settings)
    }

    /// Purpose: reads the settings of the term that the current folder is in. Outside a term, all
    /// are unsaid.
    ///
    /// Contract: `of_term : -> Result<Settings>`
    pub fn of_term() -> Result<Settings> {
        Settings::default().in_term()
    }

    /// Purpose: fills what these settings leave unsaid from their term, or else from the one that
    /// the current folder is in. A term's deadlines, sign-offs and columns are not for exercises.
    ///
    /// Contract: `in_term : Settings -> Result<Settings>`
    pub fn in_term(self) -> Result<Settings> {
        let Some(folder) = self.term.clone().or_else(|| term_above(Path::new("."))) else {
            return Ok(self);
        };
        let term = Settings { term: Some(folder.clone()), ..Settings::read(&folder.join(TERM))? };
        if self.exercises.is_none() {
            return self.or(term);
        }
        let Settings { term, course, roster, rubric, encoding, time_zone, .. } = term;
        self.or(Settings {
            term,
            course,
            roster,
            rubric,
            encoding,
            time_zone,
            ..Settings::default()
        })
    }

    /// Purpose: fills what these settings leave unsaid from `others`.
    ///
    /// Contract: `or : Settings, Settings -> Result<Settings>`
    pub fn or(self, others: Settings) -> Result<Settings> {
        let mut both = toml::Table::try_from(others)?;
        both.extend(toml::Table::try_from(self)?);
        Ok(both.try_into()?)
    }

    /// Purpose: refuses a time zone that nobody knows, and deadlines in the wrong order.
    ///
    /// Contract: `check : Settings -> Result<()>`
    pub fn check(&self) -> Result<()> {
        let both = self.review_due.zip(self.product_due);
        ensure!(
            both.is_none_or(|(review, product)| review <= product.0.date()),
            "the review comes first, but its deadline is after the product's"
        );
        self.zone().map(drop)
    }

    /// Purpose: gives the time zone of the deadlines. It is UTC if none is named, and never that of
    /// the computer, so that all computers give the same marks.
    ///
    /// Contract: `zone : Settings -> Result<TimeZone>`
    pub fn zone(&self) -> Result<TimeZone> {
        let Some(name) = &self.time_zone else { return Ok(TimeZone::UTC) };
        TimeZone::get(name).ok().with_context(|| {
            format!("there is no time zone called \"{name}\". Write one like Europe/Dublin")
        })
    }

    /// Purpose: writes the settings as the text of a file.
    ///
    /// Contract: `text : Settings -> Result<string>`
    pub fn text(self) -> Result<String> {
        Ok(toml::to_string(&Settings { version: Some(1), ..self })?)
    }

    /// Purpose: makes each path start from `folder`, so that they can all be moved together.
    ///
    /// Contract: `seen_from : Settings, Path -> Result<Settings>`
    pub fn seen_from(mut self, folder: &Path) -> Result<Settings> {
        let real = |path: &Path| {
            let path = Path::new(".").join(path);
            path.canonicalize().or_else(|_| path::absolute(path))
        };
        let from = real(folder)?;
        for path in self.paths() {
            *path = real(path)?;
            let shared = from.iter().zip(&*path).take_while(|(one, other)| one == other).count();
            if shared > 0 {
                let up = from.iter().skip(shared).map(|_| "..".into());
                let down = path.iter().skip(shared).map(|part| part.to_string_lossy());
                *path = Vec::from_iter(up.chain(down)).join("/").into();
            }
        }
        Ok(self)
    }

    /// Purpose: lists the paths that are set.
    ///
    /// Contract: `paths : Settings -> (listof PathBuf)`
    fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let Settings {
            term,
            course,
            assignment,
            roster,
            signoffs,
            rubric,
            notes,
            submissions,
            gradebook,
            ..
        } = self;
        let all =
            [term, course, assignment, roster, signoffs, rubric, notes, submissions, gradebook];
        all.into_iter().flatten()
    }
}

/// Purpose: finds the folder of the term that `path` is in. It is empty for the current folder.
///
/// Contract: `term_above : Path -> PathBuf or false`
pub fn term_above(path: &Path) -> Option<PathBuf> {
    let (start, here) = (path.canonicalize().ok()?, env::current_dir().ok()?.canonicalize().ok()?);
    let folder = start.ancestors().find(|folder| folder.join(TERM).is_file())?;
    Some(folder.strip_prefix(here).unwrap_or(folder).into())
}
