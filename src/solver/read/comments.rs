//! Comments: the marks before a drawing that was copied from a program, and remarks beside rows.

use super::lines::{Glyph, Line, spelling, words};
use super::words::{Alphabet, terms};

/// What starts each line of a comment or a quotation, longest first.
const MARKS: [&str; 10] = ["///", "//!", "//", ";;;", ";;", ";", "--", "#", "%", ">"];

/// Purpose: gives `lines` without Markdown's fences, or a comment mark that stands before every row.
///
/// Contract: `uncommented : (listof Line), Alphabet -> (listof Line)`
pub fn uncommented(mut lines: Vec<Line>, alphabet: &Alphabet) -> Vec<Line> {
    let is_fence = |text: String| text == "~~~" || text.starts_with("```") && !text.contains('/');
    lines.retain(|line| !is_fence(spelling(line)));
    let rows = lines.iter().filter(|line| !alphabet.has_word(line));
    let rows: Vec<String> = rows.map(|line| spelling(line)).collect();
    let starts_all = |mark: &&str| {
        // A sign that is used again in the rows is one of their cells, or parts those.
        let (sign, may_be_cell) = (&mark[..1], "-#%".contains(&mark[..1]));
        let is_clear = |rest: &str| {
            (sign == "/" || sign == ">" || !rest.contains(sign))
                && (!may_be_cell || rest.is_empty() || rest.starts_with(' '))
        };
        rows.len() > usize::from(may_be_cell)
            && !alphabet.letters.contains(sign)
            && rows.iter().all(|row| row.strip_prefix(mark).is_some_and(is_clear))
    };
    if let Some(mark) = MARKS.into_iter().find(starts_all) {
        for line in lines.iter_mut().filter(|line| spelling(line).starts_with(mark)) {
            line.drain(..mark.len());
        }
    }
    lines.retain(|line| !line.is_empty() && !is_fence(spelling(line)));
    lines
}

/// Purpose: cuts off the end of `line` that is a remark, or a key such as `o = peg`, if any is.
///
/// Contract: `take_remark : Line, Alphabet -> Line or false`
pub fn take_remark(line: &mut Line, alphabet: &Alphabet) -> Option<Line> {
    let last_letter = line.iter().rposition(|glyph| alphabet.is_foreign(glyph))?;
    let starts_key = |text: &[Glyph]| alphabet.key_entry(&terms(text)).is_some();
    let mut start = 0;
    for word in words(&line[..=last_letter]) {
        let near = &line[start..line.len().min(start + 30)];
        let after = near.get(word.len()..).unwrap_or_default();
        let is_apart = start == 0 || word[0].across > line[start - 1].across + 2;
        let is_remark = match spelling(word).as_str() {
            ";" | ";;" | "<-" => alphabet.has_word(after),
            "#" | "##" | "--" | "%" => {
                words(after).first().is_some_and(|it| alphabet.has_word(it)) || starts_key(after)
            }
            other => other.starts_with("//") || is_apart && starts_key(near),
        };
        if is_remark {
            return Some(line.split_off(start));
        }
        start += word.len();
    }
    None
}
