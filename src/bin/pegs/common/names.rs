//! Telling when two spellings are one name, without ever guessing.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The signs that people and services add to a name, or drop from it. Any other sign is a part of
/// the name, so `C++` is not `C#`.
const PUNCTUATION: &str = "-‐–—_.,:;!?&'‘’`\"“”/\\|()[]<>";

/// Purpose: gives `name` with its accents in the one form that every system can agree on.
///
/// Contract: `tidy : string -> string`
pub fn tidy(name: &str) -> String {
    if name.is_ascii() { name.trim().into() } else { name.trim().nfc().collect() }
}

/// Purpose: gives `name` in lower case, and with one form for letters that look alike.
///
/// Contract: `lower : string -> string`
fn lower(name: &str) -> String {
    if name.is_ascii() {
        name.to_lowercase()
    } else {
        String::from_iter(name.nfkc()).to_lowercase()
    }
}

/// Purpose: tells whether `letter` is a letter, a digit or an accent.
///
/// Contract: `is_plain : char -> boolean`
fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || is_combining_mark(letter)
}

/// Purpose: splits `name` into its words, in lower case and without signs.
///
/// Contract: `words : string -> (listof string)`
pub fn words(name: &str) -> Vec<String> {
    lower(name).split(|it| !is_plain(it)).filter(|it| !it.is_empty()).map(String::from).collect()
}

/// Purpose: runs `words` together, but keeps numbers apart: `1 1` is not `11`.
///
/// Contract: `squash : (listof string) -> string`
fn squash<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().fold(String::new(), |so_far, word| {
        let between_numbers =
            so_far.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        so_far + if between_numbers { "-" } else { "" } + word
    })
}

/// Purpose: gives what is left of `name` once capitals, spaces and punctuation are set aside.
///
/// Contract: `key : string -> string`
pub fn key(name: &str) -> String {
    let is_gap = |it: char| it.is_whitespace() || it.is_control() || PUNCTUATION.contains(it);
    let name = lower(name).replace(['\u{200b}', '\u{feff}', '\u{ad}', '\u{fe0f}'], "");
    // In `Team #1` the sign only says that a number follows.
    let parts = name.split(is_gap).flat_map(|part| match part.split_once('#') {
        Some((before, number)) if is_number(number) => [before, number],
        _ => [part, ""],
    });
    let squashed = squash(parts);
    if squashed.is_empty() { tidy(&name) } else { squashed }
}

/// Purpose: spells `name` as Canvas does in a file's name, where `Project 2 1` is `project21`.
///
/// Contract: `squeezed : string -> string`
pub fn squeezed(name: &str) -> String {
    lower(name).chars().filter(|&letter| is_plain(letter) || letter == '_').collect()
}

/// Purpose: gives a student's `id` as it is in any spreadsheet: without capitals, the zeros at the
/// start of a number, Moodle's `Participant` or Brightspace's `#`.
///
/// Contract: `id_key : string -> string`
pub fn id_key(id: &str) -> String {
    let id = id.to_lowercase();
    let id = id.strip_prefix("participant ").unwrap_or(&id).trim_start_matches(['#', '\'']);
    let shortest = if is_number(id) { id.trim_start_matches('0') } else { id };
    if shortest.is_empty() { id.into() } else { shortest.into() }
}

/// Purpose: tells whether `text` is all digits.
///
/// Contract: `is_number : string -> boolean`
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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
    let from = |first| squash(words[first..].iter().chain(&words[..first]).map(String::as_str));
    (0..words.len()).map(from).chain((!words.is_empty()).then(|| key(name))).collect()
}

/// Purpose: finds which one of `names` is meant by `wanted`: the one that is spelt the same, or
/// else the only one with the same key, or else the only one that is Canvas's spelling of it.
///
/// Contract: `find : string, (listof string) -> number or false`
pub fn find(wanted: &str, names: &[&str]) -> Option<usize> {
    let by = |wanted: String, form: fn(&str) -> String| {
        only((0..names.len()).filter(|&place| form(names[place]) == wanted))
    };
    by(tidy(wanted), tidy).or_else(|| by(key(wanted), key)).or_else(|| by(squeezed(wanted), tidy))
}

/// Purpose: gives the one value in `values`, unless there are none or several.
///
/// Contract: `only : (listof T) -> T or false`
pub fn only<T>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    values.next().filter(|_| values.next().is_none())
}

/// Purpose: puts `name` in a form that sorts as people do, with `Team 2` before `Team 10`, and `É`
/// beside `E`.
///
/// Contract: `in_order : string -> string`
pub fn in_order(name: &str) -> String {
    let key = key(name);
    // These letters have a stroke or a join, which Unicode does not count as an accent.
    let plain = [("ø", "o"), ("ł", "l"), ("đ", "d"), ("ı", "i"), ("ß", "ss"), ("æ", "ae")];
    let plain = plain.iter().fold(key.clone(), |text, (odd, usual)| text.replace(odd, usual));
    let letters: Vec<char> = plain.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>12}"),
        letter => letter,
    };
    runs.map(padded).collect::<String>() + " " + &key
}
