//! Every misreading of every set of rules, put into the model solution, is named rightly.
//!
//! The mistakes are written again here, in the model's own terms. Each is behind a switch, so one
//! compilation serves for all.

use std::collections::BTreeMap;

use pegs::harness::{
    Attempt, Case, Compiler, Document, Limits, Referee, Runner, Source, WrittenMove,
};
use pretty_assertions::assert_eq;

use super::brute::{Set, sets};
use super::seeded::{compile_and_run, proved};
use super::write;

/// The top of the program, which prints the answers of each model under each of its switches.
const SWITCHES: &str = r#"
    use std::sync::Mutex;
    static WRONG: Mutex<&str> = Mutex::new("");
    static GOAL: Mutex<(usize, usize)> = Mutex::new((0, 0));
    fn is(name: &str) -> bool { *WRONG.lock().unwrap() == name }
    fn goal() -> (usize, usize) { *GOAL.lock().unwrap() }
    fn to(goal: (usize, usize)) -> (usize, usize) { *GOAL.lock().unwrap() = goal; goal }
    fn show(answer: Option<Vec<((usize, usize), (usize, usize))>>) {
        let Some(jumps) = answer else { return println!("None") };
        println!("{}", jumps.iter().map(|it| format!("{it:?};")).collect::<String>());
    }"#;

/// The expression in the model of `set` that the misreading `name` changes, and what it becomes.
fn edit(set: &Set, name: &str) -> (&'static str, String) {
    const LINES: &str = "DIRECTIONS.to_vec()";
    const LANDS: &str = "cell_at(board, jump.to) == Cell::Hole";
    let pair = "(symbol_of(&cell_at(board, jump.from)), symbol_of(&cell_at(board, jump.over)))";
    let unless =
        |test: &str| ("is_legal(board, jump)", format!("is_legal(board, jump) && !({test})"));
    let never = |pairs: &str| unless(&format!("matches!({pair}, {pairs})"));
    let lands = |pairs: &str, symbol: char| {
        let peg =
            format!("if matches!({pair}, {pairs}) {{ cell_of({symbol:?}) }} else {{ jumper }}");
        ("(jump.to, jumper)", format!("(jump.to, {peg})"))
    };
    let middle = if set.has("heavy") { "(jump.over, left)" } else { "(jump.over, Cell::Hole)" };
    if let Some(way) = name.strip_prefix("No jump goes ") {
        let sign = |less, more| i32::from(way.contains(more)) - i32::from(way.contains(less));
        let lost = (sign("up", "down"), sign("left", "right"));
        return (LINES, format!("DIRECTIONS.into_iter().filter(|&it| it != {lost:?}).collect()"));
    }
    match name {
        "The other diagonal is a line too" => {
            (LINES, "[&DIRECTIONS[..], &[(1, -1), (-1, 1)]].concat()".into())
        }
        "The diagonals are lines too" => {
            (LINES, "[&DIRECTIONS[..], &[(1, -1), (-1, 1), (1, 1), (-1, -1)]].concat()".into())
        }
        "Only one sort of diagonal is a line" => (LINES, "DIRECTIONS[..6].to_vec()".into()),
        "Only the two long diagonals are lines" => unless(
            "direction.0 == direction.1 && from.0 != from.1
             || direction.0 == -direction.1 && from.0 + from.1 != board.len() + 1",
        ),
        "A peg may land on wood" => (
            LANDS,
            "!is_peg(cell_at(board, jump.to))
             && [jump.to.0, jump.to.1].iter().all(|it| (1..=board.len()).contains(it))"
                .into(),
        ),
        "A peg may land on another peg" => (LANDS, "cell_at(board, jump.to) != Cell::Wood".into()),
        "A game is won when no jump is left" => (
            if set.has("goal") { "is_won(board, goal)" } else { "is_won(board)" },
            "legal_moves(board).is_empty()".into(),
        ),
        "A peg may jump its own colour" => ("jumper != jumped", "true".into()),
        "A blue peg lands as a white one" => lands("('b', _)", 'o'),
        "A white peg turns blue when it jumps a blue one" => lands("('o', 'b')", 'b'),
        "A marked peg counts as white" => never("('o', 'm') | ('m', 'o')"),
        "A heavy peg counts as white" => never("('o', 'h') | ('h', 'o')"),
        "A fixed peg counts as white" => never("('o', 'f') | ('f', 'o')"),
        "Any last peg wins" => ("cell_at(board, left[0]) == Cell::Marked", "true".into()),
        "A heavy peg is removed by one jump" => (middle, "(jump.over, Cell::Hole)".into()),
        "A heavy peg lands as a plain one" => lands("('h', _)", 'o'),
        "A heavy peg cannot jump" => never("('h', _)"),
        "A fixed peg may jump" => ("jumper != Cell::Fixed", "true".into()),
        "A fixed peg cannot be jumped" => never("(_, 'f')"),
        "A fixed peg leaves wood behind" => (
            middle,
            format!("if {pair}.1 == 'f' {{ (jump.over, Cell::Wood) }} else {{ {middle} }}"),
        ),
        "The last peg may stand anywhere" => ("left[0] == goal", "true".into()),
        "A peg may not leave the goal" => unless("from == crate::goal()"),
        _ => panic!("write the misreading {name:?} into the model"),
    }
}

/// The `model` of `set`, with each of the misreadings that have these `names` behind its switch.
fn switched(set: &Set, model: &str, names: &[String]) -> String {
    let mut choices = BTreeMap::<&str, String>::new();
    for name in names {
        let (old, new) = edit(set, name);
        *choices.entry(old).or_default() += &format!("if crate::is({name:?}) {{ {new} }} else ");
    }
    let code = model.split("#[cfg(test)]").next().unwrap();
    let mut code = code.replace("in DIRECTIONS {", "in DIRECTIONS.to_vec() {");
    for (old, others) in choices {
        assert!(code.contains(old), "the model of {set:?} lacks {old}");
        code = code.replacen(old, &format!("({others}{{ {old} }})"), 1);
    }
    code
}

/// Asserts, for each of `sets`, that it agrees with brute force, that its model earns all
/// that running can give, and that each
/// misreading differs on both files of cases and is named when the model has it.
fn prove(sets: Vec<Set>) {
    assert_eq!(sets.len(), 15);
    let home = tempfile::tempdir().unwrap();
    let limits = Limits { seconds: 60.0, megabytes: 512 };
    let (mut modules, mut calls, mut asked) = (String::new(), String::new(), Vec::new());
    for (number, set) in sets.into_iter().enumerate() {
        let files = proved(&set);
        let [judge, seen] = ["judge.rs", "cases.txt"].map(|it| Document::new(it, &files[it]));
        let referee = Referee::new(judge, seen, None).unwrap();
        let [seen, unseen] =
            ["cases.txt", "staff/cases.txt"].map(|it| referee.cases(it, &files[it]).unwrap());
        let model = &files["staff/solution.rs"];
        let source = Source {
            name: "project".into(),
            root: "lib.rs".into(),
            files: [("lib.rs".into(), model.clone())].into(),
        };
        let compiler = Compiler::keeping(home.path(), false).unwrap();
        let mut runner = Runner::new(compiler, referee.clone(), "solitaire", limits).unwrap();
        runner.graded = unseen.clone();
        let trial = runner.trial(&source).unwrap();
        assert!(trial.attempts.iter().all(Attempt::is_right) && trial.cause.is_none(), "{set:?}");
        assert!(trial.tests.unwrap().iter().all(|test| test.stop.is_none()), "{set:?}");
        assert_eq!(trial.mutants.unwrap().missed, Some(Vec::new()), "{set:?}");
        let claims = referee.claims(&source.files).unwrap().unwrap();
        assert_eq!(claims.ending, pegs::review::Ending::Passed, "{set:?}: {}", claims.shown);

        let misreadings = referee.misreadings().unwrap();
        assert!(misreadings.len() >= 6, "{set:?}");
        for (it, cases) in misreadings.iter().flat_map(|it| [(it, &seen), (it, &unseen)]) {
            assert!(referee.differs(it, cases).unwrap(), "{set:?}: {}", it.name);
        }
        let names = Vec::from_iter(misreadings.into_iter().map(|it| it.name));
        let cases = [unseen, referee.probes().unwrap()].concat();
        write(home.path(), &format!("model_{number}.rs"), &switched(&set, model, &names));
        // The model as it is must compile without a warning.
        write(home.path(), &format!("plain_{number}.rs"), model);
        modules += &format!("pub mod plain_{number};\n#[allow(warnings)] mod model_{number};\n");
        let call = |it: &Case| {
            format!(
                "show(model_{number}::{});\n",
                it.call.replace("], (", "], to((").replace("))", ")))")
            )
        };
        let all: String = cases.iter().map(call).collect();
        calls += &format!("for name in {names:?} {{ *WRONG.lock().unwrap() = name;\n{all} }}\n");
        asked.push((set, referee, names, cases));
    }
    write(home.path(), "main.rs", &format!("{SWITCHES}\n{modules}fn main() {{\n{calls}}}"));
    let printed = compile_and_run(home.path());
    let (mut lines, mut misnamed) = (printed.lines(), Vec::new());
    for (set, referee, names, cases) in asked {
        let probes = referee.probes().unwrap().len();
        for name in names {
            let attempt = |(case, line): (&Case, &str)| {
                let moves = line.split_terminator(';').map(WrittenMove::from);
                Attempt::new(case, Ok((line != "None").then(|| moves.collect())))
            };
            let attempts = Vec::from_iter(cases.iter().zip(lines.by_ref()).map(attempt));
            let attempts = referee.judged(attempts).unwrap();
            // If the misreadings' own boards are enough, then so are the cases of any seed.
            for attempts in [&attempts[..], &attempts[attempts.len() - probes..]] {
                let named = referee.misread_in(attempts).unwrap().map(|it| it.name);
                if named.as_ref() != Some(&name) {
                    misnamed.push(format!("{set:?}: {name} is taken for {named:?}"));
                }
            }
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_misreading_on_a_triangle_is_named() {
    prove(sets().into_iter().filter(|set| set.shape == "triangle").collect());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_misreading_on_a_cross_is_named() {
    prove(sets().into_iter().filter(|set| set.shape == "cross").collect());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_misreading_on_a_square_is_named() {
    prove(sets().into_iter().filter(|set| set.shape == "square").collect());
}
