//! The templates of the pages, which escape every value that does not stand in three braces, and
//! the two pages about one team, whose parts `pegs mark` shows too.

use std::sync::LazyLock;

use anyhow::Result;
use handlebars::{Handlebars, handlebars_helper};
use serde_json::{Value, json};

use crate::assess::{Verdict, total};
use crate::instructor::grade::scoring::{Findings, GradedWork, Score, TeamStanding};
use crate::review::sheet;

/// The styles of every page.
pub const STYLE: &str = include_str!("style.css");

/// Each template, by its name.
const SOURCES: [(&str, &str); 7] = [
    ("page", include_str!("page.html")),
    ("index", include_str!("index.html")),
    ("team", include_str!("team.html")),
    ("staff", include_str!("staff.html")),
    ("marks", include_str!("marks.html")),
    ("item", include_str!("item.html")),
    ("evidence", include_str!("evidence.html")),
];

/// Purpose: makes the page that is sent to the `team` of `work`, and then the page for staff. The
/// first shows nothing that is for staff, and nothing that may name another team.
///
/// Contract: `pages : Findings, GradedWork, TeamStanding -> Result<(listof string)>`
pub fn pages(findings: &Findings, work: &GradedWork, team: &TeamStanding) -> Result<[String; 2]> {
    let TeamStanding { name, score, students, .. } = team;
    let items = score.marks.iter().zip(&work.verdicts).map(|(mark, verdict)| {
        // A person who gave every point has overruled the grader's complaints.
        let is_overruled = mark.source.is_some() && mark.points == Some(mark.criterion.worth);
        let told = json!({ "remarks": if is_overruled { &[][..] } else { &verdict.remarks } });
        json!({ "mark": mark, "verdict": verdict, "told": told })
    });
    let mut values = json!({
        "title": findings.title,
        "possible": findings.possible(),
        "seen": work.seen,
        "team": team,
        "items": Vec::from_iter(items),
        "added": total([score.sum.adjustment, score.late.points]),
        "differs": students.iter().any(|student| student.sum != score.sum),
        "notes": work.notes,
        "sheet": work.sheet.concat(),
    });
    let teams = page(&format!("{name}: {}", findings.title), "team", &values)?;
    (values["is_staff"], values["evidence"]) =
        (true.into(), evidence(findings, work, score)?.into());
    Ok([teams, page(&format!("{name}: for staff"), "staff", &values)?])
}

/// Purpose: shows staff what lies behind the `score` of `work`: the evidence for its flags, who
/// decided what, and all of its source.
///
/// Contract: `evidence : Findings, GradedWork, Score -> Result<string>`
pub fn evidence(findings: &Findings, work: &GradedWork, score: &Score) -> Result<String> {
    let history = score.decisions.0.iter().rev().map(|it| it.describe(&findings.criteria));
    let values = json!({
        "remarks": score.approval.remarks,
        "flags": Vec::from_iter(work.flags.iter().chain(&score.approval.replaced)),
        "history": Vec::from_iter(history),
        "sources": work.team.submission.work.sources,
    });
    fill("evidence", &values)
}

/// Purpose: shows staff all that the grader said in `verdict`.
///
/// Contract: `verdict : Verdict -> Result<string>`
pub fn verdict(verdict: &Verdict) -> Result<String> {
    fill("item", &json!(verdict))
}

handlebars_helper!(points: |value: Json| value.as_f64().map_or("–".into(), |it| it.to_string()));
handlebars_helper!(sentence: |text: str| sheet::sentence(text));
handlebars_helper!(tone: |mark: Json| match mark["points"].as_f64() {
    earned if earned.is_none() || mark["provisional"] == true => "look",
    earned if earned == mark["worth"].as_f64() => "good",
    _ => "bad",
});

/// The templates, compiled once. `{{points n}}` writes 6 and not 6.0, and a dash for no number.
/// `{{{sentence text}}}` shows what is in backticks as code, and `{{tone mark}}` is a class of style.
static TEMPLATES: LazyLock<Handlebars> = LazyLock::new(|| {
    let mut templates = Handlebars::new();
    templates.register_helper("points", Box::new(points));
    templates.register_helper("tone", Box::new(tone));
    templates.register_helper("sentence", Box::new(sentence));
    templates.register_escape_fn(sheet::escape);
    templates.set_prevent_indent(true);
    for (name, source) in SOURCES {
        templates.register_template_string(name, source).expect("the templates are sound");
    }
    templates
});

/// Purpose: fills the template called `name` with `values`.
///
/// Contract: `fill : string, Value -> Result<string>`
pub fn fill(name: &str, values: &Value) -> Result<String> {
    Ok(TEMPLATES.render(name, values)?)
}

/// Purpose: makes a whole page with this `title`, from the template called `name` and its `values`.
///
/// Contract: `page : string, string, Value -> Result<string>`
pub fn page(title: &str, name: &str, values: &Value) -> Result<String> {
    let style = [STYLE, sheet::STYLE].concat();
    fill("page", &json!({ "title": title, "style": style, "body": fill(name, values)? }))
}
