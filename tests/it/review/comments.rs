//! Comments: they are read however they are laid out, and their meaning is never judged.

use pegs::review::{Scope, Status};
use pretty_assertions::assert_eq;

use super::{LISTS, edited, review, summary};

const PURPOSE: &str = "lists what the rules allow on `board`.";
const TERMINATION: &str =
    "each call has a board with one peg fewer, and no jump is left at one peg.";
const BOARD: &str =
    "/// A board is its rows from the top down, each filled out with wood to the same length.\n";
const MOVE: &str = "/// A move is the row and column that a peg leaves, then those at which it lands, all from 1.\n";

/// Checks that each of `texts`, in the place of `old`, gives just the findings `expected`.
#[track_caller]
fn each_gives(old: &str, texts: &[&str], expected: &[&str]) {
    for text in texts {
        assert_eq!(summary(&review(&edited(LISTS, old, text), Scope::Review)), expected, "{text}");
    }
}

#[test]
fn words_are_seen_to_be_there_in_any_language_and_are_not_judged() {
    let any = ["makes the tea", "legal moves", "todo lo que se puede", "列出所有合法的走法"];
    each_gives(PURPOSE, &any, &[]);
    each_gives(TERMINATION, &any, &[]);
}

#[test]
fn labels_may_have_any_mark_and_contracts_none() {
    let marked = [
        "Recipe - generative",
        "Recipe -- generative",
        "recipe = generative",
        "[Recipe] generative",
        "**Recipe** generative",
        "@recipe: generative",
        ";; Recipe: generative",
        "Recipe: TODO\n/// generative",
        "Recipe: TODO\n///\n/// generative",
    ];
    each_gives("Recipe: generative", &marked, &[]);
    let unlabelled = [
        "Board Move -> Board",
        "board, move → board",
        "`Board Move -> Board`",
        ";; play : Board Move -> Board",
        "play(Board, Move) => Board",
        "Contarct: `play : Board, Move -> Board`",
        "Contract: TODO\n/// `play : Board, Move -> Board`",
    ];
    let contract = "Contract: `play : Board, Move -> Board`";
    each_gives(contract, &unlabelled, &[]);
    each_gives(contract, &["Move Board -> Board"], &["missing 5 contract-arguments play"]);
    each_gives(contract, &["It turns peg -> hole twice."], &["missing 5 no-contract play"]);
    each_gives(contract, &["Contract: takes both, gives one"], &["look 5 no-contract play"]);
    let in_passing = ["Uses generative recursion.", "Recipie: generative"];
    each_gives("Recipe: generative", &in_passing, &["look 4 no-recipe solitaire"]);
    each_gives("Termination:", &["Terminaton:"], &["look 4 no-termination solitaire"]);
}

#[test]
fn one_comment_may_define_several_types() {
    let bare = edited(LISTS, MOVE, "");
    for comment in [
        "/// A board is a list of rows, and a move is a row and a column, twice.\n",
        "// Board: rows from the top.\n// Move: the row and column of each end.\n\n",
        "/*\n * A `Board` is its rows.\n * A `Move` is where a peg starts and lands.\n */\n",
        "// Boards and moves are counted by row and then column, from 1.\n",
    ] {
        let report = review(&edited(&bare, BOARD, comment), Scope::Review);
        assert!(
            summary(&report).iter().all(|it| it == "look 1 plain-comment Board"),
            "{report:#?}"
        );
    }
    let in_passing = format!("//! The length of a move is two.\n{bare}");
    assert_eq!(summary(&review(&in_passing, Scope::Review)), ["missing 1 no-data-definition Move"]);
    let on_function = edited(&bare, PURPOSE, "lists jumps.\n/// A move is legal if it lands.");
    assert_eq!(
        summary(&review(&on_function, Scope::Review)),
        ["missing 1 no-data-definition Move"]
    );
}

#[test]
fn a_type_may_be_explained_on_its_fields_and_a_comment_may_have_attributes_in_it() {
    let bare = edited(LISTS, MOVE, "");
    let on_field =
        edited(&bare, "Move(pub usize,", "Move(\n/// The row that a peg leaves.\npub usize,");
    let parted =
        edited(LISTS, "/// Contract: `jumps", "#[inline]\n// Why?\n\n/// Contract: `jumps");
    for source in [on_field, parted, edited(LISTS, "fn jumps", "pub(crate) extern \"C\" fn jumps")]
    {
        assert_eq!(summary(&review(&source, Scope::Review)), [""; 0], "{source}");
    }
}

#[test]
fn an_answer_counts_below_its_prompt() {
    let prompt =
        "/// TODO: say what a board is, and how to tell\n/// from one where the pegs stand.\n";
    each_gives(BOARD, &[&format!("{prompt}{BOARD}"), &format!("/// TODO\n{BOARD}")], &[]);
    each_gives(BOARD, &[prompt], &["missing 1 template Board"]);
}

#[test]
fn examples_may_be_the_variables_of_a_test() {
    let (above, rest) = LISTS.split_once("/// Purpose: a game that is over").unwrap();
    let (examples, below) = rest.split_once("/// Purpose: finds").unwrap();
    let boards = examples.lines().filter(|line| line.starts_with("    vec!"));
    let lets = |names: [&str; 4]| -> String {
        names
            .iter()
            .zip(boards.clone())
            .map(|(name, board)| format!("let {name} = {board};"))
            .collect()
    };
    let tested = |lets: &str| {
        let source =
            format!("{above}/// Purpose: finds{below}#[test] fn t() {{ {lets} let n = 4; }}");
        review(&source, Scope::Review)
    };
    let named = lets(["stuck", "before_jump", "after_jump", "start"]);
    assert_eq!(summary(&tested(&named)), [""; 0]);
    let unnamed = tested(&lets(["stuck", "before", "after", "d: Board"]));
    assert_eq!(summary(&unnamed), ["look 2 no-example start"]);
    assert!(tested("").examples.iter().all(|example| example.status == Status::Missing));
}
