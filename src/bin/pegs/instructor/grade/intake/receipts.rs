//! The files in which Gradescope and Blackboard say who handed in what.

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use yaml_rust2::{Yaml, YamlLoader};

use super::stamps::Stamp;
use super::uploads::{METADATA, Upload, is_code};
use super::{Origin, Person, Submission};
use crate::assess::work::tree::{LARGEST_FILE, file_name};
use crate::common::{files, names};

/// The largest list from Gradescope, in bytes. It holds the output of every attempt.
const LARGEST_LIST: u64 = 256 << 20;

/// Purpose: gives each of `uploads` the owners, and the time in `zone`, that Gradescope's list states,
/// if that is among them.
///
/// Contract: `gradescope : (listof Upload), TimeZone -> Result<()>`
pub fn gradescope(uploads: &mut [Upload], zone: &TimeZone) -> Result<()> {
    let Some(list) = uploads.iter().find(|upload| upload.name == METADATA) else { return Ok(()) };
    let list = YamlLoader::load_from_str(&files::decode(&list.nodes[0].read(LARGEST_LIST)?)?)?;
    let list = list.first().filter(|list| list.is_hash()).context("it lists no submissions")?;
    for upload in uploads.iter_mut().filter(|upload| upload.is_folder) {
        let name = upload.name.clone();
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
        upload.stamp = Stamp::new(&owner, Origin::Gradescope(number.into()), "");
        upload.stamp.submission.people = people;
        if let Some(time) = scalar(&receipt[":created_at"]) {
            let instant: Timestamp = (time.replacen(' ', "T", 1).replace(' ', "").parse())
                .with_context(|| format!("the `:created_at` of {name} is no time with a zone"))?;
            upload.stamp.set_time(zone.to_datetime(instant));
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

/// Purpose: gives one owner's `uploads` the student and the files' own names that Blackboard's
/// receipts among them state. It lists what is amiss, such as a file that is not there.
///
/// Contract: `blackboard : (listof Upload) -> (listof string)`
pub fn blackboard(uploads: &mut [Upload]) -> Vec<String> {
    let mut amiss = Vec::new();
    for place in 0..uploads.len() {
        let Upload { name, stamp, nodes, .. } = &uploads[place];
        let (Origin::Blackboard(title), ".txt") = (stamp.submission.origin.clone(), &*stamp.file)
        else {
            continue;
        };
        let receipt = nodes[0].read(LARGEST_FILE).and_then(|bytes| files::decode(&bytes));
        amiss.extend(receipt.as_ref().err().map(|why| format!("{name} was not read: {why}.")));
        let lines = receipt.iter().flat_map(|it| it.split(['\r', '\n']));
        let field = |key| lines.clone().filter_map(move |it| it.trim().strip_prefix(key));
        let student = field("Name:").next().and_then(|it| it.strip_suffix(')')?.rsplit_once('('));
        if let Some((student, login)) = student.filter(|it| title.ends_with(&format!("_{}", it.1)))
        {
            for Submission { name, owner, people, .. } in
                uploads.iter_mut().map(|it| &mut it.stamp.submission)
            {
                *people = vec![Person { name: names::tidy(student), ids: vec![login.into()] }];
                (*name, *owner) = (login.into(), login.into());
            }
        }
        for (original, given) in field("Original filename:").zip(field("Filename:")) {
            let original = names::tidy(file_name(&original.replace('\\', "/")));
            match uploads.iter_mut().find(|upload| upload.name == names::tidy(given)) {
                Some(upload) => upload.stamp.file = original,
                None if is_code(&original) => {
                    amiss.push(format!("A receipt lists {original}, which is not in the download."))
                }
                None => {}
            }
        }
    }
    amiss
}
