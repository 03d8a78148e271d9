//! Which of a team's functions a name refers to, as far as that can be told without a compiler.

use crate::review::contract::{Family, Type};
use crate::review::source::{Function, Program, Shape, is_among, name_of};

/// Functions that need no `use`.
const PRELUDE: &str = "drop size_of size_of_val align_of align_of_val";

/// Methods that a type gets by deriving a trait, or that come with a trait it implements.
const DERIVED: &str = "clone clone_from to_owned to_string into from try_into try_from default eq \
    ne cmp partial_cmp lt le gt ge min max clamp hash fmt borrow borrow_mut as_ref as_mut";

/// The commoner methods of the standard library's lists, sets, maps, options and strings.
const STANDARD: &str = "all and_then any append as_slice as_mut_slice as_str back binary_search \
    by_ref capacity chain chars chunks clear cloned collect concat contains contains_key copied \
    count dedup difference drain ends_with entry enumerate expect extend extend_from_slice fill \
    filter filter_map find find_map first first_mut flat_map flatten fold for_each front get \
    get_mut insert intersection into_iter is_empty is_none is_ok is_some is_some_and iter iter_mut \
    join keys last last_mut len map map_or max_by_key min_by_key next nth ok ok_or or or_else \
    peekable pop pop_back pop_front position push push_back push_front remove repeat replace \
    reserve resize retain rev reverse rotate_left rotate_right skip sort sort_by sort_by_key \
    sort_unstable sort_unstable_by_key split split_at split_first split_last split_off starts_with \
    sum swap swap_remove take to_vec truncate union unwrap unwrap_or unwrap_or_default values \
    windows zip";

/// A target is what a name in a body refers to, when that is not the standard library.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// One of the team's functions.
    Defined(&'a Function<'a>),
    /// Something of the team's that it has not written.
    Undefined,
    /// Something that may or may not be the team's.
    Uncertain,
}

/// Purpose: finds what `path` refers to in the body of `caller`, if it may be a helper.
///
/// Contract: `function : Program, Function, ExprPath -> Target or false`
pub fn function<'a>(
    program: &'a Program,
    caller: &Function,
    path: &syn::ExprPath,
) -> Option<Target<'a>> {
    let written: Vec<String> = path.path.segments.iter().map(|part| name_of(&part.ident)).collect();
    let (first, rest) = written.split_first().filter(|_| path.qself.is_none())?;
    let is_local =
        |found: &Function| found.site.owner.is_none() && found.site.module == caller.site.module;
    let imported =
        program.imports.get(first).filter(|_| !program.functions_named(first).any(is_local));
    let whole = [imported.map_or(&written[..1], Vec::as_slice), rest].concat();
    let (name, before) = whole.split_last()?;
    if name.starts_with(char::is_uppercase) || is_among(&whole[0], "std core alloc") {
        return None;
    }
    let outer = before.last().map_or("", String::as_str);
    if outer.starts_with(char::is_uppercase) {
        return associated(program, &Type::named(outer).replacing(&caller.synonyms), name);
    }
    let lines = caller.site.place.line..=caller.body?.brace_token.span.close().start().line;
    let is_inside = |found: &Function| lines.contains(&found.site.place.line);
    let free = program.functions_named(name).filter(|found| found.site.owner.is_none());
    let nearest = free.take(50).min_by_key(|found| {
        (
            found.site.in_tests,
            found.site.module != outer || outer.is_empty(),
            !is_local(found),
            !is_inside(found),
        )
    });
    match nearest {
        Some(found) if Type::named(outer).family().is_none() || program.is_own(outer) => {
            Some(Target::Defined(found))
        }
        _ if program.constants.contains(name) => None,
        _ if is_among(name, PRELUDE) || Type::named(outer).family().is_some() => None,
        _ if before.is_empty() && program.may_be_elsewhere(name) => Some(Target::Uncertain),
        _ if before.is_empty() || program.is_own(&whole[0]) && !program.may_be_elsewhere("") => {
            Some(Target::Undefined)
        }
        _ => Some(Target::Uncertain),
    }
}

/// Purpose: finds what `Owner::name` refers to, if it may be a helper.
///
/// Contract: `associated : Program, Type, string -> Target or false`
fn associated<'a>(program: &'a Program, owner: &Type, name: &str) -> Option<Target<'a>> {
    let real = program.unaliased(owner);
    let is_owner = |found: &&Function| {
        let is_named = |own: &str| [owner.name(), real.name()].contains(&Some(own));
        found.site.owner.as_deref().is_some_and(is_named)
            || found.owner_type.as_ref() == Some(&real)
    };
    let is_trait_of = |found: &&Function| {
        let is_had = |own: &str| program.implements(owner, own) || program.implements(&real, own);
        found.site.owner.as_deref().is_some_and(is_had)
    };
    let methods = || program.functions_named(name);
    if let Some(found) = methods().find(is_owner).or_else(|| methods().find(is_trait_of)) {
        return Some(Target::Defined(declaration_of(program, found)));
    }
    let data = program.data_of(&real).filter(|data| data.shape != Shape::Alias)?;
    let is_open = program.has_macro_items
        || methods().any(|found| found.implements.is_some())
        || program.open_types.contains(&data.site.name);
    match is_open {
        _ if program.constants.contains(name) => None,
        _ if is_among(name, DERIVED) || is_open && is_among(name, STANDARD) => None,
        true => Some(Target::Uncertain),
        false => Some(Target::Undefined),
    }
}

/// Purpose: finds what the method `name` of a `receiver` refers to, if it may be a helper.
///
/// Contract: `method : Program, Type, string -> Target or false`
pub fn method<'a>(program: &'a Program, receiver: &Type, name: &str) -> Option<Target<'a>> {
    let real = program.unaliased(receiver);
    let is_standard = is_among(name, STANDARD) || is_among(name, DERIVED);
    if program.data_of(&real).is_some() {
        return associated(program, receiver, name);
    }
    let mut methods = program.functions_named(name).filter(|f| f.signature.receiver().is_some());
    match (methods.next(), methods.next()) {
        (None, _) => {
            let is_alias =
                program.data_of(receiver).is_some() && real.family() == Some(Family::List);
            (is_alias && !is_standard).then_some(Target::Uncertain)
        }
        _ if is_standard => None,
        (Some(only), None) => Some(Target::Defined(declaration_of(program, only))),
        (Some(first), Some(_)) => associated(program, receiver, name).or_else(|| {
            let is_trait = |own: &String| program.namespaces.contains(own);
            let of_trait = first.implements.iter().chain(&first.site.owner).any(is_trait);
            Some(if of_trait {
                Target::Defined(declaration_of(program, first))
            } else {
                Target::Uncertain
            })
        }),
    }
}

/// Purpose: finds where `method` is explained: in its trait, unless it has comments of its own.
///
/// Contract: `declaration_of : Program, Function -> Function`
fn declaration_of<'a>(program: &'a Program, method: &'a Function) -> &'a Function<'a> {
    let declares =
        |found: &&Function| found.site.owner.is_some() && found.site.owner == method.implements;
    let declared = program.functions_named(&method.site.name).find(declares);
    declared.filter(|_| method.site.docs.passages.is_empty()).unwrap_or(method)
}
