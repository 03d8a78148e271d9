//! The files in which Gradescope and Blackboard say who handed in what.

use anyhow::{Context, Result};
use jiff::{Timestamp, tz::TimeZone};
use yaml_rust2::{Yaml, YamlLoader};

use super::label::{Label, RECEIPT, is_code};
use super::parts::{METADATA, Part};
use super::submission::{Origin, Person};
use crate::assess::work::paths::file_name;
use crate::assess::work::tree::LARGEST_FILE;
use crate::common::{names, text};

/// The largest list from Gradescope, in bytes. It holds the output of every attempt.
const LARGEST_LIST: u64 = 256 << 20;

/// Purpose: gives each of `parts` the owners, and the time in `zone`, that Gradescope's list states,
/// if that is among them.
///
/// Contract: `gradescope : (listof Part), TimeZone -> Result<()>`
pub fn gradescope(parts: &mut [Part], zone: &TimeZone) -> Result<()> {
    let Some(list) = parts.iter().find(|part| part.name == METADATA) else { return Ok(()) };
    let list = YamlLoader::load_from_str(&text::decode(&list.nodes[0].read(LARGEST_LIST)?)?)?;
    let list = list.first().filter(|list| list.is_hash()).context("it lists no submissions")?;
    for part in parts.iter_mut().filter(|part| part.is_folder()) {
        let name = part.name.clone();
        let Some(number) = name.strip_prefix("submission_") else { continue };
        let receipt = &list[name.as_str()];
        let people = receipt[":submitters"].as_vec().filter(|people| !people.is_empty());
        let people = people.with_context(|| format!("it lists no `:submitters` for {name}"))?;
        let person = |it: &Yaml| Person {
            name: scalar(&it[":name"]).unwrap_or_else(|| name.clone()),
            ids: [":sid", ":email"].into_iter().filter_map(|key| scalar(&it[key])).collect(),
        };
        let people = Vec::from_iter(people.iter().map(person));
        let owner = Vec::from_iter(people.iter().map(|it| it.name.as_str())).join(" and ");
        part.label = Label { people, ..Label::new(&owner, Origin::Gradescope(number.into()), "") };
        if let Some(time) = scalar(&receipt[":created_at"]) {
            let instant: Timestamp = (time.replacen(' ', "T", 1).replace(' ', "").parse())
                .with_context(|| format!("the `:created_at` of {name} is no time with a zone"))?;
            part.label.set_time(zone.to_datetime(instant));
        }
    }
    Ok(())
}

/// Purpose: gives the text of `value`, unless it is missing or blank.
///
/// Contract: `scalar : Yaml -> string or false`
fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => {
            Some(names::tidy(text)).filter(|it| !it.is_empty())
        }
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Purpose: gives one owner's `parts` the student and the files' own names that Blackboard's
/// receipts among them state. It lists what is amiss, such as a file that is not there.
///
/// Contract: `blackboard : (listof Part) -> (listof string)`
pub fn blackboard(parts: &mut [Part]) -> Vec<String> {
    let (mut receipts, mut amiss) = (Vec::new(), Vec::new());
    for part in parts.iter().filter(|part| part.label.file == RECEIPT) {
        let Origin::Blackboard(title_and_login) = &part.label.origin else { continue };
        match part.nodes[0].read(LARGEST_FILE).and_then(|bytes| text::decode(&bytes)) {
            Ok(text) => receipts.push((title_and_login.clone(), text)),
            Err(why) => amiss.push(format!("{} was not read: {why}.", part.name)),
        }
    }
    for (title_and_login, receipt) in receipts {
        let field =
            |key| receipt.split(['\r', '\n']).filter_map(move |it| it.trim().strip_prefix(key));
        let student = field("Name:").next().and_then(|it| it.strip_suffix(')')?.rsplit_once('('));
        if let Some((name, login)) =
            student.filter(|it| title_and_login.ends_with(&format!("_{}", it.1)))
        {
            for part in parts.iter_mut() {
                part.label.people =
                    vec![Person { name: names::tidy(name), ids: vec![login.into()] }];
                part.label.owner = login.into();
            }
        }
        for (original, given) in field("Original filename:").zip(field("Filename:")) {
            let original = names::tidy(file_name(&original.replace('\\', "/")));
            match parts.iter_mut().find(|part| part.name == names::tidy(given)) {
                Some(part) => part.label.file = original,
                None if is_code(&original) => {
                    amiss.push(format!("A receipt lists {original}, which is not in the download."))
                }
                None => {}
            }
        }
    }
    amiss
}
