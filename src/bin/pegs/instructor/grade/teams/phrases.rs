//! Where, within the name of a file, an ID or a name could begin and end.

use std::ops::Range;

use crate::common::names::is_number;

/// The signs that may part one thing from the next.
const GAPS: [char; 7] = [' ', '_', '-', '(', ')', '[', ']'];

/// How many words of a name are looked at one by one.
const MOST_WORDS: usize = 30;

/// Purpose: lists the bytes of each phrase in `text`, from the left and the longest first. The whole
/// is always one. A number of one or two digits, as in `lab_3`, is no phrase unless it is the whole.
///
/// Contract: `of : string -> (listof Range<number>)`
pub fn of(text: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start, mut last) = (Vec::<Range<usize>>::new(), 0, "");
    for word in text.split(GAPS).take(MOST_WORDS) {
        let end = start + word.len();
        match pieces.last_mut() {
            _ if word.is_empty() => {}
            Some(piece) if belong_together(last, &text[piece.end..start], word) => piece.end = end,
            _ => pieces.push(start..end),
        }
        (start, last) = (end + 1, if word.is_empty() { last } else { word });
    }
    let from = |first: usize| {
        let start = pieces[first].start;
        pieces[first..].iter().rev().map(move |piece| start..piece.end)
    };
    let phrases = (0..pieces.len()).flat_map(from);
    let phrases = phrases.filter(|phrase| phrase.len() > 2 || !is_number(&text[phrase.clone()]));
    std::iter::once(0..text.len()).chain(phrases).collect()
}

/// Purpose: tells whether the words `left` and `right`, with `gap` between them, are parts of one
/// name. So are `Mary Ann`, `Team 1` and `1-2`, but not `101 Ann`, `Ann 2025` or `lib - Ann`.
///
/// Contract: `belong_together : string, string, string -> boolean`
fn belong_together(left: &str, gap: &str, right: &str) -> bool {
    let digits = |word: &str| word.matches(char::is_numeric).count();
    match (digits(left), digits(right)) {
        (0, 0..4) => gap.trim().is_empty(),
        (1..3, 1..3) => gap.len() == 1 && is_number(right),
        _ => false,
    }
}

/// Purpose: lists a byte of each word of `text` that a hyphen joins to `phrase`, if that is written
/// with spaces. It may then be only a part of a name, as `Ann Lee` is of `Ann Lee-Smith`.
///
/// Contract: `hyphenated : string, Range<number> -> (listof number)`
pub fn hyphenated(text: &str, phrase: &Range<usize>) -> impl Iterator<Item = usize> {
    let before = text[..phrase.start].strip_suffix('-');
    let before = before.filter(|it| it.ends_with(char::is_alphabetic)).map(|it| it.len() - 1);
    let after = text[phrase.end..].strip_prefix('-');
    let after = after.filter(|it| it.starts_with(char::is_alphabetic)).map(|_| phrase.end + 1);
    let is_spaced = text[phrase.clone()].contains(' ');
    before.into_iter().chain(after).filter(move |_| is_spaced)
}
