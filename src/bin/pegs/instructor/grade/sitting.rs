//! One reviewer's meeting with one team: the verdicts that are saved as it goes, and the sign-off.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use pegs::harness::Source;
use pegs::review::{Report, Scope, Status};
use strsim::osa_distance;

use super::decisions::{Decision, Decisions, Log, Party, Ruling, meetings};
use super::teams::roster;
use crate::assess::work;
use crate::common::{Assignment, AssignmentOption, Settings, names, read_date, terminal};
use crate::instructor::term::label;
use crate::review::signoff::SignedDefinition;
use crate::review::store::{Record, Store};
use crate::review::{SignOff, files};

/// The options of a meeting, which `pegs sign` and `pegs mark` share.
#[derive(Clone, clap::Args)]
pub struct SittingOptions {
    /// Your own folder of sign-offs, which is made if it is not there [default: the term's]
    #[arg(long, value_name = "DIR", requires = "team")]
    signoffs: Option<PathBuf>,
    /// The day of the review, for a paper sheet entered later [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date, requires = "team")]
    date: Option<Date>,
    /// The class's roster. A team that is not in it is refused
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's encoding, if it is not UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[command(flatten)]
    pub assignment: AssignmentOption,
}

/// A sitting is one reviewer's meeting with one team.
pub struct Sitting {
    /// The team's Rust file, or its crate's folder.
    pub path: PathBuf,
    /// The team, and its students if there is a roster.
    pub party: Party,
    pub reviewer: String,
    pub assignment: Assignment,
    /// The verdicts that all the meetings of the store have saved. They give no marks.
    pub log: Log,
    /// The folder of sign-offs.
    store: PathBuf,
    date: Date,
}

impl SittingOptions {
    /// Purpose: gives the settings of these options, in the term that the command is run in, if any.
    ///
    /// Contract: `settings : SittingOptions -> Result<Settings>`
    pub fn settings(&self) -> Result<Settings> {
        let SittingOptions { signoffs, roster, encoding, assignment, .. } = self.clone();
        let assignment = assignment.assignment;
        Settings { signoffs, roster, encoding, assignment, ..Settings::default() }.in_term()
    }

    /// Purpose: begins the meeting of `reviewer` with `team` about the work at `path`, unless the
    /// options seem to name the wrong assignment or the wrong store.
    ///
    /// Contract: `open : SittingOptions, PathBuf, string, string -> Result<Sitting>`
    pub fn open(&self, path: PathBuf, team: &str, reviewer: String) -> Result<Sitting> {
        let settings = &self.settings()?;
        let store = settings.signoffs.clone().context(
            "there is no term here. Run this in the term's folder, or name a store with --signoffs",
        )?;
        let named = AssignmentOption { assignment: settings.assignment.clone() };
        let (assignment, party) = (named.open_for(&path)?, enrolled(team, settings)?);
        check_store(&store, &path, settings)?;
        let sources = work::read(&path).map(|work| work.sources).unwrap_or_default();
        if let Some(why) = label::other_assignment(&assignment, sources.values().map(|it| &**it)) {
            bail!("{}: {why} {}", path.display(), label::ADVICE);
        }
        if assignment.folder.is_none() && store.exists() {
            label::check_signoffs(&assignment, &SignOff::all(&store)?)?;
        }
        let zone = if settings.time_zone.is_some() { settings.zone()? } else { TimeZone::system() };
        let today = zone.to_datetime(Timestamp::now()).date();
        let (date, log) = (self.date.unwrap_or(today), Log::within(&store)?);
        if date > today {
            terminal::note(
                "That day is still to come. If it is a mistake, fix the sign-off's date.",
            );
        }
        Ok(Sitting { path, party, reviewer, assignment, log, store, date })
    }
}

impl Sitting {
    /// Purpose: reviews the team's work as it stands, and gives its text too.
    ///
    /// Contract: `review : Sitting -> Result<(Report, Source)>`
    pub fn review(&self) -> Result<(Report, Source)> {
        files::check(self.assignment.brief, &self.path, Scope::Review)
    }

    /// Purpose: reads the team's sign-offs on this assignment, the oldest first.
    ///
    /// Contract: `signoffs : Sitting -> Result<(listof SignOff)>`
    pub fn signoffs(&self) -> Result<Vec<SignOff>> {
        let all = if self.store.exists() { SignOff::all(&self.store)? } else { Vec::new() };
        Ok(meetings::of(&self.party, &self.assignment.brief.id, all))
    }

    /// Purpose: lists the verdicts that any meeting with these students has saved.
    ///
    /// Contract: `drafts : Sitting -> (listof Decision)`
    pub fn drafts(&self) -> Vec<Decision> {
        self.party.among(self.log.decisions(&self.assignment.brief.id), |it| it.party.clone())
    }

    /// Purpose: takes in what others have saved, and gathers the verdicts in the team's sign-offs
    /// with those that are still to be signed.
    ///
    /// Contract: `decisions : Sitting -> Result<Decisions>`
    pub fn decisions(&mut self) -> Result<Decisions> {
        self.log.refresh()?;
        let (signoffs, mut drafts) = (self.signoffs()?, self.drafts());
        let signed = Vec::from_iter(signoffs.iter().flat_map(|it| &it.replaces).flatten());
        drafts.retain(|draft| !signed.contains(&&draft.id));
        Ok(Decisions::new([meetings::decisions(&Vec::from_iter(&signoffs)), drafts].concat()))
    }

    /// Purpose: saves a `ruling` on the work `seen`, and gives its id, unless it would replace a
    /// decision that is not `known`.
    ///
    /// Contract: `decide : Sitting, Ruling, string, (listof string) -> Result<string>`
    pub fn decide(&mut self, ruling: Ruling, seen: String, known: &[String]) -> Result<String> {
        let replaces = self.decisions()?.replaced_by(&ruling, &self.party.team, known)?;
        let party = Party { seen, replaces, ..self.party.clone() };
        self.log.keep(&self.assignment.brief.id, &self.reviewer, ruling, vec![party])
    }

    /// Purpose: stores the sign-off of `report` with the reviewer's `rulings`. It gives the sign-off,
    /// and a sentence that says where it is.
    ///
    /// Contract: `sign : Sitting, Report, (listof Ruling) -> Result<(SignOff, string)>`
    pub fn sign(&self, report: &Report, rulings: Vec<Ruling>) -> Result<(SignOff, String)> {
        let Sitting { party: Party { team, students, .. }, reviewer, date, .. } = self;
        let mut seen = Vec::from_iter(self.signoffs()?.iter().map(SignOff::id));
        seen.extend(self.drafts().into_iter().map(|draft| draft.id));
        let gaps = report.findings().iter().filter(|found| found.status == Status::Missing);
        let mut signoff = SignOff {
            format: SignOff::FORMAT,
            assignment: self.assignment.brief.id.clone(),
            team: team.clone(),
            reviewer: reviewer.clone(),
            date: *date,
            recorded: Timestamp::now(),
            replaces: Some(seen),
            complete: report.is_complete(),
            gaps: gaps.map(|gap| gap.message.clone()).collect(),
            students: students.clone(),
            design: SignedDefinition::all(report),
            ..SignOff::default()
        };
        meetings::write(rulings, &mut signoff);
        let stem = format!("{date}-{}", names::file_stem(team));
        let file =
            Store::open(self.store.clone())?.add(&stem, signoff.clone()).context("not signed")?;
        Ok((signoff, format!("{reviewer} signed for {team} on {date}: see {}", file.display())))
    }
}

/// Purpose: finds `team` and its students in the roster of `settings`, if there is one.
///
/// Contract: `enrolled : string, Settings -> Result<Party>`
pub fn enrolled(team: &str, settings: &Settings) -> Result<Party> {
    let party = |team: &str, students| Party { team: team.into(), students, ..Party::default() };
    let Some(file) = &settings.roster else { return Ok(party(team, Vec::new())) };
    let listed = roster::read(settings)?;
    let mut teams: Vec<&str> = listed.iter().map(|listed| listed.name.as_str()).collect();
    if let Some(place) = names::find(team, &teams) {
        return Ok(party(teams[place], listed[place].members.clone()));
    }
    teams.sort_by_cached_key(|other| osa_distance(&names::key(team), &names::key(other)));
    let (file, nearest) = (file.display(), teams[..teams.len().min(3)].join("\", \""));
    bail!(
        "{file} has no team called \"{team}\", so nothing was signed. The nearest names are \"{nearest}\""
    )
}

/// Purpose: refuses to keep sign-offs of the work at `path` in `folder`. A new store may be mistyped,
/// so none is begun under a term's `settings`, in a missing folder, or beside one of nearly its name.
///
/// Contract: `check_store : Path, Path, Settings -> Result<()>`
fn check_store(folder: &Path, path: &Path, settings: &Settings) -> Result<()> {
    let name = folder.display();
    ensure!(!folder.is_file(), "{name} is a file. Give --signoffs a folder, new or old");
    let is_teams = files::is_crate(path) && files::is_inside(folder, files::top_folder(path));
    ensure!(
        !is_teams,
        "{name} is among the team's own files. Give --signoffs a folder of your own"
    );
    if folder.exists() {
        return Ok(());
    }
    let missing = format!("there is no folder called {name}, so nothing was signed");
    let advice = "To begin a new store, make its folder first";
    let key = |path: &Path| names::key(&path.file_name().unwrap_or_default().to_string_lossy());
    let beside = fs::read_dir(folder.with_file_name(".")).ok().filter(|_| settings.term.is_none());
    for entry in beside.with_context(|| format!("{missing}. {advice}"))?.flatten() {
        let other = folder.with_file_name(entry.file_name());
        let is_near = other != folder && osa_distance(&key(folder), &key(&other)) <= 3;
        let is_store = is_near && SignOff::all(&other).is_ok_and(|all| !all.is_empty());
        ensure!(!is_store, "{missing}. Did you mean {}? {advice}", other.display());
    }
    Ok(())
}
