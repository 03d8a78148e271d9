//! Assessing a whole class, several teams at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, ensure};

use crate::assess::cache::Cache;
use crate::assess::plan::Plan;
use crate::assess::run::{Sandbox, is_interrupted};
use crate::assess::{Assessment, Examiner};
use crate::common::terminal;
use crate::instructor::grade::teams::Team;

/// Purpose: assesses each of `teams` by `plan`, in `sandbox` and with `cache`, working on `jobs` of
/// them at once.
///
/// Contract: `assess : Plan, (listof Team), Sandbox or false, Cache, number -> Result<(listof Assessment)>`
pub fn assess(
    plan: &Plan,
    teams: &[&Team],
    sandbox: Option<Sandbox>,
    cache: Cache,
    jobs: usize,
) -> Result<Vec<Assessment>> {
    if teams.is_empty() {
        return Ok(Vec::new());
    }
    let examiner = Examiner::new(plan, sandbox, cache)?;
    let (next, bar) = (AtomicUsize::new(0), terminal::progress_bar(teams.len() as u64)?);
    let take_one = || {
        let place = next.fetch_add(1, Ordering::Relaxed);
        let team = teams.get(place).filter(|_| !is_interrupted())?;
        let name = team.name.replace(char::is_control, " ");
        bar.set_message(format!("{} of {}: {name}", place + 1, teams.len()));
        let assessment = examiner.assess(&team.submission.work, &plan.criteria);
        bar.inc(1);
        Some((place, assessment))
    };
    let mut done: Vec<(usize, Assessment)> = thread::scope(|scope| {
        let work = || std::iter::from_fn(&take_one).collect::<Vec<_>>();
        let workers: Vec<_> = (0..jobs.min(teams.len())).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|it| it.join().expect("a worker does not panic")).collect()
    });
    bar.finish_and_clear();
    ensure!(!is_interrupted(), "interrupted. Run the same command again to go on from here");
    done.sort_by_key(|&(place, _)| place);
    Ok(done.into_iter().map(|(_, assessment)| assessment).collect())
}
