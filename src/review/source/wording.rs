//! Whether a comment has been written at all. What its words mean is for a person to judge.

/// How a blank that is still to be filled in begins.
const MARKERS: [&str; 3] = ["TODO", "TBD", "FIXME"];

/// Purpose: lists the words of `text` in lower case, taking names such as `legal_moves` and
/// `LegalMoves` apart. A plural loses its s.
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
    let singular =
        |word: &str| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).into();
    spaced.to_lowercase().split_whitespace().map(singular).collect()
}

/// Purpose: tells whether `text` adds no word of its own to `name`.
///
/// Contract: `repeats_name : string, string -> boolean`
pub fn repeats_name(text: &str, name: &str) -> bool {
    let own = words(name);
    words(text).iter().all(|word| own.contains(word))
}

/// Purpose: tells whether `text` is only a blank to be filled in, such as `TODO` or `<your words>`.
///
/// Contract: `is_template : string -> boolean`
pub fn is_template(text: &str) -> bool {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "`*\"".contains(c));
    let (sentence, count) = (bare.trim_end_matches('.'), words(bare).len());
    let is_marked = |marker: &str| {
        let label = sentence.split(':').next().unwrap_or_default();
        bare.starts_with(marker) || sentence.ends_with(marker) || label.eq_ignore_ascii_case(marker)
    };
    let is_blank = |(open, close)| {
        let inside = sentence.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        inside.is_some_and(|inside: &str| !inside.contains([open, close]))
    };
    count == 0
        || MARKERS.into_iter().any(is_marked)
        || [('<', '>'), ('[', ']')].into_iter().any(is_blank)
        || count <= 4 && (bare.ends_with("...") || bare.ends_with('…'))
}

/// Purpose: finds the answer that `text` has on the lines below a prompt such as "TODO: say why."
///
/// Contract: `answer_below : string -> string or false`
pub fn answer_below(text: &str) -> Option<&str> {
    let mut breaks = text.match_indices('\n').map(|(at, _)| text.split_at(at)).take(3);
    let (prompt, answer) =
        breaks.find(|(above, _)| above.ends_with(['.', '?', '>']) || words(above).len() <= 1)?;
    let is_prompt = is_template(prompt) && prompt.contains(char::is_alphabetic);
    (is_prompt && !is_template(answer)).then(|| answer.trim_start())
}
