//! The book: its pictures, its preprocessor, its players, and the rules that its chapters keep.

mod building;
mod chapters;
mod fences;
mod pictures;
mod planted;
mod player;
mod rules;
mod stepper;

#[cfg(feature = "staff")]
pub use rules::broken_links;
