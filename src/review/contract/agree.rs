//! Whether what a contract says is what a header says.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::text::words_of;
use super::types::{ARRAY, FUNCTION, TUPLE, UNKNOWN, bounds_of, is_number};
use super::{Type, TypeFamily};
use crate::review::Status;
use crate::review::source::{Form, Program, Site, words};

/// The most types that are looked for in one side of a contract. Aliases may go round in a circle,
/// or double in size at every step.
const MAX_STEPS: usize = 1000;

/// What is reached is the numbers of words that may have been read so far, by one reading or another.
type Reached = BTreeSet<usize>;

/// A reader looks for the types of a header among the words of one side of a contract.
struct Reader<'a> {
    program: &'a Program<'a>,
    /// What `Self`, the associated types and the type parameters stand for in the header.
    local: Vec<&'a (String, Type)>,
    words: Vec<String>,
    /// Whether to accept a description that only a person could be sure of.
    is_loose: bool,
    steps: Cell<usize>,
}

/// Purpose: tells how well one `side` of a contract spells `types`, from the header of `function`.
///
/// Contract: `compare : Program, Site, string, (listof Type) -> Status`
pub fn compare(program: &Program, function: &Site, side: &str, types: &[Type]) -> Status {
    let (words, steps) = (words_of(side), Cell::new(0));
    let (around, bounds) = (&function.around, function.generics.map(bounds_of).unwrap_or_default());
    let local = around.synonyms.iter().chain(&around.bounds).chain(&bounds).collect();
    let mut reader = Reader { program, local, words, is_loose: false, steps };
    let fits = |reader: &Reader| reader.after_all(types, [0].into()).contains(&reader.words.len());
    if fits(&reader) {
        return Status::Ok;
    }
    reader.is_loose = true;
    let named: Vec<&str> = types.iter().flat_map(Type::all).filter_map(Type::word).collect();
    let is_known = |word: &String| {
        ["or", "->", "[", "[]"].contains(&word.as_str())
            || named.contains(&word.as_str())
            || TypeFamily::of(word).is_some()
            || reader.is_own(word)
    };
    // A word that nobody has defined may mean anything.
    let may_fit = !reader.words.iter().all(is_known) || fits(&reader);
    if may_fit || reader.steps.get() > MAX_STEPS { Status::Look } else { Status::Missing }
}

impl Reader<'_> {
    /// Purpose: gives the places after each word at `starts` that `fits`.
    ///
    /// Contract: `word : Reader, Reached, (string -> boolean) -> Reached`
    fn word(&self, starts: &Reached, fits: impl Fn(&str) -> bool) -> Reached {
        let found = starts.iter().filter(|&&at| self.words.get(at).is_some_and(|word| fits(word)));
        found.map(|at| at + 1).collect()
    }

    /// Purpose: gives `starts`, and the places after `sign` wherever that comes next.
    ///
    /// Contract: `maybe : Reader, Reached, string -> Reached`
    fn maybe(&self, starts: &Reached, sign: &str) -> Reached {
        starts | &self.word(starts, |word| word == sign)
    }

    /// Purpose: gives the places after `types`, in turn, from `starts`. Arrows may part them.
    ///
    /// Contract: `after_all : Reader, (listof Type), Reached -> Reached`
    fn after_all(&self, types: &[Type], starts: Reached) -> Reached {
        match types {
            [] => {
                let is_nothing =
                    |word: &str| word.eq_ignore_ascii_case("none") || TypeFamily::Nothing.has(word);
                &starts | &self.word(&starts, is_nothing)
            }
            [first, rest @ ..] => rest.iter().fold(self.after(first, &starts), |places, next| {
                self.after(next, &self.maybe(&places, "->"))
            }),
        }
    }

    /// Purpose: gives the places after each way of writing `real` that begins at one of `starts`.
    ///
    /// Contract: `after : Reader, Type, Reached -> Reached`
    fn after(&self, real: &Type, starts: &Reached) -> Reached {
        if starts.is_empty() || self.steps.replace(self.steps.get() + 1) > MAX_STEPS {
            return Reached::new();
        }
        let mut ends = self.word(starts, |word| self.stands_for(word, real));
        let parts = &real.parts;
        match real.name.as_str() {
            TUPLE => {
                let pair = self.word(starts, |word| TypeFamily::Tuple.has(word));
                ends.extend(self.after_all(parts, starts | &pair));
                ends.extend(parts.first().into_iter().flat_map(|part| self.after(part, &pair)));
            }
            FUNCTION => {
                let (takes, gives) = parts.split_at(parts.len() - 1);
                let taken = self.after_all(takes, self.maybe(starts, "["));
                ends.extend(self.after_all(gives, self.maybe(&taken, "->")));
                ends.extend(self.word(starts, |word| TypeFamily::Function.has(word)));
            }
            UNKNOWN => {}
            _ => ends.extend(self.after_named(real, starts)),
        }
        if self.is_loose {
            ends.extend(self.after_description(real, starts));
        }
        ends
    }

    /// Purpose: gives the places after each way of writing `real`, whose name is a word.
    ///
    /// Contract: `after_named : Reader, Type, Reached -> Reached`
    fn after_named(&self, real: &Type, starts: &Reached) -> Reached {
        let (name, parts) = (&real.name, &real.parts[..]);
        let family = real.family().filter(|_| self.program.data_of(real).is_none());
        let is_named = |word: &str| {
            // `u32` is not `usize`, though `number` is both.
            words(word).concat() == words(name).concat()
                || !is_number(word) && family.is_some_and(|family| family.has(word))
                || family == Some(TypeFamily::List) && word == "["
        };
        // The last parameters may be left out.
        let mut places = self.word(starts, is_named);
        let mut ends = places.clone();
        for part in parts {
            places = self.after(part, &places);
            ends.extend(&places);
        }
        if let (Some(TypeFamily::List | TypeFamily::Set | TypeFamily::Optional), [part]) =
            (family, parts)
        {
            // Other languages write `Move[]` or `Move list`, and `[u8; 2]` may be called a pair.
            let one = self.after(part, starts);
            ends.extend(self.word(&one, |word| word == "[]" || word != "[" && is_named(word)));
            let two = if name == ARRAY { self.after(part, &one) } else { Reached::new() };
            ends.extend(&two | &self.after(part, &two));
        }
        let answers = match (family, self.program.data_of(real)) {
            (Some(TypeFamily::Optional | TypeFamily::Fallible), _) => {
                parts.iter().take(1).collect()
            }
            (_, Some(data)) if data.form == Form::Enum && ends.is_empty() => {
                data.parts.iter().filter(|part| !part.all().contains(&real)).collect()
            }
            _ => Vec::new(),
        };
        if matches!(family, Some(TypeFamily::Boolean | TypeFamily::Optional)) {
            ends.extend(self.after_failure(&ends, None));
        }
        for answer in answers {
            let failed = self.maybe(&self.after_failure(starts, None), "or");
            let answered = self.after(answer, &self.maybe(starts, "or"));
            ends.extend(
                &self.after_failure(&answered, parts.get(1)) | &self.after(answer, &failed),
            );
        }
        ends.extend(self.meanings(real).iter().flat_map(|meaning| self.after(meaning, starts)));
        ends
    }

    /// Purpose: gives the places after `or false` and the like, or after `or` and the type `error`.
    ///
    /// Contract: `after_failure : Reader, Reached, Type or false -> Reached`
    fn after_failure(&self, starts: &Reached, error: Option<&Type>) -> Reached {
        let after_or = self.word(starts, |word| word == "or");
        let is_failure =
            |word: &str| TypeFamily::Failure.has(word) || TypeFamily::Nothing.has(word);
        let mut ends = self.word(&(starts | &after_or), is_failure);
        ends.extend(error.into_iter().flat_map(|error| self.after(error, &after_or)));
        ends.extend(self.word(&after_or, |_| self.is_loose));
        ends
    }

    /// Purpose: gives the places after words that may describe `real`, as its fields describe a
    /// struct.
    ///
    /// Contract: `after_description : Reader, Type, Reached -> Reached`
    fn after_description(&self, real: &Type, starts: &Reached) -> Reached {
        let form = self.program.data_of(real).map(|data| data.form);
        let is_collection = matches!(real.family(), Some(TypeFamily::Set | TypeFamily::Map));
        let is_opaque = form.map_or(is_collection || self.is_foreign(real), |it| it != Form::Alias);
        let mut ends = Reached::new();
        for &start in starts.iter().filter(|_| is_opaque) {
            let may_describe = |word: &&String| match word.as_str() {
                "or" => form == Some(Form::Enum),
                word => word != "->" && word != real.name,
            };
            let length = self.words[start..].iter().take_while(may_describe).count();
            // Another of the team's types is no description, unless it has a trait that `real` is.
            let is_other = length > 0 && self.is_own(&self.words[start]) && !self.is_foreign(real);
            ends.extend(start + 1 + usize::from(is_other)..=start + length);
        }
        ends
    }

    /// Purpose: tells whether `word` alone stands for all of `real`: as an alias, as `Self`, or as
    /// a letter for any type.
    ///
    /// Contract: `stands_for : Reader, string, Type -> boolean`
    fn stands_for(&self, word: &str, real: &Type) -> bool {
        let said = Type::named(if word == "self" { "Self" } else { word });
        let is_letter =
            word.len() == 1 && word.starts_with(char::is_uppercase) && !self.is_own(word);
        let spelt = |given: &Type| {
            let mut parts = 0;
            let plain = self.program.spelt_out(given, &mut parts);
            self.steps.set(self.steps.get() + parts);
            plain.to_string()
        };
        is_letter && self.is_foreign(real)
            || self.meanings(&said).iter().any(|meaning| spelt(meaning) == spelt(real))
    }

    /// Purpose: lists what else `given` may be written as: what it is an alias of, or holds in a
    /// box, or is a type parameter for.
    ///
    /// Contract: `meanings : Reader, Type -> (listof Type)`
    fn meanings(&self, given: &Type) -> Vec<Type> {
        let Type { name, parts } = given;
        let local = self.local.iter().filter(|(known, _)| known == name);
        let mut found = Vec::from_iter(local.map(|(_, meaning)| meaning.clone()));
        found.extend(self.program.namesakes(name).filter_map(|site| site.expand(given)).take(8));
        found.extend(given.unwrapped().cloned());
        let original = self.program.imports.get(name).and_then(|path| path.last());
        found.extend(original.map(|original| Type::new(original, parts.clone())));
        // `type Result<T> = std::result::Result<T, Error>` leads nowhere new.
        found.retain(|meaning| {
            meaning.name != *name || given.unwrapped().is_some() && meaning != given
        });
        found
    }

    /// Purpose: tells whether `word` names one of the team's types, in any letter case.
    ///
    /// Contract: `is_own : Reader, string -> boolean`
    fn is_own(&self, word: &str) -> bool {
        self.program.namesakes(word).any(Site::is_data)
    }

    /// Purpose: tells whether `real` is a trait, a type parameter, or a type from elsewhere.
    ///
    /// Contract: `is_foreign : Reader, Type -> boolean`
    fn is_foreign(&self, real: &Type) -> bool {
        let is_built_in = real.family().is_some() || [TUPLE, FUNCTION].contains(&&*real.name);
        !is_built_in && self.program.data_of(real).is_none()
    }
}
