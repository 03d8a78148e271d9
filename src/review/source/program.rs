//! A team's definitions, gathered from all its files, and how to look them up.

use std::collections::{HashMap, HashSet};

use super::{File, Place, Site};
use crate::review::Status;
use crate::review::contract::Type;
use crate::rust;

/// An index says where in a list the definitions of each name are.
pub type Index = HashMap<String, Vec<usize>>;

/// A program is everything that some files define. Names are looked up across all its modules, so
/// it accepts more than the compiler would.
#[derive(Default)]
pub struct Program<'a> {
    /// The files, of which there is at least one.
    pub files: &'a [File],
    /// The types.
    pub data: Vec<Data<'a>>,
    /// The functions, with methods and functions inside functions.
    pub functions: Vec<Function<'a>>,
    /// The constants, the functions without arguments, and the variables of tests.
    pub values: Vec<Value<'a>>,
    /// The names of the constants and the variants, which are no helpers even in lower case.
    pub constants: HashSet<String>,
    /// The names of the modules and traits.
    pub namespaces: HashSet<String>,
    /// The whole path of each name that a `use` brings in.
    pub imports: HashMap<String, Vec<String>>,
    /// The path before each `*` in a `use`.
    pub(super) globs: Vec<Vec<String>>,
    /// Whether one of those leads out of the team's code.
    pub(super) has_foreign_glob: bool,
    /// The traits that each type implements.
    pub(super) traits: HashMap<String, HashSet<String>>,
    /// The names of the macros that may define things, and the words that they are given.
    pub in_macros: Vec<String>,
    /// Where in `data` the types of each name are. The names are in lower case.
    pub(super) data_index: Index,
    /// Where in `functions` the functions of each name are.
    pub(super) function_index: Index,
}

/// Data is one type that the team defined.
pub struct Data<'a> {
    /// Its name and comments, with those of its fields and variants.
    pub site: Site<'a>,
    /// What sort of type it is.
    pub shape: Shape,
    /// The names of its type parameters.
    pub parameters: Vec<String>,
    /// The types of its fields, in all variants. An alias has one: what it stands for.
    pub parts: Vec<Type>,
}

/// A shape is the way in which a type is defined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Alias,
    Struct,
    Enum,
}

/// A function is one `fn`, with its header read as types.
pub struct Function<'a> {
    /// Its name and comments.
    pub site: Site<'a>,
    /// Its header's syntax.
    pub signature: &'a syn::Signature,
    /// Its attributes.
    pub attributes: &'a [syn::Attribute],
    /// Its body, which a method of a trait may lack.
    pub body: Option<&'a syn::Block>,
    /// The trait for which it is written, in an `impl ... for`.
    pub implements: Option<String>,
    /// The types of its arguments, the receiver first.
    pub arguments: Vec<Type>,
    /// The type of its result.
    pub result: Type,
    /// What `Self` and the associated types stand for here.
    pub synonyms: Vec<(String, Type)>,
    /// Each type parameter, with one of its bounds.
    pub bounds: Vec<(String, Type)>,
}

/// A value is something that could be an example.
pub struct Value<'a> {
    /// Its name and comments.
    pub site: Site<'a>,
    /// Its type.
    pub of_type: Type,
}

impl<'a> Program<'a> {
    /// Purpose: lists the types that are called `name`, in any letter case.
    ///
    /// Contract: `data_named : Program, string -> (listof Data)`
    pub fn data_named(&self, name: &str) -> impl Iterator<Item = &Data<'a>> + use<'_, 'a> {
        let found = self.data_index.get(&name.to_lowercase());
        found.into_iter().flatten().map(|&index| &self.data[index])
    }

    /// Purpose: finds the type that `wanted` names, if the team defined it.
    ///
    /// Contract: `data_of : Program, Type -> Data or false`
    pub fn data_of(&self, wanted: &Type) -> Option<&Data<'a>> {
        let name = wanted.name()?;
        self.data_named(name).find(|data| data.site.name == name)
    }

    /// Purpose: lists the functions and methods that are called `name`.
    ///
    /// Contract: `functions_named : Program, string -> (listof Function)`
    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = &Function<'a>> + use<'_, 'a> {
        self.function_index.get(name).into_iter().flatten().map(|&index| &self.functions[index])
    }

    /// Purpose: finds where `method` is explained: in its trait, unless it has comments of its own.
    ///
    /// Contract: `declaration_of : Program, Function -> Function`
    pub fn declaration_of<'p>(&'p self, method: &'p Function<'a>) -> &'p Function<'a> {
        let declares =
            |it: &&Function| it.site.owner.is_some() && it.site.owner == method.implements;
        let declared = self.functions_named(&method.site.name).find(declares);
        declared.filter(|_| method.site.docs.passages.is_empty()).unwrap_or(method)
    }

    /// Purpose: tells whether the team wrote an `impl` of any trait for the type called `name`.
    ///
    /// Contract: `has_traits : Program, string -> boolean`
    pub fn has_traits(&self, name: &str) -> bool {
        self.traits.get(name).is_some_and(|traits| !traits.is_empty())
    }

    /// Purpose: gives what `start` is once its aliases and boxes are taken off.
    ///
    /// Contract: `unaliased : Program, Type -> Type`
    pub fn unaliased(&self, start: &Type) -> Type {
        let step = |current: &Type| match self.data_of(current) {
            Some(data) => data.expand(current),
            None => current.unwrapped().cloned(),
        };
        // The count ends a circle of aliases.
        std::iter::successors(Some(start.clone()), step).take(8).last().unwrap_or(Type::Unknown)
    }

    /// Purpose: gives `given` without the aliases in it, looking at no more parts than are `left`.
    ///
    /// Contract: `spelt_out : Program, Type, number -> Type`
    pub fn spelt_out(&self, given: &Type, left: &mut usize) -> Type {
        let Some(fewer) = left.checked_sub(1) else { return given.clone() };
        *left = fewer;
        self.unaliased(given).with_parts(|part| self.spelt_out(part, left))
    }

    /// Purpose: gives the name by which the thing that a `use` calls `name` was defined.
    ///
    /// Contract: `original : Program, string -> string`
    pub fn original<'n>(&'n self, name: &'n str) -> &'n str {
        self.imports.get(name).and_then(|path| path.last()).map_or(name, String::as_str)
    }

    /// Purpose: tells whether a path that opens with `name` leads to the team's own code.
    ///
    /// Contract: `is_own : Program, string -> boolean`
    pub fn is_own(&self, name: &str) -> bool {
        ["crate", "self", "super"].contains(&name)
            || self.namespaces.contains(name)
            || self.data_named(name).any(|data| data.site.name == name)
    }

    /// Purpose: tells whether `name` may be defined where the review cannot see it.
    ///
    /// Contract: `may_be_elsewhere : Program, string -> boolean`
    pub fn may_be_elsewhere(&self, name: &str) -> bool {
        !self.in_macros.is_empty()
            || self.has_foreign_glob
            || self.imports.get(name).is_some_and(|path| self.is_foreign(path))
    }

    /// Purpose: tells whether `path`, in a `use`, leads out of the team's code.
    ///
    /// Contract: `is_foreign : Program, (listof string) -> boolean`
    pub(super) fn is_foreign(&self, path: &[String]) -> bool {
        path.first().is_some_and(|top| !self.is_own(top))
    }

    /// Purpose: tells how grave it is that nothing is called `name`. It is only a doubt if a macro
    /// mentions that, as the one does that stands for code which was left out.
    ///
    /// Contract: `absence : Program, string -> Status`
    pub fn absence(&self, name: &str) -> Status {
        let is_hidden = self.in_macros.iter().any(|word| word.eq_ignore_ascii_case(name));
        if is_hidden { Status::Look } else { Status::Missing }
    }

    /// Purpose: points at the top of the first file, for a finding about what is not there at all.
    ///
    /// Contract: `top : Program -> Place`
    pub fn top(&self) -> Place<'a> {
        self.files[0].line(1)
    }
}

impl Data<'_> {
    /// Purpose: gives what `used` stands for, if this type is an alias and `used` names it.
    ///
    /// Contract: `expand : Data, Type -> Type or false`
    pub fn expand(&self, used: &Type) -> Option<Type> {
        let meaning = self.parts.first().filter(|_| self.shape == Shape::Alias)?;
        let given = used.parts().iter().cloned().chain(std::iter::repeat(Type::Unknown));
        Some(meaning.replacing(&self.parameters.iter().cloned().zip(given).collect::<Vec<_>>()))
    }
}

impl Value<'_> {
    /// Purpose: tells whether some of it is left as `todo!()` or `unimplemented!()`.
    ///
    /// Contract: `is_stub : Value -> boolean`
    pub fn is_stub(&self) -> bool {
        let code = rust::code(&self.site.code);
        code.windows(2)
            .any(|it| matches!((it[0].text, it[1].text), ("todo" | "unimplemented", "!")))
    }
}

impl Function<'_> {
    /// Purpose: tells whether one of the attributes ends in `name`, as `#[test]` does in `test`.
    ///
    /// Contract: `is_marked : Function, string -> boolean`
    pub fn is_marked(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| super::last_name(attribute.path()) == name)
    }
}
