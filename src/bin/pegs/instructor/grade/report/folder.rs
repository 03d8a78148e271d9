//! A folder of marks, open for deciding and writing. `pegs grade` and several desks may share one, so
//! each takes the folder's lock, and then takes in what the others have stored, before it writes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::files::{self, PAGE};
use super::gradebook::{self, Gradebook};
use super::grades::{self, TABLE};
use super::{index, team};
use crate::assess::plan::Criterion;
use crate::common::output::{self, Output};
use crate::common::settings::Settings;
use crate::instructor::grade::decisions::{Decision, Log, Ruling, Subject, check_latest, marks};
use crate::instructor::grade::options;
use crate::instructor::grade::scoring::{Findings, Results, Standing};
use crate::review::files::is_inside;

/// The stored findings, which are known by their first key.
const STORED: Output = Output::Opening("{\"findings\":");

/// Marks are what a folder of marks holds.
pub struct Marks {
    /// The folder.
    pub out: PathBuf,
    /// What the grader found.
    pub findings: Findings,
    /// The marks that come of that, and of what people have decided.
    pub results: Results,
    /// When the findings were stored.
    pub graded: Stamp,
    /// A number that grows whenever the results may have changed.
    pub version: u64,
    /// The gradebook to fill, if there is one.
    gradebook: Option<Gradebook>,
    /// What people have decided at the desk.
    log: Log,
    /// When `marks.toml` was changed, as of the results. It is `None` while they are out of date.
    marked: Option<Stamp>,
    /// The standings whose pages were last written from here.
    written: Vec<Standing>,
    /// Whether the folder's table, pages and gradebook have the results.
    is_written: bool,
}

/// A stamp is the time at which a file was last changed, and its size, if there is such a file.
pub type Stamp = Option<(SystemTime, u64)>;

/// A save is what a person has decided about one team, and what they saw when they did.
#[derive(Deserialize)]
pub struct Save {
    /// The team's name.
    pub team: String,
    /// The fingerprint of its work.
    pub seen: String,
    /// The ids of the decisions that they mean to replace.
    pub replaces: Vec<String>,
    /// What they decided.
    pub ruling: Ruling,
}

impl Marks {
    /// Purpose: opens the folder `out`, which has been graded.
    ///
    /// Contract: `open : PathBuf -> Result<Marks>`
    pub fn open(out: PathBuf) -> Result<Marks> {
        let marked = Some(stamp(&out.join(marks::FILE)));
        let (graded, findings) = (stamp(&Findings::file(&out)), Findings::recall(&out)?);
        let export = findings.settings.gradebook.as_ref().map(|_| gradebook::export_in(&out));
        let gradebook = export.map(|export| Gradebook::read(&export, &findings)).transpose()?;
        let log = Log::within(&out)?;
        let results = Results::of(&findings, &log, &out)?;
        let (written, is_written) = (Vec::new(), false);
        Ok(Marks {
            out,
            findings,
            results,
            graded,
            version: 0,
            gradebook,
            log,
            marked,
            written,
            is_written,
        })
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

    /// Purpose: works the marks out again if anything in the folder has changed, and tells if it had.
    ///
    /// Contract: `refresh : Marks -> Result<boolean>`
    pub fn refresh(&mut self) -> Result<bool> {
        if stamp(&Findings::file(&self.out)) != self.graded {
            *self = Marks { version: self.version + 1, ..Marks::open(self.out.clone())? };
            return Ok(true);
        }
        let (before, now) = (self.marked.take(), Some(stamp(&self.out.join(marks::FILE))));
        let has_changed = self.log.refresh()? || before != now;
        if has_changed {
            self.results = Results::of(&self.findings, &self.log, &self.out)?;
            (self.is_written, self.version) = (false, self.version + 1);
        }
        self.marked = now;
        Ok(has_changed)
    }

    /// Purpose: lists all that has been decided at the desk, the oldest first.
    ///
    /// Contract: `decisions : Marks -> (listof Decision)`
    pub fn decisions(&self) -> Vec<Decision> {
        self.log.decisions(&self.findings.assignment)
    }

    /// Purpose: stores the `saves` of `reviewer`. If any is stale or could not count, it stores none.
    ///
    /// Contract: `save : Marks, string, (listof Save) -> Result<()>`
    pub fn save(&mut self, reviewer: &str, saves: Vec<Save>) -> Result<()> {
        let _lock = lock(&self.out)?;
        self.refresh()?;
        let checked = saves.into_iter().map(|save| self.checked(save)).collect::<Result<_>>()?;
        self.add(reviewer, checked)
    }

    /// Purpose: has `reviewer` accept the unconfirmed points of `teams`, on one `item` or on all,
    /// and tells how many items that was.
    ///
    /// Contract: `accept : Marks, string, (listof string), string or false -> Result<number>`
    pub fn accept(
        &mut self,
        reviewer: &str,
        teams: &[String],
        item: Option<&str>,
    ) -> Result<usize> {
        let (_lock, graded) = (lock(&self.out)?, self.graded);
        self.refresh()?;
        ensure!(self.graded == graded, "the class was graded again. Look at its points again");
        let (mut all, teams) = (Vec::new(), BTreeSet::from_iter(teams));
        let works = self.findings.works.iter().zip(&self.results.standings);
        for (work, standing) in works.filter(|(work, _)| teams.contains(&work.team.name)) {
            for (place, Criterion { key, .. }) in self.findings.criteria.iter().enumerate() {
                let mut waiting = Vec::from_iter(&standing.scores);
                waiting.retain(|it| it.marks[place].unconfirmed && item.is_none_or(|it| it == key));
                let (item, share) = (key.clone(), Some(work.verdicts[place].share));
                let ruling = Ruling::Item { item, share, comment: String::new() };
                let heads = waiting.iter().flat_map(|it| it.decisions.heads(&ruling.topic()));
                let replaces = heads.map(|head| head.id.clone()).collect();
                let mut students = work.team.members.clone();
                students.retain(|member| waiting.iter().any(|it| it.own.member == *member));
                let (team, seen) = (work.team.name.clone(), work.seen.clone());
                if !waiting.is_empty() {
                    all.push((ruling, Subject { team, seen, replaces, students }));
                }
            }
        }
        let count = all.len();
        self.add(reviewer, all).map(|()| count)
    }

    /// Purpose: brings the folder's table, pages and gradebook up to date, and lists the teams'
    /// pages that are new or have changed.
    ///
    /// Contract: `write : Marks -> Result<(listof string)>`
    pub fn write(&mut self) -> Result<Vec<String>> {
        let (_lock, mut changed) = (lock(&self.out)?, Vec::new());
        // A lock may not reach a desk on another computer, so this looks again when it has written.
        while self.refresh()? || !self.is_written {
            if let Some(gradebook) = &self.gradebook {
                gradebook.write(&self.findings, &mut self.results, &self.out)?;
            }
            let before = std::mem::take(&mut self.written);
            changed.extend(self.write_pages(&before)?);
            (self.written, self.is_written) = (self.results.standings.clone(), true);
        }
        Ok(changed)
    }

    /// Purpose: writes the table, the index, and the pages of each team whose standing is not as it
    /// was `before`. It lists the teams' pages that are new or have changed.
    ///
    /// Contract: `write_pages : Marks, (listof Standing) -> Result<(listof string)>`
    fn write_pages(&self, before: &[Standing]) -> Result<Vec<String>> {
        let (Marks { out, findings, results, .. }, mut changed) = (self, Vec::new());
        TABLE.write(&out.join("grades.csv"), "--out", &grades::table(findings, results)?)?;
        let pages = files::names(out, &findings.works)?;
        PAGE.write(
            &out.join("index.html"),
            "--out",
            index::page(findings, results, &pages)?.as_bytes(),
        )?;
        for (place, (work, standing)) in findings.works.iter().zip(&results.standings).enumerate() {
            if before.get(place) != Some(standing) {
                let [teams, staffs] = files::FOLDERS.map(|it| out.join(it).join(&pages[place]));
                let [theirs, ours] = team::pages(findings, work, standing)?;
                if fs::read_to_string(&teams).ok().as_ref() != Some(&theirs) {
                    PAGE.write(&teams, "--out", theirs.as_bytes())?;
                    changed.push(pages[place].clone());
                }
                PAGE.write(&staffs, "--out", ours.as_bytes())?;
            }
        }
        if before.is_empty() {
            files::remove_others(out, &pages)?;
        }
        Ok(changed)
    }

    /// Purpose: gives the ruling of `save` and its subject, unless it is stale or could not count.
    ///
    /// Contract: `checked : Marks, Save -> Result<(Ruling, Subject)>`
    fn checked(&self, save: Save) -> Result<(Ruling, Subject)> {
        let (Save { team, seen, replaces, ruling }, findings) = (save, &self.findings);
        let place = findings.works.iter().position(|it| it.team.name == team && it.seen == seen);
        let place = place.with_context(|| {
            format!("the class was graded again, and the work of {team} changed. Look at it again")
        })?;
        let (work, standing) = (&findings.works[place], &self.results.standings[place]);
        let heads = Vec::from_iter(standing.heads.get(&ruling.topic()).into_iter().flatten());
        check_latest(&team, &heads, &replaces)?;
        let has = |who: &String| standing.students.iter().any(|it| it.known_as == *who);
        match &ruling {
            Ruling::Item { item, .. } => {
                ensure!(findings.criteria.iter().any(|it| it.key == *item), "{item} is not graded");
            }
            Ruling::Adjustment { student, amount } => {
                ensure!(student.iter().all(has), "{team} has no such student");
                let possible = findings.possible();
                let is_within = amount.is_none_or(|amount| amount.of(possible).abs() <= possible);
                ensure!(is_within, "an adjustment must be from -{possible} to {possible}");
            }
            Ruling::Explained { student, .. } => {
                ensure!(has(student), "{team} has no such student")
            }
            Ruling::SignedAs { name: Some(name) } => ensure!(
                findings.strays.iter().chain(&work.signoffs).any(|it| it.signoff.team == *name),
                "no sign-off that lacks a team has the name \"{name}\""
            ),
            _ => {}
        }
        let students = work.team.members.clone();
        Ok((ruling, Subject { team, seen, replaces, students }))
    }

    /// Purpose: stores `all` that `reviewer` has decided, with one file for each different ruling.
    ///
    /// Contract: `add : Marks, string, (listof (Ruling, Subject)) -> Result<()>`
    fn add(&mut self, reviewer: &str, mut all: Vec<(Ruling, Subject)>) -> Result<()> {
        self.marked = None;
        while let Some((ruling, _)) = all.first().cloned() {
            let subjects =
                all.extract_if(.., |(other, _)| *other == ruling).map(|it| it.1).collect();
            self.log.add(&self.findings.assignment, reviewer, ruling, subjects)?;
        }
        Ok(())
    }
}

/// Purpose: refuses the folder `out` if the results of `settings` would do harm in it.
///
/// Contract: `check_folder : Settings, Path -> Result<()>`
pub fn check_folder(settings: &Settings, out: &Path) -> Result<()> {
    if let Some(download) = settings.submissions.as_ref().filter(|it| is_inside(out, it)) {
        bail!("--out must be outside {}, or it would be graded too", download.display());
    }
    for input in [&settings.gradebook, &settings.roster].into_iter().flatten() {
        let clash =
            [gradebook::FILE, "grades.csv"].iter().any(|it| is_inside(input, &out.join(it)));
        ensure!(!clash, "{} would be overwritten: give it another name", input.display());
    }
    ensure!(!out.is_file(), "{} is a file. Give --out a folder", out.display());
    PAGE.check(&out.join("index.html"), "--out")?;
    TABLE.check(&out.join("grades.csv"), "--out")?;
    STORED.check(&Findings::file(out), "--out")?;
    // A gradebook must stay in its own format, so it is known only by the files beside it.
    let is_ours = [out.join(options::FILE), out.join("index.html"), Findings::file(out)]
        .iter()
        .any(|it| it.exists());
    for gradebook in [out.join(gradebook::FILE), gradebook::export_in(out)] {
        ensure!(
            is_ours || !gradebook.exists(),
            "{} already exists, and pegs did not write it. Give --out another folder",
            gradebook.display()
        );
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

/// Purpose: tells when `file` was last changed, and its size, if it is there.
///
/// Contract: `stamp : Path -> Stamp`
fn stamp(file: &Path) -> Stamp {
    fs::metadata(file).and_then(|found| Ok((found.modified()?, found.len()))).ok()
}
