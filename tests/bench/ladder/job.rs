//! One measurement, taken in a fresh process so that its memory is its own.

use std::env;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pegs::fast::{self, Budget, Limit, Method, Outcome};
use pegs::grid::posn;
use pegs::peg::{self, Cell, Game, Jumps, Move};
use pegs::search::Puzzle;
use serde::{Deserialize, Serialize};

use super::table::{grouped, time};

/// The variable through which a child process is told its job.
const ASSIGNMENT: &str = "PEGS_LADDER_JOB";

/// A quick job is run this many times, and the median time is taken.
const MOST_RUNS: usize = 9;

/// No further run is begun once a job's runs have taken this many seconds.
const ENOUGH: f64 = 0.3;

/// A problem is a game, told briefly enough to hand to another process.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Problem {
    /// What the tables call it.
    pub title: String,
    /// The name of a shape, or a triangle's number of rows.
    pub shape: String,
    /// Whether pegs jump in all eight directions, whatever is usual for the shape.
    pub diagonals: bool,
    /// The first hole, if it is not the shape's own.
    pub hole: Option<(i32, i32)>,
    /// Where the last peg must stand, if that matters.
    pub finish: Option<(i32, i32)>,
}

/// A way is one of the library's methods.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Way {
    Backtrack,
    Memo,
    Beam,
    Packed,
    Auto,
}

/// A job is a problem to solve or count in one way, with a limit in seconds.
#[derive(Serialize, Deserialize)]
pub struct Job {
    problem: Problem,
    way: Way,
    counts: bool,
    limit: u64,
}

/// An answer is how a job ended.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// It found a solution of this many jumps, and they were replayed.
    Solved(usize),
    Unsolvable,
    Counted(u128),
    /// This many seconds were not enough.
    OutOfTime(u64),
    OutOfMemory,
    /// The method does not take a board of this size.
    TooLarge,
}

/// A reading is a job's answer, and what it cost.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub answer: Answer,
    /// Whether the answer came from construction, and not from a search.
    pub constructed: bool,
    pub positions: u64,
    pub seconds: f64,
    /// The most memory that the whole process held, where the system tells.
    pub bytes: Option<u64>,
}

impl Problem {
    /// Purpose: describes the standard start on `rows` rows.
    ///
    /// Contract: `triangle : number -> Problem`
    pub fn triangle(rows: u128) -> Problem {
        Problem::named(&format!("{} rows", grouped(rows)), &rows.to_string())
    }

    /// Purpose: describes `shape` as it is usually played.
    ///
    /// Contract: `named : string, string -> Problem`
    pub fn named(title: &str, shape: &str) -> Problem {
        Problem { title: title.into(), shape: shape.into(), ..Problem::default() }
    }

    /// Purpose: sets up the board and its rules.
    ///
    /// Contract: `game : Problem -> Result<Game>`
    pub fn game(&self) -> Result<Game> {
        let (mut board, usual) = match peg::shape(&self.shape) {
            Some(shape) => (peg::sketch(shape.drawing), shape.jumps),
            None => (peg::triangle(self.shape.parse()?), Jumps::Triangular),
        };
        if let Some((row, column)) = self.hole {
            board = peg::with_hole(&board, posn(row, column)).context("the first hole is wood")?;
        }
        let jumps = if self.diagonals { Jumps::All } else { usual };
        Ok(Game { board, jumps, finish: self.finish.map(|(row, column)| posn(row, column)) })
    }
}

impl Way {
    /// Every way, from the plainest to the fastest.
    pub const LADDER: [Way; 5] = [Way::Backtrack, Way::Memo, Way::Beam, Way::Packed, Way::Auto];

    /// Purpose: names the rung of the ladder that this way stands for.
    ///
    /// Contract: `title : Way -> string`
    pub fn title(self) -> &'static str {
        ["Backtracking", "Remembering", "Plain beam", "Packed beam", "Construction"][self as usize]
    }

    /// Purpose: gives the library's name for this way.
    ///
    /// Contract: `method : Way -> Method`
    fn method(self) -> Method {
        [Method::Backtrack, Method::Memo, Method::Beam, Method::Packed, Method::Auto][self as usize]
    }
}

impl Job {
    /// Purpose: asks for one solution of `problem` within `limit` seconds.
    ///
    /// Contract: `solving : Problem, Way, number -> Job`
    pub fn solving(problem: &Problem, way: Way, limit: u64) -> Job {
        Job { problem: problem.clone(), way, counts: false, limit }
    }

    /// Purpose: asks for the number of solutions of `problem` within `limit` seconds.
    ///
    /// Contract: `counting : Problem, Way, number -> Job`
    pub fn counting(problem: &Problem, way: Way, limit: u64) -> Job {
        Job { counts: true, ..Job::solving(problem, way, limit) }
    }

    /// Purpose: gives the job that this process was started for, if it is a child.
    ///
    /// Contract: `assigned : -> Result<Job or false>`
    pub fn assigned() -> Result<Option<Job>> {
        Ok(env::var(ASSIGNMENT).ok().map(|job| serde_json::from_str(&job)).transpose()?)
    }

    /// Purpose: has a fresh copy of this program perform the job, and gives what it found.
    ///
    /// Contract: `measure : Job -> Result<Reading>`
    pub fn measure(&self) -> Result<Reading> {
        let job = serde_json::to_string(self)?;
        let mut child = Command::new(env::current_exe()?);
        let ran = child.arg("ladder").env(ASSIGNMENT, &job).stderr(Stdio::inherit()).output()?;
        ensure!(ran.status.success(), "the job {job} ended with {}", ran.status);
        let printed = String::from_utf8(ran.stdout)?;
        Ok(serde_json::from_str(printed.lines().last().unwrap_or_default())?)
    }

    /// Purpose: prints a reading with the memory of the job's first run, and the median time.
    ///
    /// Contract: `perform : Job -> Result<()>`
    pub fn perform(&self) -> Result<()> {
        let game = self.problem.game()?;
        let first = self.once(&game)?;
        let mut times = vec![first.seconds];
        while times.len() < MOST_RUNS && times.iter().sum::<f64>() < ENOUGH {
            times.push(self.once(&game)?.seconds);
        }
        times.sort_by(f64::total_cmp);
        let reading = Reading { seconds: times[times.len() / 2], ..first };
        println!("{}", serde_json::to_string(&reading)?);
        Ok(())
    }

    /// Purpose: runs the job on `game`, and checks any solution after the clock has stopped.
    ///
    /// Contract: `once : Job, Game -> Result<Reading>`
    fn once(&self, game: &Game) -> Result<Reading> {
        let (method, budget) = (self.way.method(), Budget::new(Duration::from_secs(self.limit)));
        let started = Instant::now();
        let counted = self.counts.then(|| fast::count(game, method, &budget));
        let outcome = (!self.counts).then(|| fast::solve(game, method, &budget));
        let (seconds, bytes) = (started.elapsed().as_secs_f64(), peak_memory());
        let answer = match (counted, outcome) {
            (Some(Ok(total)), _) => Answer::Counted(total),
            (Some(Err(limit)), _) | (_, Some(Outcome::Undecided(limit))) => match limit {
                Limit::Time => Answer::OutOfTime(self.limit),
                Limit::Memory => Answer::OutOfMemory,
                _ => Answer::TooLarge,
            },
            (_, Some(Outcome::Solved(moves))) => {
                ensure!(wins(game.clone(), &moves), "the moves that were found do not win");
                Answer::Solved(moves.len())
            }
            _ => Answer::Unsolvable,
        };
        let constructed = budget.headway().method == "construction";
        Ok(Reading { answer, constructed, positions: budget.positions(), seconds, bytes })
    }
}

impl Reading {
    /// Purpose: tells whether the job was stopped before it had an answer.
    ///
    /// Contract: `was_stopped : Reading -> boolean`
    pub fn was_stopped(&self) -> bool {
        matches!(self.answer, Answer::OutOfTime(_) | Answer::OutOfMemory | Answer::TooLarge)
    }

    /// Purpose: says how long the job took, or else what stopped it.
    ///
    /// Contract: `outcome : Reading -> string`
    pub fn outcome(&self) -> String {
        match self.answer {
            Answer::OutOfTime(limit) => format!("not solved in\u{a0}{limit}\u{a0}s"),
            Answer::OutOfMemory => "out of memory".into(),
            Answer::TooLarge => "too large".into(),
            _ => time(self.seconds),
        }
    }

    /// Purpose: puts `cost` in brackets if it is only what had been spent when the job was stopped.
    ///
    /// Contract: `marked : Reading, string -> string`
    pub fn marked(&self, cost: String) -> String {
        if self.was_stopped() && !cost.is_empty() { format!("({cost})") } else { cost }
    }
}

/// Purpose: tells whether `moves` win `game`. Unlike `is_solution`, it never copies the board, and
/// so can replay half a million jumps.
///
/// Contract: `wins : Game, (listof Move) -> boolean`
fn wins(mut game: Game, moves: &[Move]) -> bool {
    for &jump in moves {
        if !peg::is_legal(&game.board, game.jumps, jump) {
            return false;
        }
        for (at, cell) in [(jump.from, Cell::Hole), (jump.over, Cell::Hole), (jump.to, Cell::Peg)] {
            game.board[at.row as usize - 1][at.column as usize - 1] = cell;
        }
    }
    game.is_won()
}

/// Purpose: gives the most bytes that this process has held in memory, which only Linux tells.
///
/// Contract: `peak_memory : -> number or false`
fn peak_memory() -> Option<u64> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.trim_end_matches("kB").trim().parse::<u64>().ok()?)
}
