//! What a download holds for one student or team: one submission, made of all their files.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::receipts;
use super::uploads::{Upload, is_code, stem};
use crate::assess::Work;
use crate::assess::work::tree::{Content, Node, top_of};
use crate::assess::work::unpack;

/// The signs that part the words of a name.
pub const GAPS: [char; 7] = [' ', '_', '-', '(', ')', '[', ']'];

/// This tells whether the roster has anyone whom a submission names.
pub type Knows<'a> = &'a dyn Fn(&Submission) -> bool;

/// A submission is all that one student or team handed in, and what the download says of it.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    /// Whose it is, as the download spells it. No other submission has this name.
    pub name: String,
    /// The same, less the number that tells it from a namesake's.
    pub owner: String,
    /// The key of each word that nearly every owner's name has, as the assignment's name would be.
    #[serde(default)]
    pub usual_words: Vec<String>,
    pub origin: Origin,
    /// Who handed it in, where a receipt lists them.
    pub people: Vec<Person>,
    /// The names of its files and folders in the download.
    pub parts: Vec<String>,
    /// When the last of its code was handed in, if the download says.
    pub handed_in: Option<DateTime>,
    pub late: bool,
    #[serde(flatten)]
    pub work: Work,
}

/// An origin is where a submission came from, with what tells it from all others there.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Origin {
    /// A folder or file that is named for its team.
    #[default]
    Named,
    /// A form, which adds only the student's name.
    Form,
    /// Canvas, with the ID of the student, or of one student in the group.
    Canvas(String),
    /// Moodle, with the number of the participant or, for work in groups, of the group.
    Moodle(String),
    /// Blackboard, with the assignment's title and the student's login.
    Blackboard(String),
    /// Brightspace, with the two numbers that open its names.
    Brightspace(String),
    /// Gradescope, with the number of the submission.
    Gradescope(String),
}

/// A person is a student, as a download describes them.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Person {
    pub name: String,
    /// Their student number, login or email address: as many as are given.
    pub ids: Vec<String>,
}

/// Purpose: reads the `uploads` of one owner as though they stood in one folder. Of two files with one
/// name, that of an earlier attempt is left out. If it is not known to be earlier, it gets a new name.
///
/// Contract: `read : (listof Upload) -> Submission`
///
/// Requires: there is at least one upload.
pub fn read(mut uploads: Vec<Upload>) -> Submission {
    let lost = receipts::blackboard(&mut uploads);
    uploads.sort_by_key(|upload| Reverse(upload.stamp.order));
    let time = |upload: &Upload| upload.stamp.submission.handed_in;
    let (mut files, mut holders, mut notes) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (place, upload @ Upload { name, stamp, nodes, .. }) in (1..).zip(&uploads) {
        for Node { path, content } in
            nodes.iter().filter(|it| !matches!(it.content, Content::Folder))
        {
            let path = format!("{}{}", stamp.file, &path[top_of(path).len()..]);
            let mut path = path.trim_start_matches('/').to_string();
            let top = top_of(&path).to_string();
            let holder = *holders.entry(top.clone()).or_insert(upload);
            if time(upload).is_some() && time(upload) < time(holder) {
                continue;
            } else if holder.name != *name {
                path.insert_str(stem(&top).len(), &format!(" ({place})"));
                let new = top_of(&path);
                if holders.insert(new.into(), upload).is_none() && is_code(&top) {
                    notes.push(format!("Two files are called {top}. {name} is read as {new}."));
                }
            }
            files.push(Node { path, content: content.clone() });
        }
    }
    let mut work = unpack(files);
    let with_code = work.sources.keys().map(|path| holders[top_of(path)]);
    let last = with_code.min_by_key(|it| Reverse(it.stamp.order)).unwrap_or(&uploads[0]);
    if time(last) < time(&uploads[0]) {
        notes.push("The last attempt holds no Rust, so an earlier one was graded.".into());
    }
    let mut unread_times = uploads.iter().map(|it| &it.stamp.unread_time);
    if let Some(odd) = unread_times.clone().flatten().next()
        && unread_times.any(|it| it.as_ref() != Some(odd))
    {
        work.unread.push(format!(
            "The date \"{odd}\" can't be read, so the last attempt is not known. Download the \
             class in English, or delete the earlier attempts."
        ));
    }
    work.notes.extend(notes);
    work.unread.extend(lost);
    work.order = holders.iter().map(|(top, it)| (top.clone(), it.stamp.order)).collect();
    work.is_one_attempt = matches!(last.stamp.submission.origin, Origin::Canvas(_));
    let parts = uploads.iter().map(|upload| upload.name.clone()).collect();
    Submission { parts, work, ..last.stamp.submission.clone() }
}
