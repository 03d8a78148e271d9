//! The pieces of a program that are compared: its functions, and apart from them its comments.

use std::ops::Range;

use pegs::rust::{self, Token, next_outside};

/// The most tokens of one program that are read.
const MOST_TOKENS: usize = 200_000;

/// The most terms in a search of the kind that the book teaches.
const LARGEST_SEARCH: usize = 100;

/// The functions that every design has. The book shows how to write them, and leaves little choice.
const TRANSLATIONS: [&str; 5] = ["board_of", "drawing_of", "move_of", "places_of", "measure"];

/// The most terms in one of those. A longer one may hold anything.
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

/// A piece is one function, or one block of comments.
pub struct Piece<'a> {
    /// The path of its file.
    pub path: &'a str,
    /// The text of that file.
    pub source: &'a str,
    /// Where it lies in that text.
    pub bytes: Range<usize>,
    /// What it says.
    pub terms: Vec<Term>,
}

/// A file is a path and a text.
type File<'a> = (&'a String, &'a String);

/// Purpose: lists the functions in `files` that could be evidence. That leaves out tests, examples,
/// translations, and the short search that everyone learns, whether or not it is the reviewed `function`.
///
/// Contract: `functions : (listof File), string -> (listof Piece)`
pub fn functions<'a>(files: impl IntoIterator<Item = File<'a>>, function: &str) -> Vec<Piece<'a>> {
    let (files, mut room) = (Vec::from_iter(files), MOST_TOKENS);
    let code = |&(_, source): &File<'a>| {
        let code = rust::code(source).into_iter();
        let code: Vec<Token> = code.take(room).collect();
        room -= code.len();
        code
    };
    let codes: Vec<Vec<Token>> = files.iter().map(code).collect();
    let headers = codes.iter().flat_map(|code| code.windows(2)).filter(|it| it[0].text == "fn");
    let mut own: Vec<&str> = headers.map(|pair| pair[1].text).collect();
    own.sort_unstable();
    let mut pieces = Vec::new();
    for (&(path, source), code) in files.iter().zip(&codes) {
        for (header, body) in definitions(code) {
            let (Some(name), Some(last)) = (header.get(1), body.last()) else { continue };
            let says = |part: &[Token], word: &str| part.iter().any(|it| it.text == word);
            let terms = terms(body, &own);
            let recurs = says(header, "Option") && says(body, name.text);
            let is_search = (name.text == function || recurs) && terms.len() <= LARGEST_SEARCH;
            let is_example = header.get(3).is_some_and(|it| it.text == ")");
            let is_translation =
                TRANSLATIONS.contains(&name.text) && terms.len() <= LARGEST_TRANSLATION;
            let bytes = header[0].start..last.end();
            if !(is_search || is_example || is_translation) {
                pieces.push(Piece { path, source, bytes, terms });
            }
        }
    }
    pieces
}

/// Purpose: lists the header and the body of each function in `code`, but for those of tests.
///
/// Contract: `definitions : (listof Token) -> (listof ((listof Token), (listof Token)))`
fn definitions<'a, 'b>(mut code: &'a [Token<'b>]) -> Vec<(&'a [Token<'b>], &'a [Token<'b>])> {
    let mut found = Vec::new();
    while let [first, rest @ ..] = code {
        let opens = |words: &[&str]| rest.iter().take(words.len()).map(|it| &it.text).eq(words);
        let is_test =
            first.text == "#" && (opens(&["[", "test"]) || opens(&["[", "cfg", "(", "test"]));
        if first.text != "fn" && !is_test {
            code = rest;
            continue;
        }
        let (header, after) = code.split_at(next_outside(code, &["{", ";"]));
        let length = match after {
            [open, inside @ ..] if open.text == "{" => next_outside(inside, &[]) + 2,
            _ => 0,
        };
        let body;
        (body, code) = after.split_at(length.min(after.len()));
        found.extend((!is_test).then_some((header, body)));
    }
    found
}

/// Purpose: turns `body` into terms, in a program that defines the functions `own`, in order.
///
/// Contract: `terms : (listof Token), (listof string) -> (listof Term)`
fn terms(body: &[Token], own: &[&str]) -> Vec<Term> {
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(token @ &Token { text, .. }) = body.get(at) {
        let skipped = noise(body, at);
        if skipped == 0 {
            let next = body.get(at + 1).map_or("", |it| it.text);
            let is_method = at > 0 && body[at - 1].text == "." && matches!(next, "(" | "::");
            let is_standard = is_method && own.binary_search(&text).is_err();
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
        "*" if !(body[at - 1].is_word() || matches!(text(-1), ")" | "]")) => 1,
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
/// Contract: `comments : (listof File) -> (listof Piece)`
pub fn comments<'a>(files: impl IntoIterator<Item = File<'a>>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    for (path, source) in files {
        let tokens = rust::tokens(source);
        let blocks = tokens.chunk_by(|a, b| a.is_comment() && b.is_comment());
        for block in blocks.filter(|block| block[0].is_comment()) {
            let last = block[block.len() - 1];
            let bytes = block[0].start..last.end();
            let lines = source[bytes.clone()].lines().filter(|line| !line.contains("->"));
            let words = lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric()));
            let terms = words.filter(|it| !it.is_empty()).map(|it| Term::Fixed(hash(it))).collect();
            pieces.push(Piece { path, source, bytes, terms });
        }
    }
    pieces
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
