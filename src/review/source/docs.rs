//! Doc comments, cut into passages at their labels, and whether a passage has been written at all.
//! What its words mean is for a person to judge.

use super::{File, Location};
use crate::review::contract::{TypeFamily, has_arrow, is_finished};
use crate::rust::{Comment, CommentLine, Subject};

/// The length in bytes beyond which a passage is no longer one contract.
const MAX_CONTRACT: usize = 2000;

/// How a blank that is still to be filled in begins.
const MARKERS: [&str; 3] = ["TODO", "TBD", "FIXME"];

/// A passage is one paragraph of a comment, or one labelled part.
pub struct Passage<'a> {
    pub label: Option<Label>,
    /// Its lines, without the label.
    pub text: String,
    /// Its first line.
    pub place: Location<'a>,
}

/// Docs are the comments on one definition.
#[derive(Default)]
pub struct Docs<'a> {
    /// All but the fenced code.
    pub passages: Vec<Passage<'a>>,
    /// All of them, laid out as they were written.
    pub written: String,
    /// Whether they were written with `//`, which Rust does not count as documentation.
    pub is_plain: bool,
    /// Whether the fenced code asserts something.
    pub has_test: bool,
}

impl<'a> Docs<'a> {
    /// Purpose: reads the comments on the definition whose `name` is on `line`. Ordinary ones count
    /// only if it has no doc comment.
    ///
    /// Contract: `of : File, string, number -> Docs`
    pub fn of(file: &'a File, name: &str, line: usize) -> Docs<'a> {
        let is_own = |it: &Subject| it.line == line && it.name.trim_start_matches("r#") == name;
        let above = file.comments_within(0..=line).iter().rev();
        let above = above.take_while(|it| it.subject.as_ref().is_none_or(|it| it.line == line));
        let own: Vec<&Comment> =
            above.filter(|it| it.subject.as_ref().is_some_and(is_own)).collect();
        let is_plain = !own.is_empty() && own.iter().all(|comment| !comment.is_doc);
        let counted = own.iter().rev().filter(|comment| comment.is_doc != is_plain);
        let lines: Vec<CommentLine> = counted.flat_map(|comment| comment.lines.clone()).collect();
        Docs { is_plain, ..Docs::from_lines(file, &lines) }
    }

    /// Purpose: gathers numbered `lines` of comment into passages.
    ///
    /// Contract: `from_lines : File, (listof CommentLine) -> Docs`
    pub fn from_lines(file: &'a File, lines: &[CommentLine]) -> Docs<'a> {
        let mut docs = Docs { written: laid_out(lines), ..Docs::default() };
        let (mut in_fence, mut after_break) = (false, true);
        for (number, line) in lines.iter().map(|line| (line.number, line.text.trim())) {
            let is_open =
                |text: &str| text.is_empty() || !in_fence && text.trim_matches('`') == "TODO";
            let awaited = docs.passages.last().filter(|last| is_open(&last.text));
            let awaited = awaited.and_then(|last| last.label).filter(|&last| last != Label::Other);
            let is_fence = line.starts_with("```") && line.matches("```").count() == 1;
            in_fence ^= is_fence;
            docs.has_test |= in_fence && line.contains("assert");
            let parts = split_at_labels(line);
            let is_code = in_fence && awaited.is_none() && parts[0].0.is_none();
            if is_fence || line.is_empty() || is_code {
                after_break = true;
                continue;
            }
            for (label, text) in parts {
                match docs.passages.last_mut() {
                    Some(last)
                        if label.is_none()
                            && (!after_break || awaited.is_some())
                            && last.takes(text) =>
                    {
                        last.text.extend([if last.text.is_empty() { "" } else { "\n" }, text]);
                    }
                    _ => {
                        let (text, place) = (text.to_string(), file.line(number));
                        docs.passages.push(Passage { label, text, place });
                    }
                }
            }
            after_break = false;
        }
        for passage in &mut docs.passages {
            passage.text = answer_below(&passage.text).unwrap_or(&passage.text).to_string();
        }
        docs
    }

    /// Purpose: reads these as the comments of the function with this `name` and `header`. Ordinary
    /// ones count only if they have a label or a contract.
    ///
    /// Contract: `read_as_function : Docs, string, string -> ()`
    pub fn read_as_function(&mut self, name: &str, header: &str) {
        if self.labelled(Label::Contract).is_none() {
            self.find_contract(name, header);
        }
        if self.is_plain && self.passages.iter().all(|passage| passage.label.is_none()) {
            self.passages.clear();
        }
    }

    /// Purpose: gives a label to an unlabelled contract for the function with this `name` and
    /// `header`. That is a line with the name and an arrow, or one with only types around an arrow.
    ///
    /// Contract: `find_contract : Docs, string, string -> ()`
    fn find_contract(&mut self, name: &str, header: &str) {
        let is_named = |line: &str| {
            let rest = line.trim_start_matches(['`', '*', ';', ' ']).strip_prefix(name);
            rest.is_some_and(|rest| rest.trim_start().starts_with(':'))
        };
        let own = words(header);
        let is_type = |word: &str| {
            let is_in_header = || words(word).iter().all(|part| own.contains(part));
            word.starts_with(char::is_uppercase)
                || ["a", "an", "or", "of", "and", "x", "f"].contains(&word)
                || TypeFamily::of(word).is_some()
                || is_in_header()
        };
        let is_signature = |line: &str| {
            line.len() < MAX_CONTRACT
                && line.split(|c: char| !c.is_alphanumeric() && c != '_').all(is_type)
        };
        for passage in &mut self.passages {
            let mut lines: Vec<&str> = passage.text.lines().collect();
            let is_prose = passage.label != Some(Label::Other);
            let is_contract =
                |line: &str| has_arrow(line) && (is_named(line) || is_prose && is_signature(line));
            let Some(index) = lines.iter().position(|line| is_contract(line)) else { continue };
            let text = lines.remove(index).to_string();
            let place = passage.place.file.line(passage.place.line + index);
            passage.text = lines.join("\n");
            self.passages.push(Passage { label: Some(Label::Contract), text, place });
            return;
        }
    }

    /// Purpose: finds the first passage that `label` opens.
    ///
    /// Contract: `labelled : Docs, Label -> Passage or false`
    pub fn labelled(&self, label: Label) -> Option<&Passage<'a>> {
        self.passages.iter().find(|passage| passage.label == Some(label))
    }

    /// Purpose: finds the passage that is labelled as the purpose, or else the first unlabelled one.
    ///
    /// Contract: `purpose : Docs -> Passage or false`
    pub fn purpose(&self) -> Option<&Passage<'a>> {
        self.labelled(Label::Purpose).or_else(|| self.prose().next())
    }

    /// Purpose: lists the passages that describe the definition in words.
    ///
    /// Contract: `prose : Docs -> (listof Passage)`
    pub fn prose(&self) -> impl Iterator<Item = &Passage<'a>> {
        let describes = |passage: &&Passage| matches!(passage.label, None | Some(Label::Purpose));
        self.passages.iter().filter(describes).filter(|passage| !passage.text.is_empty())
    }
}

impl Passage<'_> {
    /// Purpose: tells whether `line`, which comes next, may belong here. What follows a whole
    /// contract is a new passage, as a purpose is in the textbook's layout.
    ///
    /// Contract: `takes : Passage, string -> boolean`
    fn takes(&self, line: &str) -> bool {
        self.label != Some(Label::Contract)
            || self.text.len() < MAX_CONTRACT && !is_finished(&self.text, line)
    }

    /// Purpose: gives the text with its lines joined.
    ///
    /// Contract: `flowed : Passage -> string`
    pub fn flowed(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Purpose: gives the text of `lines` as it was laid out, moved to the margin.
///
/// Contract: `laid_out : (listof CommentLine) -> string`
fn laid_out(lines: &[CommentLine]) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let written = lines.iter().map(|line| line.text.trim_end());
    let margin = written.clone().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let moved: Vec<&str> = written.map(|line| line.get(margin..).unwrap_or("")).collect();
    moved.join("\n").trim_matches('\n').to_string()
}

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
fn split_at_labels(line: &str) -> Vec<(Option<Label>, &str)> {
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

/// Purpose: lists the words of `text` in lower case, taking names such as `legal_moves` and
/// `LegalMoves` apart. A plural loses its s.
///
/// Contract: `words : string -> (listof string)`
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    let singular =
        |word: &str| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).into();
    spaced.to_lowercase().split_whitespace().map(singular).collect()
}

/// Purpose: tells whether `text` adds no word of its own to `name`.
///
/// Contract: `repeats_name : string, string -> boolean`
pub fn repeats_name(text: &str, name: &str) -> bool {
    let own = words(name);
    words(text).iter().all(|word| own.contains(word))
}

/// Purpose: tells whether `text` is only a blank to be filled in, such as `TODO` or `<your words>`.
///
/// Contract: `is_template : string -> boolean`
pub fn is_template(text: &str) -> bool {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "`*\"".contains(c));
    let (sentence, count) = (bare.trim_end_matches('.'), words(bare).len());
    let is_marked = |marker: &str| {
        let label = sentence.split(':').next().unwrap_or_default();
        bare.starts_with(marker) || sentence.ends_with(marker) || label.eq_ignore_ascii_case(marker)
    };
    let is_blank = |(open, close)| {
        let inside = sentence.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        inside.is_some_and(|inside: &str| !inside.contains([open, close]))
    };
    count == 0
        || MARKERS.into_iter().any(is_marked)
        || [('<', '>'), ('[', ']')].into_iter().any(is_blank)
        || count <= 4 && (bare.ends_with("...") || bare.ends_with('…'))
}

/// Purpose: finds the answer that `text` has on the lines below a prompt such as "TODO: say why."
///
/// Contract: `answer_below : string -> string or false`
fn answer_below(text: &str) -> Option<&str> {
    let mut breaks = text.match_indices('\n').map(|(at, _)| text.split_at(at)).take(3);
    let (prompt, answer) =
        breaks.find(|(above, _)| above.ends_with(['.', '?', '>']) || words(above).len() <= 1)?;
    let is_prompt = is_template(prompt) && prompt.contains(char::is_alphabetic);
    (is_prompt && !is_template(answer)).then(|| answer.trim_start())
}
