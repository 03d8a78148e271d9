//! The options that every search takes, and running one under them with a progress bar.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use pegs::fast::{self, Budget, Method};
use pegs::grid::Posn;
use pegs::peg;

use crate::common::terminal::progress_bar;

/// How to search, and how to answer.
#[derive(clap::Args)]
pub struct Options {
    /// Which search runs
    #[arg(long, value_enum, default_value = "auto")]
    method: MethodName,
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

/// A method's name is what `--method` calls it.
#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    /// The fastest way there is for the board
    Auto,
    /// Try every move in turn
    Backtrack,
    /// The same, but remember dead ends
    Memo,
    /// Keep only the tidiest boards, still as lists of lists
    Beam,
    /// As auto, but search a triangle instead of constructing its solution
    Packed,
}

/// Stats are what a finished search cost.
#[derive(serde::Serialize)]
pub struct Stats {
    /// The method that gave the answer.
    pub method: String,
    /// How many positions had their moves looked at.
    pub positions: u64,
    /// How long it took, reading and printing aside.
    pub seconds: f64,
}

impl Options {
    /// Purpose: gives the library's name for the search that was asked for.
    ///
    /// Contract: `method : Options -> Method`
    pub fn method(&self) -> Method {
        match self.method {
            MethodName::Auto => Method::Auto,
            MethodName::Backtrack => Method::Backtrack,
            MethodName::Memo => Method::Memo,
            MethodName::Beam => Method::Beam,
            MethodName::Packed => Method::Packed,
        }
    }

    /// Purpose: runs `work` within the limits, and gives its answer, with its cost if asked for.
    ///
    /// Contract: `search : Options, (Method, Budget -> Result<T>) -> Result<(T, Option<Stats>)>`
    pub fn search<T>(
        &self,
        work: impl FnOnce(Method, &Budget) -> Result<T>,
    ) -> Result<(T, Option<Stats>)> {
        let budget = &Budget::new(self.time_limit);
        let bar = progress_bar(1000)?;
        let (working, finished) = mpsc::channel::<()>();
        let (answer, took) = thread::scope(|scope| {
            scope.spawn(move || self.show_progress(&bar, budget, &finished));
            let _until_done = working;
            let started = Instant::now();
            (work(self.method(), budget), started.elapsed())
        });
        let stats = self.stats.then(|| Stats {
            method: budget.rung().map_or("none".to_string(), |rung| rung.to_string()),
            positions: budget.positions(),
            seconds: took.as_secs_f64(),
        });
        Ok((answer?, stats))
    }

    /// Purpose: looks, for a few seconds at most, for some first holes from which `game` can be won.
    ///
    /// Contract: `working_starts : Options, peg::Game -> (listof Posn)`
    pub fn working_starts(&self, game: &peg::Game) -> Vec<Posn> {
        fast::working_starts(game, 3, &Budget::new(self.time_limit.min(Duration::from_secs(3))))
    }

    /// Purpose: keeps `bar` in step with `budget` until the sender of `finished` is gone. It shows
    /// the method's own steps where it knows them, and otherwise the share of the time used.
    ///
    /// Contract: `show_progress : Options, ProgressBar, Budget, Receiver<()> -> ()`
    fn show_progress(
        &self,
        bar: &indicatif::ProgressBar,
        budget: &Budget,
        finished: &mpsc::Receiver<()>,
    ) {
        while finished.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
            let share = match budget.progress() {
                Some((done, steps)) => done as f64 / steps as f64,
                None => bar.elapsed().div_duration_f64(self.time_limit),
            };
            if let Some(rung) = budget.rung() {
                bar.set_message(format!("{rung}: {} positions", HumanCount(budget.positions())));
                bar.set_position((share * 1000.0) as u64);
            }
        }
        bar.finish_and_clear();
    }
}

/// Purpose: reads the value of `--time-limit`.
///
/// Contract: `seconds : string -> Result<Duration, string>`
fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().ok().filter(|&number: &f64| number > 0.0);
    let time = number.map(|number| Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX));
    time.ok_or("give a number of seconds above zero, such as 30 or 0.5".to_string())
}
