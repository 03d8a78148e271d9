//! What the grading leaves behind: `grades.csv`, `index.html` and a page for each team.

mod grades;
mod statistics;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use minijinja::value::Serde;
use minijinja::{Environment, context};

use super::plan::{Plan, Stage};
use super::score::Score;
use crate::common::names;
use crate::common::output::Output;
use crate::review::sheet;

/// Any page that is made here.
const PAGE: Output = Output::Page("grade");

/// The table of marks, which is known by its first columns.
const TABLE: Output = Output::Opening("student,total,possible,id,team,earned,");

/// An overview is all that is reported about a class.
pub struct Overview<'a> {
    /// What was graded.
    pub plan: &'a Plan,
    /// Each team's result.
    pub scores: &'a [Score<'a>],
    /// The terms on which they were graded.
    pub facts: Vec<String>,
    /// What a person must settle that belongs to no one team.
    pub problems: Vec<String>,
}

impl Overview<'_> {
    /// Purpose: writes the table and the pages into the folder `out`.
    ///
    /// Contract: `write : Overview, Path -> Result<()>`
    pub fn write(&self, out: &Path) -> Result<()> {
        TABLE.write(&out.join("grades.csv"), "--out", &grades::table(self.plan, self.scores)?)?;
        let (templates, pages) = (templates()?, page_names(self.scores));
        let (title, possible) = (self.plan.title(), self.plan.possible());
        let is_project = self.plan.exercises.is_empty();
        for (score, page) in self.scores.iter().zip(&pages) {
            let values = context! { title, possible, is_project, score => Serde(score) };
            for (folder, template) in [("teams", "team.html"), ("staff", "staff.html")] {
                let html = templates.get_template(template)?.render(&values)?;
                PAGE.write(&out.join(folder).join(page), "--out", html.as_bytes())?;
            }
        }
        remove_other_pages(&out.join("teams"), &pages)?;
        remove_other_pages(&out.join("staff"), &pages)?;
        let html = templates.get_template("index.html")?.render(context! {
            title,
            possible,
            pages => Serde(&pages),
            scores => Serde(self.scores),
            waiting => Serde(self.waiting()),
            facts => Serde(&self.facts),
            problems => Serde(&self.problems),
            statistics => Serde(statistics::of(self.plan, self.scores)),
        })?;
        PAGE.write(&out.join("index.html"), "--out", html.as_bytes())
    }

    /// Purpose: lists the places of the teams that need a person, those with most at stake first.
    ///
    /// Contract: `waiting : Overview -> (listof number)`
    fn waiting(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.scores.len());
        places.retain(|&place| !self.scores[place].attention.is_empty());
        places.sort_by(|&a, &b| self.scores[a].total.total_cmp(&self.scores[b].total));
        places
    }

    /// Purpose: sums the grading up for a terminal, given that `ran` submissions had to be run.
    ///
    /// Contract: `summary : Overview, Path, number -> string`
    pub fn summary(&self, out: &Path, ran: usize) -> String {
        let (teams, possible) = (self.scores.len(), self.plan.possible());
        let median = statistics::median(self.scores);
        let mut lines =
            vec![format!("Teams graded: {teams}. The median is {median} of {possible}.")];
        if self.plan.stage == Stage::Product {
            lines.push(format!("Submissions run: {ran}. Unchanged or empty: {}.", teams - ran));
        }
        lines.extend(self.facts.iter().cloned());
        lines.extend(self.problems.iter().take(10).map(|problem| format!("- {problem}")));
        if self.problems.len() > 10 {
            lines.push(format!("- and {} more like these.", self.problems.len() - 10));
        }
        let waiting = self.waiting();
        let zeros = waiting.iter().filter(|&&place| self.scores[place].total == 0.0).count();
        if zeros > 0 {
            lines.push(format!("Teams with 0: {zeros}. See why before you import the marks."));
        }
        let (waiting, index) = (waiting.len(), out.join("index.html"));
        lines.push(format!("Teams that need a person: {waiting}. Open {}", index.display()));
        lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
    }
}

/// Purpose: loads the templates, which escape every value that they are not told to trust.
///
/// Contract: `templates : -> Result<Environment>`
fn templates() -> Result<Environment<'static>> {
    let mut templates = Environment::new();
    templates.add_template("page.html", include_str!("page.html"))?;
    templates.add_template("index.html", include_str!("index.html"))?;
    templates.add_template("team.html", include_str!("team.html"))?;
    templates.add_template("staff.html", include_str!("staff.html"))?;
    templates.add_global("style", include_str!("style.css"));
    templates.add_global("sheet_style", sheet::STYLE);
    templates.add_filter("points", |points: f64| points.to_string());
    templates.add_filter("toml", |text: &str| serde_json::Value::from(text).to_string());
    Ok(templates)
}

/// Purpose: names a file for each of `scores`, which is safe on every system and unlike the others.
///
/// Contract: `page_names : (listof Score) -> (listof string)`
fn page_names(scores: &[Score]) -> Vec<String> {
    // Windows keeps these names for devices.
    let numbered = (0..10).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    let mut taken: HashSet<String> =
        ["", "con", "prn", "aux", "nul"].map(String::from).into_iter().chain(numbered).collect();
    let name = |score: &Score| {
        let stem = names::file_stem(score.team);
        let mut tries =
            [stem.clone()].into_iter().chain((2..).map(|copy| format!("{stem}_{copy}")));
        tries.find(|name| taken.insert(name.clone())).unwrap_or_default() + ".html"
    };
    scores.iter().map(name).collect()
}

/// Purpose: deletes from `folder` the pages of earlier runs that are not among `pages`.
///
/// Contract: `remove_other_pages : Path, (listof string) -> Result<()>`
fn remove_other_pages(folder: &Path, pages: &[String]) -> Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let is_current = pages.contains(&names::tidy(&entry.file_name().to_string_lossy()));
        if !is_current && PAGE.is_at(&entry.path()) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// Purpose: refuses the folder `out` if the results would replace a file of the user's there.
///
/// Contract: `check_folder : Path -> Result<()>`
pub fn check_folder(out: &Path) -> Result<()> {
    ensure!(!out.is_file(), "{} is a file. Give --out a folder", out.display());
    PAGE.check(&out.join("index.html"), "--out")?;
    TABLE.check(&out.join("grades.csv"), "--out")?;
    // A filled gradebook must stay in its own format, so it is known only by the page beside it.
    let gradebook = out.join("gradebook.csv");
    ensure!(
        !gradebook.exists() || PAGE.is_at(&out.join("index.html")),
        "{} already exists, and pegs did not write it. Give --out another folder",
        gradebook.display()
    );
    Ok(())
}
