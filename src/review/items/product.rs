//! Beyond the five items: everything explained, everything written, and tests that can fail.

use super::body::Body;
use super::{Notes, data, explained};
use crate::review::Status::Missing;
use crate::review::source::{Label, Program};
use crate::review::{Kind, Role};

/// Purpose: checks that every function of `program` is explained, and all else that is asked of it
/// if it `is_product`.
///
/// Contract: `check : Program, boolean, Notes -> ()`
pub fn check(program: &Program, is_product: bool, notes: &mut Notes) {
    for function in program.functions() {
        let is_checked = matches!(function.role.get(), Some(Role::Solitaire | Role::Helper));
        let has_contract = function.docs.labelled(Label::Contract).is_some();
        if !is_checked && (!function.in_tests || has_contract) {
            explained::check(program, function, notes);
        }
    }
    if is_product {
        for found in program.data().filter(|found| !found.in_tests) {
            let is_lacking = || data::is_silent(found) && !notes.has_gap(&found.name);
            if found.role.get().is_none() || is_lacking() {
                data::check_definition(found, Missing, notes);
            }
        }
        check_bodies(program, notes);
    }
}

/// Purpose: checks that no function has a `todo!()` which an item has not reported, that there are
/// tests, and that each of them can fail.
///
/// Contract: `check_bodies : Program, Notes -> ()`
fn check_bodies(program: &Program, notes: &mut Notes) {
    let help = "compare what a function gives with what it should, in an `assert_eq!`";
    let unwritten =
        notes.findings.iter().filter(|it| matches!(it.kind, Kind::NoBody | Kind::NoExample));
    let reported: Vec<String> = unwritten.map(|finding| finding.subject.clone()).collect();
    // A test may leave the asserting to a helper.
    let may_assert = |name: &String| {
        let is_checker = name.starts_with("assert") || name.starts_with("check");
        program.functions_named(name).any(|it| is_checker || it.in_tests)
    };
    for function in program.functions() {
        let (body, name) = (Body::of(program, function), function.title());
        if let Some(place) = body.stub.filter(|_| !reported.contains(&name)) {
            let message = format!("the body of `{name}` is not finished");
            let help = "write the code that this stands for";
            notes.add(Missing, Kind::NoBody, (&name, place), message, help);
        }
        let can_fail = body.asserts || function.is_marked("should_panic");
        if function.is_marked("test") && !can_fail && !body.names.iter().any(may_assert) {
            let message = format!("the test `{name}` asserts nothing about the program");
            notes.add(Missing, Kind::NoAssertion, (&name, function.place), message, help);
        }
    }
    if !program.functions().any(|it| it.is_marked("test") || it.docs.has_test) {
        let help = format!("write functions marked `#[test]` that {help}");
        notes.add(
            Missing,
            Kind::NoTests,
            ("tests", program.top()),
            "there are no tests".into(),
            &help,
        );
    }
}
