//! Comments as they stand in a file, where Rust has not tied them to a definition.

use super::file::File;

/// The most lines of one comment that are read.
const MAX_LINES: usize = 60;

/// Lines are the lines of a comment without its marks, each with its number in the file.
pub type Lines = Vec<(usize, String)>;

/// Purpose: reads the comment, of `//` lines or in `/* */`, that ends on the line numbered `last`.
///
/// Contract: `ending_at : File, number -> Lines`
pub fn ending_at(file: &File, last: usize) -> Lines {
    let upward = (1..=last).rev().take(MAX_LINES);
    let line = |number: usize| file.text_of(number).trim_start();
    if line(last).ends_with("*/") {
        let first = upward.clone().find(|&number| line(number).contains("/*"));
        let first = first.filter(|&first| line(first).starts_with("/*")).unwrap_or(last + 1);
        let bare = |number| {
            let text = file.text_of(number).trim_end_matches("*/");
            let opened = text.trim_start().strip_prefix("/*");
            (number, unstarred(opened.map_or(text, |it| it.trim_start_matches(['*', '!']))).into())
        };
        return (first..=last).map(bare).collect();
    }
    let is_inner = line(last).starts_with("//!");
    let is_part = |&number: &usize| {
        line(number).starts_with("//") && line(number).starts_with("//!") == is_inner
    };
    let bare = |number| (number, line(number).trim_start_matches(['/', '!']).to_string());
    let mut lines: Lines = upward.take_while(is_part).map(bare).collect();
    lines.reverse();
    lines
}

/// Purpose: gives a `line` of a block comment without the star that may open it.
///
/// Contract: `unstarred : string -> string`
pub fn unstarred(line: &str) -> &str {
    line.trim_start().strip_prefix('*').filter(|rest| !rest.starts_with('*')).unwrap_or(line)
}

/// Purpose: lists the comments at the margin of `file` that are not about a function.
///
/// Contract: `on_data : File -> (listof Lines)`
pub fn on_data(file: &File) -> Vec<Lines> {
    let is_last = |&number: &usize| {
        let (line, next) = (file.text_of(number), file.text_of(number + 1));
        let ends = line.starts_with("//") && !next.starts_with("//") || line.ends_with("*/");
        let mut below = (number + 1..number + 5).map(|below| file.text_of(below));
        ends && !below.find(|it| !it.starts_with("#[")).is_some_and(|it| it.contains("fn "))
    };
    (1..=file.lines.len()).filter(is_last).map(|last| ending_at(file, last)).collect()
}

/// Purpose: lists, in lower case, what each clause of `line` defines: the `board` of "A board is".
///
/// Contract: `subjects : string -> (listof string)`
pub fn subjects(line: &str) -> Vec<String> {
    const ARTICLES: [&str; 7] = ["a", "an", "the", "each", "and", "-", "while"];
    const VERBS: [&str; 9] = ["is", "are", ":", "-", "=", "—", "has", "holds", "represents"];
    let plain = line.to_lowercase().replace(['`', '*', '[', ']'], "").replace(':', " : ");
    let defined = |clause: &str| {
        let said = clause.split_whitespace().skip_while(|word| ARTICLES.contains(word));
        match Vec::from_iter(said.take(5))[..] {
            [one, "and", "a", other, "are"] | [one, "and", other, "are" | ":", ..] => {
                vec![one.to_string(), other.to_string()]
            }
            [one, verb, _, ..] if VERBS.contains(&verb) => vec![one.to_string()],
            _ => Vec::new(),
        }
    };
    plain.split(['.', ';', ',']).flat_map(defined).collect()
}

/// Purpose: gives the text of `lines` as it was laid out, moved to the margin.
///
/// Contract: `laid_out : Lines -> string`
pub fn laid_out(lines: &Lines) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = lines.iter().map(|(_, line)| line.trim_end());
    let margin = written.clone().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let moved: Vec<&str> = written.map(|line| line.get(margin..).unwrap_or("")).collect();
    moved.join("\n").trim_matches('\n').to_string()
}
