//! The ways in which a student's code can fail, and what to tell the student about each.

use std::fmt;

/// A stop is how a check, a test or a call came to give no good result.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The compiler refused the code, with these words.
    Uncompiled(String),
    /// It compiles, but a call of its `answer` does not, with these words.
    Uncallable(String),
    /// It is still to be written, as these words say.
    Unwritten(String),
    /// Its result is wrong, for this reason.
    Wrong(String),
    /// It panicked, with these words.
    Panicked(String),
    /// It ran out of stack.
    Overflowed,
    /// It ended the whole program.
    Exited,
    /// It ran out of time, with no sign of progress.
    NeverEnds,
    /// It ran out of time while it was making progress.
    TooSlow,
    /// It ran out of time, and had printed a great deal.
    PrintsTooMuch,
    /// It ran out of memory.
    OutOfMemory,
    /// It was not tried, because something before it reached a limit.
    NotTried,
}

/// What to ask a student whose code does not end. They may know loops, and no recursion yet.
const TERMINATION: &str = "What changes on each turn of the loop, or gets smaller with each call?\n\
    Follow a small case by hand, and see whether that ever makes it stop.";

/// The names that every exercise may import, each list after the module that holds it.
const GIVEN: [(&str, &[&str]); 3] = [
    ("grid", &["Direction", "Grid", "Posn", "posn", "step"]),
    ("peg", &["Board", "Cell", "Jumps", "Move", "jump", "sketch", "sketch_of"]),
    ("chess", &["Board", "Capture", "Cell", "Piece", "Variant", "sketch", "sketch_of"]),
];

/// The advice for a student who reaches for a part of the library that was not given.
const NOT_GIVEN: &str = "It uses a part of the course's library that it is not given. Write that \
    part yourself,\nand leave Cargo.toml as it is, whatever the compiler suggests.";

/// The advice for a student who changes, or gives away, a value that is only borrowed.
const CLONE_IT: &str = "A value behind `&` is only borrowed, so you may not change it or keep it. \
    Clone it, as in\n`let mut copy = board.clone();`, then change the copy and give that back. \
    Do not add `&mut`\nto the header: only an accumulator, such as a table of dead ends, is changed in place.";

/// The advice for a student whose file lacks what the checks call.
const KEEP_THE_NAME: &str = "The checks call your code by the names that were handed out. Keep the \
    name, the `pub` and the\nheader of each function and type in src/lib.rs, and do not edit checks.rs.";

impl Stop {
    /// Purpose: makes the stop of code that panicked at `place`, saying `words`.
    ///
    /// Contract: `of_panic : string, string -> Stop`
    pub fn of_panic(place: &str, words: &str) -> Stop {
        if words.starts_with("not yet implemented") || words.starts_with("not implemented") {
            Stop::Unwritten(format!("Not written yet: replace the `todo!()` at {place}."))
        } else {
            Stop::Panicked(format!("It panicked at {place}:\n{}", opening(words)))
        }
    }

    /// Purpose: tells whether the code ran out of time.
    ///
    /// Contract: `is_late : Stop -> boolean`
    pub fn is_late(&self) -> bool {
        matches!(self, Stop::NeverEnds | Stop::TooSlow | Stop::PrintsTooMuch)
    }

    /// Purpose: names this sort of stop, in words that are the same for everyone who meets it.
    ///
    /// Contract: `name : Stop -> string`
    pub fn name(&self) -> &'static str {
        match self {
            Stop::Uncompiled(_) => "The code does not compile",
            Stop::Uncallable(_) => "The grader cannot call `answer`",
            Stop::Unwritten(_) => "The code is not finished",
            Stop::Wrong(_) => "The result is wrong",
            Stop::Panicked(_) => "The code panics",
            Stop::Overflowed => "The code overflows the stack",
            Stop::Exited => "The code ends the program early",
            Stop::NeverEnds => "The code runs out of time, and may never end",
            Stop::TooSlow => "The code is too slow",
            Stop::PrintsTooMuch => "The code prints too much",
            Stop::OutOfMemory => "The code runs out of memory",
            Stop::NotTried => "The code was not tried",
        }
    }

    /// Purpose: says what happened and what to do, where the stop's own words do not.
    ///
    /// Contract: `advice : Stop -> string`
    pub fn advice(&self) -> String {
        let runaway = |what: &str| format!("{what}\n{TERMINATION}");
        match self {
            Stop::Unwritten(_) | Stop::Wrong(_) | Stop::Panicked(_) => String::new(),
            Stop::Uncompiled(_) => "It does not compile. Keep the names and headers that you were \
                given, and use no crate that you were not given."
                .into(),
            Stop::Uncallable(_) => "`answer` must be `pub`, at the top of the crate, with the \
                header that you were given."
                .into(),
            Stop::Overflowed => {
                runaway("Stack overflow: a function kept calling itself and never returned.")
            }
            Stop::Exited => "The program ended without answering, as `process::exit` makes it do. \
                Return a value instead."
                .into(),
            Stop::NeverEnds => runaway("An endless loop? It was stopped when its time ran out."),
            Stop::TooSlow => "It is too slow: it was still searching when its time ran out.\n\
                Does it stop at the first solution? Does it do the same work many times?"
                .into(),
            Stop::PrintsTooMuch => "It prints too much: it had printed over a megabyte when its \
                time ran out.\nPrinting is slow. Take out each `println!` and `dbg!`, and try again."
                .into(),
            Stop::OutOfMemory => runaway("Too much memory: something grew until it was stopped."),
            Stop::NotTried => "It was not tried, because an earlier case reached a limit.".into(),
        }
    }

    /// Purpose: gives the words that the compiler, a check or a panic had for this stop, if any.
    ///
    /// Contract: `words : Stop -> string`
    pub fn words(&self) -> &str {
        match self {
            Stop::Uncompiled(words)
            | Stop::Uncallable(words)
            | Stop::Unwritten(words)
            | Stop::Wrong(words)
            | Stop::Panicked(words) => words,
            _ => "",
        }
    }
}

impl fmt::Display for Stop {
    /// Purpose: writes all that a student should read about this stop.
    ///
    /// Contract: `fmt : Stop, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", format!("{}\n\n{}", self.advice(), self.words()).trim_matches('\n'))
    }
}

/// Purpose: gives as much of the start of `text` as a person would read.
///
/// Contract: `opening : string -> string`
pub fn opening(text: &str) -> String {
    let lines = text.trim().lines().take(40).map(|line| line.chars().take(600).collect());
    lines.collect::<Vec<String>>().join("\n")
}

/// Purpose: leaves out of what a program `printed` the lines that Rust adds when it stops one.
///
/// Contract: `own_printing : string -> string`
pub fn own_printing(printed: &str) -> String {
    let is_rusts = |line: &str| {
        line.ends_with("has overflowed its stack")
            || ["fatal runtime error", "memory allocation of"].iter().any(|it| line.starts_with(it))
    };
    printed.lines().filter(|line| !is_rusts(line)).collect::<Vec<_>>().join("\n")
}

/// Purpose: says what to do about the first of the compiler's `messages` that is of a known kind,
/// where its own advice would lead a beginner astray. Only an exercise that `has_support` is told
/// to import from that.
///
/// Contract: `advice : string, boolean -> string or false`
///
/// Requires: `messages` has no colours.
pub fn advice(messages: &str, has_support: bool) -> Option<String> {
    format!("\n{messages}").split("\nerror").skip(1).find_map(|error| about(error, has_support))
}

/// Purpose: says what to do about one `error`, if it is of a known kind.
///
/// Contract: `about : string, boolean -> string or false`
fn about(error: &str, has_support: bool) -> Option<String> {
    let says = |words: &str| error.contains(words);
    let place = error.lines().find(|line| line.trim_start().starts_with("--> ")).unwrap_or("");
    if says("crate `pegs`") || says("gated behind") {
        Some(NOT_GIVEN.into())
    } else if says("behind a `&` reference") || says("behind a shared reference") {
        Some(CLONE_IT.into())
    } else if place.contains("checks.rs:") && says("types differ in mutability") {
        Some(format!("{KEEP_THE_NAME}\n{CLONE_IT}"))
    } else if place.contains("checks.rs:") {
        Some(KEEP_THE_NAME.into())
    } else if has_support && ["[E0412]", "[E0422]", "[E0425]", "[E0433]"].into_iter().any(says) {
        to_import(error.split('`').nth(1)?)
    } else {
        None
    }
}

/// Purpose: says how to import `name`, if it is one that every exercise is given.
///
/// Contract: `to_import : string -> string or false`
fn to_import(name: &str) -> Option<String> {
    let homes = GIVEN.iter().filter(|(_, names)| names.contains(&name));
    let lines: Vec<String> =
        homes.map(|(module, _)| format!("`use support::{module}::{name};`")).collect();
    (!lines.is_empty()).then(|| {
        format!(
            "Import `{name}` with {}.\nPut that line where you use the name: at the top of the \
             file, of `mod tests`, or of the doc example.",
            lines.join(", or for chess ")
        )
    })
}
