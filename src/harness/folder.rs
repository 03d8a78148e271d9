//! Folders that last for one piece of work, and folders that are kept for the next.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::io;
use std::path::{self, Component, Path, PathBuf};

/// A folder is a new one, with a name that nobody can guess. Dropping it deletes it.
pub struct Folder(pub PathBuf);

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

/// Purpose: gives the folder in `parent` that is kept as `name`, for what is made from `source`. The
/// first time, it has to `fill` it. Several programs may ask at once, and each system has its own.
///
/// Contract: `kept : Path, string, Hash, (Path -> io::Result<()>) -> io::Result<PathBuf>`
pub fn kept(
    parent: &Path,
    name: &str,
    source: &impl Hash,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let folder = path::absolute(parent)?.join(format!("{name}-{OS}-{ARCH}-{}", digest(source)));
    let done = folder.join("done");
    if !done.exists() {
        fs::create_dir_all(&folder).map_err(|error| unwritten(&folder, &error))?;
        let lock = File::create(folder.join("lock"))?;
        // On a disk that has no locks, the work may be done twice.
        let _: io::Result<()> = lock.lock();
        if !done.exists() {
            fill(&folder)?;
            fs::read_dir(&folder)?.try_for_each(|entry| permit(&entry?.path(), 0o755))?;
            permit(&folder, 0o755)?;
            File::create(done)?;
        }
    }
    Ok(folder)
}

/// Purpose: gives a name that changes whenever `source` does.
///
/// Contract: `digest : Hash -> string`
pub fn digest(source: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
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
