//! A folder or a zip, seen as one list of paths. Nothing is unpacked, and no link is followed.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::common::names;

/// The most entries that one zip may list.
const MOST_ENTRIES: usize = 100_000;

/// The most parts that a path in a zip may have.
const MOST_PARTS: usize = 40;

/// A tree is a folder on disk, or an open zip.
pub enum Tree {
    /// The folder at this path.
    Folder(PathBuf),
    /// This zip.
    Zip(ZipArchive<File>),
}

/// An entry is one thing in a tree.
#[derive(Clone)]
pub struct Entry {
    /// The folders that lead to it, and then its own name.
    pub path: Vec<String>,
    /// What it is.
    pub kind: Kind,
}

/// A kind says what an entry is, and so how it can be read.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// A folder.
    Folder,
    /// The file at this path.
    OnDisk(PathBuf),
    /// The file with this number in the zip.
    Zipped(usize),
    /// Something that is not read, for this reason.
    Refused(&'static str),
}

impl Tree {
    /// Purpose: reads the table of contents of the zip in `file`.
    ///
    /// Contract: `zip : File -> Result<Tree>`
    pub fn zip(file: File) -> Result<Tree> {
        let archive = ZipArchive::new(file)?;
        ensure!(archive.len() <= MOST_ENTRIES, "it lists more than {MOST_ENTRIES} files");
        Ok(Tree::Zip(archive))
    }

    /// Purpose: lists all that the tree holds, in order, but for what tools leave lying about.
    ///
    /// Contract: `entries : Tree -> Result<(listof Entry)>`
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let mut entries = match self {
            Tree::Folder(top) => walk(top)?,
            Tree::Zip(archive) => list(archive)?,
        };
        entries.retain(|entry| !entry.path.is_empty() && !is_litter(&entry.path));
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(entries)
    }

    /// Purpose: gives a way to read the bytes of `entry`.
    ///
    /// Contract: `open : Tree, Entry -> Result<Box<dyn Read>>`
    pub fn open(&mut self, entry: &Entry) -> Result<Box<dyn Read + '_>> {
        match (&entry.kind, self) {
            (Kind::OnDisk(path), _) => Ok(Box::new(File::open(path)?)),
            (&Kind::Zipped(number), Tree::Zip(archive)) => Ok(Box::new(archive.by_index(number)?)),
            (Kind::Refused(why), _) => anyhow::bail!("{why}"),
            _ => anyhow::bail!("it is not a file"),
        }
    }
}

/// Why a link is not read.
const LINK: Kind = Kind::Refused("it is a link or a device, not a file");

/// Purpose: lists what lies below the folder `top`.
///
/// Contract: `walk : Path -> Result<(listof Entry)>`
fn walk(top: &Path) -> Result<Vec<Entry>> {
    let below = |path: &Path| -> Vec<String> {
        let parts = path.strip_prefix(top).unwrap_or(path).iter();
        parts.map(|part| names::tidy(&part.to_string_lossy())).collect()
    };
    let wanted = WalkDir::new(top).into_iter().filter_entry(|it| !is_litter(&below(it.path())));
    let mut entries = Vec::new();
    for found in wanted {
        let (path, kind) = match &found {
            Ok(it) if it.file_type().is_dir() => (it.path(), Kind::Folder),
            Ok(it) if it.file_type().is_file() => (it.path(), Kind::OnDisk(it.path().into())),
            Ok(it) => (it.path(), LINK),
            Err(error) => match error.path().filter(|&path| path != top) {
                Some(path) => (path, Kind::Refused("it could not be opened")),
                None => anyhow::bail!("{error}"),
            },
        };
        entries.push(Entry { path: below(path), kind });
    }
    Ok(entries)
}

/// Purpose: lists what `archive` holds. Windows parts names with `\`, and macOS writes UTF-8
/// without saying so.
///
/// Contract: `list : ZipArchive<File> -> Result<(listof Entry)>`
fn list(archive: &ZipArchive<File>) -> Result<Vec<Entry>> {
    let entry = |number| {
        let file = archive.by_index_data(number)?;
        let name = str::from_utf8(file.name_raw()).map(Into::into).or_else(|_| file.name())?;
        let parts = name.split(['/', '\\']).map(names::tidy);
        let parts = parts.filter(|part| !["", "."].contains(&part.as_str()));
        let path: Vec<String> = parts.take(MOST_PARTS + 1).collect();
        let kind = match () {
            _ if path.iter().any(|part| part == "..") => Kind::Refused("it leads out of the zip"),
            _ if path.len() > MOST_PARTS => Kind::Refused("its path is too long"),
            _ if file.is_symlink() => LINK,
            _ if name.ends_with(['/', '\\']) => Kind::Folder,
            _ => Kind::Zipped(number),
        };
        Ok(Entry { path, kind })
    };
    (0..archive.len()).map(entry).collect()
}

/// Purpose: tells whether `path` was made by macOS, Windows, git or cargo, and not by a student.
///
/// Contract: `is_litter : (listof string) -> boolean`
fn is_litter(path: &[String]) -> bool {
    let hidden = |part: &String| part.starts_with('.') && part != "..";
    let built = |pair: &[String]| {
        pair[0] == "target" && ["debug", "release", "doc", "tmp"].contains(&pair[1].as_str())
    };
    path.iter().any(|part| hidden(part) || ["__MACOSX", "Thumbs.db"].contains(&part.as_str()))
        || path.windows(2).any(built)
}
