//! Following `mod` declarations and includes from file to file, by the compiler's rules.
//!
//! Windows takes `\` for `/`, and both it and macOS ignore the letter case of a file's name. A crate
//! that compiles there is made to compile anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::ops::Range;

use super::declarations::declarations;
use super::tokens::path_in;
use super::{Declaration, Token, code};

/// The most files that are read of one crate.
const MAX_FILES: usize = 500;

/// The most modules in braces that are followed, one inside another.
const MAX_DEPTH: usize = 100;

/// The macros that take in another file.
const INCLUDERS: [&str; 3] = ["include", "include_str", "include_bytes"];

/// The most files that one file may include and still have moved for it.
const MAX_INCLUDED: usize = 500;

/// A module is one file of a crate.
#[derive(Clone, Default)]
pub struct Module {
    /// Its path as the code spells it, from the top folder, with `/` between the parts.
    pub path: String,
    /// Its name in full, such as `crate::game::moves`.
    pub name: String,
    /// Whether it is declared only for tests.
    pub in_tests: bool,
    /// Its source.
    pub text: String,
    /// The bytes of the first `mod` in it that cannot be followed, and what to do about that.
    pub problem: Option<(Range<usize>, String)>,
    /// A file in the folder of its own modules, which need not exist.
    neighbour: String,
}

/// A loader gives the text at a path, or `None` if there is no such file, or why it cannot.
type Loader<'a, E> = &'a mut dyn FnMut(&str) -> Result<Option<String>, E>;

/// A finder is a search for modules that is under way.
struct Finder<'a, E> {
    load: Loader<'a, E>,
    found: Vec<Module>,
}

/// Purpose: has `load` read each of `roots` and its modules, every file once, and a parent before
/// its children. It is never asked for a path that leads out of the top folder. A root in the folder
/// `tests` is test code.
///
/// Contract: `find_modules : (listof string), Loader -> Result<(listof Module), E>`
pub fn find_modules<E>(roots: &[&str], load: Loader<E>) -> Result<Vec<Module>, E> {
    let mut finder = Finder { load, found: Vec::new() };
    for &root in roots {
        let (path, neighbour, name) = (root.into(), root.into(), "crate".into());
        let in_tests = root.starts_with("tests/");
        finder.read(Module { path, name, in_tests, neighbour, ..Module::default() })?;
    }
    Ok(finder.found)
}

impl<E> Finder<'_, E> {
    /// Purpose: reads the text of `module`, and then its children, and tells whether it is there.
    ///
    /// Contract: `read : Finder, Module -> Result<boolean, E>`
    fn read(&mut self, module: Module) -> Result<bool, E> {
        if self.found.iter().any(|known| known.path == module.path) {
            return Ok(true);
        }
        let Some(text) = (self.load)(&module.path)? else { return Ok(false) };
        let place = self.found.len();
        self.found.push(Module { text: text.clone(), ..module.clone() });
        // The file and the modules in braces around a declaration, each with the byte at its end.
        let mut around = vec![(module, text.len())];
        for declaration in declarations(&text).iter().filter(|it| it.keyword == "mod") {
            around.retain(|(_, end)| declaration.bytes.start < *end);
            let problem = if around.len() > MAX_DEPTH
                || declaration.body.is_none() && self.found.len() >= MAX_FILES
            {
                Some(format!(
                    "at most {MAX_FILES} files are read, and modules {MAX_DEPTH} deep. Take one module at a time"
                ))
            } else if let Some(child) = around[around.len() - 1].0.child(declaration) {
                if declaration.body.is_some() {
                    around.push((child, declaration.bytes.end));
                    continue;
                }
                self.follow(child, declaration)?
            } else {
                Some("this module lies outside the folder under review. Move it in".into())
            };
            if let Some(problem) = problem {
                self.found[place].problem.get_or_insert((declaration.bytes.clone(), problem));
            }
        }
        Ok(true)
    }

    /// Purpose: reads the file of `child`, which has this `declaration`, or says why it cannot.
    ///
    /// Contract: `follow : Finder, Module, Declaration -> Result<string or false, E>`
    fn follow(&mut self, child: Module, declaration: &Declaration) -> Result<Option<String>, E> {
        let paths = match declaration.path {
            Some(_) => vec![child.path.clone()],
            None => {
                vec![format!("{}.rs", child.path.trim_end_matches("/mod.rs")), child.path.clone()]
            }
        };
        let name = declaration.name;
        for path in &paths {
            if self.read(Module { path: path.clone(), ..child.clone() })? {
                return Ok(None);
            }
        }
        let help = format!("Add {}, or review the whole crate", paths.join(" or "));
        let problem = format!("the file of module `{name}` is not here. {help}");
        Ok((!declaration.is_optional).then_some(problem))
    }
}

impl Module {
    /// Purpose: gives the module that has this `declaration` in this one, unless that is outside
    /// the top folder. One that has a folder of its own is given the path of the `mod.rs` there.
    ///
    /// Contract: `child : Module, Declaration -> Module or false`
    fn child(&self, declaration: &Declaration) -> Option<Module> {
        let Declaration { name, body, .. } = declaration;
        let path = match &declaration.path {
            Some(file) if body.is_none() => beside(&self.path, file)?,
            Some(folder) => beside(&self.path, &format!("{folder}/mod.rs"))?,
            None => beside(&self.neighbour, &format!("{}/mod.rs", name.replace("r#", "")))?,
        };
        let name = format!("{}::{name}", self.name);
        let in_tests = self.in_tests || declaration.in_tests;
        Some(Module { neighbour: path.clone(), path, name, in_tests, ..Module::default() })
    }
}

/// Purpose: follows `path` from the folder that `file` is in, unless it leads out of the top folder.
///
/// Contract: `beside : string, string -> string or false`
pub fn beside(file: &str, path: &str) -> Option<String> {
    if path.starts_with('/') || path.contains([':', '\\']) {
        return None;
    }
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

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
