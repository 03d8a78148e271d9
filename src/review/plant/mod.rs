//! Planting mutants in a copy of a team's code, to learn what its tests notice.
//!
//! Each mutant is written so that it does nothing until its number is switched on, and so one
//! compilation serves for all. The switches are in `src/harness/driver.rs`. No line moves.

mod calls;
mod sites;

use std::collections::BTreeMap;
use std::thread;

use proc_macro2::LineColumn;

use super::STACK_BYTES;
use super::source::{File, read_files};
use calls::Calls;
use sites::{Edit, NUMBER};

/// The most mutants that are planted.
const MOST_MUTANTS: usize = 80;

/// A mutant is the code with one small change to a line.
pub struct Mutant {
    /// The path of its file.
    pub file: String,
    /// The number of its line.
    pub line: usize,
    /// That line, as the team wrote it.
    pub code: String,
    /// What is changed, in words that can follow "if".
    pub change: String,
}

/// A planted crate is a copy with mutants in it.
pub struct Planted {
    /// The text of each file, by its path.
    pub files: BTreeMap<String, String>,
    /// The mutants, whose numbers count from 1.
    pub mutants: Vec<Mutant>,
    /// Whether the search has been given a switch that turns it off.
    pub has_switch: bool,
}

/// Purpose: copies the crate that starts at `root` among `files`, with mutants in the search
/// `function` and all that it uses. A crate that cannot be read is copied as it is.
///
/// Contract: `plant : string, BTreeMap<string, string>, string -> Result<Planted, string>`
pub fn plant(
    root: &str,
    files: &BTreeMap<String, String>,
    function: &str,
) -> Result<Planted, String> {
    let work = || {
        let parsed = read_files(&[root], &mut |path| Ok(files.get(path).cloned()));
        plant_in(&parsed.unwrap_or_default(), files.clone(), function)
    };
    thread::scope(|threads| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(threads, work);
        let worker = worker.map_err(|error| format!("could not start a thread: {error}"))?;
        Ok(worker.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)))
    })
}

/// Purpose: plants mutants in those of `files` that have been `parsed`, and a switch in the
/// search `function`.
///
/// Contract: `plant_in : (listof File), BTreeMap<string, string>, string -> Planted`
fn plant_in(parsed: &[File], mut files: BTreeMap<String, String>, function: &str) -> Planted {
    let calls = Calls::of(parsed);
    let search = calls.search(function);
    let used = calls.reached(&[if search.is_empty() { "answer" } else { function }]).into_iter();
    // A function without arguments is an example, which a test need not check.
    let used = used.filter(|it| !it.header.inputs.is_empty());
    let all = used.flat_map(|it| sites::in_body(it.body).into_iter().map(|site| (it.file, site)));
    // A rule is kept by a choice, and seldom by a number, so the numbers are left out first.
    let (numbers, choices): (Vec<_>, Vec<_>) = all.partition(|(_, site)| site.is_number);
    let mut chosen = spread(&choices, MOST_MUTANTS);
    chosen.extend(spread(&numbers, MOST_MUTANTS - chosen.len()));
    let (mut edits, mut mutants) = (BTreeMap::<&str, Vec<Edit>>::new(), Vec::new());
    for (place, (file, site)) in chosen.into_iter().enumerate() {
        let numbered =
            |it: &Edit| Edit { text: it.text.replace(NUMBER, &(place + 1).to_string()), ..*it };
        edits.entry(&file.path).or_default().extend(site.edits.iter().map(numbered));
        let code = file.text_of(site.line).trim().chars().take(200).collect();
        let (file, change) = (file.path.clone(), site.change.clone());
        mutants.push(Mutant { file, line: site.line, code, change });
    }
    for part in &search {
        edits.entry(&part.file.path).or_default().push(sites::switch(part.header, part.body));
    }
    for (path, edits) in edits {
        files.entry(path.into()).and_modify(|text| *text = edited(text, edits));
    }
    Planted { files, mutants, has_switch: !search.is_empty() }
}

/// Purpose: picks no more than `most` of `all`, evenly spread.
///
/// Contract: `spread : (listof T), number -> (listof T)`
fn spread<T>(all: &[T], most: usize) -> Vec<&T> {
    let count = all.len().min(most);
    (0..count).map(|place| &all[(2 * place + 1) * all.len() / (2 * count)]).collect()
}

/// Purpose: gives `text` with each of `edits` made.
///
/// Contract: `edited : string, (listof Edit) -> string`
fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<Vec<char>> = text.split('\n').map(|line| line.chars().collect()).collect();
    // Working from the end leaves the places of the other edits as they were.
    edits.sort_by_key(|edit| (edit.at.line, edit.at.column, edit.order));
    for Edit { at: LineColumn { line, column }, removes, text, .. } in edits.into_iter().rev() {
        if let Some(line) = lines.get_mut(line - 1).filter(|it| column + removes <= it.len()) {
            line.splice(column..column + removes, text.chars());
        }
    }
    lines.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}
