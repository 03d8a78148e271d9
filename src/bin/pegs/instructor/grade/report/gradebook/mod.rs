//! Filling the marks into a gradebook that was exported from a service such as Canvas.

mod roll;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assess::{rounded, total};
use crate::common::{Settings, names, output};
use crate::instructor::grade::scoring::{Findings, GradedWork, Results, Score};
use crate::instructor::table::{self, Changes};
use roll::{Cells, Column, Roll, Student};

/// The name of the filled gradebook in a folder of marks.
pub const FILE: &str = "gradebook.csv";

/// What a cell says, in lower case, of a student who need not do the work.
const EXCUSED: [&str; 3] = ["ex", "excused", "exempt"];

/// What to know before an import: a second one into Moodle, or one into Canvas.
const MOODLE_SKIPS: &str =
    "Moodle skips marks that changed after this export, so export again before a second import.";
const CANVAS_OVERWRITES: &str = "Some teams' students have different marks. In a group assignment, \
    Canvas gives them all one, unless \"Assign grades to each student individually\" is turned on.";
const CANVAS_DOUBLES: &str = "These marks have the rubric's late penalty. Canvas takes its own from \
    them too, unless \"Automatically apply deduction to late submissions\" is off in its Late Policies.";

/// What is said of a student who is given no mark.
const LEFT: &str = "The gradebook's cell is left as it was.";

/// A gradebook is an exported table, and the columns of it that take the marks.
pub struct Gradebook {
    roll: Roll,
    columns: Vec<Column>,
}

/// Scores are those of the students who have exactly one, by their rows' places.
type Scores<'a> = BTreeMap<usize, &'a Score>;

impl Gradebook {
    /// Purpose: reads the export at `path`, and finds its columns for the marks of `findings`.
    ///
    /// Contract: `read : Path, Findings -> Result<Gradebook>`
    pub fn read(path: &Path, findings: &Findings) -> Result<Gradebook> {
        let roll = Roll::read(path, &findings.settings)?;
        let columns = roll::columns(&roll, findings).with_context(|| path.display().to_string())?;
        Ok(Gradebook { roll, columns })
    }

    /// Purpose: notes in `work` whether Moodle's worksheet says that it is a draft, or late.
    ///
    /// Contract: `describe : Gradebook, GradedWork -> ()`
    pub fn describe(&self, work: &mut GradedWork) {
        let Roll { table, register, .. } = &self.roll;
        let (column, rows) = (table.header.column("Status"), register.of_team(&work.team));
        let statuses =
            Vec::from_iter(rows.iter().flatten().map(|&row| table.rows[row].get(column)));
        let any = |start| statuses.iter().any(|status| status.starts_with(start));
        if any("Draft") && !any("Submitted") {
            let note = "Moodle says that this is a draft, which was never submitted for grading.";
            work.team.submission.work.notes.push(note.into());
        }
        work.days_late = statuses.iter().filter_map(|status| days_late(status)).max();
        work.team.submission.late |= work.days_late.is_some();
    }

    /// Purpose: writes the gradebook with the `results` of `findings` into the folder `out`, and adds
    /// to them what it did. A copy holds only what `pegs` put there, so whatever a person has typed
    /// into the gradebook can be found, and is kept.
    ///
    /// Contract: `write : Gradebook, Findings, Results, Path -> Result<()>`
    pub fn write(&self, findings: &Findings, results: &mut Results, out: &Path) -> Result<()> {
        let (file, copy) = (out.join(FILE), export_in(out).with_file_name("filled.csv"));
        let (scores, mut problems) = self.scores(findings, results);
        let (mut facts, mut ours) = (Vec::new(), Changes::new());
        for column in &self.columns {
            facts.push(self.fill(column, &scores, findings, &mut ours, &mut problems));
        }
        let (mut typed, mut kept) = (typed(&file, &copy, &findings.settings), ours.clone());
        for &Column { place, ref title, .. } in &self.columns {
            for (&row, Student { name, id }) in &self.roll.students {
                let cell = (id.clone(), names::key(title));
                let Some(value) = typed.as_mut().and_then(|it| it.remove(&cell)) else { continue };
                if kept.insert((row, place), value.clone()).is_none_or(|it| !is_same(&it, &value)) {
                    problems.push(format!(
                        "{name} has {value} under \"{title}\", as you typed in {FILE}. To use the \
                         mark from pegs, empty that cell."
                    ));
                }
            }
        }
        let kept = self.roll.table.with(&kept)?;
        let has_other_edits = typed.is_none_or(|rest| !rest.is_empty());
        if let Some(old) = fs::read(&file).ok().filter(|old| has_other_edits && *old != kept) {
            let copy = output::keep(out, &old, |number| format!("gradebook-before-{number}.csv"))?;
            let why = format!("{FILE} may hold edits that are not in the new one");
            problems.push(format!("{why}. It is kept as {}.", out.join(copy).display()));
        }
        output::replace(&file, &kept)?;
        output::replace(&copy, &self.roll.table.with(&ours)?)?;
        facts.extend(self.advice(findings, results));
        for (all, new) in [(&mut results.facts, facts), (&mut results.problems, problems)] {
            new.into_iter().for_each(|it| all.extend((!all.contains(&it)).then_some(it)));
        }
        Ok(())
    }

    /// Purpose: gives each student's one score among the `results` of `findings`, and says who is
    /// not matched for certain.
    ///
    /// Contract: `scores : Gradebook, Findings, Results -> (Scores, (listof string))`
    fn scores<'a>(&self, findings: &Findings, results: &'a Results) -> (Scores<'a>, Vec<String>) {
        let Roll { table, students, register } = &self.roll;
        let (mut claims, mut problems) = (vec![Vec::new(); table.rows.len()], Vec::new());
        for (work, team) in findings.works.iter().zip(&results.standings) {
            let found = register.of_team(&work.team);
            for (found, score) in found.iter().zip(team.scores.iter().cycle()) {
                match (found, score.own.sum.total) {
                    (Ok(row), _) => claims[*row].push((team.name.as_str(), score)),
                    (Err(who), Some(total)) => problems.push(format!(
                        "{who} earned {total}, but matches no one row of the gradebook. \
                         Give the gradebook's ID in a roster."
                    )),
                    (Err(_), None) => {}
                }
            }
        }
        let mut scores = Scores::new();
        for (&row, Student { name, .. }) in students {
            let claims = &mut claims[row];
            if claims.len() > 1 {
                claims.retain(|(_, score)| score.marks.iter().any(|mark| mark.points.is_some()));
            }
            let teams = Vec::from_iter(claims.iter().map(|(team, _)| *team)).join(" and ");
            match claims[..] {
                [(_, score)] => scores.extend([(row, score)]),
                [] => {
                    problems.push(format!("{name} has no submission that could be matched. {LEFT}"))
                }
                _ => problems.push(format!("{name} matches {teams}. {LEFT}")),
            }
        }
        (scores, problems)
    }

    /// Purpose: adds to `changes` each student's new cell in `column`, from their `scores` among
    /// `findings`, and says what that comes to. It adds to `problems` whoever is excused.
    ///
    /// Contract: `fill : Gradebook, Column, Scores, Findings, Changes, (listof string) -> string`
    fn fill(
        &self,
        column: &Column,
        scores: &Scores,
        findings: &Findings,
        changes: &mut Changes,
        problems: &mut Vec<String>,
    ) -> String {
        let Column { place, title, portion, out_of, decimal_mark } = column;
        let possible =
            total(findings.criteria.iter().filter(|it| portion.has(it)).map(|it| it.worth));
        let (mut filled, mut replaced, mut waiting) = (0, 0, 0);
        for (&row, Student { name, .. }) in &self.roll.students {
            let (old, score) = (self.roll.table.rows[row].get(Some(*place)), scores.get(&row));
            if EXCUSED.contains(&old.to_lowercase().as_str()) {
                problems.push(format!("{name} is excused. {LEFT}"));
            } else if let Some(points) = score.and_then(|score| portion.of(score)) {
                let scaled = rounded(points * out_of.unwrap_or(possible) / possible);
                let new = scaled.to_string().replace('.', &decimal_mark.to_string());
                filled += 1;
                replaced += usize::from(!["", "-"].contains(&old) && !is_same(old, &new));
                changes.insert((row, *place), new);
            } else if score.is_some_and(|score| score.own.sum.total.is_some()) {
                waiting += 1;
            }
        }
        let all = self.roll.students.len();
        let mut said = format!("Filled in \"{title}\" for {filled} of {all} students.");
        if out_of.is_none() {
            said += &format!(" That column states no maximum, so the marks are out of {possible}.");
        } else if let Some(most) = out_of.filter(|&most| most != possible) {
            said += &format!(" That column is out of {most}, so the marks are scaled to it.");
        }
        if replaced > 0 {
            said += &format!(" Marks that were there, and have been replaced: {replaced}.");
        }
        if waiting > 0 {
            said += &format!(" Marks that wait for a person: {waiting}.");
        }
        said
    }

    /// Purpose: lists what to know before the `results` of `findings` are imported.
    ///
    /// Contract: `advice : Gradebook, Findings, Results -> (listof string)`
    fn advice(&self, findings: &Findings, results: &Results) -> Vec<String> {
        let has = |title| self.roll.table.header.column(title).is_some();
        let is_canvas = has("Student") && has("ID");
        let cells = |score| Vec::from_iter(self.columns.iter().map(|it| it.portion.of(score)));
        let mut teams = results.standings.iter().map(|standing| &standing.scores);
        let differ = teams.any(|scores| scores.iter().any(|it| cells(it) != cells(&scores[0])));
        let all = [
            (
                self.columns.is_empty(),
                "The gradebook has no column for the review alone, so none was filled.",
            ),
            (has("Last modified (grade)"), MOODLE_SKIPS),
            (is_canvas && differ, CANVAS_OVERWRITES),
            (is_canvas && findings.late.applies(), CANVAS_DOUBLES),
        ];
        all.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words.into()).collect()
    }
}

/// Purpose: gives the path at which the folder of marks `out` keeps the gradebook as it was exported.
///
/// Contract: `export_in : Path -> PathBuf`
pub fn export_in(out: &Path) -> PathBuf {
    Findings::file(out).with_file_name("export.csv")
}

/// Purpose: gives the cells that say something in the gradebook `file` which they do not say in its
/// `copy`. It gives none at all unless both can be read under `settings`.
///
/// Contract: `typed : Path, Path, Settings -> Cells or false`
fn typed(file: &Path, copy: &Path, settings: &Settings) -> Option<Cells> {
    let read = |path| Roll::read(path, settings).ok().map(|roll| roll.cells());
    let (mut now, written) = (read(file)?, read(copy)?);
    now.retain(|cell, text| written.get(cell).is_none_or(|old| !is_same(old, text)));
    Some(now)
}

/// Purpose: tells whether two cells say the same, although a spreadsheet may have added zeros.
///
/// Contract: `is_same : string, string -> boolean`
fn is_same(one: &str, other: &str) -> bool {
    let value = |text: &str| table::number(text, '.').or_else(|| table::number(text, ','));
    one == other || (value(one).is_some() && value(one) == value(other))
}

/// Purpose: counts the days, or parts of days, in a `status` such as `Submitted for grading - 2
/// days 3 hours late`. Moodle leaves the smallest units out, so a part of a day is always left over.
///
/// Contract: `days_late : string -> number or false`
fn days_late(status: &str) -> Option<u64> {
    let late = status.split(" - ").find_map(|part| part.trim().strip_suffix(" late"))?;
    let words = Vec::from_iter(late.split_whitespace());
    let days = words.windows(2).filter_map(|pair| match pair[1].trim_end_matches('s') {
        "year" => pair[0].parse::<u16>().ok().map(|years| 365 * u64::from(years)),
        "day" => pair[0].parse::<u16>().ok().map(u64::from),
        _ => None,
    });
    Some(days.sum::<u64>() + 1)
}
