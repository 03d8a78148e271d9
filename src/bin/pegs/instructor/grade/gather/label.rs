//! What the name of a downloaded file says about whose it is.

use crate::common::names;

/// An origin is where a submission came from, with the number that it has there.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// A folder or file that is named for its team.
    Named,
    /// Canvas, with the ID of the student who handed it in.
    Canvas(String),
    /// Moodle, with the number of the participant or, for work in groups, of the group.
    Moodle(String),
}

/// A label is the name of one file or folder of a download, taken apart.
#[derive(Debug)]
pub struct Label {
    /// The student or team.
    pub owner: String,
    /// Where it came from.
    pub origin: Origin,
    /// What its owner called it.
    pub file: String,
    /// When it was handed in: later work has a higher number.
    pub order: u64,
    /// Whether Canvas says that it was late.
    pub late: bool,
}

impl Label {
    /// Purpose: takes `name` apart, as Moodle or Canvas put it together, or else as a team's name.
    ///
    /// Contract: `of : string, boolean -> Label`
    pub fn of(name: &str, is_folder: bool) -> Label {
        let name = names::tidy(name);
        let from_canvas = || canvas(&name).filter(|_| !is_folder);
        moodle(&name).or_else(from_canvas).unwrap_or_else(|| {
            let owner =
                name.rsplit_once('.').filter(|_| !is_folder).map_or(&*name, |(stem, _)| stem);
            plain(owner, Origin::Named, &name)
        })
    }
}

/// Purpose: makes a label that says nothing about time.
///
/// Contract: `plain : string, Origin, string -> Label`
fn plain(owner: &str, origin: Origin, file: &str) -> Label {
    Label { owner: owner.trim().into(), origin, file: file.into(), order: 0, late: false }
}

/// Purpose: reads `Full Name_N_assignsubmission_file`, which `_filename` may follow.
///
/// Contract: `moodle : string -> Label or false`
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (owner, number) = who.rsplit_once('_').filter(|(_, n)| is_number(n)).unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(plain(owner, Origin::Moodle(number.into()), file))
}

/// Purpose: reads `lastfirst[_LATE]_user_attachment_filename`, and Canvas's names for anonymous
/// work and for text that was typed in place of a file.
///
/// Contract: `canvas : string -> Label or false`
fn canvas(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    (1..parts.len()).find_map(|at| {
        let late = parts[..at].contains(&"LATE");
        let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let (user, anonymous) = (parts[at], who == ["anon"]);
        let (order, file) = match &parts[at + 1..] {
            [typed @ ("text.html" | "link.html")] => (0, typed.to_string()),
            [attachment, file @ ..] if !file.is_empty() => {
                (attachment.parse().ok()?, file.join("_"))
            }
            _ => return None,
        };
        let owner = if anonymous { format!("anon_{user}") } else { who.join("_") };
        let fits = (anonymous || is_number(user)) && owner.contains(char::is_alphanumeric);
        let label = plain(&owner, Origin::Canvas(user.into()), &without_copy_number(&file));
        fits.then_some(Label { order, late, ..label })
    })
}

/// Purpose: turns `lib-2.rs`, as Canvas calls a file that is handed in again, back into `lib.rs`.
///
/// Contract: `without_copy_number : string -> string`
fn without_copy_number(file: &str) -> String {
    let original = || {
        let (stem, extension) = file.rsplit_once('.')?;
        let (stem, _) = stem.rsplit_once('-').filter(|(_, copy)| is_number(copy))?;
        Some(format!("{stem}.{extension}"))
    };
    original().unwrap_or_else(|| file.into())
}

/// Purpose: splits `Team 1 (2)`, as a browser names a second download, into the name and number.
///
/// Contract: `copy_of : string -> (string, number) or false`
pub fn copy_of(owner: &str) -> Option<(&str, u64)> {
    let (original, copy) = owner.strip_suffix(')')?.rsplit_once('(')?;
    Some((original.trim_end(), copy.parse().ok()?))
}

/// Purpose: tells whether `text` is all digits.
///
/// Contract: `is_number : string -> boolean`
fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
