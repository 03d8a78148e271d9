//! Contracts: reading one, and comparing it with a header.
//!
//! One reader serves for contracts and for the types in headers, so a contract that copies its
//! header always agrees with it.

mod agree;
mod reader;
mod text;
mod types;

pub use agree::{Agreement, Comparer};
pub use reader::Contract;
pub use text::{continues, has_arrow, is_finished};
pub use types::{Family, Type};
