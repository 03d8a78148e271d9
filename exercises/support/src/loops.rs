//! Checking that an exercise which is practice in something else has been done without a loop.

use std::fs;

use pegs::rust::{self, Token};

use crate::verdict::{Verdict, begun};

/// Purpose: checks that the student's functions are written, and have no loop. Tests may have one.
///
/// Contract: `no_loop : -> Verdict`
pub fn no_loop() -> Verdict {
    let source = fs::read_to_string("src/lib.rs")
        .map_err(|error| format!("src/lib.rs could not be read: {error}."))?;
    let functions = rust::functions(&source);
    let is_called = |name: &str| {
        let mut callers = functions.iter().filter(|it| it.is_public && !it.is_test);
        callers.any(|it| rust::code(it.text).iter().any(|token| token.text == name))
    };
    for function in functions.iter().filter(|it| !it.is_test && is_called(it.name)) {
        let (name, code) = (function.name, rust::code(function.text));
        let is_loop = |token: &&Token| ["for", "while", "loop"].contains(&token.text);
        if let Some(Token { text, .. }) = code.iter().find(is_loop) {
            return Err(format!(
                "`{name}` has a loop, which begins with `{text}`. Write it without one, in the way \
                 that the top of src/lib.rs says."
            ));
        }
        let is_written = code.iter().all(|token| token.text != "todo");
        begun(is_written, &format!("replace the `todo!()` in `{name}`."))?;
    }
    Ok(())
}
