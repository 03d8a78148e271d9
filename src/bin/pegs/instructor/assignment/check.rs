//! `pegs assignment check`: proving that an assignment's folder is fit to be set.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pegs::harness::{Attempt, Case, Compiler, Misread, Referee, Runner, Source, Stop, WrittenMove};
use pegs::review::{self, Drawn, Ending, Scope};
use proc_macro2::TokenStream;
use serde::Deserialize;
use syn::ExprArray;
use syn::spanned::Spanned as _;
use toml::Spanned;

use crate::assess::preview::{Preview, preview};
use crate::assess::total;
use crate::book::chapter::Material;
use crate::common::assignment::{CASES, UNSEEN_CASES};
use crate::common::{Assignment, Checkout, Sandbox, Status, Trust, designer, output, terminal};
use crate::instructor::handout::{GIVEN, check_page};
use crate::instructor::mark::guide::Guide;

/// The file that lists the wrong solutions, each of which replaces one piece of the model.
const WRONG: &str = "staff/wrong.toml";

/// Purpose: looks for mistakes in the assignment's `folder`, and then grades its model, its stub and
/// its wrong solutions.
///
/// Contract: `run : Path -> Result<Status>`
pub fn run(folder: &Path) -> Result<Status> {
    let assignment = Assignment::read(folder)?;
    let solutions = of(&assignment)?;
    check_pages(&assignment)?;
    Guide::of(&assignment)?.check(&assignment)?;
    let referee = assignment.referee()?;
    let (seen, graded) = (referee.samples()?, assignment.graded(&referee)?);
    let unseen = if assignment.files.contains_key(UNSEEN_CASES) { graded.len() } else { 0 };
    report(true, &format!("the judge reads {} seen cases and {unseen} unseen", seen.len()))?;
    let worked = worked_answers(&assignment, &referee, &seen)?;
    report(true, &format!("the handout's boards and its {worked} worked answers are true"))?;

    let mut is_fit = check_misreadings(&referee, &assignment.path_of(CASES), &seen)?;
    if unseen > 0 {
        is_fit &= check_misreadings(&referee, &assignment.path_of(UNSEEN_CASES), &graded)?;
    }

    let sandbox = Sandbox::find().unwrap_or(Sandbox::Absent);
    if sandbox == Sandbox::Absent {
        terminal::note("There is no sandbox here, so the folder's solutions run without one.");
    }
    let folder = tempfile::tempdir().context("could not make a temporary folder")?;
    let brief = assignment.brief;
    let limits = brief.limits;
    let compiler = sandbox.confine(Compiler::find(&env::temp_dir())?, limits.megabytes);
    let runner = Runner::new(compiler, referee, &brief.function, limits)?;
    let (mut files, mut answers) = (Vec::new(), Vec::new());
    for (number, solution) in solutions.iter().enumerate() {
        let project = folder.path().join(number.to_string());
        files.push(project.join("src/lib.rs"));
        output::replace(&files[number], solution.source.as_bytes())?;
        let (attempts, _) = runner.ask(&Source::read("project", &project)?, &seen, false)?;
        answers.push(first_fault(solution, &attempts)?);
    }
    is_fit &= check_design(&assignment, &solutions[0], &folder.path().join("0"), sandbox)?;
    let files = Vec::from_iter(files.iter().map(PathBuf::as_path));
    let marks = preview(&assignment, &files, sandbox)?;
    for ((solution, fault), marks) in solutions.iter().zip(answers).zip(marks) {
        is_fit &= weigh(solution, fault, &marks)?;
    }
    terminal::say(if is_fit { "It is ready to be set." } else { "It is not ready." })?;
    Ok(if is_fit { Status::Done } else { Status::Failed })
}

/// Purpose: makes sure that `assignment` has every file for students, that the book can show its
/// handout, and that its drawings are those of its brief.
///
/// Contract: `check_pages : Assignment -> Result<()>`
fn check_pages(assignment: &Assignment) -> Result<()> {
    GIVEN.iter().try_for_each(|name| assignment.text(name).map(drop))?;
    let (hints, handout) = (assignment.path_of("hints.md"), assignment.path_of("handout.md"));
    ensure!(
        assignment.text("hints.md")?.lines().any(|line| line.starts_with("## Hint")),
        "{hints}:1: begin each hint with a heading such as `## Hint 1`"
    );
    let course = Checkout::default().find().unwrap_or_default();
    let material = Material { course: &course, assignment };
    check_page(&assignment.text("handout.md")?, &handout, material)?;
    drawn_in(assignment, "stub.rs")?;
    let drawn = drawn_in(assignment, "handout.md")?;
    match assignment.brief.examples.iter().find(|example| !drawn.contains(example)) {
        Some(lacking) => bail!(
            "{handout}:1: the example `{}` is not drawn. Draw it below a line that has its name",
            lacking.name
        ),
        None => Ok(()),
    }
}

/// Purpose: prints whether each misreading of `referee` differs from the true rules in a game from
/// one of `cases`, which are in `file`, and whether a search that plays by it would be told so. It
/// gives that back.
///
/// Contract: `check_misreadings : Referee, string, (listof Case) -> Result<boolean>`
fn check_misreadings(referee: &Referee, file: &str, cases: &[Case]) -> Result<bool> {
    let (all, asked) = (referee.misreadings()?, [cases, &referee.probes()?].concat());
    let mut is_fit = true;
    for misread @ Misread { name, .. } in &all {
        let fault = match referee.misread_in(&referee.play_by(misread, &asked)?)? {
            _ if !referee.differs(misread, cases)? => "never differs from the true rules".into(),
            None => "gives no wrong answer, or wins no game".into(),
            Some(other) if other != *misread => {
                format!("gives answers that fit \"{}\", which is listed before it", other.name)
            }
            Some(_) => continue,
        };
        let words = format!("{file}: on these cases, the misreading \"{name}\" {fault}");
        is_fit &= report(false, &words)?;
    }
    let words = match all.len() {
        0 => "the judge lists no misreadings, so none can be named".into(),
        count => format!("each of {count} misreadings is named, and differs from the rules"),
    };
    Ok(is_fit && report(true, &format!("{words} on {file}"))?)
}

/// Purpose: prints whether the design of the `model` of `assignment`, which lies in the folder
/// `project`, passes its run in `sandbox`, and gives that back.
///
/// Contract: `check_design : Assignment, Solution, Path, Sandbox -> Result<boolean>`
fn check_design(
    assignment: &Assignment,
    model: &Solution,
    project: &Path,
    sandbox: Sandbox,
) -> Result<bool> {
    if !model.source.contains("fn drawing_of") {
        return report(true, "the model solution has no translations, so its design is not run");
    }
    let load = |_: &str| Ok(Some(model.source.clone()));
    let read = review::check_against(assignment.brief, &["src/lib.rs"], load, Scope::Review)?;
    let designer = designer(assignment, Trust::Within(sandbox))?;
    let run = designer.run(&Source::read("project", project)?, &read)?;
    match run.outcomes.iter().find(|it| it.ending != Ending::Passed) {
        Some(it) => report(false, &format!("{}: {}\n{}", model.place, it.message, it.shown)),
        None => report(true, "the model solution's design runs, and its claims are true"),
    }
}

/// Purpose: prints `words` as something that `holds` or not, and gives `holds` back.
///
/// Contract: `report : boolean, string -> Result<boolean>`
fn report(holds: bool, words: &str) -> Result<bool> {
    terminal::say(&format!("{:8}{words}", if holds { "ok" } else { "FAILED" }))?;
    Ok(holds)
}

/// Purpose: describes the first of the `attempts` of `solution` that is wrong, if one is. It is an
/// error if the solution does not compile.
///
/// Contract: `first_fault : Solution, (listof Attempt) -> Result<string or false>`
fn first_fault(solution: &Solution, attempts: &[Attempt]) -> Result<Option<String>> {
    let Some(wrong) = attempts.iter().find(|attempt| !attempt.is_right()) else { return Ok(None) };
    let why = match &wrong.answer {
        Err(Stop::Uncompiled(why) | Stop::Uncallable(why)) => {
            let why = why.replace("src/lib.rs", &solution.file);
            bail!("{}: {} does not compile as a project:\n{why}", solution.place, solution.what)
        }
        Err(stop) => stop.to_string(),
        Ok(_) => wrong.fault.iter().map(|fault| fault.why.as_str()).collect(),
    };
    Ok(Some(format!("{}: {why}", wrong.case.call)))
}

/// Purpose: prints the `marks` of `solution`, whose first `fault` on the seen cases is given, and
/// tells whether they are as they should be.
///
/// Contract: `weigh : Solution, string or false, Preview -> Result<boolean>`
fn weigh(solution: &Solution, fault: Option<String>, marks: &Preview) -> Result<bool> {
    let Solution { what, place, says, .. } = solution;
    let earned = total(marks.points.values().copied());
    let (worth, answer) = (marks.possible, marks.points["answer"]);
    let words = format!("{what} earns {earned:.1} of {worth}, with {answer:.1} for `answer`");
    let feedback = format!("{}{}", marks.text, fault.as_deref().unwrap_or_default());
    let complaint = match says {
        None if earned < worth || fault.is_some() => format!("but is told:\n{feedback}"),
        Some(_) if earned == worth => "and should earn less".into(),
        Some(says) if !feedback.contains(says) => {
            format!("but this does not say {says:?}:\n{feedback}")
        }
        _ => return report(true, &words),
    };
    report(false, &format!("{place}: {words}, {complaint}"))
}

/// A wrong file is all that this file holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrongFile {
    wrong: Vec<Wrong>,
}

/// A wrong solution says how to make one mistake, and may quote what the feedback on it must say.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrong {
    mistake: String,
    replace: Spanned<String>,
    with: String,
    #[serde(default)]
    says: String,
}

/// A solution is a whole project, and what must become of it.
pub struct Solution {
    pub what: String,
    pub file: String,
    /// The file that describes it, with the line if it is one of several there.
    pub place: String,
    pub source: String,
    /// Words that the feedback on it must hold, if it must lose marks. The model must lose none.
    pub says: Option<String>,
}

/// Purpose: lists the solutions of `assignment`, with the model first.
///
/// Contract: `of : Assignment -> Result<(listof Solution)>`
pub fn of(assignment: &Assignment) -> Result<Vec<Solution>> {
    let whole = |name: &str, what: &str, says| {
        let (file, source) =
            (assignment.path_of(name), assignment.text(name)?.replace("\r\n", "\n"));
        anyhow::Ok(Solution { what: what.into(), place: file.clone(), file, source, says })
    };
    let model = whole("staff/solution.rs", "the model solution", None)?;
    let mut solutions = vec![model, whole("stub.rs", "the stub", Some(String::new()))?];
    let text = assignment.text(WRONG)?.replace("\r\n", "\n");
    let place = |offset: usize| {
        format!("{}:{}", assignment.path_of(WRONG), 1 + text[..offset].matches('\n').count())
    };
    let WrongFile { wrong } = toml::from_str(&text).map_err(|error| {
        anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
    })?;
    ensure!(!wrong.is_empty(), "{}: add at least one [[wrong]]", place(0));
    for Wrong { mistake, replace, with, says } in wrong {
        let (place, piece) = (place(replace.span().start), replace.get_ref());
        let Solution { file, source, .. } = &solutions[0];
        let count = source.matches(piece).count();
        ensure!(count == 1, "{place}: the model solution must hold this once, not {count} times");
        let (what, source) = (format!("one that {mistake}"), source.replace(piece, &with));
        solutions.push(Solution { what, file: file.clone(), place, source, says: Some(says) });
    }
    Ok(solutions)
}

/// Purpose: compares the boards that the file `name` draws with the examples of `assignment`, and
/// lists those that it found. A board is drawn below a line that has nothing but examples' names.
///
/// Contract: `drawn_in : Assignment, string -> Result<(listof Drawn)>`
fn drawn_in(assignment: &Assignment, name: &str) -> Result<Vec<&'static Drawn>> {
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
fn worked_answers(assignment: &Assignment, referee: &Referee, cases: &[Case]) -> Result<usize> {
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
