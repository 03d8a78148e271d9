//! Where a crate starts. `pegs review` and the grader both ask here, so they read the same files.

/// Where a crate starts, unless its manifest says otherwise.
const USUAL: [&str; 5] = ["src/lib.rs", "src/main.rs", "lib.rs", "main.rs", "mod.rs"];

/// Purpose: lists those of `paths` at which a crate starts, its library first. They lead from the
/// crate's folder, and `manifest` is the text of its `Cargo.toml`, or is empty.
///
/// Contract: `roots : (listof string), string -> (listof string)`
pub fn roots<'a>(paths: &[&'a str], manifest: &str) -> Vec<&'a str> {
    let named = declared(manifest).into_iter().chain(USUAL.map(String::from));
    let named = named.filter_map(|root| paths.iter().copied().find(|&path| path == root));
    let mut roots = Vec::new();
    for root in named.chain(programs(paths, "src/bin/")) {
        if !roots.contains(&root) {
            roots.push(root);
        }
    }
    for folder in ["src/", ""] {
        if roots.is_empty() {
            roots = programs(paths, folder);
        }
    }
    roots
}

/// Purpose: lists the paths that `manifest` gives for its library and its programs.
///
/// Contract: `declared : string -> (listof string)`
pub fn declared(manifest: &str) -> Vec<String> {
    // Cargo is not run on the manifest, so a broken one need not stop anything.
    let manifest: toml::Table = manifest.parse().unwrap_or_default();
    let programs = manifest.get("bin").and_then(toml::Value::as_array).into_iter().flatten();
    let paths =
        manifest.get("lib").into_iter().chain(programs).filter_map(|t| t.get("path")?.as_str());
    paths.map(|path| path.trim_start_matches("./").to_string()).collect()
}

/// Purpose: lists each `NAME.rs` and `NAME/main.rs` of `paths` that is in `folder`.
///
/// Contract: `programs : (listof string), string -> (listof string)`
///
/// Requires: `folder` is empty or ends in `/`.
pub fn programs<'a>(paths: &[&'a str], folder: &str) -> Vec<&'a str> {
    let is_program = |path: &&str| {
        path.strip_prefix(folder).is_some_and(|rest| match rest.split_once('/') {
            Some((_, inner)) => inner == "main.rs",
            None => rest.ends_with(".rs"),
        })
    };
    paths.iter().copied().filter(is_program).collect()
}
