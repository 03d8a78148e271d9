//! What the name of a downloaded file says about whose it is.

mod canvas;
mod dated;
mod parsed;

use super::submission::Origin;
use super::tree::archive_stem;
use crate::common::names;
pub use parsed::{Label, RECEIPT};

/// The file in which Gradescope lists who handed in each submission.
pub const METADATA: &str = "submission_metadata.yml";

/// Purpose: takes apart each of the `names` at the top of a download, each with whether it is a
/// folder's. They are read together, since one name alone can look like a service's by chance.
///
/// Contract: `of_all : (listof (string, boolean)) -> (listof Label)`
pub fn of_all(names: &[(&str, bool)]) -> Vec<Label> {
    let has_metadata = names.contains(&(METADATA, false));
    let from_canvas = canvas::labels(names);
    let label = |(&(name, is_folder), from_canvas): (&(&str, bool), Option<Label>)| {
        let from_gradescope = || gradescope(name).filter(|_| is_folder && has_metadata);
        let found = moodle(name).or_else(|| dated::blackboard(name)).or_else(from_gradescope);
        found.or_else(|| dated::brightspace(name, is_folder)).or(from_canvas).unwrap_or_else(|| {
            Label::new(if is_folder { name } else { stem(name) }, Origin::Named, name)
        })
    };
    let mut labels: Vec<Label> = names.iter().zip(from_canvas).map(label).collect();
    dated::cut_titles(&mut labels);
    if is_form(names) {
        labels.iter_mut().filter(|label| label.origin == Origin::Named).for_each(take_signature);
    }
    join_copies(&mut labels);
    labels
}

/// Purpose: tells whether the file `name` is Rust, or an archive that may hold some.
///
/// Contract: `is_code : string -> boolean`
pub fn is_code(name: &str) -> bool {
    is_rust(name) || archive_stem(name).is_some()
}

/// Purpose: tells whether the file `name` ends in `.rs`, in capitals or not.
///
/// Contract: `is_rust : string -> boolean`
pub fn is_rust(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("rs"))
}

/// Purpose: gives the file `name` without its ending, such as `.rs` or `.tar.gz`.
///
/// Contract: `stem : string -> string`
pub fn stem(name: &str) -> &str {
    archive_stem(name).or_else(|| Some(name.rsplit_once('.')?.0)).unwrap_or(name)
}

/// Purpose: reads `Full Name_N_assignsubmission_file`, which `_filename` may follow.
///
/// Contract: `moodle : string -> Label or false`
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let numbered = who.rsplit_once('_').filter(|(_, number)| names::is_number(number));
    let (owner, number) = numbered.unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    // Moodle writes `&` as `&amp;`, and then drops the `&`.
    Some(Label::new(&owner.replace("amp;", "&"), Origin::Moodle(number.into()), file))
}

/// Purpose: reads `submission_N`. Its owners are listed in another file.
///
/// Contract: `gradescope : string -> Label or false`
fn gradescope(name: &str) -> Option<Label> {
    let number = name.strip_prefix("submission_").filter(|number| names::is_number(number))?;
    Some(Label::new(name, Origin::Gradescope(number.into()), ""))
}

/// Purpose: tells whether `names` are a form's uploads, such as `lib - Full Name.rs`. Some file must
/// be a crate's root, or else `Red - final.rs` and `Blue - final.rs` would seem to have one owner.
///
/// Contract: `is_form : (listof (string, boolean)) -> boolean`
fn is_form(names: &[(&str, bool)]) -> bool {
    let is_root = |name: &str| name.starts_with("lib - ") || name.starts_with("main - ");
    names.iter().all(|&(name, is_folder)| !is_folder && (name.contains(" - ") || !is_code(name)))
        && names.iter().any(|&(name, _)| is_root(name) && is_rust(name))
}

/// Purpose: makes the name that a form added to the file of `label` its owner, if there is one.
///
/// Contract: `take_signature : Label -> ()`
fn take_signature(label: &mut Label) {
    let stem = stem(&label.file);
    let Some((own, signature)) = stem.rsplit_once(" - ") else { return };
    let (owner, order) = copy_of(signature).unwrap_or((signature, 0));
    let file = format!("{own}{}", &label.file[stem.len()..]);
    *label = Label { order, ..Label::new(owner, Origin::Form, &file) };
}

/// Purpose: gives `Team 1 (2)` to `Team 1` as later work, if there is a `Team 1` among `labels`.
///
/// Contract: `join_copies : (listof Label) -> ()`
fn join_copies(labels: &mut [Label]) {
    let is_work = |label: &&Label| is_code(&label.file) || label.file == label.owner;
    let owners: Vec<String> = labels.iter().filter(is_work).map(|it| it.owner.clone()).collect();
    for label in labels.iter_mut().filter(|label| label.origin == Origin::Named) {
        if let Some((original, copy)) = copy_of(&label.owner)
            && owners.iter().any(|owner| owner == original)
        {
            (label.owner, label.order) = (original.into(), copy);
        }
    }
}

/// Purpose: splits `Team 1 (2)`, as a browser names a second download, into the name and number.
///
/// Contract: `copy_of : string -> (string, number) or false`
fn copy_of(owner: &str) -> Option<(&str, u64)> {
    let (original, copy) = owner.strip_suffix(')')?.rsplit_once('(')?;
    Some((original.trim_end(), copy.parse().ok().filter(|&copy| copy < 100)?))
}
