//! Which contracts agree with which headers.

use pegs::review::{Item, Scope, Status};
use pretty_assertions::assert_eq;
use proptest::prelude::*;

use super::review;
use crate::common::seeded;

const TYPES: &str = "
    enum Cell { Peg, Hole }
    type Grid<T> = Vec<Vec<T>>;
    type Board = Grid<Cell>;
    struct Posn { row: i32, column: i32 }
    struct Move { from: Posn, to: Posn }
    struct Set(u64);
    struct Stuck;
    impl Game for Stuck {}
    type Loop = Pool;
    type Pool = Loop;";

/// Judges `contract` against `header`, which is a method of `Move` if it mentions `self`.
fn judged(contract: &str, header: &str) -> (Status, String) {
    let contract = contract.replace('\n', "\n/// ");
    let function = format!("/// Finds the best one.\n/// Contract: {contract}\nfn {header} {{}}");
    let item =
        if header.contains("self") { format!("impl Move {{ {function} }}") } else { function };
    let report = review(&format!("{TYPES}\n{item}"), Scope::Contracts);
    (report.status(Item::Rest), report.findings().iter().map(ToString::to_string).collect())
}

/// Checks that each of the contracts beside each header is judged to be `expected`.
fn all_are(expected: Status, cases: &[(&str, &[&str])]) {
    let pairs = cases.iter().flat_map(|(header, all)| all.iter().map(move |one| (one, header)));
    let wrong = pairs.filter_map(|(contract, header)| {
        let (status, report) = judged(contract, header);
        (status != expected).then(|| format!("{contract} | {header}\n{report}"))
    });
    assert_eq!(wrong.collect::<String>(), "");
}

const SEARCH: &str = "f(board: &Board) -> Option<Vec<Move>>";
const PLAY: &str = "f(board: &mut Board, jump: Move) -> bool";

#[test]
fn the_courses_spellings_and_rusts_all_agree() {
    all_are(
        Status::Ok,
        &[
            (
                SEARCH,
                &[
                    "f : Board -> (listof Move) or false",
                    "Board -> [Maybe [List-of Move]]",
                    "Board ==> list of Move or false",
                    "f : Board ↦ (listof Move) or false",
                    "`f: &Board → Option<Vec<Move>>`.",
                    "**`f : Board -> listof Move or #false`**",
                    "f : board -> a list of moves, or false",
                    "f : Vec<Vec<Cell>> -> Vec<Move> | None",
                    "f : (Grid Cell) -> [Maybe [List-of Move]]",
                    "f : Grid<Cell>\n-> (listof Move)\nor false",
                    "f : Board -> (listof Move or false)",
                    "f : Board -> List<Move> or \"no solution\"",
                    "f : Board -> (listof Move) or 'none",
                    "f : Board -> Option<(listof Move)>",
                    "f : Board -> list[Move] or None",
                    "f : list[list[Cell]] -> Optional[List[Move]]",
                    "f : Board -> list [Move] | None",
                    "f : [[Cell]] -> Maybe [Move]",
                    "f : Board -> #f or (listof Move)",
                    "`f : Board -> (listof Move) or false`, where false means that it is lost",
                    "`f` : `Board` -> `(listof Move)` or `false`",
                    "f : [`Board`] -> (listof [`Move`]) or false",
                    "f : Board -> (listof Move) or false\nThe moves are in order.",
                    "fn f(board: &Board) -> Option<Vec<Move>>",
                    "f(Board) -> std::option::Option<Vec<crate::Move>>",
                ],
            ),
            (
                PLAY,
                &[
                    "f : Board Move -> boolean",
                    "f : (Board, Move) -> bool",
                    "f : Board × Move -> Boolean",
                    "f : Board x Move -> true or false",
                    "f : Board and Move -> boolean",
                    "f : board: Board, jump: Move -> boolean",
                ],
            ),
            (
                "f()",
                &["f : -> ()", "f : () -> void", "f : nothing -> nothing", "f() -> ()", "f : ->"],
            ),
            (
                "f(&self, n: u8) -> Self",
                &["f : Move, number -> Move", "f : number -> Self", "Move::f : &self, u8 -> Move"],
            ),
            (
                "f(at: (usize, usize)) -> String",
                &["f : (number, number) -> string", "f : (nat nat) -> &str"],
            ),
            (
                "f(all: &[Posn; 3], s: &Set) -> HashSet<Posn>",
                &["f : (listof Posn) Set -> (setof Posn)", "f : [Posn; 3], Set -> set of Posn"],
            ),
            (
                "f() -> Result<Board, Stuck>",
                &[
                    "f : -> Board or false",
                    "f : -> Board or Stuck",
                    "f : -> Result<Board>",
                    "f : -> Board or error",
                ],
            ),
            (
                "f<'a, T: Clone>(x: &'a [T], p: impl Fn(&T) -> bool + 'a) -> Box<[T]>",
                &[
                    "f : (listof X) (X -> boolean) -> (listof X)",
                    "f<T> : &[T], Fn(&T) -> bool -> Vec<T>",
                ],
            ),
            (
                "f(p: impl AsRef<str>) -> HashMap<Posn, Vec<u8>>",
                &["f : string -> (mapof Posn (listof number))"],
            ),
            (
                "f() -> Vec<Option<Move>>",
                &["f : -> (listof Move or false)", "f : -> (listof (Move or false))"],
            ),
            ("f(all: &[&dyn Fn(u8) -> bool])", &["f : (listof (number -> boolean)) -> ()"]),
            ("f(x: &impl Display) -> u8", &["f : Display -> number"]),
            ("r#move(x: Loop) -> !", &["move : Loop -> never"]),
        ],
    );
}

#[test]
fn a_real_disagreement_is_a_gap() {
    all_are(
        Status::Missing,
        &[
            (
                SEARCH,
                &[
                    "g : Board -> (listof Move) or false",
                    "f : -> (listof Move) or false",
                    "f : Board, number -> (listof Move) or false",
                    "f : Cell -> (listof Move) or false",
                    "f : (listof Cell) -> (listof Move) or false",
                    "f : Board -> (listof Move)",
                    "f : Board -> Move or false",
                    "f : list[Cell] -> list[Move] or None",
                    "f : Board -> (listof Board) or false",
                    "f : Board -> (listof Posn) or false",
                    "f : Board -> boolean",
                    "f : Board -> Result<Vec<Move>, Stuck>",
                ],
            ),
            (
                PLAY,
                &[
                    "f : Board -> boolean",
                    "f : Move Board -> boolean",
                    "f : Board Move -> number",
                    "f : Board Move -> boolean, Board",
                    "f : Board Move -> Board",
                    "f : Board Move -> ()",
                    "f : Board Move -> Move or false",
                    "f : board posn -> boolean",
                    "f : Board Move ->",
                ],
            ),
            (
                "f(b: Board) -> Vec<Move>",
                &[
                    "f : Board -> (listof Move) or false",
                    "f : Board -> Move",
                    "f : Board -> (listof Move or false)",
                ],
            ),
            (
                "f(n: usize) -> (u8, u8)",
                &[
                    "f : string -> (u8, u8)",
                    "f : Board -> (u8, u8)",
                    "f : number -> (u8, u8, u8)",
                    "f : number -> number",
                ],
            ),
            (
                "f(&self) -> Posn",
                &["f : Board -> Posn", "f : Move -> Move", "f : Move -> Posn or false"],
            ),
            ("f()", &["f : -> (listof Move)", "f : -> Move"]),
            ("f() -> Vec<Move>", &["f : -> (listof (listof Move))", "f : -> listof (Move, Move)"]),
            (
                "f(p: fn(Posn) -> bool)",
                &["f : (Posn -> number) -> ()", "f : (Move -> boolean) -> ()"],
            ),
        ],
    );
}

#[test]
fn a_description_that_may_be_right_is_left_to_a_person() {
    all_are(
        Status::Look,
        &[
            (
                SEARCH,
                &[
                    "takes a board, and gives moves",
                    "f : Board -> (listof Move) or false (if there is no solution)",
                    "f : Board -> (listof Move) or false if there is no solution",
                    "f : (listof (listof Cell)) --> (union (listof Move) false)",
                    "f : Cell[][] -> Move[] or null",
                    "f : Cell list list -> Move list option",
                    "f : Board -> Some(list of moves) or None",
                    "f : starting board -> Moves or false",
                    "f : Bord -> (listof Move) or false",
                    "f : Game Board -> (listof Move) or false",
                    "Input: Board -> (listof Move) or false",
                    "f : Board -> {Move} or false",
                    "f : Board -> Solution or false",
                ],
            ),
            ("f() -> Cell", &["f : -> (listof Move) or false"]),
            ("f(game: &impl Game)", &["f : Stuck -> ()", "f : T -> ()"]),
            (PLAY, &["f : Board -> Move -> boolean"]),
            (
                "f(at: (usize, usize))",
                &["f : tuple[int, int] -> ()", "f : pair of numbers -> ()", "f : (u32, u32) -> ()"],
            ),
            ("f(at: [u8; 2])", &["f : (number, number) -> ()"]),
            ("f() -> Vec<Move>", &["f : -> listof"]),
            ("f() -> Vec<Option<Move>>", &["f : -> Option<Vec<Move>>"]),
            ("f(p: fn(Posn) -> bool)", &["f : [Posn -> boolean] -> ()"]),
            (
                "f(rows: usize) -> Posn",
                &[
                    "f : Rows -> Posn",
                    "f : number (rows) -> Posn",
                    "f : number -> (number, number)",
                ],
            ),
        ],
    );
}

/// Any type of Rust's that a student might write.
fn any_type() -> impl Strategy<Value = String> {
    let names = vec!["usize", "bool", "&str", "char", "()", "Board", "Move", "Cell", "Set"];
    prop::sample::select(names).prop_map(String::from).prop_recursive(3, 8, 2, |inner| {
        let forms = vec![
            "Vec<A>",
            "Option<A>",
            "&[A]",
            "(A, Z)",
            "Result<A, Z>",
            "Box<A>",
            "[A; 4]",
            "Grid<A>",
            "fn(A) -> Z",
            "HashSet<A>",
        ];
        (prop::sample::select(forms), inner.clone(), inner)
            .prop_map(|(form, a, z)| form.replace('A', &a).replace('Z', &z))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_contract_that_a_finding_suggests_agrees(argument in any_type(), result in any_type()) {
        let header = format!("f(x: {argument}) -> {result}");
        let (_, report) = judged("TODO", &header);
        let suggested = report.split("write /// Contract: ").nth(1).unwrap().lines().next().unwrap();
        let (status, report) = judged(suggested, &header);
        prop_assert_eq!(status, Status::Ok, "{}", report);
    }
}
