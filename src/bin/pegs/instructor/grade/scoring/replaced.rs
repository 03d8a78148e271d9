//! Whether a team handed in another representation of the board than the one that was signed.
//!
//! Only the way in which the board is laid out counts. New names, another type for a cell, a struct
//! around the same data and a field beside it are all ordinary changes.

use std::collections::{BTreeMap, BTreeSet};

use syn::{GenericArgument, PathArguments, Type};

use crate::assess::flag::{Excerpt, Flag};
use crate::review::signoff::{Part, SignOff, SignedDefinition};

/// How many of a team's types are looked into, so that a type that holds itself ends the walk.
const MOST_TYPES: usize = 50;
/// How many brackets and signs a declaration may have. The parser recurs once for each.
const MOST_SIGNS: usize = 40;

/// A layout is one way in which a value holds its data.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layout {
    Single,
    Several,
    Text,
    Lines,
    List,
    Rows,
    Places,
}

/// A walk goes through a team's types, from its board down.
struct Walk<'a> {
    /// The team's data definitions, by name.
    types: BTreeMap<&'a str, &'a SignedDefinition>,
    /// Those that the walk has met.
    met: Vec<&'a SignedDefinition>,
}

/// Purpose: flags the design that is there `now`, if its board keeps nothing of the layout that it
/// had in `signoff`.
///
/// Contract: `flag : SignOff, (listof SignedDefinition) -> Flag or false`
pub fn flag(signoff: &SignOff, now: &[SignedDefinition]) -> Option<Flag> {
    let ((before, old), (after, new)) = (board(&signoff.design)?, board(now)?);
    let words = |layouts: &BTreeSet<Layout>| {
        Vec::from_iter(layouts.iter().map(|layout| layout.words())).join(" and ")
    };
    before.is_disjoint(&after).then(|| Flag {
        word: "design-replaced".into(),
        others: Vec::new(),
        why: format!(
            "The design that {} signed on {} keeps a board as {}. This one keeps it as {}.",
            signoff.reviewer,
            signoff.date,
            words(&before),
            words(&after)
        ),
        evidence: vec![vec![
            Excerpt { title: "As signed off".into(), code: old },
            Excerpt { title: "As handed in".into(), code: new },
        ]],
    })
}

/// Purpose: gives the layouts of the board in `design`, and the source of the types that make it.
/// The board is the first of the team's types that an example names, or else that a function takes.
///
/// Contract: `board : (listof SignedDefinition) -> ((setof Layout), string) or false`
fn board(design: &[SignedDefinition]) -> Option<(BTreeSet<Layout>, String)> {
    let data = design.iter().filter(|entry| entry.part == Part::Data);
    let mut walk = Walk { types: data.map(|it| (it.name.as_str(), it)).collect(), met: Vec::new() };
    let texts = design.iter().filter(|entry| entry.part != Part::Data).flat_map(|entry| {
        let taken = entry.header.split("->").next().filter(|_| entry.part != Part::Example);
        [entry.name.as_str(), taken.unwrap_or(&entry.header)]
    });
    let mut words = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut layouts = walk.named(words.find(|word| walk.types.contains_key(word))?)?;
    layouts.retain(|&layout| layout > Layout::Several);
    layouts.extend(layouts.is_empty().then_some(Layout::Single));
    let quote =
        |it: &&SignedDefinition| format!("// {}\n{}", it.purpose.as_deref().unwrap_or(""), it.code);
    Some((layouts, Vec::from_iter(walk.met.iter().map(quote)).join("\n\n")))
}

impl Walk<'_> {
    /// Purpose: lists the layouts of the team's type called `name`, unless it cannot be read.
    ///
    /// Contract: `named : Walk, string -> (setof Layout) or false`
    fn named(&mut self, name: &str) -> Option<BTreeSet<Layout>> {
        let entry = self.types[name];
        self.met.push(entry);
        let signs = entry.header.matches(|c: char| c.is_ascii_punctuation() && !",:_".contains(c));
        if self.met.len() > MOST_TYPES || signs.count() > MOST_SIGNS {
            return None;
        }
        match syn::parse_str(&entry.header).ok()? {
            syn::Item::Type(alias) => self.of(&alias.ty),
            syn::Item::Struct(record) => self.of_all(record.fields.iter().map(|field| &field.ty)),
            _ => Some([Layout::Single].into()),
        }
    }

    /// Purpose: lists the layouts of a value that has a field of each of `types`.
    ///
    /// Contract: `of_all : Walk, (listof Type) -> (setof Layout) or false`
    fn of_all<'t>(&mut self, types: impl Iterator<Item = &'t Type>) -> Option<BTreeSet<Layout>> {
        let fields: Vec<_> = types.map(|field| self.of(field)).collect::<Option<_>>()?;
        let whole = if fields.len() > 1 { Layout::Several } else { Layout::Single };
        Some(fields.into_iter().flatten().chain([whole]).collect())
    }

    /// Purpose: lists the layouts of a value of the type `written`.
    ///
    /// Contract: `of : Walk, Type -> (setof Layout) or false`
    fn of(&mut self, written: &Type) -> Option<BTreeSet<Layout>> {
        let last = match written {
            Type::Array(array) => return Some(list_of(&self.of(&array.elem)?)),
            Type::Slice(slice) => return Some(list_of(&self.of(&slice.elem)?)),
            Type::Reference(reference) => return self.of(&reference.elem),
            Type::Tuple(tuple) => return self.of_all(tuple.elems.iter()),
            Type::Path(path) => path.path.segments.last()?,
            _ => return None,
        };
        let mut inner = Vec::new();
        if let PathArguments::AngleBracketed(arguments) = &last.arguments {
            inner.extend(arguments.args.iter().filter_map(|argument| match argument {
                GenericArgument::Type(inner) => Some(inner),
                _ => None,
            }));
        }
        match last.ident.to_string().as_str() {
            name if self.types.contains_key(name) => self.named(name),
            "Vec" | "VecDeque" | "LinkedList" => Some(list_of(&self.of_all(inner.into_iter())?)),
            "HashSet" | "BTreeSet" | "HashMap" | "BTreeMap" => Some([Layout::Places].into()),
            "String" | "str" => Some([Layout::Text].into()),
            _ => self.of_all(inner.into_iter()),
        }
    }
}

/// Purpose: gives the layout of a list, each `element` of which has these layouts.
///
/// Contract: `list_of : (setof Layout) -> (setof Layout)`
fn list_of(element: &BTreeSet<Layout>) -> BTreeSet<Layout> {
    BTreeSet::from([match element.last() {
        None | Some(Layout::Single) => Layout::List,
        Some(Layout::Several) => Layout::Places,
        Some(Layout::Text) => Layout::Lines,
        Some(_) => Layout::Rows,
    }])
}

impl Layout {
    /// Purpose: names the layout for a person.
    ///
    /// Contract: `words : Layout -> string`
    fn words(self) -> &'static str {
        match self {
            Layout::Single | Layout::Several => "numbers, with no list",
            Layout::Text => "one string",
            Layout::Lines => "a list of strings",
            Layout::List => "one flat list",
            Layout::Rows => "a list of lists",
            Layout::Places => "a collection of places",
        }
    }
}
