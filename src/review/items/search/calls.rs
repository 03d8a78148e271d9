//! The recursive calls in one body: what each is given, and whether a failure leads to another try.

use std::collections::HashMap;

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

use super::exits;
use super::locate::Recursions;
use crate::review::contract::{Family, Type};
use crate::review::source::{Function, arguments_of, name_of, source_of};

/// Methods whose closure is run on what an `Option` holds, and so at most once.
const ONCE: [&str; 6] = ["and_then", "or_else", "then", "unwrap_or_else", "is_some_and", "map_or"];

/// A retry is what follows when a recursive call fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Retry {
    /// The call is made for each move in turn.
    Each,
    /// The call is in a loop or the like, but the first turn is always the last.
    Never,
    /// The call is in no loop.
    Alone,
}

/// A call is one place at which a search recurs.
pub struct Call {
    /// Where the function is named.
    pub name: Span,
    /// What happens if it fails.
    pub retry: Retry,
    /// Where the loop around it is cut short, or else where the function is named.
    pub stop: Span,
    /// Whether it is given the caller's own board, unchanged.
    pub keeps_board: bool,
    /// Whether it is given all the caller's own arguments, unchanged and in order.
    pub keeps_all: bool,
}

/// A walker goes through one body, keeping track of what surrounds the code that it is in.
struct Walker<'a> {
    recursions: &'a Recursions,
    /// The variables that still hold an argument as it was given, each with that argument's place.
    unchanged: HashMap<String, usize>,
    /// For each argument, whether it is a board.
    boards: Vec<bool>,
    /// Whether a `?` passes on "no solution", and not some other error.
    gives_up: bool,
    /// Whether the nearest thing around that repeats is a loop, and not a closure.
    in_loop: bool,
    /// What would follow a call here, and where the loop is cut short if it is.
    here: (Retry, Option<Span>),
    found: Vec<Call>,
}

/// Purpose: describes the calls at `recursions` in `function`, whose problems are of type `board`.
///
/// Contract: `of : Function, Recursions, Type or false -> (listof Call)`
pub fn of(function: &Function, recursions: &Recursions, board: Option<&Type>) -> Vec<Call> {
    let fixed = |(place, input): (usize, &syn::FnArg)| {
        let name = match input {
            syn::FnArg::Receiver(_) => "self".to_string(),
            syn::FnArg::Typed(typed) => source_of(&typed.pat),
        };
        (!source_of(input).contains("mut ")).then_some((name, place))
    };
    let is_board = |given: &Type| Some(&given.replacing(&function.synonyms)) == board;
    let answer = function.result.parts().first().and_then(Type::family);
    let mut walker = Walker {
        gives_up: !matches!(answer, Some(Family::Optional | Family::Boolean | Family::Number)),
        recursions,
        unchanged: function.signature.inputs.iter().enumerate().filter_map(fixed).collect(),
        boards: function.arguments.iter().map(is_board).collect(),
        in_loop: false,
        here: (Retry::Alone, None),
        found: Vec::new(),
    };
    function.body.iter().for_each(|body| walker.visit_block(body));
    walker.found
}

impl Walker<'_> {
    /// Purpose: finds which of the caller's arguments `given` is, if it is one, borrowed or copied.
    ///
    /// Contract: `argument : Walker, Expr -> number or false`
    fn argument(&self, given: &Expr) -> Option<usize> {
        match given {
            Expr::Path(path) => self.unchanged.get(&name_of(path.path.get_ident()?)).copied(),
            Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Unary(syn::ExprUnary { expr, op: syn::UnOp::Deref(_), .. }) => {
                self.argument(expr)
            }
            Expr::MethodCall(call) if call.method == "clone" || call.method == "to_vec" => {
                self.argument(&call.receiver)
            }
            _ => None,
        }
    }

    /// Purpose: notes a call, to the function at `name`, that is `given` these arguments.
    ///
    /// Contract: `note : Walker, Span, (listof Expr) -> ()`
    fn note<'e>(&mut self, name: Span, given: impl Iterator<Item = &'e Expr>) {
        let given: Vec<Option<usize>> = given.map(|one| self.argument(one)).collect();
        let boards = self.boards.iter().filter(|&&is_board| is_board).count();
        self.found.push(Call {
            name,
            retry: self.here.0,
            stop: self.here.1.unwrap_or(name),
            keeps_board: boards == 1 && given.iter().flatten().any(|&place| self.boards[place]),
            keeps_all: given.iter().copied().eq((0..self.boards.len()).map(Some)),
        });
    }

    /// Purpose: runs `walk` on code that repeats, unless it is cut short at `stop`.
    ///
    /// Contract: `repeating : Walker, boolean, Span or false, (Walker -> ()) -> ()`
    fn repeating(&mut self, in_loop: bool, stop: Option<Span>, walk: impl FnOnce(&mut Self)) {
        let outer = (self.in_loop, self.here);
        // An outer loop goes on to its next turn, whatever an inner one does.
        let stop = stop.filter(|_| self.here.0 != Retry::Each);
        (self.in_loop, self.here) = (in_loop, (stop.map_or(Retry::Each, |_| Retry::Never), stop));
        walk(self);
        (self.in_loop, self.here) = outer;
    }

    /// Purpose: runs `walk` on code after which the loop around it, if any, ends at `stop`.
    ///
    /// Contract: `ending : Walker, Span or false, (Walker -> ()) -> ()`
    fn ending(&mut self, stop: Option<Span>, walk: impl FnOnce(&mut Self)) {
        let outer = self.here;
        if self.in_loop && stop.is_some() {
            self.here = (Retry::Never, stop);
        }
        walk(self);
        self.here = outer;
    }

    /// Purpose: walks through `call`, whose closures may be run for each move, or for only one.
    ///
    /// Contract: `walk_method : Walker, ExprMethodCall -> ()`
    fn walk_method(&mut self, call: &syn::ExprMethodCall) {
        if self.recursions.has(call.method.span()) {
            self.note(call.method.span(), [&*call.receiver].into_iter().chain(&call.args));
        }
        let (before, method) = (self.found.len(), name_of(&call.method));
        self.visit_expr(&call.receiver);
        // `moves.map(search).next()` stops at the first move, where `filter_map` would not.
        let is_map = matches!(&*call.receiver, Expr::MethodCall(inner) if inner.method == "map");
        if is_map && method == "next" && self.here.0 != Retry::Each {
            for found in &mut self.found[before..] {
                (found.retry, found.stop) = (Retry::Never, call.method.span());
            }
        }
        let stop = exits::one_taken_from(&call.receiver);
        if ONCE.contains(&method.as_str()) && stop.is_none() {
            return call.args.iter().for_each(|argument| self.visit_expr(argument));
        }
        for argument in &call.args {
            match argument {
                Expr::Closure(closure) => {
                    self.repeating(false, stop, |walker| {
                        visit::visit_expr_closure(walker, closure)
                    });
                }
                Expr::Path(_) => self.repeating(false, stop, |walker| walker.visit_expr(argument)),
                _ => self.visit_expr(argument),
            }
        }
    }
}

impl Visit<'_> for Walker<'_> {
    /// Purpose: notes the recursive calls in `expression`.
    ///
    /// Contract: `visit_expr : Walker, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
        let inside = |walker: &mut Self| visit::visit_expr(walker, expression);
        let recursion = |named: &Expr| exits::name_in(named).filter(|&at| self.recursions.has(at));
        match expression {
            Expr::Call(call) if let Some(name) = recursion(&call.func) => {
                self.note(name, call.args.iter());
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            _ if let Some(name) = recursion(expression) => self.note(name, [].into_iter()),
            Expr::MethodCall(call) => self.walk_method(call),
            Expr::ForLoop(each) => self.repeating(true, exits::one_taken_from(&each.expr), inside),
            Expr::While(_) | Expr::Loop(_) => self.repeating(true, None, inside),
            Expr::Closure(_) => self.repeating(false, None, inside),
            Expr::Try(attempt) if self.gives_up => {
                self.ending(Some(attempt.question_token.span()), inside)
            }
            _ => inside(self),
        }
    }

    /// Purpose: walks through each statement of `block`, knowing whether the loop ends after it.
    ///
    /// Contract: `visit_block : Walker, Block -> ()`
    fn visit_block(&mut self, block: &syn::Block) {
        let stops = if self.in_loop { exits::after_each(block) } else { Vec::new() };
        for (place, statement) in block.stmts.iter().enumerate() {
            self.ending(stops.get(place).copied().flatten(), |walker| walker.visit_stmt(statement));
        }
    }

    /// Purpose: walks through a `let`, which may only give an argument a second name.
    ///
    /// Contract: `visit_local : Walker, Local -> ()`
    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        let argument = local.init.as_ref().and_then(|init| self.argument(&init.expr));
        self.visit_pat(&local.pat);
        if let (Pat::Ident(name), Some(place)) = (&local.pat, argument)
            && name.mutability.is_none()
        {
            self.unchanged.insert(name_of(&name.ident), place);
        }
    }

    /// Purpose: notes that the name in `pattern` stands for something new.
    ///
    /// Contract: `visit_pat_ident : Walker, PatIdent -> ()`
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.unchanged.remove(&name_of(&pattern.ident));
    }

    /// Purpose: notes the recursive calls among the arguments of `call`.
    ///
    /// Contract: `visit_macro : Walker, Macro -> ()`
    fn visit_macro(&mut self, call: &syn::Macro) {
        arguments_of(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    /// Purpose: passes over a definition, whose calls are its own.
    ///
    /// Contract: `visit_item : Walker, Item -> ()`
    fn visit_item(&mut self, _: &syn::Item) {}
}
