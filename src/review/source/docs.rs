//! Doc comments, cut into passages at their labels.

use super::{File, Place};
use crate::review::contract::{continues, has_arrow, is_finished};
use crate::spelling::slips;

/// A label is a word that opens one part of a doc comment.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    (Label::Recipe, &["recipe", "design recipe", "adjective", "strategy"]),
    (Label::Termination, &["termination", "termination argument", "terminates"]),
    (Label::Other, &["requires", "example", "examples", "header", "panics", "errors", "safety"]),
];

/// The length in bytes beyond which a passage is no longer one contract.
const MAX_CONTRACT: usize = 2000;

/// The most lines above a definition that are searched for ordinary comments.
const MAX_ABOVE: usize = 60;

/// A passage is one paragraph of a comment, or one labelled part.
pub struct Passage<'a> {
    /// The label that opens it.
    pub label: Option<Label>,
    /// Its lines, without the label.
    pub text: String,
    /// Its first line.
    pub place: Place<'a>,
}

/// Docs are the comments on one definition.
#[derive(Default)]
pub struct Docs<'a> {
    /// All but the fenced code.
    pub passages: Vec<Passage<'a>>,
    /// Whether they were written with `//`, which Rust does not count as documentation.
    pub is_plain: bool,
    /// Whether the fenced code asserts something.
    pub has_test: bool,
}

impl<'a> Docs<'a> {
    /// Purpose: reads the doc comments among `attributes`.
    ///
    /// Contract: `of : File, (listof Attribute) -> Docs`
    pub fn of(file: &'a File, attributes: &[syn::Attribute]) -> Docs<'a> {
        let mut lines = Vec::new();
        for attribute in attributes {
            let Some(text) = text_value(attribute, "doc") else { continue };
            let first = attribute.pound_token.span.start().line;
            let is_block = text.contains('\n');
            for (number, line) in (first..).zip(text.split('\n').map(str::trim)) {
                let starred = line.strip_prefix('*').filter(|_| is_block);
                lines.push((number, starred.unwrap_or(line).trim().to_string()));
            }
        }
        Docs::from_lines(file, lines)
    }

    /// Purpose: reads the `//` comments that stand just above the line numbered `below`.
    ///
    /// Contract: `above : File, number -> Docs`
    pub fn above(file: &'a File, below: usize) -> Docs<'a> {
        let upward =
            (1..below).rev().take(MAX_ABOVE).map(|number| (number, file.text_of(number).trim()));
        let mut lines: Vec<(usize, String)> = upward
            .skip_while(|(_, line)| line.starts_with("#["))
            .take_while(|(_, line)| line.starts_with("//") && !line.starts_with("//!"))
            .map(|(number, line)| (number, line.trim_start_matches('/').trim().to_string()))
            .collect();
        lines.reverse();
        Docs { is_plain: !lines.is_empty(), ..Docs::from_lines(file, lines) }
    }

    /// Purpose: gathers numbered `lines` of comment into passages.
    ///
    /// Contract: `from_lines : File, (listof (number, string)) -> Docs`
    fn from_lines(file: &'a File, lines: Vec<(usize, String)>) -> Docs<'a> {
        let mut docs = Docs::default();
        let (mut in_fence, mut after_break) = (false, true);
        for (number, line) in lines {
            let awaited = docs.passages.last().filter(|last| last.text.is_empty());
            let awaited = awaited.and_then(|last| last.label).filter(|&last| last != Label::Other);
            let is_fence = line.starts_with("```") && line.matches("```").count() == 1;
            in_fence ^= is_fence;
            docs.has_test |= in_fence && line.contains("assert");
            let parts = split_at_labels(&line);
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
        docs
    }

    /// Purpose: gives a label to the lines of an unlabelled contract for the function `name`.
    ///
    /// Contract: `find_contract : Docs, string -> ()`
    pub fn find_contract(&mut self, name: &str) {
        let is_contract = |line: &str| {
            let rest = line.trim_start_matches(['`', '*']).strip_prefix(name);
            rest.is_some_and(|rest| rest.trim_start().starts_with(':')) && has_arrow(line)
        };
        if self.labelled(Label::Contract).is_some() {
            return;
        }
        for passage in &mut self.passages {
            let mut lines: Vec<&str> = passage.text.lines().collect();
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

    /// Purpose: says how to mend a line that seems to open with a misspelling of `label`, if any does.
    ///
    /// Contract: `correction : Docs, string -> string or false`
    pub fn correction(&self, label: &str) -> Option<String> {
        let lines = self.passages.iter().flat_map(|passage| passage.text.lines());
        let mut openings = lines.filter_map(|line| Some(line.split_once(':')?.0.trim_matches('*')));
        let typed =
            openings.find(|typed| typed.len() <= 2 * label.len() && slips(typed, label) <= 2)?;
        Some(format!("did you mean `{label}:` where you wrote `{typed}:`?"))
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
        let is_whole = || self.text.len() > MAX_CONTRACT || is_finished(&self.text);
        self.label != Some(Label::Contract) || continues(line) || has_arrow(line) || !is_whole()
    }

    /// Purpose: gives the text with its lines joined.
    ///
    /// Contract: `flowed : Passage -> string`
    pub fn flowed(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Purpose: gives the string in `attribute`, if it has the form `#[name = "string"]`.
///
/// Contract: `text_value : Attribute, string -> string or false`
pub fn text_value(attribute: &syn::Attribute, name: &str) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident(name))?;
    match &pair.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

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
    const DECORATION: [char; 3] = ['*', '_', '`'];
    let start =
        line.chars().take(12).position(|c| !(" \t*_`#->+.)".contains(c) || c.is_ascii_digit()))?;
    let (opening, bare) = line.split_at(start);
    let end = bare.find(|c: char| !(c.is_ascii_alphabetic() || c == ' ')).unwrap_or(bare.len());
    let word = bare[..end].trim().to_lowercase();
    let &(label, _) = LABELS.iter().find(|(_, spellings)| spellings.contains(&word.as_str()))?;
    let rest = bare[end..].trim_start_matches(DECORATION).trim_start();
    let is_heading = rest.is_empty() && opening.contains(['#', '*']);
    let text = if is_heading { rest } else { rest.strip_prefix([':', '：', '—', '–'])? };
    // In `**Contract:**` the decoration closes after the colon.
    let is_open = !bare[end..].starts_with(DECORATION);
    let closing =
        text.trim_start_matches(|c| is_open && DECORATION.contains(&c) && opening.contains(c));
    Some((label, closing.trim()))
}
