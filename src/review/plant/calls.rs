//! Which of a crate's functions mention which, going by their names alone.

use std::collections::{HashMap, HashSet};

use syn::visit::{self, Visit};

use crate::review::source::{File, is_test_only, name_of, source_of};

/// How many functions are followed. The work grows with the square of this.
const MOST_FUNCTIONS: usize = 500;

/// A function is one that is compiled outside the tests, and can run a mutant.
pub struct Function<'a> {
    /// The file that holds it.
    pub file: &'a File,
    /// Its header.
    pub header: &'a syn::Signature,
    /// Its body.
    pub body: &'a syn::Block,
    /// Every word of that body.
    words: HashSet<String>,
}

/// Calls are all the functions of a crate.
pub struct Calls<'a> {
    functions: Vec<Function<'a>>,
    /// The places in that list of the functions with each name.
    named: HashMap<String, Vec<usize>>,
}

impl<'a> Calls<'a> {
    /// Purpose: collects the functions of `files`.
    ///
    /// Contract: `of : (listof File) -> Calls`
    pub fn of(files: &'a [File]) -> Calls<'a> {
        let mut calls = Calls { functions: Vec::new(), named: HashMap::new() };
        for file in files.iter().filter(|file| !file.in_tests) {
            let mut finder = Finder { file, calls: &mut calls };
            file.items.iter().for_each(|item| finder.visit_item(item));
        }
        calls
    }

    /// Purpose: lists the functions with these `names`, and all that they lead to.
    ///
    /// Contract: `reached : Calls, (listof string) -> (listof Function)`
    pub fn reached(&self, names: &[&str]) -> Vec<&Function<'a>> {
        self.walk(names.iter().copied(), |_| true)
    }

    /// Purpose: lists the functions that make up the search called `name`: itself and, where it
    /// only hands the work on, the first ones that recur or loop.
    ///
    /// Contract: `search : Calls, string -> (listof Function)`
    pub fn search(&self, name: &str) -> Vec<&Function<'a>> {
        let repeats = |it: &Function| {
            let onward = self.walk(it.words.iter().map(String::as_str), |_| true);
            let loops = it.words.contains("while") || it.words.contains("loop");
            loops || onward.iter().any(|other| std::ptr::eq(it, *other))
        };
        let mut found = self.walk([name].into_iter(), |it| !repeats(it));
        found.retain(|it| name_of(&it.header.ident) == name || repeats(it));
        found
    }

    /// Purpose: lists, in order, the functions with these `names`, and those that they mention, and
    /// so on from each that `leads_on`.
    ///
    /// Contract: `walk : Calls, (listof string), (Function -> boolean) -> (listof Function)`
    fn walk<'w: 'n, 'n>(
        &'w self,
        names: impl Iterator<Item = &'n str>,
        leads_on: impl Fn(&Function) -> bool,
    ) -> Vec<&'w Function<'a>> {
        let (mut waiting, mut seen) = (Vec::from_iter(names), vec![false; self.functions.len()]);
        while let Some(name) = waiting.pop() {
            for &place in self.named.get(name).into_iter().flatten() {
                let function = &self.functions[place];
                if !std::mem::replace(&mut seen[place], true) && leads_on(function) {
                    waiting.extend(function.words.iter().map(String::as_str));
                }
            }
        }
        self.functions.iter().zip(seen).filter_map(|(it, seen)| seen.then_some(it)).collect()
    }
}

/// A finder adds the functions of one file to some calls.
struct Finder<'a, 'c> {
    file: &'a File,
    calls: &'c mut Calls<'a>,
}

impl<'a> Finder<'a, '_> {
    /// Purpose: adds the function with this `header` and `body`, unless it is a `const fn`.
    ///
    /// Contract: `add : Finder, Signature, Block -> ()`
    fn add(&mut self, header: &'a syn::Signature, body: &'a syn::Block) {
        if header.constness.is_some() || self.calls.functions.len() == MOST_FUNCTIONS {
            return;
        }
        let text = source_of(body);
        let code = text.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let (file, words) = (self.file, words.map(String::from).collect());
        let Calls { functions, named } = self.calls;
        named.entry(name_of(&header.ident)).or_default().push(functions.len());
        functions.push(Function { file, header, body, words });
    }
}

impl<'a> Visit<'a> for Finder<'a, '_> {
    /// Purpose: looks into `module`, unless it is only for tests.
    ///
    /// Contract: `visit_item_mod : Finder, ItemMod -> ()`
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        if !is_test_only(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    /// Purpose: adds `function` and those inside it, unless it is only for tests.
    ///
    /// Contract: `visit_item_fn : Finder, ItemFn -> ()`
    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        if !is_test_only(&function.attrs) {
            self.add(&function.sig, &function.block);
            visit::visit_item_fn(self, function);
        }
    }

    /// Purpose: adds `method`.
    ///
    /// Contract: `visit_impl_item_fn : Finder, ImplItemFn -> ()`
    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.add(&method.sig, &method.block);
    }

    /// Purpose: adds `method`, if the trait gives it a body.
    ///
    /// Contract: `visit_trait_item_fn : Finder, TraitItemFn -> ()`
    fn visit_trait_item_fn(&mut self, method: &'a syn::TraitItemFn) {
        method.default.iter().for_each(|body| self.add(&method.sig, body));
    }
}
