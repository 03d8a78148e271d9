//! `pegs solve` and `pegs count`, for any game.

mod json;
mod search;
pub mod text;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pegs::fast::{self, Limit, Method, Outcome};

use super::game::AnyGame;
use super::page;
use crate::common::terminal::{Status, print, say};
use search::{Found, Options, Stats};

/// The request to solve the game that the arguments `A` choose.
#[derive(clap::Args)]
pub struct Solve<A: clap::Args> {
    #[command(flatten)]
    pub start: A,
    #[command(flatten)]
    options: Options,
    /// Also write a page on which to play the game and watch its solution
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// The request to count the solutions of the game that the arguments `A` choose.
#[derive(clap::Args)]
pub struct Count<A: clap::Args> {
    #[command(flatten)]
    pub start: A,
    #[command(flatten)]
    options: Options,
}

impl<A: clap::Args> Solve<A> {
    /// Purpose: shows `game`, then its solution or why there is none, and writes any page.
    ///
    /// Contract: `run : Solve, AnyGame -> Result<Status>`
    pub fn run(&self, game: &AnyGame) -> Result<Status> {
        let options = &self.options;
        ensure!(
            !matches!(game, AnyGame::Judged(_)) || options.method == Method::Auto && !options.stats,
            "this term's game has one search, so leave out --method and --stats"
        );
        introduce(game, options)?;
        let (outcome, stats) = options.search(|budget| game.solve(options.method, budget))?;
        let found = match outcome {
            Outcome::Solved(moves) => Found::Moves(moves),
            Outcome::Unsolvable(proof) => Found::Proof(proof, options.working_starts(game)),
            Outcome::Undecided(limit) => Found::Nothing(limit),
        };
        let status = report(game, &found, stats, options)?;
        if let Some(file) = &self.html {
            page::write(file, game, found.moves())?;
        }
        Ok(status)
    }
}

impl<A: clap::Args> Count<A> {
    /// Purpose: shows `game`, then how many solutions it has.
    ///
    /// Contract: `run : Count, AnyGame -> Result<Status>`
    pub fn run(&self, game: &AnyGame) -> Result<Status> {
        let options = &self.options;
        ensure!(
            options.method != Method::Beam,
            "a beam drops positions, so it cannot count: leave out --method, or choose memo"
        );
        introduce(game, options)?;
        let (total, stats) = options.search(|budget| match game {
            AnyGame::Pegs(game) => Ok(fast::count(game, options.method, budget)),
            AnyGame::Judged(_) => bail!("only ordinary peg solitaire can be counted: give --jumps"),
            AnyGame::Chess(game) => Ok(fast::count_chess(game, options.method, budget)),
        })?;
        ensure!(total != Err(Limit::Count), "{}: count a later position of the game", Limit::Count);
        report(game, &total.map_or_else(Found::Nothing, Found::Total), stats, options)
    }
}

/// Purpose: shows `game` as it was read, before a search that may be long.
///
/// Contract: `introduce : AnyGame, Options -> Result<()>`
fn introduce(game: &AnyGame, options: &Options) -> Result<()> {
    if options.json { Ok(()) } else { say(&text::opening(game)) }
}

/// Purpose: prints what was `found` about `game`, and any `stats`, in the form that `options` ask.
///
/// Contract: `report : AnyGame, Found, Stats or false, Options -> Result<Status>`
fn report(
    game: &AnyGame,
    found: &Found,
    stats: Option<Stats>,
    options: &Options,
) -> Result<Status> {
    let written = if options.json { json::written } else { text::written };
    print(&written(game, found, stats)?)?;
    Ok(match found {
        Found::Moves(_) | Found::Total(_) => Status::Done,
        Found::Proof(..) => Status::Failed,
        Found::Nothing(_) => Status::Undecided,
    })
}
