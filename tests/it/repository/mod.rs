//! The repository's own rules.

mod commands;
mod imports;
mod layout;

use std::path::PathBuf;

use walkdir::WalkDir;

use crate::common::root;

/// Every file under the repository's `folder`, leaving out what builds and tools put there.
fn files_in(folder: &str) -> Vec<PathBuf> {
    let is_ours = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_generated = name == "target"
            || name == "node_modules"
            || (name.starts_with('.') && name != ".originals");
        entry.depth() == 0 || !(is_generated || entry.path() == root().join("book/book"))
    };
    let entries =
        WalkDir::new(root().join(folder)).sort_by_file_name().into_iter().filter_entry(is_ours);
    entries
        .flatten()
        .filter(|entry| !entry.file_type().is_dir())
        .map(|entry| entry.into_path())
        .collect()
}
