//! A course of one chapter, in a temporary folder, in which a test can plant a fault.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{Ran, pegs, run};

/// The chapter's path from the top of the course.
pub const CHAPTER: &str = "book/src/start/one.md";

pub struct Planted(TempDir);

impl Planted {
    /// A course whose only chapter is `text`.
    pub fn new(text: &str) -> Planted {
        let course = Planted(tempfile::tempdir().unwrap());
        let settings = "[build]\ncreate-missing = false\n[preprocessor.pegs]\nbefore = ['links']\n\
                        [output.html.search]\nenable = false\n";
        course.write("book/book.toml", settings);
        course.write("exercises/Cargo.toml", "");
        course.write("book/src/SUMMARY.md", "- [One](start/one.md)\n");
        course.write("src/chapters.rs", "    one: \"start/one.md\",\n");
        course.write(CHAPTER, text);
        course
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Runs `pegs book` in the course, with `options`.
    pub fn build(&self, options: &[&str]) -> Ran {
        run(pegs(&["book"]).args(options).current_dir(self.path()))
    }

    /// The HTML of the chapter, once the book is built.
    pub fn page(&self) -> String {
        let built = self.build(&[]);
        assert_eq!(built.status, 0, "{}", built.err);
        let page = self.read("book/book/start/one.html");
        page[page.find("<main>").unwrap()..page.find("</main>").unwrap()].to_string()
    }

    /// What `pegs book` says when it refuses to build the book.
    pub fn complaint(&self) -> String {
        let built = self.build(&[]);
        assert_eq!(built.status, 2, "{built:?}");
        built.err.replace('\\', "/")
    }
}
