//! The places where a mutant can be planted. Each sort of mutant keeps every type as it was.

use proc_macro2::{LineColumn, Span};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprBinary, ExprLit, Lit, Pat, Stmt};

use crate::review::source::source_of;

/// What stands for a mutant's number, until it has one.
pub const NUMBER: &str = "\0";

/// The Rust that tells whether a mutant is switched on.
const IS_ON: &str = "::pegs_driver::mutant(\0)";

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

/// A site is one mutant that could be planted.
pub struct Site {
    /// The line of the code that it changes.
    pub line: usize,
    /// What it changes, in words.
    pub change: String,
    /// Whether it changes a number.
    pub is_number: bool,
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
        self.0.push_mut(Site { line: span.start().line, change, is_number: false, edits })
    }

    /// Purpose: adds the two sites that make `test` always true, and always false.
    ///
    /// Contract: `force : Finder, Expr -> ()`
    fn force(&mut self, test: &Expr) {
        for truth in [true, false] {
            let before = format!("::pegs_driver::force({NUMBER}, {truth}, ");
            self.wrap(test.span(), &before, ")", format!("`{}` is always {truth}", brief(test)));
        }
    }

    /// Purpose: forces `test`, on which a choice rests, unless its own form gives it sites.
    ///
    /// Contract: `condition : Finder, Expr -> ()`
    fn condition(&mut self, test: &Expr) {
        if !matches!(
            test,
            Expr::Binary(_) | Expr::Let(_) | Expr::Lit(_) | Expr::Macro(_) | Expr::Paren(_)
        ) {
            self.force(test);
        }
    }

    /// Purpose: adds the site that puts the constant `other` in place of `value`.
    ///
    /// Contract: `replace : Finder, Expr, string -> Site`
    fn replace(&mut self, value: &Expr, other: &str) -> &mut Site {
        let change = format!("`{}` becomes `{other}`", brief(value));
        self.wrap(value.span(), &format!("(if {IS_ON} {{ {other} }} else {{ "), " })", change)
    }

    /// Purpose: adds the site that makes `operand` 1 larger, if it is a small whole number.
    ///
    /// Contract: `miscount : Finder, Expr -> ()`
    fn miscount(&mut self, operand: &Expr) {
        if let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = operand
            && let Ok(value @ 0..100) = number.base10_parse::<u8>()
        {
            self.replace(operand, &(value + 1).to_string()).is_number = true;
        }
    }

    /// Purpose: adds the sites in the operator of `binary`, and in the numbers beside it.
    ///
    /// Contract: `operator : Finder, Expr, ExprBinary -> ()`
    fn operator(&mut self, whole: &Expr, binary: &ExprBinary) {
        let ExprBinary { left, op, right, .. } = binary;
        match source_of(op).as_str() {
            "&&" | "||" => [left, right].into_iter().for_each(|side| self.condition(side)),
            old @ ("<" | "<=" | ">" | ">=") => {
                self.force(whole);
                let new = old.strip_suffix('=').map_or(format!("{old}="), String::from);
                let function = if old.starts_with('<') { "less" } else { "more" };
                let call = format!("::pegs_driver::{function}({IS_ON} != {}", old.contains('='));
                self.compare(
                    binary,
                    &call,
                    format!("`{old}` becomes `{new}` in `{}`", brief(binary)),
                );
            }
            other => {
                if ["==", "!="].contains(&other) {
                    self.force(whole);
                }
                if ["==", "!="].contains(&other) && is_collection(right) {
                    let not = if matches!(op, BinOp::Ne(_)) { "!" } else { "" };
                    let change =
                        format!("`{}` compares only how many items there are", brief(whole));
                    self.compare(binary, &format!("{not}::pegs_driver::alike({IS_ON}"), change);
                }
                [left, right].into_iter().for_each(|side| self.miscount(side));
            }
        }
    }

    /// Purpose: adds the site that makes a `change` to the comparison `binary`, by handing its two
    /// sides to the driver's `call`.
    ///
    /// Contract: `compare : Finder, ExprBinary, string, string -> ()`
    fn compare(&mut self, binary: &ExprBinary, call: &str, change: String) {
        let (at, removes) = (binary.op.span().start(), source_of(&binary.op).len());
        let comma = Edit { at, order: 0, removes, text: "), &(".into() };
        self.wrap(binary.span(), &format!("{call}, &("), "))", change).edits.push(comma);
    }

    /// Purpose: adds a site for each of `arms`: it is passed over if the last one takes anything,
    /// and otherwise its constant becomes that of another.
    ///
    /// Contract: `arms : Finder, (listof Arm) -> ()`
    fn arms(&mut self, arms: &[syn::Arm]) {
        let takes_anything = arms.last().is_some_and(|arm| matches!(arm.pat, Pat::Wild(_)));
        for (place, syn::Arm { pat, body, .. }) in arms.iter().enumerate() {
            let mut others = arms[place..].iter().chain(arms).filter_map(|arm| constant(&arm.body));
            if let Pat::Guard(guarded) = pat {
                self.condition(&guarded.guard);
                self.visit_expr(&guarded.guard);
            } else if takes_anything && place + 1 < arms.len() {
                let change = format!("the case `{}` is left out", brief(pat));
                self.wrap(pat.span(), "", &format!(" if !{IS_ON}"), change);
            } else if let Some(own) = constant(body).filter(|_| !takes_anything)
                && let Some(other) = others.find(|other| *other != own)
            {
                self.replace(body, &other);
            }
        }
    }
}

impl<'a> Visit<'a> for Finder {
    /// Purpose: adds the sites in `expression`.
    ///
    /// Contract: `visit_expr : Finder, Expr -> ()`
    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Binary(binary) => self.operator(expression, binary),
            Expr::Lit(ExprLit { lit: Lit::Bool(truth), .. }) => {
                self.replace(expression, &(!truth.value).to_string());
            }
            Expr::Macro(call) if call.mac.path.is_ident("matches") => self.force(expression),
            Expr::If(choice) => self.condition(&choice.cond),
            Expr::Let(test) => {
                let change = format!("`{}` never matches", brief(test));
                self.wrap(test.span(), "", &format!(" && !{IS_ON}"), change);
            }
            Expr::Match(choice) => self.arms(&choice.arms),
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
            let change = format!("`{}` is left out", brief(statement));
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

/// Purpose: tells whether `value` is written as a list, or as `Some` of something.
///
/// Contract: `is_collection : Expr -> boolean`
fn is_collection(value: &Expr) -> bool {
    matches!(value, Expr::Array(_))
        || ["vec!", "Some("].iter().any(|it| source_of(value).starts_with(it))
}

/// Purpose: quotes `value` if it is a character, a whole number, or a name with a capital such as
/// `Cell::Hole`.
///
/// Contract: `constant : Expr -> string or false`
fn constant(value: &Expr) -> Option<String> {
    let is_constant = match value {
        Expr::Lit(literal) => matches!(literal.lit, Lit::Char(_) | Lit::Int(_)),
        Expr::Path(name) => {
            name.path.segments.last()?.ident.to_string().starts_with(char::is_uppercase)
        }
        _ => false,
    };
    Some(source_of(value)).filter(|text| is_constant && !text.contains('\n'))
}

/// Purpose: quotes `syntax` on one short line.
///
/// Contract: `brief : Spanned -> string`
fn brief(syntax: &impl Spanned) -> String {
    let text = source_of(syntax).split_whitespace().collect::<Vec<_>>().join(" ");
    text.char_indices().nth(60).map_or(text.clone(), |(end, _)| format!("{} ...", &text[..end]))
}
