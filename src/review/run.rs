//! What running a design has shown. The harness finds it out, and a report holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Item;

/// A run is all that was learnt by trying one design, with its wishes granted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What came of each item that a program can try, in order.
    pub outcomes: Vec<ItemOutcome>,
    /// The helpers that name a wish, and the written ones that were tried against one.
    pub wishes: Vec<Wish>,
    /// Whether each example that could be drawn is the handout's board, by its name.
    pub examples: BTreeMap<String, bool>,
}

/// An item outcome is what came of trying one item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemOutcome {
    /// The item.
    pub item: Item,
    /// How the try ended.
    pub ending: Ending,
    /// The name of the definition to look at.
    pub subject: String,
    /// What held, what went wrong, or why nothing was run.
    pub message: String,
    /// The boards that show it, or the compiler's words. It may have many lines, or none.
    pub shown: String,
    /// What to do next, unless it passed.
    pub help: String,
}

/// An ending is how the try of an item ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It held on every board that was tried.
    Passed,
    /// There is a board on which it does not hold.
    Failed,
    /// It could not be tried, so it is left to a person.
    NotRun,
}

/// A wish is one helper, with the job that the judge can do for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// The helper's name, which for a method is like `Board::moves`.
    pub helper: String,
    /// The word for the job, such as `moves`.
    pub wish: String,
    /// The job in a few words, such as "every legal move".
    pub asks: String,
    /// How far the helper has come.
    pub standing: Standing,
    /// Why it was refused, or a board on which it differs from the wish.
    pub detail: String,
}

/// A standing is how far a helper has come, from a wish to a body of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// It names its wish, and the judge stands in for it.
    Granted,
    /// It names a wish that cannot be granted.
    Refused,
    /// It has a body, which agrees with the wish on every board that was tried.
    Written,
    /// It has the wish's header and another result. That may be meant, for no answer is spoilt.
    Differs,
    /// It differs from the wish, and `answer` is right only if the wish is granted in its place.
    Wrong,
}

impl Run {
    /// Purpose: finds what came of `item`, if it is one that a program tries.
    ///
    /// Contract: `outcome : Run, Item -> ItemOutcome or false`
    pub fn outcome(&self, item: Item) -> Option<&ItemOutcome> {
        self.outcomes.iter().find(|outcome| outcome.item == item)
    }
}

impl ItemOutcome {
    /// Purpose: makes the outcome of an `item` that held, as `message` says.
    ///
    /// Contract: `passed : Item, string -> ItemOutcome`
    pub fn passed(item: Item, message: &str) -> ItemOutcome {
        ItemOutcome { ending: Ending::Passed, ..ItemOutcome::failed(item, "", message, "", "") }
    }

    /// Purpose: makes the outcome of an `item` whose `subject` has the fault that `message` names,
    /// with what is `shown` of it and some `help`.
    ///
    /// Contract: `failed : Item, string, string, string, string -> ItemOutcome`
    pub fn failed(
        item: Item,
        subject: &str,
        message: &str,
        shown: &str,
        help: &str,
    ) -> ItemOutcome {
        let [subject, message, shown, help] = [subject, message, shown, help].map(String::from);
        ItemOutcome { item, ending: Ending::Failed, subject, message, shown, help }
    }

    /// Purpose: makes the outcome of an `item` that was not run, for the reason `why`. The `help`
    /// says what to do about `subject`, so that it can be.
    ///
    /// Contract: `not_run : Item, string, string, string -> ItemOutcome`
    pub fn not_run(item: Item, subject: &str, why: &str, help: &str) -> ItemOutcome {
        let outcome = ItemOutcome::failed(item, subject, &format!("Not run: {why}."), "", help);
        ItemOutcome { ending: Ending::NotRun, ..outcome }
    }
}
