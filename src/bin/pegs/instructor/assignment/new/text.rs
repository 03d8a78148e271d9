//! The text of a new assignment's files: the templates, filled in for one set of rules.

use anyhow::{Context, Result};
use handlebars::Handlebars;
use pegs::harness::{Judge, claim_against};
use pegs::search::{Puzzle, remembering};
use serde_json::{Value, json};

use super::boards::{Dealer, case};
use super::judge::{Jump, Rules, misreadings_of, path};
use super::smallest;
use super::variant::{Twist, Variant};

/// The name of each file that has a template, and that template.
const TEMPLATES: [(&str, &str); 9] = [
    ("assignment.toml", include_str!("templates/assignment.toml.hbs")),
    ("cases.txt", include_str!("templates/cases.txt.hbs")),
    ("handout.md", include_str!("templates/handout.md.hbs")),
    ("hints.md", include_str!("templates/hints.md.hbs")),
    ("jump.svg", "{{picture}}\n"),
    ("stub.rs", include_str!("templates/stub.rs.hbs")),
    (
        "staff/guide.toml",
        concat!(include_str!("../../mark/guide.toml"), include_str!("templates/guide.toml.hbs")),
    ),
    ("staff/solution.rs", include_str!("templates/solution.rs.hbs")),
    ("staff/wrong.toml", include_str!("templates/wrong.toml.hbs")),
];

/// The names of the example boards.
const NAMES: [&str; 4] = ["stuck", "before", "after", "start"];

/// Purpose: gives the name and the text of each file of the assignment for `variant` and `seed`.
///
/// Contract: `files : Variant, number -> Result<(listof (string, string))>`
pub fn files(variant: &Variant, seed: u64) -> Result<Vec<(&'static str, String)>> {
    let mut dealer = Dealer::new(variant);
    let mut facts = facts(variant, &mut dealer)?;
    let (mut boards, mut claims) = (Vec::new(), Vec::new());
    let all = misreadings_of(variant.shape.jumps(), &variant.kinds(), variant.has(Twist::Goal));
    for (it, board) in all.iter().zip(smallest::boards(variant, &all)?) {
        let goal = board.goal.map(|goal| goal.to_string()).unwrap_or_default();
        claims.extend(claim_against(it, &board, &goal).filter(|claim| !claims.contains(claim)));
        boards.push(case(&board));
    }
    facts["claims"] = claims.into();
    // The triangle's practice reviews fit every set of rules, and the template adds one on a twist.
    let guide = include_str!("../../../../../assignments/triangle/staff/guide.toml");
    facts["practice"] =
        guide.split_once("# Practice").context("the guide has no practice")?.1.into();
    let mut engine = Handlebars::new();
    engine.register_escape_fn(handlebars::no_escape);
    let mut files = vec![("judge.rs", judge(variant, &boards))];
    for (name, template) in TEMPLATES {
        files.push((name, engine.render_template(template, &facts)?));
    }
    dealer.state = seed;
    let heading =
        format!("# The cases that earn the marks. Keep them, and the seed {seed}, secret.\n");
    files.push(("staff/cases.txt", heading + &dealer.cases()));
    Ok(files)
}

/// Purpose: puts the shape and the twists of `variant` into words, as a heading.
///
/// Contract: `title : Variant -> string`
pub fn title(variant: &Variant) -> String {
    let words = |twist: &Twist| match twist {
        Twist::Colours => "colours",
        Twist::Marked => "a marked peg",
        Twist::Heavy => "heavy pegs",
        Twist::Fixed => "fixed pegs",
        Twist::Goal => "a goal",
    };
    let twists: Vec<_> = variant.twists.iter().map(words).collect();
    format!("Peg solitaire on a {}, with {}", variant.words()[0], twists.join(" and "))
}

/// Purpose: gives the source of the judge, with its constants set for `variant` and for the
/// `boards` of its misreadings.
///
/// Contract: `judge : Variant, (listof string) -> string`
fn judge(variant: &Variant, boards: &[String]) -> String {
    include_str!("judge.rs")
        .replace("[&str] = &[]", &format!("[&str] = &{boards:#?}"))
        .replace(
            "Jumps = Jumps::Triangular",
            &format!("Jumps = Jumps::{:?}", variant.shape.jumps()),
        )
        .replace("str = \"o\"", &format!("str = {:?}", variant.kinds()))
        .replace("bool = false", &format!("bool = {}", variant.has(Twist::Goal)))
}

/// Purpose: gathers what the templates say of `variant`, with boards from `dealer`. Each word for
/// its shape and its twists is a fact that is true.
///
/// Contract: `facts : Variant, Dealer -> Result<Value>`
fn facts(variant: &Variant, dealer: &mut Dealer) -> Result<Value> {
    let (stuck, before) = (dealer.stuck(), dealer.before());
    let (start, lost) = (dealer.winnable(), dealer.lost());
    let jump = before.moves()[0];
    let after = before.after(jump);
    let solution = remembering(&start).context("the example `start` has no solution")?;
    let examples = [&stuck, &before, &after, &start];
    let places = path(jump);
    let listed =
        |jumps: &[Jump]| Vec::from_iter(jumps.iter().map(|it| format!("{it:?},"))).join(" ");
    let mut facts = json!({
        "id": variant.words().join("-"),
        "title": title(variant),
        "shape": variant.words()[0],
        "before": before.rows().join("/"),
        "after": after.rows().join("/"),
        "plain": if variant.has(Twist::Colours) { "White" } else { "Plain" },
        "examples": Vec::from_iter(NAMES.iter().zip(examples).map(|(name, it)| board(name, it))),
        "side_by_side": side_by_side(&examples),
        "start": board("start", &start),
        "lost": board("lost", &lost),
        "won": case(&dealer.won()),
        "solution": Vec::from_iter(solution.chunks(3).map(listed)),
        "jump": Rules { goal: None, ..before.clone() }.draw(Some(jump)),
        "picture": before.picture(Some(jump)),
        "places": places.map(|at| at.to_string()),
        "moves": Vec::from_iter(before.moves().into_iter().map(|it| path(it).map(|at| at.to_string()))),
        "pairs": places.map(|at| format!("({}, {})", at.row, at.column)),
        "cases": dealer.cases(),
    });
    for word in variant.words() {
        facts[word] = true.into();
    }
    Ok(facts)
}

/// Purpose: gives the ways in which the templates write the board `rules`, which is called `name`.
///
/// Contract: `board : string, Rules -> Value`
fn board(name: &str, rules: &Rules) -> Value {
    let sketch = rules.sketch();
    let rows: Vec<&str> = sketch.lines().collect();
    let alias = |cell: &char| cell.to_uppercase().to_string().replace('=', "W");
    let aliases = |row: &Vec<char>| row.iter().map(alias).collect::<Vec<_>>().join(", ");
    let lists = Vec::from_iter(rules.cells.iter().map(|row| format!("vec![{}]", aliases(row))));
    let goal = rules.goal.map(|at| format!(", ({}, {})", at.row, at.column)).unwrap_or_default();
    json!({
        "name": name,
        "drawing": rows.join("/"),
        "case": case(rules),
        "lists": format!("vec![{}]", lists.join(", ")),
        "arguments": format!("&{rows:?}{goal}"),
        "and_goal": goal,
    })
}

/// Purpose: draws the `examples` next to each other, under their names, as a list of lines.
///
/// Contract: `side_by_side : (listof Rules) -> (listof string)`
fn side_by_side(examples: &[&Rules; 4]) -> Vec<String> {
    let line =
        |parts: [String; 4]| parts.map(|part| format!("{part:12}")).concat().trim_end().into();
    let spaced = |row: &[char]| row.iter().map(|cell| format!("{cell} ")).collect();
    let row = |index: usize| line(examples.map(|board| spaced(&board.cells[index])));
    let names = line(NAMES.map(|name| format!(" {name}")));
    [names].into_iter().chain((0..examples[0].cells.len()).map(row)).collect()
}
