//! Boards as text, as pictures and as a page to play on.

pub mod text;

pub mod svg;

#[cfg(feature = "cli")]
pub mod player;
