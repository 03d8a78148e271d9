//! Reading and writing moves, which are made of whole numbers.

use std::fmt::Debug;
use std::iter;

/// Numbers are what a move can be made of: whole numbers, and pairs and triples of such.
pub trait Numbers: Debug + Sized {
    /// Purpose: makes a value from the next of `numbers`, if there are enough and they fit.
    ///
    /// Contract: `take : (listof number) -> Self or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<Self>;
}

/// Makes each kind of whole number take one of the numbers, if that fits.
macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Numbers for $kind {
            fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<$kind> {
                numbers.next()?.try_into().ok()
            }
        }
    )*};
}
whole_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 isize);

impl<A: Numbers, B: Numbers> Numbers for (A, B) {
    /// Purpose: makes two values in turn from `numbers`.
    ///
    /// Contract: `take : (listof number) -> (A, B) or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<(A, B)> {
        Some((A::take(numbers)?, B::take(numbers)?))
    }
}

impl<A: Numbers, B: Numbers, C: Numbers> Numbers for (A, B, C) {
    /// Purpose: makes three values in turn from `numbers`.
    ///
    /// Contract: `take : (listof number) -> (A, B, C) or false`
    fn take(numbers: &mut impl Iterator<Item = i128>) -> Option<(A, B, C)> {
        Some((A::take(numbers)?, B::take(numbers)?, C::take(numbers)?))
    }
}

/// Purpose: lists the whole numbers that are written in `text`.
///
/// Contract: `numbers_in : string -> (listof number)`
pub fn numbers_in(text: &str) -> Vec<i128> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-').flat_map(str::parse).collect()
}

/// Purpose: reads the move whose numbers are in `text`, or says what a move should look like.
///
/// Contract: `move_in : string -> Result<M, string>`
pub fn move_in<M: Numbers>(text: &str) -> Result<M, String> {
    let mut numbers = numbers_in(text).into_iter();
    M::take(&mut numbers).filter(|_| numbers.next().is_none()).ok_or_else(|| {
        let sample = M::take(&mut iter::repeat(1)).map_or(String::new(), |it| in_notation(&it));
        format!("`{text}` is not a move. Write one in this form: {sample}")
    })
}

/// Purpose: writes the move `chosen` in the handout's notation, such as `1,1 3,3`.
///
/// Contract: `in_notation : Debug -> string`
pub fn in_notation(chosen: &dyn Debug) -> String {
    let numbers = Vec::from_iter(numbers_in(&format!("{chosen:?}")).iter().map(i128::to_string));
    Vec::from_iter(numbers.chunks(2).map(|place| place.join(","))).join(" ")
}
