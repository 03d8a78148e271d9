//! What the students' copy has, and what it must not have.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use pegs::review::{Scope, check_text};

use super::{assert_ran, hand_out, pegs_in, texts, write};
use crate::book::broken_links;
use crate::common::{root, run};

/// What only the staff need to read about.
const FOR_STAFF: [&str; 11] = [
    "instructors/",
    "For the teacher",
    "For instructors",
    "exercises/solutions",
    "pegs seal",
    "pegs grade",
    "pegs sign",
    "pegs mark",
    "pegs term",
    "pegs handout",
    "pegs assignment",
];

/// Copies the course into `folder`, with `more` files in it.
fn clone_with(folder: &Path, more: &[(&str, &str)]) {
    let is_source = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !["target", ".git", "tests"].iter().any(|it| entry.file_name() == *it)
    };
    for entry in walkdir::WalkDir::new(root()).into_iter().filter_entry(is_source) {
        let from = entry.unwrap().into_path();
        let to = folder.join(from.strip_prefix(root()).unwrap());
        if from.is_dir() { fs::create_dir_all(to) } else { fs::copy(from, to).map(drop) }.unwrap();
    }
    more.iter().for_each(|(name, text)| write(folder, name, text));
}

/// Asserts that the copy which has `files` has nothing for the staff.
fn assert_for_students(files: &BTreeMap<String, String>) {
    assert!(files["Cargo.toml"].contains("default = [\"cli\"]\n"));
    let mut faults = Vec::new();
    for (name, text) in files {
        for part in ["solutions/", "staff/", "tests/", "instructor", "maintaining", "queens"] {
            assert!(!format!("/{name}").contains(&format!("/{part}")), "{name} is handed out");
        }
        let said = FOR_STAFF.iter().filter(|words| name.ends_with(".md") && text.contains(*words));
        faults.extend(said.map(|words| format!("{name} has {words:?}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_copy_has_its_book_and_deadlines_and_nothing_that_is_not_for_students() {
    let home = tempfile::tempdir().unwrap();
    let (course, copy) = (home.path().join("course"), home.path().join("copy"));
    let strays = [
        "src/assignments/autumn.zip",
        "src/autumn/assignment.toml",
        "src/course/solution.rs",
        "book/samples/solution.rs",
        "book/src/start/marks.csv",
        "book/src/answers.md",
        "exercises/support/src/key.rs",
    ];
    let welcome = fs::read_to_string(root().join("book/src/welcome.md")).unwrap()
        + "\nStudents need this, as [the plan](instructors/term.md#a) says.\n";
    clone_with(&course, &strays.map(|name| (name, "a secret")));
    write(&course, "book/src/welcome.md", &welcome);
    write(&course, "notes.md", "Upload it to **Moodle**.");
    let options = "--review-due 2030-10-18 --product-due 2030-11-15 --notes notes.md";
    let ran = pegs_in(&course, &format!("handout --out ../copy {options}"));
    assert_ran(&ran, 0, &strays);
    assert_eq!(ran.out.matches("Left out").count(), strays.len(), "{}", ran.out);
    let files = texts(&copy);

    let page = &files["book/html/start/assignment.html"];
    for piece in ["Friday 18 October 2030", "2030-11-15", "<strong>Moodle", "hand-in --out"] {
        assert!(page.contains(piece), "{piece:?} is not in:\n{page}");
    }
    assert_eq!(broken_links(&copy.join("book/html")), [""; 0]);
    assert!(files["README.md"].contains("(book/html/index.html)"));
    assert!(files["book/html/welcome.html"].contains("Students need this, as the plan says."));
    assert!(files["book/html/review/meeting.html"].contains("fn find_moves("));
    assert!(!files["book/html/print.html"].contains("In your project</a>"));
    for name in
        ["book/samples/flawed.rs", "exercises/scratch/build.rs", "exercises/.judge/judge.rs"]
    {
        assert!(files.contains_key(name), "{name} is not handed out");
    }
    for (name, text) in &files {
        assert!(text != "a secret", "{name} is handed out");
        if !name.starts_with("src/") && text.contains("fn solitaire") && name.ends_with(".rs") {
            let passes = check_text(name, text, Scope::Review).is_ok_and(|it| it.is_complete());
            assert!(!passes, "{name} passes as a review");
        }
    }
    write(&copy, "exercises/.judge/judge.rs", "spoilt");
    assert_ran(&pegs_in(&copy, "reset project --keep-work"), 0, &["judge.rs is now as it was"]);
    assert_ran(&pegs_in(&copy, "book"), 0, &["book/html/index.html"]);
    assert_ran(&pegs_in(&copy, "book --out ../site"), 0, &["site/index.html"]);
    assert_eq!(&texts(&home.path().join("site"))["start/assignment.html"], page);
    assert_for_students(&files);
    let code = files.iter().filter(|(name, _)| name.starts_with("src/") && name.ends_with(".rs"));
    let lines: usize = code.map(|(_, text)| text.lines().count()).sum();
    assert!(lines <= 27_000, "it has grown to {lines} lines of Rust");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_terms_copy_needs_no_options_and_is_true_of_its_project() {
    let home = tempfile::tempdir().unwrap();
    let (term, copy) = (home.path().join("autumn"), home.path().join("copy"));
    let rules = "--seed 90210417 --shape square --twist heavy,goal";
    let days = "--review-due 2030-10-18 --product-due 2030-11-15";
    assert_ran(&pegs_in(home.path(), &format!("term new autumn {rules} {days}")), 0, &[]);
    write(&term, "rubric.toml", "version = 1\n[points]\ntests = 25\n");
    assert_ran(&hand_out(&term, "--out ../copy"), 0, &["heavy"]);
    let files = texts(&copy);

    assert_eq!(broken_links(&copy.join("book/html")), [""; 0]);
    let page = &files["book/html/start/assignment.html"];
    assert!(page.contains("2030-11-15") && page.contains("<div class=\"pegs-player\""), "{page}");
    assert!(page.contains("<strong>The points") && page.contains(": 25</li>"), "{page}");
    assert!(files["book/html/start/example.html"].contains("standard start"));
    for chapter in ["data", "examples", "contract", "recipe", "wish-list"] {
        let page = &files[&format!("book/html/review/{chapter}.html")];
        assert!(page.contains("In your project</a>"), "{chapter} does not say what changes");
    }
    assert!(files["book/html/review/recipe.html"].contains("heavy"));
    let book = Vec::from_iter(files["book/html/print.html"].split_whitespace()).join(" ");
    for untrue in ["2 to 5 rows", "assignment has only triangles", "your solver. Each call"] {
        assert!(!book.contains(untrue), "the book says {untrue:?}");
    }
    let mut project = files.iter().filter(|(name, _)| name.starts_with("exercises/project/"));
    assert_eq!(project.find(|(_, text)| text.contains("impl Judge")), None);
    assert_ran(&hand_out(home.path(), "--out copy"), 2, &["--assignment"]);
    assert_eq!(texts(&copy), files);
    assert_for_students(&files);
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run runs it"]
fn a_team_that_follows_the_page_on_git_shares_only_its_project() {
    let home = tempfile::tempdir().unwrap();
    let (one, two) = (home.path().join("one"), home.path().join("two"));
    assert_ran(&hand_out(home.path(), "--out one"), 0, &[]);
    let page = fs::read_to_string(root().join("book/src/product/sharing.md")).unwrap();
    let steps = page.split("```sh").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [first, other, daily] = Vec::from_iter(steps)[..] else { panic!("the page has changed") };
    let shell = |folder: &Path, script: &str| {
        let script = script.replace("ADDRESS", "\"$HOME/shared\"").replace("pegs ", "\"$PEGS\" ");
        let mut shell = Command::new("sh");
        shell.env("HOME", home.path()).env("PEGS", env!("CARGO_BIN_EXE_pegs"));
        assert_ran(&run(shell.args(["-ec", &script]).current_dir(folder)), 0, &[]);
    };
    write(home.path(), ".gitconfig", "[user]\nname = Student 1\nemail = one@example.org\n");
    shell(home.path(), "git init --bare shared; cp -R one two");
    write(&one, "exercises/w01_functions/src/lib.rs", "my exercise");
    write(&two, "exercises/project/src/lib.rs", "my draft");
    shell(&one, first);
    shell(&two, other);
    for (folder, name) in [(&one, "a"), (&two, "b"), (&one, "c")] {
        write(folder, &format!("exercises/project/src/{name}.rs"), name);
        write(folder, "exercises/project/src/lib.rs.new", name);
        write(folder, "exercises/project/checks.rs", name);
        shell(&folder.join("exercises/project"), daily);
    }
    let tracked =
        run(Command::new("git").arg("ls-files").current_dir(one.join("exercises/project")));
    assert_eq!(tracked.out, "src/a.rs\nsrc/b.rs\nsrc/c.rs\nsrc/lib.rs\n");
    assert_eq!(texts(&two.join("exercises/saved"))["project-1.rs"], "my draft");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_zip_has_the_same_files_as_a_folder_and_replaces_nothing_of_the_users() {
    let home = tempfile::tempdir().unwrap();
    assert_ran(&hand_out(home.path(), "--out copy"), 0, &["no deadlines"]);
    assert_ran(&hand_out(home.path(), "--out copy.zip"), 0, &[]);
    write(home.path(), "copy/exercises/project/src/lib.rs", "my work");
    assert_ran(&hand_out(home.path(), "--out copy"), 2, &["would replace your", "lib.rs"]);
    assert_ran(&pegs_in(&home.path().join("copy"), "update ../copy.zip"), 0, &["up to date"]);
}

#[test]
fn a_slip_in_the_deadlines_or_the_notes_is_refused() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "notes.md", "Look:\n\n```board\noqx\n```\n");
    for (options, complaint) in [
        ("--review-due 2030-11-15 --product-due 2030-10-18", "the review comes first"),
        ("--review-due 18/10/2030", "--review-due"),
        ("--notes notes.md", "notes.md:4"),
    ] {
        assert_ran(&hand_out(home.path(), &format!("--out copy {options}")), 2, &[complaint]);
    }
    assert!(!home.path().join("copy").exists());
}

#[test]
fn git_ignores_what_the_commands_make_and_none_of_the_course() {
    let home = tempfile::tempdir().unwrap();
    let made = "autumn/staff/solution.rs marks/grades.csv week-3-marks/index.html signoffs/a.toml \
                roster.csv sheet.html site/index.html pegs.zip src/assignments/autumn.zip \
                exercises/project/review.html exercises/project/src/lib.rs.new \
                exercises/saved/newer/README.md book/book/index.html";
    let kept = [
        ".gitignore",
        ".handout.toml",
        "Cargo.toml",
        "book/html/index.html",
        "exercises/.gitignore",
        "exercises/.judge/judge.rs",
        "exercises/project/src/lib.rs",
        "src/lib.rs",
    ];
    made.split(' ').chain(kept).for_each(|name| write(home.path(), name, ""));
    for name in [".gitignore", "exercises/.gitignore"] {
        fs::copy(root().join(name), home.path().join(name)).unwrap();
    }
    let git = |words: &str| Command::new("git").args(words.split(' ')).current_dir(&home).output();
    if git("init").is_err() {
        return eprintln!("skipped: git is not installed");
    }
    let listed = git("ls-files --others --exclude-standard").unwrap().stdout;
    assert_eq!(Vec::from_iter(String::from_utf8(listed).unwrap().lines()), kept);
}
