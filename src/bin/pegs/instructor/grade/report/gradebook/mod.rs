//! Filling the marks into a gradebook that was exported from a service such as Canvas.

mod column;
mod students;
mod typed;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::assess::plan::{rounded, total};
use crate::common::{names, output};
use crate::instructor::grade::scoring::{Findings, GradedWork, Results, Score};
use crate::instructor::grade::teams::Register;
use crate::instructor::table::{Change, Encoding, Table};
use crate::instructor::term::grading;
use column::Column;
use students::Student;

/// The name of the filled gradebook in a folder of marks.
pub const FILE: &str = "gradebook.csv";

/// What a cell says, in lower case, of a student who need not do the work.
const EXCUSED: [&str; 3] = ["ex", "excused", "exempt"];

/// What to know before importing twice into Moodle.
const MOODLE_SKIPS: &str =
    "Moodle skips marks that changed after this export, so export again before a second import.";

/// What to know before importing marks into Canvas that differ within a team.
const CANVAS_OVERWRITES: &str = "Some teams' students have different marks. In a group assignment, \
    Canvas gives them all one, unless \"Assign grades to each student individually\" is turned on.";

/// What to know before importing marks into Canvas that a late penalty has been taken from.
const CANVAS_DOUBLES: &str = "These marks have the rubric's late penalty. Canvas takes its own from \
    them too, unless \"Automatically apply deduction to late submissions\" is off in its Late Policies.";

/// A gradebook is an exported table, and the columns of it that take the marks.
pub struct Gradebook {
    /// The file.
    table: Table,
    /// Its encoding, if one was named.
    encoding: Option<Encoding>,
    /// The columns for the marks.
    columns: Vec<Column>,
    /// The students, from the top down.
    students: Vec<Student>,
    /// The same students, to look up.
    register: Register,
}

/// A claim says that a row of the gradebook is that of someone with a score.
#[derive(Clone, Copy)]
struct Claim<'a> {
    /// Their team's name.
    team: &'a str,
    /// Their score.
    score: &'a Score,
}

impl Gradebook {
    /// Purpose: reads the export at `path`, and finds its columns for the marks of `findings`.
    ///
    /// Contract: `read : Path, Findings -> Result<Gradebook>`
    pub fn read(path: &Path, findings: &Findings) -> Result<Gradebook> {
        let encoding = grading::encoding(&findings.settings)?;
        let table = students::table(path, encoding)?;
        let (students, register) = students::all(&table);
        ensure!(!students.is_empty(), "{} lists no students", path.display());
        let columns =
            column::all(&table, &students, findings).with_context(|| path.display().to_string())?;
        Ok(Gradebook { table, encoding, columns, students, register })
    }

    /// Purpose: notes in `work` whether Moodle's worksheet says that it is a draft, or late.
    ///
    /// Contract: `describe : Gradebook, GradedWork -> ()`
    pub fn describe(&self, work: &mut GradedWork) {
        let (column, places) =
            (self.table.header.column("Status"), self.register.of_team(&work.team));
        let status = |place: &usize| self.table.rows[self.students[*place].row].get(column);
        let statuses = Vec::from_iter(places.iter().flatten().map(status));
        let any = |start| statuses.iter().any(|status| status.starts_with(start));
        if any("Draft") && !any("Submitted") {
            let note = "Moodle says that this is a draft, which was never submitted for grading.";
            work.team.submission.work.notes.push(note.into());
        }
        work.days_late = statuses.iter().filter_map(|status| days_late(status)).max();
        work.team.submission.late |= work.days_late.is_some();
    }

    /// Purpose: writes the gradebook with the `results` of `findings` into the folder `out`, and adds
    /// to them what it did. Whatever a person has typed into that file is kept.
    ///
    /// Contract: `write : Gradebook, Findings, Results, Path -> Result<()>`
    pub fn write(&self, findings: &Findings, results: &mut Results, out: &Path) -> Result<()> {
        let (mut facts, mut problems, mut changes) = (Vec::new(), Vec::new(), Vec::new());
        let claims = self.claims(findings, results, &mut problems);
        for column in &self.columns {
            changes.extend(self.fill(column, &claims, findings, &mut facts, &mut problems));
        }
        if self.columns.is_empty() {
            facts.push(
                "The gradebook has no column for the review alone, so none was filled.".into(),
            );
        }
        facts.extend(self.advice(findings, results));

        let (file, copy) = (out.join(FILE), export_in(out).with_file_name("filled.csv"));
        let ours = self.table.with(&changes)?;
        let mut typed = typed::cells(&file, &copy, self.encoding);
        for (student, column) in
            self.students.iter().flat_map(|it| self.columns.iter().map(move |column| (it, column)))
        {
            let cell = (student.id.clone(), names::key(&column.title));
            let Some(value) = typed.as_mut().and_then(|typed| typed.remove(&cell)) else {
                continue;
            };
            let own = changes
                .extract_if(.., |it| (it.row, it.column) == (student.row, column.place))
                .next();
            if own.is_none_or(|own| !typed::is_same(&own.value, &value)) {
                problems.push(format!(
                    "{} has {value} under \"{}\", as you typed in {FILE}. To use the mark from \
                     pegs, empty that cell.",
                    student.name, column.title
                ));
            }
            changes.push(Change { row: student.row, column: column.place, value });
        }
        let both = self.table.with(&changes)?;
        if typed.is_none_or(|rest| !rest.is_empty()) && fs::read(&file).is_ok_and(|old| old != both)
        {
            let kept = typed::set_aside(&file)?;
            problems.push(format!(
                "{FILE} may hold edits that are not in the new one. It is kept as {}.",
                kept.display()
            ));
        }
        output::replace(&file, &both)?;
        output::replace(&copy, &ours)?;
        for (all, new) in [(&mut results.facts, facts), (&mut results.problems, problems)] {
            new.into_iter().for_each(|it| all.extend((!all.contains(&it)).then_some(it)));
        }
        Ok(())
    }

    /// Purpose: gives, for each student, the one claim on their row among the `results` of
    /// `findings`. It adds to `problems` whoever is not matched for certain.
    ///
    /// Contract: `claims : Gradebook, Findings, Results, (listof string) -> (listof (Claim or false))`
    fn claims<'a>(
        &self,
        findings: &'a Findings,
        results: &'a Results,
        problems: &mut Vec<String>,
    ) -> Vec<Option<Claim<'a>>> {
        let mut claims = vec![Vec::new(); self.students.len()];
        for (GradedWork { team, .. }, standing) in findings.works.iter().zip(&results.standings) {
            for (found, score) in
                self.register.of_team(team).into_iter().zip(standing.scores.iter().cycle())
            {
                match found {
                    Ok(place) => claims[place].push(Claim { team: &team.name, score }),
                    Err(who) => problems.extend(score.own.sum.total.map(|total| {
                        format!(
                            "{who} earned {total}, but matches no one row of the gradebook. \
                         Give the gradebook's ID in a roster."
                        )
                    })),
                }
            }
        }
        let only = |(Student { name, .. }, mut claims): (&Student, Vec<Claim<'a>>)| {
            if claims.len() > 1 {
                claims.retain(|claim| claim.score.marks.iter().any(|mark| mark.points.is_some()));
            }
            let why = match claims[..] {
                [claim] => return Some(claim),
                [] => "has no submission that could be matched".to_string(),
                _ => format!(
                    "matches {}",
                    Vec::from_iter(claims.iter().map(|it| it.team)).join(" and ")
                ),
            };
            problems.push(format!("{name} {why}. The gradebook's cell is left as it was."));
            None
        };
        self.students.iter().zip(claims).map(only).collect()
    }

    /// Purpose: lists the changes that put the points of `claims`, which are among `findings`, into
    /// `column`. It adds what it did to `facts`, and whom it passed over to `problems`.
    ///
    /// Contract: `fill : Gradebook, Column, (listof (Claim or false)), Findings, (listof string),
    /// (listof string) -> (listof Change)`
    fn fill(
        &self,
        column: &Column,
        claims: &[Option<Claim>],
        findings: &Findings,
        facts: &mut Vec<String>,
        problems: &mut Vec<String>,
    ) -> Vec<Change> {
        let Column { place, title, part, out_of, decimal_mark } = column;
        let possible = total(findings.criteria.iter().filter(|it| part.has(it)).map(|it| it.worth));
        let (mut changes, mut replaced, mut waiting) = (Vec::new(), 0, 0);
        for (Student { row, name, .. }, claim) in self.students.iter().zip(claims) {
            let old = self.table.rows[*row].get(Some(*place));
            if EXCUSED.contains(&old.to_lowercase().as_str()) {
                problems
                    .push(format!("{name} is excused. The gradebook's cell is left as it was."));
            } else if let Some(Claim { score, .. }) = claim {
                let Some(points) = score.cell(*part) else {
                    waiting += usize::from(score.own.sum.total.is_some());
                    continue;
                };
                let scaled = rounded(points * out_of.unwrap_or(possible) / possible);
                let value = scaled.to_string().replace('.', &decimal_mark.to_string());
                replaced += usize::from(!["", "-"].contains(&old) && !typed::is_same(old, &value));
                changes.push(Change { row: *row, column: *place, value });
            }
        }
        let mut said =
            format!("Filled in \"{title}\" for {} of {} students.", changes.len(), claims.len());
        match *out_of {
            None => {
                said +=
                    &format!(" That column states no maximum, so the marks are out of {possible}.")
            }
            Some(most) if most != possible => {
                said += &format!(" That column is out of {most}, so the marks are scaled to it.")
            }
            Some(_) => {}
        }
        if replaced > 0 {
            said += &format!(" Marks that were there, and have been replaced: {replaced}.");
        }
        if waiting > 0 {
            said += &format!(" Marks that wait for a person: {waiting}.");
        }
        facts.push(said);
        changes
    }

    /// Purpose: lists what to know of the service before the `results` of `findings` are imported.
    ///
    /// Contract: `advice : Gradebook, Findings, Results -> (listof string)`
    fn advice(&self, findings: &Findings, results: &Results) -> Vec<String> {
        let has = |title| self.table.header.column(title).is_some();
        let is_canvas = has("Student") && has("ID");
        let cells =
            |score: &Score| Vec::from_iter(self.columns.iter().map(|it| score.cell(it.part)));
        let mut teams = results.standings.iter().map(|standing| &standing.scores);
        let differ = teams.any(|scores| scores.iter().any(|it| cells(it) != cells(&scores[0])));
        let all = [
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
