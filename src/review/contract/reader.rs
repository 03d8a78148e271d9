//! Reading contracts and types, in the course's spelling and in Rust's.

use super::text::{MAX_TOKENS, has_arrow, is_finished, opens_remark, tokens, word_length};
use super::types::ARRAY;
use super::{Family, Type};

/// The words with which Rust begins the type of a function.
const CALLABLE: [&str; 4] = ["fn", "Fn", "FnMut", "FnOnce"];

/// A contract is what a function is said to consume and to produce.
pub struct Contract {
    /// The function's name, unless it was left out.
    pub name: Option<String>,
    /// What stands before the arrow.
    pub arguments: Vec<Type>,
    /// What stands after it.
    pub result: Type,
}

/// A reader is part-way through a contract or a type.
struct Reader {
    /// The words and signs that are still to be read, the next one last.
    rest: Vec<String>,
    /// Whether the `or` in `listof A or B` is about the elements, and not about the list.
    is_greedy: bool,
    /// Whether this is after `list of` or the like.
    is_element: bool,
}

impl Contract {
    /// Purpose: lists the ways to read `text` as a contract: whole, and without what may be a
    /// remark at its end.
    ///
    /// Contract: `readings : string -> (listof Contract)`
    pub fn readings(text: &str) -> Vec<Contract> {
        let quoted = text.split('`').skip(1).step_by(2).filter(|part| has_arrow(part));
        let ends = text.char_indices().map(|(at, _)| at).take(MAX_TOKENS * 8);
        let ends = ends.filter(|&at| opens_remark(&text[at..]) && is_finished(&text[..at])).take(4);
        let texts = [text].into_iter().chain(quoted.take(2)).chain(ends.map(|at| &text[..at]));
        let read = |text, is_greedy| Reader { is_greedy, ..Reader::new(text)? }.contract();
        texts.flat_map(|text| [read(text, false), read(text, true)]).flatten().collect()
    }
}

impl Type {
    /// Purpose: finds the type that `text` spells, which is `Unknown` if it spells none.
    ///
    /// Contract: `read : string -> Type`
    pub fn read(text: &str) -> Type {
        let whole = |mut reader: Reader| reader.choice().filter(|_| reader.rest.is_empty());
        Reader::new(text).and_then(whole).unwrap_or(Type::Unknown)
    }
}

/// Purpose: makes one type of `parts`: the only one, or else what `several` makes of them all.
///
/// Contract: `one_or : (listof Type), ((listof Type) -> Type) -> Type`
fn one_or(mut parts: Vec<Type>, several: fn(Vec<Type>) -> Type) -> Type {
    if parts.len() == 1 { parts.remove(0) } else { several(parts) }
}

impl Reader {
    /// Purpose: starts at the beginning of `text`, unless that is too long to be a contract.
    ///
    /// Contract: `new : string -> Reader or false`
    fn new(text: &str) -> Option<Reader> {
        let rest = tokens(text)?.into_iter().rev().map(String::from).collect();
        Some(Reader { rest, is_greedy: false, is_element: false })
    }

    /// Purpose: gives the token that lies `ahead` of the next, which is empty past the end.
    ///
    /// Contract: `peek : Reader, number -> string`
    fn peek(&self, ahead: usize) -> &str {
        self.rest.iter().rev().nth(ahead).map_or("", String::as_str)
    }

    /// Purpose: passes the next token if it is among `wanted`, and tells whether it was.
    ///
    /// Contract: `eat : Reader, (listof string) -> boolean`
    fn eat(&mut self, wanted: &[&str]) -> bool {
        wanted.contains(&self.peek(0)) && self.rest.pop().is_some()
    }

    /// Purpose: tells whether the token `ahead` of the next is a word.
    ///
    /// Contract: `is_word : Reader, number -> boolean`
    fn is_word(&self, ahead: usize) -> bool {
        word_length(self.peek(ahead)) > 0 && !["or", "and"].contains(&self.peek(ahead))
    }

    /// Purpose: reads all that is left as `name : A, B -> C`, or as `name(A, B) -> C`.
    ///
    /// Contract: `contract : Reader -> Contract or false`
    fn contract(&mut self) -> Option<Contract> {
        self.eat(&["pub"]);
        self.eat(&["fn"]);
        let before = self.rest.clone();
        let named = self.path().filter(|_| self.parameters().is_some());
        let is_call = |name: &String| self.peek(0) == "(" && !name.starts_with(char::is_uppercase);
        let name = named.filter(|name| is_call(name) || [":", "::"].contains(&self.peek(0)));
        // In `name :: A -> B`, the path has swallowed the first argument.
        let is_haskell = name.is_none() && before.iter().rev().nth(1).is_some_and(|t| t == "::");
        if name.is_none() {
            self.rest = before;
        }
        let name = if is_haskell { self.rest.pop() } else { name };
        self.eat(&[":", "::"]);
        let Type::Function(mut arguments) = self.group("")? else { return None };
        let result = arguments.pop()?;
        Some(Contract { name, arguments, result })
    }

    /// Purpose: reads types, with or without commas between them, up to an arrow or `close`.
    ///
    /// Contract: `sequence : Reader, string -> (listof Type) or false`
    fn sequence(&mut self, close: &str) -> Option<Vec<Type>> {
        let mut types = Vec::new();
        while self.peek(0) != close && self.peek(0) != "->" {
            if self.is_word(0) && [":", "="].contains(&self.peek(1)) {
                self.rest.truncate(self.rest.len() - 2);
            } else if self.eat(&[";"]) {
                while close == "]" && !["]", ""].contains(&self.peek(0)) {
                    self.rest.pop();
                }
            } else if !self.eat(&[",", "'", "*", "×", "x", "and"]) {
                types.push(self.choice()?);
            }
        }
        Some(types)
    }

    /// Purpose: reads past `close`, and gives the function, the tuple or the one type before it.
    ///
    /// Contract: `group : Reader, string -> Type or false`
    fn group(&mut self, close: &str) -> Option<Type> {
        let is_union = self.eat(&["union", "or", "either"]);
        let mut parts = self.sequence(close)?;
        if self.peek(0) != "->" {
            self.eat(&[close]);
            return Some(one_or(parts, if is_union { Type::Either } else { Type::Tuple }));
        }
        // `A -> B -> C` takes an A and a B.
        while self.eat(&["->"]) {
            let more = self.sequence(close)?;
            // Two results without brackets are more likely to be a result and a remark.
            if more.len() > 1 && close.is_empty() {
                return None;
            }
            parts.push(one_or(more, Type::Tuple));
        }
        self.eat(&[close]);
        Some(Type::Function(parts))
    }

    /// Purpose: reads a type, or several with `or` between them.
    ///
    /// Contract: `choice : Reader -> Type or false`
    fn choice(&mut self) -> Option<Type> {
        let mut options = vec![self.single()?];
        while self.eat(&["or", "OR", "|", "/"]) || self.peek(1) == "or" && self.eat(&[","]) {
            self.eat(&["or"]);
            options.push(self.single()?);
        }
        Some(one_or(options, Type::Either))
    }

    /// Purpose: reads one type, and skips any further bounds, as in `Iterator + Clone`.
    ///
    /// Contract: `single : Reader -> Type or false`
    fn single(&mut self) -> Option<Type> {
        while self.eat(&["'"]) || self.is_word(1) && self.eat(&["a"]) {}
        let mut found = if self.eat(&["("]) {
            self.group(")")?
        } else if self.eat(&["["]) {
            // `[Move]` is a slice, but `[List-of Move]` and `[A -> B]` are only bracketed.
            let is_prefix = Family::of(self.peek(0)).is_some_and(Family::is_container)
                && !["<", "]"].contains(&self.peek(1));
            let is_rust = CALLABLE.contains(&self.peek(0));
            match self.group("]")? {
                inner if is_prefix || matches!(inner, Type::Function(_)) && !is_rust => inner,
                inner => Type::Named(ARRAY.to_string(), vec![inner]),
            }
        } else if self.eat(&["!"]) {
            Type::named("never")
        } else {
            self.applied()?
        };
        // Java's `Move[]` is a list.
        while self.peek(1) == "]" && self.eat(&["["]) && self.eat(&["]"]) {
            found = Type::Named(ARRAY.to_string(), vec![found]);
        }
        while self.eat(&["+"]) {
            if !self.eat(&["'"]) {
                self.applied()?;
            }
        }
        Some(found)
    }

    /// Purpose: reads a name with its parameters: `Vec<T>`, `Fn(A) -> B` or `list of T`.
    ///
    /// Contract: `applied : Reader -> Type or false`
    fn applied(&mut self) -> Option<Type> {
        let name = self.path()?;
        if CALLABLE.contains(&name.as_str()) && self.eat(&["("]) {
            let mut parts = self.sequence(")").filter(|_| self.eat(&[")"]))?;
            parts.push(if self.eat(&["->"]) { self.choice()? } else { Type::Tuple(Vec::new()) });
            return Some(Type::Function(parts));
        }
        if self.peek(0) == "<" {
            return Some(Type::Named(name, self.parameters()?));
        }
        // In `list of numbers`, the plural is only grammar.
        let is_known =
            |stem: &&str| stem.starts_with(char::is_lowercase) && Family::of(stem).is_some();
        let is_plural = self.is_element || self.peek(0) == "of";
        let name = name
            .strip_suffix('s')
            .filter(|stem| is_plural && is_known(stem))
            .unwrap_or(&name)
            .to_string();
        let family = Family::of(&name);
        // Only `List` and the like could be a team's own type, with another argument after it.
        let is_prefix = name.ends_with("of")
            || self.peek(0) == "of"
            || !name.starts_with(char::is_uppercase)
            || ["Maybe", "Option", "Some", "Vec"].contains(&name.as_str());
        let mut parts = Vec::new();
        if family.is_some_and(Family::is_container) && is_prefix {
            self.eat(&["of"]);
            let outer = std::mem::replace(&mut self.is_element, true);
            let wanted = if matches!(family, Some(Family::Map | Family::Tuple)) { 2 } else { 1 };
            while parts.len() < wanted && (self.is_word(0) || ["(", "["].contains(&self.peek(0))) {
                parts.push(if self.is_greedy { self.choice()? } else { self.single()? });
            }
            self.is_element = outer;
            return Some(Type::Named(name, parts));
        }
        match (name.as_str(), self.peek(0)) {
            ("natural" | "whole" | "positive", "number" | "integer") => return self.applied(),
            ("number", "of") => self.rest.truncate(self.rest.len().saturating_sub(2)),
            ("no", "solution") => return self.rest.pop().map(|_| Type::named("false")),
            _ => {}
        }
        Some(Type::Named(name, parts))
    }

    /// Purpose: reads the types between `<` and `>`, of which there are none if no `<` is next.
    ///
    /// Contract: `parameters : Reader -> (listof Type) or false`
    fn parameters(&mut self) -> Option<Vec<Type>> {
        if !self.eat(&["<"]) {
            return Some(Vec::new());
        }
        self.sequence(">").filter(|_| self.eat(&[">"]))
    }

    /// Purpose: reads a path such as `game::Board`, and gives its last name.
    ///
    /// Contract: `path : Reader -> string or false`
    fn path(&mut self) -> Option<String> {
        self.eat(&["::"]);
        while self.is_word(0) && ["::", "."].contains(&self.peek(1)) && self.is_word(2) {
            self.rest.truncate(self.rest.len() - 2);
        }
        if self.is_word(0) { self.rest.pop() } else { None }
    }
}
