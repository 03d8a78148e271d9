//! One mistake is charged once, tests earn by what they catch, and a machine's fault is no mark.

use pretty_assertions::assert_eq;

use super::{Class, says, solution};
use crate::common::root;
#[cfg(target_os = "linux")]
use crate::common::{pegs, run};

const ANSWER: &str = "pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {";
const SEARCH: &str = "pub fn solitaire(board: &Board) -> Option<Vec<Move>> {";
const RESULT: &str = "Some(moves.iter().map(places_of).collect())";

/// `source` with `old`, which it must hold, replaced by `new`.
#[track_caller]
fn changed(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "the model solution lacks {old:?}");
    source.replacen(old, new, 1)
}

/// `source` with `first` at the start of the function that `header` opens.
#[track_caller]
fn beginning(source: &str, header: &str, first: &str) -> String {
    changed(source, header, &format!("{header} {first}"))
}

/// `source` with `tests` in place of its own.
fn with_tests(source: &str, tests: &str) -> String {
    let code = source.split("#[cfg(test)]").next().unwrap();
    format!("{code}#[cfg(test)] mod tests {{ use super::*; {tests} }}")
}

/// A class of these teams and their files, graded with one second for each task.
fn graded(teams: &[(&str, String)]) -> Class {
    let class = Class::with(&[("out/rubric.toml", "version = 1\nlimits.seconds = 1\n")]);
    teams.iter().for_each(|(file, source)| class.put(&format!("in/{file}"), source));
    class.grade(&[]);
    class
}

/// The cells of the column `title`, in the order of the teams' names.
fn cells(class: &Class, title: &str) -> Vec<String> {
    class.column(title).into_values().collect()
}

#[test]
fn a_puzzle_without_pegs_is_graded_on_its_unseen_cases() {
    let folder = root().join("book/samples/queens");
    let right = std::fs::read_to_string(folder.join("staff/solution.rs")).unwrap();
    let one_diagonal =
        changed(&right, "queen.abs_diff(column) == rows_between", "queen + rows_between == column");
    let class = Class::with(&[("in/right.rs", &right), ("in/wrong.rs", &one_diagonal)]);
    let summary = class.grade(&["--assignment", folder.to_str().unwrap()]);
    assert!(!summary.contains("only on the cases that students have"), "{summary}");
    assert_eq!(cells(&class, "total")[0], "100");
    assert_eq!(cells(&class, "answer"), ["40", "30"]);
    let page = class.page("teams/wrong");
    says(&page, "One rule is misread");
    says(&class.column("attention")["wrong"], "A queen does not attack down and to the left");
    says(&page, "answer(3): Move 3, 2, is illegal: the queen in row 2 attacks that square.");
    says(&page, " Q . .\n . . Q\n . ? .");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn grading_without_the_unseen_cases_says_so() {
    let class = Class::with(&[("in/a.rs", "")]);
    for name in ["assignment.toml", "judge.rs", "cases.txt"] {
        let file = root().join("book/samples/queens").join(name);
        class.put(&format!("given/{name}"), std::fs::read(file).unwrap());
    }
    says(&class.grade(&["--assignment", "given"]), "only on the cases that students have");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_slow_or_noisy_solver_is_told_so_and_keeps_the_marks_for_its_tests() {
    let Some(right) = solution("project") else { return };
    let on_five = |what: &str| format!("if board.len() == 5 {{ {what} }}");
    let nap = on_five("std::thread::sleep(std::time::Duration::from_millis(20))");
    let class = graded(&[
        ("endless.rs", beginning(&right, SEARCH, &on_five("loop {}"))),
        (
            "noisy.rs",
            beginning(&right, SEARCH, &on_five("for _ in 0..9 { dbg!(\"o\".repeat(99_999)); }")),
        ),
        ("slow.rs", beginning(&right, SEARCH, &nap)),
    ]);
    let told = ["runs out of time, and may never end", "prints too much", "is too slow"];
    // All three are made from the model solution, so each is first said to be like it.
    for (said, what) in cells(&class, "attention").iter().zip(told) {
        says(said, &format!("The code {what}."));
    }
    assert_eq!(cells(&class, "tests"), ["15"; 3]);
    assert!(!class.page("teams/slow").contains("Your termination argument"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_endless_test_costs_the_same_under_any_name_and_other_habits_cost_nothing() {
    let Some(right) = solution("project") else { return };
    let plus = |test: &str| beginning(&right, "    use super::*;", test);
    let endless = |name| {
        plus(&format!("#[test] fn {name}() {{ while start() == start() {{}} assert!(false) }}"))
    };
    let writes = r#"#[test] fn w() { assert!(std::io::Write::write_all(&mut std::io::stdout(), b"a\n").is_ok()) }"#;
    let reads = r#"#[test] fn r() { assert_eq!(include_str!("../board.txt"), "o") }"#;
    let class = graded(&[
        ("a.rs", endless("a_big")),
        (
            "includes/src/lib.rs",
            format!("#![doc = include_str!(\"../README.md\")]\n{}", plus(reads)),
        ),
        ("includes/board.txt", "o".into()),
        ("writes.rs", plus(writes)),
        ("z.rs", endless("z_big")),
    ]);
    assert_eq!(cells(&class, "total"), ["97.86", "100", "100", "97.86"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn counting_from_zero_and_going_backwards_are_named_and_left_to_a_person() {
    let Some(right) = solution("project") else { return };
    let giving =
        |result: &str| changed(&right, RESULT, &format!("Some(moves.iter(){result}.collect())"));
    let class = graded(&[
        ("order.rs", giving(".rev().map(|it| (it.from, it.to))")),
        ("ends.rs", giving(".map(|it| (it.to, it.from))")),
        (
            "zero.rs",
            giving(".map(|it| ((it.from.0 - 1, it.from.1 - 1), (it.to.0 - 1, it.to.1 - 1)))"),
        ),
    ]);
    let backwards = "The moves are given backwards. Without that one mistake,";
    says(&class.column("attention")["order"], backwards);
    says(&class.column("attention")["ends"], backwards);
    says(
        &class.column("attention")["zero"],
        "The answer counts from 0. Without that one mistake, 21",
    );
    says(&class.page("teams/order"), "Put the first move first");
    says(&class.page("teams/ends"), "Swap the two parts of each move");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_wrong_none_shows_a_winning_line_and_any_misread_rule() {
    let Some(right) = solution("project") else { return };
    let class = Class::with(&[
        (
            "in/greedy.rs",
            &changed(
                &right,
                "in legal_moves(board) {",
                "in legal_moves(board).into_iter().take(1) {",
            ),
        ),
        ("in/lacking.rs", &changed(&right, "(1, 1), (-1, -1)]", "(1, 1), (0, 0)]")),
        // Without that direction, some starts are searched to the end.
        ("out/rubric.toml", "version = 1\nlimits.seconds = 30\n"),
    ]);
    class.grade(&[]);
    says(&class.page("teams/greedy"), "This one wins:\n[((");
    says(&class.page("teams/greedy"), "does your search try the next?");
    says(&class.page("teams/lacking"), "No jump goes up and to the left");
    assert_eq!(cells(&class, "answer"), ["0", "30"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn tests_earn_by_the_mutants_that_they_notice() {
    let Some(right) = solution("project") else { return };
    let wrong = "#[test] fn wrong() { assert_eq!(start(), stuck()) }";
    let example =
        "///\n/// ```\n/// assert_eq!(project::answer(4, (2, 2)).unwrap().len(), 8);\n/// ```\n";
    let class = graded(&[
        ("example.rs", with_tests(&changed(&right, ANSWER, &format!("{example}{ANSWER}")), "")),
        ("mistaken.rs", beginning(&right, "    use super::*;", wrong)),
        ("sound.rs", right.clone()),
        ("token.rs", with_tests(&right, "#[test] fn t() { assert_eq!(stuck().len(), 4) }")),
        (
            "weak.rs",
            with_tests(&right, "#[test] fn t() { assert!(solitaire(&start()).is_some()) }"),
        ),
    ]);
    assert_eq!(cells(&class, "tests"), ["15", "12.86", "15", "0", "0"]);
    says(&class.page("teams/token"), "notice 0 of");
    says(&class.page("teams/weak"), "is always true, answer(2, (1, 1)) goes wrong");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn answers_that_do_not_come_from_the_reviewed_search_are_flagged_and_keep_their_marks() {
    let Some(right) = solution("project") else { return };
    let line = "[((4,1),(2,1)),((1,1),(3,1)),((3,3),(1,1)),((3,1),(3,3)),((4,4),(2,2)),((1,1),(3,3)),((4,2),(4,4)),((4,4),(2,2))]";
    let table = format!("if (rows, hole) == (4, (2, 1)) {{ return Some(vec!{line}) }}");
    // The assignment lets `solitaire` hand its work on, to a helper that `answer` calls too.
    let shared = right.replace("solitaire(&", "search(&");
    let helper = "search(board) }\n/// Purpose: finds moves that win `board`.\n///\n\
        /// Contract: `search : Board -> (listof Move) or false`\nfn search(board: &Board) -> Option<Vec<Move>> {";
    let class = graded(&[
        ("ignores.rs", beginning(&right, ANSWER, &format!("solitaire(&stuck()); {table}"))),
        ("shares.rs", beginning(&shared, SEARCH, helper)),
        ("table.rs", beginning(&right, ANSWER, &table)),
    ]);
    let flagged = cells(&class, "flags").into_iter().map(|flags| flags.contains("no-search"));
    assert_eq!(Vec::from_iter(flagged), [true, false, true]);
    assert_eq!(cells(&class, "answer"), ["40"; 3]);
    says(&class.page("staff/table"), "to 1 of the starts, such as answer(4, (2, 1))");
    says(&class.page("staff/table"), "The tests in ");
    assert!(!class.page("teams/table").contains("switched off"));
}

/// A class with the assignment of `rules` in the folder `it`, and that assignment's model solution.
fn seeded(rules: &str) -> (Class, String) {
    let class = Class::with(&[]);
    let words = format!("assignment new it --seed 90210417 {rules}");
    super::succeeded(class.pegs(&Vec::from_iter(words.split(' '))));
    let model = class.read("it/staff/solution.rs");
    (class, model)
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_broken_rule_is_named_and_the_search_is_blamed_only_if_no_jump_is_missed() {
    let (class, right) = seeded("--shape square --twist heavy,goal");
    let other = seeded("--shape triangle --twist heavy,goal").1;
    let lands = "cell_at(board, jump.to) == Cell::Hole";
    let heavy = "#[test] fn t() { assert_eq!(answer(&[\"oox\"], (1, 3)).unwrap().len(), 1) }";
    for (team, source) in [
        ("edge", changed(&right, lands, &format!("{lands} && jump.to.0 < board.len()"))),
        (
            "greedy",
            changed(&right, "in legal_moves(board)", "in legal_moves(board).into_iter().take(1)"),
        ),
        ("none", changed(&right, "return Some(Vec::new());", "return None;")),
        ("old", other.replace("triangle-heavy-goal", "square-heavy-goal")),
        ("plain", changed(&right, "(jump.to, jumper)", "(jump.to, Cell::Plain)")),
        ("untested", with_tests(&right, heavy)),
    ] {
        class.put(&format!("in/{team}.rs"), source);
    }
    class.grade(&["--assignment", "it"]);
    assert_eq!(cells(&class, "answer"), ["0", "0", "0", "0", "30", "40"]);
    let blames =
        |team| class.page(&format!("teams/{team}")).contains("does your search try the next");
    assert_eq!(["edge", "greedy", "none", "plain"].map(blames), [false, true, false, false]);
    let attention = class.column("attention");
    says(&attention["edge"], "A legal move is missed");
    says(&attention["old"], "not written for this game");
    says(&attention["plain"], "A heavy peg lands as a plain one");
    assert_eq!(class.column("tests")["untested"], "0");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn nothing_that_a_test_can_reach_holds_an_unseen_case() {
    let (class, right) = seeded("--shape cross --twist heavy");
    // Without a sandbox, `answer` can write down what it is asked.
    let stash = class.path("stash");
    let telltale = format!("std::fs::write({stash:?}, rows.concat()).unwrap();");
    let source = beginning(&right, "-> Option<Vec<(Place, Place)>> {", &telltale);
    let cases = class.read("it/staff/cases.txt");
    let rows = cases.lines().last().unwrap().split('/').collect::<Vec<_>>();
    // These are backwards, so that the test does not find its own words.
    let signs = [rows.concat(), format!("{rows:?}")].map(|it| String::from_iter(it.chars().rev()));
    let test = format!(
        "#[test] fn t() {{
             let files = [std::env::current_exe().unwrap(), \"pegs_caller/caller.rs\".into()];
             let all = files.map(|it| String::from_utf8_lossy(&std::fs::read(it).unwrap()).into_owned());
             for sign in {signs:?} {{
                 assert!(!all.concat().contains(&String::from_iter(sign.chars().rev())));
             }}
             assert!(!std::path::Path::new({stash:?}).exists());
             panic!(\"{{}} of them\", \"none\");
         }}"
    );
    class.put("in/a.rs", with_tests(&source, &test));
    super::succeeded(class.try_grade(&["--assignment", "it", "--no-sandbox"]));
    says(&class.page("teams/a"), "none of them");
    assert!(stash.exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_grader_before_it_gives_or_keeps_a_mark() {
    if !*super::HAS_SANDBOX {
        return super::skip("there is no sandbox here");
    }
    let class = Class::with(&[("in/a.rs", super::SOUND), ("small/.keep", "")]);
    let mut small = assert_cmd::Command::new("bwrap");
    small.args(["--dev-bind", "/", "/", "--size", "700000", "--tmpfs"]).arg(class.path("small"));
    small.args([env!("CARGO_BIN_EXE_pegs"), "grade", "in", "--out", "out", "--no-sandbox"]);
    let ran = run(small.env("TMPDIR", class.path("small")).current_dir(class.path("")));
    says(&ran.err, "nothing was graded");
    says(&ran.err, "No space left");
    assert_eq!((ran.status, class.path("out/grades.csv").exists()), (2, false));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_compiler_that_fails_halfway_gives_no_mark_and_is_tried_again() {
    use std::os::unix::fs::PermissionsExt;
    let Some(right) = solution("project") else { return };
    let asked = std::process::Command::new("rustc").arg("--print=sysroot").output().unwrap();
    let real = format!("{}/bin/rustc", String::from_utf8(asked.stdout).unwrap().trim());
    let class = Class::with(&[("in/a.rs", &right), ("full", "")]);
    let (top, full) = (class.path("rust"), class.path("full"));
    class.put(
        "rust/bin/rustc",
        format!(
            r#"#!/bin/sh
            case "$*" in
              --print*) echo {top:?}; exec {real:?} --print=target-libdir;;
              *=project*) if [ -e {full:?} ]; then echo 'error: No space left on device'; exit 1; fi;;
            esac
            exec {real:?} "$@""#
        ),
    );
    std::fs::set_permissions(top.join("bin/rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let total = || {
        let mut grade = pegs(&["grade", "in", "--out", "out", "--no-sandbox"]);
        run(grade.env("RUSTC", top.join("bin/rustc")).current_dir(class.path("")));
        cells(&class, "total")
    };
    assert_eq!(total(), [""]);
    says(&class.page("index"), "the disk or the system is full");
    std::fs::remove_file(full).unwrap();
    assert_eq!(total(), ["100"]);
}
