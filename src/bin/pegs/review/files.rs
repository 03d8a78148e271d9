//! From a path to a report: finding a submission's files, and reading none outside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pegs::harness::Source;
use pegs::review::{self, Brief, MAX_FILE_BYTES, Report, Scope};

use crate::common::{read_text, roots};

/// Purpose: reviews the file or the crate at `path`, with its modules. It also gives the text that
/// it read, so that what is run is what was reviewed.
///
/// Contract: `check : Brief, Path, Scope -> Result<(Report, Source)>`
pub fn check(brief: &'static Brief, path: &Path, scope: Scope) -> Result<(Report, Source)> {
    ensure!(path.exists(), "there is no file or folder called {}", path.display());
    ensure!(
        path.is_dir() || !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
        "{} is a zip. Unpack it, and name the folder in it that holds Cargo.toml",
        path.display()
    );
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let roots = if is_crate(path) { roots_in(path, scope) } else { vec![name.into()] };
    ensure!(
        !roots.is_empty(),
        "{} holds no Rust to review. Name a .rs file, or the folder that holds Cargo.toml",
        path.display()
    );
    let mut files = BTreeMap::new();
    let load = |file: &str| {
        let text = read(path, file).map_err(|error| error.root_cause().to_string())?;
        files.extend(text.clone().map(|text| (file.to_string(), text)));
        Ok(text)
    };
    let roots: Vec<&str> = roots.iter().map(String::as_str).collect();
    let report = review::check_against(brief, &roots, load, scope).map_err(|mut refusal| {
        refusal.file = as_typed(path, &refusal.file);
        refusal
    })?;
    Ok((report, Source { name: "project".into(), root: roots[0].into(), files }))
}

/// Purpose: tells whether `path` names a crate, by its folder or its manifest, and not one file.
///
/// Contract: `is_crate : Path -> boolean`
pub fn is_crate(path: &Path) -> bool {
    path.is_dir() || path.ends_with("Cargo.toml")
}

/// Purpose: gives the folder from which the paths in a report on `path` start.
///
/// Contract: `top_folder : Path -> Path`
pub fn top_folder(path: &Path) -> &Path {
    if path.is_dir() { path } else { path.parent().unwrap_or(path) }
}

/// Purpose: gives the path by which the user would open `file`, of a report on `path`.
///
/// Contract: `as_typed : Path, string -> string`
pub fn as_typed(path: &Path, file: &str) -> String {
    let whole = top_folder(path).join(file);
    whole.strip_prefix(".").unwrap_or(&whole).display().to_string()
}

/// Purpose: tells whether `path`, which need not exist yet, is `folder` or lies below it.
///
/// Contract: `is_inside : Path, Path -> boolean`
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    let nearest = path.ancestors().find_map(|above| above.canonicalize().ok());
    let folder = Path::new(".").join(folder).canonicalize().ok();
    nearest.zip(folder).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Purpose: gives the text of `file`, of the submission at `path`, if there is one. Only the file
/// that the user has named may be a link out of its folder.
///
/// Contract: `read : Path, string -> Result<string or false>`
fn read(path: &Path, file: &str) -> Result<Option<String>> {
    let top = top_folder(path);
    let found = file.split('/').fold(Path::new(".").join(top), |above, it| in_any_case(&above, it));
    if top.join(file) != path {
        if !found.exists() {
            return Ok(None);
        }
        ensure!(
            is_inside(&found, top),
            "it is a link out of the folder under review. Copy the file in"
        );
        ensure!(found.is_file(), "it is not an ordinary file");
    }
    read_text(&found, MAX_FILE_BYTES as u64).map(Some)
}

/// Purpose: gives the path that `name` in `folder` would open on Windows, which ignores case.
///
/// Contract: `in_any_case : Path, string -> PathBuf`
fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    let others = (!exact.exists()).then(|| fs::read_dir(folder).ok()).flatten();
    let mut others = others.into_iter().flatten().flatten();
    others.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map_or(exact, |it| it.path())
}

/// Purpose: lists the files at which the crate at `path` starts. Only a product needs its tests.
///
/// Contract: `roots_in : Path, Scope -> (listof string)`
fn roots_in(path: &Path, scope: Scope) -> Vec<String> {
    let top = &Path::new(".").join(top_folder(path));
    let manifest = read(path, "Cargo.toml").ok().flatten().unwrap_or_default();
    let mut paths = roots::declared(&manifest);
    for folder in ["", "src/", "src/bin/", "tests/"] {
        let names = fs::read_dir(top.join(folder)).into_iter().flatten().flatten();
        let names = names.filter_map(|entry| entry.file_name().into_string().ok());
        for name in names.filter(|name| !name.starts_with('.')) {
            paths.extend([format!("{folder}{name}"), format!("{folder}{name}/main.rs")]);
        }
    }
    paths.retain(|path| top.join(path).exists());
    paths.sort();
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    let mut found = roots::roots(&paths, &manifest);
    if scope == Scope::Product && !found.is_empty() {
        found.extend(roots::programs(&paths, "tests/"));
    }
    found.into_iter().map(String::from).collect()
}
