//! The chunks of a program that are compared: its functions, and apart from them its comments.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use pegs::harness::design::CALLED;
use pegs::rust::{self, Declaration, Token, next_outside};

/// The most tokens of one program that are read.
const MOST_TOKENS: usize = 200_000;

/// The most terms in a search of the kind that the book teaches.
const LARGEST_SEARCH: usize = 100;

/// The most terms in a translation. The book leaves little choice in a short one.
const LARGEST_TRANSLATION: usize = 200;

/// The words that mean the same in every program.
const KEPT: [&str; 16] = [
    "if", "else", "for", "in", "while", "loop", "match", "let", "break", "continue", "true",
    "false", "Some", "None", "Ok", "Err",
];

/// The methods that change how a value is held, and not what is done with it.
const HOLDING: [&str; 7] = ["iter", "into_iter", "clone", "cloned", "copied", "to_vec", "to_owned"];

/// A term is a token as it is compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Term {
    /// A name that the author chose, by its hash. Only where it recurs matters.
    Name(u64),
    /// Anything else, by its hash.
    Fixed(u64),
}

/// A chunk is one function, or one block of comments.
pub struct Chunk<'a> {
    pub path: &'a str,
    pub source: &'a str,
    /// Where it lies in that text.
    pub bytes: Range<usize>,
    pub terms: Vec<Term>,
}

/// Purpose: lists the functions in `files` that could be evidence. That leaves out tests, examples,
/// translations, and the short search that everyone learns, whether or not it is the reviewed `function`.
///
/// Contract: `functions : (listof (string, string)), string -> (listof Chunk)`
pub fn functions<'a>(
    files: impl IntoIterator<Item = (&'a String, &'a String)>,
    function: &str,
) -> Vec<Chunk<'a>> {
    let files = Vec::from_iter(files.into_iter().map(|(path, it)| (path, it, rust::functions(it))));
    let own = files.iter().flat_map(|(.., all)| all).map(|it| it.name).collect();
    let (mut chunks, mut room) = (Vec::new(), MOST_TOKENS);
    for (path, source, all) in &files {
        let mut end = 0;
        for Declaration { name, text, bytes, in_tests, .. } in all {
            // A function inside another is a part of it.
            if *in_tests || bytes.start < end || room == 0 {
                continue;
            }
            let mut code = rust::code(text);
            code.truncate(room);
            (end, room) = (bytes.end, room - code.len());
            let (header, body) = code.split_at(next_outside(&code, &["{"]));
            let says = |part: &[Token], word: &str| part.iter().any(|it| it.text == word);
            let terms = terms(body, &own);
            let recurs = says(header, "Option") && says(body, name);
            let is_search = (*name == function || recurs) && terms.len() <= LARGEST_SEARCH;
            let is_example = header.get(3).is_some_and(|it| it.text == ")");
            let is_translation =
                *name != "answer" && CALLED.contains(name) && terms.len() <= LARGEST_TRANSLATION;
            if !(is_search || is_example || is_translation) {
                chunks.push(Chunk { path, source, bytes: bytes.clone(), terms });
            }
        }
    }
    chunks
}

/// Purpose: turns `body` into terms, in a program that defines the functions `own`.
///
/// Contract: `terms : (listof Token), (setof string) -> (listof Term)`
fn terms(body: &[Token], own: &HashSet<&str>) -> Vec<Term> {
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(token @ &Token { text, .. }) = body.get(at) {
        let skipped = noise(body, at);
        if skipped == 0 {
            let next = body.get(at + 1).map_or("", |it| it.text);
            let is_method = at > 0 && body[at - 1].text == "." && matches!(next, "(" | "::");
            let is_standard = is_method && !own.contains(text);
            let is_name = token.is_word() && !is_standard && !KEPT.contains(&text);
            terms.push(if is_name { Term::Name(hash(text)) } else { Term::Fixed(hash(text)) });
        }
        at += skipped.max(1);
    }
    terms
}

/// Purpose: counts the tokens of `body`, from `at`, that say only how values are held or named:
/// borrowing, types, paths and the like. They are the easiest to change in a copy.
///
/// Contract: `noise : (listof Token), number -> number`
fn noise(body: &[Token], at: usize) -> usize {
    let text = |offset: isize| body.get(at.wrapping_add_signed(offset)).map_or("", |it| it.text);
    let nearby = &body[at..body.len().min(at + 40)];
    match text(0) {
        "&" | "mut" | "ref" | "," | ";" | "return" => 1,
        "*" if !(at > 0 && body[at - 1].is_word() || matches!(text(-1), ")" | "]")) => 1,
        "*" if KEPT.contains(&text(-1)) => 1,
        "as" => 2,
        "vec" if text(1) == "!" && text(3) == "]" => 4,
        "Vec" if text(1) == "::" && text(2) == "new" => 5,
        "vec" if text(1) == "!" => 2,
        "." if text(2) == "(" && HOLDING.contains(&text(1)) => 4,
        ":" if matches!(text(-2), "let" | "mut") => next_outside(nearby, &["=", ";"]),
        "::" if text(1) == "<" => next_outside(nearby, &["("]),
        _ if text(1) == "::" && text(2) != "<" => 2,
        _ => 0,
    }
}

/// Purpose: lists the blocks of comments in `files`, without contracts, which few could word in two
/// ways.
///
/// Contract: `comments : (mapof string string) -> (listof Chunk)`
pub fn comments(files: &BTreeMap<String, String>) -> Vec<Chunk<'_>> {
    let mut chunks = Vec::new();
    for (path, source) in files {
        let tokens = rust::tokens(source);
        let blocks = tokens.chunk_by(|a, b| a.is_comment() && b.is_comment());
        for block in blocks.filter(|block| block[0].is_comment()) {
            let last = block[block.len() - 1];
            let bytes = block[0].start..last.end();
            let lines = source[bytes.clone()].lines().filter(|line| !line.contains("->"));
            let words = lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric()));
            let terms = words.filter(|it| !it.is_empty()).map(|it| Term::Fixed(hash(it))).collect();
            chunks.push(Chunk { path, source, bytes, terms });
        }
    }
    chunks
}

/// Purpose: sums `text` up in a number.
///
/// Contract: `hash : string -> number`
fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |so_far, byte| mix(so_far, byte.into()))
}

/// Purpose: gives a hash that depends on the one `so_far` and on `next`.
///
/// Contract: `mix : number, number -> number`
pub fn mix(so_far: u64, next: u64) -> u64 {
    (so_far.rotate_left(23) ^ next).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
