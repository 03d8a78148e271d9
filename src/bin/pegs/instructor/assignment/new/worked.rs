//! The parts that a new assignment shares with the worked example, which is their one source.
//!
//! A template asks for some by name, as in `{{worked "stub.rs" "Place" "board_of"}}`.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};
use handlebars::{Context, Handlebars, Helper, HelperResult, Output};
use handlebars::{JsonRender, RenderContext, RenderErrorReason};
use syn::Item;
use syn::spanned::Spanned;
use toml::de::DeTable;

use crate::common::assignment::Assignment;
use crate::instructor::handout::pages::sections;

/// Parts are the text of each part of one file, under its name.
type Parts = BTreeMap<String, String>;

/// Purpose: writes to `out` the parts that a template's `call` names, after the name of their file.
///
/// Contract: `quote : Helper, Handlebars, Context, RenderContext, Output -> HelperResult`
pub fn quote(
    call: &Helper,
    _: &Handlebars,
    _: &Context,
    _: &mut RenderContext,
    out: &mut dyn Output,
) -> HelperResult {
    let words = Vec::from_iter(call.params().iter().map(|word| word.value().render()));
    let text = named(&words[0], &words[1..]);
    Ok(out.write(&text.map_err(|why| RenderErrorReason::Other(why.to_string()))?)?)
}

/// Purpose: gives the parts of the worked example's `file` that have these `names`. They are the
/// definitions of Rust, the tables of TOML, or the sections of a page.
///
/// Contract: `named : string, (listof string) -> Result<string>`
fn named(file: &str, names: &[String]) -> Result<String> {
    let text = Assignment::embedded().text(file)?;
    let parts = match file.rsplit('.').next() {
        Some("rs") => definitions(&text)?,
        Some("toml") => tables(&text)?,
        _ => sections(&text).into_iter().map(|it| (it.title, text[it.span].into())).collect(),
    };
    let part = |name| parts.get(name).map(|part| part.trim());
    let found = names.iter().map(|name| part(name).context(format!("{file} lacks {name}")));
    Ok(found.collect::<Result<Vec<_>>>()?.join("\n\n"))
}

/// Purpose: parts `source` into its definitions, each with all the comments above it.
///
/// Contract: `definitions : string -> Result<Parts>`
fn definitions(source: &str) -> Result<Parts> {
    let (lines, mut parts, mut start) = (Vec::from_iter(source.lines()), Parts::new(), 0);
    for item in syn::parse_file(source)?.items {
        let end = item.span().end().line;
        let name = match item {
            Item::Const(it) => Some(it.ident),
            Item::Fn(it) => Some(it.sig.ident),
            Item::Mod(it) => Some(it.ident),
            Item::Struct(it) => Some(it.ident),
            Item::Type(it) => Some(it.ident),
            _ => None,
        };
        parts.extend(name.map(|name| (name.to_string(), lines[start..end].join("\n"))));
        start = end;
    }
    Ok(parts)
}

/// Purpose: parts the TOML `text` into its tables, each with the comment above it.
///
/// Contract: `tables : string -> Result<Parts>`
fn tables(text: &str) -> Result<Parts> {
    let (table, mut parts, mut end) = (DeTable::parse(text)?, Parts::new(), text.len());
    let mut keys = Vec::from_iter(table.get_ref().keys());
    keys.sort_by_key(|key| key.span().start);
    for key in keys.into_iter().rev() {
        let start = text[..key.span().start].rfind("\n\n").unwrap_or(0);
        parts.insert(key.get_ref().to_string(), text[start..end].into());
        end = start;
    }
    Ok(parts)
}
