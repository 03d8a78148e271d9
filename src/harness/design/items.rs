//! Trying the items of a review on a design's program. A fault is charged once: what rests on an
//! item that did not pass is not run.

use std::io;

use super::glue::written;
use super::library::{Board, Setback, Task};
use super::program::{CALLED, Helper, Program};
use super::rows::{are_alike, side_by_side};
use crate::harness::judge::claims::Claims;
use crate::harness::stop::{Stop, opening};
use crate::review::{Ending, Item, Outcome, Outline, Redrawn, Run, Standing, Wish};

/// Where the functions that a run needs are explained.
const CHAPTERS: &str = "The stub has the headers, and book/src/review explains them.";

/// What is said of a helper that cannot be run, and what to do about it.
const WISHLESS: (&str, &str) = (
    "has no body, and names no wish",
    "Write its body, which may call other helpers. If the judge can do its job, name that wish \
     instead, as in `todo!(\"moves\")`.",
);

/// Purpose: gives the run in which item 1 came to `first`, so that nothing else could be tried.
///
/// Contract: `cut_short : Outcome -> Run`
pub fn cut_short(first: Outcome) -> Run {
    let rest = [Item::Examples, Item::Recipe, Item::Helpers].map(resting);
    Run { outcomes: [first].into_iter().chain(rest).collect(), ..Run::default() }
}

/// Purpose: says that `item` was not run, if `outline` lacks one of the functions `needed` for it.
///
/// Contract: `lacking : Outline, Item, (listof string) -> Outcome or false`
pub fn lacking(outline: &Outline, item: Item, needed: &[&str]) -> Option<Outcome> {
    let first = needed.iter().find(|name| written(outline, name).is_none())?;
    let help = format!("Write {}. {CHAPTERS}", listed(needed));
    Some(Outcome::not_run(item, first, &format!("`{first}` is not written"), &help))
}

/// Purpose: says what comes of item 3, for a team that has made these `claims`.
///
/// Contract: `claims : Claims -> Outcome`
pub fn claims(claims: &Claims) -> Outcome {
    let (item, help) = (Item::Contract, "The handout shows the forms of a claim.");
    let shown = Vec::from_iter(claims.claims.iter().map(|claim| claim.text.as_str())).join("\n");
    match claims.failure() {
        _ if shown.is_empty() => Outcome::not_run(item, "CLAIMS", "`CLAIMS` has no claim", help),
        None => Outcome { shown, ..Outcome::passed(item, &claims.summary()) },
        Some(failure) => Outcome {
            shown: format!("{shown}\n\n{failure}"),
            help: help.into(),
            ..Outcome::failed(item, "CLAIMS", "Your claims do not yet pin the rules down.")
        },
    }
}

/// Purpose: tries every item on `program`.
///
/// Contract: `try_all : Program -> io::Result<Run>`
pub fn try_all(program: &Program) -> io::Result<Run> {
    let boards: Vec<&Board> = program.design.library.boards.iter().collect();
    let (count, step) = (boards.len(), program.design.brief.step());
    let mut wishes: Vec<Wish> = program.helpers.iter().map(|it| it.wish.clone()).collect();
    // A written helper counts only once it has been tried.
    wishes.retain(|wish| wish.standing != Standing::Written);
    let translating = ["board_of", "drawing_of"];
    if let Some(outcome) = setback(program, Item::Data, "board", &translating, &boards)? {
        return Ok(Run { wishes, ..cut_short(outcome) });
    }
    let data = setback(program, Item::Data, "move", &["move_of", "places_of"], &boards)?;
    let (drawn, examples) = examples(program)?;
    let recipe = setback(program, Item::Recipe, "measure", &["measure"], &boards)?;
    let helpers = match data {
        Some(_) => resting(Item::Helpers),
        None => search(program, &boards, &mut wishes)?,
    };
    let data = data.unwrap_or(Outcome::passed(
        Item::Data,
        &format!(
            "Each of {count} boards, and each {step} on them, comes back from its translation."
        ),
    ));
    let recipe = recipe.unwrap_or(Outcome::passed(
        Item::Recipe,
        &format!("`measure` gets smaller with each legal {step} on {count} boards."),
    ));
    Ok(Run { outcomes: vec![data, drawn, recipe, helpers], wishes, examples })
}

/// Purpose: has `program` do `job` on `boards` with the functions `needed` for it. It gives what
/// then comes of `item`, unless all is well.
///
/// Contract: `setback : Program, Item, string, (listof string), (listof Board)
/// -> io::Result<Outcome or false>`
fn setback(
    program: &Program,
    item: Item,
    job: &str,
    needed: &[&str],
    boards: &[&Board],
) -> io::Result<Option<Outcome>> {
    if let Some(outcome) = uncallable(program, item, job, needed) {
        return Ok(Some(outcome));
    }
    let task = program.run(job, &records(boards), None)?;
    Ok(outcome_of(program, item, needed[0], &task, boards))
}

/// Purpose: says that `item` was not run, if `program` cannot do `job` with the functions `needed`.
///
/// Contract: `uncallable : Program, Item, string, (listof string) -> Outcome or false`
fn uncallable(program: &Program, item: Item, job: &str, needed: &[&str]) -> Option<Outcome> {
    let why = format!("{} could not be called", listed(needed));
    let help = format!("Change only the types of your own data in a header. {CHAPTERS}");
    let unfit = || (!program.can(job)).then(|| Outcome::not_run(item, needed[0], &why, &help));
    lacking(program.design.outline, item, needed).or_else(unfit)
}

/// Purpose: tries item 2 on `program`, and gives the examples as it draws them.
///
/// Contract: `examples : Program -> io::Result<(Outcome, (listof Redrawn))>`
fn examples(program: &Program) -> io::Result<(Outcome, Vec<Redrawn>)> {
    let all = &program.design.brief.examples;
    let jobs: Vec<String> = all.iter().map(|it| format!("example {}", it.name)).collect();
    let (known, unknown): (Vec<_>, Vec<_>) =
        all.iter().zip(&jobs).partition(|it| program.can(it.1));
    let drawings = known.iter().map(|(example, job)| (job.as_str(), example.drawing.as_str()));
    let drawn = program.call(&Vec::from_iter(drawings))?;
    let measures = known.iter().map(|(example, _)| ("measure", example.drawing.as_str()));
    let measured = program.can("measure").then(|| program.call(&Vec::from_iter(measures)));
    let mut measures = measured.transpose()?.into_iter().flat_map(|task| task.replies);
    let (mut redrawn, mut fault) = (Vec::new(), None);
    for ((example, _), reply) in known.iter().zip(&drawn.replies) {
        let (name, rows) = (&example.name, Vec::from_iter(reply.lines().map(String::from)));
        let right: Vec<String> = example.drawing.split('/').map(String::from).collect();
        if !are_alike(&rows, &right, &program.padding()) {
            fault.get_or_insert(Outcome {
                shown: side_by_side(&[("yours", &rows), ("the handout's", &right)]),
                help: "Compare the two, cell by cell. Your `drawing_of` drew the first.".into(),
                ..Outcome::failed(
                    Item::Examples,
                    name,
                    &format!("Your `{name}` is not the handout's board."),
                )
            });
        }
        redrawn.push(Redrawn { name: name.clone(), rows, measure: measures.next() });
    }
    let stopped = known.get(drawn.replies.len());
    let stopped =
        stopped.and_then(|it| outcome_of(program, Item::Examples, &it.0.name, &drawn, &[]));
    let unknown = unknown.first().map(|(example, _)| {
        let why = format!("`{}` could not be handed to `drawing_of`", example.name);
        let help = "Make it a function with no arguments that gives a board, outside the tests.";
        Outcome::not_run(Item::Examples, &example.name, &why, help)
    });
    let passed = Outcome::passed(Item::Examples, "Each example draws as the handout's.");
    Ok((fault.or(stopped).or(unknown).unwrap_or(passed), redrawn))
}

/// Purpose: tries item 5 on `program` and `boards`, and adds the written helpers to `wishes`.
///
/// A helper that has a wish's header may have another job. So one that differs from the wish is
/// blamed only if granting the wish in its place mends a wrong answer.
///
/// Contract: `search : Program, (listof Board), (listof Wish) -> io::Result<Outcome>`
fn search(program: &Program, boards: &[&Board], wishes: &mut Vec<Wish>) -> io::Result<Outcome> {
    let (item, function) = (Item::Helpers, &program.design.brief.function);
    let cases: Vec<&Board> = boards.iter().copied().filter(|board| board.is_a_case).collect();
    let (mut outcome, mut failed_on) = (uncallable(program, item, "answer", &["answer"]), None);
    if cases.is_empty() {
        let help = "The assignment needs a case that a plain search can finish in a few steps.";
        outcome = Some(Outcome::not_run(item, function, "no case is small enough", help));
    } else if outcome.is_none() {
        let task = program.run("answer", &records(&cases), None)?;
        outcome = outcome_of(program, item, function, &task, &cases);
        let has_failed = outcome.as_ref().is_some_and(|it| it.ending == Ending::Failed);
        failed_on = last_begun(&task, &cases).filter(|_| has_failed);
    }
    for helper in program.helpers.iter().filter(|it| it.wish.standing == Standing::Written) {
        let Some(difference) = difference(program, helper, boards)? else {
            wishes.push(helper.wish.clone());
            continue;
        };
        let again = failed_on.map(|board| program.run("answer", &records(&[board]), Some(helper)));
        let detail = format!("{}\n\n{}", difference.message, difference.shown);
        let mut wish = Wish { standing: Standing::Differs, detail, ..helper.wish.clone() };
        if again.transpose()?.is_some_and(|task| task.setback.is_none()) {
            let help = format!(
                "Mend `{}`, or a helper that it uses. With `todo!({:?})` as its body, `answer` is \
                 right where it now fails.",
                wish.helper, wish.wish
            );
            (outcome, failed_on) = (Some(Outcome { help, ..difference }), None);
            wish.standing = Standing::Wrong;
        } else if difference.ending == Ending::NotRun {
            continue;
        }
        wishes.push(wish);
    }
    // Many a function gives a number, and a job that is already done needs no second helper.
    let done: Vec<String> = wishes
        .iter()
        .filter(|it| it.standing != Standing::Differs)
        .map(|it| it.wish.clone())
        .collect();
    let counts = &program.design.library.counts;
    wishes.retain(|it| {
        it.standing != Standing::Differs || !done.contains(&it.wish) && !counts.contains(&it.wish)
    });
    let has_wishes = wishes.iter().any(|wish| wish.standing == Standing::Granted);
    let how = if has_wishes { "With its wishes granted" } else { "With its own helpers" };
    let message = format!("{how}, `answer` is right on {} small boards.", cases.len());
    Ok(outcome.unwrap_or(Outcome::passed(item, &message)))
}

/// Purpose: finds the smallest of `boards` on which `helper` differs from its wish in `program`.
///
/// Contract: `difference : Program, Helper, (listof Board) -> io::Result<Outcome or false>`
fn difference(
    program: &Program,
    helper: &Helper,
    boards: &[&Board],
) -> io::Result<Option<Outcome>> {
    let (name, task) =
        (&helper.wish.helper, program.run("helper", &records(boards), Some(helper))?);
    let mut outcome = outcome_of(program, Item::Helpers, name, &task, boards);
    if let (Some(outcome), Some(Setback::Fault { .. })) = (&mut outcome, &task.setback) {
        outcome.message = format!("`{name}` {}", outcome.message);
    }
    Ok(outcome)
}

/// Purpose: gives what comes of `item` if `task` met a setback, while `program` tried `subject` on
/// `boards`.
///
/// Contract: `outcome_of : Program, Item, string, Task, (listof Board) -> Outcome or false`
fn outcome_of(
    program: &Program,
    item: Item,
    subject: &str,
    task: &Task,
    boards: &[&Board],
) -> Option<Outcome> {
    let (stop, place) = match task.setback.as_ref()? {
        Setback::Fault { message, shown, help } => {
            let (shown, help) = (with_printing(shown, task), help.clone());
            return Some(Outcome { shown, help, ..Outcome::failed(item, subject, message) });
        }
        Setback::Stopped { stop, place } => (stop, place),
    };
    let functions = program.design.outline.functions.iter();
    let line = place.rsplit(':').nth(1).and_then(|line| line.parse().ok()).unwrap_or(0);
    let is_in_file = |file: &str| place.replace('\\', "/").starts_with(&format!("{file}:"));
    let function =
        functions.rev().find(|it| is_in_file(&it.named_at.file) && it.lines.contains(&line));
    let name = function.map_or(subject, |function| &function.name);
    let refused = program
        .helpers
        .iter()
        .find(|it| it.wish.helper == name && it.wish.standing == Standing::Refused);
    if let Some(Helper { wish: Wish { wish, detail, .. }, .. }) = refused {
        let why = format!("`{name}` cannot be granted the wish {wish:?}: {detail}");
        let help = "Change its header, or write its body. That may call other helpers with wishes.";
        return Some(Outcome::not_run(item, name, &why, help));
    }
    if matches!(stop, Stop::Unwritten(_)) || function.is_some_and(|it| it.todo.is_some()) {
        let is_helper = !CALLED.contains(&name) && name != subject;
        let (lack, help) =
            if is_helper { WISHLESS } else { ("still has a `todo!()`", "Write the rest of it.") };
        return Some(Outcome::not_run(item, name, &format!("`{name}` {lack}"), help));
    }
    if matches!(stop, Stop::TooSlow | Stop::PrintsTooMuch) {
        return Some(Outcome::not_run(
            item,
            name,
            "its time ran out",
            &stop.advice().replace('\n', " "),
        ));
    }
    let board = last_begun(task, boards).map_or("", |board| &board.drawing);
    let (shown, help) = (format!("{board}\n\n{}", stop.words()), stop.advice().replace('\n', " "));
    let on_board = if board.is_empty() { "" } else { " on this board" };
    Some(Outcome {
        shown: with_printing(shown.trim_matches('\n'), task),
        help: if help.is_empty() {
            format!("Work through `{name}` by hand{on_board}.")
        } else {
            help
        },
        ..Outcome::failed(item, name, &format!("{}{on_board}.", stop.name()))
    })
}

/// Purpose: finds the one of `boards` at which `task` ended.
///
/// Contract: `last_begun : Task, (listof Board) -> Board or false`
fn last_begun<'a>(task: &Task, boards: &[&'a Board]) -> Option<&'a Board> {
    boards.get(task.begun.checked_sub(1)?).copied()
}

/// Purpose: adds to `shown` what the design had printed when `task` ended, if anything.
///
/// Contract: `with_printing : string, Task -> string`
fn with_printing(shown: &str, task: &Task) -> String {
    let (shown, printed) = (shown.trim_end(), opening(&task.printed));
    if printed.is_empty() {
        shown.into()
    } else {
        format!("{shown}\n\nYour code printed:\n{printed}")
    }
}

/// Purpose: says that `item` was not run, because it rests on item 1.
///
/// Contract: `resting : Item -> Outcome`
fn resting(item: Item) -> Outcome {
    Outcome::not_run(
        item,
        "",
        "it rests on the translations of item 1",
        "Get item 1 to run and pass.",
    )
}

/// Purpose: gives what a design's program is told of `boards`.
///
/// Contract: `records : (listof Board) -> (listof string)`
fn records(boards: &[&Board]) -> Vec<String> {
    boards.iter().map(|board| board.record.clone()).collect()
}

/// Purpose: writes `names` as code, with "and" between them.
///
/// Contract: `listed : (listof string) -> string`
fn listed(names: &[&str]) -> String {
    format!("`{}`", names.join("` and `"))
}
