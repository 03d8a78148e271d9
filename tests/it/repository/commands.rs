//! The `pegs` commands that the README and the book show are run, and print what is quoted.
//!
//! In a `console` fence, a line that starts with `$ ` is a command, and the lines below it are its
//! standard output and then its standard error, where `...` stands for any lines. Each page's
//! commands run in order, in a fresh copy of the course. In an `sh` fence, they are only parsed.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::files_in;
use crate::common::{pegs, root, run};

fn pages() -> Vec<PathBuf> {
    let chapters =
        files_in("book/src").into_iter().filter(|file| file.extension() == Some("md".as_ref()));
    let others = ["README.md", "exercises/README.md", "src/assignments/triangle/handout.md"];
    chapters.chain(others.map(|name| root().join(name))).collect()
}

/// The text of each fence on `page` that is labelled `label`.
fn fences(page: &Path, label: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut events = Parser::new(&text);
    let mut found = Vec::new();
    while let Some(event) = events.next() {
        if event == Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label.into()))) {
            let pieces = events.by_ref().map_while(|event| match event {
                Event::Text(piece) => Some(piece.to_string()),
                _ => None,
            });
            found.push(pieces.collect::<String>().replace("\\\n", " "));
        }
    }
    found
}

/// The arguments that `line` gives to `pegs`, if it runs `pegs`, up to any pipe or redirection.
fn arguments(line: &str) -> Option<Vec<String>> {
    let ways = ["pegs ", "cargo run -- ", "cargo run --release -- "];
    let words = shlex::split(ways.iter().find_map(|way| line.strip_prefix(way))?).unwrap();
    Some(
        words
            .into_iter()
            .take_while(|word| !["|", ">", "<", "&&"].contains(&word.as_str()))
            .collect(),
    )
}

fn matches(quoted: &[&str], printed: &[&str]) -> bool {
    match (quoted, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([line, rest @ ..], [first, others @ ..]) => line == first && matches(rest, others),
        _ => quoted.is_empty() && printed.is_empty(),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
}

/// Copies the course as it is handed out, whatever a student has done to this one.
fn copy_course(to: &Path) {
    let top = ["Cargo.toml", "Cargo.lock", "README.md"].map(|name| root().join(name));
    for file in ["book", "exercises", "src", "tests"].into_iter().flat_map(files_in).chain(top) {
        let path = file.strip_prefix(root()).unwrap();
        let exercise = path.strip_prefix("exercises").ok().and_then(|rest| rest.iter().next());
        let stub = exercise
            .map(|name| root().join("exercises/.originals").join(name).with_extension("rs"));
        let source = stub.filter(|stub| stub.is_file() && path.ends_with("src/lib.rs"));
        fs::create_dir_all(to.join(path).parent().unwrap()).unwrap();
        fs::copy(source.unwrap_or(file.clone()), to.join(path)).unwrap();
    }
}

/// Runs `example`, a command with the output that is quoted below it, and says what is wrong.
fn fault(example: &str, folder: &Path) -> Option<String> {
    let (command, quoted) = example.split_once('\n').unwrap_or((example, ""));
    let Some(words) = arguments(command) else {
        return Some(format!("$ {command}\nis not a pegs command: use an sh fence"));
    };
    let attempt =
        |more: &[&str]| run(pegs(&[]).args(&words).args(more).current_dir(folder).write_stdin(""));
    let mut ran = attempt(&[]);
    if ran.status == 2 && ran.err.contains("--no-sandbox") {
        ran = attempt(&["--no-sandbox"]);
    }
    let printed = (ran.out + &ran.err).replace(std::path::MAIN_SEPARATOR, "/");
    let is_right = match lines(quoted)[..] {
        [] => ran.status != 2,
        ref quoted => matches(quoted, &lines(&printed)),
    };
    (!is_right).then(|| format!("$ {example}\nbut it printed:\n{printed}"))
}

#[test]
fn a_wrong_quotation_is_noticed() {
    let here = root();
    assert_eq!(fault("pegs count 4\n...\n14 solutions.\n", here), None);
    assert!(fault("pegs count 4\n...\n15 solutions.\n", here).is_some());
    assert!(fault("pegs count 4\n14 solutions.\n", here).is_some());
    assert!(fault("pegs count 4 --no-such-option", here).is_some());
}

#[test]
fn the_commands_that_are_shown_print_what_is_quoted() {
    let mut faults = Vec::new();
    for page in pages() {
        let shown = format!("\n{}", fences(&page, "console").concat());
        if shown.contains("exercises/solutions") && !root().join("exercises/solutions").is_dir() {
            let skipped = format!("skipped {}: exercises/solutions was deleted\n", page.display());
            std::io::stderr().write_all(skipped.as_bytes()).unwrap();
        } else if shown.contains("\n$ ") {
            let copy = tempfile::tempdir().unwrap();
            copy_course(copy.path());
            let found =
                shown.split("\n$ ").skip(1).filter_map(|example| fault(example, copy.path()));
            faults.extend(found.map(|fault| format!("{} shows\n{fault}", page.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn the_commands_that_cannot_be_run_here_have_options_that_exist() {
    for page in pages() {
        for words in fences(&page, "sh").concat().lines().filter_map(arguments) {
            let ran = run(pegs(&[]).args(&words).arg("--help"));
            assert!(ran.status == 0, "{} shows {words:?}: {}", page.display(), ran.err);
        }
    }
}

#[test]
fn the_help_groups_the_commands_with_a_students_first() {
    let help = run(&mut pegs(&["--help"])).out;
    let parts =
        ["For students:", "  book ", "For anyone:", "  solve ", "For instructors:", "  grade "];
    let places = parts.map(|part| help.find(part).unwrap_or_else(|| panic!("no {part} in {help}")));
    assert!(places.is_sorted() && !help.contains("seal"), "{help}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_commands_of_a_seeded_copy_work_in_that_copy() {
    let home = tempfile::tempdir().unwrap();
    let (assignment, copy) = (home.path().join("autumn"), home.path().join("copy"));
    let rules = ["--seed=90210417", "--shape=square", "--twist=heavy,goal"];
    assert_eq!(run(pegs(&["assignment", "new"]).arg(&assignment).args(rules)).status, 0);
    let mut handout = pegs(&["handout", "--assignment"]);
    assert_eq!(run(handout.arg(&assignment).arg("--out").arg(&copy)).status, 0);
    let files = walkdir::WalkDir::new(&copy).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = Vec::from_iter(files.filter(|file| file.extension() == Some("md".as_ref())));
    let mut faults = Vec::new();
    for page in &pages {
        let shown = format!("\n{}", fences(page, "console").concat());
        let found = shown.split("\n$ ").skip(1).filter_map(|example| fault(example, &copy));
        faults.extend(found.map(|fault| format!("{} shows\n{fault}", page.display())));
    }
    // The commands that a team gives once it has written its project must at least not be refused.
    let scripts = pages.iter().flat_map(|page| fences(page, "sh")).collect::<String>();
    let is_on_project = |line: &&str| {
        ["run", "review", "hand-in"].iter().any(|job| line.starts_with(&format!("pegs {job}")))
    };
    fs::copy(assignment.join("staff/solution.rs"), copy.join("exercises/project/src/lib.rs"))
        .unwrap();
    for line in std::collections::BTreeSet::from_iter(scripts.lines().filter(is_on_project)) {
        faults.extend(fault(&line.replace(" --open", ""), &copy));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
