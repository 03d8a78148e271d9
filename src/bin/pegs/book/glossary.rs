//! Telling the book's search where each word of the glossary is taught.

use std::path::Path;

use mdbook_preprocessor::book::Book;
use pegs::draw::player;
use serde_json::json;

/// The folder of the glossary, from which its links start.
const FOLDER: &str = "reference";

/// Purpose: adds the terms of the glossary to every chapter of `book`, as JSON for
/// `book/theme/search.js`.
///
/// Contract: `share_terms : Book -> ()`
pub fn share_terms(book: &mut Book) {
    let file = Path::new(FOLDER).join("glossary.md");
    let Some(glossary) = book.chapters().find(|it| it.path.as_ref() == Some(&file)) else { return };
    let terms: Vec<_> = glossary.content.lines().filter_map(term).collect();
    let data = format!("\n\n<div class=\"terms\">{}</div>\n", player::data(&json!(terms)));
    book.for_each_chapter_mut(|chapter| chapter.content += &data);
}

/// Purpose: reads the word in a `row` of the glossary, and its link from the top of the built book.
///
/// Contract: `term : string -> (string, string) or false`
fn term(row: &str) -> Option<(String, String)> {
    let (word, rest) = row.strip_prefix("| [")?.split_once("](")?;
    let (link, _) = rest.split_once(')')?;
    let link = link.strip_prefix("../").map_or_else(|| format!("{FOLDER}/{link}"), String::from);
    Some((word.replace('`', ""), link.replace(".md", ".html")))
}
