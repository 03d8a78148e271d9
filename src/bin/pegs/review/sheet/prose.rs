//! A team's comments as HTML, with its code as code and its drawings as they were drawn.

use std::collections::HashSet;

/// Purpose: writes `text` so that a page shows it as it is, even inside double quotes.
///
/// Contract: `escape : string -> string`
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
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

/// Purpose: writes the comment `text` as paragraphs, but keeps the lines and the spaces of all that
/// is fenced, indented or without words.
///
/// Contract: `comment : string -> string`
pub fn comment(text: &str) -> String {
    let (mut blocks, mut in_fence) = (vec![(false, String::new())], false);
    for line in text.lines() {
        let is_fence = line.trim_start().starts_with("```") && line.matches("```").count() == 1;
        in_fence ^= is_fence;
        let is_drawn =
            in_fence || line.starts_with("  ") || line.starts_with('\t') || !has_words(line);
        let is_new = line.starts_with(['-', '*'])
            || line.split(' ').next().is_some_and(|it| it.ends_with(':'));
        match blocks.last_mut() {
            _ if is_fence || line.is_empty() && !in_fence => blocks.push((in_fence, String::new())),
            Some((was_drawn, block)) if *was_drawn == is_drawn && (is_drawn || !is_new) => {
                *block += &format!("{line}\n");
            }
            _ => blocks.push((is_drawn, format!("{line}\n"))),
        }
    }
    blocks.retain(|(_, block)| !block.is_empty());
    if blocks.is_empty() {
        return format!("<p>{}</p>", sentence(""));
    }
    let html = |(is_drawn, block): (bool, String)| match is_drawn {
        true => drawn(&block),
        false => format!("<p>{}</p>", sentence(block.trim_end())),
    };
    blocks.into_iter().map(html).collect()
}

/// Purpose: tells whether `line` has a word of three different letters, which few drawings do.
///
/// Contract: `has_words : string -> boolean`
fn has_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| HashSet::<char>::from_iter(word.chars()).len() > 2)
}
