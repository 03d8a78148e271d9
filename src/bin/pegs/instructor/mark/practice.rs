//! The practice: sample reviews of this term's assignment, with the guide's verdict on each item.
//! It is given no store, so nothing that is pressed here can become a mark.

use anyhow::{Result, ensure};
use pegs::harness::design::Designer;
use pegs::review::{Item, Report, Scope};
use serde_json::{Value, json};

use super::guide::{Guide, Sample};
use super::server::Screen;
use crate::common::assignment::Assignment;
use crate::common::design::{Trust, designer};
use crate::common::output;
use crate::review::files;
use crate::review::sheet::prose::sentence;

/// A practice is an assignment, with its guide and the source of each sample.
pub struct Practice {
    assignment: Assignment,
    guide: Guide,
    designer: Designer,
    sources: Vec<String>,
}

impl Practice {
    /// Purpose: makes the samples of `assignment`, unless its guide has none.
    ///
    /// Contract: `open : Assignment -> Result<Practice>`
    pub fn open(assignment: Assignment) -> Result<Practice> {
        let guide = Guide::of(&assignment)?;
        let sources = guide.samples(&assignment)?;
        ensure!(
            !sources.is_empty(),
            "this assignment has no practice reviews. Write some in {}, or copy that file from a \
             `pegs assignment new` with the same rules. Outside a term, leave --assignment out to \
             practise on the default assignment",
            guide.path
        );
        Ok(Practice { designer: designer(&assignment, Trust::Own)?, assignment, guide, sources })
    }

    /// Purpose: reads and runs the sample at `place`. It is staff's own code, so it needs no sandbox.
    ///
    /// Contract: `review : Practice, number -> Result<Report>`
    fn review(&self, place: usize) -> Result<Report> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("design.rs");
        output::replace(&file, self.sources[place].as_bytes())?;
        let report = files::check(self.assignment.brief, &file, Scope::Review)?;
        let run = self.designer.run(&files::source(&file, &report)?, &report)?;
        Ok(report.with_run(run))
    }

    /// Purpose: gives the guide's verdict on `item` of `sample`, which is that of its worst change.
    ///
    /// Contract: `expected : Practice, Sample, Item -> Value`
    fn expected(&self, sample: &Sample, item: Item) -> Value {
        let changes = sample.change.iter().filter(|change| change.item.get_ref() == item.key());
        let share = changes.clone().map(|change| change.verdict.share()).fold(1.0, f64::min);
        let why = Vec::from_iter(changes.map(|change| sentence(&change.why))).join(" ");
        let sound = self.guide.scale(item).map(|scale| scale.pass).filter(|_| why.is_empty());
        json!({ "share": share, "why": sound.unwrap_or(why) })
    }
}

impl Screen for Practice {
    const SCRIPT: &str = "practice.js";

    /// Purpose: gives the sample whose number, from 1, ends `path`.
    ///
    /// Contract: `get : Practice, (listof string) -> Result<Value or false>`
    fn get(&mut self, path: &[&str]) -> Result<Option<Value>> {
        let count = self.sources.len();
        let ["sample", number] = path else { return Ok(None) };
        let Some(place) = (1..=count).position(|it| it.to_string() == *number) else {
            return Ok(None);
        };
        let report = self.review(place)?;
        Ok(Some(json!({
            "title": self.assignment.brief.title,
            "count": count,
            "items": Item::FIVE.map(|item| self.guide.shown(&report, item)),
            "expected": Item::FIVE.map(|item| self.expected(&self.guide.practice[place], item)),
        })))
    }
}
