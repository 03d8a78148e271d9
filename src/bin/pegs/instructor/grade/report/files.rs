//! The file names of the teams' pages. A name that one team has had never passes to another, so a
//! link that was sent to a team never shows it another team's marks.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::common::{Output, names, output};
use crate::instructor::grade::scoring::{Findings, GradedWork};

/// Any page that is made here.
pub const PAGE: Output = Output::Page("grade");

/// The folder of the pages for the teams, and that of the pages for staff.
const FOLDERS: [&str; 2] = ["teams", "staff"];

/// Page names are the file name of every team that has ever had a page in one folder of marks.
/// A team is known by its name and its students, or by its name alone where they were not known.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct PageNames {
    pages: BTreeMap<String, String>,
}

/// Purpose: gives the file name of the pages of each of `works`, and records those that are new in
/// the folder `out`. A name is safe on every system.
///
/// Contract: `names : Path, (listof GradedWork) -> Result<(listof string)>`
pub fn names(out: &Path, works: &[GradedWork]) -> Result<Vec<String>> {
    let file = Findings::file(out).with_file_name("pages.json");
    let stored = fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let PageNames { mut pages } = stored.unwrap_or_default();
    // Windows keeps these names for devices.
    let numbered = (0..10).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    let devices = ["", "con", "prn", "aux", "nul"].map(String::from).into_iter().chain(numbered);
    let mut taken: HashSet<String> = devices.map(|it| it + ".html").collect();
    taken.extend(pages.values().cloned());
    let is_free = |name: &str| FOLDERS.iter().all(|it| !out.join(it).join(name).exists());
    let mut names = Vec::new();
    for GradedWork { team, .. } in works {
        let mut key = Vec::from_iter(team.members.iter().map(|member| member.key()));
        key.sort();
        key.insert(0, team.name.clone());
        let known = pages.remove(&key.join("\n")).or_else(|| pages.remove(&team.name));
        let name = known.unwrap_or_else(|| {
            let stem = names::file_stem(&team.name);
            let others = (2..).map(|copy| format!("{stem}_{copy}.html"));
            let mut tries = [format!("{stem}.html")].into_iter().chain(others);
            tries.find(|name| is_free(name) && taken.insert(name.clone())).unwrap_or_default()
        });
        pages.insert(key.join("\n"), name.clone());
        names.push(name);
    }
    output::replace(&file, &serde_json::to_vec(&PageNames { pages })?)?;
    Ok(names)
}

/// Purpose: writes the `texts` of a team's page and of the staff's into the folder `out`, under this
/// `name`. It gives the name if the team's page is new or has changed.
///
/// Contract: `write : Path, string, (listof string) -> Result<string or false>`
pub fn write(out: &Path, name: &str, texts: [String; 2]) -> Result<Option<String>> {
    let paths = FOLDERS.map(|folder| out.join(folder).join(name));
    let is_same = fs::read_to_string(&paths[0]).is_ok_and(|old| old == texts[0]);
    paths.iter().zip(texts).try_for_each(|(path, it)| PAGE.write(path, "--out", it.as_bytes()))?;
    Ok((!is_same).then(|| name.into()))
}

/// Purpose: deletes from the folder `out` the pages of earlier runs that are not among `pages`.
///
/// Contract: `remove_others : Path, (listof string) -> Result<()>`
pub fn remove_others(out: &Path, pages: &[String]) -> Result<()> {
    let pages: HashSet<&String> = pages.iter().collect();
    for entry in FOLDERS.iter().flat_map(|it| fs::read_dir(out.join(it))).flatten().flatten() {
        let name = names::tidy(&entry.file_name().to_string_lossy());
        // A hidden file is a page that another assistant's `pegs mark` is still writing.
        if !pages.contains(&name) && !name.starts_with('.') && PAGE.is_at(&entry.path()) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
