//! A team's definitions, gathered from all its files, and how to look them up.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use proc_macro2::LineColumn;

use super::docs::{Docs, Passage};
use super::file::{File, Location};
use super::labels::Label;
use super::syntax::last_name;
use crate::review::contract::Type;
use crate::review::{Definition, Role, Status};

/// The most definitions of one name that are looked up.
const MAX_NAMESAKES: usize = 200;

/// The most parts of one type that are spelt out, since each alias may double their number.
const MAX_SPELT: usize = 40;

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
    /// The constants, and the variables of tests.
    pub values: Vec<Site<'a>>,
    /// The modules.
    pub modules: Vec<Site<'a>>,
    /// The names of the constants and the variants, which are no helpers even in lower case.
    pub constants: HashSet<String>,
    /// The modules and the traits, by name.
    pub namespaces: HashSet<String>,
    /// The types that have an `impl` of some trait, by name.
    pub implementers: HashSet<String>,
    /// The whole path of each name that a `use` brings in.
    pub imports: HashMap<String, Vec<String>>,
    /// The first name in each `use` that ends in `*`.
    pub(super) globs: HashSet<String>,
    /// The names of the macros that may define things, and the words that they are given.
    pub in_macros: Vec<String>,
    /// Where in `data` the types of each name are. The names are in lower case.
    pub(super) data_index: HashMap<String, Vec<usize>>,
    /// Where in `functions` the functions of each name are.
    pub(super) function_index: HashMap<String, Vec<usize>>,
}

/// Surroundings are the module, and the `impl` or the trait, in which some definitions stand.
#[derive(Default)]
pub struct Surroundings {
    /// The module's name in full, such as `crate::game`.
    pub module: Rc<str>,
    /// Whether they are compiled only for tests.
    pub in_tests: bool,
    /// How many bodies of functions they lie in.
    pub depth: usize,
    /// The type or the trait that they belong to.
    pub owner: Option<String>,
    /// The trait for which they are written, in an `impl ... for`.
    pub implements: Option<String>,
    /// What `Self` and the associated types stand for.
    pub synonyms: Vec<(String, Type)>,
    /// Each type parameter, with one of its bounds.
    pub bounds: Vec<(String, Type)>,
}

/// A site is what every definition has: a name, a place, comments and code.
pub struct Site<'a> {
    /// Its own name.
    pub name: String,
    /// That name as it is spelt.
    pub ident: &'a syn::Ident,
    /// Where that is written.
    pub place: Location<'a>,
    /// Where it starts, if it is not `pub`.
    pub private: Option<LineColumn>,
    /// What it stands in.
    pub around: Rc<Surroundings>,
    /// Whether it is compiled only for tests.
    pub in_tests: bool,
    /// The type of its value, which for a function is its result.
    pub gives: Type,
    /// Its comments. A type has those of its fields and variants too.
    pub docs: Docs<'a>,
    /// Its header, on one line.
    pub header: String,
    /// Its source.
    pub code: String,
    /// The part that it plays in the five items, once a check has found one.
    pub role: OnceCell<Role>,
}

/// Data is one type that the team defined.
pub struct Data<'a> {
    /// Its name and comments.
    pub site: Site<'a>,
    /// What sort of type it is.
    pub form: Form,
    /// Its type parameters.
    pub generics: &'a syn::Generics,
    /// The types of its fields, in all variants. An alias has one: what it stands for.
    pub parts: Vec<Type>,
}

/// A form is the way in which a type is defined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Alias,
    Struct,
    Enum,
}

/// A function is one `fn`, with its header read as types.
pub struct Function<'a> {
    /// Its name, its comments and its result.
    pub site: Site<'a>,
    /// Its header's syntax.
    pub signature: &'a syn::Signature,
    /// Its attributes.
    pub attributes: &'a [syn::Attribute],
    /// Its body, which a method of a trait may lack.
    pub body: Option<&'a syn::Block>,
    /// The types of its arguments, the receiver first.
    pub arguments: Vec<Type>,
}

impl<'a> Program<'a> {
    /// Purpose: lists the types that are called `name`, in any letter case.
    ///
    /// Contract: `data_named : Program, string -> (listof Data)`
    pub fn data_named(&self, name: &str) -> impl Iterator<Item = &Data<'a>> + use<'_, 'a> {
        let found = self.data_index.get(&name.to_lowercase()).into_iter().flatten();
        found.take(MAX_NAMESAKES).map(|&index| &self.data[index])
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
        let found = self.function_index.get(name).into_iter().flatten();
        found.take(MAX_NAMESAKES).map(|&index| &self.functions[index])
    }

    /// Purpose: finds the header that `method` has in its trait, if that is one of the team's.
    ///
    /// Contract: `in_trait : Program, Function -> Function or false`
    pub fn in_trait(&self, method: &Function) -> Option<&Function<'a>> {
        let name = method.site.around.implements.as_ref()?;
        let mut namesakes = self.functions_named(&method.site.name);
        namesakes.find(|it| it.site.around.owner.as_ref() == Some(name))
    }

    /// Purpose: lists what could be an example: a value, or a function without arguments.
    ///
    /// Contract: `examples : Program -> (listof Site)`
    pub fn examples(&self) -> impl Iterator<Item = &Site<'a>> {
        let is_example = |it: &&Function| {
            it.body.is_some() && it.arguments.is_empty() && it.site.gives.is_something()
        };
        self.functions.iter().filter(is_example).map(|it| &it.site).chain(&self.values)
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

    /// Purpose: gives `given` without the aliases in it, and counts the parts that are `spelt`.
    ///
    /// Contract: `spelt_out : Program, Type, number -> Type`
    pub fn spelt_out(&self, given: &Type, spelt: &mut usize) -> Type {
        if *spelt == MAX_SPELT {
            return given.clone();
        }
        *spelt += 1;
        self.unaliased(given).with_parts(|part| self.spelt_out(part, spelt))
    }

    /// Purpose: tells whether a path that opens with `name` leads to the team's own code.
    ///
    /// Contract: `is_own : Program, string -> boolean`
    pub fn is_own(&self, name: &str) -> bool {
        ["crate", "self", "super"].contains(&name)
            || self.namespaces.contains(name)
            || self.data_of(&Type::named(name)).is_some()
    }

    /// Purpose: tells whether `name` may be defined where the review cannot see it.
    ///
    /// Contract: `may_be_elsewhere : Program, string -> boolean`
    pub fn may_be_elsewhere(&self, name: &str) -> bool {
        let mut sources = self.globs.iter().chain(self.imports.get(name).map(|path| &path[0]));
        !self.in_macros.is_empty() || sources.any(|source| !self.is_own(source))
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
    /// Contract: `top : Program -> Location`
    pub fn top(&self) -> Location<'a> {
        self.files[0].line(1)
    }
}

impl Surroundings {
    /// Purpose: gives the surroundings of a part inside these, which may be `only_for_tests`.
    ///
    /// Contract: `inner : Surroundings, boolean -> Surroundings`
    pub(super) fn inner(&self, only_for_tests: bool) -> Surroundings {
        let (module, in_tests) = (self.module.clone(), self.in_tests || only_for_tests);
        Surroundings { module, in_tests, depth: self.depth, ..Surroundings::default() }
    }
}

impl Site<'_> {
    /// Purpose: gives the name with its owner's, as in `Board::new`.
    ///
    /// Contract: `title : Site -> string`
    pub fn title(&self) -> String {
        let owner = self.around.owner.as_ref();
        owner.map_or(self.name.clone(), |owner| format!("{owner}::{}", self.name))
    }

    /// Purpose: notes that it plays `role`, unless it has one already.
    ///
    /// Contract: `plays : Site, Role -> ()`
    pub fn plays(&self, role: Role) {
        self.role.get_or_init(|| role);
    }

    /// Purpose: copies out what the team wrote here, for a report in which it plays `role`.
    ///
    /// Contract: `definition : Site, Role -> Definition`
    pub fn definition(&self, role: Role) -> Definition {
        let text = |label| self.docs.labelled(label).map(Passage::flowed);
        let purpose = if matches!(role, Role::Data | Role::OtherData) {
            self.docs.prose().map(Passage::flowed).reduce(|all, more| all + " " + &more)
        } else {
            self.docs.purpose().map(Passage::flowed)
        };
        Definition {
            name: self.title(),
            role,
            file: self.place.file.module.path.clone(),
            line: self.place.line,
            column: self.place.column,
            excerpt: self.place.excerpt(),
            header: self.header.clone(),
            code: self.code.clone(),
            comment: self.docs.written.clone(),
            purpose,
            contract: text(Label::Contract).map(|contract| contract.replace('`', "")),
            recipe: text(Label::Recipe),
            termination: text(Label::Termination),
        }
    }
}

impl Data<'_> {
    /// Purpose: gives what `used` stands for, if this type is an alias and `used` names it.
    ///
    /// Contract: `expand : Data, Type -> Type or false`
    pub fn expand(&self, used: &Type) -> Option<Type> {
        let meaning = self.parts.first().filter(|_| self.form == Form::Alias)?;
        let parameters = self.generics.type_params().take(MAX_SPELT).map(|it| it.ident.to_string());
        let given = used.parts().iter().cloned().chain(std::iter::repeat(Type::Unknown));
        Some(meaning.replacing(&Vec::from_iter(parameters.zip(given))))
    }
}

impl Function<'_> {
    /// Purpose: tells whether one of the attributes ends in `name`, as `#[test]` does in `test`.
    ///
    /// Contract: `is_marked : Function, string -> boolean`
    pub fn is_marked(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| last_name(attribute.path()) == name)
    }
}
