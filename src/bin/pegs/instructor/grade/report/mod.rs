//! A folder of marks: `grades.csv`, the gradebook, `index.html`, and two pages for each team, one to
//! send to it and one for staff. `pegs grade` and several desks may share one, so each takes the
//! folder's lock, and then takes in what the others have stored, before it writes.

mod files;
pub mod gradebook;
pub mod grades;
mod index;
pub mod pages;
mod save;
pub mod summary;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::decisions::{Log, marks};
use super::scoring::{Findings, Results, TeamStanding};
use crate::assess::fingerprint;
use crate::common::{Output, Settings, output};
use crate::review::files::is_inside;
use files::PAGE;
use gradebook::Gradebook;
use grades::TABLE;

pub use pages::STYLE;
pub use save::Save;

/// The stored findings, which are known by their first key.
const STORED: Output = Output::Opening("{\"findings\":");

/// The file in which a folder of marks remembers the options that it was graded with.
pub const OPTIONS: &str = "settings.toml";

/// Marks are what a folder of marks holds.
pub struct Marks {
    pub out: PathBuf,
    pub findings: Findings,
    /// The marks that come of that, and of what people have decided.
    pub results: Results,
    /// The stamp of the findings, which changes whenever the class is graded.
    pub graded: String,
    /// The stamp of `marks.toml`, as of the results. It is empty while they are out of date.
    marked: String,
    gradebook: Option<Gradebook>,
    pub log: Log,
    /// The standings whose pages were last written from here.
    written: Vec<TeamStanding>,
    /// Whether the folder's table, pages and gradebook lack the results.
    is_behind: bool,
}

impl Marks {
    /// Purpose: opens the folder `out`, which has been graded.
    ///
    /// Contract: `open : PathBuf -> Result<Marks>`
    pub fn open(out: PathBuf) -> Result<Marks> {
        let (graded, marked) = (stamp(&Findings::file(&out)), stamp(&out.join(marks::FILE)));
        let (findings, log) = (Findings::recall(&out)?, Log::within(&out)?);
        let export = findings.settings.gradebook.as_ref().map(|_| gradebook::export_in(&out));
        let gradebook = export.map(|export| Gradebook::read(&export, &findings)).transpose()?;
        let results = Results::of(&findings, &log, &out)?;
        let (written, is_behind) = (Vec::new(), true);
        Ok(Marks { out, findings, results, graded, marked, gradebook, log, written, is_behind })
    }

    /// Purpose: stores new `findings` in the folder `out`, with their gradebook as it was exported.
    ///
    /// Contract: `store : Findings, Path -> Result<()>`
    pub fn store(findings: &Findings, out: &Path) -> Result<()> {
        let _lock = lock(out)?;
        if let Some(export) = &findings.settings.gradebook {
            output::replace(&gradebook::export_in(out), &fs::read(out.join(export))?)?;
        }
        STORED.write(&Findings::file(out), "--out", &serde_json::to_vec(findings)?)
    }

    /// Purpose: works the marks out again if anything in the folder has changed.
    ///
    /// Contract: `refresh : Marks -> Result<()>`
    pub fn refresh(&mut self) -> Result<()> {
        if stamp(&Findings::file(&self.out)) != self.graded {
            *self = Marks::open(self.out.clone())?;
        }
        let (before, now) = (std::mem::take(&mut self.marked), stamp(&self.out.join(marks::FILE)));
        if self.log.refresh()? || before != now {
            self.results = Results::of(&self.findings, &self.log, &self.out)?;
            self.is_behind = true;
        }
        self.marked = now;
        Ok(())
    }

    /// Purpose: stores the `save` of `reviewer`, unless it is stale or could not count, and lists its id.
    ///
    /// Contract: `save : Marks, string, Save -> Result<(listof string)>`
    pub fn save(&mut self, reviewer: &str, save: Save) -> Result<Vec<String>> {
        let _lock = lock(&self.out)?;
        self.refresh()?;
        let (ruling, teams) = save.checked(&self.findings, &self.results)?;
        self.marked.clear();
        Ok(vec![self.log.keep(&self.findings.assignment, reviewer, ruling, teams)?])
    }

    /// Purpose: has `reviewer` accept every unconfirmed point, with one file for each different
    /// ruling, and tells how many items that was.
    ///
    /// Contract: `accept_all : Marks, string -> Result<number>`
    pub fn accept_all(&mut self, reviewer: &str) -> Result<usize> {
        let _lock = lock(&self.out)?;
        self.refresh()?;
        let mut all = save::acceptances(&self.findings, &self.results)?;
        let count = all.len();
        self.marked.clear();
        while let Some((ruling, _)) = all.first().cloned() {
            let teams = all.extract_if(.., |(other, _)| *other == ruling).map(|it| it.1).collect();
            self.log.keep(&self.findings.assignment, reviewer, ruling, teams)?;
        }
        Ok(count)
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, and lists the teams'
    /// pages that are new or have changed.
    ///
    /// Contract: `write : Marks -> Result<(listof string)>`
    pub fn write(&mut self) -> Result<Vec<String>> {
        let (_lock, mut changed) = (lock(&self.out)?, Vec::new());
        self.refresh()?;
        while self.is_behind {
            let Marks { out, findings, results, gradebook, written, .. } = self;
            gradebook.iter().try_for_each(|gradebook| gradebook.write(findings, results, out))?;
            TABLE.write(&out.join("grades.csv"), "--out", &grades::table(findings, results)?)?;
            let (pages, before) = (files::names(out, &findings.works)?, std::mem::take(written));
            let index = index::page(findings, results, &pages)?;
            PAGE.write(&out.join("index.html"), "--out", index.as_bytes())?;
            for (place, standing) in results.standings.iter().enumerate() {
                if before.get(place) != Some(standing) {
                    let texts = pages::pages(findings, &findings.works[place], standing)?;
                    changed.extend(files::write(out, &pages[place], texts)?);
                }
            }
            if before.is_empty() {
                files::remove_others(out, &pages)?;
            }
            (self.written, self.is_behind) = (results.standings.clone(), false);
            // A lock may not reach a desk on another computer, so this looks again.
            self.refresh()?;
        }
        Ok(changed)
    }
}

/// Purpose: refuses the folder `out` if the results of `settings` would do harm in it.
///
/// Contract: `check_folder : Settings, Path -> Result<()>`
pub fn check_folder(settings: &Settings, out: &Path) -> Result<()> {
    if let Some(download) = settings.submissions.as_ref().filter(|it| is_inside(out, it)) {
        bail!("--out must be outside {}, or it would be graded too", download.display());
    }
    let (table, filled) = (out.join("grades.csv"), out.join(gradebook::FILE));
    for input in [&settings.gradebook, &settings.roster].into_iter().flatten() {
        let clashes = is_inside(input, &table) || is_inside(input, &filled);
        ensure!(!clashes, "{} would be overwritten: give it another name", input.display());
    }
    ensure!(!out.is_file(), "{} is a file. Give --out a folder", out.display());
    let (index, stored) = (out.join("index.html"), Findings::file(out));
    PAGE.check(&index, "--out")?;
    TABLE.check(&table, "--out")?;
    STORED.check(&stored, "--out")?;
    // A gradebook must stay in its own format, so it is known only by the files beside it.
    let is_ours = out.join(OPTIONS).exists() || index.exists() || stored.exists();
    for file in [filled, gradebook::export_in(out)] {
        let why = "already exists, and pegs did not write it. Give --out another folder";
        ensure!(is_ours || !file.exists(), "{} {why}", file.display());
    }
    Ok(())
}

/// Purpose: waits for the lock of the folder `out`, which is held until the result is dropped or
/// the program ends. Some shared drives have no locks.
///
/// Contract: `lock : Path -> Result<File>`
fn lock(out: &Path) -> Result<File> {
    let path = Findings::file(out).with_file_name("lock");
    output::create(&path, b"")?;
    let file = File::options().write(true).open(&path).and_then(|file| match file.lock() {
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    });
    file.with_context(|| format!("could not lock {}", path.display()))
}

/// Purpose: sums up when `file` was last changed, and its size, in letters that may stand in a path.
///
/// Contract: `stamp : Path -> string`
fn stamp(file: &Path) -> String {
    fingerprint(&fs::metadata(file).and_then(|found| Ok((found.modified()?, found.len()))).ok())
}
