//! What `pegs run` says of all the starts on its page, and of a design.

use std::fs;

use super::scratch::{Scratch, assert_says};
use crate::common::{Ran, pegs, run};

/// Runs a project whose `answer` for a triangle has this `body`, and gives the page as well.
fn watched(scratch: &Scratch, body: &str, words: &str) -> (Ran, String) {
    let header = "pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>>";
    scratch.save("project", &format!("type Place = (usize, usize); {header} {{ {body} }}"));
    let mut command = scratch.inside("", pegs(&["run", "--html", "all.html"]));
    let ran = run(command.args(words.split(' ')));
    (ran, fs::read_to_string(scratch.top.join("exercises/all.html")).unwrap())
}

#[test]
fn a_right_start_does_not_hide_the_wrong_ones_and_a_missed_win_can_be_watched() {
    let (ran, page) = watched(&Scratch::for_reading(), "None", "4 --hole 1,1");
    let tally = "Right for 4 of the 10 first holes. Wrong for: 2,1; 2,2; 3,1; 3,3; 4,2; 4,3.";
    assert_says(&ran.out, &["this start has no solution", tally]);
    assert_says(&page, &[tally]);
    assert_eq!(ran.status, 1);
    let tables = page.split_once("json\">").unwrap().1.split_once("</script>").unwrap().0;
    let tables: serde_json::Value = serde_json::from_str(tables).unwrap();
    let starts = tables["starts"].as_array().unwrap().iter();
    let missed = starts.filter(|start| start["recording"]["preface"] != "");
    assert_eq!(Vec::from_iter(missed.map(|it| it["solution"].as_array().unwrap().len())), [8; 6]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn no_start_is_blamed_for_a_limit_that_it_shared() {
    // Only a program that has answered before goes on for ever.
    let body =
        "static ASKED: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
        if ASKED.fetch_add(1, std::sync::atomic::Ordering::SeqCst) == 2 { loop {} }
        None";
    let (ran, _) = watched(&Scratch::for_reading(), body, "2");
    assert_says(&ran.out, &["Right for 3 of the 3 first holes."]);
    assert_says(&ran.err, &["Together, these starts passed a limit"]);
    assert_eq!(ran.status, 0);
}

#[test]
#[cfg(feature = "staff")]
#[ignore = "slow: .ci/run runs it"]
fn a_design_is_played_with_its_wishes_granted_and_is_told_so() {
    let scratch = Scratch::for_reading();
    let ask = |words: &str| run(scratch.inside("", pegs(&[])).args(words.split(' ')));
    let rules = "--seed 1 --shape square --twist heavy --twist goal";
    assert_eq!(ask(&format!("assignment new ../wished {rules}")).status, 0);
    scratch.save("project", include_str!("../design/cases/tidy.rs"));
    let ran = ask("run 2 --html design.html --assignment ../wished");
    let granted = "Your wishes are granted: the judge stands in for ";
    assert_says(&ran.out, &["Move 1: ", "Right: your answer wins", granted]);
    assert_says(
        &fs::read_to_string(scratch.top.join("exercises/design.html")).unwrap(),
        &[granted],
    );
}
