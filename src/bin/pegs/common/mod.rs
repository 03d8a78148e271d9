//! What more than one command needs.

pub mod assignment;
pub mod checkout;
pub mod exercise;
pub mod files;
pub mod judge;
pub mod listing;
pub mod names;
pub mod originals;
pub mod output;
pub mod report;
pub mod roots;
pub mod terminal;
pub mod text;
