//! How much a check asks for.

/// A scope is how much a check asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope<'a> {
    /// The five items of the design review.
    Review,
    /// The five items, and a finished program: everything explained, written and tested.
    Product,
    /// A contract and a purpose on every function, in a crate about anything.
    Contracts,
    /// Items 3 to 5, asked of the function with this name and not of the assignment's.
    Function(&'a str),
}
