//! Holding a handout to the truth: its example boards, and its worked answers.

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::{Attempt, Case, Referee, WrittenMove};
use pegs::review::Drawn;
use proc_macro2::TokenStream;
use syn::ExprArray;
use syn::spanned::Spanned;

use crate::common::Assignment;

/// Purpose: compares the boards that the file `name` draws with the examples of `assignment`, and
/// lists those that it found. A board is drawn below a line that has nothing but examples' names.
///
/// Contract: `drawn_in : Assignment, string -> Result<(listof Drawn)>`
pub fn drawn_in(assignment: &Assignment, name: &str) -> Result<Vec<&'static Drawn>> {
    let text = assignment.text(name)?;
    let lines: Vec<&str> = text.lines().map(|line| line.trim().trim_start_matches("//")).collect();
    let example = |word: &str| assignment.brief.examples.iter().find(|it| it.name == word);
    let mut found = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let named: Option<Vec<&Drawn>> = line.split_whitespace().map(example).collect();
        let Some(named) = named.filter(|named| !named.is_empty()) else { continue };
        for row in 0.. {
            let parts =
                Vec::from_iter(named.iter().filter_map(|it| it.drawing.split('/').nth(row)));
            let shown = lines.get(index + 1 + row).unwrap_or(&"").replace(char::is_whitespace, "");
            if parts.is_empty() {
                break;
            }
            ensure!(
                shown == parts.concat(),
                "{}:{}: this row differs from assignment.toml, which has {}",
                assignment.path_of(name),
                index + 2 + row,
                parts.join(" ")
            );
        }
        found.extend(named);
    }
    Ok(found)
}

/// Purpose: has `referee` judge each `answer(...) => ...` in the handout of `assignment`, and counts
/// them. Each call must be one of `cases`.
///
/// Contract: `worked_answers : Assignment, Referee, (listof Case) -> Result<number>`
pub fn worked_answers(assignment: &Assignment, referee: &Referee, cases: &[Case]) -> Result<usize> {
    let text = assignment.text("handout.md")?;
    let squeezed = |code: &str| code.replace(char::is_whitespace, "");
    let mut count = 0;
    for (start, _) in text.match_indices("answer(") {
        let Some((call, result)) = text[start..].split_once("=>") else { break };
        // The name and one pair of brackets are all that may stand before the arrow.
        if !call.parse::<TokenStream>().is_ok_and(|tokens| tokens.into_iter().count() == 2) {
            continue;
        }
        let line = 1 + text[..start].matches('\n').count();
        let place = format!("{}:{line}", assignment.path_of("handout.md"));
        let case = cases.iter().find(|case| squeezed(&case.call) == squeezed(call));
        let case = case.with_context(|| format!("{place}: add this call's case to cases.txt"))?;
        let answer = answer(result.trim_start()).context(place.clone())?;
        if let Some(fault) = &referee.judged(vec![Attempt::new(case, Ok(answer))])?[0].fault {
            bail!("{place}: this answer is wrong. {}", fault.why);
        }
        count += 1;
    }
    Ok(count)
}

/// Purpose: reads the `None` or `Some(vec![...])` with which `text` begins.
///
/// Contract: `answer : string -> Result<(listof WrittenMove) or false>`
fn answer(text: &str) -> Result<Option<Vec<WrittenMove>>> {
    if text.starts_with("None") {
        return Ok(None);
    }
    let list = text.strip_prefix("Some(vec![").and_then(|rest| rest.split_once("])"));
    let (moves, _) = list.context("after `=>`, write `None` or `Some(vec![...])`")?;
    let moves: ExprArray =
        syn::parse_str(&format!("[{moves}]")).context("put a comma after each move")?;
    let written = moves.elems.iter().filter_map(|one| one.span().source_text());
    Ok(Some(written.collect()))
}
