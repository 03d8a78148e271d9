//! The sign-off store: a folder with one TOML file for each sign-off.
//!
//! A file is written under a hidden name and then given a name that no other has. Nothing is ever
//! rewritten, so neither two signers at once nor a crash can lose a sign-off.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::{Timestamp, civil::Date};
use pegs::review::{Definition, Report, Role};
use serde::{Deserialize, Deserializer, Serialize};

use crate::common::text::read_text;
use crate::common::{names, output};

/// The version of the files that this program writes, and the newest that it reads.
pub const FORMAT: i64 = 1;

/// The size of the largest file that is read.
const MAX_BYTES: u64 = 64 << 20;

/// A store is the folder in which an instructor keeps sign-offs.
pub struct Store(PathBuf);

/// A sign-off is one reviewer's approval of one team's design, as it stood that day.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignOff {
    /// The version of the file's format.
    pub format: i64,
    /// The team's name, as it was typed.
    pub team: String,
    /// Who signed.
    pub reviewer: String,
    /// The day of the review.
    #[serde(deserialize_with = "quoted_or_bare")]
    pub date: Date,
    /// When it was entered, which for a paper sheet may be later.
    pub recorded: Timestamp,
    /// Whether the review had no gaps.
    pub complete: bool,
    /// What the reviewer added.
    pub remarks: Option<String>,
    /// What each gap was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    /// The definitions that were reviewed.
    #[serde(default)]
    pub design: Vec<Entry>,
}

/// An entry is one definition of a design, in the team's words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub part: Part,
    pub name: String,
    pub file: String,
    pub purpose: Option<String>,
    pub contract: Option<String>,
    pub recipe: Option<String>,
    pub termination: Option<String>,
    pub header: String,
    pub code: String,
}

/// A part is what an entry is to the design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Data,
    Example,
    Solitaire,
    Helper,
}

impl Entry {
    /// Purpose: lists the definitions of `report` that the five items are about.
    ///
    /// Contract: `all : Report -> (listof Entry)`
    pub fn all(report: &Report) -> Vec<Entry> {
        let with_role = |role| report.definitions().iter().filter(move |found| found.role == role);
        let examples = report.examples().iter().filter_map(|example| example.definition.as_ref());
        let data = with_role(Role::Data).map(|found| Entry::new(Part::Data, found));
        data.chain(examples.map(|found| Entry::new(Part::Example, found)))
            .chain(with_role(Role::Solitaire).map(|found| Entry::new(Part::Solitaire, found)))
            .chain(with_role(Role::Helper).map(|found| Entry::new(Part::Helper, found)))
            .collect()
    }

    /// Purpose: copies `definition`, which plays this `part`.
    ///
    /// Contract: `new : Part, Definition -> Entry`
    pub fn new(part: Part, definition: &Definition) -> Entry {
        let Definition { name, file, purpose, contract, recipe, termination, header, code, .. } =
            definition.clone();
        Entry { part, name, file, purpose, contract, recipe, termination, header, code }
    }
}

impl Store {
    /// Purpose: finds the store in `folder`, which must be there already.
    ///
    /// Contract: `open : Path -> Result<Store>`
    pub fn open(folder: &Path) -> Result<Store> {
        ensure!(
            folder.is_dir(),
            "there is no folder called {}. Give --signoffs the folder that `pegs sign` was given",
            folder.display()
        );
        Ok(Store(folder.to_path_buf()))
    }

    /// Purpose: finds the store in `folder`, or starts one there.
    ///
    /// Contract: `create : Path -> Result<Store>`
    pub fn create(folder: &Path) -> Result<Store> {
        let name = folder.display();
        ensure!(!folder.is_file(), "{name} is a file. Give --signoffs a folder, new or old");
        fs::create_dir_all(folder).with_context(|| format!("could not make the folder {name}"))?;
        Store::open(folder)
    }

    /// Purpose: keeps `signoff` in a new file, and gives the path of that.
    ///
    /// Contract: `add : Store, SignOff -> Result<PathBuf>`
    pub fn add(&self, signoff: &SignOff) -> Result<PathBuf> {
        let text = toml::to_string(signoff)?;
        let stem = format!("{}-{}", signoff.date, names::file_stem(&signoff.team));
        let (mut path, mut copy) = (self.0.join(format!("{stem}.toml")), 1);
        while !output::create(&path, text.as_bytes())? {
            copy += 1;
            path = self.0.join(format!("{stem}.{copy}.toml"));
        }
        Ok(path)
    }

    /// Purpose: reads every sign-off, the oldest first.
    ///
    /// Contract: `all : Store -> Result<(listof SignOff)>`
    pub fn all(&self) -> Result<Vec<SignOff>> {
        let mut all = Vec::new();
        let context = || format!("could not read {}", self.0.display());
        for entry in fs::read_dir(&self.0).with_context(context)? {
            let entry = entry.with_context(context)?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.ends_with(".toml") && !name.starts_with('.') {
                all.push(read(&entry.path())?);
            }
        }
        all.sort_by_key(|signoff| (signoff.date, signoff.recorded));
        Ok(all)
    }

    /// Purpose: finds the newest sign-off of `team`.
    ///
    /// Contract: `latest : Store, string -> Result<SignOff or false>`
    pub fn latest(&self, team: &str) -> Result<Option<SignOff>> {
        Ok(self.all()?.into_iter().rfind(|signoff| names::key(&signoff.team) == names::key(team)))
    }
}

/// Purpose: reads the sign-off in the file at `path`.
///
/// Contract: `read : Path -> Result<SignOff>`
fn read(path: &Path) -> Result<SignOff> {
    let text = read_text(path, MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    let name = path.display();
    toml::from_str(&text).map_or_else(
        |error| {
            let table: toml::Table = text.parse().unwrap_or_default();
            check_format(
                table.get("format").and_then(toml::Value::as_integer).unwrap_or(FORMAT),
                path,
            )?;
            Err(error).context(format!("{name} is not a sign-off. Mend it, or move it elsewhere"))
        },
        |signoff: SignOff| check_format(signoff.format, path).map(|()| signoff),
    )
}

/// Purpose: refuses the file at `path` unless this program knows its `format`.
///
/// Contract: `check_format : number, Path -> Result<()>`
fn check_format(format: i64, path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(
        format == FORMAT,
        "{name} has format {format}, and this pegs reads {FORMAT}. Update pegs"
    );
    Ok(())
}

/// Purpose: reads a date, whether or not someone who edited the file kept its quotation marks.
///
/// Contract: `quoted_or_bare : Deserializer -> Result<Date>`
fn quoted_or_bare<'de, D: Deserializer<'de>>(input: D) -> Result<Date, D::Error> {
    let text = match toml::Value::deserialize(input)? {
        toml::Value::String(text) => text,
        other => other.as_datetime().map(ToString::to_string).unwrap_or_default(),
    };
    read_date(&text).map_err(serde::de::Error::custom)
}

/// Purpose: finds the day that `text` names. The year comes first, so no order has to be guessed.
///
/// Contract: `read_date : string -> Result<Date>`
pub fn read_date(text: &str) -> Result<Date> {
    let date = Date::strptime("%Y-%m-%d", text.trim().replace('/', "-")).ok();
    date.filter(|date| date.year() > 999).context("write a real day, year first, as in 2026-10-14")
}
