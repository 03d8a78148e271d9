//! The student's source files, which cargo keeps in `src` below the folder that the checks run in.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use pegs::harness::Source;

/// Purpose: reads the crate that is being checked.
///
/// Contract: `read : -> io::Result<Source>`
pub fn read() -> io::Result<Source> {
    let package = env::var("CARGO_PKG_NAME").unwrap_or("project".into());
    Source::read(&package.replace('-', "_"), Path::new("."))
}

/// Purpose: gives the folder of this program, in which whatever else is built is put too.
///
/// Contract: `build_folder : -> io::Result<PathBuf>`
pub fn build_folder() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(""))
}

/// Purpose: refuses to go on if this very program has been run before on other source files.
///
/// Contract: `ensure_compiled : -> io::Result<()>`
///
/// Cargo goes by dates. It does not compile a saved copy that is put back with its old date, and
/// the results would be those of the file that was replaced.
pub fn ensure_compiled() -> io::Result<()> {
    let program = env::current_exe()?;
    let built = format!("{:?} ", fs::metadata(&program)?.modified()?);
    let mut digest = DefaultHasher::new();
    read()?.hash(&mut digest);
    let now = format!("{built}{}", digest.finish());
    let note = program.with_extension("source");
    if fs::read_to_string(&note).is_ok_and(|then| then.starts_with(&built) && then != now) {
        fs::remove_file(&note)?;
        File::options().write(true).open("src/lib.rs")?.set_modified(SystemTime::now())?;
        return Err(io::Error::other("cargo had not noticed your latest change. Run it again"));
    }
    // Where the note cannot be written, cargo is simply trusted.
    let _: io::Result<()> = fs::write(&note, now);
    Ok(())
}
