//! Comments: the marks before a drawing that was copied from a program, and remarks beside rows.

use super::lines::{Glyph, Line, spelling, words};
use super::words::Alphabet;

/// What starts each line of a comment or a quotation, longest first.
const MARKS: [&str; 13] =
    ["///", "//!", "//", ";;;", ";;", ";", "--", "##", "#", "%%", "%", "*", ">"];

/// Purpose: takes out of `lines` the comment mark that stands before every row, if one does.
///
/// Contract: `uncommented : (listof Line), Alphabet -> (listof Line)`
pub fn uncommented(mut lines: Vec<Line>, alphabet: &Alphabet) -> Vec<Line> {
    lines.retain(|line| !is_fence(line));
    let rows: Vec<String> =
        lines.iter().filter(|line| !alphabet.has_prose(line)).map(|line| spelling(line)).collect();
    if let Some(mark) = MARKS.into_iter().find(|mark| is_comment_mark(mark, &rows, alphabet)) {
        for line in lines.iter_mut().filter(|line| spelling(line).starts_with(mark)) {
            line.drain(..mark.len());
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// Purpose: tells whether `line` does nothing but open or close a block of code or of comment.
///
/// Contract: `is_fence : Line -> boolean`
fn is_fence(line: &[Glyph]) -> bool {
    let text = spelling(line);
    let after = text.strip_prefix("```").map(|rest| rest.trim_start_matches('`'));
    after.is_some_and(|language| !language.contains('`') && !language.trim().contains(' '))
        || ["~~~", "/*", "/**", "*/", "#|", "|#", "<!--", "-->"].contains(&text.as_str())
}

/// Purpose: tells whether `mark` starts all of `rows`, and cannot be a cell of them.
///
/// Contract: `is_comment_mark : string, (listof string), Alphabet -> boolean`
fn is_comment_mark(mark: &str, rows: &[String], alphabet: &Alphabet) -> bool {
    let sign = &mark[..1];
    let may_be_cell = "-#%*".contains(sign);
    let is_marked = |row: &String| match row.strip_prefix(mark) {
        Some(rest) if may_be_cell => !rest.contains(sign) && rest.chars().take(1).all(|c| c == ' '),
        Some(rest) => sign != ";" || !rest.contains(sign),
        None => false,
    };
    rows.len() > usize::from(may_be_cell)
        && !alphabet.letters.contains(sign)
        && rows.iter().all(is_marked)
}

/// Purpose: cuts the remarks off `lines`, and gives what is left and then the remarks.
///
/// Contract: `without_remarks : (listof Line), Alphabet -> ((listof Line), (listof Line))`
pub fn without_remarks(mut lines: Vec<Line>, alphabet: &Alphabet) -> (Vec<Line>, Vec<Line>) {
    let mut remarks = Vec::new();
    for line in &mut lines {
        if let Some(start) = remark_start(line, alphabet) {
            remarks.push(line.split_off(start));
        }
    }
    lines.retain(|line| !line.is_empty());
    (lines, remarks)
}

/// Purpose: finds the glyph of `line` at which a comment or a key such as `o = peg` starts.
///
/// Contract: `remark_start : Line, Alphabet -> number or false`
fn remark_start(line: &[Glyph], alphabet: &Alphabet) -> Option<usize> {
    let words = words(line);
    let is_prose: Vec<bool> = words.iter().map(|word| alphabet.has_prose(word)).collect();
    let last_prose = is_prose.iter().rposition(|&is_prose| is_prose)?;
    let mut start = 0;
    for (place, word) in words[..=last_prose].iter().enumerate() {
        let is_apart = start == 0 || word[0].across > line[start - 1].across + 2;
        let is_prose_near = is_prose[place..].iter().take(5).any(|&is_prose| is_prose);
        let starts_key = |at: usize| is_prose_near && alphabet.starts_key(&line[at..]);
        let is_remark = match spelling(word).as_str() {
            ";" | ";;" | ";;;" | "<-" | "<--" | "←" | "/*" => true,
            "#" | "--" | "%" => {
                is_prose.get(place + 1) == Some(&true) || starts_key(start + word.len())
            }
            other => other.starts_with("//") || is_apart && starts_key(start),
        };
        if is_remark {
            return Some(start);
        }
        start += word.len();
    }
    None
}
