//! What every function needs: a purpose, and a contract that agrees with its header.

use super::notes::Notes;
use crate::review::contract::{Agreement, Contract, Type, compare};
use crate::review::source::{Function, Label, Program, Site, is_template, repeats_name, words};
use crate::review::{Kind, Status};

/// A fault is one way in which a contract fails its header, with the words that say so.
struct Fault {
    agreement: Agreement,
    kind: Kind,
    message: String,
}

/// Purpose: checks the purpose and the contract of `function`.
///
/// Contract: `check : Program, Function, Notes -> ()`
pub fn check(program: &Program, function: &Function, notes: &mut Notes) {
    // A trait of the team's own explains its methods once, for every type that has them.
    let mut namesakes = program.functions_named(&function.site.name);
    let is_explained_by_trait = function.implements.is_some()
        && namesakes.any(|declared| declared.site.owner == function.implements);
    if is_explained_by_trait && function.site.docs.labelled(Label::Contract).is_none() {
        return;
    }
    check_slashes(&function.site, notes);
    check_purpose(function, notes);
    check_contract(program, function, notes);
}

/// Purpose: points out comments that will not show in the documentation.
///
/// Contract: `check_slashes : Site, Notes -> ()`
pub fn check_slashes(site: &Site, notes: &mut Notes) {
    if let Some(first) = site.docs.passages.first().filter(|_| site.docs.is_plain) {
        let name = site.title();
        let message = format!("the comment on `{name}` is not a doc comment");
        notes.look(Kind::PlainComment, (&name, first.place), message, "start each line with `///`");
    }
}

/// Purpose: checks that `function` says what it is for.
///
/// Contract: `check_purpose : Function, Notes -> ()`
fn check_purpose(function: &Function, notes: &mut Notes) {
    let (site, name) = (&function.site, &function.site.title());
    let help = "say what it gives for its arguments, in the words of the problem";
    match site.docs.purpose() {
        None => {
            let help = format!("above the header, write `/// Purpose:` and {help}");
            notes.gap(
                Kind::NoPurpose,
                (name, site.place),
                format!("`{name}` has no purpose"),
                &help,
            );
        }
        Some(purpose) if purpose.text.is_empty() => {
            let message = format!("the purpose of `{name}` is blank");
            notes.gap(Kind::NoPurpose, (name, purpose.place), message, help);
        }
        Some(purpose) if is_template(&purpose.text) => {
            let message = format!("the purpose of `{name}` is still template text");
            notes.gap(Kind::Template, (name, purpose.place), message, help);
        }
        Some(purpose) if site.docs.prose().all(|said| repeats_name(&said.text, &site.name)) => {
            let message = format!("the purpose of `{name}` only repeats its name");
            notes.gap(Kind::RepeatsName, (name, purpose.place), message, help);
        }
        Some(_) => {}
    }
}

/// Purpose: checks that `function` has a contract, and that it agrees with the header.
///
/// Contract: `check_contract : Program, Function, Notes -> ()`
fn check_contract(program: &Program, function: &Function, notes: &mut Notes) {
    let (site, name) = (&function.site, &function.site.title());
    let fitting = contract_for(function);
    let write = format!("for this header, write /// Contract: `{fitting}`");
    let Some(passage) = site.docs.labelled(Label::Contract) else {
        let message = format!("`{name}` has no contract");
        let correction = site.docs.correction("Contract");
        let status = if correction.is_some() { Status::Look } else { Status::Missing };
        let help = correction.unwrap_or(write);
        return notes.add(status, Kind::NoContract, (name, site.place), message, &help);
    };
    let (text, spot) = (&passage.text, (name.as_str(), passage.place));
    let readings = Contract::readings(text);
    let faults = readings.iter().map(|contract| fault_of(program, function, contract));
    let mildest =
        faults.min_by_key(|fault| fault.as_ref().map(|f| f.agreement == Agreement::Differ));
    let has_blank = ["TODO", "...", "…", "??"].iter().any(|blank| text.contains(blank));
    match mildest {
        Some(None) => {}
        _ if has_blank || is_template(text) => {
            let message = format!("the contract of `{name}` is not filled in");
            notes.gap(Kind::Template, spot, message, &write);
        }
        Some(Some(Fault { agreement: Agreement::Differ, kind, message })) => {
            let help =
                format!("change one of them. The header as it stands has the contract `{fitting}`");
            notes.gap(kind, spot, message, &help);
        }
        Some(Some(Fault { kind, message, .. })) => {
            let help = format!("check that it means the same as `{fitting}`");
            notes.look(kind, spot, message, &help);
        }
        None => {
            let message = format!("the contract of `{name}` does not read as `name : A, B -> C`");
            notes.look(Kind::NoContract, spot, message, &write);
        }
    }
}

/// Purpose: finds the gravest way in which `contract` fails the header of `function`.
///
/// Contract: `fault_of : Program, Function, Contract -> Fault or false`
fn fault_of(program: &Program, function: &Function, contract: &Contract) -> Option<Fault> {
    let plain = |given: &Type| given.replacing(&function.synonyms);
    let takes = Vec::from_iter(function.arguments.iter().map(plain));
    let gives = [plain(&function.result)];
    let mut arguments = compare(program, function, &contract.takes, &takes);
    if function.signature.receiver().is_some() {
        arguments = arguments.max(compare(program, function, &contract.takes, &takes[1..]));
    }
    let result = compare(program, function, &contract.gives, &gives);
    let naming = match &contract.name {
        Some(said) if said.replace('-', "_") == function.site.name => Agreement::Agree,
        // A capital may begin a remark, as in `Input: Board -> ...`.
        Some(said) if said.starts_with(char::is_uppercase) => Agreement::Unsure,
        Some(said) if words(said).concat() == words(&function.site.name).concat() => {
            Agreement::Unsure
        }
        Some(_) => Agreement::Differ,
        // The textbook leaves the name out, since the header below has it.
        None => Agreement::Agree,
    };
    let agreement = naming.min(arguments).min(result);
    let joined = if agreement == Agreement::Differ { "but" } else { "where" };
    let shown =
        |side: &str| if side.is_empty() { "nothing".to_string() } else { format!("`{side}`") };
    let contrast = |verb: &str, said: &str, real: &[Type]| {
        let (said, real) = (shown(&said.replace('\n', " ")), shown(&Type::list(real)));
        format!("{verb} {said}, {joined} its header {verb} {real}")
    };
    let (kind, fault) = if agreement == Agreement::Agree {
        return None;
    } else if naming == agreement {
        (Kind::ContractName, format!("names `{}`", contract.name.as_deref().unwrap_or_default()))
    } else if arguments == agreement {
        (Kind::ContractArguments, contrast("takes", &contract.takes, &takes))
    } else {
        (Kind::ContractResult, contrast("gives", &contract.gives, &gives))
    };
    let message = format!("the contract of `{}` {fault}", function.site.title());
    Some(Fault { agreement, kind, message })
}

/// Purpose: writes the contract that the header of `function` has.
///
/// Contract: `contract_for : Function -> string`
fn contract_for(function: &Function) -> String {
    let plain = |given: &Type| given.replacing(&function.synonyms);
    let arguments = Type::list(&function.arguments.iter().map(plain).collect::<Vec<_>>());
    let opening = format!("{} : {arguments}", function.site.name);
    format!("{} -> {}", opening.trim_end(), plain(&function.result))
}
