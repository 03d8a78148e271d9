//! Reviewing as much of a project as can be read, without letting one project hold up the class.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use pegs::review::{self, Brief, LEFT_OUT, Refusal, Report, Scope};

use super::verdict::BUG;
use crate::assess::work::pick::Crate;

/// How long the review of one project may take, by the clock.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many files may be repaired or left out, before the whole project is given up.
const MOST_UNREAD: usize = 10;

/// A reading is the review of one project, with what had to be left out of it.
pub struct Reading {
    /// The review, or why there is none.
    pub review: Result<Report, Refusal>,
    /// What the team and the staff should know about files that were not read as they stand.
    pub notes: Vec<String>,
    /// Whether the design had to be run for it, as against recalled or only read.
    pub ran: bool,
}

/// Purpose: reviews `work` for `brief`, as far as `scope` asks, unless that takes too long.
///
/// Contract: `of : Brief, Crate, Scope -> Result<Reading>`
pub fn of(brief: &'static Brief, work: &Crate, scope: Scope<'static>) -> Result<Reading> {
    let work = work.clone();
    within(PATIENCE, move || salvage(brief, &work, scope))
}

/// Purpose: reviews all that can be read of `work`, so that a slip in one place does not cost the
/// marks for the others.
///
/// Contract: `salvage : Brief, Crate, Scope -> Reading`
fn salvage(brief: &'static Brief, work: &Crate, scope: Scope) -> Reading {
    let tests = work.test_files().filter(|_| scope == Scope::Product);
    let roots: Vec<&str> = [work.root.as_str()].into_iter().chain(tests).collect();
    let (mut stand_ins, mut refusals) = (HashMap::<String, String>::new(), Vec::new());
    let mut notes = Vec::new();
    loop {
        let mut missing = Vec::new();
        let load = |path: &str| {
            let text = stand_ins.get(path).or(work.sources.get(path)).cloned();
            Ok(text.or_else(|| {
                // This is the last place in which a module is looked for.
                let module = path.strip_suffix("/mod.rs")?;
                missing.push(format!("The module {module}.rs was not handed in."));
                Some(String::new())
            }))
        };
        let refusal = match review::check_against(brief, &roots, load, scope) {
            Ok(report) if refusals.is_empty() || !report.definitions().is_empty() => {
                notes.extend(missing.into_iter().take(MOST_UNREAD));
                return Reading { review: Ok(report), notes, ran: false };
            }
            Ok(_) => break,
            Err(refusal) => refusal,
        };
        let first_time = !stand_ins.contains_key(&refusal.file);
        let found = stand_in(work, &refusal, first_time).filter(|_| refusals.len() < MOST_UNREAD);
        refusals.push(refusal.clone());
        let Some((text, note)) = found else { break };
        stand_ins.insert(refusal.file, text);
        notes.push(note);
    }
    let last = refusals.pop().expect("only a refusal ends the loop");
    let notes = vec![format!("It could not be reviewed: {}.", last.message)];
    Reading { review: Err(last), notes, ran: false }
}

/// Purpose: gives the text to review for the file of `work` that met with `refusal`, and a note
/// that says so. It is repaired the `first_time`, and else left out, unless it is the root.
///
/// Contract: `stand_in : Crate, Refusal, boolean -> (string, string) or false`
fn stand_in(work: &Crate, refusal: &Refusal, first_time: bool) -> Option<(String, String)> {
    let Refusal { file, message, position, .. } = refusal;
    if let Some((line, _)) = position.filter(|_| first_time && refusal.is_syntax) {
        let note = format!(
            "{file} has a syntax error at or after line {line}, so it does not compile. The \
             review items were marked on all of it that could be read."
        );
        return Some((review::repaired(file, work.sources.get(file)?).ok()?, note));
    }
    let note = format!("{file} was left out of the review: {message}.");
    (*file != work.root).then(|| (LEFT_OUT.to_string(), note))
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
        Err(RecvTimeoutError::Disconnected) => bail!(BUG),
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
