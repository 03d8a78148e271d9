//! Where the definitions of a file begin and end, as far as its tokens show.

use std::ops::Range;

use super::tokens::path_in;
use super::{Token, code};

/// The words after which the name of a definition stands.
const KEYWORDS: [&str; 8] = ["fn", "struct", "enum", "type", "const", "static", "trait", "mod"];

/// The words that may stand between the attributes of a definition and its keyword.
const QUALIFIERS: [&str; 5] = ["pub", "const", "async", "unsafe", "extern"];

/// A declaration is one function, type, constant or module.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Declaration<'a> {
    /// The word before its name, such as `fn`.
    pub keyword: &'a str,
    /// Its name, as it is spelt.
    pub name: &'a str,
    /// Whether it is marked with a plain `pub`.
    pub is_public: bool,
    /// Whether it is marked `#[test]`.
    pub is_test: bool,
    /// Whether it is compiled only for tests, by its own mark or by one around it.
    pub in_tests: bool,
    /// Whether its body opens with `todo!` or `unimplemented!`.
    pub is_stub: bool,
    /// Its source, from its keyword to the end of its body. Without a body, it ends at its name.
    pub text: &'a str,
    /// Where that lies in the file.
    pub bytes: Range<usize>,
    /// The braces of a function or a module, with what is in them.
    pub body: Option<&'a str>,
    /// The byte at which the code before it ends. Its comments and attributes come after that.
    pub(super) start: usize,
    /// The line of its name, from 1.
    pub(super) line: usize,
    /// What its `#[path]` says.
    pub(super) path: Option<String>,
    /// Whether it is compiled only sometimes, as tests are.
    pub(super) is_optional: bool,
}

/// Purpose: lists the functions and methods of `source` that have bodies.
///
/// Contract: `functions : string -> (listof Declaration)`
pub fn functions(source: &str) -> Vec<Declaration<'_>> {
    declarations(source).into_iter().filter(|it| it.keyword == "fn" && it.body.is_some()).collect()
}

/// Purpose: lists the modules of `source` whose code is in other files.
///
/// Contract: `declared : string -> (listof Declaration)`
pub fn declared(source: &str) -> Vec<Declaration<'_>> {
    declarations(source).into_iter().filter(|it| it.keyword == "mod" && it.body.is_none()).collect()
}

/// Purpose: gives the byte of `source` at which its first test, or module of tests, begins.
///
/// Contract: `tests_start : string -> number or false`
pub fn tests_start(source: &str) -> Option<usize> {
    let first = declarations(source).into_iter().find(|it| it.in_tests)?;
    Some(source.len() - source[first.start..].trim_start().len())
}

/// Purpose: lists all the declarations of `source`, in order, however deeply they lie.
///
/// Contract: `declarations : string -> (listof Declaration)`
pub(super) fn declarations(source: &str) -> Vec<Declaration<'_>> {
    let code = code(source);
    let partners = partners(&code);
    let closing = |open: usize| partners[open].unwrap_or(code.len() - 1);
    let (mut found, mut next) = (Vec::<Declaration>::new(), Declaration::default());
    let (mut place, mut tests_end) = (0, 0);
    while let [token, second, ..] = &code[place..] {
        let is_name = second.is_word() && second.text != "fn" && !QUALIFIERS.contains(&second.text);
        match (token.text, second.text) {
            ("#", "[") if let Some(close) = partners[place + 1] => {
                next.mark(&code[place + 2..close]);
                place = close;
            }
            // `#![cfg(test)]` marks the module in which it stands, or else the whole file.
            ("#", "!") if let Some(&Some(close)) = partners.get(place + 2) => {
                if marks_tests(&code[place + 3..close]) {
                    tests_end = tests_end.max(found.last().map_or(source.len(), |it| it.bytes.end));
                }
                (next.start, place) = (code[close].end(), close);
            }
            ("pub", "(") => place = partners[place + 1].unwrap_or(place),
            ("pub", _) => next.is_public = true,
            (keyword, name) if KEYWORDS.contains(&keyword) && is_name => {
                let has_body = ["fn", "mod"].contains(&keyword);
                let open = has_body.then(|| opening(&code, &partners, place)).flatten();
                let end = open.map_or(second.end(), |open| code[closing(open)].end());
                (next.keyword, next.name, next.line) = (keyword, name, second.line);
                (next.bytes, next.text) = (token.start..end, &source[token.start..end]);
                next.body = open.map(|open| &source[code[open].start..end]);
                let first = open.and_then(|open| code.get(open + 1));
                next.is_stub = first.is_some_and(|it| ["todo", "unimplemented"].contains(&it.text));
                next.in_tests |= token.start < tests_end;
                tests_end = tests_end.max(if next.in_tests { end } else { 0 });
                found.push(std::mem::take(&mut next));
            }
            (word, _) if QUALIFIERS.contains(&word) => {}
            // The string is that of `extern "C" fn`.
            (word, "fn") if word.starts_with('"') => {}
            _ => next = Declaration { start: token.end(), ..Declaration::default() },
        }
        place += 1;
    }
    found
}

impl Declaration<'_> {
    /// Purpose: notes what the inside of an `attribute` says of it.
    ///
    /// Contract: `mark : Declaration, (listof Token) -> ()`
    fn mark(&mut self, attribute: &[Token]) {
        self.is_test |= is_test(attribute);
        self.in_tests |= marks_tests(attribute);
        match attribute {
            [Token { text: "path", .. }, _, literal] => self.path = path_in(literal),
            [Token { text: "cfg" | "cfg_attr", .. }, ..] => self.is_optional = true,
            _ => {}
        }
    }
}

/// Purpose: gives, for each opening bracket in `code`, the place of the one that closes it.
///
/// Contract: `partners : (listof Token) -> (listof (number or false))`
fn partners(code: &[Token]) -> Vec<Option<usize>> {
    let (mut partners, mut open) = (vec![None; code.len()], Vec::new());
    for (place, token) in code.iter().enumerate() {
        let is_closed = |last: &mut usize| {
            matches!((code[*last].text, token.text), ("(", ")") | ("[", "]") | ("{", "}"))
        };
        if ["(", "[", "{"].contains(&token.text) {
            open.push(place);
        } else if let Some(last) = open.pop_if(is_closed) {
            partners[last] = Some(place);
        }
    }
    partners
}

/// Purpose: finds the brace that opens the body of the definition whose keyword is at `place` in
/// `code`, whose brackets have these `partners`.
///
/// Contract: `opening : (listof Token), (listof (number or false)), number -> number or false`
fn opening(code: &[Token], partners: &[Option<usize>], mut place: usize) -> Option<usize> {
    loop {
        place = partners[place].unwrap_or(place) + 1;
        match code.get(place)?.text {
            "{" => return Some(place),
            "fn" if code.get(place + 1)?.text != "(" => return None,
            ";" | "mod" => return None,
            _ => {}
        }
    }
}

/// Purpose: tells whether the inside of an `attribute` marks a test, or code that is only for tests.
///
/// Contract: `marks_tests : (listof Token) -> boolean`
pub fn marks_tests(attribute: &[Token]) -> bool {
    let has = |word| attribute.iter().any(|token| token.text == word);
    let is_cfg = attribute.first().is_some_and(|token| token.text == "cfg");
    is_test(attribute) || is_cfg && has("test") && !has("not") && !has("any")
}

/// Purpose: tells whether the inside of an `attribute` is `test`, or a path that ends so.
///
/// Contract: `is_test : (listof Token) -> boolean`
fn is_test(attribute: &[Token]) -> bool {
    let path = attribute.iter().take_while(|token| token.is_word() || token.text == "::");
    path.last().is_some_and(|token| token.text == "test")
}
