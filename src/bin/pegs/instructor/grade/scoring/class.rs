//! Assessing a whole class, several teams at a time.

use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};

use super::findings::GradedWork;
use crate::assess::{Examiner, is_interrupted};
use crate::common::terminal;

/// Purpose: has `examiner` assess each of `works`, working on `jobs` of them at once.
///
/// Contract: `assess : (listof GradedWork), Examiner, number -> Result<()>`
pub fn assess(works: &mut [GradedWork], examiner: &Examiner, jobs: usize) -> Result<()> {
    let (count, queue) = (works.len(), Mutex::new(works.iter_mut().zip(1..)));
    let next = || queue.lock().ok()?.next().filter(|_| !is_interrupted());
    let bar = terminal::progress_bar(count as u64)?;
    let take_turns = || {
        while let Some((work, number)) = next() {
            let name = work.team.name.replace(char::is_control, " ");
            bar.set_message(format!("{number} of {count}: {name}"));
            work.take(examiner.assess(&work.team.submission.work));
            bar.inc(1);
        }
    };
    thread::scope(|scope| (0..jobs.min(count)).for_each(|_| drop(scope.spawn(take_turns))));
    bar.finish_and_clear();
    ensure!(!is_interrupted(), "interrupted. Run the same command again to go on from here");
    Ok(())
}
