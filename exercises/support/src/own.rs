//! The student's own tests and doc examples, run within the same limits as the checks.
//!
//! Cargo would run them with no limit, so each manifest turns that off and they are run from here.

use std::process::Command;
use std::{env, io};

use pegs::harness::{self, Compiler, Test};

use crate::options::Options;
use crate::report::{self, Line};
use crate::source;

/// Purpose: gives the results of those of the student's tests and examples that `options` choose.
///
/// Contract: `lines : Options -> io::Result<(listof Line)>`
pub fn lines(options: &Options) -> io::Result<Vec<Line>> {
    let source = source::read()?;
    let has_some = ["test]", "(test", "```", "~~~"].iter().any(|sign| source.mentions(sign));
    if options.only_checks || !has_some {
        return Ok(Vec::new());
    }
    let compiler = Compiler::find(&source::build_folder()?)?;
    let space = compiler.workspace(None)?;
    let built = harness::suite(&space, &source, &libraries(&source.name)?)?;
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

/// Purpose: gives the options that link each library which cargo has built for the crate `name`.
///
/// Contract: `libraries : string -> io::Result<(listof string)>`
fn libraries(name: &str) -> io::Result<Vec<String>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let built = cargo.args(["test", "--offline", "--no-run", "--message-format=json"]).output()?;
    if !built.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&built.stderr).trim().to_string()));
    }
    let all = harness::libraries(&String::from_utf8_lossy(&built.stdout));
    let link = |(library, file): &(String, std::path::PathBuf)| {
        let folder = file.with_file_name("");
        [
            format!("-Ldependency={}", folder.display()),
            format!("--extern={library}={}", file.display()),
        ]
    };
    Ok(all.iter().filter(|(library, _)| library != name).flat_map(link).collect())
}
