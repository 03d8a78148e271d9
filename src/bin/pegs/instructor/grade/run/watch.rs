//! Running one program to its end, or to a limit.

use std::fs;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// The most memory that a program and its children may hold, in bytes.
pub const MEMORY: u64 = 512 << 20;
/// How many bytes are kept from the start of a program's output, and again from its end.
const KEPT: usize = 32 << 10;
/// How often a program's use of time and memory is looked at.
const GLANCE: Duration = Duration::from_millis(60);
/// How many times between two glances it is asked whether it has ended, which costs far less.
const NAPS: u32 = 15;

/// Whether the instructor has pressed Ctrl-C.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// An ending is why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// It stopped by itself.
    Exited(ExitStatus),
    /// It used up its time.
    OutOfTime,
    /// It used up its memory.
    OutOfMemory,
}

/// A run is what a program left behind.
pub struct Run {
    /// Why it stopped.
    pub ending: Ending,
    /// What it printed, less the middle if there was much.
    pub output: String,
    /// How many seconds it was charged.
    pub seconds: f64,
}

/// A usage is what some processes have used so far.
#[derive(Default)]
struct Usage {
    /// Seconds on a processor.
    seconds: f64,
    /// Bytes of memory.
    memory: u64,
    /// Whether any is running, or waiting for a processor or a disk.
    busy: bool,
}

impl Run {
    /// Purpose: tells whether the program ended by itself, and said that all was well.
    ///
    /// Contract: `succeeded : Run -> boolean`
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Purpose: runs `command` with no input for at most `seconds`, and leaves none of it running.
///
/// Contract: `run : Command, number -> Result<Run>`
pub fn run(mut command: Command, seconds: f64) -> Result<Run> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let spawned = command.spawn();
    let mut child =
        spawned.with_context(|| format!("could not start {:?}", command.get_program()))?;
    drop(command);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(both_ends(reader)));
    let watched = watch(&mut child, seconds);
    // The output ends by itself unless something is still running.
    let is_over = matches!(watched, Ok((Ending::Exited(_), _)));
    let output = is_over.then(|| receiver.recv_timeout(GLANCE * 5).ok()).flatten();
    let output = output.unwrap_or_else(|| {
        end(&mut child);
        receiver.recv_timeout(Duration::from_secs(10)).unwrap_or_default()
    });
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    let (ending, seconds) = watched?;
    Ok(Run { ending, output, seconds })
}

/// Purpose: waits until `child` ends or passes a limit, and tells how long it was charged for.
///
/// A program is charged for working and for sleeping, but not for waiting its turn, so a busy
/// machine fails nobody. Where the system doesn't tell these apart, it is charged a third of the
/// time on the clock.
///
/// Contract: `watch : Child, number -> Result<(Ending, number)>`
fn watch(child: &mut Child, allowed: f64) -> Result<(Ending, f64)> {
    let (started, mut worked, mut slept) = (Instant::now(), 0.0_f64, 0.0);
    loop {
        for _ in 0..NAPS {
            thread::sleep(GLANCE / NAPS);
            if let Some(status) = child.try_wait()? {
                return Ok((Ending::Exited(status), worked + slept));
            }
        }
        let (mut usage, clock) = (Usage::default(), started.elapsed().as_secs_f64());
        match add_usage(child.id(), &mut usage) {
            Some(()) if usage.busy => worked = worked.max(usage.seconds),
            Some(()) => slept += GLANCE.as_secs_f64(),
            None => worked = clock / 3.0,
        }
        if usage.memory > MEMORY {
            return Ok((Ending::OutOfMemory, worked + slept));
        }
        let is_stuck = clock > 60.0 + 30.0 * allowed;
        if worked + slept > allowed || is_stuck || INTERRUPTED.load(Ordering::Relaxed) {
            return Ok((Ending::OutOfTime, allowed));
        }
    }
}

/// Purpose: adds what `process` and its descendants use to `usage`, if Linux's `/proc` tells.
///
/// Contract: `add_usage : number, Usage -> () or false`
fn add_usage(process: u32, usage: &mut Usage) -> Option<()> {
    let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).ok();
    read(&format!("task/{process}/children"))?;
    // Its own time and its finished children's, in hundredths of a second.
    let ticks: u64 = fields(&read("stat")?).skip(11).take(4).flat_map(str::parse::<u64>).sum();
    usage.seconds += ticks as f64 / 100.0;
    let status = read("status")?;
    let held = status.lines().filter(|it| it.starts_with("RssAnon") || it.starts_with("RssShmem"));
    usage.memory +=
        held.flat_map(str::split_whitespace).flat_map(str::parse::<u64>).sum::<u64>() << 10;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let read = |file| fs::read_to_string(thread.path().join(file)).unwrap_or_default();
        usage.busy |= matches!(fields(&read("stat")).next(), Some("R" | "D"));
        for child in read("children").split_whitespace().flat_map(str::parse) {
            add_usage(child, usage);
        }
    }
    Some(())
}

/// Purpose: lists the fields of a process's `stat` file that follow its name.
///
/// Contract: `fields : string -> (listof string)`
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// Purpose: kills `child` and whatever it has started.
///
/// Contract: `end : Child -> ()`
fn end(child: &mut Child) {
    let id = child.id().to_string();
    let mut killer = Command::new(if cfg!(windows) { "taskkill" } else { "/bin/sh" });
    match cfg!(windows) {
        true => killer.args(["/F", "/T", "/PID", &id]),
        false => killer.args(["-c", &format!("kill -s KILL -- -{id}")]),
    };
    // Each of these fails only if there is nothing left to kill.
    let _ = (killer.output(), child.kill(), child.wait());
}

/// Purpose: reads all of `output`, and keeps only its start and its end.
///
/// Contract: `both_ends : Read -> string`
fn both_ends(mut output: impl Read) -> String {
    let (mut kept, mut chunk, mut cut) = (Vec::new(), vec![0; KEPT], false);
    while let Ok(length @ 1..) = output.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
            cut = true;
        }
    }
    if cut {
        kept.splice(KEPT..KEPT, *b"\n[more was printed]\n");
    }
    String::from_utf8_lossy(&kept).replace("\r\n", "\n")
}
