//! What is kept from one trial to the next, so that a save is quick.
//!
//! The grader keeps nothing of a team's in this way: there, no project may see what another has left.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{self, Path, PathBuf};

use super::compiler::{Compiler, Folder, Workspace};

/// A keep is a folder that outlasts a trial. Several trials may use it at once.
pub struct Keep {
    folder: PathBuf,
    /// The lock on its one lasting workspace, unless another trial has that.
    lock: Option<File>,
}

impl Keep {
    /// Purpose: opens the keep in `parent` for what `compiler` makes from `source`. When either of
    /// those changes, so does the keep.
    ///
    /// Contract: `open : Path, Compiler, string -> io::Result<Keep>`
    pub fn open(parent: &Path, compiler: &Compiler, source: &str) -> io::Result<Keep> {
        let mut digest = DefaultHasher::new();
        let installed = fs::metadata(compiler.tool("rustc")).and_then(|it| it.modified()).ok();
        (&compiler.sysroot, installed, source).hash(&mut digest);
        let folder = path::absolute(parent)?.join(format!("keep-{:016x}", digest.finish()));
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock")).ok().filter(|it| it.try_lock().is_ok());
        Ok(Keep { folder, lock })
    }

    /// Purpose: gives the folder that is kept as `name`. The first time, it has to `make` it.
    ///
    /// Contract: `kept : Keep, string, (-> io::Result<Folder>) -> io::Result<PathBuf>`
    pub fn kept(
        &self,
        name: &str,
        make: impl FnOnce() -> io::Result<Folder>,
    ) -> io::Result<PathBuf> {
        let kept = self.folder.join(name);
        // It appears whole or not at all. If another trial was quicker, that one's folder stays.
        if !kept.exists()
            && let Err(error) = fs::rename(&make()?.0, &kept)
            && !kept.exists()
        {
            return Err(error);
        }
        Ok(kept)
    }

    /// Purpose: moves the empty `space` to the lasting workspace, if that is free. The compiler
    /// reuses its earlier work only when every path is the same as before.
    ///
    /// Contract: `settle : Keep, Workspace -> ()`
    pub fn settle(&self, space: &mut Workspace) {
        let lasting = self.folder.join("work");
        if self.lock.is_none() {
            return;
        }
        // A trial that was interrupted has left its files here.
        let _: io::Result<()> = fs::remove_dir_all(&lasting);
        if fs::rename(&space.folder.0, &lasting).is_ok() {
            space.folder.0 = lasting;
            space.earlier = Some(self.folder.join("earlier"));
        }
    }
}
