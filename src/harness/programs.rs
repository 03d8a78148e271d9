//! Compiling a crate, its tests and its doc examples, in as few runs of the compiler as can be.
//!
//! Nearly always, all of them go into one program. If that fails, each is compiled apart, so that a
//! mistake in one costs nothing in the others.

use std::io;

use super::examples::{self, DocExample, MODULE};
use super::{Source, Stop, Suite, Test, Workspace, libtest};
use crate::rust::{self, Token};

/// What the module that calls `answer` is named.
pub const CALLER: &str = "pegs_caller";

/// The file of the crate when it is compiled alone.
const LIBRARY: &str = "libpegs_work.rlib";

/// How many doc examples are compiled one by one, when they do not compile together.
const MOST_ALONE: usize = 20;

/// A build is a crate that is being compiled in a workspace.
pub struct Build<'a> {
    space: &'a Workspace<'a>,
    source: &'a Source,
    examples: Vec<DocExample>,
    options: Vec<String>,
}

/// Purpose: compiles the tests and doc examples of `source` in `space`, with `options`, and with any
/// `caller` as a module beside them. It gives a stop only if the crate itself does not compile.
///
/// Contract: `suite : Workspace, Source, (listof string), string
/// -> io::Result<Result<Suite, Stop>>`
pub fn suite<'a>(
    space: &'a Workspace<'a>,
    source: &Source,
    options: &[String],
    caller: &str,
) -> io::Result<Result<Suite<'a>, Stop>> {
    let remap = format!("--remap-path-prefix={}=", space.folder.0.display());
    let (examples, options) = (examples::all(source), [options, &[remap]].concat());
    let build = Build { space, source, examples, options };
    let (caller, examples) = build.write(caller)?;
    let (mut program, mut tests) = (Ok("pegs-all".to_string()), Vec::new());
    let itself = format!("extern crate self as {};", source.name);
    let everything = format!("{itself}{caller}{}", examples.concat());
    if build.are_public(&examples)? && build.inside("pegs-all", &everything)?.is_ok() {
        tests.extend(build.list("pegs-all", Ok(()), &source.root)?);
    } else {
        if let Err(stop) = build.library()? {
            return Ok(Err(stop));
        }
        program = build.outside("pegs-caller", &caller)?.map(|()| "pegs-caller".into());
        let built = build.inside("pegs-tests", &itself)?;
        tests.extend(build.list("pegs-tests", built, &source.root)?);
        tests.extend(build.examples_apart(&examples)?);
    }
    for (number, file) in source.test_files().into_iter().enumerate() {
        let made = format!("pegs-tests-{number}");
        let built =
            build.library()?.map_or_else(|stop| Ok(Err(stop)), |()| build.linked(file, &made));
        tests.extend(build.list(&made, built?, file)?);
    }
    tests.sort_by_key(|test| !test.is_example);
    Ok(Ok(Suite { space, tests, caller: program }))
}

impl Build<'_> {
    /// Purpose: writes the crate, its examples and `caller` into the workspace. It gives the line
    /// that declares the caller's module, and such a line for each example.
    ///
    /// Contract: `write : Build, string -> io::Result<(string, (listof string))>`
    fn write(&self, caller: &str) -> io::Result<(String, Vec<String>)> {
        let folder = &self.space.folder;
        for (path, text) in &self.source.files {
            folder.put(path, without_included_docs(text))?;
        }
        let declare = |module: &str, file: &str, text: &str| {
            let path = folder.put(&format!("{module}/{file}"), text)?;
            io::Result::Ok(format!("#[path = {:?}] mod {module};", path.to_string_lossy()))
        };
        let caller = declare(CALLER, "caller.rs", caller)?;
        let numbered = self.examples.iter().enumerate();
        let examples =
            numbered.map(|(n, it)| declare(&format!("{MODULE}{n}"), &it.file, &it.module));
        Ok((caller, examples.collect::<io::Result<_>>()?))
    }

    /// Purpose: compiles the crate's own tests into `made`, with `extra` at the end of its root.
    ///
    /// Contract: `inside : Build, string, string -> io::Result<Result<(), Stop>>`
    fn inside(&self, made: &str, extra: &str) -> io::Result<Result<(), Stop>> {
        let Source { name, root, files } = self.source;
        let text = without_included_docs(&files[root]);
        self.space.folder.put(root, format!("{text}\n{extra}\n"))?;
        let built = self.compile(root, made, &["--test".into(), format!("--crate-name={name}")]);
        self.space.folder.put(root, text)?;
        built
    }

    /// Purpose: tells whether the examples whose `modules` are declared use only what is public, as
    /// `rustdoc` demands. It checks them from outside the crate, and builds nothing.
    ///
    /// Contract: `are_public : Build, (listof string) -> io::Result<boolean>`
    fn are_public(&self, modules: &[String]) -> io::Result<bool> {
        if !self.examples.iter().any(|example| self.may_pry(example)) {
            return Ok(true);
        }
        let Source { name, root, .. } = self.source;
        self.space.folder.put("pegs-outside.rs", modules.concat())?;
        let library = [format!("--crate-name={name}"), "--emit=metadata=libpegs_work.rmeta".into()];
        let link = format!("--extern={name}=libpegs_work.rmeta");
        let examples = ["--test".into(), "--emit=metadata".into(), link];
        Ok(self.compile(root, "pegs-checked.rlib", &library)?.is_ok()
            && self.compile("pegs-outside.rs", "pegs-checked", &examples)?.is_ok())
    }

    /// Purpose: tells whether `example` might use something private. It cannot if, after each `::`
    /// and each `.`, it names a public function or a word that the crate's code lacks.
    ///
    /// Contract: `may_pry : Build, DocExample -> boolean`
    fn may_pry(&self, example: &DocExample) -> bool {
        let Source { root, files, .. } = self.source;
        let own = Vec::from_iter(files.values().flat_map(|text| rust::code(text)));
        let functions = rust::functions(&files[root]);
        let is_safe = |name: &Token| {
            let mut named = functions.iter().filter(|it| it.name == name.text).peekable();
            let is_public = named.peek().is_some() && named.all(|it| it.is_public);
            name.is_word() && (is_public || own.iter().all(|it| it.text != name.text))
        };
        rust::code(&example.module).windows(2).any(|two| match two[0].text {
            "::" | "." => !is_safe(&two[1]),
            other => ["crate", "super"].contains(&other),
        })
    }

    /// Purpose: compiles the crate as a library, unless that has been done.
    ///
    /// Contract: `library : Build -> io::Result<Result<(), Stop>>`
    fn library(&self) -> io::Result<Result<(), Stop>> {
        if self.space.folder.0.join(LIBRARY).exists() {
            return Ok(Ok(()));
        }
        self.compile(&self.source.root, LIBRARY, &[format!("--crate-name={}", self.source.name)])
    }

    /// Purpose: compiles the `modules` that are declared into the program `made`.
    ///
    /// Contract: `outside : Build, string, string -> io::Result<Result<(), Stop>>`
    fn outside(&self, made: &str, modules: &str) -> io::Result<Result<(), Stop>> {
        self.space.folder.put("pegs-outside.rs", modules)?;
        self.linked("pegs-outside.rs", made)
    }

    /// Purpose: compiles the tests at `root` into `made`. They may know the library by its own
    /// name, or by one other, such as the team's own manifest gave it.
    ///
    /// Contract: `linked : Build, string, string -> io::Result<Result<(), Stop>>`
    fn linked(&self, root: &str, made: &str) -> io::Result<Result<(), Stop>> {
        let link = |name: &str| format!("--extern={name}={LIBRARY}");
        let mut options = vec!["--test".into(), "--crate-name=pegs_tests".into()];
        options.push(link(&self.source.name));
        let built = self.compile(root, made, &options)?;
        let Some(alias) = built.as_ref().err().and_then(unknown_crate) else { return Ok(built) };
        options.push(link(alias));
        Ok(self.compile(root, made, &options)?.or(built))
    }

    /// Purpose: compiles `root` into `made`, with `more` options than the usual.
    ///
    /// Contract: `compile : Build, string, string, (listof string) -> io::Result<Result<(), Stop>>`
    fn compile(&self, root: &str, made: &str, more: &[String]) -> io::Result<Result<(), Stop>> {
        self.space.compile(root, made, &[&self.options, more].concat())
    }

    /// Purpose: compiles the examples whose `modules` are declared, together or else one by one.
    ///
    /// Contract: `examples_apart : Build, (listof string) -> io::Result<(listof Test)>`
    fn examples_apart(&self, modules: &[String]) -> io::Result<Vec<Test>> {
        if modules.len() > 1 && self.outside("pegs-examples", &modules.concat())?.is_ok() {
            return self.list("pegs-examples", Ok(()), "");
        }
        let mut tests = Vec::new();
        for (number, example) in self.examples.iter().enumerate().take(MOST_ALONE) {
            let made = format!("pegs-example-{number}");
            let Err(stop) = self.outside(&made, &modules[number])? else {
                tests.extend(self.list(&made, Ok(()), &example.file)?);
                continue;
            };
            let advice = if example.is_bare {
                "If this is a drawing and not Rust, label it `text`: begin it with ```text"
            } else {
                ""
            };
            let said = format!("{advice}\n\n{}", examples::in_place(stop.words()));
            let (name, stop) = (example.name.clone(), Some(Stop::Uncompiled(said.trim().into())));
            tests.push(Test { name, is_example: true, stop, ..Test::default() });
        }
        Ok(tests)
    }

    /// Purpose: lists the tests in `program`. If it was not `built`, or cannot start, the tests of
    /// `file` count as one that has failed.
    ///
    /// Contract: `list : Build, string, Result<(), Stop>, string -> io::Result<(listof Test)>`
    fn list(&self, program: &str, built: Result<(), Stop>, file: &str) -> io::Result<Vec<Test>> {
        let listed =
            built.map_or_else(|stop| Ok(Err(stop)), |()| libtest::list(self.space, program, &[]));
        let names = match listed? {
            Ok(names) => names,
            Err(stop) => {
                let name = format!("the tests of {file}");
                return Ok(vec![Test { name, stop: Some(stop), ..Test::default() }]);
            }
        };
        let test = |name: String| {
            let number = name.strip_prefix(MODULE).and_then(|it| it.strip_suffix("::example"));
            let example = number.and_then(|it| self.examples.get(it.parse::<usize>().ok()?));
            let shown = example.map_or(&name, |example| &example.name).clone();
            let place = Some((program.to_string(), name));
            Test { name: shown, is_example: example.is_some(), place, ..Test::default() }
        };
        Ok(names.into_iter().filter(|name| !name.starts_with(CALLER)).map(test).collect())
    }
}

/// Purpose: gives `text` without its need for files of documentation, which are seldom handed in.
///
/// Contract: `without_included_docs : string -> string`
pub fn without_included_docs(text: &str) -> String {
    text.replace("doc = include_str!", "doc = stringify!")
}

/// Purpose: gives the name of the crate that the compiler could not find, if that caused `stop`.
///
/// Contract: `unknown_crate : Stop -> string or false`
fn unknown_crate(stop: &Stop) -> Option<&str> {
    let (name, _) = stop.words().split_once("unlinked crate `")?.1.split_once('`')?;
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_').then_some(name)
}
