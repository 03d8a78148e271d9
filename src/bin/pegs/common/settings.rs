//! The settings of a term. `term.toml`, the options of a command, and what a folder of marks
//! remembers of those options are all of this one type.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Amount, Deadline, MAX_BYTES, Stage, TomlFile, read_text, written};

/// The name of the file that makes a folder a term.
pub const TERM: &str = "term.toml";

/// Settings are what a command needs to know about a class. Any of them may be left unsaid.
/// Those that `pegs grade` takes as options are described here for its help.
#[derive(Clone, Default, Serialize, Deserialize, clap::Args)]
#[serde(default, deny_unknown_fields)]
#[command(about = None, long_about = None)]
pub struct Settings {
    /// A download from a service such as Canvas, or a folder with a folder, .rs file or zip per team
    pub submissions: Option<PathBuf>,
    /// The term's folder [default: the one that you are in]
    #[arg(long, value_name = "DIR")]
    pub term: Option<PathBuf>,
    /// How much of the project to grade [default: product]
    #[arg(long, value_enum)]
    pub stage: Option<Stage>,
    /// Grade these exercises, and not the project: 1,2,14 or 1-12 or all
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "stage")]
    pub exercises: Option<Vec<String>>,
    /// The assignment's folder [default: the one in your copy of the course, or the triangle]
    #[arg(long, value_name = "DIR")]
    pub assignment: Option<PathBuf>,
    /// A CSV file with the columns team and student, and perhaps id and submission
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The folder that `pegs sign` wrote to. A team that was not signed off gets no credit
    #[arg(long, value_name = "DIR", conflicts_with = "exercises")]
    pub signoffs: Option<PathBuf>,
    /// The points for each item, the late penalty and the time limit
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// A CSV file exported from your gradebook. A copy with the marks is gradebook.csv in --out
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The title of the gradebook's column for the marks
    #[arg(long, value_name = "TITLE")]
    pub column: Option<String>,
    /// The title of its column for the review alone, or "" if it has none
    #[arg(long, value_name = "TITLE", conflicts_with = "exercises")]
    pub review_column: Option<String>,
    /// The title of its column for all but the review
    #[arg(long, value_name = "TITLE", conflicts_with_all = ["exercises", "column"])]
    pub product_column: Option<String>,
    /// The encoding of a roster or a gradebook that is not UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// The time zone of the deadlines, such as Europe/Dublin
    #[arg(long, value_name = "ZONE")]
    pub time_zone: Option<String>,
    /// The last day on which a sign-off counts.
    #[arg(skip)]
    #[serde(deserialize_with = "written::day", skip_serializing_if = "Option::is_none")]
    pub review_due: Option<Date>,
    /// The last moment at which the product is in time.
    #[arg(skip)]
    pub product_due: Option<Deadline>,
    /// Whether a meeting after the deadline may replace the verdicts of one that was in time.
    #[arg(skip)]
    pub retakes: Option<bool>,
    /// What a student loses who could not explain their question at the meeting.
    #[arg(skip)]
    pub unexplained: Option<Amount>,
    /// What a student loses who was not at the meeting.
    #[arg(skip)]
    pub absent: Option<Amount>,
    /// The instructor's words for the handout.
    #[arg(skip)]
    pub notes: Option<PathBuf>,
    /// The instructor's clone of the course.
    #[arg(skip)]
    pub course: Option<PathBuf>,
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
            return self.over(term);
        }
        let Settings { term, course, roster, rubric, encoding, time_zone, .. } = term;
        self.over(Settings {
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
    /// Contract: `over : Settings, Settings -> Result<Settings>`
    pub fn over(self, others: Settings) -> Result<Settings> {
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
        Ok(format!("version = 1\n{}", toml::to_string(&self)?))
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
        let folders = [&mut self.term, &mut self.course, &mut self.assignment, &mut self.signoffs];
        let files = [&mut self.roster, &mut self.rubric, &mut self.notes, &mut self.gradebook];
        folders.into_iter().chain(files).chain([&mut self.submissions]).flatten()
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
