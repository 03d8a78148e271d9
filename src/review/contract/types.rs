//! Types as contracts see them: without borrowing, lifetimes or module paths.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use syn::NamedArg;

use crate::review::source::last_name;

/// The most names in a type that is made by putting types into one another.
const MAX_SIZE: usize = 64;

/// A type is what a header says of one value: a name with its parameters, such as `Vec<Move>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    /// Its name, or one of those below if Rust spells it with signs.
    pub name: String,
    /// The types of which it is directly made.
    pub parts: Vec<Type>,
}

/// The name of `[T; N]`.
pub const ARRAY: &str = "array";
/// The name of `[T]`.
pub const SLICE: &str = "slice";
/// The name of several values together, or of none.
pub const TUPLE: &str = "()";
/// The name of a function, whose parts are its arguments and then its result.
const FUNCTION: &str = "->";
/// The name of what could not be read.
pub const UNKNOWN: &str = "_";

/// A family is a group of names that mean the same in a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeFamily {
    Number,
    Boolean,
    Text,
    Character,
    /// No value, as in the second half of `Move or false`.
    Nothing,
    List,
    Set,
    Map,
    Optional,
    Fallible,
    /// A box or the like, which makes no difference to what is in it.
    Wrapper,
}

/// The names of Rust's own numbers.
const NUMBERS: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64";

/// The names in each family, in lower case and without hyphens.
const FAMILIES: [(TypeFamily, &str); 12] = [
    (TypeFamily::Number, NUMBERS),
    (
        TypeFamily::Number,
        "number num nat natural naturalnumber integer int byte real float nonzerousize",
    ),
    (TypeFamily::Boolean, "bool boolean true"),
    (TypeFamily::Text, "string str text"),
    (TypeFamily::Character, "char character"),
    (TypeFamily::Nothing, "void unit nothing never false none null nil fail failure error"),
    (
        TypeFamily::List,
        "[ listof list vec vecof vector vectorof vecdeque linkedlist array arrayof slice sequence \
         iterator iter intoiter intoiterator doubleendediterator exactsizeiterator",
    ),
    (TypeFamily::Set, "setof set hashset btreeset"),
    (TypeFamily::Map, "mapof map hashmap btreemap hashof dict dictionary"),
    (TypeFamily::Optional, "option optional optionof maybe or"),
    (TypeFamily::Fallible, "result"),
    (TypeFamily::Wrapper, "box rc arc cow refcell lazylock lazycell lazy asref into borrow"),
];

impl TypeFamily {
    /// Purpose: finds the family to which `name` belongs.
    ///
    /// Contract: `of : string -> TypeFamily or false`
    pub fn of(name: &str) -> Option<TypeFamily> {
        static BY_NAME: LazyLock<HashMap<&str, TypeFamily>> = LazyLock::new(|| {
            let members = |(family, names): (TypeFamily, &'static str)| {
                names.split(' ').map(move |name| (name, family))
            };
            FAMILIES.into_iter().flat_map(members).collect()
        });
        BY_NAME.get(name.replace('-', "").to_ascii_lowercase().as_str()).copied()
    }

    /// Purpose: tells whether the family's names take other types as parameters.
    ///
    /// Contract: `is_container : TypeFamily -> boolean`
    pub fn is_container(self) -> bool {
        matches!(self, TypeFamily::List | TypeFamily::Set | TypeFamily::Map | TypeFamily::Optional)
    }
}

impl Type {
    /// Purpose: gives the type that `syntax` spells.
    ///
    /// Contract: `of : syn::Type -> Type`
    pub fn of(syntax: &syn::Type) -> Type {
        use syn::Type as Syntax;
        match syntax {
            Syntax::Reference(syn::TypeReference { elem, .. })
            | Syntax::Paren(syn::TypeParen { elem, .. }) => Type::of(elem),
            Syntax::Array(array) => Type::new(ARRAY, [Type::of(&array.elem)]),
            Syntax::Slice(slice) => Type::new(SLICE, [Type::of(&slice.elem)]),
            Syntax::Tuple(tuple) => Type::new(TUPLE, tuple.elems.iter().map(Type::of)),
            Syntax::Never(_) => Type::named("never"),
            Syntax::Path(named) => Type::of_path(&named.path),
            Syntax::FnPtr(it) => Type::function(it.inputs.iter(), &it.output),
            Syntax::ImplTrait(syn::TypeImplTrait { bounds, .. })
            | Syntax::TraitObject(syn::TypeTraitObject { bounds, .. }) => {
                bounds.iter().find_map(Type::of_bound).unwrap_or(Type::named(UNKNOWN))
            }
            _ => Type::named(UNKNOWN),
        }
    }

    /// Purpose: gives the type of a function's `output`, which is `()` if none is written.
    ///
    /// Contract: `of_result : ReturnType -> Type`
    pub fn of_result(output: &syn::ReturnType) -> Type {
        if let syn::ReturnType::Type(_, it) = output { Type::of(it) } else { Type::named(TUPLE) }
    }

    /// Purpose: gives the trait that `bound` names, unless it is a lifetime.
    ///
    /// Contract: `of_bound : TypeParamBound -> Type or false`
    fn of_bound(bound: &syn::TypeParamBound) -> Option<Type> {
        let syn::TypeParamBound::Trait(bound) = bound else { return None };
        Some(Type::of_path(&bound.path))
    }

    /// Purpose: gives the type that `path` ends in.
    ///
    /// Contract: `of_path : Path -> Type`
    fn of_path(path: &syn::Path) -> Type {
        let parameter = |argument: &syn::GenericArgument| match argument {
            syn::GenericArgument::Type(ty)
            | syn::GenericArgument::AssocType(syn::AssocType { ty, .. }) => Some(Type::of(ty)),
            _ => None,
        };
        match path.segments.last().map(|last| &last.arguments) {
            Some(syn::PathArguments::AngleBracketed(it)) => {
                Type::new(&last_name(path), it.args.iter().filter_map(parameter))
            }
            Some(syn::PathArguments::Parenthesized(it)) => {
                Type::function(it.inputs.iter(), &it.output)
            }
            _ => Type::named(&last_name(path)),
        }
    }

    /// Purpose: gives the type of a function with these `inputs` and `output`.
    ///
    /// Contract: `function : (listof NamedArg), ReturnType -> Type`
    fn function<'a>(inputs: impl Iterator<Item = &'a NamedArg>, output: &syn::ReturnType) -> Type {
        Type::new(FUNCTION, inputs.map(|it| Type::of(&it.ty)).chain([Type::of_result(output)]))
    }

    /// Purpose: makes the type with this `name` and these `parts`.
    ///
    /// Contract: `new : string, (listof Type) -> Type`
    pub fn new(name: &str, parts: impl IntoIterator<Item = Type>) -> Type {
        Type { name: name.to_string(), parts: parts.into_iter().collect() }
    }

    /// Purpose: makes the type that is just `name`.
    ///
    /// Contract: `named : string -> Type`
    pub fn named(name: &str) -> Type {
        Type::new(name, [])
    }

    /// Purpose: gives its name, if that is a word and not signs.
    ///
    /// Contract: `word : Type -> string or false`
    pub fn word(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| name.contains(char::is_alphabetic))
    }

    /// Purpose: finds the family of the type's name.
    ///
    /// Contract: `family : Type -> TypeFamily or false`
    pub fn family(&self) -> Option<TypeFamily> {
        let is_nothing = self.name == TUPLE && self.parts.is_empty();
        if is_nothing { Some(TypeFamily::Nothing) } else { TypeFamily::of(&self.name) }
    }

    /// Purpose: lists this type and every type within it, outermost first.
    ///
    /// Contract: `all : Type -> (listof Type)`
    pub fn all(&self) -> Vec<&Type> {
        std::iter::once(self).chain(self.parts.iter().flat_map(Type::all)).collect()
    }

    /// Purpose: gives what is inside, if the type is a box or the like.
    ///
    /// Contract: `unwrapped : Type -> Type or false`
    pub fn unwrapped(&self) -> Option<&Type> {
        self.parts.first().filter(|_| self.family() == Some(TypeFamily::Wrapper))
    }

    /// Purpose: puts for each name in `meanings` the type that it stands for.
    ///
    /// Contract: `replacing : Type, (listof (string, Type)) -> Type`
    pub fn replacing(&self, meanings: &[(String, Type)]) -> Type {
        match meanings.iter().find(|(known, _)| self.name == *known) {
            Some((_, meaning)) => meaning.clone(),
            None => self.with_parts(|part| part.replacing(meanings)),
        }
    }

    /// Purpose: gives the type with each of its parts put through `change`, unless it is too large.
    ///
    /// Contract: `with_parts : Type, (Type -> Type) -> Type`
    pub fn with_parts(&self, change: impl FnMut(&Type) -> Type) -> Type {
        Type::new(&self.name, self.parts.iter().map(change)).limited()
    }

    /// Purpose: gives the type, or an unknown one if it is too large to be copied into others.
    ///
    /// Contract: `limited : Type -> Type`
    pub fn limited(self) -> Type {
        if self.all().len() > MAX_SIZE { Type::named(UNKNOWN) } else { self }
    }

    /// Purpose: writes `types` with commas between them.
    ///
    /// Contract: `list : (listof Type) -> string`
    pub fn list(types: &[Type]) -> String {
        types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
    }
}

/// Purpose: pairs each type parameter of `generics` with each of its bounds.
///
/// Contract: `bounds_of : Generics -> (listof (string, Type))`
pub fn bounds_of(generics: &syn::Generics) -> Vec<(String, Type)> {
    let inline = generics.type_params().map(|given| (given.ident.to_string(), &given.bounds));
    let clauses = generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    let later = clauses.filter_map(|predicate| match predicate {
        syn::WherePredicate::Type(it) => Some((Type::of(&it.bounded_ty).to_string(), &it.bounds)),
        _ => None,
    });
    let pairs = inline.chain(later).flat_map(|(name, bounds)| {
        bounds.iter().filter_map(Type::of_bound).map(move |bound| (name.clone(), bound.limited()))
    });
    pairs.take(MAX_SIZE).collect()
}

impl fmt::Display for Type {
    /// Purpose: writes the type in the course's spelling.
    ///
    /// Contract: `fmt : Type, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.name.as_str(), self.family(), &self.parts[..]) {
            (_, Some(TypeFamily::List), [part]) => write!(out, "(listof {part})"),
            (_, Some(TypeFamily::Set), [part]) => write!(out, "(setof {part})"),
            (_, Some(TypeFamily::Optional), [part]) => write!(out, "{part} or false"),
            (TUPLE, _, parts) => write!(out, "({})", Type::list(parts)),
            (FUNCTION, _, [result]) => write!(out, "(-> {result})"),
            (FUNCTION, _, [takes @ .., gives]) => write!(out, "({} -> {gives})", Type::list(takes)),
            ("bool", _, []) => write!(out, "boolean"),
            ("String" | "str", _, []) => write!(out, "string"),
            (name, _, []) if is_number(name) => write!(out, "number"),
            (name, _, []) => write!(out, "{name}"),
            (name, _, parts) => write!(out, "{name}<{}>", Type::list(parts)),
        }
    }
}

/// Purpose: tells whether `name` is that of one of Rust's own numbers.
///
/// Contract: `is_number : string -> boolean`
pub fn is_number(name: &str) -> bool {
    NUMBERS.split(' ').any(|number| number == name)
}
