//! What plain `cargo test` makes of the accidents that a student's code can have.

use std::fs::{self, File};
use std::time::SystemTime;

use pretty_assertions::assert_eq;
use serde_json::Value;

use super::scratch::{FIRST, RIGHT, Scratch, assert_says, first_with, read, solution, stub};
use crate::common::{Ran, run};

/// Runs `cargo test` on `source` as the first exercise, and gives each result's kind and status too.
fn attempt(scratch: &Scratch, source: &str, seconds: &str) -> (Ran, Vec<String>) {
    let path = scratch.top.join("report.json");
    scratch.save(FIRST, source);
    let ran =
        run(scratch.cargo_test(FIRST).env("PEGS_TIME_LIMIT", seconds).env("PEGS_REPORT", &path));
    let report = fs::read(&path).unwrap_or_else(|_| panic!("no report: {}", ran.err));
    let report: Value = serde_json::from_slice(&report).unwrap();
    let word = |line: &Value, field: &str| line[field].as_str().unwrap().to_string();
    let lines = report["checks"].as_array().unwrap().iter();
    (ran, lines.map(|line| word(line, "kind") + " " + &word(line, "status")).collect())
}

/// `body` as a doc example and as a test, both called `name`.
fn own(name: &str, body: &str) -> String {
    format!(
        "/// ```\n/// {body}\n/// ```\npub fn {name}() {{}}\n#[test]\nfn {name}_test() {{ {body} }}\n"
    )
}

/// A statement that takes more memory than is allowed, and never lets it go.
const HOG: &str = "let held = vec![1u8; 270 << 20]; while !held.is_empty() { std::thread::park() }";

#[test]
fn a_todo_is_work_to_do_and_not_a_crash() {
    let (ran, results) = attempt(&Scratch::take(), &stub(FIRST), "60");
    assert_eq!(results, [&["check unwritten"; 5][..], &["example unwritten"]].concat());
    assert_says(
        &ran.out,
        &["Not written yet: replace the `todo!()` at", "lib.rs:", "0 of 6 passed"],
    );
    assert!(!ran.out.contains("panicked"), "{}", ran.out);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn endless_loops_are_stopped_and_named_and_leave_nothing_running() {
    let scratch = Scratch::take();
    let flood = r#"{ (0..99).for_each(|_| println!("again")); loop { std::hint::spin_loop() } }"#;
    let source = first_with(&format!("if first.red == 200 {{ {flood} }} else {{ {RIGHT} }}"))
        + &own("a", "loop { std::thread::park() }")
        + &own("b", "assert!(true);");
    let (ran, results) = attempt(&scratch, &source, "1");
    #[rustfmt::skip]
    assert_eq!(results, [
        "check passed", "check passed", "check passed", "check timeout", "check failed",
        "example passed", "example timeout", "example passed",
        "test timeout", "test passed",
    ]);
    assert_says(&ran.out, &["STOPPED  no amount", "STOPPED  your tests: a_test", "red: 200"]);
    assert_says(&ran.out, &["An endless loop?", "on each turn", "again\n", "left out"]);
    assert!(!ran.out.contains("book/src/review"), "a beginner is sent far ahead:\n{}", ran.out);
    assert!(ran.out.len() < 3000, "{}", ran.out);
    assert_eq!((ran.status, scratch.running()), (101, 0));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn overflow_runaway_memory_and_exit_are_named_and_the_rest_still_report() {
    let scratch = Scratch::take();
    let body = format!(
        r#"match first.red {{
            200 => sum_colours(colours),
            10 if !rest.is_empty() => {{ {HOG} BLACK }}
            _ => {{ println!("passed \ntest result: ok. 1 passed"); std::process::exit(0) }}
        }}"#
    );
    let source = first_with(&body).replace("assert_eq!(sum_colours(&[RED, GREEN]), YELLOW);", "")
        + &own("a", "fn down(n: u64) -> u64 { 1 + down(n + 1) } down(0);")
        + &own("b", HOG)
        + &own("c", "assert_eq!(1 + 1, 3);")
        + "#[test]\nfn d() { std::process::exit(0) }\n#[test]\n#[ignore]\nfn e() { panic!() }\n"
        + "#[test]\nfn just_under_the_limit() { assert!(!vec![1u8; 240 << 20].contains(&0)) }";
    let (ran, results) = attempt(&scratch, &source, "40");
    #[rustfmt::skip]
    assert_eq!(results, [
        "check passed", "check exited", "check memory", "check overflow", "check failed",
        "example passed", "example overflow", "example memory", "example failed",
        "test overflow", "test memory", "test failed", "test exited", "test passed",
    ]);
    assert_says(&ran.out, &["Stack overflow", "Too much memory", "process::exit", "right: 3"]);
    assert_eq!((ran.status, scratch.running()), (101, 0));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_constant_fails_and_so_do_own_tests_that_do_not_compile() {
    let source = first_with("YELLOW") + &own("a", "missing();");
    let (ran, results) = attempt(&Scratch::take(), &source, "60");
    #[rustfmt::skip]
    assert_eq!(results, [
        "check passed", "check failed", "check failed", "check failed", "check passed",
        "example passed", "example failed",
        "test failed",
    ]);
    assert_says(&ran.out, &["but yours gave: Colour { red: 255, green: 255, blue: 0 }"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn common_panics_are_put_into_plain_words() {
    let body = "match first.red {
        200 => colours[colours.len()],
        _ if rest.is_empty() => colours[rest.len() - 1],
        _ => colours[(rest.len() as i32 - 9) as usize],
    }";
    let ran = Scratch::take().check(FIRST, &first_with(body));
    assert_says(&ran.out, &["count from 0", "can't go below 0", "was a negative number"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_remark_waits_until_nothing_has_failed() {
    let scratch = Scratch::take();
    let wish = |slashes: &str, name: &str| {
        let purpose = match name {
            "playable" => "lists the dominoes of a hand that fit the end of the chain",
            "without" => "gives the hand that is left once a domino has been played",
            _ => "gives the number that shows at the end of the chain after a domino",
        };
        format!(
            "{slashes} Purpose: {purpose}.\n{slashes} Contract: {name} : -> ()\nfn {name}() {{}}\n"
        )
    };
    let calls = "playable(); without(); far_end(); Some(hand.to_vec())";
    let two = stub("10_wish_list").replace("    todo!()\n", calls)
        + &wish("//", "playable")
        + &wish("///", "without");
    let ran = scratch.check("10_wish_list", &(two.clone() + "fn far_end() {}"));
    assert_says(&ran.out, &["look  playable", "`far_end` has no contract"]);
    assert!(!ran.out.contains("not a doc comment"), "{}", ran.out);
    let ran = scratch.check("10_wish_list", &(two + &wish("///", "far_end")));
    assert_says(&ran.out, &["not a doc comment"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_file_put_back_with_an_old_date_is_not_judged_by_the_one_it_replaced() {
    let scratch = Scratch::take();
    assert_eq!(scratch.check(FIRST, &first_with(RIGHT)).status, 0);
    let source = first_with("RED");
    scratch.save(FIRST, &source);
    let file = File::options().write(true).open(scratch.file(FIRST)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_says(&scratch.check(FIRST, &source).out, &["Run it again"]);
    assert_says(&scratch.check(FIRST, &source).out, &["2 of 5 passed"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_time_limit_that_is_no_number_of_seconds_is_refused() {
    let ran = run(Scratch::take().cargo_test(FIRST).env("PEGS_TIME_LIMIT", "soon"));
    assert_says(&ran.err, &[r#"PEGS_TIME_LIMIT is "soon""#]);
    assert_eq!(ran.status, 101);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_library_is_out_of_the_students_reach() {
    let source = stub("14_is_legal") + "use pegs::peg::legal_moves;\nuse support::peg::Game;\n";
    let ran = Scratch::take().check("14_is_legal", &source);
    assert_says(&ran.err, &["unresolved import `support::peg::Game`", "unlinked crate `pegs`"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_exercise_that_does_not_compile_holds_up_no_other() {
    let scratch = Scratch::take();
    scratch.save(FIRST, &first_with(RIGHT));
    scratch.save("13_legal_examples", "fn (");
    scratch.save("14_is_legal", &stub("14_is_legal").replace("todo!()", "true"));
    fs::remove_file(scratch.file("project")).unwrap();
    let ran = run(&mut scratch.cargo_test(""));
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&words, &["01_sum_colours done", "13_legal_examples does not compile"]);
    assert_says(&words, &["14_is_legal not passing yet", "project does not compile", " 1 of "]);
    assert_eq!(ran.status, 101);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn filters_and_the_options_of_any_rust_tests_are_obeyed() {
    let scratch = Scratch::take();
    let tests =
        "#[test] fn empty_one() { println!(\"hello\") }\n#[test] #[ignore] fn later() { panic!() }";
    scratch.save(FIRST, &(first_with(RIGHT) + tests));
    let test = |arguments: &[&str]| run(scratch.cargo_test(FIRST).args(arguments));
    let filtered = test(&["empty"]).out;
    assert_says(&filtered, &["the empty list", "your tests: empty_one", "2 of 2 passed"]);
    assert!(!filtered.contains("Done!") && !filtered.contains("hello"), "{filtered}");
    assert_says(&test(&["--", "--nocapture", "--skip", "colour"]).out, &["empty_one ----\nhello"]);
    assert_says(&test(&["--", "--ignored"]).out, &["FAILED  your tests: later", "0 of 1"]);
    assert_says(&test(&["--", "--loud"]).err, &["--loud is not one of"]);

    // This is all that `cargo nextest` asks of a test program.
    let listed = test(&["--", "--list", "--format", "terse"]).out;
    assert_says(&listed, &["no amount goes above 255: test\n", "your tests: later: test\n"]);
    assert_eq!(
        test(&["--", "--list", "--format", "terse", "--ignored"]).out,
        "your tests: later: test\n"
    );
    assert_says(&test(&["--", "--exact", "your tests: empty_one", "--nocapture"]).out, &["1 of 1"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_project_is_tried_at_home_as_in_grading_and_on_the_courses_own_assignment() {
    let (scratch, Some(right)) = (Scratch::take(), solution("project")) else { return };
    let test = |source: &str| {
        scratch.save("project", source);
        run(&mut scratch.cargo_test("project")).out
    };
    let code = right.split("#[cfg(test)]").next().unwrap();
    let token = test(&format!("{code}#[test] fn t() {{ assert_eq!(stuck().len(), 4) }}"));
    assert_says(
        &token,
        &["FAILED  your tests notice", "Write a test that would fail", "goes wrong"],
    );
    let borrowed =
        test(&format!("{code}#[test] fn t() {{ assert!(pegs::grid::posn(1, 1).row == 1) }}"));
    assert_says(&borrowed, &["ok  answer is right on 5 rows", "module or crate `pegs`"]);

    let assignment = scratch.top.join("exercises/project/assignment");
    fs::create_dir_all(&assignment).unwrap();
    for file in ["assignment.toml", "cases.txt"] {
        fs::write(assignment.join(file), read(&format!("book/samples/queens/{file}"))).unwrap();
    }
    let judge = scratch.top.join("exercises/.judge");
    fs::create_dir_all(&judge).unwrap();
    fs::write(judge.join("judge.rs"), read("book/samples/queens/judge.rs")).unwrap();
    let queens = test(&read("book/samples/queens/staff/solution.rs"));
    fs::remove_dir_all(assignment).unwrap();
    fs::remove_dir_all(judge).unwrap();
    assert_says(&queens, &["ok  answer is right on larger boards", "Done!"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_test_may_take_its_cases_from_a_table_or_a_range() {
    let (scratch, name) = (Scratch::take(), "w03_first_tests");
    let with = |test: &str| scratch.check(name, &(stub(name).replace("< 3", "<= 3") + test));
    let table = "#[test] fn all() {
        for (pegs, points) in [(1, 10), (2, 5), (3, 5), (4, 0)] { assert_eq!(score(pegs), points) }
    }";
    let range = "#[test] fn all() {
        assert_eq!(score(1), 10);
        for pegs in 2..4 { assert_eq!(score(pegs), 5) }
        for pegs in 4..=9 { assert_eq!(score(pegs), 0) }
    }";
    for test in [table, range] {
        assert_says(&with(test).out, &["2 of 2 passed"]);
    }
    assert_says(&with(&table.replace("(3, 5), ", "")).out, &["tries `score(3)`"]);
    assert_says(&with(&range.replace("4..=9", "5..=9")).out, &["tries `score(4)`"]);
}
