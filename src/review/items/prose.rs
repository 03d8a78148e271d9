//! Whether a purpose, a data definition or a termination argument says anything.
//!
//! A program cannot tell whether words are true, only that they seem empty. So all that is found
//! here is for a person to look at. Text that is not in English is given the benefit of the doubt.

use std::collections::HashSet;

use super::notes::Notes;
use crate::review::source::{
    Data, Function, Label, Passage, Program, is_among, is_foreign, is_idle, words,
};
use crate::review::{Item, Kind};

/// The words, without a final s, by which a writer says that they have nothing to say.
const EXCUSES: [&str; 14] = [
    "i do not know",
    "i don t know",
    "i dont know",
    "we don t know",
    "no idea",
    "no clue",
    "idk",
    "dunno",
    "not sure",
    "who know",
    "self explanatory",
    "see the code",
    "blah",
    "asdf",
];

/// How the words begin that can say that something runs out.
const CHANGES: &str = "few les small short decre reduc remov shrink shrank shrunk tak took los \
    drop fall fell down close near grow long more incre finite bound limit use consum minu subtr \
    empt fill add plac most many low dimin elimin captur delet halv progres visit twice toward \
    approach converg measur exhaust gone disappear run out away off fuller deep";

/// Words that speak of a result of any kind, or of an effect.
const RESULTS: &str = "whether if true false none count number many list all every each";

/// Words in which data of any kind may be described.
const STRUCTURES: &str = "list row column pair tuple set number index bit true false one each \
    either from text string character position place";

/// Purpose: notes it if `purpose`, which is that of `function`, seems to say nothing about it.
///
/// Contract: `check_purpose : Program, Function, Passage, Notes -> ()`
pub fn check_purpose(program: &Program, function: &Function, purpose: &Passage, notes: &mut Notes) {
    let (site, name) = (&function.site, function.site.title());
    let text = site.docs.opening();
    let inputs = site.header.split_once('(').map_or("", |(_, inputs)| inputs);
    let arguments = inputs.split(',').filter_map(|input| Some(input.split_once(':')?.0));
    let arguments = arguments.collect::<Vec<_>>().join(" ");
    // "Gives `hand` without `played`" says enough of a function called `without`.
    let given = words(&arguments);
    let has_argument = words(&text).iter().any(|word| given.contains(word));
    let names = if has_argument { arguments } else { format!("{name} {}", notes.brief.function) };
    let (kind, fault) = if is_empty_talk(&text, &site.header, &names) {
        (Kind::SaysNothing, "seems to say nothing".to_string())
    } else if let Some(other) = program.with_purpose_of(function) {
        (Kind::SaysNothing, format!("is also the purpose of `{}`", other.site.title()))
    } else if notes.item != Item::Rest && !speaks_of(&text, &topics_of(program, function, notes)) {
        (Kind::OffTopic, "seems to speak of neither its arguments nor its result".to_string())
    } else {
        return;
    };
    let help = "say what it gives for its arguments, so that another team could write it from that";
    notes.look(kind, (&name, purpose.place), format!("the purpose of `{name}` {fault}"), help);
}

/// Purpose: notes it if the comment on `data`, which begins with `first`, seems to say nothing.
///
/// Contract: `check_definition : Data, Passage, Notes -> ()`
pub fn check_definition(data: &Data, first: &Passage, notes: &mut Notes) {
    let (site, name) = (&data.site, data.site.name.as_str());
    let text = site.docs.opening();
    let topics = format!("{} {STRUCTURES} {}", site.header, notes.brief.vocabulary());
    let (kind, fault) = if is_empty_talk(&text, &site.header, name) {
        (Kind::SaysNothing, "seems to say nothing")
    } else if notes.item != Item::Rest && !speaks_of(&text, &topics) {
        (Kind::OffTopic, "seems not to speak of its values")
    } else {
        return;
    };
    let help = "say what each part of a value means, so that another team could write one down";
    notes.look(kind, (name, first.place), format!("the data definition of `{name}` {fault}"), help);
}

/// Purpose: finds what is wrong with the termination `argument` of `function`, if it is empty or
/// names nothing that runs out. It may leave the reason to another function of `program`.
///
/// Contract: `doubt_about_termination : Program, Function, Passage -> (Kind, string) or false`
pub fn doubt_about_termination(
    program: &Program,
    function: &Function,
    argument: &Passage,
) -> Option<(Kind, &'static str)> {
    const CLAIM: &str = "will must alway eventually obviously obviou clearly yes terminate \
        termination end stop halt finishe finished guaranteed n none not needed because when";
    let (text, name) = (argument.flowed(), &function.site.name);
    if is_empty_talk(&text, &function.site.header, &format!("{name} {CLAIM}")) {
        return Some((Kind::NoTermination, "claims to terminate, but seems to give no reason"));
    }
    let names = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let helpers = names.flat_map(|other| program.functions_named(other)).take(20);
    let mut theirs = helpers.filter_map(|helper| helper.site.docs.labelled(Label::Termination));
    let has_reason = names_measure(&text) || theirs.any(|other| names_measure(&other.text));
    let fault = "has a termination argument that seems to name nothing that gets smaller";
    (!has_reason).then_some((Kind::NoMeasure, fault))
}

/// Purpose: tells whether `text` may say that something runs out, or that nothing recurs.
///
/// Contract: `names_measure : string -> boolean`
fn names_measure(text: &str) -> bool {
    let said = words(text);
    let is_change = |word: &String| CHANGES.split(' ').any(|stem| word.starts_with(stem));
    let never_recurs =
        |pair: &[String]| is_among(&pair[0], "no not non never") && pair[1].starts_with("recur");
    said.iter().any(is_change)
        || ["- 1", "-1", "<", ">"].iter().any(|sign| text.contains(sign))
        || said.windows(2).any(never_recurs)
        || is_foreign(text)
}

/// Purpose: tells whether `text`, which stands above `header`, is an excuse, or goes round in
/// circles, or adds only idle words to the `names`.
///
/// Contract: `is_empty_talk : string, string, string -> boolean`
fn is_empty_talk(text: &str, header: &str, names: &str) -> bool {
    let (said, own, names) = (words(text), words(header), words(names));
    let is_bare = said.iter().all(|word| is_idle(word) || names.contains(word));
    // The rows of a drawing repeat, but have few letters.
    let is_word = |word: &str| HashSet::<char>::from_iter(word.chars()).len() > 2;
    let phrase = format!(" {} ", said.join(" "));
    let is_excuse = |excuse: &&str| said.len() <= 12 && phrase.contains(&format!(" {excuse} "));
    let telling = said.iter().filter(|word| is_word(word) && !is_idle(word) && !own.contains(word));
    let telling: Vec<&String> = telling.collect();
    let different = HashSet::<&String>::from_iter(telling.iter().copied());
    let stutters = said.windows(2).any(|pair| pair[0] == pair[1] && different.contains(&pair[0]));
    let is_circular = different.len() <= 4 && telling.len() >= 3 * different.len().max(1)
        || stutters && different.len() <= 2;
    is_bare || EXCUSES.iter().any(is_excuse) || is_circular
}

/// Purpose: gathers the words in which the arguments and the result of `function` may be named:
/// those of its code, of the types in its header, and of the assignment.
///
/// Contract: `topics_of : Program, Function, Notes -> string`
fn topics_of(program: &Program, function: &Function, notes: &Notes) -> String {
    let mut topics = format!("{} {RESULTS} {}", function.site.header, notes.brief.vocabulary());
    let types = function.arguments.iter().chain([&function.result]).flat_map(|given| given.all());
    for data in
        types.filter_map(|part| program.data_of(&part.replacing(&function.synonyms))).take(8)
    {
        topics += &format!(" {} {}", data.site.docs.opening(), data.site.header);
    }
    topics
}

/// Purpose: tells whether `text` has one of the words of `topics`, in any of its forms.
///
/// Contract: `speaks_of : string, string -> boolean`
fn speaks_of(text: &str, topics: &str) -> bool {
    let stem =
        |word: &String| word.chars().take(3 + usize::from(word.len() > 4)).collect::<String>();
    let topics: HashSet<String> = words(topics)
        .into_iter()
        .filter(|word| !is_idle(word) && word.parse::<u64>().is_err())
        .collect();
    let stems: HashSet<String> = topics.iter().filter(|word| word.len() > 2).map(stem).collect();
    let is_topic = |word: &String| {
        let beginnings = [3, 4].map(|length| word.chars().take(length).collect::<String>());
        !is_idle(word) && (topics.contains(word) || beginnings.iter().any(|it| stems.contains(it)))
    };
    text.contains('?') || is_foreign(text) || words(text).iter().any(is_topic)
}
