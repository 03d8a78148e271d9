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
