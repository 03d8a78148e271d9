//! Recursion on a list. Read book/src/start/lists.md first.
//!
//! Shine several coloured lamps on one spot, and their colours add up. Write `sum_colours`, which
//! works out the colour of the spot. Use recursion, and no loop.
//!
//! Replace the two `todo!()`s, save this file, and run `cargo test` in this exercise's folder.

/// A colour is an amount of red, of green and of blue light, each from 0 (none) to 255 (full).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

/// No light at all.
pub const BLACK: Colour = Colour { red: 0, green: 0, blue: 0 };
/// Full red light.
pub const RED: Colour = Colour { red: 255, green: 0, blue: 0 };
/// Full green light.
pub const GREEN: Colour = Colour { red: 0, green: 255, blue: 0 };
/// Full red and full green light together.
pub const YELLOW: Colour = Colour { red: 255, green: 255, blue: 0 };

/// Purpose: gives the colour that all of `colours` make together. No colours make black.
///
/// Contract: `sum_colours : (listof Colour) -> Colour`
///
/// ```
/// # use sum_colours::*;
/// assert_eq!(sum_colours(&[]), BLACK);
/// assert_eq!(sum_colours(&[RED, GREEN]), YELLOW);
/// ```
pub fn sum_colours(colours: &[Colour]) -> Colour {
    // A list is either empty, or a first colour followed by the rest of the list.
    match colours {
        [] => todo!(),
        [first, rest @ ..] => todo!(),
    }
}

/// Purpose: gives the colour that `one` and `other` make together. No amount goes above 255.
///
/// Contract: `add_colours : Colour, Colour -> Colour`
pub fn add_colours(one: Colour, other: Colour) -> Colour {
    Colour {
        red: one.red.saturating_add(other.red),
        green: one.green.saturating_add(other.green),
        blue: one.blue.saturating_add(other.blue),
    }
}
