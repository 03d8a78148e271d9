//! Some of the book's examples include a file of book/samples, by its path from the top folder.

/// Purpose: makes such a path start from the top folder here too.
///
/// Contract: `main : -> ()`
fn main() {
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/../..", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
}
