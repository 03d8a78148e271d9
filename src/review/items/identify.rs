//! Which of a team's types stand for the assignment's data, whatever it calls them.

use crate::review::contract::{Family, Type};
use crate::review::source::{Data, Program, Shape, Site, words};
use crate::review::{Brief, Drawn, Noun};

/// The most types that count as parts of the assignment's data.
const MAX_PARTS: usize = 100;

/// Purpose: finds the team's type for the examples of `brief`, given the `input` that the function
/// under review takes if that is no number.
///
/// Contract: `example_type : Program, Brief, Type or false -> Data or false`
pub fn example_type<'a>(
    program: &'a Program,
    brief: &Brief,
    input: Option<&Type>,
) -> Option<&'a Data<'a>> {
    let of_examples = || {
        brief.examples.iter().take(2).find_map(|example| {
            let found = program.values.iter().find(|value| is_named_for(&value.site, example))?;
            program.data_of(found.of_type.unwrapped().unwrap_or(&found.of_type))
        })
    };
    let by_use = || {
        let is_used = |data: &&Data| {
            let values = program.values.iter();
            let uses = values.filter(|value| value.of_type.name() == Some(&data.site.name));
            uses.count() >= brief.examples.len().max(2)
        };
        program.data.iter().take(MAX_PARTS).filter(|data| data.shape != Shape::Enum).find(is_used)
    };
    let name = &brief.data[0].name;
    called(program, name)
        .filter(|data| data.site.name.eq_ignore_ascii_case(name))
        .or_else(of_examples)
        .or_else(|| program.data_of(input?))
        .or_else(|| by_use().or_else(|| called(program, name)).filter(|_| !is_absent(input)))
}

/// Purpose: finds the team's type for `noun`, given the type that is `used` for it, if any is.
///
/// Contract: `type_for : Program, Noun, Type or false -> Data or false`
pub fn type_for<'a>(
    program: &'a Program,
    noun: &Noun,
    used: Option<&Type>,
) -> Option<&'a Data<'a>> {
    let named = used.and_then(|used| program.data_of(used));
    named.or_else(|| called(program, &noun.name).filter(|_| !is_absent(used)))
}

/// Purpose: tells whether `used` is a bare name, given that no type of the team's has that name.
///
/// Contract: `is_absent : Type or false -> boolean`
fn is_absent(used: Option<&Type>) -> bool {
    used.is_some_and(|used| used.family().is_none() && used.name().is_some_and(|n| n.len() > 1))
}

/// Purpose: finds a type whose name is `name`, or else ends in it.
///
/// Contract: `called : Program, string -> Data or false`
fn called<'a>(program: &'a Program, name: &str) -> Option<&'a Data<'a>> {
    let rank = |data: &'a Data<'a>| {
        let said = words(&data.site.name);
        // An enum without fields is a kind of cell or of rule, whatever it is called.
        let is_other = data.shape == Shape::Enum && data.parts.is_empty();
        (!is_other && said.last()? == name).then_some(((data.site.in_tests, said.len()), data))
    };
    program.data.iter().filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, data)| data)
}

/// Purpose: finds what the first list within `result` is a list of.
///
/// Contract: `listed_in : Program, Type, number -> Type or false`
pub fn listed_in(program: &Program, result: &Type, depth: usize) -> Option<Type> {
    let result = program.unaliased(result);
    let inside = match program.data_of(&result) {
        Some(data) => data.parts.iter().collect(),
        None if result.family() == Some(Family::List) => {
            let element = result.parts().first()?;
            let is_list = element.family() == Some(Family::List) && depth < 4;
            let deeper = is_list.then(|| listed_in(program, element, depth + 1)).flatten();
            return Some(deeper.unwrap_or_else(|| element.clone()));
        }
        None => Vec::from_iter(result.parts()),
    };
    let deeper = |part: &Type| listed_in(program, part, depth + 1);
    inside.into_iter().take(if depth < 4 { 8 } else { 0 }).find_map(deeper)
}

/// Purpose: adds to `found` the team's types of which those in it, and those `used`, are made.
///
/// Contract: `add_parts : Program, (listof Data), (listof Type) -> ()`
pub fn add_parts<'a, 'u>(
    program: &'a Program,
    found: &mut Vec<&'a Data<'a>>,
    used: impl Iterator<Item = &'u Type>,
) {
    let mut waiting: Vec<Type> = found.iter().flat_map(|data| data.parts.clone()).collect();
    waiting.extend(used.cloned());
    while let Some(next) = waiting.pop().filter(|_| found.len() < MAX_PARTS) {
        for data in next.all().into_iter().filter_map(|part| program.data_of(part)) {
            if !found.iter().any(|known| known.site.name == data.site.name) {
                found.push(data);
                waiting.extend(data.parts.clone());
            }
        }
    }
}

/// Purpose: tells whether the name at `site` has every word of the name of `example`.
///
/// Contract: `is_named_for : Site, Drawn -> boolean`
pub fn is_named_for(site: &Site, example: &Drawn) -> bool {
    let own = words(&site.name);
    words(&example.name).iter().all(|word| own.contains(word))
}
