//! What `pegs grade` says in the terminal.

use std::path::Path;

use super::statistics;
use crate::instructor::grade::findings::Findings;
use crate::instructor::grade::results::Results;

/// How many problems of one sort are printed. The index has them all.
const SHOWN: usize = 10;

/// Purpose: sums up the `results` of `findings`, which are in `out`. If code was graded, `ran`
/// submissions had to be run.
///
/// Contract: `text : Findings, Results, Path, number or false -> string`
pub fn text(findings: &Findings, results: &Results, out: &Path, ran: Option<usize>) -> String {
    let (teams, possible) = (findings.works.len(), findings.possible());
    let statistics = statistics::of(findings, results);
    let median = statistics.median.map(|median| format!(" The median is {median} of {possible}."));
    let graded = format!("Teams graded: {teams}.{}", median.unwrap_or_default());
    let mut lines = vec![findings.title.clone(), graded];
    lines.extend(
        ran.map(|ran| format!("Submissions run: {ran}. Unchanged or empty: {}.", teams - ran)),
    );
    lines.extend(results.facts.iter().cloned());
    let mut urgent = Vec::new();
    for (work, standing) in findings.works.iter().zip(&results.standings) {
        let doubts = standing.open().into_iter().filter(|doubt| doubt.is_urgent);
        urgent.extend(doubts.map(|doubt| format!("Warning: {}: {}", work.team.name, doubt.words)));
    }
    for problems in [&results.problems, &urgent] {
        lines.extend(problems.iter().take(SHOWN).map(|problem| format!("- {problem}")));
        let more = problems.len().saturating_sub(SHOWN);
        lines.extend((more > 0).then(|| format!("- and {more} more like these.")));
    }
    let waiting = statistics::waiting(results);
    let is_zero = |&&place: &&usize| results.standings[place].score.sum.total == Some(0.0);
    let zeros = waiting.iter().filter(is_zero).count();
    if zeros > 0 {
        lines.push(format!("Teams with 0: {zeros}. See why before you import the marks."));
    }
    let unread = results.standings.iter().filter(|it| it.score.unconfirmed > 0.0).count();
    if unread > 0 {
        lines.push(format!(
            "Unconfirmed points: {}, in {unread} of {teams} teams. Only the checker has read them, \
             so confirm them before you import the marks.",
            statistics.unconfirmed
        ));
    }
    let (waiting, index) = (waiting.len(), out.join("index.html"));
    lines.push(format!("Teams that need a person: {waiting}. Open {}", index.display()));
    let folder = out.display().to_string();
    let quote = if folder.contains(' ') { "\"" } else { "" };
    lines.push(format!("To mark in your browser: pegs mark {quote}{folder}{quote}"));
    lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
}
