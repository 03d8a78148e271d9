//! Taking the text of one submission into memory, within bounds.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use anyhow::{Result, anyhow, ensure};

use super::label::is_rust;
use super::submission::Sources;
use super::tree::{Entry, Kind, LARGEST_FILE, Tree, archive_stem};
use crate::instructor::grade::encoding;

/// The most text in one submission, in bytes. Each file counts as at least 1 KiB.
const MOST_TEXT: u64 = 8 << 20;
/// The most that the archives in one submission may come to, in bytes.
const MOST_PACKED: u64 = 256 << 20;
/// The longest path within a submission, in bytes.
const LONGEST_PATH: usize = 1000;
/// How many archives may lie one inside another.
const DEEPEST: usize = 3;

/// A haul is what has been taken from one submission so far.
#[derive(Default)]
pub struct Haul {
    /// The Rust files.
    pub sources: Sources,
    /// The manifests, and the files that are `wanted`.
    pub texts: Sources,
    /// The names of the other files to take.
    wanted: HashSet<String>,
    /// The names of the files that were not taken.
    passed: HashSet<String>,
    /// Their paths.
    others: Sample,
    /// What could not be read, and why.
    refused: Sample,
    /// How many bytes of text have been read.
    text: u64,
    /// How many bytes of archives have been read.
    packed: u64,
}

/// A sample is the first three lines of a list, which an archive could make as long as it liked.
#[derive(Default)]
struct Sample {
    /// Those lines.
    first: Vec<String>,
    /// How many came after them.
    more: usize,
}

impl Sample {
    /// Purpose: keeps `line` if there is room, and otherwise only counts it.
    ///
    /// Contract: `push : Sample, string -> ()`
    fn push(&mut self, line: String) {
        if self.first.len() < 3 { self.first.push(line) } else { self.more += 1 }
    }
}

impl Haul {
    /// Purpose: takes the Rust in `files` of `tree`, each under the path beside it, and the text
    /// files that a string in that Rust names, as `include_str!` does.
    ///
    /// Contract: `of : Tree, (listof (Entry, string)) -> Haul`
    pub fn of(tree: &mut Tree, files: &[(&Entry, String)]) -> Haul {
        let mut take_all = |wanted| {
            let mut haul = Haul { wanted, ..Haul::default() };
            files.iter().for_each(|(entry, path)| haul.take(tree, entry, path, 0));
            haul
        };
        let mut haul = take_all(HashSet::new());
        let named = haul.sources.values().flat_map(|text| file_names_in(text));
        let wanted: HashSet<String> = named.filter_map(|it| haul.passed.get(it).cloned()).collect();
        if !wanted.is_empty() {
            // Only the texts are kept from this second reading, so they never crowd out any Rust.
            haul.texts.extend(take_all(wanted).texts);
        }
        haul
    }

    /// Purpose: lists what a person should know about the files that were not read.
    ///
    /// Contract: `notes : Haul -> (listof string)`
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.refused.first.clone();
        if self.refused.more > 0 {
            notes.push(format!("{} more files were not read.", self.refused.more));
        }
        if self.sources.is_empty() && !self.others.first.is_empty() {
            let some = self.others.first.join(", ");
            notes.push(format!("Only .rs files, zips and tars are read, and it holds {some}."));
        }
        notes
    }

    /// Purpose: takes `entry` of `tree` under the name `path`, from inside `depth` archives.
    ///
    /// Contract: `take : Haul, Tree, Entry, string, number -> ()`
    fn take(&mut self, tree: &mut Tree, entry: &Entry, path: &str, depth: usize) {
        let name = file_name(path);
        let taken = match entry.kind {
            Kind::Folder => Ok(()),
            Kind::Refused(why) => Err(anyhow!(why)),
            _ if path.len() > LONGEST_PATH => Err(anyhow!("its path is too long")),
            _ if archive_stem(name).is_some() => self.take_archive(tree, entry, path, depth),
            _ if is_rust(name) => self.read(tree, entry).map(|bytes| {
                self.sources.insert(path.into(), encoding::decode(&bytes).0);
            }),
            _ if name == "Cargo.toml" || self.wanted.contains(name) => {
                let text = self.read(tree, entry).ok().and_then(|it| String::from_utf8(it).ok());
                self.texts.extend(text.map(|text| (path.into(), text)));
                Ok(())
            }
            _ => {
                self.passed.insert(name.into());
                self.others.push(path.into());
                Ok(())
            }
        };
        if let Err(why) = taken {
            self.refused.push(format!("{path:.200} was not read: {why}."));
        }
    }

    /// Purpose: reads the file `entry`, believing nothing that an archive says of its size.
    ///
    /// Contract: `read : Haul, Tree, Entry -> Result<(listof byte)>`
    fn read(&mut self, tree: &mut Tree, entry: &Entry) -> Result<Vec<u8>> {
        let too_much = "the submission has more than 8 MiB of Rust";
        ensure!(self.text <= MOST_TEXT, too_much);
        let mut bytes = Vec::new();
        let read = tree.open(entry)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        self.text += bytes.len().max(1024) as u64;
        ensure!(read? as u64 <= LARGEST_FILE, "it is over 1 MiB");
        ensure!(self.text <= MOST_TEXT, too_much);
        Ok(bytes)
    }

    /// Purpose: takes everything in the archive `entry`, as though it were a folder called `path`.
    ///
    /// Contract: `take_archive : Haul, Tree, Entry, string, number -> Result<()>`
    fn take_archive(
        &mut self,
        tree: &mut Tree,
        entry: &Entry,
        path: &str,
        depth: usize,
    ) -> Result<()> {
        ensure!(depth < DEEPEST, "it lies inside {DEEPEST} other archives");
        let mut bytes = Vec::new();
        let most = (MOST_PACKED + 1).saturating_sub(self.packed);
        let read = tree.open(entry)?.take(most).read_to_end(&mut bytes);
        self.packed += bytes.len() as u64;
        read?;
        ensure!(self.packed <= MOST_PACKED, "the submission has more than 256 MiB of archives");
        let mut room = MOST_PACKED - self.packed;
        let inner = Tree::archive(Box::new(Cursor::new(bytes)), &mut room);
        self.packed = MOST_PACKED - room;
        let mut inner = inner?;
        for entry in inner.entries()? {
            self.take(&mut inner, &entry, &format!("{path}/{}", entry.path.join("/")), depth + 1);
        }
        Ok(())
    }
}

/// Purpose: lists what could be the name of a file in the Rust `text`: the end of every string.
///
/// Contract: `file_names_in : string -> (listof string)`
pub fn file_names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').map(file_name)
}

/// Purpose: gives the last part of `path`.
///
/// Contract: `file_name : string -> string`
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
