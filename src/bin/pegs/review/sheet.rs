//! The review sheet: a team's design, laid out for the meeting and for the printer.

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use minijinja::value::Serde;
use minijinja::{Environment, Error};
use pegs::draw::{svg, text::Mark};
use pegs::grid::posn;
use pegs::peg::{Jumps, sketch};
use pegs::review::{Definition, Example, Finding, Item, Report, Role};
use serde_json::{Value, json};

use super::changes::History;
use super::show::{LONGEST_LIST, verdict};

/// The sheet's styles, all of them within the class `sheet`.
pub const STYLE: &str = include_str!("sheet.css");

/// The templates, compiled once. Their names end in `.html`, so every value is escaped.
static TEMPLATES: LazyLock<Result<Environment, Error>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.add_template("sheet.html", include_str!("sheet.html"))?;
    templates.add_template("page.html", include_str!("page.html"))?;
    Ok(templates)
});

/// Purpose: writes one `item` of `report` as HTML to go inside another page, which needs [`STYLE`].
///
/// Contract: `item : Report, Item -> Result<string>`
pub fn item(report: &Report, item: Item) -> Result<String> {
    fragment(report, &[item])
}

/// Purpose: writes these `items` of `report` as HTML.
///
/// Contract: `fragment : Report, (listof Item) -> Result<string>`
fn fragment(report: &Report, items: &[Item]) -> Result<String> {
    let with_role = |role| report.definitions().iter().filter(move |found| found.role == role);
    let listed = |role| with_role(role).take(LONGEST_LIST).map(definition).collect::<Vec<_>>();
    let item = |&item: &Item| {
        json!({
            "number": item.number(),
            "title": item.title(),
            "status": report.status(item).to_string(),
            "findings": report.findings_of(item).take(LONGEST_LIST).map(finding).collect::<Vec<_>>(),
            "questions": questions(item, with_role(Role::Helper).next_back()),
        })
    };
    let values = json!({
        "items": items.iter().map(item).collect::<Vec<_>>(),
        "data": listed(Role::Data),
        "examples": report.examples().iter().map(example).collect::<Vec<_>>(),
        "solitaire": listed(Role::Solitaire).first(),
        "helpers": listed(Role::Helper),
    });
    render("sheet.html", &values)
}

/// Purpose: writes the whole sheet of `team` as a page, with lines to sign on.
///
/// Contract: `page : Report, string or false, History or false -> Result<string>`
pub fn page(report: &Report, team: Option<&str>, history: Option<&History>) -> Result<String> {
    let values = json!({
        "style": STYLE,
        "sheet": fragment(report, report.items())?,
        "team": team,
        "files": report.files().join(", "),
        "verdict": verdict(report),
        "history": history.map(History::to_string),
    });
    render("page.html", &values)
}

/// Purpose: fills the template called `name` with `values`.
///
/// Contract: `render : string, Value -> Result<string>`
fn render(name: &str, values: &Value) -> Result<String> {
    let templates = TEMPLATES.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    Ok(templates.get_template(name)?.render(Serde(values))?)
}

/// Purpose: gives the templates what they show of one definition.
///
/// Contract: `definition : Definition -> Value`
fn definition(found: &Definition) -> Value {
    json!({
        "name": found.name,
        "place": format!("{}:{}", found.file, found.line),
        "header": found.header,
        "code": found.code,
        "purpose": found.purpose,
        "contract": found.contract,
        "recipe": found.recipe,
        "termination": found.termination,
    })
}

/// Purpose: gives the templates what they show of one finding.
///
/// Contract: `finding : Finding -> Value`
fn finding(found: &Finding) -> Value {
    json!({
        "status": found.status.to_string(),
        "place": format!("{}:{}", found.file, found.line),
        "message": found.message,
        "help": found.help,
    })
}

/// Purpose: draws the assignment's board, with the cells marked in which the team's differs.
///
/// Contract: `example : Example -> Value`
fn example(example: &Example) -> Value {
    let wrong = |&(row, column): &(usize, usize)| {
        Some((posn(row.try_into().ok()?, column.try_into().ok()?), Mark::Wrong))
    };
    let marks: Vec<_> = example.differences.iter().filter_map(wrong).collect();
    json!({
        "name": example.name,
        "status": example.status.to_string(),
        "picture": svg::board(&sketch(example.drawing), Jumps::Orthogonal, &marks),
        "translation": example.definition.as_ref().map(definition),
    })
}

/// Purpose: lists what a reviewer might ask about `item`, whose wish list has `helper` on it.
///
/// Contract: `questions : Item, Definition or false -> (listof string)`
fn questions(item: Item, helper: Option<&Definition>) -> Vec<String> {
    let about_helper = helper.map(|helper| {
        format!("Could another team write `{}` from its contract and purpose alone?", helper.name)
    });
    let fixed: &[&str] = match item {
        Item::Data => &[
            "Which value is the jump from the top peg into row 3, column 3?",
            "Is there a value of your board's type that is no board? What keeps it out?",
        ],
        Item::Examples => &["Why has `stuck` no move? Which two moves has `before`?"],
        Item::Contract => &[
            "What comes back for a board that is already won, and what for `stuck`?",
            "Is the first move first in the answer, or last?",
        ],
        Item::Recipe => &[
            "Which problems are trivial, and what are their answers?",
            "How are smaller problems made, and how are their answers combined?",
        ],
        Item::Helpers => &["If the first move leads to a dead end, which line tries the second?"],
        _ => &["Which test would fail if a peg could jump along the wrong diagonal?"],
    };
    let fixed = fixed.iter().map(|question| question.to_string());
    fixed.chain(about_helper.filter(|_| item == Item::Helpers)).collect()
}
