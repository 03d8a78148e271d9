//! The course's own code: the assignment's files, the library, the book and the exercises.

use pegs::harness::LIBRARY;

use crate::assess::Sources;
use crate::common::{Assignment, Checkout};
use crate::instructor::pack;

/// The book's samples of a design review. An autograder lacks those that could be handed in.
#[cfg(feature = "staff")]
const SAMPLES: &[(&str, &str)] = &[
    ("review/draft.rs", include_str!("../../../../../../book/samples/review/draft.rs")),
    ("review/ready.rs", include_str!("../../../../../../book/samples/review/ready.rs")),
    ("review/later.rs", include_str!("../../../../../../book/samples/review/later.rs")),
    ("flawed.rs", include_str!("../../../../../../book/samples/flawed.rs")),
    ("repaired.rs", include_str!("../../../../../../book/samples/repaired.rs")),
];
#[cfg(not(feature = "staff"))]
const SAMPLES: &[(&str, &str)] = &[];

/// The parts of the students' copy that could help to solve a puzzle. The rest are tools.
const TEACHING: [&str; 5] =
    ["book/", "exercises/", "src/assignments/", "src/course/", "src/solver/fast/"];

/// Purpose: gives the code in those files of `assignment` with these `names` that are at hand.
///
/// Contract: `in_assignment : Assignment, (listof string) -> Sources`
pub fn in_assignment(assignment: &Assignment, names: &[&str]) -> Sources {
    let read = |&name: &&str| Some((name.into(), rust_in(name, &assignment.text(name).ok()?)?));
    names.iter().filter_map(read).collect()
}

/// Purpose: gives the book's samples of a design review, which `pegs` carries with it.
///
/// Contract: `samples : -> Sources`
pub fn samples() -> Sources {
    SAMPLES.iter().map(|&(name, text)| (format!("book/samples/{name}"), text.into())).collect()
}

/// Purpose: gives the library and the samples, which `pegs` carries with it.
///
/// Contract: `carried : -> Sources`
pub fn carried() -> Sources {
    let library = LIBRARY.iter().filter(|(name, _)| name.starts_with("course/"));
    library.map(|&(name, text)| (format!("src/{name}"), text.into())).chain(samples()).collect()
}

/// Purpose: gives the code in the students' copy of the course at `checkout`, if that can be read.
///
/// Contract: `of : Checkout -> Sources or false`
pub fn of(checkout: &Checkout) -> Option<Sources> {
    let mut files = pack::course(&checkout.find().ok()?).ok()?;
    files.retain(|name, _| {
        TEACHING.iter().any(|part| name.starts_with(part)) && !name.contains("/.originals/")
    });
    let rust = |(name, bytes): (&String, &Vec<u8>)| {
        Some((name.clone(), rust_in(name, str::from_utf8(bytes).ok()?)?))
    };
    Some(files.iter().filter_map(rust).collect())
}

/// Purpose: gives the Rust in the `text` of the file `name`, if it is of a sort that has any. Of a
/// page it keeps the code, each line with its own number.
///
/// Contract: `rust_in : string, string -> string or false`
fn rust_in(name: &str, text: &str) -> Option<String> {
    if !name.ends_with(".md") {
        return name.ends_with(".rs").then(|| text.into());
    }
    let mut is_code = false;
    let code = |line| match str::strip_prefix(line, "```") {
        Some(language) => {
            is_code = language.starts_with("rust");
            ""
        }
        None if is_code => line,
        None => "",
    };
    Some(Vec::from_iter(text.lines().map(code)).join("\n"))
}
