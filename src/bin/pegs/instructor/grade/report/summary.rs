//! What `pegs grade` says in the terminal.

use std::collections::{BTreeMap, BTreeSet};

use super::folder::Marks;
use super::grades::{self, Total};
use crate::assess::plan::total;

/// How many problems of one sort are printed. The index has them all.
const SHOWN: usize = 10;

/// Purpose: sums up `marks`. If code was graded, `ran` submissions had to be run. The folder had
/// these totals `before`, and these `pages` for teams have changed since.
///
/// Contract: `text : Marks, number or false, (mapof string Total), (listof string) -> string`
pub fn text(
    marks: &Marks,
    ran: Option<usize>,
    before: &BTreeMap<String, Total>,
    pages: &[String],
) -> String {
    let Marks { findings, results, out, .. } = marks;
    let (teams, possible) = (results.graded, findings.possible());
    let median = results.median.map(|median| format!(" The median is {median} of {possible}."));
    let graded = format!("Teams graded: {teams}.{}", median.unwrap_or_default());
    let mut lines = vec![findings.title.clone(), graded];
    lines.extend(
        ran.map(|ran| format!("Submissions run: {ran}. Unchanged or empty: {}.", teams - ran)),
    );
    lines.extend(results.facts.iter().cloned());
    let mut urgent = Vec::new();
    for (work, standing) in findings.works.iter().zip(&results.standings) {
        let has_total = standing.score.sum.total.is_some();
        let doubts = standing.open().into_iter().filter(|doubt| doubt.is_urgent || !has_total);
        urgent.extend(doubts.map(|doubt| format!("Warning: {}: {}", work.team.name, doubt.words)));
    }
    for problems in [&results.problems, &urgent] {
        lines.extend(problems.iter().take(SHOWN).map(|problem| format!("- {problem}")));
        let more = problems.len().saturating_sub(SHOWN);
        lines.extend((more > 0).then(|| format!("- and {more} more like these.")));
    }
    if !before.is_empty() {
        lines.extend(changes(before, &grades::totals(out)));
        let again = format!(
            "Pages to send again, from {}: {}",
            out.join("teams").display(),
            pages.join(", ")
        );
        lines.extend((!pages.is_empty()).then_some(again));
    }
    let waiting = &results.waiting;
    let is_zero = |&&place: &&usize| results.standings[place].score.sum.total == Some(0.0);
    let zeros = waiting.iter().filter(is_zero).count();
    if zeros > 0 {
        lines.push(format!("Teams with 0: {zeros}. See why before you import the marks."));
    }
    let unread = results
        .standings
        .iter()
        .filter(|it| it.score.marks.iter().any(|mark| mark.unconfirmed))
        .count();
    if unread > 0 {
        lines.push(format!(
            "Unconfirmed points: {}, in {unread} of {teams} teams. They reach the gradebook once you \
             accept them, in `pegs mark` or all at once with `pegs grade --accept`.",
            total(results.standings.iter().map(|it| it.score.unconfirmed))
        ));
    }
    let (waiting, index) = (waiting.len(), out.join("index.html"));
    lines.push(format!("Teams that need a person: {waiting}. Open {}", index.display()));
    let folder = out.display().to_string();
    let quote = if folder.contains(' ') { "\"" } else { "" };
    lines.push(format!("To mark in your browser: pegs mark {quote}{folder}{quote}"));
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}

/// Purpose: says whose total is not the same `now` as it was `before`.
///
/// Contract: `changes : (mapof string Total), (mapof string Total) -> (listof string)`
fn changes(before: &BTreeMap<String, Total>, now: &BTreeMap<String, Total>) -> Vec<String> {
    let mut lines = Vec::new();
    for key in BTreeSet::from_iter(before.keys().chain(now.keys())) {
        let rows = [before.get(key), now.get(key)];
        let [old, new] = rows.map(|row| {
            row.map(|it| it.total.as_str()).filter(|it| !it.is_empty()).unwrap_or("no mark")
        });
        let student = rows.into_iter().flatten().next_back().filter(|_| old != new);
        lines.extend(student.map(|row| format!("- {}: {old} before, and {new} now", row.student)));
    }
    lines.insert(0, format!("Marks that have changed: {}.", lines.len()));
    lines
}
