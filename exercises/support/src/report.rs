//! Putting results into words for a student, and into JSON for the `pegs` command.

use std::io::{self, IsTerminal, Write};
use std::{env, fs};

use pegs::harness::{Limits, Stop, Test, advice, own_printing};

use crate::options::Options;

/// What one check, test or example of an exercise may use.
pub const LIMITS: Limits = Limits { seconds: 4.0, megabytes: 256 };

/// How many failures are explained in full. The rest are only listed.
const EXPLAINED: usize = 3;

/// How many lines are shown of what a program printed.
const QUOTED_LINES: usize = 24;

/// How many lines one explanation may have.
const MESSAGE_LINES: usize = 100;

/// The words of the panics that beginners meet most, each with what it means. The first to fit is used.
const PANICS: [(&str, &str); 3] = [
    (
        "but the index is 1844674407",
        "An index that huge was a negative number before `as usize`. Test it first.",
    ),
    ("index out of bounds", "A list's places count from 0, so the last is its `len` less 1."),
    (
        "attempt to subtract with overflow",
        "A `usize` can't go below 0. Test that it is large enough, then subtract.",
    ),
];

/// A line is the result of one check, test or example.
pub struct Line {
    /// What it tries, after any words that say whose it is.
    pub name: String,
    /// What it is, as the file `PEGS_REPORT` has that: a `check`, a `test` or an `example`.
    pub kind: &'static str,
    /// Why it did not pass, or `None` if it did.
    pub stop: Option<Stop>,
    /// The explanation of a failure, or a remark on a pass.
    pub message: String,
    /// All that the student's code printed.
    pub printed: String,
}

impl Line {
    /// Purpose: makes the result of the check `name`, which came to `stop` or passed. Its
    /// explanation is those of `paragraphs` that say anything, and the meaning of a common panic.
    ///
    /// Contract: `of_check : string, Stop or false, (listof string) -> Line`
    pub fn of_check(name: &str, stop: Option<Stop>, paragraphs: &[&str]) -> Line {
        let is_quoted = |words: &str| paragraphs.iter().any(|text| text.contains(words));
        let meaning = PANICS.iter().find(|(words, _)| is_quoted(words)).map(|&(_, said)| said);
        let trimmed = paragraphs.iter().map(|text| text.trim_end()).chain(meaning);
        let message = trimmed.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n");
        let message = shorten(&message, MESSAGE_LINES);
        Line { name: name.to_string(), kind: "check", stop, message, printed: String::new() }
    }

    /// Purpose: makes the result of the student's own `test`, which may import from this crate if
    /// it `has_support`.
    ///
    /// Contract: `of_test : Test, boolean -> Line`
    pub fn of_test(test: Test, has_support: bool) -> Line {
        let why = match &test.stop {
            Some(Stop::Uncompiled(errors)) => {
                let advice = advice(errors, has_support).unwrap_or_default();
                format!("It does not compile.\n\n{errors}\n\n{advice}")
            }
            other => other.as_ref().map_or(String::new(), Stop::to_string),
        };
        let quoted = if test.stop.is_some() { quote(&test.printed) } else { String::new() };
        let line = Line::of_check(&name_of(&test), test.stop, &[&why, &quoted]);
        let kind = if test.is_example { "example" } else { "test" };
        Line { printed: test.printed, kind, ..line }
    }

    /// Purpose: says how it ended, in the word that the file `PEGS_REPORT` has for that.
    ///
    /// Contract: `status : Line -> string`
    fn status(&self) -> &'static str {
        match &self.stop {
            None => "passed",
            Some(Stop::Unwritten(_)) => "unwritten",
            Some(Stop::OutOfMemory) => "memory",
            Some(Stop::Overflowed) => "overflow",
            Some(Stop::Exited) => "exited",
            Some(stop) if stop.is_late() || *stop == Stop::NotTried => "timeout",
            Some(_) => "failed",
        }
    }

    /// Purpose: gives this result's entry in the list of them all.
    ///
    /// Contract: `heading : Line -> string`
    fn heading(&self) -> String {
        let (colour, word) = match &self.stop {
            None if self.message.is_empty() => (32, "ok"),
            None => (36, "look"),
            Some(Stop::Unwritten(_)) => (33, "to do"),
            Some(stop) if stop.words().is_empty() => (31, "STOPPED"),
            Some(_) => (31, "FAILED"),
        };
        format!("\x1b[1;{colour}m{word:>7}\x1b[0m  {}\n", self.name)
    }

    /// Purpose: writes this result as a JSON object.
    ///
    /// Contract: `json : Line -> string`
    fn json(&self) -> String {
        let (name, message) = (json_string(&self.name), json_string(&plain(&self.message)));
        let (kind, status) = (self.kind, self.status());
        format!(r#"{{"name":{name},"kind":"{kind}","status":"{status}","message":{message}}}"#)
    }
}

/// Purpose: gives the name under which the student's own `test` is listed.
///
/// Contract: `name_of : Test -> string`
pub fn name_of(test: &Test) -> String {
    format!("your {}: {}", if test.is_example { "doc examples" } else { "tests" }, test.name)
}

/// Purpose: prints `lines` as `options` ask, writes them to the file that `PEGS_REPORT` names if it
/// names one, and tells whether all passed.
///
/// Contract: `deliver : (listof Line), Options -> io::Result<boolean>`
pub fn deliver(lines: &[Line], options: &Options) -> io::Result<bool> {
    if options.only_lists {
        let names: String = lines.iter().map(|line| format!("{}: test\n", line.name)).collect();
        return io::stdout().write_all(names.as_bytes()).map(|()| true);
    }
    if let Some(path) = env::var_os("PEGS_REPORT") {
        let objects: Vec<String> = lines.iter().map(Line::json).collect();
        fs::write(path, format!("{{\"format\":1,\"checks\":[{}]}}\n", objects.join(",")))?;
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let in_colour = !is_set("NO_COLOR") && (io::stdout().is_terminal() || is_set("CLICOLOR_FORCE"));
    let text = text(lines, options);
    io::stdout().write_all(if in_colour { text } else { plain(&text) }.as_bytes())?;
    Ok(lines.iter().all(|line| line.stop.is_none()))
}

/// Purpose: introduces the start and the end of what the student's code `printed`, if anything.
///
/// Contract: `quote : string -> string`
pub fn quote(printed: &str) -> String {
    let own = own_printing(printed);
    let kept: Vec<&str> = own.lines().filter(|it| !it.trim().is_empty()).collect();
    let shown = shorten(&kept.join("\n"), QUOTED_LINES);
    if shown.is_empty() { shown } else { format!("Your code printed:\n{shown}") }
}

/// Purpose: removes the colours from `text`.
///
/// Contract: `plain : string -> string`
pub fn plain(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or("").to_string();
    pieces.fold(first, |kept, piece| kept + piece.split_once('m').map_or(piece, |(_, rest)| rest))
}

/// Purpose: lists `lines`, explains as many failures as `options` ask, and says what to do next.
///
/// Contract: `text : (listof Line), Options -> string`
fn text(lines: &[Line], options: &Options) -> String {
    let mut text = String::new();
    for line in lines.iter().filter(|it| options.shows_output && !it.printed.trim().is_empty()) {
        text += &format!("\n---- {} ----\n{}\n", line.name, line.printed.trim_matches('\n'));
    }
    text += &format!("\n{}", lines.iter().map(Line::heading).collect::<String>());
    let passed = lines.iter().filter(|line| line.stop.is_none()).count();
    for line in chosen(lines).into_iter().take(if options.explains_first { 1 } else { usize::MAX })
    {
        let indented = line.message.lines().map(|row| format!("         {row}"));
        let rows: Vec<String> = indented.map(|row| row.trim_end().to_string()).collect();
        text += &format!("\n{}\n{}\n", line.heading(), rows.join("\n"));
    }
    let folder = env::current_dir().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    text += &format!("\n{name}: {passed} of {} passed. ", lines.len());
    if passed < lines.len() {
        text + &format!("Edit exercises/{name}/src/lib.rs, or try `pegs hint {name}`.\n\n")
    } else if options.is_filtered() {
        text + "The others were filtered out: `cargo test` alone runs them all.\n\n"
    } else if lines.is_empty() {
        text + "Nothing was run. Put your code in a function that has `#[test]` above it.\n\n"
    } else {
        text + "Done!\n\n"
    }
}

/// Purpose: picks the `lines` to explain: the first of each status, so that every way of going
/// wrong is named, and a few more wrong answers. Code that does not compile comes first, and
/// remarks wait until nothing else is wrong.
///
/// Contract: `chosen : (listof Line) -> (listof Line)`
fn chosen(lines: &[Line]) -> Vec<&Line> {
    let gist = |line: &Line| line.message.rsplit("panicked at").next().map(str::to_string);
    let mut chosen: Vec<&Line> = Vec::new();
    let all_pass = lines.iter().all(|line| line.stop.is_none());
    let is_due = |line: &&Line| all_pass || line.stop.is_some();
    let mut due: Vec<&Line> = lines.iter().filter(is_due).collect();
    due.sort_by_key(|line| !matches!(line.stop, Some(Stop::Uncompiled(_))));
    for line in due.into_iter().filter(|line| !line.message.is_empty()) {
        let alike = chosen.iter().filter(|other| other.status() == line.status()).count();
        let is_particular = !matches!(line.stop, Some(Stop::Unwritten(_)))
            && line.stop.as_ref().is_none_or(|stop| !stop.words().is_empty());
        let room = if is_particular { EXPLAINED } else { 1 };
        if alike < room && chosen.iter().all(|other| gist(other) != gist(line)) {
            chosen.push(line);
        }
    }
    chosen
}

/// Purpose: cuts the middle out of `text` if it has more than `most` lines, and cuts long lines.
///
/// Contract: `shorten : string, number -> string`
fn shorten(text: &str, most: usize) -> String {
    let clip = |line: &str| match line.char_indices().nth(600) {
        Some((end, _)) => format!("{} ...", &line[..end]),
        None => line.to_string(),
    };
    let mut lines: Vec<String> = text.lines().map(clip).collect();
    if lines.len() > most {
        lines.splice(most * 3 / 4..lines.len() - most / 4, ["... (more is left out) ...".into()]);
    }
    lines.join("\n")
}

/// Purpose: writes `text` in quotation marks, escaped as JSON requires.
///
/// Contract: `json_string : string -> string`
fn json_string(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' | '\0'..'\x20' => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
