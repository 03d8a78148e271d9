//! Reading Rust, even if it is broken: its tokens, its functions, its comments and its modules.
//!
//! Whatever looks into Rust source starts here, with the compiler's own lexer. What needs a whole
//! syntax tree has `syn` build one, from the files that are found here.

mod comments;
mod modules;
mod outline;
mod portable;
mod tokens;

pub use comments::{Comment, CommentLine, Subject, comments};
pub use modules::{Crate, Declaration, Module, Problem, beside, declared, find_modules, modules};
pub use outline::{Function, functions, marks_tests, tests_start};
pub use portable::{included, portable};
pub use tokens::{Token, TokenKind, code, next_outside, tokens};
