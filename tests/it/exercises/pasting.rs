//! The book promises that any of its examples can be pasted into the scratch exercise, and run.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use walkdir::WalkDir;

use super::scratch::{Scratch, assert_says, stub};
use crate::common::{root, run};

/// The claim of the stub, in whose place an example is pasted.
const CLAIM: &str = "assert_eq!(1 + 2 + 3 + 4 + 5, 15);";

/// The label of each fence in `chapter`, and the code that its copy button takes.
fn fences(chapter: &str) -> Vec<(String, String)> {
    let mut events = Parser::new(chapter);
    let mut found = Vec::new();
    while let Some(event) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event else { continue };
        let mut code = String::new();
        while let Some(Event::Text(text)) = events.next() {
            code += &text;
        }
        let lines = code.lines().map(|line| line.trim_start().strip_prefix("# ").unwrap_or(line));
        found.push((label.to_string(), lines.collect::<Vec<_>>().join("\n")));
    }
    found
}

/// The scratch file once `code` is pasted as that file says, if its `label` is that of an example.
fn pasted(label: &str, code: &str) -> Option<String> {
    let file = stub("scratch");
    assert!(file.contains(CLAIM));
    match label {
        "rust" => Some(file.replace(CLAIM, code)),
        "rust,should_panic" => {
            Some(file.replace("\n#[test]", "\n#[test]\n#[should_panic]").replace(CLAIM, code))
        }
        "rust,test_harness" => Some(file + code),
        _ => None,
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_example_of_the_book_runs_in_the_scratch_exercise() {
    let scratch = Scratch::take();
    let mut modules = Vec::new();
    for entry in WalkDir::new(root().join("book")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let place = path.strip_prefix(root()).unwrap();
        if place.starts_with("book/samples") && path.is_file() {
            let copy = scratch.top.join(place);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(&path, copy).unwrap();
        } else if place.starts_with("book/src") && path.extension() == Some("md".as_ref()) {
            let chapter = path.file_stem().unwrap().to_string_lossy().replace('-', "_");
            for (label, code) in fences(&fs::read_to_string(&path).unwrap()) {
                let name = format!("{chapter}_{}", modules.len());
                modules.extend(
                    pasted(&label, &code).map(|file| format!("mod {name} {{\n{file}\n}}\n")),
                );
            }
        }
    }
    assert!(modules.len() > 100, "only {} examples were found", modules.len());
    scratch.save("scratch", &modules.concat());
    let ran = run(scratch.cargo_test("scratch").arg("--lib"));
    assert_eq!(ran.status, 0, "{}{}", ran.err, ran.out);
    assert_says(&ran.out, &["lists_", " - should panic ... ok", "one_peg_needs_no_moves ... ok"]);
}
