//! Walking the syntax trees of a crate, to gather its definitions into a [`Program`].

use std::rc::Rc;

use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Generics, Ident, ImplItem, Item, UseTree};

use super::docs::Docs;
use super::program::Surroundings;
use super::syntax::is_test_only;
use super::{
    File, Form, Location, Program, Site, last_name, name_of, source_of, subjects, words_in,
};
use crate::review::contract::{Type, UNKNOWN};
use crate::rust;

/// The most functions, one inside another, that are collected. Each holds a copy of its source.
const MAX_INNER: usize = 4;

/// The most fields of a type, types of an `impl`, or namesakes that are looked at.
const MAX_LISTED: usize = 200;

/// A collector is a walk through one part of one file.
struct Collector<'a, 'p> {
    program: &'p mut Program<'a>,
    file: &'a File,
    around: Rc<Surroundings>,
}

impl<'a> Program<'a> {
    /// Purpose: gathers all that `files` define.
    ///
    /// Contract: `new : (listof File) -> Program`
    pub fn new(files: &'a [File]) -> Program<'a> {
        let mut program = Program { files, ..Program::default() };
        for file in files {
            let (module, in_tests) = (file.module.name.as_str().into(), file.module.in_tests);
            let around = Rc::new(Surroundings { module, in_tests, ..Surroundings::default() });
            let mut collector = Collector { program: &mut program, file, around };
            file.items.iter().for_each(|item| collector.visit_item(item));
        }
        for site in &mut program.sites {
            for given in site.parts.iter_mut().chain([&mut site.gives]) {
                *given = given.replacing(&site.around.synonyms);
            }
        }
        files.iter().for_each(|file| program.share_comments(file));
        program
    }

    /// Purpose: gives each type that has no comment one in `file` that defines it, as one comment
    /// above several types does.
    ///
    /// Contract: `share_comments : Program, File -> ()`
    fn share_comments(&mut self, file: &'a File) {
        for lines in file.comments_on_data() {
            for noun in lines.iter().flat_map(|line| subjects(&line.text)) {
                let nouns = [noun.as_str(), noun.trim_end_matches('s')];
                let places = nouns.iter().filter_map(|noun| self.index.get(*noun)).flatten();
                if let Some(&place) = places.take(MAX_LISTED).find(|&&it| self.sites[it].is_data())
                    && self.sites[place].docs.passages.is_empty()
                {
                    self.sites[place].docs = Docs::from_lines(file, lines);
                }
            }
        }
    }
}

impl<'a> Collector<'a, '_> {
    /// Purpose: adds `item`, which has this `form`, name and `attributes`, with all that any
    /// definition has. It gives the site, for the rest to be filled in.
    ///
    /// Contract: `add : Collector, ToTokens, Form, Ident, (listof Attribute) -> Site`
    fn add(
        &mut self,
        item: &dyn ToTokens,
        form: Form,
        ident: &'a Ident,
        attributes: &'a [Attribute],
    ) -> &mut Site<'a> {
        let tokens = Vec::from_iter(item.to_token_stream());
        let is_mark = |token: &TokenTree| match token {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Bracket,
            other => matches!(other, TokenTree::Punct(_)),
        };
        let first = &tokens[tokens.iter().take_while(|token| is_mark(token)).count()];
        let whole = first.span().join(tokens[tokens.len() - 1].span());
        let code = whole.filter(|_| form != Form::Module).and_then(|it| it.source_text());
        let (name, place) = (name_of(ident), self.file.at(ident.span()));
        let Program { sites, index, .. } = self.program;
        if form != Form::Variable {
            index.entry(name.to_lowercase()).or_default().push(sites.len());
        }
        sites.push_mut(Site {
            form,
            docs: Docs::of(self.file, &name, place.line),
            name,
            ident,
            place,
            private: (first.to_string() != "pub").then(|| first.span().start()),
            around: self.around.clone(),
            in_tests: self.around.in_tests || is_test_only(attributes),
            attributes,
            generics: None,
            inputs: Vec::new(),
            parts: Vec::new(),
            gives: Type::named(UNKNOWN),
            body: None,
            header: String::new(),
            code: at_margin(&code.unwrap_or_default(), tokens[0].span().start().column),
            role: Default::default(),
        })
    }

    /// Purpose: makes the collector for a part inside this one, which has these things `around` it.
    ///
    /// Contract: `within : Collector, Surroundings -> Collector`
    fn within(&mut self, around: Surroundings) -> Collector<'a, '_> {
        Collector { program: self.program, file: self.file, around: Rc::new(around) }
    }

    /// Purpose: adds the function `item`, and whatever is defined in its body.
    ///
    /// Contract: `add_function : Collector, ToTokens, (listof Attribute), Signature, Block or false
    /// -> ()`
    fn add_function(
        &mut self,
        item: &dyn ToTokens,
        attributes: &'a [Attribute],
        signature: &'a syn::Signature,
        body: Option<&'a syn::Block>,
    ) {
        let site = self.add(item, Form::Function, &signature.ident, attributes);
        let argument = |input: &syn::FnArg| match input {
            syn::FnArg::Receiver(_) => Type::named("Self"),
            syn::FnArg::Typed(typed) => Type::of(&typed.ty),
        };
        site.parts = signature.inputs.iter().map(argument).collect();
        (site.inputs, site.body) = (signature.inputs.iter().collect(), body);
        (site.generics, site.gives) =
            (Some(&signature.generics), Type::of_result(&signature.output));
        site.header = one_line(&source_of(signature));
        site.docs.read_as_function(&site.name, &site.header);
        let around =
            Surroundings { depth: site.around.depth + 1, ..site.around.inner(site.in_tests) };
        if let Some(block) = body.filter(|_| around.depth <= MAX_INNER) {
            let mut inner = self.within(around);
            inner.visit_block(block);
            block.stmts.iter().for_each(|statement| inner.add_variable(statement));
        }
    }

    /// Purpose: adds the variable to which `statement` gives a value, if it is in a test.
    ///
    /// Contract: `add_variable : Collector, Stmt -> ()`
    fn add_variable(&mut self, statement: &'a syn::Stmt) {
        let syn::Stmt::Local(local @ syn::Local { init: Some(_), .. }) = statement else { return };
        let (pattern, gives) = match &local.pat {
            syn::Pat::Type(typed) => (&*typed.pat, Type::of(&typed.ty)),
            bare => (bare, Type::named(UNKNOWN)),
        };
        if let (syn::Pat::Ident(name), true) = (pattern, self.around.in_tests) {
            self.add(local, Form::Variable, &name.ident, &local.attrs).gives = gives;
        }
    }

    /// Purpose: adds the names that `tree` brings in, below the path `prefix`.
    ///
    /// Contract: `add_imports : Collector, UseTree, (listof string) -> ()`
    fn add_imports(&mut self, tree: &UseTree, prefix: &[String]) {
        // Only the two ends of a path say anything here.
        let ends = prefix.first().into_iter().chain(prefix.iter().skip(1).last()).cloned();
        let path = |ident| Vec::from_iter(ends.clone().chain([name_of(ident)]));
        let (name, original) = match tree {
            UseTree::Name(used) => (&used.ident, &used.ident),
            UseTree::Rename(used) => (&used.rename, &used.ident),
            UseTree::Path(used) => return self.add_imports(&used.tree, &path(&used.ident)),
            UseTree::Glob(_) => return self.program.globs.extend(prefix.first().cloned()),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(tree, prefix));
            }
        };
        self.program.imports.entry(name_of(name)).or_insert_with(|| path(original));
    }

    /// Purpose: notes a `call` of a macro that stands where a definition may.
    ///
    /// Contract: `add_macro : Collector, Macro -> ()`
    fn add_macro(&mut self, call: &syn::Macro) {
        let words = words_in(call).into_iter().chain([last_name(&call.path)]);
        self.program.in_macros.extend(words.filter(|_| !self.around.in_tests));
    }

    /// Purpose: adds the methods and constants of an `impl`.
    ///
    /// Contract: `add_impl : Collector, ItemImpl -> ()`
    fn add_impl(&mut self, block: &'a syn::ItemImpl) {
        let own = Type::of(&block.self_ty).limited();
        let owner = Some(own.word().map_or_else(|| own.to_string(), String::from));
        let implements = block.trait_.as_ref().map(|(path, _)| last_name(path));
        let mut synonyms = vec![("Self".to_string(), own)];
        for item in block.items.iter().take(MAX_LISTED) {
            if let ImplItem::Type(it) = item {
                synonyms.push((name_of(&it.ident), Type::of(&it.ty).limited()));
            }
        }
        let around = self.around.inner(is_test_only(&block.attrs));
        let mut inner = self.within(Surroundings { owner, implements, synonyms, ..around });
        for item in &block.items {
            match item {
                ImplItem::Fn(it) => inner.add_function(it, &it.attrs, &it.sig, Some(&it.block)),
                ImplItem::Const(it) => {
                    inner.add(it, Form::Constant, &it.ident, &it.attrs).gives = Type::of(&it.ty);
                }
                ImplItem::Macro(call) => inner.add_macro(&call.mac),
                _ => {}
            }
        }
    }

    /// Purpose: adds the methods of a trait.
    ///
    /// Contract: `add_trait : Collector, ItemTrait -> ()`
    fn add_trait(&mut self, block: &'a syn::ItemTrait) {
        let name = self.add(block, Form::Trait, &block.ident, &block.attrs).name.clone();
        let synonyms = vec![("Self".to_string(), Type::named(&name))];
        let around = self.around.inner(is_test_only(&block.attrs));
        let mut inner = self.within(Surroundings { owner: Some(name), synonyms, ..around });
        for item in &block.items {
            if let syn::TraitItem::Fn(it) = item {
                inner.add_function(it, &it.attrs, &it.sig, it.default.as_ref());
            }
        }
    }
}

impl<'a> Visit<'a> for Collector<'a, '_> {
    /// Purpose: adds whatever `item` defines.
    ///
    /// Contract: `visit_item : Collector, Item -> ()`
    fn visit_item(&mut self, item: &'a Item) {
        match item {
            Item::Fn(it) => self.add_function(it, &it.attrs, &it.sig, Some(&it.block)),
            Item::Impl(block) => self.add_impl(block),
            Item::Trait(block) => self.add_trait(block),
            Item::Use(import) => self.add_imports(&import.tree, &[]),
            Item::Macro(call) if call.ident.is_none() => self.add_macro(&call.mac),
            Item::Const(syn::ItemConst { ident, attrs, ty, .. })
            | Item::Static(syn::ItemStatic { ident, attrs, ty, .. }) => {
                self.add(item, Form::Constant, ident, attrs).gives = Type::of(ty);
            }
            Item::Type(it) => {
                fill_type(self.add(it, Form::Alias, &it.ident, &it.attrs), &it.generics, [&*it.ty]);
            }
            Item::Struct(it) => {
                let parts = it.fields.iter().map(|field| &field.ty);
                fill_type(self.add(it, Form::Struct, &it.ident, &it.attrs), &it.generics, parts);
            }
            Item::Enum(it) => {
                let parts = it.variants.iter().flat_map(|it| &it.fields).map(|field| &field.ty);
                fill_type(self.add(it, Form::Enum, &it.ident, &it.attrs), &it.generics, parts);
                for variant in &it.variants {
                    self.add(variant, Form::Variant, &variant.ident, &variant.attrs);
                }
            }
            Item::Mod(it) => {
                let in_tests = self.add(it, Form::Module, &it.ident, &it.attrs).in_tests;
                let module = format!("{}::{}", self.around.module, it.ident).into();
                let around = Surroundings { module, ..self.around.inner(in_tests) };
                visit::visit_item_mod(&mut self.within(around), it);
            }
            _ => {}
        }
    }
}

/// Purpose: fills in the `site` of a type with these `generics` and `parts`. The comments inside it
/// count as its own.
///
/// Contract: `fill_type : Site, Generics, (listof syn::Type) -> ()`
fn fill_type<'a>(
    site: &mut Site<'a>,
    generics: &'a Generics,
    parts: impl IntoIterator<Item = &'a syn::Type>,
) {
    (site.header, site.generics) = (one_line(&site.code), Some(generics));
    site.parts = parts.into_iter().take(MAX_LISTED).map(Type::of).collect();
    let Location { file, line, .. } = site.place;
    let inside = file.comments_within(line..=line + site.code.matches('\n').count());
    for comment in inside.iter().filter(|it| it.is_doc && it.subject.is_none()).take(MAX_LISTED) {
        site.docs.passages.extend(Docs::from_lines(file, &comment.lines).passages);
    }
}

/// Purpose: moves the lines of `code` to the left, by as many as `columns` of their indentation.
///
/// Contract: `at_margin : string, number -> string`
fn at_margin(code: &str, columns: usize) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    Vec::from_iter(code.lines().map(|line| &line[indent(line).min(columns)..])).join("\n")
}

/// Purpose: puts `code` on one line, without its comments.
///
/// Contract: `one_line : string -> string`
fn one_line(code: &str) -> String {
    let (mut joined, mut end) = (String::new(), 0);
    for token in rust::code(code) {
        joined.extend([if token.start > end { " " } else { "" }, token.text]);
        end = token.end();
    }
    joined.trim_start().replace("( ", "(").replace(", )", ")").replace(", }", " }")
}
