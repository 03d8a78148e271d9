//! Text as HTML, with its code as code and its drawings as they were drawn.

pub use pegs::draw::svg::escaped as escape;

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
