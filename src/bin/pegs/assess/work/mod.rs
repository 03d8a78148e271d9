//! Taking the text of one submission into memory, within limits. `tree` lists the files of a folder
//! or an archive, and `pick` chooses among the programs that they hold.

pub mod pick;
pub mod tree;

use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use pegs::rust::{self, TokenKind};
use serde::{Deserialize, Serialize};

use crate::common::files;
use tree::{
    Content, LARGEST_FILE, MOST_NODES, MOST_PACKED, Node, archive_stem, file_name, is_in, is_rust,
};

/// The most text in one submission, in bytes. Each file counts as at least 1 KiB.
const MOST_TEXT: usize = 8 << 20;
/// The longest path within a submission, in bytes.
const LONGEST_PATH: usize = 1000;
/// How many archives may lie one inside another.
const DEEPEST: usize = 3;
/// How many files a note names. An archive could make a whole list as long as it liked.
const MOST_NAMED: usize = 3;

/// Sources are text files: the text of each under its path, which has `/` between its parts.
pub type Sources = BTreeMap<String, String>;

/// Work is the text of all that one student or team handed in.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Work {
    pub sources: Sources,
    /// Its manifests, and the other text files that its Rust files include.
    pub texts: Sources,
    /// When each of the top files and folders of `sources` came: later work has a higher number.
    pub order: BTreeMap<String, u64>,
    /// Whether they all belong to one attempt, so that `order` tells only which was uploaded last.
    pub is_one_attempt: bool,
    pub notes: Vec<String>,
    /// Why what was read may not be the work to mark. While there is any reason, it has no total.
    pub unread: Vec<String>,
}

/// Purpose: reads the folder or the file at `path` as the work of one team.
///
/// Contract: `read : Path -> Result<Work>`
pub fn read(path: &Path) -> Result<Work> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let nodes = match path.is_file() {
        true => vec![Node { path: name, content: Content::OnDisk(path.into()) }],
        false => tree::open(path).with_context(|| format!("could not read {}", path.display()))?,
    };
    Ok(unpack(nodes))
}

/// Purpose: takes the Rust among `nodes` and their archives, and the text files that it names.
///
/// Contract: `unpack : (listof Node) -> Work`
pub fn unpack(nodes: Vec<Node>) -> Work {
    let mut files = Vec::new();
    flatten(nodes, 0, &mut { MOST_PACKED }, &mut files);
    keep_own(&mut files);
    let (mut work, mut total) = (Work::default(), 0);
    let mut read = |file: &Node| {
        let too_much = "the submission has more than 8 MiB of Rust";
        ensure!(total <= MOST_TEXT, too_much);
        let bytes = file.read(LARGEST_FILE);
        total += bytes.as_ref().map_or(LARGEST_FILE as usize, Vec::len).max(1024);
        ensure!(bytes.is_err() || total <= MOST_TEXT, too_much);
        Ok((file.path.clone(), files::decode(&bytes?)?))
    };
    let mut take = |file: &Node| {
        let note = |why| format!("{:.200} was not read: {why}.", file.path);
        read(file).map_err(|why| work.unread.push(note(why))).ok()
    };
    let (code, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| may_be_code(file));
    let sources: Sources = code.into_iter().filter_map(&mut take).collect();
    let named = sources.values().flat_map(|text| file_names_in(text));
    let named: HashSet<String> = named.chain(["cargo.toml".into()]).collect();
    let wanted = others.iter().filter(|it| named.contains(&file_name(&it.path).to_lowercase()));
    (work.texts, work.sources) = (wanted.copied().filter_map(take).collect(), sources);
    if work.unread.len() > MOST_NAMED {
        let more = work.unread.split_off(MOST_NAMED).len();
        work.unread.push(format!("{more} more files were not read."));
    }
    if work.sources.is_empty() && !others.is_empty() {
        let some = Vec::from_iter(others.iter().take(MOST_NAMED).map(|it| &*it.path)).join(", ");
        work.notes.push(format!("Only .rs files, zips and tars are read, and it holds {some}."));
    }
    work
}

/// Purpose: adds to `files` those among `nodes`, which lie inside `depth` archives. An archive is
/// taken for a folder, as long as there is `room` for its bytes.
///
/// Contract: `flatten : (listof Node), number, number, (listof Node) -> ()`
fn flatten(nodes: Vec<Node>, depth: usize, room: &mut u64, files: &mut Vec<Node>) {
    for node in nodes.into_iter().filter(|node| !matches!(node.content, Content::Folder)) {
        let inside = match () {
            _ if node.path.len() > LONGEST_PATH => Err(anyhow!("its path is too long")),
            _ if archive_stem(&node.path).is_none() => Ok(None),
            _ if depth == DEEPEST => Err(anyhow!("it lies inside {DEEPEST} other archives")),
            _ if files.len() >= MOST_NODES => Err(anyhow!("the submission has too many files")),
            _ => opened(&node, room).map(Some),
        };
        match inside {
            Ok(Some(inner)) => flatten(inner, depth + 1, room, files),
            Ok(None) => files.push(node),
            Err(why) => files.push(Node { content: Content::Refused(why.to_string()), ..node }),
        }
    }
}

/// Purpose: lists what `archive` holds, with paths that lead through it, and takes its bytes from
/// `room`.
///
/// Contract: `opened : Node, number -> Result<(listof Node)>`
fn opened(archive: &Node, room: &mut u64) -> Result<Vec<Node>> {
    ensure!(*room > 0, "the submission has more than 256 MiB of archives");
    let left = std::mem::take(room);
    let bytes = archive.read(left)?;
    *room = left - bytes.len() as u64;
    let mut nodes = tree::archive(Box::new(Cursor::new(bytes)), room)?;
    nodes.iter_mut().for_each(|node| node.path = format!("{}/{}", archive.path, node.path));
    Ok(nodes)
}

/// Purpose: takes out of `files` those that are the course's own. It also takes out those that are
/// hidden, as an editor's are, unless all the code is.
///
/// Contract: `keep_own : (listof Node) -> ()`
fn keep_own(files: &mut Vec<Node>) {
    let copy = |file: &Node| Some(file.path.strip_suffix("exercises/project/src/lib.rs")?.into());
    let copies: HashSet<String> = files.iter().filter_map(copy).collect();
    files.retain(|Node { path, .. }| {
        let opens_copy = |top| path.match_indices(top).any(|(at, _)| copies.contains(&path[..at]));
        let given = ["exercises/solutions", "exercises/.originals", "exercises/stubs"];
        !given.iter().any(|folder| is_in(path, folder))
            && !["src/", "book/", "tests/", "exercises/support/"].into_iter().any(opens_copy)
    });
    let hidden =
        |it: &Node| it.path.split('/').filter(|&it| it.starts_with('.') && it != "..").count();
    let least = files.iter().filter(|file| may_be_code(file)).map(hidden).min();
    files.retain(|file| hidden(file) <= least.unwrap_or(0));
}

/// Purpose: tells whether `file` is Rust, or could not be looked into.
///
/// Contract: `may_be_code : Node -> boolean`
fn may_be_code(file: &Node) -> bool {
    is_rust(&file.path) || matches!(file.content, Content::Refused(_))
}

/// Purpose: lists what could be the name of a file in the Rust `text`: the end of every string, in
/// lower case.
///
/// Contract: `file_names_in : string -> (listof string)`
fn file_names_in(text: &str) -> impl Iterator<Item = String> {
    let strings = rust::code(text).into_iter().filter(|token| token.kind == TokenKind::Text);
    strings.filter_map(|it| Some(it.text.rsplit(['"', '/', '\\']).nth(1)?.to_lowercase()))
}
