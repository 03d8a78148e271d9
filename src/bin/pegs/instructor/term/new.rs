//! `pegs term new`: a folder with all that a term needs.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::grading;
use crate::common::{
    Assignment, Checkout, Deadline, Settings, Status, TERM, output, read_date, terminal,
};
use crate::instructor::assignment::new::RuleOptions;

/// A job is one thing to do with a term's folder.
#[derive(clap::Subcommand)]
pub enum Job {
    /// Make a folder with a new assignment, the deadlines, a roster and a store of sign-offs
    New(New),
}

/// The options of `pegs term new`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs term new ../autumn --review-due 2030-10-18 --product-due 2030-11-15
  pegs term new ../autumn --review-due 2030-10-18 --product-due \"2030-11-15 17:00\"
      --time-zone Europe/Dublin --shape cross --twist heavy,goal")]
pub struct New {
    /// A new or empty folder for the term
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The last day for the design review, such as 2030-10-18
    #[arg(long, value_name = "DAY", value_parser = read_date)]
    review_due: Date,
    /// The last day for the product. A time may follow it
    #[arg(long, value_name = "DAY")]
    product_due: Deadline,
    /// The time zone of the deadlines, such as Europe/Dublin [default: this computer's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// Set the assignment in this folder, and make no new one
    #[arg(long, value_name = "DIR", conflicts_with_all = ["seed", "shape", "twist"])]
    assignment: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    checkout: Checkout,
}

impl Job {
    /// Purpose: makes the term's folder, and says what to do next. `term.toml` is written last, so
    /// that a folder which has it is whole.
    ///
    /// Contract: `run : Job -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Job::New(mut new) = self;
        let (folder, settings) = (&new.folder, new.settings()?);
        let is_empty = |mut names: fs::ReadDir| names.next().is_none();
        ensure!(
            !folder.exists() || fs::read_dir(folder).is_ok_and(is_empty),
            "{} is there already. Give a new or empty folder",
            folder.display()
        );
        let title = match &new.assignment {
            Some(named) => Assignment::read(named)?.brief.title.clone(),
            None => {
                // TOML and JSON hold a number of this size exactly.
                let drawn =
                    getrandom::u64().map_err(|why| anyhow!("no seed could be drawn: {why}"))? >> 12;
                new.rules.seed.get_or_insert(drawn);
                new.rules.write(&folder.join("assignment"))?
            }
        };
        fs::create_dir_all(folder.join("signoffs"))
            .with_context(|| format!("could not write into {}", folder.display()))?;
        for (name, text) in [("roster.csv", "team,student,id\n"), ("rubric.toml", grading::DEFAULT)]
        {
            output::create(&folder.join(name), text.as_bytes())?;
        }
        let zone = settings.time_zone.clone().unwrap_or_default();
        let settings = settings.seen_from(folder)?.text()?;
        let text = include_str!("term.toml").replace("@SETTINGS@\n", &settings);
        output::create(&folder.join(TERM), text.as_bytes())?;
        terminal::say(&format!(
            "Made the term {}: {title}.\nIts deadlines are in the time zone {zone}. Keep the folder from students.\n\
             Run pegs inside it, starting with `pegs handout --out pegs.zip`.\n\
             Once the teams are formed, list them in roster.csv.",
            folder.display()
        ))?;
        Ok(Status::Done)
    }
}

impl New {
    /// Purpose: gives the settings of the new term.
    ///
    /// Contract: `settings : New -> Result<Settings>`
    fn settings(&self) -> Result<Settings> {
        let zone = self.time_zone.clone().or_else(|| Some(TimeZone::system().iana_name()?.into()));
        let inside = |name| Some(self.folder.join(name));
        let settings = Settings {
            course: self.checkout.find().ok(),
            assignment: self.assignment.clone().or(inside("assignment")),
            roster: inside("roster.csv"),
            signoffs: inside("signoffs"),
            rubric: inside("rubric.toml"),
            review_due: Some(self.review_due),
            product_due: Some(self.product_due),
            time_zone: zone.or(Some("UTC".into())),
            ..Settings::default()
        };
        settings.check().map(|()| settings)
    }
}
