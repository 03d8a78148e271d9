//! Cutting a downloaded name in two, at the stamp that a service puts between the name of the owner
//! and that of the file. Who the owner is, the roster says later.

use jiff::civil::DateTime;

use super::submission::{Origin, Person};
use crate::assess::work::paths::{archive_stem, is_rust};
use crate::common::names::{self, is_number};

/// What follows the stamp in the name of Blackboard's receipt for an attempt.
pub const RECEIPT: &str = ".txt";

/// The months, in English.
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// A label is the name of one file or folder of a download, taken apart.
#[derive(Clone, Default)]
pub struct Label {
    /// What it calls the student or team.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// Who handed it in, where a receipt lists them.
    pub people: Vec<Person>,
    /// What its owner called it. This is empty for a folder that the service made.
    pub file: String,
    /// Its place in time: later work has a higher number.
    pub order: u64,
    /// When it was handed in, if the name says.
    pub handed_in: Option<DateTime>,
    /// What stands for that time, if it can't be read.
    pub unread_time: Option<String>,
    /// Whether the name says that it was late.
    pub late: bool,
}

impl Label {
    /// Purpose: makes the label for the `file` of `owner` from `origin`, which says nothing of time.
    ///
    /// Contract: `new : string, Origin, string -> Label`
    pub fn new(owner: &str, origin: Origin, file: &str) -> Label {
        Label { owner: owner.trim().into(), origin, file: file.into(), ..Label::default() }
    }

    /// Purpose: notes that the work was handed in at `time`.
    ///
    /// Contract: `set_time : Label, DateTime -> ()`
    pub fn set_time(&mut self, time: DateTime) {
        self.handed_in = Some(time);
        self.order = time.duration_since(DateTime::ZERO).as_secs().unsigned_abs();
    }
}

/// Purpose: tells whether the file `name` is Rust, or an archive that may hold some.
///
/// Contract: `is_code : string -> boolean`
pub fn is_code(name: &str) -> bool {
    is_rust(name) || archive_stem(name).is_some()
}

/// Purpose: gives the file `name` without its ending, such as `.rs` or `.tar.gz`.
///
/// Contract: `stem : string -> string`
pub fn stem(name: &str) -> &str {
    archive_stem(name).or_else(|| Some(name.rsplit_once('.')?.0)).unwrap_or(name)
}

/// Purpose: cuts `name` at Moodle's `_7_assignsubmission_file`.
///
/// Contract: `moodle : string -> Label or false`
pub fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (owner, number) = who.rsplit_once('_').filter(|it| is_number(it.1)).unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    // Moodle writes `&` as `&amp;`, and then drops the `&`.
    Some(Label::new(&owner.replace("amp;", "&"), Origin::Moodle(number.into()), file))
}

/// Purpose: cuts `name` at Blackboard's `_attempt_2025-11-20-10-11-12`.
///
/// Contract: `blackboard : string -> Label or false`
pub fn blackboard(name: &str) -> Option<Label> {
    name.match_indices("_attempt_").find_map(|(at, word)| {
        let (time, rest) = name[at + word.len()..].split_at_checked("2025-11-20-10-11-12".len())?;
        let file = if rest == RECEIPT { RECEIPT } else { rest.strip_prefix('_')? };
        let mut label = Label::new(&name[..at], Origin::Blackboard(name[..at].into()), file);
        label.set_time(DateTime::strptime("%Y-%m-%d-%H-%M-%S", time).ok()?);
        Some(label)
    })
}

/// Purpose: cuts `name` at the date in Brightspace's `4411-9001 - Owner - Nov 20, 2025 1011 AM`. A
/// date that can't be read is known by its year, or because it ends a name that `is_folder`.
///
/// Contract: `brightspace : string, boolean -> Label or false`
pub fn brightspace(name: &str, is_folder: bool) -> Option<Label> {
    let pieces = Vec::from_iter(name.split("- "));
    let numbers = pieces[0].trim();
    numbers.split_once('-').filter(|(user, task)| is_number(user) && is_number(task))?;
    let has_year = |&at: &usize| names::words(pieces[at]).iter().any(|word| is_year(word));
    let places = || 2..pieces.len();
    let dated = places().find(|&at| time(pieces[at]).is_some()).or_else(|| places().find(has_year));
    let at = dated.or_else(|| places().next_back().filter(|_| is_folder))?;
    let origin = Origin::Brightspace(numbers.into());
    let mut label = Label::new(&pieces[1..at].join("- "), origin, &pieces[at + 1..].join("- "));
    match time(pieces[at]) {
        Some(time) => label.set_time(time),
        None => label.unread_time = Some(pieces[at].trim().into()),
    }
    Some(label)
}

/// Purpose: reads the time in `text`, such as `Nov 9, 2025 911 PM` or `9 November 2025 21_11`.
///
/// Contract: `time : string -> DateTime or false`
fn time(text: &str) -> Option<DateTime> {
    let (numbers, words): (Vec<_>, Vec<_>) =
        names::words(text).into_iter().partition(|word| is_number(word));
    let ([day, year, clock @ ..], [month, half @ ..]) = (&numbers[..], &words[..]) else {
        return None;
    };
    let month = names::only(MONTHS.split(' ').filter(|name| name.starts_with(month)))?;
    let form = if half.is_empty() { "%Y %B %d %H%M" } else { "%Y %B %d %I%M%p" };
    let text = format!("{year} {month} {day} {:0>4}{}", clock.concat(), half.concat());
    DateTime::strptime(form, text).ok().filter(|_| is_year(year) && !clock.is_empty())
}

/// Purpose: tells whether `word` is a year of this century.
///
/// Contract: `is_year : string -> boolean`
fn is_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20") && is_number(word)
}

/// Purpose: cuts `name` at Canvas's `_101_5001_`, the IDs of a student and of a file. Where it has
/// more numbers, the student's is one that the roster `knows`, or else the first likely one.
///
/// Contract: `canvas : string, (string -> boolean) -> Label or false`
pub fn canvas(name: &str, knows: &dyn Fn(&str) -> bool) -> Option<Label> {
    let words = Vec::from_iter(name.split('_').take(100));
    let cut = |at: usize| {
        let who = Vec::from_iter(words[..at].iter().copied().filter(|&word| word != "LATE"));
        let (owner, user, rest) = match words[at..] {
            // A quiz runs the student's name and ID together.
            ["question", number, ref rest @ ..] if is_id(number) => {
                let both = &name[..words[..at].join("_").len()];
                let owner = both.trim_end_matches(|it: char| it.is_ascii_digit());
                (owner.into(), &both[owner.len()..], rest)
            }
            _ if who == ["anon"] => (format!("anon_{}", words[at]), words[at], &words[at + 1..]),
            _ => (who.join("_"), words[at], &words[at + 1..]),
        };
        let (order, file) = match rest {
            [typed @ ("text.html" | "link.html")] => (0, typed.to_string()),
            [upload, file @ ..] if is_id(upload) && !file.is_empty() => {
                (upload.parse().ok()?, file.join("_"))
            }
            _ => return None,
        };
        let is_date = is_year(user) && (1..=31).contains(&order);
        // Canvas writes names in lower case, and its numbers are seldom small.
        let is_likely = owner == names::squeezed(&owner) || order >= 1000;
        let is_named = owner.contains(char::is_alphanumeric);
        let label = Label::new(&owner, Origin::Canvas(user.into()), &original_name(&file));
        (who == ["anon"] || (is_id(user) && is_named && is_likely && !is_date)).then_some(Label {
            order,
            late: who.len() < at,
            ..label
        })
    };
    let places = || (1..words.len()).filter(|&at| !is_group_number(&words[at..]));
    places().filter(|&at| knows(words[at])).find_map(cut).or_else(|| places().find_map(cut))
}

/// Purpose: tells whether `text` could be one of Canvas's IDs.
///
/// Contract: `is_id : string -> boolean`
fn is_id(text: &str) -> bool {
    is_number(text) && !text.starts_with('0')
}

/// Purpose: tells whether the first of `words` ends a name like `team_1`. It does if two IDs follow
/// it and are longer. In `101_5001_14_is_legal.rs` the third number is a part of the file's name.
///
/// Contract: `is_group_number : (listof string) -> boolean`
fn is_group_number(words: &[&str]) -> bool {
    let [number, user, next, rest @ ..] = words else { return false };
    let is_upload = is_id(next) && number.len() + 2 <= next.len() && !rest.is_empty();
    is_id(user) && number.len() < user.len().min(4) && (is_upload || next.ends_with(".html"))
}

/// Purpose: takes off the number or UUID that Canvas adds to a `file` whose name it has seen before:
/// `lib-2.rs` was `lib.rs`.
///
/// Contract: `original_name : string -> string`
fn original_name(file: &str) -> String {
    let stem = stem(file);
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
