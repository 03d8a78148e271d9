//! Taking the Rust sources of one submission into memory, within bounds.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek};

use anyhow::{Result, ensure};

use super::tree::{Entry, Kind, Tree};
use crate::instructor::grade::encoding;

/// The largest source file, in bytes.
const LARGEST_FILE: u64 = 1 << 20;
/// The most source text in one submission, in bytes. Each file counts as at least 1 KiB.
const MOST_TEXT: u64 = 8 << 20;
/// The most that the zips in one submission may come to, in bytes.
const MOST_ZIPPED: u64 = 256 << 20;
/// The longest path within a submission, in bytes.
const LONGEST_PATH: usize = 1000;
/// How many zips may lie one inside another.
const DEEPEST: usize = 3;

/// Sources are Rust files: the text of each under its path, which has `/` between its parts.
pub type Sources = BTreeMap<String, String>;

/// A haul is what has been taken from one submission so far.
#[derive(Default)]
pub struct Haul {
    /// The Rust files.
    pub sources: Sources,
    /// The names of the other files.
    pub others: Sample,
    /// What could not be read, and why.
    pub refused: Sample,
    /// How many bytes of source have been read.
    text: u64,
    /// How many bytes of zips have been read.
    zipped: u64,
}

/// A sample is the first three lines of a list, which a zip could make as long as it liked.
#[derive(Default)]
pub struct Sample {
    /// Those lines.
    pub first: Vec<String>,
    /// How many came after them.
    pub more: usize,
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
    /// Purpose: takes `entry` of `tree` under the name `path`, from inside `depth` zips.
    ///
    /// Contract: `take : Haul, Tree, Entry, string, number -> ()`
    pub fn take(&mut self, tree: &mut Tree, entry: &Entry, path: &str, depth: usize) {
        let taken = match entry.kind {
            Kind::Folder => Ok(()),
            Kind::Refused(why) => Err(anyhow::anyhow!(why)),
            _ if path.len() > LONGEST_PATH => Err(anyhow::anyhow!("its path is too long")),
            _ if has_extension(path, "rs") => self.take_source(tree, entry, path),
            _ if has_extension(path, "zip") => self.take_zip(tree, entry, path, depth),
            _ => {
                self.others.push(path.into());
                Ok(())
            }
        };
        if let Err(why) = taken {
            self.refused.push(format!("{path:.200} was not read: {why}."));
        }
    }

    /// Purpose: reads the Rust file `entry`, believing nothing that a zip says of its size.
    ///
    /// Contract: `take_source : Haul, Tree, Entry, string -> Result<()>`
    fn take_source(&mut self, tree: &mut Tree, entry: &Entry, path: &str) -> Result<()> {
        let too_much = "the submission has more than 8 MiB of Rust";
        ensure!(self.text <= MOST_TEXT, too_much);
        let mut bytes = Vec::new();
        let read = tree.open(entry)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        self.text += bytes.len().max(1024) as u64;
        ensure!(read? as u64 <= LARGEST_FILE, "it is over 1 MiB");
        ensure!(self.text <= MOST_TEXT, too_much);
        self.sources.insert(path.into(), encoding::decode(&bytes).0);
        Ok(())
    }

    /// Purpose: takes everything in the zip `entry`, as though it were a folder called `path`.
    ///
    /// Contract: `take_zip : Haul, Tree, Entry, string, number -> Result<()>`
    fn take_zip(&mut self, tree: &mut Tree, entry: &Entry, path: &str, depth: usize) -> Result<()> {
        ensure!(depth < DEEPEST, "it lies inside {DEEPEST} other zips");
        let mut copy = tempfile::tempfile()?;
        let mut zip = tree.open(entry)?.take((MOST_ZIPPED + 1).saturating_sub(self.zipped));
        let copied = io::copy(&mut zip, &mut copy);
        drop(zip);
        self.zipped += copy.stream_position()?;
        copied?;
        ensure!(self.zipped <= MOST_ZIPPED, "the submission has more than 256 MiB of zips");
        let mut inner = Tree::zip(copy)?;
        for entry in inner.entries()? {
            self.take(&mut inner, &entry, &format!("{path}/{}", entry.path.join("/")), depth + 1);
        }
        Ok(())
    }
}

/// Purpose: tells whether the file `name` ends in `extension`, in capitals or not.
///
/// Contract: `has_extension : string, string -> boolean`
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
}
