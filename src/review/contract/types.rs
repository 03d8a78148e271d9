//! Types as contracts see them: without borrowing, lifetimes or module paths.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

/// The most names in a type that is made by putting types into one another.
const MAX_SIZE: usize = 200;

/// A type is what a header says of one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A name with its parameters: `Board`, `Vec<Move>`.
    Named(String, Vec<Type>),
    /// Several values together, or none.
    Tuple(Vec<Type>),
    /// A function's arguments, followed by its result.
    Function(Vec<Type>),
    /// Something that could not be read.
    Unknown,
}

/// A family is a group of names that mean the same in a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Number,
    Boolean,
    Text,
    Character,
    Nothing,
    /// The second half of `Move or false`.
    Failure,
    List,
    Set,
    Map,
    Optional,
    Fallible,
    Tuple,
    Function,
    /// A box or the like, which makes no difference to what is in it.
    Wrapper,
}

/// The most types, one inside another, that are read.
const MAX_DEPTH: usize = 12;

/// The name that is given to `[T; N]`.
pub const ARRAY: &str = "array";

/// The names of Rust's own numbers.
pub const NUMBERS: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64";

/// The names in each family, in lower case and without hyphens.
const FAMILIES: [(Family, &str); 15] = [
    (Family::Number, NUMBERS),
    (
        Family::Number,
        "number num nat natural naturalnumber integer int byte real float nonzerousize",
    ),
    (Family::Boolean, "bool boolean true"),
    (Family::Text, "string str text"),
    (Family::Character, "char character"),
    (Family::Nothing, "void unit nothing never"),
    (Family::Failure, "false none null nil fail failure error nosolution"),
    (
        Family::List,
        "listof list vec vecof vector vectorof vecdeque linkedlist array arrayof slice sequence \
         iterator iter intoiter intoiterator doubleendediterator exactsizeiterator",
    ),
    (Family::Set, "setof set hashset btreeset"),
    (Family::Map, "mapof map hashmap btreemap hashof dict dictionary"),
    (Family::Optional, "option optional optionof maybe some"),
    (Family::Fallible, "result"),
    (Family::Tuple, "tuple tupleof pair pairof triple"),
    (Family::Function, "function closure predicate"),
    (Family::Wrapper, "box rc arc cow refcell lazylock lazycell lazy asref into borrow"),
];

impl Family {
    /// Purpose: finds the family to which `name` belongs.
    ///
    /// Contract: `of : string -> Family or false`
    pub fn of(name: &str) -> Option<Family> {
        static BY_NAME: LazyLock<HashMap<&str, Family>> = LazyLock::new(|| {
            let members = |(family, names): (Family, &'static str)| {
                names.split(' ').map(move |name| (name, family))
            };
            FAMILIES.into_iter().flat_map(members).collect()
        });
        BY_NAME.get(name.replace('-', "").to_ascii_lowercase().as_str()).copied()
    }

    /// Purpose: tells whether `word` is one of the family's names, or the plural of one.
    ///
    /// Contract: `has : Family, string -> boolean`
    pub fn has(self, word: &str) -> bool {
        [word, word.trim_end_matches('s')].into_iter().any(|name| Family::of(name) == Some(self))
    }

    /// Purpose: tells whether the family's names take other types as parameters.
    ///
    /// Contract: `is_container : Family -> boolean`
    pub fn is_container(self) -> bool {
        matches!(self, Family::List | Family::Set | Family::Map | Family::Optional | Family::Tuple)
    }
}

impl Type {
    /// Purpose: gives the type that `syntax` spells.
    ///
    /// Contract: `of : syn::Type -> Type`
    pub fn of(syntax: &syn::Type) -> Type {
        Type::within(syntax, 0)
    }

    /// Purpose: gives the type that `syntax` spells, where that lies `depth` deep in another.
    ///
    /// Contract: `within : syn::Type, number -> Type`
    fn within(syntax: &syn::Type, depth: usize) -> Type {
        use syn::Type as Syntax;
        let inner = |syntax| Type::within(syntax, depth + 1);
        match syntax {
            _ if depth > MAX_DEPTH => Type::Unknown,
            Syntax::Reference(syn::TypeReference { elem, .. })
            | Syntax::Paren(syn::TypeParen { elem, .. }) => inner(elem),
            Syntax::Array(array) => Type::Named(ARRAY.into(), vec![inner(&array.elem)]),
            Syntax::Slice(slice) => Type::Named("slice".into(), vec![inner(&slice.elem)]),
            Syntax::Tuple(tuple) => Type::Tuple(tuple.elems.iter().map(inner).collect()),
            Syntax::Never(_) => Type::named("never"),
            Syntax::Path(named) => Type::of_path(&named.path, depth),
            Syntax::FnPtr(it) => Type::function(it.inputs.iter(), &it.output, depth),
            Syntax::ImplTrait(syn::TypeImplTrait { bounds, .. })
            | Syntax::TraitObject(syn::TypeTraitObject { bounds, .. }) => {
                bounds.iter().find_map(|it| Type::of_bound(it, depth)).unwrap_or(Type::Unknown)
            }
            _ => Type::Unknown,
        }
    }

    /// Purpose: gives the trait that `bound` names, at this `depth`, unless it is a lifetime.
    ///
    /// Contract: `of_bound : TypeParamBound, number -> Type or false`
    pub fn of_bound(bound: &syn::TypeParamBound, depth: usize) -> Option<Type> {
        let syn::TypeParamBound::Trait(bound) = bound else { return None };
        Some(Type::of_path(&bound.path, depth))
    }

    /// Purpose: gives the type that `path` ends in, at this `depth`.
    ///
    /// Contract: `of_path : Path, number -> Type`
    fn of_path(path: &syn::Path, depth: usize) -> Type {
        let Some(last) = path.segments.last() else { return Type::Unknown };
        let parameter = |argument: &syn::GenericArgument| match argument {
            syn::GenericArgument::Type(ty)
            | syn::GenericArgument::AssocType(syn::AssocType { ty, .. }) => {
                Some(Type::within(ty, depth + 1))
            }
            _ => None,
        };
        let name = syn::ext::IdentExt::unraw(&last.ident).to_string();
        match &last.arguments {
            syn::PathArguments::None => Type::Named(name, Vec::new()),
            syn::PathArguments::AngleBracketed(it) => {
                Type::Named(name, it.args.iter().filter_map(parameter).collect())
            }
            syn::PathArguments::Parenthesized(it) => {
                Type::function(it.inputs.iter(), &it.output, depth)
            }
        }
    }

    /// Purpose: gives the type of a function with these `inputs` and `output`, at this `depth`.
    ///
    /// Contract: `function : (listof NamedArg), ReturnType, number -> Type`
    fn function<'a>(
        inputs: impl Iterator<Item = &'a syn::NamedArg>,
        output: &syn::ReturnType,
        depth: usize,
    ) -> Type {
        let result = match output {
            syn::ReturnType::Default => Type::Tuple(Vec::new()),
            syn::ReturnType::Type(_, result) => Type::within(result, depth + 1),
        };
        Type::Function(inputs.map(|it| Type::within(&it.ty, depth + 1)).chain([result]).collect())
    }

    /// Purpose: makes the type that is just `name`.
    ///
    /// Contract: `named : string -> Type`
    pub fn named(name: &str) -> Type {
        Type::Named(name.to_string(), Vec::new())
    }

    /// Purpose: gives the word with which the type opens, if there is one.
    ///
    /// Contract: `name : Type -> string or false`
    pub fn name(&self) -> Option<&str> {
        if let Type::Named(name, _) = self { Some(name) } else { None }
    }

    /// Purpose: finds the family of the type's name.
    ///
    /// Contract: `family : Type -> Family or false`
    pub fn family(&self) -> Option<Family> {
        if self.is_something() { Family::of(self.name()?) } else { Some(Family::Nothing) }
    }

    /// Purpose: tells whether the type is other than `()`.
    ///
    /// Contract: `is_something : Type -> boolean`
    pub fn is_something(&self) -> bool {
        !matches!(self, Type::Tuple(parts) if parts.is_empty())
    }

    /// Purpose: lists the types of which this one is directly made.
    ///
    /// Contract: `parts : Type -> (listof Type)`
    pub fn parts(&self) -> &[Type] {
        match self {
            Type::Named(_, parts) | Type::Tuple(parts) | Type::Function(parts) => parts,
            Type::Unknown => &[],
        }
    }

    /// Purpose: lists this type and every type within it, outermost first.
    ///
    /// Contract: `all : Type -> (listof Type)`
    pub fn all(&self) -> Vec<&Type> {
        std::iter::once(self).chain(self.parts().iter().flat_map(Type::all)).collect()
    }

    /// Purpose: gives what is inside, if the type is a box or the like.
    ///
    /// Contract: `unwrapped : Type -> Type or false`
    pub fn unwrapped(&self) -> Option<&Type> {
        self.parts().first().filter(|_| self.family() == Some(Family::Wrapper))
    }

    /// Purpose: puts for each name in `meanings` the type that it stands for.
    ///
    /// Contract: `replacing : Type, (listof (string, Type)) -> Type`
    pub fn replacing(&self, meanings: &[(String, Type)]) -> Type {
        match meanings.iter().find(|(known, _)| self.name() == Some(known)) {
            Some((_, meaning)) => meaning.clone(),
            None => self.with_parts(|part| part.replacing(meanings)),
        }
    }

    /// Purpose: gives the type with each of its parts put through `change`, unless it is too large.
    ///
    /// Contract: `with_parts : Type, (Type -> Type) -> Type`
    pub fn with_parts(&self, change: impl FnMut(&Type) -> Type) -> Type {
        let parts = self.parts().iter().map(change).collect();
        let changed = match self {
            Type::Named(name, _) => Type::Named(name.clone(), parts),
            Type::Tuple(_) => Type::Tuple(parts),
            Type::Function(_) => Type::Function(parts),
            Type::Unknown => Type::Unknown,
        };
        if changed.all().len() > MAX_SIZE { Type::Unknown } else { changed }
    }

    /// Purpose: writes `types` with commas between them.
    ///
    /// Contract: `list : (listof Type) -> string`
    pub fn list(types: &[Type]) -> String {
        types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Type {
    /// Purpose: writes the type in the course's spelling.
    ///
    /// Contract: `fmt : Type, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self, self.family(), self.parts()) {
            (Type::Named(..), Some(Family::List), [part]) => write!(out, "(listof {part})"),
            (Type::Named(..), Some(Family::Set), [part]) => write!(out, "(setof {part})"),
            (Type::Named(..), Some(Family::Optional), [part]) => write!(out, "{part} or false"),
            (Type::Named(name, _), _, []) => out.write_str(match name.as_str() {
                "bool" => "boolean",
                "String" | "str" => "string",
                _ if NUMBERS.split(' ').any(|number| number == name) => "number",
                _ => name,
            }),
            (Type::Named(name, _), _, parts) => write!(out, "{name}<{}>", Type::list(parts)),
            (Type::Tuple(_), _, parts) => write!(out, "({})", Type::list(parts)),
            (Type::Function(_), _, [result]) => write!(out, "(-> {result})"),
            (Type::Function(_), _, [arguments @ .., result]) => {
                write!(out, "({} -> {result})", Type::list(arguments))
            }
            _ => out.write_str("_"),
        }
    }
}
