//! The shape of the search: whether it has a trivial case, makes progress, and tries every move.
//!
//! None of this can be proved from the source, so every finding here is one to look at, and its
//! help is the question that a reviewer would ask.

mod calls;
mod exits;
mod locate;

use calls::{Call, Retry};
pub use locate::Search;

use super::notes::Notes;
use super::survey::Survey;
use crate::review::Kind;
use crate::review::contract::Type;
use crate::review::source::Function;

/// Purpose: notes what seems wrong with `search`, whose problems have the type `board`.
///
/// Contract: `check : Search, Type or false, Notes -> ()`
pub fn check(search: &Search, board: Option<&Type>, notes: &mut Notes) {
    let (main, last) = (search.chain[0], search.chain[search.chain.len() - 1]);
    if search.cycle.is_empty() {
        return check_without_recursion(search, main, last, notes);
    }
    let calls: Vec<Vec<Call>> =
        search.cycle.iter().map(|(function, at)| calls::of(function, at, board)).collect();
    let functions = search.cycle.iter().map(|&(function, _)| function);
    let all = || {
        calls.iter().zip(functions.clone()).flat_map(|(of, f)| of.iter().map(move |call| (call, f)))
    };
    let (noun, step) = (notes.brief.data[0].name.as_str(), notes.brief.step());

    let is_single = |of: &Vec<Call>| of.iter().filter(|c| c.retry == Retry::Alone).count() <= 1;
    let is_greedy = calls.iter().all(is_single) && all().all(|(call, _)| call.retry != Retry::Each);
    let culprit = all().min_by_key(|(call, _)| call.retry == Retry::Alone);
    if let Some((call, function)) = culprit.filter(|_| is_greedy) {
        let first = exits::first_taken(function).filter(|_| call.retry == Retry::Alone);
        report_greedy(function, first.unwrap_or(call.stop), notes);
    }

    // Two functions may take turns with one board, as long as one of them changes it.
    let goes_round = all().all(|(call, _)| call.keeps_board)
        && (calls.len() > 1 || all().any(|(call, _)| call.retry != Retry::Alone));
    let same = |(call, _): &(&Call, _)| goes_round || calls.len() == 1 && call.keeps_all;
    if let Some((call, function)) = all().find(same) {
        let message = format!("seems to recur on the same {noun} that it was given");
        let question = format!("what is smaller in this call? Where is the {step} made?");
        ask(Kind::SameProblem, function, call.name, (message, question), notes);
    }

    if !search.cycle.iter().any(|(function, at)| exits::has_trivial_case(function, at)) {
        let message = "seems to have no trivial case: every answer comes from a recursive call";
        let question = format!("which line answers for a {noun} that is already solved?");
        let at = last.signature.ident.span();
        ask(Kind::NoTrivialCase, last, at, (message.to_string(), question), notes);
    }
}

/// Purpose: notes what seems wrong with a `search` that starts in `main` and never recurs. The
/// `last` function that it reaches is unwritten, or loops, or looks no further than one move.
///
/// Contract: `check_without_recursion : Search, Function, Function, Notes -> ()`
fn check_without_recursion(search: &Search, main: &Function, last: &Function, notes: &mut Notes) {
    let survey = Survey::of(last);
    if last.body.is_none() || !survey.stubs.is_empty() {
        let caller = search.chain[search.chain.len().saturating_sub(2)];
        if !Survey::of(caller).decides || last.arguments == main.arguments {
            let message =
                format!("is not written, and seems to be the whole of `{}`", main.site.name);
            let question = "what is left to design, once this wish is granted? Write the search, \
                            and wish only for smaller jobs";
            let at = last.signature.ident.span();
            ask(Kind::WholeProblem, last, at, (message, question.to_string()), notes);
        }
    } else if survey.loops {
        let first = exits::first_taken(last).filter(|_| !survey.has_stack);
        first.into_iter().for_each(|at| report_greedy(last, at, notes));
    } else if !search.may_be_elsewhere {
        let step = notes.brief.step();
        let message = "does not recur, so it seems not to search".to_string();
        let question = format!("after the first {step}, which line finds the rest?");
        ask(Kind::NoRecursion, last, last.signature.ident.span(), (message, question), notes);
    }
}

/// Purpose: notes that `function` gives up `at` some place after one move.
///
/// Contract: `report_greedy : Function, Span, Notes -> ()`
fn report_greedy(function: &Function, at: proc_macro2::Span, notes: &mut Notes) {
    let step = notes.brief.step();
    let message = format!("seems never to try a second {step}");
    let question = format!("if the first {step} leads to a dead end, which line tries the second?");
    ask(Kind::FirstOnly, function, at, (message, question), notes);
}

/// Purpose: notes a doubt of this `kind` about `function`, with the question that settles it.
///
/// Contract: `ask : Kind, Function, Span, (string, string), Notes -> ()`
fn ask(
    kind: Kind,
    function: &Function,
    at: proc_macro2::Span,
    (doubt, question): (String, String),
    notes: &mut Notes,
) {
    let name = function.site.title();
    let spot = (name.as_str(), function.site.place.file.place(at));
    notes.look(kind, spot, format!("`{name}` {doubt}"), &question);
}
