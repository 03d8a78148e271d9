//! Reading past a slip, such as a lost brace, so that it does not hide the rest of a file.

use std::cmp::Reverse;

use proc_macro2::TokenStream;

use super::file::File;
use crate::rust;

/// What stands for code that was left out. It is a macro, so that it may have defined anything.
pub const LEFT_OUT: &str = "left_out! {}";

/// The most bytes that are parsed in trying to repair one file.
const MAX_TRIED: usize = 2 << 20;

/// The most slips that are repaired in one definition.
const MAX_SLIPS: usize = 4;

/// The most parts of a file that may turn out to be one comment, one string or one module.
const MAX_JOINED: usize = 30;

/// How a line begins if it begins a definition.
const OPENINGS: [&str; 13] = [
    "///", "/**", "#[", "pub ", "fn ", "struct ", "enum ", "type ", "impl", "mod ", "use ",
    "const ", "static ",
];

/// A budget is how many more bytes may be parsed.
struct Budget(usize);

/// Purpose: gives `text` as Rust that can be parsed, with every line where it was. Each definition
/// that has a slip is repaired, or else loses the line with the slip, or else is left out.
///
/// Contract: `repaired : string -> string`
pub fn repaired(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (parts, mut budget) = (parts_of(&text), Budget(MAX_TRIED));
    let (mut whole, mut rest) = (Vec::new(), &parts[..]);
    while let Some(first) = rest.first() {
        let joined = |count: usize| rest[..count].concat();
        let sound =
            (1..=rest.len().min(MAX_JOINED)).find(|&n| budget.slip_in(&joined(n)).is_none());
        match sound {
            Some(count) => whole.extend(joined(count)),
            None => whole.extend(budget.repair(first, MAX_SLIPS).unwrap_or_else(|| {
                let mut blank = vec![String::new(); first.len()];
                blank[0] = LEFT_OUT.to_string();
                blank
            })),
        }
        rest = &rest[sound.unwrap_or(1)..];
    }
    whole.join("\n")
}

/// Purpose: cuts `text` before each definition that begins at the margin, comments and all.
///
/// Contract: `parts_of : string -> (listof (listof string))`
fn parts_of(text: &str) -> Vec<Vec<String>> {
    let (mut parts, mut has_code) = (vec![Vec::new()], false);
    for line in text.split('\n') {
        if has_code && OPENINGS.iter().any(|opening| line.starts_with(opening)) {
            parts.push(Vec::new());
            has_code = false;
        }
        has_code |= line.trim_start().starts_with(|c: char| !"/#*".contains(c));
        parts.last_mut().into_iter().for_each(|part| part.push(line.to_string()));
    }
    parts
}

impl Budget {
    /// Purpose: finds the place among `lines` of the first that cannot be parsed. Once the budget
    /// is spent, none can.
    ///
    /// Contract: `slip_in : Budget, (listof string) -> number or false`
    fn slip_in(&mut self, lines: &[String]) -> Option<usize> {
        if self.0 == 0 {
            return Some(0);
        }
        let text = lines.join("\n");
        self.0 = self.0.saturating_sub(text.len() + 1);
        let refusal = File::parse("", &text).err()?;
        Some(refusal.position.map_or(0, |(line, _)| line - 1).min(lines.len() - 1))
    }

    /// Purpose: gives `lines` with at most so many `slips` put right, if that makes them Rust.
    ///
    /// Contract: `repair : Budget, (listof string), number -> (listof string) or false`
    fn repair(&mut self, lines: &[String], slips: usize) -> Option<Vec<String>> {
        let Some(at) = self.slip_in(lines) else { return Some(lines.to_vec()) };
        let left = slips.checked_sub(1).filter(|_| self.0 > 0)?;
        let edits = if is_balanced(lines) { near(lines, at) } else { for_brackets(lines) };
        let mut further = None;
        for (place, line) in edits {
            let mut edited = lines.to_vec();
            edited[place] = line;
            match self.slip_in(&edited) {
                None => return Some(edited),
                Some(_) if self.0 == 0 => return None,
                Some(next) if further.is_none() && (next > at || !is_balanced(lines)) => {
                    further = is_balanced(&edited).then_some(edited);
                }
                Some(_) => {}
            }
        }
        self.repair(&further?, left)
    }
}

/// Purpose: tells whether each bracket and quotation mark in `lines` has its partner.
///
/// Contract: `is_balanced : (listof string) -> boolean`
fn is_balanced(lines: &[String]) -> bool {
    lines.join("\n").parse::<TokenStream>().is_ok()
}

/// Purpose: lists the changes of one line that may get the parser past the line `at`: a `;` or a
/// `,` at the end of the code before, and then the loss of one of the two.
///
/// Contract: `near : (listof string), number -> (listof (number, string))`
fn near(lines: &[String], at: usize) -> Vec<(usize, String)> {
    let before = (0..at).rfind(|&place| !code_of(&lines[place]).is_empty()).unwrap_or(at);
    let ended =
        |place: usize| [";", ","].map(|end| (place, format!("{}{end}", code_of(&lines[place]))));
    let emptied = |place: usize| {
        let line = code_of(&lines[place]);
        // A function keeps its header, so that it is still there to be called.
        let kept = line
            .find('{')
            .filter(|_| rust::code(line).iter().any(|it| it.text == "fn"))
            .map_or(0, |brace| brace + 1);
        (place, line[..kept].to_string() + &unpaired(&line[kept..]))
    };
    [ended(before), ended(at), [emptied(at), emptied(before)]].concat()
}

/// Purpose: lists the changes of one line that may give each bracket of `lines` its partner. A lost
/// one is looked for first where the indentation says that something ends.
///
/// Contract: `for_brackets : (listof string) -> (listof (number, string))`
fn for_brackets(lines: &[String]) -> Vec<(usize, String)> {
    let written = lines.iter().map(|line| code_of(line)).enumerate();
    let written: Vec<(usize, &str)> = written.filter(|(_, code)| !code.is_empty()).collect();
    let depth = |code: &str| {
        let closes = code.trim_start().starts_with(['}', ')', ']']);
        code.len() - code.trim_start().len() + 4 * usize::from(closes)
    };
    let mut order = Vec::from_iter(0..written.len());
    order.sort_by_key(|&index| {
        let (code, next) = (written[index].1, written.get(index + 1).map_or(0, |it| depth(it.1)));
        Reverse(((code.len() - code.trim_start().len()).saturating_sub(next), index))
    });
    let mut edits = Vec::new();
    for (place, code) in order.into_iter().map(|index| written[index]) {
        let (most, end) = code.split_at(code.trim_end_matches([';', ',', '{', '}', ' ']).len());
        edits.push((place, format!("{code} }}")));
        edits.extend([")", "]", "\"", "\")"].map(|lost| (place, format!("{most}{lost}{end}"))));
        edits.push((place, format!("{code} {{")));
        edits.extend(
            code.rfind(['}', ')', ']']).map(|at| (place, [&code[..at], &code[at + 1..]].concat())),
        );
    }
    if let Some(&(place, code)) = written.last() {
        let open = unpaired(&Vec::from_iter(written.iter().map(|it| it.1)).join("\n"));
        edits.push((
            place,
            code.to_string() + &String::from_iter(open.chars().rev().filter_map(partner)),
        ));
    }
    edits.extend(written.iter().map(|&(place, code)| (place, unpaired(code))));
    edits
}

/// Purpose: gives `line` without the comment at its end.
///
/// Contract: `code_of : string -> string`
fn code_of(line: &str) -> &str {
    &line[..rust::code(line).last().map_or(0, |last| last.end())]
}

/// Purpose: gives the brackets of `code` whose partners are not in it.
///
/// Contract: `unpaired : string -> string`
fn unpaired(code: &str) -> String {
    let mut brackets = String::new();
    let signs = rust::code(code).into_iter().filter_map(|token| token.text.parse().ok());
    for sign in signs.filter(|&sign: &char| "([{}])".contains(sign)) {
        if brackets.chars().next_back().and_then(partner) == Some(sign) {
            brackets.pop();
        } else {
            brackets.push(sign);
        }
    }
    brackets
}

/// Purpose: gives the bracket that closes `opening`.
///
/// Contract: `partner : char -> char or false`
fn partner(opening: char) -> Option<char> {
    [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find(|pair| pair.0 == opening)
        .map(|pair| pair.1)
}
