//! Reading one submission, and finding in it the program to assess.
//!
//! | Step | Module |
//! |---|---|
//! | List the files of a folder or an archive | `tree` |
//! | Take their text, within limits | `unpack` |
//! | Choose among the programs that they hold | `pick`, `versions` |

mod contents;
pub mod paths;
pub mod pick;
pub mod tree;
pub mod unpack;
mod versions;

use std::path::Path;

use anyhow::{Context, Result};

#[cfg(feature = "instructor")]
pub use contents::Sources;
pub use contents::Work;
use tree::{Kind, Node};

/// Purpose: reads the folder or the file at `path` as the work of one team.
///
/// Contract: `read : Path -> Result<Work>`
pub fn read(path: &Path) -> Result<Work> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let nodes = match path.is_file() {
        true => vec![Node { path: name, kind: Kind::OnDisk(path.into()) }],
        false => tree::open(path).with_context(|| format!("could not read {}", path.display()))?,
    };
    Ok(unpack::work(nodes))
}
