//! A stepper's recording agrees with the code that it shows.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use pegs::peg::{Board, Game, Jumps, Move, sketch, solitaire};
use pegs::search::{Puzzle, backtrack, remembering};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::planted::Planted;
use crate::common::root;

#[path = "../../../book/samples/greedy.rs"]
mod sample;

/// A course whose chapter is `text`, with the code that steppers show.
fn with_searches(text: &str) -> Planted {
    let course = Planted::new(text);
    for file in ["book/samples/greedy.rs", "src/course/peg/solitaire.rs", "src/course/search.rs"] {
        course.write(file, &fs::read_to_string(root().join(file)).unwrap());
    }
    course
}

/// The recordings of greedy, backtracking and remembering, for each of `drawings`.
fn recordings(drawings: &[&str]) -> Vec<Value> {
    let fence =
        |rows| format!("```stepper\n{rows}\nsearch: greedy backtracking remembering\n```\n");
    let page = with_searches(&drawings.iter().map(fence).collect::<String>()).page();
    let scripts = page.split("<script type=\"application/json\">").skip(1);
    scripts.map(|rest| serde_json::from_str(rest.split_once("</").unwrap().0).unwrap()).collect()
}

/// The call and the line, counted from 1, of each step.
fn lines(recording: &Value) -> String {
    let place = |step: &Value| {
        let call = &recording["nodes"][step["node"].as_u64().unwrap() as usize]["call"];
        format!("{call}:{}", step["line"].as_u64().unwrap() + 1)
    };
    recording["steps"].as_array().unwrap().iter().map(place).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_steps_follow_the_lines_of_each_search() {
    assert_eq!(
        recordings(&["oxoox"]).iter().map(lines).collect::<Vec<_>>(),
        [
            "1:2 1:5 1:7 1:8 2:2 2:5 2:6 1:8",
            "1:2 1:5 1:5 1:6 2:2 2:5 2:10 1:6 1:5 1:6 3:2 3:5 3:5 3:6 4:2 4:3 3:6 3:7 1:6 1:7",
            "1:2 1:5 1:8 1:8 1:9 2:2 2:5 2:8 2:13 2:14 1:9 1:8 1:9 3:2 3:5 3:8 3:8 3:9 4:2 4:3 \
             3:9 3:10 1:9 1:10"
        ]
    );
}

#[test]
fn each_recording_ends_with_the_answer_of_the_code_that_it_shows() {
    type Solver = fn(&Board, Jumps) -> Option<Vec<Move>>;
    let drawings = ["oxoox", "ooxo", "xox", "oxo", "ooxxoo", "xooxoo/xxoxxx"];
    let solvers: [Solver; 3] = [sample::greedy, solitaire, solitaire];
    let runs = drawings.iter().flat_map(|drawing| solvers.map(|solve| (drawing, solve)));
    let recordings = recordings(&drawings);
    assert_eq!(recordings.len(), 18);
    for ((drawing, solve), recording) in runs.zip(recordings) {
        let written = |moves: Vec<Move>| {
            let ends: Vec<_> = moves.iter().map(|one| format!("{}→{}", one.from, one.to)).collect();
            format!("[{}]", ends.join(", "))
        };
        let answer = solve(&sketch(drawing), Jumps::Orthogonal).map(written);
        assert_eq!(recording["nodes"][0]["answer"], json!(answer), "{drawing}");
    }
}

/// How many calls a search of a `Spy` has made.
static CALLED: AtomicUsize = AtomicUsize::new(0);

/// A game that notes each call, since a search first asks whether it is won.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Spy(Game);

impl Puzzle for Spy {
    type Move = Move;

    fn is_won(&self) -> bool {
        CALLED.fetch_add(1, Ordering::Relaxed);
        self.0.is_won()
    }

    fn moves(&self) -> Vec<Move> {
        self.0.moves()
    }

    fn after(&self, chosen: Move) -> Spy {
        Spy(self.0.after(chosen))
    }
}

#[test]
fn a_recording_makes_as_many_calls_as_the_librarys_search() {
    let drawings = ["oxoox", "ooxxxxxoo", "xooxoo/xxoxxx", "ooxooxxoo"];
    for (drawing, runs) in drawings.iter().zip(recordings(&drawings).chunks(3)) {
        for (search, run) in [backtrack, remembering].into_iter().zip(&runs[1..]) {
            search(&Spy(Game::new(sketch(drawing), Jumps::Orthogonal)));
            let nodes = run["nodes"].as_array().unwrap().iter();
            let calls = nodes.filter(|node| !node["call"].is_null()).count();
            assert_eq!(calls, CALLED.swap(0, Ordering::Relaxed), "{drawing}");
        }
    }
}

#[test]
fn only_remembering_knows_a_board_that_it_has_met() {
    let told: Vec<_> = recordings(&["ooxxxxxoo"]).iter().map(Value::to_string).collect();
    let recalls = |told: &String| told.matches("call 3 put it there").count();
    assert_eq!(told.iter().map(recalls).collect::<Vec<_>>(), [0, 0, 1]);
}

#[test]
fn a_stepper_that_cannot_be_made_says_why() {
    let course = with_searches(
        "```stepper\nshape: cross\n\noox\nsearch: beam\n\noox\nsearch:\n\noox\nsearch: greedy\n```",
    );
    course.write("book/samples/greedy.rs", "fn greedy() {}");
    let complaint = course.complaint();
    for why in ["more than 60 calls", "`search: beam`", "is empty", "needs a line with `== 1`"] {
        assert!(complaint.contains(why), "{why} is not in {complaint}");
    }
}
