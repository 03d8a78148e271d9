//! Walking a syntax tree to add its definitions to a [`Program`].

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::file::{code_of, one_line, source_of};
use super::headers::{MAX_SHARED, bounds_of, is_test_only, shared};
use super::{
    Data, Docs, File, Function, Program, Shape, Site, Value, last_name, name_of, words_in,
};
use crate::review::contract::Type;

/// The most functions, one inside another, that are collected. Each holds a copy of its source.
const MAX_INNER: usize = 4;

/// The most fields of one type that can be looked up.
const MAX_FIELDS: usize = 200;

/// A collector is a walk through one part of one file, with what it needs to know of that part.
struct Collector<'a, 'p> {
    program: &'p mut Program<'a>,
    file: &'a File,
    module: String,
    in_tests: bool,
    /// How many bodies surround this part.
    depth: usize,
    owner: Owner,
}

/// An owner is the `impl` or the trait that surrounds a definition. Outside one it is empty.
#[derive(Default)]
struct Owner {
    name: Option<String>,
    implements: Option<String>,
    synonyms: Vec<(String, Type)>,
    bounds: Vec<(String, Type)>,
}

/// Purpose: adds to `program` all that `file` defines.
///
/// Contract: `collect : Program, File -> ()`
pub fn collect<'a>(program: &mut Program<'a>, file: &'a File) {
    let (module, in_tests, owner) = (file.module.clone(), file.in_tests, Owner::default());
    let mut collector = Collector { program, file, module, in_tests, depth: 0, owner };
    file.items.iter().for_each(|item| collector.visit_item(item));
}

impl<'a> Collector<'a, '_> {
    /// Purpose: notes where `item`, which is called `ident`, stands and what is said of it.
    ///
    /// Contract: `site : Collector, Ident, (listof Attribute), Spanned -> Site`
    fn site(&self, ident: &syn::Ident, marks: &[syn::Attribute], item: &impl Spanned) -> Site<'a> {
        let (place, code) = (self.file.place(ident.span()), code_of(item, marks));
        let docs = Docs::of(self.file, &name_of(ident), place.line);
        let (name, owner, module) = (name_of(ident), self.owner.name.clone(), self.module.clone());
        let in_tests = self.in_tests || is_test_only(marks);
        let (header, role) = Default::default();
        Site { name, owner, module, place, in_tests, docs, header, code, role }
    }

    /// Purpose: adds the type at `site`, which is made of `parts`. The comments inside it count too.
    ///
    /// Contract: `add_data : Collector, Site, Shape, Generics, (listof syn::Type) -> ()`
    fn add_data<'t>(
        &mut self,
        mut site: Site<'a>,
        shape: Shape,
        generics: &syn::Generics,
        parts: impl IntoIterator<Item = &'t syn::Type>,
    ) {
        site.header = one_line(&site.code);
        let first = site.place.line;
        let inside = self.file.comments_within(first..=first + site.code.matches('\n').count());
        for comment in inside.iter().filter(|it| it.is_doc && it.subject.is_none()).take(MAX_FIELDS)
        {
            site.docs.passages.extend(Docs::from_lines(self.file, &comment.lines).passages);
        }
        let parts = parts.into_iter().take(MAX_FIELDS).map(Type::of).collect();
        let parameters = generics.type_params().take(MAX_SHARED);
        let parameters = parameters.map(|given| name_of(&given.ident)).collect();
        self.program.data.push(Data { site, shape, parameters, parts });
    }

    /// Purpose: adds the function `item`, and whatever is defined in its body.
    ///
    /// Contract: `add_function : Collector, Spanned, (listof Attribute), Signature, Block or false
    /// -> ()`
    fn add_function(
        &mut self,
        item: &impl Spanned,
        attributes: &'a [syn::Attribute],
        signature: &'a syn::Signature,
        body: Option<&'a syn::Block>,
    ) {
        let mut site = self.site(&signature.ident, attributes, item);
        site.header = one_line(&source_of(signature));
        site.docs.find_contract(&site.name, &site.header);
        if site.docs.is_plain && site.docs.passages.iter().all(|passage| passage.label.is_none()) {
            site.docs.passages.clear();
        }
        let synonyms = self.owner.synonyms.clone();
        let argument = |input: &syn::FnArg| match input {
            syn::FnArg::Receiver(_) => Type::named("Self"),
            syn::FnArg::Typed(typed) => Type::of(&typed.ty),
        };
        let arguments: Vec<Type> = signature.inputs.iter().map(argument).collect();
        let result = match &signature.output {
            syn::ReturnType::Default => Type::Tuple(Vec::new()),
            syn::ReturnType::Type(_, result) => Type::of(result),
        };
        if body.is_some() && arguments.is_empty() && result.is_something() {
            self.add_value(self.site(&signature.ident, attributes, item), &result);
        }
        let bounds = [self.owner.bounds.clone(), bounds_of(&signature.generics)].concat();
        let (implements, in_tests) = (self.owner.implements.clone(), site.in_tests);
        self.program.functions.push(Function {
            site,
            signature,
            attributes,
            body,
            implements,
            arguments,
            result,
            synonyms,
            bounds,
        });
        if let Some(block) = body.filter(|_| self.depth < MAX_INNER) {
            let mut inner = self.within(Owner::default(), in_tests);
            inner.depth += 1;
            inner.visit_block(block);
        }
        body.filter(|_| in_tests).into_iter().for_each(|block| self.add_variables(block));
    }

    /// Purpose: adds the variables that `block`, the body of a test, gives a value.
    ///
    /// Contract: `add_variables : Collector, Block -> ()`
    fn add_variables(&mut self, block: &'a syn::Block) {
        for statement in &block.stmts {
            let syn::Stmt::Local(local) = statement else { continue };
            let (pattern, of_type) = match &local.pat {
                syn::Pat::Type(typed) => (&*typed.pat, Type::of(&typed.ty)),
                bare => (bare, Type::Unknown),
            };
            if let (syn::Pat::Ident(name), Some(_)) = (pattern, &local.init) {
                let site = Site { in_tests: true, ..self.site(&name.ident, &local.attrs, local) };
                self.add_value(site, &of_type);
            }
        }
    }

    /// Purpose: adds the value at `site`.
    ///
    /// Contract: `add_value : Collector, Site, Type -> ()`
    fn add_value(&mut self, site: Site<'a>, of_type: &Type) {
        let of_type = of_type.replacing(&self.owner.synonyms);
        self.program.values.push(Value { site, of_type });
    }

    /// Purpose: adds the names that `tree` brings in, below the path `prefix`.
    ///
    /// Contract: `add_imports : Collector, UseTree, (listof string) -> ()`
    fn add_imports(&mut self, tree: &syn::UseTree, prefix: &[String]) {
        let path = |ident| [&prefix[..prefix.len().min(MAX_SHARED)], &[name_of(ident)]].concat();
        let (name, original) = match tree {
            syn::UseTree::Name(used) => (&used.ident, &used.ident),
            syn::UseTree::Rename(used) => (&used.rename, &used.ident),
            syn::UseTree::Path(used) => return self.add_imports(&used.tree, &path(&used.ident)),
            syn::UseTree::Glob(_) => return self.program.globs.push(prefix.to_vec()),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(tree, prefix));
            }
        };
        self.program.imports.entry(name_of(name)).or_insert_with(|| path(original));
    }

    /// Purpose: notes a `call` of a macro that stands where a definition may.
    ///
    /// Contract: `add_macro : Collector, Macro -> ()`
    fn add_macro(&mut self, call: &syn::Macro) {
        if !self.in_tests {
            self.program
                .in_macros
                .extend(words_in(call).into_iter().chain([last_name(&call.path)]));
        }
    }

    /// Purpose: makes the collector for a part inside this one.
    ///
    /// Contract: `within : Collector, Owner, boolean -> Collector`
    fn within(&mut self, owner: Owner, is_test_only: bool) -> Collector<'a, '_> {
        let (module, in_tests) = (self.module.clone(), self.in_tests || is_test_only);
        Collector {
            program: self.program,
            file: self.file,
            module,
            in_tests,
            depth: self.depth,
            owner,
        }
    }

    /// Purpose: adds the methods and constants of an `impl`.
    ///
    /// Contract: `add_impl : Collector, ItemImpl -> ()`
    fn add_impl(&mut self, block: &'a syn::ItemImpl) {
        let own = Type::of(&block.self_ty);
        let name = own.name().map_or_else(|| shared(own.clone()).to_string(), String::from);
        let implements = block.trait_.as_ref().map(|(path, _)| last_name(path));
        self.program.traits.entry(name.clone()).or_default().extend(implements.clone());
        let mut synonyms = vec![("Self".to_string(), shared(own))];
        for item in &block.items {
            if let syn::ImplItem::Type(item) = item
                && synonyms.len() < MAX_SHARED
            {
                synonyms.push((name_of(&item.ident), shared(Type::of(&item.ty))));
            }
        }
        let bounds = bounds_of(&block.generics);
        let owner = Owner { name: Some(name), implements, synonyms, bounds };
        let mut inner = self.within(owner, is_test_only(&block.attrs));
        for item in &block.items {
            match item {
                syn::ImplItem::Fn(f) => inner.add_function(f, &f.attrs, &f.sig, Some(&f.block)),
                syn::ImplItem::Const(c) => {
                    inner.program.constants.insert(name_of(&c.ident));
                    let site = inner.site(&c.ident, &c.attrs, c);
                    inner.add_value(site, &Type::of(&c.ty));
                }
                syn::ImplItem::Macro(call) => inner.add_macro(&call.mac),
                _ => {}
            }
        }
    }

    /// Purpose: adds the methods of a trait.
    ///
    /// Contract: `add_trait : Collector, ItemTrait -> ()`
    fn add_trait(&mut self, block: &'a syn::ItemTrait) {
        let name = name_of(&block.ident);
        self.program.namespaces.insert(name.clone());
        let mut bounds = bounds_of(&block.generics);
        bounds.push(("Self".to_string(), Type::named(&name)));
        let owner = Owner { name: Some(name), bounds, ..Owner::default() };
        let mut inner = self.within(owner, is_test_only(&block.attrs));
        for item in &block.items {
            if let syn::TraitItem::Fn(f) = item {
                inner.add_function(f, &f.attrs, &f.sig, f.default.as_ref());
            }
        }
    }
}

impl<'a> Visit<'a> for Collector<'a, '_> {
    /// Purpose: adds whatever `item` defines.
    ///
    /// Contract: `visit_item : Collector, Item -> ()`
    fn visit_item(&mut self, item: &'a syn::Item) {
        match item {
            syn::Item::Fn(f) => self.add_function(f, &f.attrs, &f.sig, Some(&f.block)),
            syn::Item::Impl(block) => self.add_impl(block),
            syn::Item::Trait(block) => self.add_trait(block),
            syn::Item::Use(import) => self.add_imports(&import.tree, &[]),
            syn::Item::Const(syn::ItemConst { ident, attrs, ty, .. })
            | syn::Item::Static(syn::ItemStatic { ident, attrs, ty, .. }) => {
                self.program.constants.insert(name_of(ident));
                self.add_value(self.site(ident, attrs, item), &Type::of(ty));
            }
            syn::Item::Type(it) => {
                let site = self.site(&it.ident, &it.attrs, item);
                self.add_data(site, Shape::Alias, &it.generics, [&*it.ty]);
            }
            syn::Item::Struct(it) => {
                let site = self.site(&it.ident, &it.attrs, item);
                self.add_data(site, Shape::Struct, &it.generics, it.fields.iter().map(|it| &it.ty));
            }
            syn::Item::Enum(it) => {
                self.program.constants.extend(it.variants.iter().map(|it| name_of(&it.ident)));
                let site = self.site(&it.ident, &it.attrs, item);
                let fields = it.variants.iter().flat_map(|variant| &variant.fields);
                self.add_data(site, Shape::Enum, &it.generics, fields.map(|it| &it.ty));
            }
            syn::Item::Mod(module) => {
                self.program.namespaces.insert(name_of(&module.ident));
                let mut inner = self.within(Owner::default(), is_test_only(&module.attrs));
                inner.module = name_of(&module.ident);
                visit::visit_item_mod(&mut inner, module);
            }
            syn::Item::Macro(call) if call.ident.is_none() => self.add_macro(&call.mac),
            _ => {}
        }
    }
}
