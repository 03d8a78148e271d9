//! Comments: empty words are pointed out, and honest ones are read however they are laid out.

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
fn a_purpose_that_says_nothing_is_left_to_a_person() {
    let empty = [
        "board banana banana",
        "very good very good very good",
        "I do not know.",
        "We don't know yet, sorry.",
        "does some stuff with the board",
        "does what its name says",
        "a helper that solitaire needs",
        "self-explanatory",
    ];
    each_gives(PURPOSE, &empty, &["look 5 says-nothing jumps"]);
    let elsewhere = ["makes the tea", "the quick brown fox sleeps", "Student 1 wrote this"];
    each_gives(PURPOSE, &elsewhere, &["look 5 off-topic jumps"]);
    let both = ["look 5 says-nothing is_won", "look 5 says-nothing jumps"];
    each_gives(PURPOSE, &["Tells whether a single peg stands on board"], &both);
}

#[test]
fn a_short_or_foreign_purpose_is_not_taken_for_nothing() {
    let honest = [
        "legal moves",
        "possible jumps",
        "every option for the player",
        "what can be played next?",
        "which pegs may hop, and where to",
        "gives the the legal moves",
        "calcula los saltos que se pueden hacer",
        "liefert alle erlaubten Züge",
        "возвращает все ходы",
    ];
    each_gives(PURPOSE, &honest, &[]);
}

#[test]
fn a_termination_argument_must_name_something_that_runs_out() {
    let claims = ["I do not know.", "yes yes yes", "it stops when it is finished", "no idea"];
    each_gives(TERMINATION, &claims, &["look 4 no-termination solitaire"]);
    let beside_the_point = [
        "it has never looped yet",
        "we tested it and it always returned an answer",
        "there is a base case",
        "it returns None or Some",
        "because it is recursive and Rust is safe",
    ];
    each_gives(TERMINATION, &beside_the_point, &["look 4 no-measure solitaire"]);
    let reasons = [
        "fewer pegs",
        "the peg count strictly decreases",
        "n pegs become n - 1",
        "a jump captures a peg, and there are ten",
        "holes only get emptier",
        "the depth is bounded by the number of pegs",
        "pegs run out",
        "cada salto quita una ficha",
    ];
    each_gives(TERMINATION, &reasons, &[]);
}

#[test]
fn a_data_definition_that_says_nothing_is_left_to_a_person() {
    let empty = ["/// The type that we use here.\n", "/// board board blah\n", "/// ab abc abc\n"];
    each_gives(BOARD, &empty, &["look 1 says-nothing Board"]);
    each_gives(BOARD, &["/// Student 1 wrote this.\n"], &["look 1 off-topic Board"]);
    each_gives(
        BOARD,
        &["/// Rows, such as Peg Peg Hole Wood.\n", "/// ooo ooo, o for a peg\n"],
        &[],
    );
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
        assert_eq!(summary(&report), [""; 0], "{comment}");
    }
    let on_function = edited(&bare, PURPOSE, "lists jumps.\n/// A move is legal if it lands.");
    assert_eq!(
        summary(&review(&on_function, Scope::Review)),
        ["missing 1 no-data-definition Move"]
    );
}

#[test]
fn an_answer_counts_below_its_prompt_but_more_prompt_does_not() {
    let prompt =
        "/// TODO: say what a board is, and how to tell\n/// from one where the pegs stand.\n";
    each_gives(BOARD, &[&format!("{prompt}{BOARD}"), &format!("/// TODO\n{BOARD}")], &[]);
    let longer = format!("{prompt}/// Say which row is first.\n");
    each_gives(BOARD, &[prompt, &longer], &["missing 1 template Board"]);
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
    assert_eq!(summary(&tested(&lets(["a", "b", "c", "d"]))), [""; 0]);
    let wrong = tested(&edited(&named, "[P, H, P, W]", "[P, H, H, W]"));
    assert_eq!(summary(&wrong), ["missing 2 example-differs stuck"]);
    assert!(tested("").examples().iter().all(|example| example.status == Status::Missing));
}

#[test]
fn examples_that_contradict_the_data_definition_are_left_to_a_person() {
    let with = |meaning: &str| {
        let source =
            edited(include_str!("sound/rows.rs"), "each `true` if a peg is in it", meaning);
        summary(&review(&source, Scope::Review))
    };
    for swapped in ["`false` for a peg and `true` for a hole", "a peg is false; a hole is true"] {
        assert_eq!(with(swapped), ["look 2 example-differs Triangle"], "{swapped}");
    }
    for right in ["a peg is true, a hole is false", "true if the hole is full, false if no peg"] {
        assert_eq!(with(right), [""; 0], "{right}");
    }
}
