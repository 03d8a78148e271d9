//! The starts on which `pegs run` calls a project, in the words of the assignment's judge.
//!
//! The first hole can be chosen in two sorts of case: a size and a hole, as in `4 2,1`, and a
//! drawing that has one empty hole, as in `oox/=oo`.

use anyhow::{Context, Result, bail};
use pegs::draw::svg::plain;
use pegs::grid::{Grid, Posn, get, put};
use pegs::harness::{Case, Referee};
use pegs::{peg, read};

/// A start is a case, with its board.
pub struct Start {
    pub case: Case,
    /// Its rows, with `/` between them. A game without pegs has none.
    drawing: String,
    /// Its empty hole, if it has exactly one.
    pub hole: Option<Posn>,
}

impl Start {
    /// Purpose: gives the start that `words` name, or else the last of `samples` that can be won.
    ///
    /// Contract: `chosen : Referee, (listof Case), string -> Result<Start>`
    pub fn chosen(referee: &Referee, samples: &[Case], words: &str) -> Result<Start> {
        let usual = samples.iter().rfind(|case| case.solution.is_some()).or(samples.last());
        let usual = &usual.context("the assignment lists no cases")?.words;
        let number = words.parse::<usize>().ok();
        let words = match size(usual) {
            Some(size) if words.is_empty() || number.is_some() => {
                format!("{} 2,2", number.unwrap_or(size))
            }
            _ if words.is_empty() => usual.clone(),
            _ => words.to_string(),
        };
        let case = match referee.case(&words) {
            Ok(case) => case,
            Err(why) if size(usual).is_some() => {
                bail!("there is no such start: {why}. Try `pegs run 4 --hole 3,1`")
            }
            Err(_)
                if let Some(place @ 1..) = number
                    && place <= samples.len() =>
            {
                samples[place - 1].clone()
            }
            Err(why) => bail!(
                "there is no such start: {why}. Try `pegs run '{usual}'`, or the number of a case \
                 in cases.txt, from 1 to {}",
                samples.len()
            ),
        };
        Start::of(referee, case)
    }

    /// Purpose: gives this start with its first hole moved to the one called `name`.
    ///
    /// Contract: `with_hole : Start, Referee, string -> Result<Start>`
    pub fn with_hole(&self, referee: &Referee, name: &str) -> Result<Start> {
        let fixed = "this start has no first hole to choose, so leave out --hole";
        self.hole.context(fixed)?;
        let at = read::position(name, &plain(&self.drawing)).context("--hole")?;
        Start::of(referee, referee.case(&self.moved(at).context(fixed)?).context("--hole")?)
    }

    /// Purpose: lists the starts that differ from this only in their first hole. A board that is
    /// larger than all of `samples` has none, since to try them all could take minutes.
    ///
    /// Contract: `others : Start, Referee, (listof Case) -> (listof Start)`
    pub fn others(&self, referee: &Referee, samples: &[Case]) -> Vec<Start> {
        let height = |case: &Case| case.drawing.lines().count();
        if samples.iter().all(|sample| height(sample) < height(&self.case)) {
            return Vec::new();
        }
        let other = |at| Start::of(referee, referee.case(&self.moved(at)?).ok()?).ok();
        peg::pegs(&plain(&self.drawing)).into_iter().filter_map(other).collect()
    }

    /// Purpose: asks `referee` for the board of `case`.
    ///
    /// Contract: `of : Referee, Case -> Result<Start>`
    fn of(referee: &Referee, case: Case) -> Result<Start> {
        let sketch = referee.stages(&case, &[])?.swap_remove(0).sketch;
        let drawing = Vec::from_iter(sketch.lines()).join("/");
        let holes = peg::empty_holes(&plain(&drawing));
        Ok(Start { case, drawing, hole: (holes.len() == 1).then(|| holes[0]) })
    }

    /// Purpose: words this case with its first hole at `at`. The peg that stood there takes the
    /// place of the old hole.
    ///
    /// Contract: `moved : Start, Posn -> string or false`
    fn moved(&self, at: Posn) -> Option<String> {
        if let Some(size) = size(&self.case.words) {
            return Some(format!("{size} {at}"));
        }
        let goal = self.case.words.strip_prefix(&self.drawing)?;
        let cells: Grid<char> = self.drawing.split('/').map(|row| row.chars().collect()).collect();
        let swapped = put(&cells, &[(self.hole?, get(&cells, at)?), (at, 'x')]);
        Some(Vec::from_iter(swapped.iter().map(String::from_iter)).join("/") + goal)
    }
}

/// Purpose: gives the size in `words`, if they are a size and a hole.
///
/// Contract: `size : string -> number or false`
fn size(words: &str) -> Option<usize> {
    words.split_once(' ').filter(|(_, hole)| hole.contains(','))?.0.parse().ok()
}
