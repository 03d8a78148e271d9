//! A sound design passes, whatever its style and its puzzle.

use pegs::review::{Run, Standing};

use super::{HEAVY, QUEENS, TIDY, TRIANGLE, Term, changed, expect, wished};

/// The wishes that the helpers of a seeded model solution replace.
const WISHES: [(&str, &str); 3] =
    [("is_won", "won"), ("legal_moves", "moves"), ("make_move", "after")];

fn standings(run: &Run) -> Vec<(&str, &str, Standing)> {
    run.wishes.iter().map(|it| (it.helper.as_str(), it.wish.as_str(), it.standing)).collect()
}

#[test]
fn a_triangle_may_leave_its_wood_out_and_work_on_slices() {
    let run = TRIANGLE.run(include_str!("cases/ragged.rs"));
    expect(&run, "PPPP", &[]);
    assert_eq!(Vec::from_iter(run.examples.into_values()), [true; 4]);
}

#[test]
fn a_written_helper_is_tried_against_the_wish_that_it_replaces() {
    let run = TRIANGLE.run(&wished(&TRIANGLE.read("staff/solution.rs"), &[("make_move", "after")]));
    expect(&run, "PPPP", &[]);
    let expected =
        [("make_move", "after", Standing::Granted), ("legal_moves", "moves", Standing::Written)];
    assert_eq!(standings(&run), expected);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn methods_modules_undoing_and_a_stack_of_ones_own_all_run() {
    for design in [
        TIDY,
        include_str!("cases/goal-inside.rs"),
        include_str!("cases/impl.rs"),
        include_str!("cases/javadoc.rs"),
        include_str!("cases/modules.rs"),
        include_str!("cases/stack.rs"),
        include_str!("cases/strings.rs"),
        include_str!("cases/undo.rs"),
    ] {
        expect(&HEAVY.run(design), "PPPP", &[]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_design_may_be_private_in_files_of_its_own_with_windows_line_ends() {
    let inner =
        changed(&TRIANGLE.read("staff/solution.rs"), "pub fn measure", "/* é */ fn measure");
    let inner =
        format!("\u{feff}{}", wished(&inner, &[("make_move", "after")]).replace('\n', "\r\n"));
    let root = "#![forbid(unsafe_code)] mod team; pub use team::answer;";
    let files = [
        ("src/lib.rs", root),
        ("src/team.rs", "mod ours; pub use ours::answer;"),
        ("src/team/ours.rs", &inner),
    ];
    let run = TRIANGLE.run_files(&files);
    expect(&run, "PPPP", &[]);
    assert_eq!(standings(&run)[1], ("legal_moves", "moves", Standing::Written));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_twist_runs_with_wishes_and_with_its_own_helpers() {
    for (shape, twists) in
        [("triangle", "colours,marked"), ("cross", "fixed,heavy"), ("cross", "marked,goal")]
    {
        let term = Term::seeded(shape, twists);
        let model = term.read("staff/solution.rs");
        for (design, standing) in
            [(wished(&model, &WISHES), Standing::Granted), (model, Standing::Written)]
        {
            let run = term.run(&design);
            expect(&run, "PPPP", &[]);
            assert_eq!(standings(&run), WISHES.map(|(helper, wish)| (helper, wish, standing)));
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_board_whose_marked_peg_is_gone_needs_no_value() {
    // It has no examples, so item 2 is not run.
    let run = Term::seeded("square", "marked,fixed").run(include_str!("cases/marked.rs"));
    expect(&run, "P-PP", &["`stuck`"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_queens_run_as_pegs_do() {
    let model = QUEENS.read("staff/solution.rs");
    let design = wished(&model, &[("safe_columns", "moves"), ("with_queen", "after")]);
    expect(&QUEENS.run(&design), "PPPP", &[]);
    let greedy = changed(
        &design,
        "in safe_columns(board) {",
        "in safe_columns(board).into_iter().take(1) {",
    );
    expect(&QUEENS.run(&greedy), "PPPF", &["gives None", "When one placement leads to a dead end"]);
    let growing = changed(&design, "board.size - board.queens.len()\n", "board.queens.len()\n");
    expect(
        &QUEENS.run(&growing),
        "PPFP",
        &["Your measure is 0 before this placement, and 1 after it."],
    );
    let careless = changed(&model, " || queen.abs_diff(column) == rows_between", "");
    expect(
        &QUEENS.run(&careless),
        "PPPF",
        &["`safe_columns` lists the placement 2, which is illegal"],
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_seeded_judge_from_the_last_release_grants_wishes() {
    let term = Term::judged_by(
        &HEAVY.folder,
        include_str!("../assignment/stored/seed-90210417/judge.rs").into(),
    );
    expect(&term.run(TIDY), "PPPP", &[]);
}
