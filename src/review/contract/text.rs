//! A contract as text: its name, its two sides, and their words.

use super::TypeFamily;

/// The most characters that are read of a contract.
const MAX_LENGTH: usize = 1000;

/// The most ways in which one contract is read.
const MAX_READINGS: usize = 32;

/// The ways to write the arrow, of which the last is the usual one.
const ARROWS: [&str; 12] = ["==>", "=>", "~>", "–>", "—>", "→", "⟶", "⇒", "⟹", "↦", "-->", "->"];

/// Phrases, each with the one word that it means.
const PHRASES: [(&str, &str); 4] = [
    ("no solution", "false"),
    ("natural number", "number"),
    ("true or false", "boolean"),
    (" * ", " and "),
];

/// Words that make no difference to a type.
const IDLE: &str = "_ a an the of and x whole positive either mut dyn impl fn Fn FnMut FnOnce";

/// A contract is what a function is said to take and to give.
pub struct Contract {
    /// The function's name, unless it was left out.
    pub name: Option<String>,
    /// What stands before the arrow.
    pub takes: String,
    /// What stands after it.
    pub gives: String,
}

impl Contract {
    /// Purpose: lists the ways to read `text` as a contract: at each of its arrows, and either
    /// all of it or a part between backticks.
    ///
    /// Contract: `readings : string -> (listof Contract)`
    pub fn readings(text: &str) -> Vec<Contract> {
        let text: String = text.chars().take(MAX_LENGTH).collect();
        let text = ARROWS.iter().fold(text, |text, arrow| text.replace(arrow, "->"));
        let text = text.replace("[`", "").replace("`]", "").replace("**", "");
        let mut found = Vec::new();
        for text in [text.as_str()].into_iter().chain(text.split('`').skip(1).step_by(2)) {
            let text = text.replace('`', "");
            let (name, rest) = split_name(text.trim_start_matches([';', ' ']));
            found.extend(rest.match_indices("->").map(|(at, _)| Contract {
                name: name.map(String::from),
                takes: rest[..at].trim().to_string(),
                gives: rest[at + 2..].trim().trim_end_matches('.').to_string(),
            }));
            found.truncate(MAX_READINGS);
        }
        found
    }
}

/// Purpose: finds the name that opens `text`, as in `name : A` or `fn name(A)`, and what follows it.
///
/// Contract: `split_name : string -> (string or false, string)`
fn split_name(text: &str) -> (Option<&str>, &str) {
    let text = text.trim_start_matches("pub ").trim_start_matches("fn ");
    let (name, rest) = text.split_at(word_length(text));
    if let Some(rest) = rest.strip_prefix("::").filter(|rest| word_length(rest) > 0)
        && let (Some(name), rest) = split_name(rest)
    {
        return (Some(name), rest);
    }
    let rest = rest.strip_prefix('<').and_then(|it| it.split_once('>')).map_or(rest, |it| it.1);
    let is_call = rest.starts_with('(') && name.starts_with(char::is_lowercase);
    let is_label = rest.trim_start().starts_with(':') && !rest.starts_with("::");
    if is_label || is_call && TypeFamily::of(name).is_none() {
        (Some(name), rest.trim_start_matches([' ', ':']))
    } else {
        (None, text)
    }
}

/// Purpose: lists the words of one `side` of a contract that make a difference. Of its signs, only
/// the arrow and those that may mean a list are kept.
///
/// Contract: `words_of : string -> (listof string)`
pub fn words_of(side: &str) -> Vec<String> {
    let side =
        PHRASES.iter().fold(side.to_string(), |side, (long, short)| side.replace(long, short));
    let (mut words, mut rest) = (Vec::new(), side.as_str());
    while let Some(first) = rest.chars().next() {
        let (word, after) = rest.split_at(word_length(rest).max(first.len_utf8()));
        let (next, beyond) = after.split_at(word_length(after));
        let is_container = |word: &str| TypeFamily::of(word).is_some_and(TypeFamily::is_container);
        rest = after;
        let meant = match word {
            "-" if after.starts_with('>') => "->",
            "|" | "/" | "OR" => "or",
            // The brackets of `[List-of Move]` only group, and so do those of `list[Move]` below.
            "[" if is_container(next) && !beyond.starts_with(['<', ']']) => continue,
            "[" | "{" | "*" => word,
            "self" => "Self",
            "#" | "'" if ["f", "false", "none"].contains(&next) => {
                rest = beyond;
                "false"
            }
            // A lifetime and the length of an array are skipped.
            "'" | ";" => {
                rest = after.trim_start().trim_start_matches(char::is_alphanumeric);
                continue;
            }
            // So are the name of an argument, and the module of a type.
            _ if word_length(word) == 0 || after.trim_start().starts_with([':', '=']) => continue,
            _ if IDLE.split(' ').any(|idle| idle == word) => continue,
            _ if is_container(word) => {
                let is_list = word.eq_ignore_ascii_case("list");
                let subscript = if is_list { after.trim_start() } else { after };
                rest = subscript.strip_prefix('[').unwrap_or(after);
                word
            }
            _ => word,
        };
        words.push(meant.to_string());
    }
    words
}

/// Purpose: gives the length in bytes of the word that opens `text`, hyphens within it included.
///
/// Contract: `word_length : string -> number`
fn word_length(text: &str) -> usize {
    let ends = |&(at, letter): &(usize, char)| match letter {
        '-' => at == 0 || !text[at + 1..].starts_with(char::is_alphabetic),
        _ => !letter.is_alphanumeric() && letter != '_',
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Purpose: tells whether `text` holds an arrow, as every contract must.
///
/// Contract: `has_arrow : string -> boolean`
pub fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow))
}

/// Purpose: tells whether `text` is a whole contract, with nothing left hanging for the `next` line
/// to go on with.
///
/// Contract: `is_finished : string, string -> boolean`
pub fn is_finished(text: &str, next: &str) -> bool {
    let (text, next) = (text.trim_end(), next.trim_start_matches([',', '`', ' ']));
    let last = text.rsplit([' ', '\n', '(']).next().unwrap_or("");
    has_arrow(text)
        && !has_arrow(next)
        && !["or ", "|", ">"].iter().any(|joining| next.starts_with(joining))
        && !ARROWS.iter().chain(&[",", "|", "<", " of"]).any(|open| text.ends_with(open))
        && !TypeFamily::of(last).is_some_and(TypeFamily::is_container)
        && text.matches(['(', '[', '<']).count() + text.matches("->").count()
            <= text.matches([')', ']', '>']).count()
}
