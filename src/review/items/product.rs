//! Beyond the five items: everything explained, everything written, and tests that can fail.

use std::collections::HashSet;

use syn::visit::{self, Visit};

use super::body::Body;
use super::notes::Notes;
use super::{data, explained};
use crate::review::source::{Function, Label, Program, arguments_of, last_name, source_of};
use crate::review::{Finding, Kind, Role, Scope, Status};

/// A probe is what a walk through a function has learnt of whether it can fail a test.
#[derive(Default)]
struct Probe {
    asserts: bool,
    /// The names that it uses, among which may be a function that asserts.
    names: HashSet<String>,
}

/// Purpose: checks what `scope` asks of the whole `program`, beyond the five items.
///
/// Contract: `check : Program, Scope, Notes -> ()`
pub fn check(program: &Program, scope: Scope, notes: &mut Notes) {
    for function in &program.functions {
        let site = &function.site;
        let is_checked = matches!(site.role.get(), Some(Role::Solitaire | Role::Helper));
        if !is_checked && (!site.in_tests || site.docs.labelled(Label::Contract).is_some()) {
            explained::check(program, function, notes);
        }
    }
    if scope == Scope::Product {
        for found in program.data.iter().filter(|found| !found.site.in_tests) {
            let is_reported =
                |it: &Finding| it.subject == found.site.name && it.status == Status::Missing;
            let is_lacking = || data::is_silent(found) && !notes.findings.iter().any(is_reported);
            if found.site.role.get().is_none() || is_lacking() {
                data::check_definition(found, Status::Missing, notes);
            }
        }
        check_bodies(program, notes);
        check_tests(program, notes);
    }
}

/// Purpose: notes each function that still has a `todo!()`, unless an item has reported it.
///
/// Contract: `check_bodies : Program, Notes -> ()`
fn check_bodies(program: &Program, notes: &mut Notes) {
    let unwritten =
        notes.findings.iter().filter(|f| matches!(f.kind, Kind::NoBody | Kind::NoExample));
    let reported: Vec<String> = unwritten.map(|finding| finding.subject.clone()).collect();
    for function in &program.functions {
        let name = function.site.title();
        if let Some(place) = Body::of(program, function).stub.filter(|_| !reported.contains(&name))
        {
            let message = format!("the body of `{name}` is not finished");
            notes.gap(Kind::NoBody, (&name, place), message, "write the code that this stands for");
        }
    }
}

/// Purpose: checks that there are tests, and that each of them can fail.
///
/// Contract: `check_tests : Program, Notes -> ()`
fn check_tests(program: &Program, notes: &mut Notes) {
    let help = "compare what a function gives with what it should, in an `assert_eq!`";
    let tests: Vec<&Function> = program.functions.iter().filter(|f| f.is_marked("test")).collect();
    if tests.is_empty() && !program.functions.iter().any(|function| function.site.docs.has_test) {
        let help = format!("write functions marked `#[test]` that {help}");
        notes.gap(Kind::NoTests, ("tests", program.top()), "there are no tests".to_string(), &help);
    }
    // A test may leave the asserting to a helper.
    let may_assert = |name: &String| {
        let is_checker = name.starts_with("assert") || name.starts_with("check");
        program.functions_named(name).any(|it| is_checker || it.site.in_tests)
    };
    for test in tests {
        let mut probe = Probe::default();
        test.body.iter().for_each(|body| probe.visit_block(body));
        let can_fail =
            probe.asserts || test.is_marked("should_panic") || probe.names.iter().any(may_assert);
        if !can_fail && Body::of(program, test).stub.is_none() {
            let name = test.site.name.as_str();
            let message = format!("the test `{name}` asserts nothing about the program");
            notes.gap(Kind::NoAssertion, (name, test.site.place), message, help);
        }
    }
}

impl Visit<'_> for Probe {
    /// Purpose: notes a name, and anything that fails a test when it meets `None` or an error.
    ///
    /// Contract: `visit_expr : Probe, Expr -> ()`
    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::Path(path) => drop(self.names.insert(last_name(&path.path))),
            syn::Expr::Try(_) => self.asserts = true,
            syn::Expr::MethodCall(call) => {
                let name = call.method.to_string();
                self.asserts |= ["unwrap", "expect", "unwrap_err", "expect_err"].contains(&&*name);
                self.names.insert(name);
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Purpose: notes an assertion, unless it is of constants alone or has two sides that are alike.
    ///
    /// Contract: `visit_macro : Probe, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        const SILENT: [&str; 8] =
            ["vec", "print", "println", "eprintln", "format", "dbg", "matches", "write"];
        let (name, arguments) = (last_name(&call.path), arguments_of(call));
        let mut inside = Probe::default();
        arguments.iter().for_each(|argument| inside.visit_expr(argument));
        let is_idle = match &arguments[..] {
            [left, right, ..] if name == "assert_eq" && source_of(left) == source_of(right) => true,
            _ => name.starts_with("assert") && inside.names.is_empty(),
        };
        self.asserts |= inside.asserts || !is_idle && !SILENT.contains(&name.as_str());
        self.names.extend(inside.names);
    }
}
