//! What makes a tool of the course: drawing boards, reading them, and solving large ones.

pub mod draw;

pub mod read;

pub mod fast;
