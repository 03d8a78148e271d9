//! A folder, a zip or a tar, seen as one list of paths. Nothing is put on disk, and no link is followed.
//! A path here has `/` between its parts, on every system.

use std::cell::RefCell;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::common::files::bytes_of;

/// The most files and folders that one archive, or one submission, may list.
pub const MOST_NODES: usize = 100_000;
/// The most parts that a path in an archive may have.
const MOST_PARTS: usize = 40;
/// The largest file that is read, other than an archive, in bytes.
pub const LARGEST_FILE: u64 = 1 << 20;
/// The most that the archives in one submission, or a tar of a whole class, may come to, in bytes.
pub const MOST_PACKED: u64 = 256 << 20;

/// Why a link is not read.
const LINK: &str = "it is a link or a device, not a file";

/// A seekable stream is anything in which an archive can be read.
pub trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// A node is one file or folder.
#[derive(Clone)]
pub struct Node {
    /// The folders that lead to it, and then its own name, with `/` between them.
    pub path: String,
    pub content: Content,
}

/// Content says what a node is, and so how it can be read.
#[derive(Clone)]
pub enum Content {
    Folder,
    OnDisk(PathBuf),
    /// The file of this zip that has this number.
    Zipped(Rc<RefCell<ZipArchive<Box<dyn Seekable>>>>, usize),
    /// A file of a tar, which can only be read from start to end, and so has been.
    Held(Rc<[u8]>),
    /// Something that is not read, for this reason.
    Refused(String),
}

impl Node {
    /// Purpose: gives its bytes, unless there are more than `most`, whatever an archive says.
    ///
    /// Contract: `read : Node, number -> Result<(listof byte)>`
    pub fn read(&self, most: u64) -> Result<Vec<u8>> {
        match &self.content {
            Content::OnDisk(path) => bytes_of(File::open(path)?, most),
            Content::Zipped(zip, number) => bytes_of(zip.borrow_mut().by_index(*number)?, most),
            Content::Held(bytes) => bytes_of(&bytes[..], most),
            Content::Refused(why) => bail!("{why}"),
            Content::Folder => bail!("it is not a file"),
        }
    }
}

/// Purpose: lists what lies in the folder or archive at `top`.
///
/// Contract: `open : Path -> Result<(listof Node)>`
pub fn open(top: &Path) -> Result<Vec<Node>> {
    if !top.is_dir() {
        return archive(Box::new(File::open(top)?), &mut { MOST_PACKED });
    }
    let below = |path: &Path| {
        let parts = path.strip_prefix(top).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    };
    let mut nodes = Vec::new();
    for found in WalkDir::new(top).into_iter().filter_entry(|it| !is_litter(&below(it.path()))) {
        let (path, content) = match &found {
            Ok(it) if it.file_type().is_dir() => (it.path(), Content::Folder),
            Ok(it) if it.file_type().is_file() => (it.path(), Content::OnDisk(it.path().into())),
            Ok(it) => (it.path(), Content::Refused(LINK.into())),
            Err(error) => match error.path().filter(|&path| path != top) {
                Some(path) => (path, Content::Refused("it could not be opened".into())),
                None => bail!("{error}"),
            },
        };
        nodes.push(Node { path: below(path), content });
    }
    Ok(tidied(nodes))
}

/// Purpose: lists what the zip, tar or gzipped tar in `source` holds. What has to be unpacked for
/// that is taken from `room`, a number of bytes.
///
/// Contract: `archive : Seekable, number -> Result<(listof Node)>`
pub fn archive(mut source: Box<dyn Seekable>, room: &mut u64) -> Result<Vec<Node>> {
    let mut start = Vec::new();
    source.by_ref().take(262).read_to_end(&mut start)?;
    source.rewind()?;
    let is_tar = start.get(257..) == Some(b"ustar") && !start.starts_with(b"PK\x03\x04");
    Ok(tidied(match start[..] {
        [0x1f, 0x8b, ..] => untar(MultiGzDecoder::new(source), room)?,
        _ if is_tar => untar(source, room)?,
        _ => unzip(source)?,
    }))
}

/// Purpose: lists what the zip in `source` holds. macOS writes UTF-8 without saying so.
///
/// Contract: `unzip : Seekable -> Result<(listof Node)>`
fn unzip(source: Box<dyn Seekable>) -> Result<Vec<Node>> {
    let shared = Rc::new(RefCell::new(ZipArchive::new(source)?));
    let mut zip = shared.borrow_mut();
    let count = zip.len();
    ensure!(count <= MOST_NODES, "it lists more than {MOST_NODES} files");
    let node = |number| {
        let file = zip.by_index_raw(number)?;
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        let content = match () {
            _ if file.is_symlink() => Content::Refused(LINK.into()),
            _ if name.ends_with(['/', '\\']) => Content::Folder,
            _ => Content::Zipped(shared.clone(), number),
        };
        Ok(archived(name, content))
    };
    (0..count).map(node).collect()
}

/// Purpose: reads the tar in `stream`, and takes from `room` the bytes that are kept. Eight times as
/// many may be skipped, since a student's tar often holds all that cargo has built.
///
/// Contract: `untar : Read, number -> Result<(listof Node)>`
fn untar(stream: impl Read, room: &mut u64) -> Result<Vec<Node>> {
    let (mut archive, mut nodes) = (tar::Archive::new(stream.take(*room * 8)), Vec::new());
    let mut read = || {
        for (count, file) in archive.entries()?.enumerate() {
            ensure!(count < MOST_NODES, "it lists more than {MOST_NODES} files");
            let file = file?;
            let name = String::from_utf8_lossy(&file.path_bytes()).into_owned();
            let content = match file.header().entry_type() {
                sort if sort.is_pax_global_extensions() || is_litter(&name) => continue,
                sort if sort.is_dir() => Content::Folder,
                sort if !sort.is_file() => Content::Refused(LINK.into()),
                _ => {
                    let most = if archive_stem(&name).is_some() { *room } else { LARGEST_FILE };
                    let mut bytes = Vec::new();
                    let length = file.take(most + 1).read_to_end(&mut bytes)? as u64;
                    ensure!(length <= *room, "it is too large when unpacked");
                    *room -= length;
                    Content::Held(bytes.into())
                }
            };
            nodes.push(archived(&name, content));
        }
        anyhow::Ok(())
    };
    let outcome = read();
    let unread = archive.into_inner().limit();
    *room = (unread / 8).min(*room);
    ensure!(unread > 0, "it is too large when unpacked");
    outcome.map(|()| nodes)
}

/// Purpose: makes the node with `content` that an archive calls `name`, unless that name must be
/// refused. Windows parts names with `\`.
///
/// Contract: `archived : string, Content -> Node`
fn archived(name: &str, content: Content) -> Node {
    let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    let parts = Vec::from_iter(parts.take(MOST_PARTS + 1));
    let content = match () {
        _ if parts.contains(&"..") => Content::Refused("it leads out of the archive".into()),
        _ if parts.len() > MOST_PARTS => Content::Refused("its path is too long".into()),
        _ => content,
    };
    Node { path: parts.join("/"), content }
}

/// Purpose: puts `nodes` in order, without what tools leave lying about.
///
/// Contract: `tidied : (listof Node) -> (listof Node)`
fn tidied(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.retain(|node| !node.path.is_empty() && !is_litter(&node.path));
    nodes.sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));
    nodes
}

/// Purpose: tells whether `path` was made by macOS, Windows, git or cargo, and not by a student.
///
/// Contract: `is_litter : string -> boolean`
fn is_litter(path: &str) -> bool {
    let made =
        ".git .DS_Store __MACOSX Thumbs.db target/debug target/release target/doc target/tmp";
    let path = format!("/{path}/");
    path.contains("/._") || made.split(' ').any(|name| path.contains(&format!("/{name}/")))
}

/// Purpose: gives the last part of `path`.
///
/// Contract: `file_name : string -> string`
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Purpose: gives the first part of `path`.
///
/// Contract: `top_of : string -> string`
pub fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Purpose: tells whether the file `name` ends in `.rs`, in capitals or not.
///
/// Contract: `is_rust : string -> boolean`
pub fn is_rust(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("rs"))
}

/// Purpose: gives the file `name` without its ending, if that is an archive's.
///
/// Contract: `archive_stem : string -> string or false`
pub fn archive_stem(name: &str) -> Option<&str> {
    [".zip", ".tar.gz", ".tgz", ".tar"].iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// Purpose: tells whether `path` leads through `folder`, or an archive of that name.
///
/// Contract: `is_in : string, string -> boolean`
pub fn is_in(path: &str, folder: &str) -> bool {
    let parts: Vec<&str> = path.split('/').map(|part| archive_stem(part).unwrap_or(part)).collect();
    format!("/{}", parts.join("/")).contains(&format!("/{folder}/"))
}
