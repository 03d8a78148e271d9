//! Answers that are words. No program can judge those, so the student compares them with ours.

use crate::verdict::{Verdict, look};

/// The name of the rule that shows the samples.
pub const COMPARE: &str = "your words are there: now compare them with ours";

/// A sample is two answers to one question, of which one is good.
pub struct Sample {
    /// What was asked for, such as "The purpose of `run`".
    pub subject: &'static str,
    /// A good answer.
    pub model: &'static str,
    /// A poor one.
    pub flawed: &'static str,
    /// What is wrong with that.
    pub flaw: &'static str,
}

/// Purpose: checks that the student's words are `written`, and then shows them the `samples`.
///
/// Contract: `compare : (listof Sample), (-> Verdict) -> Verdict`
pub fn compare(samples: &[Sample], written: impl Fn() -> Verdict) -> Verdict {
    let mut text = "No program has judged your words. It only saw that they are there.\n\
                    Compare them with these, and change yours if it shares a flaw."
        .to_string();
    for Sample { subject, model, flawed, flaw } in samples {
        text += &format!("\n\n{subject}");
        for (label, words) in [("Good:", model), ("Flawed:", flawed), ("Why:", flaw)] {
            text += &format!("\n  {label:<8}{}", words.replace('\n', "\n          "));
        }
    }
    // A rule keeps its first remark, and shows it only if the rule holds.
    look(&text);
    written()
}
