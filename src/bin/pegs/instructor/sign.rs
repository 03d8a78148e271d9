//! `pegs sign`: records that a reviewer approved a team's design, and their verdict on each item.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use pegs::review::{self, Item, Report, Scope};
use pegs::spelling::slips;

use super::grade::decisions::{
    Decision, Decisions, Log, Party, Ruling, Subject, check_latest, meetings, member_called,
};
use super::grade::teams::roster::{self, Grouping, RosterTeam};
use super::term::{grading, label};
use crate::assess::work;
use crate::common::assignment::{Assignment, AssignmentOption};
use crate::common::dates::read_date;
use crate::common::names;
use crate::common::settings::Settings;
use crate::common::terminal::{self, Status};
use crate::review::signoff::{Answer, Judgement, Rating, Showing, SignOff, SignedDefinition};
use crate::review::store::{Record, Store};
use crate::review::{files, show};

/// What `pegs sign --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs sign design.rs --team \"Team 1\" --reviewer \"Reviewer 1\"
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
    /// Your own folder of sign-offs, which is made if it is not there [default: the term's]
    #[arg(long, value_name = "DIR")]
    signoffs: Option<PathBuf>,
    /// The day of the review, for a paper sheet entered later [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date)]
    date: Option<Date>,
    /// Your verdict, once for each item from 1 to 5. A colon and a comment may follow it
    #[arg(long, value_name = "ITEM=pass|half|fail", value_parser = read_verdict)]
    verdict: Vec<Judgement>,
    /// How a student did with their own question, by ID or name. This needs a roster
    #[arg(long, value_name = "STUDENT=explained|unexplained|absent", value_parser = read_answer)]
    member: Vec<Answer>,
    /// Words for the team's page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    comment: Option<String>,
    /// Words for staff, which the team is never shown
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    remarks: Option<String>,
    /// The class's roster. A team that is not in it is refused
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The roster's encoding, if it is not UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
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
    /// The team, and its students if there is a roster.
    pub party: Party,
    /// Who holds the review.
    pub reviewer: String,
    /// Where the sign-off goes.
    pub store: Store,
    /// The day of the review, unless it is today.
    pub date: Option<Date>,
    /// The time zone that says which day today is.
    zone: TimeZone,
    /// What the team was asked for.
    pub assignment: Assignment,
}

/// Words are all that a reviewer says in a sign-off.
pub struct Words {
    /// A verdict on each item, or none at all.
    pub verdicts: Vec<Judgement>,
    /// How each student did with a question of their own.
    pub answers: Vec<Answer>,
    /// Words for the team. Empty words withdraw earlier ones.
    pub comment: Option<String>,
    /// Words for staff, likewise.
    pub remarks: Option<String>,
}

impl Sign {
    /// Purpose: reviews the design and records the sign-off, unless gaps stand in the way.
    ///
    /// Contract: `run : Sign -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Sign {
            path, team, reviewer, date, comment, remarks, signoffs, roster, encoding, ..
        } = self;
        let verdicts = one_for_each(self.verdict)?;
        let assignment = self.assignment.assignment;
        let settings = Settings { assignment, signoffs, roster, encoding, ..Settings::default() };
        let sitting = Sitting::open(path, team, reviewer, date, &settings.in_term()?)?;
        let (Party { team, students }, mut answers) = (&sitting.party, self.member);
        for Answer { student, .. } in &mut answers {
            let unknown = format!("no roster has \"{student}\" in {team}, so nothing was signed");
            *student =
                students[member_called(students, student).context(unknown)?].known_as().into();
        }
        let report = sitting.review()?;
        terminal::print(&show::text(&sitting.path, &report))?;
        if !report.is_complete() && !self.incomplete && verdicts.is_empty() {
            terminal::note(
                "Not signed. To sign in spite of the gaps, give a --verdict on each item, \
                 or add --incomplete.",
            );
            return Ok(Status::Failed);
        }
        terminal::say(&sitting.sign(&report, Words { verdicts, answers, comment, remarks })?.1)?;
        if date.is_some_and(|date| date > sitting.today()) {
            terminal::note(
                "That day is still to come. If it is a mistake, fix the date in the file.",
            );
        }
        Ok(Status::Done)
    }
}

impl Sitting {
    /// Purpose: begins the meeting of `reviewer` with `team` about the work at `path`, on `date` or
    /// else today, unless `settings` seem to name the wrong assignment or the wrong store.
    ///
    /// Contract: `open : PathBuf, string, string, Date or false, Settings -> Result<Sitting>`
    pub fn open(
        path: PathBuf,
        team: String,
        reviewer: String,
        date: Option<Date>,
        settings: &Settings,
    ) -> Result<Sitting> {
        let folder = settings.signoffs.clone().context(
            "there is no term here. Run this in the term's folder, or name a store with --signoffs",
        )?;
        let assignment =
            AssignmentOption { assignment: settings.assignment.clone() }.open_for(&path)?;
        let (name, party) = (folder.display(), enrolled(team, settings)?);
        ensure!(!folder.is_file(), "{name} is a file. Give --signoffs a folder, new or old");
        ensure!(
            !(files::is_crate(&path) && files::is_inside(&folder, files::top_folder(&path))),
            "{name} is among the team's own files. Give --signoffs a folder of your own"
        );
        if !folder.exists() {
            check_new_store(&folder, settings)?;
        }
        let sources = work::read(&path).map(|work| work.sources).unwrap_or_default();
        if let Some(why) =
            label::other_assignment(&assignment, sources.values().map(String::as_str))
        {
            bail!("{}: {why} {}", path.display(), label::ADVICE);
        }
        let store = Store(folder);
        if assignment.folder.is_none() {
            label::check_signoffs(&assignment, &SignOff::all(&store)?)?;
        }
        let zone = if settings.time_zone.is_some() { settings.zone()? } else { TimeZone::system() };
        Ok(Sitting { path, party, reviewer, store, date, zone, assignment })
    }

    /// Purpose: reviews the team's work as it stands.
    ///
    /// Contract: `review : Sitting -> Result<Report>`
    pub fn review(&self) -> Result<Report> {
        files::check(self.assignment.brief, &self.path, Scope::Review)
    }

    /// Purpose: reads the sign-offs of any of the team's students on this assignment, the oldest first.
    ///
    /// Contract: `signoffs : Sitting -> Result<(listof SignOff)>`
    pub fn signoffs(&self) -> Result<Vec<SignOff>> {
        let mut all = SignOff::all(&self.store)?;
        all.retain(|it| {
            it.assignment == self.assignment.brief.id && self.party.overlaps(&meetings::party(it))
        });
        Ok(all)
    }

    /// Purpose: gathers the verdicts in the team's sign-offs, and those in `log` that are still to
    /// be signed.
    ///
    /// Contract: `decisions : Sitting, Log -> Result<Decisions>`
    pub fn decisions(&self, log: &Log) -> Result<Decisions> {
        let (signoffs, mut drafts) = (self.signoffs()?, self.drafts(log));
        drafts.retain(|it| {
            signoffs.iter().flat_map(|it| &it.replaces).all(|ids| !ids.contains(&it.id))
        });
        Ok(Decisions::new([meetings::decisions(&Vec::from_iter(&signoffs)), drafts].concat()))
    }

    /// Purpose: adds to `log` a `ruling` on the work `seen`, unless what it `replaces` is no longer
    /// the latest on its topic. It gives no marks until it is signed.
    ///
    /// Contract: `decide : Sitting, Log, Ruling, string, (listof string) -> Result<()>`
    pub fn decide(
        &self,
        log: &mut Log,
        ruling: Ruling,
        seen: String,
        replaces: Vec<String>,
    ) -> Result<()> {
        let Party { team, students } = self.party.clone();
        log.refresh()?;
        check_latest(&team, &self.decisions(log)?.heads(&ruling.topic()), &replaces)?;
        let subject = Subject { team, seen, replaces, students };
        log.add(&self.assignment.brief.id, &self.reviewer, ruling, vec![subject])
    }

    /// Purpose: stores the sign-off of `report` with the reviewer's `words`. It gives the sign-off,
    /// and a sentence that says where it is.
    ///
    /// Contract: `sign : Sitting, Report, Words -> Result<(SignOff, string)>`
    pub fn sign(&self, report: &Report, words: Words) -> Result<(SignOff, String)> {
        let (Party { team, students }, reviewer) = (&self.party, &self.reviewer);
        let date = self.date.unwrap_or(self.today());
        let gaps = report.findings().iter().filter(|found| found.status == review::Status::Missing);
        let drafts = self.drafts(&Log::within(&self.store.0)?).into_iter().map(|draft| draft.id);
        let signoff = SignOff {
            format: SignOff::FORMAT,
            assignment: self.assignment.brief.id.clone(),
            team: team.clone(),
            reviewer: reviewer.clone(),
            date,
            recorded: Timestamp::now(),
            replaces: Some(self.signoffs()?.iter().map(SignOff::id).chain(drafts).collect()),
            complete: report.is_complete(),
            comment: words.comment,
            remarks: words.remarks,
            gaps: gaps.map(|gap| gap.message.clone()).collect(),
            students: students.clone(),
            answers: words.answers,
            verdicts: words.verdicts,
            design: SignedDefinition::all(report),
        };
        let stem = format!("{date}-{}", names::file_stem(team));
        let file = self.store.add(&stem, &signoff).context("not signed")?;
        Ok((signoff, format!("{reviewer} signed for {team} on {date}: see {}", file.display())))
    }

    /// Purpose: lists the verdicts in `log` that any meeting with these students has saved.
    ///
    /// Contract: `drafts : Sitting, Log -> (listof Decision)`
    pub fn drafts(&self, log: &Log) -> Vec<Decision> {
        let all = log.decisions(&self.assignment.brief.id).into_iter();
        all.filter(|draft| self.party.overlaps(&draft.party)).collect()
    }

    /// Purpose: tells which day it is.
    ///
    /// Contract: `today : Sitting -> Date`
    fn today(&self) -> Date {
        self.zone.to_datetime(Timestamp::now()).date()
    }
}

/// Purpose: reads the teams from the roster of `settings`. There are none if it has no roster.
///
/// Contract: `roster : Settings -> Result<(listof RosterTeam)>`
pub fn roster(settings: &Settings) -> Result<Vec<RosterTeam>> {
    let grouping = if settings.exercises.is_some() { Grouping::Alone } else { Grouping::Teams };
    let Some(file) = &settings.roster else { return Ok(Vec::new()) };
    roster::read(file, grading::encoding(settings)?, grouping)
}

/// Purpose: finds `team` and its students in the roster of `settings`, if there is one.
///
/// Contract: `enrolled : string, Settings -> Result<Party>`
fn enrolled(team: String, settings: &Settings) -> Result<Party> {
    let Some(file) = &settings.roster else { return Ok(Party { team, students: Vec::new() }) };
    let listed = roster(settings)?;
    let mut teams: Vec<&str> = listed.iter().map(|listed| listed.team.as_str()).collect();
    if let Some(place) = names::find(&team, &teams) {
        let students = listed[place].members.clone();
        return Ok(Party { team: teams[place].into(), students });
    }
    teams.sort_by_cached_key(|other| slips(&names::key(&team), &names::key(other)));
    teams.truncate(3);
    bail!(
        "{} has no team called \"{team}\", so nothing was signed. The nearest names are \"{}\"",
        file.display(),
        teams.join("\", \"")
    )
}

/// Purpose: refuses to begin a store at `folder` if its name may be mistyped: because `settings` are
/// a term's, or its own folder is not there, or a store beside it has nearly its name.
///
/// Contract: `check_new_store : Path, Settings -> Result<()>`
fn check_new_store(folder: &Path, settings: &Settings) -> Result<()> {
    let missing = format!("there is no folder called {}, so nothing was signed", folder.display());
    let advice = "To begin a new store, make its folder first";
    let beside = fs::read_dir(folder.with_file_name(".")).ok().filter(|_| settings.term.is_none());
    for entry in beside.with_context(|| format!("{missing}. {advice}"))?.flatten() {
        let other = folder.with_file_name(entry.file_name());
        let [typed, known] =
            [folder, &other].map(|it| it.file_name().unwrap_or_default().to_string_lossy());
        let is_near = other != folder && slips(&names::key(&typed), &names::key(&known)) <= 3;
        let is_store =
            is_near && SignOff::all(&Store(other.clone())).is_ok_and(|all| !all.is_empty());
        ensure!(!is_store, "{missing}. Did you mean {}? {advice}", other.display());
    }
    Ok(())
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

/// Purpose: reads how a student did, such as `101=absent`.
///
/// Contract: `read_answer : string -> Result<Answer>`
fn read_answer(text: &str) -> Result<Answer> {
    let (student, word) = text.rsplit_once('=').context("write it like 101=explained")?;
    let outcome = Showing::from_str(word.trim(), true)
        .map_err(|_| anyhow!("write explained, unexplained or absent"))?;
    Ok(Answer { student: student.trim().into(), question: String::new(), outcome })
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
