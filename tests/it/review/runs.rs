//! How what a run has shown enters a report.

use pegs::review::{Ending, Item, ItemOutcome, Kind, Run, Scope, Status};
use pretty_assertions::assert_eq;

use super::{LISTS, review, summary};

fn outcome(item: Item, ending: Ending, subject: &str) -> ItemOutcome {
    let [subject, message, shown, help] =
        [subject, "it is so", "o\n\nx", "mend it"].map(String::from);
    ItemOutcome { item, ending, subject, message, shown, help }
}

#[test]
fn examples_are_left_to_a_person_until_they_are_run() {
    let read = review(LISTS, Scope::Review);
    assert_eq!(Vec::from_iter(read.findings().iter().map(|it| it.kind)), [Kind::ExampleUnread]);
    assert!(read.examples.iter().all(|example| example.status == Status::Look));
    let outcomes = vec![outcome(Item::Examples, Ending::Passed, "")];
    assert_eq!(read.with_run(Run { outcomes, ..Run::default() }).findings(), []);
}

#[test]
fn a_failure_is_a_gap_at_its_subject_and_what_was_not_run_is_a_doubt() {
    let outcomes = vec![
        outcome(Item::Helpers, Ending::Failed, "play"),
        outcome(Item::Examples, Ending::Failed, "after"),
        outcome(Item::Recipe, Ending::NotRun, "measure"),
    ];
    let report = review(LISTS, Scope::Review).with_run(Run { outcomes, ..Run::default() });
    let expected =
        ["missing 2 example-differs after", "look 4 not-run measure", "missing 5 run-failed play"];
    assert_eq!(summary(&report), expected);
    let shown = "\
missing[item 5]: it is so
  --> design.rs:75:4
   |
75 | fn play(board: &Board, jump: Move) -> Board {
   |    ^^^^
   | o
   |
   | x
   = help: mend it";
    assert_eq!(report.findings()[2].to_string(), shown);
    assert_eq!(report.findings()[1].line, report.definition("solitaire").unwrap().line);
}

#[test]
fn an_example_stands_as_it_was_drawn_and_is_otherwise_left_to_a_person() {
    let examples = [("stuck".into(), true), ("before".into(), false)].into();
    let report = review(LISTS, Scope::Review).with_run(Run { examples, ..Run::default() });
    let [stuck, before, after, _] = &report.examples[..] else { panic!("{report:#?}") };
    assert_eq!(
        [stuck.status, before.status, after.status],
        [Status::Ok, Status::Missing, Status::Look]
    );
}
