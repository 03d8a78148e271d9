//! Item 4: that the function under review names its recipe, and has a termination argument.

use super::notes::Notes;
use crate::review::source::{Function, Label, Passage, is_template, words};
use crate::review::{Kind, Status};

/// How the names of the recipes begin. The last is the one that no search can follow.
const RECIPES: [&str; 5] = ["generativ", "backtrack", "accumula", "compos", "structural"];

/// A part is one of the two labelled lines that this item asks for.
struct Part {
    label: Label,
    /// How its label is spelt.
    spelling: &'static str,
    /// What it is called in a message.
    noun: &'static str,
    /// What is found if it is not there.
    kind: Kind,
    /// How the words begin that show it to be there without its label.
    stems: &'static [&'static str],
    help: &'static str,
}

/// The recipe, and the termination argument.
const PARTS: [Part; 2] = [
    Part {
        label: Label::Recipe,
        spelling: "Recipe",
        noun: "recipe",
        kind: Kind::NoRecipe,
        stems: &RECIPES,
        help: "write `/// Recipe:` and one adjective: structural, generative or accumulator-style",
    },
    Part {
        label: Label::Termination,
        spelling: "Termination",
        noun: "termination argument",
        kind: Kind::NoTermination,
        stems: &["terminat"],
        help: "write `/// Termination:`, then what gets smaller at every step and where that stops",
    },
];

/// Purpose: checks that `function` names a recipe that it can follow, and says why it terminates.
///
/// Contract: `check : Function, Notes -> ()`
pub fn check(function: &Function, notes: &mut Notes) {
    let (site, name) = (&function.site, function.site.name.as_str());
    for Part { label, spelling, noun, kind, stems, help } in PARTS {
        let Some(passage) = site.docs.labelled(label) else {
            let correction = site.docs.correction(spelling);
            let is_there = correction.is_some() || site.docs.prose().any(|it| says(it, stems));
            let status = if is_there { Status::Look } else { Status::Missing };
            let message =
                format!("`{name}` has no {noun}{}", if is_there { " with its label" } else { "" });
            notes.add(
                status,
                kind,
                (name, site.place),
                message,
                correction.as_deref().unwrap_or(help),
            );
            continue;
        };
        let spot = (name, passage.place);
        if is_template(&passage.text) {
            notes.gap(
                Kind::Template,
                spot,
                format!("the {noun} of `{name}` is not filled in"),
                help,
            );
        } else if label == Label::Recipe
            && name == notes.brief.function
            && !says(passage, &RECIPES[..4])
        {
            let (board, step) = (&notes.brief.data[0].name, notes.brief.step());
            let help = format!(
                "structural recursion works on a part of its input, and generative recursion on a \
                 new problem. Is the {board} after a {step} a part of the {board} before it?"
            );
            notes.look(
                Kind::RecipeFit,
                spot,
                format!("the recipe of `{name}` seems not to fit"),
                &help,
            );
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
