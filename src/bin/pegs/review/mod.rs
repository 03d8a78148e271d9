//! `pegs review`: checks a design review, and shows the outcome as text, as JSON or as a sheet.

#[cfg(feature = "instructor")]
pub mod changes;
pub mod files;
pub mod sheet;
pub mod show;
#[cfg(feature = "instructor")]
pub mod signoff;
#[cfg(feature = "instructor")]
pub mod store;

use std::path::PathBuf;

use anyhow::Result;
#[cfg(feature = "instructor")]
use pegs::review::Report;
use pegs::review::Scope;

use crate::common::{
    AssignmentOption, Checkout, Output, Sandbox, Status, Trust, designer, terminal,
};

#[cfg(feature = "instructor")]
pub use signoff::{Member, Merit, Showing, SignOff};

/// The options of `pegs review`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs review exercises/project                     read and run the five items
  pegs review design.rs --run                       run someone else's design, in the sandbox
  pegs review design.rs --html sheet.html           and write the sheet to print
  pegs review exercises/project --product           check the finished program
  pegs review my-crate --contracts                  check only contracts and purposes

Each item is ok, missing, or look where only a person can judge.
Exit status: 0 nothing is missing; 1 something is; 2 the source could not be read.")]
pub struct Review {
    /// A Rust file, or a crate's folder
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Also ask that everything is explained, that no todo!() is left, and that tests assert
    #[arg(long)]
    product: bool,
    /// Check only the contracts and purposes, of any crate
    #[arg(long, conflicts_with_all = ["product", "html", "team"])]
    contracts: bool,
    /// Also run the design, in the sandbox. Your own project is run without this
    #[arg(long, conflicts_with = "contracts")]
    run: bool,
    /// Run it with no sandbox, where it could read or change any of your files
    #[arg(long, requires = "run")]
    no_sandbox: bool,
    /// Answer as JSON
    #[arg(long)]
    json: bool,
    /// Write the review sheet, fit to print
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The team's name, for the sheet and for finding its sign-off
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// The folder of sign-offs: shows what has changed since the team's
    #[cfg(feature = "instructor")]
    #[arg(long, value_name = "DIR", requires = "team")]
    signoffs: Option<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentOption,
}

/// A comparer says how a review differs from a team's sign-off, in a store or else in the term's.
#[cfg(feature = "instructor")]
type Comparer = fn(Option<PathBuf>, &str, &Report) -> Result<Option<show::Since>>;

impl Review {
    /// Purpose: reviews the source, and reports in each way that was asked for. For staff, `since`
    /// compares it with the team's sign-off.
    ///
    /// Contract: `run : Review, Comparer -> Result<Status>`
    pub fn run(self, #[cfg(feature = "instructor")] since: Comparer) -> Result<Status> {
        let scope = match (self.product, self.contracts) {
            (true, _) => Scope::Product,
            (_, true) => Scope::Contracts,
            _ => Scope::Review,
        };
        let assignment = self.assignment.open_for(&self.path)?;
        let (mut report, source) = files::check(assignment.brief, &self.path, scope)?;
        if let Some(trust) = self.trust()? {
            let run = designer(&assignment, trust)?.run(&source, &report)?;
            report = report.with_run(run);
        }
        #[cfg(not(feature = "instructor"))]
        let since: Option<show::Since> = None;
        #[cfg(feature = "instructor")]
        let since = self.team.as_ref().map_or(Ok(None), |it| since(self.signoffs, it, &report))?;
        if let Some(file) = &self.html {
            let page = sheet::page(&report, self.team.as_deref());
            Output::Page("review").write(file, "--html", page.as_bytes())?;
            terminal::note(&format!("Wrote the review sheet to {}.", file.display()));
        }
        if self.json {
            terminal::say(&show::json(&self.path, &report, scope, since).to_string())?;
        } else {
            terminal::print(&show::text(&self.path, &report))?;
            since.iter().try_for_each(|(words, _)| terminal::print(&format!("\n{words}")))?;
        }
        Ok(if report.is_complete() { Status::Done } else { Status::Failed })
    }

    /// Purpose: tells how far the design is trusted, if it is to be run.
    ///
    /// Contract: `trust : Review -> Result<Trust or false>`
    fn trust(&self) -> Result<Option<Trust>> {
        let project = Checkout::default().find().map(|course| course.join("exercises/project"));
        let is_own = project.is_ok_and(|project| files::is_inside(&self.path, &project));
        Ok(match (self.run, is_own || self.no_sandbox) {
            _ if self.contracts => None,
            (_, true) => Some(Trust::Own),
            (true, false) => Some(Trust::Within(Sandbox::find()?)),
            (false, false) => None,
        })
    }
}
