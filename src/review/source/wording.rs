//! Whether the words of a comment say anything.

/// Words that say nothing about one definition that they would not say about any.
const FILLER: &str = "a an the this that is are it its of for to and function fn helper \
    type struct enum alias data definition represent do doe return give compute get our my";

/// More such words, which may be honest but need others beside them.
const VAGUE: &str = "what assignment ask asked thing stuff work job need needed something anything \
    everything useful important supposed should name say program project code use used we i you \
    just some in on with be can as so here solve problem help main whatever required \
    properly correctly good nice call called take";

/// Short words that are common in other languages that use the Latin alphabet, and not in English.
const FOREIGN: &str = "le la el lo de del du un une una uno que qui il di che der da ein eine und \
    ist het een och att para cada con por dan yang";

/// Purpose: tells whether `name` is one of the words in `list`.
///
/// Contract: `is_among : string, string -> boolean`
pub fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

/// Purpose: tells whether `word`, as [`words`] gives it, could be said of any definition at all.
///
/// Contract: `is_idle : string -> boolean`
pub fn is_idle(word: &str) -> bool {
    is_among(word, FILLER) || is_among(word, VAGUE)
}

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
    words(text).iter().all(|word| own.contains(word) || is_among(word, FILLER))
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

/// Purpose: finds the answer that `text` has on the lines below a prompt such as "TODO: say why."
///
/// Contract: `answer_below : string -> string or false`
pub fn answer_below(text: &str) -> Option<&str> {
    let mut breaks = text.match_indices('\n').map(|(at, _)| text.split_at(at)).take(3);
    let (prompt, answer) =
        breaks.find(|(above, _)| above.ends_with(['.', '?', '>']) || words(above).len() <= 1)?;
    let opening = words(answer).into_iter().next()?;
    let goes_on = is_among(&opening, "say write describe explain replace then");
    let is_prompt = is_template(prompt) && prompt.contains(char::is_alphabetic);
    (is_prompt && !goes_on && !is_template(answer)).then(|| answer.trim_start())
}

/// Purpose: tells whether `text` seems to be in another language than English.
///
/// Contract: `is_foreign : string -> boolean`
pub fn is_foreign(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
        || words(text).iter().any(|word| is_among(word, FOREIGN))
}
