//! From a class's download, as it comes, to a list of submissions.
//!
//! | Step | Module |
//! |---|---|
//! | Find the class inside whatever encloses it | `wrappers` |
//! | Cut each name into its owner's and its file's | `parts`, `label` |
//! | Believe what a service wrote down | `receipts` |
//! | Read one owner's files | `attempts` |

mod attempts;
mod label;
mod parts;
mod receipts;
mod submission;
mod wrappers;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;

use crate::assess::work::tree::Tree;
use parts::Part;
use receipts::METADATA;
pub use submission::{Origin, Person, Submission};
use wrappers::Level;

/// The most text in a whole class, in bytes.
const MOST_TEXT: usize = 128 << 20;
/// The most submissions in a class.
const MOST_SUBMISSIONS: usize = 10_000;

/// A download is what a service or an instructor collected from one class.
pub struct Download {
    /// Its submissions.
    pub submissions: Vec<Submission>,
    /// A sentence for each other file in it.
    pub strays: Vec<String>,
}

/// Purpose: reads the folder or archive at `path`, with its times in `zone`. Where it could be read
/// in two ways, the names that the roster `knows` decide.
///
/// Contract: `download : Path, TimeZone, (string -> boolean) -> Result<Download>`
pub fn download(path: &Path, zone: &TimeZone, knows: &dyn Fn(&str) -> bool) -> Result<Download> {
    let name = path.display();
    let Level { mut tree, mut parts } = wrappers::open(path, knows).with_context(|| {
        format!("could not read {name}, which should be a folder or a zip of submissions")
    })?;
    ensure!(
        !parts.iter().flat_map(|part| &part.nodes).any(|node| node.path == ["src", "lib.rs"]),
        "{name} is one team's crate. Name the folder that holds a folder for each team"
    );
    receipts::gradescope(&mut tree, &mut parts, zone)
        .with_context(|| format!("could not read {METADATA} in {name}"))?;
    let (mut owners, mut strays) = (BTreeMap::<_, Vec<Part>>::new(), Vec::new());
    for part in parts {
        match part.label.origin.clone() {
            _ if !part.is_work() => strays.push(part),
            // In a group's attempts, only the numbers stay the same.
            origin @ Origin::Brightspace(_) => owners.entry((origin, None)).or_default().push(part),
            origin => {
                owners.entry((origin, Some(part.label.owner.clone()))).or_default().push(part)
            }
        }
    }
    ensure!(!owners.is_empty(), "{name} holds no folder, .rs file or zip to grade");
    let has_index = owners.keys().any(|(origin, _)| matches!(origin, Origin::Brightspace(_)));
    strays.retain(|it| it.name() != METADATA && !(has_index && it.name() == "index.html"));
    let mut submissions = read_all(&mut tree, owners.into_values().collect())
        .with_context(|| format!("{name} is too large to grade at once"))?;
    tell_apart(&mut submissions);
    let stray =
        |it: &Part| format!("{} was not graded: it is no folder, .rs file or archive.", it.name());
    Ok(Download { submissions, strays: strays.iter().map(stray).collect() })
}

/// Purpose: reads from `tree` the parts of each of `owners`, unless they come to too much.
///
/// Contract: `read_all : Tree, (listof (listof Part)) -> Result<(listof Submission)>`
fn read_all(tree: &mut Tree, owners: Vec<Vec<Part>>) -> Result<Vec<Submission>> {
    ensure!(owners.len() <= MOST_SUBMISSIONS, "it has over {MOST_SUBMISSIONS} submissions");
    let size = |Submission { work, .. }: &Submission| -> usize {
        work.sources.iter().chain(&work.texts).map(|(path, text)| path.len() + text.len()).sum()
    };
    let (mut all, mut total) = (Vec::new(), 0);
    for parts in owners {
        let submission = attempts::read(tree, parts);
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
