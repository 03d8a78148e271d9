//! The starts on which `pegs run` calls a project, in the words of the assignment's judge.
//!
//! The first hole can be chosen in two sorts of case: a size and a hole, as in `4 2,1`, and a
//! drawing that has one empty hole, as in `oox/=oo`.

use anyhow::{Context, Result, anyhow};
use pegs::draw::svg::plain;
use pegs::grid::{Grid, Posn, get, positions, put};
use pegs::harness::{Case, Referee};
use pegs::read;

/// The first hole of a board that is given only by its size.
const STANDARD_HOLE: &str = "2,2";

/// Purpose: gives the case that `words` name, or else the last of `samples` that can be won, with
/// its first hole moved to any `hole` that is given.
///
/// Contract: `chosen : Referee, (listof Case), string, string or false -> Result<Case>`
pub fn chosen(
    referee: &Referee,
    samples: &[Case],
    words: &str,
    hole: Option<String>,
) -> Result<Case> {
    let usual = samples.iter().rfind(|case| case.solution.is_some()).or(samples.last());
    let usual = &usual.context("the assignment lists no cases")?.words;
    let words = match (size(usual), words.parse::<usize>()) {
        (Some(size), _) if words.is_empty() => format!("{size} {STANDARD_HOLE}"),
        (Some(_), Ok(size)) => format!("{size} {STANDARD_HOLE}"),
        (None, _) if words.is_empty() => usual.clone(),
        _ => words.to_string(),
    };
    let numbered = || samples.get(words.parse::<usize>().ok()?.checked_sub(1)?).cloned();
    let case = referee.case(&words).or_else(|why| {
        numbered().ok_or_else(|| match size(usual) {
            Some(_) => anyhow!("there is no such start: {why}. Try `pegs run 4 --hole 3,1`"),
            None => anyhow!(
                "there is no such start: {why}. Try `pegs run '{usual}'`, or the number of a case \
                 in cases.txt, from 1 to {}",
                samples.len()
            ),
        })
    })?;
    let Some(hole) = hole else { return Ok(case) };
    let cells = cells(referee, &case)?;
    let fixed = "this start has no first hole to choose, so leave out --hole";
    first_hole(&cells).context(fixed)?;
    let board = plain(&drawn(&cells));
    let at = read::position(&hole, &board).context("--hole")?;
    referee.case(&moved(&case, &cells, at).context(fixed)?).context("--hole")
}

/// Purpose: lists the cases that differ from `case` only in their first hole. A board that is
/// larger than all of `samples` has none, since to try them all could take minutes.
///
/// Contract: `other_holes : Referee, (listof Case), Case -> Result<(listof Case)>`
pub fn other_holes(referee: &Referee, samples: &[Case], case: &Case) -> Result<Vec<Case>> {
    if samples.iter().all(|sample| sample.drawing.lines().count() < case.drawing.lines().count()) {
        return Ok(Vec::new());
    }
    let cells = cells(referee, case)?;
    let pegs = positions(&cells, |letter| !"=x".contains(letter));
    let others = pegs.into_iter().filter_map(|at| moved(case, &cells, at));
    Ok(others.filter_map(|words| referee.case(&words).ok()).collect())
}

/// Purpose: names each of `cases` by its first hole, or else by its line.
///
/// Contract: `names : Referee, (listof Case) -> Result<(listof string)>`
pub fn names(referee: &Referee, cases: &[Case]) -> Result<Vec<String>> {
    let name = |case: &Case| {
        Ok(first_hole(&cells(referee, case)?).map_or(case.words.clone(), |at| at.to_string()))
    };
    cases.iter().map(name).collect()
}

/// Purpose: reads a judge's `sketch` of a board, which has a line for each row.
///
/// Contract: `grid : string -> (Grid char)`
pub fn grid(sketch: &str) -> Grid<char> {
    sketch.lines().map(|row| row.chars().collect()).collect()
}

/// Purpose: finds the empty hole of `cells`, if there is exactly one.
///
/// Contract: `first_hole : (Grid char) -> Posn or false`
pub fn first_hole(cells: &Grid<char>) -> Option<Posn> {
    let [hole] = positions(cells, |letter| letter == 'x')[..] else { return None };
    Some(hole)
}

/// Purpose: gives the letter of each cell at the start of `case`. A game without pegs has none.
///
/// Contract: `cells : Referee, Case -> Result<(Grid char)>`
fn cells(referee: &Referee, case: &Case) -> Result<Grid<char>> {
    Ok(referee.stages(case, &[])?.first().map_or(Vec::new(), |start| grid(&start.sketch)))
}

/// Purpose: gives the size in `words`, if they are a size and a hole.
///
/// Contract: `size : string -> number or false`
fn size(words: &str) -> Option<usize> {
    words.split_once(' ').filter(|(_, hole)| hole.contains(','))?.0.parse().ok()
}

/// Purpose: words the case that is `case`, whose board is `cells`, with its first hole at `at`.
/// The peg that stood there takes the place of the old hole.
///
/// Contract: `moved : Case, (Grid char), Posn -> string or false`
fn moved(case: &Case, cells: &Grid<char>, at: Posn) -> Option<String> {
    if let Some(size) = size(&case.words) {
        return Some(format!("{size} {},{}", at.row, at.column));
    }
    let rest = case.words.strip_prefix(&drawn(cells))?;
    Some(drawn(&put(cells, &[(first_hole(cells)?, get(cells, at)?), (at, 'x')])) + rest)
}

/// Purpose: writes `cells` on one line, with `/` between the rows.
///
/// Contract: `drawn : (Grid char) -> string`
fn drawn(cells: &Grid<char>) -> String {
    cells.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}
