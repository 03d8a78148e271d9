//! Reading past a syntax error, so that it does not hide the rest of a file.

use std::collections::BTreeSet;

use super::file::parse;
use super::tidied;
use crate::rust;

/// What stands for code that was left out. It is a macro, so that it may have defined anything.
pub const LEFT_OUT: &str = "left_out! {}";

/// The most parts of a file that may turn out to be one comment, one string or one module.
const MAX_JOINED: usize = 30;

/// The most bytes that are parsed in trying to repair one file.
const MAX_TRIED: usize = 2 << 20;

/// How a line begins if it begins a definition.
const OPENINGS: [&str; 13] = [
    "///", "/**", "#[", "pub ", "fn ", "struct ", "enum ", "type ", "impl", "mod ", "use ",
    "const ", "static ",
];

/// Purpose: gives `text` as Rust that can be parsed, with every line where it was. A definition
/// that has an error has its brackets closed, or else loses its body, or else is left out.
///
/// Contract: `repaired : string -> string`
pub fn repaired(text: &str) -> String {
    let (parts, mut tried) = (parts_of(&tidied(text)), 0);
    let mut is_rust = |text: &String| {
        tried += text.len();
        tried <= MAX_TRIED && parse("", text).is_ok()
    };
    let (mut whole, mut rest) = (String::new(), &parts[..]);
    while let Some(first) = rest.first() {
        let sound =
            (1..=rest.len().min(MAX_JOINED)).find(|&count| is_rust(&rest[..count].concat()));
        if let Some(count) = sound {
            whole += &rest[..count].concat();
        } else {
            let kept = repairs(first).into_iter().find(&mut is_rust).unwrap_or(LEFT_OUT.into());
            whole += &kept;
            whole += &"\n".repeat(first.matches('\n').count() - kept.matches('\n').count());
        }
        rest = &rest[sound.unwrap_or(1)..];
    }
    whole
}

/// Purpose: cuts `text` before each definition that begins at the margin, comments and all.
///
/// Contract: `parts_of : string -> (listof string)`
fn parts_of(text: &str) -> Vec<String> {
    let (mut parts, mut has_code) = (vec![String::new()], false);
    for line in text.split_inclusive('\n') {
        if has_code && OPENINGS.iter().any(|opening| line.starts_with(opening)) {
            parts.push(String::new());
            has_code = false;
        }
        has_code |= line.trim_start().starts_with(|c: char| !"/#*".contains(c));
        parts.last_mut().into_iter().for_each(|part| part.push_str(line));
    }
    parts
}

/// Purpose: lists what may stand for the broken definition `part`, from the most complete down.
///
/// Contract: `repairs : string -> (listof string)`
fn repairs(part: &str) -> Vec<String> {
    let code = rust::code(part);
    let count = |sign| code.iter().filter(|token| token.text == sign).count();
    let all = &part[..code.last().map_or(0, |last| last.end())];
    let mut repairs = vec![format!("{all}{}", "}".repeat(count("{").saturating_sub(count("}"))))];
    let words = code.iter().filter(|token| token.is_word()).map(|token| token.text);
    let words = Vec::from_iter(BTreeSet::from_iter(words)).join(", ");
    // The words stay, so that a definition which seems to be missing can be looked for among them.
    let left_out = LEFT_OUT.replace("{}", &format!("{{ {words} }}"));
    if let Some(brace) = code.iter().find(|token| token.text == "{") {
        let heading = &part[..brace.start];
        repairs.extend([format!("{heading}{{ {left_out} }}"), format!("{heading}{{}}")]);
    }
    repairs.push(left_out);
    repairs
}
