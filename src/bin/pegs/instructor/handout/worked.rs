//! Quoting the worked example, which is the one source of what other assignments share with it.

use anyhow::{Context, Result};

use crate::common::assignment::Assignment;

/// Purpose: gives the paragraphs of the worked example's `file`, from the one that holds `first` up
/// to the one that holds `next`. If `next` is empty, it gives all the rest.
///
/// Contract: `quote : string, string, string -> Result<string>`
pub fn quote(file: &str, first: &str, next: &str) -> Result<String> {
    let text = Assignment::embedded().text(file)?;
    let paragraphs = Vec::from_iter(text.split("\n\n"));
    let place = |words: &str| {
        let found = paragraphs.iter().position(|paragraph| paragraph.contains(words));
        found.with_context(|| format!("the triangle's {file} lacks {words:?}"))
    };
    let end = if next.is_empty() { paragraphs.len() } else { place(next)? };
    let quoted = paragraphs.get(place(first)?..end);
    let quoted = quoted.with_context(|| format!("the triangle's {file} has {next:?} too early"))?;
    Ok(quoted.join("\n\n").trim_end().into())
}
