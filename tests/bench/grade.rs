//! Grading a class of 200: the projects, the same again, and designs whose wishes are granted.
//!
//! `PEGS_OTHER` may name another `pegs`, such as an earlier release, to be timed on the same class.
//! `PEGS_TEAMS` makes the class smaller.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const ANSWER: &str = "pub fn answer(rows: usize, hole: Place) -> Option<Vec<(Place, Place)>> {";

/// Every project has a doc example as well as its tests.
const EXAMPLE: &str = "///\n/// ```\n/// assert_eq!(project::answer(2, (1, 1)), None);\n/// ```\n";

/// How every tenth project goes wrong, in turn. Half of them never end.
const ACCIDENTS: [&str; 4] = [
    "while rows == 5 {}",
    "let unfinished: u8 = rows;",
    "while rows == 4 {}",
    "if rows == 5 { std::hint::black_box(answer(rows, hole)); }",
];

/// Parts of the model solution, each with another way to write it. The bits of a team's number
/// choose among them, so no two teams have the same code, or the same planted slips.
const CHOICES: [(&str, &str); 8] = [
    (
        "pegs(board).len() == 1 {",
        "board.iter().flatten().filter(|&&cell| cell == O).count() == 1 {",
    ),
    (
        "if let Some(rest) = solitaire(&make_move(board, first)) {
            return Some([vec![first], rest].concat());",
        "if let Some(mut rest) = solitaire(&make_move(board, first)) {
            rest.insert(0, first);
            return Some(rest);",
    ),
    (
        "1 <= row && row <= board.len() && 1 <= column && column <= board[0].len()",
        "(1..=board.len()).contains(&row) && (1..=board.len()).contains(&column)",
    ),
    ("[(0, 1), (0, -1), (1, 0), (-1, 0),", "[(-1, 0), (1, 0), (0, -1), (0, 1),"),
    (
        "with_cells(board, &[(jump.from, Cell::Hole), (jump.over, Cell::Hole), (jump.to, Cell::Peg)])",
        "let mut next = with_cells(board, &[(jump.to, O)]);
        next[jump.from.0 - 1][jump.from.1 - 1] = X;
        next[jump.over.0 - 1][jump.over.1 - 1] = X;
        next",
    ),
    (
        "places.filter(|&place| cell_at(board, place) == Cell::Peg).collect()",
        "let mut found = Vec::new();
        for place in places { if cell_at(board, place) == O { found.push(place); } }
        found",
    ),
    (
        "if cell_at(board, over) == Cell::Peg && cell_at(board, to) == Cell::Hole {",
        "if cell_at(board, to) != X { continue; }
        if cell_at(board, over) == O {",
    ),
    (
        "[vec![Cell::Peg; pegs], vec![Cell::Wood; rows - pegs]].concat()",
        "(1..=rows).map(|column| if column > pegs { W } else { O }).collect::<Vec<_>>()",
    ),
];

pub fn run() -> Result<()> {
    let teams: usize = env::var("PEGS_TEAMS").map_or(Ok(200), |teams| teams.parse())?;
    let solution =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/assignments/triangle/staff/solution.rs");
    let solution = fs::read_to_string(solution).context("this part needs the model solution")?;
    let folder = tempfile::tempdir()?;
    for stage in ["product", "review"] {
        fs::create_dir(folder.path().join(stage))?;
        for team in 0..teams {
            let project = project(&solution, team)?;
            let work = if stage == "review" { design(&project, team)? } else { project };
            fs::write(folder.path().join(format!("{stage}/Team {team}.rs")), work)?;
        }
    }
    println!("| {teams} submissions | Seconds | Full marks |\n|---|---|---|");
    let (ours, other) = (OsStr::new(env!("CARGO_BIN_EXE_pegs")), env::var_os("PEGS_OTHER"));
    let sound = teams - teams / 10;
    // A design that does not compile is left to a person, and keeps its points until then.
    let uncompiled = (0..teams / 10).filter(|tenth| tenth % ACCIDENTS.len() == 1).count();
    let runs = [
        ("Projects, one in ten broken or looping", ours, "product", "marks", sound),
        ("The same, a second time", ours, "product", "marks", sound),
        ("Designs, one in ten broken or looping", ours, "review", "reviews", sound + uncompiled),
    ];
    let beside =
        other.as_deref().map(|it| ("Projects, with `PEGS_OTHER`", it, "product", "other", sound));
    for (what, pegs, stage, out, perfect) in runs.into_iter().chain(beside) {
        let (seconds, full_marks) = grade(pegs, folder.path(), stage, out)?;
        println!("| {what} | {seconds:.2} | {full_marks} |");
        ensure!(full_marks == perfect, "{perfect} teams should have had full marks");
    }
    Ok(())
}

/// The project of the team with this number, made from the model `solution`.
fn project(solution: &str, team: usize) -> Result<String> {
    let accident = if team % 10 == 9 { ACCIDENTS[team / 10 % ACCIDENTS.len()] } else { "" };
    let answer = format!("{EXAMPLE}{ANSWER} {accident}");
    // An odd factor shuffles the numbers, so that even a small class has every choice.
    let chosen = CHOICES.iter().enumerate().filter(|(bit, _)| (team * 157) >> bit & 1 == 1);
    let mut text = solution.to_string();
    for &(old, new) in chosen.map(|(_, choice)| choice).chain([&(ANSWER, answer.as_str())]) {
        ensure!(text.contains(old), "the model solution lacks {old:?}");
        text = text.replacen(old, new, 1);
    }
    Ok(text)
}

/// The design from which the `project` of this `team` grew. Any accident is on a small board.
pub fn design(project: &str, team: usize) -> Result<String> {
    let (code, _) = project.split_once("#[cfg(test)]").context("a project has tests")?;
    let mut text =
        format!("// Team {team}\n{}", code.replace(EXAMPLE, "").replace("rows == 5", "rows == 4"));
    for (helper, wish) in [("legal_moves", "moves"), ("make_move", "after")] {
        let header = text.find(&format!("\nfn {helper}(")).context("a project has this helper")?;
        let start = header + text[header..].find("{\n").context("it has a body")? + 1;
        let end = start + text[start..].find("\n}\n").context("that ends")?;
        text.replace_range(start..end, &format!("\n    todo!({wish:?})"));
    }
    Ok(text)
}

/// Has `pegs` grade the class for `stage` in `folder`. It gives the seconds, and how many teams had full marks.
fn grade(pegs: &OsStr, folder: &Path, stage: &str, out: &str) -> Result<(f64, usize)> {
    let mut pegs = Command::new(pegs);
    pegs.args(["grade", stage, "--stage", stage, "--out", out]).current_dir(folder);
    let started = Instant::now();
    let output = pegs.output()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut grades = csv::Reader::from_path(folder.join(out).join("grades.csv"))?;
    Ok((seconds, grades.records().flatten().filter(|row| row[1] == row[2]).count()))
}
