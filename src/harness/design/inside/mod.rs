//! The library that a design is linked to. It is no module of `pegs`: it is compiled with an
//! assignment's judge.
//!
//! A design's program does one task, which its first argument names, on what its input lists. It
//! says `trying` before each board, and ends with `passed`, `failed` or `panicked`.

mod boards;
mod given;
#[path = "../rows.rs"]
mod rows;
mod team;
mod tries;
mod wishes;

use std::{env, io, thread};

use crate::harness::Judge;
use crate::judge::Rules;
use boards::Board;
pub use given::{Given, Incomparable, Pair, text, written};
use rows::NEXT;
use team::{TRIED, Team, call, end, tell};
pub use wishes::{after, count, is_granted, moves, won};

/// The size of the stack, which would otherwise differ from one system to the next.
const STACK: usize = 16 << 20;

/// Purpose: does the task that this program is given, with `call` for the team's functions.
///
/// Contract: `serve : (string, Given, Given -> (listof string)) -> ()`
pub fn serve(call: fn(&str, &Given, &Given) -> Vec<String>) {
    let mut words = env::args().skip(1);
    let [task, step, padding, helper, wish, granted] =
        [(); 6].map(|()| words.next().unwrap_or_default());
    let input = io::read_to_string(io::stdin()).expect("the harness sends text");
    Team { call, step, padding, helper, wish, granted }.settle();
    let work = move || {
        let listed: Vec<&str> = input.split_terminator(NEXT).collect();
        match task.as_str() {
            "choose" => describe(&listed),
            _ => listed.iter().for_each(|it| carry_out(&task, it)),
        }
        end(&["passed"])
    };
    let worker = thread::Builder::new().stack_size(STACK).spawn(work);
    let _ = worker.expect("a thread can be started").join();
}

/// Purpose: replies with the assignment's own wishes, and then with each board that is chosen from
/// `cases`.
///
/// Contract: `describe : (listof string) -> ()`
fn describe(cases: &[&str]) {
    let first = cases.iter().find_map(|case| Rules::start(case).ok());
    let counts = first.map_or(Vec::new(), |(_, start)| start.counts());
    tell(&["reply", &counts.iter().map(|(wish, _)| *wish).collect::<Vec<_>>().join(" ")]);
    boards::choose(cases).iter().for_each(|record| tell(&["reply", record]));
}

/// Purpose: does `task` on `listed`, which is a case, a job with a board, or a board's record.
///
/// Contract: `carry_out : string, string -> ()`
fn carry_out(task: &str, listed: &str) {
    let take_up = |board: &Given| *TRIED.lock().expect("no holder panics") = board.clone();
    tell(&["trying"]);
    if task == "play" {
        let (_, start) = Rules::start(listed).expect("the judge has read this case before");
        take_up(&boards::given_of(&start, listed).unwrap_or_default());
        return tell(&["reply", &tries::ask(listed).join("\n")]);
    }
    if task == "call" {
        let (job, board) = listed.split_once('\n').unwrap_or_default();
        let board = Given::of_notation(board);
        take_up(&board);
        return tell(&["reply", &call(job, &board).join("\n")]);
    }
    let board = Board::read(listed);
    take_up(&board.given);
    match task {
        "board" => tries::translation(&board),
        "move" => tries::moves(&board),
        "measure" => tries::measure(&board),
        "helper" => tries::helper(&board),
        _ => tries::answer(&board),
    }
}
