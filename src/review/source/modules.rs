//! Parsing the files of a crate, within limits.

use super::File;
use crate::review::Refusal;
use crate::rust::{self, Problem};

/// The most bytes in all the files of one review.
const MAX_BYTES: usize = 8 << 20;

/// A loader gives the text at a path, or `None` if there is no such file, or why it cannot.
type Loader<'a> = &'a mut dyn FnMut(&str) -> Result<Option<String>, String>;

/// Purpose: parses each of `roots` and its modules, every file once, a parent before its children.
///
/// Contract: `read_files : (listof string), Loader -> Result<(listof File), Refusal>`
pub fn read_files(roots: &[&str], load: Loader) -> Result<Vec<File>, Refusal> {
    let mut bytes = 0;
    let found = rust::find_modules(roots, &mut |path| {
        let text = load(path).map_err(|why| Refusal::of_file(path, why))?;
        bytes += text.as_ref().map_or(0, String::len);
        if bytes > MAX_BYTES {
            let message = "one review reads at most 8 MiB. Review one module at a time";
            return Err(Refusal::of_file(path, message.to_string()));
        }
        Ok(text)
    })?;
    let parsed = found.modules.iter().map(|module| {
        let file = File::parse(&module.path, &module.text)?;
        let comments = rust::comments(&file.lines.join("\n"));
        Ok(File { module: module.name.clone(), in_tests: module.in_tests, comments, ..file })
    });
    let files = parsed.collect::<Result<Vec<File>, Refusal>>()?;
    if let Some(Problem { path, start, message }) = found.problems.into_iter().next() {
        let parent = found.modules.iter().find(|module| module.path == path);
        return Err(match parent.zip(start) {
            Some((parent, start)) => Refusal::at_byte(&path, &parent.text, start, &message),
            None => Refusal::of_file(&path, message),
        });
    }
    if files.is_empty() {
        return Err(Refusal::of_file(".", "there is no Rust file to review".to_string()));
    }
    Ok(files)
}
