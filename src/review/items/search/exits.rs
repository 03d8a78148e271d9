//! Where a body stops: the ends of its loops, the moves that it picks, and the answers it gives.

use std::collections::HashSet;

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Stmt};

use super::locate::Recursions;
use crate::review::source::{Function, arguments_of, last_name, name_of, source_of};

/// Methods that give one element of a list, and forget the others.
const TAKES_ONE: [&str; 9] =
    ["next", "last", "first", "pop", "get", "nth", "find", "min_by_key", "max_by_key"];

/// Methods by which one expression can hold a trivial answer as well as a recursive one.
const CHOOSES: [&str; 7] =
    ["or", "or_else", "then", "then_some", "unwrap_or", "unwrap_or_else", "map_or"];

/// A finder calls its function on every expression of some code, outside inner definitions.
struct Finder<F>(F);

/// Answers are what a walk through a body has learnt of where its results come from.
struct Answers<'a> {
    recursions: &'a Recursions,
    /// The variables that hold what a recursive call gave.
    derived: HashSet<String>,
    /// Whether this code runs only as the result of a recursive call decides.
    is_governed: bool,
    has_trivial: bool,
}

/// Purpose: finds where `expression` names a function or a variable, if that is all that it does.
///
/// Contract: `name_in : Expr -> Span or false`
pub fn name_in(expression: &Expr) -> Option<Span> {
    let Expr::Path(path) = expression else { return None };
    Some(path.path.segments.last()?.ident.span())
}

/// Purpose: finds the method by which `list` is cut down to one element, if it ends that way.
///
/// Contract: `one_taken_from : Expr -> Span or false`
pub fn one_taken_from(list: &Expr) -> Option<Span> {
    let Expr::MethodCall(call) = list else { return None };
    match name_of(&call.method).as_str() {
        "copied" | "cloned" | "into_iter" | "iter" => one_taken_from(&call.receiver),
        "take" if source_of(&call.args) == "1" => Some(call.method.span()),
        method => TAKES_ONE.contains(&method).then(|| call.method.span()),
    }
}

/// Purpose: finds where `function` first takes only the first element of a list.
///
/// Contract: `first_taken : Function -> Span or false`
pub fn first_taken(function: &Function) -> Option<Span> {
    let mut found = None;
    let mut finder = Finder(|expression: &Expr| {
        found = found.or(match expression {
            Expr::MethodCall(call) if call.method == "first" || call.method == "next" => {
                Some(call.method.span())
            }
            Expr::Index(place) if source_of(&place.index) == "0" => Some(place.index.span()),
            _ => None,
        });
    });
    finder.visit_block(function.body?);
    found
}

/// Purpose: finds for each statement of `block`, which is in a loop, the `return` or `break` that
/// is sure to follow it before the next turn.
///
/// Contract: `after_each : Block -> (listof (Span or false))`
pub fn after_each(block: &Block) -> Vec<Option<Span>> {
    let mut stops = vec![None; block.stmts.len() + 1];
    for (place, statement) in block.stmts.iter().enumerate().rev() {
        let mut goes_on = false;
        Finder(|it: &Expr| goes_on |= matches!(it, Expr::Continue(_))).visit_stmt(statement);
        let own =
            if let Stmt::Expr(expression, _) = statement { exit_of(expression) } else { None };
        stops[place] = own.or(stops[place + 1]).filter(|_| !goes_on);
    }
    stops
}

/// Purpose: finds the last `return` or `break` of `expression`, if every way through it has one.
///
/// Contract: `exit_of : Expr -> Span or false`
fn exit_of(expression: &Expr) -> Option<Span> {
    let of_block = |block: &Block| match block.stmts.last()? {
        Stmt::Expr(last, _) => exit_of(last),
        _ => None,
    };
    match expression {
        Expr::Return(exit) => Some(exit.return_token.span),
        Expr::Break(exit) => Some(exit.break_token.span),
        Expr::Block(inner) => of_block(&inner.block),
        Expr::If(choice) => {
            of_block(&choice.then_branch).and(exit_of(&choice.else_branch.as_ref()?.1))
        }
        Expr::Match(choice) => {
            choice.arms.iter().map(|arm| exit_of(&arm.body)).collect::<Option<Vec<_>>>()?.pop()
        }
        _ => None,
    }
}

/// Purpose: tells whether `function` may succeed without any of its `recursions`.
///
/// Contract: `has_trivial_case : Function, Recursions -> boolean`
pub fn has_trivial_case(function: &Function, recursions: &Recursions) -> bool {
    let derived = HashSet::new();
    let mut answers = Answers { recursions, derived, is_governed: false, has_trivial: false };
    function.body.iter().for_each(|body| answers.walk_block(body, true));
    answers.has_trivial || !function.result.is_something()
}

impl Answers<'_> {
    /// Purpose: tells whether the value of `expression` depends on a recursive call.
    ///
    /// Contract: `is_derived : Answers, Expr -> boolean`
    fn is_derived(&self, expression: &Expr) -> bool {
        let mut found = false;
        let mut finder = Finder(|part: &Expr| match part {
            Expr::MethodCall(call) => found |= self.recursions.has(call.method.span()),
            Expr::Path(path) => {
                found |= self.derived.contains(&last_name(&path.path))
                    || name_in(part).is_some_and(|at| self.recursions.has(at));
            }
            _ => {}
        });
        finder.visit_expr(expression);
        found
    }

    /// Purpose: walks through `block`, whose value is an answer if it `is_result`.
    ///
    /// Contract: `walk_block : Answers, Block, boolean -> ()`
    fn walk_block(&mut self, block: &Block, is_result: bool) {
        for (count, statement) in (1..).zip(&block.stmts) {
            match statement {
                Stmt::Expr(last, None) if count == block.stmts.len() => self.walk(last, is_result),
                Stmt::Expr(expression, _) => self.walk(expression, false),
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) => {
                    let has_choice = matches!(*init.expr, Expr::If(_) | Expr::Match(_));
                    self.walk(&init.expr, has_choice && self.is_derived(&init.expr));
                    init.diverge.iter().for_each(|(_, other)| self.walk(other, false));
                    if self.is_derived(&init.expr) {
                        let names = source_of(pat);
                        let names = names.split(|c: char| !c.is_alphanumeric() && c != '_');
                        let variables = names.filter(|name| name.starts_with(char::is_lowercase));
                        self.derived.extend(variables.map(String::from));
                    }
                }
                _ => {}
            }
        }
    }

    /// Purpose: walks through `expression`, whose value is an answer if it `is_result`.
    ///
    /// Contract: `walk : Answers, Expr, boolean -> ()`
    fn walk(&mut self, expression: &Expr, is_result: bool) {
        let outer = self.is_governed;
        match expression {
            Expr::Return(exit) => exit.expr.iter().for_each(|value| self.walk(value, true)),
            Expr::Block(syn::ExprBlock { block, .. }) => self.walk_block(block, is_result),
            Expr::ForLoop(syn::ExprForLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. }) => self.walk_block(body, false),
            Expr::Loop(forever) => {
                self.has_trivial |= is_result;
                self.walk_block(&forever.body, false);
            }
            Expr::If(choice) => {
                self.is_governed |= self.is_derived(&choice.cond) && !has_choice(&choice.cond);
                self.walk_block(&choice.then_branch, is_result);
                self.is_governed = outer;
                choice.else_branch.iter().for_each(|(_, other)| self.walk(other, is_result));
            }
            Expr::Match(choice) => {
                self.is_governed |= self.is_derived(&choice.expr) && !has_choice(&choice.expr);
                choice.arms.iter().for_each(|arm| self.walk(&arm.body, is_result));
            }
            _ if is_result && !self.is_governed => {
                let text = source_of(expression);
                let fails = text == "None" || text == "false" || text.starts_with("Err(");
                self.has_trivial |=
                    !fails && (!self.is_derived(expression) || has_choice(expression));
            }
            _ => {}
        }
        self.is_governed = outer;
    }
}

/// Purpose: tells whether `expression` may choose between two ways to get its value.
///
/// Contract: `has_choice : Expr -> boolean`
fn has_choice(expression: &Expr) -> bool {
    let mut found = false;
    let mut finder = Finder(|part: &Expr| match part {
        Expr::MethodCall(call) => found |= CHOOSES.contains(&name_of(&call.method).as_str()),
        Expr::Binary(both) => found |= matches!(both.op, syn::BinOp::Or(_)),
        Expr::If(_) | Expr::Match(_) => found = true,
        _ => {}
    });
    finder.visit_expr(expression);
    found
}

impl<F: FnMut(&Expr)> Visit<'_> for Finder<F> {
    /// Purpose: shows the function `expression`, and then each of its parts.
    ///
    /// Contract: `visit_expr : Finder, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
        self.0(expression);
        visit::visit_expr(self, expression);
    }

    /// Purpose: shows the function the arguments of `call`.
    ///
    /// Contract: `visit_macro : Finder, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    /// Purpose: passes over a definition, whose expressions are its own.
    ///
    /// Contract: `visit_item : Finder, Item -> ()`
    fn visit_item(&mut self, _: &syn::Item) {}
}
