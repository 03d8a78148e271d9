//! Writing what a command makes. No file of the user's is replaced, and none is left half written.
//!
//! | To write | Call |
//! |---|---|
//! | A file that the user named | [`Output::write`], and before slow work [`Output::check`] |
//! | A file that only `pegs` looks after, such as a cache | [`replace`] |
//! | A file that must never be written twice | [`create`], or [`keep`] to find it a name |
//! | A whole folder | [`publish`] |

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{Files, files};

/// How many bytes of a file are read to see who wrote it. A stamp must lie within them.
const OPENING: u64 = 256;

/// An output is a sort of file that a command writes. It may replace only an earlier one of its
/// own sort, which is known by the text that this holds.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    /// A page with the player on it, made by `pegs::draw::player::page`.
    Player,
    /// A page of the named command. Its second line is `<!-- Written by pegs COMMAND. -->`.
    Page(&'static str),
    /// A zip of the named command, made by [`zipped`].
    Zip(&'static str),
    /// A text file, such as a table, that always opens with these words.
    #[cfg(feature = "instructor")]
    Opening(&'static str),
}

impl Output {
    /// Purpose: makes the file at `path`, which the user chose with `option`, hold `bytes`, unless
    /// that would destroy anything but an earlier output of this sort.
    ///
    /// Contract: `write : Output, Path, string, (listof byte) -> Result<()>`
    pub fn write(self, path: &Path, option: &str, bytes: &[u8]) -> Result<()> {
        self.check(path, option)?;
        replace(path, bytes)
    }

    /// Purpose: refuses `path`, which the user chose with `option`, if something of theirs is there.
    ///
    /// Contract: `check : Output, Path, string -> Result<()>`
    pub fn check(self, path: &Path, option: &str) -> Result<()> {
        let name = path.display();
        ensure!(!path.is_dir(), "could not write {name}: it is a folder. Give {option} a file");
        ensure!(
            path.extension().is_none_or(|ending| ending != "rs" && ending != "toml"),
            "{name} is a name for source, not for what pegs writes. Give {option} another name"
        );
        let is_free = fs::metadata(path).map_or(true, |found| found.len() == 0);
        ensure!(
            is_free || self.is_at(path),
            "{name} already exists, and this command did not write it. \
             Give {option} another name, or move that file first"
        );
        Ok(())
    }

    /// Purpose: tells whether the file at `path` is an output of this sort.
    ///
    /// Contract: `is_at : Output, Path -> boolean`
    pub fn is_at(self, path: &Path) -> bool {
        let Ok(file) = File::open(path) else { return false };
        match self {
            Output::Player => opening(file).contains(r#"<meta name="generator" content="pegs">"#),
            Output::Page(command) => {
                opening(file).contains(&format!("<!-- {} -->", stamp(command)))
            }
            Output::Zip(command) => {
                ZipArchive::new(file).is_ok_and(|zip| zip.comment() == stamp(command).as_bytes())
            }
            #[cfg(feature = "instructor")]
            Output::Opening(words) => opening(file).starts_with(words),
        }
    }
}

/// Purpose: gives the words by which an output of `command` is known.
///
/// Contract: `stamp : string -> string`
fn stamp(command: &str) -> String {
    format!("Written by pegs {command}.")
}

/// Purpose: gives the first few lines of `file`, or nothing if it can't be read.
///
/// Contract: `opening : File -> string`
fn opening(file: File) -> String {
    let mut bytes = Vec::new();
    let _ = file.take(OPENING).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_string()
}

/// Purpose: packs `files`, each a name and its contents, as a zip of `command`. A script, which
/// opens with `#!`, may be run.
///
/// Contract: `zipped : string, (listof (string, (listof byte))) -> Result<(listof byte)>`
pub fn zipped(command: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(stamp(command))?;
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Purpose: makes the file at `path` hold `bytes`, all at once, whatever it held before.
///
/// Contract: `replace : Path, (listof byte) -> Result<()>`
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe, such as /dev/stdout, is written to and not replaced.
            return fs::write(path, bytes);
        }
        if fs::read(path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.to_path_buf());
        let draft = draft(&real, bytes)?;
        if let Some(old) = old {
            // Some shared drives have no permissions to set.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.persist(&real)?;
        Ok(())
    };
    write().with_context(|| {
        format!("could not write {} (if another program has it open, close it)", path.display())
    })
}

/// Purpose: makes a new file at `path` that holds `bytes` and outlasts a power cut. If the name is
/// taken, even by another program at the same moment, it changes nothing and gives false.
///
/// Contract: `create : Path, (listof byte) -> Result<boolean>`
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    let write = || -> io::Result<bool> {
        if path.exists() {
            return Ok(false);
        }
        let draft = draft(path, bytes)?;
        draft.as_file().sync_all()?;
        match draft.persist_noclobber(path) {
            Err(clash) if clash.error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            outcome => outcome?,
        };
        // This saves the new name too. Not every system can do it, or needs to.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(true)
    };
    write().with_context(|| format!("could not write {}", path.display()))
}

/// Purpose: keeps `bytes` in `folder`, under the first `numbered` name that no other file has, and
/// gives that name.
///
/// Contract: `keep : Path, (listof byte), (number -> string) -> Result<string>`
pub fn keep(folder: &Path, bytes: &[u8], numbered: impl Fn(u32) -> String) -> Result<String> {
    let mut number = 1;
    loop {
        let path = folder.join(numbered(number));
        if create(&path, bytes)? || files::read(&path)? == bytes {
            return Ok(numbered(number));
        }
        number += 1;
    }
}

/// Purpose: writes `bytes` under a hidden name beside `path`, and makes that folder if needed.
///
/// Contract: `draft : Path, (listof byte) -> Result<NamedTempFile>`
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Made in this way it has the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new()
        .prefix(".unfinished-")
        .make_in(folder_of(path), |new| File::create_new(new))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// Purpose: gives the folder that `path` is in.
///
/// Contract: `folder_of : Path -> Path`
fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Purpose: replaces what `command` last wrote in `out`, if anything, with the files `new`. If
/// `out` `is_adopted`, another program of ours has filled it, and kept no record.
///
/// A hidden record has the name and the checksum of each file that was written, so that a file
/// counts as the user's once they have changed it.
///
/// Contract: `publish : string, Files, Path, boolean -> Result<()>`
pub fn publish(command: &str, new: &Files, out: &Path, is_adopted: bool) -> Result<()> {
    let (place, record) = (out.display(), out.join(format!(".pegs-{command}")));
    let heading = format!("files written by pegs {command}, format 2");
    ensure!(!out.is_file(), "{place} is a file: give a new or empty folder");
    let mut present = fs::read_dir(out).into_iter().flatten().flatten();
    let old = match fs::read_to_string(&record).unwrap_or_default().strip_prefix(&heading) {
        Some(lines) => unchanged(lines, out),
        None if is_adopted => new.keys().filter(|name| out.join(name).is_file()).cloned().collect(),
        None if present.all(|entry| files::is_hidden(&entry.path())) => Vec::new(),
        None => {
            bail!("{place} holds files that pegs did not put there. Give a new or empty folder")
        }
    };
    for (name, bytes) in new.iter().filter(|(name, _)| !old.contains(name)) {
        let own = out.join(name);
        let is_free = files::contents(&own)?.is_none_or(|held| held == *bytes);
        ensure!(is_free, "this would replace your {}. Move that file first", own.display());
    }
    // In this order, a run that is interrupted can be repeated.
    let removed = old.iter().try_for_each(|name| fs::remove_file(out.join(name)));
    removed.with_context(|| format!("could not write into {place}"))?;
    let lines = new.iter().map(|(name, bytes)| format!("{name}\t{}\n", checksum(bytes)));
    replace(&record, format!("{heading}\n{}", String::from_iter(lines)).as_bytes())?;
    new.iter().try_for_each(|(name, bytes)| replace(&out.join(name), bytes))
}

/// Purpose: lists the files inside `out` that are still as the `lines` of its record have them.
///
/// Contract: `unchanged : string, Path -> (listof string)`
fn unchanged(lines: &str, out: &Path) -> Vec<String> {
    let is_unchanged = |&(name, sum): &(&str, &str)| {
        Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
            && fs::read(out.join(name)).is_ok_and(|bytes| checksum(&bytes) == sum)
    };
    let recorded = lines.lines().filter_map(|line| line.rsplit_once('\t'));
    recorded.filter(is_unchanged).map(|(name, _)| name.into()).collect()
}

/// Purpose: sums `bytes` up in a word that almost any change to them would alter.
///
/// Contract: `checksum : (listof byte) -> string`
fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}
