//! Handing values to a team's functions, and taking their results, whatever their types are.

use crate::harness::{Numbers, numbers_in};

/// Given values are the arguments of one call: any rows of a board, and then any numbers.
#[derive(Clone, Default)]
pub struct Given {
    pub(super) rows: Vec<String>,
    pub(super) numbers: Vec<i128>,
}

impl Given {
    /// Purpose: reads `arguments`, which are written as Rust: `&["oox", "xxx"], (1, 3)`.
    ///
    /// Contract: `of_arguments : string -> Given`
    pub(super) fn of_arguments(arguments: &str) -> Given {
        let pieces = arguments.split('"');
        let rows = pieces.clone().skip(1).step_by(2).map(String::from).collect();
        Given { rows, numbers: pieces.step_by(2).flat_map(numbers_in).collect() }
    }

    /// Purpose: reads `board`, which is in the handout's notation: `oox/xxx 1,3`.
    ///
    /// Contract: `of_notation : string -> Given`
    pub(super) fn of_notation(board: &str) -> Given {
        let (rows, goal) = board.split_once(' ').unwrap_or((board, ""));
        Given { rows: rows.split('/').map(String::from).collect(), numbers: numbers_in(goal) }
    }

    /// Purpose: writes the rows and the goal in the handout's notation.
    ///
    /// Contract: `notation : Given -> string`
    pub(super) fn notation(&self) -> String {
        let goal: Vec<String> = self.numbers.iter().map(i128::to_string).collect();
        format!("{} {}", self.rows.join("/"), goal.join(",")).trim_end().into()
    }

    /// Purpose: gives the same goal, with other `rows`.
    ///
    /// Contract: `with_rows : Given, (listof string) -> Given`
    pub(super) fn with_rows(&self, rows: Vec<String>) -> Given {
        Given { rows, numbers: self.numbers.clone() }
    }

    /// Purpose: lists the rows.
    ///
    /// Contract: `rows : Given -> (listof string)`
    pub fn rows(&self) -> Vec<&str> {
        self.rows.iter().map(String::as_str).collect()
    }

    /// Purpose: gives the numbers, to be handed over one by one.
    ///
    /// Contract: `numbers : Given -> (listof number)`
    pub fn numbers(&self) -> std::vec::IntoIter<i128> {
        self.numbers.clone().into_iter()
    }
}

/// Purpose: makes an argument of the type that is wanted, from as many `numbers` as that needs.
///
/// Contract: `argument : (listof number) -> T`
pub fn argument<T: Numbers>(numbers: &mut std::vec::IntoIter<i128>) -> T {
    T::take(numbers).expect("a header asks for more numbers than the assignment gives it")
}

/// Lets a team use other whole numbers than a judge does.
macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Numbers for $kind {
            fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<$kind> {
                numbers.next()?.try_into().ok()
            }
        }
    )*};
}
whole_numbers!(u8 u16 u32 u64 u128 i8 i16 i64 isize);

/// Purpose: writes `value`, which the compiler has shown to be made of whole numbers.
///
/// Contract: `text : T -> string`
pub fn text<T: Numbers>(value: &T) -> String {
    format!("{value:?}")
}

/// Purpose: writes `answer` as nothing if it is `None`, and otherwise as a word and its moves.
///
/// Contract: `written : (listof T) or false -> (listof string)`
pub fn written<T: Numbers>(answer: Option<Vec<T>>) -> Vec<String> {
    let Some(moves) = answer else { return Vec::new() };
    ["Some".to_string()].into_iter().chain(moves.iter().take(1000).map(text)).collect()
}

/// A pair is two of a team's boards.
pub struct Pair<T>(pub T, pub T);

impl<T: PartialEq> Pair<T> {
    /// Purpose: says whether the two are equal.
    ///
    /// Contract: `equality : Pair -> (listof string)`
    pub fn equality(&self) -> Vec<String> {
        vec![(self.0 == self.1).to_string()]
    }
}

/// Rust turns to this only if a team's boards cannot be compared with `==`.
pub trait Incomparable {
    /// Purpose: says nothing, since it cannot be known whether the two are equal.
    ///
    /// Contract: `equality : Self -> (listof string)`
    fn equality(&self) -> Vec<String> {
        Vec::new()
    }
}

impl<T> Incomparable for Pair<T> {}
