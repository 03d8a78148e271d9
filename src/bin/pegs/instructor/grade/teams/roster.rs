//! Teams, and the roster: a CSV file that says who is in each.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::common::{Settings, names};
use crate::instructor::grade::intake::Submission;
use crate::instructor::table::{Row, Table};
use crate::review::Member;

/// A team is some students and the submission for which they are marked.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Team {
    /// Its name in the roster, or else in the download.
    pub name: String,
    /// Its students, or none if neither the roster nor the download says.
    pub members: Vec<Member>,
    /// Whether there is a roster in which it has no place.
    pub is_unmatched: bool,
    /// Whether it has no submission.
    #[serde(default)]
    pub is_absent: bool,
    /// The name of its submission, where the roster gives one.
    #[serde(skip)]
    pub chosen: Option<String>,
    pub submission: Submission,
}

/// The columns of a roster. The first two are required.
const COLUMNS: [&str; 4] = ["team", "student", "id", "submission"];

/// Purpose: reads the teams from the roster of `settings`, if they have one. For exercises each
/// student is a team, which keeps its name only if it had nobody else.
///
/// Contract: `read : Settings -> Result<(listof Team)>`
pub fn read(settings: &Settings) -> Result<Vec<Team>> {
    let Some(path) = &settings.roster else { return Ok(Vec::new()) };
    let is_header = |row: &Row| COLUMNS[..2].iter().all(|title| row.column(title).is_some());
    let table = Table::read(path, settings.encoding.as_deref(), is_header)?.with_context(|| {
        format!(
            "{} is not a roster: its first line must name the columns `team` and `student`, \
             and may name `id` and `submission`",
            path.display()
        )
    })?;
    let columns = COLUMNS.map(|title| table.header.column(title));
    for title in COLUMNS {
        let count = table.header.cells.iter().filter(|it| names::key(it) == title).count();
        ensure!(count < 2, "{} has {count} columns called `{title}`: keep one", path.display());
    }
    let (mut teams, mut places, mut seen) = (Vec::new(), HashMap::new(), HashMap::new());
    for row in &table.rows {
        let place = format!("{}, line {}", path.display(), row.line);
        let [team, student, _, submission] = columns.map(|column| row.get(column));
        let id = row.id(columns[2]);
        let who = if id.is_empty() { student } else { id };
        let at = match settings.exercises {
            None => *places.entry(names::key(team)).or_insert(teams.len()),
            Some(_) => teams.len(),
        };
        if at == teams.len() {
            teams.push(Team { name: team.into(), is_absent: true, ..Team::default() });
        }
        let advice = "Give every row one, even for a team of one";
        ensure!(!team.is_empty(), "{place}: {student} has no team. {advice}");
        ensure!(!student.is_empty(), "{place}: the student's name is missing");
        teams[at].members.push(Member { name: student.into(), id: id.into() });
        if !submission.is_empty() {
            let named = teams[at].chosen.get_or_insert_with(|| submission.into());
            ensure!(named == submission, "{place}: {team} already has the submission {named}");
        }
        if let Some(earlier) = seen.insert((id.is_empty(), who.to_lowercase()), row.line) {
            bail!(
                "{place}: {who} is also on line {earlier}. List each student once, and give \
                 students who share a name an `id` each"
            );
        }
    }
    ensure!(!teams.is_empty(), "{} lists no students", path.display());
    rename_shared(&mut teams, |member| member.name.clone());
    rename_shared(&mut teams, |member| format!("{} ({})", member.name, member.known_as()));
    Ok(teams)
}

/// Purpose: gives each of `teams` that shares its name the one that `name_for` makes for its student.
///
/// Contract: `rename_shared : (listof Team), (Member -> string) -> ()`
fn rename_shared(teams: &mut [Team], name_for: fn(&Member) -> String) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    teams.iter().for_each(|listed| *counts.entry(names::key(&listed.name)).or_default() += 1);
    for listed in teams.iter_mut().filter(|listed| counts[&names::key(&listed.name)] > 1) {
        listed.name = name_for(&listed.members[0]);
    }
}
