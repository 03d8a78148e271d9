//! The outline of a crate: the header of each function, and where code can be added to it. With
//! this, the harness calls a team's functions and grants its wishes without reading Rust itself.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use proc_macro2::Span;
use syn::spanned::Spanned;

use super::finding::Refusal;
use super::source::{File, is_stub, is_test_only, name_of, read_files, source_of};

/// The most parts of one type that are spelt out, since each alias may double their number.
const MOST_PARTS: usize = 100;

/// An outline is what a crate defines outside its tests.
#[derive(Default)]
pub struct Outline {
    /// Its functions, methods and constants, in the order written.
    pub functions: Vec<Function>,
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

/// A function is a function or a method. A constant counts as one that has no body.
pub struct Function {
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

/// A scope is the items of one module.
struct Scope<'a> {
    file: &'a File,
    /// The module's path from `crate`.
    path: String,
    items: &'a [syn::Item],
}

/// Types are what a crate's names for types stand for.
#[derive(Default)]
struct Types<'a> {
    aliases: HashMap<String, &'a syn::Type>,
    /// The path of each struct and enum.
    paths: HashMap<String, String>,
}

impl Outline {
    /// Purpose: outlines the crate that starts at `root` among `files`.
    ///
    /// Contract: `read : string, BTreeMap<string, string> -> Result<Outline, Refusal>`
    ///
    /// Requires: the stack is deep enough for the parser.
    pub(super) fn read(root: &str, files: &BTreeMap<String, String>) -> Result<Outline, Refusal> {
        let parsed = read_files(&[root], &mut |path| Ok(files.get(path).cloned()))?;
        let (scopes, mut types, mut outline) = (scopes(&parsed), Types::default(), Self::default());
        for scope in &scopes {
            for item in scope.items {
                let (visibility, start, name) = match item {
                    syn::Item::Mod(it) => (&it.vis, it.mod_token.span, None),
                    syn::Item::Struct(it) => (&it.vis, it.struct_token.span, Some(&it.ident)),
                    syn::Item::Enum(it) => (&it.vis, it.enum_token.span, Some(&it.ident)),
                    syn::Item::Type(it) => {
                        types.aliases.insert(name_of(&it.ident), &it.ty);
                        continue;
                    }
                    _ => continue,
                };
                outline.private.extend(scope.private(visibility, start));
                types.paths.extend(name.map(|it| (name_of(it), format!("{}::{it}", scope.path))));
            }
        }
        for scope in &scopes {
            for item in scope.items {
                outline.functions.extend(scope.functions(item, &types));
            }
        }
        Ok(outline)
    }

    /// Purpose: finds the function called `name`, or else a method that is.
    ///
    /// Contract: `find : Outline, string -> Function or false`
    pub fn find(&self, name: &str) -> Option<&Function> {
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

impl Function {
    /// Purpose: gives the wish that the function names, which is one word in a `todo!`.
    ///
    /// Contract: `wish : Function -> string or false`
    pub fn wish(&self) -> Option<&str> {
        self.todo.as_deref().filter(|words| words.split_whitespace().count() == 1)
    }
}

/// Purpose: lists the modules in `files` that are not for tests, the root first.
///
/// Contract: `scopes : (listof File) -> (listof Scope)`
fn scopes(files: &[File]) -> Vec<Scope<'_>> {
    let mut unplaced: Vec<&File> = files[1..].iter().filter(|file| !file.in_tests).collect();
    let mut waiting = vec![Scope { file: &files[0], path: "crate".into(), items: &files[0].items }];
    let mut scopes = Vec::new();
    while let Some(scope) = waiting.pop() {
        let mut children = Vec::new();
        for item in scope.items {
            let syn::Item::Mod(module) = item else { continue };
            let path = format!("{}::{}", scope.path, module.ident);
            let own_file = unplaced.iter().position(|it| it.module == name_of(&module.ident));
            match (&module.content, own_file) {
                _ if is_test_only(&module.attrs) => {}
                (Some((_, items)), _) => children.push(Scope { file: scope.file, path, items }),
                (None, Some(place)) => {
                    let file = unplaced.remove(place);
                    children.push(Scope { file, path, items: &file.items });
                }
                (None, None) => {}
            }
        }
        waiting.extend(children.into_iter().rev());
        scopes.push(scope);
    }
    scopes
}

impl Scope<'_> {
    /// Purpose: lists the functions that `item` defines, with their `types` spelt out.
    ///
    /// Contract: `functions : Scope, Item, Types -> (listof Function)`
    fn functions(&self, item: &syn::Item, types: &Types) -> Vec<Function> {
        let free = Owner { types, name: String::new(), path: Some(self.path.clone()) };
        let block = match item {
            syn::Item::Fn(it) if !is_test_only(&it.attrs) => {
                return vec![self.function(&free, &it.vis, &it.sig, &it.block)];
            }
            syn::Item::Const(it) => {
                return vec![self.constant(&free, &it.vis, it.const_token.span, &it.ident, &it.ty)];
            }
            syn::Item::Static(it) => {
                return vec![self.constant(
                    &free,
                    &it.vis,
                    it.static_token.span,
                    &it.ident,
                    &it.ty,
                )];
            }
            syn::Item::Impl(it) if !is_test_only(&it.attrs) => it,
            _ => return Vec::new(),
        };
        let name = free.spelling(&block.self_ty);
        let path = types.paths.get(&name).filter(|_| block.trait_.is_none()).cloned();
        let owner = Owner { types, name, path };
        let member = |member: &syn::ImplItem| match member {
            syn::ImplItem::Fn(it) => Some(self.function(&owner, &it.vis, &it.sig, &it.block)),
            syn::ImplItem::Const(it) => {
                Some(self.constant(&owner, &it.vis, it.const_token.span, &it.ident, &it.ty))
            }
            _ => None,
        };
        block.items.iter().filter_map(member).collect()
    }

    /// Purpose: outlines the function of `owner` that has this `visibility`, `header` and `body`.
    ///
    /// Contract: `function : Scope, Owner, Visibility, Signature, Block -> Function`
    fn function(
        &self,
        owner: &Owner,
        visibility: &syn::Visibility,
        header: &syn::Signature,
        body: &syn::Block,
    ) -> Function {
        let result = match &header.output {
            syn::ReturnType::Default => &syn::parse_quote!(()),
            syn::ReturnType::Type(_, result) => &**result,
        };
        let last_macro = match body.stmts.last() {
            Some(syn::Stmt::Macro(it)) => Some(&it.mac),
            Some(syn::Stmt::Expr(syn::Expr::Macro(it), _)) => Some(&it.mac),
            _ => None,
        };
        let words = |call: &syn::Macro| call.parse_body::<syn::LitStr>().map(|it| it.value());
        let brace = self.spot(body.brace_token.span.open());
        Function {
            arguments: header.inputs.iter().map(|it| owner.argument(it)).collect(),
            lines: header.ident.span().start().line..=body.brace_token.span.close().end().line,
            body: Some(Spot { column: brace.column + 1, ..brace }),
            todo: last_macro.filter(|it| is_stub(it)).map(|it| words(it).unwrap_or_default()),
            ..self.constant(owner, visibility, header.span(), &header.ident, result)
        }
    }

    /// Purpose: outlines the constant of `owner` that has this `visibility`, `start`, `name` and
    /// `kind` of value.
    ///
    /// Contract: `constant : Scope, Owner, Visibility, Span, Ident, Type -> Function`
    fn constant(
        &self,
        owner: &Owner,
        visibility: &syn::Visibility,
        start: Span,
        name: &syn::Ident,
        kind: &syn::Type,
    ) -> Function {
        let named_at = self.spot(name.span());
        Function {
            name: format!("{}::{}", owner.name, name_of(name)).trim_start_matches(':').into(),
            path: owner.path.as_ref().map(|path| format!("{path}::{name}")),
            arguments: Vec::new(),
            result: owner.spelling(kind),
            private: self.private(visibility, start).filter(|_| owner.path.is_some()),
            body: None,
            lines: named_at.line..=named_at.line,
            named_at,
            todo: None,
        }
    }

    /// Purpose: gives the `start` of an item with this `visibility`, if the root may not use it.
    ///
    /// Contract: `private : Scope, Visibility, Span -> Spot or false`
    fn private(&self, visibility: &syn::Visibility, start: Span) -> Option<Spot> {
        let is_private = matches!(visibility, syn::Visibility::Inherited) && self.path != "crate";
        is_private.then(|| self.spot(start))
    }

    /// Purpose: gives the spot at which `span` starts.
    ///
    /// Contract: `spot : Scope, Span -> Spot`
    fn spot(&self, span: Span) -> Spot {
        Spot { file: self.file.path.clone(), line: span.start().line, column: span.start().column }
    }
}

/// An owner is the module or the type to which some functions belong.
struct Owner<'a> {
    types: &'a Types<'a>,
    /// The type that `Self` stands for, or nothing in a module.
    name: String,
    /// The path by which its functions are called, if they can be.
    path: Option<String>,
}

impl Owner<'_> {
    /// Purpose: outlines `given`, which is an argument of one of the owner's functions.
    ///
    /// Contract: `argument : Owner, FnArg -> Argument`
    fn argument(&self, given: &syn::FnArg) -> Argument {
        let borrow = |is_mutable| if is_mutable { "&mut " } else { "&" };
        let given = match given {
            syn::FnArg::Typed(given) => given,
            syn::FnArg::Receiver(receiver) => {
                let borrow = match &receiver.kind {
                    syn::ReceiverKind::Reference(_, _, mutable) => borrow(mutable.is_some()),
                    _ => "",
                };
                let (name, kind) = ("self".into(), self.name.clone());
                return Argument { name, kind, borrow, is_slice: false };
            }
        };
        let name = match &*given.pat {
            syn::Pat::Ident(it) => it.ident.to_string(),
            other => source_of(other).replace('\n', " "),
        };
        let (borrow, inner) = match &*given.ty {
            syn::Type::Reference(it) => (borrow(it.mutability.is_some()), &*it.elem),
            other => ("", other),
        };
        let kind = self.spelling(inner);
        let is_slice = matches!(inner, syn::Type::Slice(_)) || kind == "str";
        Argument {
            name,
            kind: if kind == "str" { "String".into() } else { kind },
            borrow,
            is_slice,
        }
    }

    /// Purpose: spells `kind` without references or aliases.
    ///
    /// Contract: `spelling : Owner, Type -> string`
    fn spelling(&self, kind: &syn::Type) -> String {
        self.spell(kind, &mut 0)
    }

    /// Purpose: spells `kind`, and adds its parts to those `spelt` so far, unless they are too many.
    ///
    /// Contract: `spell : Owner, Type, number -> string`
    fn spell(&self, kind: &syn::Type, spelt: &mut usize) -> String {
        *spelt += 1;
        let is_too_many = *spelt > MOST_PARTS;
        let mut all = |kinds: Vec<&syn::Type>| {
            kinds.into_iter().map(|it| self.spell(it, spelt)).collect::<Vec<_>>().join(",")
        };
        let last = match kind {
            _ if is_too_many => None,
            syn::Type::Reference(it) => return all(vec![&it.elem]),
            syn::Type::Slice(it) => return format!("Vec<{}>", all(vec![&it.elem])),
            syn::Type::Array(it) => return format!("[{}]", all(vec![&it.elem])),
            syn::Type::Tuple(it) => return format!("({})", all(it.elems.iter().collect())),
            syn::Type::Path(it) => it.path.segments.last(),
            _ => None,
        };
        let Some(last) = last else { return "_".into() };
        let name = name_of(&last.ident);
        match (self.types.aliases.get(&name), &last.arguments) {
            (Some(meaning), _) => all(vec![meaning]),
            (None, syn::PathArguments::AngleBracketed(it)) => {
                let kinds = it.args.iter().filter_map(|argument| match argument {
                    syn::GenericArgument::Type(kind) => Some(kind),
                    _ => None,
                });
                format!("{name}<{}>", all(kinds.collect()))
            }
            _ if name == "Self" => self.name.clone(),
            _ => name,
        }
    }
}
