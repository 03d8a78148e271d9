//! What the path of a file says about which version of the work it is.

use std::cmp::Reverse;

use super::submission::{Origin, Submission};
use crate::common::names;

/// Words that mark work which has been put aside.
const PUT_ASIDE: [&str; 5] = ["old", "backup", "bak", "saved", "stub"];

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

/// Purpose: gives the age of the file at `path` in `submission`.
///
/// Contract: `age : Submission, string, boolean -> Age`
pub fn age(submission: &Submission, path: &str, is_loose: bool) -> Age {
    let words = names::words(path);
    let is_draft = |word: &&String| word.contains("draft") || PUT_ASIDE.contains(&word.as_str());
    let top = path.split('/').next().and_then(|top| submission.order.get(top));
    let order = top.copied().unwrap_or(0);
    // A download from Canvas holds one attempt, and its numbers only tell which upload came last.
    let attempt = if matches!(submission.origin, Origin::Canvas(_)) { 0 } else { order };
    Age {
        drafts: words.iter().filter(is_draft).count(),
        attempt: Reverse(attempt),
        is_loose,
        version: Reverse(version(&words)),
        upload: Reverse(order),
    }
}

/// Purpose: tells whether the `words` of a path say `final`, and ranks a number such as that of `v2`
/// or `version 2`. A path without one comes between `v1` and `v2`.
///
/// Contract: `version : (listof string) -> (boolean, number)`
fn version(words: &[String]) -> (bool, u64) {
    let number_at = |place: usize| {
        let rest = ["version", "final", "v"].iter().find_map(|it| words[place].strip_prefix(it))?;
        let digits = if rest.is_empty() { words.get(place + 1)? } else { rest };
        digits.parse::<u32>().ok()
    };
    let number = (0..words.len()).filter_map(number_at).next_back();
    (words.iter().any(|it| it.starts_with("final")), number.map_or(3, |it| 2 * u64::from(it)))
}
