//! A team's definitions, gathered from all its files, and how to look them up.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use proc_macro2::LineColumn;

use super::docs::Docs;
use super::{File, Label, Location, Passage, last_name};
use crate::review::contract::{Type, UNKNOWN};
use crate::review::{Definition, Role, Status};

/// The most definitions of one name that are looked up.
const MAX_NAMESAKES: usize = 500;

/// The most parts of one type that are spelt out, since each alias may double their number.
const MAX_SPELT: usize = 40;

/// A program is everything that some files define. Names are looked up across all its modules, so
/// it accepts more than the compiler would.
#[derive(Default)]
pub struct Program<'a> {
    /// The files, of which there is at least one.
    pub files: &'a [File],
    /// All that they define, in the order written.
    pub sites: Vec<Site<'a>>,
    /// The whole path of each name that a `use` brings in.
    pub imports: HashMap<String, Vec<String>>,
    /// The first name in each `use` that ends in `*`.
    pub(super) globs: HashSet<String>,
    /// The names of the macros that may define things, and the words that they are given.
    pub in_macros: Vec<String>,
    /// Where in `sites` each name is, in lower case, but for those of variables.
    pub(super) index: HashMap<String, Vec<usize>>,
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
}

/// A form is a sort of definition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Alias,
    Struct,
    Enum,
    Function,
    /// A constant or a static.
    Constant,
    /// A variable of a test, which may be an example.
    Variable,
    Variant,
    Module,
    Trait,
}

/// A site is one definition of any form. What its form lacks is left empty.
pub struct Site<'a> {
    /// What it defines.
    pub form: Form,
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
    pub attributes: &'a [syn::Attribute],
    pub generics: Option<&'a syn::Generics>,
    /// A function's arguments as they are written, the receiver first.
    pub inputs: Vec<&'a syn::FnArg>,
    /// The types of those, or of a type's fields. An alias has one: what it stands for.
    pub parts: Vec<Type>,
    /// The type of its value, which for a function is its result.
    pub gives: Type,
    /// A function's body, which a method of a trait may lack.
    pub body: Option<&'a syn::Block>,
    /// Its comments. A type has those of its fields and variants too.
    pub docs: Docs<'a>,
    /// A function's header or a type's whole declaration, on one line.
    pub header: String,
    pub code: String,
    /// The part that it plays in the five items, once a check has found one.
    pub role: OnceCell<Role>,
}

impl<'a> Program<'a> {
    /// Purpose: lists the types.
    ///
    /// Contract: `data : Program -> (listof Site)`
    pub fn data(&self) -> impl Iterator<Item = &Site<'a>> {
        self.sites.iter().filter(|site| site.is_data())
    }

    /// Purpose: lists the functions, with methods and functions inside functions.
    ///
    /// Contract: `functions : Program -> (listof Site)`
    pub fn functions(&self) -> impl Iterator<Item = &Site<'a>> {
        self.sites.iter().filter(|site| site.form == Form::Function)
    }

    /// Purpose: lists the definitions that are called `name`, in any letter case.
    ///
    /// Contract: `namesakes : Program, string -> (listof Site)`
    pub fn namesakes(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + use<'_, 'a> {
        let found = self.index.get(&name.to_lowercase()).into_iter().flatten();
        found.take(MAX_NAMESAKES).map(|&index| &self.sites[index])
    }

    /// Purpose: lists the functions and methods that are called `name`.
    ///
    /// Contract: `functions_named : Program, string -> (listof Site)`
    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = &Site<'a>> {
        self.namesakes(name).filter(move |it| it.form == Form::Function && it.name == name)
    }

    /// Purpose: finds the type that `wanted` names, if the team defined it. An alias comes first.
    ///
    /// Contract: `data_of : Program, Type -> Site or false`
    pub fn data_of(&self, wanted: &Type) -> Option<&Site<'a>> {
        let named =
            self.namesakes(&wanted.name).filter(|it| it.is_data() && it.name == wanted.name);
        named.min_by_key(|it| it.form != Form::Alias)
    }

    /// Purpose: finds the header that `method` has in its trait, if that is one of the team's.
    ///
    /// Contract: `in_trait : Program, Site -> Site or false`
    pub fn in_trait(&self, method: &Site) -> Option<&Site<'a>> {
        let name = method.around.implements.as_ref()?;
        self.namesakes(&method.name).find(|it| it.around.owner.as_ref() == Some(name))
    }

    /// Purpose: gives what `start` is once its aliases and boxes are taken off.
    ///
    /// Contract: `unaliased : Program, Type -> Type`
    pub fn unaliased(&self, start: &Type) -> Type {
        let step = |current: &Type| match (self.data_of(current), self.imports.get(&current.name)) {
            (Some(data), _) => data.expand(current),
            (_, Some(path)) if path.last() != Some(&current.name) => {
                Some(Type::new(path.last()?, current.parts.clone()))
            }
            _ => current.unwrapped().cloned(),
        };
        // The count ends a circle of aliases.
        std::iter::successors(Some(start.clone()), step).take(8).last().unwrap_or(start.clone())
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
            || self.namesakes(name).any(|it| it.name == name && it.form != Form::Function)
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
    /// Purpose: tells whether it defines a type.
    ///
    /// Contract: `is_data : Site -> boolean`
    pub fn is_data(&self) -> bool {
        matches!(self.form, Form::Alias | Form::Struct | Form::Enum)
    }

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
        let purpose = if self.is_data() {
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

    /// Purpose: gives what `used` stands for, if this type is an alias and `used` names it.
    ///
    /// Contract: `expand : Site, Type -> Type or false`
    pub fn expand(&self, used: &Type) -> Option<Type> {
        let meaning = self.parts.first().filter(|_| self.form == Form::Alias)?;
        let parameters =
            self.generics?.type_params().take(MAX_SPELT).map(|it| it.ident.to_string());
        let given = used.parts.iter().cloned().chain(std::iter::repeat(Type::named(UNKNOWN)));
        Some(meaning.replacing(&Vec::from_iter(parameters.zip(given))))
    }

    /// Purpose: tells whether one of the attributes ends in `name`, as `#[test]` does in `test`.
    ///
    /// Contract: `is_marked : Site, string -> boolean`
    pub fn is_marked(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| last_name(attribute.path()) == name)
    }
}
