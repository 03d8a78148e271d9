//! A contract as text: its words and signs, and where it ends.

use super::Family;

/// The most words and signs in a contract or a type. This also bounds the reader's recursion.
pub const MAX_TOKENS: usize = 300;

/// The ways to write the arrow.
const ARROWS: [&str; 16] =
    ["--->", "-->", "->", "==>", "=>", "~>", "–>", "—>", "→", "⟶", "⇒", "⟹", "↦", "➔", "➜", "⇨"];

/// Words that make no difference to a type.
const IDLE: [&str; 8] = ["&", "mut", "dyn", "impl", "const", "unsafe", "an", "the"];

/// Purpose: cuts `text` into the words and signs that make a difference, unless there are too many.
///
/// Contract: `tokens : string -> (listof string) or false`
pub fn tokens(text: &str) -> Option<Vec<&str>> {
    let (mut tokens, mut closers, mut touches) = (Vec::<&str>::new(), Vec::new(), false);
    let mut rest = text.trim().trim_end_matches(['.', ';', '`', '*', ' ']);
    while let Some((token, length)) = first_token(rest) {
        rest = &rest[length..];
        let token = match token {
            "[" => {
                let is_subscript = tokens.last().is_some_and(|name| takes_subscript(name, touches));
                closers.push(if is_subscript { ">" } else { "]" });
                if is_subscript { "<" } else { "[" }
            }
            "]" => closers.pop().unwrap_or("]"),
            _ => token,
        };
        touches = !token.is_empty();
        if !token.is_empty() && !IDLE.contains(&token) {
            tokens.push(token);
        }
        if tokens.len() > MAX_TOKENS {
            return None;
        }
    }
    Some(tokens)
}

/// Purpose: tells whether a `[` after `name` opens its parameters, as in Python's `list[Move]`.
/// That may depend on whether it `touches` the name.
///
/// Contract: `takes_subscript : string, boolean -> boolean`
fn takes_subscript(name: &str, touches: bool) -> bool {
    let family = Family::of(name).filter(|family| family.is_container());
    family == Some(Family::List) && !name.to_lowercase().ends_with("of")
        || family.is_some() && touches
}

/// Purpose: gives the plainest spelling of the word or sign that opens `text`, which is empty for
/// mere decoration, and how many bytes it takes up.
///
/// Contract: `first_token : string -> (string, number) or false`
fn first_token(text: &str) -> Option<(&str, usize)> {
    let first = text.chars().next()?;
    let (sign, after) = text.split_at(first.len_utf8());
    if let Some(arrow) = ARROWS.iter().find(|arrow| text.starts_with(**arrow)) {
        return Some(("->", arrow.len()));
    }
    Some(match first {
        ':' if after.starts_with(':') => ("::", 2),
        // A link to a type is not a slice.
        _ if ["r#", "**", "[`", "`]"].iter().any(|mark| text.starts_with(mark)) => ("", 2),
        '#' if after.starts_with('f') => ("false", 1 + word_length(after)),
        // Scheme's `'none` is not a lifetime.
        '\'' => {
            let word = &after[..word_length(after)];
            let is_failure = Family::of(word) == Some(Family::Failure);
            (if is_failure { "false" } else { "'" }, 1 + word.len())
        }
        _ if word_length(text) > 0 => (&text[..word_length(text)], word_length(text)),
        _ if first.is_whitespace() || "`\\?\"“”".contains(first) => ("", sign.len()),
        _ => (sign, sign.len()),
    })
}

/// Purpose: gives the length in bytes of the word that opens `text`, hyphens within it included.
///
/// Contract: `word_length : string -> number`
pub fn word_length(text: &str) -> usize {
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

/// Purpose: tells whether `text` could be a whole contract, with nothing left hanging.
///
/// Contract: `is_finished : string -> boolean`
pub fn is_finished(text: &str) -> bool {
    let text = text.trim_end();
    let last = text.rsplit([' ', '\n', '(']).next().unwrap_or("");
    has_arrow(text)
        && !ARROWS.iter().chain(&[",", "|", "<", " or", " of"]).any(|open| text.ends_with(open))
        && !Family::of(last).is_some_and(Family::is_container)
        && text.matches(['(', '[']).count() == text.matches([')', ']']).count()
}

/// Purpose: tells whether `rest` goes on with a contract that already has a result.
///
/// Contract: `continues : string -> boolean`
pub fn continues(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\n', ',', '`']);
    ARROWS.iter().chain(&["or ", "|", ">"]).any(|joining| rest.starts_with(joining))
}

/// Purpose: tells whether `rest`, which ends a contract's paragraph, may be a remark on it.
///
/// Contract: `opens_remark : string -> boolean`
pub fn opens_remark(rest: &str) -> bool {
    let openings = ["\n", ". ", ";", ",", " (", " —", " - ", " //", " if ", " when ", " where "];
    openings.iter().any(|opening| rest.starts_with(opening)) && !continues(rest)
}
