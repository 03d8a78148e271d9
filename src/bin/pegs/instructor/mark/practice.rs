//! The practice: sample reviews of this term's assignment, with the guide's verdict on each item.
//! It is given no store, so nothing that is pressed here can become a mark.

use anyhow::{Context, Result, bail, ensure};
use pegs::harness::{Source, design::Designer};
use pegs::review::{self, Brief, Item, Scope};
use serde_json::{Value, json};

use super::guide::Guide;
use super::server::{NO_PAGE, Screen};
use crate::common::assignment::Assignment;
use crate::common::judge::{Trust, designer};

/// A practice is an assignment's guide, with the source of each sample.
pub struct Practice {
    brief: &'static Brief,
    guide: Guide,
    /// The samples are staff's own code, so it has no sandbox.
    designer: Designer,
    sources: Vec<String>,
}

impl Practice {
    /// Purpose: makes the samples of `assignment`, unless its guide has none.
    ///
    /// Contract: `open : Assignment -> Result<Practice>`
    pub fn open(assignment: &Assignment) -> Result<Practice> {
        let (brief, guide) = (assignment.brief, Guide::of(assignment)?);
        let sources = guide.samples(assignment)?;
        ensure!(
            !sources.is_empty(),
            "this assignment has no practice reviews. Write some in {}, or copy that file from a \
             `pegs assignment new` with the same rules. Outside a term, leave --assignment out to \
             practise on the default assignment",
            guide.path
        );
        Ok(Practice { brief, guide, designer: designer(assignment, Trust::Own)?, sources })
    }
}

impl Screen for Practice {
    /// Purpose: reads and runs the sample whose number, from 1, ends `path`.
    ///
    /// Contract: `get : Practice, (listof string) -> Result<Value>`
    fn get(&mut self, path: &[&str]) -> Result<Value> {
        let (["sample", number], count) = (path, self.sources.len()) else { bail!(NO_PAGE) };
        let place = (1..=count).position(|it| it.to_string() == *number).context(NO_PAGE)?;
        let root = "design.rs";
        let files = [(root.into(), self.sources[place].clone())].into();
        let source = Source { name: "project".into(), root: root.into(), files };
        let load = |path: &str| Ok(source.files.get(path).cloned());
        let report = review::check_against(self.brief, &[root], load, Scope::Review)?;
        let run = self.designer.run(&source, &report)?;
        let report = report.with_run(run);
        Ok(json!({
            "title": self.brief.title,
            "number": place + 1,
            "count": count,
            "items": Item::FIVE.map(|item| self.guide.shown(&report, item)),
            "expected": Item::FIVE.map(|item| self.guide.expected(place, item)),
        }))
    }
}
