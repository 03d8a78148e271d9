//! A team's claims about the rules: which are false, and which misreadings get past the rest.
//!
//! They are lines of text in the constant `CLAIMS`, so nothing is compiled or run.

use std::collections::BTreeMap;
use std::io;

use super::{Referee, question};
use crate::rust::{self, TokenKind};

/// The most claims that are tried.
const MOST_CLAIMS: usize = 200;

/// Claims are all that a team has said about the rules, and what came of trying it.
#[derive(Clone, Debug, PartialEq)]
pub struct Claims {
    /// Each claim, in order.
    pub claims: Vec<Claim>,
    /// How many misreadings the assignment has.
    pub misreadings: usize,
    /// The hint for each of those that no true claim tells from the rules.
    pub missed: Vec<String>,
}

/// A claim is one line about the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    /// The path of its file.
    pub file: String,
    /// The number of its line.
    pub line: usize,
    /// What it says.
    pub text: String,
    /// Why it is false or cannot be read, unless it is true.
    pub fault: Option<String>,
}

impl Claims {
    /// Purpose: has `referee` try the claims in `files`, unless none of them has the constant.
    ///
    /// Contract: `of : BTreeMap<string, string>, Referee -> io::Result<Claims or false>`
    pub fn of(files: &BTreeMap<String, String>, referee: &Referee) -> io::Result<Option<Claims>> {
        let mut sources = files.iter().filter(|(path, _)| path.ends_with(".rs"));
        let Some(mut claims) = sources.find_map(|(path, text)| written_in(path, text)) else {
            return Ok(None);
        };
        let tried = claims.iter().take(MOST_CLAIMS).map(|claim| claim.text.as_str());
        // The judge gives how many misreadings it has, each claim's fault, and then the hints.
        let mut parts = referee.ask_one(question(["claims"].into_iter().chain(tried)))?.into_iter();
        let misreadings = parts.next().and_then(|count| count.parse().ok()).unwrap_or(0);
        for (earlier, claim) in claims.iter_mut().enumerate() {
            claim.fault = match earlier {
                ..MOST_CLAIMS => parts.next().filter(|fault| !fault.is_empty()),
                _ => Some(format!("Only {MOST_CLAIMS} claims are tried. Take some out.")),
            };
        }
        Ok(Some(Claims { claims, misreadings, missed: parts.collect() }))
    }

    /// Purpose: says how many claims are true, and how many misreadings get past them.
    ///
    /// Contract: `summary : Claims -> string`
    pub fn summary(&self) -> String {
        let true_ones = self.claims.iter().filter(|claim| claim.fault.is_none()).count();
        format!(
            "True claims: {true_ones} of {}. Misreadings of the rules that get past them: {} of {}.",
            self.claims.len(),
            self.missed.len(),
            self.misreadings
        )
    }

    /// Purpose: says which claims are false and hints at one misreading that gets past, unless
    /// there is neither.
    ///
    /// Contract: `failure : Claims -> string or false`
    pub fn failure(&self) -> Option<String> {
        let told = |it: &Claim| {
            Some(format!("{}:{}: {}\n{}", it.file, it.line, it.text, it.fault.as_ref()?))
        };
        let mut parts = Vec::from_iter(self.claims.iter().filter_map(told));
        if let Some(hint) = self.missed.first() {
            parts.push(format!("Add a claim to `CLAIMS` that answers this. {hint}"));
        }
        (!parts.is_empty()).then(|| format!("{}\n\n{}", self.summary(), parts.join("\n\n")))
    }
}

/// Purpose: lists the claims in `text`, the file at `path`, if it defines the constant.
///
/// Contract: `written_in : string, string -> (listof Claim) or false`
fn written_in(path: &str, text: &str) -> Option<Vec<Claim>> {
    let code = rust::code(text);
    let defines =
        |two: &[rust::Token]| ["const", "static"].contains(&two[0].text) && two[1].text == "CLAIMS";
    let value = code[code.windows(2).position(defines)?..].iter().skip_while(|it| it.text != "=");
    let mut claims = Vec::new();
    for string in
        value.take_while(|it| it.text != ";").filter(|token| token.kind == TokenKind::Text)
    {
        let inside = string.text.trim_start_matches('r').trim_matches('#').trim_matches('"');
        for (line, words) in (string.line..).zip(inside.lines()) {
            let words = words.split("//").next().unwrap_or_default().trim_end_matches('\\');
            let texts =
                words.split("\\n").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
            claims.extend(texts.map(|text| Claim { file: path.into(), line, text, fault: None }));
        }
    }
    claims.retain(|claim| !claim.text.is_empty());
    Some(claims)
}
