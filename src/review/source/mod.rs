//! From text to a [`Program`]: the definitions that a team wrote, with their comments. The checks,
//! the outline and the mutants all work from this one reading.

mod collect;
mod docs;
mod file;
mod program;
mod repair;
mod syntax;
mod wording;

pub use docs::{Label, Passage, subjects};
pub use file::{File, Location, MAX_FILE_BYTES, read_files, tidied};
pub use program::{Form, Program, Site};
pub use repair::{LEFT_OUT, repaired};
pub use syntax::{arguments_of, is_stub, last_name, name_of, source_of, words_in};
pub use wording::{is_template, repeats_name, words};
