//! What to do about a compile error, where the compiler's own advice leads a beginner astray.

/// The names that every exercise may import, each list after the module that holds it.
const GIVEN: [(&str, &[&str]); 3] = [
    ("grid", &["Direction", "Grid", "Posn", "posn", "step"]),
    ("peg", &["Board", "Cell", "Jumps", "Move", "jump", "sketch", "sketch_of"]),
    ("chess", &["Board", "Capture", "Cell", "Piece", "Variant", "sketch", "sketch_of"]),
];

/// The advice for a student who reaches for a part of the library that was not given.
const NOT_GIVEN: &str = "It uses a part of the course's library that it is not given. Write that \
    part yourself,\nand leave Cargo.toml as it is, whatever the compiler suggests.";

/// The advice for a student who changes, or gives away, a value that is only borrowed.
const CLONE_IT: &str = "A value behind `&` is only borrowed, so you may not change it or keep it. \
    Clone it, as in\n`let mut copy = board.clone();`, then change the copy and give that back. \
    Do not add `&mut`\nto the header: only an accumulator, such as a table of dead ends, is changed in place.";

/// The advice for a student whose file lacks what the checks call.
const KEEP_THE_NAME: &str = "The checks call your code by the names that were handed out. Keep the \
    name, the `pub` and the\nheader of each function and type in src/lib.rs, and do not edit checks.rs.";

/// Purpose: says what to do about the first of the compiler's `messages` that is of a known kind.
/// Only an exercise that `has_support` is told to import from that.
///
/// Contract: `advice : string, boolean -> string or false`
///
/// Requires: `messages` has no colours.
pub fn advice(messages: &str, has_support: bool) -> Option<String> {
    format!("\n{messages}").split("\nerror").skip(1).find_map(|error| about(error, has_support))
}

/// Purpose: says what to do about one `error`, if it is of a known kind.
///
/// Contract: `about : string, boolean -> string or false`
fn about(error: &str, has_support: bool) -> Option<String> {
    let says = |words: &str| error.contains(words);
    let place = error.lines().find(|line| line.trim_start().starts_with("--> ")).unwrap_or("");
    if says("crate `pegs`") || says("gated behind") {
        Some(NOT_GIVEN.into())
    } else if says("behind a `&` reference") || says("behind a shared reference") {
        Some(CLONE_IT.into())
    } else if place.contains("checks.rs:") && says("types differ in mutability") {
        Some(format!("{KEEP_THE_NAME}\n{CLONE_IT}"))
    } else if place.contains("checks.rs:") {
        Some(KEEP_THE_NAME.into())
    } else if has_support && ["[E0412]", "[E0422]", "[E0425]", "[E0433]"].into_iter().any(says) {
        to_import(error.split('`').nth(1)?)
    } else {
        None
    }
}

/// Purpose: says how to import `name`, if it is one that every exercise is given.
///
/// Contract: `to_import : string -> string or false`
fn to_import(name: &str) -> Option<String> {
    let homes = GIVEN.iter().filter(|(_, names)| names.contains(&name));
    let lines: Vec<String> =
        homes.map(|(module, _)| format!("`use support::{module}::{name};`")).collect();
    (!lines.is_empty()).then(|| {
        format!(
            "Import `{name}` with {}.\nPut that line where you use the name: at the top of the \
             file, of `mod tests`, or of the doc example.",
            lines.join(", or for chess ")
        )
    })
}
