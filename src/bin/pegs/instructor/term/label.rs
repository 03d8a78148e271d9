//! Which assignment a piece of work, a handout or an autograder says that it is for.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Result, ensure};
use pegs::rust::{self, Token};
use zip::ZipArchive;

use crate::common::Assignment;
use crate::review::SignOff;

/// What to do about work that is for another assignment.
pub const ADVICE: &str =
    "Run the command in the term's folder, or name the assignment with --assignment";

/// Purpose: says why `sources` are not for `assignment`, if they show it. They may keep the line of
/// another's stub. Where nobody chose the assignment, their `answer` may also take another kind of
/// input than its stub's.
///
/// Contract: `other_assignment : Assignment, (listof string) -> string or false`
pub fn other_assignment<'a>(
    assignment: &Assignment,
    sources: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let (sources, id) = (Vec::from_iter(sources), assignment.brief.id.as_str());
    let lines = sources.iter().flat_map(|source| source.lines());
    let labels =
        Vec::from_iter(lines.filter_map(|line| Some(line.strip_prefix("//! Assignment:")?.trim())));
    if let Some(other) = labels.first() {
        let why = format!("It says that it is for the assignment `{other}`, and not for `{id}`.");
        return (!labels.contains(&id)).then_some(why);
    }
    let stub = assignment.text("stub.rs").ok().filter(|_| assignment.folder.is_none())?;
    let (asked, taken) =
        (input_of(&stub)?, Vec::from_iter(sources.into_iter().filter_map(input_of)));
    (!taken.is_empty() && !taken.contains(&asked))
        .then(|| format!("Its `answer` takes another kind of input than that of `{id}`."))
}

/// Purpose: gives the signs in the first type that `answer` takes in `source`, if it is there. They
/// tell a number from a list, whatever either is called.
///
/// Contract: `input_of : string -> string or false`
fn input_of(source: &str) -> Option<String> {
    let answer = rust::functions(source).into_iter().find(|function| function.name == "answer")?;
    let tokens = rust::code(answer.text);
    let after_colon = &tokens[tokens.iter().position(|token| token.text == ":")? + 1..];
    let signs = after_colon[..rust::next_outside(after_colon, &[",", ")"])].iter();
    Some(signs.filter(|token| !Token::is_word(token)).map(|token| token.text).collect())
}

/// Purpose: refuses `assignment` if there are some `signoffs`, and all are for another.
///
/// Contract: `check_signoffs : Assignment, (listof SignOff) -> Result<()>`
pub fn check_signoffs(assignment: &Assignment, signoffs: &[SignOff]) -> Result<()> {
    let id = &assignment.brief.id;
    let Some(SignOff { assignment: other, .. }) = signoffs.last() else { return Ok(()) };
    ensure!(
        signoffs.iter().any(|signoff| signoff.assignment == *id),
        "the sign-offs are for the assignment `{other}`, and not for `{id}`. {ADVICE}"
    );
    Ok(())
}

/// Purpose: refuses to replace the zip or folder `out` if nobody chose `assignment`, and the
/// brief that `out` has at the path `inner` is that of another.
///
/// Contract: `check_replacing : Assignment, Path, string -> Result<()>`
pub fn check_replacing(assignment: &Assignment, out: &Path, inner: &str) -> Result<()> {
    let zipped = || {
        let mut zip = ZipArchive::new(File::open(out).ok()?).ok()?;
        let place = zip.index_for_name(inner).or(zip.index_for_name(&format!("pegs/{inner}")));
        io::read_to_string(zip.by_index(place?).ok()?).ok()
    };
    let text = fs::read_to_string(out.join(inner)).ok().or_else(zipped);
    let brief: toml::Table = text.and_then(|text| text.parse().ok()).unwrap_or_default();
    let (id, name) = (&assignment.brief.id, out.display());
    let other = brief.get("id").and_then(toml::Value::as_str).unwrap_or(id);
    ensure!(
        other == id || assignment.folder.is_some(),
        "{name} is for the assignment `{other}`, and this would replace it with `{id}`. {ADVICE}"
    );
    Ok(())
}
