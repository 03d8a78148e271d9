//! Measuring how deeply source nests, before a recursive parser is trusted with it.
//!
//! Brackets are only one way to nest: `!!!!x`, `Vec<Vec<T>>`, `|| || x` and `a + b + c` nest too.
//! But every level takes a token, so the depth at any point is at most the number of tokens since
//! the last one that certainly ended all that was open.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree, token_stream};

/// The most brackets that may be open at once.
const MAX_BRACKETS: usize = 100;

/// The most tokens that may be part of unfinished expressions and types at once.
const MAX_CHAIN: usize = 2000;

/// The most tokens in the macro calls of a file. What is in a macro is parsed again for each call
/// around it, and counts as often.
const MAX_IN_MACROS: usize = 1 << 20;

/// The most bytes in a name. Names are copied into every finding about them.
const MAX_NAME: usize = 200;

/// A level is the inside of one pair of brackets, part-way through being measured.
struct Level {
    tokens: token_stream::IntoIter,
    previous: Option<TokenTree>,
    /// The length of the chain outside the brackets.
    outside: usize,
    /// The length of the chain here.
    chain: usize,
    /// The length of the chain at each `<` that is still open. A comma goes back no further.
    angles: Vec<usize>,
    /// The same for the last `|`, which may have opened a closure's parameters.
    bar: usize,
    /// How many macro calls surround these tokens.
    macros: usize,
}

/// Purpose: finds the first token at which `tokens` go beyond the limits, and says how.
///
/// Contract: `first_excess : TokenStream -> (Span, string) or false`
pub fn first_excess(tokens: TokenStream) -> Option<(Span, String)> {
    let mut open = vec![Level::new(tokens, 0, 0)];
    let mut in_macros = 0;
    while let Some(level) = open.last_mut() {
        let Some(token) = level.tokens.next() else {
            open.pop();
            continue;
        };
        in_macros += level.macros;
        let macros =
            level.macros + usize::from(level.previous.as_ref().and_then(mark) == Some('!'));
        level.count(&token);
        let chain = level.chain;
        if let TokenTree::Group(group) = &token {
            open.push(Level::new(group.stream(), chain, macros));
        }
        if chain > MAX_CHAIN || open.len() > MAX_BRACKETS + 1 {
            let message = format!(
                "this is nested too deeply to review: over {MAX_BRACKETS} brackets, or over \
                 {MAX_CHAIN} words and signs in one expression. Break it up with `let`"
            );
            return Some((token.span(), message));
        }
        if in_macros > MAX_IN_MACROS {
            let message = "there is too much here in macros within macros. Break it up with `let`";
            return Some((token.span(), message.to_string()));
        }
        if matches!(&token, TokenTree::Ident(name) if name.to_string().len() > MAX_NAME) {
            return Some((token.span(), format!("this name is over {MAX_NAME} bytes. Shorten it")));
        }
    }
    None
}

impl Level {
    /// Purpose: starts to measure `tokens`, which lie at the end of a chain `outside` long, and
    /// within so many `macros`.
    ///
    /// Contract: `new : TokenStream, number, number -> Level`
    fn new(tokens: TokenStream, outside: usize, macros: usize) -> Level {
        let (tokens, angles) = (tokens.into_iter(), Vec::new());
        Level { tokens, previous: None, outside, chain: outside, angles, bar: outside, macros }
    }

    /// Purpose: lengthens or shortens the chain, as `token` does.
    ///
    /// Contract: `count : Level, TokenTree -> ()`
    fn count(&mut self, token: &TokenTree) {
        let before = self.previous.as_ref().and_then(mark);
        if self.previous.as_ref().is_some_and(|previous| starts_afresh(previous, token)) {
            self.end_chain();
        }
        match (before, mark(token)) {
            // Attributes, of which doc comments are made, lie side by side.
            (Some('#'), Some('!')) => return,
            (_, Some('#')) => {}
            (Some('#'), None) if matches!(token, TokenTree::Group(_)) => {}
            (_, Some(';')) | (Some('='), Some('>')) => self.end_chain(),
            (_, Some(',')) => self.chain = self.bar.max(self.angles.last().copied().unwrap_or(0)),
            (_, sign) => {
                self.chain += 1;
                match sign {
                    Some('|') => self.bar = self.chain,
                    Some('<') => self.angles.push(self.chain),
                    Some('>') if before != Some('-') => drop(self.angles.pop()),
                    _ => {}
                }
            }
        }
        self.previous = Some(token.clone());
    }

    /// Purpose: notes that nothing within these brackets is unfinished.
    ///
    /// Contract: `end_chain : Level -> ()`
    fn end_chain(&mut self) {
        (self.chain, self.bar) = (self.outside, self.outside);
        self.angles.clear();
    }
}

/// Purpose: gives the character of `token`, if it is punctuation.
///
/// Contract: `mark : TokenTree -> char or false`
fn mark(token: &TokenTree) -> Option<char> {
    if let TokenTree::Punct(punct) = token { Some(punct.as_char()) } else { None }
}

/// Purpose: tells whether `token` begins an item or a statement after one that ended in a brace.
///
/// Contract: `starts_afresh : TokenTree, TokenTree -> boolean`
fn starts_afresh(previous: &TokenTree, token: &TokenTree) -> bool {
    let begins = match token {
        TokenTree::Ident(word) => !["else", "as", "in"].iter().any(|joining| word == joining),
        _ => mark(token) == Some('#'),
    };
    begins && matches!(previous, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}
