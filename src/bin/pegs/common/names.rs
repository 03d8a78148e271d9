//! Telling when two spellings are one name, without ever guessing.

use unicode_normalization::UnicodeNormalization;

/// Purpose: gives `name` with its accents in the one form that every system can agree on.
///
/// Contract: `tidy : string -> string`
pub fn tidy(name: &str) -> String {
    name.trim().nfc().collect()
}

/// Purpose: splits `name` into its words, in lower case and without punctuation.
///
/// Contract: `words : string -> (listof string)`
fn words(name: &str) -> Vec<String> {
    let name = name.nfkc().collect::<String>().to_lowercase();
    let parts = name.split(|letter: char| {
        !letter.is_alphanumeric() && !unicode_normalization::char::is_combining_mark(letter)
    });
    parts.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Purpose: runs `words` together, as Canvas does, but keeps numbers apart: `1 1` is not `11`.
///
/// Contract: `squash : (listof string) -> string`
fn squash(words: &[String]) -> String {
    words.iter().fold(String::new(), |so_far, word| {
        let between_numbers =
            so_far.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        so_far + if between_numbers { "-" } else { "" } + word
    })
}

/// Purpose: gives what is left of `name` once capitals, spaces and punctuation are set aside.
///
/// Contract: `key : string -> string`
pub fn key(name: &str) -> String {
    let squashed = squash(&words(name));
    if squashed.is_empty() { tidy(name) } else { squashed }
}

/// Purpose: makes from `name` the start of a file's name, which is short and leads nowhere else.
///
/// Contract: `file_stem : string -> string`
pub fn file_stem(name: &str) -> String {
    words(name).join("-").chars().take(50).collect()
}

/// Purpose: lists the keys of a person's `name`, whichever of its words is put first.
///
/// Contract: `person_keys : string -> (listof string)`
pub fn person_keys(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|first| squash(&[&words[first..], &words[..first]].concat())).collect()
}

/// Purpose: finds which one of `names` is meant by `wanted`: the one that is spelt the same, or
/// else the only one with the same key.
///
/// Contract: `find : string, (listof string) -> number or false`
pub fn find(wanted: &str, names: &[&str]) -> Option<usize> {
    let by = |form: fn(&str) -> String| {
        let wanted = form(wanted);
        only((0..names.len()).filter(|&place| form(names[place]) == wanted))
    };
    by(tidy).or_else(|| by(key))
}

/// Purpose: gives the one value in `values`, unless there are none or several.
///
/// Contract: `only : (listof T) -> T or false`
pub fn only<T>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    values.next().filter(|_| values.next().is_none())
}

/// Purpose: puts `name` in a form that sorts as people do, with `Team 2` before `Team 10`.
///
/// Contract: `in_order : string -> string`
pub fn in_order(name: &str) -> String {
    let letters: Vec<char> = key(name).chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>12}"),
        letter => letter,
    };
    runs.map(padded).collect()
}
