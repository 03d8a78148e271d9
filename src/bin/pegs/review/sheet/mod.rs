//! The review sheet: a team's design, laid out for the meeting and for the printer.

mod answer;
pub mod prose;

use pegs::review::{Ending, Finding, Item, Report, Role};

use super::show::{LONGEST_LIST, verdict};
use answer::status;
use prose::{drawn, escape, sentence};

/// The sheet's styles, all of them within the class `sheet`.
pub const STYLE: &str = include_str!("sheet.css");

/// The styles of a whole page that is meant for the printer.
pub const PAPER: &str = include_str!("paper.css");

/// Purpose: writes one `item` of `report` as HTML: the team's words and code, the findings, what
/// was run and what is left to a person. It goes inside another page, which needs [`STYLE`].
///
/// Contract: `item : Report, Item -> string`
pub fn item(report: &Report, item: Item) -> String {
    let number = item.number().map_or(String::new(), |number| format!("{number}. "));
    let findings = String::from_iter(report.findings_of(item).take(LONGEST_LIST).map(finding));
    format!(
        "<section class=\"sheet\">\n<h2>{number}{} {}</h2>\n{}{}{findings}</section>\n",
        item.title(),
        status(report.status(item)),
        answer::to(item, report),
        division(report, item).unwrap_or_default(),
    )
}

/// Purpose: lists the standing questions about `item` of `report`.
///
/// Contract: `questions : Report, Item -> (listof string)`
pub fn questions(report: &Report, item: Item) -> Vec<String> {
    let helper = report.definitions().iter().rfind(|it| it.role == Role::Helper);
    let wish = helper.filter(|_| item == Item::Helpers).map(|helper| {
        format!("Could another team write `{}` from its contract and purpose alone?", helper.name)
    });
    report.brief().questions_on(item).iter().cloned().chain(wish).collect()
}

/// Purpose: writes the whole sheet of `team` as a page, with its `history`, boxes for the verdicts
/// and lines to sign on.
///
/// Contract: `page : Report, string or false, string or false -> string`
pub fn page(report: &Report, team: Option<&str>, history: Option<&str>) -> String {
    let part = |&one: &Item| {
        let ask = |question: &String| format!("<li><b>Ask:</b> {}</li>", sentence(question));
        let asked = String::from_iter(questions(report, one).iter().map(ask));
        format!(
            "{}<div class=\"sheet\"><ul class=\"questions\">{asked}</ul></div>\n",
            item(report, one)
        )
    };
    let boxes = |name: &str| {
        format!("<tr><th>{name}</th>{}<td></td></tr>\n", "<td><i class=\"box\"></i></td>".repeat(3))
    };
    let named = |(item, number): (&Item, usize)| boxes(&format!("{number}. {}", item.title()));
    format!(
        include_str!("page.html"),
        style = [PAPER, STYLE].concat(),
        assignment = escape(&report.brief().title),
        title = team.map_or(String::new(), |team| format!(": {}", escape(team))),
        team = escape(team.unwrap_or_default()),
        verdict = escape(&verdict(report)),
        files = escape(&report.files().join(", ")),
        history = escape(history.unwrap_or_default()),
        sheet = String::from_iter(report.items().iter().map(part)),
        items = String::from_iter(Item::FIVE.iter().zip(1..).map(named)),
        members = boxes("").repeat(4),
    )
}

/// Purpose: says what was run of `item` in `report`, and what is left to a person, if it is one of
/// the five.
///
/// Contract: `division : Report, Item -> string or false`
fn division(report: &Report, item: Item) -> Option<String> {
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
        _ => return None,
    };
    let outcome = report.run().and_then(|run| run.outcome(item));
    let ran = match outcome.map(|it| (it.ending, it)) {
        Some((Ending::Passed, it)) => sentence(&it.message) + &drawn(&it.shown),
        Some((Ending::Failed, _)) => "It was run, and failed: see below.".into(),
        Some((Ending::NotRun, _)) => "It could not be run: see below.".into(),
        None => "Nothing was run for this item.".into(),
    };
    let left = match outcome.is_some_and(|it| it.ending != Ending::NotRun) {
        true => format!("Whether {words}."),
        false => format!("Whether {tried}; and whether {words}."),
    };
    let left = sentence(&left);
    Some(format!(
        "<dl class=\"division\"><dt>The run</dt><dd>{ran}</dd>\
         <dt>For a person</dt><dd>{left}</dd></dl>\n"
    ))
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
