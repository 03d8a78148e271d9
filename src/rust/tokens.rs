//! Cutting Rust into words, signs, literals and comments, with the compiler's own lexer.

use ra_ap_rustc_lexer::{self as rustc, FrontmatterAllowed, LiteralKind};

/// The signs of two characters that are kept together.
const PAIRS: [&str; 5] = ["::", "..", "==", "=>", "->"];

/// A token is one word, sign, literal or comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// What sort of token it is.
    pub kind: TokenKind,
    /// How it is spelt.
    pub text: &'a str,
    /// The byte of the source at which it starts.
    pub start: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
}

/// A token kind is a sort of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    /// A whole number, or one with a point.
    Number,
    /// A string or a character, with its quotation marks.
    Text,
    /// Punctuation, a lifetime, or a character that is not Rust's.
    Sign,
    /// An ordinary comment.
    Comment,
    /// A doc comment.
    Doc,
}

/// A lexeme is what the compiler's lexer finds at the start of some text.
struct Lexeme {
    /// Its kind, which white space lacks.
    kind: Option<TokenKind>,
    length: usize,
    /// Whether it is a string or a comment that is never closed.
    is_open: bool,
}

impl Token<'_> {
    /// Purpose: tells whether it is a comment of either kind.
    ///
    /// Contract: `is_comment : Token -> boolean`
    pub fn is_comment(&self) -> bool {
        matches!(self.kind, TokenKind::Comment | TokenKind::Doc)
    }

    /// Purpose: tells whether it is a name or a keyword.
    ///
    /// Contract: `is_word : Token -> boolean`
    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    /// Purpose: gives the byte of the source that comes after it.
    ///
    /// Contract: `end : Token -> number`
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Purpose: lists the tokens of `source`.
///
/// Contract: `tokens : string -> (listof Token)`
///
/// A lost quotation mark would turn all the code below it into strings. So if a string or a comment
/// is never closed, every token is taken to end with its line.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (found, is_broken) = cut(source, [source]);
    if is_broken { cut(source, source.split_inclusive('\n')).0 } else { found }
}

/// Purpose: lists the tokens of `source` that are not comments.
///
/// Contract: `code : string -> (listof Token)`
pub fn code(source: &str) -> Vec<Token<'_>> {
    tokens(source).into_iter().filter(|token| !token.is_comment()).collect()
}

/// Purpose: cuts `source` into tokens, none of which outlasts one of its `parts`. It also tells
/// whether a string or a comment was left open.
///
/// Contract: `cut : string, (listof string) -> ((listof Token), boolean)`
fn cut<'a>(source: &'a str, parts: impl IntoIterator<Item = &'a str>) -> (Vec<Token<'a>>, bool) {
    let (mut found, mut is_broken, mut end, mut line) = (Vec::new(), false, 0, 1);
    let mut start = source.len() - source.trim_start_matches('\u{feff}').len();
    for part in parts {
        end += part.len();
        while start < end {
            let lexeme = first_lexeme(&source[start..end]);
            let text = &source[start..start + lexeme.length];
            found.extend(lexeme.kind.map(|kind| Token { kind, text, start, line }));
            is_broken |= lexeme.is_open;
            line += text.matches('\n').count();
            start += text.len();
        }
    }
    (found, is_broken)
}

/// Purpose: finds what comes first in `text`.
///
/// Contract: `first_lexeme : string -> Lexeme`
///
/// Requires: `text` is not empty.
fn first_lexeme(text: &str) -> Lexeme {
    use rustc::TokenKind as Lexed;
    if PAIRS.iter().any(|pair| text.starts_with(pair)) {
        return Lexeme { kind: Some(TokenKind::Sign), length: 2, is_open: false };
    }
    let lexed = rustc::Cursor::new(text, FrontmatterAllowed::No).advance_token();
    let comment = |is_doc| if is_doc { TokenKind::Doc } else { TokenKind::Comment };
    let length = lexed.len as usize;
    let (kind, is_closed) = match lexed.kind {
        Lexed::Whitespace => return Lexeme { kind: None, length, is_open: false },
        Lexed::LineComment { doc_style } => (comment(doc_style.is_some()), true),
        Lexed::BlockComment { doc_style, terminated } => (comment(doc_style.is_some()), terminated),
        Lexed::Ident | Lexed::RawIdent | Lexed::InvalidIdent | Lexed::UnknownPrefix => {
            (TokenKind::Word, true)
        }
        Lexed::Literal { kind, .. } => match kind {
            LiteralKind::Int { .. } | LiteralKind::Float { .. } => (TokenKind::Number, true),
            LiteralKind::Char { terminated }
            | LiteralKind::Byte { terminated }
            | LiteralKind::Str { terminated }
            | LiteralKind::ByteStr { terminated }
            | LiteralKind::CStr { terminated } => (TokenKind::Text, terminated),
            LiteralKind::RawStr { n_hashes }
            | LiteralKind::RawByteStr { n_hashes }
            | LiteralKind::RawCStr { n_hashes } => (TokenKind::Text, n_hashes.is_some()),
        },
        // Rust reserves `#"`. Here the `#` is a sign, so that the string after it is still seen.
        Lexed::GuardedStrPrefix => {
            return Lexeme { kind: Some(TokenKind::Sign), length: 1, is_open: false };
        }
        _ => (TokenKind::Sign, true),
    };
    Lexeme { kind: Some(kind), length, is_open: !is_closed }
}

/// Purpose: gives the place in `tokens` of the first of `ends` that is outside all brackets, or of
/// a bracket that closes one from before them.
///
/// Contract: `next_outside : (listof Token), (listof string) -> number`
pub fn next_outside(tokens: &[Token], ends: &[&str]) -> usize {
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate() {
        match token.text {
            text if depth == 0 && ends.contains(&text) => return place,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return place,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

/// Purpose: gives the path that the string `literal` holds, with `/` between its parts.
///
/// Contract: `path_in : Token -> string or false`
pub(super) fn path_in(literal: &Token) -> Option<String> {
    let (prefix, rest) =
        literal.text.split_once('"').filter(|_| literal.kind == TokenKind::Text)?;
    let (path, _) = rest.rsplit_once('"')?;
    Some(path.replace(if prefix.is_empty() { r"\\" } else { r"\" }, "/"))
}
