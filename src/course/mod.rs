//! The code that students read and imitate, in the order in which to read it.

pub mod grid;

pub mod search;

pub mod peg;

pub mod chess;
