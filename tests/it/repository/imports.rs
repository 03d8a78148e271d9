//! Which file of `src` names what, as the compiler would read it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{UseTree, Visibility};

use super::files_in;
use crate::common::root;

/// A path as its parts, such as `["std", "fs"]`.
pub type Path = Vec<String>;

/// What one file names.
#[derive(Default)]
pub struct Names {
    /// Every path in its code, as it is written. Those that it only hands on are left out.
    pub paths: BTreeSet<Path>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Path>,
}

/// The files of one crate, by their modules' paths, which start with `crate`.
pub struct Crate(pub BTreeMap<Path, Names>);

impl Names {
    pub fn of(source: &str) -> Names {
        let mut names = Names::default();
        names.visit_file(&syn::parse_file(source).unwrap());
        names
    }

    fn add_use(&mut self, before: &[String], tree: &UseTree, is_handed_on: bool) {
        let with = |last: &syn::Ident| match last == "self" && !before.is_empty() {
            true => before.to_vec(),
            false => [before, &[last.to_string()]].concat(),
        };
        let (path, alias) = match tree {
            UseTree::Path(it) => return self.add_use(&with(&it.ident), &it.tree, is_handed_on),
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.add_use(before, tree, is_handed_on));
            }
            UseTree::Name(it) => (with(&it.ident), with(&it.ident).pop().unwrap()),
            UseTree::Rename(it) => (with(&it.ident), it.rename.to_string()),
            UseTree::Glob(_) => (before.to_vec(), "*".into()),
        };
        self.paths.extend((!is_handed_on).then(|| path.clone()));
        self.aliases.insert(alias, path);
    }

    /// Notes the paths among a macro's arguments, which are only tokens.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            match &token {
                TokenTree::Punct(sign) if sign.as_char() == ':' => colons += 1,
                TokenTree::Ident(word) if colons == 2 => {
                    path.push(word.to_string());
                    self.paths.insert(path.clone());
                    colons = 0;
                }
                TokenTree::Ident(word) => (path, colons) = (vec![word.to_string()], 0),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => (path, colons) = (Path::new(), 0),
            }
        }
    }
}

impl Visit<'_> for Names {
    /// Inside `mod tests { .. }`, a path that is only `super` names this same file.
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let parent = vec!["super".to_string()];
        let was_named = self.paths.contains(&parent);
        visit::visit_item_mod(self, module);
        self.paths.retain(|path| was_named || *path != parent);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Path = path.segments.iter().map(|it| it.ident.to_string()).collect();
        self.paths.extend((parts.len() > 1).then_some(parts));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
    }
}

impl Crate {
    /// Reads the crate whose modules are in `folder`, but for the folders `apart`.
    pub fn read(folder: &str, apart: &[&str]) -> Crate {
        let module = |file: std::path::PathBuf| {
            let path = file.strip_prefix(root().join(folder)).unwrap().with_extension("");
            let parts = path.iter().map(|part| part.to_str().unwrap().to_string());
            let parts = parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str()));
            let is_rust = file.extension() == Some("rs".as_ref());
            (is_rust && !path.iter().any(|part| apart.iter().any(|it| part == *it))).then(|| {
                let names = Names::of(&fs::read_to_string(&file).unwrap());
                (["crate".to_string()].into_iter().chain(parts).collect(), names)
            })
        };
        Crate(files_in(folder).into_iter().filter_map(module).collect())
    }

    /// What `path` means inside `module`: the module that defines it, or another crate's path.
    pub fn meaning(&self, module: &[String], path: &[String]) -> Path {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        let alias = self.0.get(module).and_then(|names| names.aliases.get(first));
        match (first.as_str(), alias) {
            ("crate", _) => self.meaning(&module[..1], rest),
            ("self", _) => self.meaning(module, rest),
            ("super", _) => self.meaning(&module[..module.len() - 1], rest),
            ("std", _) => path.to_vec(),
            _ if self.0.contains_key(&child) => self.meaning(&child, rest),
            (_, Some(whole)) if whole[0] != *first => self.meaning(module, &[whole, rest].concat()),
            _ => module.to_vec(),
        }
    }

    /// Each module, with each other module or path of `std` that it uses.
    pub fn imports(&self) -> BTreeSet<(String, String)> {
        let all =
            self.0.iter().flat_map(|(from, it)| it.paths.iter().map(move |path| (from, path)));
        let pairs = all.map(|(from, path)| (from.join("::"), self.meaning(from, path).join("::")));
        pairs.filter(|(from, to)| from != to).collect()
    }
}

#[test]
fn an_import_is_noticed_however_it_is_spelled() {
    let files = [
        ("crate", "mod a; mod b; pub use a::inner::Thing;"),
        (
            "crate::a",
            "pub mod inner; use std::{fs, io::{self, Read}}; use std as s; fn f() { s::net::x() }",
        ),
        ("crate::a::inner", "fn f() { vec![super::super::b::g()]; }"),
        ("crate::b", "use crate::{Thing as Other};"),
    ];
    let read =
        |(path, text): (&str, _)| (path.split("::").map(Into::into).collect(), Names::of(text));
    let found = Crate(files.map(read).into()).imports();
    for (from, to) in [
        ("crate::a", "std::fs"),
        ("crate::a", "std::io::Read"),
        ("crate::a", "std::net::x"),
        ("crate::a::inner", "crate::b"),
        ("crate::b", "crate::a::inner"),
    ] {
        assert!(found.contains(&(from.into(), to.into())), "{from} uses {to}, but {found:?}");
    }
}
