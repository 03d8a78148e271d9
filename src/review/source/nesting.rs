//! Measuring how deeply source nests, before a recursive parser is trusted with it.
//!
//! Brackets are only one way to nest: `!!!!x`, `Vec<Vec<T>>`, `|| || x` and `a + b + c` nest too.
//! But every level takes a token, so the depth at any point is at most the number of tokens since
//! the last one that certainly ended all that was open. Those tokens are the chain.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The most brackets that may be open at once.
const MAX_BRACKETS: usize = 100;

/// The most tokens that may be part of unfinished expressions and types at once.
const MAX_CHAIN: usize = 2000;

/// The most tokens in the macro calls of a file. What is in a macro is parsed again for each call
/// around it, and counts as often.
const MAX_IN_MACROS: usize = 1 << 20;

/// The most bytes in a name. Names are copied into every finding about them.
const MAX_NAME: usize = 200;

/// A depth is how much surrounds the inside of one pair of brackets.
#[derive(Default)]
struct Depth {
    brackets: usize,
    chain: usize,
    macros: usize,
}

/// Purpose: checks that `tokens` keep within the limits.
///
/// Contract: `check_nesting : TokenStream -> syn::Result<()>`
pub fn check_nesting(tokens: TokenStream) -> syn::Result<()> {
    check_inside(tokens, &Depth::default(), &mut 0)
}

/// Purpose: checks `tokens`, which lie at the depth `outside`, and adds to the count of those that
/// are `in_macros`.
///
/// Contract: `check_inside : TokenStream, Depth, number -> syn::Result<()>`
fn check_inside(tokens: TokenStream, outside: &Depth, in_macros: &mut usize) -> syn::Result<()> {
    // A comma takes the chain back no further than it was at the last `<` that is still open, or at
    // the last `|`, which may have opened a closure's parameters.
    let (mut chain, mut bar, mut angles) = (outside.chain, outside.chain, Vec::new());
    let mut previous = None;
    for token in tokens {
        let (before, sign) = (previous.as_ref().and_then(mark), mark(&token));
        let is_end = matches!((before, sign), (_, Some(';')) | (Some('='), Some('>')));
        if is_end || previous.as_ref().is_some_and(|previous| starts_afresh(previous, &token)) {
            (chain, bar, angles) = (outside.chain, outside.chain, Vec::new());
        }
        match (before, sign) {
            // Attributes, of which doc comments are made, lie side by side.
            (Some('#'), Some('!')) => continue,
            (Some('#'), None) if matches!(token, TokenTree::Group(_)) => {}
            (_, Some('#')) => {}
            (_, Some(',')) => chain = bar.max(angles.last().copied().unwrap_or(0)),
            _ => chain += usize::from(!is_end),
        }
        match sign {
            Some('|') => bar = chain,
            Some('<') => angles.push(chain),
            Some('>') if before != Some('-') => drop(angles.pop()),
            _ => {}
        }
        *in_macros += outside.macros;
        let brackets = outside.brackets + usize::from(matches!(token, TokenTree::Group(_)));
        let depth =
            Depth { brackets, chain, macros: outside.macros + usize::from(before == Some('!')) };
        if let Some(excess) = excess(&token, &depth, *in_macros) {
            return Err(syn::Error::new(token.span(), excess));
        }
        if let TokenTree::Group(group) = &token {
            check_inside(group.stream(), &depth, in_macros)?;
        }
        previous = Some(token);
    }
    Ok(())
}

/// Purpose: says which limit `token` goes beyond, at this `depth` and after so many `in_macros`.
///
/// Contract: `excess : TokenTree, Depth, number -> string or false`
fn excess(token: &TokenTree, depth: &Depth, in_macros: usize) -> Option<String> {
    if depth.chain > MAX_CHAIN || depth.brackets > MAX_BRACKETS {
        Some(format!(
            "this is nested too deeply to review: over {MAX_BRACKETS} brackets, or over \
             {MAX_CHAIN} words and signs in one expression. Break it up with `let`"
        ))
    } else if in_macros > MAX_IN_MACROS {
        Some("there is too much here in macros within macros. Break it up with `let`".into())
    } else {
        let is_long = matches!(token, TokenTree::Ident(name) if name.to_string().len() > MAX_NAME);
        is_long.then(|| format!("this name is over {MAX_NAME} bytes. Shorten it"))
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
