//! Closures and iterators. Read book/src/start/closures.md first.
//!
//! Write each function as one chain that begins with `.iter()`. Use no loop, so that you get some
//! practice with closures.

/// Purpose: tells whether none of `rows` has more than `width` characters.
///
/// Contract: `all_fit : (listof (listof char)), number -> boolean`
///
/// ```
/// # use closures::*;
/// assert!(all_fit(&[vec!['o'], vec!['o', 'x']], 2));
/// assert!(!all_fit(&[vec!['o'], vec!['o', 'x']], 1));
/// ```
pub fn all_fit(rows: &[Vec<char>], width: usize) -> bool {
    todo!()
}

/// Purpose: lists the number of characters in each of `rows`, in order.
///
/// Contract: `widths : (listof (listof char)) -> (listof number)`
///
/// ```
/// # use closures::*;
/// assert_eq!(widths(&[vec!['o'], vec!['o', 'x']]), [1, 2]);
/// ```
pub fn widths(rows: &[Vec<char>]) -> Vec<usize> {
    todo!()
}

/// Purpose: counts how many times `wanted` is in `row`.
///
/// Contract: `count_of : char, (listof char) -> number`
///
/// ```
/// # use closures::*;
/// assert_eq!(count_of('o', &['o', 'x', 'o']), 2);
/// ```
pub fn count_of(wanted: char, row: &[char]) -> usize {
    todo!()
}
