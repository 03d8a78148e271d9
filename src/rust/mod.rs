//! Reading Rust, even if it is broken: its tokens, its declarations, its comments and its modules.
//!
//! Whatever looks into Rust source starts here, with the compiler's own lexer. What needs a whole
//! syntax tree has `syn` build one, from the files that are found here.

mod comments;
mod declarations;
mod modules;
mod tokens;

pub use comments::{Comment, CommentLine, Subject, comments};
pub use declarations::{Declaration, declared, functions, marks_tests, tests_start};
pub use modules::{Module, beside, find_modules, included, modules, portable};
pub use tokens::{Token, TokenKind, code, next_outside, tokens};
