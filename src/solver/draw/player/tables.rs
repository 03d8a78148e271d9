//! All that the player's script knows of a game, as JSON. `game.js` has the data definition.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::chess::{self, Capture, Game, Variant};
use crate::draw::svg::art::{self, Lattice};
use crate::draw::svg::escaped;
use crate::draw::svg::scene::Scene;
use crate::draw::text::Mark;
use crate::grid::{Posn, positions, posn};
use crate::peg::{self, Jumps, Move};
use crate::search::Puzzle;

/// The most positions of a puzzle that are listed, which keeps its page to about two megabytes.
const MOST_POSITIONS: usize = 10_000;

/// A setting is what the pictures of one game show, besides its boards.
#[derive(Clone, Debug)]
pub struct Setting<'a> {
    /// The lines that holes lie on. Under the triangular rule, a board is drawn slanted.
    pub jumps: Jumps,
    /// The letter and the name of each kind of peg.
    pub kinds: Vec<(char, &'a str)>,
    /// The hole in which the last peg must stand, if there is one.
    pub goal: Option<Posn>,
}

/// A moment is one position of a game. Moments are numbered from 0, by their place in a list.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The board, as for `svg::drawing` or `chess::sketch`.
    pub drawing: String,
    /// Why it is not won, in words such as "it leaves 3 pegs", unless it is. They may be empty.
    pub unfinished: Option<String>,
    /// Each legal move, with the number of the moment to which it leads.
    pub moves: Vec<(Move, usize)>,
    /// Some moves that are not legal, each with the rule that it breaks.
    pub refusals: Vec<(Move, String)>,
}

/// Tables are what has been written down so far about one board.
pub struct Tables {
    /// The picture of its start.
    pub scene: Scene,
    /// Its holes or squares, in reading order. The script knows each by its place here.
    pub cells: Vec<Posn>,
    /// How far down and right each move goes, since each way needs an arrow.
    ways: BTreeSet<Posn>,
    /// Each rule that a move breaks. The script knows each by its place here.
    reasons: Vec<String>,
    /// The rest, as the script reads it.
    pub json: Value,
}

impl Tables {
    /// Purpose: begins the tables of `scene`, with what it shows. Each cell has a `name`.
    ///
    /// Contract: `new : Scene, (Posn -> string) -> Tables`
    pub fn new(scene: Scene, name: impl Fn(Posn) -> String) -> Tables {
        let goal = scene.marks.iter().find(|it| it.1 == Mark::Goal).map(|&(at, _)| at);
        let cells = positions(&scene.letters, |letter| letter != '=');
        let cell = |&at: &Posn| {
            let (x, y) = scene.lattice.centre(at);
            json!({"name": name(at), "x": x, "y": y})
        };
        let token = |(letter, name): &(char, String)| {
            let marks = [Mark::Moving, Mark::Taken, Mark::Landing, Mark::Wrong];
            let look = |mark| (format!("{mark:?}"), scene.token(*letter, Some(mark)));
            let others =
                [("name".into(), name.clone()), ("Plain".into(), scene.token(*letter, None))];
            (*letter, Value::from_iter(marks.map(look).into_iter().chain(others)))
        };
        let json = json!({
            "noun": if scene.lattice == Lattice::Chequered { "piece" } else { "peg" },
            "cells": Value::from_iter(cells.iter().map(cell)),
            "pitch": scene.lattice.pitch(),
            "tokens": Value::from_iter(scene.kinds.iter().chain(&[('x', "empty".into())]).map(token)),
            "hasKinds": scene.has_kinds(),
            "key": key(&scene, goal.is_some()),
            "ratings": Value::from_iter((1..=4).map(|left| peg::rating(left).to_string())),
            "finish": goal.and_then(|at| cells.binary_search(&at).ok()),
            "reminder": goal.map_or(String::new(), |at| format!("The last peg must stand at {at}.")),
        });
        Tables { scene, cells, ways: BTreeSet::new(), reasons: Vec::new(), json }
    }

    /// Purpose: begins the tables of the board of pegs in `drawing`, which has this `setting`.
    ///
    /// Contract: `of_pegs : string, Setting -> Tables`
    pub fn of_pegs(drawing: &str, Setting { jumps, kinds, goal }: &Setting) -> Tables {
        let marks = Vec::from_iter(goal.map(|at| (at, Mark::Goal)));
        Tables::new(Scene::of_pegs(drawing, *jumps, kinds, &marks), |at| at.to_string())
    }

    /// Purpose: gives the number by which the script knows the cell at `at`, if there is one.
    ///
    /// Contract: `number : Tables, Posn -> number or false`
    pub fn number(&self, at: Posn) -> Option<usize> {
        self.cells.binary_search(&at).ok()
    }

    /// Purpose: writes each of `moves` as the numbers of its three cells, and notes its way.
    ///
    /// Contract: `moves : Tables, (listof Move) -> Value`
    pub fn moves<'a>(&mut self, moves: impl IntoIterator<Item = &'a Move>) -> Value {
        let numbered = |&Move { from, over, to }: &Move| {
            self.ways.insert(posn(to.row - from.row, to.column - from.column));
            json!([from, over, to].map(|at| self.number(at)))
        };
        moves.into_iter().map(numbered).collect()
    }

    /// Purpose: writes each of `refusals` in numbers, and notes any reason that is new.
    ///
    /// Contract: `refusals : Tables, (listof (Move, string)) -> Value`
    pub fn refusals<'a>(&mut self, refusals: impl Iterator<Item = &'a (Move, String)>) -> Value {
        let numbered = |(attempt, why): &(Move, String)| {
            let reason = self.reasons.iter().position(|known| known == why).unwrap_or_else(|| {
                self.reasons.push(why.clone());
                self.reasons.len() - 1
            });
            json!([self.number(attempt.from), reason, self.number(attempt.to)])
        };
        refusals.map(numbered).collect()
    }

    /// Purpose: writes down every one of `moments`, without the refusals that are `usual`.
    ///
    /// Contract: `add_graph : Tables, (listof Moment), string -> ()`
    pub fn add_graph(&mut self, moments: &[Moment], usual: &str) {
        let node = |Moment { drawing, unfinished, moves, refusals }: &Moment| {
            json!({
                "board": board(drawing),
                "unfinished": unfinished,
                "moves": self.moves(moves.iter().map(|(chosen, _)| chosen)),
                "next": Value::from_iter(moves.iter().map(|&(_, next)| next)),
                "refusals": self.refusals(refusals.iter().filter(|(_, why)| why != usual)),
            })
        };
        self.json["graph"] = moments.iter().map(node).collect();
    }

    /// Purpose: writes the start in `drawing`, with any `moves` to watch. The reader gets it by
    /// picking `hole`, if there is one.
    ///
    /// Contract: `start : Tables, Posn or false, string, (listof Move) or false -> Value`
    pub fn start(&mut self, hole: Option<Posn>, drawing: &str, moves: Option<&[Move]>) -> Value {
        let (hole, solution) =
            (hole.and_then(|at| self.number(at)), moves.map(|it| self.moves(it)));
        json!({"hole": hole, "board": board(drawing), "node": 0, "solution": solution})
    }

    /// Purpose: joins the picture, the tables and `starts` in the form that the script looks for.
    ///
    /// Contract: `element : Tables, (listof Value) -> string`
    pub fn element(mut self, starts: Vec<Value>) -> String {
        for (right, down) in self.ways.iter().map(|&way| self.scene.lattice.centre(way)) {
            let arrow = art::arrow((0.0, 0.0), (right, down));
            self.json["arrows"][format!("{right} {down}")] = arrow.into();
        }
        self.json["reasons"] = self.reasons.into();
        self.json["starts"] = starts.into();
        format!(
            "<div class=\"pegs-player\">{}{}\
             <p class=\"still\">In a browser that runs scripts, you can play on this board.</p></div>",
            self.scene.svg(),
            data(&self.json)
        )
    }
}

/// Purpose: puts `json` in a web page, for a script to read. No words in it can end its element.
///
/// Contract: `data : Value -> string`
pub fn data(json: &Value) -> String {
    let json = json.to_string().replace('<', "\\u003c");
    format!("<script type=\"application/json\">{json}</script>")
}

/// Purpose: writes what stands on each cell of `drawing`, of either game, with `x` for nothing.
///
/// Contract: `board : string -> string`
pub fn board(drawing: &str) -> String {
    drawing.replace(|it: char| it.is_whitespace() || "=/".contains(it), "").replace('.', "x")
}

/// Purpose: explains, in HTML, the marks of a move in `scene`, its kinds of peg if there are
/// several, and the goal if it `has_goal`.
///
/// Contract: `key : Scene, boolean -> string`
fn key(scene: &Scene, has_goal: bool) -> String {
    let mut entries = Vec::new();
    if scene.has_kinds() {
        entries
            .extend(scene.kinds.iter().map(|(letter, name)| (scene.token(*letter, None), &**name)));
    }
    entries.extend(has_goal.then(|| (art::ring(Some(Mark::Goal)), "goal")));
    let marked = |letter, mark| scene.token(letter, Some(mark));
    if scene.lattice == Lattice::Chequered {
        entries.push((marked('B', Mark::Moving), "captures"));
        entries.push((marked('B', Mark::Taken), "is captured"));
    } else {
        entries.push((marked('o', Mark::Moving), "jumps"));
        entries.push((marked('o', Mark::Taken), "is jumped"));
        entries.push((marked('x', Mark::Landing) + art::HOLE, "landing hole"));
    }
    let entry = |(shapes, words): &(String, &str)| {
        let picture =
            format!(r#"<svg viewBox="-22 -22 44 44" text-anchor="middle">{shapes}</svg>"#);
        format!("<span>{picture}{}</span>", escaped(words))
    };
    entries.iter().map(entry).collect()
}

/// Purpose: lists `start` and then every position that it leads to, unless there are too many.
///
/// Contract: `moments : Game -> (listof Moment) or false`
///
/// Recipe: generative
///
/// Termination: each turn of the loop makes a moment, and there are at most `MOST_POSITIONS`.
pub fn moments(start: &Game) -> Option<Vec<Moment>> {
    let mut met = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut moments = Vec::new();
    while let Some(game) = met.get(moments.len()).cloned() {
        let mut moves = Vec::new();
        for chosen in game.moves() {
            let number = numbers.entry(game.after(chosen)).or_insert_with_key(|next| {
                met.push(next.clone());
                met.len() - 1
            });
            moves.push((as_move(chosen), *number));
        }
        if met.len() > MOST_POSITIONS {
            return None;
        }
        let mut refusals = Vec::new();
        if game.variant == Variant::Solo {
            let refusal = |attempt| Some((as_move(attempt), chess::why_illegal(&game, attempt)?));
            refusals.extend(chess::legal_captures(&game.board).into_iter().filter_map(refusal));
        }
        let unfinished = (!game.is_won()).then(String::new);
        moments.push(Moment {
            drawing: chess::sketch_of(&game.board),
            unfinished,
            moves,
            refusals,
        });
    }
    Some(moments)
}

/// Purpose: gives the words for a move to an empty square, and for each of the `kinds` of piece
/// when it cannot reach.
///
/// Contract: `patterns : (listof (char, string)) -> Value`
pub fn patterns(kinds: &[(char, String)]) -> Value {
    let why = |drawing: &str| {
        let game = Game::new(chess::sketch(drawing), Variant::Standard);
        let why = chess::why_illegal(&game, Capture { from: posn(1, 1), to: posn(1, 3) });
        json!(why.unwrap_or_default().replace("a1", "{from}").replace("c1", "{to}"))
    };
    let mut patterns = json!({"nothingThere": why("R..")});
    for (letter, _) in kinds {
        patterns[letter.to_string()] = why(&format!("{letter}PP"));
    }
    patterns
}

/// Purpose: gives `capture` as a move of three cells.
///
/// Contract: `as_move : Capture -> Move`
pub fn as_move(Capture { from, to }: Capture) -> Move {
    Move { from, over: to, to }
}
