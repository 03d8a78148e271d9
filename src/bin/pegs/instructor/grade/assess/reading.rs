//! Reviewing as much of a project as can be read, without letting one project hold up the class.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use pegs::review::{self, Refusal, Report, Scope};

use crate::instructor::grade::gather::pick::Crate;

/// How long the review of one project may take, by the clock.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many files that cannot be read are left out, before the whole project is given up.
const MOST_LEFT_OUT: usize = 3;

/// A reading is the review of one project, with what had to be left out of it.
pub struct Reading {
    /// The review, or why there is none.
    pub review: Result<Report, Refusal>,
    /// What a person should know about the files that were not read.
    pub notes: Vec<String>,
}

/// Purpose: reviews `work` as far as `scope` asks, unless that takes too long.
///
/// Contract: `of : Crate, Scope -> Result<Reading>`
pub fn of(work: &Crate, scope: Scope<'static>) -> Result<Reading> {
    let work = work.clone();
    within(PATIENCE, move || salvage(&work, scope))
}

/// Purpose: reviews `work` without its missing and unreadable files, so that a slip in one of them
/// does not cost the marks for the others.
///
/// Contract: `salvage : Crate, Scope -> Reading`
fn salvage(work: &Crate, scope: Scope) -> Reading {
    let tests = work.test_files().filter(|_| scope == Scope::Product);
    let roots: Vec<&str> = [work.root.as_str()].into_iter().chain(tests).collect();
    let (mut left_out, mut notes) = (Vec::new(), Vec::new());
    loop {
        let mut missing = Vec::new();
        let load = |path: &str| {
            Ok(match (work.sources.get(path), path.strip_suffix("/mod.rs")) {
                (Some(_), _) if left_out.iter().any(|file| file == path) => Some(String::new()),
                (Some(text), _) => Some(text.clone()),
                // This is the last place in which a module is looked for.
                (None, Some(module)) => {
                    missing.push(format!("The module {module}.rs was not handed in."));
                    Some(String::new())
                }
                (None, None) => None,
            })
        };
        match review::check(&roots, load, scope) {
            Err(Refusal { file, message, .. })
                if file != work.root && left_out.len() < MOST_LEFT_OUT =>
            {
                notes.push(format!("{file} was left out of the review: {message}."));
                left_out.push(file);
            }
            Err(refusal) => {
                let notes = vec![format!("It could not be reviewed: {}.", refusal.message)];
                return Reading { review: Err(refusal), notes };
            }
            review => {
                notes.extend(missing.into_iter().take(MOST_LEFT_OUT));
                return Reading { review, notes };
            }
        }
    }
}

/// Purpose: gives the result of `work`, unless it takes longer than `patience`. A thread cannot be
/// stopped from outside, so late work runs on unheeded until the program ends.
///
/// Contract: `within : Duration, (-> T) -> Result<T>`
fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()).is_ok())?;
    match receiver.recv_timeout(patience) {
        Ok(result) => Ok(result),
        Err(RecvTimeoutError::Timeout) => {
            bail!("its review took over {} seconds. Mark this one by hand", patience.as_secs())
        }
        Err(RecvTimeoutError::Disconnected) => bail!(super::BUG),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_never_ends_is_given_up() {
        let (_never_sends, receiver) = mpsc::channel::<()>();
        let late = within(Duration::from_millis(10), move || receiver.recv()).unwrap_err();
        assert!(late.to_string().contains("Mark this one by hand"));
        assert_eq!(within(PATIENCE, || 7).unwrap(), 7);
    }
}
