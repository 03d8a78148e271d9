//! What a folder of marks remembers of the options that it was graded with, so that leaving one out
//! changes no mark.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::decisions::marks;
use super::report::OPTIONS;
use crate::common::settings::term_above;
use crate::common::{MAX_BYTES, Settings, Stage, output, read_text, terminal};
use crate::instructor::term::grading;
use crate::review::store::check_synced;

/// What the file of those options says first.
const HEADING: &str = "# The options that `pegs grade` was given for this folder. It uses them again.\n\
                       # To make it forget one, delete its line.\n";

/// The file in a folder of marks that is its rubric, unless another is named.
const RUBRIC: &str = "rubric.toml";

/// Purpose: adds to the options that are `given` those that the folder `out` remembers, and the term
/// that it is graded in.
///
/// Contract: `recall : Settings, Path -> Result<Settings>`
pub fn recall(given: Settings, out: &Path) -> Result<Settings> {
    let file = out.join(OPTIONS);
    check_synced(&file)?;
    let mut before = if file.exists() { Settings::read(&file)? } else { Settings::default() };
    if given.stage.is_some() {
        before.exercises = None;
    }
    if given.stage.is_none() && before.stage == Some(Stage::Review) {
        terminal::note(
            "Grading the reviews alone, as before. For the products, add --stage product.",
        );
    }
    if given.column.is_some() {
        before.product_column = None;
    }
    let mut options = given.over(before)?;
    let around = || out.ancestors().find_map(term_above).or_else(|| term_above(Path::new(".")));
    options.term = options.term.or_else(around);
    Ok(options)
}

/// Purpose: gives the settings with which `options` grade into the folder `out`: theirs, and then
/// the term's. With no download, only the reviews are graded.
///
/// Contract: `settings : Settings, Path -> Result<Settings>`
pub fn settings(options: &Settings, out: &Path) -> Result<Settings> {
    let mut settings = options.clone().in_term()?;
    if settings.submissions.is_none() {
        ensure!(
            settings.roster.is_some() && settings.signoffs.is_some(),
            "name the download to grade. Only a term's reviews need none"
        );
        settings.stage = Some(Stage::Review);
    }
    if settings.stage == Some(Stage::Review) {
        // A term's one column is for the whole project.
        settings.column = options.column.clone();
    }
    let own = out.join(RUBRIC);
    check_synced(&own)?;
    match &settings.rubric {
        Some(named) if own.exists() => check_one_rubric(named, &own)?,
        None if own.exists() => settings.rubric = Some(own),
        _ => {}
    }
    if !out.join(OPTIONS).exists() {
        check_as_before(&settings, out)?;
    }
    Ok(settings)
}

/// Purpose: has the folder `out` remember `options`, and gives it the files that are the
/// instructor's to edit under `settings`, unless they are there already.
///
/// Contract: `keep : Settings, Settings, Path -> Result<()>`
pub fn keep(mut options: Settings, settings: &Settings, out: &Path) -> Result<()> {
    output::create(&out.join(marks::FILE), marks::BLANK.as_bytes())?;
    options.term.take_if(|term| term_above(out).as_ref() == Some(term));
    if settings.rubric.is_none() {
        output::create(&out.join(RUBRIC), grading::DEFAULT.as_bytes())?;
    }
    let text = format!("{HEADING}{}", options.seen_from(out)?.text()?);
    output::replace(&out.join(OPTIONS), text.as_bytes())
}

/// Purpose: refuses the rubric that is `named` if the folder's `own` has been edited to say
/// something else, since that edit would be ignored.
///
/// Contract: `check_one_rubric : Path, Path -> Result<()>`
fn check_one_rubric(named: &Path, own: &Path) -> Result<()> {
    let table = |text: &str| text.parse::<toml::Table>().ok();
    let harmless = [table(grading::DEFAULT), table(&read_text(named, MAX_BYTES)?)];
    let (own_name, named) = (own.display(), named.display());
    ensure!(
        harmless.contains(&table(&read_text(own, MAX_BYTES)?)),
        "there are two rubrics: {named}, which is the one in use, and {own_name}. Put what you \
         want in the first, and delete the second"
    );
    Ok(())
}

/// Purpose: refuses `settings` that lack something with which version 0.1 graded into `out`. It
/// remembered nothing, but what it wrote shows what it was given.
///
/// Contract: `check_as_before : Settings, Path -> Result<()>`
fn check_as_before(settings: &Settings, out: &Path) -> Result<()> {
    let Ok(mut table) = csv::Reader::from_path(out.join("grades.csv")) else { return Ok(()) };
    let has_product =
        table.headers()?.iter().any(|it| ["contracts", "tests", "answer"].contains(&it));
    let has_students = table.records().flatten().any(|row| row.get(0) != row.get(4));
    let says = |file, words| fs::read_to_string(out.join(file)).is_ok_and(|it| it.contains(words));
    let had_roster = has_students && !says("desk/findings.json", "{\"Gradescope\":");
    let Settings { signoffs, roster, rubric, gradebook, stage, exercises, .. } = settings;
    let lacking = [
        ("--signoffs", signoffs.is_none() && says("index.html", "fact\">A sign-off ")),
        ("--roster", roster.is_none() && had_roster),
        ("--rubric", rubric.is_none()),
        ("--gradebook", gradebook.is_none() && out.join("gradebook.csv").exists()),
        ("--stage or --exercises", stage.is_none() && exercises.is_none() && !has_product),
    ];
    let lacking = Vec::from_iter(lacking.iter().filter(|it| it.1).map(|it| it.0)).join(", ");
    let advice = "Give the same once more, and the folder will remember it";
    ensure!(lacking.is_empty(), "{} was graded with {lacking}. {advice}", out.display());
    Ok(())
}
