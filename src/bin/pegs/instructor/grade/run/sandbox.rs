//! The walls around a submission's code, which bubblewrap builds.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::watch::MEMORY;

/// The most processes and threads in a sandbox.
const PROCESSES: u32 = 64;
/// The size of a sandbox's scratch folder, and of the largest file, in bytes.
const DISK: u64 = 64 << 20;
/// The user and group that own nothing.
const NOBODY: u32 = 65534;

/// What the compiler and linker need of the system. The rest of it is out of sight.
const SYSTEM: [&str; 10] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/nix/store",
];

/// The options that cut a sandbox off from the network, the terminal and other processes.
const WALLS: &str = "--unshare-all --unshare-user --disable-userns --die-with-parent --new-session \
                     --proc /proc --dev /dev --remount-ro /dev";

/// A sandbox is the way in which submissions' code is confined on this machine.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum Sandbox {
    /// Under bubblewrap.
    Bubblewrap,
    /// Not at all, at the instructor's request.
    Absent,
}

/// A view is the files and folders that a program may use. Each keeps its own path.
#[derive(Clone, Default)]
pub struct View {
    /// Those that it may only read.
    pub readable: Vec<PathBuf>,
    /// Those that it may also change.
    pub writable: Vec<PathBuf>,
}

impl Sandbox {
    /// Purpose: gives bubblewrap if it works here, and otherwise says why not and what to do.
    ///
    /// Contract: `find : -> Result<Sandbox>`
    pub fn find() -> Result<Sandbox> {
        try_bubblewrap().map(|()| Sandbox::Bubblewrap).map_err(|why| {
            anyhow::anyhow!(
                "there is no sandbox here, so no submission was run: {why:#}\n\
                 Without one, a submission can read, change or delete any of your files.\n\
                 On a machine that you can throw away, add --no-sandbox. \
                 --stage review runs no code and needs none."
            )
        })
    }

    /// Purpose: makes the command that runs `program` in `folder`, with only `view` in sight.
    ///
    /// Contract: `command : Sandbox, Path, Path, View -> Command`
    pub fn command(self, program: &Path, folder: &Path, view: &View) -> Command {
        if self == Sandbox::Absent {
            return unconfined(program, folder);
        }
        let paths: Vec<&PathBuf> = view.readable.iter().chain(&view.writable).collect();
        let mut command = Command::new("bwrap");
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        let sources = if is_root() {
            step_down(&mut command, &paths)
        } else {
            paths.iter().map(Into::into).collect()
        };
        command.args(WALLS.split(' ')).args(["--size", &DISK.to_string(), "--tmpfs", "/tmp"]);
        command.args(SYSTEM.iter().flat_map(|path| ["--ro-bind-try", path, path]));
        for (source, path) in sources.iter().zip(paths) {
            let how = if view.writable.contains(path) { "--bind" } else { "--ro-bind" };
            command.arg(how).arg(source).arg(path);
        }
        command.args(["--remount-ro", "/", "--setenv", "PATH", "/usr/bin:/bin", "--chdir"]);
        command.arg(folder).args(["prlimit", &format!("--nproc={PROCESSES}")]);
        command.args(limits()).arg(program);
        command
    }
}

/// Purpose: starts an empty sandbox, to learn whether that can be done.
///
/// Contract: `try_bubblewrap : -> Result<()>`
fn try_bubblewrap() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "bubblewrap needs Linux. Grade in a Linux machine or WSL 2."
    );
    let mut trial = Sandbox::Bubblewrap.command("true".as_ref(), "/".as_ref(), &View::default());
    let output = trial.stdin(Stdio::null()).output().ok().context(
        "bubblewrap is not installed. On Debian or Ubuntu, run `sudo apt install bubblewrap`.",
    )?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        bail!(
            "bubblewrap could not start ({}). It must be version 0.8 or later, and be allowed \
             to make user namespaces, which many containers forbid.",
            said.trim()
        );
    }
    Ok(())
}

/// Purpose: makes `command` give up being root, on whom Linux enforces no limit on processes.
/// Each of `paths` is first mounted where anyone can reach it, and those places are returned.
///
/// Contract: `step_down : Command, (listof PathBuf) -> (listof OsString)`
fn step_down(command: &mut Command, paths: &[&PathBuf]) -> Vec<OsString> {
    let places: Vec<OsString> = (0..paths.len()).map(|n| format!("/run/{n}").into()).collect();
    command.args(["--die-with-parent", "--dev-bind", "/", "/", "--tmpfs", "/run"]);
    for (path, place) in paths.iter().zip(&places) {
        command.arg("--bind").arg(path).arg(place);
    }
    // `unshare` stays root, so its death can still end a sandbox that belongs to another user.
    command.args(["unshare", "--fork", "setpriv", "--clear-groups"]);
    command.args([format!("--reuid={NOBODY}"), format!("--regid={NOBODY}"), "bwrap".into()]);
    places
}

/// Purpose: makes the command that runs `program` in `folder` with no walls, but with what limits
/// the system offers. Root hands over to `PEGS_USER`, a user's number, if that is set.
///
/// Contract: `unconfined : Path, Path -> Command`
fn unconfined(program: &Path, folder: &Path) -> Command {
    let prlimit = Path::new("/usr/bin/prlimit");
    let mut command = Command::new(if prlimit.exists() { prlimit } else { program });
    if prlimit.exists() {
        command.args(limits());
        if let Some(user) = std::env::var("PEGS_USER").ok().filter(|_| is_root()) {
            command.args([&format!("--nproc={PROCESSES}"), "setpriv", "--clear-groups"]);
            command.args([format!("--reuid={user}"), format!("--regid={user}")]);
        }
        command.arg(program);
    }
    command.current_dir(folder);
    command
}

/// Purpose: gives the options with which `prlimit` bounds each process's memory and files.
///
/// Contract: `limits : -> (listof string)`
fn limits() -> [String; 4] {
    [
        format!("--data={MEMORY}"),
        format!("--fsize={DISK}"),
        "--nofile=256".into(),
        "--core=0".into(),
    ]
}

/// Purpose: tells whether this program runs as root on Linux.
///
/// Contract: `is_root : -> boolean`
fn is_root() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().any(|line| line.starts_with("Uid:\t0\t"))
}
