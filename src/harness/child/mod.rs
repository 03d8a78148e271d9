//! Running one program to its end, or to a limit.

mod start;
mod transcript;
#[cfg(not(windows))]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

use std::env;
use std::io::{self, Write};
use std::mem;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(not(windows))]
use unix as system;
#[cfg(windows)]
use windows as system;

use super::Stop;
use crate::limits::Limits;

pub use start::output;
pub use transcript::{Message, Transcript, tell};

/// Set this to end every run, now and later, with an error.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How many bytes a late program must have printed for its printing to be blamed.
const FLOOD: usize = 1 << 20;

/// How the programs that build a sandbox begin their complaints.
const SANDBOX_TOOLS: [&str; 4] = ["bwrap: ", "prlimit: ", "setpriv: ", "unshare: "];

/// An execution is what a program left behind.
pub struct Execution {
    /// Whether it ended by itself, and said that all was well.
    pub succeeded: bool,
    /// The limit at which it was stopped, if it was.
    pub limit: Option<Stop>,
    /// What it printed, and how long it took.
    pub transcript: Transcript,
}

/// A process is a running program. Dropping it ends it, and all that it has started.
pub struct Process(pub Child);

impl Limits {
    /// Purpose: gives these limits, with the seconds that the variable `PEGS_TIME_LIMIT` allows on
    /// a student's slow computer, if it is set.
    ///
    /// Contract: `at_home : Limits -> io::Result<Limits>`
    pub fn at_home(self) -> io::Result<Limits> {
        let Some(given) = env::var_os("PEGS_TIME_LIMIT") else { return Ok(self) };
        match given.to_str().and_then(|text| text.trim().parse().ok()) {
            Some(seconds @ 0.1..=3600.0) => Ok(Limits { seconds, ..self }),
            _ => Err(io::Error::other(format!(
                "PEGS_TIME_LIMIT is {given:?}: set it to a number of seconds, up to 3600"
            ))),
        }
    }
}

impl Drop for Process {
    /// Purpose: ends the program and its descendants, unless it has ended by itself.
    ///
    /// Contract: `drop : Process -> ()`
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            system::kill(&self.0);
            // These fail only if it has just ended.
            let _: io::Result<_> = self.0.kill().and_then(|()| self.0.wait());
        }
    }
}

impl Execution {
    /// Purpose: tells why the program stopped before it had given its result.
    ///
    /// Contract: `stop : Execution -> Stop`
    pub fn stop(&self) -> Stop {
        let printed = self.transcript.rest();
        match &self.limit {
            Some(limit) => limit.clone(),
            None if printed.contains("has overflowed its stack") => Stop::Overflowed,
            None if printed.contains("memory allocation of") => Stop::OutOfMemory,
            None => Stop::Exited,
        }
    }

    /// Purpose: tells why it stopped on a task that it `began` after so many seconds. One that was
    /// left only a part of the time cannot be blamed for an endless loop.
    ///
    /// Contract: `stop_after : Execution, number -> Stop`
    pub fn stop_after(&self, began: f64) -> Stop {
        let is_slow = self.stop() == Stop::NeverEnds && began > self.transcript.seconds / 5.0;
        if is_slow { Stop::TooSlow } else { self.stop() }
    }
}

/// Purpose: runs `command` on `input` within `limits`, and leaves none of it running. An error is
/// a fault of the machine, and never of the program.
///
/// Contract: `run : Command, Limits, string -> io::Result<Execution>`
pub fn run(mut command: Command, limits: Limits, input: &str) -> io::Result<Execution> {
    command.env("RUST_BACKTRACE", "0");
    let (child, output) = start::piped(command)?;
    let mut process = Process(child);
    let (transcript, (open, closed)) = (Arc::<Mutex<Transcript>>::default(), mpsc::channel::<()>());
    let heard = Arc::clone(&transcript);
    thread::Builder::new().spawn(move || {
        transcript::listen(output, &heard);
        drop(open);
    })?;
    if let Some(mut pipe) = process.0.stdin.take() {
        // A program that ends without reading its input is judged by what it printed.
        let _: io::Result<()> = pipe.write_all(input.as_bytes());
    }
    let ending = supervise(&mut process.0, limits, &closed, &transcript)?;
    // The output closes by itself, unless the program has left another one running.
    let is_open = |wait| closed.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if ending.is_ok() && is_open(Duration::from_secs(2)) {
        system::kill(&process.0);
    }
    drop(process);
    is_open(Duration::from_secs(2));
    let transcript = mem::take(&mut *transcript.lock().expect("no listener panics"));
    let succeeded = ending.as_ref().is_ok_and(ExitStatus::success);
    if !succeeded && SANDBOX_TOOLS.iter().any(|name| transcript.all().starts_with(name)) {
        return Err(io::Error::other(format!("the sandbox failed: {}", transcript.all().trim())));
    }
    let is_flood = |stop: &Stop| stop.is_late() && transcript.bytes > FLOOD;
    let limit = ending.err().map(|stop| if is_flood(&stop) { Stop::PrintsTooMuch } else { stop });
    Ok(Execution { succeeded, limit, transcript })
}

/// Purpose: waits until `child` ends or passes one of `limits`, and notes in its `transcript` how
/// many seconds it is charged. Its output being `closed` is the sign that it is about to end.
///
/// Contract: `supervise : Child, Limits, Receiver<()>, Mutex<Transcript>
/// -> io::Result<Result<ExitStatus, Stop>>`
fn supervise(
    child: &mut Child,
    limits: Limits,
    closed: &Receiver<()>,
    transcript: &Mutex<Transcript>,
) -> io::Result<Result<ExitStatus, Stop>> {
    let (started, mut glanced) = (Instant::now(), Instant::now());
    let (mut worked, mut slept) = (0.0_f64, 0.0);
    loop {
        if closed.recv_timeout(system::GLANCE) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(Duration::from_micros(250));
        }
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::Error::other("interrupted"));
        }
        if let Some(status) = child.try_wait()? {
            // Windows kills nothing: it refuses memory.
            #[cfg(unix)]
            if std::os::unix::process::ExitStatusExt::signal(&status) == Some(9) {
                return Err(io::Error::other("the system ended a program. Is its memory full?"));
            }
            return Ok(Ok(status));
        }
        if glanced.elapsed() < system::GLANCE {
            continue;
        }
        glanced = Instant::now();
        let usage = system::usage(child);
        if !usage.is_busy && usage.seconds <= worked {
            slept += system::GLANCE.as_secs_f64();
        }
        worked = worked.max(usage.seconds);
        transcript.lock().expect("no listener panics").seconds = worked + slept;
        if usage.bytes > limits.megabytes << 20 {
            return Ok(Err(Stop::OutOfMemory));
        }
        if worked + slept > limits.seconds {
            return Ok(Err(Stop::NeverEnds));
        }
        if started.elapsed().as_secs_f64() > 120.0 + 60.0 * limits.seconds {
            return Err(io::Error::other("this computer is too busy to give a program its time"));
        }
    }
}
