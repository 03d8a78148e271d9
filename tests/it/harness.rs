//! The harness's judge, its cases and its doc examples, called directly.
#![cfg(feature = "cli")]

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use pegs::harness::{
    self, Blame, Compiler, Document, Limits, Mistake, Referee, Runner, Source, Stop, Trial,
    WrittenMove,
};
use pretty_assertions::assert_eq;

fn referee(judge: &str, cases: &str, cache: Option<&Path>) -> Referee {
    Referee::new(Document::new("judge.rs", judge), Document::new("cases.txt", cases), cache)
        .unwrap()
}

fn triangle() -> Referee {
    referee(harness::TRIANGLE_JUDGE, harness::TRIANGLE_CASES, None)
}

fn one_file(name: &str, code: &str) -> Source {
    let files = BTreeMap::from([("src/lib.rs".to_string(), code.to_string())]);
    Source { name: name.into(), root: "src/lib.rs".into(), files }
}

#[test]
fn the_triangle_has_34_starts_of_which_21_can_be_won() {
    let cases = triangle().samples().unwrap();
    let solvable = cases.iter().filter(|case| case.solution.is_some()).count();
    assert_eq!((cases.len(), solvable), (34, 21));
    assert_eq!((&*cases[33].group, &*cases[33].call), ("5 rows", "answer(5, (5, 5))"));
}

#[test]
fn a_slip_in_a_file_of_cases_names_its_line() {
    let refusal = |text| triangle().cases("cases.txt", text).unwrap_err().to_string();
    assert_eq!(
        refusal("# Two.\n\n4 2,1\n4 2,3"),
        "cases.txt:4: a triangle of 4 rows has no hole at 2,3"
    );
    assert!(refusal("[small\n2 1,1").starts_with("cases.txt:1: a heading is"));
    assert!(refusal("four").starts_with("cases.txt:1: a case is the number of rows"));
    assert!(refusal("# None.").contains("list from 1 to"));
    let cases = triangle().cases("", "\u{feff}[a] together\r\n2 1,1\r\n[b]\r2 2,1").unwrap();
    assert_eq!([cases[0].together, cases[1].together], [true, false]);
}

#[test]
fn each_wrong_answer_gets_its_own_name_and_is_replayed_as_far_as_it_is_legal() {
    let referee = triangle();
    let case = referee.case("4 2,2").unwrap();
    let line = case.solution.clone().unwrap();
    let mistake = |answer| {
        let judged = referee.judged(vec![harness::Attempt::new(&case, Ok(answer))]).unwrap();
        judged[0].fault.as_ref().map(|fault| fault.mistake)
    };
    let from_zero = |it: &WrittenMove| {
        format!("{:?}", Vec::from_iter(harness::numbers_in(it).iter().map(|n| n - 1)))
    };
    let twice = [&line[..3], &line[2..]].concat();
    assert_eq!(mistake(Some(line.clone())), None);
    assert_eq!(mistake(None), Some(Mistake::Missed));
    assert_eq!(mistake(Some(line[..7].to_vec())), Some(Mistake::Unfinished));
    assert_eq!(mistake(Some(twice.clone())), Some(Mistake::Illegal));
    assert_eq!(mistake(Some(line.iter().map(from_zero).collect())), Some(Mistake::CountsFromZero));
    assert_eq!(mistake(Some(line.iter().rev().cloned().collect())), Some(Mistake::Backwards));
    let stages = referee.stages(&case, &twice).unwrap();
    assert_eq!((stages.len(), &*stages[0].sketch), (4, "o===\nox==\nooo=\noooo"));
}

#[test]
fn doc_examples_run_as_rustdoc_runs_them_and_a_drawing_is_told_to_take_a_label() {
    let code = "\
        /// ```\n/// # use work::two;\n/// assert_eq!(two(), 2);\n/// ```\n\
        /// ```should_panic\n/// panic!();\n/// ```\n\
        /// ```text\n/// o x\n/// ```\n\
        /// ```rust\n/// fn main() { assert_eq!(work::two(), 3) }\n/// ```\n\
        /// ```\n/// \"7\".parse::<u8>()?;\n/// Ok::<(), std::num::ParseIntError>(())\n/// ```\n\
        pub fn two() -> u8 { 2 }\n";
    let results = |code: &str| {
        let source = one_file("work", code);
        let compiler = Compiler::find(&env::temp_dir()).unwrap();
        let space = compiler.workspace(None).unwrap();
        let suite = harness::suite(&space, &source, &[], "").unwrap().unwrap();
        let tests = suite.run(Limits { seconds: 60.0, megabytes: 256 }, None).unwrap();
        Vec::from_iter(tests.into_iter().map(|test| (test.name, test.stop)))
    };
    let found = results(code);
    let passed = found.iter().filter(|(_, stop)| stop.is_none()).map(|(name, _)| name);
    assert_eq!(Vec::from_iter(passed), ["two (line 1)", "two (line 5)", "two (line 14)"]);
    assert!(matches!(&found[2].1, Some(Stop::Panicked(why)) if why.contains("at src/lib.rs:12:")));
    let drawn = results("/// ```\n/// o x =\n/// ```\npub struct Board;");
    assert!(matches!(&drawn[0].1, Some(Stop::Uncompiled(why)) if why.contains("label it `text`")));
}

#[test]
fn at_home_the_judge_solves_a_list_of_cases_once_unless_its_note_is_cut_short() {
    let cache = tempfile::tempdir().unwrap();
    let call = |cases| {
        referee(harness::TRIANGLE_JUDGE, cases, Some(cache.path()))
            .samples()
            .unwrap()
            .remove(0)
            .call
    };
    assert_eq!(call("4 2,1"), "answer(4, (2, 1))");
    let note = fs::read_dir(&cache).unwrap().next().unwrap().unwrap().path().join("note");
    let marked = fs::read_to_string(&note).unwrap().replace("4, (2, 1)", "noted");
    fs::write(&note, &marked).unwrap();
    assert_eq!([call("4 2,1"), call("4 2,2")], ["answer(noted)", "answer(4, (2, 2))"]);
    fs::write(&note, &marked[..marked.len() - 1]).unwrap();
    assert_eq!(call("4 2,1"), "answer(4, (2, 1))");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn two_misreadings_may_not_share_a_name() {
    let judge = harness::TRIANGLE_JUDGE.replace("may land on wood", "may land on another peg");
    let refusal = referee(&judge, "4 2,1", None).misreadings().unwrap_err().to_string();
    assert!(refusal.contains("another peg\" needs a name of its own"), "{refusal}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn at_home_a_changed_judge_is_asked_again() {
    let cache = tempfile::tempdir().unwrap();
    let cases = |judge: &str| referee(judge, "4 2,1", Some(cache.path())).samples();
    assert!(cases(harness::TRIANGLE_JUDGE).is_ok());
    let smaller = harness::TRIANGLE_JUDGE.replace("MOST_ROWS: usize = 6", "MOST_ROWS: usize = 3");
    assert!(cases(&smaller).unwrap_err().to_string().contains("from 2 to 3 rows"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn at_home_each_save_gets_the_graders_verdict_even_when_two_trials_overlap() {
    let cache = tempfile::tempdir().unwrap();
    let referee = referee(harness::TRIANGLE_JUDGE, "2 1,1\n3 1,1", None);
    let limits = Limits { seconds: 60.0, megabytes: 256 };
    let verdict = |runner: Runner, rows: usize| {
        let code = format!(
            "type Place = (usize, usize);
             pub fn answer(rows: usize, _: Place) -> Option<Vec<(Place, Place)>> {{
                 if rows == {rows} {{ Some(Vec::new()) }} else {{ None }}
             }}
             #[test] fn two() {{ assert_eq!(answer(2, (1, 1)), None) }}"
        );
        let source = one_file("project", &code);
        let trial = runner.trial(&source).unwrap();
        let right = Vec::from_iter(trial.attempts.iter().map(harness::Attempt::is_right));
        (right, trial.tests.unwrap().remove(0).stop, trial.mutants.map(|it| it.noticed))
    };
    let runner = |compiler| Runner::new(compiler, referee.clone(), "answer", limits).unwrap();
    let grader = || runner(Compiler::find(cache.path()).unwrap());
    let home = || runner(Compiler::keeping(cache.path(), true).unwrap());
    let (two, three) = (verdict(grader(), 2), verdict(grader(), 3));
    assert_eq!([&two.0, &three.0], [&[false, true], &[true, false]]);
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(verdict(home(), 2), two));
        assert_eq!(verdict(home(), 3), three);
    });
    assert_eq!([verdict(home(), 2), verdict(home(), 3)], [two, three]);
}

#[test]
fn a_program_is_stopped_at_each_limit_on_any_system() {
    let stop = |line: &str, seconds, megabytes| {
        let mut search = Command::new(env!("CARGO_BIN_EXE_pegs"));
        search.args(line.split(' ')).args(["--time-limit", "600"]);
        harness::child::run(search, Limits { seconds, megabytes }, "").unwrap().stop()
    };
    assert_eq!(stop("count french --method memo", 600.0, 40), Stop::OutOfMemory);
    assert_eq!(stop("count french --method backtrack", 0.2, 1024), Stop::NeverEnds);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_test_that_only_prints_of_failure_notices_no_mutant() {
    let code = r#"
        pub fn answer(rows: usize, _: (usize, usize)) -> Option<Vec<()>> {
            (rows == 2).then(Vec::new)
        }
        #[test] fn talks() {
            println!("FAILED\nsearch --- FAILED");
            std::thread::sleep(std::time::Duration::from_millis(500));
        }"#;
    let source = one_file("project", code);
    let (compiler, limits) =
        (Compiler::find(&env::temp_dir()).unwrap(), Limits { seconds: 60.0, megabytes: 256 });
    let trial = Runner::new(compiler, triangle(), "answer", limits).unwrap().trial(&source);
    let tally = trial.unwrap().mutants.unwrap();
    assert_eq!((tally.tried, tally.noticed), (3, 0));
}

/// The trial of the triangle's model solution on `cases`, with each of `changes` made to it.
fn trial_of_model(changes: &[(&str, &str)], cases: &str, seconds: f64) -> Trial {
    let mut code = include_str!("../../src/assignments/triangle/staff/solution.rs").to_string();
    for (old, new) in changes {
        assert_eq!(code.matches(old).count(), 1, "{old}");
        code = code.replace(old, new);
    }
    let referee = referee(harness::TRIANGLE_JUDGE, cases, None);
    let (compiler, limits) =
        (Compiler::find(&env::temp_dir()).unwrap(), Limits { seconds, megabytes: 256 });
    let runner = Runner::new(compiler, referee, "solitaire", limits).unwrap();
    runner.trial(&one_file("project", &code)).unwrap()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_misreading_is_named_but_earns_nothing_more_if_the_solver_also_runs_out_of_time() {
    let hang = ("    let moves = solitaire(", "    while rows == 5 {} let moves = solitaire(");
    let lack = ("(-1, 0), (1, 1)", "(1, 0), (1, 1)");
    let trial = trial_of_model(&[hang, lack], harness::TRIANGLE_CASES, 1.0);
    let cause = trial.cause.unwrap();
    assert_eq!(cause.blame, Blame::Misreading { earns: false });
    assert!(cause.name.contains("No jump goes straight up"), "{}", cause.name);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mutant_that_spins_in_a_bare_loop_is_noticed_and_leaves_no_doubt() {
    let spin = "    if board.is_empty() { loop {} } let mut moves = Vec::new();";
    let trial = trial_of_model(&[("    let mut moves = Vec::new();", spin)], "4 2,1\n4 2,2", 5.0);
    let tally = trial.mutants.unwrap();
    assert_eq!((tally.tried, tally.doubt()), (tally.made, None));
}
