//! The design review checker: from Rust source to findings. It never compiles or runs the source.
//!
//! ```
//! use pegs::review::{Kind, Scope, check_text};
//!
//! let source = "
//!     /// Purpose: tells whether a game with `pieces` pieces left is won.
//!     /// Contract: `is_won : number -> number`
//!     fn is_won(pieces: usize) -> bool { pieces == 1 }";
//! let report = check_text("won.rs", source, Scope::Contracts).unwrap();
//! assert_eq!(report.findings()[0].kind, Kind::ContractResult);
//! assert_eq!(report.findings()[0].line, 3);
//! ```
//!
//! Reading shows that each part is there, that a helper has a header, and that a contract agrees
//! with its header. Whether the design works is shown by a [`Run`], and whether its words are true
//! is for a person. A doubt is marked [`Status::Look`], and never makes a review incomplete.

// From text to a list of definitions.
mod source;

// Whether a contract agrees with a header.
mod contract;

// The checks, one module for each item.
mod items;

mod brief;
mod finding;
mod outline;
mod report;
mod run;

// Small changes to a team's code, for its tests to notice.
mod plant;

use std::collections::BTreeMap;
use std::{panic, thread};

use source::{Program, read_files};

pub use brief::{Brief, Drawn, Limits, Noun, Symbol};
pub use finding::{Finding, Item, Kind, Refusal, Status};
pub use items::Scope;
pub use outline::{Argument, Callable, Outline, Spot, inserted};
pub(crate) use plant::{Mutant, Planted};
pub use report::{Definition, Example, Report, Role};
pub use run::{Ending, ItemOutcome, Run, Standing, Wish};
pub use source::{LEFT_OUT, MAX_FILE_BYTES};

/// The parser recurs as deeply as the source nests. This much stack holds the deepest source that
/// is let through, and only the part that is used takes up memory.
const STACK_BYTES: usize = 128 << 20;

/// Purpose: reviews the files that `roots` lead to, for the assignment that `brief` describes.
///
/// Contract: `check_against : Brief, (listof string), (string -> Result<string or false, string>),
/// Scope -> Result<Report, Refusal>`
///
/// Requires: `load` gives the text of a file, or `None` if there is no such file, or the reason why
/// it cannot be read. Paths have `/` between their parts, and start from the submission's top
/// folder. No module can make `load` be asked for a path that leads out of that folder. A root in
/// the folder `tests` counts as test code.
pub fn check_against(
    brief: &'static Brief,
    roots: &[&str],
    load: impl FnMut(&str) -> Result<Option<String>, String> + Send,
    scope: Scope,
) -> Result<Report, Refusal> {
    let check = || Ok(items::check(brief, &Program::new(&read_files(roots, load)?), scope));
    on_deep_stack(roots.first().unwrap_or(&""), check)?
}

/// Purpose: gives `text`, which is that of `file`, with its syntax errors repaired or left out, and
/// with every line where it was.
///
/// Contract: `repaired : string, string -> Result<string, Refusal>`
pub fn repaired(file: &str, text: &str) -> Result<String, Refusal> {
    on_deep_stack(file, || source::repaired(text))
}

/// Purpose: outlines the crate that starts at `root` among `files`.
///
/// Contract: `outline : string, BTreeMap<string, string> -> Result<Outline, Refusal>`
pub fn outline(root: &str, files: &BTreeMap<String, String>) -> Result<Outline, Refusal> {
    let load = |path: &str| Ok(files.get(path).cloned());
    on_deep_stack(root, || Ok(Outline::of(&Program::new(&read_files(&[root], load)?))))?
}

/// Purpose: copies the crate that starts at `root` among `files`, with mutants in the search
/// `function` and all that it uses. A crate that cannot be parsed is copied as it is.
///
/// Contract: `plant : string, BTreeMap<string, string>, string -> Result<Planted, Refusal>`
pub(crate) fn plant(
    root: &str,
    files: &BTreeMap<String, String>,
    function: &str,
) -> Result<Planted, Refusal> {
    on_deep_stack(root, || {
        let parsed = read_files(&[root], |path| Ok(files.get(path).cloned()));
        Planted::of(&Program::new(&parsed.unwrap_or_default()), files, function)
    })
}

/// Purpose: gives the result of `work`, which parses `file` and so needs a deep stack.
///
/// Contract: `on_deep_stack : string, (-> T) -> Result<T, Refusal>`
fn on_deep_stack<T: Send>(file: &str, work: impl FnOnce() -> T + Send) -> Result<T, Refusal> {
    thread::scope(|threads| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(threads, work);
        let why =
            |it| format!("the review could not start ({it}). Close some programs and try again");
        let worker = worker.map_err(|error| Refusal::of_file(file, &why(error)))?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

/// Purpose: reviews `text`, a single file that findings will call `name`.
///
/// Contract: `check_text : string, string, Scope -> Result<Report, Refusal>`
pub fn check_text(name: &str, text: &str, scope: Scope) -> Result<Report, Refusal> {
    let load = |path: &str| Ok((path == name).then(|| text.to_string()));
    check_against(Brief::standard(), &[name], load, scope)
}
