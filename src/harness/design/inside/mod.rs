//! The library that a design is linked to. It is no module of `pegs`: it is compiled with an
//! assignment's judge.
//!
//! A design's program does one task, which its first argument names, on what its input lists. It
//! says `trying` before each board, and ends with `passed`, `failed` or `panicked`.

mod boards;
mod team;
mod tries;
mod wishes;

use std::sync::atomic::Ordering;
use std::{env, io, panic, thread};

use crate::harness::Judge;
use crate::judge::Rules;
use crate::harness::serve::BETWEEN;
use crate::rows::NEXT;
use crate::transcript::tell;
use boards::Specimen;
pub use boards::choose;
pub use team::{Incomparable, Twins, Values, argument, text, written};
use team::{MAY_PANIC, SETUP, TRIED, Setup, call, end};
pub use wishes::{after, count, is_granted, moves, won};

/// The size of the stack, which would otherwise differ from one system to the next.
const STACK: usize = 16 << 20;

/// Purpose: does the task that this program is given, with `call` for the team's functions.
///
/// Contract: `serve : (string, Values, Values -> (listof string)) -> ()`
pub fn serve(call: fn(&str, &Values, &Values) -> Vec<String>) {
    let mut words = env::args().skip(1);
    let [task, step, padding, helper] = [(); 4].map(|()| words.next().unwrap_or_default());
    let task = &SETUP.get_or_init(|| Setup { call, step, padding, task, helper }).task;
    panic::set_hook(Box::new(|panic| {
        if !MAY_PANIC.load(Ordering::Relaxed) {
            let place = panic.location().map_or(String::new(), ToString::to_string);
            end(&["panicked", &place, panic.payload_as_str().unwrap_or("")]);
        }
    }));
    let work = move || {
        let input = io::read_to_string(io::stdin()).expect("the harness sends text");
        input.split_terminator(NEXT).for_each(|listed| carry_out(task, listed));
        end(&["passed"])
    };
    let worker = thread::Builder::new().stack_size(STACK).spawn(work);
    let _ = worker.expect("a thread can be started").join();
}

/// Purpose: does `task` on `listed`, which is a case, a job with a board, or a board's record.
///
/// Contract: `carry_out : string, string -> ()`
fn carry_out(task: &str, listed: &str) {
    let take_up = |board: &Values| *TRIED.lock().expect("no holder panics") = board.clone();
    tell("trying");
    if task == "play" {
        let (arguments, start) = Rules::start(listed).expect("the judge has read this case");
        take_up(&boards::given_of(&start, listed).unwrap_or_default());
        return reply(call("answer", &Values::of_arguments(&arguments)));
    }
    if task == "call" {
        let (job, board) = listed.split_once('\n').unwrap_or_default();
        take_up(&Values::of_notation(board));
        return reply(call(job, &Values::of_notation(board)));
    }
    let board = Specimen::read(listed);
    take_up(&board.given);
    match task {
        "board" => tries::translation(&board),
        "move" => tries::moves(&board),
        "measure" => tries::measure(&board),
        "helper" => tries::helper(&board),
        _ => tries::answer(&board),
    }
}

/// Purpose: sends the harness a reply that has these `parts`.
///
/// Contract: `reply : (listof string) -> ()`
fn reply(parts: Vec<String>) {
    tell(&[vec!["reply".into()], parts].concat().join(BETWEEN));
}
