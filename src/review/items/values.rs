//! Reading the value of an example from its source, where that is plain enough to be sure of.

use std::collections::HashMap;

use syn::{Expr, Lit, Stmt};

use crate::review::contract::Family;
use crate::review::source::{
    Maker, Program, Value, arguments_of, is_stub, last_name, name_of, source_of,
};

/// The most expressions that are read, or copied, for one example.
const MAX_STEPS: usize = 1000;

/// How many bytes of a constant's source cost as much as one expression.
const STEP_BYTES: usize = 20;

/// Methods that give the same cells in another container.
const CONVERSIONS: [&str; 14] = [
    "to_vec",
    "into",
    "to_string",
    "to_owned",
    "clone",
    "iter",
    "into_iter",
    "collect",
    "copied",
    "cloned",
    "unwrap",
    "expect",
    "parse",
    "trim",
];

/// A datum is as much of a value as can be seen without running anything.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// A name, a number, a character or the like, as it is written.
    Atom(String),
    Text(String),
    List(Vec<Datum>),
    /// Two small numbers together, which may be a row and a column.
    Pair(u8, u8),
    /// A `todo!()`.
    Unwritten,
    Unknown,
}

/// An evaluator reads expressions, knowing a program's constants and the `let`s so far.
pub struct Evaluator<'a> {
    program: &'a Program<'a>,
    locals: HashMap<String, Datum>,
    steps: usize,
}

impl Datum {
    /// Purpose: counts the data in this one, itself included.
    ///
    /// Contract: `size : Datum -> number`
    fn size(&self) -> usize {
        match self {
            Datum::List(parts) => 1 + parts.iter().map(Datum::size).sum::<usize>(),
            Datum::Atom(text) | Datum::Text(text) => 1 + text.len() / 100,
            _ => 1,
        }
    }
}

impl<'a> Evaluator<'a> {
    /// Purpose: reads the value that `maker` gives, in `program`.
    ///
    /// Contract: `run : Program, Maker -> Datum`
    pub fn run(program: &'a Program<'a>, maker: Maker) -> Datum {
        Evaluator { program, locals: HashMap::new(), steps: 0 }.make(maker)
    }

    /// Purpose: gives the value of a constant's expression, or of a function's body.
    ///
    /// Contract: `make : Evaluator, Maker -> Datum`
    fn make(&mut self, maker: Maker) -> Datum {
        match maker {
            Maker::Expression(expression) => self.read(expression),
            Maker::Body(body) => self.block(body),
        }
    }

    /// Purpose: gives the value of `expression`, as far as it is known.
    ///
    /// Contract: `read : Evaluator, Expr -> Datum`
    fn read(&mut self, expression: &Expr) -> Datum {
        self.steps += 1;
        match expression {
            _ if self.steps > MAX_STEPS => Datum::Unknown,
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Datum::Text(text.value()),
            Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => {
                Datum::Atom(number.base10_digits().to_string())
            }
            Expr::Lit(_) => Datum::Atom(source_of(expression)),
            Expr::Unary(unary) if matches!(*unary.expr, Expr::Lit(_)) => {
                Datum::Atom(source_of(expression))
            }
            Expr::Path(path) => self.named(&last_name(&path.path)),
            Expr::Array(list) => Datum::List(list.elems.iter().map(|e| self.read(e)).collect()),
            Expr::Repeat(list) => self.repeated(&list.expr, &list.len),
            Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Return(syn::ExprReturn { expr: Some(expr), .. }) => self.read(expr),
            Expr::Closure(lazy) if lazy.inputs.is_empty() => self.read(&lazy.body),
            Expr::Block(block) => self.block(&block.block),
            Expr::Macro(call) => self.expanded(&call.mac),
            Expr::Tuple(parts) => pair_of(&parts.elems).unwrap_or(Datum::Unknown),
            Expr::Struct(record) if record.rest.is_none() => {
                let fields = || record.fields.iter().map(|field| &field.expr);
                pair_of(fields()).unwrap_or_else(|| self.only_list(fields()))
            }
            Expr::Call(call) => self.called(call),
            Expr::MethodCall(call) if CONVERSIONS.contains(&name_of(&call.method).as_str()) => {
                self.read(&call.receiver)
            }
            Expr::MethodCall(call) if call.method == "map" && is_conversion(&call.args) => {
                self.read(&call.receiver)
            }
            _ => Datum::Unknown,
        }
    }

    /// Purpose: gives what `name` stands for: a `let`, a constant, or else just that name.
    ///
    /// Contract: `named : Evaluator, string -> Datum`
    fn named(&mut self, name: &str) -> Datum {
        if let Some(datum) = self.locals.get(name) {
            self.steps += datum.size();
            return datum.clone();
        }
        let program = self.program;
        let name = program.original(name);
        if !program.constants.contains(name) {
            return Datum::Atom(name.to_string());
        }
        let mut constants = program.values_named(name);
        let Some(first) = constants.next() else { return Datum::Atom(name.to_string()) };
        self.steps += first.site.code.len() / STEP_BYTES;
        let differs = |second: &Value| second.site.code != first.site.code;
        if self.steps > MAX_STEPS || constants.next().is_some_and(differs) {
            return Datum::Unknown;
        }
        self.make(first.made_by)
    }

    /// Purpose: gives the list of `count` copies of `element`.
    ///
    /// Contract: `repeated : Evaluator, Expr, Expr -> Datum`
    fn repeated(&mut self, element: &Expr, count: &Expr) -> Datum {
        let (element, Datum::Atom(count)) = (self.read(element), self.read(count)) else {
            return Datum::Unknown;
        };
        let Ok(count @ 0..=16) = count.parse() else { return Datum::Unknown };
        self.steps += element.size() * count;
        Datum::List(vec![element; count])
    }

    /// Purpose: gives the value of a `vec!`, a `concat!` or a `todo!`.
    ///
    /// Contract: `expanded : Evaluator, Macro -> Datum`
    fn expanded(&mut self, call: &syn::Macro) -> Datum {
        if is_stub(call) {
            return Datum::Unwritten;
        }
        let is_repeat = call.tokens.clone().into_iter().any(
            |token| matches!(token, proc_macro2::TokenTree::Punct(sign) if sign.as_char() == ';'),
        );
        match (last_name(&call.path).as_str(), &arguments_of(call)[..]) {
            ("vec", [element, count]) if is_repeat => self.repeated(element, count),
            ("vec", elements) => Datum::List(elements.iter().map(|e| self.read(e)).collect()),
            ("concat", pieces) => {
                let text = |piece| {
                    if let Datum::Text(text) = self.read(piece) { Some(text) } else { None }
                };
                pieces.iter().map(text).collect::<Option<_>>().map_or(Datum::Unknown, Datum::Text)
            }
            _ => Datum::Unknown,
        }
    }

    /// Purpose: gives the value of a call that builds a cell or a board from what is written in it.
    ///
    /// Contract: `called : Evaluator, ExprCall -> Datum`
    fn called(&mut self, call: &syn::ExprCall) -> Datum {
        let Expr::Path(path) = &*call.func else { return Datum::Unknown };
        let name = last_name(&path.path);
        // Any other function of a named board, such as `mirrored(START)`, may change it.
        let builds =
            name.starts_with(char::is_uppercase) || name == "new" || name.starts_with("from");
        let owner = path.path.segments.first().and_then(|first| Family::of(&name_of(&first.ident)));
        let is_list = matches!(owner, Some(Family::List | Family::Set));
        let is_named = |argument: &Expr| match argument {
            Expr::Reference(inner) => matches!(*inner.expr, Expr::Path(_)),
            _ => matches!(argument, Expr::Path(_)),
        };
        match Vec::from_iter(&call.args)[..] {
            [] if name == "new" && is_list => Datum::List(Vec::new()),
            _ if let Some(pair) = pair_of(&call.args) => pair,
            [only] if name.starts_with(char::is_uppercase) => match self.read(only) {
                Datum::Atom(inside) => Datum::Atom(format!("{name}({inside})")),
                other => other,
            },
            [only] if builds || !is_named(only) => self.only_list([only].into_iter()),
            [_, _] if builds => self.only_list(call.args.iter()),
            _ => Datum::Unknown,
        }
    }

    /// Purpose: gives the one list or text among `parts`, if the others are numbers or the like.
    ///
    /// Contract: `only_list : Evaluator, (listof Expr) -> Datum`
    fn only_list<'e>(&mut self, parts: impl Iterator<Item = &'e Expr>) -> Datum {
        let data = parts.map(|part| self.read(part));
        let mut lists = data.filter(|datum| !matches!(datum, Datum::Atom(_)));
        match (lists.next(), lists.next()) {
            (Some(only), None) => only,
            _ => Datum::Unknown,
        }
    }

    /// Purpose: gives the value of `block`, if it only names things and then gives one.
    ///
    /// Contract: `block : Evaluator, Block -> Datum`
    fn block(&mut self, block: &syn::Block) -> Datum {
        for (count, statement) in (1..).zip(&block.stmts) {
            match statement {
                Stmt::Item(_) => {}
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) => self.bind(pat, &init.expr),
                Stmt::Expr(last, _) if count == block.stmts.len() => return self.read(last),
                Stmt::Macro(last) if count == block.stmts.len() => return self.expanded(&last.mac),
                _ => break,
            }
        }
        Datum::Unknown
    }

    /// Purpose: remembers what the names in `pattern` stand for after `let pattern = value`.
    ///
    /// Contract: `bind : Evaluator, Pat, Expr -> ()`
    fn bind(&mut self, pattern: &syn::Pat, value: &Expr) {
        match (pattern, value) {
            (syn::Pat::Type(typed), _) => self.bind(&typed.pat, value),
            (syn::Pat::Ident(name), _) if name.mutability.is_none() => {
                let datum = self.read(value);
                self.locals.insert(name_of(&name.ident), datum);
            }
            (syn::Pat::Tuple(names), Expr::Tuple(values)) => {
                names.elems.iter().zip(&values.elems).for_each(|(name, v)| self.bind(name, v));
            }
            _ => self.steps = MAX_STEPS,
        }
    }
}

/// Purpose: tells whether `arguments`, those of a `map`, only put each row in another container.
///
/// Contract: `is_conversion : Punctuated -> boolean`
fn is_conversion(arguments: &syn::punctuated::Punctuated<Expr, syn::Token![,]>) -> bool {
    match arguments.first() {
        Some(Expr::Path(path)) => {
            ["from", "to_vec", "to_string"].contains(&last_name(&path.path).as_str())
        }
        Some(Expr::Closure(closure)) => matches!(&*closure.body, Expr::MethodCall(call)
            if matches!(*call.receiver, Expr::Path(_))
                && CONVERSIONS.contains(&name_of(&call.method).as_str())),
        _ => false,
    }
}

/// Purpose: gives `parts` as a pair, if they are two small numbers.
///
/// Contract: `pair_of : (listof Expr) -> Datum or false`
fn pair_of<'e>(parts: impl IntoIterator<Item = &'e Expr>) -> Option<Datum> {
    let number = |part: &Expr| match part {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    };
    let [first, second] = Vec::from_iter(parts.into_iter().take(3))[..] else { return None };
    Some(Datum::Pair(number(first)?, number(second)?))
}
