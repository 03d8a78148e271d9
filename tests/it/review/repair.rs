//! Source with a mistake in it is repaired, so that grading can review all that can be read.

use pegs::review::{Scope, repaired};
use pretty_assertions::assert_eq;

use super::{LISTS, edited, review, summary};

const METHODS: &str = include_str!("sound/methods.rs");

/// Lists the gaps of `source` once it is repaired, after checking that no line has moved.
fn gaps(source: &str) -> Vec<String> {
    let whole = repaired("lib.rs", source).unwrap();
    assert_eq!(whole.split('\n').count(), source.split('\n').count());
    let mut findings = summary(&review(&whole, Scope::Review));
    findings.retain(|finding| finding.starts_with("missing"));
    findings
}

#[test]
fn sound_source_is_left_as_it_is() {
    let awkward =
        format!("{LISTS}/*\nfn old() {{\n*/\nmod tests {{\nfn a() {{}}\nfn b() {{}}\n}}\n");
    assert_eq!(repaired("lib.rs", &awkward).unwrap(), awkward);
}

#[test]
fn losing_any_one_closing_brace_costs_nothing() {
    let ends = METHODS.match_indices("}\n").map(|(at, _)| at);
    for at in ends {
        let source = [&METHODS[..at], &METHODS[at + 1..]].concat();
        assert_eq!(gaps(&source), [""; 0], "{source}");
    }
}

#[test]
fn nor_do_other_slips() {
    for (old, new) in [
        ("rest.insert(0, jump);", "rest.insert(0, jump)"),
        ("rest.insert(0, jump);", "rest.insert(0, jump;"),
        ("rest.insert(0, jump);", "rest.insert(0, jump));"),
        ("rest.insert(0, jump);", "rest insert 0 jump; let = ;"),
        ("if is_won(board) {", "if is_won(board)"),
        ("    None\n}", "    None\n}}"),
        ("    Peg,", "    Peg"),
        ("Vec<Vec<Cell>>;", "Vec<Vec<Cell>>"),
        ("Vec<Vec<Cell>>;", "Vec<Vec<Cell>;"),
        ("vec![P, P, H, W], vec![P; 4]]", "vec![P, P, H, W], vec![P; 4]"),
        ("todo!(\"jumps\")", "todo!(\"jumps)"),
        ("todo!(\"jumps\")", "todo!(“jumps”)"),
        ("fn jumps(board: &Board)", "fn jumps(board &Board)"),
        ("use Cell", "Here is our answer:\nuse Cell"),
        ("todo!(\"play\")\n}\n", "if a { for b in c { d(\n"),
    ] {
        assert_eq!(gaps(&edited(LISTS, old, new)), [""; 0], "{new}");
    }
}

#[test]
fn what_is_left_out_excuses_only_the_definitions_that_it_names() {
    assert_eq!(
        gaps(&edited(LISTS, "solitaire(board: &Board)", "solitaire(board &Board)")),
        [""; 0]
    );
    assert_eq!(gaps("struct Other;\nfn broken(").len(), gaps("struct Other;").len());
}

#[test]
fn a_gap_beside_a_slip_is_still_a_gap() {
    let source = edited(LISTS, "/// Recipe: generative\n", "");
    let in_body = edited(&source, "rest.insert(0, jump);", "rest.insert(0, jump;");
    assert_eq!(gaps(&in_body), ["missing 4 no-recipe solitaire"]);
    assert_eq!(gaps(source.trim_end().trim_end_matches('}')), ["missing 4 no-recipe solitaire"]);
}
