//! Arguing that a recursion ends. Read book/src/review/recipe.md first.
//!
//! Two heaps of pegs are to be packed into bags, all of one size, with no peg left over and no
//! mixing of heaps. `bag_size` finds the largest size that works, by Euclid's method: taking the
//! smaller heap away from the larger doesn't change the answer.
//!
//! 1. Name its recipe, in place of the first TODO.
//! 2. Write `measure`, a number that gets smaller with every recursive call.
//! 3. There are heaps for which it doesn't, and for which `bag_size` never ends. Fix `bag_size`.
//! 4. Write the termination argument, in place of the second TODO.

/// Purpose: gives the largest number that divides both `left` and `right`. Every number divides 0.
///
/// Contract: `bag_size : number, number -> number`
///
/// Requires: `left` and `right` are not both 0.
///
/// Recipe: generative
///
/// Termination: a call is made only when both heaps have pegs, so it takes at least one peg away.
/// The total number of pegs gets smaller, and cannot go below zero.
///
/// ```
/// # use termination::bag_size;
/// assert_eq!(bag_size(15, 6), 3);
/// assert_eq!(bag_size(4, 4), 4);
/// ```
pub fn bag_size(left: usize, right: usize) -> usize {
    if left == 0 || right == 0 {
        left + right
    } else if left == right {
        left
    } else if left > right {
        bag_size(left - right, right)
    } else {
        bag_size(left, right - left)
    }
}

/// Purpose: gives a number that is smaller for each recursive call of `bag_size` than it is for
/// `left` and `right`.
///
/// Contract: `measure : number, number -> number`
pub fn measure(left: usize, right: usize) -> usize {
    left + right
}
