//! Reviewing as much of a project as can be read, and the verdicts on that review.

use std::collections::HashSet;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use pegs::harness::Source;
use pegs::review::{
    self, Brief, Definition, Finding, Item, Kind, LEFT_OUT, Refusal, Report, Scope, Status,
};

use super::plan::Remark;
use super::running::Tried;
use super::work::pick;
use super::{Criterion, Plan, Sources, Verdict, Work};
use crate::common::Stage;

/// What is said of a submission on which the grader itself panics.
pub const BUG: &str = "it met a bug in pegs. Mark this one by hand";
/// What is said of a submission in which there is nothing to review.
pub const NO_CODE: &str = "The submission holds no Rust code.";

/// How long the review of one project may take, by the clock.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many files may be repaired or left out, before the whole project is given up.
const MOST_UNREAD: usize = 10;
/// How many of the gaps in one item are shown.
const SHOWN: usize = 20;

/// A reviewed project is a team's crate, with all that has been found out about it.
pub struct Reviewed {
    pub source: Source,
    /// Its review, or why there is none.
    pub review: Result<Report, Refusal>,
    /// What came of running its product. This is empty until that is done.
    pub tried: Tried,
    /// What the team and the staff should know about files that were not read as they stand.
    notes: Vec<String>,
}

impl Reviewed {
    /// Purpose: finds the project in `work`, and reviews it for `plan`, unless that takes too long.
    ///
    /// Contract: `of : Work, Plan -> Result<Reviewed or false>`
    pub fn of(work: &Work, plan: &Plan) -> Result<Option<Reviewed>> {
        let brief = plan.assignment.brief;
        let found = pick::project(work, &brief.function);
        let found = found.filter(|(it, _)| !it.files[&it.root].trim().is_empty());
        let Some((source, mut notes)) = found else { return Ok(None) };
        let scope = if plan.stage == Stage::Review { Scope::Review } else { Scope::Product };
        within(PATIENCE, move || {
            let review = salvage(brief, &source, scope, &mut notes);
            Some(Reviewed { source, review, tried: Tried::default(), notes })
        })
    }

    /// Purpose: judges it on each of `criteria`. A refusal is quoted only on the first.
    ///
    /// Contract: `verdicts : Reviewed, (listof Criterion) -> (listof Verdict)`
    pub fn verdicts(&self, criteria: &[Criterion]) -> Vec<Verdict> {
        let verdict = |it: &Criterion| match (it.key.as_str(), it.review_item(), &self.review) {
            ("answer", ..) => self.tried.answer.clone(),
            ("tests", ..) => self.tried.tests.clone(),
            (_, Some(item), Ok(report)) => on_item(report, item),
            (_, None, Ok(report)) => on_contracts(report),
            (.., Err(refusal)) => {
                let quote =
                    Remark::new("The source cannot be read as Rust", "", &refusal.to_string());
                let remarks = Vec::from_iter((*it == criteria[0]).then_some(quote));
                Verdict { remarks, ..Verdict::nothing("The source could not be read.") }
            }
        };
        criteria.iter().map(verdict).collect()
    }

    /// Purpose: lists what a person should know about it.
    ///
    /// Contract: `notes : Reviewed -> (listof string)`
    pub fn notes(&self) -> Vec<String> {
        [&self.notes[..], &self.tried.accidents].concat()
    }
}

/// Purpose: gives `item` all of its points unless `report` has a gap in it.
///
/// Contract: `on_item : Report, Item -> Verdict`
fn on_item(report: &Report, item: Item) -> Verdict {
    let gaps = report.findings_of(item).filter(|it| it.status == Status::Missing);
    let gaps: Vec<&Finding> = gaps.collect();
    let remarks = gaps.iter().take(SHOWN).map(|gap| Remark::of(gap)).collect();
    let outcome = report.run.as_ref().and_then(|run| run.outcome(item));
    let summary = outcome.map_or("No gaps.".into(), |it| format!("No gaps. {}", it.message));
    match gaps.len() {
        0 => Verdict { share: 1.0, look: looks(report, item), ..Verdict::nothing(&summary) },
        1 => Verdict { remarks, ..Verdict::nothing("There is a gap.") },
        gaps => Verdict { remarks, ..Verdict::nothing(&format!("There are {gaps} gaps.")) },
    }
}

/// Purpose: gives the share of the definitions in `report` that are written and explained.
///
/// Contract: `on_contracts : Report -> Verdict`
fn on_contracts(report: &Report) -> Verdict {
    let elsewhere = [Kind::ExampleDiffers, Kind::NoTests, Kind::NoAssertion];
    let gaps = report.findings().iter().filter(|it| {
        it.status == Status::Missing && it.item != Item::Recipe && !elsewhere.contains(&it.kind)
    });
    let faulty: HashSet<_> = gaps.clone().map(|gap| (&gap.subject, &gap.file)).collect();
    let has_gap = |it: &&Definition| faulty.contains(&(&it.name, &it.file));
    let all = &report.definitions;
    let lacking: Vec<&str> = all.iter().filter(has_gap).map(|it| it.name.as_str()).collect();
    let done = all.len() - lacking.len();
    let mut summary = format!("{done} of {} definitions are complete.", all.len());
    if !lacking.is_empty() {
        let more = if lacking.len() > SHOWN { ", and more" } else { "" };
        summary +=
            &format!(" Not complete: {}{more}.", lacking[..lacking.len().min(SHOWN)].join(", "));
    }
    let remarks =
        gaps.clone().filter(|gap| gap.item == Item::Rest).take(SHOWN).map(Remark::of).collect();
    let share = done as f64 / all.len().max(1) as f64;
    Verdict { share, summary, remarks, look: looks(report, Item::Rest), fault: false }
}

/// Purpose: lists what `report` leaves to a person under `item`.
///
/// Contract: `looks : Report, Item -> (listof string)`
fn looks(report: &Report, item: Item) -> Vec<String> {
    let looks = report.findings_of(item).filter(|it| it.status == Status::Look);
    looks.map(|it| format!("{} ({}:{})", it.message, it.file, it.line)).collect()
}

/// Purpose: reviews all that can be read of `source`, so that a slip in one place does not cost the
/// marks for the others. A file that is refused is repaired, or else left out, and `notes` say so.
///
/// Contract: `salvage : Brief, Source, Scope, (listof string) -> Result<Report, Refusal>`
fn salvage(
    brief: &'static Brief,
    source: &Source,
    scope: Scope,
    notes: &mut Vec<String>,
) -> Result<Report, Refusal> {
    let tests = source.test_files().into_iter().filter(|_| scope == Scope::Product);
    let roots = Vec::from_iter([source.root.as_str()].into_iter().chain(tests));
    let (mut stand_ins, mut changes, mut last) = (Sources::new(), Vec::new(), None);
    for _ in 0..=MOST_UNREAD {
        let mut missing = Vec::new();
        let load = |path: &str| {
            let text = stand_ins.get(path).or(source.files.get(path)).cloned();
            Ok(text.or_else(|| {
                // This is the last place in which a module is looked for.
                let module = path.strip_suffix("/mod.rs")?;
                missing.push(format!("The module {module}.rs was not handed in."));
                Some(String::new())
            }))
        };
        let Refusal { file, message, position, is_syntax, .. } =
            match review::check_against(brief, &roots, load, scope) {
                Ok(report) if last.is_some() && report.definitions.is_empty() => break,
                Ok(report) => {
                    notes.extend(changes.into_iter().chain(missing.into_iter().take(MOST_UNREAD)));
                    return Ok(report);
                }
                Err(refusal) => last.insert(refusal).clone(),
            };
        if let Some((line, _)) = position.filter(|_| is_syntax && !stand_ins.contains_key(&file))
            && let Some(Ok(text)) = source.files.get(&file).map(|it| review::repaired(&file, it))
        {
            changes.push(format!(
                "{file} has a syntax error at or after line {line}, so it does not compile. The \
                 review items were marked on all of it that could be read."
            ));
            stand_ins.insert(file, text);
        } else if file != source.root {
            changes.push(format!("{file} was left out of the review: {message}."));
            stand_ins.insert(file, LEFT_OUT.into());
        } else {
            break;
        }
    }
    let last = last.expect("only a refusal ends the loop");
    notes.push(format!("It could not be reviewed: {}.", last.message));
    Err(last)
}

/// Purpose: gives the result of `work`, unless it takes longer than `patience`. A thread cannot be
/// stopped from outside, so late work runs on unheeded until the program ends.
///
/// Contract: `within : Duration, (-> T) -> Result<T>`
fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()).is_ok())?;
    match receiver.recv_timeout(patience) {
        Ok(result) => Ok(result),
        Err(RecvTimeoutError::Timeout) => {
            bail!("its review took over {} seconds. Mark this one by hand", patience.as_secs())
        }
        Err(RecvTimeoutError::Disconnected) => bail!(BUG),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_never_ends_is_given_up() {
        let (_never_sends, receiver) = mpsc::channel::<()>();
        let late = within(Duration::from_millis(10), move || receiver.recv()).unwrap_err();
        assert!(late.to_string().contains("Mark this one by hand"));
        assert_eq!(within(PATIENCE, || 7).unwrap(), 7);
    }
}
