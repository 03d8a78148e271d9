//! The library that is linked to a team's project. It is no module of `pegs`.
//!
//! It calls `answer` and reports what that gave, and it switches a mutant on. It passes no
//! judgement. It also stands in for `pretty_assertions`.
//!
//! A mutant may never end. So its work is counted, in laps, which are the same on every computer.

use std::io::Write;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fmt, io, panic, process, thread};

pub use std::{assert_eq, assert_eq as assert_str_eq, assert_ne};

/// The most moves of one answer that are reported.
const MOST_MOVES: usize = 1000;

/// How many passes of a mutant's switch make one lap.
const LAP: usize = 100_000;

/// The number of the mutant that is switched on, if work is counted. The code as it is has 0.
static MUTANT: LazyLock<Option<usize>> = LazyLock::new(|| setting("PEGS_MUTANT"));

/// Whether it is known that no mutant is switched on, and no work is counted.
static IS_PLAIN: AtomicBool = AtomicBool::new(false);

/// How often a switch has been passed.
static PASSES: AtomicUsize = AtomicUsize::new(0);

/// The literals that the call of `answer` has still to read, last first.
static LITERALS: Mutex<Vec<&str>> = Mutex::new(Vec::new());

/// Whether the search is switched off.
static NO_SEARCH: LazyLock<bool> = LazyLock::new(|| env::var_os("PEGS_NO_SEARCH").is_some());

/// Whether the search has been called lately.
static SEARCHING: AtomicBool = AtomicBool::new(false);

/// The place and the words of the latest panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

/// Purpose: reads the number in the environment's variable `name`, if it is set.
///
/// Contract: `setting : string -> number or false`
fn setting(name: &str) -> Option<usize> {
    env::var(name).ok()?.parse().ok()
}

/// Purpose: tells whether the mutant with this `number` is switched on. It takes almost no time
/// while `answer` is being timed.
///
/// Contract: `mutant : number -> boolean`
#[inline(always)]
pub fn mutant(number: usize) -> bool {
    !IS_PLAIN.load(Ordering::Relaxed) && is_chosen(number)
}

/// Purpose: tells whether `PEGS_MUTANT` holds this `number`, and counts one pass. It reports each
/// lap, and ends the program after as many as `PEGS_LAPS` allows.
///
/// Contract: `is_chosen : number -> boolean`
#[cold]
#[inline(never)]
pub fn is_chosen(number: usize) -> bool {
    let Some(chosen) = *MUTANT else {
        IS_PLAIN.store(true, Ordering::Relaxed);
        return false;
    };
    // This is far quicker than `fetch_add`, and miscounts only for a team that starts threads.
    let passes = 1 + PASSES.load(Ordering::Relaxed);
    PASSES.store(passes, Ordering::Relaxed);
    if passes % LAP == 0 {
        tell("lap");
        if setting("PEGS_LAPS").is_some_and(|most| passes / LAP >= most) {
            process::exit(1);
        }
    }
    chosen == number
}

/// Purpose: gives `truth`, or `instead` if the mutant with this `number` is switched on.
///
/// Contract: `force : number, boolean, boolean -> boolean`
#[inline(always)]
pub fn force(number: usize, instead: bool, truth: bool) -> bool {
    if mutant(number) { instead } else { truth }
}

/// Purpose: tells whether `left` equals `right`. If `by_count`, having as many items will do.
///
/// Contract: `alike : boolean, A, B -> boolean`
#[inline(always)]
pub fn alike<'a, A: PartialEq<B> + ?Sized, B: ?Sized>(by_count: bool, left: &'a A, right: &'a B) -> bool
where
    &'a A: IntoIterator,
    &'a B: IntoIterator,
{
    if by_count { left.into_iter().count() == right.into_iter().count() } else { left == right }
}

/// Purpose: tells whether `left` is less than `right`. If `or_equal`, being equal will do.
///
/// Contract: `less : boolean, A, B -> boolean`
#[inline(always)]
pub fn less<A: PartialOrd<B> + ?Sized, B: ?Sized>(or_equal: bool, left: &A, right: &B) -> bool {
    if or_equal { left <= right } else { left < right }
}

/// Purpose: tells whether `left` is more than `right`. If `or_equal`, being equal will do.
///
/// Contract: `more : boolean, A, B -> boolean`
#[inline(always)]
pub fn more<A: PartialOrd<B> + ?Sized, B: ?Sized>(or_equal: bool, left: &A, right: &B) -> bool {
    if or_equal { left >= right } else { left > right }
}

/// Purpose: notes that the search has been called, and tells whether it is switched off.
///
/// Contract: `search_is_off : -> boolean`
pub fn search_is_off() -> bool {
    SEARCHING.store(true, Ordering::Relaxed);
    *NO_SEARCH
}

/// Purpose: writes the moves of an `answer` on a line each.
///
/// Contract: `written : (listof T) or false -> string`
pub fn written<T: fmt::Debug>(answer: Option<Vec<T>>) -> String {
    let Some(moves) = answer else { return "none".into() };
    let mut text = String::from("some");
    for step in &moves[..moves.len().min(MOST_MOVES)] {
        text += &format!("\n{step:?}");
    }
    text
}

/// Purpose: gives the next literal of the case, which is a string.
///
/// Contract: `text : -> string`
pub fn text() -> &'static str {
    LITERALS.lock().unwrap().pop().unwrap_or_default()
}

/// Purpose: gives the next literal of the case, which is a number or a character.
///
/// Contract: `value : -> T`
pub fn value<T: FromStr>() -> T {
    text().parse().ok().expect("this argument does not fit the header of `answer`")
}

/// Purpose: reports what `call` gives for each case of the input, which is the number of a form of
/// call and then its literals. It says several times a second whether the search is still called.
///
/// Contract: `drive : (number -> string) -> ()`
pub fn drive(call: fn(usize) -> String) {
    let cases = io::read_to_string(io::stdin()).unwrap_or_default();
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map_or(String::new(), ToString::to_string);
        *PANIC.lock().unwrap() =
            format!("panic\n{place}\n{}", panic.payload_as_str().unwrap_or(""));
    }));
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_millis(200));
            if SEARCHING.swap(false, Ordering::Relaxed) {
                tell("searching");
            }
        }
    });
    tell("ready");
    for case in cases.split_terminator('\0') {
        *LITERALS.lock().unwrap() = String::from(case).leak().rsplit('\x1f').collect();
        let form = value();
        SEARCHING.store(false, Ordering::Relaxed);
        tell(&panic::catch_unwind(|| call(form)).unwrap_or_else(|_| PANIC.lock().unwrap().clone()));
    }
}

/// Purpose: sends `text` to the harness, as a message.
///
/// Contract: `tell : string -> ()`
fn tell(text: &str) {
    // Holding this keeps what `dbg!` prints out of the middle of the message.
    let _errors = io::stderr().lock();
    let _ = io::stdout().write_all(format!("\n\x1e{}\n", text.replace('\n', "\0")).as_bytes());
}
