//! `pegs update`: taking a newer handout, and keeping the student's work.
//!
//! Each file is compared with the listing of what was handed out before. That listing is replaced
//! last, and every other step does no harm if it is done twice, so a second run finishes the job.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::assess::work::tree::{self, MOST_PACKED, file_name};
use crate::common::assignment::{BRIEF, CASES, HIDDEN_JUDGE};
use crate::common::exercise::{ASSIGNMENT_PAGE, IN_COURSE};
use crate::common::files::{self, contents};
use crate::common::originals::{LISTING, MADE};
use crate::common::{Checkout, Files, Listing, Status, output, terminal};

/// The folders that hold only the course's files. In a copy without a listing, all in them is saved.
const NOT_FOR_WORK: [&str; 4] = ["book/src", "exercises/support", "src", "tests"];

/// What the listing of such a copy has for a file that may or may not be as it was handed out.
const UNKNOWN: &str = "unknown";

/// The most lines that are shown of those that a file has lost, and of those that it has gained.
const MOST_LINES: usize = 12;

/// The options of `pegs update`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegs update ../pegs-2.zip                    in your copy of the course, take a newer handout
  cargo run -- update . --course ../my-pegs    in the new handout, if your pegs has no `update`")]
pub struct Update {
    /// The zip that your instructor gave you, or the folder that you unpacked from it
    handout: PathBuf,
    /// Take it even if it is older than your copy, or sets another assignment
    #[arg(long)]
    anyway: bool,
    #[command(flatten)]
    checkout: Checkout,
}

/// A course is a student's copy, in the middle of an update.
struct Course {
    top: PathBuf,
    /// What it held when it was handed out, or last updated.
    listing: Listing,
    /// The paths of the files that have been written or removed so far.
    changed: Vec<String>,
}

impl Update {
    /// Purpose: makes the course's files those of the handout, and says what the student must know.
    ///
    /// Contract: `run : Update -> Result<Status>`
    pub fn run(self) -> Result<Status> {
        let (top, files) = (self.checkout.find()?, read(&self.handout)?);
        ensure!(
            !top.canonicalize()?.starts_with(self.handout.canonicalize()?),
            "{} is the handout itself. Add --course DIR, to name the copy that has your work",
            top.display()
        );
        let listing = handed_out(&top, &files)?;
        if !self.anyway {
            refuse_wrong(&top, &listing, &files)?;
        }
        terminal::print(&changes(&top, &files))?;
        let mut course = Course { top, listing, changed: Vec::new() };
        course.take(&files).context(
            "the update is not finished, but your work is safe. \
             Fix the cause below, and run the same command again",
        )?;
        course.changed.retain(|name| name != MADE);
        let top = course.top.display();
        terminal::say(&match course.changed.len() {
            0 => format!("{top} is up to date."),
            1 => format!("Updated 1 file in {top}. Your work is as you left it."),
            count => format!("Updated {count} files in {top}. Your work is as you left it."),
        })?;
        if course.changed.iter().any(|name| name.starts_with("src/") || name.starts_with("Cargo")) {
            terminal::say(
                "Install pegs again: run `cargo install --path . --locked --debug` there.",
            )?;
        }
        Ok(Status::Done)
    }
}

/// Purpose: gives the listing of the course at `top`. A clone has none, and nor has the first
/// release: of those, only the stubs of the exercises among `files` can be told from work.
///
/// Contract: `handed_out : Path, Files -> Result<Listing>`
fn handed_out(top: &Path, files: &Files) -> Result<Listing> {
    let path = top.join(LISTING);
    if let Some(bytes) = contents(&path)? {
        return Listing::parse(&bytes).with_context(|| {
            format!("could not read {}. Delete it, and try again", path.display())
        });
    }
    let stub = |name: &String| {
        let exercise = name.strip_prefix("exercises/")?.strip_suffix("/src/lib.rs")?;
        let read = |folder| fs::read(top.join(format!("exercises/{folder}/{exercise}.rs")));
        Some((name.clone(), read(".originals").or(read("stubs")).ok()?))
    };
    let mut listing = Listing::of(&files.keys().filter_map(stub).collect());
    for folder in NOT_FOR_WORK {
        let present = files::below(top, folder, |it| !it.ends_with("target") && !it.is_symlink())?;
        listing.files.extend(present.into_keys().map(|name| (name, UNKNOWN.into())));
    }
    terminal::say("This copy has no list of its files, so the old ones go to exercises/saved.")?;
    Ok(listing)
}

impl Course {
    /// Purpose: removes the course's files that are not among `files`, and puts those in place.
    ///
    /// Contract: `take : Course, Files -> Result<()>`
    fn take(&mut self, files: &Files) -> Result<()> {
        // A copy that came without a listing can't be recognised once it has begun to change.
        output::create(&self.top.join(LISTING), self.listing.text()?.as_bytes())?;
        let mut gone = self.listing.files.clone();
        gone.retain(|name, _| !files.contains_key(name));
        gone.keys().try_for_each(|name| self.bring(name, None))?;
        files.iter().try_for_each(|(name, bytes)| self.bring(name, Some(bytes)))?;
        output::replace(&self.top.join(LISTING), Listing::of(files).text()?.as_bytes())
    }

    /// Purpose: makes the file `name` hold the `newer` bytes, or removes it if there are none. If it
    /// holds work, it stays, and a change goes to `exercises/saved`, which git ignores.
    ///
    /// Contract: `bring : Course, string, (listof byte) or false -> Result<()>`
    fn bring(&mut self, name: &str, newer: Option<&Vec<u8>>) -> Result<()> {
        let present = contents(&self.top.join(name))?;
        let is_own =
            present.is_some_and(|old| Some(&old) != newer && !self.listing.has(name, &old));
        match newer {
            _ if !(is_own && is_for_editing(name)) => self.write(name, name, newer),
            None => terminal::say(&format!("{name} is not in this handout. Yours stays.")),
            Some(bytes) if self.listing.has(name, bytes) => Ok(()),
            Some(_) => {
                let new = format!("exercises/saved/newer/{name}");
                self.write(&new, name, newer)?;
                terminal::say(&format!(
                    "You have begun {name}, and the handout has a new version of it. Yours is kept, \
                     and the new one is {new}. Compare them, and copy what you need."
                ))
            }
        }
    }

    /// Purpose: writes `bytes` to the file `name`, or else removes it and any folders that this
    /// empties. What was there is saved first, unless it is the file `listed` as that was handed out.
    ///
    /// Contract: `write : Course, string, string, (listof byte) or false -> Result<()>`
    fn write(&mut self, name: &str, listed: &str, bytes: Option<&Vec<u8>>) -> Result<()> {
        let path = self.top.join(name);
        let present = contents(&path)?;
        if present.as_ref() == bytes {
            return Ok(());
        }
        if let Some(own) = present.filter(|present| !self.listing.has(listed, present)) {
            let numbered = |number| format!("exercises/saved/update-{number}/{name}");
            let copy = output::keep(&self.top, &own, numbered)?;
            if self.listing.files.get(name).is_none_or(|digest| digest != UNKNOWN) {
                terminal::say(&format!("Your version of {name} is saved as {copy}."))?;
            }
        }
        self.changed.push(name.into());
        if let Some(bytes) = bytes {
            return output::replace(&path, bytes);
        }
        fs::remove_file(&path).with_context(|| format!("could not remove {name}"))?;
        for folder in path.ancestors().skip(1).take_while(|&folder| folder != self.top) {
            // This fails, as it should, if anything is left in the folder.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

/// Purpose: tells whether students are meant to edit the file `name`: it is work, or a setting.
///
/// Contract: `is_for_editing : string -> boolean`
fn is_for_editing(name: &str) -> bool {
    match name.split('/').collect::<Vec<_>>()[..] {
        ["exercises", package, "src", ..] => package != "support",
        [".vscode", ..] | [.., ".gitignore"] => true,
        _ => false,
    }
}

/// Purpose: gives the files that the handout at `path` lists.
///
/// Contract: `read : Path -> Result<Files>`
pub fn read(path: &Path) -> Result<Files> {
    let place = path.display();
    ensure!(path.exists(), "there is nothing called {place}. Name the new handout's zip or folder");
    let unread =
        || format!("could not read {place} as a zip. Check its name, or download it again");
    let (nodes, mut room) = (tree::open(path).with_context(unread)?, MOST_PACKED);
    let listings = nodes.iter().filter(|node| file_name(&node.path) == LISTING);
    let listed = listings.min_by_key(|node| node.path.len()).with_context(|| {
        format!(
            "{place} is not a handout, since it has no {LISTING}. Name the zip that your \
             instructor gave you, or the folder that you unpacked from it"
        )
    })?;
    let top = &listed.path[..listed.path.len() - LISTING.len()];
    let mut contents = |name: &str| {
        let found = nodes.iter().find(|node| node.path.strip_prefix(top) == Some(name));
        let found = found.with_context(|| format!("{place} lacks {name}. Download it again"))?;
        let bytes = found.read(room).with_context(unread)?;
        room -= bytes.len() as u64;
        anyhow::Ok(bytes)
    };
    let listing = Listing::parse(&contents(LISTING)?)
        .with_context(|| format!("could not read the {LISTING} in {place}"))?;
    listing.files.into_keys().map(|name| contents(&name).map(|bytes| (name, bytes))).collect()
}

/// Purpose: refuses the handout `files` if it sets another assignment than the copy at `top` does,
/// or is an older one than `listing` describes.
///
/// Contract: `refuse_wrong : Path, Listing, Files -> Result<()>`
fn refuse_wrong(top: &Path, listing: &Listing, files: &Files) -> Result<()> {
    let advice = "Nothing was changed. If your instructor says to take it, add --anyway";
    let id = |text: String| Some(text.parse::<toml::Table>().ok()?.get("id")?.to_string());
    if let [Some(old), Some(new)] = versions(&format!("{IN_COURSE}/{BRIEF}"), top, files).map(id)
        && old != new
    {
        bail!("your project is the assignment {old}, but that handout sets {new}. {advice}");
    }
    let [old, new] = versions(MADE, top, files).map(|made| made.trim().parse::<u128>().ok());
    let is_same = listing.files.len() == files.len()
        && files.iter().all(|(name, bytes)| name == MADE || listing.has(name, bytes));
    if new < old && !is_same {
        bail!("that handout is older than the one that your copy has. {advice}");
    }
    Ok(())
}

/// Purpose: says how the handout `files` changes the project of the copy at `top`.
///
/// Contract: `changes : Path, Files -> string`
pub fn changes(top: &Path, files: &Files) -> String {
    let mut said = String::new();
    for (name, what) in [
        (ASSIGNMENT_PAGE.to_string(), "The assignment's page, with its rules and deadlines, has"),
        (format!("{IN_COURSE}/{BRIEF}"), "The assignment's examples, points or limits have"),
        (format!("{IN_COURSE}/{CASES}"), "The cases that your project is tried on have"),
    ] {
        let [old, new] = versions(&name, top, files);
        let lines = only_in(&old, &new, "was") + &only_in(&new, &old, "now");
        if !lines.is_empty() {
            said += &format!("{what} changed:\n{lines}\n");
        }
    }
    let [old, new] = versions(HIDDEN_JUDGE, top, files);
    if !old.lines().eq(new.lines()) {
        said += "The program that judges your project has changed. Run `pegs check project`.\n\n";
    }
    said
}

/// Purpose: shows the first few lines of `text` that `other` lacks, each after `label`.
///
/// Contract: `only_in : string, string, string -> string`
fn only_in(text: &str, other: &str, label: &str) -> String {
    let is_lacking = |line: &&str| !line.is_empty() && !other.lines().any(|known| known == *line);
    let lines: Vec<&str> = text.lines().filter(is_lacking).collect();
    let shown = lines.iter().take(MOST_LINES).map(|line| format!("  {label}: {line}\n"));
    let more = lines.len().saturating_sub(MOST_LINES);
    shown.chain((more > 0).then(|| format!("  {label}: ... and {more} more lines\n"))).collect()
}

/// Purpose: gives the text of the file `name` in the copy at `top`, and then in the handout `files`.
/// Either is empty if the file is not there.
///
/// Contract: `versions : string, Path, Files -> (listof string)`
fn versions(name: &str, top: &Path, files: &Files) -> [String; 2] {
    let both = [fs::read(top.join(name)).ok(), files.get(name).cloned()];
    both.map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned())
}
