//! The flag `similar`: work that is like another team's, an earlier class's, or the course's own.

mod chunks;
mod course;
mod index;

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use pegs::harness::Source;
use pegs::rust;

use super::intake::{self, Submission};
use super::teams::Team;
use crate::assess::work::pick;
use crate::assess::work::tree::{file_name, is_rust};
use crate::assess::{Excerpt, Flag, Sources, fingerprint};
use crate::common::{Assignment, Checkout};
use chunks::Chunk;
use index::{CODE, COURSE, Overlap, Rule, WORDING};

/// How many of the programs that a team's is like are named.
const MOST_NAMED: usize = 3;
/// How many pairs of chunks are shown for each.
const MOST_PAIRS: usize = 12;
/// How many letters of a chunk are shown.
const LONGEST_EXCERPT: usize = 4000;

/// What an instructor is told where the course's own files are not at hand.
const NO_COURSE: &str = "Copying from the book's pages and the exercises was not looked for. \
                         To include them, give --course DIR.";

/// A specimen is one author's program, and what a flag calls it.
struct Specimen {
    title: String,
    /// Its files, other than those of tests.
    files: Sources,
}

impl Specimen {
    /// Purpose: finds in `submission` the project, with the reviewed `function`, and calls it `title`.
    ///
    /// Contract: `of : string, Submission, string -> Specimen`
    fn of(title: String, submission: &Submission, function: &str) -> Specimen {
        let mut files = Sources::new();
        if let Some((Source { root, files: sources, .. }, _)) =
            pick::project(&submission.work, function)
        {
            let modules = rust::modules(&root, &sources);
            let included = modules.iter().flat_map(|&path| rust::included(&sources[path]));
            let included = Vec::from_iter(included.map(|path| file_name(&path).to_string()));
            let is_used =
                |path: &str| modules.contains(&path) || included.contains(&file_name(path).into());
            files.extend(
                sources.clone().into_iter().filter(|(path, _)| is_rust(path) && is_used(path)),
            );
        }
        Specimen { title, files }
    }
}

/// Purpose: gives the flag, if any, of each of `teams` that did `assignment`, in the course at
/// `checkout` and beside any `earlier` classes. It says so if it had to do without the course.
///
/// Contract: `flags : (listof PathBuf), (listof Team), Assignment, Checkout
/// -> Result<((listof (Flag or false)), string or false)>`
pub fn flags(
    earlier: &[PathBuf],
    teams: &[Team],
    assignment: &Assignment,
    checkout: &Checkout,
) -> Result<(Vec<Option<Flag>>, Option<String>)> {
    let function = assignment.brief.function.as_str();
    let given = course::in_assignment(assignment, &["stub.rs", "handout.md", "hints.md"]);
    let model = course::in_assignment(assignment, &["staff/solution.rs"]);
    let mut programs = vec![
        Specimen { title: "the stub".into(), files: given },
        Specimen { title: "the course".into(), files: course::samples() },
    ];
    let class = programs.len()..programs.len() + teams.len();
    programs.extend(teams.iter().map(|it| Specimen::of(it.name.clone(), &it.submission, function)));
    programs.push(Specimen { title: "the model solution".into(), files: model });
    for path in earlier {
        let earlier = intake::download(path, &TimeZone::UTC, &|_| false);
        for submission in earlier.context("--earlier needs a class's download")?.0 {
            let title = format!("{} of the earlier class {}", submission.name, path.display());
            programs.push(Specimen::of(title, &submission, function));
        }
    }

    let files = || programs.iter().map(|program| &program.files);
    let mut functions = Vec::from_iter(files().map(|it| chunks::functions(it, function)));
    let has_code = |place: usize| place > COURSE && CODE.can_apply(&functions[place]);
    // Comments are compared where there is little code, or some is unwritten, as in a design.
    let wording = |(place, files): (usize, _)| {
        let mut all = Sources::values(files).flat_map(|text| rust::functions(text));
        let is_design = !has_code(place) || all.any(|function| function.is_stub);
        if is_design { chunks::comments(files) } else { Vec::new() }
    };
    let comments = Vec::from_iter(files().enumerate().map(wording));
    let course =
        if class.clone().any(has_code) { course::of(checkout) } else { Some(Sources::new()) };
    let limit = course.is_none().then(|| NO_COURSE.to_string());
    let course = course.unwrap_or_else(course::carried);
    functions[COURSE] =
        course.iter().flat_map(|file| chunks::functions([file], function)).collect();

    let mut flags: Vec<Option<Flag>> = vec![None; teams.len()];
    for (rule, chunks) in [(&CODE, &functions), (&WORDING, &comments)] {
        for (team, alike) in class.clone().zip(rule.apply(chunks, class.clone())) {
            describe(&mut flags[team - class.start], team, &alike, rule, &programs, chunks);
        }
    }
    Ok((flags, limit))
}

/// Purpose: adds to the `flag` of `team`, which it makes if needed, the `programs` that `rule` finds
/// `alike`, and the `chunks` that show it.
///
/// Contract: `describe : Flag or false, number, (listof Overlap), Rule, (listof Specimen),
/// (listof (listof Chunk)) -> ()`
fn describe(
    flag: &mut Option<Flag>,
    team: usize,
    alike: &[Overlap],
    rule: &Rule,
    programs: &[Specimen],
    chunks: &[Vec<Chunk>],
) {
    for (place, overlap @ Overlap { program, other, .. }) in alike.iter().enumerate() {
        let flag = flag.get_or_insert(Flag { word: "similar".into(), ..Flag::default() });
        let theirs = if *program == team { *other } else { *program };
        flag.others.push(fingerprint(&programs[theirs].files));
        let [whose, source] = [program, other].map(|&it| programs[it].title.as_str());
        let (percent, what) = (overlap.percent(), rule.what);
        let sentence = match place {
            MOST_NAMED => format!("Its {what} is like that of others too."),
            _ => format!("{percent}% of the compared {what} of {whose} matches that of {source}."),
        };
        flag.why = format!("{} {sentence}", flag.why).trim_start().into();
        if place == MOST_NAMED {
            return;
        }
        let mut pairs = overlap.pairs.clone();
        pairs.sort_by_key(|&(.., shared)| Reverse(shared));
        for &(one, two, _) in pairs.iter().take(MOST_PAIRS) {
            let mut row =
                vec![excerpt(whose, &chunks[*program][one]), excerpt(source, &chunks[*other][two])];
            // The team's own chunk is always on the left.
            row.rotate_left(usize::from(*program != team));
            flag.evidence.push(row);
        }
    }
}

/// Purpose: quotes `chunk`, which is the work of `author`.
///
/// Contract: `excerpt : string, Chunk -> Excerpt`
fn excerpt(author: &str, chunk: &Chunk) -> Excerpt {
    let Chunk { path, source, bytes, .. } = chunk;
    let before = &source[..bytes.start];
    let indent = before.rsplit('\n').next().filter(|start| start.len() < 40).unwrap_or("");
    let code = format!("{indent}{:.LONGEST_EXCERPT$}", &source[bytes.clone()]);
    Excerpt { title: format!("{author}, {path}:{}", before.matches('\n').count() + 1), code }
}
