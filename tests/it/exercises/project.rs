//! `pegs run` and `pegs hand-in`, on a team's own project.

use std::fs::{self, File};

use pretty_assertions::assert_eq;

use super::scratch::{Scratch, assert_says, read, solution};
use crate::common::{Ran, pegs, root, run};

/// Runs `pegs` with `words` in the copy's folder `exercises`.
fn ask(scratch: &Scratch, words: &str) -> Ran {
    run(scratch.inside("", pegs(&[])).args(words.split(' ')))
}

/// `source`, with its one `old` replaced by `new`.
fn changed(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}

/// A project whose `answer` for a triangle has this `body`.
fn answering(body: &str) -> String {
    format!(
        "type Place = (usize, usize);
         pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {{ {body} }}"
    )
}

#[test]
fn a_run_shows_what_is_printed_and_replays_up_to_the_first_illegal_move() {
    let scratch = Scratch::for_reading();
    let moves = "Some(vec![((3, 1), (1, 1)), ((3, 1), (1, 1)), ((9, 9), (1, 1))])";
    scratch.save("project", &answering(&format!(r#"println!("{{rows}} {{hole:?}}!"); {moves}"#)));
    let ran = ask(&scratch, "run 3 --hole 1,1 --html mine.html");
    assert_says(&ran.out, &["printed:\n3 (1, 1)!\n", "Move 2: ", "is illegal", "mine.html"]);
    assert!(!ran.out.contains("Move 3") && !ran.out.contains("(2, 1)!"), "{}", ran.out);
    assert_eq!(ran.status, 1);
    let page = fs::read_to_string(scratch.top.join("exercises/mine.html")).unwrap();
    let count =
        |number| page.matches(&format!("Move {number}, from (3, 1) to (1, 1), is ill")).count();
    assert_eq!([count(1), count(2)], [5, 1], "each first hole has the student's own answer");
}

#[test]
fn a_bad_start_or_a_file_in_the_way_is_refused() {
    let scratch = Scratch::for_reading();
    fs::write(scratch.top.join("exercises/mine.zip"), "my own").unwrap();
    for (words, reason) in [
        ("run 99", "from 2 to 6 rows"),
        ("run four", "no such start"),
        ("run 2 --hole 1,2", "not a hole"),
        ("run 2 --html mine.zip", "already exists"),
        ("hand-in --out mine.zip", "already exists"),
        ("hand-in --out project", "end it in .zip"),
    ] {
        let ran = ask(&scratch, words);
        assert_says(&ran.err, &[reason]);
        assert_eq!(ran.status, 2);
    }
    assert_eq!(fs::read_to_string(scratch.top.join("exercises/mine.zip")).unwrap(), "my own");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_greedy_solver_and_one_that_lacks_a_direction_are_told_different_things() {
    let Some(right) = solution("project") else { return };
    let scratch = Scratch::take();
    scratch.save("project", &right);
    for (words, ending) in [("run", "wins in 13 moves"), ("run 3", "has no solution")] {
        let ran = ask(&scratch, words);
        assert_says(&ran.out, &["Right: ", ending]);
        assert_eq!(ran.status, 0);
    }
    let greedy = changed(&right, "in legal_moves(board) {", "in legal_moves(board).pop() {");
    let lacking = changed(&right, "(-1, 0), (1, 1)", "(1, 0), (1, 1)");
    let remarks = ["does your search try the next?", "No jump goes straight up"];
    for (source, told) in [(greedy, [true, false]), (lacking, [false, true])] {
        scratch.save("project", &source);
        for ran in [ask(&scratch, "run 4"), run(&mut scratch.cargo_test("project"))] {
            assert_says(&ran.out, &["This one wins:"]);
            assert_eq!(remarks.map(|remark| ran.out.contains(remark)), told, "{}", ran.out);
            assert_ne!(ran.status, 0);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_remark_is_shown_on_its_own_review_item_and_on_no_other() {
    let Some(right) = solution("project") else { return };
    let scratch = Scratch::take();
    scratch.save("project", &changed(&right, "`solitaire : Board ->", "`solitaire : Thing ->"));
    let ran = run(&mut scratch.cargo_test("project"));
    let has_remark = |item| ran.out.contains(&format!("look  review item {item}"));
    assert_eq!([1, 2, 3, 4, 5].map(has_remark), [false, false, true, false, false], "{}", ran.out);
    assert_eq!(ran.status, 0);
}

#[test]
#[cfg(feature = "staff")]
#[ignore = "slow: .ci/run runs it"]
fn the_page_of_one_case_shows_the_call_with_its_goal() {
    let scratch = Scratch::for_reading();
    assert_eq!(ask(&scratch, "assignment new ../term --seed 1 --twist goal").status, 0);
    let solution = fs::read_to_string(scratch.top.join("term/staff/solution.rs")).unwrap();
    scratch.save("project", &solution);
    let ran = ask(&scratch, "run 2 --html mine.html --assignment ../term");
    let call = ran.out.lines().next().unwrap();
    let (_, goal) = call.split_once("], ").unwrap();
    let page = fs::read_to_string(scratch.top.join("exercises/mine.html")).unwrap();
    assert_says(&page, &[&format!("], {goal}</code>")]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_puzzle_without_pegs_is_replayed_in_drawings() {
    let scratch = Scratch::take();
    let source =
        r#"pub fn answer(_: usize) -> Option<Vec<usize>> { println!("<b>"); Some(vec![1, 2]) }"#;
    scratch.save("project", source);
    let mut command = scratch.inside("", pegs(&["run", "4", "--html", "q.html", "--assignment"]));
    let ran = run(command.arg(root().join("book/samples/queens")));
    assert_says(&ran.out, &["answer(4)", "Move 2", "is illegal"]);
    let page = fs::read_to_string(scratch.top.join("exercises/q.html")).unwrap();
    assert_says(&page, &["Move 2", "is illegal", "printed:\n&lt;b&gt;"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hand_in_packs_the_teams_files_and_says_what_the_grader_gives() {
    let Some(right) = solution("project") else { return };
    let scratch = Scratch::take();
    let project = scratch.top.join("exercises/project");
    scratch.save("project", &(right + "mod more;\n"));
    for file in ["src/more.rs", "src/lib.rs~", "src/lib.rs.new", ".DS_Store", "sheet.pdf"] {
        fs::write(project.join(file), "").unwrap();
    }
    let ran = ask(&scratch, "hand-in --out project/ours.zip");
    assert_says(&ran.out, &["100 of 100", "not your mark", "Upload project/ours.zip"]);
    assert_eq!(ran.status, 0);

    scratch.save("project", &read("src/assignments/triangle/stub.rs"));
    let ran = ask(&scratch, "hand-in --out project/ours.zip");
    assert_says(&ran.out, &["Right on 0 of 34"]);
    assert_eq!(ran.status, 1);
    let mut zip = zip::ZipArchive::new(File::open(project.join("ours.zip")).unwrap()).unwrap();
    let packed = ["Cargo.toml", "sheet.pdf", "src/lib.rs", "src/more.rs"];
    assert_eq!(zip.len(), packed.len());
    assert!(packed.iter().all(|name| zip.by_name(&format!("project/{name}")).is_ok()));
}

#[test]
#[cfg(feature = "staff")]
#[ignore = "slow: .ci/run runs it"]
fn cargo_test_runs_a_design_and_makes_its_wish_list_the_plan_of_work() {
    use crate::design::{RELEASED, wished};
    let Some(right) = solution("project") else { return };
    let scratch = Scratch::take();
    let (code, _tests) = right.split_once("#[cfg(test)]").unwrap();
    let design = wished(code, &[("make_move", "after")]);
    let ran = scratch.check("project", &design);
    let plan =
        ["ok  your design works", "to do  wish list: make_move", "ok  wish list: legal_moves"];
    assert_says(&ran.out, &plan);
    assert!(ran.status != 0 && !ran.out.contains("FAILED"), "{}", ran.out);

    let level = changed(&design, "    pegs(board).len()\n", "    board.len()\n");
    let ran = scratch.check("project", &level);
    assert_says(&ran.out, &["FAILED  review item 4", "is 3 before this move, and 3 after it."]);
    assert!(!ran.out.contains("your design works"), "{}", ran.out);

    let ran = scratch.check("project", RELEASED);
    assert_says(&ran.out, &["look  review item 1", "Done!"]);
}
