//! The review sheet: a team's design, laid out for the meeting and for the printer. Words stand
//! beside the code that they must be true of.

use pegs::review::{
    Brief, Definition, Ending, Example, Finding, Item, Report, Role, Standing, Status,
};

use super::show::{LONGEST_LIST, numbered, verdict};

pub use pegs::draw::svg::escaped as escape;

/// The sheet's styles, all of them within the class `sheet`.
pub const STYLE: &str = include_str!("sheet.css");

/// Purpose: writes one `item` of `report` as HTML: the team's words and code, the findings, what
/// was run and what is left to a person. It goes inside another page, which needs [`STYLE`].
///
/// Contract: `item : Report, Item -> string`
pub fn item(report: &Report, item: Item) -> String {
    let findings = String::from_iter(report.findings_of(item).take(LONGEST_LIST).map(finding));
    format!(
        "<section class=\"sheet\">\n<h2>{} {}</h2>\n{}{}{findings}</section>\n",
        numbered(item),
        status(report.status(item)),
        answer(item, report),
        division(report, item),
    )
}

/// Purpose: writes the standing questions about `item` of `report`. Any answer that `answer_to`
/// gives is folded away under its question.
///
/// Contract: `questions : Report, Item, (string -> string or false) -> string`
pub fn questions(
    report: &Report,
    item: Item,
    answer_to: impl Fn(&str) -> Option<String>,
) -> String {
    let asked = report.brief.questions_on(item).iter().map(|question| {
        let ask = format!("<b>Ask:</b> {}", sentence(question));
        match answer_to(question) {
            Some(answer) => format!("<details><summary>{ask}</summary><p>{answer}</p></details>"),
            None => format!("<p>{ask}</p>"),
        }
    });
    format!("<div class=\"sheet asked\">{}</div>\n", String::from_iter(asked))
}

/// Purpose: writes the whole sheet of `team` as a page, with boxes to tick and lines to sign on.
///
/// Contract: `page : Report, string or false -> string`
pub fn page(report: &Report, team: Option<&str>) -> String {
    let part = |&one: &Item| item(report, one) + &questions(report, one, |_| None);
    let boxes = |name: &str| {
        format!("<tr><th>{name}</th>{}<td></td></tr>\n", "<td><i class=\"box\"></i></td>".repeat(3))
    };
    let body = format!(
        include_str!("page.html"),
        assignment = escape(&report.brief.title),
        team = escape(team.unwrap_or_default()),
        verdict = escape(&verdict(report)),
        files = escape(&report.files.join(", ")),
        sheet = String::from_iter(report.items.iter().map(part)),
        items = Item::FIVE.map(|item| boxes(&numbered(item))).concat(),
        members = boxes("").repeat(4),
    );
    let title = team.map_or("Design review".into(), |team| format!("Design review: {team}"));
    printed("review", &title, &body)
}

/// Purpose: makes a page of `command` for the printer, from its `title` and the HTML of its `body`.
///
/// Contract: `printed : string, string, string -> string`
pub fn printed(command: &str, title: &str, body: &str) -> String {
    let (title, paper) = (escape(title), include_str!("paper.css"));
    format!(
        "<!doctype html>\n<!-- Written by pegs {command}. -->\n<html lang=\"en-GB\">\n\
         <meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{STYLE}{paper}</style>\n{body}</html>\n"
    )
}

/// Purpose: says what was run of `item` in `report`, and what is left to a person, if it is one of
/// the five.
///
/// Contract: `division : Report, Item -> string`
fn division(report: &Report, item: Item) -> String {
    let (tried, words) = match item {
        Item::Data => ("the types can hold every case", "each description is true of its type"),
        Item::Examples => ("each example is the one drawn", "the team can read its own examples"),
        Item::Contract => ("the team reads the rules rightly", "the purpose says what comes back"),
        Item::Recipe => (
            "something gets smaller with every step",
            "the recipe fits, and the sentence says what `measure` computes",
        ),
        Item::Helpers => (
            "the search finds an answer whenever there is one",
            "each purpose says what its wish does, and no helper is the whole problem again",
        ),
        _ => return String::new(),
    };
    let (rest, all) =
        (format!("Whether {words}."), format!("Whether {tried}; and whether {words}."));
    let outcome = report.run.as_ref().and_then(|run| run.outcome(item));
    let (ran, left) = match outcome.map(|it| (it.ending, it)) {
        Some((Ending::Passed, it)) => (sentence(&it.message) + &drawn(&it.shown), rest),
        Some((Ending::Failed, _)) => ("It was run, and failed: see below.".into(), rest),
        Some((Ending::NotRun, _)) => ("It could not be run: see below.".into(), all),
        None => ("Nothing was run for this item.".into(), all),
    };
    described("division", &[("The run", ran), ("For a person", sentence(&left))])
}

/// Purpose: writes what was `found`, with any board that shows it.
///
/// Contract: `finding : Finding -> string`
fn finding(found: &Finding) -> String {
    format!(
        "<div class=\"finding\">{} {} <small>{}:{}</small>{}<p>Help: {}</p></div>\n",
        status(found.status),
        sentence(&found.message),
        escape(&found.file),
        found.line,
        drawn(&found.shown),
        sentence(&found.help),
    )
}

/// Purpose: writes the answer to `item` of the team whose work is in `report`.
///
/// Contract: `answer : Item, Report -> string`
fn answer(item: Item, report: &Report) -> String {
    let with_role = |role| report.definitions.iter().filter(move |found| found.role == role);
    let searches = with_role(Role::Solitaire).chain(&report.searches).take(LONGEST_LIST);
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
            let measure = report.definition("measure").map(code);
            let measure = measure.map(|code| described("", &[("Measure", code)]));
            searches.filter(argues).map(recipe).chain(measure).collect()
        }
        Item::Helpers => {
            let helpers = with_role(Role::Helper).chain(&report.helpers).take(LONGEST_LIST);
            let bodies = searches.map(|found| heading(found) + &code(found));
            bodies.chain(helpers.map(|it| header(it, Some(wish(it, report))))).collect()
        }
        _ => String::new(),
    }
}

/// Purpose: writes `status` as a coloured tag.
///
/// Contract: `status : Status -> string`
fn status(status: Status) -> String {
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
        format!("<span>{} {}</span> ", cell(brief, symbol.symbol), escape(&symbol.means))
    });
    format!("<p class=\"legend\">The assignment's drawings: {}</p>\n", String::from_iter(symbols))
}

/// Purpose: draws `example` of `brief` beside the team's.
///
/// Contract: `example : Brief, Example -> string`
fn example(brief: &Brief, example: &Example) -> String {
    let line = |row: &str| {
        format!("<div>{}</div>", String::from_iter(row.chars().map(|it| cell(brief, it))))
    };
    format!(
        "<div class=\"example\"><p><b>{}</b><br>{}</p>\
         <div class=\"cells\" role=\"img\" aria-label=\"{}\">{}</div>{}</div>\n",
        escape(example.name),
        status(example.status),
        escape(example.drawing),
        String::from_iter(example.drawing.split('/').map(line)),
        example.definition.as_ref().map_or(sentence(""), commented),
    )
}

/// Purpose: draws the picture that `brief` has for `symbol`.
///
/// Contract: `cell : Brief, char -> string`
fn cell(brief: &Brief, symbol: char) -> String {
    let known = brief.legend.iter().find(|it| it.symbol == symbol);
    let padding = if known.is_some_and(|it| it.padding) { " padding" } else { "" };
    let shown = escape(&known.and_then(|it| it.shown).unwrap_or(symbol).to_string());
    format!("<span class=\"cell{padding}\">{shown}</span>")
}

/// Purpose: writes `drawing` with its lines and its spaces kept, unless it is empty.
///
/// Contract: `drawn : string -> string`
pub fn drawn(drawing: &str) -> String {
    match drawing.trim_end() {
        "" => String::new(),
        drawing => format!("<pre class=\"drawing\">{}</pre>", escape(drawing)),
    }
}

/// Purpose: writes `text` as HTML in which what stands between backticks is code, or else says
/// that there is none.
///
/// Contract: `sentence : string -> string`
pub fn sentence(text: &str) -> String {
    if text.is_empty() {
        return "<em class=\"absent\">not written</em>".to_string();
    }
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

/// Purpose: writes a list of the class `kind`, with each name of `terms` beside its HTML.
///
/// Contract: `described : string, (listof (string, string)) -> string`
pub fn described(kind: &str, terms: &[(&str, String)]) -> String {
    let terms = terms.iter().map(|(name, html)| format!("<dt>{name}</dt><dd>{html}</dd>"));
    format!("<dl class=\"{kind}\">{}</dl>\n", String::from_iter(terms))
}
