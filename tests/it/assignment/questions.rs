//! The guide, and the questions of `pegs mark --quiz`, whose printed key is held to the brute force.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use super::brute::{Case, Jump, Set, sets};
use super::{assert_ran, pegs_in, write};

/// The text between each `open` in `text` and the `close` that follows it.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

/// The jumps that `words` name, as four numbers each.
fn jumps(words: &str) -> Vec<Jump> {
    let numbers: Vec<i32> =
        words.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
    numbers.chunks(4).map(|it| ((it[0], it[1]), (it[2], it[3]))).collect()
}

/// Prints a quiz in `folder`, and gives the sheets and the key.
fn quiz(folder: &Path, options: &str) -> [String; 2] {
    let ran = pegs_in(folder, &format!("mark --quiz quiz.html {options}"));
    assert_ran(&ran, 0, &["Wrote"]);
    ["quiz.html", "quiz.key.html"].map(|name| fs::read_to_string(folder.join(name)).unwrap())
}

/// Asserts that the brute force for `set` gives the answer of `item`, and tells what sort it is.
fn check(set: &Set, item: &str) -> &'static str {
    let [question, answer] = between(item, "<p>", "</p>")[..] else { panic!("{item}") };
    let boards = between(item, "<figure aria-label=\"", "\"");
    let case = Case::new(boards[0]);
    let (holes, about) = (case.holes(), format!("{set:?} {} {question} {answer}", boards[0]));
    let legal = BTreeSet::from_iter(set.options(&holes).into_iter().map(|(jump, _)| jump));
    if question.starts_with("List every legal") {
        assert_eq!(BTreeSet::from_iter(jumps(answer)), legal, "{about}");
        "legal"
    } else if question.starts_with("What does") {
        let left = set.play(&holes, jumps(question)[0]);
        assert_eq!(left, Some(Case::new(boards[1]).holes()), "{about}");
        "leaves"
    } else if question.starts_with("Can this be won") {
        assert_eq!(case.goal.is_some(), set.has("goal"), "{about}");
        let way = answer.starts_with("Yes").then(|| jumps(answer));
        assert!(set.accepts(&case, &way), "{about}");
        assert!(way.is_some() || BTreeSet::from_iter(jumps(answer)) == legal, "{about}");
        if way.is_some() { "yes" } else { "no" }
    } else {
        let claim = between(answer, "true: <code>", "</code>")[0];
        let (job, holds) = claimed(set, claim);
        assert!(holds && answer.starts_with(&format!("The one that {job}")), "{about}");
        "helper"
    }
}

/// The job of the helper that `claim` is about, and whether it is true under `set`.
fn claimed(set: &Set, claim: &str) -> (&'static str, bool) {
    let verbs = [" allows ", " forbids ", " after ", " is won", " is not won"];
    let verb = verbs.into_iter().find(|verb| claim.contains(verb)).expect(claim);
    let (board, rest) = claim.split_once(verb).unwrap();
    let (case, (jump, left)) = (Case::new(board), rest.split_once(" is ").unwrap_or((rest, "")));
    let played = || set.play(&case.holes(), jumps(jump)[0]);
    match verb.trim() {
        "allows" => ("lists", played().is_some()),
        "forbids" => ("lists", played().is_none()),
        "after" => ("gives", played() == Some(Case::new(left).holes())),
        verb => ("tells", set.is_won(&case.holes(), case.goal) == (verb == "is won")),
    }
}

/// Asserts that every answer in `key` is right under `set`, and that every sort of question is there.
fn check_all(set: &Set, key: &str) {
    let sorts = between(key, "<li>", "</li>").into_iter().map(|item| check(set, item));
    let all = BTreeSet::from(["helper", "leaves", "legal", "no", "yes"]);
    assert_eq!(BTreeSet::from_iter(sorts), all, "{set:?}");
}

/// Makes the assignment of `set`, in the folder `it` of a new folder.
fn made(set: &Set) -> tempfile::TempDir {
    let (home, twists) = (tempfile::tempdir().unwrap(), set.twists.join(","));
    let new = format!("assignment new it --seed 7 --shape {} --twist {twists}", set.shape);
    assert_ran(&pegs_in(home.path(), &new), 0, &[]);
    home
}

#[test]
fn each_student_has_another_sheet_whose_answers_are_only_in_the_key() {
    let home = tempfile::tempdir().unwrap();
    let students = (1..=12).map(|number| format!("T{},Student <{number}>,{number}\n", number / 3));
    write(home.path(), "roster.csv", &format!("team,student,id\n{}", String::from_iter(students)));
    let [sheets, key] = quiz(home.path(), "--roster roster.csv --seed 1");
    check_all(&Set { shape: "triangle", twists: Vec::new() }, &key);
    assert_eq!(BTreeSet::from_iter(between(&sheets, "<ol>", "</ol>")).len(), 12);
    assert!(sheets.contains("Student &lt;12&gt;") && !sheets.contains("Legal:"));
    for (asked, answered) in
        between(&sheets, "<li>", "</li>").iter().zip(between(&key, "<li>", "</li>"))
    {
        assert!(answered.starts_with(asked));
    }
}

#[test]
fn only_a_seed_gives_the_same_questions_again() {
    let home = tempfile::tempdir().unwrap();
    let print = |options| quiz(home.path(), &format!("--sheets 3 {options}"));
    assert!(print("--seed 5") == print("--seed 5") && print("") != print(""));
}

#[test]
#[ignore = "slow: it compiles a judge for each set of rules"]
fn every_answer_for_every_set_of_rules_agrees_with_the_brute_force() {
    for set in sets() {
        let home = made(&set);
        check_all(&set, &quiz(home.path(), "--assignment it --sheets 16 --seed 1")[1]);
        check_guide(&set, home.path());
    }
}

/// Asserts that the guide of `set`, in `home`, answers each standing question, and `before` rightly.
fn check_guide(set: &Set, home: &Path) {
    assert_ran(&pegs_in(home, "mark --guide guide.html --assignment it"), 0, &[]);
    let guide = fs::read_to_string(home.join("guide.html")).unwrap();
    assert!(guide.contains("15 minutes") && !guide.contains("has no answer"), "{guide}");
    let before = Case::new(
        between(
            &fs::read_to_string(home.join("it/assignment.toml")).unwrap(),
            "drawing = \"",
            "\"",
        )[1],
    );
    let legal = set.options(&before.holes()).into_iter().map(|(jump, _)| jump);
    let said = jumps(between(&guide, "<code>before</code> has ", "</p>")[0]);
    assert_eq!(BTreeSet::from_iter(said), BTreeSet::from_iter(legal));
}

#[test]
fn a_guide_may_be_edited_or_absent_and_a_slip_in_it_is_placed() {
    let set = Set { shape: "square", twists: vec!["heavy"] };
    let home = made(&set);
    check_guide(&set, home.path());
    let (file, print) = ("it/staff/guide.toml", "mark --guide guide.html --assignment it");
    let printed = || {
        assert_ran(&pegs_in(home.path(), print), 0, &[]);
        fs::read_to_string(home.path().join("guide.html")).unwrap()
    };
    let text = fs::read_to_string(home.path().join(file)).unwrap();
    write(
        home.path(),
        file,
        &text.replace("minutes = 15", "minutes = 20").replace("Two or more", "<3"),
    );
    assert!(printed().contains("20 minutes") && printed().contains("&lt;3 are wrong"));
    for (old, new, words, cause) in [
        ("version = 1", "version = 2", print, "guide.toml, line 2: this pegs reads only"),
        ("[scale.data]", "[scale.date]", print, "line 7: nothing here is called `date`"),
        ("minutes = 15", "minutes = \"long\"", print, "line 4: invalid type"),
        ("pub fn solitaire(", "fn other(", "mark --practice --assignment it", "once, not 0 times"),
    ] {
        write(home.path(), file, &text.replace(old, new));
        assert_ran(&pegs_in(home.path(), words), 2, &[cause]);
    }
    fs::remove_file(home.path().join(file)).unwrap();
    assert!(printed().contains("Two or more are wrong"));
    assert_ran(
        &pegs_in(home.path(), "mark --practice --assignment it"),
        2,
        &["no practice reviews"],
    );
}
