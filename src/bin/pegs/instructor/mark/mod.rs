//! `pegs mark`: a page in the browser on which people give their verdicts.

mod desk;
pub mod guide;
mod meeting;
mod paper;
mod questions;
mod server;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::grade::decisions::login;
use super::grade::scoring::Findings;
use super::grade::sitting::SittingOptions;
use super::sign::read_name;
use crate::common::{Checkout, Sandbox, Status, Trust};
use desk::Desk;
use guide::Practice;
use meeting::Meeting;
use paper::Paper;

/// The options of `pegs mark`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs mark marks --reviewer \"Reviewer 1\"       mark a class, in the folder from `pegs grade`
  pegs mark design.rs --team \"Team 1\" --reviewer \"Reviewer 1\" --signoffs signoffs
                                                hold one team's review, and sign it
  pegs mark --practice                          mark sample reviews, and compare with the guide
  pegs mark --guide guide.html                  print the marking guide
  pegs mark --quiz quiz.html                    print questions for each student, and a key

Each verdict is saved as you give it. Press Ctrl+C here when you have finished.")]
pub struct Marking {
    /// A folder that `pegs grade` wrote, or one team's Rust file or crate [default: the term's marks]
    path: Option<PathBuf>,
    /// Mark sample reviews of the assignment. Nothing is recorded
    #[arg(long, conflicts_with_all = ["path", "team"])]
    practice: bool,
    /// Your name, which is kept with each verdict [default: your login]
    #[arg(long, value_name = "NAME", value_parser = read_name)]
    reviewer: Option<String>,
    /// At a meeting: the team's name
    #[arg(long, value_name = "NAME", value_parser = read_name, requires = "path")]
    team: Option<String>,
    /// At a meeting: run the design with no sandbox. It can then read and change all of your files
    #[arg(long, requires = "team")]
    no_sandbox: bool,
    #[command(flatten)]
    options: SittingOptions,
    /// The port to listen on, which is useful through an SSH tunnel [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the page's address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    paper: Paper,
}

impl Marking {
    /// Purpose: prints what is asked for, or serves the page that is, until the program is stopped.
    ///
    /// Contract: `run : Marking -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let Marking { options, port, no_open, .. } = self;
        let (settings, has_roster) = (options.settings()?, options.roster.is_some());
        let (port, opens) = (port.unwrap_or(0), !no_open);
        if self.paper.is_wanted() {
            return self.paper.write(&options.assignment.open(&Checkout::default())?, &settings);
        }
        if self.practice {
            let practice = Practice::open(&options.assignment.open(&Checkout::default())?)?;
            return server::serve(practice, "practice.js", port, opens);
        }
        let reviewer = self.reviewer.or_else(login).context("give your name with --reviewer")?;
        let path = self.path.or(settings.term.as_ref().map(|term| term.join("marks")));
        let path =
            path.context("there is no term here. Name a folder of marks, or a team's file")?;
        let name = path.display().to_string();
        ensure!(path.exists(), "there is no file or folder called {name}");
        if Findings::file(&path).exists() {
            ensure!(
                self.team.is_none() && !has_roster,
                "{name} holds a whole class, so leave --team out, and --roster"
            );
            let named =
                options.assignment.assignment.is_some().then(|| options.assignment.open_for(&path));
            let id = named.transpose()?.map(|assignment| assignment.brief.id.as_str());
            return server::serve(Desk::open(path, reviewer, id)?, "desk.js", port, opens);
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
        let sandbox = if self.no_sandbox { Ok(Sandbox::Absent) } else { Sandbox::find() };
        let trust = sandbox.map_or(Trust::Nothing, Trust::Within);
        let sitting = options.open(path, &team, reviewer)?;
        server::serve(Meeting::open(sitting, trust)?, "meeting.js", port, opens)
    }
}
