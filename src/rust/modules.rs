//! Following `mod` declarations from file to file, by the compiler's rules.

use std::collections::BTreeMap;
use std::convert::Infallible;

use super::outline::{Outline, marks_tests};
use super::tokens::{Token, path_in};

/// The most files that are read of one crate.
const MAX_FILES: usize = 500;

/// The most modules in braces that are followed, one inside another.
const MAX_DEPTH: usize = 100;

/// A crate is the files that some roots lead to.
#[derive(Default)]
pub struct Crate {
    /// Every file once, a parent before its children.
    pub modules: Vec<Module>,
    /// Why any others were not found.
    pub problems: Vec<Problem>,
}

/// A module is one file of a crate.
#[derive(Clone, Default)]
pub struct Module {
    /// Its path as the code spells it, from the top folder, with `/` between the parts.
    pub path: String,
    /// Its name, which is empty for a root.
    pub name: String,
    /// Whether it is compiled only for tests.
    pub in_tests: bool,
    /// Its source.
    pub text: String,
    /// The folder of its own modules.
    folder: String,
}

/// A problem is why a module could not be followed.
pub struct Problem {
    /// The file in which it shows.
    pub path: String,
    /// The byte of that file at which the module is named, unless the whole file is at fault.
    pub start: Option<usize>,
    /// What is wrong, and what to do.
    pub message: String,
}

/// A declaration is a `mod NAME;`, whose code is in another file.
pub struct Declaration {
    /// The name of the module.
    pub name: String,
    /// The byte at which that is written.
    start: usize,
    in_tests: bool,
    /// Whether it is compiled only sometimes, as tests are, so that its file may be missing.
    is_optional: bool,
    /// The modules in braces around it, outermost first, and then itself.
    route: Vec<Step>,
}

/// A step is one `mod` on the way to a file.
#[derive(Clone)]
struct Step {
    name: String,
    /// What its `#[path]` says.
    path: Option<String>,
    in_tests: bool,
    /// The place in the file's code at which it ends.
    end: usize,
}

/// A loader gives the text at a path, or `None` if there is no such file, or why it cannot.
type Loader<'a, E> = &'a mut dyn FnMut(&str) -> Result<Option<String>, E>;

/// A finder is a search for modules that is under way.
struct Finder<'a, E> {
    load: Loader<'a, E>,
    found: Crate,
    /// The paths of the files whose modules are being read, outermost first.
    open: Vec<String>,
    /// How many paths have been tried.
    sought: usize,
}

/// Purpose: has `load` read each of `roots` and its modules. It is never asked for a path that leads
/// out of the top folder. A root in the folder `tests` is test code.
///
/// Contract: `find_modules : (listof string), Loader -> Result<Crate, E>`
pub fn find_modules<E>(roots: &[&str], load: Loader<E>) -> Result<Crate, E> {
    let mut finder = Finder { load, found: Crate::default(), open: Vec::new(), sought: 0 };
    for &root in roots {
        let (folder, in_tests) = (folder_of(root).to_string(), root.starts_with("tests/"));
        if !finder.read(Module { path: root.into(), folder, in_tests, ..Module::default() })? {
            let message = "there is no such file".to_string();
            finder.found.problems.push(Problem { path: root.into(), start: None, message });
        }
    }
    Ok(finder.found)
}

/// Purpose: lists the paths in `files` of `root` and its modules, in whatever letter case.
///
/// Contract: `modules : string, (mapof string string) -> (listof string)`
pub fn modules<'a>(root: &str, files: &'a BTreeMap<String, String>) -> Vec<&'a str> {
    let found = modules_among(&[root], files);
    found.iter().filter_map(|module| locate(files, &module.path)).collect()
}

/// Purpose: lists the modules among `files` that `roots` lead to, in whatever letter case.
///
/// Contract: `modules_among : (listof string), (mapof string string) -> (listof Module)`
pub(super) fn modules_among(roots: &[&str], files: &BTreeMap<String, String>) -> Vec<Module> {
    let mut load =
        |path: &str| Ok::<_, Infallible>(locate(files, path).map(|it| files[it].clone()));
    let Ok(found) = find_modules(roots, &mut load);
    found.modules
}

/// Purpose: finds the path in `files` that `wanted` would open on Windows, which ignores case.
///
/// Contract: `locate : (mapof string string), string -> string or false`
pub(super) fn locate<'a>(files: &'a BTreeMap<String, String>, wanted: &str) -> Option<&'a str> {
    let alike = || files.keys().find(|path| path.eq_ignore_ascii_case(wanted));
    files.get_key_value(wanted).map(|(path, _)| path).or_else(alike).map(String::as_str)
}

/// Purpose: lists the modules that `source` declares, and whose code is in other files.
///
/// Contract: `declared : string -> (listof Declaration)`
pub fn declared(source: &str) -> Vec<Declaration> {
    let outline = Outline::of(source);
    let (mut found, mut route) = (Vec::new(), Vec::<Step>::new());
    for heading in outline.headings().iter().filter(|it| outline.text(it.keyword) == "mod") {
        let (name, after) = (outline.code[heading.keyword + 1], heading.keyword + 2);
        let (start, name) = (name.start, name.text.trim_start_matches("r#").to_string());
        let path = heading.attributes.iter().find_map(|attribute| match attribute {
            [Token { text: "path", .. }, _, literal] => path_in(literal),
            _ => None,
        });
        let in_tests = heading.attributes.iter().any(|attribute| marks_tests(attribute));
        let step = Step { name: name.clone(), path, in_tests, end: after };
        route.retain(|outer| outer.end > heading.keyword);
        if outline.text(after) == "{" && route.len() < MAX_DEPTH {
            let in_tests = in_tests || outline.opens_tests(after + 1);
            route.push(Step { in_tests, end: outline.closing(after), ..step });
        } else if outline.text(after) == ";" && found.len() <= MAX_FILES {
            let route = [&route[..], &[step]].concat();
            let mut words = heading.attributes.iter().filter_map(|attribute| attribute.first());
            let is_optional = words.any(|word| ["cfg", "cfg_attr"].contains(&word.text));
            let in_tests = route.iter().any(|step| step.in_tests);
            found.push(Declaration { name, start, in_tests, is_optional, route });
        }
    }
    found
}

impl<E> Finder<'_, E> {
    /// Purpose: reads the text of `module`, and then its children, and tells whether it is there.
    ///
    /// Contract: `read : Finder, Module -> Result<boolean, E>`
    fn read(&mut self, mut module: Module) -> Result<bool, E> {
        if self.found.modules.iter().any(|known| known.path == module.path) {
            return Ok(true);
        }
        self.sought += 1;
        let Some(text) = (self.load)(&module.path)? else { return Ok(false) };
        module.in_tests |= Outline::of(&text).opens_tests(0);
        let children = declared(&text);
        self.found.modules.push(Module { text, ..module.clone() });
        self.open.push(module.path.clone());
        for child in children {
            if let Some(message) = self.follow(&module, &child)? {
                let (path, start) = (module.path.clone(), Some(child.start));
                self.found.problems.push(Problem { path, start, message });
            }
        }
        self.open.pop();
        Ok(true)
    }

    /// Purpose: reads the `child` that `parent` declares, or says why it cannot be found.
    ///
    /// Contract: `follow : Finder, Module, Declaration -> Result<string or false, E>`
    fn follow(&mut self, parent: &Module, child: &Declaration) -> Result<Option<String>, E> {
        if self.found.modules.len() >= MAX_FILES || self.sought > 4 * MAX_FILES {
            return Ok(Some(format!(
                "at most {MAX_FILES} files are read. Take one module at a time"
            )));
        }
        let Some(places) = child.places(parent) else {
            return Ok(Some("this module lies outside the folder under review. Move it in".into()));
        };
        let (name, paths) = (&child.name, Vec::from_iter(places.iter().map(|it| it.path.clone())));
        for place in places {
            if self.open.contains(&place.path) {
                let path = place.path;
                return Ok(Some(format!(
                    "module `{name}` is {path}, so that file contains itself. Remove this line"
                )));
            }
            if self.read(place)? {
                return Ok(None);
            }
        }
        Ok((!child.is_optional).then(|| {
            let paths = paths.join(" or ");
            format!(
                "the file of module `{name}` is not here. Add {paths}, or review the whole crate"
            )
        }))
    }
}

impl Declaration {
    /// Purpose: lists where its file may be, if `parent` declares it, unless that is outside the
    /// top folder.
    ///
    /// Contract: `places : Declaration, Module -> (listof Module) or false`
    fn places(&self, parent: &Module) -> Option<Vec<Module>> {
        let (mut beside, mut inner) = (folder_of(&parent.path).to_string(), parent.folder.clone());
        for step in &self.route {
            inner = match &step.path {
                Some(path) => join(&beside, path)?,
                None => join(&inner, &step.name)?,
            };
            beside = inner.clone();
        }
        let in_tests = parent.in_tests || self.in_tests;
        let at = |path, folder: &str| {
            let (name, folder) = (self.name.clone(), folder.to_string());
            Module { path, name, in_tests, text: String::new(), folder }
        };
        Some(match self.route.last()?.path {
            Some(_) => vec![at(inner.clone(), folder_of(&inner))],
            None => vec![at(format!("{inner}.rs"), &inner), at(format!("{inner}/mod.rs"), &inner)],
        })
    }
}

/// Purpose: follows `path` from the folder that `file` is in, unless it leads out of the top folder.
///
/// Contract: `beside : string, string -> string or false`
pub fn beside(file: &str, path: &str) -> Option<String> {
    join(folder_of(file), path)
}

/// Purpose: gives `path` without its last part.
///
/// Contract: `folder_of : string -> string`
pub(super) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Purpose: follows `path` from `folder`, unless it leads out of the top folder.
///
/// Contract: `join : string, string -> string or false`
pub(super) fn join(folder: &str, path: &str) -> Option<String> {
    if path.starts_with('/') || path.contains([':', '\\']) {
        return None;
    }
    let mut parts: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
