//! What `pegs grade` says in the terminal.

use std::collections::BTreeSet;

use super::Marks;
use super::grades::{self, Totals};
use crate::instructor::grade::scoring::Results;

/// How many problems of one sort are printed. The index has them all.
const SHOWN: usize = 10;

/// Purpose: sums up `marks`. If code was graded, `ran` submissions had to be run. The folder had
/// these totals `before`, and these `pages` for teams have changed since.
///
/// Contract: `text : Marks, number or false, Totals, (listof string) -> string`
pub fn text(marks: &Marks, ran: Option<usize>, before: &Totals, pages: &[String]) -> String {
    let Marks { findings, results, out, .. } = marks;
    let Results { standings, graded, unconfirmed, waiting, .. } = results;
    let median =
        results.median.map(|it| format!(" The median is {it} of {}.", findings.possible()));
    let mut lines = vec![findings.title.clone()];
    lines.push(format!("Teams graded: {graded}.{}", median.unwrap_or_default()));
    lines.extend(
        ran.map(|it| format!("Submissions run: {it}. Unchanged or empty: {}.", graded - it)),
    );
    lines.extend(results.facts.clone());
    let mut urgent = Vec::new();
    for team in standings {
        let doubts =
            team.open().into_iter().filter(|it| it.is_urgent || team.score.sum.total.is_none());
        urgent.extend(doubts.map(|doubt| format!("Warning: {}: {}", team.name, doubt.words)));
    }
    for problems in [&results.problems, &urgent] {
        lines.extend(problems.iter().take(SHOWN).map(|problem| format!("- {problem}")));
        let more = problems.len().saturating_sub(SHOWN);
        lines.extend((more > 0).then(|| format!("- and {more} more like these.")));
    }
    if !before.is_empty() {
        lines.extend(changes(before, &grades::totals(out)));
        let again = format!("Pages to send again, from {}", out.join("teams").display());
        lines.extend((!pages.is_empty()).then(|| format!("{again}: {}", pages.join(", "))));
    }
    let zeros = waiting.iter().filter(|&&it| standings[it].score.sum.total == Some(0.0)).count();
    if zeros > 0 {
        lines.push(format!("Teams with 0: {zeros}. See why before you import the marks."));
    }
    let teams = standings.iter().filter(|it| it.score.marks.iter().any(|mark| mark.unconfirmed));
    if let teams @ 1.. = teams.count() {
        lines.push(format!(
            "Unconfirmed points: {unconfirmed}, in {teams} of {graded} teams. They reach the gradebook \
             once you accept them, in `pegs mark` or all at once with `pegs grade --accept`."
        ));
    }
    let (index, folder) = (out.join("index.html"), out.display().to_string());
    lines.push(format!("Teams that need a person: {}. Open {}", waiting.len(), index.display()));
    let quote = if folder.contains(' ') { "\"" } else { "" };
    lines.push(format!("To mark in your browser: pegs mark {quote}{folder}{quote}"));
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}

/// Purpose: says whose total is not the same `now` as it was `before`.
///
/// Contract: `changes : Totals, Totals -> (listof string)`
fn changes(before: &Totals, now: &Totals) -> Vec<String> {
    let mut lines = Vec::new();
    for key in BTreeSet::from_iter(before.keys().chain(now.keys())) {
        let rows = [before, now].map(|all| all.get(key).filter(|row| !row.total.is_empty()));
        let [old, new] = rows.map(|row| row.map_or("no mark", |row| &row.total));
        let student = rows[1].or(rows[0]).filter(|_| old != new);
        lines.extend(student.map(|row| format!("- {}: {old} before, and {new} now", row.student)));
    }
    lines.insert(0, format!("Marks that have changed: {}.", lines.len()));
    lines
}
