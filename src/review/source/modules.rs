//! Following `mod` declarations from file to file, by the compiler's rules.

use super::headers::is_test_only;
use super::{File, Place, name_of};
use crate::review::Refusal;

/// The most files in one review.
const MAX_FILES: usize = 500;

/// The most bytes in all its files together.
const MAX_BYTES: usize = 8 << 20;

/// A loader gives the text at a path, or `None` if there is no such file, or why it cannot.
type Loader<'a> = &'a mut dyn FnMut(&str) -> Result<Option<String>, String>;

/// A reader is a search for modules, with the files that it has finished.
struct Reader<'a> {
    load: Loader<'a>,
    files: Vec<File>,
    /// The paths of the files whose modules are being read, outermost first.
    open: Vec<String>,
    bytes: usize,
}

/// Purpose: parses each of `roots` and its modules, every file once, a parent before its children.
///
/// Contract: `read_files : (listof string), Loader -> Result<(listof File), Refusal>`
pub fn read_files(roots: &[&str], load: Loader) -> Result<Vec<File>, Refusal> {
    let mut reader = Reader { load, files: Vec::new(), open: Vec::new(), bytes: 0 };
    for &root in roots {
        if !reader.read(root, "", folder_of(root), root.starts_with("tests/"))? {
            return Err(Refusal::of_file(root, "there is no such file".to_string()));
        }
    }
    if reader.files.is_empty() {
        return Err(Refusal::of_file(".", "there is no Rust file to review".to_string()));
    }
    Ok(reader.files)
}

impl Reader<'_> {
    /// Purpose: reads `module` from `path` and its children from `folder`, and tells whether there
    /// was such a file.
    ///
    /// Contract: `read : Reader, string, string, string, boolean -> Result<boolean, Refusal>`
    fn read(
        &mut self,
        path: &str,
        module: &str,
        folder: &str,
        in_tests: bool,
    ) -> Result<bool, Refusal> {
        if self.files.iter().any(|file| file.path == path) {
            return Ok(true);
        }
        let Some(text) = (self.load)(path).map_err(|why| Refusal::of_file(path, why))? else {
            return Ok(false);
        };
        let file = File { module: module.to_string(), in_tests, ..File::parse(path, &text)? };
        self.bytes += text.len();
        if self.files.len() + self.open.len() >= MAX_FILES || self.bytes > MAX_BYTES {
            let message = format!("one review reads at most {MAX_FILES} files and 8 MiB in all");
            return Err(Refusal::of_file(path, message + ". Review one module at a time"));
        }
        let position = self.files.len();
        self.open.push(path.to_string());
        self.read_children(&file, &file.items, (folder, folder_of(path)), in_tests)?;
        self.open.pop();
        self.files.insert(position, file);
        Ok(true)
    }

    /// Purpose: reads the modules that `items` declare: from `folder`, or from `base` if they have
    /// a `#[path]`.
    ///
    /// Contract: `read_children : Reader, File, (listof Item), (string, string), boolean
    /// -> Result<(), Refusal>`
    fn read_children(
        &mut self,
        file: &File,
        items: &[syn::Item],
        (folder, base): (&str, &str),
        in_tests: bool,
    ) -> Result<(), Refusal> {
        for item in items {
            let syn::Item::Mod(module) = item else { continue };
            let (name, place) = (name_of(&module.ident), file.place(module.ident.span()));
            let in_tests = in_tests || is_test_only(&module.attrs);
            let named =
                named_path(&module.attrs).map(|path| join(base, &path, place)).transpose()?;
            let inner = join(folder, &name, place)?;
            if let Some((_, items)) = &module.content {
                let inner = named.unwrap_or(inner);
                self.read_children(file, items, (&inner, &inner), in_tests)?;
                continue;
            }
            let paths = match &named {
                Some(path) => vec![path.clone()],
                None => vec![format!("{inner}.rs"), format!("{inner}/mod.rs")],
            };
            let children = named.as_deref().map_or(inner.as_str(), folder_of);
            let mut found = false;
            for path in &paths {
                if !found && self.open.contains(path) {
                    return Err(place.refuse(&format!(
                        "module `{name}` is {path}, so that file contains itself. Remove this line"
                    )));
                }
                found = found || self.read(path, &name, children, in_tests)?;
            }
            // A module that is compiled only sometimes, such as the tests, may be missing.
            let mut attributes = module.attrs.iter().map(syn::Attribute::path);
            if !found && !attributes.any(|path| path.is_ident("cfg") || path.is_ident("cfg_attr")) {
                return Err(place.refuse(&format!(
                    "the file of module `{name}` is not here. Add {}, or review the whole crate",
                    paths.join(" or ")
                )));
            }
        }
        Ok(())
    }
}

/// Purpose: finds what a `#[path = "..."]` among `attributes` says.
///
/// Contract: `named_path : (listof Attribute) -> string or false`
fn named_path(attributes: &[syn::Attribute]) -> Option<String> {
    attributes.iter().find_map(|attribute| super::docs::text_value(attribute, "path"))
}

/// Purpose: gives `path` without its last part.
///
/// Contract: `folder_of : string -> string`
fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Purpose: follows `path` from `folder`, or refuses at `place` if it leads out of the submission.
///
/// Contract: `join : string, string, Place -> Result<string, Refusal>`
fn join(folder: &str, path: &str, place: Place) -> Result<String, Refusal> {
    let outside = || place.refuse("this module lies outside the folder under review. Move it in");
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside());
    }
    let mut parts: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
