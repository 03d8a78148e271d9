//! What must hold of a design on one board. A try that finds a fault ends the run.

use super::boards::Specimen;
use super::team::{Values, call, fail, setup, translates};
use super::wishes::{count, given_move};
use crate::harness::Judge;
use crate::harness::fault::{Mistake, fault};
use crate::harness::numbers::{move_in, numbers_in};
use crate::judge::Rules;
use crate::rows::{are_alike, side_by_side};
use crate::search::Puzzle;

/// Purpose: checks that `board` comes back from its translation unchanged.
///
/// Contract: `translation : Specimen -> ()`
pub fn translation(board: &Specimen) {
    let (given, back) = (&board.given, call("board", &board.given));
    if are_alike(&back, &given.rows, &setup().padding) {
        return;
    }
    let other = given.with_rows(back);
    let is_a_board = Rules::read(&other.notation()).is_ok() && translates(&other);
    let equality = is_a_board.then(|| (setup().call)("equality", given, &other).concat());
    let (message, help) = match equality.as_deref() {
        Some("true") => (
            "These two boards have one value.",
            "If your type cannot tell them apart, change it. If it can, `board_of` has a slip.",
        ),
        Some("false") => (
            "These two boards have different values, but `drawing_of` draws both as the second.",
            "Your type can tell them apart, so this is only a slip in `drawing_of`.",
        ),
        Some(_) => (
            "These two boards both come back from your translation as the second.",
            "If your type cannot tell them apart, change it. If it can, `board_of` or \
             `drawing_of` has a slip.",
        ),
        None => (
            "This board comes back changed from your translation.",
            "Look for a slip in `board_of` or `drawing_of`. Each must undo the other, and use \
             the handout's symbols with no spaces.",
        ),
    };
    fail(message, &side_by_side(&[("given", &given.rows), ("comes back", &other.rows)]), help)
}

/// Purpose: checks that each legal move on `board` comes back from its translation unchanged.
///
/// Contract: `moves : Specimen -> ()`
pub fn moves(board: &Specimen) {
    let step = &setup().step;
    for chosen in unspoilt_moves(board) {
        let back = (setup().call)("move", &board.given, &given_move(chosen)).concat();
        if move_in(&back) != Ok(chosen) {
            fail(
                &format!("The {step} {chosen:?} comes back from your translation as {back}."),
                &board.rules.draw(Some(chosen)),
                &format!(
                    "If your type cannot tell this {step} from every other, change it. If it \
                     can, `move_of` or `places_of` has a slip."
                ),
            )
        }
    }
}

/// Purpose: checks that the measure of `board` gets smaller with each legal move.
///
/// Contract: `measure : Specimen -> ()`
pub fn measure(board: &Specimen) {
    let (before, step) = (call("measure", &board.given).concat(), &setup().step);
    if numbers_in(&before).iter().any(|&number| number < 0) {
        fail(
            &format!("Your measure is {before} on this board."),
            &board.rules.draw(None),
            "A number that may go below 0 can get smaller for ever. Count something that cannot.",
        )
    }
    for chosen in unspoilt_moves(board) {
        let left = board.given.with_rows(board.rules.after(chosen).rows());
        let after = call("measure", &left).concat();
        if numbers_in(&after) >= numbers_in(&before) {
            fail(
                &format!("Your measure is {before} before this {step}, and {after} after it."),
                &side_by_side(&[("before", &board.given.rows), ("after", &left.rows)]),
                &format!(
                    "Find something that every {step} makes smaller. Change both `measure` and \
                     your termination argument."
                ),
            )
        }
    }
}

/// Purpose: checks that the written helper of this run does what its wish does on `board`.
///
/// Contract: `helper : Specimen -> ()`
pub fn helper(board: &Specimen) {
    let (Specimen { rules, given, .. }, job, step) = (board, &setup().helper, &setup().step);
    let (wish, name) = job.split_once(" for ").unwrap_or_default();
    let differs = |how: String, shown: String| fail(&format!("`{name}` {how}."), &shown, "");
    if wish == "after" {
        for chosen in unspoilt_moves(board) {
            let (left, right) =
                ((setup().call)(job, given, &given_move(chosen)), rules.after(chosen).rows());
            if !are_alike(&left, &right, &setup().padding) {
                let shown = side_by_side(&[
                    ("before", &given.rows),
                    ("yours", &left),
                    ("the wish's", &right),
                ]);
                differs(format!("leaves another board than the {step} {chosen:?} does"), shown);
            }
        }
    } else if wish == "moves" {
        let (texts, legal) = (call(job, given), rules.moves());
        let listed = Vec::from_iter(texts.iter().map(|text| move_in(text).ok()));
        if let Some(place) = listed.iter().position(|it| !it.is_some_and(|it| legal.contains(&it)))
        {
            differs(
                format!("lists the {step} {}, which is illegal", texts[place]),
                rules.draw(None),
            );
        }
        if let Some(missed) =
            unspoilt_moves(board).into_iter().find(|&it| !listed.contains(&Some(it)))
        {
            differs(format!("leaves out the {step} {missed:?}"), rules.draw(Some(missed)));
        }
    } else {
        let right = if wish == "won" {
            rules.is_won().to_string()
        } else {
            count(wish, given.rows.clone()).to_string()
        };
        let result = call(job, given).concat();
        if result != right {
            differs(format!("gives {result} here, where the wish gives {right}"), rules.draw(None));
        }
    }
}

/// Purpose: checks that `answer` is right on `board`.
///
/// Contract: `answer : Specimen -> ()`
pub fn answer(board: &Specimen) {
    let (start, step) = (&board.rules, &setup().step);
    let wrong = |message: String, help: &str| -> ! { fail(&message, &start.draw(None), help) };
    let case = Rules::start(board.case.as_deref().unwrap_or_default());
    let given =
        call("answer", &Values::of_arguments(&case.expect("the judge has read this case").0));
    let Some((_, texts)) = given.split_first() else {
        return match start.solve().as_deref() {
            None => (),
            Some([]) => wrong(
                "This board is already won, but `answer` gives None.".into(),
                &format!("What is your trivial case? A board that is won needs no {step}."),
            ),
            Some(line) => wrong(
                format!("`answer` gives None for this board, but {line:?} wins it."),
                &format!(
                    "Does your search see when a board is won? When one {step} leads to a dead \
                     end, does it try the next?"
                ),
            ),
        };
    };
    let Some(found) = fault(start, &Vec::from_iter(texts.iter().map(String::as_str))) else {
        return;
    };
    let help = match found.mistake {
        Mistake::Backwards => "Put the first move in front of the answer to the smaller problem.",
        Mistake::Unfinished => {
            "What is your trivial case? Only a board that is won has the answer Some([])."
        }
        _ => "How does your search combine the answers to its smaller problems?",
    };
    let (given, why) = (texts.join(", "), found.why.replace('\n', " "));
    wrong(format!("`answer` gives Some([{given}]) for this board, which does not win. {why}"), help)
}

/// Purpose: lists the legal moves on `board`, but for those that spoil the game. A team needs no
/// value for what those leave.
///
/// Contract: `unspoilt_moves : Specimen -> (listof Move)`
fn unspoilt_moves(board: &Specimen) -> Vec<<Rules as Puzzle>::Move> {
    board.rules.moves().into_iter().filter(|&it| !board.rules.after(it).is_spoilt()).collect()
}
