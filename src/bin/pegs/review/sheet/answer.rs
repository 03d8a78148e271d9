//! A team's answer to each item, as HTML. Words stand beside the code that they must be true of.

use pegs::review::{Brief, Definition, Example, Item, Report, Role, Standing, Status};

use super::prose::{described, drawn, escape, sentence};
use crate::review::show::LONGEST_LIST;

/// Purpose: writes the answer to `item` of the team whose work is in `report`.
///
/// Contract: `to : Item, Report -> string`
pub fn to(item: Item, report: &Report) -> String {
    let with_role = |role| report.definitions.iter().filter(move |found| found.role == role);
    let searches = with_role(Role::Solitaire).chain(&report.context.searches).take(LONGEST_LIST);
    match item {
        Item::Data => {
            let types = with_role(Role::Data).take(LONGEST_LIST);
            types.map(|found| placed(&found.name, found) + &commented(found)).collect()
        }
        Item::Examples => {
            let examples = report.examples.iter().map(|it| example(report.brief, it));
            legend(report.brief) + &String::from_iter(examples)
        }
        Item::Contract => with_role(Role::Solitaire).map(|found| header(found, None)).collect(),
        Item::Recipe => {
            let argues = |it: &&Definition| it.role == Role::Solitaire || it.termination.is_some();
            String::from_iter(searches.filter(argues).map(recipe).chain(measure(report)))
        }
        Item::Helpers => {
            let helpers = with_role(Role::Helper).chain(&report.context.helpers).take(LONGEST_LIST);
            let bodies = searches.map(|found| heading(found) + &code(found));
            bodies.chain(helpers.map(|it| header(it, Some(wish(it, report))))).collect()
        }
        _ => String::new(),
    }
}

/// Purpose: writes `status` as a coloured tag.
///
/// Contract: `status : Status -> string`
pub fn status(status: Status) -> String {
    format!("<span class=\"status {status}\">{status}</span>")
}

/// Purpose: writes `text` as code, and then where `found` stands, in small print.
///
/// Contract: `placed : string, Definition -> string`
fn placed(text: &str, found: &Definition) -> String {
    format!("<code>{}</code> <small>{}:{}</small>", escape(text), escape(&found.file), found.line)
}

/// Purpose: writes the code of `found`.
///
/// Contract: `code : Definition -> string`
fn code(found: &Definition) -> String {
    format!("<pre>{}</pre>", escape(&found.code))
}

/// Purpose: writes the team's `words`, or says that there are none.
///
/// Contract: `words : string or false -> string`
fn words(words: &Option<String>) -> String {
    sentence(words.as_deref().unwrap_or_default())
}

/// Purpose: writes the comment of `found`, or else its purpose, and then its code. The comment
/// keeps its lines and its spaces, so that any drawing in it keeps its shape.
///
/// Contract: `commented : Definition -> string`
fn commented(found: &Definition) -> String {
    let lines = Vec::from_iter(found.comment.lines().filter(|line| !line.starts_with("```")));
    let comment = Some(lines.join("\n")).filter(|it| !it.is_empty()).or(found.purpose.clone());
    let (comment, code) = (escape(&comment.unwrap_or_default()), code(found));
    format!("<div class=\"commented\"><pre class=\"comment\">{comment}</pre>{code}</div>\n")
}

/// Purpose: writes the header, the contract and the purpose of `found`, and then any `wish`.
///
/// Contract: `header : Definition, string or false -> string`
fn header(found: &Definition, wish: Option<String>) -> String {
    let contract = found.contract.as_ref().map(|contract| format!("`{contract}`"));
    let mut terms = vec![
        ("Header", placed(&found.header, found)),
        ("Contract", words(&contract)),
        ("Purpose", words(&found.purpose)),
    ];
    terms.extend(wish.map(|wish| ("Wish", wish)));
    described("function", &terms)
}

/// Purpose: heads what follows with the name of `found`, unless it is the function under review.
///
/// Contract: `heading : Definition -> string`
fn heading(found: &Definition) -> String {
    match found.role {
        Role::Solitaire => String::new(),
        _ => format!("<h3>The search goes on in {}</h3>", placed(&found.name, found)),
    }
}

/// Purpose: writes the recipe and the termination argument of `found`.
///
/// Contract: `recipe : Definition -> string`
fn recipe(found: &Definition) -> String {
    let terms = [("Recipe", words(&found.recipe)), ("Termination", words(&found.termination))];
    heading(found) + &described("", &terms)
}

/// Purpose: writes the `measure` of `report`, if it has one, with its value for each example.
///
/// Contract: `measure : Report -> string or false`
fn measure(report: &Report) -> Option<String> {
    let mut html = code(report.definition("measure")?);
    for example in report.run.iter().flat_map(|run| &run.examples) {
        let value = example.measure.as_ref().map(|value| format!("`{}`: {value}", example.name));
        html.extend(value.map(|value| format!("<p>{}</p>", sentence(&value))));
    }
    Some(described("values", &[("Measure", html)]))
}

/// Purpose: writes the wish that the helper `found` had in the run of `report`, and what came of it.
///
/// Contract: `wish : Definition, Report -> string`
fn wish(found: &Definition, report: &Report) -> String {
    let wish = report.run.iter().flat_map(|run| &run.wishes).find(|it| it.helper == found.name);
    let Some(wish) = wish else { return "None was tried.".into() };
    let standing = match wish.standing {
        Standing::Granted => "Granted.",
        Standing::Refused => "Refused.",
        Standing::Written => "Its body agrees.",
        Standing::Differs => "Its body differs, and no answer is spoilt.",
        Standing::Wrong => "Its body is wrong.",
    };
    let asks = sentence(&format!("`{}`: {}", wish.wish, wish.asks));
    format!("{asks}. <b>{standing}</b>{}", drawn(&wish.detail))
}

/// Purpose: says what each symbol of `brief` means.
///
/// Contract: `legend : Brief -> string`
fn legend(brief: &Brief) -> String {
    let symbols = brief.legend.iter().map(|symbol| {
        format!("<span>{} {}</span> ", cell(brief, symbol.symbol, false), escape(&symbol.means))
    });
    format!("<p class=\"legend\">The assignment's drawings: {}</p>\n", String::from_iter(symbols))
}

/// Purpose: draws `example` of `brief` beside the team's, marking each cell in which they differ.
///
/// Contract: `example : Brief, Example -> string`
fn example(brief: &Brief, example: &Example) -> String {
    let line = |(row, symbols): (usize, &str)| {
        let shown = |(at, symbol)| cell(brief, symbol, example.differences.contains(&(row, at)));
        format!("<div>{}</div>", String::from_iter((1..).zip(symbols.chars()).map(shown)))
    };
    format!(
        "<div class=\"example\"><p><b>{}</b><br>{}</p>\
         <div class=\"cells\" role=\"img\" aria-label=\"{}\">{}</div>{}</div>\n",
        escape(example.name),
        status(example.status),
        escape(example.drawing),
        String::from_iter((1..).zip(example.drawing.split('/')).map(line)),
        example.definition.as_ref().map_or(sentence(""), commented),
    )
}

/// Purpose: draws the picture that `brief` has for `symbol`, marked if it `differs`.
///
/// Contract: `cell : Brief, char, boolean -> string`
fn cell(brief: &Brief, symbol: char, differs: bool) -> String {
    let known = brief.legend.iter().find(|it| it.symbol == symbol);
    let padding = if known.is_some_and(|it| it.padding) { " padding" } else { "" };
    let differs = if differs { " differs" } else { "" };
    let shown = escape(&known.and_then(|it| it.shown).unwrap_or(symbol).to_string());
    format!("<span class=\"cell{padding}{differs}\">{shown}</span>")
}
