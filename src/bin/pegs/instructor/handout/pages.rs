//! Taking out of the book whatever students should not have: what is for staff, and any sample that
//! a team could hand in as its review.

use std::ops::Range;

use anyhow::{Context, Result};
use pegs::review::{self, Brief, Scope};
use pegs::rust::beside;
use pulldown_cmark::{Event, Parser, Tag};

use crate::common::{Assignment, Files};
use crate::instructor::pack::{SUMMARY, text_of};

/// How the headings begin of the sections that are for staff.
const STAFF_HEADINGS: [&str; 2] = ["For instructors", "Adding an exercise"];

/// A link is a place where one page leads to another.
struct Link {
    /// The other page's path, without any heading.
    page: String,
    /// The stretches before and after the link's words.
    marks: [Range<usize>; 2],
}

/// Purpose: takes out of `files` the pages that the book's contents list for staff, and takes the
/// notes, sections and links for staff out of the other pages.
///
/// Contract: `for_students : Files -> ()`
pub fn for_students(files: &mut Files) {
    let contents = files.get(SUMMARY).map(|bytes| text_of(bytes)).unwrap_or_default();
    let listed = staff_sections(&contents).into_iter().flat_map(|part| links(&contents[part]));
    let for_staff: Vec<String> = listed.filter_map(|link| beside(SUMMARY, &link.page)).collect();
    files.retain(|name, _| !for_staff.contains(name));
    for (name, bytes) in files.iter_mut().filter(|(name, _)| name.ends_with(".md")) {
        let page = text_of(bytes);
        let mut cuts = [notes(&page), staff_sections(&page)].concat();
        for link in links(&page) {
            if beside(name, &link.page).is_some_and(|page| for_staff.contains(&page)) {
                cuts.extend(link.marks);
            }
        }
        *bytes = without(&page, cuts).into();
    }
}

/// Purpose: gives `page` without the stretches `cuts`, which may overlap.
///
/// Contract: `without : string, (listof Range<number>) -> string`
fn without(page: &str, mut cuts: Vec<Range<usize>>) -> String {
    cuts.sort_by_key(|cut| cut.start);
    let (mut kept, mut done) = (String::new(), 0);
    for cut in cuts {
        kept += &page[done..cut.start.max(done)];
        done = done.max(cut.end);
    }
    kept + &page[done..]
}

/// Purpose: finds the notes for staff in `page`.
///
/// Contract: `notes : string -> (listof Range<number>)`
fn notes(page: &str) -> Vec<Range<usize>> {
    let note = |(start, _): (usize, &str)| {
        let rest = page[start..].split_once("</details>").map_or("", |(_, rest)| rest);
        start..page.len() - rest.trim_start().len()
    };
    page.match_indices("<details><summary>For the teacher</summary>").map(note).collect()
}

/// Purpose: finds the sections for staff in `page`, with the sections below them.
///
/// Contract: `staff_sections : string -> (listof Range<number>)`
fn staff_sections(page: &str) -> Vec<Range<usize>> {
    let heading = |(event, span): (Event, Range<usize>)| match event {
        Event::Start(Tag::Heading { level, .. }) => Some((level, span.start)),
        _ => None,
    };
    let headings = Vec::from_iter(Parser::new(page).into_offset_iter().filter_map(heading));
    let mut found = Vec::new();
    for (index, &(level, start)) in headings.iter().enumerate() {
        let title = page[start..].trim_start_matches(['#', ' ']);
        if STAFF_HEADINGS.iter().any(|words| title.starts_with(words)) {
            let next = headings[index + 1..].iter().find(|(other, _)| *other <= level);
            found.push(start..next.map_or(page.len(), |&(_, end)| end));
        }
    }
    found
}

/// Purpose: lists the links in `page`.
///
/// Contract: `links : string -> (listof Link)`
fn links(page: &str) -> Vec<Link> {
    let link = |(event, span): (Event, Range<usize>)| {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { return None };
        let words_end = span.start + page[span.clone()].rfind("](")?;
        let marks = [span.start..span.start + 1, words_end..span.end];
        Some(Link { page: dest_url.split('#').next()?.into(), marks })
    };
    Parser::new(page).into_offset_iter().filter_map(link).collect()
}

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
