//! Calling `rustc` on a student's files, in a folder of their own.

use std::env::consts::EXE_SUFFIX;
use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, path};

use super::child::{self, Limits, Run};
use super::stop::{Stop, opening};

/// What the compiler may use on one crate.
const COMPILING: Limits = Limits { seconds: 60.0, megabytes: 2048 };

/// The options of every compilation. Overflow is checked, as it is under `cargo test`.
const FLAGS: &str = "--edition=2024 --color=never -Awarnings -Ccodegen-units=1 -Cembed-bitcode=no \
                     -Coverflow-checks=on -Cstrip=debuginfo";

/// What the system says when it lacks room for a file, or for a process.
const SHORTAGES: [&str; 4] =
    ["No space left", "not enough space", "quota exceeded", "temporarily unavailable"];

/// A folder is a new one, with a name that nobody can guess. Dropping it deletes it.
pub struct Folder(pub PathBuf);

/// An access is what a program may use. Each file and folder keeps its own path.
#[derive(Default)]
pub struct Access {
    /// The folder in which it runs.
    pub folder: PathBuf,
    /// What it may only read.
    pub readable: Vec<PathBuf>,
    /// What it may also change.
    pub writable: Vec<PathBuf>,
}

/// A launcher makes the command that runs a program with an access.
type Launcher = Box<dyn Fn(&Path, &Access) -> Command + Send + Sync>;

/// A compiler is one installation of Rust, with a way to run what it makes.
pub struct Compiler {
    /// The folder in which Rust is installed.
    pub sysroot: PathBuf,
    /// The folder of its standard library.
    standard: String,
    /// The folder that holds every workspace.
    scratch: Folder,
    /// How programs are started.
    launcher: Launcher,
}

/// A workspace is a folder in which one piece of work is built and run.
pub struct Workspace<'a> {
    compiler: &'a Compiler,
    /// The folder.
    pub folder: Folder,
    /// A folder of compiled libraries, which can be read from here.
    libraries: Option<&'a Path>,
    /// The folder in which the compiler keeps its work for the next time, if it does.
    pub(super) earlier: Option<PathBuf>,
}

impl Folder {
    /// Purpose: makes a folder in `parent`, which other users may use as far as `mode` allows.
    ///
    /// Contract: `new : Path, number -> io::Result<Folder>`
    pub fn new(parent: &Path, mode: u32) -> io::Result<Folder> {
        let name = format!("pegs-{:016x}", RandomState::new().hash_one(0));
        let path = path::absolute(parent)?.join(name);
        fs::create_dir(&path).map_err(|error| unwritten(&path, &error))?;
        permit(&path, mode)?;
        Ok(Folder(path))
    }

    /// Purpose: writes `bytes` to the file `name` in this folder, and gives its whole path.
    ///
    /// Contract: `put : Folder, string, (listof byte) -> io::Result<PathBuf>`
    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(io::Error::new(io::ErrorKind::InvalidFilename, format!("bad name {name}")));
        }
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| unwritten(&path, &error))?;
        let mut below = path.ancestors().take_while(|&place| place != self.0);
        below.try_for_each(|place| permit(place, 0o777))?;
        Ok(path)
    }
}

impl Drop for Folder {
    /// Purpose: deletes the folder, as far as that can be done.
    ///
    /// Contract: `drop : Folder -> ()`
    fn drop(&mut self) {
        let _: io::Result<()> = fs::remove_dir_all(&self.0);
    }
}

impl Compiler {
    /// Purpose: finds Rust, and makes a scratch folder in `parent`. Programs run unconfined.
    ///
    /// Contract: `find : Path -> io::Result<Compiler>`
    pub fn find(parent: &Path) -> io::Result<Compiler> {
        let scratch = Folder::new(parent, 0o711)?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--print=sysroot", "--print=target-libdir"]).current_dir(&scratch.0);
        let said = child::output(&mut rustc).map(|it| it.stdout).unwrap_or_default();
        let said = String::from_utf8_lossy(&said);
        let [sysroot, standard] = said.lines().collect::<Vec<_>>()[..] else {
            let advice = "could not run rustc. Install Rust, and put it on your PATH";
            return Err(io::Error::other(advice));
        };
        let launcher = Box::new(|program: &Path, access: &Access| {
            let mut command = Command::new(program);
            command.current_dir(&access.folder);
            command
        });
        Ok(Compiler { sysroot: sysroot.into(), standard: standard.into(), scratch, launcher })
    }

    /// Purpose: gives the same compiler, with every program started by `launcher`.
    ///
    /// Contract: `confined : Compiler, (Path, Access -> Command) -> Compiler`
    pub fn confined(
        self,
        launcher: impl Fn(&Path, &Access) -> Command + Send + Sync + 'static,
    ) -> Compiler {
        Compiler { launcher: Box::new(launcher), ..self }
    }

    /// Purpose: gives the path of the program `name` that came with Rust.
    ///
    /// Contract: `tool : Compiler, string -> PathBuf`
    pub fn tool(&self, name: &str) -> PathBuf {
        self.sysroot.join("bin").join(format!("{name}{EXE_SUFFIX}"))
    }

    /// Purpose: makes an empty workspace from which `libraries` can be read.
    ///
    /// Contract: `workspace : Compiler, Path or false -> io::Result<Workspace>`
    pub fn workspace<'a>(&'a self, libraries: Option<&'a Path>) -> io::Result<Workspace<'a>> {
        let folder = Folder::new(&self.scratch.0, 0o777)?;
        Ok(Workspace { compiler: self, folder, libraries, earlier: None })
    }

    /// Purpose: checks that there is room on the disk, and that a program can be built and run.
    ///
    /// Contract: `prove : Compiler -> io::Result<()>`
    pub fn prove(&self) -> io::Result<()> {
        let space = self.workspace(None)?;
        space.folder.put("room", vec![1; 8 << 20])?;
        space.folder.put("main.rs", "fn main() { std::thread::spawn(|| ()).join().unwrap() }")?;
        let mut run = space.rustc("main.rs", "main", &[])?;
        if run.succeeded {
            run = child::run(space.command("main", None), COMPILING, "")?;
        }
        let said = opening(&run.transcript.all());
        let fault = || io::Error::other(format!("Rust does not work here:\n{said}"));
        run.succeeded.then_some(()).ok_or_else(fault)
    }
}

impl Workspace<'_> {
    /// Purpose: compiles the crate that starts at `root`, with `options`, into `made`: a program,
    /// or a library if that ends in `.rlib`. An error is a fault of the machine.
    ///
    /// Contract: `compile : Workspace, string, string, (listof string)
    /// -> io::Result<Result<(), Stop>>`
    pub fn compile(
        &self,
        root: &str,
        made: &str,
        options: &[String],
    ) -> io::Result<Result<(), Stop>> {
        let run = self.rustc(root, made, options)?;
        if run.succeeded {
            return Ok(Ok(()));
        }
        let said = run.transcript.all();
        // The compiler points into the source when the source is to blame.
        if !said.contains(" --> ") {
            if SHORTAGES.iter().any(|words| said.contains(words)) {
                let fault = format!("the disk or the system is full:\n{}", opening(&said));
                return Err(io::Error::other(fault));
            }
            self.prove()?;
        }
        let limit = run.limit.map(|_| "The compiler ran out of time or memory.".into());
        Ok(Err(Stop::Uncompiled(limit.unwrap_or_else(|| opening(&said)))))
    }

    /// Purpose: checks that the machine is sound, before something odd is blamed on a student.
    ///
    /// Contract: `prove : Workspace -> io::Result<()>`
    pub fn prove(&self) -> io::Result<()> {
        self.compiler.prove()
    }

    /// Purpose: makes the command that runs the program `made`, which may change only `writable`.
    ///
    /// Contract: `command : Workspace, string, Path or false -> Command`
    pub fn command(&self, made: &str, writable: Option<&Path>) -> Command {
        self.launch(&self.folder.0.join(format!("{made}{EXE_SUFFIX}")), writable)
    }

    /// Purpose: makes the command that runs `program` here, which may change only `writable`.
    ///
    /// Contract: `launch : Workspace, Path, Path or false -> Command`
    fn launch(&self, program: &Path, writable: Option<&Path>) -> Command {
        let (folder, compiler) = (self.folder.0.clone(), self.compiler);
        let mut readable = vec![compiler.tool("rustc"), compiler.sysroot.join("lib")];
        readable.extend(self.libraries.into_iter().chain([&*folder]).map(PathBuf::from));
        let writable = writable.into_iter().map(PathBuf::from).collect();
        let mut command = (compiler.launcher)(program, &Access { folder, readable, writable });
        command.envs([("CARGO_PKG_NAME", "project"), ("CARGO_PKG_VERSION", "0.0.0")]);
        command.env("CARGO_MANIFEST_DIR", &self.folder.0);
        command
    }

    /// Purpose: runs the compiler on `root` with `options`, to make `made`.
    ///
    /// Contract: `rustc : Workspace, string, string, (listof string) -> io::Result<Run>`
    fn rustc(&self, root: &str, made: &str, options: &[String]) -> io::Result<Run> {
        let mut rustc = self.launch(&self.compiler.tool("rustc"), Some(&self.folder.0));
        rustc.args(FLAGS.split(' '));
        if cfg!(target_os = "linux") {
            // Linking is much quicker when the standard library is not copied into each program.
            rustc.arg("-Cprefer-dynamic");
            rustc.arg(format!("-Clink-arg=-Wl,-rpath,{}", self.compiler.standard));
        }
        if let Some(earlier) = &self.earlier {
            // In small parts that stay apart, only the parts that have changed are compiled again.
            rustc.args(["-Ccodegen-units=256", "-Clto=off"]);
            rustc.arg(format!("-Cincremental={}", earlier.join(made).display()));
        }
        match made.ends_with(".rlib") {
            true => rustc.args(["--crate-type=rlib", "-o", made]),
            false => rustc.arg("-o").arg(format!("{made}{EXE_SUFFIX}")),
        };
        // A name that starts in this way would be taken for an option, or for a file of options.
        let prefix = if root.starts_with(['-', '@']) { "./" } else { "" };
        rustc.args(options).arg(format!("{prefix}{root}"));
        child::run(rustc, COMPILING, "")
    }
}

/// Purpose: says that `path` could not be written, because of `error`.
///
/// Contract: `unwritten : Path, io::Error -> io::Error`
fn unwritten(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("could not write {}: {error}", path.display()))
}

/// Purpose: sets who may use `path`, since a sandbox may belong to another user.
///
/// Contract: `permit : Path, number -> io::Result<()>`
#[cfg_attr(not(unix), expect(unused_variables))]
fn permit(path: &Path, mode: u32) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    Ok(())
}
