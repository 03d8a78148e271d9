//! Where the definitions of a file begin and end, as far as its tokens show.

use super::tokens::{Token, code};

/// The words after which the name of a definition stands.
const KEYWORDS: [&str; 8] = ["fn", "struct", "enum", "type", "const", "static", "trait", "mod"];

/// The words that may stand between the attributes of a definition and its keyword.
const QUALIFIERS: [&str; 5] = ["pub", "const", "async", "unsafe", "extern"];

/// An outline is the code of one file, with its brackets paired.
pub struct Outline<'a> {
    pub code: Vec<Token<'a>>,
    /// For each opening bracket, the place in `code` of the one that closes it.
    partners: Vec<Option<usize>>,
}

/// A heading is the start of one definition. Its numbers are places in the outline's code.
pub struct Heading<'t, 'a> {
    /// Where it begins, with its attributes.
    pub first: usize,
    /// Where its keyword is. Its name comes next.
    pub keyword: usize,
    /// What is between the brackets of each of its attributes.
    pub attributes: Vec<&'t [Token<'a>]>,
}

/// A function is one `fn` that has a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Function<'a> {
    /// Its name.
    pub name: &'a str,
    /// Whether it is marked with a plain `pub`.
    pub is_public: bool,
    /// Whether it is marked `#[test]`.
    pub is_test: bool,
    /// Whether its body opens with `todo!` or `unimplemented!`.
    pub is_stub: bool,
    /// Its source, from `fn` to the end of its body.
    pub text: &'a str,
}

impl<'a> Outline<'a> {
    /// Purpose: pairs the brackets of `source`.
    ///
    /// Contract: `of : string -> Outline`
    pub fn of(source: &'a str) -> Outline<'a> {
        let code = code(source);
        let (mut partners, mut open) = (vec![None; code.len()], Vec::new());
        for (place, token) in code.iter().enumerate() {
            match (open.last().map(|&last: &usize| code[last].text), token.text) {
                (_, "(" | "[" | "{") => open.push(place),
                (Some("("), ")") | (Some("["), "]") | (Some("{"), "}") => {
                    open.pop().into_iter().for_each(|last| partners[last] = Some(place));
                }
                _ => {}
            }
        }
        Outline { code, partners }
    }

    /// Purpose: gives the spelling of the token at `place`, which is empty beyond the last.
    ///
    /// Contract: `text : Outline, number -> string`
    pub fn text(&self, place: usize) -> &'a str {
        self.code.get(place).map_or("", |token| token.text)
    }

    /// Purpose: gives the place of the bracket that closes the one at `place`, or else the last.
    ///
    /// Contract: `closing : Outline, number -> number`
    pub fn closing(&self, place: usize) -> usize {
        self.partners[place].unwrap_or(self.code.len() - 1)
    }

    /// Purpose: gives what is inside the attribute whose `[` is at `place`, if there is one.
    ///
    /// Contract: `attribute : Outline, number -> (listof Token) or false`
    fn attribute(&self, place: usize) -> Option<&[Token<'a>]> {
        let close = (*self.partners.get(place)?).filter(|_| self.text(place) == "[")?;
        Some(&self.code[place + 1..close])
    }

    /// Purpose: tells whether `#![cfg(test)]` is among the attributes that start at `place`.
    ///
    /// Contract: `opens_tests : Outline, number -> boolean`
    pub fn opens_tests(&self, mut place: usize) -> bool {
        while [self.text(place), self.text(place + 1)] == ["#", "!"]
            && let Some(attribute) = self.attribute(place + 2)
        {
            if marks_tests(attribute) {
                return true;
            }
            place += attribute.len() + 4;
        }
        false
    }

    /// Purpose: lists the headings of all the definitions, in order, however deeply they lie.
    ///
    /// Contract: `headings : Outline -> (listof Heading)`
    pub fn headings(&self) -> Vec<Heading<'_, 'a>> {
        let (mut found, mut attributes) = (Vec::new(), Vec::new());
        let (mut first, mut place) = (0, 0);
        while let Some(next) = self.code.get(place + 1) {
            let word = self.text(place);
            let is_name = next.is_word() && next.text != "fn" && !QUALIFIERS.contains(&next.text);
            // The string is that of `extern "C" fn`.
            let is_qualifier =
                QUALIFIERS.contains(&word) || word.starts_with('"') && next.text == "fn";
            if let Some(attribute) = self.attribute(place + 1).filter(|_| word == "#") {
                attributes.push(attribute);
                place = self.closing(place + 1);
            } else if KEYWORDS.contains(&word) && is_name {
                let attributes = std::mem::take(&mut attributes);
                found.push(Heading { first, keyword: place, attributes });
            } else if word == "pub" && next.text == "(" {
                place = self.partners[place + 1].unwrap_or(place);
            } else if !is_qualifier {
                attributes.clear();
                first = place + 1;
            }
            place += 1;
        }
        found
    }

    /// Purpose: finds the brace that opens the body of the function whose `fn` is at `keyword`.
    ///
    /// Contract: `body : Outline, number -> number or false`
    fn body(&self, keyword: usize) -> Option<usize> {
        let mut place = keyword + 1;
        loop {
            match self.code.get(place)?.text {
                "{" => return Some(place),
                "fn" if self.text(place + 1) != "(" => return None,
                ";" => return None,
                _ => place = self.partners[place].unwrap_or(place) + 1,
            }
        }
    }
}

/// Purpose: lists the functions and methods of `source` that have bodies.
///
/// Contract: `functions : string -> (listof Function)`
pub fn functions(source: &str) -> Vec<Function<'_>> {
    let outline = Outline::of(source);
    let function = |Heading { first, keyword, attributes }| {
        let body = (outline.text(keyword) == "fn").then(|| outline.body(keyword))??;
        let (start, end) = (outline.code[keyword].start, outline.code[outline.closing(body)].end());
        let is_pub = |place| outline.text(place) == "pub" && outline.text(place + 1) != "(";
        Some(Function {
            name: outline.text(keyword + 1),
            is_public: (first..keyword).any(is_pub),
            is_test: attributes.into_iter().any(is_test),
            is_stub: ["todo", "unimplemented"].contains(&outline.text(body + 1)),
            text: &source[start..end],
        })
    };
    outline.headings().into_iter().filter_map(function).collect()
}

/// Purpose: gives the byte of `source` at which its first test, or module of tests, begins.
///
/// Contract: `tests_start : string -> number or false`
pub fn tests_start(source: &str) -> Option<usize> {
    let outline = Outline::of(source);
    if outline.opens_tests(0) {
        return Some(0);
    }
    let is_for_tests = |heading: &Heading| heading.attributes.iter().any(|it| marks_tests(it));
    outline.headings().into_iter().find(is_for_tests).map(|found| outline.code[found.first].start)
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
