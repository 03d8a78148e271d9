//! The checks of this exercise. You may read them, but your work goes in src/lib.rs.

use std::process::ExitCode;

use pegs::peg::{self, Cell, Game, Jumps, examples, jump, sketch};
use pegs::review::{Item, Kind, Report, Role, Scope};
use repair_review::{Board, after, before, solitaire, start, stuck}; // Keep the names in lib.rs.
use support::check::{
    Checks, Verdict, ensure, no_gaps, peg_solution, picture, reviewed, same_board, trying,
};
use support::steps;
use support::words::{COMPARE, Sample, compare};

/// What your words are compared with, at the end. Write your own before you read these.
const SAMPLES: [Sample; 3] = [
    Sample {
        subject: "The data definition of `Board`",
        model: "A board is a list of rows, top row first, with the triangle pushed to the\n\
                left. In a row, 0 is wood, 1 is a peg and 2 is an empty hole.",
        flawed: "A board is a vector of vectors of numbers.",
        flaw: "It repeats the code, and doesn't say what a number means.",
    },
    Sample {
        subject: "The purpose of `solitaire`",
        model: "finds moves that leave one peg on `board`, or answers that there are none.",
        flawed: "solves solitaire.",
        flaw: "It says neither what the result is, nor what None means.",
    },
    Sample {
        subject: "The termination argument",
        model: "every move removes a peg, and a board without moves is not searched further.",
        flawed: "it stops when one peg is left.",
        flaw: "A game may never get that far. It names nothing that gets smaller.",
    },
];

/// Purpose: tries each rule of the exercise.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    Checks::new()
        .rule("item 1: the poor data definition is rewritten", has_data_definition)
        .rule("item 2: the examples are the worked example's four boards", || {
            translates("stuck", &stuck(), &examples::stuck())?;
            translates("before", &before(), &examples::before())?;
            translates("after", &after(), &examples::after())?;
            translates("start", &start(), &examples::start())
        })
        .rule("item 3: the contract agrees, and the purpose is rewritten", has_purpose)
        .rule("item 4: the recipe fits, and there is a termination argument", has_recipe)
        .rule("item 5: every helper is on the wish list, in full", || {
            let report = passes(Item::Helpers)?;
            for name in ["has_one_peg", "all_moves", "play"] {
                let is_used = report.definition(name).is_some_and(|it| it.role == Role::Helper);
                ensure(is_used, format!("`solitaire` should still call `{name}`."))?;
            }
            Ok(())
        })
        .rule("item 5: a move that fails does not end the search", || {
            solves("o/xx/oxx")?;
            solves("x/xx/xxx/xxxx/oxoox")?;
            solves("x/xx/xxx/xxxx/xooxo")?;
            solves("o/ox/ooo/oooo")
        })
        .rule(COMPARE, || {
            compare(&SAMPLES, || {
                has_data_definition().and_then(|()| has_purpose()).and_then(|()| has_recipe())
            })
        })
        .run()
}

/// Purpose: checks that `Board` has another data definition than the one that was handed out.
///
/// Contract: `has_data_definition : -> Verdict`
fn has_data_definition() -> Verdict {
    let meaning = passes(Item::Data)?.definition("Board").and_then(|it| it.purpose.clone());
    ensure(
        meaning.is_some_and(|meaning| meaning != SAMPLES[0].flawed),
        "The reviewer asks: \"Here is the value [[1, 0], [2, 1]]. Where are its pegs, and its \
         empty holes?\"\nThe comment above `Board` should tell them.",
    )
}

/// Purpose: checks the contract of `solitaire`, and that its purpose is not the one handed out.
///
/// Contract: `has_purpose : -> Verdict`
fn has_purpose() -> Verdict {
    let purpose = passes(Item::Contract)?.definition("solitaire").and_then(|it| it.purpose.clone());
    ensure(
        purpose.is_some_and(|purpose| purpose != SAMPLES[1].flawed),
        "The reviewer covers the function's name, reads its purpose, and asks:\n\
         \"What has the result to do with `board`? And what does None mean?\"",
    )
}

/// Purpose: checks that `solitaire` names a recipe that fits, and has a termination argument.
///
/// Contract: `has_recipe : -> Verdict`
fn has_recipe() -> Verdict {
    let report = passes(Item::Recipe)?;
    report.findings_of(Item::Recipe).next().map_or(Ok(()), |doubt| Err(doubt.to_string()))?;
    steps::recipe(&["generativ", "backtrack", "back-track"])
}

/// Purpose: gives the report on the review, or else the gaps in its `item`.
///
/// Contract: `passes : Item -> Result<Report, string>`
fn passes(item: Item) -> Result<Report, String> {
    let report = reviewed(Scope::Review)?;
    no_gaps(report.findings_of(item))?;
    if let Some(unread) = report.findings_of(item).find(|it| it.kind == Kind::NoContract) {
        return Err(unread.to_string());
    }
    Ok(report)
}

/// Purpose: checks that `given`, the team's example called `name`, is the board `expected`.
///
/// Contract: `translates : string, Board, peg::Board -> Verdict`
fn translates(name: &str, given: &Board, expected: &peg::Board) -> Verdict {
    trying(format!("{name}(), taking 0 for wood, 1 for a peg and 2 for an empty hole"));
    let cell = |number: &u8| match number {
        0 => Ok(Cell::Wood),
        1 => Ok(Cell::Peg),
        2 => Ok(Cell::Hole),
        _ => Err(format!("It holds {number}, which stands for nothing.")),
    };
    let board: Result<peg::Board, _> =
        given.iter().map(|row| row.iter().map(cell).collect()).collect();
    same_board(&board?, expected, Jumps::Triangular)
}

/// Purpose: checks that the team's `solitaire` wins the board `drawing`, if that can be done.
///
/// Contract: `solves : string -> Verdict`
fn solves(drawing: &str) -> Verdict {
    let game = Game::new(sketch(drawing), Jumps::Triangular);
    trying(format!(
        "The reviewer tries solitaire on this board:\n{}",
        picture(&game.board, game.jumps, &[])
    ));
    let number = |cell: &Cell| match cell {
        Cell::Wood => 0,
        Cell::Peg => 1,
        Cell::Hole => 2,
    };
    let board: Board = game.board.iter().map(|row| row.iter().map(number).collect()).collect();
    let given =
        solitaire(&board).map(|moves| moves.iter().map(|one| jump(one.from, one.to)).collect());
    peg_solution(&game, given, peg::solitaire(&game.board, game.jumps).is_some())
}
