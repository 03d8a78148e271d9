//! What a person should look at before a team's marks are final.

use serde::Serialize;

use super::findings::{Findings, Work};
use super::records::verdicts::Outcome;
use super::score::{Mark, Score};
use crate::assess::Verdict;
use crate::assess::plan::Criterion;

/// A doubt is one thing that needs a person.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Doubt {
    /// What it is, in a sentence or two.
    pub words: String,
    /// The flag's word, if it is a flag.
    pub flag: Option<String>,
    /// The place of the criterion that it is about, if giving points for that settles it.
    pub item: Option<usize>,
    /// Whether it is likely to put a wrong mark, or none, into a gradebook.
    pub is_urgent: bool,
    /// What came of it, unless it is still open.
    pub outcome: Option<Outcome>,
}

/// Purpose: lists the doubts about `work`, which has `score` among `findings`, settled or not.
///
/// Contract: `all : Findings, Work, Score -> (listof Doubt)`
pub fn all(findings: &Findings, work: &Work, score: &Score) -> Vec<Doubt> {
    let plain = |words: &str| Doubt { words: words.into(), ..Doubt::default() };
    let mut doubts = Vec::from_iter(
        score.flags.iter().map(|it| Doubt { flag: Some(it.word.clone()), ..plain(&it.why) }),
    );
    let is_settled = score.ruling.seen.as_ref() == Some(&work.seen);
    let read = &work.team.submission.work;
    let mut notes = [&read.unread[..], &read.notes, &work.notes].concat();
    if notes.is_empty() && score.sum.earned.is_some_and(|it| it < findings.possible() / 10.0) {
        notes.push("It earns almost nothing. See that the right file was handed in.".into());
    }
    notes.extend(lateness(findings, work, score));
    doubts.extend(notes.iter().filter(|_| !is_settled).map(|note| plain(note)));
    doubts.extend(score.late.doubt.as_deref().map(plain));
    match (score.terms.signed_off, score.is_signed, &score.signoff) {
        (None, Some(false), Some(why)) => doubts.push(plain(&format!("No credit. {why}"))),
        (Some(false), Some(true), _) => doubts.push(Doubt { is_urgent: true, ..plain(DISAGREE) }),
        _ => {}
    }
    if has_changed(findings, work, score) {
        doubts.push(plain("The work has changed since you marked it. Your marks still stand."));
    }
    for doubt in &mut doubts {
        doubt.outcome = score.ruling.outcome(&doubt.words, &work.seen);
    }
    for (place, (criterion, mark)) in findings.criteria.iter().zip(&score.marks).enumerate() {
        let words = on_item(criterion, &work.verdicts[place], mark, is_settled);
        let (item, is_urgent) = (Some(place), mark.points.is_none());
        doubts.extend(words.map(|words| Doubt { words, item, is_urgent, ..Doubt::default() }));
    }
    doubts
}

/// What is said of a team that has a sign-off in time, and a person's word against it.
const DISAGREE: &str = "Your marks and the sign-offs disagree. It was signed off in time, but \
    `signed_off = false`, in marks.toml or in `pegs mark`, gives it 0. Remove that, or settle this.";

/// Purpose: says that `work` is late, if no penalty in `findings` and no person has dealt with that.
///
/// Contract: `lateness : Findings, Work, Score -> string or false`
fn lateness(findings: &Findings, work: &Work, score: &Score) -> Option<String> {
    let (submission, terms) = (&work.team.submission, &score.terms);
    let is_late = findings.late.days(submission, terms).map_or(submission.late, |days| days > 0);
    let words = "It was handed in late. That costs nothing, since the rubric has no late penalty.";
    (is_late && !findings.late.applies()).then(|| words.into())
}

/// Purpose: tells whether a mark that counts in `score` was given to other work than `work`.
///
/// Contract: `has_changed : Findings, Work, Score -> boolean`
fn has_changed(findings: &Findings, work: &Work, score: &Score) -> bool {
    let given = findings.criteria.iter().filter_map(|criterion| score.ruling.item(&criterion.key));
    let mut seen = given.filter_map(|(_, _, event)| event.seen.as_ref()).chain(&score.ruling.seen);
    seen.any(|seen| *seen != work.seen)
}

/// Purpose: says what is in doubt about the `mark` that came of the grader's `verdict` on
/// `criterion`, if anything is. `marks.toml` may say that the work `is_settled`.
///
/// Contract: `on_item : Criterion, Verdict, Mark, boolean -> string or false`
fn on_item(
    criterion: &Criterion,
    verdict: &Verdict,
    mark: &Mark,
    is_settled: bool,
) -> Option<String> {
    let Criterion { title, worth, .. } = criterion;
    let first = verdict.look.first().unwrap_or(&verdict.summary).trim_end_matches('.');
    match mark.points {
        None => Some(format!("{title} has no mark, so the team has no total. {first}.")),
        Some(_) if mark.provisional && verdict.look.len() > 1 => {
            Some(format!("{title}: {first}, and {} more on its page.", verdict.look.len() - 1))
        }
        Some(_) if mark.provisional => Some(format!("{title}: {first}.")),
        Some(points) if mark.unconfirmed && points < *worth && !is_settled => {
            let why = verdict.remarks.first().map_or(first, |remark| &remark.mistake);
            Some(format!("{title}: the checker alone gives {points} of {worth}. {why}."))
        }
        Some(_) => None,
    }
}
