//! A team's claims about the rules: which are false, and which misreadings get past them.

use std::collections::BTreeMap;

use pegs::harness::{self, Document, Referee};
use pegs::review::{Ending, ItemOutcome};
use pretty_assertions::assert_eq;

/// What the triangle's judge makes of the file `code`.
fn tried(code: &str) -> Option<ItemOutcome> {
    let judge = Document::new("judge.rs", harness::TRIANGLE_JUDGE);
    let referee = Referee::new(judge, Document::new("cases.txt", ""), None).unwrap();
    referee.claims(&BTreeMap::from([("lib.rs".into(), code.into())])).unwrap()
}

/// The same, for a constant that holds `lines`.
fn claiming(lines: &str) -> ItemOutcome {
    tried(&format!("pub const CLAIMS: &str = \"\n{lines}\n\";")).unwrap()
}

#[test]
fn the_handouts_claims_are_true_and_the_models_catch_every_misreading() {
    let handout = include_str!("../../../src/assignments/triangle/handout.md");
    let shown = handout.split("```text").find(|it| it.contains(" allows ")).unwrap();
    let claims = claiming(shown.split("```").next().unwrap());
    assert!(claims.shown.starts_with("True claims: 7 of 7."), "{}", claims.shown);
    let model = tried(include_str!("../../../src/assignments/triangle/staff/solution.rs")).unwrap();
    assert_eq!(model.ending, Ending::Passed);
    assert!(model.message.ends_with("get past them: 0 of 11."), "{}", model.message);
}

#[test]
fn a_missed_misreading_is_hinted_at_without_a_board() {
    let (none, one) = (claiming("// None yet."), claiming("x/xx/oox allows 3,1 3,3 // right"));
    assert_eq!([none.ending, one.ending], [Ending::NotRun, Ending::Failed]);
    let told = one.shown.strip_suffix("x/xx/oox allows 3,1 3,3").unwrap();
    assert!(
        told.contains("10 of 11") && told.contains("to the left") && !told.contains('/'),
        "{told}"
    );
}

#[test]
fn a_false_or_unreadable_claim_is_told_why_at_its_line_and_catches_nothing() {
    for (claim, why) in [
        ("oxx allows 1,1 1,3", "false: that move is illegal, since there is no peg at 1,2"),
        ("oox forbids 1,1 1,3", "false: that move is legal, and leaves xxo"),
        ("oox after 1,1 1,3 is xoo", "and leaves xxo"),
        ("oox is won", "false: it is not won"),
        ("oox cannot be won", "it is won by [((1, 1), (1, 3))]"),
        ("oxo can be won", "no moves win it"),
        ("oox forbids 1,1 1,2 1,3", "not a move. Write one in this form: 1,1 1,1"),
        ("oox forbids", "write one of `allows MOVE`"),
        ("o o x is not won", "no spaces"),
        ("oéx is not won", "the symbols o, x and ="),
        ("oox after 1,1 1,3 is XXO", "the symbols o, x and ="),
    ] {
        let told = claiming(claim).shown;
        assert!(told.contains(&format!("lib.rs:2: {claim}\n")) && told.contains(why), "{told}");
        assert!(told.contains("get past them: 11 of 11."), "{told}");
    }
}

#[test]
fn the_constant_is_found_in_any_spelling_but_not_in_a_comment() {
    let count = |code: &str| tried(code).map(|it| it.shown.matches("is won").count());
    assert_eq!(count("// const CLAIMS: &str = \"o is won\";"), None);
    assert_eq!(count("const CLAIMS: &str = r#\"o is won\r\nxo is won\"#; fn broken( {"), Some(2));
    assert_eq!(count("static CLAIMS: [&str; 2] = [\"o is won\", \"xo is won\"];"), Some(2));
    assert_eq!(count("const CLAIMS: &str = \"\\\n  o is won\\n\\\n  xo is won\";"), Some(2));
}
