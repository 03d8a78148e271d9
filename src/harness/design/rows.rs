//! A board as the handout draws it: a string for each row, and a symbol for each cell.
//!
//! This file is also compiled into the library that designs are linked to.

/// What stands between the boards, or the questions, that a design's program is given.
pub const NEXT: &str = "\x1d";

/// Purpose: tells whether `one` and `other` draw the same board. Either may leave out the symbols
/// of `padding` at the end of a row, and the last rows if they hold nothing else.
///
/// Contract: `are_alike : (listof string), (listof string), string -> boolean`
pub fn are_alike(one: &[String], other: &[String], padding: &str) -> bool {
    let bare = |rows: &[String]| {
        let rows = rows.iter().map(|row| row.trim_end_matches(|it| padding.contains(it)));
        rows.collect::<Vec<_>>().join("\n").trim_end_matches('\n').to_string()
    };
    bare(one) == bare(other)
}

/// Purpose: draws `boards` side by side, each below its title.
///
/// Contract: `side_by_side : (listof (string, (listof string))) -> string`
pub fn side_by_side(boards: &[(&str, &[String])]) -> String {
    let height = boards.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); 1 + height.min(30)];
    for (title, rows) in boards {
        let spaced = |row: &String| row.chars().take(30).flat_map(|it| [it, ' ']).collect();
        let mut column = vec![title.to_string()];
        column.extend(rows.iter().map(spaced));
        column.resize(lines.len(), String::new());
        let width = column.iter().map(|it| it.chars().count()).max().unwrap_or(0) + 4;
        for (line, part) in lines.iter_mut().zip(column) {
            *line += &format!("{part:width$}");
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
