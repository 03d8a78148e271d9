//! Calling `rustc` on a student's files, in a folder of their own.

use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::child::{self, Execution};
use super::stop::opening;
use super::{Folder, Stop, folder};
use crate::limits::Limits;

/// What the compiler may use on one crate.
const COMPILING: Limits = Limits { seconds: 60.0, megabytes: 2048 };

/// The options of every compilation. Overflow is checked, as it is under `cargo test`.
const FLAGS: &str = "--edition=2024 --color=never -Awarnings -Ccodegen-units=1 -Cembed-bitcode=no \
                     -Coverflow-checks=on -Cstrip=debuginfo";

/// What the system says when it lacks room for a file, or for a process.
const SHORTAGES: [&str; 4] =
    ["No space left", "not enough space", "quota exceeded", "temporarily unavailable"];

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
    /// The folder in which our own code is kept, once it has been compiled.
    pub cache: PathBuf,
    /// Whether its work on a team's code is kept there too. That is only for a student's own
    /// computer: in grading, no project may see what another has left.
    pub(super) is_at_home: bool,
    launcher: Launcher,
}

/// A workspace is a folder in which one piece of work is built and run.
pub struct Workspace<'a> {
    /// What builds and runs it.
    pub(super) compiler: &'a Compiler,
    /// The folder.
    pub folder: Folder,
    /// A folder of compiled libraries, which can be read from here.
    libraries: Option<PathBuf>,
    /// The folder in which the compiler keeps its work for the next time, if it does, and the lock
    /// on that.
    earlier: Option<(PathBuf, File)>,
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
        let (sysroot, standard, cache) = (sysroot.into(), standard.into(), scratch.0.clone());
        Ok(Compiler { sysroot, standard, scratch, cache, is_at_home: false, launcher })
    }

    /// Purpose: finds Rust, and keeps our own code below `parent` once it is compiled, apart from
    /// what any other Rust has made. If it `is_at_home`, it keeps its work on a team's code too.
    ///
    /// Contract: `keeping : Path, boolean -> io::Result<Compiler>`
    pub fn keeping(parent: &Path, is_at_home: bool) -> io::Result<Compiler> {
        let found = Compiler::find(parent)?;
        let installed = fs::metadata(found.tool("rustc")).and_then(|it| it.modified()).ok();
        let cache = folder::kept(parent, "rust", &(&found.sysroot, installed), |_| Ok(()))?;
        Ok(Compiler { cache, is_at_home, ..found })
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
        self.sysroot.join("bin").join(file_of(name))
    }

    /// Purpose: makes an empty workspace from which `libraries` can be read.
    ///
    /// Contract: `workspace : Compiler, Path or false -> io::Result<Workspace>`
    pub fn workspace(&self, libraries: Option<&Path>) -> io::Result<Workspace<'_>> {
        let (folder, libraries) = (Folder::new(&self.scratch.0, 0o777)?, libraries.map(Into::into));
        Ok(Workspace { compiler: self, folder, libraries, earlier: None })
    }

    /// Purpose: makes an empty workspace for a team's code, which is linked to the kept `libraries`.
    /// At home it has the same path each time, unless another trial is using that, since only then
    /// does the compiler reuse its earlier work.
    ///
    /// Contract: `workspace_for : Compiler, Path -> io::Result<Workspace>`
    pub fn workspace_for(&self, libraries: &Path) -> io::Result<Workspace<'_>> {
        let mut space = self.workspace(Some(libraries))?;
        let lasting = libraries.with_extension("work");
        if self.is_at_home
            && let Ok(lock) = File::create(libraries.with_extension("lock"))
            && lock.try_lock().is_ok()
        {
            // A trial that was interrupted has left its files here.
            let _: io::Result<()> = fs::remove_dir_all(&lasting);
            if fs::rename(&space.folder.0, &lasting).is_ok() {
                space.folder.0 = lasting;
                space.earlier = Some((libraries.with_extension("earlier"), lock));
            }
        }
        Ok(space)
    }

    /// Purpose: checks that there is room on the disk, and that a program can be built and run. Do
    /// so before something odd is blamed on a student.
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
            self.compiler.prove()?;
        }
        let limit = run.limit.map(|_| "The compiler ran out of time or memory.".into());
        Ok(Err(Stop::Uncompiled(limit.unwrap_or_else(|| opening(&said)))))
    }

    /// Purpose: compiles `source`, which is no team's, with `options` into the file `made`. That
    /// may lie in any folder on the same disk. A failure is an error.
    ///
    /// Contract: `make : Workspace, string, Path, (listof string) -> io::Result<()>`
    pub(super) fn make(&self, source: &str, made: &Path, options: &[&str]) -> io::Result<()> {
        let name = made.file_name().unwrap_or_default().to_string_lossy();
        let options = Vec::from_iter(options.iter().map(|it| it.to_string()));
        self.folder.put("main.rs", source)?;
        let built = self.compile("main.rs", &name, &options)?;
        built.map_err(|stop| io::Error::other(stop.words()))?;
        fs::rename(self.folder.0.join(file_of(&name)), made.with_file_name(file_of(&name)))
    }

    /// Purpose: makes the command that runs `program` here, which may change only `writable`. Its
    /// path may start from this folder, and needs no `.exe`.
    ///
    /// Contract: `command : Workspace, Path, Path or false -> Command`
    pub fn command(&self, program: impl AsRef<Path>, writable: Option<&Path>) -> Command {
        let (folder, compiler) = (self.folder.0.clone(), self.compiler);
        let program = folder.join(program).with_extension(EXE_EXTENSION);
        let mut readable = vec![compiler.tool("rustc"), compiler.sysroot.join("lib")];
        readable.extend(self.libraries.iter().chain([&folder]).cloned());
        let writable = writable.into_iter().map(PathBuf::from).collect();
        let mut command = (compiler.launcher)(&program, &Access { folder, readable, writable });
        command.envs([("CARGO_PKG_NAME", "project"), ("CARGO_PKG_VERSION", "0.0.0")]);
        command.env("CARGO_MANIFEST_DIR", &self.folder.0);
        command
    }

    /// Purpose: runs the compiler on `root` with `options`, to make `made`.
    ///
    /// Contract: `rustc : Workspace, string, string, (listof string) -> io::Result<Execution>`
    fn rustc(&self, root: &str, made: &str, options: &[String]) -> io::Result<Execution> {
        let mut rustc = self.command(self.compiler.tool("rustc"), Some(&self.folder.0));
        rustc.args(FLAGS.split(' '));
        if cfg!(target_os = "linux") {
            // Linking is much quicker when the standard library is not copied into each program.
            rustc.arg("-Cprefer-dynamic");
            rustc.arg(format!("-Clink-arg=-Wl,-rpath,{}", self.compiler.standard));
        }
        if let Some((earlier, _)) = &self.earlier {
            // In small parts that stay apart, only the parts that have changed are compiled again.
            rustc.args(["-Ccodegen-units=256", "-Clto=off"]);
            rustc.arg(format!("-Cincremental={}", earlier.join(made).display()));
        }
        rustc.args(made.ends_with(".rlib").then_some("--crate-type=rlib"));
        rustc.arg("-o").arg(file_of(made));
        // A name that starts in this way would be taken for an option, or for a file of options.
        let prefix = if root.starts_with(['-', '@']) { "./" } else { "" };
        rustc.args(options).arg(format!("{prefix}{root}"));
        child::run(rustc, COMPILING, "")
    }
}

/// Purpose: names the file of `made`, which is a library if it ends in `.rlib`, or else a program.
///
/// Contract: `file_of : string -> PathBuf`
pub fn file_of(made: &str) -> PathBuf {
    if made.ends_with(".rlib") {
        made.into()
    } else {
        Path::new(made).with_extension(EXE_EXTENSION)
    }
}
