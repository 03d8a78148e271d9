//! `pegs assignment new`: every set of rules is held to a brute force.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use pegs::grid::posn;
use pegs::peg::{self, Jumps};
use pegs::review::{Brief, Scope, check_against};
use pegs::search::{Puzzle, remembering};
use pretty_assertions::assert_eq;

use super::brute::{Case, Jump, Set, groups, sets};
use super::{assert_ran, pegs_in, texts, write};
use crate::common::root;

#[path = "../../../src/bin/pegs/instructor/assignment/new/judge.rs"]
mod judge;

/// The text of each file of an assignment.
pub type Folder = BTreeMap<String, String>;

/// Makes an assignment with `options`, and reads it.
fn made(options: &str) -> Folder {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&pegs_in(home.path(), &format!("assignment new it {options}")), 0, &["Wrote it"]);
    let mut files = texts(&home.path().join("it"));
    files.retain(|name, _| !name.starts_with('.'));
    files
}

/// The lines of the shape of `set`.
fn lines(set: &Set) -> Jumps {
    match set.shape {
        "triangle" => Jumps::Triangular,
        "cross" => Jumps::Orthogonal,
        _ => Jumps::All,
    }
}

/// Asserts that the judge and the brute force agree about `case`, and all along a game from it.
fn compare_judge(set: &Set, files: &Folder, case: &Case) {
    let setting = |name: &str| {
        let line = files["judge.rs"].lines().find(|line| line.starts_with(name)).unwrap();
        line.split_once(" = ").unwrap().1.trim_matches(['"', ';']).to_string()
    };
    assert_eq!(setting("const JUMPS"), format!("Jumps::{:?}", lines(set)));
    assert_eq!(setting("const HAS_GOAL"), set.has("goal").to_string());
    let mut rules = judge::Rules {
        cells: case.rows.iter().map(|row| row.chars().collect()).collect(),
        jumps: lines(set),
        kinds: setting("const KINDS"),
        goal: case.goal.map(|(row, column)| posn(row, column)),
    };
    let mut holes = case.holes();
    let mut winning = set.solve(&holes, case.goal).map(Vec::into_iter);
    assert_eq!(remembering(&rules).is_some(), winning.is_some(), "{set:?} {case:?}");
    let unsigned = |((a, b), (c, d)): Jump| ((a as usize, b as usize), (c as usize, d as usize));
    loop {
        let legal: Vec<Jump> = set.options(&holes).into_iter().map(|(jump, _)| jump).collect();
        let expected = BTreeSet::from_iter(legal.iter().copied().map(unsigned));
        assert_eq!(BTreeSet::from_iter(rules.moves()), expected, "{set:?} {holes:?}");
        assert_eq!(rules.is_won(), set.is_won(&holes, case.goal), "{set:?} {holes:?}");
        let Some(jump) = winning.as_mut().map_or(legal.last().copied(), Iterator::next) else {
            break;
        };
        (rules, holes) = (rules.after(unsigned(jump)), set.play(&holes, jump).unwrap());
    }
}

/// What the book's solver answers, if it is told that every peg is a plain one.
fn books_answer(set: &Set, case: &Case) -> Option<Vec<Jump>> {
    let board = peg::sketch(&case.rows.join("/").replace(['b', 'm', 'h', 'f'], "o"));
    let ends = |it: &peg::Move| ((it.from.row, it.from.column), (it.to.row, it.to.column));
    Some(peg::solitaire(&board, lines(set))?.iter().map(ends).collect())
}

/// Makes the assignment for `set`, and proves all that needs no compiler.
pub fn proved(set: &Set) -> Folder {
    let files = made_for(set);
    let (seen, unseen) = (groups(&files["cases.txt"]), groups(&files["staff/cases.txt"]));
    for cases in [seen.concat(), unseen.concat()] {
        cases.iter().for_each(|case| compare_judge(set, &files, case));
        let visits: usize = cases.iter().map(|case| set.visits(&case.holes())).sum();
        assert!(visits < 60_000, "{set:?} may take {visits} visits");
    }
    assert!(unseen.concat().iter().all(|case| !seen.concat().contains(case)), "a table would earn");
    for group in &unseen {
        let earns = |answer: &dyn Fn(&Case) -> Option<Vec<Jump>>| {
            group.iter().all(|case| set.accepts(case, &answer(case)))
        };
        assert!(earns(&|case| set.solve(&case.holes(), case.goal)));
        assert!(group.iter().any(|case| set.accepts(case, &None)), "{set:?}: all are solvable");
        assert!(!earns(&|_| None), "{set:?}: None earns");
        assert!(!earns(&|case| books_answer(set, case)), "{set:?}: the book's solver earns");
        for other in rivals(set) {
            assert!(!earns(&|case| other.solve(&case.holes(), case.goal)), "{other:?} on {set:?}");
            let as_plain = |case: &Case| other.solve(&other.plainly(case.holes()), case.goal);
            assert!(!earns(&as_plain), "{other:?} on {set:?}");
        }
    }
    let brief = Brief::parse("assignment.toml", &files["assignment.toml"]).unwrap();
    let example = |index: usize| Case::new(&brief.examples[index].drawing).holes();
    let from_before = set.options(&example(1));
    assert_eq!((set.options(&example(0)).len(), from_before.len()), (0, 2), "{set:?}");
    assert!(from_before.iter().any(|(_, next)| *next == example(2)), "{set:?}");
    assert!(set.solve(&example(3), None).is_some(), "{set:?}");
    let load = |_: &str| Ok(Some(files["staff/solution.rs"].clone()));
    let report = check_against(brief, &["lib.rs"], load, Scope::Product).unwrap();
    assert!(report.is_complete(), "{set:?}: {report:#?}");
    files
}

/// Makes the assignment for `set`, and reads it.
fn made_for(set: &Set) -> Folder {
    eprintln!("{set:?}");
    made(&format!("--seed 7919 --shape {} --twist {}", set.shape, set.twists.join(",")))
}

/// What each other set of rules comes to on the boards of `set`, if what it says of pegs that
/// aren't there does no harm.
fn rivals(set: &Set) -> BTreeSet<Set> {
    let shared = |other: Set| Set {
        twists: other.twists.into_iter().filter(|twist| set.has(twist)).collect(),
        ..other
    };
    sets().into_iter().map(shared).filter(|other| other != set).collect()
}

/// Compiles `main.rs` in `folder`, runs it, and gives what it prints.
pub fn compile_and_run(folder: &Path) -> String {
    let mut rustc = Command::new("rustc");
    rustc.args(["main.rs", "--edition=2024", "-Dwarnings", "-o", "main.exe"]);
    let compiled = rustc.current_dir(folder).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let ran = Command::new(folder.join("main.exe")).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
    String::from_utf8(ran.stdout).unwrap()
}

#[test]
fn one_set_of_rules_agrees_with_brute_force_and_takes_a_teams_review() {
    let files = proved(&Set { shape: "cross", twists: vec!["colours", "fixed"] });
    let brief = Brief::parse("assignment.toml", &files["assignment.toml"]).unwrap();
    let load = |_: &str| Ok(Some(include_str!("team.rs").to_string()));
    assert!(check_against(brief, &["lib.rs"], load, Scope::Review).unwrap().is_complete());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_folder_from_the_first_release_still_works_and_its_seed_gives_the_same_boards() {
    let stored = "tests/it/assignment/stored/seed-90210417";
    let ran = pegs_in(root(), &format!("assignment check {stored}"));
    // Its model is right, and lacks only the tests that grading now asks for.
    let said = ["lists no misreadings", "with 40.0 for `answer`", "The team's own tests:"];
    assert_ran(&ran, 1, &said);
    assert_eq!(ran.out.matches("FAILED").count(), 1, "{}", ran.out);
    let old = texts(&root().join(stored));
    let new = made("--seed 90210417 --shape square --twist heavy,goal");
    for name in ["cases.txt", "staff/cases.txt"] {
        assert_eq!(old[name].replace('\r', ""), new[name]);
    }
    let examples = |it: &Folder| &Brief::parse("", &it["assignment.toml"]).unwrap().examples;
    assert_eq!(examples(&old), examples(&new));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_new_assignment_is_ready_to_be_set() {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&pegs_in(home.path(), "assignment new it --seed 48151642"), 0, &[]);
    let proved = ["differs from the rules on it/staff/cases.txt", "its claims are true"];
    assert_ran(&pegs_in(home.path(), "assignment check it"), 0, &proved);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn thirty_seeds_in_a_row_give_thirty_sets_of_two_twists() {
    let id = |seed| {
        let files = made(&format!("--seed {seed}"));
        Brief::parse("assignment.toml", &files["assignment.toml"]).unwrap().id.clone()
    };
    let ids = BTreeSet::from_iter((2017..2047).map(id));
    assert_eq!(ids.len(), 30);
    assert!(ids.iter().all(|id| id.split('-').count() == 3), "{ids:?}");
}

#[test]
fn a_seed_always_gives_the_same_assignment_and_shows_only_in_the_unseen_cases() {
    let (mut one, mut other) = (made("--seed 22"), made("--seed 3000022"));
    let unseen = |files: &mut Folder| groups(&files.remove("staff/cases.txt").unwrap()).concat();
    let (mine, others) = (unseen(&mut one), unseen(&mut other));
    assert_eq!(one, other);
    assert!(mine.iter().all(|case| !others.contains(case)));
    // An instructor may make a term's assignment again from its seed, so these never change.
    assert_eq!((mine.len(), mine[0].rows.join("/")), (25, "=bx=/xffx/xbox/=xx=".into()));
}

#[test]
fn three_twists_or_a_folder_of_the_users_are_refused() {
    let home = tempfile::tempdir().unwrap();
    let new = |options| pegs_in(home.path(), &format!("assignment new it --seed 22 {options}"));
    assert_ran(&new("--twist goal,heavy --twist fixed"), 2, &["one twist or two"]);
    write(home.path(), "it/handout.md", "mine");
    assert_ran(&new(""), 2, &["new or empty folder"]);
    assert_eq!(Vec::from_iter(texts(home.path()).into_values()), ["mine"]);
}
