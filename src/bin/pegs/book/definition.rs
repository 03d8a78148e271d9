//! `{{#definition FILE NAME...}}`: items of the compiled source, found by name.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Component, Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemImpl, Type};

/// A definition is an item that a chapter can show.
struct Definition {
    /// What a chapter calls it.
    name: String,
    /// The lines that it covers, counted from 1.
    lines: RangeInclusive<usize>,
}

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
    let definitions: Vec<Definition> = parsed.items.iter().flat_map(definitions).collect();
    let lines: Vec<&str> = source.lines().collect();
    let mut shown = Vec::new();
    for name in names.split_whitespace() {
        let span = find(&definitions, name).with_context(|| format!("in {file}"))?;
        shown.push(without_examples(&lines[span.start() - 1..*span.end()]));
    }
    Ok(shown.join("\n\n"))
}

/// Purpose: gives the lines of the one item among `definitions` that is called `name`.
///
/// Contract: `find : (listof Definition), string -> Result<RangeInclusive<number>>`
fn find(definitions: &[Definition], name: &str) -> Result<RangeInclusive<usize>> {
    let matches: Vec<_> = definitions.iter().filter(|it| it.name == name).collect();
    let known: Vec<_> = definitions.iter().map(|it| it.name.as_str()).collect();
    match matches[..] {
        [only] => Ok(only.lines.clone()),
        [] => bail!("nothing is called {name}. There are: {}", known.join(", ")),
        _ => bail!("{} items are called {name}, so show the block around one", matches.len()),
    }
}

/// Purpose: lists `item`, if it has a name, and its methods if it is an `impl` block.
///
/// Contract: `definitions : Item -> (listof Definition)`
fn definitions(item: &Item) -> Vec<Definition> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Mod(it) => &it.ident,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Impl(it) => return impl_definitions(it).unwrap_or_default(),
        _ => return Vec::new(),
    };
    vec![definition(name.to_string(), item)]
}

/// Purpose: lists `block` as `Trait@Type`, and each of its methods as `Type::method`.
///
/// Contract: `impl_definitions : ItemImpl -> (listof Definition) or false`
fn impl_definitions(block: &ItemImpl) -> Option<Vec<Definition>> {
    let Type::Path(owner) = &*block.self_ty else { return None };
    let owner = &owner.path.segments.last()?.ident;
    let implemented = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
    let implemented = implemented.map(|last| last.ident.to_string()).unwrap_or_default();
    let methods = block.items.iter().filter_map(|member| match member {
        ImplItem::Fn(one) => Some(definition(format!("{owner}::{}", one.sig.ident), one)),
        _ => None,
    });
    Some([definition(format!("{implemented}@{owner}"), block)].into_iter().chain(methods).collect())
}

/// Purpose: pairs `name` with the lines of `syntax`, doc comment and all.
///
/// Contract: `definition : string, Spanned -> Definition`
fn definition(name: String, syntax: &impl Spanned) -> Definition {
    Definition { name, lines: syntax.span().start().line..=syntax.span().end().line }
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
