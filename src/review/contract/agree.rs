//! Whether what a contract says is what a header says.

use std::cell::Cell;
use std::collections::HashSet;

use super::types::{ARRAY, NUMBERS};
use super::{Family, Type};
use crate::review::source::{Function, Program, Shape, words};

/// The most comparisons that one comparer makes. Aliases may go round in a circle, or double in size
/// at every step.
const MAX_STEPS: usize = 600;

/// The most comparisons that all the comparers of one program make between them.
const MAX_COMPARISONS: usize = 200_000;

/// An agreement is how well two types match, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    Differ,
    Unsure,
    Agree,
}

use Agreement::{Agree, Differ, Unsure};

/// A comparer compares types, knowing a program's aliases and one function's type parameters.
pub struct Comparer<'a> {
    program: &'a Program<'a>,
    synonyms: &'a [(String, Type)],
    bounds: &'a [(String, Type)],
    /// The words of the function's header, among which are its arguments' names.
    header: HashSet<String>,
    steps: Cell<usize>,
}

impl<'a> Comparer<'a> {
    /// Purpose: makes a comparer for the types in the header of `function`, or outside any function.
    ///
    /// Contract: `new : Program, Function or false -> Comparer`
    pub fn new(program: &'a Program<'a>, function: Option<&'a Function<'a>>) -> Comparer<'a> {
        Comparer {
            program,
            synonyms: function.map_or(&[], |function| &function.synonyms),
            bounds: function.map_or(&[], |function| &function.bounds),
            header: function.iter().flat_map(|function| words(&function.site.header)).collect(),
            steps: Cell::new(0),
        }
    }

    /// Purpose: compares two lists of types, pair by pair.
    ///
    /// Contract: `all : Comparer, (listof Type), (listof Type) -> Agreement`
    pub fn all(&self, said: &[Type], real: &[Type]) -> Agreement {
        if said.len() == real.len() { self.pairs(said, real) } else { Differ }
    }

    /// Purpose: compares as many types as both lists have.
    ///
    /// Contract: `pairs : Comparer, (listof Type), (listof Type) -> Agreement`
    fn pairs(&self, said: &[Type], real: &[Type]) -> Agreement {
        said.iter().zip(real).map(|(said, real)| self.one(said, real)).min().unwrap_or(Agree)
    }

    /// Purpose: compares argument lists, of which `said` may be in brackets or the word `nothing`.
    ///
    /// Contract: `arguments : Comparer, (listof Type), (listof Type) -> Agreement`
    pub fn arguments(&self, said: &[Type], real: &[Type]) -> Agreement {
        let bracketed = match said {
            [Type::Tuple(inside)] => self.all(inside, real),
            [only] if only.family() == Some(Family::Nothing) => self.all(&[], real),
            [only] if only.name() == Some("none") => self.all(&[], real),
            _ => Differ,
        };
        // In `number (rows)` or `starting board`, not every word is an argument.
        let has_words = said.iter().flat_map(Type::all).any(|part| self.is_free(part));
        let in_words = if has_words && said.len() != real.len() { Unsure } else { Differ };
        self.all(said, real).max(bracketed).max(in_words)
    }

    /// Purpose: compares the type that a contract `said` with the `real` one.
    ///
    /// Contract: `one : Comparer, Type, Type -> Agreement`
    pub fn one(&self, said: &Type, real: &Type) -> Agreement {
        if said == real {
            return Agree;
        }
        if self.is_spent() {
            return Unsure;
        }
        if let (Type::Named(one, _), Type::Named(other, _)) = (said, real)
            && words(one).concat() == words(other).concat()
            && (one == other || !self.is_defined(said))
        {
            return self.pairs(said.parts(), real.parts());
        }
        let (said_means, real_means) = (self.meanings(said), self.meanings(real));
        let mut best = Differ;
        let by_said = said_means.iter().map(|meaning| self.one(meaning, real));
        for agreement in by_said.chain(real_means.iter().map(|meaning| self.one(said, meaning))) {
            best = best.max(agreement);
            if best == Agree {
                return Agree;
            }
        }
        // Two of the team's own types are the same only if one is an alias of the other.
        let are_own = self.is_defined(said) && self.is_defined(real);
        if real_means.is_empty() && (said_means.is_empty() || are_own) {
            self.directly(said, real)
        } else {
            best
        }
    }

    /// Purpose: counts one more comparison, and tells whether there have been too many.
    ///
    /// Contract: `is_spent : Comparer -> boolean`
    fn is_spent(&self) -> bool {
        let count = |so_far: &Cell<usize>| so_far.replace(so_far.get() + 1);
        count(&self.steps) > MAX_STEPS || count(&self.program.comparisons) > MAX_COMPARISONS
    }

    /// Purpose: lists what else `given` may be written as: what it is an alias of, or holds in a
    /// box, or is a type parameter for.
    ///
    /// Contract: `meanings : Comparer, Type -> (listof Type)`
    fn meanings(&self, given: &Type) -> Vec<Type> {
        let Type::Named(name, parts) = given else { return Vec::new() };
        let is_meant = |known: &str| known == name || known == "Self" && name == "self";
        let local = self.synonyms.iter().chain(self.bounds).filter(|(known, _)| is_meant(known));
        let mut found: Vec<Type> = local.map(|(_, meaning)| meaning.clone()).collect();
        found.extend(self.program.data_named(name).take(8).filter_map(|data| data.expand(given)));
        found.extend(given.unwrapped().cloned());
        if self.program.original(name) != name {
            found.push(Type::Named(self.program.original(name).to_string(), parts.clone()));
        }
        // `type Result<T> = std::result::Result<T, Error>` leads nowhere new.
        found.retain(|meaning| meaning.name() != Some(name));
        found
    }

    /// Purpose: compares two types, neither of which stands for another.
    ///
    /// Contract: `directly : Comparer, Type, Type -> Agreement`
    fn directly(&self, said: &Type, real: &Type) -> Agreement {
        let family = |given: &Type| given.family().filter(|_| !self.is_defined(given));
        match (said, real) {
            (Type::Any, _) | (_, Type::Any) => Agree,
            _ if self.is_variable_for(said, real) => Agree,
            (Type::Unknown, _) | (_, Type::Unknown) => Unsure,
            (Type::Either(options), _) => self.either(options, real),
            (Type::Function(said), Type::Function(real)) => {
                let (Some((gives, takes)), Some((result, arguments))) =
                    (said.split_last(), real.split_last())
                else {
                    return Unsure;
                };
                self.arguments(takes, arguments).min(self.one(gives, result))
            }
            (Type::Tuple(said), Type::Tuple(real)) if said.len() == real.len() => {
                self.pairs(said, real)
            }
            // `(Grid T)` is `Grid<T>`.
            (Type::Tuple(parts), _) if self.takes_parameters(parts, real) => {
                let name = parts[0].name().unwrap_or_default().to_string();
                self.one(&Type::Named(name, parts[1..].to_vec()), real)
            }
            // `[u8; 2]` may be thought of as a pair.
            (Type::Tuple(parts), Type::Named(name, element))
                if name == ARRAY && parts.len() > 1 =>
            {
                parts.chunks(1).map(|part| self.pairs(part, element)).min().unwrap_or(Agree)
            }
            _ => match (family(said), family(real)) {
                (Some(one), Some(other)) => self.families((one, said), (other, real)),
                (Some(Family::Function), _) if matches!(real, Type::Function(_)) => Agree,
                (Some(Family::Tuple), _) if matches!(real, Type::Tuple(_)) => {
                    let repeated = said.parts().iter().cycle().zip(real.parts());
                    repeated.map(|(said, real)| self.one(said, real)).min().unwrap_or(Agree)
                }
                _ => self.loosely(said, real),
            },
        }
    }

    /// Purpose: compares two types that each belong to a family.
    ///
    /// Contract: `families : Comparer, (Family, Type), (Family, Type) -> Agreement`
    fn families(&self, (one, said): (Family, &Type), (other, real): (Family, &Type)) -> Agreement {
        let is_exact = NUMBERS.split(' ').any(|number| said.name() == Some(number));
        match (one, other) {
            (Family::Number, Family::Number) if is_exact => Differ,
            (Family::Failure, Family::Nothing) if said.name() != Some("false") => Agree,
            _ if one == other => self.pairs(said.parts(), real.parts()),
            (Family::List, Family::Set) | (Family::Set, Family::List) => {
                self.pairs(said.parts(), real.parts()).min(Unsure)
            }
            (Family::List, Family::Text) | (Family::Text, Family::List) => Unsure,
            _ => Differ,
        }
    }

    /// Purpose: compares `A or B` with the type that Rust has for it.
    ///
    /// Contract: `either : Comparer, (listof Type), Type -> Agreement`
    fn either(&self, options: &[Type], real: &Type) -> Agreement {
        let is_failure =
            |one: &Type| matches!(one.family(), Some(Family::Failure | Family::Nothing));
        let answers: Vec<Type> = options.iter().filter(|one| !is_failure(one)).cloned().collect();
        let Some(first) = answers.first().or(options.first()) else { return Unsure };
        if let Some(data) = self.program.data_of(real) {
            let holds = data.parts.iter().any(|(_, part)| self.one(first, part) == Agree);
            return match data.shape {
                Shape::Enum if holds => Agree,
                _ if self.one(first, real) == Agree => Differ,
                _ => Unsure,
            };
        }
        match (real.family(), real.parts()) {
            (Some(Family::Optional | Family::Fallible), [inside, error @ ..]) => {
                let rest = match answers.get(1) {
                    Some(second) => error.first().map_or(Unsure, |real| self.one(second, real)),
                    None => Agree,
                };
                let nested = Type::Either(options[..options.len() - 1].to_vec());
                let as_nested = if options.len() > 2 { self.one(&nested, inside) } else { Differ };
                self.one(first, inside).min(rest.max(Unsure)).max(as_nested)
            }
            (Some(Family::Boolean), _) if first.family() == Some(Family::Boolean) => Agree,
            (Some(Family::Fallible), []) => Unsure,
            _ => Differ,
        }
    }

    /// Purpose: tells apart a wrong type and a description that a person might accept.
    ///
    /// Contract: `loosely : Comparer, Type, Type -> Agreement`
    fn loosely(&self, said: &Type, real: &Type) -> Agreement {
        let is_elsewhere = |name| real.family().is_none() && self.program.may_be_elsewhere(name);
        let is_plausible = if self.is_defined(real) {
            // A struct may be described by what is in it, but not as another, or as a list of itself.
            !self.names_a_type(said) && !said.all().iter().any(|part| part.name() == real.name())
        } else if self.names_a_type(said) {
            real.family().is_none() && said.name().is_some_and(|it| self.program.has_traits(it))
        } else {
            // A word that nobody has defined may mean anything, and so may a type from elsewhere.
            self.is_free(said) || real.name().is_some_and(is_elsewhere)
        };
        if is_plausible { Unsure } else { Differ }
    }

    /// Purpose: tells whether `said` is a letter that stands for any type, where the header has a
    /// type parameter or an `impl Trait`.
    ///
    /// Contract: `is_variable_for : Comparer, Type, Type -> boolean`
    fn is_variable_for(&self, said: &Type, real: &Type) -> bool {
        let names_trait = (self.header.contains("impl") || self.header.contains("dyn"))
            && real.name().is_some()
            && real.family().is_none()
            && !self.is_defined(real);
        let is_letter = said.name().is_some_and(|name| name.len() == 1) && self.is_free(said);
        is_letter && (names_trait || *real == Type::Unknown)
    }

    /// Purpose: tells whether `parts` are a name and its parameters, and not a tuple.
    ///
    /// Contract: `takes_parameters : Comparer, (listof Type), Type -> boolean`
    fn takes_parameters(&self, parts: &[Type], real: &Type) -> bool {
        let [Type::Named(name, own), _, ..] = parts else { return false };
        own.is_empty()
            && (real.name() == Some(name) && !real.parts().is_empty()
                || Family::of(name).is_some_and(Family::is_container)
                || self.program.data_named(name).any(|data| !data.parameters.is_empty()))
    }

    /// Purpose: tells whether `given` names one of the team's types.
    ///
    /// Contract: `is_defined : Comparer, Type -> boolean`
    fn is_defined(&self, given: &Type) -> bool {
        self.program.data_of(given).is_some()
    }

    /// Purpose: tells whether `said` names one of the team's types, in any letter case.
    ///
    /// Contract: `names_a_type : Comparer, Type -> boolean`
    fn names_a_type(&self, said: &Type) -> bool {
        said.name().is_some_and(|name| self.program.data_named(name).next().is_some())
    }

    /// Purpose: tells whether `said` is a name that neither Rust nor the team has defined.
    ///
    /// Contract: `is_free : Comparer, Type -> boolean`
    fn is_free(&self, said: &Type) -> bool {
        said.name().is_some() && said.family().is_none() && !self.names_a_type(said)
    }
}
