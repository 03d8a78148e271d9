//! One source file: parsing it, and pointing into it.

use std::ops::RangeInclusive;

use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;

use super::nesting::first_excess;
use crate::review::Refusal;
use crate::review::finding::Excerpt;
use crate::rust::{self, Comment, CommentLine};

/// The size in bytes of the largest source file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The most characters that an excerpt shows of each part of a line.
const EXCERPT_WIDTH: usize = 120;

/// The last column for which an excerpt is made. Counting characters further along is slow.
const MAX_COLUMN: usize = 5000;

/// The most lines of one comment in which data definitions are looked for.
const MAX_LINES: usize = 60;

/// A file is the text of one module, with its syntax tree.
pub struct File {
    /// Where it is, from the submission's top folder.
    pub path: String,
    /// The name of the module, which is empty for a crate's root.
    pub module: String,
    /// Whether it is compiled only for tests.
    pub in_tests: bool,
    /// Its lines, without the spaces at their ends.
    pub lines: Vec<String>,
    /// Its comments, in order.
    pub(super) comments: Vec<Comment>,
    /// Its top-level items.
    pub items: Vec<syn::Item>,
}

/// A place is a stretch of one line of a file.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// The file.
    pub file: &'a File,
    /// The line, from 1.
    pub line: usize,
    /// The first column, from 1.
    pub column: usize,
    /// How many characters it covers, at most.
    pub width: usize,
}

impl File {
    /// Purpose: reads `text` as Rust, unless it is too large, too deep or not Rust.
    ///
    /// Contract: `parse : string, string -> Result<File, Refusal>`
    pub fn parse(path: &str, text: &str) -> Result<File, Refusal> {
        if text.len() > MAX_FILE_BYTES {
            let message = "the file is larger than 1 MiB. Split it into modules";
            return Err(Refusal::of_file(path, message.to_string()));
        }
        let mut text =
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if text.starts_with("#!/") {
            text.replace_range(..2, "//");
        }
        let lines = text.lines().map(|line| line.trim_end().to_string()).collect();
        let (path, module) = (path.to_string(), String::new());
        let (comments, items) = (Vec::new(), Vec::new());
        let mut file = File { path, module, in_tests: false, lines, comments, items };
        file.items = file.syntax(&text)?.items;
        Ok(file)
    }

    /// Purpose: builds the syntax tree of `text`, which is this file's.
    ///
    /// Contract: `syntax : File, string -> Result<syn::File, Refusal>`
    fn syntax(&self, text: &str) -> Result<syn::File, Refusal> {
        let not_rust = |place: Place, fault: &str| Refusal {
            is_syntax: true,
            ..place.refuse(&format!("syntax error: {fault}. `cargo check` will say more"))
        };
        let tokens = text.parse::<TokenStream>().map_err(|error| {
            let fault = "a bracket, quotation mark or comment has no partner, or a character is \
                         not one of Rust's";
            not_rust(self.place(error.span()), fault)
        })?;
        if let Some((span, message)) = first_excess(tokens.clone()) {
            return Err(self.place(span).refuse(&message));
        }
        syn::parse2(tokens).map_err(|error| {
            let at_end = error.span().byte_range().is_empty();
            let place = if at_end { self.line(self.lines.len()) } else { self.place(error.span()) };
            not_rust(place, &error.to_string())
        })
    }

    /// Purpose: points at as much of `span` as lies on its first line.
    ///
    /// Contract: `place : File, Span -> Place`
    pub fn place(&self, span: Span) -> Place<'_> {
        let (start, end) = (span.start(), span.end());
        let width = if start.line == end.line { end.column - start.column } else { usize::MAX };
        Place { file: self, line: start.line, column: start.column + 1, width }
    }

    /// Purpose: points at all that is written on the line with this `number`.
    ///
    /// Contract: `line : File, number -> Place`
    pub fn line(&self, number: usize) -> Place<'_> {
        let indent = self.text_of(number).chars().take_while(|it| it.is_whitespace()).count();
        Place { file: self, line: number.max(1), column: indent + 1, width: usize::MAX }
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
        self.lines.get(number.wrapping_sub(1)).map_or("", String::as_str)
    }
}

impl Place<'_> {
    /// Purpose: cuts out the part of the line that is worth showing.
    ///
    /// Contract: `excerpt : Place -> Excerpt`
    pub fn excerpt(self) -> Excerpt {
        if self.column > MAX_COLUMN {
            return Excerpt::default();
        }
        let hidden = (self.column - 1).saturating_sub(EXCERPT_WIDTH);
        let mut rest = self.file.text_of(self.line).chars().skip(hidden);
        let mut take = |count: usize| rest.by_ref().take(count.min(EXCERPT_WIDTH)).collect();
        Excerpt { before: take(self.column - 1), marked: take(self.width), after: take(usize::MAX) }
    }

    /// Purpose: makes the refusal that says `message` about this place.
    ///
    /// Contract: `refuse : Place, string -> Refusal`
    pub fn refuse(self, message: &str) -> Refusal {
        let position = Some((self.line, self.column));
        let whole = Refusal::of_file(&self.file.path, message.to_string());
        Refusal { position, excerpt: Box::new(self.excerpt()), ..whole }
    }
}

/// Purpose: gives the text from which `syntax` was parsed.
///
/// Contract: `source_of : Spanned -> string`
pub fn source_of(syntax: &impl Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

/// Purpose: gives the text of `item` from the first token after its attributes, moved to the margin.
///
/// Contract: `code_of : Spanned, (listof Attribute) -> string`
pub fn code_of(item: &impl Spanned, attributes: &[syn::Attribute]) -> String {
    let span = item.span();
    let whole = span.source_text().unwrap_or_default();
    let last = attributes.iter().rfind(|found| matches!(found.style, syn::AttrStyle::Outer));
    let end = last.map_or(0, |found| found.bracket_token.span.join().byte_range().end);
    let code = whole.get(end.saturating_sub(span.byte_range().start)..).unwrap_or(&whole).trim();
    let lines = code.lines().map(|line| {
        let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
        &line[indent.min(span.start().column)..]
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Purpose: puts `code` on one line, without its comments.
///
/// Contract: `one_line : string -> string`
pub fn one_line(code: &str) -> String {
    let (mut joined, mut end) = (String::new(), 0);
    for token in rust::code(code) {
        joined.extend([if token.start > end { " " } else { "" }, token.text]);
        end = token.end();
    }
    joined.trim_start().replace("( ", "(").replace(", )", ")").replace(", }", " }")
}
