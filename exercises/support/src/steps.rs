//! Looking for each step of the design recipe in a file that began as a blank page.
//!
//! These checks see that a step has been taken. Only a person can say that it was taken well.

use std::fs;

use pegs::review::{Definition, Item, Kind, Role, Scope};
use pegs::rust;

use crate::compare::ensure;
use crate::reviewing::{no_gaps, reviewed};
use crate::verdict::{Verdict, begun};

/// How many tests are asked for.
const TESTS: usize = 3;

/// Purpose: checks that there is a type, and that each type has a data definition.
///
/// Contract: `data : -> Verdict`
pub fn data() -> Verdict {
    // Only a finished product is asked to explain every one of its types.
    let report = reviewed(Scope::Product)?;
    let is_type = |found: &Definition| matches!(found.role, Role::Data | Role::OtherData);
    begun(
        report.definitions.iter().any(is_type),
        "a name for a kind of data in this problem, made with `type`, `struct` or `enum`.\n\
         Above it, say what its values mean, in a comment that begins `/// A`.",
    )?;
    let findings = report.findings().iter();
    no_gaps(findings.filter(|finding| report.definition(&finding.subject).is_some_and(is_type)))
}

/// Purpose: checks that there is a `pub` function called `name`.
///
/// Contract: `written : string -> Verdict`
pub fn written(name: &str) -> Verdict {
    let text = source()?;
    let Some(function) = rust::functions(&text).into_iter().find(|it| it.name == name) else {
        return begun(false, &format!("a header for `pub fn {name}`, with `todo!()` as its body."));
    };
    let advice = format!("Write `pub` before `fn {name}`, so that the checks can call it.");
    ensure(function.is_public, advice)
}

/// Purpose: checks that `name` is written, and that every function has a purpose and a contract.
///
/// Contract: `contracts : string -> Verdict`
pub fn contracts(name: &str) -> Verdict {
    written(name)?;
    no_gaps(reviewed(Scope::Contracts)?.findings())
}

/// Purpose: checks that the doc comments make at least two claims, and call `name` for each.
///
/// Contract: `examples : string -> Verdict`
pub fn examples(name: &str) -> Verdict {
    let comments = rust::comments(&source()?).into_iter().filter(|comment| comment.is_doc);
    let lines: Vec<String> = comments.flat_map(|it| it.lines).map(|line| line.text).collect();
    let fenced: String = lines.join("\n").split("```").skip(1).step_by(2).collect();
    let code = spelt(&fenced);
    begun(
        code.matches("assert").count() >= 2 && code.matches(&format!("{name}(")).count() >= 2,
        &format!(
            "at least two examples of `{name}`, as claims in its doc comment.\n\
             They go between two lines of three backticks: see book/src/start/tests.md."
        ),
    )
}

/// Purpose: checks that some function's `Recipe:` has one of the `fitting` words.
///
/// Contract: `recipe : (listof string) -> Verdict`
pub fn recipe(fitting: &[&str]) -> Verdict {
    let report = reviewed(Scope::Contracts)?;
    let named: Vec<String> =
        report.definitions.iter().filter_map(|found| found.recipe.clone()).collect();
    begun(
        !named.is_empty(),
        "`/// Recipe:` and the name of its template, above the function that does the work.",
    )?;
    let named = named.join(", ");
    ensure(
        fitting.iter().any(|word| named.to_lowercase().contains(word)),
        format!(
            "\"{named}\" is not the recipe that this problem needs, or not all of it.\n\
             Does the function call itself on a part of its input (structural), or on a new problem\n\
             (generative)? Does an extra argument record what came before (accumulator-style)?"
        ),
    )
}

/// Purpose: checks that some function says why it terminates.
///
/// Contract: `termination : -> Verdict`
pub fn termination() -> Verdict {
    let report = reviewed(Scope::Contracts)?;
    let Some(function) = report.definitions.iter().find(|it| it.termination.is_some()) else {
        return begun(false, "`/// Termination:` and your termination argument.");
    };
    let report = reviewed(Scope::Function(&function.name))?;
    no_gaps(report.findings_of(Item::Recipe).filter(|finding| finding.kind != Kind::NoRecipe))
}

/// Purpose: checks that there are enough tests, that each can fail, and that they make all of `calls`.
///
/// Contract: `tests : (listof string) -> Verdict`
pub fn tests(calls: &[&str]) -> Verdict {
    let text = source()?;
    let count = rust::functions(&text).iter().filter(|function| function.is_test).count();
    begun(
        count >= TESTS,
        &format!("{TESTS} functions marked `#[test]`. So far you have {count}."),
    )?;
    let report = reviewed(Scope::Product)?;
    no_gaps(report.findings().iter().filter(|finding| finding.kind == Kind::NoAssertion))?;
    let tests = spelt(&text[rust::tests_start(&text).unwrap_or_default()..]);
    calls.iter().try_for_each(|call| {
        ensure(tests.contains(call), format!("None of your tests calls `{call}`. Add one."))
    })
}

/// Purpose: gives the text of the student's file.
///
/// Contract: `source : -> Result<string, string>`
fn source() -> Result<String, String> {
    fs::read_to_string("src/lib.rs")
        .map_err(|error| format!("src/lib.rs could not be read: {error}."))
}

/// Purpose: gives `code` without its comments and spaces.
///
/// Contract: `spelt : string -> string`
fn spelt(code: &str) -> String {
    rust::code(code).iter().map(|token| token.text).collect()
}
