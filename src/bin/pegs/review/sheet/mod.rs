//! The review sheet: a team's design, laid out for the meeting and for the printer.

mod answer;
pub mod prose;

use pegs::review::{Ending, Finding, Item, Report};

use super::show::{LONGEST_LIST, numbered, verdict};
use answer::status;
use prose::{described, drawn, escape, sentence};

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
        answer::to(item, report),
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

/// Purpose: writes the whole sheet of `team` as a page, with its `history`, boxes for the verdicts
/// and lines to sign on.
///
/// Contract: `page : Report, string or false, string or false -> string`
pub fn page(report: &Report, team: Option<&str>, history: Option<&str>) -> String {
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
        history = escape(history.unwrap_or_default()),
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
