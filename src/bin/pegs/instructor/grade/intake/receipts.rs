//! The files in which Gradescope and Blackboard say who handed in each submission.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};

use anyhow::Result;
use jiff::civil::DateTime;
use jiff::{Timestamp, tz::TimeZone};

use super::submission::Person;
use crate::common::names;
use crate::instructor::grade::encoding;

/// The most of Gradescope's list that is read, in bytes. It holds the output of every attempt.
const LARGEST_LIST: u64 = 1 << 30;

/// A receipt is what Gradescope says of one submission.
#[derive(Default)]
pub struct Receipt {
    /// Who handed it in.
    pub people: Vec<Person>,
    /// When they did, by this computer's clock.
    pub handed_in: Option<DateTime>,
}

/// Purpose: reads Gradescope's `list`, and gives the receipt for each folder. The list is YAML that
/// a program lays out, so a line's indent says what it belongs to.
///
/// Contract: `gradescope : Read -> Result<(mapof string Receipt)>`
pub fn gradescope(list: impl Read) -> Result<HashMap<String, Receipt>> {
    let (mut all, mut is_about_people) = (Vec::<(String, Receipt)>::new(), false);
    for line in BufReader::new(list.take(LARGEST_LIST)).split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim_end();
        if let Some(folder) = line.strip_suffix(':').filter(|_| !line.starts_with(' ')) {
            all.push((folder.into(), Receipt::default()));
        }
        let Some((_, receipt)) = all.last_mut() else { continue };
        if let Some(field) = line.strip_prefix("  :") {
            is_about_people = field == "submitters:";
            receipt.handed_in =
                field.strip_prefix("created_at: ").and_then(time).or(receipt.handed_in);
        } else if is_about_people {
            describe(&mut receipt.people, line.trim_start());
        }
    }
    Ok(all.into_iter().collect())
}

/// Purpose: adds what `line` says to the last of `people`, or to a new one if it opens with `-`.
///
/// Contract: `describe : (listof Person), string -> ()`
fn describe(people: &mut Vec<Person>, line: &str) {
    people.extend(line.starts_with("- ").then(Person::default));
    let field = line.trim_start_matches("- ").split_once(": ");
    match people.last_mut().zip(field.map(|(key, value)| (key, unquoted(value)))) {
        Some((person, (":name", name))) => person.name = name,
        Some((person, (":sid", id))) if !id.is_empty() => person.ids.insert(0, id),
        Some((person, (":email", id))) if !id.is_empty() => person.ids.push(id),
        _ => {}
    }
}

/// Purpose: gives the text for which a `value` of YAML stands.
///
/// Contract: `unquoted : string -> string`
fn unquoted(value: &str) -> String {
    let single = value.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let text = single.map(|text| text.replace("''", "'")).or(serde_json::from_str(value).ok());
    names::tidy(text.as_deref().unwrap_or(value))
}

/// Purpose: reads a time such as `2025-11-20 10:11:12.000 Z`, and gives it in this computer's zone.
///
/// Contract: `time : string -> DateTime or false`
fn time(text: &str) -> Option<DateTime> {
    let instant: Timestamp = unquoted(text).replacen(' ', "T", 1).replace(' ', "").parse().ok()?;
    Some(TimeZone::system().to_datetime(instant))
}

/// Purpose: reads `Name: Full Name (login)`, with which a `receipt` of Blackboard's opens.
///
/// Contract: `blackboard : Read -> Person or false`
pub fn blackboard(receipt: impl Read) -> Option<Person> {
    let mut line = Vec::new();
    BufReader::new(receipt.take(1000)).read_until(b'\n', &mut line).ok()?;
    let line = encoding::decode(&line).0;
    let (name, login) = line.trim().strip_prefix("Name:")?.strip_suffix(')')?.rsplit_once('(')?;
    Some(Person { name: names::tidy(name), ids: vec![names::tidy(login)] })
}
