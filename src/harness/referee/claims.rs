//! A team's claims about the rules: which are false, and which misreadings get past the rest.
//!
//! They are lines of text in the constant `CLAIMS`, so nothing is compiled or run.

use std::collections::BTreeMap;
use std::io;

use super::question;
use crate::harness::Referee;
use crate::review::{Item, ItemOutcome};
use crate::rust::{self, TokenKind};

/// The most claims that are tried.
const MOST_CLAIMS: usize = 200;

/// What to do about claims that do not pass.
const HELP: &str = "The handout shows the forms of a claim.";

impl Referee {
    /// Purpose: says what comes of item 3 for the claims in `files`, unless none has the constant.
    ///
    /// Contract: `claims : Referee, BTreeMap<string, string> -> io::Result<ItemOutcome or false>`
    pub fn claims(&self, files: &BTreeMap<String, String>) -> io::Result<Option<ItemOutcome>> {
        let mut sources = files.iter().filter(|(path, _)| path.ends_with(".rs"));
        let found = sources.find_map(|(path, text)| Some((path, written_in(text)?)));
        found.map(|(path, claims)| self.weigh(path, &claims)).transpose()
    }

    /// Purpose: tries the numbered `claims` of `file`. They fail if one is false, or if a misreading
    /// gets past them all, and then one such is hinted at.
    ///
    /// Contract: `weigh : Referee, string, (listof (number, string)) -> io::Result<ItemOutcome>`
    fn weigh(&self, file: &str, claims: &[(usize, String)]) -> io::Result<ItemOutcome> {
        if claims.is_empty() {
            return Ok(ItemOutcome::not_run(
                Item::Contract,
                "CLAIMS",
                "`CLAIMS` has no claim",
                HELP,
            ));
        }
        let texts = Vec::from_iter(claims.iter().map(|(_, text)| text.as_str()));
        let tried = &texts[..texts.len().min(MOST_CLAIMS)];
        // The judge gives how many misreadings it has, each claim's fault, and then the hints.
        let reply = self.ask_one(question([&["claims"], tried].concat()))?;
        let (misreadings, (faults, hints)) = (&reply[0], reply[1..].split_at(tried.len()));
        let untried = format!("Only {MOST_CLAIMS} claims are tried. Take some out.");
        let mut complaints = Vec::new();
        for (place, (line, text)) in claims.iter().enumerate() {
            let fault = faults.get(place).unwrap_or(&untried);
            complaints
                .extend((!fault.is_empty()).then(|| format!("{file}:{line}: {text}\n{fault}")));
        }
        let (all, missed, shown) = (claims.len(), hints.len(), texts.join("\n"));
        let summary = format!(
            "True claims: {} of {all}. Misreadings of the rules that get past them: {missed} of \
             {misreadings}.",
            all - complaints.len()
        );
        let hint =
            hints.first().map(|it| format!("Add a claim to `CLAIMS` that answers this. {it}"));
        complaints.extend(hint);
        if complaints.is_empty() {
            return Ok(ItemOutcome { shown, ..ItemOutcome::passed(Item::Contract, &summary) });
        }
        let message = "A claim is false, or a misreading of the rules gets past them all.";
        let shown = [summary, complaints.join("\n\n"), shown].join("\n\n");
        Ok(ItemOutcome::failed(Item::Contract, "CLAIMS", message, &shown, HELP))
    }
}

/// Purpose: lists the claims in `text`, each after the number of its line, if it has the constant.
///
/// Contract: `written_in : string -> (listof (number, string)) or false`
fn written_in(text: &str) -> Option<Vec<(usize, String)>> {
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
            claims.extend(texts.map(|text| (line, text)));
        }
    }
    claims.retain(|(_, text)| !text.is_empty());
    Some(claims)
}
