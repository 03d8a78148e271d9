//! `pegs mark`: a page in the browser on which people give their verdicts.
//!
//! | Part | Module |
//! |---|---|
//! | One team, at its review | `meeting` |
//! | A whole class, once it is graded | `desk`, and `alike` for the groups |
//! | Comments that can be used again | `comments` |
//! | The server, which only this computer's browser may use | `server` |
//! | What runs in the browser | the folder `page` |

mod alike;
mod comments;
mod desk;
mod meeting;
mod server;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;

use super::grade::decisions::login;
use super::grade::scoring::Findings;
use super::sign::{Sitting, read_name};
use crate::common::assignment::AssignmentOption;
use crate::common::dates::read_date;
use crate::common::settings::Settings;
use crate::common::terminal::Status;
use desk::Desk;
use meeting::Meeting;

/// What `pegs mark --help` shows below the options.
const EXAMPLES: &str = "\
Examples:
  pegs mark marks --reviewer \"Reviewer 1\"       mark a class, in the folder from `pegs grade`
  pegs mark design.rs --team \"Team 1\" --reviewer \"Reviewer 1\" --signoffs signoffs
                                                hold one team's review, and sign it

Each verdict is saved as you give it. Press Ctrl+C here when you have finished.";

/// The options of `pegs mark`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Mark {
    /// A folder that `pegs grade` wrote, or one team's Rust file or crate
    path: PathBuf,
    /// Your name, which is kept with each verdict [default: your login]
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    reviewer: Option<String>,
    /// At a meeting: the team's name
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    team: Option<String>,
    /// At a meeting: your own folder of sign-offs, which is made if it is not there
    #[arg(long, value_name = "DIR", requires = "team")]
    signoffs: Option<PathBuf>,
    /// At a meeting: the class's roster. A team that is not in it is refused
    #[arg(long, value_name = "FILE", requires = "team")]
    roster: Option<PathBuf>,
    /// At a meeting: the day of the review, for a paper sheet entered later [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date, requires = "team")]
    date: Option<Date>,
    #[command(flatten)]
    assignment: AssignmentOption,
    /// The port to listen on, which is useful through an SSH tunnel [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the page's address, and open no browser
    #[arg(long)]
    no_open: bool,
}

impl Mark {
    /// Purpose: serves the page that fits the path, until the program is stopped.
    ///
    /// Contract: `run : Mark -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let reviewer = self.reviewer.or_else(login).context("give your name with --reviewer")?;
        let (path, port, opens) = (self.path, self.port.unwrap_or(0), !self.no_open);
        let name = path.display().to_string();
        ensure!(path.exists(), "there is no file or folder called {name}");
        if Findings::file(&path).exists() {
            ensure!(self.team.is_none(), "{name} holds a whole class, so leave --team out");
            let named =
                self.assignment.assignment.is_some().then(|| self.assignment.open_for(&path));
            let id = named.transpose()?.map(|assignment| assignment.brief.id.as_str());
            return server::serve(Desk::open(path, reviewer, id)?, port, opens);
        }
        ensure!(
            !path.join("grades.csv").exists(),
            "{name} has no findings to mark from. Run your `pegs grade` command again first"
        );
        let team = self.team.with_context(|| {
            format!(
                "{name} is not a folder that `pegs grade` wrote. To hold one team's review, \
                 add --team and --signoffs"
            )
        })?;
        let (assignment, signoffs, roster) =
            (self.assignment.assignment, self.signoffs, self.roster);
        let settings =
            Settings { assignment, signoffs, roster, ..Settings::default() }.in_term()?;
        let sitting = Sitting::open(path, team, reviewer, self.date, &settings)?;
        server::serve(Meeting::open(sitting)?, port, opens)
    }
}
