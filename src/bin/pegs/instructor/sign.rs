//! `pegs sign`: records that a reviewer approved a team's design.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use jiff::{ZonedDateTime, civil::Date};
use pegs::review::{self, Report, Scope};

use crate::common::terminal::{self, Status};
use crate::review::signoff::{self, Entry, SignOff, Store, read_date};
use crate::review::{files, show};

/// What `pegs sign --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs sign design.rs --team \"Team 1\" --reviewer \"Reviewer 1\" --signoffs signoffs
  pegs sign design.rs --team \"Team 2\" --reviewer \"Reviewer 1\" --signoffs signoffs \\
      --date 2026-10-14 --incomplete --remarks \"Termination argued at the board.\"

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
    /// Anything to remember about this review
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    remarks: Option<String>,
    /// Sign although the review has gaps, and record them
    #[arg(long)]
    incomplete: bool,
}

impl Sign {
    /// Purpose: reviews the design and records the sign-off, unless gaps stand in the way.
    ///
    /// Contract: `run : Sign -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let report = files::check(pegs::review::Brief::standard(), &self.path, Scope::Review)?;
        ensure!(
            !(files::is_crate(&self.path)
                && files::is_inside(&self.signoffs, files::top_folder(&self.path))),
            "{} is among the team's own files. Give --signoffs a folder of your own",
            self.signoffs.display()
        );
        terminal::print(&show::text(&self.path, &report))?;
        if !report.is_complete() && !self.incomplete {
            terminal::note("Not signed. To sign in spite of the gaps, add --incomplete.");
            return Ok(Status::Failed);
        }
        let signoff = self.signoff(&report);
        let file = Store::create(&self.signoffs)?.add(&signoff).with_context(|| {
            format!("not signed: could not write in {}", self.signoffs.display())
        })?;
        let SignOff { team, reviewer, date, .. } = signoff;
        terminal::say(&format!("{reviewer} signed for {team} on {date}: see {}", file.display()))?;
        if date > ZonedDateTime::now().date() {
            terminal::note(
                "That day is still to come. If it is a slip, mend the date in the file.",
            );
        }
        Ok(Status::Done)
    }

    /// Purpose: makes the record of signing `report` now.
    ///
    /// Contract: `signoff : Sign, Report -> SignOff`
    fn signoff(&self, report: &Report) -> SignOff {
        let now = ZonedDateTime::now();
        let gaps = report.findings().iter().filter(|found| found.status == review::Status::Missing);
        SignOff {
            format: signoff::FORMAT,
            team: self.team.clone(),
            reviewer: self.reviewer.clone(),
            date: self.date.unwrap_or(now.date()),
            recorded: now.timestamp(),
            complete: report.is_complete(),
            remarks: self.remarks.clone(),
            gaps: gaps.map(|gap| gap.message.clone()).collect(),
            design: Entry::all(report),
        }
    }
}

/// Purpose: gives the name in `text` without the spaces around it, unless it is no name.
///
/// Contract: `read_name : string -> Result<string>`
fn read_name(text: &str) -> Result<String> {
    let name = text.trim();
    ensure!(!name.is_empty(), "a name cannot be blank");
    ensure!(!name.contains(char::is_control), "a name is one line of ordinary characters");
    Ok(name.to_string())
}
