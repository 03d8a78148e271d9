//! Just enough JSON for the player's tables, so that the library needs no other crate.

use std::fmt::Display;

/// Purpose: writes `words` as a JSON string that cannot end the script element around it.
///
/// Contract: `text : string -> string`
pub fn text(words: &str) -> String {
    let safe = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        '<' | '\0'..' ' => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    format!("\"{}\"", words.chars().map(safe).collect::<String>())
}

/// Purpose: writes `items`, each of which is JSON already, as an array.
///
/// Contract: `list : (listof T) -> string`
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

/// Purpose: writes `fields`, whose values are JSON already, as an object.
///
/// Contract: `object : (listof (string, string)) -> string`
pub fn object(fields: &[(&str, String)]) -> String {
    let fields: Vec<_> =
        fields.iter().map(|(name, value)| format!("{}:{value}", text(name))).collect();
    format!("{{{}}}", fields.join(","))
}

/// Purpose: writes `value`, which is JSON already, or `null` if there is none.
///
/// Contract: `or_null : T or false -> string`
pub fn or_null<T: Display>(value: Option<T>) -> String {
    value.map_or("null".to_string(), |value| value.to_string())
}

/// Purpose: gives the number by which the script knows `item`: how many of `all` come before it.
///
/// Contract: `number : (listof T), T -> number`
///
/// Requires: `all` is sorted, as places are in reading order.
pub fn number<T: Ord>(all: &[T], item: &T) -> usize {
    all.partition_point(|other| other < item)
}
