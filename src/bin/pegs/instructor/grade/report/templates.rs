//! The templates of the pages. They escape every value that does not stand in three braces.

use std::sync::LazyLock;

use anyhow::Result;
use handlebars::{Handlebars, handlebars_helper};
use serde_json::{Value, json};

use crate::review::sheet;

/// The styles of every page.
pub const STYLE: &str = include_str!("style.css");

/// Each template, by its name.
const SOURCES: [(&str, &str); 6] = [
    ("page", include_str!("page.html")),
    ("index", include_str!("index.html")),
    ("team", include_str!("team.html")),
    ("staff", include_str!("staff.html")),
    ("item", include_str!("item.html")),
    ("evidence", include_str!("evidence.html")),
];

/// The characters that mean something in HTML, and how each is written as itself.
const ESCAPES: [(&str, &str); 5] =
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#x27;")];

handlebars_helper!(points: |value: Json| value.as_f64().map_or("–".into(), |it| it.to_string()));

/// The templates, compiled once. `{{points n}}` writes 6 and not 6.0, and a dash for no number.
static TEMPLATES: LazyLock<Handlebars> = LazyLock::new(|| {
    let mut templates = Handlebars::new();
    templates.register_helper("points", Box::new(points));
    templates.register_escape_fn(|text| {
        ESCAPES.iter().fold(text.into(), |text, (plain, escaped)| text.replace(plain, escaped))
    });
    for (name, source) in SOURCES {
        templates.register_template_string(name, source).expect("the templates are sound");
    }
    templates
});

/// Purpose: fills the template called `name` with `values`.
///
/// Contract: `fill : string, Value -> Result<string>`
pub fn fill(name: &str, values: Value) -> Result<String> {
    Ok(TEMPLATES.render_with_context(name, &values.into())?)
}

/// Purpose: makes a whole page with this `title`, from the template called `name` and its `values`.
///
/// Contract: `page : string, string, Value -> Result<string>`
pub fn page(title: &str, name: &str, values: Value) -> Result<String> {
    let style = [STYLE, sheet::STYLE].concat();
    fill("page", json!({ "title": title, "style": style, "body": fill(name, values)? }))
}

/// Purpose: gives the text that `html` stands for. Version 0.1 escaped a slash too.
///
/// Contract: `unescape : string -> string`
pub fn unescape(html: &str) -> String {
    let undo = |text: String, (plain, escaped): &(&str, &str)| text.replace(escaped, plain);
    ESCAPES.iter().rev().fold(html.replace("&#x2f;", "/"), undo)
}
