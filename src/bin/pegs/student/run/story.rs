//! One call of a student's `answer`, told in words and drawings.

use pegs::harness::{Attempt, Stage, Stop, advice, own_printing};

/// Purpose: tells of `attempt` in paragraphs: the call, what it printed, the board at each of its
/// `stages`, and how it ended.
///
/// Contract: `of : Attempt, (listof Stage) -> (listof string)`
pub fn of(attempt: &Attempt, stages: &[Stage]) -> Vec<String> {
    let mut parts = Vec::new();
    if is_called(attempt) {
        parts.push(attempt.case.call.clone());
        let printed = own_printing(&attempt.printed);
        if !printed.trim().is_empty() {
            parts.push(format!("Your code printed:\n{printed}"));
        }
        let moves = attempt.moves().unwrap_or_default();
        for (made, stage) in stages.iter().enumerate() {
            let caption = match moves.get(made) {
                Some(next) => format!("Move {}: {}", made + 1, next.text),
                None if made == 0 => "The start:".to_string(),
                None => "The end:".to_string(),
            };
            parts.push(format!("{caption}\n{}", stage.drawing));
        }
    }
    parts.push(ending(attempt));
    parts.extend(attempt.answer.as_ref().err().and_then(|stop| advice(stop.words(), false)));
    parts.iter().map(|part| part.trim_end().to_string()).collect()
}

/// Purpose: says whether `attempt` is right, and if it is not, why.
///
/// Contract: `ending : Attempt -> string`
pub fn ending(attempt: &Attempt) -> String {
    match (&attempt.answer, &attempt.fault) {
        (Err(stop), _) => stop.to_string(),
        (_, Some(fault)) => fault.why.clone(),
        (Ok(None), None) => "Right: your answer is None, and this start has no solution.".into(),
        (Ok(Some(moves)), None) => {
            let plural = if moves.len() == 1 { "" } else { "s" };
            format!("Right: your answer wins in {} move{plural}.", moves.len())
        }
    }
}

/// Purpose: says that the moves came from a design, in which the judge stood in for some `helpers`.
///
/// Contract: `granted : (listof string) -> string`
pub fn granted(helpers: &[String]) -> String {
    format!(
        "Your wishes are granted: the judge stands in for {}. That shows how your design plays, but \
         earns no marks for the product.",
        helpers.join(", ")
    )
}

/// Purpose: says how many of `attempts` are right and gives the `names` of the others, if there are
/// several.
///
/// Contract: `tally : (listof Attempt), (listof string) -> string or false`
pub fn tally(attempts: &[Attempt], names: &[String]) -> Option<String> {
    let (mut wrong, mut untried) = (Vec::new(), Vec::new());
    for (attempt, name) in attempts.iter().zip(names).filter(|(attempt, _)| !attempt.is_right()) {
        let list = if attempt.answer == Err(Stop::NotTried) { &mut untried } else { &mut wrong };
        list.push(name.as_str());
    }
    let right = attempts.len() - wrong.len() - untried.len();
    let mut tally = format!("Right for {right} of the {} first holes.", attempts.len());
    for (heading, holes) in [("Wrong", wrong), ("Not tried", untried)] {
        if !holes.is_empty() {
            tally += &format!(" {heading} for: {}.", holes.join("; "));
        }
    }
    (attempts.len() > 1).then_some(tally)
}

/// Purpose: tells whether the project got as far as being called in `attempt`.
///
/// Contract: `is_called : Attempt -> boolean`
pub fn is_called(attempt: &Attempt) -> bool {
    !matches!(attempt.answer, Err(Stop::Uncompiled(_) | Stop::Uncallable(_)))
}
