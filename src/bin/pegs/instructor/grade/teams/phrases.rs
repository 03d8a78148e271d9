//! The one rule by which the roster is found in the name of a file. A listed phrase counts only if it
//! is no part of a longer name, so `blue-fox` does not mention `fox`, nor `Mary Ann Lee` `Ann Lee`.

use std::ops::Range;

use crate::common::names::{is_number, key};
use crate::instructor::grade::intake::{GAPS, Submission};

/// How many words of a name are looked at.
const MOST_WORDS: usize = 30;

/// Purpose: lists the phrases in the owner's name of `submission` that the roster `lists`, and that
/// stand alone. One that is in nearly every name counts only if there is no other.
///
/// Contract: `mentioned : Submission, (string -> boolean) -> (listof string)`
pub fn mentioned(submission: &Submission, lists: impl Fn(&str) -> bool) -> Vec<&str> {
    let Submission { owner, usual_words, .. } = submission;
    let words = words(owner);
    let text = |phrase: &Range<usize>| &owner[words[phrase.start].start..words[phrase.end - 1].end];
    // A number of one or two digits, as in `lab_3`, is nobody's ID unless it is the whole name.
    let is_listed = |it: &str| (it.len() > 2 || !is_number(it) || it == owner) && lists(it);
    let mut found: Vec<Range<usize>> = Vec::new();
    for first in 0..words.len() {
        let covered = found.last().map_or(0, |last| last.end).max(first);
        let mut phrases = (covered + 1..=words.len()).rev().map(|end| first..end);
        found.extend(phrases.find(|phrase| is_listed(text(phrase))));
    }
    let is_usual = |word: usize| usual_words.contains(&key(&owner[words[word].clone()]));
    let is_known = |word: usize| is_usual(word) || found.iter().any(|it| it.contains(&word));
    let is_joined = |word: usize| runs_on(owner, &words[word - 1], &words[word]);
    let stands_alone = |phrase @ Range { start, end }: &&Range<usize>| {
        let is_open = *start == 0 || is_known(start - 1) || !is_joined(*start);
        let is_closed = *end == words.len() || is_known(*end) || !is_joined(*end);
        is_open && is_closed || is_number(text(phrase))
    };
    let (usual, telling): (Vec<_>, Vec<_>) =
        found.iter().filter(stands_alone).partition(|it| (it.start..it.end).all(is_usual));
    if telling.is_empty() { usual } else { telling }.into_iter().map(text).collect()
}

/// Purpose: lists the bytes of each of the first words of `name`.
///
/// Contract: `words : string -> (listof Range<number>)`
fn words(name: &str) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for word in name.split(GAPS).take(MOST_WORDS) {
        words.extend(Some(start..start + word.len()).filter(|_| !word.is_empty()));
        start += word.len() + 1;
    }
    words
}

/// Purpose: tells whether the neighbouring words `left` and `right` of `name` could be parts of one
/// name or login. So could `Mary Ann`, `Team 1` and `fox_2`, but not `lib - Ann` or `Ann 2025`. Nor
/// could `x77-Ann Lee`, since a login has no space.
///
/// Contract: `runs_on : string, Range<number>, Range<number> -> boolean`
fn runs_on(name: &str, left: &Range<usize>, right: &Range<usize>) -> bool {
    let (gap, next) = (&name[left.end..right.start], &name[right.clone()]);
    let follows_number = name[left.clone()].ends_with(char::is_numeric) && !is_number(next);
    match gap {
        _ if follows_number && name.contains(' ') => false,
        "-" | "_" => true,
        _ => gap.trim().is_empty() && !(is_number(next) && next.len() > 3),
    }
}
