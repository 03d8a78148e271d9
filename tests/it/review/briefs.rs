//! Other assignments than the triangle, and slips in an `assignment.toml`.

use pegs::review::{Brief, Item, Report, Scope, Status, check_against};
use pretty_assertions::assert_eq;

use super::{LISTS, edited, summary};

const QUEENS: &str = include_str!("sound/queens.rs");
const QUEENS_BRIEF: &str = include_str!("../../../book/samples/queens/assignment.toml");
const FORMAT_1: &str = include_str!("stored/assignment-1.toml");

/// Reviews `source` for the assignment whose file is `brief`.
fn against(brief: &str, source: &str) -> Report {
    let brief = Brief::parse("assignment.toml", brief).unwrap();
    check_against(brief, &["lib.rs"], |_| Ok(Some(source.to_string())), Scope::Review).unwrap()
}

#[test]
fn a_sound_review_of_queens_is_all_ok() {
    let report = against(QUEENS_BRIEF, QUEENS);
    assert_eq!(Item::FIVE.map(|item| report.status(item)), [Status::Ok; 5], "{report}");
}

#[test]
fn its_faults_are_told_in_its_own_words() {
    let wrong = edited(QUEENS, "vec![E, E, Q, E], vec![E; 4]", "vec![E, E, E, Q], vec![E; 4]");
    let told = against(QUEENS_BRIEF, &edited(&wrong, "find_map", "next().and_then")).to_string();
    assert!(told.contains("`blocked` has an empty square at row 2, column 3"), "{told}");
    assert!(told.contains("never to try a second placement"), "{told}");
    let told = told + &against(QUEENS_BRIEF, "").to_string();
    assert!(["peg", "solitaire", "hole", "jump"].iter().all(|word| !told.contains(word)), "{told}");
}

/// A cross with five kinds of cell, and a review of it whose examples are `first` and `second`.
fn cross(first: &str, second: &str) -> Report {
    let (above, rest) = FORMAT_1.split_once("# Item 2").unwrap();
    let (_, below) = rest.split_once("# What the reviewer").unwrap();
    let kinds = [('m', "a marked peg"), ('h', "a heavy peg")];
    let legend = kinds.map(|(c, means)| format!("[[legend]]\nsymbol = '{c}'\nmeans = '{means}'\n"));
    let examples = "[[examples]]\nname = 'one_way'\ndrawing = '=mo=/ooxo/ohoo/=oo='\n\
                    [[examples]]\nname = 'other_way'\ndrawing = '''\n= o x =\no o m o\nh o o x\n= o o =\n'''\n";
    let (types, rest) = LISTS.split_once("/// Purpose: a game that is over").unwrap();
    let (_, search) = rest.split_once("/// Purpose: finds").unwrap();
    against(
        &format!("{above}{}{examples}#{below}", legend.concat()),
        &format!(
            "{types}const A: Board = {first};\nconst B: Board = {second};\n/// Purpose: finds{search}"
        ),
    )
}

#[test]
fn examples_with_more_kinds_of_cell_are_compared_in_any_symbols() {
    let (first, second) =
        ("[[9,3,1,9],[1,1,0,1],[1,2,1,1],[9,1,1,9]]", "[[9,1,0,9],[1,1,3,1],[2,1,1,0],[9,1,1,9]]");
    assert_eq!(summary(&cross(first, second)), [""; 0]);
    assert_eq!(summary(&cross("read(\"M* **.* *H** **\")", "read(\"*./**M*/H**./**\")")), [""; 0]);
    let report = cross("read(\"M* **.* *H** *H\")", "read(\"*./**M*/H**./**\")");
    let message = "`A` has a heavy peg at row 4, column 3, where the assignment has a peg";
    assert_eq!(report.findings()[0].message, message);
    // A team may keep the marked peg apart from its cells, and only a person can check that.
    let report = cross(&first.replace('3', "1"), &second.replace('3', "1"));
    assert_eq!(summary(&report), ["look 2 example-unread A", "look 2 example-unread B"]);
}

#[test]
fn a_list_of_places_is_right_or_left_to_a_person() {
    let holes = include_str!("sound/holes.rs");
    let from_zero = [("3, 2", "2, 1"), ("1, 1", "0, 0"), ("2, 2", "1, 1"), ("3, 3", "2, 2")];
    let shifted = from_zero.iter().fold(holes.to_string(), |all, (old, new)| all.replace(old, new));
    assert_eq!(summary(&against(FORMAT_1, &shifted)), [""; 0]);
    let wrong = edited(holes, "Posn(3, 2)", "Posn(4, 2)");
    assert_eq!(summary(&against(FORMAT_1, &wrong)), ["look 2 example-unread stuck"]);
}

#[test]
fn a_slip_in_a_brief_is_refused_at_its_line() {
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
