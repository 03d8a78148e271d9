//! From a class's download, as it comes, to a list of submissions.

mod receipts;
mod stamps;
mod submission;
mod uploads;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;

use crate::assess::work::tree::{Content, Node, top_of};
use crate::assess::work::unpack;
use submission::Knows;
pub use submission::{GAPS, Origin, Person, Submission};
use uploads::{METADATA, Upload, is_code, stem};

/// The most text in a whole class, in bytes.
const MOST_TEXT: usize = 128 << 20;
/// The most submissions in a class.
const MOST_SUBMISSIONS: usize = 10_000;

/// Purpose: reads the submissions in the folder or archive at `path`, with their times in `zone`, and
/// gives a sentence for each other file. In a doubt, the names that the roster `knows` decide.
///
/// Contract: `download : Path, TimeZone, Knows -> Result<((listof Submission), (listof string))>`
pub fn download(
    path: &Path,
    zone: &TimeZone,
    knows: Knows,
) -> Result<(Vec<Submission>, Vec<String>)> {
    let name = path.display();
    let mut uploads = uploads::open(path, knows).with_context(|| {
        format!("could not read {name}, which should be a folder or a zip of submissions")
    })?;
    ensure!(
        !uploads.iter().flat_map(|upload| &upload.nodes).any(|node| node.path == "src/lib.rs"),
        "{name} is one team's crate. Name the folder that holds a folder for each team"
    );
    receipts::gradescope(&mut uploads, zone)
        .with_context(|| format!("could not read {METADATA} in {name}"))?;
    let (works, mut strays): (Vec<_>, Vec<_>) = uploads.into_iter().partition(Upload::is_work);
    ensure!(!works.is_empty(), "{name} holds no folder, .rs file or zip to grade");
    let mut owners = BTreeMap::<_, Vec<Upload>>::new();
    for upload in works {
        let Submission { origin, owner, .. } = upload.stamp.submission.clone();
        // In a group's attempts on Brightspace, only the numbers stay the same.
        let owner = Some(owner).filter(|_| !matches!(origin, Origin::Brightspace(_)));
        owners.entry((origin, owner)).or_default().push(upload);
    }
    let has_index = owners.keys().any(|(origin, _)| matches!(origin, Origin::Brightspace(_)));
    strays.retain(|it| it.name != METADATA && !(has_index && it.name == "index.html"));
    let mut submissions = read_all(owners.into_values().collect())
        .with_context(|| format!("{name} is too large to grade at once"))?;
    tell_apart(&mut submissions);
    let stray =
        |it: &Upload| format!("{} was not graded: it is no folder, .rs file or archive.", it.name);
    Ok((submissions, strays.iter().map(stray).collect()))
}

/// Purpose: reads the uploads of each of `owners`, unless they come to too much.
///
/// Contract: `read_all : (listof (listof Upload)) -> Result<(listof Submission)>`
fn read_all(owners: Vec<Vec<Upload>>) -> Result<Vec<Submission>> {
    ensure!(owners.len() <= MOST_SUBMISSIONS, "it has over {MOST_SUBMISSIONS} submissions");
    let size = |Submission { work, .. }: &Submission| -> usize {
        work.sources.iter().chain(&work.texts).map(|(path, text)| path.len() + text.len()).sum()
    };
    let (mut all, mut total) = (Vec::new(), 0);
    for submission in owners.into_iter().map(read) {
        total += size(&submission);
        all.push(submission);
        if total > MOST_TEXT {
            all.sort_by_cached_key(|it| Reverse(size(it)));
            let largest = Vec::from_iter(all.iter().take(3).map(|it| it.name.as_str())).join(", ");
            bail!(
                "it has over 128 MiB of Rust. Grade it in parts, or take out the largest \
                 submissions. Of those that were read, they are {largest}"
            );
        }
    }
    Ok(all)
}

/// Purpose: reads the `uploads` of one owner as though they stood in one folder. Of two files with one
/// name, that of an earlier attempt is left out. If it is not known to be earlier, it gets a new name.
///
/// Contract: `read : (listof Upload) -> Submission`
///
/// Requires: there is at least one upload.
fn read(mut uploads: Vec<Upload>) -> Submission {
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

/// Purpose: adds its number to the name of each of `submissions` whose owner has a namesake.
///
/// Contract: `tell_apart : (listof Submission) -> ()`
fn tell_apart(submissions: &mut [Submission]) {
    use Origin::*;
    let mut counts: HashMap<String, usize> = HashMap::new();
    submissions.iter().for_each(|it| *counts.entry(it.owner.to_lowercase()).or_default() += 1);
    for Submission { name, owner, origin, .. } in submissions {
        if let Canvas(id) | Moodle(id) | Blackboard(id) | Brightspace(id) | Gradescope(id) = origin
            && counts[&owner.to_lowercase()] > 1
        {
            *name = format!("{owner} ({id})");
        }
    }
}
