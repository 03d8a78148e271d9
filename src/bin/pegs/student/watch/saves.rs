//! Noticing that an exercise was saved.
//!
//! It looks at the files again and again, and waits for no event from the system. Saves raise none
//! on a network drive, or on a Windows drive under WSL.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use crate::common::exercise::Exercise;

/// How often the exercises that are not in view are looked at.
const ROUND: Duration = Duration::from_millis(400);

/// Saves are the exercises, each with the stamp that it had when it was last looked at.
pub struct Saves {
    stamps: Vec<(Exercise, u64)>,
    last_round: Instant,
}

impl Saves {
    /// Purpose: starts to look for saves of `exercises`.
    ///
    /// Contract: `of : (listof Exercise) -> Saves`
    pub fn of(exercises: Vec<Exercise>) -> Saves {
        let stamps = exercises.iter().map(|exercise| (exercise.clone(), stamp(exercise))).collect();
        Saves { stamps, last_round: Instant::now() }
    }

    /// Purpose: gives an exercise that was saved since the last call. Of several, it prefers the
    /// one `in_view`.
    ///
    /// Contract: `latest : Saves, Exercise -> Exercise or false`
    pub fn latest(&mut self, in_view: &Exercise) -> Option<Exercise> {
        let is_round = self.last_round.elapsed() >= ROUND;
        let mut saved = Vec::new();
        for (exercise, then) in self.stamps.iter_mut().filter(|(one, _)| is_round || one == in_view)
        {
            let now = stamp(exercise);
            saved.extend((now != *then).then(|| exercise.clone()));
            *then = now;
        }
        if is_round {
            self.last_round = Instant::now();
        }
        saved.into_iter().min_by_key(|exercise| exercise != in_view)
    }
}

/// Purpose: gives a number that changes whenever a file of `exercise` that cargo reads is saved.
///
/// Contract: `stamp : Exercise -> number`
fn stamp(exercise: &Exercise) -> u64 {
    let is_source = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_code = name.ends_with(".rs") || name == "Cargo.toml";
        !name.starts_with('.') && name != "target" && (is_code || entry.file_type().is_dir())
    };
    let mut stamp = DefaultHasher::new();
    let entries = WalkDir::new(&exercise.folder).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_source).flatten().filter(|it| !it.file_type().is_dir()) {
        let date = entry.metadata().ok().and_then(|file| file.modified().ok());
        // Some drives keep dates only to the second, so the text counts too.
        (entry.path(), date, fs::read(entry.path()).ok()).hash(&mut stamp);
    }
    stamp.finish()
}
