//! The Rust that joins a design to the judge. It is added to a copy of the source, and moves no line.
//!
//! Each joint has a job, by which the design's program is asked for it. Types are only used to tell
//! a board from a move: whether a joint fits is left to the compiler.

use std::collections::{BTreeMap, BTreeSet};

use super::library::Library;
use crate::harness::Source;
use crate::review::{self, Argument, Callable, Example, Outline, Spot, Standing, Wish};

/// The functions that a run calls by their names. They are no helpers.
pub const CALLED: [&str; 6] =
    ["board_of", "drawing_of", "move_of", "places_of", "measure", "answer"];

/// The wishes of every assignment, each with what it asks for.
const WISHES: [(&str, &str); 3] = [
    ("won", "whether a board is won"),
    ("moves", "every legal move"),
    ("after", "the board after a move"),
];

/// The most helpers that are granted a wish, or tried against one.
const MOST_HELPERS: usize = 24;

/// The board that a joint is asked about, as a value of the team's.
const BOARD: &str = "pegs_value";

/// The next of the numbers that a joint is given, as an argument of whatever type is wanted.
const NUMBERS: &str = "::pegs_design::argument(&mut pegs_numbers)";

/// The spellings of the rows of a drawing.
const ROWS: [&str; 2] = ["Vec<str>", "[str]"];

/// A joint is the code for one job.
#[derive(Default)]
pub struct Joint {
    pub job: String,
    /// The helper that it is for, if it is for one.
    pub wish: Option<Wish>,
    /// The arms that it adds to the program's `match` on jobs.
    arms: String,
    /// What it adds to the team's own code.
    insertions: Vec<(Spot, String)>,
}

/// Glue is a team's translations, through which every joint goes.
struct Glue<'a> {
    board_of: &'a Callable,
    drawing_of: &'a Callable,
    /// `move_of` and `places_of`, if both are written.
    of_moves: Option<[&'a Callable; 2]>,
    /// The type of the team's boards.
    board: &'a str,
    /// The type of its moves, or nothing if that is not known.
    step: &'a str,
    /// Whether the assignment has a goal.
    has_goal: bool,
}

/// Purpose: finds the function `name` in `outline`, if it has been written.
///
/// Contract: `written : Outline, string -> Callable or false`
pub fn written<'a>(outline: &'a Outline, name: &str) -> Option<&'a Callable> {
    outline.find(name).filter(|function| function.todo.is_none())
}

/// Purpose: writes every joint between the design in `outline` and `library`: for its translations,
/// its `examples`, and its helpers. Those name a wish, or are written and have the header of one that
/// none names. The `search` is no helper.
///
/// Contract: `joints : Outline, (listof Example), Library, string -> (listof Joint)`
pub fn joints(
    outline: &Outline,
    examples: &[Example],
    library: &Library,
    search: &str,
) -> Vec<Joint> {
    let Some(glue) = Glue::of(outline, !library.goal.is_empty()) else { return Vec::new() };
    let (mut joints, functions) = (glue.called(outline), &outline.functions);
    for example in examples {
        let found = example.definition.as_ref().map(|it| (&it.file, &it.name));
        let function = functions.iter().find(|it| Some((&it.named_at.file, &it.name)) == found);
        joints.extend(function.map(|it| glue.example(&format!("example {}", example.name), it)));
    }
    let counts = library.counts.iter().map(|it| (&**it, format!("the number of {it}")));
    let known = Vec::from_iter(counts.chain(WISHES.map(|(wish, asks)| (wish, asks.into()))));
    let mut helpers = Vec::from_iter(functions.iter().filter_map(|it| Some((it, it.wish()?))));
    let is_helper = |it: &&Callable| {
        let name = it.name.rsplit("::").next().unwrap_or_default();
        it.todo.is_none() && it.path.is_some() && !CALLED.contains(&name) && name != search
    };
    for &(wish, _) in &known {
        if functions.iter().all(|it| it.wish() != Some(wish)) {
            let fitting = functions.iter().filter(is_helper).filter(|it| glue.fits(it, wish));
            helpers.extend(fitting.map(|it| (it, wish)));
        }
    }
    joints
        .extend(helpers.iter().take(MOST_HELPERS).map(|(it, wish)| glue.helper(it, wish, &known)));
    joints
}

impl Joint {
    /// Purpose: makes the joint that does nothing, for a `wish` that is refused for the reason `why`.
    ///
    /// Contract: `refused : Wish, string -> Joint`
    pub fn refused(wish: Wish, why: &str) -> Joint {
        let refused = Wish { standing: Standing::Refused, detail: why.into(), ..wish };
        // A written helper has asked for nothing.
        Joint { wish: (wish.standing == Standing::Granted).then_some(refused), ..Joint::default() }
    }
}

impl<'a> Glue<'a> {
    /// Purpose: finds the translations in `outline`, for a game that `has_goal` or has none.
    ///
    /// Contract: `of : Outline, boolean -> Glue or false`
    fn of(outline: &'a Outline, has_goal: bool) -> Option<Glue<'a>> {
        let find = |name| written(outline, name);
        let (board_of, drawing_of) = (find("board_of")?, find("drawing_of")?);
        let of_moves = find("move_of").zip(find("places_of")).map(<[_; 2]>::from);
        let (board, step) = (&board_of.result, of_moves.map_or("", |[move_of, _]| &move_of.result));
        Some(Glue { board_of, drawing_of, of_moves, board, step, has_goal })
    }

    /// Purpose: writes the joints for the translations, and for `measure` and `answer` if `outline`
    /// has them.
    ///
    /// Contract: `called : Glue, Outline -> (listof Joint)`
    fn called(&self, outline: &Outline) -> Vec<Joint> {
        let mut boards =
            self.joint("board", &[self.board_of, self.drawing_of], self.drawing(BOARD));
        boards.arms += &format!(
            "\"equality\" => {{ use ::pegs_design::Incomparable as _; \
             ::pegs_design::Twins({}, {}).equality() }}\n",
            self.value("pegs_board"),
            self.value("pegs_more")
        );
        let moves = self.of_moves.map(|used| {
            let places = self.places(BOARD, &self.chosen(BOARD));
            self.joint("move", &used, format!("vec![{places}]"))
        });
        let measure = written(outline, "measure").map(|measure| {
            let amount = self.translation(measure, BOARD, NUMBERS);
            let body = format!("vec![::pegs_design::text(&{amount})]");
            self.joint("measure", &[measure], body)
        });
        let answer = written(outline, "answer").map(|answer| {
            let given = given(answer, "&pegs_board.rows()", "pegs_board");
            let arms = format!("\"answer\" => ::pegs_design::written({given}),\n");
            Joint { arms, ..self.joint("answer", &[answer], String::new()) }
        });
        [Some(boards), moves, measure, answer].into_iter().flatten().collect()
    }

    /// Purpose: writes the joint for `job`, which draws `example`. That may be a board, or its rows.
    ///
    /// Contract: `example : Glue, string, Callable -> Joint`
    fn example(&self, job: &str, example: &Callable) -> Joint {
        let mut value = call(example, |_| String::new());
        if ROWS.contains(&&*example.result) && example.result != self.board {
            value = given(self.board_of, &format!("&{value}"), "pegs_board");
        }
        self.joint(job, &[example], self.drawing(&value))
    }

    /// Purpose: writes the joint in which the judge grants the wish `word`, if it is a `known` one, in
    /// place of the body of `helper`: always if it has none, and otherwise on request.
    ///
    /// Contract: `helper : Glue, Callable, string, (listof (string, string)) -> Joint`
    fn helper(&self, helper: &Callable, word: &str, known: &[(&str, String)]) -> Joint {
        let found = known.iter().find(|(name, _)| *name == word);
        let wish = Wish {
            helper: helper.name.clone(),
            wish: word.into(),
            asks: found.map_or("no known wish", |(_, asks)| asks).into(),
            standing: if helper.todo.is_some() { Standing::Granted } else { Standing::Written },
            detail: String::new(),
        };
        let words = Vec::from_iter(known.iter().map(|(name, _)| name));
        let found = found.ok_or(format!("there is no such wish. There are only {words:?}"));
        let grant = match found.and_then(|_| self.grant(helper, word)) {
            Ok(grant) => grant,
            Err(why) => return Joint::refused(wish, &why),
        };
        let job = format!("{word} for {}", helper.name);
        let (mut joint, condition) = match helper.todo {
            Some(_) => (Joint::default(), "true".into()),
            None => (
                self.joint(&job, &[helper], self.result(helper, word)),
                format!("::pegs_design::is_granted({job:?})"),
            ),
        };
        let granting = format!(" if {condition} {{ return {grant}; }}");
        joint.insertions.extend(helper.body.clone().map(|spot| (spot, granting)));
        Joint { wish: Some(wish), ..joint }
    }

    /// Purpose: tells whether `helper` takes and gives the types that `wish` does.
    ///
    /// Contract: `fits : Glue, Callable, string -> boolean`
    fn fits(&self, helper: &Callable, wish: &str) -> bool {
        let is_changed = |it: &Argument| it.borrow == "&mut " && it.kind == self.board;
        let gives = match (wish, helper.result.as_str()) {
            ("won", result) => result == "bool",
            ("moves", result) => result == format!("Vec<{}>", self.step),
            ("after", "()") => helper.arguments.iter().any(is_changed),
            ("after", result) => result == self.board,
            (_, result) => ["usize", "u8", "u32", "u64", "i32", "i64"].contains(&result),
        };
        gives && self.grant(helper, wish).is_ok()
    }

    /// Purpose: writes what `helper` gives when `wish` is granted, or says why it cannot be.
    ///
    /// Contract: `grant : Glue, Callable, string -> Result<string, string>`
    fn grant(&self, helper: &Callable, wish: &str) -> Result<String, String> {
        let (boards, others): (Vec<_>, Vec<_>) =
            helper.arguments.iter().partition(|it| it.kind == self.board);
        let [own] = boards[..] else {
            return Err("it must be handed one board, of the type that `board_of` gives".into());
        };
        let (board, drawing) = (inner(own), self.drawing(&inner(own)));
        match (wish, &others[..]) {
            ("won", []) if self.has_goal => {
                Err("it is not handed the goal, so it cannot tell whether a board is won".into())
            }
            ("won", goal) if goal.is_empty() || self.has_goal => {
                let goal = goal.iter().map(|it| format!("::pegs_design::text(&{}),", inner(it)));
                Ok(format!("::pegs_design::won({drawing}, &[{}])", String::from_iter(goal)))
            }
            ("moves" | "after", _) if self.of_moves.is_none() => {
                Err("`move_of` and `places_of` must be written first".into())
            }
            ("moves", []) => Ok(format!(
                "::pegs_design::moves({drawing}).iter().map(|pegs_more| {}).collect()",
                self.chosen(&board)
            )),
            ("after", [chosen]) if chosen.kind == self.step => {
                let (places, left) = (self.places(&board, &inner(chosen)), self.value("pegs_left"));
                let result = match (helper.result == "()", own.is_slice) {
                    (false, _) => left,
                    (true, false) => format!("*{} = {left}", own.name),
                    (true, true) => format!("{}.clone_from_slice(&{left})", own.name),
                };
                Ok(format!(
                    "{{ let pegs_left = ::pegs_design::after({drawing}, {places}); {result} }}"
                ))
            }
            ("after", _) => Err("it must be handed just a board, and what `move_of` gives".into()),
            (_, []) => Ok(format!("::pegs_design::count({wish:?}, {drawing}) as _")),
            (_, [spare, ..]) => {
                Err(format!("that wish has no use for its argument `{}`", spare.name))
            }
        }
    }

    /// Purpose: writes the call of `helper`, with its result in the terms of `wish`.
    ///
    /// Contract: `result : Glue, Callable, string -> string`
    fn result(&self, helper: &Callable, wish: &str) -> String {
        let (before, other) = match wish {
            "after" => (format!("let mut pegs_move = {};", self.chosen(BOARD)), "pegs_move"),
            _ => (String::new(), NUMBERS),
        };
        let handed = |it: &Argument| {
            format!("{}{}", it.borrow, if it.kind == self.board { BOARD } else { other })
        };
        let told = match wish {
            "after" if helper.result == "()" => self.drawing(BOARD),
            "after" => self.drawing("pegs_result"),
            "moves" => format!(
                "let {BOARD} = {}; pegs_result.into_iter().map(|pegs_move| {}).collect()",
                self.value("pegs_board"),
                self.places(BOARD, "pegs_move")
            ),
            _ => "vec![pegs_result.to_string()]".into(),
        };
        format!("{before} let pegs_result = {}; {told}", call(helper, handed))
    }

    /// Purpose: makes the joint that does `job` with `body`, which has the board and its goal's
    /// numbers at hand. The functions that are `used` are put within its reach.
    ///
    /// Contract: `joint : Glue, string, (listof Callable), string -> Joint`
    fn joint(&self, job: &str, used: &[&Callable], body: String) -> Joint {
        let board = self.value("pegs_board");
        let arms = format!(
            "{job:?} => {{ let (mut {BOARD}, mut pegs_numbers) = ({board}, pegs_board.numbers()); \
             {body} }}\n"
        );
        let insertions = used.iter().flat_map(|it| it.private.as_ref()).map(opened).collect();
        Joint { job: job.into(), wish: None, arms, insertions }
    }

    /// Purpose: writes the team's value for the board that the variable `name` is given.
    ///
    /// Contract: `value : Glue, string -> string`
    fn value(&self, name: &str) -> String {
        given(self.board_of, &format!("&{name}.rows()"), name)
    }

    /// Purpose: writes the team's drawing of `board`.
    ///
    /// Contract: `drawing : Glue, string -> string`
    fn drawing(&self, board: &str) -> String {
        call(self.drawing_of, |it| lent(it, board))
    }

    /// Purpose: writes the team's value for the move in `pegs_more`, which is made on `board`.
    ///
    /// Contract: `chosen : Glue, string -> string`
    fn chosen(&self, board: &str) -> String {
        let made = |[move_of, _]: [_; 2]| self.translation(move_of, board, NUMBERS);
        let made = self.of_moves.map(made).unwrap_or_default();
        format!("({{ let mut pegs_numbers = pegs_more.numbers(); {made} }})")
    }

    /// Purpose: writes the judge's text for the team's move `chosen`, which is made on `board`.
    ///
    /// Contract: `places : Glue, string, string -> string`
    fn places(&self, board: &str, chosen: &str) -> String {
        let handed = |it: &Argument| lent(it, if it.kind == self.board { board } else { chosen });
        let places = self.of_moves.map(|[_, places_of]| call(places_of, handed));
        format!("::pegs_design::text(&{})", places.unwrap_or_default())
    }

    /// Purpose: writes the call of `function` on `board`, with `other` for each other argument.
    ///
    /// Contract: `translation : Glue, Callable, string, string -> string`
    fn translation(&self, function: &Callable, board: &str, other: &str) -> String {
        call(function, |it| {
            if it.kind == self.board { lent(it, board) } else { format!("{}{other}", it.borrow) }
        })
    }
}

/// Purpose: gives the files of `source`, which `outline` describes, as a program made of `joints`.
///
/// Contract: `joined : Source, Outline, (listof Joint) -> BTreeMap<string, string>`
pub fn joined(source: &Source, outline: &Outline, joints: &[Joint]) -> BTreeMap<String, String> {
    let mut insertions = BTreeSet::from_iter(outline.private.iter().map(opened));
    insertions.extend(joints.iter().flat_map(|joint| joint.insertions.clone()));
    let own_main = outline.functions.iter().find(|it| it.path.as_deref() == Some("crate::main"));
    insertions.extend(own_main.map(|main| (main.named_at.clone(), "pegs_own_".into())));
    let mut files = review::inserted(&source.files, insertions);
    let arms: String = joints.iter().map(|joint| joint.arms.as_str()).collect();
    files.entry(source.root.clone()).or_default().push_str(&format!(
        "\nfn main() {{ ::pegs_design::serve(|pegs_job, pegs_board, pegs_more| match pegs_job {{
        {arms} _ => unreachable!() }}) }}\n"
    ));
    files
}

/// Purpose: gives the insertion that lets the whole crate use the item that starts at `spot`.
///
/// Contract: `opened : Spot -> (Spot, string)`
fn opened(spot: &Spot) -> (Spot, String) {
    (spot.clone(), "pub(crate) ".into())
}

/// Purpose: writes the call of `function`, with what is `handed` to each argument. A constant is
/// only named, and what has no path is left for the compiler to refuse.
///
/// Contract: `call : Callable, (Argument -> string) -> string`
fn call(function: &Callable, handed: impl Fn(&Argument) -> String) -> String {
    let arguments: Vec<String> = function.arguments.iter().map(handed).collect();
    let path = function.path.as_deref().unwrap_or("pegs_unreachable");
    if function.body.is_some() { format!("{path}({})", arguments.join(", ")) } else { path.into() }
}

/// Purpose: writes the call of `function` on `rows`, and on the numbers of the variable `name`.
///
/// Contract: `given : Callable, string, string -> string`
fn given(function: &Callable, rows: &str, name: &str) -> String {
    let handed = |it: &Argument| match ROWS.contains(&&*it.kind) {
        true => rows.to_string(),
        false => format!("{}{NUMBERS}", it.borrow),
    };
    format!("({{ let mut pegs_numbers = {name}.numbers(); {} }})", call(function, handed))
}

/// Purpose: writes `value` as `argument` takes it, so that it can be used again afterwards.
///
/// Contract: `lent : Argument, string -> string`
fn lent(argument: &Argument, value: &str) -> String {
    if argument.borrow.is_empty() { format!("{value}.clone()") } else { format!("&{value}") }
}

/// Purpose: writes the value of `argument`, for the body of its own function.
///
/// Contract: `inner : Argument -> string`
fn inner(argument: &Argument) -> String {
    match (argument.is_slice, argument.borrow) {
        (true, _) => format!("{}.to_owned()", argument.name),
        (false, "") => format!("({})", argument.name),
        (false, _) => format!("(*{})", argument.name),
    }
}
