//! `pegs sign`: records that a reviewer approved a team's design, and their verdict on each item.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use jiff::{ZonedDateTime, civil::Date};
use pegs::review::{self, Brief, Item, Report, Scope};
use pegs::spelling::slips;

use super::grade::teams::roster;
use crate::common::assignment::AssignmentOption;
use crate::common::names;
use crate::common::terminal::{self, Status};
use crate::review::signoff::{Entry, Judgement, Rating, SignOff, read_date};
use crate::review::store::{Record, Store};
use crate::review::{files, show};

/// What `pegs sign --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs sign design.rs --team \"Team 1\" --reviewer \"Reviewer 1\" --signoffs signoffs
  pegs sign design.rs --team \"Team 2\" --reviewer \"Reviewer 1\" --signoffs signoffs
      --verdict 1=pass --verdict 2=pass --verdict 3=pass --verdict 5=fail
      --verdict \"4=half: Say what gets smaller.\"

To give the verdicts in a browser, use `pegs mark` with the same options.
Exit status: 0 signed; 1 not signed, because the review has gaps; 2 bad input or usage.";

/// The options of `pegs sign`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Sign {
    /// The team's Rust file, or its crate's folder
    path: PathBuf,
    /// The team's name
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    team: String,
    /// Who held the review
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    reviewer: String,
    /// Your own folder of sign-offs, which is made if it is not there
    #[arg(long, value_name = "DIR")]
    signoffs: PathBuf,
    /// The day of the review, for a paper sheet entered later [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date)]
    date: Option<Date>,
    /// Your verdict, once for each item from 1 to 5. A colon and a comment may follow it
    #[arg(long, value_name = "ITEM=pass|half|fail", value_parser = read_verdict)]
    verdict: Vec<Judgement>,
    /// Words for the team's page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    comment: Option<String>,
    /// Words for staff, which the team is never shown
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    remarks: Option<String>,
    /// The class's roster. A team that is not in it is refused
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Sign without verdicts although the review has gaps, and record them
    #[arg(long)]
    incomplete: bool,
    #[command(flatten)]
    assignment: AssignmentOption,
}

/// A sitting is one reviewer's meeting with one team.
pub struct Sitting {
    /// The team's Rust file, or its crate's folder.
    pub path: PathBuf,
    /// The team's name.
    pub team: String,
    /// Who holds the review.
    pub reviewer: String,
    /// Where the sign-off goes.
    pub store: Store,
    /// The day of the review, unless it is today.
    pub date: Option<Date>,
    /// What the team was asked for.
    pub brief: &'static Brief,
}

/// Words are all that a reviewer says in a sign-off.
pub struct Words {
    /// A verdict on each item, or none at all.
    pub verdicts: Vec<Judgement>,
    /// Words for the team.
    pub comment: Option<String>,
    /// Words for staff.
    pub remarks: Option<String>,
}

impl Sign {
    /// Purpose: reviews the design and records the sign-off, unless gaps stand in the way.
    ///
    /// Contract: `run : Sign -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Sign { path, team, reviewer, date, comment, remarks, .. } = self;
        let verdicts = one_for_each(self.verdict)?;
        let brief = self.assignment.open_for(&path)?.brief;
        let team = enrolled(team, self.roster.as_deref())?;
        let sitting = Sitting { path, team, reviewer, store: Store(self.signoffs), date, brief };
        let report = sitting.review()?;
        terminal::print(&show::text(&sitting.path, &report))?;
        if !report.is_complete() && !self.incomplete && verdicts.is_empty() {
            terminal::note(
                "Not signed. To sign in spite of the gaps, give a --verdict on each item, \
                 or add --incomplete.",
            );
            return Ok(Status::Failed);
        }
        terminal::say(&sitting.sign(&report, Words { verdicts, comment, remarks })?.1)?;
        if date.is_some_and(|date| date > ZonedDateTime::now().date()) {
            terminal::note(
                "That day is still to come. If it is a mistake, fix the date in the file.",
            );
        }
        Ok(Status::Done)
    }
}

impl Sitting {
    /// Purpose: reviews the team's work as it stands, unless the store is in no fit place.
    ///
    /// Contract: `review : Sitting -> Result<Report>`
    pub fn review(&self) -> Result<Report> {
        let (path, folder) = (&self.path, &self.store.0);
        let (report, name) = (files::check(self.brief, path, Scope::Review)?, folder.display());
        ensure!(!folder.is_file(), "{name} is a file. Give --signoffs a folder, new or old");
        ensure!(
            !(files::is_crate(path) && files::is_inside(folder, files::top_folder(path))),
            "{name} is among the team's own files. Give --signoffs a folder of your own"
        );
        Ok(report)
    }

    /// Purpose: stores the sign-off of `report` with the reviewer's `words`. It gives the sign-off,
    /// and a sentence that says where it is.
    ///
    /// Contract: `sign : Sitting, Report, Words -> Result<(SignOff, string)>`
    pub fn sign(&self, report: &Report, words: Words) -> Result<(SignOff, String)> {
        let (now, Sitting { team, reviewer, .. }) = (ZonedDateTime::now(), self);
        let date = self.date.unwrap_or(now.date());
        let gaps = report.findings().iter().filter(|found| found.status == review::Status::Missing);
        let signoff = SignOff {
            format: SignOff::FORMAT,
            assignment: self.brief.id.clone(),
            team: team.clone(),
            reviewer: reviewer.clone(),
            date,
            recorded: now.timestamp(),
            complete: report.is_complete(),
            comment: words.comment,
            remarks: words.remarks,
            gaps: gaps.map(|gap| gap.message.clone()).collect(),
            verdicts: words.verdicts,
            design: Entry::all(report),
        };
        let stem = format!("{date}-{}", names::file_stem(team));
        let file = self.store.add(&stem, &signoff).context("not signed")?;
        Ok((signoff, format!("{reviewer} signed for {team} on {date}: see {}", file.display())))
    }
}

/// Purpose: gives the name of `team` as the `roster` spells it, or as it is if there is no roster.
///
/// Contract: `enrolled : string, Path or false -> Result<string>`
pub fn enrolled(team: String, roster: Option<&Path>) -> Result<String> {
    let Some(roster) = roster else { return Ok(team) };
    let entries = roster::read(roster, None, roster::Grouping::Teams)?;
    let mut teams: Vec<&str> = entries.iter().map(|entry| entry.team.as_str()).collect();
    if let Some(place) = names::find(&team, &teams) {
        return Ok(teams[place].into());
    }
    teams.sort_by_cached_key(|other| slips(&names::key(&team), &names::key(other)));
    teams.truncate(3);
    bail!(
        "{} has no team called \"{team}\", so nothing was signed. The nearest names are \"{}\"",
        roster.display(),
        teams.join("\", \"")
    )
}

/// Purpose: puts `verdicts` in order, unless some are given and an item has none or several.
///
/// Contract: `one_for_each : (listof Judgement) -> Result<(listof Judgement)>`
fn one_for_each(mut verdicts: Vec<Judgement>) -> Result<Vec<Judgement>> {
    for number in (1..=Item::FIVE.len()).filter(|_| !verdicts.is_empty()) {
        let count = verdicts.iter().filter(|verdict| verdict.item == number).count();
        let many = if count == 0 { "no verdict" } else { "more than one verdict" };
        ensure!(count == 1, "item {number} has {many}. Give --verdict once for each item, 1 to 5");
    }
    verdicts.sort_by_key(|verdict| verdict.item);
    Ok(verdicts)
}

/// Purpose: reads a verdict such as `4=half`, or `4=half: Say what gets smaller.`
///
/// Contract: `read_verdict : string -> Result<Judgement>`
fn read_verdict(text: &str) -> Result<Judgement> {
    let (verdict, comment) = text.split_once(':').unwrap_or((text, ""));
    let (item, rating) = verdict.split_once('=').context("write it like 4=half")?;
    let item = item.trim().parse().ok().filter(|number| (1..=Item::FIVE.len()).contains(number));
    Ok(Judgement {
        item: item.context("the items are numbered from 1 to 5")?,
        verdict: Rating::from_str(rating.trim(), true)
            .map_err(|_| anyhow!("a verdict is pass, half or fail"))?,
        comment: comment.trim().into(),
    })
}

/// Purpose: gives the name in `text` without the spaces around it, unless it is no name.
///
/// Contract: `read_name : string -> Result<string>`
pub fn read_name(text: &str) -> Result<String> {
    let name = text.trim();
    ensure!(!name.is_empty(), "a name cannot be blank");
    ensure!(!name.contains(char::is_control), "a name is one line of ordinary characters");
    Ok(name.to_string())
}
