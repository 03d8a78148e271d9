//! Which version of the work a program is: how far it has got, and what its path says.

use std::cmp::Reverse;

use pegs::rust;

use super::Work;
use super::paths::top_of;

/// Words that mark work which has been put aside.
const PUT_ASIDE: [&str; 5] = ["old", "backup", "bak", "saved", "stub"];

/// A headway is how far a program has got, with the furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Headway {
    /// The reviewed function, or `answer`, is written.
    Begun,
    /// One of them is there, as in the stub.
    Stub,
    /// Neither is there, but there are other functions.
    Other,
    /// There are no functions.
    Blank,
}

/// Purpose: tells how far the program in `texts` has got, and how many of `function` and `answer`
/// it has written.
///
/// Contract: `headway : (listof string), string -> (Headway, number)`
pub fn headway(texts: &[&str], function: &str) -> (Headway, usize) {
    let all = Vec::from_iter(texts.iter().flat_map(|text| rust::functions(text)));
    let named = |name| all.iter().find(|it| it.name == name);
    let (reviewed, answer) = (named(function), named("answer"));
    // The stub has most of `answer`.
    let is_whole = |it: &rust::Declaration| rust::code(it.text).iter().all(|it| it.text != "todo");
    let written = usize::from(reviewed.is_some_and(|it| !it.is_stub))
        + usize::from(answer.is_some_and(is_whole));
    let headway = match () {
        _ if written > 0 => Headway::Begun,
        _ if reviewed.or(answer).is_some() => Headway::Stub,
        _ if !all.is_empty() => Headway::Other,
        _ => Headway::Blank,
    };
    (headway, written)
}

/// An age sorts the versions of one piece of work, with the one that should be graded first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Age {
    /// How often the path says that it is a draft, or has been put aside.
    drafts: usize,
    /// Its attempt, where the download has several.
    attempt: Reverse<u64>,
    /// Whether it lies loose, and not in a crate with a manifest.
    is_loose: bool,
    /// The version that the path names.
    version: Reverse<(bool, u64)>,
    /// Its place among files that were handed in together.
    upload: Reverse<u64>,
}

/// Purpose: gives the age of the file at `path` in `work`.
///
/// Contract: `age : Work, string, boolean -> Age`
pub fn age(work: &Work, path: &str, is_loose: bool) -> Age {
    let lower = path.to_lowercase();
    let words = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = Vec::from_iter(words);
    let is_draft = |word: &&&str| word.contains("draft") || PUT_ASIDE.contains(word);
    let order = work.order.get(top_of(path)).copied().unwrap_or(0);
    Age {
        drafts: words.iter().filter(is_draft).count(),
        attempt: Reverse(if work.is_one_attempt { 0 } else { order }),
        is_loose,
        version: Reverse(version(&words)),
        upload: Reverse(order),
    }
}

/// Purpose: tells whether the `words` of a path say `final`, and ranks a number such as that of `v2`
/// or `version 2`. A path without one comes between `v1` and `v2`.
///
/// Contract: `version : (listof string) -> (boolean, number)`
fn version(words: &[&str]) -> (bool, u64) {
    let number_at = |place: usize| {
        let rest = ["version", "final", "v"].iter().find_map(|it| words[place].strip_prefix(it))?;
        let digits = if rest.is_empty() { words.get(place + 1)? } else { rest };
        digits.parse::<u32>().ok()
    };
    let number = (0..words.len()).filter_map(number_at).next_back();
    (words.iter().any(|it| it.starts_with("final")), number.map_or(3, |it| 2 * u64::from(it)))
}
