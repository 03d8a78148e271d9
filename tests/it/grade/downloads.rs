//! Finding each team's work in a download, however it was packed.

use std::collections::BTreeMap;
use std::io::Cursor;

use pretty_assertions::assert_eq;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{Class, FLAWED, SOUND, says, succeeded, zipped};

/// What each student's row says of their files. After that comes why their design was not run.
pub fn notes(class: &Class) -> BTreeMap<String, String> {
    let mut all = class.column("attention");
    all.values_mut()
        .for_each(|it| it.truncate(it.find("Data definitions: Not run").unwrap_or(it.len())));
    all
}

#[test]
fn a_team_may_hand_in_a_file_a_folder_or_a_zip() {
    let (types, rest) = SOUND.split_at(SOUND.find("/// No peg").unwrap());
    let class = Class::with(&[
        ("in/file.rs", SOUND),
        ("in/crate/Cargo.toml", "not a manifest"),
        ("in/crate/build.rs", "fn main() { solitaire }"),
        ("in/crate/src/lib.rs", &format!("mod types;\nuse types::*;\n{rest}")),
        ("in/crate/src/types.rs", types),
        ("in/crate/target/debug/lib.rs", &FLAWED),
        ("in/nested/a/b/final.rs", &format!("\u{feff}{}", SOUND.replace('\n', "\r\n"))),
        ("in/clone/project/src/lib.rs", &FLAWED),
        ("in/clone/project/exercises/solutions/project.rs", &FLAWED),
        ("in/clone/project/exercises/01_sum_colours/src/lib.rs", ""),
        ("in/clone/project/exercises/project/src/lib.rs", SOUND),
        ("in/__MACOSX/._file.rs", "\0"),
        ("in/notes.txt", ""),
    ]);
    class.put(
        "in/mac.zip",
        zipped(&[("__MACOSX/p/._lib.rs", b"\0"), ("p/lib.rs", SOUND.as_bytes())]),
    );
    class.put("in/windows.ZIP", zipped(&[("p\\src\\lib.rs", SOUND.as_bytes())]));
    says(&class.review(&[]), "notes.txt was not graded");
    let teams = ["clone", "crate", "file", "mac", "nested", "windows"];
    assert_eq!(class.totals(), teams.map(|team| format!("{team}=30")));
    assert_eq!(notes(&class).into_values().collect::<String>(), "");
    assert!(class.read("out/grades.csv").starts_with("student,total,possible,"));
}

#[test]
fn canvas_and_moodle_downloads_are_read_zipped_or_not() {
    let (sound, flawed) = (SOUND.as_bytes(), FLAWED.as_bytes());
    let inner = zipped(&[("project/src/lib.rs", sound)]);
    let canvas: &[(&str, &[u8])] = &[
        ("one_11_99_lib.rs", flawed),
        ("one_11_100_lib-1.rs", sound),
        ("one_11_101_main.rs", b"fn main() { project::solitaire(project::START); }"),
        ("two_LATE_12_101_my_project.zip", &inner),
        ("two_13_102_lib.rs", flawed),
        ("three_14_text.html", b"<p>"),
    ];
    let moodle: &[(&str, &[u8])] = &[
        ("Student 1_7_assignsubmission_file/lib.rs", sound),
        ("Student 2_8_assignsubmission_file_/work.zip", &inner),
        ("Student 3_9_assignsubmission_file_my_lib.rs", flawed),
    ];
    let from_canvas = ["one=30", "three=0", "two (12)=30", "two (13)=24"];
    let from_moodle = ["Student 1=30", "Student 2=30", "Student 3=24"];
    for (files, expected) in [(canvas, &from_canvas[..]), (moodle, &from_moodle[..])] {
        let class = Class::with(&[]);
        files.iter().for_each(|(name, bytes)| class.put(&format!("wrapped/in/{name}"), bytes));
        class.put("saved/download.zip", zipped(files));
        for download in ["wrapped/in", "wrapped", "saved/download.zip", "saved"] {
            succeeded(class.pegs(&["grade", download, "--out", "out", "--stage", "review"]));
            assert_eq!(class.totals(), expected, "{download}");
        }
    }
}

#[test]
fn the_last_version_is_graded_and_a_person_is_told() {
    let class = Class::with(&[
        ("in/again.rs", &FLAWED),
        ("in/again (2).rs", SOUND),
        ("in/drafts/draft/lib.rs", &FLAWED),
        ("in/drafts/work/src/lib.rs", SOUND),
        ("in/team (1).rs", SOUND),
        ("in/team (2).rs", &FLAWED),
    ]);
    class.review(&[]);
    assert_eq!(class.totals(), ["again=30", "drafts=30", "team (1)=30", "team (2)=24"]);
    says(&notes(&class)["again"], "again (2).rs was graded, and not again.rs");
    says(&notes(&class)["drafts"], "and not drafts/draft/lib.rs");
}

#[test]
fn work_that_cannot_be_read_gets_a_row_and_a_reason() {
    let class = Class::with(&[
        ("in/blank.rs", "\n"),
        ("in/damaged.zip", "not a zip"),
        ("in/paper/report.pdf", ""),
        ("in/syntax.rs", "fn solitaire( {"),
    ]);
    std::fs::create_dir(class.path("in/hollow")).unwrap();
    class.review(&[]);
    assert_eq!(class.totals(), ["blank=0", "hollow=0", "paper=0", "syntax=0"]);
    let reasons = [
        "no Rust code",
        "damaged.zip was not read",
        "no Rust code",
        "report.pdf",
        "could not be reviewed",
    ];
    notes(&class).values().zip(reasons).for_each(|(said, reason)| says(said, reason));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_zip_cannot_lead_outside_or_grow_without_bound() {
    let padded = |size: usize| SOUND.to_string() + &" ".repeat(size - SOUND.len());
    let nested = |depth| {
        (1..depth)
            .fold(zipped(&[("lib.rs", SOUND.as_bytes())]), |zip, _| zipped(&[("z.zip", &zip)]))
    };
    let (mebibyte, names) =
        (padded(1 << 20), (1..=8).map(|n| format!("a/{n}.rs")).collect::<Vec<_>>());
    let with_others = |count: usize| {
        let names = names[..count].iter().map(String::as_str).chain(["lib.rs"]);
        zipped(&names.map(|name| (name, mebibyte.as_bytes())).collect::<Vec<_>>())
    };
    let class = Class::with(&[]);
    class.put("in/climbs.zip", zipped(&[("../../climbed.rs", SOUND.as_bytes())]));
    class.put("in/deep-3.zip", nested(3));
    class.put("in/deep-4.zip", nested(4));
    class.put("in/file-over.zip", zipped(&[("lib.rs", padded((1 << 20) + 1).as_bytes())]));
    class.put("in/total-8.zip", with_others(7));
    class.put("in/total-9.zip", with_others(8));
    class.review(&[]);
    assert_eq!(class.totals(), ["deep-3=30", "total-8=30"]);
    let attention = notes(&class);
    says(&attention["climbs"], "it leads out of the archive");
    says(&attention["deep-4"], "it lies inside 3 other archives");
    says(&attention["file-over"], "it is over 1 MiB");
    says(&attention["total-9"], "more than 8 MiB of Rust");
    assert_eq!(attention["total-8"], "");
    assert!(!class.path("climbed.rs").exists());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn huge_files_are_refused_for_their_size() {
    let class = Class::with(&[("in/huge.zip", ""), ("roster.csv", "")]);
    let grow = |path, size| std::fs::File::create(class.path(path)).unwrap().set_len(size).unwrap();
    for (size, complaint) in [(16 << 20, "is not plain text"), ((16 << 20) + 1, "is over 16 MiB")] {
        grow("roster.csv", size);
        class.refuses(&["--roster", "roster.csv"], complaint);
    }
    for (size, is_refused) in [(256 << 20, false), ((256 << 20) + 1, true)] {
        grow("in/huge.zip", size);
        class.review(&[]);
        assert_eq!(notes(&class)["huge"].contains("over 256 MiB"), is_refused);
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let class = Class::with(&[("private/lib.rs", SOUND), ("in/folder/notes.txt", "")]);
    std::os::unix::fs::symlink(class.path("private/lib.rs"), class.path("in/file.rs")).unwrap();
    std::os::unix::fs::symlink(class.path("private"), class.path("in/folder/src")).unwrap();
    class.review(&[]);
    assert_eq!(class.totals(), [""; 0]);
    notes(&class).values().for_each(|said| says(said, "it is a link"));
}

#[test]
fn names_stay_text() {
    let roster = "team,student,submission\n<script>,=1+1,a\n<script>,x;@SUM(1),a\ncon,-2,b\n";
    let class = Class::with(&[("in/a.rs", &FLAWED), ("in/b.rs", SOUND), ("roster.csv", roster)]);
    class.review(&["--roster", "roster.csv"]);
    assert_eq!(class.totals(), ["'-2=30", "'=1+1=24", "x;'@SUM(1)=24"]);
    for page in [class.page("index"), class.page("teams/script")] {
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    }
    says(&class.page("teams/con_2"), "<h1>con</h1>");
}

#[test]
fn a_wrong_folder_is_refused() {
    Class::with(&[]).refuses(&[], "could not read in");
    Class::with(&[("in/notes.txt", "")]).refuses(&[], "holds no folder, .rs file or zip");
    Class::with(&[("in/src/lib.rs", SOUND)]).refuses(&[], "is one team's crate");
    Class::with(&[("in/a.rs", SOUND), ("out/index.html", "mine")]).refuses(&[], "did not write");
    let ran = Class::with(&[("a.rs", SOUND)]).pegs(&["grade", ".", "--out", "out"]);
    says(&ran.err, "--out must be outside");
}

#[test]
fn the_wrong_file_never_earns_nothing_in_silence_and_the_lowest_marks_are_listed_first() {
    let class =
        Class::with(&[("in/a.rs", SOUND), ("in/a (2).rs", &FLAWED), ("in/b.rs", "fn f() {}")]);
    says(&class.review(&[]), "Teams with 0: 1.");
    says(&notes(&class)["b"], "See that the right file was handed in");
    let index = class.page("index");
    assert!(index.find("teams/b.html").unwrap() < index.find("teams/a.html").unwrap());
}

#[test]
fn paths_and_files_of_tests_are_taken_up_to_their_limits() {
    let class = Class::with(&[]);
    for (team, over) in [("a", 0), ("b", 1)] {
        let long = "x".repeat(1000 - "long-a.zip/.rs".len() + over) + ".rs";
        let deep = "x/".repeat(39 + over) + "lib.rs";
        class.put(&format!("in/long-{team}.zip"), zipped(&[(&long, SOUND.as_bytes())]));
        class.put(&format!("in/deep-{team}.zip"), zipped(&[(&deep, SOUND.as_bytes())]));
        class.put(&format!("in/many-{team}/lib.rs"), SOUND);
        for number in 0..10 + over {
            class.put(&format!("in/many-{team}/tests/{number}.rs"), "#[test] fn a() {}");
        }
    }
    class.review(&[]);
    let attention = notes(&class);
    for (team, reason) in [("long", "too long"), ("deep", "too long"), ("many", "first 10 files")] {
        assert_eq!(attention[&format!("{team}-a")], "");
        says(&attention[&format!("{team}-b")], reason);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_zip_may_list_100_000_files() {
    let class = Class::with(&[]);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    (0..100_000).for_each(|n| zip.start_file(n.to_string(), stored).unwrap());
    let at_the_limit = zip.finish().unwrap();
    class.put("in/at.zip", at_the_limit.get_ref());
    let mut zip = ZipWriter::new_append(at_the_limit).unwrap();
    zip.start_file("another", stored).unwrap();
    class.put("in/over.zip", zip.finish().unwrap().get_ref());
    class.review(&[]);
    says(&notes(&class)["at"], "it holds at.zip/0");
    says(&notes(&class)["over"], "it lists more than 100000 files");
}

#[test]
fn a_file_is_read_as_it_would_be_on_windows_but_no_encoding_is_guessed() {
    let (types, rest) = SOUND.split_at(SOUND.find("/// No peg").unwrap());
    let class = Class::with(&[
        ("in/capital/src/lib.rs", &format!("mod types;\nuse types::*;\n{rest}")),
        ("in/capital/src/Types.rs", types),
    ]);
    let wide = format!("\u{feff}{SOUND}");
    class.put("in/wide.rs", Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)));
    class.put("in/unmarked.rs", Vec::from_iter(SOUND.encode_utf16().flat_map(u16::to_le_bytes)));
    class.put("in/old.rs", [b"\n// \xc9quipe\n", SOUND.as_bytes()].concat());
    class.review(&[]);
    assert_eq!(["capital", "wide"].map(|team| class.column("total")[team].clone()), ["30"; 2]);
    says(&notes(&class)["old"], "line 2 has a character that is not in UTF-8");
    says(&notes(&class)["unmarked"], "this is not plain text");
    assert_eq!(class.totals().len(), 2);
}

#[test]
fn a_roster_is_read_as_it_was_typed_but_no_encoding_is_guessed() {
    let typed = "team, student, id\r\rA, \"One, Student\", 1\r";
    let class = Class::with(&[("in/1.rs", SOUND), ("roster.csv", typed)]);
    class.review(&["--roster", "roster.csv"]);
    assert_eq!(class.totals(), ["One, Student=30"]);
    for (roster, expected) in [
        (&b"team,student\r\nA,\xc9l\xe8ve\r\n"[..], "line 2 has a character that is not in UTF-8"),
        (b"team,student\r\n\r\nA,\"B\r\nC,\"D\"\r\n", "line 3: a quote is opened and never closed"),
        (b"team,student,ID,id\nA,B,1,2\n", "has 2 columns called `id`"),
    ] {
        class.put("roster.csv", roster);
        class.refuses(&["--roster", "roster.csv"], expected);
    }
    class.put("roster.csv", b"team,student,id\nA,\xd1\xf2\xf3\xe4\xe5\xed\xf2,1\n");
    class.refuses(&["--roster", "roster.csv", "--encoding", "klingon"], "no encoding is called");
    class.review(&["--roster", "roster.csv", "--encoding", "windows-1251"]);
    assert_eq!(class.totals(), ["Студент=30"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_class_that_is_too_large_is_refused_with_its_largest_submissions() {
    let (class, mebibyte) = (Class::with(&[]), vec![b' '; 1 << 20]);
    let names = Vec::from_iter((0..8).map(|file| format!("{file}.rs")));
    let zip = zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &mebibyte[..]))));
    (10..27).for_each(|team| class.put(&format!("in/{team}.zip"), &zip));
    class.refuses(&[], "over 128 MiB of Rust. Grade it in parts, or take out the largest");
}
