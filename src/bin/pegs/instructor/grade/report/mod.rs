//! What the grading leaves behind: `grades.csv`, the gradebook, `index.html`, and two pages for each
//! team, one to send to it and one for staff.

mod files;
pub mod gradebook;
mod grades;
mod index;
mod statistics;
pub mod summary;
pub mod team;
mod templates;

use std::path::Path;

use anyhow::{Result, ensure};

use super::findings::{self, Findings};
use super::results::{Results, Standing};
use crate::common::output::{self, Output};
use files::PAGE;
pub use templates::STYLE;

/// The table of marks, which is known by its first columns.
const TABLE: Output = Output::Opening("student,total,possible,id,team,earned,");

/// Purpose: writes the `results` of `findings` into the folder `out`. A team whose standing is as
/// it was `before` keeps the pages that it has.
///
/// Contract: `write : Findings, Results, (listof Standing), Path -> Result<()>`
pub fn write(
    findings: &Findings,
    results: &Results,
    before: &[Standing],
    out: &Path,
) -> Result<()> {
    TABLE.write(&out.join("grades.csv"), "--out", &grades::table(findings, results)?)?;
    let teams: Vec<&str> = findings.works.iter().map(|work| work.team.name.as_str()).collect();
    let pages = files::names(out, &teams)?;
    PAGE.write(
        &out.join("index.html"),
        "--out",
        index::page(findings, results, &pages)?.as_bytes(),
    )?;
    if let Some(bytes) = &results.gradebook {
        output::replace(&out.join("gradebook.csv"), bytes)?;
    }
    for (place, (work, standing)) in findings.works.iter().zip(&results.standings).enumerate() {
        if before.get(place) != Some(standing) {
            let both = [
                team::for_team(findings, work, standing)?,
                team::for_staff(findings, work, standing)?,
            ];
            for (folder, page) in files::FOLDERS.into_iter().zip(both) {
                PAGE.write(&out.join(folder).join(&pages[place]), "--out", page.as_bytes())?;
            }
        }
    }
    if before.is_empty() { files::remove_others(out, &pages) } else { Ok(()) }
}

/// Purpose: refuses the folder `out` if the results would replace a file of the user's there.
///
/// Contract: `check_folder : Path -> Result<()>`
pub fn check_folder(out: &Path) -> Result<()> {
    ensure!(!out.is_file(), "{} is a file. Give --out a folder", out.display());
    PAGE.check(&out.join("index.html"), "--out")?;
    TABLE.check(&out.join("grades.csv"), "--out")?;
    let stored = Findings::file(out);
    findings::STORED.check(&stored, "--out")?;
    // A gradebook must stay in its own format, so it is known only by the file beside it.
    for (gradebook, is_ours) in [
        (out.join("gradebook.csv"), PAGE.is_at(&out.join("index.html"))),
        (stored.with_file_name("export.csv"), findings::STORED.is_at(&stored)),
    ] {
        ensure!(
            is_ours || !gradebook.exists(),
            "{} already exists, and pegs did not write it. Give --out another folder",
            gradebook.display()
        );
    }
    Ok(())
}
