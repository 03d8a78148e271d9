//! From a class's download, as it comes, to a list of submissions.
//!
//! | Step | Module |
//! |---|---|
//! | Find the class, and cut each name into its owner's and its file's | `parts`, `label` |
//! | Believe what a service wrote down | `receipts` |
//! | Read one owner's files | `attempts` |

mod attempts;
mod label;
mod parts;
mod receipts;
mod submission;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;

use label::Label;
use parts::{METADATA, Part};
pub use submission::{Origin, Person, Submission};

/// The most text in a whole class, in bytes.
const MOST_TEXT: usize = 128 << 20;
/// The most submissions in a class.
const MOST_SUBMISSIONS: usize = 10_000;

/// Purpose: reads the submissions in the folder or archive at `path`, with their times in `zone`, and
/// gives a sentence for each other file. In a doubt, the names that the roster `knows` decide.
///
/// Contract: `download : Path, TimeZone, (string -> boolean)
/// -> Result<((listof Submission), (listof string))>`
pub fn download(
    path: &Path,
    zone: &TimeZone,
    knows: &dyn Fn(&str) -> bool,
) -> Result<(Vec<Submission>, Vec<String>)> {
    let name = path.display();
    let mut parts = parts::open(path, knows).with_context(|| {
        format!("could not read {name}, which should be a folder or a zip of submissions")
    })?;
    ensure!(
        !parts.iter().flat_map(|part| &part.nodes).any(|node| node.path == "src/lib.rs"),
        "{name} is one team's crate. Name the folder that holds a folder for each team"
    );
    receipts::gradescope(&mut parts, zone)
        .with_context(|| format!("could not read {METADATA} in {name}"))?;
    let (mut owners, mut strays) = (BTreeMap::<_, Vec<Part>>::new(), Vec::new());
    for part in parts {
        let Label { origin, owner, .. } = part.label.clone();
        // In a group's attempts on Brightspace, only the numbers stay the same.
        let owner = Some(owner).filter(|_| !matches!(origin, Origin::Brightspace(_)));
        if part.is_work() { owners.entry((origin, owner)).or_default() } else { &mut strays }
            .push(part);
    }
    ensure!(!owners.is_empty(), "{name} holds no folder, .rs file or zip to grade");
    let has_index = owners.keys().any(|(origin, _)| matches!(origin, Origin::Brightspace(_)));
    strays.retain(|it| it.name != METADATA && !(has_index && it.name == "index.html"));
    let mut submissions = read_all(owners.into_values().collect())
        .with_context(|| format!("{name} is too large to grade at once"))?;
    tell_apart(&mut submissions);
    let stray =
        |it: &Part| format!("{} was not graded: it is no folder, .rs file or archive.", it.name);
    Ok((submissions, strays.iter().map(stray).collect()))
}

/// Purpose: reads the parts of each of `owners`, unless they come to too much.
///
/// Contract: `read_all : (listof (listof Part)) -> Result<(listof Submission)>`
fn read_all(owners: Vec<Vec<Part>>) -> Result<Vec<Submission>> {
    ensure!(owners.len() <= MOST_SUBMISSIONS, "it has over {MOST_SUBMISSIONS} submissions");
    let size = |Submission { work, .. }: &Submission| -> usize {
        work.sources.iter().chain(&work.texts).map(|(path, text)| path.len() + text.len()).sum()
    };
    let (mut all, mut total) = (Vec::new(), 0);
    for parts in owners {
        let submission = attempts::read(parts);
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

/// Purpose: adds its number to the name of each of `submissions` whose owner has a namesake.
///
/// Contract: `tell_apart : (listof Submission) -> ()`
fn tell_apart(submissions: &mut [Submission]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    submissions.iter().for_each(|it| *counts.entry(it.owner.to_lowercase()).or_default() += 1);
    for submission in submissions.iter_mut().filter(|it| counts[&it.owner.to_lowercase()] > 1) {
        match &submission.origin {
            Origin::Named => {}
            Origin::Form => submission.name = format!("{} (form)", submission.owner),
            Origin::Canvas(number)
            | Origin::Moodle(number)
            | Origin::Blackboard(number)
            | Origin::Brightspace(number)
            | Origin::Gradescope(number) => {
                submission.name = format!("{} ({number})", submission.owner);
            }
        }
    }
}
