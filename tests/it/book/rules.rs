//! The rules that a book must keep. Each gives a list of faults, which should be empty.

use std::fs;
use std::path::Path;

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

/// Every word that may follow a fence's backticks, so that a misspelt one is caught.
const LABELS: &str = "rust rust,ignore rust,should_panic rust,compile_fail rust,no_run rust,test_harness \
                      board chess player moves stepper question console sh powershell text diff \
                      python scheme racket toml json csv markdown yaml";

/// The folders whose chapters teach.
const TEACHING: [&str; 5] = ["start/", "review/", "product/", "variations/", "faster/"];

/// The pages in those folders that are only to be looked up or handed out.
const NOT_TEACHING: [&str; 2] = ["start/assignment.md", "faster/figures.md"];

/// A block of code, with its chapter and line.
struct Fence {
    place: String,
    label: String,
    code: String,
}

/// The name and the text of every file in `folder` that has `extension`.
fn files(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter();
    paths
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .map(|path| {
            let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
            (name, fs::read_to_string(path).unwrap())
        })
        .collect()
}

fn chapters(course: &Path) -> Vec<(String, String)> {
    let mut all = files(&course.join("book/src"), "md");
    all.retain(|(name, _)| name != "SUMMARY.md");
    for (_, text) in &mut all {
        if let Some(page) = text.strip_prefix("{{#page ") {
            *text = fs::read_to_string(course.join(page.trim_end_matches(['}', '\n']))).unwrap();
        }
    }
    all
}

fn fences(course: &Path) -> Vec<Fence> {
    let mut found = Vec::new();
    for (name, text) in chapters(course) {
        let mut open = None;
        for (event, span) in Parser::new(&text).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let place = format!("{name}:{}", 1 + text[..span.start].matches('\n').count());
                    let label = match kind {
                        CodeBlockKind::Fenced(label) => label.to_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    open = Some(Fence { place, label, code: String::new() });
                }
                Event::Text(code) if let Some(fence) = &mut open => fence.code += &code,
                Event::End(TagEnd::CodeBlock) => found.extend(open.take()),
                _ => {}
            }
        }
    }
    found
}

/// Chapters that readers would not see, or whose examples would not be run.
pub fn unlisted_chapters(course: &Path) -> Vec<String> {
    let read = |name| fs::read_to_string(course.join(name)).unwrap();
    let (summary, modules) = (read("book/src/SUMMARY.md"), read("src/chapters.rs"));
    let mut examples = fences(course);
    examples.retain(|fence| fence.label.starts_with("rust") && fence.label != "rust,ignore");
    let mut faults = Vec::new();
    for (name, _) in chapters(course) {
        let is_link =
            |event| matches!(event, Event::Start(Tag::Link { dest_url, .. }) if *dest_url == name);
        if !Parser::new(&summary).any(is_link) {
            faults.push(format!("{name} is not in SUMMARY.md"));
        }
        let entry = format!(": \"{name}\",");
        let has_example = examples.iter().any(|fence| fence.place.starts_with(&format!("{name}:")));
        if has_example
            && !modules.lines().any(|line| line.ends_with(&entry) && !line.contains("//"))
        {
            faults.push(format!("{name} is not in src/chapters.rs"));
        }
    }
    faults
}

/// Blocks of code with no label, which rustdoc would compile, or with an unknown one.
pub fn unlabelled_fences(course: &Path) -> Vec<String> {
    let is_known = |label: &str| {
        LABELS.split_whitespace().any(|known| known == label)
            || label.starts_with("rust,compile_fail,")
    };
    let strays = fences(course).into_iter().filter(|fence| !is_known(&fence.label));
    strays.map(|fence| format!("{} has the label {:?}", fence.place, fence.label)).collect()
}

/// `rust,ignore` fences with code of their own, which nothing would ever compile.
pub fn pasted_code(course: &Path) -> Vec<String> {
    let is_include = |line: &str| {
        let opens = ["{{#definition ", "{{#include "].iter().any(|it| line.starts_with(it));
        line.is_empty() || (opens && line.ends_with("}}"))
    };
    let ignored = fences(course).into_iter().filter(|fence| fence.label == "rust,ignore");
    let pasted = ignored.filter(|fence| !fence.code.lines().map(str::trim).all(is_include));
    pasted.map(|fence| format!("{} holds more than includes", fence.place)).collect()
}

/// How many examples are run, and assert something.
pub fn asserting_examples(course: &Path) -> usize {
    let asserts = |line: &str| {
        let code = line.split("//").next().unwrap();
        ["assert!(", "assert_eq!(", "assert_ne!("].iter().any(|it| code.contains(it))
    };
    fences(course).iter().filter(|it| it.label == "rust" && it.code.lines().any(asserts)).count()
}

/// What teaching chapters lack: an aim and minutes under the title, and a question to unfold.
pub fn missing_teaching_aids(course: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, text) in chapters(course) {
        if !TEACHING.iter().any(|it| name.starts_with(it)) || NOT_TEACHING.contains(&&*name) {
            continue;
        }
        let quoted = text.lines().skip(2).map_while(|line| line.strip_prefix('>'));
        let opening: Vec<_> = quoted.flat_map(str::split_whitespace).collect();
        let is_time = |words: &[&str]| {
            words[0] == "**Time:**"
                && words[1].parse::<u32>().is_ok()
                && words[2].starts_with("minutes")
        };
        let questions = text.matches("<details><summary>").count();
        let aids = [
            ("aim", opening.first() == Some(&"**Aim:**")),
            ("minutes", opening.windows(3).any(is_time)),
            (
                "questions that unfold",
                (questions > 0 || text.contains("```question"))
                    && questions == text.matches("</details>").count(),
            ),
        ];
        let lacking = aids.iter().filter(|(_, is_there)| !is_there);
        faults.extend(lacking.map(|(aid, _)| format!("{name} lacks its {aid}")));
    }
    faults
}

/// Links such as `[text][name]` whose name is never defined, and which would be left as text.
pub fn undefined_references(course: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, text) in chapters(course) {
        let note = |link: BrokenLink| {
            if link.link_type != LinkType::Shortcut {
                faults.push(format!("{name} does not define [{}]", link.reference));
            }
            None
        };
        Parser::new_with_broken_link_callback(&text, Options::empty(), Some(note)).for_each(drop);
    }
    faults
}

/// The value of `attribute` in each tag of `html` that has it.
fn attributes<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    let opening = format!(" {attribute}=\"");
    let value = |tag: &'a str| tag.split('>').next()?.split_once(&opening)?.1.split('"').next();
    html.split('<').filter_map(value).collect()
}

/// Links and images in the built `site` that lead to no file of it, or to no heading.
pub fn broken_links(site: &Path) -> Vec<String> {
    let site = site.canonicalize().unwrap();
    let mut faults = Vec::new();
    for (name, html) in files(&site, "html") {
        if ["404.html", "index.html", "print.html", "toc.html"].contains(&&*name) {
            continue;
        }
        let links = [attributes(&html, "href"), attributes(&html, "src")].concat();
        for link in links.into_iter().filter(|link| !link.starts_with("http")) {
            if !leads_somewhere(&site, &name, link) {
                faults.push(format!("{name} links to {link}"));
            }
        }
    }
    faults.dedup();
    faults
}

fn leads_somewhere(site: &Path, page: &str, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let mut target = site.join(page);
    if !file.is_empty() {
        target.pop();
        target.extend(file.split('/'));
    }
    let has_fragment =
        || attributes(&fs::read_to_string(&target).unwrap(), "id").contains(&fragment);
    target.canonicalize().is_ok_and(|found| found.starts_with(site) && found.is_file())
        && (fragment.is_empty() || has_fragment())
}
