//! Reading a user's files. Every command decodes text here, so none reads a file differently.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use walkdir::WalkDir;

/// Purpose: gives the text of the user's file at `path`, unless it has more than `max_bytes`. Every
/// error names the file.
///
/// Contract: `read_text : Path, number -> Result<string>`
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    decode(&read_bytes(path, max_bytes)?)
        .with_context(|| format!("could not read {}", path.display()))
}

/// Purpose: gives the bytes of the user's file at `path`, unless it has more than `max_bytes`.
///
/// Contract: `read_bytes : Path, number -> Result<(listof byte)>`
pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder: name a file in it");
    let bytes = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no file called {name}")
        }
        Err(error) => Err(error.into()),
        Ok(file) => bytes_of(file, max_bytes),
    };
    bytes.with_context(|| format!("could not read {name}"))
}

/// Purpose: gives all the bytes that `source` has, unless that is more than `max_bytes`.
///
/// Contract: `bytes_of : Read, number -> Result<(listof byte)>`
pub fn bytes_of(source: impl Read, max_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    let limit = match max_bytes {
        ..0x10_0000 => format!("{} KiB", max_bytes >> 10),
        _ => format!("{} MiB", max_bytes >> 20),
    };
    ensure!(bytes.len() as u64 <= max_bytes, "it is over {limit}: check that it is the right file");
    Ok(bytes)
}

/// Purpose: gives the text that `bytes` hold, as their byte-order mark says, or else as UTF-8.
///
/// Contract: `decode : (listof byte) -> Result<string>`
pub fn decode(bytes: &[u8]) -> Result<String> {
    decode_as(bytes, UTF_8)
}

/// Purpose: gives the text that `bytes` hold, as their byte-order mark says, or else in `usual`.
///
/// Contract: `decode_as : (listof byte), Encoding -> Result<string>`
pub fn decode_as(bytes: &[u8], usual: &'static Encoding) -> Result<String> {
    let (text, encoding, is_damaged) = usual.decode(bytes);
    let advice = "save the file again, and choose UTF-8 as its encoding";
    ensure!(!text.contains('\0'), "this is not plain text: {advice}");
    if is_damaged {
        let sound = text.chars().take_while(|&letter| letter != char::REPLACEMENT_CHARACTER);
        let line = 1 + sound.filter(|&letter| letter == '\n').count();
        bail!("line {line} has a character that is not in {}: {advice}", encoding.name());
    }
    Ok(text.into_owned())
}

/// Files are the bytes of each file, under its path, which has `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Purpose: reads the file or folder `part` of the folder `top`, if it is there, and follows its
/// links. It passes over each file and folder inside that `is_wanted` refuses.
///
/// Contract: `below : Path, string, (Path -> boolean) -> Result<Files>`
pub fn below(top: &Path, part: &str, is_wanted: impl Fn(&Path) -> bool) -> Result<Files> {
    let (start, mut found) = (top.join(part), Files::new());
    let walk = WalkDir::new(&start).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || is_wanted(entry.path())) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere, such as an editor's lock, does no harm unless it is wanted.
            Err(error) if !start.exists() || !error.path().is_none_or(&is_wanted) => continue,
            Err(error) => bail!("could not list {}: {error}", start.display()),
        };
        if path.is_file() {
            found
                .insert(path.strip_prefix(top)?.to_string_lossy().replace('\\', "/"), read(&path)?);
        }
    }
    Ok(found)
}

/// Purpose: gives the bytes of the file at `path`, or an error that names it.
///
/// Contract: `read : Path -> Result<(listof byte)>`
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

/// Purpose: gives the bytes of the file at `path`, if there is one.
///
/// Contract: `contents : Path -> Result<(listof byte) or false>`
pub fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("could not read {}", path.display())),
    }
}

/// Purpose: tells whether the last part of `path` starts with a dot.
///
/// Contract: `is_hidden : Path -> boolean`
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
