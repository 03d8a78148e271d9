//! What the preprocessor makes of fences, definitions and includes, good and bad.

use pretty_assertions::assert_eq;

use super::planted::Planted;

const SOURCE: &str = "\
/// A game.
///
/// ```text
/// oox
/// ```
#[derive(Clone)]
struct Game;

impl Game {
    /// Makes one.
    ///
    /// ```
    /// assert!(true);
    /// ```
    fn new() -> Game {
        Game // ANCHOR: whole_body
    } // ANCHOR_END: whole_body
}

impl Puzzle for Game {
    fn moves() {}
}
";

fn with_source(chapter: &str) -> Planted {
    let course = Planted::new(chapter);
    course.write("src/game.rs", SOURCE);
    course
}

/// What each picture of `page` says to a screen reader.
fn descriptions(page: &str) -> Vec<&str> {
    page.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_definition_comes_with_its_comment_but_not_its_example() {
    let page =
        with_source("```rust,ignore\n{{#definition src/game.rs Game::new Puzzle@Game Game}}\n```")
            .page();
    let expected = "/// Makes one.\nfn new() -&gt; Game {\n    Game // ANCHOR: whole_body\n\
                    } // ANCHOR_END: whole_body\n\n\
                    impl Puzzle for Game {\n    fn moves() {}\n}\n\n\
                    /// A game.\n///\n/// ```text\n/// oox\n/// ```\n#[derive(Clone)]\nstruct Game;";
    assert!(page.contains(expected), "{page}");
}

#[test]
fn a_directive_that_is_only_mentioned_is_left_alone() {
    let page = Planted::new("Write `{{#definition a.rs f}}` or \\{{#include b.rs}}.").page();
    assert!(page.contains("<code>{{#definition a.rs f}}</code> or {{#include b.rs}}"), "{page}");
}

#[test]
fn boards_are_drawn_with_their_settings() {
    let page = Planted::new(
        "```board\no\no x\n\nshape: 3\nhole: 1,1\nmove: 3,3 1,1\n\n\
         oox\ncolours: difference\nwrong: 1,1\ncaption: <b> and `code`\n```\n\
         ```chess\nR.\nP.\nmove: a2 a1\n```\n*After.*",
    )
    .page();
    assert_eq!(
        descriptions(&page),
        [
            "A board of 3 holes in 2 rows. Empty: 2,2.",
            "A board of 6 holes in 3 rows. Empty: 1,1. The move starts at 3,3. It takes 2,2. \
             It lands in 1,1.",
            "A board of 3 holes in 1 row. Empty: 1,3. 1,1 is marked as wrong. \
             Colours, row by row: A C B.",
            "A chess board, 2 by 2. Pieces: rook on a2, pawn on a1. The move starts at a2. \
             It takes a1.",
        ]
    );
    assert!(page.contains("<figcaption>&lt;b&gt; and <code>code</code></figcaption>"));
    assert!(page.contains("<em>After.</em>"));
}

#[test]
fn a_triangle_is_slanted_unless_it_is_asked_to_be_square() {
    let page =
        Planted::new("```board\no/ox\n\no/ox\nlayout: square\n\no/ox\njumps: all\n```").page();
    let heights: Vec<_> = page.split(" height=\"").skip(1).map(|rest| &rest[..3]).collect();
    assert_eq!(heights, ["115", "120", "120"]);
}

#[test]
fn a_fence_inside_a_list_or_a_quote_stays_there() {
    let page = with_source(
        "> - ```board\n>   oox\n>   ```\n>   *Still here.*\n>   ```rust,ignore\n\
         >   {{#definition src/game.rs Puzzle@Game}}\n>   ```",
    )
    .page();
    let item = &page[page.find("<li>").unwrap()..page.find("</li>").unwrap()];
    for part in ["<svg", "<em>Still here.</em>", "{\n    fn moves() {}\n}"] {
        assert!(item.contains(part), "{part} is not in {item}");
    }
}

#[test]
fn a_question_folds_a_reason_under_each_choice_and_may_hold_other_fences() {
    let page = with_source(
        "```question\nWhich *one*?\n\n~~~board\noox\n~~~\n\nwrong: `Vec<Move>`\nwhy: Too\nfew.\n\n\
         right:\n~~~rust,ignore\n{{#definition src/game.rs Puzzle@Game}}\n~~~\nwhy: Yes.\n```\n*After.*",
    )
    .page();
    let mut rest = page.as_str();
    for part in [
        "Which <em>one</em>?",
        "A board of 3 holes",
        "<details class=\"is-wrong\">",
        "<code>Vec&lt;Move&gt;</code>",
        "</summary>",
        "<strong>Not this one.</strong> Too\nfew.",
        "<details class=\"is-right\">",
        "fn moves() {}",
        "</summary>",
        "<strong>Right.</strong> Yes.",
        "</div>",
        "<em>After.</em>",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} is misplaced in {page}")).1;
    }
}

#[test]
fn a_table_of_moves_comes_from_the_library() {
    let page = Planted::new("```moves\nooxo\n\nR.P\n```").page();
    for row in [
        "<td>1</td><td>1,1 over 1,2 into 1,3</td>",
        "<td>2</td><td>1,4 over 1,3 into 1,2</td>",
        "<td>1</td><td>rook a1 takes pawn c1</td>",
    ] {
        assert!(page.contains(row), "{row} is not in {page}");
    }
}

#[test]
fn players_bring_their_script_once_and_are_the_same_every_time() {
    let course = Planted::new("```player\nshape: 4\n```\n\n```player\npieces: 4\nseed: 1\n```");
    let page = course.page();
    assert_eq!(page.matches("<div class=\"pegs-player\">").count(), 2);
    assert_eq!(page.matches("class Player").count(), 1);
    assert_eq!(course.page(), page);
}

#[test]
fn every_fault_is_named_with_its_chapter_and_line() {
    // Each is a label, what is in the fence, and a part of the complaint.
    let faults = [
        ("board", "oqx", "has 'q'"),
        ("board", "oo//x", "a row is empty"),
        ("board", "caption: nothing", "there is no board"),
        ("board", "shape: circle", "`shape: circle`"),
        ("board", "shape: 31", "30 rows at most"),
        ("board", "shape: 4\noox", "either rows or"),
        ("board", "shape: 4\nshape: 5", "given twice"),
        ("board", "shape: 4\nhole: 1,2", "not a hole"),
        ("board", "shape: 4\nhole: top", "does not name a hole"),
        ("board", "oox\nwrong: top", "top is not a position"),
        ("board", "oox\nmove: 1,1", "give two places"),
        ("board", "oox\nwrong: 4,1", "too far"),
        ("board", "oox\njumps: six", "triangular, orthogonal or all"),
        ("board", "oox\ncolors: sum", "`colors:` means nothing"),
        ("chess", "R./P", "differ in length"),
        ("chess", "R.\nmove: a1 c1", "c1 is off the board"),
        ("chess", "pieces: 9\nseed: 1", "from 3 to 8"),
        ("player", "pieces: 4", "add `seed: 1`"),
        ("moves", "oxo", "no moves to list"),
        ("question", "right: A\nwhy: a\nwrong: B\nwhy: b", "asks nothing"),
        ("question", "Which?\nright: A\nwhy: a", "needs two choices"),
        ("question", "Which?\nwrong: A\nwhy: a\nwrong: B\nwhy: b", "no choice is right"),
        ("question", "Which?\nright: A\nwhy: a\nwrong: B", "\"B\" needs a `why:`"),
        ("question", "Which?\nright: A\nwhy: a\nwrong:\nwhy: b", "a choice is empty"),
        ("question", "Which?\nright: A\nwhy: a\nWrong: B\nwhy: b", "`why: b` has no choice"),
        ("rust,ignore", "{{#definition src/gone.rs f}}", "could not read src/gone.rs"),
        (
            "rust,ignore",
            "{{#definition src/game.rs new}}",
            "nothing is called new. There are: Game,",
        ),
        ("rust,ignore", "{{#definition src/game.rs}}", "name a file and an item"),
        ("rust,ignore", "{{#definition exercises/a.rs f}}", "students edit"),
        ("rust,ignore", "{{#defintion src/game.rs Game}}", "#defintion means nothing"),
        ("rust,ignore", "{{#include gone.rs}}", "could not include gone.rs"),
        ("rust,ignore", "{{#include ../../../src/game.rs:whole}}", "no `ANCHOR: whole`"),
        ("rust,ignore", "{{#include ../../../src/game.rs:20:23}}", "no line 23"),
    ];
    let mut chapter = "```board\nshape: 30\nwrong: 32,1\n```\n\
                       {{#include ../../../src/game.rs:whole_body}}\n\n"
        .to_string();
    let mut expected = Vec::new();
    for (label, body, why) in faults {
        expected.push((format!("book/src/start/one.md:{}: ", chapter.lines().count() + 2), why));
        chapter += &format!("```{label}\n{body}\n```\n");
    }
    let complaint = with_source(&chapter).complaint();
    assert_eq!(complaint.lines().count(), 1 + faults.len(), "{complaint}");
    for (line, (place, why)) in complaint.lines().skip(1).zip(expected) {
        assert!(line.starts_with(&place) && line.contains(why), "{line} is not {place}{why}");
    }
}

#[test]
fn what_this_term_changes_needs_a_known_key_and_is_nothing_in_a_clone() {
    assert!(!Planted::new("# One\n\n{{#this-term data}}\n").page().contains("term"));
    let complaint = Planted::new("# One\n\n{{#this-term dta}}\n").complaint();
    assert!(complaint.contains("one.md:3: #this-term does not know dta"), "{complaint}");
}
