//! The library that is linked to a team's project. It is no module of `pegs`.
//!
//! It calls `answer` and reports what that gave, and it switches a planted slip on. It passes no
//! judgement, so tampering gains nothing. It also stands in for `pretty_assertions`.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fmt, io, panic, thread};

pub use std::{assert_eq, assert_eq as assert_str_eq, assert_ne};

/// The most moves of one answer that are reported.
const MOST_MOVES: usize = 1000;

/// The number of the slip that is switched on, or 0.
static SLIP: LazyLock<usize> =
    LazyLock::new(|| env::var("PEGS_SLIP").ok().and_then(|it| it.parse().ok()).unwrap_or(0));

/// Whether it is known that no slip is switched on.
static IS_SOUND: AtomicBool = AtomicBool::new(false);

/// Whether the search is switched off.
static NO_SEARCH: LazyLock<bool> = LazyLock::new(|| env::var_os("PEGS_NO_SEARCH").is_some());

/// Whether the search has been called lately.
static SEARCHING: AtomicBool = AtomicBool::new(false);

/// The place and the words of the latest panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

/// Purpose: tells whether the slip with this `number` is switched on. It takes almost no time
/// while `answer` is being timed.
///
/// Contract: `slip : number -> boolean`
#[inline(always)]
pub fn slip(number: usize) -> bool {
    !IS_SOUND.load(Ordering::Relaxed) && is_chosen(number)
}

/// Purpose: tells whether `PEGS_SLIP` holds this `number`.
///
/// Contract: `is_chosen : number -> boolean`
#[inline(never)]
pub fn is_chosen(number: usize) -> bool {
    IS_SOUND.store(*SLIP == 0, Ordering::Relaxed);
    *SLIP == number
}

/// Purpose: tells whether `left` is less than `right`. If `or_equal`, being equal will do.
///
/// Contract: `less : boolean, A, B -> boolean`
pub fn less<A: PartialOrd<B> + ?Sized, B: ?Sized>(or_equal: bool, left: &A, right: &B) -> bool {
    if or_equal { left <= right } else { left < right }
}

/// Purpose: tells whether `left` is more than `right`. If `or_equal`, being equal will do.
///
/// Contract: `more : boolean, A, B -> boolean`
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
        add_line(&mut text, step);
    }
    text
}

/// Purpose: adds a line for `step` to `text`.
///
/// Contract: `add_line : string, Debug -> ()`
fn add_line(text: &mut String, step: &dyn fmt::Debug) {
    *text += &format!("\n{step:?}");
}

/// Purpose: reports what `call` gives for each number that `PEGS_CASES` lists, and says several
/// times a second whether the search is still being called.
///
/// Contract: `drive : (number -> string) -> ()`
pub fn drive(call: fn(usize) -> String) {
    let Ok(cases) = env::var("PEGS_CASES") else { return };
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
    for case in cases.split(',').flat_map(str::parse) {
        SEARCHING.store(false, Ordering::Relaxed);
        tell(&panic::catch_unwind(|| call(case)).unwrap_or_else(|_| PANIC.lock().unwrap().clone()));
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
