//! Making a crate that compiles on Windows compile anywhere.
//!
//! Windows takes `\` for `/`, and both it and macOS ignore the letter case of a file's name.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use super::modules::{Module, beside, find_modules};
use super::tokens::{Token, code, path_in};

/// The macros that take in another file.
const INCLUDERS: [&str; 3] = ["include", "include_str", "include_bytes"];

/// The most files that one file may include and still have moved for it.
const MAX_INCLUDED: usize = 500;

/// Purpose: lists the paths that `source` includes, with `/` between their parts.
///
/// Contract: `included : string -> (listof string)`
pub fn included(source: &str) -> Vec<String> {
    let code = code(source);
    code.windows(4).filter(|four| is_include(four)).filter_map(|four| path_in(&four[3])).collect()
}

/// Purpose: lists the paths in `files` of `root` and its modules, in whatever letter case.
///
/// Contract: `modules : string, (mapof string string) -> (listof string)`
pub fn modules<'a>(root: &str, files: &'a BTreeMap<String, String>) -> Vec<&'a str> {
    modules_among(&[root], files).iter().filter_map(|module| locate(files, &module.path)).collect()
}

/// Purpose: gives `files` with each that `roots` lead to at the path that the code spells, and with
/// `/` in those paths. Every line stays where it was.
///
/// Contract: `portable : (listof string), (mapof string string) -> (mapof string string)`
pub fn portable(roots: &[&str], files: &BTreeMap<String, String>) -> BTreeMap<String, String> {
    let (mut placed, mut moved) = (BTreeMap::new(), BTreeSet::new());
    for module in modules_among(roots, files) {
        let named = included(&module.text).into_iter().take(MAX_INCLUDED);
        for path in named.filter_map(|path| beside(&module.path, &path)) {
            if let Some(found) = locate(files, &path).filter(|found| moved.insert(*found)) {
                placed.insert(path, files[found].clone());
            }
        }
        moved.extend(locate(files, &module.path));
        placed.insert(module.path, with_slashes(&module.text));
    }
    let others = files.iter().filter(|(path, _)| !moved.contains(path.as_str()));
    others.map(|(path, text)| (path.clone(), text.clone())).chain(placed).collect()
}

/// Purpose: lists the modules among `files` that `roots` lead to, in whatever letter case.
///
/// Contract: `modules_among : (listof string), (mapof string string) -> (listof Module)`
fn modules_among(roots: &[&str], files: &BTreeMap<String, String>) -> Vec<Module> {
    let text = |path: &str| locate(files, path).map(|found| files[found].clone());
    let Ok(found) = find_modules::<Infallible>(roots, &mut |path| Ok(text(path)));
    found
}

/// Purpose: finds the path in `files` that `wanted` would open on Windows, which ignores case.
///
/// Contract: `locate : (mapof string string), string -> string or false`
fn locate<'a>(files: &'a BTreeMap<String, String>, wanted: &str) -> Option<&'a str> {
    let alike = || files.keys().find(|path| path.eq_ignore_ascii_case(wanted));
    files.get_key_value(wanted).map(|(path, _)| path).or_else(alike).map(String::as_str)
}

/// Purpose: gives `source` with `/` for `\` in the paths that it includes or takes modules from.
///
/// Contract: `with_slashes : string -> string`
fn with_slashes(source: &str) -> String {
    let (mut changed, mut copied) = (String::new(), 0);
    for four in code(source).windows(4) {
        let is_module = [four[0].text, four[1].text, four[2].text] == ["[", "path", "="];
        if (is_module || is_include(four))
            && four[3].text.contains('\\')
            && let Some(path) = path_in(&four[3])
        {
            changed.extend([&source[copied..four[3].start], "\"", &path, "\""]);
            copied = four[3].end();
        }
    }
    changed + &source[copied..]
}

/// Purpose: tells whether `tokens` open a call of a macro that takes in another file.
///
/// Contract: `is_include : (listof Token) -> boolean`
fn is_include(tokens: &[Token]) -> bool {
    matches!(tokens, [name, Token { text: "!", .. }, ..] if INCLUDERS.contains(&name.text))
}
