//! From a path to a report: finding a submission's files, and reading none outside it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pegs::review::{self, Brief, MAX_FILE_BYTES, Report, Scope};

use crate::common::text::read_text;

/// Where a crate starts, unless its manifest says otherwise.
const ROOTS: [&str; 5] = ["src/lib.rs", "src/main.rs", "lib.rs", "main.rs", "mod.rs"];

/// Purpose: reviews the file or the crate at `path`, with its modules.
///
/// Contract: `check : Brief, Path, Scope -> Result<Report>`
pub fn check(brief: &'static Brief, path: &Path, scope: Scope) -> Result<Report> {
    ensure!(path.exists(), "there is no file or folder called {}", path.display());
    let top = top_folder(path);
    let inside = fs::canonicalize(Path::new(".").join(top))
        .with_context(|| format!("could not open {}", top.display()))?;
    let lone = (!is_crate(path)).then(|| path.file_name().unwrap_or_default().to_string_lossy());
    let roots =
        lone.as_ref().map_or_else(|| roots_in(&inside, scope), |name| vec![name.to_string()]);
    ensure!(
        !roots.is_empty(),
        "{} holds no Rust to review. Name a .rs file, or the folder that holds Cargo.toml",
        path.display()
    );
    let load = |file: &str| {
        let text =
            if lone.as_deref() == Some(file) { read(path) } else { read_inside(&inside, file) };
        text.map_err(|error| error.root_cause().to_string())
    };
    let roots: Vec<&str> = roots.iter().map(String::as_str).collect();
    review::check_against(brief, &roots, load, scope).map_err(|mut refusal| {
        refusal.file = as_typed(path, &refusal.file);
        refusal.into()
    })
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

/// Purpose: gives the text of the source file at `path`.
///
/// Contract: `read : Path -> Result<string or false>`
fn read(path: &Path) -> Result<Option<String>> {
    read_text(path, MAX_FILE_BYTES as u64).map(Some)
}

/// Purpose: gives the text of `file` if there is one, unless a link leads it out of `top`.
///
/// Contract: `read_inside : Path, string -> Result<string or false>`
///
/// Requires: `top` is canonical.
fn read_inside(top: &Path, file: &str) -> Result<Option<String>> {
    let Ok(real) = fs::canonicalize(top.join(file)) else { return Ok(None) };
    ensure!(real.starts_with(top), "it is a link out of the folder under review. Copy the file in");
    ensure!(real.is_file(), "it is not an ordinary file");
    read(&real)
}

/// Purpose: lists the files at which the crate in `top` starts. Only a product needs its tests.
///
/// Contract: `roots_in : Path, Scope -> (listof string)`
fn roots_in(top: &Path, scope: Scope) -> Vec<String> {
    let mut roots = declared_roots(top);
    roots.extend(ROOTS.map(String::from));
    roots.retain(|root| top.join(root).exists());
    roots.extend(programs_in(top, "src/bin"));
    for folder in ["src", ""] {
        if roots.is_empty() {
            roots = programs_in(top, folder);
        }
    }
    if scope == Scope::Product && !roots.is_empty() {
        roots.extend(programs_in(top, "tests"));
    }
    roots
}

/// Purpose: lists the paths that the manifest in `top` gives for its library and its programs.
///
/// Contract: `declared_roots : Path -> (listof string)`
fn declared_roots(top: &Path) -> Vec<String> {
    // A review compiles nothing, so a broken manifest need not stop it.
    let text = read_inside(top, "Cargo.toml").ok().flatten().unwrap_or_default();
    let manifest: toml::Table = text.parse().unwrap_or_default();
    let programs = manifest.get("bin").and_then(toml::Value::as_array).into_iter().flatten();
    let paths =
        manifest.get("lib").into_iter().chain(programs).filter_map(|t| t.get("path")?.as_str());
    paths.map(|path| path.trim_start_matches("./").to_string()).collect()
}

/// Purpose: lists each `NAME.rs` and `NAME/main.rs` in `folder` of `top`, in order.
///
/// Contract: `programs_in : Path, string -> (listof string)`
fn programs_in(top: &Path, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(top.join(folder)).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut found: Vec<String> = names
        .filter(|name| !name.starts_with('.'))
        .map(|name| if name.ends_with(".rs") { name } else { name + "/main.rs" })
        .map(|name| if folder.is_empty() { name } else { format!("{folder}/{name}") })
        .filter(|file| top.join(file).is_file())
        .collect();
    found.sort();
    found
}
