//! A team's answer to each item, as HTML. Words stand beside the code that they must be true of.

use pegs::review::{Brief, Definition, Example, Item, Report, Role, Standing, Status};

use super::prose::{comment, drawn, escape, sentence};
use crate::review::show::LONGEST_LIST;

/// Purpose: writes the answer to `item` of the team whose work is in `report`.
///
/// Contract: `to : Item, Report -> string`
pub fn to(item: Item, report: &Report) -> String {
    let context = report.context();
    let with_role = |role| report.definitions().iter().filter(move |found| found.role == role);
    let searches = with_role(Role::Solitaire).chain(&context.searches);
    match item {
        Item::Data => each(with_role(Role::Data), described),
        Item::Examples => examples(report),
        Item::Contract => each(with_role(Role::Solitaire), header),
        Item::Recipe => {
            let argues = |it: &&Definition| it.role == Role::Solitaire || it.termination.is_some();
            each(searches.filter(argues), recipe) + &measure(report).unwrap_or_default()
        }
        Item::Helpers => {
            let helpers = with_role(Role::Helper).chain(&context.helpers);
            each(searches, body) + &wish_list(each(helpers, |it| helper(it, report)))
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

/// Purpose: writes as many of `definitions` as a person would read, each as `write` does.
///
/// Contract: `each : (listof Definition), (Definition -> string) -> string`
fn each<'a>(
    definitions: impl Iterator<Item = &'a Definition>,
    write: impl Fn(&Definition) -> String,
) -> String {
    definitions.take(LONGEST_LIST).map(write).collect()
}

/// Purpose: writes where `found` stands, in small print.
///
/// Contract: `place : Definition -> string`
fn place(found: &Definition) -> String {
    format!("<small>{}:{}</small>", escape(&found.file), found.line)
}

/// Purpose: writes the team's `words`, or says that there are none.
///
/// Contract: `words : string or false -> string`
fn words(words: &Option<String>) -> String {
    sentence(words.as_deref().unwrap_or_default())
}

/// Purpose: gives the whole comment of `found`, or else its purpose.
///
/// Contract: `written : Definition -> string or false`
fn written(found: &Definition) -> Option<&str> {
    Some(found.comment.as_str()).filter(|it| !it.is_empty()).or(found.purpose.as_deref())
}

/// Purpose: writes the contract of `found` as code, or says that there is none.
///
/// Contract: `contract : Definition -> string`
fn contract(found: &Definition) -> String {
    words(&found.contract.as_ref().map(|contract| format!("`{contract}`")))
}

/// Purpose: writes the description of the type `found` beside its code.
///
/// Contract: `described : Definition -> string`
fn described(found: &Definition) -> String {
    let (words, code) = (comment(written(found).unwrap_or_default()), escape(&found.code));
    format!("<div class=\"beside\"><div>{words}{}</div><pre>{code}</pre></div>\n", place(found))
}

/// Purpose: writes the purpose, the contract and the header of `found`.
///
/// Contract: `header : Definition -> string`
fn header(found: &Definition) -> String {
    format!(
        "<dl><dt>Purpose</dt><dd>{}</dd><dt>Contract</dt><dd>{}</dd>\
         <dt>Header</dt><dd><code>{}</code> {}</dd></dl>\n",
        words(&found.purpose),
        contract(found),
        escape(&found.header),
        place(found),
    )
}

/// Purpose: heads what follows with the name of `found`, unless it is the function under review.
///
/// Contract: `heading : Definition -> string`
fn heading(found: &Definition) -> String {
    match found.role {
        Role::Solitaire => String::new(),
        _ => format!(
            "<h3>The search goes on in <code>{}</code> {}</h3>",
            escape(&found.name),
            place(found)
        ),
    }
}

/// Purpose: writes the recipe and the termination argument of `found`.
///
/// Contract: `recipe : Definition -> string`
fn recipe(found: &Definition) -> String {
    let (recipe, termination) = (words(&found.recipe), words(&found.termination));
    let list =
        format!("<dt>Recipe</dt><dd>{recipe}</dd><dt>Termination</dt><dd>{termination}</dd>");
    format!("{}<dl>{list}</dl>\n", heading(found))
}

/// Purpose: writes the `measure` of `report`, if it has one, with its value for each example.
///
/// Contract: `measure : Report -> string or false`
fn measure(report: &Report) -> Option<String> {
    let code = escape(&report.definition("measure")?.code);
    let examples = report.run().into_iter().flat_map(|run| &run.examples);
    let values = examples.filter_map(|it| {
        Some(format!("<p>{}</p>", sentence(&format!("`{}`: {}", it.name, it.measure.as_ref()?))))
    });
    let values = String::from_iter(values);
    Some(format!("<dl><dt>Measure</dt><dd class=\"values\"><pre>{code}</pre>{values}</dd></dl>\n"))
}

/// Purpose: writes the code of the search `found`.
///
/// Contract: `body : Definition -> string`
fn body(found: &Definition) -> String {
    format!("{}<pre>{}</pre>\n", heading(found), escape(&found.code))
}

/// Purpose: puts the `rows` of the helpers into a table, unless there are none.
///
/// Contract: `wish_list : string -> string`
fn wish_list(rows: String) -> String {
    let head = "<tr><th>Helper, contract and header</th><th>Purpose</th><th>Wish</th></tr>";
    match rows.is_empty() {
        true => rows,
        false => format!("<table><thead>{head}</thead><tbody>\n{rows}</tbody></table>\n"),
    }
}

/// Purpose: writes the row of the helper `found`, with the wish that it had in the run of `report`.
///
/// Contract: `helper : Definition, Report -> string`
fn helper(found: &Definition, report: &Report) -> String {
    let wish = report.run().and_then(|run| run.wishes.iter().find(|it| it.helper == found.name));
    let wish = wish.map_or("None was tried.".into(), |wish| {
        let standing = match wish.standing {
            Standing::Granted => "Granted.",
            Standing::Refused => "Refused.",
            Standing::Written => "Its body agrees.",
            Standing::Differs => "Its body differs, and no answer is spoilt.",
            Standing::Wrong => "Its body is wrong.",
        };
        let asks = sentence(&format!("`{}`: {}", wish.wish, wish.asks));
        format!("{asks}<br><b>{standing}</b>{}", drawn(&wish.detail))
    });
    format!(
        "<tr><td><b><code>{}</code></b> {}<br>{}<br><code>{}</code></td><td>{}</td><td>{wish}</td></tr>\n",
        escape(&found.name),
        place(found),
        contract(found),
        escape(&found.header),
        words(&found.purpose),
    )
}

/// Purpose: writes the legend, and each example of `report`.
///
/// Contract: `examples : Report -> string`
fn examples(report: &Report) -> String {
    let brief = report.brief();
    let legend = String::from_iter(brief.legend.iter().map(|symbol| {
        format!("<span>{} {}</span> ", cell(brief, symbol.symbol, false), escape(&symbol.means))
    }));
    let mut html = format!("<p class=\"legend\">The assignment's drawings: {legend}</p>\n");
    html.extend(report.examples().iter().map(|it| example(brief, it)));
    html
}

/// Purpose: draws `example` of `brief` beside the team's, marking each cell in which they differ.
///
/// Contract: `example : Brief, Example -> string`
fn example(brief: &Brief, example: &Example) -> String {
    let line = |(row, symbols): (usize, &str)| {
        let shown = |(at, symbol)| cell(brief, symbol, example.differences.contains(&(row, at)));
        format!("<div>{}</div>", String::from_iter((1..).zip(symbols.chars()).map(shown)))
    };
    let translation = example.definition.as_ref().map_or(comment(""), |found| {
        format!(
            "{}<pre>{}</pre>",
            written(found).map(comment).unwrap_or_default(),
            escape(&found.code)
        )
    });
    format!(
        "<div class=\"example\"><p><b>{}</b><br>{}</p>\
         <div class=\"cells\" role=\"img\" aria-label=\"{}\">{}</div><div>{translation}</div></div>\n",
        escape(example.name),
        status(example.status),
        escape(example.drawing),
        String::from_iter((1..).zip(example.drawing.split('/')).map(line)),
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
