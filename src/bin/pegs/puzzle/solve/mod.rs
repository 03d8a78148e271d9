//! `pegs solve` and `pegs count`, for any game.

pub mod answers;
mod search;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pegs::fast::{self, Limit, Method, Outcome};

use super::game::AnyGame;
use super::page;
use crate::common::Status;
use crate::common::terminal::print;
use search::{Found, Stats};

pub use search::Inquiry;

/// The request to solve the game that the arguments `A` choose.
#[derive(clap::Args)]
pub struct Solve<A: clap::Args> {
    #[command(flatten)]
    pub inquiry: Inquiry<A>,
    /// Also write a page on which to play the game and watch its solution
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl<A: clap::Args> Solve<A> {
    /// Purpose: shows `game`, then its solution or why there is none, and writes any page.
    ///
    /// Contract: `run : Solve, AnyGame -> Result<Status>`
    pub fn run(&self, game: &AnyGame) -> Result<Status> {
        let inquiry = &self.inquiry;
        ensure!(
            !matches!(game, AnyGame::Judged(_)) || inquiry.method == Method::Auto && !inquiry.stats,
            "this term's game has one search, so leave out --method and --stats"
        );
        let (outcome, stats) = inquiry.run(game, |budget| game.solve(inquiry.method, budget))?;
        let found = match outcome {
            Outcome::Solved(moves) => Found::Moves(moves),
            Outcome::Unsolvable(proof) => Found::Proof(proof, inquiry.working_starts(game)),
            Outcome::Undecided(limit) => Found::Nothing(limit),
        };
        let status = report(game, &found, stats, inquiry.json)?;
        if let Some(file) = &self.html {
            page::write(file, game, found.moves())?;
        }
        Ok(status)
    }
}

/// Purpose: shows `game`, then how many solutions `inquiry` finds that it has.
///
/// Contract: `count : Inquiry, AnyGame -> Result<Status>`
pub fn count<A: clap::Args>(inquiry: &Inquiry<A>, game: &AnyGame) -> Result<Status> {
    ensure!(
        inquiry.method != Method::Beam,
        "a beam drops positions, so it cannot count: leave out --method, or choose memo"
    );
    let (total, stats) = inquiry.run(game, |budget| match game {
        AnyGame::Pegs(game) => Ok(fast::count(game, inquiry.method, budget)),
        AnyGame::Judged(_) => bail!("only ordinary peg solitaire can be counted: give --jumps"),
        AnyGame::Chess(game) => Ok(fast::count_chess(game, inquiry.method, budget)),
    })?;
    ensure!(total != Err(Limit::Count), "{}: count a later position of the game", Limit::Count);
    report(game, &total.map_or_else(Found::Nothing, Found::Total), stats, inquiry.json)
}

/// Purpose: prints what was `found` about `game`, and any `stats`, for a person or `as_json`.
///
/// Contract: `report : AnyGame, Found, Stats or false, boolean -> Result<Status>`
fn report(game: &AnyGame, found: &Found, stats: Option<Stats>, as_json: bool) -> Result<Status> {
    let written = if as_json { answers::as_json } else { answers::as_text };
    print(&written(game, found, stats)?)?;
    Ok(match found {
        Found::Moves(_) | Found::Total(_) => Status::Done,
        Found::Proof(..) => Status::Failed,
        Found::Nothing(_) => Status::Undecided,
    })
}
