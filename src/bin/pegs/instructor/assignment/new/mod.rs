//! `pegs assignment new`: a whole assignment of peg solitaire with twists, from a seed.
//!
//! What students are given depends on the rules alone. Only the unseen cases depend on the seed.

mod boards;
mod judge;
mod smallest;
mod variant;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use handlebars::{Handlebars, RenderErrorReason, handlebars_helper};
use pegs::harness::jumps::{Jump, as_move};
use pegs::harness::{Judge, claim_against};
use pegs::search::{Puzzle, remembering};
use serde_json::{Value, json};

use crate::common::{Assignment, Files, output};
use crate::instructor::handout::pages::quote;
use boards::{Dealer, case};
use judge::{Rules, misreadings_of};
use variant::{BoardShape, PegVariant, Twist};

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

/// The options that choose the rules of a new assignment.
#[derive(clap::Args)]
pub struct RuleOptions {
    /// A number that chooses the rules and the unseen cases. Pick a long one, and keep it secret
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The kind of board [default: the seed's]
    #[arg(long)]
    shape: Option<BoardShape>,
    /// One or two changes to the rules, with a comma between them [default: the seed's two]
    #[arg(long, value_delimiter = ',', alias = "twists")]
    twist: Vec<Twist>,
}

impl RuleOptions {
    /// Purpose: writes the assignment with these rules to `folder`, and gives its title.
    ///
    /// Contract: `write : RuleOptions, Path -> Result<string>`
    pub fn write(mut self, folder: &Path) -> Result<String> {
        self.twist.sort();
        self.twist.dedup();
        ensure!(
            self.twist.len() <= 2,
            "give one twist or two: with more, the project is harder than the course prepares for"
        );
        let seed = self.seed.context("give --seed, with a long number that you keep secret")?;
        let seeded = PegVariant::seeded(seed);
        let twists = if self.twist.is_empty() { seeded.twists } else { self.twist };
        let variant = PegVariant { shape: self.shape.unwrap_or(seeded.shape), twists };
        output::publish("assignment", &files(&variant, seed)?, folder, false)?;
        Ok(Assignment::read(folder)?.brief.title.clone())
    }
}

// A template quotes the worked example, as in `{{worked "stub.rs" "type Move" "Item 2"}}`.
handlebars_helper!(Worked: |file: str, first: str, next: str| {
    quote(file, first, next).map_err(|why| RenderErrorReason::Other(why.to_string()))?
});

/// Purpose: makes the files of the assignment for `variant` and `seed`.
///
/// Contract: `files : PegVariant, number -> Result<Files>`
pub fn files(variant: &PegVariant, seed: u64) -> Result<Files> {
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
    let mut engine = Handlebars::new();
    engine.register_escape_fn(handlebars::no_escape);
    engine.register_helper("worked", Box::new(Worked));
    let twists = engine.render_template(include_str!("templates/twists.toml.hbs"), &facts)?;
    add_twists(&mut facts, variant, &toml::from_str(&twists)?);
    let mut files = Files::from([("judge.rs".into(), judge(variant, &boards).into())]);
    for (name, template) in TEMPLATES {
        files.insert(name.into(), engine.render_template(template, &facts)?.into());
    }
    dealer.state = seed;
    let heading =
        format!("# The cases that earn the marks. Keep them, and the seed {seed}, secret.\n");
    files.insert("staff/cases.txt".into(), (heading + &dealer.cases()).into());
    Ok(files)
}

/// Purpose: adds to `facts` what is `said` of the twists of `variant`, the kinds of peg that they
/// bring, and the title that they make.
///
/// Contract: `add_twists : Value, PegVariant, Value -> ()`
fn add_twists(facts: &mut Value, variant: &PegVariant, said: &Value) {
    let words = variant.words();
    let twists = Vec::from_iter(words[1..].iter().map(|word| &said[word]));
    let pegs = twists.iter().filter_map(|twist| twist.get("peg"));
    let titles = Vec::from_iter(twists.iter().filter_map(|twist| twist["title"].as_str()));
    facts["title"] =
        format!("Peg solitaire on a {}, with {}", words[0], titles.join(" and ")).into();
    facts["pegs"] = [&said["peg"]].into_iter().chain(pegs).cloned().collect();
    facts["twists"] = json!(twists);
}

/// Purpose: gives the source of the judge, with its constants set for `variant` and for the
/// `boards` of its misreadings.
///
/// Contract: `judge : PegVariant, (listof string) -> string`
fn judge(variant: &PegVariant, boards: &[String]) -> String {
    let jumps = variant.shape.jumps();
    include_str!("judge.rs")
        .replace("[&str] = &[]", &format!("[&str] = &{boards:#?}"))
        .replace("Jumps = Jumps::Triangular", &format!("Jumps = Jumps::{jumps:?}"))
        .replace("str = \"o\"", &format!("str = {:?}", variant.kinds()))
        .replace("bool = false", &format!("bool = {}", variant.has(Twist::Goal)))
}

/// Purpose: gathers what the templates say of `variant`, with boards from `dealer`. Each word for
/// its shape and its twists is a fact that is true.
///
/// Contract: `facts : PegVariant, Dealer -> Result<Value>`
fn facts(variant: &PegVariant, dealer: &mut Dealer) -> Result<Value> {
    let [stuck, before, start, lost, won] = dealer.examples();
    let jump = before.moves()[0];
    let after = before.after(jump);
    let solution = remembering(&start).context("the example `start` has no solution")?;
    let examples = [&stuck, &before, &after, &start];
    let path = |jump| [as_move(jump).from, as_move(jump).over, as_move(jump).to];
    let places = |jump| path(jump).map(|at| at.to_string());
    let [from, _, to] = places(jump);
    let purposes = [
        "the example on which no peg can jump",
        "the example on which there are two moves",
        &format!("what `before` becomes once the peg at {from} has jumped into {to}"),
        "the example that can be won",
    ];
    let example =
        |at: usize| json!({ "name": NAMES[at], "is": purposes[at], "board": board(examples[at]) });
    let listed =
        |jumps: &[Jump]| Vec::from_iter(jumps.iter().map(|it| format!("{it:?},"))).join(" ");
    let mut facts = json!({
        "id": variant.words().join("-"),
        "shape": variant.words()[0],
        "plain": if variant.has(Twist::Colours) { "White" } else { "Plain" },
        "examples": Vec::from_iter((0..NAMES.len()).map(example)),
        "side_by_side": side_by_side(&examples),
        "before": board(&before),
        "after": board(&after),
        "start": board(&start),
        "lost": board(&lost),
        "won": board(&won),
        "solution": Vec::from_iter(solution.chunks(3).map(listed)),
        "jump": Rules { goal: None, ..before.clone() }.draw(Some(jump)),
        "picture": before.picture(Some(jump)),
        "places": places(jump),
        "moves": Vec::from_iter(before.moves().into_iter().map(places)),
        "pairs": path(jump).map(|at| format!("({}, {})", at.row, at.column)),
        "cases": dealer.cases(),
    });
    for word in variant.words() {
        facts[word] = true.into();
    }
    Ok(facts)
}

/// Purpose: gives the ways in which the templates write the board `rules`.
///
/// Contract: `board : Rules -> Value`
fn board(rules: &Rules) -> Value {
    let rows = rules.rows();
    let alias = |cell: &char| cell.to_uppercase().to_string().replace('=', "W");
    let aliases = |row: &Vec<char>| row.iter().map(alias).collect::<Vec<_>>().join(", ");
    let lists = Vec::from_iter(rules.cells.iter().map(|row| format!("vec![{}]", aliases(row))));
    let goal = rules.goal.map(|at| format!(", ({}, {})", at.row, at.column)).unwrap_or_default();
    json!({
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
