//! From text to a [`Program`]: the definitions that a team wrote, with their comments. The checks,
//! the outline and the mutants all work from this one reading.

mod collect;
mod docs;
mod file;
mod program;
mod syntax;

pub use docs::{Label, Passage, is_template, repeats_name, subjects, words};
pub use file::{File, LEFT_OUT, Location, MAX_FILE_BYTES, read_files, repaired, tidied};
pub use program::{Form, Program, Site};
pub use syntax::{arguments_of, is_stub, last_name, name_of, source_of, words_in};
