//! How much a search may spend, and how much it has spent.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Limit;

/// A budget is the time and memory that a search may use, with a record of its work so far.
/// Another thread may read that record while the search runs.
#[derive(Debug)]
pub struct Budget {
    started: Instant,
    time: Duration,
    bytes: usize,
    most_positions: u64,
    positions: AtomicU64,
    headway: Mutex<Headway>,
}

/// Headway is how far the work has come.
#[derive(Clone, Copy, Debug)]
pub struct Headway {
    /// The method that is at work or gave the answer, as the book calls it, or else "none".
    pub method: &'static str,
    /// The share of its steps that it has done, if it knows how many there are.
    pub share: Option<f64>,
}

impl Budget {
    /// Purpose: allows `time`, counted from now, and 1 GB of memory.
    ///
    /// Contract: `new : Duration -> Budget`
    pub fn new(time: Duration) -> Budget {
        Budget {
            started: Instant::now(),
            time,
            bytes: 1_000_000_000,
            most_positions: u64::MAX,
            positions: AtomicU64::new(0),
            headway: Mutex::new(Headway { method: "none", share: None }),
        }
    }

    /// Purpose: gives the same budget, but with `bytes` of memory.
    ///
    /// Contract: `with_memory : Budget, number -> Budget`
    pub fn with_memory(self, bytes: usize) -> Budget {
        Budget { bytes, ..self }
    }

    /// Purpose: tells how many positions have had their moves looked at so far.
    ///
    /// Contract: `positions : Budget -> number`
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// Purpose: tells how far the work has come.
    ///
    /// Contract: `headway : Budget -> Headway`
    pub fn headway(&self) -> Headway {
        *self.headway.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Purpose: records that `method` is at work, and any `share` of its steps that it has done.
    ///
    /// Contract: `report : Budget, string, number or false -> ()`
    pub(super) fn report(&self, method: &'static str, share: Option<f64>) {
        *self.headway.lock().unwrap_or_else(PoisonError::into_inner) = Headway { method, share };
    }

    /// Purpose: records `positions` more, and says whether a search that holds `bytes` may go on.
    ///
    /// Contract: `spend : Budget, number, number -> Result<(), Limit>`
    pub(super) fn spend(&self, positions: usize, bytes: usize) -> Result<(), Limit> {
        let before = self.positions.fetch_add(positions as u64, Relaxed);
        // A fifth is kept back for the program itself and for what the allocator wastes.
        if bytes > self.bytes - self.bytes / 5 {
            Err(Limit::Memory)
        } else if before > self.most_positions || self.started.elapsed() > self.time {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// Purpose: tells what really stands in the way of a search that was stopped by `limit`, if it
    /// would need about `bytes` to finish: more time is no use without the memory.
    ///
    /// Contract: `first_of : Budget, Limit, number -> Limit`
    pub(super) fn first_of(&self, limit: Limit, bytes: usize) -> Limit {
        if bytes / 2 > self.bytes { Limit::Memory } else { limit }
    }

    /// Purpose: makes a budget with the same deadline, for a try of at most `most_positions`.
    ///
    /// Contract: `trial : Budget, number -> Budget`
    pub(super) fn trial(&self, most_positions: u64) -> Budget {
        Budget {
            started: self.started,
            bytes: self.bytes,
            most_positions,
            ..Budget::new(self.time)
        }
    }
}

impl Default for Budget {
    /// Purpose: allows 30 seconds, counted from now, and 1 GB of memory.
    ///
    /// Contract: `default : -> Budget`
    fn default() -> Budget {
        Budget::new(Duration::from_secs(30))
    }
}
