//! The comments of a file without their marks, and what each stands above.

use super::declarations::declarations;
use super::{Declaration, Token, TokenKind, tokens};

/// A comment is a run of `//` lines of one sort, or one `/* */`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// Its lines, of which there is at least one.
    pub lines: Vec<CommentLine>,
    /// Whether Rust counts it as documentation.
    pub is_doc: bool,
    /// The definition that stands directly below it.
    pub subject: Option<Subject>,
}

/// A comment line is one line of a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommentLine {
    /// Its number in the file, from 1.
    pub number: usize,
    /// Its words, without the marks that make it a comment.
    pub text: String,
}

/// A subject is a definition that a comment is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// Its name.
    pub name: String,
    /// The line of its name, from 1.
    pub line: usize,
    /// Whether it is a function.
    pub is_function: bool,
}

/// Purpose: lists the comments of `source`, but for ordinary ones that follow code on their line.
///
/// Contract: `comments : string -> (listof Comment)`
pub fn comments(source: &str) -> Vec<Comment> {
    let (all, declarations) = (tokens(source), declarations(source));
    let stands_alone = |&(place, token): &(usize, &Token)| {
        token.kind == TokenKind::Doc || place == 0 || all[place - 1].line < token.line
    };
    let marked = all.iter().enumerate().filter(|(_, token)| token.is_comment());
    let marked: Vec<(usize, &Token)> = marked.filter(stands_alone).collect();
    let runs = marked.chunk_by(|&(place, above), &(next, below)| {
        let is_near = above.line + 1 == below.line || above.kind == TokenKind::Doc;
        place + 1 == next && is_near && mark(above) == mark(below) && mark(above).starts_with("//")
    });
    let comment = |run: &[(usize, &Token)]| {
        let (place, last) = run[run.len() - 1];
        let lines: Vec<CommentLine> = run.iter().flat_map(|(_, token)| lines_of(token)).collect();
        let is_doc = last.kind == TokenKind::Doc;
        let below = lines[lines.len() - 1].number + 1;
        let touches = all.get(place + 1).is_some_and(|next| next.line <= below);
        let is_attached = !mark(last).ends_with('!') && (is_doc || touches);
        let subject = subject_after(last, &declarations).filter(|_| is_attached);
        Comment { lines, is_doc, subject }
    };
    runs.map(comment).collect()
}

/// Purpose: finds the one of `declarations` that is the next code after `comment`.
///
/// Contract: `subject_after : Token, (listof Declaration) -> Subject or false`
fn subject_after(comment: &Token, declarations: &[Declaration]) -> Option<Subject> {
    let next =
        declarations.get(declarations.partition_point(|it| it.bytes.start < comment.start))?;
    let Declaration { keyword, name, line, .. } = *next;
    let subject = Subject { name: name.into(), line, is_function: keyword == "fn" };
    (next.start <= comment.start).then_some(subject)
}

/// Purpose: gives the marks that open `comment`, such as `//` or `/**`.
///
/// Contract: `mark : Token -> string`
fn mark<'a>(comment: &Token<'a>) -> &'a str {
    &comment.text[..if comment.kind == TokenKind::Doc { 3 } else { 2 }]
}

/// Purpose: lists the lines of `comment` without its marks, or the stars down its side.
///
/// Contract: `lines_of : Token -> (listof CommentLine)`
fn lines_of(comment: &Token) -> Vec<CommentLine> {
    let is_block = comment.text.starts_with("/*");
    let inside = &comment.text[mark(comment).len()..];
    let inside = inside.strip_suffix("*/").filter(|_| is_block).unwrap_or(inside);
    let line = |(number, line): (usize, &str)| {
        let unstarred = line.trim_start().strip_prefix('*').filter(|rest| !rest.starts_with('*'));
        let text = unstarred.filter(|_| is_block).unwrap_or(line);
        CommentLine { number, text: text.trim_end_matches('\r').to_string() }
    };
    (comment.line..).zip(inside.split('\n')).map(line).collect()
}
