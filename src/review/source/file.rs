//! The files of a crate: parsing them within limits and past a syntax error, and pointing into them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::syntax::is_test_only;
use crate::review::Refusal;
use crate::review::finding::excerpt;
use crate::rust::{self, Comment, CommentLine, Module};

/// The size in bytes of the largest source file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The most bytes in all the files of one review.
const MAX_BYTES: usize = 8 << 20;

/// The most lines of one comment in which data definitions are looked for.
const MAX_LINES: usize = 60;

/// The most brackets that may be open at once.
const MAX_BRACKETS: usize = 100;

/// The most tokens that may be part of unfinished expressions and types at once.
const MAX_CHAIN: usize = 2000;

/// The most tokens in the macro calls of a file. What is in a macro is parsed again for each call
/// around it, and counts as often.
const MAX_IN_MACROS: usize = 1 << 20;

/// The most bytes in a name. Names are copied into every finding about them.
const MAX_NAME: usize = 200;

/// What stands for code that was left out. It is a macro, so that it may have defined anything.
pub const LEFT_OUT: &str = "left_out! {}";

/// The most parts of a file that may turn out to be one comment, one string or one module.
const MAX_JOINED: usize = 30;

/// The most bytes that are parsed in trying to repair one file.
const MAX_TRIED: usize = 2 << 20;

/// How a line begins if it begins a definition.
const OPENINGS: [&str; 13] = [
    "///", "/**", "#[", "pub ", "fn ", "struct ", "enum ", "type ", "impl", "mod ", "use ",
    "const ", "static ",
];

/// A file is the text of one module, with its syntax tree.
pub struct File {
    /// Its path and its name.
    pub module: Module,
    /// Its lines, without the spaces at their ends.
    lines: Vec<String>,
    /// Its comments, in order.
    comments: Vec<Comment>,
    pub items: Vec<syn::Item>,
}

/// A location is a stretch of one line of a file.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    pub file: &'a File,
    /// The line, from 1.
    pub line: usize,
    /// The first column, from 1.
    pub column: usize,
    /// How many characters it covers, at most.
    width: usize,
}

/// Purpose: parses each of `roots` and its modules, as `load` gives them, a parent before its
/// children.
///
/// Contract: `read_files : (listof string), (string -> Result<string or false, string>)
/// -> Result<(listof File), Refusal>`
pub fn read_files(
    roots: &[&str],
    mut load: impl FnMut(&str) -> Result<Option<String>, String>,
) -> Result<Vec<File>, Refusal> {
    let mut bytes = 0;
    let modules = rust::find_modules(roots, &mut |path| {
        let text = load(path).map_err(|why| Refusal::of_file(path, &why))?;
        let size = text.as_ref().map_or(0, String::len);
        bytes += size;
        let why = if text.is_none() && roots.contains(&path) {
            "there is no such file"
        } else if size > MAX_FILE_BYTES {
            "the file is larger than 1 MiB. Split it into modules"
        } else if bytes > MAX_BYTES {
            "one review reads at most 8 MiB. Review one module at a time"
        } else {
            return Ok(text.as_deref().map(tidied));
        };
        Err(Refusal::of_file(path, why))
    })?;
    if modules.is_empty() {
        return Err(Refusal::of_file(".", "there is no Rust file to review"));
    }
    modules.into_iter().map(File::of).collect()
}

/// Purpose: gives `text` without a byte-order mark, and with `\n` for each line's end.
///
/// Contract: `tidied : string -> string`
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Purpose: builds the syntax tree of `text`, the file at `path`, unless it is too deep or not Rust.
///
/// Contract: `parse : string, string -> Result<syn::File, Refusal>`
pub fn parse(path: &str, text: &str) -> Result<syn::File, Refusal> {
    let not_rust = |bytes, fault: &str| {
        let message = format!("syntax error: {fault}. `cargo check` will say more");
        Refusal { is_syntax: true, ..Refusal::at(path, text, bytes, &message) }
    };
    let code = text.strip_prefix("#!/").map_or(text.to_string(), |script| format!("// {script}"));
    let tokens = code.parse::<TokenStream>().map_err(|error| {
        let fault = "a bracket, quotation mark or comment has no partner, or a character is not \
                     one of Rust's";
        not_rust(error.span().byte_range(), fault)
    })?;
    check_inside(tokens.clone(), &Depth::default(), &mut 0)
        .map_err(|error| Refusal::at(path, text, error.span().byte_range(), &error.to_string()))?;
    syn::parse2(tokens).map_err(|error| {
        // What is lacking at the end of the file has no place of its own.
        let last_line = text.trim_end().rfind('\n').map_or(0, |at| at + 1)..text.len();
        let bytes = error.span().byte_range();
        not_rust(if bytes.is_empty() { last_line } else { bytes }, &error.to_string())
    })
}

impl File {
    /// Purpose: reads the text of `module`, unless it is not Rust or lacks a module of its own.
    ///
    /// Contract: `of : Module -> Result<File, Refusal>`
    fn of(mut module: Module) -> Result<File, Refusal> {
        let syn::File { attrs, items, .. } = parse(&module.path, &module.text)?;
        if let Some((bytes, message)) = module.problem {
            return Err(Refusal::at(&module.path, &module.text, bytes, &message));
        }
        module.in_tests |= is_test_only(&attrs);
        let lines = module.text.lines().map(|line| line.trim_end().to_string()).collect();
        Ok(File { lines, comments: rust::comments(&module.text), items, module })
    }

    /// Purpose: points at as much of `span` as lies on its first line.
    ///
    /// Contract: `at : File, Span -> Location`
    pub fn at(&self, span: Span) -> Location<'_> {
        let (start, end) = (span.start(), span.end());
        let width = if start.line == end.line { end.column - start.column } else { usize::MAX };
        Location { file: self, line: start.line, column: start.column + 1, width }
    }

    /// Purpose: points at all that is written on the line with this `number`.
    ///
    /// Contract: `line : File, number -> Location`
    pub fn line(&self, number: usize) -> Location<'_> {
        let indent = self.text_of(number).chars().take_while(|it| it.is_whitespace()).count();
        Location { file: self, line: number, column: indent + 1, width: usize::MAX }
    }

    /// Purpose: lists the comments that begin on these `lines`.
    ///
    /// Contract: `comments_within : File, RangeInclusive<number> -> (listof Comment)`
    pub fn comments_within(&self, lines: RangeInclusive<usize>) -> &[Comment] {
        let before = |line| self.comments.partition_point(|it| it.lines[0].number < line);
        &self.comments[before(*lines.start())..before(lines.end() + 1)]
    }

    /// Purpose: lists the lines of each comment that is not about a function.
    ///
    /// Contract: `comments_on_data : File -> (listof (listof CommentLine))`
    pub fn comments_on_data(&self) -> impl Iterator<Item = &[CommentLine]> {
        let on_data = |it: &&Comment| it.subject.as_ref().is_none_or(|it| !it.is_function);
        self.comments.iter().filter(on_data).map(|it| &it.lines[..it.lines.len().min(MAX_LINES)])
    }

    /// Purpose: gives the line with this `number`, which is empty if the file has no such line.
    ///
    /// Contract: `text_of : File, number -> string`
    pub fn text_of(&self, number: usize) -> &str {
        self.lines.get(number - 1).map_or("", String::as_str)
    }
}

impl Location<'_> {
    /// Purpose: quotes the line, with this stretch of it underlined.
    ///
    /// Contract: `excerpt : Location -> string`
    pub fn excerpt(self) -> String {
        excerpt(self.file.text_of(self.line), self.line, self.column, self.width)
    }
}

/// A depth is how much surrounds the inside of one pair of brackets. A recursive parser is not
/// trusted with more than the limits.
///
/// Brackets are only one way to nest: `!!!!x`, `Vec<Vec<T>>`, `|| || x` and `a + b + c` nest too.
/// But every level takes a token, so the depth at any point is at most the number of tokens since
/// the last one that certainly ended all that was open. Those tokens are the chain.
#[derive(Default)]
struct Depth {
    brackets: usize,
    chain: usize,
    macros: usize,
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

/// Purpose: gives `text` as Rust that can be parsed, with every line where it was. A definition
/// that has an error has its brackets closed, or else loses its body, or else is left out.
///
/// Contract: `repaired : string -> string`
pub fn repaired(text: &str) -> String {
    let (parts, mut tried) = (parts_of(&tidied(text)), 0);
    let mut is_rust = |text: &String| {
        tried += text.len();
        tried <= MAX_TRIED && parse("", text).is_ok()
    };
    let (mut whole, mut rest) = (String::new(), &parts[..]);
    while let Some(first) = rest.first() {
        let sound =
            (1..=rest.len().min(MAX_JOINED)).find(|&count| is_rust(&rest[..count].concat()));
        if let Some(count) = sound {
            whole += &rest[..count].concat();
        } else {
            let kept = repairs(first).into_iter().find(&mut is_rust).unwrap_or(LEFT_OUT.into());
            whole += &kept;
            whole += &"\n".repeat(first.matches('\n').count() - kept.matches('\n').count());
        }
        rest = &rest[sound.unwrap_or(1)..];
    }
    whole
}

/// Purpose: cuts `text` before each definition that begins at the margin, comments and all.
///
/// Contract: `parts_of : string -> (listof string)`
fn parts_of(text: &str) -> Vec<String> {
    let (mut parts, mut has_code) = (vec![String::new()], false);
    for line in text.split_inclusive('\n') {
        if has_code && OPENINGS.iter().any(|opening| line.starts_with(opening)) {
            parts.push(String::new());
            has_code = false;
        }
        has_code |= line.trim_start().starts_with(|c: char| !"/#*".contains(c));
        parts.last_mut().into_iter().for_each(|part| part.push_str(line));
    }
    parts
}

/// Purpose: lists what may stand for the broken definition `part`, from the most complete down.
///
/// Contract: `repairs : string -> (listof string)`
fn repairs(part: &str) -> Vec<String> {
    let code = rust::code(part);
    let count = |sign| code.iter().filter(|token| token.text == sign).count();
    let all = &part[..code.last().map_or(0, |last| last.end())];
    let mut repairs = vec![format!("{all}{}", "}".repeat(count("{").saturating_sub(count("}"))))];
    let words = code.iter().filter(|token| token.is_word()).map(|token| token.text);
    let words = Vec::from_iter(BTreeSet::from_iter(words)).join(", ");
    // The words stay, so that a definition which seems to be missing can be looked for among them.
    let left_out = LEFT_OUT.replace("{}", &format!("{{ {words} }}"));
    if let Some(brace) = code.iter().find(|token| token.text == "{") {
        let heading = &part[..brace.start];
        repairs.extend([format!("{heading}{{ {left_out} }}"), format!("{heading}{{}}")]);
    }
    repairs.push(left_out);
    repairs
}
