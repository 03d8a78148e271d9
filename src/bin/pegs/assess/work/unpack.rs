//! Taking the text of one submission into memory, within limits.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use anyhow::{Result, anyhow, ensure};
use pegs::rust::{self, TokenKind};

use super::contents::Work;
use super::paths::{archive_stem, file_name, is_rust};
use super::tree::{Kind, LARGEST_FILE, MOST_PACKED, Node, Tree};
use crate::common::text;

/// The most text in one submission, in bytes. Each file counts as at least 1 KiB.
const MOST_TEXT: u64 = 8 << 20;
/// The longest path within a submission, in bytes.
const LONGEST_PATH: usize = 1000;
/// How many archives may lie one inside another.
const DEEPEST: usize = 3;
/// How many files a note names. An archive could make a whole list as long as it liked.
const MOST_NAMED: usize = 3;

/// The folders of a copy of the course that hold none of a student's work.
const COURSES_OWN: [&str; 5] =
    ["src/", "book/", "tests/", "exercises/support/", "exercises/solutions/"];

/// A file is a node, and the path that it has in a submission.
pub type File<'a> = (&'a Node, String);

/// Purpose: takes the Rust in `files` of `tree`, and the text files that it includes. Files that
/// are hidden, as an editor's are, count only where there is no other Rust.
///
/// Contract: `work : Tree, (listof File) -> Work`
pub fn work(tree: &mut Tree, files: &[File]) -> Work {
    let mut take_all = |most_hidden, wanted| {
        let mut pass = Pass { most_hidden, wanted, ..Pass::default() };
        pass.take_all(tree, files, 0);
        pass
    };
    let mut pass = take_all(0, HashSet::new());
    while pass.work.sources.is_empty() && pass.refused == 0 && pass.most_hidden < DEEPEST {
        pass = take_all(pass.most_hidden + 1, HashSet::new());
    }
    let named = pass.work.sources.values().flat_map(|text| file_names_in(text));
    let wanted = HashSet::from_iter(named.filter(|name| pass.passed.contains(name)));
    if !wanted.is_empty() {
        pass = take_all(pass.most_hidden, wanted);
    }
    let Pass { mut work, others, refused, .. } = pass;
    if refused > MOST_NAMED {
        work.unread.push(format!("{} more files were not read.", refused - MOST_NAMED));
    }
    if work.sources.is_empty() && !others.is_empty() {
        let some = others.join(", ");
        work.notes.push(format!("Only .rs files, zips and tars are read, and it holds {some}."));
    }
    work
}

/// A pass is one reading of a submission's files.
#[derive(Default)]
struct Pass {
    /// What has been taken so far.
    work: Work,
    /// How many parts of a file's path may start with a dot.
    most_hidden: usize,
    /// The names of the files to take, in lower case, besides Rust and manifests.
    wanted: HashSet<String>,
    /// The names of the files that were not taken, in lower case.
    passed: HashSet<String>,
    /// The paths of the first few.
    others: Vec<String>,
    /// How many files could not be read.
    refused: usize,
    /// How many bytes of text have been read.
    text: u64,
    /// How many bytes of archives have been read.
    packed: u64,
}

impl Pass {
    /// Purpose: takes `files` of `tree`, from inside `depth` archives, and notes those that it can't.
    ///
    /// Contract: `take_all : Pass, Tree, (listof File), number -> ()`
    fn take_all(&mut self, tree: &mut Tree, files: &[File], depth: usize) {
        let paths = files.iter().map(|(_, path)| path);
        let copies: HashSet<&str> =
            paths.filter_map(|path| path.strip_suffix("exercises/project/src/lib.rs")).collect();
        for (node, path) in files {
            let is_courses_own = |folder: &&str| {
                path.match_indices(folder).any(|(at, _)| copies.contains(&path[..at]))
            };
            let hidden = path.split('/').filter(|&it| it.starts_with('.') && it != "..").count();
            if COURSES_OWN.iter().any(is_courses_own) || hidden > self.most_hidden {
                continue;
            }
            if let Err(why) = self.take(tree, node, path, depth) {
                self.refused += 1;
                let note = format!("{path:.200} was not read: {why}.");
                self.work.unread.extend((self.refused <= MOST_NAMED).then_some(note));
            }
        }
    }

    /// Purpose: takes `node` of `tree` under the name `path`, from inside `depth` archives.
    ///
    /// Contract: `take : Pass, Tree, Node, string, number -> Result<()>`
    fn take(&mut self, tree: &mut Tree, node: &Node, path: &str, depth: usize) -> Result<()> {
        let name = file_name(path);
        match node.kind {
            Kind::Folder => {}
            Kind::Refused(why) => return Err(anyhow!(why)),
            _ if path.len() > LONGEST_PATH => return Err(anyhow!("its path is too long")),
            _ if archive_stem(name).is_some() => self.take_archive(tree, node, path, depth)?,
            _ if is_rust(name)
                || name == "Cargo.toml"
                || self.wanted.contains(&name.to_lowercase()) =>
            {
                let text = text::decode(&self.read(tree, node)?)?;
                let Work { sources, texts, .. } = &mut self.work;
                if is_rust(name) { sources } else { texts }.insert(path.into(), text);
            }
            _ => {
                self.passed.insert(name.to_lowercase());
                self.others.extend((self.others.len() < MOST_NAMED).then(|| path.into()));
            }
        }
        Ok(())
    }

    /// Purpose: reads the file `node` of `tree`, believing nothing that an archive says of its size.
    ///
    /// Contract: `read : Pass, Tree, Node -> Result<(listof byte)>`
    fn read(&mut self, tree: &mut Tree, node: &Node) -> Result<Vec<u8>> {
        let too_much = "the submission has more than 8 MiB of Rust";
        ensure!(self.text <= MOST_TEXT, too_much);
        let mut bytes = Vec::new();
        let read = tree.open(node)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        self.text += bytes.len().max(1024) as u64;
        ensure!(read? as u64 <= LARGEST_FILE, "it is over 1 MiB");
        ensure!(self.text <= MOST_TEXT, too_much);
        Ok(bytes)
    }

    /// Purpose: takes all that the archive `node` of `tree` holds, as though it were a folder called
    /// `path`, from inside `depth` others.
    ///
    /// Contract: `take_archive : Pass, Tree, Node, string, number -> Result<()>`
    fn take_archive(
        &mut self,
        tree: &mut Tree,
        node: &Node,
        path: &str,
        depth: usize,
    ) -> Result<()> {
        ensure!(depth < DEEPEST, "it lies inside {DEEPEST} other archives");
        let mut bytes = Vec::new();
        let most = (MOST_PACKED + 1).saturating_sub(self.packed);
        let read = tree.open(node)?.take(most).read_to_end(&mut bytes);
        self.packed += bytes.len() as u64;
        read?;
        ensure!(self.packed <= MOST_PACKED, "the submission has more than 256 MiB of archives");
        let mut room = MOST_PACKED - self.packed;
        let inner = Tree::archive(Box::new(Cursor::new(bytes)), &mut room);
        self.packed = MOST_PACKED - room;
        let mut inner = inner?;
        let nodes = inner.nodes()?;
        let files = nodes.iter().map(|node| (node, format!("{path}/{}", node.path.join("/"))));
        self.take_all(&mut inner, &Vec::from_iter(files), depth + 1);
        Ok(())
    }
}

/// Purpose: lists what could be the name of a file in the Rust `text`: the end of every string, in
/// lower case.
///
/// Contract: `file_names_in : string -> (listof string)`
pub fn file_names_in(text: &str) -> impl Iterator<Item = String> {
    let strings = rust::code(text).into_iter().filter(|token| token.kind == TokenKind::Text);
    strings.filter_map(|it| Some(it.text.rsplit(['"', '/', '\\']).nth(1)?.to_lowercase()))
}
