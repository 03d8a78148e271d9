//! What a person should look at before a student's marks are final.

use std::collections::BTreeSet;

use serde::Serialize;

use super::findings::{Findings, GradedWork};
use super::score::{Mark, Score};
use crate::assess::Verdict;
use crate::assess::plan::Criterion;
use crate::instructor::grade::decisions::{Decision, EVERY_DOUBT, Outcome, Ruling};

/// What is said of a team that has a sign-off in time, and a person's word against it.
const DISAGREE: &str = "Your marks and the sign-offs disagree. It was signed off in time, but \
    `signed_off = false`, in marks.toml or in `pegs mark`, gives it 0. Remove that, or settle this.";

/// What is said of a team whose students do not all have the same marks for its work.
const DIVIDED: &str = "Its students were not all in one team when they were marked. Each keeps \
    their own marks, which are in grades.csv. What you decide now is for them all.";

/// A doubt is one thing that needs a person.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Doubt {
    /// What a decision calls it. It does not change when a team is renamed, or a sentence reworded.
    pub key: String,
    /// What it is, in a sentence or two.
    pub words: String,
    /// The flag's word, if it is a flag.
    pub flag: Option<String>,
    /// The place of the criterion that it is about, if giving points for that settles it.
    pub item: Option<usize>,
    /// Whether the mark may well be wrong, or missing. While it is open, the gradebook gets none.
    pub is_urgent: bool,
    /// What came of it, unless it is still open.
    pub outcome: Option<Outcome>,
}

/// Purpose: lists the doubts, settled or not, about the student who has `score` for `work` among
/// `findings`. Their team may be `divided`, and their sign-off may be `lost` if they have none.
///
/// Contract: `all : Findings, GradedWork, Score, boolean, boolean -> (listof Doubt)`
pub fn all(
    findings: &Findings,
    work: &GradedWork,
    score: &Score,
    divided: bool,
    lost: bool,
) -> Vec<Doubt> {
    let plain =
        |key: &str, words: &str| Doubt { key: key.into(), words: words.into(), ..Doubt::default() };
    let urgent = |key: &str, words: &str| Doubt { is_urgent: true, ..plain(key, words) };
    let mut doubts = Vec::from_iter(score.flags.iter().map(|flag| {
        let key = Vec::from_iter(
            [&flag.word].into_iter().chain(BTreeSet::from_iter(&flag.others)).cloned(),
        );
        Doubt { flag: Some(flag.word.clone()), ..plain(&key.join(" "), &flag.why) }
    }));
    let is_settled = score.decisions.outcome(EVERY_DOUBT, &work.seen).is_some();
    if !is_settled {
        let notes = [&work.team.submission.work.notes[..], &work.notes].concat();
        doubts.extend(notes.iter().map(|note| plain(note, note)));
        let is_low = score.sum.earned.is_some_and(|it| it < findings.possible() / 10.0);
        let low = "It earns almost nothing. See that the right file was handed in.";
        doubts.extend((is_low && notes.is_empty() && !work.is_absent).then(|| plain("low", low)));
        let free =
            "It was handed in late. That costs nothing, since the rubric has no late penalty.";
        doubts
            .extend((score.late.is_late && !findings.late.applies()).then(|| plain("late", free)));
        doubts.extend(work.misplaced.as_deref().map(|why| urgent("other-assignment", why)));
    }
    doubts.extend(score.late.doubt.map(|words| urgent("days-late", words)));
    match (score.terms.signed_off, score.is_signed, &score.signoff) {
        (None, Some(false), Some(why)) if score.has_met || !work.is_absent => {
            let is_urgent = !score.has_met && lost;
            doubts.push(Doubt { is_urgent, ..plain("no-credit", &format!("No credit. {why}")) });
        }
        (Some(false), Some(true), _) => doubts.push(urgent("not-signed-off", DISAGREE)),
        _ => {}
    }
    doubts.extend(divided.then(|| plain("divided", DIVIDED)));
    let changed = "The work has changed since you marked it. Your marks still stand.";
    doubts.extend(has_changed(findings, work, score).then(|| plain("changed", changed)));
    for doubt in &mut doubts {
        let is_keyed = !score.decisions.heads(&format!("doubt {}", doubt.key)).is_empty();
        let key = if is_keyed { &doubt.key } else { &doubt.words };
        doubt.outcome = score.decisions.outcome(key, &work.seen);
    }
    doubts.extend(score.decisions.conflicts().iter().map(|rivals| on_conflict(findings, rivals)));
    if work.is_absent {
        return doubts;
    }
    let unread = &work.team.submission.work.unread;
    if !unread.is_empty() && score.sum.total.is_none() {
        let words = format!(
            "{} It has no total until it is read, or you give its points.",
            unread.join(" ")
        );
        doubts.push(plain("unread", &words));
    }
    for (place, (criterion, mark)) in findings.criteria.iter().zip(&score.marks).enumerate() {
        let words = on_item(criterion, &work.verdicts[place], mark, is_settled)
            .filter(|_| unread.is_empty());
        doubts.extend(
            words.map(|words| Doubt { item: Some(place), ..plain(&criterion.key, &words) }),
        );
    }
    doubts
}

/// Purpose: makes the doubt about the `rivals` in a conflict, among `findings`. Only deciding the
/// matter again settles it.
///
/// Contract: `on_conflict : Findings, (listof Decision) -> Doubt`
fn on_conflict(findings: &Findings, rivals: &[&Decision]) -> Doubt {
    let (criteria, ruling) = (&findings.criteria, &rivals[0].ruling);
    let each = Vec::from_iter(rivals.iter().map(|rival| format!("({})", rival.describe(criteria))));
    let is_about = |it: &Criterion| matches!(ruling, Ruling::Item { item, .. } if *item == it.key);
    let item = criteria.iter().position(is_about);
    Doubt {
        key: format!("conflict {}", ruling.topic()),
        words: format!(
            "Decisions disagree, and neither saw the other. Decide it again. {}",
            each.join(" ")
        ),
        is_urgent: findings.bears_on_marks(ruling),
        item,
        ..Doubt::default()
    }
}

/// Purpose: tells whether a mark that counts in `score` was given to other work than `work`.
///
/// Contract: `has_changed : Findings, GradedWork, Score -> boolean`
fn has_changed(findings: &Findings, work: &GradedWork, score: &Score) -> bool {
    let given =
        findings.criteria.iter().filter_map(|it| Some(score.decisions.item(&it.key)?.decision));
    let all = given.chain(score.decisions.on(&format!("doubt {EVERY_DOUBT}")));
    all.filter_map(|it| it.seen.as_ref()).any(|seen| !seen.is_empty() && *seen != work.seen)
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
        None => verdict
            .fault
            .then(|| format!("{title} has no mark, so the team has no total. {first}.")),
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
