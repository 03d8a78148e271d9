//! A folder, a zip or a tar, seen as one list of paths. Nothing is put on disk, and no link is followed.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};
use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::paths::archive_stem;

/// The most files and folders that one archive may list.
const MOST_NODES: usize = 100_000;

/// The most parts that a path in an archive may have.
const MOST_PARTS: usize = 40;

/// The largest file that is read, other than an archive, in bytes.
pub const LARGEST_FILE: u64 = 1 << 20;

/// The most that the archives in one submission, or a tar of a whole class, may come to, in bytes.
pub const MOST_PACKED: u64 = 256 << 20;

/// A source is anything in which an archive can be read.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// A tree is a folder on disk, or an open archive.
pub enum Tree {
    /// The folder at this path.
    Folder(PathBuf),
    /// This zip.
    Zip(ZipArchive<Box<dyn Source>>),
    /// A tar, which can only be read from start to end, and so has been.
    Tar(Vec<Node>),
}

/// A node is one thing in a tree.
#[derive(Clone)]
pub struct Node {
    /// The folders that lead to it, and then its own name.
    pub path: Vec<String>,
    /// What it is.
    pub kind: Kind,
}

/// A kind says what a node is, and so how it can be read.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// A folder.
    Folder,
    /// The file at this path.
    OnDisk(PathBuf),
    /// The file with this number in the zip.
    Zipped(usize),
    /// A file of a tar, which holds these bytes.
    Held(Rc<[u8]>),
    /// Something that is not read, for this reason.
    Refused(&'static str),
}

impl Tree {
    /// Purpose: opens the zip, tar or gzipped tar in `source`. What has to be unpacked for that is
    /// taken from `room`, a number of bytes.
    ///
    /// Contract: `archive : Source, number -> Result<Tree>`
    pub fn archive(mut source: Box<dyn Source>, room: &mut u64) -> Result<Tree> {
        let mut start = Vec::new();
        source.by_ref().take(262).read_to_end(&mut start)?;
        source.rewind()?;
        if start.starts_with(b"\x1f\x8b") {
            return unpack(MultiGzDecoder::new(source), room).map(Tree::Tar);
        }
        if start.get(257..) == Some(b"ustar") && !start.starts_with(b"PK\x03\x04") {
            return unpack(source, room).map(Tree::Tar);
        }
        let archive = ZipArchive::new(source)?;
        ensure!(archive.len() <= MOST_NODES, "it lists more than {MOST_NODES} files");
        Ok(Tree::Zip(archive))
    }

    /// Purpose: lists all that the tree holds, in order, but for what tools leave lying about.
    ///
    /// Contract: `nodes : Tree -> Result<(listof Node)>`
    pub fn nodes(&self) -> Result<Vec<Node>> {
        let mut nodes = match self {
            Tree::Folder(top) => walk(top)?,
            Tree::Zip(archive) => list(archive)?,
            Tree::Tar(nodes) => nodes.clone(),
        };
        nodes.retain(|node| !node.path.is_empty() && !is_litter(&node.path));
        nodes.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(nodes)
    }

    /// Purpose: gives a way to read the bytes of `node`.
    ///
    /// Contract: `open : Tree, Node -> Result<Box<dyn Read>>`
    pub fn open(&mut self, node: &Node) -> Result<Box<dyn Read + '_>> {
        match (&node.kind, self) {
            (Kind::OnDisk(path), _) => Ok(Box::new(File::open(path)?)),
            (&Kind::Zipped(number), Tree::Zip(archive)) => Ok(Box::new(archive.by_index(number)?)),
            (Kind::Held(bytes), _) => Ok(Box::new(std::io::Cursor::new(bytes.clone()))),
            (Kind::Refused(why), _) => anyhow::bail!("{why}"),
            _ => anyhow::bail!("it is not a file"),
        }
    }
}

/// Why a link is not read.
const LINK: Kind = Kind::Refused("it is a link or a device, not a file");

/// Purpose: lists what lies below the folder `top`.
///
/// Contract: `walk : Path -> Result<(listof Node)>`
fn walk(top: &Path) -> Result<Vec<Node>> {
    let below = |path: &Path| -> Vec<String> {
        let parts = path.strip_prefix(top).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy().trim().into()).collect()
    };
    let wanted = WalkDir::new(top).into_iter().filter_entry(|it| !is_litter(&below(it.path())));
    let mut nodes = Vec::new();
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
        nodes.push(Node { path: below(path), kind });
    }
    Ok(nodes)
}

/// Purpose: lists what `archive` holds. macOS writes UTF-8 without saying so.
///
/// Contract: `list : ZipArchive -> Result<(listof Node)>`
fn list(archive: &ZipArchive<Box<dyn Source>>) -> Result<Vec<Node>> {
    let node = |number| {
        let file = archive.by_index_data(number)?;
        let name = str::from_utf8(file.name_raw()).map(Into::into).or_else(|_| file.name())?;
        let kind = if name.ends_with(['/', '\\']) { Kind::Folder } else { Kind::Zipped(number) };
        Ok(archived(&name, if file.is_symlink() { LINK } else { kind }))
    };
    (0..archive.len()).map(node).collect()
}

/// Purpose: reads the tar in `stream`, and takes from `room` the bytes that are kept. Eight times as
/// many may be skipped, since a student's tar often holds all that cargo has built.
///
/// Contract: `unpack : Read, number -> Result<(listof Node)>`
fn unpack(stream: impl Read, room: &mut u64) -> Result<Vec<Node>> {
    let (mut archive, mut nodes) = (tar::Archive::new(stream.take(*room * 8)), Vec::new());
    let mut read = || {
        for (count, file) in archive.entries()?.enumerate() {
            ensure!(count < MOST_NODES, "it lists more than {MOST_NODES} files");
            let file = file?;
            let name = String::from_utf8_lossy(&file.path_bytes()).into_owned();
            let sort = file.header().entry_type();
            let mut node = archived(&name, if sort.is_dir() { Kind::Folder } else { LINK });
            if sort.is_file() && node.kind == LINK && !is_litter(&node.path) {
                let most = if archive_stem(&name).is_some() { *room } else { LARGEST_FILE };
                let mut bytes = Vec::new();
                file.take(most + 1).read_to_end(&mut bytes)?;
                ensure!(bytes.len() as u64 <= *room, "it is too large when unpacked");
                *room -= bytes.len() as u64;
                node.kind = Kind::Held(bytes.into());
            }
            nodes.extend((!sort.is_pax_global_extensions()).then_some(node));
        }
        anyhow::Ok(())
    };
    let outcome = read();
    let unread = archive.into_inner().limit();
    *room = (unread / 8).min(*room);
    ensure!(unread > 0, "it is too large when unpacked");
    outcome.map(|()| nodes)
}

/// Purpose: makes the node of `kind` that an archive calls `name`, unless that name must be
/// refused. Windows parts names with `\`.
///
/// Contract: `archived : string, Kind -> Node`
fn archived(name: &str, kind: Kind) -> Node {
    let parts = name.split(['/', '\\']).map(|part| part.trim().to_string());
    let parts = parts.filter(|part| !["", "."].contains(&part.as_str()));
    let path: Vec<String> = parts.take(MOST_PARTS + 1).collect();
    let kind = match () {
        _ if path.iter().any(|part| part == "..") => Kind::Refused("it leads out of the archive"),
        _ if path.len() > MOST_PARTS => Kind::Refused("its path is too long"),
        _ => kind,
    };
    Node { path, kind }
}

/// Purpose: tells whether `path` was made by macOS, Windows, git or cargo, and not by a student.
///
/// Contract: `is_litter : (listof string) -> boolean`
fn is_litter(path: &[String]) -> bool {
    let names = [".git", ".DS_Store", "__MACOSX", "Thumbs.db"];
    let built = |pair: &[String]| {
        pair[0] == "target" && ["debug", "release", "doc", "tmp"].contains(&pair[1].as_str())
    };
    path.iter().any(|part| part.starts_with("._") || names.contains(&part.as_str()))
        || path.windows(2).any(built)
}
