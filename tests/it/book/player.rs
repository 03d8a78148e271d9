//! The player's tables agree with the rules, and `--html` writes them into a page.

use std::collections::BTreeSet;
use std::fs;

use pegs::chess::{self, Variant};
use pegs::draw::player;
use pegs::grid::posn;
use pegs::peg::{self, Cell, Game, Jumps};
use pegs::search::{Puzzle, count, remembering};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use serde_json::{Value, from_value, json};

use crate::common::{any_board, any_jumps, pegs, run, seeded};

/// The tables in the first player of `html`.
fn tables(html: &str) -> Value {
    let (_, rest) = html.split_once("<script type=\"application/json\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn tables_of(game: &Game) -> Value {
    tables(&player::board(game, &remembering(game).ok_or("None.".to_string()), &[]))
}

/// Whether each hole of `game` has a peg.
fn filled(game: &Game) -> Vec<bool> {
    let holes = peg::holes_of(&game.board).into_iter();
    holes.map(|at| peg::cell_at(&game.board, at) == Cell::Peg).collect()
}

/// The number of ways to win from `node`, by the tables of a chess puzzle alone.
fn wins(tables: &Value, node: usize) -> u128 {
    let moment = &tables["graph"][node];
    let next: Vec<usize> = from_value(moment["next"].clone()).unwrap();
    let pieces = moment["board"].as_str().unwrap().replace('x', "").len();
    assert_eq!(moment["unfinished"].is_null(), pieces == 1);
    if pieces == 1 { 1 } else { next.into_iter().map(|next| wins(tables, next)).sum() }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_tables_know_the_legal_jumps(
        board in any_board(3, 4),
        jumps in any_jumps(),
    ) {
        let game = Game::new(board, jumps);
        let (tables, holes, pegs) = (tables_of(&game), peg::holes_of(&game.board), filled(&game));
        let listed: Vec<[usize; 3]> = from_value(tables["jumps"].clone()).unwrap();
        let open = listed.into_iter().filter(|jump| jump.map(|at| pegs[at]) == [true, true, false]);
        let legal = game.moves().into_iter().map(|one| [one.from, one.over, one.to]);
        prop_assert_eq!(
            open.map(|jump| jump.map(|at| holes[at])).collect::<BTreeSet<_>>(),
            legal.collect::<BTreeSet<_>>()
        );
    }
}

#[test]
fn a_chess_graph_holds_exactly_the_solutions() {
    for variant in [Variant::Standard, Variant::Solo] {
        let game = chess::Game::new(chess::sketch("RN./.QB/K.P"), variant);
        let tables = tables(&player::puzzle(&game, None));
        assert_eq!(Ok(wins(&tables, 0)), count(&game));
        assert_eq!(tables["starts"][0]["solution"].as_array().unwrap().len(), 5);
    }
}

#[test]
fn a_recording_keeps_its_kinds_of_peg_and_its_words_stay_text() {
    let recording = player::Recording {
        hole: None,
        boards: vec!["oHx/=o".into(), "xoo/=o".into()],
        moves: vec![peg::jump((1, 1), (1, 3)), peg::jump((1, 2), (9, 9))],
        preface: String::new(),
        ending: "</script>".into(),
    };
    let kinds = vec![('o', "peg"), ('H', "\"heavy\" peg")];
    let setting = player::Setting { jumps: Jumps::Orthogonal, kinds, goal: Some(posn(1, 3)) };
    let html = player::recordings(&setting, &[recording]);
    assert!(html.contains("The goal is 1,3."), "{html}");
    assert!(html.contains("Where a &quot;heavy&quot; peg stands: 1,2."), "{html}");
    assert_eq!(
        tables(&html)["starts"][0]["recording"],
        json!({"boards": ["oHxo", "xooo"], "wrong": [1], "preface": "", "ending": "</script>"})
    );
}

#[test]
fn captures_are_listed_up_to_ten_thousand_positions() {
    // A rook with n pawns beside it has n + 1 positions, and rows that cannot meet multiply.
    let positions = |pawns: [usize; 2]| {
        let rows = [format!("R{}", "P".repeat(pawns[0])), format!("{}R", "P".repeat(pawns[1]))];
        let drawing = format!("{:.<211}/{:.<211}/{:.>211}", rows[0], "", rows[1]);
        let game = chess::Game::new(chess::sketch(&drawing), Variant::Standard);
        tables(&player::puzzle(&game, None))["graph"].as_array().map(Vec::len)
    };
    assert_eq!(positions([99, 99]), Some(10_000));
    assert_eq!(positions([72, 136]), None);
}

#[test]
fn a_reason_cannot_break_out_of_the_tables() {
    let why = "</script><b>\"\\\n";
    let game = Game::new(peg::sketch("oxo"), Jumps::Orthogonal);
    assert_eq!(tables(&player::board(&game, &Err(why.to_string()), &[]))["starts"][0]["why"], why);
}

#[test]
fn html_takes_boards_of_up_to_256_holes() {
    let folder = tempfile::tempdir().unwrap();
    let solve =
        |board: &str| run(pegs(&["solve", board, "--html", "page.html"]).current_dir(&folder));
    // Only triangles can be solved beyond 256 holes, and the smallest such has 23 rows.
    let refused = solve("23");
    assert!(refused.err.contains("this one has 276") && refused.status == 2, "{refused:?}");
    assert_eq!(solve(&format!("oo{}", "x".repeat(254))).status, 0);
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert_eq!(tables(&page)["starts"][0]["solution"], json!([[0, 1, 2]]));
}

#[test]
fn html_replaces_its_own_page_but_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |page| run(pegs(&["solve", "board.txt", "--html", page]).current_dir(&folder));
    fs::write(folder.path().join("board.txt"), "oox").unwrap();
    assert_eq!([solve("page.html").status, solve("page.html").status], [0, 0]);
    assert!(solve("board.txt").err.contains("already exists"));
    assert_eq!(fs::read_to_string(folder.path().join("board.txt")).unwrap(), "oox");
}

#[test]
fn html_takes_boards_of_up_to_2500_cells() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |side: usize| {
        let wood = format!("{}\n", "=".repeat(side)).repeat(side - 2);
        let board = format!("{:=<side$}\n{wood}{:=>side$}\n", "oox", "x");
        run(pegs(&["solve", "-", "--html", "page.html"]).write_stdin(board).current_dir(&folder))
    };
    let refused = solve(51);
    assert!(refused.err.contains("this one has 2601") && refused.status == 2, "{refused:?}");
    assert!(!folder.path().join("page.html").exists());
    assert_eq!(solve(50).status, 0);
    assert!(fs::metadata(folder.path().join("page.html")).unwrap().len() < 400_000);
}
