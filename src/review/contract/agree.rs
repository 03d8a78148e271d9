//! Whether what a contract says is what a header says.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::text::words_of;
use super::types::{ARRAY, NUMBERS};
use super::{Family, Type};
use crate::review::source::{Function, Program, Shape, words};

/// The most types that are looked for in one side of a contract. Aliases may go round in a circle,
/// or double in size at every step.
const MAX_STEPS: usize = 1000;

/// The most parts of one alias that are spelt out.
const MAX_SPELT: usize = 40;

/// An agreement is how well a contract fits its header, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    Differ,
    Unsure,
    Agree,
}

/// Places are the numbers of words that may have been read so far, by one reading or another.
type Places = BTreeSet<usize>;

/// A reader looks for the types of a header among the words of one side of a contract.
struct Reader<'a> {
    program: &'a Program<'a>,
    function: &'a Function<'a>,
    words: Vec<String>,
    /// Whether to accept a description that only a person could be sure of.
    is_loose: bool,
    steps: Cell<usize>,
}

/// Purpose: tells how well one `side` of a contract spells `types`, from the header of `function`.
///
/// Contract: `compare : Program, Function, string, (listof Type) -> Agreement`
pub fn compare(program: &Program, function: &Function, side: &str, types: &[Type]) -> Agreement {
    let (words, steps) = (words_of(side), Cell::new(0));
    let mut reader = Reader { program, function, words, is_loose: false, steps };
    let fits = |reader: &Reader| reader.after_all(types, [0].into()).contains(&reader.words.len());
    if fits(&reader) {
        return Agreement::Agree;
    }
    reader.is_loose = true;
    let named: Vec<&str> = types.iter().flat_map(Type::all).filter_map(Type::name).collect();
    let is_known = |word: &String| {
        ["or", "->", "[", "[]"].contains(&word.as_str())
            || named.contains(&word.as_str())
            || Family::of(word).is_some()
            || reader.is_own(word)
    };
    // A word that nobody has defined may mean anything.
    let may_fit = !reader.words.iter().all(is_known) || fits(&reader);
    if may_fit || reader.steps.get() > MAX_STEPS { Agreement::Unsure } else { Agreement::Differ }
}

impl Reader<'_> {
    /// Purpose: gives the places after each word at `starts` that `fits`.
    ///
    /// Contract: `word : Reader, Places, (string -> boolean) -> Places`
    fn word(&self, starts: &Places, fits: impl Fn(&str) -> bool) -> Places {
        let found = starts.iter().filter(|&&at| self.words.get(at).is_some_and(|word| fits(word)));
        found.map(|at| at + 1).collect()
    }

    /// Purpose: gives `starts`, and the places after `sign` wherever that comes next.
    ///
    /// Contract: `maybe : Reader, Places, string -> Places`
    fn maybe(&self, starts: &Places, sign: &str) -> Places {
        starts | &self.word(starts, |word| word == sign)
    }

    /// Purpose: gives the places after `types`, in turn, from `starts`. Arrows may part them.
    ///
    /// Contract: `after_all : Reader, (listof Type), Places -> Places`
    fn after_all(&self, types: &[Type], starts: Places) -> Places {
        match types {
            [] => {
                let is_nothing =
                    |word: &str| word.eq_ignore_ascii_case("none") || Family::Nothing.has(word);
                &starts | &self.word(&starts, is_nothing)
            }
            [first, rest @ ..] => rest.iter().fold(self.after(first, &starts), |places, next| {
                self.after(next, &self.maybe(&places, "->"))
            }),
        }
    }

    /// Purpose: gives the places after each way of writing `real` that begins at one of `starts`.
    ///
    /// Contract: `after : Reader, Type, Places -> Places`
    fn after(&self, real: &Type, starts: &Places) -> Places {
        if starts.is_empty() || self.steps.replace(self.steps.get() + 1) > MAX_STEPS {
            return Places::new();
        }
        let mut ends = self.word(starts, |word| self.stands_for(word, real));
        match real {
            Type::Named(name, parts) => ends.extend(self.after_named(real, name, parts, starts)),
            Type::Tuple(parts) => {
                let pair = self.word(starts, |word| Family::Tuple.has(word));
                ends.extend(self.after_all(parts, starts | &pair));
                ends.extend(parts.first().into_iter().flat_map(|part| self.after(part, &pair)));
            }
            Type::Function(parts) => {
                let (takes, gives) = parts.split_at(parts.len() - 1);
                let taken = self.after_all(takes, self.maybe(starts, "["));
                ends.extend(self.after_all(gives, self.maybe(&taken, "->")));
                ends.extend(self.word(starts, |word| Family::Function.has(word)));
            }
            Type::Unknown => {}
        }
        if self.is_loose {
            ends.extend(self.after_description(real, starts));
        }
        ends
    }

    /// Purpose: gives the places after each way of writing `real`, which has a `name` and `parts`.
    ///
    /// Contract: `after_named : Reader, Type, string, (listof Type), Places -> Places`
    fn after_named(&self, real: &Type, name: &str, parts: &[Type], starts: &Places) -> Places {
        let family = real.family().filter(|_| self.program.data_of(real).is_none());
        let is_named = |word: &str| {
            // `u32` is not `usize`, though `number` is both.
            let is_exact = NUMBERS.split(' ').any(|number| number == word);
            words(word).concat() == words(name).concat()
                || !is_exact && family.is_some_and(|family| family.has(word))
                || family == Some(Family::List) && word == "["
        };
        // The last parameters may be left out.
        let mut places = self.word(starts, is_named);
        let mut ends = places.clone();
        for part in parts {
            places = self.after(part, &places);
            ends.extend(&places);
        }
        if let (Some(Family::List | Family::Set | Family::Optional), [part]) = (family, parts) {
            // Other languages write `Move[]` or `Move list`, and `[u8; 2]` may be called a pair.
            let one = self.after(part, starts);
            ends.extend(self.word(&one, |word| word == "[]" || word != "[" && is_named(word)));
            let two = if name == ARRAY { self.after(part, &one) } else { Places::new() };
            ends.extend(&two | &self.after(part, &two));
        }
        let answers = match (family, self.program.data_of(real)) {
            (Some(Family::Optional | Family::Fallible), _) => parts.iter().take(1).collect(),
            (_, Some(data)) if data.shape == Shape::Enum && ends.is_empty() => {
                data.parts.iter().filter(|part| !part.all().contains(&real)).collect()
            }
            _ => Vec::new(),
        };
        if matches!(family, Some(Family::Boolean | Family::Optional)) {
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
    /// Contract: `after_failure : Reader, Places, Type or false -> Places`
    fn after_failure(&self, starts: &Places, error: Option<&Type>) -> Places {
        let after_or = self.word(starts, |word| word == "or");
        let is_failure = |word: &str| Family::Failure.has(word) || Family::Nothing.has(word);
        let mut ends = self.word(&(starts | &after_or), is_failure);
        ends.extend(error.into_iter().flat_map(|error| self.after(error, &after_or)));
        ends.extend(self.word(&after_or, |_| self.is_loose));
        ends
    }

    /// Purpose: gives the places after words that may describe `real`, as its fields describe a
    /// struct.
    ///
    /// Contract: `after_description : Reader, Type, Places -> Places`
    fn after_description(&self, real: &Type, starts: &Places) -> Places {
        let shape = self.program.data_of(real).map(|data| data.shape);
        let is_collection = matches!(real.family(), Some(Family::Set | Family::Map));
        let is_opaque =
            shape.map_or(is_collection || self.is_foreign(real), |it| it != Shape::Alias);
        let mut ends = Places::new();
        for &start in starts.iter().filter(|_| is_opaque) {
            let may_describe = |word: &&String| match word.as_str() {
                "or" => shape == Some(Shape::Enum),
                word => word != "->" && real.name() != Some(word),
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
            let mut left = MAX_SPELT;
            let plain = self.program.spelt_out(given, &mut left);
            self.steps.set(self.steps.get() + MAX_SPELT - left);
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
        let Type::Named(name, parts) = given else { return Vec::new() };
        let local = self.function.synonyms.iter().chain(&self.function.bounds);
        let mut found: Vec<Type> =
            local.filter(|it| it.0 == *name).map(|it| it.1.clone()).collect();
        found.extend(self.program.data_named(name).take(8).filter_map(|data| data.expand(given)));
        found.extend(given.unwrapped().cloned());
        found.push(Type::Named(self.program.original(name).to_string(), parts.clone()));
        // `type Result<T> = std::result::Result<T, Error>` leads nowhere new.
        found.retain(|meaning| {
            meaning.name() != Some(name) || given.unwrapped().is_some() && meaning != given
        });
        found
    }

    /// Purpose: tells whether `word` names one of the team's types, in any letter case.
    ///
    /// Contract: `is_own : Reader, string -> boolean`
    fn is_own(&self, word: &str) -> bool {
        self.program.data_named(word).next().is_some()
    }

    /// Purpose: tells whether `real` is a trait, a type parameter, or a type from elsewhere.
    ///
    /// Contract: `is_foreign : Reader, Type -> boolean`
    fn is_foreign(&self, real: &Type) -> bool {
        let is_named = real.name().is_some() && real.family().is_none();
        *real == Type::Unknown || is_named && self.program.data_of(real).is_none()
    }
}
