//! What has been released, and must therefore keep working. Add to these files; never take away.
//!
//! The files in `stored` were written by a release. The tests of each format read more such files,
//! in `review/stored` and `grade/fixtures`.

#[cfg(feature = "cli")]
mod commands;
