//! Other assignments than the triangle, and mistakes in an `assignment.toml`.

use pegs::review::{Brief, Report, Scope, check_against};
use pretty_assertions::assert_eq;

use super::{edited, summary};

const QUEENS: &str = include_str!("sound/queens.rs");
const QUEENS_BRIEF: &str = include_str!("../../../book/samples/queens/assignment.toml");
const FORMAT_1: &str = include_str!("stored/assignment-1.toml");

/// Reviews `source` for the assignment whose file is `brief`.
fn against(brief: &str, source: &str) -> Report {
    let brief = Brief::parse("assignment.toml", brief).unwrap();
    check_against(brief, &["lib.rs"], |_| Ok(Some(source.to_string())), Scope::Review).unwrap()
}

#[test]
fn a_sound_review_of_queens_has_no_gap() {
    assert_eq!(summary(&against(QUEENS_BRIEF, QUEENS)), [""; 0]);
}

#[test]
fn its_faults_are_told_in_its_own_words() {
    let report = against(QUEENS_BRIEF, "");
    let told = String::from_iter(report.findings().iter().map(ToString::to_string));
    assert!(told.contains("no type says what a placement is"), "{told}");
    assert!(["peg", "solitaire", "hole", "jump"].iter().all(|word| !told.contains(word)), "{told}");
}

#[test]
fn a_mistake_in_a_brief_is_refused_at_its_line() {
    for (old, new, cause) in [
        ("version = 1", "version = 2", "newer `pegs`"),
        ("id = \"triangle\"", "id = \"a b\"", "letters, digits"),
        ("function = \"solitaire\"", "function = \"move\"", "a Rust function"),
        ("title =", "titel =", "unknown field `titel`"),
        ("name = \"move\"", "name = \"board\"", "already used"),
        ("symbol = \"x\"", "symbol = \"o\"", "already used"),
        ("symbol = \"x\"", "symbol = \"xx\"", "a character"),
        ("name = \"after\"", "name = \"stuck\"", "already used"),
        ("x===/ox==", "x===/oq==", "`q` is not in the legend"),
        ("wish_list = [", "wishes = [", "Choose from data"),
        ("tests = 15", "tests = -1", "from 0 to 10000"),
        ("tests = 15", "tests = nan", "from 0 to 10000"),
        ("seconds = 5", "seconds = 0", "from 0.1 to 600"),
        ("seconds = 5", "seconds = '5'", "string"),
    ] {
        let line = FORMAT_1[..FORMAT_1.find(old).unwrap()].matches('\n').count() + 1;
        let told = Brief::parse("a.toml", &edited(FORMAT_1, old, new)).unwrap_err().to_string();
        assert!(told.contains(cause) && told.contains(&format!("a.toml:{line}:")), "{new}\n{told}");
    }
}
