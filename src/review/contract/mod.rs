//! Contracts: reading one, and comparing it with a header.
//!
//! People write contracts in many styles, so a contract has no grammar here. It is only a row of
//! words, which is compared with those that the header's types would have.

mod agree;
mod text;
mod types;

pub use agree::compare;
pub use text::{Contract, has_arrow, is_finished};
pub use types::{ARRAY, SLICE, TUPLE, Type, TypeFamily, UNKNOWN};
