//! The places where a mutant can be planted. Each sort of mutant keeps every type as it was.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprBinary, ExprLit, ExprLoop, ExprWhile, Lit, Pat, Stmt};

use crate::review::Spot;
use crate::review::source::{File, Site, source_of};

/// What stands for a mutant's number, until it has one.
pub const NUMBER: &str = "\0";

/// The Rust that tells whether a mutant is switched on.
const IS_ON: &str = "::pegs_driver::mutant(\0)";

/// A mutant is the code with one small change to a line.
#[derive(Clone)]
pub struct Mutant {
    pub file: String,
    pub line: usize,
    /// That line, as the team wrote it.
    pub code: String,
    /// What is changed, in words that can follow "if".
    pub change: String,
}

/// A mutation is a mutant, with how to plant it.
pub struct Mutation {
    pub mutant: Mutant,
    pub is_number: bool,
    /// What to add in front of some code.
    pub openings: Vec<(Spot, String)>,
    /// What to add behind it.
    pub closings: Vec<(Spot, String)>,
}

/// A mutator is a walk through the body of one function.
pub struct Mutator<'a> {
    file: &'a File,
    /// The mutations, each before those inside it.
    pub found: Vec<Mutation>,
    /// The additions that count each lap of a loop as a step, so that an endless one is soon ended.
    pub laps: Vec<(Spot, String)>,
}

/// Purpose: gives the addition that lets `function` be switched off, if it has a body. It then finds
/// nothing, or panics if its type has no way to say so.
///
/// Contract: `switch : Site -> (Spot, string) or false`
pub fn switch(function: &Site) -> Option<(Spot, String)> {
    let is_optional = function.gives.name == "Option" && !function.header.contains("-> &");
    let instead = if is_optional { "return None" } else { "panic!()" };
    let start = Spot::at(function.place.file, function.body?.brace_token.span.open().end());
    Some((start, format!(" if ::pegs_driver::search_is_off() {{ {instead} }} ")))
}

impl<'a> Mutator<'a> {
    /// Purpose: walks through the body of `function`.
    ///
    /// Contract: `of : Site -> Mutator`
    pub fn of(function: &Site<'a>) -> Mutator<'a> {
        let mut mutator = Mutator { file: function.place.file, found: vec![], laps: vec![] };
        function.body.iter().for_each(|body| mutator.visit_block(body));
        mutator
    }

    /// Purpose: adds the mutation that makes a `change` by putting text `before` and `after` `span`.
    ///
    /// Contract: `wrap : Mutator, Span, string, string, string -> Mutation`
    fn wrap(&mut self, span: Span, before: &str, after: &str, change: String) -> &mut Mutation {
        let (file, line) = (self.file.module.path.clone(), span.start().line);
        let code = self.file.text_of(line).trim().chars().take(200).collect();
        self.found.push_mut(Mutation {
            mutant: Mutant { file, line, code, change },
            is_number: false,
            openings: vec![(Spot::at(self.file, span.start()), before.into())],
            closings: vec![(Spot::at(self.file, span.end()), after.into())],
        })
    }

    /// Purpose: adds the two mutations that make `test` always true, and always false.
    ///
    /// Contract: `force : Mutator, Expr -> ()`
    fn force(&mut self, test: &Expr) {
        for truth in [true, false] {
            let before = format!("::pegs_driver::force({NUMBER}, {truth}, ");
            self.wrap(test.span(), &before, ")", format!("`{}` is always {truth}", brief(test)));
        }
    }

    /// Purpose: forces `test`, on which a choice rests, unless its own form gives it mutations.
    ///
    /// Contract: `condition : Mutator, Expr -> ()`
    fn condition(&mut self, test: &Expr) {
        if !matches!(
            test,
            Expr::Binary(_) | Expr::Let(_) | Expr::Lit(_) | Expr::Macro(_) | Expr::Paren(_)
        ) {
            self.force(test);
        }
    }

    /// Purpose: adds the mutation that puts the constant `other` in place of `value`.
    ///
    /// Contract: `replace : Mutator, Expr, string -> Mutation`
    fn replace(&mut self, value: &Expr, other: &str) -> &mut Mutation {
        let change = format!("`{}` becomes `{other}`", brief(value));
        self.wrap(value.span(), &format!("(if {IS_ON} {{ {other} }} else {{ "), " })", change)
    }

    /// Purpose: adds the mutation that makes `operand` 1 larger, if it is a small whole number.
    ///
    /// Contract: `miscount : Mutator, Expr -> ()`
    fn miscount(&mut self, operand: &Expr) {
        if let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = operand
            && let Ok(value @ 0..100) = number.base10_parse::<u8>()
        {
            self.replace(operand, &(value + 1).to_string()).is_number = true;
        }
    }

    /// Purpose: adds the mutations in the operator of `binary`, and in the numbers beside it.
    ///
    /// Contract: `operator : Mutator, Expr, ExprBinary -> ()`
    fn operator(&mut self, whole: &Expr, binary: &ExprBinary) {
        let ExprBinary { left, op, right, .. } = binary;
        match source_of(op).as_str() {
            "&&" | "||" => return [left, right].into_iter().for_each(|side| self.condition(side)),
            old @ ("<" | "<=" | ">" | ">=") => {
                self.force(whole);
                let new = old.strip_suffix('=').map_or(format!("{old}="), String::from);
                let function = if old.starts_with('<') { "less" } else { "more" };
                let call = format!("::pegs_driver::{function}({IS_ON} != {}", old.contains('='));
                let change = format!("`{old}` becomes `{new}` in `{}`", brief(whole));
                return self.compare(binary, &call, change);
            }
            old @ ("==" | "!=") if is_collection(right) => {
                self.force(whole);
                let not = if old == "!=" { "!" } else { "" };
                let change = format!("`{}` compares only how many items there are", brief(whole));
                self.compare(binary, &format!("{not}::pegs_driver::alike({IS_ON}"), change);
            }
            "==" | "!=" => self.force(whole),
            _ => {}
        }
        [left, right].into_iter().for_each(|side| self.miscount(side));
    }

    /// Purpose: adds the mutation that makes a `change` to the comparison `binary`, by handing its two
    /// sides to the driver's `call`.
    ///
    /// Contract: `compare : Mutator, ExprBinary, string, string -> ()`
    fn compare(&mut self, binary: &ExprBinary, call: &str, change: String) {
        let (file, sign) = (self.file, binary.op.span());
        let mutation = self.wrap(binary.span(), &format!("{call}, &("), "))", change);
        mutation.openings.push((Spot::at(file, sign.start()), "/*".into()));
        mutation.closings.push((Spot::at(file, sign.end()), "*/), &(".into()));
    }

    /// Purpose: adds a mutation for each of `arms`: it is passed over if the last one takes anything,
    /// and otherwise its constant becomes that of another.
    ///
    /// Contract: `arms : Mutator, (listof Arm) -> ()`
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

impl Visit<'_> for Mutator<'_> {
    /// Purpose: adds the mutations in `expression`.
    ///
    /// Contract: `visit_expr : Mutator, Expr -> ()`
    fn visit_expr(&mut self, expression: &Expr) {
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
            Expr::Loop(ExprLoop { body, .. }) | Expr::While(ExprWhile { body, .. }) => {
                let start = Spot::at(self.file, body.brace_token.span.open().end());
                self.laps.push((start, format!(" {}; ", IS_ON.replace(NUMBER, "0"))));
            }
            // What is worked out while compiling can ask for no switch.
            Expr::Const(_) => return,
            Expr::Repeat(repeat) => return self.visit_expr(&repeat.expr),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    /// Purpose: adds the mutations in `statement`, and one that leaves it out if it changes some data.
    ///
    /// Contract: `visit_stmt : Mutator, Stmt -> ()`
    fn visit_stmt(&mut self, statement: &Stmt) {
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
    /// Contract: `visit_pat : Mutator, Pat -> ()`
    fn visit_pat(&mut self, _pattern: &syn::Pat) {}

    /// Purpose: passes over a type, whose numbers must stay constants.
    ///
    /// Contract: `visit_type : Mutator, Type -> ()`
    fn visit_type(&mut self, _type: &syn::Type) {}

    /// Purpose: passes over a generic argument, which must stay a constant.
    ///
    /// Contract: `visit_generic_argument : Mutator, GenericArgument -> ()`
    fn visit_generic_argument(&mut self, _argument: &syn::GenericArgument) {}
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
