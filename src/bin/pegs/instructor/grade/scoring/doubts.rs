//! What a person should look at before a student's marks are final.

use serde::Serialize;

use super::score::ItemMark;
use super::{Findings, GradedWork, Score};
use crate::assess::{Criterion, Verdict};
use crate::instructor::grade::decisions::{EVERY_DOUBT, Settlement};

/// The words of the doubts that always read the same.
const LOW: &str = "It earns almost nothing. See that the right file was handed in.";
const LATE: &str =
    "It was handed in late. That costs nothing, since the rubric has no late penalty.";
const CHANGED: &str = "The work has changed since you marked it. Your marks still stand.";
const DISAGREE: &str = "Your marks and the sign-offs disagree. It was signed off in time, but \
    `signed_off = false`, in marks.toml or in `pegs mark`, gives it 0. Remove that, or settle this.";
const DIVIDED: &str = "Its students were not all in one team when they were marked. Each keeps \
    their own marks, which are in grades.csv. What you decide now is for them all.";
const CONFLICT: &str = "Decisions disagree, and neither saw the other. Decide it again.";
const UNREAD: &str = "It has no total until it is read, or you give its points.";

/// A doubt is one thing that needs a person.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Doubt {
    /// What a decision calls it. It does not change when a team is renamed, or a sentence reworded.
    pub key: String,
    pub words: String,
    /// The flag's word, if it is a flag.
    pub flag: Option<String>,
    /// The place of the criterion that it is about, if giving points for that settles it.
    pub item: Option<usize>,
    /// Whether the mark may well be wrong. While it is open, the gradebook gets none.
    pub is_urgent: bool,
    /// What came of it, unless it is still open.
    pub outcome: Option<Settlement>,
}

/// Purpose: lists the doubts, settled or not, about the student who has `score` for `work` among
/// `all` findings. Their team may be `divided`, and their sign-off may be `lost` if they have none.
///
/// Contract: `of : Findings, GradedWork, Score, boolean, boolean -> (listof Doubt)`
pub fn of(
    all: &Findings,
    work: &GradedWork,
    score: &Score,
    divided: bool,
    lost: bool,
) -> Vec<Doubt> {
    let Score { approval, decisions, late, marks, sum, terms, .. } = score;
    let doubt = |key: &str, words: &str, is_urgent| {
        let (key, words) = (key.into(), words.into());
        Doubt { key, words, is_urgent, ..Doubt::default() }
    };
    let mut doubts = Vec::new();
    for flag in work.flags.iter().chain(&approval.replaced) {
        let mut others = flag.others.clone();
        others.sort();
        let key = others.iter().fold(flag.word.clone(), |key, other| key + " " + other);
        doubts.push(Doubt { flag: Some(flag.word.clone()), ..doubt(&key, &flag.why, false) });
    }
    let handed_in = &work.team.submission.work;
    let is_open = !work.team.is_absent && decisions.outcome(EVERY_DOUBT, &work.seen).is_none();
    let notes = Vec::from_iter(handed_in.notes.iter().chain(&work.notes).filter(|_| is_open));
    doubts.extend(notes.iter().map(|note| doubt(note, note, false)));

    let is_low = notes.is_empty() && sum.earned.is_some_and(|it| it < all.possible() / 10.0);
    let no_credit = format!("No credit. {}", approval.signoff.as_deref().unwrap_or(""));
    let lacks_credit = !approval.credited
        && terms.signed_off.is_none()
        && (approval.has_met || !work.team.is_absent);
    let given = marks.iter().filter_map(|it| decisions.item(&it.criterion.key));
    let by_hand = decisions.on(&format!("doubt {EVERY_DOUBT}"));
    let mut seen = given.chain(by_hand).map(|decision| &decision.party.seen);
    let others = [
        (is_open && is_low).then(|| doubt("low", LOW, false)),
        (is_open && late.is_late && !all.late.applies()).then(|| doubt("late", LATE, false)),
        work.misplaced.as_ref().filter(|_| is_open).map(|why| doubt("other-assignment", why, true)),
        late.doubt.map(|words| doubt("days-late", words, true)),
        lacks_credit.then(|| doubt("no-credit", &no_credit, lost && !approval.has_met)),
        (approval.is_signed && !approval.credited).then(|| doubt("not-signed-off", DISAGREE, true)),
        divided.then(|| doubt("divided", DIVIDED, false)),
        seen.any(|it| !it.is_empty() && *it != work.seen).then(|| doubt("changed", CHANGED, false)),
    ];
    doubts.extend(others.into_iter().flatten());
    for doubt in &mut doubts {
        let is_keyed = !decisions.heads(&format!("doubt {}", doubt.key)).is_empty();
        doubt.outcome =
            decisions.outcome(if is_keyed { &doubt.key } else { &doubt.words }, &work.seen);
    }

    // The rest are settled only by deciding the matter itself.
    for rivals in decisions.conflicts() {
        let (ruling, topic) = (&rivals[0].ruling, rivals[0].ruling.topic());
        let each = rivals.iter().map(|rival| format!(" ({})", rival.describe(&all.criteria)));
        let (key, words) =
            (format!("conflict {topic}"), CONFLICT.to_string() + &String::from_iter(each));
        let item = all.criteria.iter().position(|it| topic.strip_prefix("item ") == Some(&it.key));
        doubts.push(Doubt { item, ..doubt(&key, &words, all.bears_on_marks(ruling)) });
    }
    if !handed_in.unread.is_empty() {
        let words = format!("{} {UNREAD}", handed_in.unread.join(" "));
        doubts.extend(sum.total.is_none().then(|| doubt("unread", &words, false)));
    } else if !work.team.is_absent {
        for (place, (mark, verdict)) in marks.iter().zip(&work.verdicts).enumerate() {
            let Some(words) = on_item(mark, verdict, is_open) else { continue };
            doubts.push(Doubt { item: Some(place), ..doubt(&mark.criterion.key, &words, false) });
        }
    }
    doubts
}

/// Purpose: says what is in doubt about the `mark` that came of the grader's `verdict`, if anything
/// is. Points that the checker took are in doubt while the work `is_open`.
///
/// Contract: `on_item : ItemMark, Verdict, boolean -> string or false`
fn on_item(mark: &ItemMark, verdict: &Verdict, is_open: bool) -> Option<String> {
    let Criterion { title, worth, .. } = &mark.criterion;
    let first = verdict.look.first().unwrap_or(&verdict.summary).trim_end_matches('.');
    Some(match mark.points {
        None if verdict.fault => format!("{title} has no mark, so the team has no total. {first}."),
        Some(_) if mark.provisional && verdict.look.len() > 1 => {
            format!("{title}: {first}, and {} more on its page.", verdict.look.len() - 1)
        }
        Some(_) if mark.provisional => format!("{title}: {first}."),
        Some(points) if mark.unconfirmed && points < *worth && is_open => {
            let why = verdict.remarks.first().map_or(first, |remark| &remark.mistake);
            format!("{title}: the checker alone gives {points} of {worth}. {why}.")
        }
        _ => return None,
    })
}
