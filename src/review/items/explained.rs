//! What every function needs: a purpose, and a contract that agrees with its header.

use super::Notes;
use crate::review::Kind;
use crate::review::Status::{self, Look, Missing};
use crate::review::contract::{Contract, Type, compare};
use crate::review::source::{Label, Program, Site, is_template, repeats_name, words};

/// Purpose: checks the purpose and the contract of `function`.
///
/// Contract: `check : Program, Site, Notes -> ()`
pub fn check(program: &Program, function: &Site, notes: &mut Notes) {
    // A trait of the team's own explains its methods once, for every type that has them.
    if program.in_trait(function).is_none() || function.docs.labelled(Label::Contract).is_some() {
        check_slashes(function, notes);
        check_purpose(function, notes);
        check_contract(program, function, notes);
    }
}

/// Purpose: points out comments that will not show in the documentation.
///
/// Contract: `check_slashes : Site, Notes -> ()`
pub fn check_slashes(site: &Site, notes: &mut Notes) {
    if let Some(first) = site.docs.passages.first().filter(|_| site.docs.is_plain) {
        let (name, help) = (site.title(), "start each line with `///`");
        let message = format!("the comment on `{name}` is not a doc comment");
        notes.add(Look, Kind::PlainComment, (&name, first.place), message, help);
    }
}

/// Purpose: checks that the function at `site` says what it is for.
///
/// Contract: `check_purpose : Site, Notes -> ()`
fn check_purpose(site: &Site, notes: &mut Notes) {
    let (name, help) =
        (&site.title(), "say what it gives for its arguments, in the words of the problem");
    let Some(purpose) = site.docs.purpose() else {
        let message = format!("`{name}` has no purpose");
        let help = format!("above the header, write `/// Purpose:` and {help}");
        return notes.add(Missing, Kind::NoPurpose, (name, site.place), message, &help);
    };
    let (kind, fault) = if purpose.text.is_empty() {
        (Kind::NoPurpose, "is blank")
    } else if is_template(&purpose.text) {
        (Kind::Template, "is still template text")
    } else if site.docs.prose().all(|said| repeats_name(&said.text, &site.name)) {
        (Kind::RepeatsName, "only repeats its name")
    } else {
        return;
    };
    let message = format!("the purpose of `{name}` {fault}");
    notes.add(Missing, kind, (name, purpose.place), message, help);
}

/// Purpose: checks that `function` has a contract, and that it agrees with the header.
///
/// Contract: `check_contract : Program, Site, Notes -> ()`
fn check_contract(program: &Program, function: &Site, notes: &mut Notes) {
    let name = &function.title();
    let opening = format!("{} : {}", function.name, Type::list(&function.parts));
    let fitting = format!("{} -> {}", opening.trim_end(), function.gives);
    let write = format!("for this header, write /// Contract: `{fitting}`");
    let Some(passage) = function.docs.labelled(Label::Contract) else {
        let message = format!("`{name}` has no contract");
        return notes.add(Missing, Kind::NoContract, (name, function.place), message, &write);
    };
    let readings = Contract::readings(&passage.text);
    let judged = readings.iter().map(|contract| judge(program, function, contract));
    let has_blank = ["TODO", "...", "…", "??"].iter().any(|blank| passage.text.contains(blank));
    let ((status, kind, fault), help) = match judged.min_by_key(|(status, ..)| *status) {
        Some((Status::Ok, ..)) => return,
        _ if has_blank || is_template(&passage.text) => {
            ((Missing, Kind::Template, "is not filled in".into()), write)
        }
        Some(doubt @ (Look, ..)) => (doubt, format!("check that it means the same as `{fitting}`")),
        Some(gap) => (
            gap,
            format!("change one of them. The header as it stands has the contract `{fitting}`"),
        ),
        None => ((Look, Kind::NoContract, "does not read as `name : A, B -> C`".into()), write),
    };
    let message = format!("the contract of `{name}` {fault}");
    notes.add(status, kind, (name, passage.place), message, &help);
}

/// Purpose: tells how well `contract` fits the header of `function`, which of its parts fits worst,
/// and what that part says.
///
/// Contract: `judge : Program, Site, Contract -> (Status, Kind, string)`
fn judge(program: &Program, function: &Site, contract: &Contract) -> (Status, Kind, String) {
    let (own, takes) = (&function.name, &function.parts);
    let gives = std::slice::from_ref(&function.gives);
    let mut arguments = compare(program, function, &contract.takes, takes);
    if matches!(function.inputs[..], [syn::FnArg::Receiver(_), ..]) {
        arguments = arguments.min(compare(program, function, &contract.takes, &takes[1..]));
    }
    // The textbook leaves the name out, since the header below has it.
    let said = contract.name.as_ref().unwrap_or(own);
    let naming = if said.replace('-', "_") == *own {
        Status::Ok
    } else if said.starts_with(char::is_uppercase) || words(said).concat() == words(own).concat() {
        // A capital may begin a remark, as in `Input: Board -> ...`.
        Look
    } else {
        Missing
    };
    let status = naming.max(arguments).max(compare(program, function, &contract.gives, gives));
    let joined = if status == Missing { "but" } else { "where" };
    let shown = |side: &str| if side.is_empty() { "nothing".into() } else { format!("`{side}`") };
    let contrast = |verb: &str, said: &str, real: &[Type]| {
        let (said, real) = (shown(&said.replace('\n', " ")), shown(&Type::list(real)));
        format!("{verb} {said}, {joined} its header {verb} {real}")
    };
    if naming == status {
        (status, Kind::ContractName, format!("names `{said}`"))
    } else if arguments == status {
        (status, Kind::ContractArguments, contrast("takes", &contract.takes, takes))
    } else {
        (status, Kind::ContractResult, contrast("gives", &contract.gives, gives))
    }
}
