//! The command line of an exercise's checks, which is that of any Rust tests.

use std::num::NonZero;
use std::{env, io, thread};

/// The options that take a value, and that make no difference here.
const WITH_VALUE: [&str; 3] = ["--color", "--format", "-Z"];

/// The options without a value that make no difference here.
const HARMLESS: [&str; 3] = ["-q", "--quiet", "--test"];

/// Options say which checks and tests to run, and what to show of them.
#[derive(Default)]
pub struct Options {
    /// Words of which a name must hold one, if there are any.
    filters: Vec<String>,
    /// Words of which a name must hold none.
    skips: Vec<String>,
    /// Whether those must be the whole name.
    is_exact: bool,
    /// `--ignored` or `--include-ignored`, if either was given.
    pub ignored: Option<String>,
    /// Whether to give the names, and run nothing.
    pub only_lists: bool,
    /// Whether to leave out the student's own tests and examples.
    pub only_checks: bool,
    /// Whether to show all that the code prints.
    pub shows_output: bool,
    /// Whether to explain only the first failure.
    pub explains_first: bool,
    /// How many checks may run at once, if that was said.
    threads: Option<NonZero<usize>>,
}

impl Options {
    /// Purpose: reads this program's arguments.
    ///
    /// Contract: `read : -> io::Result<Options>`
    pub fn read() -> io::Result<Options> {
        let mut options = Options::default();
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            let (name, attached) = word.split_once('=').unwrap_or((&word, ""));
            let mut value =
                || if attached.is_empty() { words.next() } else { Some(attached.into()) };
            match name {
                "--skip" => options.skips.extend(value()),
                "--test-threads" => {
                    let number = value().unwrap_or_default().parse();
                    let refusal = |_| io::Error::other("--test-threads takes a number, from 1");
                    options.threads = Some(number.map_err(refusal)?);
                }
                "--exact" => options.is_exact = true,
                "--ignored" | "--include-ignored" => options.ignored = Some(name.into()),
                "--list" => options.only_lists = true,
                "--nocapture" | "--no-capture" | "--show-output" => options.shows_output = true,
                "--checks-only" => options.only_checks = true,
                "--explain-first" => options.explains_first = true,
                _ if WITH_VALUE.contains(&name) => drop(value()),
                _ if HARMLESS.contains(&name) => {}
                _ if !name.starts_with('-') => options.filters.push(word),
                _ => {
                    let known = "--nocapture, --exact, --skip, --list and --ignored";
                    return Err(io::Error::other(format!("{name} is not one of {known}")));
                }
            }
        }
        Ok(options)
    }

    /// Purpose: tells how many checks may run at once, which is usually one on each processor.
    ///
    /// Contract: `threads : Options -> number`
    pub fn threads(&self) -> usize {
        self.threads.or(thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    /// Purpose: tells whether the filters choose what is listed as `name`. An exact filter may
    /// leave out the words, such as `your tests:`, that say whose it is.
    ///
    /// Contract: `chooses : Options, string -> boolean`
    pub fn chooses(&self, name: &str) -> bool {
        let own = name.strip_prefix("your ").and_then(|it| it.split_once(": ")).map(|it| it.1);
        let fits = |word: &String| match self.is_exact {
            true => name == word || own == Some(word),
            false => name.contains(word),
        };
        (self.filters.is_empty() || self.filters.iter().any(fits)) && !self.skips.iter().any(fits)
    }

    /// Purpose: tells whether the check `name` is to be run. No check is an ignored test.
    ///
    /// Contract: `runs_check : Options, string -> boolean`
    pub fn runs_check(&self, name: &str) -> bool {
        self.chooses(name) && self.ignored.as_deref() != Some("--ignored")
    }

    /// Purpose: tells whether nothing more can be chosen, once `count` checks have been.
    ///
    /// Contract: `has_found_all : Options, number -> boolean`
    pub fn has_found_all(&self, count: usize) -> bool {
        self.is_exact && count > 0 && count == self.filters.len()
    }

    /// Purpose: tells whether anything may have been left out.
    ///
    /// Contract: `is_filtered : Options -> boolean`
    pub fn is_filtered(&self) -> bool {
        !self.filters.is_empty() || !self.skips.is_empty() || !self.runs_check("")
    }
}
