//! Compiling and running submissions, each on a desk of its own, within limits.

pub mod answers;
mod desk;
pub mod exercise;
pub mod project;
mod sandbox;
pub mod tests;
mod watch;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::TempDir;

use super::store::{self, Cache};
use desk::Desk;
pub use sandbox::Sandbox;
use watch::{Ending, INTERRUPTED, Run};

/// How many seconds the compiler may work on one crate.
const COMPILING: f64 = 30.0;
/// The options of every compilation. Overflow is checked, as it is under `cargo test`.
const FLAGS: &str = "--edition=2024 --color=never -Ccodegen-units=1 -Cembed-bitcode=no \
                     -Coverflow-checks=on -Cstrip=debuginfo";

/// A workshop is all that is needed to try submissions.
pub struct Workshop {
    /// How their code is confined.
    sandbox: Sandbox,
    /// The folder in which Rust is installed.
    toolchain: PathBuf,
    /// The options of every compilation on this machine.
    flags: Vec<String>,
    /// A folder for the desks, which is deleted afterwards.
    scratch: TempDir,
    /// How long a submission may work at one task.
    seconds: f64,
    /// Results from earlier runs.
    cache: Cache,
    /// The fingerprint of everything here that could change a result.
    conditions: String,
}

/// A stop is how a team's code came to give no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stop {
    /// The compiler refused it, with these words.
    Uncompiled(String),
    /// It compiles, but a call of its `answer` does not, with these words.
    Uncallable(String),
    /// It panicked, with these words.
    Panicked(String),
    /// It ran out of stack.
    Overflowed,
    /// It ended the whole program.
    Exited,
    /// It ran out of time.
    OutOfTime,
    /// It ran out of memory.
    OutOfMemory,
    /// It was not tried, because something before it reached a limit.
    NotTried,
}

impl Workshop {
    /// Purpose: finds Rust, and sets up to run code in `sandbox` for `seconds` at a time.
    ///
    /// Contract: `open : Sandbox, number, Cache -> Result<Workshop>`
    pub fn open(sandbox: Sandbox, seconds: f64, cache: Cache) -> Result<Workshop> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let scratch = tempfile::Builder::new().prefix("pegs-").tempdir()?;
        permit(scratch.path(), 0o711)?;
        let ask = |arguments: &[&str]| {
            let asked = Command::new("rustc").args(arguments).current_dir(&scratch).output();
            let said = asked.ok().filter(|output| output.status.success());
            let said =
                said.context("could not run rustc. Install Rust, and put it on your PATH")?;
            anyhow::Ok(String::from_utf8_lossy(&said.stdout).trim().to_string())
        };
        let toolchain = ask(&["--print", "sysroot"])?.into();
        let mut flags: Vec<String> = FLAGS.split(' ').map(String::from).collect();
        if cfg!(target_os = "linux") {
            // Linking is much quicker when the standard library is not copied into each program.
            let shared = ask(&["--print", "target-libdir"])?;
            flags.extend(["-Cprefer-dynamic".into(), format!("-Clink-arg=-Wl,-rpath,{shared}")]);
        }
        let built = fs::metadata(std::env::current_exe()?)?;
        let grader = (built.len(), format!("{:?}", built.modified().ok()));
        let conditions = store::fingerprint(&(grader, ask(&["-V"])?, sandbox, seconds));
        Ok(Workshop { sandbox, toolchain, flags, scratch, seconds, cache, conditions })
    }

    /// Purpose: gives the result of `work` on `input`, from the cache if it has been done before,
    /// and tells whether it had to be done now.
    ///
    /// Contract: `once : Workshop, Serialize, (-> Result<T>) -> Result<(T, boolean)>`
    fn once<T: Serialize + DeserializeOwned>(
        &self,
        input: &impl Serialize,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(T, bool)> {
        let key = store::fingerprint(&(&self.conditions, input));
        if let Some(result) = self.cache.recall(&key) {
            return Ok((result, false));
        }
        let result = work()?;
        self.cache.keep(&key, &result)?;
        Ok((result, true))
    }

    /// Purpose: makes an empty desk from which `libraries` can be read.
    ///
    /// Contract: `desk : Workshop, Path -> Result<Desk>`
    fn desk<'a>(&'a self, libraries: &'a Path) -> Result<Desk<'a>> {
        Ok(Desk { workshop: self, folder: self.folder()?, libraries, flags: self.flags.clone() })
    }

    /// Purpose: makes a scratch folder that any user who knows its name may write in.
    ///
    /// Contract: `folder : Workshop -> Result<TempDir>`
    fn folder(&self) -> Result<TempDir> {
        let folder = tempfile::Builder::new().rand_bytes(16).tempdir_in(&self.scratch)?;
        permit(folder.path(), 0o777)?;
        Ok(folder)
    }
}

impl Stop {
    /// Purpose: tells why the program of `run` stopped before it had finished.
    ///
    /// Contract: `of : Run -> Stop`
    fn of(run: &Run) -> Stop {
        match run.ending {
            Ending::OutOfTime => Stop::OutOfTime,
            Ending::OutOfMemory => Stop::OutOfMemory,
            _ if run.output.contains("has overflowed its stack") => Stop::Overflowed,
            _ if run.output.contains("memory allocation of") => Stop::OutOfMemory,
            _ => Stop::Exited,
        }
    }

    /// Purpose: tells whether this stop ends all of a submission's checks.
    ///
    /// Contract: `is_limit : Stop -> boolean`
    fn is_limit(&self) -> bool {
        matches!(self, Stop::OutOfTime | Stop::OutOfMemory)
    }
}

/// Purpose: tells whether the instructor has asked for the grading to stop.
///
/// Contract: `is_interrupted : -> boolean`
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Purpose: runs `command` for at most `seconds`. A sandbox that fails is no fault of the team's,
/// so that is an error and not a result.
///
/// Contract: `run : Command, number -> Result<Run>`
fn run(command: Command, seconds: f64) -> Result<Run> {
    let run = watch::run(command, seconds)?;
    let walls = ["bwrap: ", "prlimit: ", "setpriv: ", "unshare: "];
    if !run.succeeded() && walls.iter().any(|name| run.output.starts_with(name)) {
        bail!("{}", opening(&run.output));
    }
    Ok(run)
}

/// Purpose: gives as much of the start of `output` as a person would read.
///
/// Contract: `opening : string -> string`
fn opening(output: &str) -> String {
    let lines = output.trim().lines().take(40).map(|line| line.chars().take(200).collect());
    lines.collect::<Vec<String>>().join("\n")
}

/// Purpose: spells `path` so that no program can take it for an option or a file of options.
///
/// Contract: `not_an_option : string -> string`
fn not_an_option(path: &str) -> String {
    if path.starts_with(['-', '@']) { format!("./{path}") } else { path.into() }
}

/// Purpose: gives the name of the file that holds the program `name` on this system.
///
/// Contract: `program : string -> string`
fn program(name: &str) -> String {
    format!("{name}{EXE_SUFFIX}")
}

/// Purpose: sets who may use `path`, since a sandbox may belong to another user.
///
/// Contract: `permit : Path, number -> Result<()>`
#[cfg_attr(not(unix), expect(unused_variables))]
fn permit(path: &Path, mode: u32) -> Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    Ok(())
}
