//! The roster: a CSV file that says who is in each team.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::common::names;
use crate::instructor::table::{Encoding, Row, Table};
pub use crate::review::signoff::Member;

/// A roster team is all that the roster says of one team.
#[derive(Clone, Deserialize, Serialize)]
pub struct RosterTeam {
    /// The team's name.
    pub team: String,
    /// Its students.
    pub members: Vec<Member>,
    /// The name of its submission, where the instructor gave one.
    pub submission: Option<String>,
}

/// A grouping says who shares a mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Grouping {
    /// Those who are in one team, as for the project.
    Teams,
    /// Nobody, as for the exercises.
    Alone,
}

/// The columns of a roster. The first two are required.
const COLUMNS: [&str; 4] = ["team", "student", "id", "submission"];

/// Purpose: reads the teams from the roster at `path`, which may need its `encoding`. If the
/// `grouping` is `Alone`, each student is a team, which keeps its name only if it had nobody else.
///
/// Contract: `read : Path, Encoding or false, Grouping -> Result<(listof RosterTeam)>`
pub fn read(
    path: &Path,
    encoding: Option<Encoding>,
    grouping: Grouping,
) -> Result<Vec<RosterTeam>> {
    let is_header = |row: &Row| COLUMNS[..2].iter().all(|title| row.column(title).is_some());
    let table = Table::read(path, encoding, is_header)?.with_context(|| {
        format!(
            "{} is not a roster: its first line must name the columns `team` and `student`, \
             and may name `id` and `submission`",
            path.display()
        )
    })?;
    let columns = COLUMNS.map(|title| table.header.column(title));
    for title in COLUMNS {
        let count = table.header.texts().iter().filter(|it| names::key(it) == title).count();
        ensure!(count < 2, "{} has {count} columns called `{title}`: keep one", path.display());
    }
    let (mut teams, mut places, mut seen) = (Vec::new(), HashMap::new(), HashMap::new());
    for row in &table.rows {
        let place = format!("{}, line {}", path.display(), row.line);
        let [team, student, _, submission] = columns.map(|column| row.get(column));
        let id = row.id(columns[2]);
        let who = if id.is_empty() { student } else { id };
        let at = match grouping {
            Grouping::Teams => *places.entry(names::key(team)).or_insert(teams.len()),
            Grouping::Alone => teams.len(),
        };
        if at == teams.len() {
            teams.push(RosterTeam { team: team.into(), members: Vec::new(), submission: None });
        }
        let advice = "Give every row one, even for a team of one";
        ensure!(!team.is_empty(), "{place}: {student} has no team. {advice}");
        ensure!(!student.is_empty(), "{place}: the student's name is missing");
        teams[at].members.push(Member { name: student.into(), id: id.into() });
        if !submission.is_empty() {
            let named = teams[at].submission.get_or_insert_with(|| submission.into());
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
    if grouping == Grouping::Alone {
        rename_shared(&mut teams, |member| member.name.clone());
        rename_shared(&mut teams, |member| format!("{} ({})", member.name, member.known_as()));
    }
    Ok(teams)
}

/// Purpose: gives each of `teams` that shares its name the one that `name_for` makes for its student.
///
/// Contract: `rename_shared : (listof RosterTeam), (Member -> string) -> ()`
fn rename_shared(teams: &mut [RosterTeam], name_for: fn(&Member) -> String) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    teams.iter().for_each(|listed| *counts.entry(names::key(&listed.team)).or_default() += 1);
    for listed in teams.iter_mut().filter(|listed| counts[&names::key(&listed.team)] > 1) {
        listed.team = name_for(&listed.members[0]);
    }
}
