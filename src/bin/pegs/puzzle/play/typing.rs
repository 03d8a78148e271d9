//! Picking the names of places out of a typed move, however it is punctuated.

/// Purpose: lists the places that `typed` names, in order, each as `a3`, `3,1` or a hole's `4`.
/// Four or six bare numbers are rows and columns, and so are two with a comma between them.
///
/// Contract: `places : string -> (listof string)`
pub fn places(typed: &str) -> Vec<String> {
    let names = names(&typed.to_lowercase().replace("to", " "));
    let are_numbers = names.iter().all(|name| name.starts_with(|c: char| c.is_ascii_digit()));
    let are_pairs = matches!(names.len(), 4 | 6) || names.len() == 2 && typed.contains(',');
    if are_numbers && are_pairs {
        names.chunks(2).map(|pair| pair.join(",")).collect()
    } else {
        names
    }
}

/// Purpose: gives what `typed` calls the capturing piece, if it is written as chess players do, with
/// the square that is taken last: the `N` of `Nxb2` or of `Nb2`.
///
/// Contract: `taker : string -> string or false`
pub fn taker(typed: &str) -> Option<&str> {
    if let Some((name, _)) = typed.split_once(['x', 'X']) {
        return Some(name.trim());
    }
    let (name, square) = typed.split_at_checked(1)?;
    let is_letter = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_letter(name) && is_letter(square) && !is_letter(&square[1..])).then_some(name)
}

/// Purpose: lists the numbers in `text`, each with the letter just before it if it has one. An `x`
/// straight after a number only parts it from the next.
///
/// Contract: `names : string -> (listof string)`
fn names(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let mut names = Vec::new();
    let mut start = 0;
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let letter = match characters[..start] {
            [.., '0'..='9', 'x'] => None,
            [.., letter @ 'a'..='z'] => Some(letter),
            _ => None,
        };
        if run[0].is_ascii_digit() {
            names.push(letter.iter().chain(run).collect());
        }
        start += run.len();
    }
    names
}
