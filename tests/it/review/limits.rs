//! Source that is broken, huge or hostile is refused with its place, and never crashes the review.

use std::thread;

use pegs::review::{MAX_FILE_BYTES, Refusal, Report, Scope, check_text};
use pretty_assertions::assert_eq;

use super::{LISTS, check, edited, review, summary};

/// Reviews `source` as a product, from a thread that has very little stack.
fn on_small_stack(source: String) -> Result<Report, Refusal> {
    let work = move || check_text("design.rs", &source, Scope::Product);
    thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap()
}

/// Reviews a crate of `files`, the first of which is its root.
fn crate_of(files: &[(&str, &str)]) -> Result<Report, Refusal> {
    let load = |path: &str| {
        assert!(!path.starts_with('/') && !path.contains(".."), "asked for {path}");
        Ok(files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.to_string()))
    };
    check(&[files[0].0], load, Scope::Contracts)
}

#[test]
fn a_syntax_error_gives_its_line_and_column() {
    for (source, position) in [
        ("fn f() {\n    let é = ;\n}", (2, 13)),
        ("fn f() {\n    (1, 2]\n}", (2, 10)),
        ("\nconst A: &str = \"open;", (2, 17)),
        ("struct A;\n\n/// Nothing follows.", (3, 1)),
    ] {
        let refusal = on_small_stack(source.to_string()).unwrap_err();
        assert_eq!(refusal.position, Some(position), "{refusal}");
        assert!(refusal.message.starts_with("syntax error"));
    }
}

#[test]
fn a_file_may_have_one_mebibyte_and_no_more() {
    let padded = |size: usize| format!("{LISTS}//{}", "x".repeat(size - LISTS.len() - 2));
    assert!(on_small_stack(padded(MAX_FILE_BYTES)).is_ok());
    assert!(on_small_stack(padded(MAX_FILE_BYTES + 1)).unwrap_err().message.contains("1 MiB"));
}

/// Ways to nest an expression: what comes first, what opens a level, the middle, and what closes one.
/// Each has a depth that is just within the limits.
const NESTINGS: [([&str; 4], usize); 20] = [
    (["", "(", "x", ")"], 95),
    (["", "{", "x", "}"], 95),
    (["", "vec![", "x", "]"], 95),
    (["", "!", "x", ""], 1950),
    (["", "&", "x", ""], 1950),
    (["", "return ", "x", ""], 1950),
    (["", "|| ", "x", ""], 975),
    (["", "|a, b| ", "x", ""], 390),
    (["", "a | |b, c| ", "x", ""], 278),
    (["", "a = ", "x", ""], 975),
    (["", "#[a] -", "x", ""], 1950),
    (["", "", "x", " + 1"], 975),
    (["", "", "x", ".f()"], 650),
    (["", "", "x", "?"], 1950),
    (["", "if a {} else ", "{}", ""], 487),
    (["", "match ", "x", " {}"], 975),
    (["", "for S {} in ", "x", " {}"], 390),
    (["x as ", "A<B, ", "C", ", D>"], 650),
    (["x as ", "fn() -> ", "C", ""], 487),
    (["|", "a @ ", "b| 1", ""], 975),
];

/// The usual review, with `solitaire` and an example that are nested `depth` deep.
fn nested([first, open, middle, close]: [&str; 4], depth: usize) -> String {
    let deep = format!("let y = {first}{}{middle}{};", open.repeat(depth), close.repeat(depth));
    edited(
        &edited(LISTS, "if is_won", &format!("{deep} if is_won")),
        "vec![vec![H",
        &format!("{deep} vec![vec![H"),
    )
}

#[test]
fn every_kind_of_nesting_is_reviewed_up_to_the_limit_and_refused_beyond_it() {
    for (nesting, depth) in NESTINGS {
        let refusal = on_small_stack(nested(nesting, 2001)).unwrap_err();
        assert!(refusal.message.contains("nested too deeply"), "{nesting:?}: {refusal}");
        assert!(on_small_stack(nested(nesting, depth)).is_ok(), "{nesting:?} at {depth}");
    }
}

#[test]
fn the_limits_on_nesting_are_as_stated() {
    let brackets = |depth| format!("const A: u8 = {}1{};", "(".repeat(depth), ")".repeat(depth));
    assert!(on_small_stack(brackets(100)).is_ok());
    assert!(on_small_stack(brackets(101)).is_err());
    assert!(on_small_stack(brackets(400_000)).is_err());
    let tokens = |count: usize| format!("const A: u8 = {}1;", "!".repeat(count - 6));
    assert!(on_small_stack(tokens(2000)).is_ok());
    assert!(on_small_stack(tokens(2001)).is_err());
    assert!(on_small_stack(format!("type A = {}u8{};", "B<".repeat(660), ">".repeat(660))).is_ok());
}

#[test]
fn a_name_may_have_two_hundred_bytes() {
    let named = |length| on_small_stack(format!("struct {};", "A".repeat(length)));
    assert!(named(200).is_ok());
    assert!(named(201).unwrap_err().message.contains("Shorten it"));
}

#[test]
fn a_long_program_is_not_mistaken_for_a_deep_one() {
    for (open, part, close) in [
        ("", "struct A {}\n", ""),
        ("", "/// More.\n", "struct A;"),
        ("const A: [i8; 1] = [", "-1, ", "];"),
        ("fn f() { match x {", "A | B if a < b => 1,", "} }"),
        ("fn f() {", "if a < b {}", "}"),
    ] {
        assert!(on_small_stack(format!("{open}{}{close}", part.repeat(2100))).is_ok(), "{part}");
    }
}

#[test]
fn definitions_that_go_round_or_double_come_to_an_end() {
    let doubling: String = (0..60)
        .map(|n| format!("type T{n} = (T{0}, T{0}); const C{n}: Board = [C{0}, C{0}];", n + 1))
        .collect();
    let deep = format!("Contract: `jumps : {} -> T0`", "(".repeat(100_000));
    for source in [
        edited(LISTS, "= Vec<Vec<Cell>>", "= Board"),
        edited(LISTS, "= Vec<Vec<Cell>>", "= T0") + &doubling,
        edited(LISTS, "Contract: `jumps", &deep),
        format!("{LISTS} const A: Board = B; const B: Board = A;"),
    ] {
        assert_eq!(on_small_stack(source).unwrap().examples.len(), 4);
    }
}

#[test]
fn what_is_in_macros_counts_once_for_each_call_around_it() {
    let within = |pairs: usize| {
        let (open, close) = ("vec![".repeat(64), "]".repeat(64));
        let source = format!("const A: B = {open}{}{close};", "1,".repeat(pairs));
        check_text("design.rs", &source, Scope::Contracts)
    };
    assert!(within(8100).is_ok());
    assert!(within(8200).unwrap_err().message.contains("macros within macros"));
}

#[test]
fn a_helper_is_found_among_thousands_of_variables_imports_and_traits() {
    let many =
        |text: &str| (0..3000).map(|n| text.replace('#', &n.to_string())).collect::<String>();
    let body = many("let v# = board; v#.len(); {let w = v#;}") + "hidden(v0); if is_won";
    let others = many("use self::m#::*; trait T# {} impl T# for Move {}");
    let source = edited(LISTS, "if is_won", &body) + &others;
    let gaps = summary(&review(&source, Scope::Review));
    let gaps: Vec<_> = gaps.iter().filter(|line| line.starts_with("missing")).collect();
    assert_eq!(gaps, ["missing 5 no-header hidden"]);
}

#[test]
fn modules_are_found_where_the_compiler_finds_them() {
    let files = [
        ("src/lib.rs", "mod a; mod inline { mod c; } #[path = \"../extra/d.rs\"] mod d;"),
        ("src/a.rs", "mod b; #[path = \"beside.rs\"] mod beside;"),
        ("src/a/b/mod.rs", ""),
        ("src/beside.rs", ""),
        ("src/inline/c.rs", ""),
        ("extra/d.rs", "mod e; #[path = \"e.rs\"] mod again;"),
        ("extra/e.rs", ""),
    ];
    assert_eq!(crate_of(&files).unwrap().files, files.map(|(name, _)| name));
}

#[test]
fn a_module_that_is_missing_or_outside_is_refused_at_its_line() {
    for (declaration, cause) in [
        ("mod gone;", "Add gone.rs or gone/mod.rs"),
        ("#[path = \"../other.rs\"] mod out;", "outside"),
        ("#[path = \"..\"] mod up { mod out; }", "outside"),
        ("#[path = \"/other.rs\"] mod out;", "outside"),
        (r#"#[path = "C:\\other.rs"] mod out;"#, "outside"),
        (r#"#[path = "..\\other.rs"] mod out;"#, "outside"),
    ] {
        let refusal = crate_of(&[("lib.rs", "mod a;"), ("a.rs", declaration)]);
        let refusal = crate_of(&[("lib.rs", declaration)]).and(refusal).unwrap_err();
        assert!(refusal.message.contains(cause) && refusal.position.is_some(), "{refusal}");
    }
}

#[test]
fn a_file_that_contains_itself_is_read_once() {
    let circle = [("lib.rs", "mod a;"), ("a.rs", "#[path = \"./x/../lib.rs\"] mod back;")];
    assert_eq!(crate_of(&circle).unwrap().files, ["lib.rs", "a.rs"]);
}

#[test]
fn a_review_reads_five_hundred_files_and_eight_mebibytes_at_most() {
    let of = |files: usize, text: &str| {
        let root: String = (1..files).map(|number| format!("mod m{number};")).collect();
        let load =
            |path: &str| Ok(Some(if path == "lib.rs" { root.clone() } else { text.to_string() }));
        check(&["lib.rs"], load, Scope::Contracts).map(|report| report.files.len())
    };
    assert_eq!(of(500, ""), Ok(500));
    assert!(of(501, "").unwrap_err().message.contains("500 files"));
    assert!(of(2, "mod deeper;").unwrap_err().message.contains("500 files"));
    let comment = format!("//{}", "x".repeat(MAX_FILE_BYTES - 100));
    assert_eq!(of(9, &comment), Ok(9));
    assert!(of(10, &comment).unwrap_err().message.contains("8 MiB"));
}
