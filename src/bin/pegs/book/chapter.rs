//! Finding what a chapter asks for, and putting it in place.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pegs::draw::player;
use pegs::review::{Brief, Item};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{definition, figure};
use crate::common::Assignment;

/// A quotation is code in a chapter: a fenced block, or a few words between backticks.
struct Quotation {
    span: Range<usize>,
    /// The word after a fence's backticks, if there is one.
    label: String,
    body: String,
}

/// An expansion is the work on one chapter.
struct Expansion<'a> {
    /// The chapter's file, from which its includes start.
    file: &'a Path,
    material: Material<'a>,
    /// The line, counted from 1, and the words of each fault that has been found.
    faults: BTreeSet<(usize, String)>,
}

/// Purpose: gives `text`, the chapter in `file`, with its boards drawn and its definitions fetched
/// from `material`. An error has a line for each fault, and calls the chapter `name`.
///
/// Contract: `expand : string, string, Path, Material -> Result<string>`
pub fn expand(text: &str, name: &str, file: &Path, material: Material) -> Result<String> {
    let mut expansion = Expansion { file, material, faults: BTreeSet::new() };
    let mut expanded = expansion.part(text, 0);
    let faults = expansion.faults.iter().map(|(line, why)| format!("{name}:{line}: {why}"));
    ensure!(expansion.faults.is_empty(), Vec::from_iter(faults).join("\n"));
    if expanded.contains("<div class=\"pegs-player\">") {
        expanded += &format!("\n\n{}", player::assets());
    }
    Ok(expanded)
}

impl Expansion<'_> {
    /// Purpose: expands `text`, which is the chapter or the inside of one of its questions, and has
    /// so many lines `above` it.
    ///
    /// Contract: `part : Expansion, string, number -> string`
    ///
    /// Recipe: generative
    ///
    /// Termination: the inside of a question is shorter than the text around it.
    fn part(&mut self, text: &str, above: usize) -> String {
        let line_at = |offset: usize| above + 1 + text[..offset].matches('\n').count();
        let quotations = quotations(text);
        let mut edits = Vec::new();
        for Quotation { span, label, body } in &quotations {
            let opening = line_at(span.start);
            if label == "question" {
                let html = question(&self.part(body, opening));
                edits.push((span.clone(), self.noted(opening + 1, html)));
            } else if figure::LABELS.contains(&label.as_str()) {
                edits.push((span.clone(), self.figures(label, body, opening)));
            }
        }
        for (start, _) in text.match_indices("{{").filter(|it| !text[..it.0].ends_with('\\')) {
            let Some((inside, _)) = text[start + 2..].split_once("}}") else { continue };
            let around = quotations.iter().find(|quotation| quotation.span.contains(&start));
            let outcome = self.directive(inside, around.map(|it| it.label.as_str()));
            let words = self.noted(line_at(start), outcome);
            edits.extend(words.map(|words| (start..start + inside.len() + 4, words)));
        }
        edits.sort_by_key(|(span, _)| span.start);
        let mut text = text.to_string();
        for (span, lines) in edits.into_iter().rev() {
            // The new lines stay within whatever list or quote is there.
            let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
            let margin = before.replace(|mark| mark != '>', " ");
            text.replace_range(span, &lines.replace('\n', &format!("\n{margin}")));
        }
        text
    }

    /// Purpose: draws each paragraph in the `body` of a fence with this `label` and `opening` line.
    ///
    /// Contract: `figures : Expansion, string, string, number -> string`
    fn figures(&mut self, label: &str, body: &str, opening: usize) -> String {
        if body.trim().is_empty() {
            return self.noted(opening, Err(anyhow!("this fence is empty: draw a board in it")));
        }
        let lines = Vec::from_iter(body.lines().map(str::trim));
        let Material { course, assignment } = self.material;
        let (mut html, mut line) = (String::new(), opening + 1);
        for paragraph in lines.split(|line| line.is_empty()) {
            if !paragraph.is_empty() {
                html += &self.noted(line, figure::figure(label, paragraph, course, assignment));
            }
            line += paragraph.len() + 1;
        }
        // The empty line ends the HTML, so that what follows is read as Markdown again.
        format!("<div class=\"figures\">{html}</div>\n")
    }

    /// Purpose: gives the text for what is `inside` double braces, if that is a `#name argument` of
    /// ours. It stands in prose, or else in a quotation with this `label`.
    ///
    /// Contract: `directive : Expansion, string, string or false -> Result<string or false>`
    fn directive(&self, inside: &str, label: Option<&str>) -> Result<Option<String>> {
        let parts =
            inside.trim().strip_prefix('#').and_then(|it| it.split_once(char::is_whitespace));
        let Some((name, argument)) = parts else { return Ok(None) };
        let is_rust = label.is_some_and(|label| label.starts_with("rust"));
        match name {
            _ if label == Some("question") => Ok(None),
            "definition" if is_rust => {
                definition::fetch(self.material.course, argument.trim()).map(Some)
            }
            "include" | "rustdoc_include" | "playground" => {
                check_include(self.file, argument).map(|()| None)
            }
            _ if name == "title" || (label.is_some() && !is_rust) => Ok(None),
            "this-term" => self.material.this_term(argument.trim()).map(Some),
            "definition" => bail!("put {{{{#definition}}}} inside a `rust,ignore` fence"),
            _ => bail!("#{name} means nothing: write #definition, #include or #this-term"),
        }
    }

    /// Purpose: gives the value of `outcome`, or else nothing, and notes its fault on `line`.
    ///
    /// Contract: `noted : Expansion, number, Result<T> -> T`
    fn noted<T: Default>(&mut self, line: usize, outcome: Result<T>) -> T {
        self.faults.extend(outcome.as_ref().err().map(|error| (line, format!("{error:#}"))));
        outcome.unwrap_or_default()
    }
}

/// Purpose: lists the code in the Markdown `text`, in order.
///
/// Contract: `quotations : string -> (listof Quotation)`
fn quotations(text: &str) -> Vec<Quotation> {
    let mut found: Vec<Quotation> = Vec::new();
    for (event, span) in Parser::new(text).into_offset_iter() {
        match (event, found.last_mut()) {
            (Event::Code(_), _) => {
                found.push(Quotation { span, label: "".into(), body: "".into() })
            }
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))), _) => {
                found.push(Quotation { span, label: label.to_string(), body: String::new() });
            }
            (Event::Text(lines), Some(fence)) if fence.span.contains(&span.start) => {
                fence.body += &lines;
            }
            _ => {}
        }
    }
    found
}

/// Purpose: makes sure that `argument` names a file beside `chapter`, and a part that the file has.
///
/// Contract: `check_include : Path, string -> Result<()>`
fn check_include(chapter: &Path, argument: &str) -> Result<()> {
    let target = argument.split_whitespace().next().unwrap_or_default();
    let (name, part) = target.split_once(':').unwrap_or((target, ""));
    let text = fs::read_to_string(chapter.with_file_name(name))
        .with_context(|| format!("could not include {name}, a path from the chapter's folder"))?;
    let lines = text.lines().count();
    for bound in part.split(':').filter(|bound| !bound.is_empty()) {
        if let Ok(line) = bound.parse::<usize>() {
            ensure!(line <= lines, "{name} has no line {line}: its last is {lines}");
        } else {
            for marker in ["ANCHOR:", "ANCHOR_END:"] {
                ensure!(has_anchor(&text, marker, bound), "{name} has no `{marker} {bound}`");
            }
        }
    }
    Ok(())
}

/// Purpose: tells whether `anchor` is the whole name after some `marker` in `text`.
///
/// Contract: `has_anchor : string, string, string -> boolean`
fn has_anchor(text: &str, marker: &str, anchor: &str) -> bool {
    let ends_name = |symbol: char| !symbol.is_alphanumeric() && !"_-".contains(symbol);
    text.split(marker).skip(1).any(|rest| rest.trim_start().split(ends_name).next() == Some(anchor))
}

/// Material is the course whose code a chapter quotes, and the assignment that the book sets.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub course: &'a Path,
    pub assignment: &'a Assignment,
}

impl Material<'_> {
    /// Purpose: gives the section that `{{#this-term key}}` stands for, on how the project differs
    /// from the worked example. It is empty if the two are the same.
    ///
    /// Contract: `this_term : Material, string -> Result<string>`
    pub fn this_term(self, key: &str) -> Result<String> {
        let items = Vec::from_iter(Item::FIVE.into_iter().chain([Item::Rest]));
        let item = items.iter().find(|item| item.key() == key).with_context(|| {
            let keys = Vec::from_iter(items.iter().map(|item| item.key()));
            format!("#this-term does not know {key}: write one of {}", keys.join(", "))
        })?;
        let brief = self.assignment.brief;
        if brief.id == Brief::standard().id {
            return Ok(String::new());
        }
        let note = brief.notes.get(item.key()).map_or("", |note| note.trim());
        Ok(format!(
            "## In your project\n\nThis chapter is about the worked example. Your project has other \
             rules, which are in [The assignment](../start/assignment.md).\n\n{note}"
        ))
    }
}

/// Purpose: turns the lines of a `question` fence into Markdown within HTML. A choice unfolds by
/// itself, so it needs no script.
///
/// Contract: `question : string -> Result<string>`
pub fn question(fence: &str) -> Result<String> {
    let mut parts = vec![String::new()];
    for line in fence.lines() {
        match parts.last_mut() {
            Some(part) if !line.starts_with("right:") && !line.starts_with("wrong:") => {
                *part += &format!("\n{line}");
            }
            _ => parts.push(line.into()),
        }
    }
    let (prompt, choices) = (&parts[0], &parts[1..]);
    let right = choices.iter().filter(|choice| choice.starts_with("right:")).count();
    ensure!(!prompt.trim().is_empty(), "this question asks nothing: write it above the choices");
    let folded = choices.iter().map(|choice| folded(choice)).collect::<Result<String>>()?;
    ensure!(
        choices.len() > 1,
        "a question needs two choices: start each with `right:` or `wrong:`"
    );
    ensure!(right > 0, "no choice is right: start one with `right:`");
    let advice = if right == 1 { "Pick one.".to_string() } else { format!("{right} are right.") };
    Ok(format!(
        "<div class=\"question\" role=\"group\">\n\n{}\n\n\
         <p class=\"advice\">{advice}</p>\n{folded}</div>\n",
        without_why(prompt)?
    ))
}

/// Purpose: writes the lines of one `choice`, with its verdict and its reason folded under it.
///
/// Contract: `folded : string -> Result<string>`
fn folded(choice: &str) -> Result<String> {
    let (label, rest) = choice.split_once(':').unwrap_or_default();
    let (words, why) = rest.split_once("\nwhy:").unwrap_or((rest, ""));
    let (words, why) = (words.trim(), without_why(why)?);
    ensure!(!words.is_empty(), "a choice is empty: write it after `right:` or `wrong:`");
    ensure!(!why.is_empty(), "the choice \"{}\" needs a `why:`", words.replace('\n', " "));
    let verdict = if label == "right" { "Right." } else { "Not this one." };
    Ok(format!(
        "<details class=\"is-{label}\"><summary>\n\n{words}\n\n</summary>\n\n\
         **{verdict}** {why}\n\n</details>\n"
    ))
}

/// Purpose: trims `text`, a prompt or a reason, which must have no `why:` of its own.
///
/// Contract: `without_why : string -> Result<string>`
fn without_why(text: &str) -> Result<&str> {
    match text.lines().find(|line| line.starts_with("why:")) {
        Some(line) => bail!("`{}` has no choice of its own above it", line.trim()),
        None => Ok(text.trim()),
    }
}
