//! How far a program has got, as a glance at its text shows.

use super::submission::Sources;
use super::unpack::file_name;

/// How many modules of one program are looked at.
const MOST_MODULES: usize = 200;

/// A progress is how far a program has got, with the furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// The reviewed function, or `answer`, has a body.
    Begun,
    /// One of them is there, as in the stub.
    Stub,
    /// Neither is there, but there are other functions.
    Other,
    /// There are no functions.
    Blank,
}

/// Purpose: lists the text of the file `root` in `all`, and of the modules that it leads to.
///
/// Contract: `with_modules : Sources, string -> (listof string)`
pub fn with_modules<'a>(all: &'a Sources, root: &'a str) -> Vec<&'a str> {
    let (mut paths, mut done) = (vec![root], 0);
    while let Some(&path) = paths.get(done).filter(|_| done < MOST_MODULES) {
        let folder = &path[..path.len() - file_name(path).len()];
        let own = format!("{}/", path.trim_end_matches(".rs"));
        for name in modules_of(&all[path]) {
            let places =
                [folder, &own].map(|it| [format!("{it}{name}.rs"), format!("{it}{name}/mod.rs")]);
            let found = places.iter().flatten().find_map(|it| all.get_key_value(it));
            paths.extend(found.map(|(it, _)| it.as_str()).filter(|it| !paths.contains(it)));
        }
        done += 1;
    }
    paths.iter().map(|&path| all[path].as_str()).collect()
}

/// Purpose: tells how far the program in `texts` has got, and how many of `function` and `answer`
/// it has written.
///
/// Contract: `progress : (listof string), string -> (Progress, number)`
pub fn progress(texts: &[&str], function: &str) -> (Progress, usize) {
    let body_of = |name| {
        let after =
            texts.iter().find_map(|text| Some(text.split_once(&format!("fn {name}("))?.1))?;
        Some(after.split_once('{')?.1.trim_start())
    };
    let bodies: Vec<&str> = [function, "answer"].into_iter().filter_map(body_of).collect();
    let written = bodies.iter().filter(|body| !body.starts_with("todo!")).count();
    let progress = match () {
        _ if written > 0 => Progress::Begun,
        _ if !bodies.is_empty() => Progress::Stub,
        _ if texts.iter().any(|text| text.contains("fn ")) => Progress::Other,
        _ => Progress::Blank,
    };
    (progress, written)
}

/// Purpose: lists the names that `text` declares as modules with files of their own.
///
/// Contract: `modules_of : string -> (listof string)`
pub fn modules_of(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split("mod ").skip(1))
        .filter_map(|rest| Some(rest.split_once(';')?.0.trim()))
}
