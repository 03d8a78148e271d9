//! Each fault is charged to one item, with the smallest board that shows it.

use pegs::review::{Ending, Item, Run, Standing};

use super::{HEAVY, QUEENS, RELEASED, TIDY, TRIANGLE, changed, endings, expect};

/// The run of the tidy design, with `old` replaced by `new`.
fn tidy(old: &str, new: &str) -> Run {
    HEAVY.run(&changed(TIDY, old, new))
}

/// The run of the triangle's model solution, with `old` replaced by `new`.
fn model(old: &str, new: &str) -> Run {
    TRIANGLE.run(&changed(&TRIANGLE.read("staff/solution.rs"), old, new))
}

#[test]
fn a_stub_and_older_work_are_not_run() {
    for term in [&TRIANGLE, &QUEENS] {
        expect(&term.run(&term.read("stub.rs")), "----", &["`board_of` is not written"]);
    }
    expect(&TRIANGLE.run(RELEASED), "----", &["Write `board_of` and `drawing_of`."]);
}

#[test]
fn a_wrong_helper_is_named_and_the_search_is_not_blamed() {
    let run = model("(-1, 0), (1, 1)", "(1, 0), (1, 1)");
    expect(&run, "PPPF", &["`legal_moves` leaves out the move ((3, 1), (1, 1))"]);
    assert_eq!((&*run.wishes[0].helper, run.wishes[0].standing), ("legal_moves", Standing::Wrong));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_fault_of_the_data_is_told_from_a_slip_in_a_translation() {
    expect(&tidy("'h' => Heavy", "'h' => Plain"), "F---", &["These two boards have one value."]);
    expect(&tidy("Heavy => 'h'", "Heavy => 'o'"), "F---", &["only a slip in `drawing_of`"]);
    expect(&tidy("Empty => 'x'", "Empty => '.'"), "F---", &["comes back changed", ". ."]);
    expect(&tidy("{ from, to }\n", "{ from, to: from }\n"), "FPP-", &["`move_of` or `places_of`"]);
    expect(
        &tidy("_ => Empty,", "_ => panic!(\"no such cell\"),"),
        "F---",
        &["panics", "no such cell"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_example_and_a_measure_are_shown_beside_what_is_right() {
    let run = tidy("vec![Plain, Plain, Plain, Empty]", "vec![Plain, Plain, Heavy, Empty]");
    expect(&run, "PFPP", &["Your `after` is not", "o o h x     o o o x"]);
    let run = tidy("Heavy => 2", "Heavy => 1");
    expect(&run, "PPFP", &["Your measure is 2 before this move, and 2 after it."]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_wrong_search_fails_item_five() {
    for (old, new, said) in [
        ("if is_won(board, goal) {", "if legal_moves(board).is_empty() {", "does not win"),
        ("return Some(vec![]);", "return None;", "already won"),
        ("rest.insert(0, m);", "rest.push(m);", "played backwards"),
        ("in legal_moves(board) {", "in legal_moves(board).into_iter().take(1) {", "dead end"),
        ("solitaire(&make_move(board, m), goal)", "solitaire(board, goal)", "overflows the stack"),
        ("if is_won(board, goal) {", "if is_won(board, (goal.1, goal.0)) {", "`answer` gives"),
        ("if is_won(board, goal) {", "loop {} if true {", "may never end"),
        ("&make_move(board, m)", "&make_move(&make_move(board, m), m)", "where it is illegal"),
    ] {
        expect(&tidy(old, new), "PPPF", &[said]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_helper_that_sends_the_search_round_for_ever_is_named() {
    let run = tidy("todo!(\"after\")", "board.clone()");
    expect(&run, "PPPF", &["`make_move` leaves another board"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_helper_that_only_has_a_wishs_header_is_not_blamed() {
    let stuck =
        "fn is_stuck(board: &Board) -> bool { legal_moves(board).is_empty() }\n#[cfg(test)]";
    let run = model("#[cfg(test)]", stuck);
    expect(&run, "PPPP", &[]);
    assert_eq!((&*run.wishes[2].helper, run.wishes[2].standing), ("is_stuck", Standing::Differs));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn what_cannot_be_run_is_named_with_what_would_let_it() {
    let spare = changed(TIDY, "in legal_moves(board) {", "in legal_moves(board, goal) {");
    let spare = changed(
        &spare,
        "fn legal_moves(board: &Board)",
        "fn legal_moves(board: &Board, peg: Place)",
    );
    expect(&HEAVY.run(&spare), "PPP-", &["`legal_moves` cannot be granted", "`peg`"]);
    let aimless = changed(TIDY, "if is_won(board, goal) {", "if is_won(board) {");
    let aimless = changed(&aimless, "is_won(board: &Board, goal: Place)", "is_won(board: &Board)");
    expect(&HEAVY.run(&aimless), "PPP-", &["`is_won`", "not handed the goal"]);
    expect(&tidy("todo!(\"won\")", "todo!(\"wins\")"), "PPP-", &["no such wish", "\"pegs\""]);
    expect(&tidy("todo!(\"moves\")", "todo!()"), "PPP-", &["`legal_moves` has no body"]);
    expect(&tidy("Heavy => 2", "Heavy => two"), "----", &["does not compile", "`two`"]);
    let wordy = changed(
        TIDY,
        "pub fn measure(",
        "pub fn measure(_: &Board) -> String { \"\".into() } fn other(",
    );
    expect(&HEAVY.run(&wordy), "PP-P", &["`measure` could not be called"]);
}

#[test]
fn a_false_claim_and_a_misreading_that_gets_past_fail_item_three_alone() {
    let third = |run: &Run| run.outcome(Item::Contract).unwrap().clone();
    let run = model("x/ox is won", "x/ox is not won");
    assert_eq!((endings(&run).as_str(), third(&run).ending), ("PPPP", Ending::Failed));
    assert!(third(&run).shown.contains("This is false: it is won."), "{run:#?}");
    let stub = TRIANGLE.read("stub.rs");
    assert_eq!(third(&TRIANGLE.run(&stub)).ending, Ending::NotRun);
    let few = changed(&stub, "// Write your claims here.", "x/ox is won //");
    assert_eq!(third(&TRIANGLE.run(&few)).ending, Ending::Failed);
}
