//! Running designs: sound ones in many styles pass, and each fault is found at its own item.
//!
//! The designs in `cases` are model-written. The others are model solutions with wishes put back.

mod commands;
mod faults;
mod sound;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pegs::harness::design::Designer;
use pegs::harness::{Compiler, Document, Referee, Source};
use pegs::review::{self, Brief, Ending, Item, ItemOutcome, Run, Scope};

use crate::common::{pegs, root, run};

/// The triangle's model solution, as the last release had it.
pub const RELEASED: &str = include_str!("cases/released.rs");

/// A design for heavy pegs and a goal on a square, with three wishes.
const TIDY: &str = include_str!("cases/tidy.rs");

static HEAVY: LazyLock<Term> = LazyLock::new(|| Term::seeded("square", "heavy,goal"));
static TRIANGLE: LazyLock<Term> =
    LazyLock::new(|| Term::of(&root().join("src/assignments/triangle")));
static QUEENS: LazyLock<Term> = LazyLock::new(|| Term::of(&root().join("book/samples/queens")));

/// An assignment, ready to run designs.
struct Term {
    folder: PathBuf,
    brief: &'static Brief,
    designer: Designer,
}

impl Term {
    fn of(folder: &Path) -> Term {
        Term::judged_by(folder, fs::read_to_string(folder.join("judge.rs")).unwrap())
    }

    fn judged_by(folder: &Path, judge: String) -> Term {
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let brief = Brief::parse("assignment.toml", &read("assignment.toml")).unwrap();
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let seen = Document::new("cases.txt", &read("cases.txt"));
        let referee = Referee::new(Document::new("judge.rs", &judge), seen, Some(cache)).unwrap();
        let designer = Designer::new(brief, referee, Ok(Compiler::keeping(cache, false).unwrap()));
        Term { folder: folder.into(), brief, designer }
    }

    fn seeded(shape: &str, twists: &str) -> Term {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{shape}-{twists}"));
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        let options = ["--seed", "90210417", "--shape", shape, "--twist", twists];
        let made = run(pegs(&["assignment", "new"]).arg(&folder).args(options));
        assert_eq!(made.status, 0, "{made:?}");
        Term::of(&folder)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join(name)).unwrap()
    }

    /// The run of the crate that has these `files`, of which the first is its root.
    fn run_files(&self, files: &[(&str, &str)]) -> Run {
        let root = files[0].0;
        let files =
            BTreeMap::from_iter(files.iter().map(|&(path, text)| (path.into(), text.into())));
        let source = Source { name: "project".into(), root: root.into(), files };
        let load = |path: &str| Ok(source.files.get(path).cloned());
        let report = review::check_against(self.brief, &[root], load, Scope::Review).unwrap();
        self.designer.run(&source, &report).unwrap()
    }

    fn run(&self, design: &str) -> Run {
        self.run_files(&[("lib.rs", design)])
    }
}

/// How items 1, 2, 4 and 5 ended, as `P` for passed, `F` for failed and `-` for not run.
fn endings(run: &Run) -> String {
    let letter = |outcome: &ItemOutcome| match outcome.ending {
        Ending::Passed => 'P',
        Ending::Failed => 'F',
        Ending::NotRun => '-',
    };
    run.outcomes.iter().filter(|it| it.item != Item::Contract).map(letter).collect()
}

/// Checks that `run` has the `expected` endings, and that its first setback says each of `words`.
#[track_caller]
fn expect(run: &Run, expected: &str, words: &[&str]) {
    assert_eq!(endings(run), expected, "{run:#?}");
    let setback = run.outcomes.iter().find(|it| it.ending != Ending::Passed);
    let said =
        setback.map(|it| format!("{}\n{}\n{}", it.message, it.shown, it.help)).unwrap_or_default();
    assert!(words.iter().all(|it| said.contains(it)), "wanted {words:?} in:\n{said}");
}

/// `source`, with its one `old` replaced by `new`.
#[track_caller]
fn changed(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}

/// `source`, with the body of each function of `wishes` replaced by its wish.
pub fn wished(source: &str, wishes: &[(&str, &str)]) -> String {
    let mut source = source.replace("\r\n", "\n");
    for (function, wish) in wishes {
        let header = source.find(&format!("\nfn {function}(")).unwrap();
        let body = header + source[header..].find("{\n").unwrap() + 1;
        let end = body + source[body..].find("\n}\n").unwrap();
        source.replace_range(body..end, &format!("\n    todo!({wish:?})"));
    }
    source
}

/// A clone on a Windows drive is used from Windows and from WSL, and neither can run the other's programs.
#[test]
fn what_is_kept_of_a_judge_is_kept_for_one_system() {
    let cache = tempfile::tempdir().unwrap();
    let judge = Document::new("judge.rs", pegs::harness::TRIANGLE_JUDGE);
    let referee = Referee::new(judge, Document::new("cases.txt", "4 2,2"), Some(cache.path()));
    referee.unwrap().samples().unwrap();
    let kept = fs::read_dir(cache.path()).unwrap().next().unwrap().unwrap().file_name();
    let system = format!("{}-{}", std::env::consts::OS, std::env::consts::ARCH);
    assert!(kept.to_string_lossy().contains(&system), "{kept:?}");
}
