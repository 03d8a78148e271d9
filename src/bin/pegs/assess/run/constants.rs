//! Answers to an exercise that do no work, and so earn nothing.

use pegs::review::{self, Definition, Scope};

/// What a stub has in place of an answer.
const TODO: &str = "todo!()";

/// Purpose: lists the laziest answers to an exercise: its `stub`, and that with a constant for
/// each `todo!()`. The default value is `false`, 0, `None` or an empty list, as the type requires.
///
/// Contract: `lazy_answers : string -> (listof string)`
pub fn lazy_answers(stub: &str) -> Vec<String> {
    let mut answers =
        Vec::from([TODO, "Default::default()", "true"].map(|it| stub.replace(TODO, it)));
    answers.dedup();
    answers
}

/// Purpose: tells whether all that `source` has written for the functions that `stub` leaves to
/// do is a constant of any other sort: a body that mentions none of its arguments.
///
/// Contract: `is_constant : string, string -> boolean`
pub fn is_constant(stub: &str, source: &str) -> bool {
    let read = |text| review::check_text("lib.rs", text, Scope::Contracts);
    let (Ok(stub), Ok(source)) = (read(stub), read(source)) else { return false };
    let to_do = stub.definitions().iter().filter(|it| it.code.contains(TODO));
    let written = to_do.filter_map(|it| source.definition(&it.name));
    let mut written = written.filter(|it| !it.code.contains(TODO)).peekable();
    written.peek().is_some() && written.all(ignores_its_arguments)
}

/// Purpose: tells whether `function` has arguments, and its body mentions none of them.
///
/// Contract: `ignores_its_arguments : Definition -> boolean`
fn ignores_its_arguments(function: &Definition) -> bool {
    let (header, body) = function.code.split_once('{').unwrap_or_default();
    let words = |text| str::split(text, |it: char| !it.is_alphanumeric() && it != '_');
    // Taking the names of types for arguments too would let `Cell::Wood` pass for work.
    let is_name = |word: &&str| word.starts_with(|it: char| it.is_lowercase() || it == '_');
    let inside = header.split_once('(').map_or("", |it| it.1).split("->").next().unwrap_or("");
    let arguments: Vec<&str> = words(inside).filter(is_name).collect();
    !arguments.is_empty() && !words(body).any(|word| arguments.contains(&word))
}
