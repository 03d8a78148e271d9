//! The shape of a search: faults are pointed out at their line, and sound searches are left alone.

use pegs::review::{Report, Scope};
use pretty_assertions::assert_eq;

use super::{LISTS, review};

/// Reviews the usual review with `code` for the body of `solitaire`. Below a line `---`, it has
/// more functions, each of which is given a purpose and the contract of its header.
fn with_search(code: &str) -> Report {
    let (above, rest) = LISTS.split_once("    if is_won").unwrap();
    let (_, below) = rest.split_once("\n}\n").unwrap();
    let mut parts = code.split("\n---\n");
    let body = parts.next().unwrap();
    let explained = |(number, function): (usize, &str)| {
        let header = function.split_once(" {").unwrap().0.replace("mut b", "b");
        format!("/// Purpose: finds moves in way {number}.\n/// Contract: {header}\n{function}\n")
    };
    let more: String = parts.enumerate().map(explained).collect();
    review(&format!("{above}{body}\n}}\n{below}{more}"), Scope::Review)
}

const WON: &str = "if is_won(board) { return Some(vec![]); }";

#[test]
fn a_sound_search_in_any_style_has_no_finding() {
    for code in [
        "WON jumps(board).into_iter().find_map(|m| Some([vec![m], solitaire(&play(board, m))?].concat()))",
        "WON jumps(board).iter().filter_map(|&m| solitaire(&play(board, m))).next()",
        "WON jumps(board).iter().map(|&m| solitaire(&play(board, m))).find(Option::is_some).flatten()",
        "WON jumps(board).iter().map(|&m| solitaire(&play(board, m))).flatten().next()",
        "is_won(board).then(Vec::new).or_else(|| jumps(board).iter().find_map(|&m| solitaire(&play(board, m))))",
        "WON for m in jumps(board) { let Some(r) = solitaire(&play(board, m)) else { continue }; return Some(r); } None",
        "WON for m in jumps(board) { let r = solitaire(&play(board, m)); if r.is_none() { continue; } return r; } None",
        "WON for m in jumps(board) { match solitaire(&play(board, m)) { Some(r) => return Some(r), None => {} } } None",
        "WON for m in jumps(board) { let board = &play(board, m); if let r @ Some(_) = solitaire(board) { return r; } } None",
        "WON let mut all = jumps(board); while let Some(m) = all.pop() { let r = solitaire(&play(board, m)); if r.is_some() { return r; } } None",
        "WON let mut found = None; for m in jumps(board) { found = solitaire(&play(board, m)); if found.is_some() { break; } } found",
        "WON for r in 0..4 { for m in jumps(board).get(r) { if let Some(x) = solitaire(&play(board, *m)) { return Some(x); } } } None",
        "for m in jumps(board) { let next = play(board, m); if is_won(&next) { return Some(vec![m]); } if let Some(r) = solitaire(&next) { return Some(r); } } None",
        "for m in jumps(board) { if let Some(r) = solitaire(&play(board, m)) { return Some(r); } } if is_won(board) { Some(vec![]) } else { None }",
        "WON each(board, &jumps(board))\n---\nfn each(board: &Board, all: &[Move]) -> Option<Vec<Move>> { todo!() }",
        "WON each(board, &jumps(board))\n---\nfn each(board: &Board, all: &[Move]) -> Option<Vec<Move>> { let (m, rest) = all.split_first()?; solitaire(&play(board, *m)).or_else(|| each(board, rest)) }",
        "WON jumps(board).into_iter().find_map(|m| via(board, m))\n---\nfn via(board: &Board, m: Move) -> Option<Vec<Move>> { Some([vec![m], solitaire(&play(board, m))?].concat()) }",
        "WON jumps(board).into_iter().find_map(|m| via(board, m))\n---\nfn via(board: &Board, m: Move) -> Option<Vec<Move>> { todo!() }",
        "let mut path = vec![]; go(&mut board.clone(), &mut path).then_some(path)\n---\nfn go(board: &mut Board, path: &mut Vec<Move>) -> bool { if is_won(board) { return true; } for m in jumps(board) { make(board, m); if go(board, path) { return true; } undo(board, m); } false }",
        "let mut path = vec![]; go(board, &mut path).then_some(path)\n---\nfn go(board: &Board, path: &mut Vec<Move>) -> bool { is_won(board) || jumps(board).iter().any(|&m| go(&play(board, m), path)) }",
        "go(board).ok()?\n---\nfn go(board: &Board) -> Result<Option<Vec<Move>>, String> { if is_won(board) { return Ok(Some(vec![])); } for m in jumps(board) { if let Some(r) = go(&play(board, m))? { return Ok(Some(r)); } } Ok(None) }",
        "let mut stack = vec![(board.clone(), vec![])]; while let Some((b, path)) = stack.pop() { if is_won(&b) { return Some(path); } stack.push((b, path[0])); } None",
        "all(board).into_iter().next()\n---\nfn all(board: &Board) -> Vec<Vec<Move>> { if is_won(board) { return vec![vec![]]; } jumps(board).iter().flat_map(|&m| all(&play(board, m))).collect() }",
        "if count(board) == 1 { return Some(vec![]); } jumps(board).iter().find_map(|&m| solitaire(&play(board, m)))\n---\nfn count(rows: &[Vec<Cell>]) -> usize { rows.first().map_or(0, |r| r.len() + count(&rows[1..])) }",
    ] {
        let report = with_search(&code.replace("WON", WON));
        assert_eq!(report.findings(), [], "{code}\n{report}");
    }
}

/// Checks that each of `codes` has one finding, to look at, of this `kind` and at the `@` in it.
fn all_have(kind: &str, codes: &[&str]) {
    for code in codes {
        let code = code.replace("WON", WON);
        let report = with_search(&code.replace('@', ""));
        let [only] = report.findings() else { panic!("{code}\n{report}") };
        let before = code.split('@').next().unwrap().rsplit('\n').next().unwrap();
        assert_eq!((only.kind.name(), only.column), (kind, before.len() + 1), "{code}\n{only}");
        assert!(report.is_complete() && only.help.contains('?'), "{only}");
    }
}

#[test]
fn a_search_that_never_tries_a_second_move_is_pointed_out() {
    all_have(
        "first-only",
        &[
            "WON for m in jumps(board) { let r = solitaire(&play(board, m))@?; return Some(r); } None",
            "WON for m in jumps(board) { @return solitaire(&play(board, m)); } None",
            "WON for m in jumps(board) { let r = solitaire(&play(board, m)); @return r; } None",
            "WON for m in jumps(board) { if m.0 > 0 { @return solitaire(&play(board, m)); } } None",
            "WON for m in jumps(board) { if let Some(r) = solitaire(&play(board, m)) { return Some(r); } else { @return None; } } None",
            "WON for m in jumps(board) { match solitaire(&play(board, m)) { Some(r) => return Some(r), None => @break } } None",
            "WON for m in jumps(board) { if let Some(r) = solitaire(&play(board, m)) { return Some(r); } @return None; } None",
            "WON for a in 0..4 { for m in jumps(board) { @return solitaire(&play(board, m)); } } None",
            "WON for m in jumps(board).into_iter().@take(1) { if let Some(r) = solitaire(&play(board, m)) { return Some(r); } } None",
            "WON let m = jumps(board).into_iter().@next()?; solitaire(&play(board, m))",
            "WON let all = jumps(board); if all.is_empty() { None } else { solitaire(&play(board, all[@0])) }",
            "WON jumps(board).@first().and_then(|&m| solitaire(&play(board, m)))",
            "WON jumps(board).iter().map(|&m| solitaire(&play(board, m))).@next()?",
            "WON match jumps(board)[..] { [] => None, [m, ..] => @solitaire(&play(board, m)) }",
            "let mut b = board.clone(); while let Some(&m) = jumps(&b).@first() { b = play(&b, m); } is_won(&b).then(Vec::new)",
            "go(board, vec![])\n---\nfn go(board: &Board, path: Vec<Move>) -> Option<Vec<Move>> { WON for m in jumps(board) { @return go(&play(board, m), path); } None }",
            "WON each(board, &jumps(board))\n---\nfn each(board: &Board, all: &[Move]) -> Option<Vec<Move>> { solitaire(&play(board, *all.@first()?)) }",
        ],
    );
}

#[test]
fn a_search_that_recurs_on_the_same_board_is_pointed_out() {
    all_have(
        "same-problem",
        &[
            "WON for m in jumps(board) { play(board, m); if let Some(r) = @solitaire(board) { return Some(r); } } None",
            "WON jumps(board).iter().find_map(|m| { let next = board.clone(); @solitaire(&next) })",
            "go(board, vec![])\n---\nfn go(board: &Board, path: Vec<Move>) -> Option<Vec<Move>> { WON jumps(board).iter().find_map(|m| @go(board, with(&path, m))) }",
        ],
    );
}

#[test]
fn a_search_with_no_trivial_case_or_no_search_is_pointed_out() {
    for (code, kind) in [
        ("jumps(board).into_iter().find_map(|m| solitaire(&play(board, m)))", "no-trivial-case"),
        (
            "if jumps(board).is_empty() { return None; } for m in jumps(board) { let r = solitaire(&play(board, m)); if r.is_some() { return r; } } None",
            "no-trivial-case",
        ),
        (
            "let mut p = vec![]; go(board, &mut p).then_some(p)\n---\nfn go(board: &Board, p: &mut Vec<Move>) -> bool { for m in jumps(board) { if go(&play(board, m), p) { return true; } } false }",
            "no-trivial-case",
        ),
        (
            "go(board, 0)\n---\nfn go(board: &Board, n: usize) -> Option<Vec<Move>> { todo!() }",
            "whole-problem",
        ),
        (
            "WON go(board)\n---\nfn go(board: &Board) -> Option<Vec<Move>> { todo!() }",
            "whole-problem",
        ),
        ("WON Some(jumps(board))", "no-recursion"),
    ] {
        let report = with_search(&code.replace("WON", WON));
        let kinds: Vec<_> = report.findings().iter().map(|found| found.kind.name()).collect();
        assert_eq!(kinds, [kind], "{code}\n{report}");
    }
}
