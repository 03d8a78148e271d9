//! Withholding the book's samples that a team could hand in as its review.

use std::path::Path;

use anyhow::Result;
use pegs::review::{self, Brief, Scope};

use crate::book::definition;
use crate::common::files::Files;

/// Purpose: removes from `files` each sample that passes the review of `brief`. What the chapters
/// quote from it is copied into them from `course`.
///
/// Contract: `withhold : Files, Brief, Path -> Result<()>`
pub fn withhold(files: &mut Files, brief: &'static Brief, course: &Path) -> Result<()> {
    if brief.examples != Brief::standard().examples {
        // The samples are designs of the worked example, so a run would fail them.
        return Ok(());
    }
    let passes = |name: &String, bytes: &mut Vec<u8>| {
        let load = |path: &str| Ok((path == name).then(|| String::from_utf8_lossy(bytes).into()));
        name.starts_with("book/samples/")
            && review::check_against(brief, &[name], load, Scope::Review)
                .is_ok_and(|report| report.is_complete())
    };
    let withheld: Vec<String> = files.extract_if(.., passes).map(|(name, _)| name).collect();
    for (_, page) in files.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
        for sample in &withheld {
            *page = without(&String::from_utf8_lossy(page), sample, course)?.into();
        }
    }
    Ok(())
}

/// Purpose: gives `page` as it reads without the file `sample` of `course`: it has the definitions
/// that it showed, and a remark below each command that names the file.
///
/// Contract: `without : string, string, Path -> Result<string>`
fn without(page: &str, sample: &str, course: &Path) -> Result<String> {
    let mut lines = Vec::new();
    let mut is_remark_due = false;
    for line in page.lines() {
        let argument = line.strip_prefix("{{#definition ").and_then(|it| it.strip_suffix("}}"));
        match argument.filter(|argument| argument.starts_with(sample)) {
            Some(argument) => lines.push(definition::fetch(course, argument)?),
            None => lines.push(line.to_string()),
        }
        is_remark_due |= line.starts_with("$ ") && line.contains(sample);
        if is_remark_due && line == "```" {
            lines.push(format!(
                "\n`{sample}` is not in your copy of the course. Try the command on your own project."
            ));
            is_remark_due = false;
        }
    }
    Ok(lines.join("\n") + "\n")
}
