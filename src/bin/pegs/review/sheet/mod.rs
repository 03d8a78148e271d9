//! The review sheet: a team's design, laid out for the meeting and for the printer.

pub mod prose;

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use handlebars::{Handlebars, TemplateError, handlebars_helper};
use pegs::review::{Brief, Definition, Example, Finding, Item, Report, Role};
use serde_json::{Value, json};

use super::changes::History;
use super::show::{LONGEST_LIST, verdict};

/// The sheet's styles, all of them within the class `sheet`.
pub const STYLE: &str = include_str!("sheet.css");

handlebars_helper!(sentence: |text: Json| prose::sentence(text.as_str()));
handlebars_helper!(comment: |text: Json| prose::comment(text.as_str()));

/// The templates, compiled once. Two braces escape a value, and the helpers escape their own.
static TEMPLATES: LazyLock<Result<Handlebars, TemplateError>> = LazyLock::new(|| {
    let mut templates = Handlebars::new();
    templates.register_helper("sentence", Box::new(sentence));
    templates.register_helper("comment", Box::new(comment));
    templates.register_template_string("item", include_str!("item.html"))?;
    templates.register_template_string("page", include_str!("page.html"))?;
    Ok(templates)
});

/// Purpose: writes one `item` of `report` as HTML: the team's words and code, the findings, and
/// the questions to ask. It goes inside another page, which needs [`STYLE`].
///
/// Contract: `item : Report, Item -> Result<string>`
pub fn item(report: &Report, item: Item) -> Result<String> {
    let (brief, context) = (report.brief(), report.context());
    let with_role = |role| report.definitions().iter().filter(move |found| found.role == role);
    let searches = || with_role(Role::Solitaire).chain(&context.searches);
    let helpers = || with_role(Role::Helper).chain(&context.helpers);
    let mut values = match item {
        Item::Data => json!({ "data": listed(with_role(Role::Data)) }),
        Item::Examples => json!({
            "legend": Vec::from_iter(brief.legend.iter().map(|cell| {
                json!({ "cell": cell_of(brief, cell.symbol, false), "means": cell.means })
            })),
            "examples": Vec::from_iter(report.examples().iter().map(|it| example(brief, it))),
            "used": context.used.join("\n"),
        }),
        Item::Contract => json!({ "headers": listed(with_role(Role::Solitaire)) }),
        Item::Recipe => {
            let argues = |it: &&Definition| it.role == Role::Solitaire || it.termination.is_some();
            json!({ "recipes": listed(searches().filter(argues)) })
        }
        Item::Helpers => json!({ "bodies": listed(searches()), "helpers": listed(helpers()) }),
        _ => json!({}),
    };
    let wish =
        with_role(Role::Helper).next_back().filter(|_| item == Item::Helpers).map(|helper| {
            format!(
                "Could another team write `{}` from its contract and purpose alone?",
                helper.name
            )
        });
    values["number"] = json!(item.number());
    values["title"] = json!(item.title());
    values["status"] = json!(report.status(item).to_string());
    values["findings"] = report.findings_of(item).take(LONGEST_LIST).map(finding).collect();
    values["questions"] = brief.questions_on(item).iter().cloned().chain(wish).collect();
    render("item", &values)
}

/// Purpose: writes the whole sheet of `team` as a page, with lines to sign on.
///
/// Contract: `page : Report, string or false, History or false -> Result<string>`
pub fn page(report: &Report, team: Option<&str>, history: Option<&History>) -> Result<String> {
    let values = json!({
        "style": STYLE,
        "assignment": report.brief().title,
        "sheet": report.items().iter().map(|&one| item(report, one)).collect::<Result<String>>()?,
        "team": team,
        "files": report.files().join(", "),
        "verdict": verdict(report),
        "history": history.map(History::to_string),
    });
    render("page", &values)
}

/// Purpose: fills the template called `name` with `values`.
///
/// Contract: `render : string, Value -> Result<string>`
fn render(name: &str, values: &Value) -> Result<String> {
    let templates = TEMPLATES.as_ref().map_err(|error| anyhow!("{error}"))?;
    Ok(templates.render(name, values)?)
}

/// Purpose: gives the templates as many of `definitions` as a person would read.
///
/// Contract: `listed : (listof Definition) -> Value`
fn listed<'a>(definitions: impl Iterator<Item = &'a Definition>) -> Value {
    definitions.take(LONGEST_LIST).map(definition).collect()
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
        "written": Some(&found.comment).filter(|it| !it.is_empty()).or(found.purpose.as_ref()),
        "purpose": found.purpose,
        "contract": found.contract.as_ref().map(|contract| format!("`{contract}`")),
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
        "line": found.shown,
        "help": found.help,
    })
}

/// Purpose: gives the templates an example of `brief`, with each cell in which the team's differs.
///
/// Contract: `example : Brief, Example -> Value`
fn example(brief: &Brief, example: &Example) -> Value {
    let line = |(row, symbols): (usize, &str)| -> Value {
        let differs = |column| example.differences.contains(&(row, column));
        (1..).zip(symbols.chars()).map(|(at, symbol)| cell_of(brief, symbol, differs(at))).collect()
    };
    json!({
        "name": example.name,
        "status": example.status.to_string(),
        "drawing": example.drawing,
        "rows": Value::from_iter((1..).zip(example.drawing.split('/')).map(line)),
        "translation": example.definition.as_ref().map(definition),
    })
}

/// Purpose: gives the templates the picture that `brief` has for `symbol`, marked if it `differs`.
///
/// Contract: `cell_of : Brief, char, boolean -> Value`
fn cell_of(brief: &Brief, symbol: char, differs: bool) -> Value {
    let cell = brief.legend.iter().find(|cell| cell.symbol == symbol);
    let padding = if cell.is_some_and(|cell| cell.padding) { " padding" } else { "" };
    json!({
        "shown": cell.and_then(|cell| cell.shown).unwrap_or(symbol),
        "class": format!("cell{padding}{}", if differs { " differs" } else { "" }),
    })
}
