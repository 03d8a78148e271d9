//! The examples in doc comments, turned into `#[test]`s.
//!
//! `rustdoc` would compile them apart, and run them all in processes of its own. As tests they
//! share one compilation, and each can be given its limits and shown a planted slip.

use super::source::Source;

/// What the module of an example is named, and its folder, before its number.
pub const MODULE: &str = "pegs_example_";

/// The labels of a fence that is run. Any other label makes it a drawing, or code that is not run.
const RUN: [&str; 5] = ["rust", "should_panic", "edition2021", "edition2024", "standalone_crate"];

/// The words after which the name of a definition stands.
const DEFINERS: [&str; 8] = ["fn", "struct", "enum", "type", "const", "static", "trait", "mod"];

/// How many examples of one crate are run.
const MOST: usize = 200;

/// An example is one fence of code in a doc comment.
pub struct Example {
    /// What it stands above, and on which line.
    pub name: String,
    /// The path of its file.
    pub file: String,
    /// A module with a test called `example`, in which each line has the number that it has there.
    pub module: String,
    /// Whether its fence has no label, so that it may be a drawing.
    pub is_bare: bool,
}

/// Purpose: lists the examples in the modules of `source`.
///
/// Contract: `all : Source -> (listof Example)`
pub fn all(source: &Source) -> Vec<Example> {
    let modules = source.files.iter().filter(|(path, _)| source.is_module(path));
    modules.flat_map(|(path, text)| in_file(path, text)).take(MOST).collect()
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

/// Purpose: lists the examples in `text`, which is the file at `path`.
///
/// Contract: `in_file : string, string -> (listof Example)`
fn in_file(path: &str, text: &str) -> Vec<Example> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let (mut examples, mut at) = (Vec::new(), 0);
    while at < lines.len() && examples.len() < MOST {
        let Some((fence, label)) = comment(lines[at]).and_then(fence) else {
            at += 1;
            continue;
        };
        let inside = lines[at + 1..].iter().map_while(|line| comment(line));
        let code: Vec<&str> = inside.take_while(|line| !line.trim().starts_with(fence)).collect();
        let labels: Vec<&str> = label.split([',', ' ']).filter(|it| !it.is_empty()).collect();
        if labels.iter().all(|label| RUN.contains(label)) {
            examples.push(Example {
                name: format!("{} (line {})", subject(&lines[at..]).unwrap_or(path), at + 1),
                file: path.into(),
                module: "\n".repeat(at) + &test(&code, labels.contains(&"should_panic")),
                is_bare: labels.is_empty(),
            });
        }
        at += code.len() + 2;
    }
    examples
}

/// Purpose: gives the words of `line`, if it is a doc comment.
///
/// Contract: `comment : string -> string or false`
fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let words = line.strip_prefix("///").filter(|it| !it.starts_with('/'));
    words.or(line.strip_prefix("//!")).map(|it| it.strip_prefix(' ').unwrap_or(it))
}

/// Purpose: gives the marks and the label of the fence that `words` open, if they open one.
///
/// Contract: `fence : string -> (string, string) or false`
fn fence(words: &str) -> Option<(&str, &str)> {
    let (words, label) = (words.trim(), words.trim().trim_start_matches(['`', '~']));
    let marks = &words[..words.len() - label.len()];
    (marks.len() >= 3 && !label.contains('`')).then_some((marks, label))
}

/// Purpose: gives the name of what the comment at the start of `lines` is about, if it has one.
///
/// Contract: `subject : (listof string) -> string or false`
fn subject<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_code = |line: &&&str| !line.trim_start().starts_with(['/', '#']);
    let header = lines.iter().find(is_code).filter(|_| !lines[0].trim().starts_with("//!"))?;
    let words = header.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let mut named = words.skip_while(|word| !DEFINERS.contains(word));
    named.find(|word| !word.is_empty() && !DEFINERS.contains(word))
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
        code if code.contains("fn main()") => ("", "main()"),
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
