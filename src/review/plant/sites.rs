//! The places where a slip can be planted. Each sort of slip keeps every type as it was.

use proc_macro2::{LineColumn, Span};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprBinary, ExprLit, Lit, Stmt};

use crate::review::source::source_of;

/// What stands for a slip's number, until it has one.
pub const NUMBER: &str = "#";

/// The Rust that tells whether a slip is switched on.
const IS_ON: &str = "::pegs_driver::slip(#)";

/// An edit is some text that is put into a line.
pub struct Edit {
    /// Where it goes.
    pub at: LineColumn,
    /// Its turn among the edits at that place, which keeps their brackets nested.
    pub order: isize,
    /// How many characters it replaces.
    pub removes: usize,
    /// The text.
    pub text: String,
}

/// A site is one slip that could be planted.
pub struct Site {
    /// The line of the code that it changes.
    pub line: usize,
    /// What it changes, in words.
    pub change: String,
    /// How it is planted.
    pub edits: Vec<Edit>,
}

/// A finder is the sites found so far, each before those inside it.
struct Finder(Vec<Site>);

/// Purpose: lists the sites in `body`.
///
/// Contract: `in_body : Block -> (listof Site)`
pub fn in_body(body: &syn::Block) -> Vec<Site> {
    let mut finder = Finder(Vec::new());
    finder.visit_block(body);
    finder.0
}

/// Purpose: gives the edit that lets the function with this `header` and `body` be switched off.
/// It then finds nothing, or panics if its type has no way to say so.
///
/// Contract: `switch : Signature, Block -> Edit`
pub fn switch(header: &syn::Signature, body: &syn::Block) -> Edit {
    let result = source_of(&header.output).replace(char::is_whitespace, "");
    let instead = if result.starts_with("->Option<") { "return None" } else { "panic!()" };
    let text = format!(" if ::pegs_driver::search_is_off() {{ {instead} }} ");
    Edit { at: body.brace_token.span.open().end(), order: 0, removes: 0, text }
}

impl Finder {
    /// Purpose: adds the site that makes a `change` by putting text `before` and `after` `span`.
    ///
    /// Contract: `wrap : Finder, Span, string, string, string -> Site`
    fn wrap(&mut self, span: Span, before: &str, after: &str, change: String) -> &mut Site {
        let order = self.0.len() as isize + 1;
        let edit = |at, order, text: &str| Edit { at, order, removes: 0, text: text.into() };
        let edits = vec![edit(span.start(), order, before), edit(span.end(), -order, after)];
        self.0.push_mut(Site { line: span.start().line, change, edits })
    }

    /// Purpose: adds the site that turns the truth of `test` round.
    ///
    /// Contract: `negate : Finder, Expr -> ()`
    fn negate(&mut self, test: &Expr) {
        let change = format!("`{}` was turned into its opposite", brief(test));
        self.wrap(test.span(), "((", &format!(") != {IS_ON})"), change);
    }

    /// Purpose: adds the site that makes `operand` 1 larger, if it is a small whole number.
    ///
    /// Contract: `miscount : Finder, Expr -> ()`
    fn miscount(&mut self, operand: &Expr) {
        if let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = operand
            && let Ok(value @ 0..100) = number.base10_parse::<u8>()
        {
            let before = format!("(if {IS_ON} {{ {} }} else {{ ", value + 1);
            self.wrap(operand.span(), &before, " })", format!("`{value}` became `{}`", value + 1));
        }
    }

    /// Purpose: adds the sites in the operator of `binary`, and in the numbers beside it.
    ///
    /// Contract: `operator : Finder, Expr, ExprBinary -> ()`
    fn operator(&mut self, whole: &Expr, binary: &ExprBinary) {
        let ExprBinary { left, op, right, .. } = binary;
        let left_out = || format!("the test `{}` was left out", brief(right));
        match op {
            BinOp::And(_) | BinOp::Or(_) if binds(whole) => {}
            BinOp::And(_) => {
                self.wrap(right.span(), &format!("({IS_ON} || "), ")", left_out());
            }
            BinOp::Or(_) => {
                self.wrap(right.span(), &format!("(!{IS_ON} && "), ")", left_out());
            }
            BinOp::Eq(_) | BinOp::Ne(_) => self.negate(whole),
            BinOp::Lt(_) => self.boundary(binary, "less", "<", "<="),
            BinOp::Le(_) => self.boundary(binary, "less", "<=", "<"),
            BinOp::Gt(_) => self.boundary(binary, "more", ">", ">="),
            BinOp::Ge(_) => self.boundary(binary, "more", ">=", ">"),
            _ => {}
        }
        if !matches!(op, BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_)) {
            self.miscount(left);
            self.miscount(right);
        }
    }

    /// Purpose: adds the site that changes the `old` comparison in `binary` to the `new`, through
    /// the driver's `function`.
    ///
    /// Contract: `boundary : Finder, ExprBinary, string, string, string -> ()`
    fn boundary(&mut self, binary: &ExprBinary, function: &str, old: &str, new: &str) {
        let before = format!("::pegs_driver::{function}({IS_ON} != {}, &(", old.contains('='));
        let change = format!("`{old}` became `{new}` in `{}`", brief(binary));
        let (at, removes) = (binary.op.span().start(), old.len());
        let comma = Edit { at, order: 0, removes, text: "), &(".into() };
        self.wrap(binary.span(), &before, "))", change).edits.push(comma);
    }
}

impl<'a> Visit<'a> for Finder {
    /// Purpose: adds the sites in `expression`.
    ///
    /// Contract: `visit_expr : Finder, Expr -> ()`
    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Binary(binary) => self.operator(expression, binary),
            Expr::Lit(ExprLit { lit: Lit::Bool(_), .. }) => self.negate(expression),
            Expr::If(choice) if !matches!(*choice.cond, Expr::Binary(_) | Expr::Let(_)) => {
                self.negate(&choice.cond);
            }
            Expr::Range(range) => range.start.iter().for_each(|start| self.miscount(start)),
            // What is worked out while compiling can ask for no switch.
            Expr::Const(_) => return,
            Expr::Repeat(repeat) => return self.visit_expr(&repeat.expr),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Purpose: adds the sites in `statement`, and one that leaves it out if it changes some data.
    ///
    /// Contract: `visit_stmt : Finder, Stmt -> ()`
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let changes_data = match statement {
            Stmt::Item(_) => return,
            Stmt::Expr(Expr::MethodCall(_), Some(_)) => true,
            Stmt::Expr(Expr::Assign(assign), Some(_)) => {
                matches!(*assign.left, Expr::Index(_) | Expr::Field(_) | Expr::Unary(_))
            }
            _ => false,
        };
        if changes_data {
            let change = format!("`{}` was left out", brief(statement));
            self.wrap(statement.span(), &format!("if !{IS_ON} {{ "), " }", change);
        }
        visit::visit_stmt(self, statement);
    }

    /// Purpose: passes over a pattern, whose numbers must stay constants.
    ///
    /// Contract: `visit_pat : Finder, Pat -> ()`
    fn visit_pat(&mut self, _pattern: &'a syn::Pat) {}

    /// Purpose: passes over a type, whose numbers must stay constants.
    ///
    /// Contract: `visit_type : Finder, Type -> ()`
    fn visit_type(&mut self, _type: &'a syn::Type) {}

    /// Purpose: passes over a generic argument, which must stay a constant.
    ///
    /// Contract: `visit_generic_argument : Finder, GenericArgument -> ()`
    fn visit_generic_argument(&mut self, _argument: &'a syn::GenericArgument) {}
}

/// Purpose: tells whether `test` is a chain with a `let` in it, which brackets would break.
///
/// Contract: `binds : Expr -> boolean`
fn binds(test: &Expr) -> bool {
    match test {
        Expr::Binary(binary) => binds(&binary.left) || binds(&binary.right),
        other => matches!(other, Expr::Let(_)),
    }
}

/// Purpose: quotes `syntax` on one short line.
///
/// Contract: `brief : Spanned -> string`
fn brief(syntax: &impl Spanned) -> String {
    let text = source_of(syntax).split_whitespace().collect::<Vec<_>>().join(" ");
    text.char_indices().nth(60).map_or(text.clone(), |(end, _)| format!("{} ...", &text[..end]))
}
