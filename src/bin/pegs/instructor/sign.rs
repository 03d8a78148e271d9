//! `pegs sign`: records that a reviewer approved a team's design, and their verdict on each item.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use pegs::review::{Item, Report};
use serde_json::Value;

use super::grade::decisions::{Party, Ruling, meetings, member_called};
use super::grade::sitting::{SittingOptions, enrolled};
use crate::common::{Settings, Status, terminal};
use crate::review::show::{self, Since};
use crate::review::{Merit, Showing, SignOff, changes};

/// The options of `pegs sign`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs sign design.rs --team \"Team 1\" --reviewer \"Reviewer 1\"
  pegs sign design.rs --team \"Team 2\" --reviewer \"Reviewer 1\" --signoffs signoffs
      --verdict 1=pass --verdict 2=pass --verdict 3=pass --verdict 5=fail
      --verdict \"4=half: Say what gets smaller.\"

To give the verdicts in a browser, use `pegs mark` with the same options.
Exit status: 0 signed; 1 not signed, because the review has gaps; 2 bad input or usage.")]
pub struct Sign {
    /// The team's Rust file, or its crate's folder
    path: PathBuf,
    /// The team's name
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    team: String,
    /// Who held the review
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    reviewer: String,
    /// Your verdict, once for each item from 1 to 5. A colon and a comment may follow it
    #[arg(long, value_name = "ITEM=pass|half|fail", value_parser = read_verdict)]
    verdict: Vec<Ruling>,
    /// How a student did with their own question, by ID or name. This needs a roster
    #[arg(long, value_name = "STUDENT=explained|unexplained|absent", value_parser = read_answer)]
    member: Vec<(String, Showing)>,
    /// Words for the team's page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    comment: Option<String>,
    /// Words for staff, which the team is never shown
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    remarks: Option<String>,
    /// Sign without verdicts although the review has gaps, and record them
    #[arg(long)]
    incomplete: bool,
    #[command(flatten)]
    options: SittingOptions,
}

impl Sign {
    /// Purpose: reviews the design and records the sign-off, unless gaps stand in the way.
    ///
    /// Contract: `run : Sign -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let (has_verdicts, mut rulings) = (!self.verdict.is_empty(), self.verdict);
        if has_verdicts {
            check_one_for_each(&rulings)?;
        }
        let sitting = self.options.open(self.path, &self.team, self.reviewer)?;
        let Party { team, students, .. } = &sitting.party;
        for (who, outcome) in self.member {
            let unknown = format!("no roster has \"{who}\" in {team}, so nothing was signed");
            let student = member_called(students, &who).context(unknown)?;
            let (question, outcome) = (String::new(), Some(outcome));
            let ruling = Ruling::Explained { student, question, outcome };
            let is_new = rulings.iter().all(|it| it.topic() != ruling.topic());
            ensure!(is_new, "--member names \"{who}\" twice, so nothing was signed");
            rulings.push(ruling);
        }
        rulings.extend(self.comment.map(|text| Ruling::Comment { text }));
        rulings.extend(self.remarks.map(|text| Ruling::Remarks { text }));
        let (report, _) = sitting.review()?;
        terminal::print(&show::text(&sitting.path, &report))?;
        if !report.is_complete() && !self.incomplete && !has_verdicts {
            let advice = "give a --verdict on each item, or add --incomplete";
            terminal::note(&format!("Not signed. To sign in spite of the gaps, {advice}."));
            return Ok(Status::Failed);
        }
        terminal::say(&sitting.sign(&report, rulings)?.1)?;
        Ok(Status::Done)
    }
}

/// Purpose: says what has changed in `report` since the last sign-off of the students of `team`, in
/// the folder `signoffs` or else in the term's. It gives nothing without a folder.
///
/// Contract: `since : PathBuf or false, string, Report -> Result<Since or false>`
pub fn since(signoffs: Option<PathBuf>, team: &str, report: &Report) -> Result<Option<Since>> {
    let settings = Settings { signoffs, ..Settings::default() }.in_term()?;
    let Some(folder) = &settings.signoffs else { return Ok(None) };
    // A name that is not in the roster may still be on a sign-off.
    let party = enrolled(team, &settings).or_else(|_| enrolled(team, &Settings::default()))?;
    let last = meetings::of(&party, &report.brief.id, SignOff::all(folder)?).pop();
    let advice = "Check the name, or record one with `pegs sign`.";
    let none = format!("{team} has no sign-off for this assignment here. {advice}\n");
    Ok(Some(last.map_or((none, Value::Null), |it| changes::described(&it, report))))
}

/// Purpose: refuses `verdicts` if an item has none, or several.
///
/// Contract: `check_one_for_each : (listof Ruling) -> Result<()>`
fn check_one_for_each(verdicts: &[Ruling]) -> Result<()> {
    for (item, number) in Item::FIVE.iter().zip(1..) {
        let count = verdicts.iter().filter(|it| it.topic().ends_with(item.key())).count();
        let many = if count == 0 { "no verdict" } else { "more than one verdict" };
        ensure!(count == 1, "item {number} has {many}. Give --verdict once for each item, 1 to 5");
    }
    Ok(())
}

/// Purpose: reads a verdict such as `4=half`, or `4=half: Say what gets smaller.`
///
/// Contract: `read_verdict : string -> Result<Ruling>`
fn read_verdict(text: &str) -> Result<Ruling> {
    let (verdict, comment) = text.split_once(':').unwrap_or((text, ""));
    let (number, word) = verdict.split_once('=').context("write it like 4=half")?;
    let item = Item::FIVE.iter().find(|item| item.number() == number.trim().parse().ok());
    let item = item.context("the items are numbered from 1 to 5")?.key().into();
    let merit =
        Merit::from_str(word.trim(), true).ok().context("a verdict is pass, half or fail")?;
    Ok(Ruling::Item { item, share: Some(merit.share()), comment: comment.trim().into() })
}

/// Purpose: reads which student did how, such as `101=absent`.
///
/// Contract: `read_answer : string -> Result<(string, Showing)>`
fn read_answer(text: &str) -> Result<(String, Showing)> {
    let (student, word) = text.rsplit_once('=').context("write it like 101=explained")?;
    let outcome = Showing::from_str(word.trim(), true).ok();
    Ok((student.trim().into(), outcome.context("write explained, unexplained or absent")?))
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
