//! The checks of the project. You may read them, but your work goes in src/lib.rs.

#[path = "../../src/bin/pegs/common/answer.rs"]
mod judging;

use std::process::ExitCode;

use pegs::draw::text::{self, Ink};
use pegs::peg::Jumps;
use pegs::review::{Item, Scope};
use support::check::{Checks, Verdict, no_gaps, picture, reviewed, trying};

/// Purpose: tries the five items of the review, then `answer`, then the finish of the program.
///
/// Contract: `main : -> ExitCode`
fn main() -> ExitCode {
    let mut checks = Checks::new();
    for (number, item) in (1..).zip(Item::FIVE) {
        let name = format!("review item {number}: {}", item.title().to_lowercase());
        checks = checks.rule(&name, move || no_gaps(reviewed(Scope::Review)?.findings_of(item)));
    }
    for rows in judging::ROWS {
        let name = format!("answer is right from every start on {rows} rows");
        checks = checks.rule(&name, move || solves_every_start(rows));
    }
    checks.rule("every definition is explained, written and tested", is_finished).run()
}

/// Purpose: checks `answer` on a triangle of `rows` rows, with the empty hole in each place in turn.
///
/// Contract: `solves_every_start : number -> Verdict`
fn solves_every_start(rows: usize) -> Verdict {
    for hole in judging::starts(rows) {
        let start = picture(&judging::start(rows, hole), Jumps::Triangular, &[]);
        trying(format!("answer({rows}, {hole:?}), which starts from:\n{start}"));
        judging::judge(rows, hole, &project::answer(rows, hole)).map_err(|fault| {
            if fault.kind == judging::Kind::Missed {
                return fault.why;
            }
            let drawing = text::board(&fault.board, Jumps::Triangular, &fault.marks, Ink::Colour);
            format!("{}\n\n{drawing}", fault.why)
        })?;
    }
    Ok(())
}

/// Purpose: checks what the finished product needs beyond the five items.
///
/// Contract: `is_finished : -> Verdict`
fn is_finished() -> Verdict {
    let (review, product) = (reviewed(Scope::Review)?, reviewed(Scope::Product)?);
    no_gaps(product.findings().iter().filter(|finding| !review.findings().contains(finding)))
}
