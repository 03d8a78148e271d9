//! Trying the items of a review on a design's program. A fault is charged once: what rests on an
//! item that did not pass is not run.

use std::collections::BTreeMap;
use std::{io, slice};

use super::CALLED;
use super::glue::{Joint, written};
use super::program::{Design, Setback, Task};
use super::rows::{are_alike, side_by_side};
use crate::harness::Stop;
use crate::harness::judge::serve::BETWEEN;
use crate::harness::stop::opening;
use crate::review::{Ending, Item, ItemOutcome, Outline, Run, Standing, Wish};

/// The functions on which every item rests.
pub const FOR_BOARDS: [&str; 2] = ["board_of", "drawing_of"];

/// What to do about a function that a run cannot call.
const HEADERS: &str = "book/src/reference/designs.md has the headers that a run can call.";

/// Purpose: gives the run in which item 1 came to `first`, so that nothing else could be tried.
///
/// Contract: `cut_short : ItemOutcome -> Run`
pub fn cut_short(first: ItemOutcome) -> Run {
    let rest = [Item::Examples, Item::Recipe, Item::Helpers].map(|item| resting(item, &first));
    Run { outcomes: [first].into_iter().chain(rest).collect(), ..Run::default() }
}

/// Purpose: says that `item` was not run, because item 1 came to `first`.
///
/// Contract: `resting : Item, ItemOutcome -> ItemOutcome`
fn resting(item: Item, first: &ItemOutcome) -> ItemOutcome {
    let why = if first.ending == Ending::Failed { "which failed" } else { "which was not run" };
    ItemOutcome::not_run(item, "", &format!("it rests on item 1, {why}"), "Start with item 1.")
}

/// Purpose: says that `item` was not run, if `outline` lacks one of the functions `needed` for it.
///
/// Contract: `lacking : Outline, Item, (listof string) -> ItemOutcome or false`
pub fn lacking(outline: &Outline, item: Item, needed: &[&str]) -> Option<ItemOutcome> {
    let first = needed.iter().find(|name| written(outline, name).is_none())?;
    let help = format!("Write `{}`. {HEADERS}", needed.join("` and `"));
    Some(ItemOutcome::not_run(item, first, &format!("`{first}` is not written"), &help))
}

impl Design<'_> {
    /// Purpose: tries every item.
    ///
    /// Contract: `try_all : Design -> io::Result<Run>`
    pub fn try_all(&self) -> io::Result<Run> {
        let (count, step) = (self.library.boards.len(), self.brief.step());
        // A written helper counts only once it has been tried.
        let all = self.joints.iter().flat_map(|joint| joint.wish.clone());
        let mut wishes = Vec::from_iter(all.filter(|wish| wish.standing != Standing::Written));
        if let Some(outcome) = self.fault(Item::Data, "board", &FOR_BOARDS)? {
            return Ok(Run { wishes, ..cut_short(outcome) });
        }
        let data = self.fault(Item::Data, "move", &["move_of", "places_of"])?;
        let (drawn, examples) = self.examples()?;
        let recipe = self.fault(Item::Recipe, "measure", &["measure"])?;
        let search = match &data {
            Some(first) => resting(Item::Helpers, first),
            None => self.search(&mut wishes)?,
        };
        let held = format!("{count} boards, and each {step} on them, come back from translation.");
        let data = data.unwrap_or(ItemOutcome::passed(Item::Data, &held));
        let held = format!("`measure` gets smaller with each legal {step} on {count} boards.");
        let recipe = recipe.unwrap_or(ItemOutcome::passed(Item::Recipe, &held));
        Ok(Run { outcomes: vec![data, drawn, recipe, search], wishes, examples })
    }

    /// Purpose: does `job` on every board with the functions `needed` for it, and gives what then
    /// comes of `item`, unless all is well.
    ///
    /// Contract: `fault : Design, Item, string, (listof string) -> io::Result<ItemOutcome or false>`
    fn fault(&self, item: Item, job: &str, needed: &[&str]) -> io::Result<Option<ItemOutcome>> {
        if self.can(job) {
            return Ok(self.outcome(item, needed[0], &self.run(job, &self.library.boards, "")?));
        }
        let why = format!("`{}` could not be called", needed.join("` or `"));
        let unfit = ItemOutcome::not_run(item, needed[0], &why, HEADERS);
        Ok(lacking(&self.outline, item, needed).or(Some(unfit)))
    }

    /// Purpose: tries item 2, and tells of each example that is drawn whether it is the handout's.
    ///
    /// Contract: `examples : Design -> io::Result<(ItemOutcome, BTreeMap<string, boolean>)>`
    fn examples(&self) -> io::Result<(ItemOutcome, BTreeMap<String, bool>)> {
        let (item, mut redrawn, mut setbacks) = (Item::Examples, BTreeMap::new(), Vec::new());
        for example in &self.brief.examples {
            let (name, job) = (&example.name, format!("example {}", example.name));
            if !self.can(&job) {
                let why = format!("`{name}` could not be handed to `drawing_of`");
                let help =
                    "Make it a function that takes nothing and gives a board, outside the tests.";
                setbacks.push(ItemOutcome::not_run(item, name, &why, help));
                continue;
            }
            let task = self.call(&job, &example.drawing)?;
            let Some(rows) = task.replies.first().cloned() else {
                setbacks.extend(self.outcome(item, name, &task));
                continue;
            };
            let right: Vec<String> = example.drawing.split('/').map(String::from).collect();
            let is_same = are_alike(&rows, &right, &self.padding());
            if !is_same {
                let message = format!("Your `{name}` is not the handout's board.");
                let shown = side_by_side(&[("yours", &rows), ("the handout's", &right)]);
                let help = "Compare each cell.";
                setbacks.push(ItemOutcome::failed(item, name, &message, &shown, help));
            }
            redrawn.insert(name.clone(), is_same);
        }
        let passed = ItemOutcome::passed(item, "Each example draws as the handout's.");
        let worst = setbacks.into_iter().min_by_key(|it| it.ending != Ending::Failed);
        Ok((worst.unwrap_or(passed), redrawn))
    }

    /// Purpose: tries item 5, and adds the written helpers to `wishes`.
    ///
    /// Contract: `search : Design, (listof Wish) -> io::Result<ItemOutcome>`
    ///
    /// A helper that has a wish's header may have another job. So one that differs from the wish is
    /// blamed only if granting the wish in its place mends a wrong answer.
    fn search(&self, wishes: &mut Vec<Wish>) -> io::Result<ItemOutcome> {
        let (item, cases, function) = (Item::Helpers, &self.library.cases, &self.brief.function);
        let how =
            if wishes.is_empty() { "With its own helpers" } else { "With its wishes granted" };
        let held = format!("{how}, `answer` is right on {} small boards.", cases.len());
        let (mut outcome, mut failed_on) = (ItemOutcome::passed(item, &held), String::new());
        if !self.can("answer") {
            outcome = self.fault(item, "answer", &["answer"])?.unwrap_or(outcome);
        } else if cases.is_empty() {
            let help = "The assignment needs a case that a plain search finishes in a few steps.";
            outcome = ItemOutcome::not_run(item, function, "no case is small enough", help);
        } else {
            let task = self.run("answer", cases, "")?;
            (outcome, failed_on) =
                (self.outcome(item, function, &task).unwrap_or(outcome), task.last);
        }
        let mut doubts = Vec::new();
        for Joint { job, wish, .. } in &self.joints {
            let Some(wish @ Wish { standing: Standing::Written, .. }) = wish else { continue };
            let task = self.run("helper", &self.library.boards, job)?;
            let Some(found) = self.outcome(item, &wish.helper, &task) else {
                wishes.push(wish.clone());
                continue;
            };
            let detail = format!("{}\n\n{}", found.message, found.shown);
            let is_unblamed = outcome.ending == Ending::Failed
                && wishes.iter().all(|it| it.standing != Standing::Wrong);
            if is_unblamed
                && self.run("answer", slice::from_ref(&failed_on), job)?.setback.is_none()
            {
                let help = format!(
                    "Mend `{}`, or a helper that it uses. With `todo!({:?})` as its body, `answer` \
                     is right where it now fails.",
                    wish.helper, wish.wish
                );
                outcome = ItemOutcome { help, ..found };
                wishes.push(Wish { standing: Standing::Wrong, detail, ..wish.clone() });
            } else if found.ending == Ending::Failed && !self.library.counts.contains(&wish.wish) {
                doubts.push(Wish { standing: Standing::Differs, detail, ..wish.clone() });
            }
        }
        // Many a function gives a number, and a job that one helper does needs no second.
        doubts.retain(|doubt| wishes.iter().all(|it| it.wish != doubt.wish));
        wishes.extend(doubts);
        Ok(outcome)
    }

    /// Purpose: gives what comes of `item`, if `task` met a setback while it tried `subject`.
    ///
    /// Contract: `outcome : Design, Item, string, Task -> ItemOutcome or false`
    fn outcome(&self, item: Item, subject: &str, task: &Task) -> Option<ItemOutcome> {
        let failed = |subject: &str, message: &str, shown: &str, help: &str| {
            let mut shown = shown.trim_matches('\n').to_string();
            if !task.printed.trim().is_empty() {
                shown += &format!("\n\nYour code printed:\n{}", opening(&task.printed));
            }
            ItemOutcome::failed(item, subject, message, &shown, help)
        };
        let (stop, place) = match task.setback.as_ref()? {
            Setback::Fault { message, shown, help } => {
                return Some(failed(subject, message, shown, help));
            }
            Setback::Stopped { stop, place } => (stop, place.replace('\\', "/")),
        };
        let (file, line) = place.split_once(".rs:").unwrap_or_default();
        let line = line.split(':').next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let mut functions = self.outline.functions.iter();
        let function = functions
            .rfind(|it| it.named_at.file == format!("{file}.rs") && it.lines.contains(&line));
        let name = function.map_or(subject, |function| &function.name);
        let mut wishes = self.joints.iter().flat_map(|joint| &joint.wish);
        let refused = wishes.find(|it| it.helper == name && it.standing == Standing::Refused);
        let advice = stop.advice().replace('\n', " ");
        let (why, help) = match (stop, refused) {
            (_, Some(it)) => (
                format!("`{name}` cannot be granted the wish {:?}: {}", it.wish, it.detail),
                "Change its header, or write its body. That may call other helpers with wishes.",
            ),
            (Stop::Unwritten(_), _) if CALLED.contains(&name) || name == subject => {
                (format!("`{name}` still has a `todo!()`"), "Write the rest of it.")
            }
            (Stop::Unwritten(_), _) => (
                format!("`{name}` has no body, and names no wish"),
                "Write its body, which may call other helpers. If the judge can do its job, name \
                 that wish instead, as in `todo!(\"moves\")`.",
            ),
            (Stop::TooSlow | Stop::PrintsTooMuch, _) => ("its time ran out".into(), &*advice),
            _ => {
                let board = task.last.split_once(BETWEEN).unwrap_or_default().0;
                let help = if advice.is_empty() { "Work through it by hand." } else { &advice };
                let message = format!("{} while `{subject}` is tried.", stop.name());
                return Some(failed(name, &message, &format!("{board}\n\n{}", stop.words()), help));
            }
        };
        Some(ItemOutcome::not_run(item, name, &why, help))
    }
}
