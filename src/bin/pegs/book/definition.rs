//! `{{#definition FILE NAME...}}`: items of the compiled source, found by name.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Type};

/// Purpose: gives the source of the items that `argument` names, after the path of their file from
/// the top of `course`.
///
/// Contract: `fetch : Path, string -> Result<string>`
pub fn fetch(course: &Path, argument: &str) -> Result<String> {
    let (file, names) = argument
        .split_once(char::is_whitespace)
        .context("name a file and an item, as in {{#definition src/course/grid.rs Posn}}")?;
    ensure!(
        Path::new(file).components().all(|part| part != Component::Normal("exercises".as_ref())),
        "{file} is an exercise, which students edit: show a definition from src instead"
    );
    let source = fs::read_to_string(course.join(file))
        .with_context(|| format!("could not read {file}, a path from the top of the course"))?;
    let parsed = syn::parse_file(&source).map_err(|error| {
        anyhow!("{file} is not Rust at line {}: {error}", error.span().start().line)
    })?;
    let definitions = Vec::from_iter(parsed.items.iter().filter_map(definitions).flatten());
    let known = Vec::from_iter(definitions.iter().map(|(name, _)| name.as_str())).join(", ");
    let (lines, mut shown) = (Vec::from_iter(source.lines()), Vec::new());
    for name in names.split_whitespace() {
        let mut called = definitions.iter().filter(|(own, _)| own == name);
        let nothing = || format!("in {file}, nothing is called {name}. There are: {known}");
        let (_, span) = called.next().with_context(nothing)?;
        let is_alone = called.next().is_none();
        ensure!(is_alone, "in {file}, several items are called {name}. Show the block around one");
        shown.push(without_examples(&lines[span.start().line - 1..span.end().line]));
    }
    Ok(shown.join("\n\n"))
}

/// Purpose: lists what a chapter may call `item`, if it has a name, and where it lies with its doc
/// comment. An `impl` block is `Trait@Type`, and each of its methods follows as `Type::method`.
///
/// Contract: `definitions : Item -> (listof (string, Span)) or false`
fn definitions(item: &Item) -> Option<Vec<(String, Span)>> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Mod(it) => &it.ident,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Impl(block) if let Type::Path(owner) = &*block.self_ty => {
            let owner = &owner.path.segments.last()?.ident;
            let implemented = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
            let implemented = implemented.map(|last| last.ident.to_string()).unwrap_or_default();
            let mut all = vec![(format!("{implemented}@{owner}"), block.span())];
            for member in &block.items {
                let ImplItem::Fn(method) = member else { continue };
                all.push((format!("{owner}::{}", method.sig.ident), method.span()));
            }
            return Some(all);
        }
        _ => return None,
    };
    Some(vec![(name.to_string(), item.span())])
}

/// Purpose: joins `lines`, moved to the left margin, and without the Rust examples of their doc
/// comments. A drawing in a `text` fence stays.
///
/// Contract: `without_examples : (listof string) -> string`
fn without_examples(lines: &[&str]) -> String {
    let margin = lines.first().map_or("", |first| first.trim_end_matches(first.trim_start()));
    let mut kept: Vec<&str> = Vec::new();
    let mut open = None;
    for line in lines {
        let fence = line.trim().strip_prefix("/// ```");
        let is_example = open.or(fence).is_some_and(|label| label != "text");
        if fence.is_some() {
            open = open.xor(fence);
        }
        if is_example {
            kept.pop_if(|last| last.trim() == "///");
        } else {
            kept.push(line.strip_prefix(margin).unwrap_or(line));
        }
    }
    kept.join("\n")
}
