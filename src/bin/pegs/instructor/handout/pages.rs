//! Taking out of a page of Markdown whatever is for staff.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// The headings of the sections that are for staff.
const STAFF_HEADINGS: [&str; 2] = ["For instructors", "Adding an exercise"];

/// How a note for staff begins.
const STAFF_NOTE: &str = "<details><summary>For the teacher</summary>";

/// Purpose: tells whether the page at `path`, which may be a link's target, is for staff.
///
/// Contract: `is_for_staff : string -> boolean`
pub fn is_for_staff(path: &str) -> bool {
    let page = path.split('#').next().unwrap_or_default();
    !path.contains("://") && (page.contains("instructors/") || page.ends_with("maintaining.md"))
}

/// Purpose: gives `page` without its notes and sections for staff, and without each paragraph, list
/// item and table row that links to a page for staff.
///
/// Contract: `for_students : string -> string`
pub fn for_students(page: &str) -> String {
    let mut cuts = [notes(page), sections(page), links(page)].concat();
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
    page.match_indices(STAFF_NOTE).map(note).collect()
}

/// Purpose: finds the sections for staff in `page`, each from its heading to the next of its rank.
///
/// Contract: `sections : string -> (listof Range<number>)`
fn sections(page: &str) -> Vec<Range<usize>> {
    let mut headings: Vec<(HeadingLevel, Range<usize>)> = Vec::new();
    for (event, span) in Parser::new(page).into_offset_iter() {
        if let Event::Start(Tag::Heading { level, .. }) = event {
            headings.push((level, span));
        }
    }
    let mut found = Vec::new();
    for (index, (level, span)) in headings.iter().enumerate() {
        if STAFF_HEADINGS.contains(&page[span.clone()].trim_start_matches('#').trim()) {
            let next = headings[index + 1..].iter().find(|(other, _)| other <= level);
            found.push(span.start..next.map_or(page.len(), |(_, next)| next.start));
        }
    }
    found
}

/// Purpose: finds the paragraphs, list items and table rows of `page` that link to a page for staff.
///
/// Contract: `links : string -> (listof Range<number>)`
fn links(page: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (event, span) in Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::Paragraph | Tag::Item | Tag::TableRow) => open.push(span),
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableRow) => drop(open.pop()),
            Event::Start(Tag::Link { dest_url, .. }) if is_for_staff(&dest_url) => {
                found.extend(open.first().cloned());
            }
            _ => {}
        }
    }
    found
}
