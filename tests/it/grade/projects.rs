//! Finished projects, and every accident that can befall one.

use pretty_assertions::assert_eq;

use super::{Class, SOUND, says, skip, solution};
use crate::common::root;

const ANSWER: &str = "pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {";

/// A sound design whose `answer` has this `body`.
fn answering(body: &str) -> String {
    format!("{SOUND}\ntype Place = (usize, usize);\n{ANSWER} {body} }}\n")
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_accident_gets_a_row_and_a_reason_and_keeps_the_reviews_marks() {
    let accidents = [
        ("broken", "1 + \"\"", "The code does not compile"),
        ("constant", "println!(\"ok\"); None", "It solved none"),
        ("exits", "println!(\"ok\"); std::process::exit(0)", "ends the program early"),
        ("floods", "loop { println!(\"{}\", \"ok\".repeat(999)) }", "prints too much"),
        ("illegal", "Some(vec![((1, 1), (usize::MAX, 1))])", "Move 1, from (1, 1)"),
        ("loops", "loop {}", "runs out of time"),
        ("panics", "panic!(\"<oops>\")", "&lt;oops&gt;"),
        (
            "recurs",
            "if hole != (1, 1) { return None }
             std::hint::black_box(answer(rows, hole)).filter(|_| true)",
            "overflows the stack",
        ),
        ("sleeps", "loop { std::thread::park() }", "runs out of time"),
    ];
    let class = Class::with(&[("out/rubric.toml", "version = 1\nlimits.seconds = 1\n")]);
    accidents
        .iter()
        .for_each(|(team, body, _)| class.put(&format!("in/{team}.rs"), answering(body)));
    class.put("in/unnamed.rs", SOUND);
    class.grade(&[]);
    for (team, _, reason) in accidents.into_iter().chain([("unnamed", "", "<code>answer</code>")]) {
        says(&class.page(&format!("teams/{team}")), reason);
        assert_eq!([&class.column("answer")[team], &class.column("wish_list")[team]], ["0", "6"]);
    }
    says(class.page("teams/illegal").split("review sheet").next().unwrap(), "<svg");
    let index = class.page("index");
    says(
        index.split("<td>The code runs out of time, and may never end</td>").nth(1).unwrap(),
        ">2<",
    );
    assert!(class.read("out/teams/floods.html").len() < 100_000);
}

#[test]
fn right_work_earns_everything_partly_right_work_a_share_and_a_regrade_runs_only_changes() {
    let Some(right) = solution("project") else { return };
    let with = |first: &str| right.replace(ANSWER, &format!("{ANSWER} {first}"));
    let class = Class::with(&[
        ("in/right/src/lib.rs", &with("print!(\"{}\", \"chatter\".repeat(9999));")),
        ("in/right/build.rs", "fn main() { panic!() }"),
        ("in/partly.rs", &with("if (rows, hole) == (4, (2, 1)) { std::process::exit(0) }")),
    ]);
    says(&class.grade(&[]), "Submissions run: 2.");
    assert_eq!(class.totals(), ["partly=98.82", "right=100"]);
    class.put("out/rubric.toml", "version = 1\npoints.answer = 34\n");
    says(&class.grade(&[]), "Submissions run: 0.");
    assert_eq!(class.totals(), ["partly=93", "right=94"]);
    class.put("in/partly.rs", answering("None"));
    says(&class.grade(&[]), "Submissions run: 1.");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_teams_tests_count_one_by_one_wherever_they_are() {
    let tests = "
        /// ```
        /// assert_eq!(project::answer(2, (1, 1)), None);
        /// ```
        /// ```
        /// assert_eq!(1, 2);
        /// ```
        pub fn documented() {}
        #[test] fn a_exits() { assert!(START != AFTER); std::process::exit(0) }
        #[test] fn b_passes() { pretty_assertions::assert_eq!(answer(2, (1, 1)), None) }
        #[test] fn c_fails() { assert_eq!(START, AFTER, \"the reason\") }
        #[test] fn d_asserts_nothing() {}
        #[test] #[should_panic] fn e_panics_as_it_should() { debug_assert!(START == AFTER) }
        #[test] #[ignore] fn f_is_ignored() { assert!(false) }";
    let looping =
        "#[test] fn a() { assert!(START != AFTER) } #[test] fn b() { loop {} } #[test] fn c() {}";
    let class = Class::with(&[
        ("in/mixed/src/lib.rs", &(answering("None") + tests)),
        (
            "in/mixed/tests/more.rs",
            "#[test] fn g() { assert!(project::answer(3, (1, 1)).is_none()) }",
        ),
        ("in/looping.rs", &(answering("None") + looping)),
        ("out/rubric.toml", "version = 1\nlimits.seconds = 1\n"),
    ]);
    class.grade(&[]);
    says(&class.page("teams/mixed"), "4 of 8 tests and examples");
    says(&class.page("teams/mixed"), "the reason");
    says(&class.page("teams/looping"), "b: An endless loop?");
    says(&class.page("teams/looping"), "1 of 3 tests and examples");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_run_keeps_what_it_finished_and_nothing_else() {
    use std::process::{Command, Stdio};
    let class = Class::with(&[
        ("in/a.rs", &answering("None")),
        ("in/b.rs", &answering("loop { std::thread::park() }")),
        ("out/rubric.toml", "version = 1\nlimits.seconds = 600\n"),
    ]);
    let mut grader = Command::new(env!("CARGO_BIN_EXE_pegs"));
    grader.args(["grade", "in", "--out", "out", "--jobs", "1"]).current_dir(class.path(""));
    grader.args((!*super::HAS_SANDBOX).then_some("--no-sandbox"));
    let mut grader = grader.stderr(Stdio::piped()).spawn().unwrap();
    let results = || std::fs::read_dir(class.path("out/cache")).map_or(0, Iterator::count);
    while results() == 0 && grader.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", grader.id())).status().unwrap();
    says(&String::from_utf8_lossy(&grader.wait_with_output().unwrap().stderr), "interrupted");
    assert_eq!((results(), class.path("out/grades.csv").exists()), (1, false));
    class.put("in/b.rs", "");
    says(&class.grade(&[]), "Submissions run: 0.");
}

#[test]
fn the_sample_class_gets_the_marks_that_the_book_describes() {
    let sample = root().join("exercises/solutions/class");
    if !sample.exists() {
        return skip("exercises/solutions has been deleted");
    }
    let class = Class::with(&[]);
    for entry in
        walkdir::WalkDir::new(&sample).into_iter().flatten().filter(|it| it.path().is_file())
    {
        let name = entry.path().strip_prefix(&sample).unwrap().to_str().unwrap();
        class.put(&name.replace("submissions", "in"), std::fs::read(entry.path()).unwrap());
    }
    class.grade(&["--roster", "roster.csv", "--signoffs", "signoffs", "--rubric", "rubric.toml"]);
    let totals =
        Vec::from_iter(class.column("total").into_values().filter(|it| !it.is_empty()).step_by(2));
    assert_eq!(totals, ["100", "75", "0", "39"]);
    says(&class.page("teams/team-2"), "The other diagonal is a line too");
    says(&class.page("teams/team-3"), "A solution is missed");
    says(&class.page("teams/team-4"), "overflows the stack");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn tests_are_found_loose_or_in_a_folder_and_under_the_teams_own_name_for_its_crate() {
    let lib = answering("None");
    let test = |name: &str| format!("#[test] fn a() {{ assert_ne!({name}::START, \"\") }}");
    let example = "/// ```\n/// assert_ne!(my_game::START, \"\");\n/// ```\nconst A: u8 = 0;";
    let class = Class::with(&[
        ("in/example.rs", &format!("{lib}{example}")),
        ("in/folder/src/lib.rs", &lib),
        ("in/folder/tests/it/main.rs", "mod a;"),
        ("in/folder/tests/it/a.rs", &test("my_game")),
        ("in/loose/lib.rs", &lib),
        ("in/loose/more.rs", &test("project")),
        ("in/other.rs", &(lib.clone() + &test("rand").replace("START", "random()"))),
        ("in/private.rs", &lib.replace("pub fn answer", "fn answer")),
    ]);
    class.grade(&[]);
    for (team, passed) in [("example", 1), ("folder", 1), ("loose", 1), ("other", 0)] {
        says(&class.page(&format!("teams/{team}")), &format!("{passed} of 1 tests and examples"));
    }
    let attention = class.column("attention");
    assert!(attention["other"].starts_with("The code does not compile in the team's tests."));
    assert!(attention["private"].starts_with("The grader cannot call `answer`."));
}

#[test]
fn a_missing_or_unreadable_file_does_not_cost_the_marks_for_the_others() {
    let lib = answering("None");
    let class = Class::with(&[
        ("in/missing.rs", &format!("mod extra;\n{lib}")),
        ("in/module/lib.rs", &format!("mod extra;\n{lib}")),
        ("in/module/extra.rs", "fn ("),
        ("in/tests/src/lib.rs", &lib),
        ("in/tests/tests/a.rs", "#[test] fn a( {"),
    ]);
    class.review(&[]);
    assert_eq!(class.totals(), ["missing=30", "module=30", "tests=30"]);
    says(&class.column("attention")["missing"], "The module extra.rs was not handed in");
    says(&class.column("attention")["module"], "extra.rs has a syntax error");
    class.grade(&["--stage", "product"]);
    assert_eq!(class.column("wish_list")["tests"], "6");
    says(&class.column("attention")["tests"], "tests/a.rs has a syntax error");
}
