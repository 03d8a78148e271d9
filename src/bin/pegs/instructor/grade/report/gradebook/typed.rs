//! What a person has typed into the gradebook that `pegs` filled. It is found by comparing that file
//! with a copy that holds only what `pegs` put there.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::students;
use crate::common::{names, output};
use crate::instructor::table::{Encoding, number};

/// A cell is known by its student's ID and the key of its column's title.
type Cell = (String, String);

/// Purpose: gives the cells that say something in the gradebook `file` which they do not say in its
/// `copy`. It gives none at all unless both can be read, in `encoding` if need be.
///
/// Contract: `cells : Path, Path, Encoding or false -> (mapof Cell string) or false`
pub fn cells(
    file: &Path,
    copy: &Path,
    encoding: Option<Encoding>,
) -> Option<HashMap<Cell, String>> {
    let read = |path| {
        let (table, mut cells) = (students::table(path, encoding).ok()?, HashMap::new());
        for student in students::all(&table).0 {
            for (title, text) in
                table.header.texts().into_iter().zip(table.rows[student.row].texts())
            {
                cells.insert((student.id.clone(), names::key(title)), text.to_string());
            }
        }
        Some(cells)
    };
    let (mut now, written) = (read(file)?, read(copy)?);
    now.retain(|cell, text| {
        !text.is_empty() && written.get(cell).is_none_or(|old| !is_same(old, text))
    });
    Some(now)
}

/// Purpose: tells whether two cells say the same, although a spreadsheet may have added zeros.
///
/// Contract: `is_same : string, string -> boolean`
pub fn is_same(one: &str, other: &str) -> bool {
    let value = |text: &str| number::read(text, '.').or_else(|| number::read(text, ','));
    one == other || (value(one).is_some() && value(one) == value(other))
}

/// Purpose: copies the gradebook `file` to a new name beside it, and gives that.
///
/// Contract: `set_aside : Path -> Result<PathBuf>`
pub fn set_aside(file: &Path) -> Result<PathBuf> {
    let (bytes, mut number) = (fs::read(file)?, 1);
    loop {
        let copy = file.with_file_name(format!("gradebook-before-{number}.csv"));
        if output::create(&copy, &bytes)? || fs::read(&copy)? == bytes {
            return Ok(copy);
        }
        number += 1;
    }
}
