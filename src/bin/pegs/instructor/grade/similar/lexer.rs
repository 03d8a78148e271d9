//! Cutting Rust into words, signs and comments. Unlike a parser, this reads broken code too.

/// A lexeme is one word, sign, literal or comment.
#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    /// How it is spelt.
    pub text: &'a str,
    /// The byte of the source at which it starts.
    pub start: usize,
}

impl Lexeme<'_> {
    /// Purpose: tells whether it is a comment.
    ///
    /// Contract: `is_comment : Lexeme -> boolean`
    pub fn is_comment(&self) -> bool {
        matches!(self.text.as_bytes(), [b'/', b'/' | b'*', ..])
    }

    /// Purpose: tells whether it is a name or a keyword.
    ///
    /// Contract: `is_word : Lexeme -> boolean`
    pub fn is_word(&self) -> bool {
        let first = self.text.as_bytes()[0];
        is_in_word(first) && !first.is_ascii_digit()
    }
}

/// Purpose: lists the lexemes of `source`.
///
/// Contract: `cut : string -> (listof Lexeme)`
pub fn cut(source: &str) -> Vec<Lexeme<'_>> {
    let (mut lexemes, mut start) = (Vec::new(), 0);
    while let Some(&first) = source.as_bytes().get(start) {
        if first <= b' ' {
            start += 1;
            continue;
        }
        let rest = &source[start..];
        let text = &rest[..length(rest).unwrap_or(rest.len())];
        lexemes.push(Lexeme { text, start });
        start += text.len();
    }
    lexemes
}

/// Purpose: gives the length of the lexeme that opens `rest`, unless it goes on to the end.
///
/// Contract: `length : string -> number or false`
fn length(rest: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'/', b'/', ..] => rest.find('\n'),
        [b'/', b'*', ..] => rest[2..].find("*/").map(|at| at + 4),
        [b'r', b'#', b'"', ..] => rest[3..].find("\"#").map(|at| at + 5),
        [b'"', ..] => quoted(rest),
        [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => quoted(rest),
        [b':', b':', ..] | [b'.', b'.', ..] | [b'=', b'=' | b'>', ..] | [b'-', b'>', ..] => Some(2),
        [first, ..] if is_in_word(*first) => rest.bytes().position(|byte| !is_in_word(byte)),
        _ => Some(1),
    }
}

/// Purpose: gives the length of the string or character that opens `rest`, if it is ever closed.
///
/// Contract: `quoted : string -> number or false`
fn quoted(rest: &str) -> Option<usize> {
    let (bytes, mut at) = (rest.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// Purpose: tells whether `byte` can be a part of a name or a number.
///
/// Contract: `is_in_word : byte -> boolean`
fn is_in_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 128..)
}

/// Purpose: gives the place in `lexemes` of the first of `ends` that is outside all brackets, or of a
/// bracket that closes one from before them.
///
/// Contract: `next_outside : (listof Lexeme), (listof string) -> number`
pub fn next_outside(lexemes: &[Lexeme], ends: &[&str]) -> usize {
    let mut depth = 0;
    for (place, lexeme) in lexemes.iter().enumerate() {
        match lexeme.text.as_bytes() {
            _ if depth == 0 && ends.contains(&lexeme.text) => return place,
            [b'(' | b'[' | b'{'] => depth += 1,
            [b')' | b']' | b'}'] if depth == 0 => return place,
            [b')' | b']' | b'}'] => depth -= 1,
            _ => {}
        }
    }
    lexemes.len()
}
