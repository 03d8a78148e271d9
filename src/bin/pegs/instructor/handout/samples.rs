//! Withholding the book's samples that a team could hand in as its review.

use pegs::review::{self, Brief, Scope};

use crate::common::files::Files;
use crate::instructor::pack::text_of;

/// Purpose: takes out of `files` each sample that passes the review of `brief`, and gives those.
/// The pages say so below each command that names one.
///
/// Contract: `withhold : Files, Brief -> Files`
pub fn withhold(files: &mut Files, brief: &'static Brief) -> Files {
    let passes = |name: &String, bytes: &mut Vec<u8>| {
        let load = |path: &str| Ok((path == name).then(|| text_of(bytes)));
        // The samples are designs of the worked example, so a run would fail them on other boards.
        brief.examples == Brief::standard().examples
            && name.starts_with("book/samples/")
            && review::check_against(brief, &[name], load, Scope::Review)
                .is_ok_and(|report| report.is_complete())
    };
    let withheld = Files::from_iter(files.extract_if(.., passes));
    for (_, page) in files.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
        *page = withheld.keys().fold(text_of(page), |page, name| with_remarks(&page, name)).into();
    }
    withheld
}

/// Purpose: gives `page` with a remark below each fence that has a command about `sample`.
///
/// Contract: `with_remarks : string, string -> string`
fn with_remarks(page: &str, sample: &str) -> String {
    let advice = "is not in your copy of the course. Try the command on your own project.";
    let remarked = |stretch: &str| {
        let is_run = stretch.lines().any(|line| line.starts_with("$ ") && line.contains(sample));
        if is_run { format!("{stretch}\n`{sample}` {advice}\n") } else { stretch.into() }
    };
    page.split_inclusive("\n```\n").map(remarked).collect()
}
