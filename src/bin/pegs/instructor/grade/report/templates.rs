//! The templates of the pages. They escape every value that does not stand in three braces.

use std::sync::LazyLock;

use anyhow::Result;
use handlebars::{Handlebars, handlebars_helper};
use serde_json::{Value, json};

use crate::review::sheet::{self, prose};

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

handlebars_helper!(points: |value: Json| value.as_f64().map_or("–".into(), |it| it.to_string()));
handlebars_helper!(sentence: |text: str| prose::sentence(text));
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
    templates.register_escape_fn(prose::escape);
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
