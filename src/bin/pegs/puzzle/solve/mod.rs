//! `pegs solve` and `pegs count`, for any game.

pub mod answers;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use indicatif::{HumanCount, ProgressBar};
use pegs::fast::{self, Budget, Headway, Limit, Method, Outcome};
use pegs::grid::Posn;

use super::game::AnyGame;
use super::page;
use crate::common::Status;
use crate::common::terminal::{print, progress_bar, say};
use answers::{Found, Stats};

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

/// An inquiry is the arguments `A` that choose a game, with how to search it and how to answer.
#[derive(clap::Args)]
pub struct Inquiry<A: clap::Args> {
    #[command(flatten)]
    pub start: A,
    /// Which search runs
    #[arg(long, value_enum, default_value = "auto")]
    pub method: Method,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Duration,
    /// Also report the method, the positions visited and the time
    #[arg(long)]
    pub stats: bool,
    /// Answer as JSON
    #[arg(long)]
    pub json: bool,
}

impl<A: clap::Args> Inquiry<A> {
    /// Purpose: shows `game` as it was read, and then runs `work` within the limits. Gives its
    /// answer, with its cost if that is asked for.
    ///
    /// Contract: `run : Inquiry, AnyGame, (Budget -> Result<T>) -> Result<(T, Option<Stats>)>`
    pub fn run<T>(
        &self,
        game: &AnyGame,
        work: impl FnOnce(&Budget) -> Result<T>,
    ) -> Result<(T, Option<Stats>)> {
        if !self.json {
            say(&game.opening())?;
        }
        let (time_limit, budget) = (self.time_limit, &Budget::new(self.time_limit));
        let bar = progress_bar(1000)?;
        let (working, finished) = mpsc::channel::<()>();
        let (answer, took) = thread::scope(|scope| {
            scope.spawn(move || show_progress(&bar, budget, time_limit, &finished));
            let _until_done = working;
            let started = Instant::now();
            (work(budget), started.elapsed())
        });
        let stats = self.stats.then(|| Stats {
            method: budget.headway().method,
            positions: budget.positions(),
            seconds: took.as_secs_f64(),
        });
        Ok((answer?, stats))
    }

    /// Purpose: looks, for a few seconds at most, for some first holes from which `game` can be won.
    ///
    /// Contract: `working_starts : Inquiry, AnyGame -> (listof Posn)`
    pub fn working_starts(&self, game: &AnyGame) -> Vec<Posn> {
        let AnyGame::Pegs(game) = game else { return Vec::new() };
        fast::working_starts(game, 3, &Budget::new(self.time_limit.min(Duration::from_secs(3))))
    }
}

/// Purpose: keeps `bar` in step with `budget` until the sender of `finished` is gone. It shows
/// the method's own steps where it knows them, and otherwise the share of `time` used.
///
/// Contract: `show_progress : ProgressBar, Budget, Duration, Receiver<()> -> ()`
fn show_progress(bar: &ProgressBar, budget: &Budget, time: Duration, finished: &Receiver<()>) {
    while finished.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
        let Headway { method, share } = budget.headway();
        let share = share.unwrap_or(bar.elapsed().div_duration_f64(time));
        bar.set_message(format!("{method}: {} positions", HumanCount(budget.positions())));
        bar.set_position((share * 1000.0) as u64);
    }
    bar.finish_and_clear();
}

/// Purpose: reads the value of `--time-limit`.
///
/// Contract: `seconds : string -> Result<Duration, string>`
fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().ok().filter(|&number: &f64| number > 0.0);
    let time = number.map(|number| Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX));
    time.ok_or("give a number of seconds above zero, such as 30 or 0.5".to_string())
}
