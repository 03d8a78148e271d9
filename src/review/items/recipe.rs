//! Item 4: the recipe of the function under review, and the argument that it terminates.

use super::body::Body;
use super::notes::Notes;
use crate::review::source::{Function, Label, Passage, Program, is_template, words};
use crate::review::{Brief, Kind, Status};

/// How the words for each recipe begin.
const GENERATIVE: [&str; 2] = ["generativ", "backtrack"];
const STRUCTURAL: [&str; 1] = ["structural"];
const ACCUMULATING: [&str; 1] = ["accumula"];
const COMPOSED: [&str; 1] = ["compos"];

/// Purpose: checks that `function` names a recipe that fits, and says why it terminates.
///
/// Contract: `check : Program, Function, Notes -> ()`
pub fn check(program: &Program, function: &Function, notes: &mut Notes) {
    let (site, name) = (&function.site, function.site.name.as_str());
    let help = "write `/// Recipe:` and one adjective: structural, generative or accumulator-style";
    match site.docs.labelled(Label::Recipe) {
        None => {
            let correction = site.docs.correction("Recipe");
            let stems = [&GENERATIVE[..], &STRUCTURAL, &ACCUMULATING].concat();
            let (status, message) =
                if correction.is_some() || site.docs.prose().any(|said| says(said, &stems)) {
                    (Status::Look, format!("`{name}` seems to name its recipe without the label"))
                } else {
                    (Status::Missing, format!("`{name}` names no recipe"))
                };
            let help = correction.as_deref().unwrap_or(help);
            notes.add(status, Kind::NoRecipe, (name, site.place), message, help);
        }
        Some(recipe) if is_template(&recipe.text) => {
            let message = format!("the recipe of `{name}` is not filled in");
            notes.gap(Kind::Template, (name, recipe.place), message, help);
        }
        Some(recipe) => {
            if let Some(doubt) = doubt_about(program, notes.brief, function, recipe) {
                let message = format!("the recipe of `{name}` seems not to fit");
                notes.look(Kind::RecipeFit, (name, recipe.place), message, &doubt);
            }
        }
    }
    check_termination(function, notes);
}

/// Purpose: says why `recipe` may not be the one that `function` follows.
///
/// Contract: `doubt_about : Program, Brief, Function, Passage -> string or false`
fn doubt_about(
    program: &Program,
    brief: &Brief,
    function: &Function,
    recipe: &Passage,
) -> Option<String> {
    let recurs = Body::of(program, function).calls(function);
    let names = |stems: &[&str]| says(recipe, stems);
    let (noun, step) = (&brief.data[0].name, brief.step());
    let structural = format!(
        "structural recursion works on a part of its input. Is the {noun} after a {step} a part \
         of the {noun} before it?"
    );
    let doubt = if names(&GENERATIVE) {
        None
    } else if names(&ACCUMULATING) {
        (recurs && function.arguments.len() < 2)
            .then_some("an accumulator is an extra argument, and this function recurs without one")
    } else if names(&COMPOSED) {
        recurs.then_some("a composition only puts other functions together, but this one recurs")
    } else if names(&STRUCTURAL) {
        (function.site.name == brief.function).then_some(structural.as_str())
    } else {
        Some("the recipes are structural, generative, accumulator-style and composition")
    };
    doubt.map(String::from)
}

/// Purpose: checks that `function` has a termination argument.
///
/// Contract: `check_termination : Function, Notes -> ()`
fn check_termination(function: &Function, notes: &mut Notes) {
    let (site, name) = (&function.site, function.site.name.as_str());
    let help =
        "write `/// Termination:`, then what gets smaller at every step and where that stops";
    let correction = site.docs.correction("Termination");
    let label_help = correction.as_deref().unwrap_or(help);
    let in_passing = site.docs.passages.iter().find(|passage| says(passage, &["terminat"]));
    match (site.docs.labelled(Label::Termination), in_passing) {
        (Some(argument), _) if is_template(&argument.text) => {
            let message = format!("the termination argument of `{name}` is not filled in");
            notes.gap(Kind::Template, (name, argument.place), message, help);
        }
        (Some(_), _) => {}
        (None, Some(passage)) => {
            let message = format!("`{name}` mentions termination without the label");
            notes.look(Kind::NoTermination, (name, passage.place), message, label_help);
        }
        (None, None) => {
            let message = format!("`{name}` has no termination argument");
            let status = if correction.is_some() { Status::Look } else { Status::Missing };
            notes.add(status, Kind::NoTermination, (name, site.place), message, label_help);
        }
    }
}

/// Purpose: tells whether a word of `passage` begins with one of `stems`.
///
/// Contract: `says : Passage, (listof string) -> boolean`
fn says(passage: &Passage, stems: &[&str]) -> bool {
    let said = words(&passage.text.replace("ack-t", "ackt"));
    said.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}
