//! The outline of a crate: the header of each function, and where code can be added to it. With
//! this, the harness calls a team's functions and grants its wishes without reading Rust itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use proc_macro2::LineColumn;

use super::contract::{ARRAY, SLICE, TUPLE, Type};
use super::source::{File, Form, Location, Program, Site, is_stub, source_of, tidied};

/// An outline is what a crate defines outside its tests.
#[derive(Default)]
pub struct Outline {
    /// Its functions, methods and constants, those of the crate's root first.
    pub functions: Vec<Callable>,
    /// Where each module or type starts that the crate's root may not use.
    pub private: Vec<Spot>,
}

/// A spot is a place between two characters of a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The path of the file.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// How many characters of the line come before it.
    pub column: usize,
}

/// A callable is a function or a method. A constant counts as one that has no body.
pub struct Callable {
    /// Its name, which for a method is like `Board::new`.
    pub name: String,
    /// Its path from `crate`, unless it belongs to a trait.
    pub path: Option<String>,
    /// What it takes.
    pub arguments: Vec<Argument>,
    /// The type of what it gives, spelt as an argument's is.
    pub result: String,
    /// Where its name starts.
    pub named_at: Spot,
    /// Where it starts, if the crate's root may not use it.
    pub private: Option<Spot>,
    /// Where its body starts, inside the brace.
    pub body: Option<Spot>,
    /// The lines that it covers.
    pub lines: RangeInclusive<usize>,
    /// The words in the `todo!` with which its body ends, if it ends with one.
    pub todo: Option<String>,
}

/// An argument is one thing that a function takes.
pub struct Argument {
    /// Its name, or the pattern that takes it apart.
    pub name: String,
    /// Its type, without references or aliases, and with `Vec<T>` for a slice. So two spellings of
    /// one type are the same here.
    pub kind: String,
    /// What must be written before a value to hand it over: nothing, `&` or `&mut `.
    pub borrow: &'static str,
    /// Whether it is a slice or a `str`.
    pub is_slice: bool,
}

impl Outline {
    /// Purpose: outlines `program`.
    ///
    /// Contract: `of : Program -> Outline`
    pub(super) fn of(program: &Program) -> Outline {
        let sites = program.sites.iter().filter(|it| !it.in_tests && it.around.depth == 0);
        let callables = sites.clone().filter(|it| it.body.is_some() || it.form == Form::Constant);
        let mut functions = Vec::from_iter(callables.map(|site| Callable::of(program, site)));
        functions
            .sort_by_key(|it| it.path.as_ref().map_or(usize::MAX, |it| it.matches(':').count()));
        let holders =
            sites.filter(|it| matches!(it.form, Form::Module | Form::Struct | Form::Enum));
        Outline { functions, private: holders.filter_map(private).collect() }
    }

    /// Purpose: finds the function called `name`, or else a method that is.
    ///
    /// Contract: `find : Outline, string -> Callable or false`
    pub fn find(&self, name: &str) -> Option<&Callable> {
        let mut all = self.functions.iter();
        let method = format!("::{name}");
        all.clone().find(|it| it.name == name).or_else(|| all.find(|it| it.name.ends_with(&method)))
    }

    /// Purpose: lists the names of the helpers that name a wish.
    ///
    /// Contract: `wishes_left : Outline -> (listof string)`
    pub fn wishes_left(&self) -> Vec<String> {
        self.functions.iter().filter(|it| it.wish().is_some()).map(|it| it.name.clone()).collect()
    }
}

impl Callable {
    /// Purpose: gives the wish that the function names, which is one word in a `todo!`.
    ///
    /// Contract: `wish : Callable -> string or false`
    pub fn wish(&self) -> Option<&str> {
        self.todo.as_deref().filter(|words| words.split_whitespace().count() == 1)
    }

    /// Purpose: outlines the function or the constant of `program` at `site`.
    ///
    /// Contract: `of : Program, Site -> Callable`
    fn of(program: &Program, site: &Site) -> Callable {
        let last_macro = match site.body.and_then(|body| body.stmts.last()) {
            Some(syn::Stmt::Macro(it)) => Some(&it.mac),
            Some(syn::Stmt::Expr(syn::Expr::Macro(it), _)) => Some(&it.mac),
            _ => None,
        };
        let words = |call: &syn::Macro| call.parse_body::<syn::LitStr>().map(|it| it.value());
        let spelling = |kind| in_rust(&program.spelt_out(kind, &mut 0));
        let inputs = site.inputs.iter().zip(&site.parts);
        let (Location { file, line, .. }, braces) =
            (site.place, site.body.map(|it| it.brace_token.span));
        let home = match &site.around.owner {
            None => Some(site.around.module.to_string()),
            Some(_) if site.around.implements.is_some() => None,
            Some(owner) => {
                let data = program.data_of(&program.unaliased(&Type::named(owner)));
                data.map(|data| format!("{}::{}", data.around.module, data.ident))
            }
        };
        Callable {
            name: site.title(),
            arguments: inputs.map(|(input, kind)| argument(input, spelling(kind))).collect(),
            result: spelling(&site.gives),
            named_at: Spot::at(file, site.ident.span().start()),
            private: private(site).filter(|_| home.is_some()),
            path: home.map(|home| format!("{home}::{}", site.ident)),
            body: braces.map(|braces| Spot::at(file, braces.open().end())),
            lines: line..=braces.map_or(line, |braces| braces.close().end().line),
            todo: last_macro.filter(|it| is_stub(it)).map(|it| words(it).unwrap_or_default()),
        }
    }
}

impl Spot {
    /// Purpose: gives the spot at `place` in `file`.
    ///
    /// Contract: `at : File, LineColumn -> Spot`
    pub(super) fn at(file: &File, place: LineColumn) -> Spot {
        Spot { file: file.module.path.clone(), line: place.line, column: place.column }
    }
}

/// Purpose: gives `files` with the text of each of `additions` put in at its spot. Those that share
/// a spot keep their order.
///
/// Contract: `inserted : BTreeMap<string, string>, (listof (Spot, string))
/// -> BTreeMap<string, string>`
pub fn inserted(
    files: &BTreeMap<String, String>,
    additions: impl IntoIterator<Item = (Spot, String)>,
) -> BTreeMap<String, String> {
    let (mut files, mut additions) = (files.clone(), Vec::from_iter(additions));
    additions.sort_by_key(|(spot, _)| spot.clone());
    for in_file in additions.chunk_by(|(one, _), (other, _)| one.file == other.file) {
        let Some(text) = files.get_mut(&in_file[0].0.file) else { continue };
        let mut lines = Vec::from_iter(tidied(text).split('\n').map(String::from));
        // Working from the end leaves the other spots where they were.
        for (Spot { line, column, .. }, addition) in in_file.iter().rev() {
            let line = &mut lines[line - 1];
            let at = line.char_indices().nth(*column).map_or(line.len(), |(at, _)| at);
            line.insert_str(at, addition);
        }
        *text = lines.join("\n");
    }
    files
}

/// Purpose: gives the start of the definition at `site`, if the crate's root may not use it.
///
/// Contract: `private : Site -> Spot or false`
fn private(site: &Site) -> Option<Spot> {
    site.private.filter(|_| &*site.around.module != "crate").map(|it| Spot::at(site.place.file, it))
}

/// Purpose: outlines the argument `input`, whose type is spelt `kind`.
///
/// Contract: `argument : FnArg, string -> Argument`
fn argument(input: &syn::FnArg, kind: String) -> Argument {
    let (name, reference, is_slice) = match input {
        syn::FnArg::Receiver(it) => match &it.kind {
            syn::ReceiverKind::Reference(_, _, mutable) => ("self".into(), Some(*mutable), false),
            _ => ("self".into(), None, false),
        },
        syn::FnArg::Typed(syn::PatType { pat, ty, .. }) => {
            let name = source_of(pat).trim_start_matches("mut ").replace('\n', " ");
            match &**ty {
                syn::Type::Reference(it) => {
                    (name, Some(it.mutability), matches!(*it.elem, syn::Type::Slice(_)))
                }
                _ => (name, None, false),
            }
        }
    };
    let borrow = reference.map_or("", |mutable| if mutable.is_some() { "&mut " } else { "&" });
    let (is_slice, kind) = if kind == "str" { (true, "String".into()) } else { (is_slice, kind) };
    Argument { name, kind, borrow, is_slice }
}

/// Purpose: spells `kind` in Rust, with `Vec<T>` for a slice and `[T]` for an array.
///
/// Contract: `in_rust : Type -> string`
fn in_rust(kind: &Type) -> String {
    let parts = Vec::from_iter(kind.parts.iter().map(in_rust)).join(",");
    match kind.name.as_str() {
        SLICE => format!("Vec<{parts}>"),
        ARRAY => format!("[{parts}]"),
        TUPLE => format!("({parts})"),
        name if parts.is_empty() => name.into(),
        name => format!("{name}<{parts}>"),
    }
}
