//! Whether the words of a comment say anything.

/// Words that say nothing about one definition that they would not say about any.
const FILLER: &str = "a an the this that is are it its of for to and function fn helper \
    type struct enum alias data definition represent do doe return give compute get our my";

/// Purpose: lists the words of `text` in lower case and without a final s, taking names such as
/// `legal_moves` and `LegalMoves` apart.
///
/// Contract: `words : string -> (listof string)`
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    let singular = |word: &str| {
        let stem = word.strip_suffix('s').filter(|stem| stem.len() > 2 && *stem != "thi");
        stem.unwrap_or(word).to_string()
    };
    spaced.to_lowercase().split_whitespace().map(singular).collect()
}

/// Purpose: tells whether `text` adds no word of its own to `name`.
///
/// Contract: `repeats_name : string, string -> boolean`
pub fn repeats_name(text: &str, name: &str) -> bool {
    let own = words(name);
    words(text).iter().all(|word| own.contains(word) || FILLER.split(' ').any(|idle| idle == word))
}

/// Purpose: tells whether `text` is only a blank to be filled in, such as `TODO` or `<your words>`.
///
/// Contract: `is_template : string -> boolean`
pub fn is_template(text: &str) -> bool {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "`*\"".contains(c));
    let said = words(bare);
    let said: Vec<&str> = said.iter().map(String::as_str).collect();
    let is_blank = |(open, close)| {
        let inside =
            bare.trim_end_matches('.').strip_prefix(open).and_then(|s| s.strip_suffix(close));
        inside.is_some_and(|inside: &str| !inside.contains([open, close]))
    };
    let opens_as_one = matches!(
        said[..],
        [] | ["todo" | "tbd" | "tba" | "fixme" | "xxx" | "placeholder", ..]
            | ["to", "do"]
            | ["to", "be", "written" | "done" | "decided"]
            | ["lorem", "ipsum", ..]
            | ["fill", "in" | "me" | "this"]
            | ["fill" | "replace" | "write", "me" | "this", "in" | "with", ..]
            | ["replace" | "write", "me" | "this"]
            | ["your", .., "here"]
            | [_, "your", .., "here"]
            | [.., "goe", "here"]
            | [
                "write" | "describe" | "say",
                ..,
                "purpose" | "contract" | "function",
                "here" | "doe"
            ]
            | ["what", "this" | "the", "function", "doe"]
            | ["what", "doe", .., "do"]
    );
    let has_blank = said.len() <= 6 && ["???", "____"].iter().any(|blank| bare.contains(blank));
    let ends_in_blank = bare.trim_end_matches('.').ends_with(" TODO")
        || said.len() <= 4 && (bare.ends_with("...") || bare.ends_with('…'));
    opens_as_one || has_blank || ends_in_blank || [('<', '>'), ('[', ']')].into_iter().any(is_blank)
}
