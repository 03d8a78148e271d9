//! `pegs list`, `check`, `hint`, `watch` and `reset`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use pretty_assertions::assert_eq;

use super::scratch::{FIRST, RIGHT, Scratch, assert_says, first_with, names, stub};
use crate::common::{Ran, pegs, run};

/// Runs `pegs` with `arguments`, in the copy's `exercises/FOLDER`.
fn ask(scratch: &Scratch, folder: &str, arguments: &[&str]) -> Ran {
    run(&mut scratch.inside(folder, pegs(arguments)))
}

/// The exercise that follows the first.
const SECOND: &str = "02_count_pegs";

/// The exercises that are to be finished.
fn counted() -> Vec<String> {
    names().into_iter().filter(|name| name != "scratch").collect()
}

/// What `pegs list` says of the first exercise.
fn listed(scratch: &Scratch) -> String {
    ask(scratch, "", &["list"]).out.lines().find(|line| line.starts_with(FIRST)).unwrap().into()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn progress_follows_the_file_through_every_change() {
    let scratch = Scratch::take();
    let fresh = ask(&scratch, "", &["list"]);
    assert_eq!(fresh.out.matches("not started").count(), counted().len());
    assert_says(&fresh.out, &["Recursion on a list", &format!("`pegs check {}`", counted()[0])]);

    scratch.save(FIRST, &first_with(RIGHT));
    let ran = ask(&scratch, "", &["check", "1"]);
    assert_says(&ran.out, &["6 of 6 passed. Done!"]);
    assert_eq!(ran.status, 0);
    let remembered = run(scratch.inside("", pegs(&["list"])).env("CARGO", "no-such-program"));
    assert_says(&remembered.out, &["  done  ", "\n1 of "]);
    assert_says(&ask(&scratch, "", &["hint"]).out, &[SECOND]);

    scratch.save(FIRST, &first_with("*first"));
    assert_says(&listed(&scratch), &["3 of 6 passed"]);
    scratch.save(FIRST, &first_with("nothing"));
    assert_says(&listed(&scratch), &["does not compile"]);
    let ran = ask(&scratch, "", &["check"]);
    assert_says(&ran.out, &["cannot find value `nothing`", "Start with the first error"]);
    assert!(!ran.out.contains("not given"), "{}", ran.out);
    assert_eq!(ran.status, 1);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_student_who_reaches_for_the_library_is_told_not_to_add_it() {
    let scratch = Scratch::take();
    for path in ["pegs::peg::pegs_left", "support::peg::pegs_left"] {
        scratch.save(FIRST, &format!("{}use {path};\n", stub(FIRST)));
        assert_says(&ask(&scratch, "", &["check", "1"]).out, &["not given", "leave Cargo.toml"]);
    }
}

#[test]
fn an_exercise_is_named_by_its_number_or_its_folder() {
    let scratch = Scratch::for_reading();
    for word in
        ["14", "014", "14_is_legal", "is_legal", "exercises/14_is_legal/", "14_is_legal\\src"]
    {
        assert_says(&ask(&scratch, "", &["hint", word]).out, &["Hint 1 of 3 for 14_is_legal"]);
    }
    for arguments in [&["hint"][..], &["hint", "."]] {
        assert_says(&ask(&scratch, "14_is_legal/src", arguments).out, &["for 14_is_legal"]);
    }
    for word in ["99", "0", "", "legal"] {
        let ran = ask(&scratch, "", &["hint", word]);
        assert_says(&ran.err, &[&format!("there is no exercise {word:?}"), "pegs list"]);
        assert_eq!(ran.status, 2);
    }
}

#[test]
fn the_warm_ups_come_first_but_not_for_a_student_who_is_past_them() {
    let scratch = Scratch::for_reading();
    let hint = |arguments: &[&str]| ask(&scratch, "", &[&["hint"], arguments].concat()).out;
    assert_says(&hint(&[]), &["for w01_"]);
    for (word, start) in [("w1", "w01_"), ("W10", "w10_"), ("d1", "d1_"), ("1", "01_")] {
        assert_says(&hint(&[word]), &[&format!("for {start}")]);
    }
    std::fs::remove_file(scratch.file(SECOND)).unwrap();
    assert_says(&hint(&[]), &[&format!("for {FIRST}")]);
}

#[test]
fn hints_come_one_level_at_a_time() {
    let scratch = Scratch::for_reading();
    let shown = |level| ask(&scratch, "", &["hint", "1", "--level", level]).out;
    assert_eq!(
        ["1", "2", "3", "4"].map(|level| shown(level).matches("Hint ").count()),
        [1, 2, 3, 0]
    );
    assert_says(&shown("2"), &["--level 3"]);
    assert!(!shown("3").contains("--level"));
}

/// A running `pegs watch`, and the lines that it prints.
struct Watching(Child, Receiver<String>);

impl Watching {
    fn start(scratch: &Scratch, arguments: &[&str]) -> Watching {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegs"));
        command.arg("watch").args(arguments).current_dir(&scratch.top);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.envs(scratch.variables()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Watching(child, lines)
    }

    fn press(&self, key: char) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{key}").unwrap();
    }

    /// All that it prints up to the next line that holds `piece`.
    fn until(&self, piece: &str) -> String {
        let mut text = String::new();
        while !text.contains(piece) {
            let line = self.1.recv_timeout(Duration::from_secs(300));
            text += &line.unwrap_or_else(|_| panic!("no {piece:?} after:\n{text}"));
            text.push('\n');
        }
        text
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn watch_reruns_on_a_save_abandons_a_stale_run_and_moves_on() {
    let scratch = Scratch::take();
    scratch.save(FIRST, &(stub(FIRST) + "\n"));
    let watching = Watching::start(&scratch, &[]);
    assert_says(&watching.until("Watching"), &["0 of 6 passed"]);

    scratch.save(FIRST, &first_with("*first"));
    let text = watching.until("3 of 6 passed") + &watching.until("Watching");
    assert_eq!(text.matches("It should give").count(), 1, "{text}");

    scratch.save(FIRST, &first_with("one + other"));
    let text = watching.until("could not be checked") + &watching.until("Watching");
    assert_eq!(text.matches("cannot find value").count(), 1, "{text}");

    let sign = scratch.top.join("looping");
    let body =
        format!("{{ std::fs::write({sign:?}, []).unwrap(); loop {{ std::thread::park() }} }}");
    scratch.save(FIRST, &first_with(&body));
    let has_begun = |_| {
        thread::sleep(Duration::from_millis(20));
        sign.exists()
    };
    assert!((0..6000).any(has_begun), "the save was not noticed");

    scratch.save(FIRST, &first_with(RIGHT));
    let text = watching.until("Watching");
    assert_says(&text, &["Done!", &format!("{FIRST} is done. Next, open exercises/{SECOND}/")]);
    assert!(!text.contains("STOPPED"), "{text}");
    assert_eq!(scratch.running(), 0);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn watch_follows_the_exercise_that_was_saved_and_has_keys() {
    let scratch = Scratch::take();
    let mut watching = Watching::start(&scratch, &[]);
    watching.until("Watching");
    scratch.save(SECOND, &(stub(SECOND) + "\n"));
    assert_says(&watching.until("Watching"), &[&format!("{SECOND}: 0 of")]);
    for level in [1, 2, 3, 3] {
        watching.press('h');
        assert_says(&watching.until("Watching"), &[&format!("Hint {level} of 3 for {SECOND}")]);
    }
    watching.press('l');
    assert_says(&watching.until("Watching"), &["project", " done. Next:"]);
    watching.press('q');
    assert!(watching.0.wait().unwrap().success());

    let named = Watching::start(&scratch, &["1"]);
    named.until("Watching");
    scratch.save(SECOND, &stub(SECOND));
    assert_says(&named.until("Watching"), &[&format!("stays with {FIRST}")]);
}
