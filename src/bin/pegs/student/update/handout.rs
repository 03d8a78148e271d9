//! Reading a handout, from a folder or a zip, before anything is changed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::common::files::{self, Files};
use crate::common::listing::{self, LISTING, Listing};

/// The most that a zip may unpack to. A handout is far smaller.
const MOST_BYTES: u64 = 256 << 20;

/// The ends of the paths in a handout's folder that only its use has put there.
const NOT_HANDED_OUT: [&str; 6] =
    ["target", "book/book", "exercises/saved", ".git", ".DS_Store", ".pegs-handout"];

/// Purpose: gives the files of the handout at `path`, but for its listing.
///
/// Contract: `read : Path -> Result<Files>`
pub fn read(path: &Path) -> Result<Files> {
    let place = path.display();
    ensure!(path.exists(), "there is nothing called {place}. Name the new handout's zip or folder");
    let all = if path.is_dir() {
        let tops = [path.to_path_buf(), path.join("pegs")];
        let top = tops.iter().find(|top| top.join(LISTING).is_file());
        top.map_or(Ok(Files::new()), |top| files::below(top, "", |at| at == top || is_given(at)))?
    } else {
        unzipped(path).with_context(|| {
            format!("could not read {place} as a zip. Check its name, or download it again")
        })?
    };
    let tops = all.keys().filter_map(|name| name.strip_suffix(LISTING));
    let top = tops.min_by_key(|top| top.len()).with_context(|| {
        format!(
            "{place} is not a handout, since it has no {LISTING}. Name the zip that your \
             instructor made with `pegs handout`, or the folder that you unpacked from it"
        )
    })?;
    let mut files = Files::new();
    for (name, bytes) in &all {
        let name = name.strip_prefix(top).filter(|name| Path::new(name).ancestors().all(is_given));
        files.extend(name.map(|name| (name.to_string(), bytes.clone())));
    }
    files.keys().try_for_each(|name| listing::check_name(name))?;
    let listing = Listing::parse(&files.remove(LISTING).unwrap_or_default())
        .with_context(|| format!("could not read the {LISTING} in {place}"))?;
    for name in listing.files.keys() {
        ensure!(files.contains_key(name), "{place} lacks {name}. Download or unpack it again");
    }
    Ok(files)
}

/// Purpose: tells whether a handout may have come with a file or folder at `path`.
///
/// Contract: `is_given : Path -> boolean`
fn is_given(path: &Path) -> bool {
    !NOT_HANDED_OUT.iter().any(|end| path.ends_with(end))
}

/// Purpose: gives every file of the zip at `path`.
///
/// Contract: `unzipped : Path -> Result<Files>`
fn unzipped(path: &Path) -> Result<Files> {
    let mut zip = ZipArchive::new(File::open(path)?)?;
    let (mut files, mut room) = (Files::new(), MOST_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        // Some programs on Windows put backslashes in a zip.
        let name = entry.name()?.replace('\\', "/");
        let mut bytes = Vec::new();
        room -= entry.take(room).read_to_end(&mut bytes)? as u64;
        ensure!(room > 0, "it is far larger than a handout");
        if !name.ends_with('/') {
            files.insert(name, bytes);
        }
    }
    Ok(files)
}
