//! Blackboard's and Brightspace's names, which say when each attempt was handed in.

use jiff::civil::DateTime;

use super::parsed::{Label, RECEIPT};
use crate::common::names::{self, is_number};
use crate::instructor::grade::intake::submission::Origin;

/// How the months begin, in English.
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Purpose: reads `Title_login_attempt_2025-11-20-10-11-12`, which `_filename` follows, or `.txt` for
/// the receipt. The owner is the title and the login together.
///
/// Contract: `blackboard : string -> Label or false`
pub fn blackboard(name: &str) -> Option<Label> {
    name.match_indices("_attempt_").find_map(|(at, word)| {
        let (time, rest) = name[at + word.len()..].split_at_checked("2025-11-20-10-11-12".len())?;
        let file = if rest == ".txt" { RECEIPT } else { rest.strip_prefix('_')? };
        let mut label = Label::new(&name[..at], Origin::Blackboard(name[..at].into()), file);
        label.set_time(DateTime::strptime("%Y-%m-%d-%H-%M-%S", time).ok()?);
        Some(label)
    })
}

/// Purpose: takes the assignment's title off the owner of each of Blackboard's `labels`. A title and
/// a login may both hold `_`, so the title is as much as they all have in common.
///
/// Contract: `cut_titles : (listof Label) -> ()`
pub fn cut_titles(labels: &mut [Label]) {
    let is_blackboards = |label: &Label| matches!(label.origin, Origin::Blackboard(_));
    let mut all: Vec<&mut Label> = labels.iter_mut().filter(|it| is_blackboards(it)).collect();
    let Some(first) = all.first().map(|label| label.owner.clone()) else { return };
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let is_shared = |title: &&str| all.iter().all(|label| label.owner.starts_with(title));
    let length = titles.find(is_shared).map_or(0, str::len);
    all.iter_mut().for_each(|label| label.owner.replace_range(..length, ""));
}

/// Purpose: reads `N-M - Full Name - Nov 20, 2025 1011 AM`, which ` - filename` follows unless it
/// `is_folder`. A folder's time may be in a form that is not understood.
///
/// Contract: `brightspace : string, boolean -> Label or false`
pub fn brightspace(name: &str, is_folder: bool) -> Option<Label> {
    let pieces: Vec<&str> = name.split(" - ").collect();
    pieces[0].split_once('-').filter(|(user, task)| is_number(user) && is_number(task))?;
    let dated = (2..pieces.len()).find_map(|at| Some((at, time(pieces[at])?)));
    let last = (is_folder && pieces.len() > 2).then(|| pieces.len() - 1);
    let at = dated.map(|(at, _)| at).or(last)?;
    let origin = Origin::Brightspace(pieces[0].into());
    let mut label = Label::new(&pieces[1..at].join(" - "), origin, &pieces[at + 1..].join(" - "));
    dated.into_iter().for_each(|(_, time)| label.set_time(time));
    Some(label)
}

/// Purpose: reads a time such as `Nov 9, 2025 911 PM` or `9 November 2025 21_11`.
///
/// Contract: `time : string -> DateTime or false`
fn time(text: &str) -> Option<DateTime> {
    let words = names::words(text);
    let month = (1..).zip(MONTHS).find(|(_, name)| words.iter().any(|it| it.starts_with(name)))?.0;
    let numbers: Vec<&str> = words.iter().map(String::as_str).filter(|it| is_number(it)).collect();
    let [day, year, clock @ ..] = &numbers[..] else { return None };
    let clock: i16 = clock.concat().parse().ok()?;
    let hour = match words.last()?.as_str() {
        "am" => clock / 100 % 12,
        "pm" => clock / 100 % 12 + 12,
        _ if is_number(words.last()?) => clock / 100,
        _ => return None,
    };
    let (hour, minute) = (i8::try_from(hour).ok()?, i8::try_from(clock % 100).ok()?);
    let year = year.parse().ok().filter(|&year| year >= 2000)?;
    DateTime::new(year, month, day.parse().ok()?, hour, minute, 0, 0).ok()
}
