//! How a submission did on one item, and why.

use pegs::review::Finding;
use serde::{Deserialize, Serialize};

/// A verdict is how a submission did on one item.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Verdict {
    /// How much of the item's points it earns, from 0 to 1.
    pub share: f64,
    /// Why, in a sentence.
    pub summary: String,
    /// What a person should check, where the share is only provisional.
    pub look: Vec<String>,
    /// What went wrong.
    pub remarks: Vec<Remark>,
    /// Whether the grader itself failed, so that the share is no mark.
    pub fault: bool,
}

/// A remark explains one mistake to the team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Remark {
    /// The sort of mistake, in words that are the same for every team that makes it.
    pub mistake: String,
    /// What happened here.
    pub text: String,
    /// What a compiler or a check printed about it.
    pub printed: String,
    /// The board, as SVG. It holds no words of the team's.
    pub picture: String,
    /// The same board, as text.
    pub drawing: String,
    /// Whether it shows one of the cases that the work was tried on.
    #[serde(default)]
    pub shows_case: bool,
}

impl Remark {
    /// Purpose: makes the remark on `mistake`, with this `text` and what was `printed`.
    ///
    /// Contract: `new : string, string, string -> Remark`
    pub(super) fn new(mistake: &str, text: &str, printed: &str) -> Remark {
        let [mistake, text, printed] = [mistake, text, printed].map(String::from);
        Remark { mistake, text, printed, ..Remark::default() }
    }

    /// Purpose: quotes `finding` for the team.
    ///
    /// Contract: `of : Finding -> Remark`
    pub(super) fn of(finding: &Finding) -> Remark {
        Remark::new(finding.kind.summary(), "", &finding.to_string())
    }
}

impl Verdict {
    /// Purpose: makes the verdict that earns nothing, for the reason `why`.
    ///
    /// Contract: `nothing : string -> Verdict`
    pub(super) fn nothing(why: &str) -> Verdict {
        Verdict { summary: why.into(), ..Verdict::default() }
    }

    /// Purpose: makes the verdict on work that the grader itself failed to run, with `error`.
    ///
    /// Contract: `not_run : anyhow::Error -> Verdict`
    #[cfg(feature = "instructor")]
    pub(super) fn not_run(error: &anyhow::Error) -> Verdict {
        let look = vec![format!("The grader could not run it: {error:#}")];
        Verdict { look, fault: true, ..Verdict::nothing("The grader could not run it.") }
    }

    /// Purpose: writes out all that it says, as plain text.
    ///
    /// Contract: `text : Verdict -> string`
    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.summary.clone()];
        paragraphs.extend(self.look.iter().map(|what| format!("For a person to check: {what}")));
        for remark in &self.remarks {
            let parts = [&remark.mistake, &remark.text, &remark.drawing, &remark.printed];
            let parts = parts.iter().map(|it| it.trim_end()).filter(|it| !it.is_empty());
            paragraphs.push(parts.collect::<Vec<_>>().join("\n"));
        }
        paragraphs.join("\n\n")
    }
}
