//! Canvas's names: `lastfirst[_LATE]_user_attachment_filename`, or a group's name in first place.

use std::collections::HashSet;

use super::parsed::Label;
use crate::common::names::{self, is_number};
use crate::instructor::grade::intake::submission::Origin;
use crate::instructor::grade::intake::tree::archive_stem;

/// Purpose: reads each of `names` that Canvas made, each given with whether it is a folder's.
///
/// Contract: `labels : (listof (string, boolean)) -> (listof Label or false)`
pub fn labels(names: &[(&str, bool)]) -> Vec<Option<Label>> {
    let read = |&(name, is_folder): &(&str, bool)| label(name).filter(|_| !is_folder);
    let labels: Vec<Option<Label>> = names.iter().map(read).collect();
    let is_chance = is_by_chance(&Vec::from_iter(labels.iter().flatten()));
    labels.into_iter().map(|label| label.filter(|_| !is_chance)).collect()
}

/// Purpose: tells whether `labels` only look like Canvas's. So it is if they give most files the
/// number of another, or a whole download to one student, as `lab_3_17_red.rs` and
/// `lab_3_18_blue.rs` would.
///
/// Contract: `is_by_chance : (listof Label) -> boolean`
fn is_by_chance(labels: &[&Label]) -> bool {
    let numbered = || labels.iter().filter(|label| label.order > 0);
    let attachments: HashSet<_> = numbered().map(|it| (&it.owner, &it.origin, it.order)).collect();
    let students: HashSet<_> = labels.iter().map(|label| &label.origin).collect();
    let is_rust_or_archive =
        |it: &&&Label| it.file.ends_with(".rs") || archive_stem(&it.file).is_some();
    // A student's own files are called such things as `lib.rs` and `14_is_legal.rs`.
    let is_usual = |it: &&Label| {
        ["lib.rs", "main.rs"].contains(&&*it.file) || it.file.starts_with(char::is_numeric)
    };
    let are_teams =
        labels.iter().filter(is_rust_or_archive).count() > 1 && !labels.iter().any(is_usual);
    (1..=numbered().count() / 2).contains(&attachments.len()) || (students.len() == 1 && are_teams)
}

/// Purpose: reads `name`, which may also be that of anonymous work, or of text that was typed in
/// place of a file.
///
/// Contract: `label : string -> Label or false`
fn label(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    (1..parts.len()).filter(|&at| !is_group_number(&parts[at..])).find_map(|at| {
        let late = parts[..at].contains(&"LATE");
        let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let (user, anonymous) = (parts[at], who == ["anon"]);
        let (order, file) = match &parts[at + 1..] {
            [typed @ ("text.html" | "link.html")] => (0, typed.to_string()),
            [attachment, file @ ..] if is_id(attachment) && !file.is_empty() => {
                (attachment.parse().ok()?, file.join("_"))
            }
            _ => return None,
        };
        let owner = if anonymous { format!("anon_{user}") } else { who.join("_") };
        let is_date = user.len() == 4 && user.starts_with("20") && (1..=31).contains(&order);
        // Canvas writes names in lower case, and its numbers are seldom small.
        let is_likely = owner == names::squeezed(&owner) || order >= 1000;
        let is_named = owner.contains(char::is_alphanumeric);
        let fits = anonymous || (is_id(user) && is_named && is_likely && !is_date);
        let label = Label::new(&owner, Origin::Canvas(user.into()), &original_name(&file));
        fits.then_some(Label { order, late, ..label })
    })
}

/// Purpose: tells whether `text` could be one of Canvas's IDs.
///
/// Contract: `is_id : string -> boolean`
fn is_id(text: &str) -> bool {
    is_number(text) && !text.starts_with('0')
}

/// Purpose: tells whether the first of `parts` ends a name like `team_1`. It does if two IDs follow
/// it and are longer. In `101_5001_14_is_legal.rs` the third number is a part of the file's name.
///
/// Contract: `is_group_number : (listof string) -> boolean`
fn is_group_number(parts: &[&str]) -> bool {
    let is_short = |number: &str, user: &str| number.len() <= 3 && number.len() < user.len();
    match *parts {
        [number, user, "text.html" | "link.html"] => is_id(user) && is_short(number, user),
        [number, user, attachment, _, ..] => {
            is_id(user)
                && is_id(attachment)
                && is_short(number, user)
                && number.len() + 2 <= attachment.len()
        }
        _ => false,
    }
}

/// Purpose: takes off the number or UUID that Canvas adds to a `file` whose name it has seen before:
/// `lib-2.rs` was `lib.rs`.
///
/// Contract: `original_name : string -> string`
fn original_name(file: &str) -> String {
    let stem = archive_stem(file).or_else(|| Some(file.rsplit_once('.')?.0)).unwrap_or(file);
    let pieces: Vec<&str> = stem.split('-').collect();
    let is_hex = |piece: &&str| piece.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_uuid = |end: &[&str]| {
        end.iter().map(|piece| piece.len()).eq([8, 4, 4, 4, 12]) && end.iter().all(is_hex)
    };
    let added = match pieces.len() {
        count @ 6.. if is_uuid(&pieces[count - 5..]) => 5,
        count @ 2.. if is_number(pieces[count - 1]) => 1,
        _ => 0,
    };
    pieces[..pieces.len() - added].join("-") + &file[stem.len()..]
}
