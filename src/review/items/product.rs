//! Beyond the five items: everything explained, everything written, and tests that can fail.

use std::collections::HashSet;

use syn::visit::{self, Visit};

use super::body::Body;
use super::notes::{Notes, Roles};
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

/// Purpose: checks what `scope` asks of the whole `program`, less what those with `roles` were checked for.
///
/// Contract: `check : Program, Roles, Scope, Notes -> ()`
pub fn check(program: &Program, roles: &Roles, scope: Scope, notes: &mut Notes) {
    for function in &program.functions {
        let site = &function.site;
        let is_checked = matches!(roles.role_of(site), Some(Role::Solitaire | Role::Helper));
        if !is_checked && (!site.in_tests || site.docs.labelled(Label::Contract).is_some()) {
            explained::check(program, function, notes);
        }
    }
    if scope == Scope::Product {
        for found in program.data.iter().filter(|found| !found.site.in_tests) {
            let is_reported =
                |it: &Finding| it.subject == found.site.name && it.status == Status::Missing;
            let is_lacking = || data::is_silent(found) && !notes.findings.iter().any(is_reported);
            if roles.role_of(&found.site).is_none() || is_lacking() {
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
    let probes: Vec<_> = program.functions.iter().map(|f| (f, Probe::of(f))).collect();
    // A test may leave the asserting to a helper of the tests, and that to another.
    let mut asserting = HashSet::new();
    for _ in 0..4 {
        for (function, probe) in probes.iter().filter(|(function, _)| !function.is_marked("test")) {
            let name = &function.site.name;
            let checks =
                function.site.in_tests || name.starts_with("assert") || name.starts_with("check");
            if checks && (probe.asserts || !probe.names.is_disjoint(&asserting)) {
                asserting.insert(name.clone());
            }
        }
    }
    for (test, probe) in probes.iter().filter(|(function, _)| function.is_marked("test")) {
        let can_fail =
            probe.asserts || test.is_marked("should_panic") || !probe.names.is_disjoint(&asserting);
        if !can_fail && Body::of(program, test).stub.is_none() {
            let name = test.site.name.as_str();
            let message = format!("the test `{name}` asserts nothing about the program");
            notes.gap(Kind::NoAssertion, (name, test.site.place), message, help);
        }
    }
}

impl Probe {
    /// Purpose: walks through the body of `function`.
    ///
    /// Contract: `of : Function -> Probe`
    fn of(function: &Function) -> Probe {
        let mut probe = Probe::default();
        function.body.iter().for_each(|body| probe.visit_block(body));
        probe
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
