//! The examples in doc comments, turned into `#[test]`s.
//!
//! `rustdoc` would compile them apart, and run them all in processes of its own. As tests they
//! share one compilation, and each can be given its limits and run on each mutant.

use super::Source;
use crate::rust::{self, Comment};

/// What the module of an example is named, and its folder, before its number.
pub const MODULE: &str = "pegs_example_";

/// The labels of a fence that is run. Any other label makes it a drawing, or code that is not run.
const RUN: [&str; 5] = ["rust", "should_panic", "edition2021", "edition2024", "standalone_crate"];

/// How many examples of one crate are run.
const MOST: usize = 200;

/// A doc example is one fence of code in a doc comment.
pub struct DocExample {
    /// What it stands above, and on which line.
    pub name: String,
    pub file: String,
    /// A module with a test called `example`, in which each line has the number that it has there.
    pub module: String,
    /// Whether its fence has no label, so that it may be a drawing.
    pub is_bare: bool,
}

/// Purpose: lists the examples in the modules of `source`.
///
/// Contract: `all : Source -> (listof DocExample)`
pub fn all(source: &Source) -> Vec<DocExample> {
    let in_module = |path| {
        let comments = rust::comments(&source.files[path]).into_iter();
        comments.filter(|it| it.is_doc).flat_map(move |comment| in_comment(path, &comment))
    };
    rust::modules(&source.root, &source.files).into_iter().flat_map(in_module).take(MOST).collect()
}

/// Purpose: makes `message` name the student's own file, wherever it names an example's copy.
///
/// Contract: `in_place : string -> string`
pub fn in_place(message: &str) -> String {
    let mut pieces = message.split(MODULE);
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |kept, it| {
        kept + it.trim_start_matches(char::is_numeric).trim_start_matches(['/', '\\'])
    })
}

/// Purpose: lists the examples in `comment`, which is in the file at `path`.
///
/// Contract: `in_comment : string, Comment -> (listof DocExample)`
fn in_comment(path: &str, comment: &Comment) -> Vec<DocExample> {
    let subject = comment.subject.as_ref().map_or(path, |subject| &subject.name);
    let (mut examples, mut lines) = (Vec::new(), comment.lines.iter());
    while let Some(opening) = lines.next().filter(|_| examples.len() < MOST) {
        let Some((fence, label)) = fence(&opening.text) else { continue };
        let inside = lines.by_ref().map(|line| line.text.strip_prefix(' ').unwrap_or(&line.text));
        let code: Vec<&str> = inside.take_while(|line| !line.trim().starts_with(fence)).collect();
        let labels: Vec<&str> = label.split([',', ' ']).filter(|it| !it.is_empty()).collect();
        if labels.iter().all(|label| RUN.contains(label)) {
            let must_panic = labels.contains(&"should_panic");
            examples.push(DocExample {
                name: format!("{subject} (line {})", opening.number),
                file: path.into(),
                module: "\n".repeat(opening.number - 1) + &test(&code, must_panic),
                is_bare: labels.is_empty(),
            });
        }
    }
    examples
}

/// Purpose: gives the marks and the label of the fence that `words` open, if they open one.
///
/// Contract: `fence : string -> (string, string) or false`
fn fence(words: &str) -> Option<(&str, &str)> {
    let (words, label) = (words.trim(), words.trim().trim_start_matches(['`', '~']));
    let marks = &words[..words.len() - label.len()];
    (marks.len() >= 3 && !label.contains('`')).then_some((marks, label))
}

/// Purpose: wraps the lines of `code` in a test, as `rustdoc` would. It `must_panic`, or must not.
///
/// Contract: `test : (listof string), boolean -> string`
fn test(code: &[&str], must_panic: bool) -> String {
    let shown = |line: &&str| match line.trim_start() {
        "#" => "\n".to_string(),
        start => format!("{}\n", start.strip_prefix("# ").unwrap_or(line)),
    };
    let code: String = code.iter().map(shown).collect();
    let (before, after) = match code.trim_end() {
        code if rust::functions(code).iter().any(|it| it.name == "main") => ("", "main()"),
        code if code.ends_with("(())") => ("(|| {", "})()"),
        _ => ("", ""),
    };
    let ending = if after.is_empty() { "" } else { "-> impl std::process::Termination" };
    let header = match must_panic {
        true => "#[should_panic] fn example()".to_string(),
        false => format!("fn example() {ending}"),
    };
    format!("#[test] {header} {{ {before}\n{code}{after} }}\n")
}
