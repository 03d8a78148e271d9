//! Reading Rust that may be broken, or may have been written on Windows.

use std::collections::BTreeMap;

use pegs::harness::{self, Compiler, Limits, Source};
use pegs::review::Scope;
use pegs::rust;

use super::check;

fn files(all: &[(&str, &str)]) -> BTreeMap<String, String> {
    all.iter().map(|(path, text)| (path.to_string(), text.to_string())).collect()
}

#[test]
fn code_below_an_odd_literal_or_a_lost_quote_is_still_code() {
    let below = "fn f(a: &'static str) -> char { g(\"x\", '\"') } // \"y\"\n/** z */ fn h() {}";
    let spelt = |source| Vec::from_iter(rust::tokens(source).iter().map(|it| it.text.to_string()));
    for above in [r#"r"/\";"#, r###"r##"a"#b"##;"###, "\"lost;", "r#\"lost\";", "'é';"] {
        let source = format!("const S: &str = {above}\n{below}");
        assert!(spelt(source.leak()).ends_with(&spelt(below)), "{above}");
    }
    assert_eq!(spelt("/* /* */ a\nb"), ["/* /* */ a\n", "b"]);
    assert_eq!(spelt("\"two\nlines\" a::b"), ["\"two\nlines\"", "a", "::", "b"]);
}

#[test]
fn functions_are_found_in_code_and_not_in_comments_or_strings() {
    let source = "// fn a() {}\nconst B: &str = \"fn b() {}\";\n\
        pub const fn c<T>(f: fn(T), x: [u8; 2]) { /* later */ todo!() }\n\
        trait D { fn d(); }\n#[test] #[ignore] pub(crate) fn e() { c( }";
    let found = rust::functions(source).into_iter();
    let found = found.map(|it| (it.name, it.is_public, it.is_stub, it.is_test));
    assert_eq!(Vec::from_iter(found), [("c", true, true, false), ("e", false, false, true)]);
    assert_eq!(rust::tests_start(source), source.find("#[test]"));
    assert_eq!(rust::tests_start("// #[test]\n#[cfg(not(test))] fn a() {}"), None);
}

#[test]
fn a_crate_from_windows_is_given_the_names_that_its_code_spells() {
    let root = "mod steps; /* mod old; */ #[path = \"more\\\\a.rs\"] mod a;";
    let steps = r#"const B: &str = include_str!(r"..\Data\b.txt"); const C: &str = "\\n";"#;
    let handed_in = files(&[
        ("src/lib.rs", root),
        ("src/Steps.rs", steps),
        ("src/More/a.rs", ""),
        ("src/old.rs", ""),
        ("data/B.txt", "b"),
    ]);
    let modules = rust::modules("src/lib.rs", &handed_in);
    assert_eq!(modules, ["src/lib.rs", "src/Steps.rs", "src/More/a.rs"]);
    let expected = files(&[
        ("src/lib.rs", &root.replace("\\\\", "/")),
        (
            "src/steps.rs",
            r#"const B: &str = include_str!("../Data/b.txt"); const C: &str = "\\n";"#,
        ),
        ("src/more/a.rs", ""),
        ("src/old.rs", ""),
        ("Data/b.txt", "b"),
    ]);
    assert_eq!(rust::portable(&["src/lib.rs"], &handed_in), expected);
}

#[test]
fn a_file_that_marks_itself_as_tests_needs_no_contracts() {
    let findings = |opening: &str| {
        let tests = format!("//! Tests.\n{opening}\nmod inner;\nfn helper() {{}}");
        let all = files(&[("lib.rs", "mod a;"), ("a.rs", &tests), ("a/inner.rs", "fn b() {}")]);
        let report = check(&["lib.rs"], |path| Ok(all.get(path).cloned()), Scope::Contracts);
        report.unwrap().findings().len()
    };
    assert_eq!(findings("#![allow(unused)]\n#![cfg(test)]"), 0);
    assert_eq!(findings("#![allow(unused)]"), 4);
}

#[test]
fn a_doc_example_sees_only_what_is_public_as_in_rustdoc() {
    let text = "/// ```\n/// assert!(work::hidden());\n/// ```\nfn hidden() -> bool { true }\n\
        /**\n * ```\n * assert!(work::shown());\n * ```\n */\npub fn shown() -> bool { hidden() }";
    let source =
        Source { name: "work".into(), root: "lib.rs".into(), files: files(&[("lib.rs", text)]) };
    let compiler = Compiler::find(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
    let space = compiler.workspace(None).unwrap();
    let suite = harness::suite(&space, &source, &[], "").unwrap().unwrap();
    let tests = suite.run(Limits { seconds: 30.0, megabytes: 512 }, None).unwrap();
    let stop = |name| tests.iter().find(|test| test.name == name).unwrap().stop.as_ref();
    assert!(stop("hidden (line 1)").unwrap().words().contains("is private"));
    assert!(stop("shown (line 6)").is_none());
}
