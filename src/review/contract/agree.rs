//! Whether what a contract says is what a header says.
//!
//! The header's types are written out as a contract, and both are read as a list of things. They
//! agree if the lists are equal, and disagree if they hold other things. The rest is for a person.

use super::text::words_of;
use super::types::{bounds_of, is_number};
use super::{ARRAY, TUPLE, Type, TypeFamily, UNKNOWN};
use crate::review::Status;
use crate::review::source::{Program, Site, words};

/// A thing is what one word of a contract stands for.
#[derive(Clone, PartialEq)]
enum Thing {
    /// One of Rust's types, such as a number or a list.
    Standard(TypeFamily),
    /// One of the team's types, by its name in lower case.
    Own(String),
    /// A word that is not defined here, and so may mean anything.
    Foreign(String),
}

/// A liberty is one way in which a right contract may differ from the course's spelling.
#[derive(Clone, Copy)]
enum Liberty {
    /// `T or false` for `Result<T, E>`.
    OrFalse,
    /// `T or E` for `Result<T, E>`.
    OrError,
    /// `Option<T>` or `[Maybe T]` for `T or false`.
    OptionFirst,
    /// `Result<T>` for `Result<T, E>`.
    NoError,
    /// `Flaw` for `Flaw<M>`.
    NoLetters,
    /// `Range` for `Range<number>`.
    NoParameters,
}

/// A side is what a contract says on one side of its arrow, with each thing that it could rightly say.
struct Side {
    said: Vec<Thing>,
    spellings: Vec<Vec<Thing>>,
}

/// Purpose: tells how well one `side` of a contract spells `types`, from the header of `function`.
///
/// Contract: `compare : Program, Site, string, (listof Type) -> Status`
pub fn compare(program: &Program, function: &Site, side: &str, types: &[Type]) -> Status {
    let words = words_of(side);
    let written = Side::of(program, &words, types);
    if written.spellings.contains(&written.said) {
        return Status::Ok;
    }
    let mut synonyms = function.generics.map(bounds_of).unwrap_or_default();
    synonyms.extend(function.around.synonyms.clone());
    let unaliased = |given: &Type| program.spelt_out(&given.replacing(&synonyms), &mut 0);
    let meaning = |word: &String| {
        let said = Type::named(own(program, word).unwrap_or(word));
        let meant = unaliased(&said);
        if meant == said { vec![word.clone()] } else { words_of(&meant.to_string()) }
    };
    let types = Vec::from_iter(types.iter().map(unaliased));
    let plain = Side::of(program, &Vec::from_iter(words.iter().flat_map(meaning)), &types);
    if plain.spellings.contains(&plain.said) {
        return Status::Ok;
    }
    // Words may describe a type, as its fields describe a struct. Another type's name does not.
    let is_mixed_up = matches!(without(&written.said, &written.spellings[0])[..], [Thing::Own(_)]);
    let has = |name| types.iter().flat_map(Type::all).any(|it| it.name == name);
    let may_be_described = |thing: &Thing| match thing {
        Thing::Standard(TypeFamily::List) => has(ARRAY),
        Thing::Standard(family) => matches!(family, TypeFamily::Set | TypeFamily::Map),
        Thing::Own(_) => !is_mixed_up,
        Thing::Foreign(_) => true,
    };
    let may_fit = plain.spellings.iter().any(|real| may_mean(&plain.said, real, may_be_described));
    if may_fit || has(UNKNOWN) || is_unclear(program, &words) {
        Status::Look
    } else {
        Status::Missing
    }
}

impl Side {
    /// Purpose: reads `words`, and spells `types` in the course's way and then with every liberty.
    ///
    /// Contract: `of : Program, (listof string), (listof Type) -> Side`
    fn of(program: &Program, words: &[String], types: &[Type]) -> Side {
        use Liberty::*;
        let mut all = vec![Type::new(TUPLE, types.to_vec())];
        for liberty in [OrFalse, OrError, OptionFirst, NoError, NoLetters, NoParameters] {
            let freer = all.iter().map(|it| with_liberty(it, liberty));
            all.extend(Vec::from_iter(freer.filter(|it| !all.contains(it))));
        }
        let read =
            |words: &[String]| words.iter().filter_map(|it| thing(program, it, types)).collect();
        let spellings = all.iter().map(|it| read(&words_of(&it.to_string()))).collect();
        Side { said: read(words), spellings }
    }
}

/// Purpose: gives what `word` stands for in a contract for `types`, unless it makes no difference.
///
/// Contract: `thing : Program, string, (listof Type) -> Thing or false`
fn thing(program: &Program, word: &str, types: &[Type]) -> Option<Thing> {
    // `u32` is not `usize`, though `number` is both.
    let is_other_number =
        is_number(word) && !types.iter().flat_map(Type::all).any(|it| it.name == word);
    let own = own(program, word);
    let family = TypeFamily::of(word).or(TypeFamily::of(word.trim_end_matches('s')));
    let family = family.filter(|_| own != Some(word) && !is_other_number);
    match (family, own) {
        (Some(TypeFamily::Nothing | TypeFamily::Wrapper), _) => None,
        (Some(TypeFamily::Fallible), _) => Some(Thing::Standard(TypeFamily::Optional)),
        (Some(family), _) => Some(Thing::Standard(family)),
        (None, Some(name)) => Some(Thing::Own(name.to_lowercase())),
        // Any letter will do for a type parameter.
        _ if word.len() == 1 && word.starts_with(char::is_uppercase) => {
            Some(Thing::Foreign("T".into()))
        }
        _ => Some(Thing::Foreign(words(word).concat())),
    }
}

/// Purpose: gives the name of the team's type that `word` is, in any letter case or in the plural.
///
/// Contract: `own : Program, string -> string or false`
fn own<'a>(program: &'a Program, word: &str) -> Option<&'a str> {
    let alike = program.namesakes(word).chain(program.namesakes(&words(word).concat()));
    alike.filter(|it| it.is_data()).min_by_key(|it| it.name != word).map(|it| it.name.as_str())
}

/// Purpose: gives `given` as it is written with this `liberty`, wherever that can be taken.
///
/// Contract: `with_liberty : Type, Liberty -> Type`
fn with_liberty(given: &Type, liberty: Liberty) -> Type {
    let (name, parts) = (&given.name, given.parts.iter().map(|it| with_liberty(it, liberty)));
    match (liberty, given.family()) {
        (Liberty::OrFalse, Some(TypeFamily::Fallible)) => Type::new("Option", parts.take(1)),
        (Liberty::OrError, Some(TypeFamily::Fallible)) if given.parts.len() == 2 => {
            Type::new(TUPLE, parts.flat_map(|part| [Type::named("or"), part]).skip(1))
        }
        // A `Result` is written before its type, and reads as the same thing.
        (Liberty::OptionFirst, Some(TypeFamily::Optional)) => Type::new("Result", parts),
        (Liberty::NoError, Some(TypeFamily::Fallible)) => Type::new(name, parts.take(1)),
        (Liberty::NoLetters, None) if given.word().is_some() => {
            Type::new(name, parts.filter(|it| it.name.len() > 1))
        }
        (Liberty::NoParameters, None) if given.word().is_some() => Type::named(name),
        _ => Type::new(name, parts),
    }
}

/// Purpose: tells whether what is `said` may mean what is `real`, some of which `may_be_described`.
///
/// Contract: `may_mean : (listof Thing), (listof Thing), (Thing -> boolean) -> boolean`
fn may_mean(said: &[Thing], real: &[Thing], may_be_described: impl Fn(&Thing) -> bool) -> bool {
    let (spare, lacking) = (without(said, real), without(real, said));
    let is_noun = |it: &&Thing| !matches!(it, Thing::Standard(family) if family.is_container());
    match (spare.is_empty(), lacking.is_empty()) {
        // Other languages write `Move list`, but none swaps two arguments.
        (true, true) => said.iter().filter(is_noun).eq(real.iter().filter(is_noun)),
        (false, false) if lacking.iter().all(may_be_described) => true,
        _ => spare.iter().any(|it| matches!(it, Thing::Foreign(_))),
    }
}

/// Purpose: tells whether `words` use a form that has no one meaning: a plural, a choice between two
/// types, square brackets near an arrow, or a list that does not say what it holds.
///
/// Contract: `is_unclear : Program, (listof string) -> boolean`
fn is_unclear(program: &Program, words: &[String]) -> bool {
    let is_plural = |word: &String| word.ends_with('s') && own(program, word) != Some(word);
    let is_nothing = |word| TypeFamily::of(word) == Some(TypeFamily::Nothing);
    words.iter().any(is_plural)
        || words.windows(2).any(|two| two[0] == "or" && !is_nothing(&two[1]))
        || words.contains(&"[".into()) && words.contains(&"->".into())
        || words.last().and_then(|it| TypeFamily::of(it)).is_some_and(TypeFamily::is_container)
}

/// Purpose: gives `things` without one for each of `others`.
///
/// Contract: `without : (listof Thing), (listof Thing) -> (listof Thing)`
fn without(things: &[Thing], others: &[Thing]) -> Vec<Thing> {
    let mut left = things.to_vec();
    for other in others {
        if let Some(place) = left.iter().position(|it| it == other) {
            left.remove(place);
        }
    }
    left
}
