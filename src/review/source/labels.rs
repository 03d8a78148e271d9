//! The labels that open the parts of a comment, however they are spelt and decorated.

/// A label is a word that opens one part of a doc comment. Each is named as the course spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Purpose,
    Contract,
    Recipe,
    Termination,
    /// A part that no check reads, such as `Requires:`.
    Other,
}

/// The spellings of each label, in lower case.
const LABELS: [(Label, &[&str]); 5] = [
    (Label::Purpose, &["purpose", "purpose statement", "data definition", "interpretation"]),
    (Label::Contract, &["contract", "signature"]),
    (Label::Recipe, &["recipe", "design recipe", "adjective", "strategy", "design strategy"]),
    (Label::Termination, &["termination", "termination argument", "terminates"]),
    (Label::Other, &["requires", "example", "examples", "header", "panics", "errors", "safety"]),
];

/// Purpose: cuts `line` before each sentence that opens with a label, into at least one part.
///
/// Contract: `split_at_labels : string -> (listof (Label or false, string))`
pub fn split_at_labels(line: &str) -> Vec<(Option<Label>, &str)> {
    let ends = line.match_indices([' ', '\t']).map(|(at, _)| at);
    let cuts = ends
        .filter(|&at| line[..at].ends_with(['.', ';', '`']) && read_label(&line[at..]).is_some());
    let mut start = 0;
    let parts = cuts.chain([line.len()]).map(|end| &line[std::mem::replace(&mut start, end)..end]);
    parts.map(|part| read_label(part).map_or((None, part), |(l, rest)| (Some(l), rest))).collect()
}

/// Purpose: finds the label that opens `line`, however it is decorated, and the text after it.
///
/// Contract: `read_label : string -> (Label, string) or false`
fn read_label(line: &str) -> Option<(Label, &str)> {
    const DECORATION: [char; 4] = ['*', '_', '`', ']'];
    const MARKS: [&str; 9] = ["::", ":", "：", "—", "–", "-- ", "- ", "= ", "=> "];
    let start = line
        .chars()
        .take(12)
        .position(|c| !(" \t*_`#->+.);@[".contains(c) || c.is_ascii_digit()))?;
    let (opening, bare) = line.split_at(start);
    let end = bare.find(|c: char| !(c.is_ascii_alphabetic() || c == ' ')).unwrap_or(bare.len());
    let word = bare[..end].trim().to_lowercase();
    let &(label, _) = LABELS.iter().find(|(_, spellings)| spellings.contains(&word.as_str()))?;
    let rest = bare[end..].trim_start_matches(DECORATION).trim_start();
    let is_heading = rest.is_empty() && opening.contains(['#', '*']);
    let is_enclosed = opening.ends_with(['*', '[']) && bare[end..].starts_with(['*', ']']);
    let marked = MARKS.iter().find_map(|mark| rest.strip_prefix(mark));
    let text =
        marked.or((is_heading || is_enclosed || rest == "-").then(|| rest.trim_matches('-')))?;
    // In `**Contract:**` the decoration closes after the colon.
    let is_open = !bare[end..].starts_with(DECORATION);
    let closing =
        text.trim_start_matches(|c| is_open && DECORATION.contains(&c) && opening.contains(c));
    Some((label, closing.trim()))
}

/// Purpose: lists, in lower case, what each clause of `line` defines: the `board` of "A board is",
/// or of "Board: rows".
///
/// Contract: `subjects : string -> (listof string)`
pub fn subjects(line: &str) -> Vec<String> {
    let plain = line.to_lowercase().replace(['`', '*', '[', ']'], "").replace(':', " : ");
    let defined = |clause: &str| {
        let opening: Vec<&str> = clause.split_whitespace().take(6).collect();
        let verb = opening.iter().position(|word| ["is", "are", ":", "="].contains(word));
        // A name may have an article, and two names may share the verb.
        let names = opening[..verb.unwrap_or(0)].split(|word| *word == "and");
        let names = names.filter(|name| name.len() <= 2).filter_map(|name| name.last());
        Vec::from_iter(names.map(|name| name.to_string()))
    };
    plain.split(['.', ';', ',']).flat_map(defined).collect()
}
