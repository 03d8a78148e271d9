//! The student's own tests and doc examples, run within the same limits as the checks.
//!
//! Cargo would run them with no limit, so each manifest turns that off and they are run from here.

use std::path::Path;
use std::process::Command;
use std::{env, io};

use pegs::harness::{self, Compiler, Source, Test, child};

use crate::options::Options;
use crate::report::{self, Line};
use crate::source;

/// Purpose: gives the results of those of the student's tests and examples that `options` choose.
///
/// Contract: `lines : Options -> io::Result<(listof Line)>`
pub fn lines(options: &Options) -> io::Result<Vec<Line>> {
    let source = source::read()?;
    if options.only_checks || !may_have_tests(&source) {
        return Ok(Vec::new());
    }
    let compiler = Compiler::find(&source::build_folder()?)?;
    let space = compiler.workspace(None)?;
    let built = harness::suite(&space, &source, &libraries(&source.name)?, "")?;
    let mut suite = built.map_err(|stop| io::Error::other(stop.to_string()))?;
    // Tests that do not compile have no names to choose by.
    suite.tests.retain(|test| test.stop.is_some() || options.chooses(&report::name_of(test)));
    let ignored = options.ignored.as_deref();
    let tests: Vec<Test> = match options.only_lists {
        true => suite.listed(ignored == Some("--ignored"))?,
        false => suite.run(report::LIMITS.at_home()?, ignored)?,
    };
    Ok(tests.into_iter().map(|test| Line::of_test(test, source.mentions("support::"))).collect())
}

/// Purpose: tells whether `source` may have a test or a doc example. If not, no compiler is needed.
///
/// Contract: `may_have_tests : Source -> boolean`
pub fn may_have_tests(source: &Source) -> bool {
    let is_sign = |line: &str| {
        let is_code = !line.trim_start().starts_with("//");
        line.contains("```") || line.contains("~~~") || is_code && line.contains("test]")
    };
    source.files.values().flat_map(|text| text.lines()).any(is_sign)
}

/// Purpose: gives the options that link each library which cargo has built for the crate `name`.
///
/// Contract: `libraries : string -> io::Result<(listof string)>`
fn libraries(name: &str) -> io::Result<Vec<String>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--offline", "--no-run", "--message-format=json"]);
    let built = child::output(&mut cargo)?;
    if !built.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&built.stderr).trim().to_string()));
    }
    let mut options = Vec::new();
    for file in library_files(&String::from_utf8_lossy(&built.stdout)) {
        let (file, folder) = (Path::new(&file), Path::new(&file).with_file_name(""));
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let library = stem.strip_prefix("lib").unwrap_or(&stem).split('-').next().unwrap_or("");
        if library != name {
            options.push(format!("-Ldependency={}", folder.display()));
            options.push(format!("--extern={library}={}", file.display()));
        }
    }
    Ok(options)
}

/// Purpose: lists the files of each library in cargo's JSON `messages`. A reader of JSON would
/// lengthen every student's first build, so this only picks out the lists of files.
///
/// Contract: `library_files : string -> (listof string)`
fn library_files(messages: &str) -> Vec<String> {
    let lists = messages.lines().filter_map(|line| line.split_once(r#""filenames":[""#));
    let lists = lists.filter_map(|(_, rest)| rest.split(r#""]"#).next());
    // The compiler loads a library of macros, such as serde's, to read any library that used it.
    let is_library =
        |file: &str| file.ends_with(".rlib") || file.ends_with(env::consts::DLL_SUFFIX);
    let files =
        lists.filter(|list| list.split('"').any(is_library)).flat_map(|it| it.split(r#"",""#));
    files.map(|file| file.replace(r"\\", r"\").replace(r#"\""#, "\"")).collect()
}
