//! A gap of every kind, planted in a sound review.

use pegs::review::{Item, Scope, Status};
use pretty_assertions::assert_eq;

use super::{LISTS, edited, review, summary};

/// Checks that putting `new` for `old` in `source` gives just the one gap `expected`.
#[track_caller]
fn plant(source: &str, scope: Scope, (old, new): (&str, &str), expected: &str) {
    let report = review(&edited(source, old, new), scope);
    assert_eq!(summary(&report), [format!("missing {expected}")], "{new}\n{report:#?}");
    assert!(!report.is_complete());
}

/// Plants a gap in the usual review.
#[track_caller]
fn gap(old: &str, new: &str, expected: &str) {
    plant(LISTS, Scope::Review, (old, new), expected);
}

/// Gives the first line of the usual review that starts with `opening`, with its line break.
fn line(opening: &str) -> &'static str {
    LISTS.split_inclusive('\n').find(|line| line.starts_with(opening)).unwrap()
}

/// Gives the usual review from `opening` up to the end of the next function.
fn through_function(opening: &str) -> &'static str {
    let rest = &LISTS[LISTS.find(opening).unwrap()..];
    &rest[..rest.find("\n}\n").unwrap() + 3]
}

#[test]
fn item_1_needs_a_board_and_a_move_that_say_what_they_mean() {
    gap(line("/// A board is"), "", "1 no-data-definition Board");
    gap(line("/// A move is"), "", "1 no-data-definition Move");
    gap(line("/// A move is"), "/// Moves.\n", "1 repeats-name Move");
    gap(line("/// A board is"), "/// A board is ...\n", "1 template Board");
    gap(line("/// A cell is"), "/// TODO: say what a cell is\n", "1 template Cell");
    gap(line("pub struct Move"), "struct Other;\n", "1 no-type move");
    gap(line("pub type Board"), "struct Other;\n", "1 no-type board");
}

#[test]
fn item_2_needs_each_of_the_assignments_boards() {
    gap(through_function("/// Purpose: the same game"), "", "2 no-example after");
    gap(
        "vec![vec![H, W, W, W], vec![P, H, W, W], vec![P, P, P, W], vec![P; 4]]",
        "todo!()",
        "2 no-example after",
    );
}

#[test]
fn item_3_needs_a_purpose_and_a_contract_that_agrees() {
    let purpose = line("/// Purpose: finds jumps");
    gap(purpose, "", "3 no-purpose solitaire");
    gap(purpose, "/// Purpose:\n", "3 no-purpose solitaire");
    gap(purpose, "/// Solitaire.\n", "3 repeats-name solitaire");
    for blank in ["TODO", "...", "???", "<what it does>", "[purpose]"] {
        gap(purpose, &format!("/// Purpose: {blank}\n"), "3 template solitaire");
    }
    gap(line("/// Contract: `solitaire"), "", "3 no-contract solitaire");
    gap("Board -> (listof Move) or false", "... -> ...", "3 template solitaire");
    gap("`solitaire :", "`solve :", "3 contract-name solitaire");
    gap("`solitaire : Board", "`solitaire : number", "3 contract-arguments solitaire");
    gap(" or false", "", "3 contract-result solitaire");
    gap("Option<Vec<Move>>", "Vec<Move>", "3 contract-result solitaire");
}

#[test]
fn item_4_needs_a_recipe_and_a_termination_argument_on_solitaire_itself() {
    gap(line("/// Recipe"), "", "4 no-recipe solitaire");
    gap("generative", "TODO", "4 template solitaire");
    gap(line("/// Termination"), "", "4 no-termination solitaire");
    gap(line("/// Termination"), "/// Termination:\n", "4 template solitaire");
    let only_on_helper = ("/// recipe: accumulator-style, as in `search`\n", "");
    plant(
        include_str!("sound/rows.rs"),
        Scope::Function("solitaire"),
        only_on_helper,
        "4 no-recipe solitaire",
    );
}

#[test]
fn item_5_needs_a_real_body() {
    let body = through_function("    if is_won");
    for stub in ["todo!()", "", "None", "Some(Vec::new())", "panic!(\"{board:?}\")"] {
        gap(body, &format!("{stub} }}"), "5 no-body solitaire");
    }
    gap("rest.insert(0, jump);", "unimplemented!();", "5 no-body solitaire");
}

#[test]
fn item_5_needs_each_helper_however_it_is_mentioned() {
    gap(through_function("/// Purpose: gives `board` as"), "", "5 no-header play");
    gap("jumps(board) {", "jumps(board).into_iter().filter(is_wise) {", "5 no-header is_wise");
    gap("Some(vec![])", "Some(vec![last(board), last(board)])", "5 no-header last");
    gap("rest.insert", "assert!(is_tidy(&rest)); rest.insert", "5 no-header is_tidy");
    gap("insert(0, jump)", "insert(0, Move::reversed(jump))", "5 no-header Move::reversed");
    gap(line("/// Purpose: lists"), "", "5 no-purpose jumps");
    gap(line("/// Purpose: tells"), "/// Purpose: is won.\n", "5 repeats-name is_won");
    gap(line("/// Contract: `jumps"), "", "5 no-contract jumps");
    gap("play : Board, Move", "play : Move, Board", "5 contract-arguments play");
    let methods = include_str!("sound/methods.rs");
    let contract = methods.lines().find(|line| line.contains("Contract: `apply")).unwrap();
    plant(methods, Scope::Review, (contract, ""), "5 no-contract Board::apply");
}

#[test]
fn an_empty_file_misses_every_item() {
    let report = review("", Scope::Review);
    assert_eq!(Item::FIVE.map(|item| report.status(item)), [Status::Missing; 5]);
}

#[test]
fn a_finding_reads_like_a_compilers_message() {
    let report = review(&edited(LISTS, "play(board, jump)", "hop(board, jump)"), Scope::Review);
    let expected = "\
missing[item 5]: `solitaire` uses `hop`, which has no header
  --> design.rs:53:44
   |
53 |         if let Some(mut rest) = solitaire(&hop(board, jump)) {
   |                                            ^^^
   = help: add it to the wish list: a purpose, a contract, and a header whose body is `todo!()`";
    assert_eq!(report.findings()[1].to_string(), expected);
}

/// The usual review, with bodies and a test.
fn finished() -> String {
    LISTS.replace("todo!", "written!")
        + "#[test]\nfn wins() { assert!(solitaire(&start()).is_some()); }\n"
}

#[test]
fn a_product_is_explained_written_and_tested() {
    assert_eq!(summary(&review(&finished(), Scope::Product)), [""; 0]);
    let gap = |old, new, expected| plant(&finished(), Scope::Product, (old, new), expected);
    gap("written!(\"play\")", "todo!()", "- no-body play");
    gap(line("/// Contract: `start"), "", "- no-contract start");
    gap("use Cell", "struct Score(u8);\nuse Cell", "- no-data-definition Score");
    gap("#[test]", "#[cfg(test)]", "- no-tests tests");
    for idle in ["", "solitaire(&start());", "assert!(true);", "assert_eq!(start(), start());"] {
        gap("assert!(solitaire(&start()).is_some());", idle, "- no-assertion wins");
    }
    // What one of the five items reports is not reported again.
    gap(line("/// Contract: `jumps"), "", "5 no-contract jumps");
    gap("rest.insert(0, jump);", "todo!();", "5 no-body solitaire");
}

#[test]
fn a_doubt_at_the_review_is_still_only_a_doubt_about_that_item_at_hand_in() {
    let source = edited(&finished(), line("/// A cell is"), "");
    let doubt = "look 1 no-data-definition Cell";
    assert_eq!(summary(&review(&source, Scope::Review)), [doubt]);
    let product = summary(&review(&source, Scope::Product));
    assert_eq!(product, [doubt, "missing - no-data-definition Cell"]);
}

#[test]
fn a_test_may_assert_in_any_way() {
    for test in [
        "#[test] #[should_panic] fn refuses() { play(&stuck(), Move(0, 0, 0, 0)); }",
        "#[test] fn solves() { solitaire(&start()).unwrap(); }",
        "#[cfg(test)] mod tests { fn won(b: Board) { assert!(is_won(&b)) } #[test] fn t() { won(end()) } }",
    ] {
        assert_eq!(summary(&review(&(finished() + test), Scope::Product)), [""; 0], "{test}");
    }
}

#[test]
fn any_function_can_be_held_to_items_3_to_5() {
    let report = review(LISTS, Scope::Function("play"));
    let gaps = ["4 no-recipe play", "4 no-termination play", "5 no-body play"];
    assert_eq!(summary(&report), gaps.map(|gap| format!("missing {gap}")));
}

#[test]
fn a_data_definition_goes_above_a_type_or_in_the_place_of_a_template() {
    for (comment, place) in [("", "above it"), ("/// TODO\n", "in its place")] {
        let report = review(&format!("{LISTS}\n{comment}struct Tally;"), Scope::Product);
        let found = report.findings().iter().find(|found| found.subject == "Tally").unwrap();
        assert!(found.help.starts_with(place), "{found}");
    }
}
