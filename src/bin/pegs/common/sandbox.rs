//! The walls around a submission's code, which bubblewrap builds.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pegs::harness::{Access, Compiler};

/// The most processes and threads in a sandbox.
const PROCESSES: u32 = 64;
/// The size of a sandbox's scratch folder, and of the largest file, in bytes.
const DISK: u64 = 64 << 20;
/// The least memory that a process is allowed, in megabytes, since the compiler needs so much.
const LEAST_MEMORY: u64 = 512;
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
const WALLS: &str = "--unshare-all --unshare-user --die-with-parent --new-session \
                     --proc /proc --dev /dev --remount-ro /dev";

/// What to do where bubblewrap is installed, and may not make a user namespace.
const REMEDY: &str = "It must be allowed to make user namespaces, which many containers forbid.
On Ubuntu 24.04 and later, AppArmor forbids it too. To allow it, put this line in the file
/etc/apparmor.d/bwrap, and run `sudo apparmor_parser -r /etc/apparmor.d/bwrap`:
    abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }";

/// A sandbox is the way in which submissions' code is confined on this machine.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum Sandbox {
    /// Under bubblewrap. Before version 0.8 it cannot forbid user namespaces inside, and before 0.7
    /// it cannot limit the size of the scratch folder.
    Bubblewrap { forbids_namespaces: bool, limits_size: bool },
    /// Not at all, at the instructor's request.
    Absent,
}

impl Sandbox {
    /// Purpose: gives bubblewrap if it works here, and otherwise says why not and what to do.
    ///
    /// Contract: `find : -> Result<Sandbox>`
    pub fn find() -> Result<Sandbox> {
        try_bubblewrap().map_err(|why| {
            anyhow::anyhow!(
                "there is no sandbox here, so no submission was run: {why:#}\n\
                 Without one, a submission can read, change or delete any of your files.\n\
                 On a machine that you can throw away, add --no-sandbox."
            )
        })
    }

    /// Purpose: gives `compiler`, with every program that it starts in this sandbox and within
    /// `megabytes`.
    ///
    /// Contract: `confine : Sandbox, Compiler, number -> Compiler`
    pub fn confine(self, compiler: Compiler, megabytes: u64) -> Compiler {
        compiler.confined(move |program, access| {
            #[cfg_attr(not(unix), expect(unused_mut))]
            let mut command = self.wrap(program, access, &limits(megabytes));
            // Only the grader is then told of Ctrl-C, and none of its programs seems to have crashed.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            command
        })
    }

    /// Purpose: wraps `program` in the walls that leave it `access`, and in `prlimit`'s `limits`.
    ///
    /// Contract: `wrap : Sandbox, Path, Access, (listof string) -> Command`
    fn wrap(self, program: &Path, access: &Access, limits: &[String]) -> Command {
        let Sandbox::Bubblewrap { forbids_namespaces, limits_size } = self else {
            return unconfined(program, &access.folder, limits);
        };
        let paths: Vec<&PathBuf> = access.readable.iter().chain(&access.writable).collect();
        let mut command = Command::new("bwrap");
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        let sources = if is_root() {
            step_down(&mut command, &paths)
        } else {
            paths.iter().map(Into::into).collect()
        };
        command.args(WALLS.split(' ')).args(forbids_namespaces.then_some("--disable-userns"));
        if limits_size {
            command.args(["--size", &DISK.to_string()]);
        }
        command.args(["--tmpfs", "/tmp"]);
        command.args(SYSTEM.iter().flat_map(|path| ["--ro-bind-try", path, path]));
        for (source, path) in sources.iter().zip(paths) {
            let how = if access.writable.contains(path) { "--bind" } else { "--ro-bind" };
            command.arg(how).arg(source).arg(path);
        }
        command.args(["--remount-ro", "/", "--setenv", "PATH", "/usr/bin:/bin", "--chdir"]);
        command.arg(&access.folder).args(["prlimit", &format!("--nproc={PROCESSES}")]);
        command.args(limits).arg(program);
        command
    }
}

/// Purpose: finds what this machine's bubblewrap can do, and starts an empty sandbox with it.
///
/// Contract: `try_bubblewrap : -> Result<Sandbox>`
fn try_bubblewrap() -> Result<Sandbox> {
    ensure!(
        cfg!(target_os = "linux"),
        "bubblewrap needs Linux. On Windows, grade in WSL 2. For a Mac, see \"The sandbox\" in \
         book/src/instructors/running.md."
    );
    let help = Command::new("bwrap").arg("--help").output().ok().context(
        "bubblewrap is not installed. On Debian or Ubuntu, run `sudo apt install bubblewrap`.",
    )?;
    let has = |option| String::from_utf8_lossy(&help.stdout).contains(option);
    let sandbox = Sandbox::Bubblewrap {
        forbids_namespaces: has("--disable-userns"),
        limits_size: has("--size"),
    };
    let nothing = Access { folder: "/".into(), ..Access::default() };
    let output = sandbox.wrap("true".as_ref(), &nothing, &limits(0)).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "bubblewrap could not start ({}).\n{REMEDY}", said.trim());
    Ok(sandbox)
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

/// Purpose: makes the command that runs `program` in `folder` with no walls, but with those of
/// `limits` that the system offers. Root hands over to `PEGS_USER`, a user's number, if that is set.
///
/// Contract: `unconfined : Path, Path, (listof string) -> Command`
fn unconfined(program: &Path, folder: &Path, limits: &[String]) -> Command {
    let prlimit = Path::new("/usr/bin/prlimit");
    let mut command = Command::new(if prlimit.exists() { prlimit } else { program });
    if prlimit.exists() {
        command.args(limits);
        if let Some(user) = std::env::var("PEGS_USER").ok().filter(|_| is_root()) {
            command.args([&format!("--nproc={PROCESSES}"), "setpriv", "--clear-groups"]);
            command.args([format!("--reuid={user}"), format!("--regid={user}")]);
        }
        command.arg(program);
    }
    command.current_dir(folder);
    command
}

/// Purpose: gives the options with which `prlimit` bounds each process's files, and its memory to
/// `megabytes`.
///
/// Contract: `limits : number -> (listof string)`
fn limits(megabytes: u64) -> [String; 4] {
    [
        format!("--data={}", megabytes.max(LEAST_MEMORY) << 20),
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
