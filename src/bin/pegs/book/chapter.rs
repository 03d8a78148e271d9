//! Finding what a chapter asks for, and putting it in place.

use std::ops::Range;
use std::path::Path;

use anyhow::{Error, anyhow};
use pegs::draw::player;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::drawing::drawings;
use super::figure::{self, Kind};
use super::material::Material;
use super::{definition, include, question};

/// A fault is a reason why a chapter cannot be shown.
pub struct Fault {
    /// The number of its line, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub error: Error,
}

/// An edit is a change to a chapter.
struct Edit {
    /// The stretch that goes, in bytes.
    span: Range<usize>,
    /// The text that takes its place.
    replacement: String,
}

/// A directive is a `{{#name argument}}` in a chapter.
struct Directive<'a> {
    /// Where it is, braces and all.
    span: Range<usize>,
    name: &'a str,
    argument: &'a str,
}

/// A quotation is code in a chapter: a fenced block, or a few words between backticks.
struct Quotation {
    /// Where it is in the chapter, backticks and all.
    span: Range<usize>,
    /// The word after a fence's backticks, or `None` if this is no fence.
    label: Option<String>,
    /// The lines of a fence.
    body: String,
}

impl Quotation {
    /// Purpose: tells whether this is a `question` fence, which holds more Markdown.
    ///
    /// Contract: `is_question : Quotation -> boolean`
    fn is_question(&self) -> bool {
        self.label.as_deref() == Some("question")
    }
}

/// Purpose: gives `text`, the chapter in `file`, with its boards drawn and its definitions fetched
/// from `material`, and lists its faults.
///
/// Contract: `expand : string, Path, Material -> (string, (listof Fault))`
pub fn expand(text: &str, file: &Path, material: Material) -> (String, Vec<Fault>) {
    let (mut expanded, mut faults) = expand_part(text, file, material);
    faults.sort_by_key(|fault| fault.line);
    if expanded.contains("<div class=\"pegs-player\">") {
        expanded = format!("{expanded}\n\n{}", player::assets());
    }
    (expanded, faults)
}

/// Purpose: expands `text`, which is the chapter in `file` or the inside of one of its questions,
/// and lists its faults.
///
/// Contract: `expand_part : string, Path, Material -> (string, (listof Fault))`
///
/// Recipe: generative
///
/// Termination: the inside of a question is shorter than the text around it.
fn expand_part(text: &str, file: &Path, material: Material) -> (String, Vec<Fault>) {
    let quotations = quotations(text);
    let mut faults = Vec::new();
    let mut edits = figures(text, &quotations, material, &mut faults);
    for fence in quotations.iter().filter(|quotation| quotation.is_question()) {
        let opening = line_at(text, fence.span.start);
        let (inside, found) = expand_part(&fence.body, file, material);
        faults.extend(found.into_iter().map(|fault| Fault { line: opening + fault.line, ..fault }));
        match question::question(&inside) {
            Ok(html) => edits.push(indented(text, fence.span.clone(), &html)),
            Err(error) => faults.push(Fault { line: opening + 1, error }),
        }
    }
    for Directive { span, name, argument } in directives(text) {
        let around = quotations.iter().find(|quotation| quotation.span.contains(&span.start));
        let is_rust = around.is_some_and(|it| it.label.iter().any(|word| word.starts_with("rust")));
        let outcome = match name {
            _ if around.is_some_and(Quotation::is_question) => Ok(()),
            "definition" if is_rust => definition::fetch(material.course, argument)
                .map(|code| edits.push(indented(text, span.clone(), &code))),
            "include" | "rustdoc_include" | "playground" => include::check(file, argument),
            _ if name == "title" || (around.is_some() && !is_rust) => Ok(()),
            "this-term" => material
                .this_term(argument)
                .map(|words| edits.push(indented(text, span.clone(), &words))),
            "definition" => Err(anyhow!("put {{{{#definition}}}} inside a `rust,ignore` fence")),
            _ => Err(anyhow!("#{name} means nothing: write #definition, #include or #this-term")),
        };
        faults.extend(outcome.err().map(|error| Fault { line: line_at(text, span.start), error }));
    }
    (edited(text, edits), faults)
}

/// Purpose: turns each fence of drawings among `quotations` into HTML, or else adds to `faults`.
///
/// Contract: `figures : string, (listof Quotation), Material, (listof Fault) -> (listof Edit)`
fn figures(
    text: &str,
    quotations: &[Quotation],
    material: Material,
    faults: &mut Vec<Fault>,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for fence in quotations {
        let Some(kind) = fence.label.as_deref().and_then(Kind::labelled) else { continue };
        let opening = line_at(text, fence.span.start);
        let mut html = String::new();
        for (line, lines) in drawings(&fence.body) {
            match figure::figure(kind, &lines, material) {
                Ok(figure) => html += &figure,
                Err(error) => faults.push(Fault { line: opening + line, error }),
            }
        }
        if fence.body.trim().is_empty() {
            let error = anyhow!("this fence is empty: draw a board in it");
            faults.push(Fault { line: opening, error });
        }
        // The empty line ends the HTML, so that what follows is read as Markdown again.
        let block = format!("<div class=\"figures\">{html}</div>\n");
        edits.push(indented(text, fence.span.clone(), &block));
    }
    edits
}

/// Purpose: lists the code in the Markdown `text`, in order.
///
/// Contract: `quotations : string -> (listof Quotation)`
fn quotations(text: &str) -> Vec<Quotation> {
    let mut found = Vec::new();
    let mut open = None;
    for (event, span) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Code(_) => found.push(Quotation { span, label: None, body: String::new() }),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                open =
                    Some(Quotation { span, label: Some(label.to_string()), body: String::new() });
            }
            Event::Text(lines) if let Some(fence) = &mut open => fence.body += &lines,
            Event::End(TagEnd::CodeBlock) => found.extend(open.take()),
            _ => {}
        }
    }
    found
}

/// Purpose: lists each directive in `text` that has no backslash before it.
///
/// Contract: `directives : string -> (listof Directive)`
fn directives(text: &str) -> Vec<Directive<'_>> {
    let directive = |start: usize| {
        let (inside, _) = text[start + 2..].split_once("}}")?;
        let (name, argument) = inside.trim().strip_prefix('#')?.split_once(char::is_whitespace)?;
        Some(Directive { span: start..start + inside.len() + 4, name, argument: argument.trim() })
    };
    let starts = text.match_indices("{{").map(|(start, _)| start);
    starts.filter(|&start| !text[..start].ends_with('\\')).filter_map(directive).collect()
}

/// Purpose: makes the edit that puts `lines` at `span`, within whatever list or quote is there.
///
/// Contract: `indented : string, Range<number>, string -> Edit`
fn indented(text: &str, span: Range<usize>, lines: &str) -> Edit {
    let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
    let margin: String = before.chars().map(|mark| if mark == '>' { mark } else { ' ' }).collect();
    Edit { span, replacement: lines.replace('\n', &format!("\n{margin}")) }
}

/// Purpose: gives `text` with all of `edits` made.
///
/// Contract: `edited : string, (listof Edit) -> string`
///
/// Requires: no two edits overlap.
fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    let mut text = text.to_string();
    edits.sort_by_key(|edit| edit.span.start);
    for Edit { span, replacement } in edits.into_iter().rev() {
        text.replace_range(span, &replacement);
    }
    text
}

/// Purpose: finds the line, counted from 1, that holds the byte `offset` of `text`.
///
/// Contract: `line_at : string, number -> number`
fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}
