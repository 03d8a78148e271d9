//! What a person can decide about a team or a student.

use serde::{Deserialize, Serialize};

use crate::assess::plan::Criterion;
use crate::common::amount::Amount;
use crate::common::dates::Deadline;
use crate::review::signoff::Showing;

/// The key under which `marks.toml` settles all of a team's doubts at once, though not its flags.
pub const EVERY_DOUBT: &str = "every doubt";

/// A ruling is what one decision says. A value that is left out withdraws what was decided before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ruling {
    /// The share of an item's points that the team earns, from 0 to 1, with words for the team.
    Item { item: String, share: Option<f64>, comment: String },
    /// What is added to the team's total, or to that of one student, who is known by ID or name.
    Adjustment { student: Option<String>, amount: Option<Amount> },
    /// How one student did with a question at the meeting.
    Explained { student: String, question: String, outcome: Option<Showing> },
    /// Whether the review counts as signed off in time, whatever the sign-offs say.
    SignedOff { counts: Option<bool> },
    /// Another name, under which the team was signed off.
    SignedAs { name: Option<String> },
    /// The team's own deadline for the review.
    ReviewExtension { until: Option<Deadline> },
    /// The team's own deadline for handing in.
    Extension { until: Option<Deadline> },
    /// How many days late the work counts as, whatever the download says.
    DaysLate { days: Option<u16> },
    /// Words for the team.
    Comment { text: String },
    /// Words for staff.
    Remarks { text: String },
    /// What came of the flag or doubt that has this key. Format 1 gives its words instead.
    Doubt { doubt: String, outcome: Option<Outcome> },
}

/// An outcome is what a person made of a flag or a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// There is nothing more to do.
    Settled,
    /// The flag is right, and stays in `grades.csv`.
    Upheld,
}

impl Ruling {
    /// Purpose: names what it is about. A ruling can replace only those of its own topic.
    ///
    /// Contract: `topic : Ruling -> string`
    pub fn topic(&self) -> String {
        match self {
            Ruling::Item { item, .. } => format!("item {item}"),
            Ruling::Adjustment { student: Some(student), .. } => format!("adjustment {student}"),
            Ruling::Adjustment { student: None, .. } => "adjustment".into(),
            Ruling::Explained { student, .. } => format!("explained {student}"),
            Ruling::SignedOff { .. } => "signed-off".into(),
            Ruling::SignedAs { .. } => "signed-as".into(),
            Ruling::ReviewExtension { .. } => "review-extension".into(),
            Ruling::Extension { .. } => "extension".into(),
            Ruling::DaysLate { .. } => "days-late".into(),
            Ruling::Comment { .. } => "comment".into(),
            Ruling::Remarks { .. } => "remarks".into(),
            Ruling::Doubt { doubt, .. } => format!("doubt {doubt}"),
        }
    }

    /// Purpose: tells whether `other`, which has the same topic, comes to the same thing.
    ///
    /// Contract: `agrees_with : Ruling, Ruling -> boolean`
    pub fn agrees_with(&self, other: &Ruling) -> bool {
        match (self, other) {
            (Ruling::Item { share, .. }, Ruling::Item { share: other, .. }) => share == other,
            (Ruling::Explained { outcome, .. }, Ruling::Explained { outcome: other, .. }) => {
                outcome == other
            }
            _ => self == other,
        }
    }

    /// Purpose: says what was decided, for a history. Points are out of `criteria`.
    ///
    /// Contract: `describe : Ruling, (listof Criterion) -> string`
    pub fn describe(&self, criteria: &[Criterion]) -> String {
        let (about, value) = match self.clone() {
            Ruling::Item { item, share, comment } => {
                match criteria.iter().find(|it| it.key == item) {
                    Some(graded @ Criterion { title, worth, .. }) => {
                        let given =
                            |share| format!("{} of {worth}. {comment}", graded.points(share));
                        (title.clone(), share.map(given))
                    }
                    None => (item, Some("not graded here".into())),
                }
            }
            Ruling::Adjustment { student, amount } => {
                let whom = student.unwrap_or("the team".into());
                (format!("Adjustment for {whom}"), amount.map(String::from))
            }
            Ruling::Explained { student, question, outcome } => {
                let asked = |outcome| format!("{}. {question}", word(outcome));
                (format!("The question for {student}"), outcome.map(asked))
            }
            Ruling::SignedOff { counts } => {
                ("Signed off".into(), counts.map(|it| if it { "yes" } else { "no" }.into()))
            }
            Ruling::SignedAs { name } => ("Signed off under the name".into(), name),
            Ruling::ReviewExtension { until } => ("Review due".into(), until.map(String::from)),
            Ruling::Extension { until } => ("Work due".into(), until.map(String::from)),
            Ruling::DaysLate { days } => ("Days late".into(), days.map(|it| it.to_string())),
            Ruling::Comment { text } => ("Comment".into(), Some(text)),
            Ruling::Remarks { text } => ("Remarks".into(), Some(text)),
            Ruling::Doubt { doubt, outcome } => (format!("“{doubt}”"), outcome.map(word)),
        };
        let value = value.filter(|value| !value.is_empty()).unwrap_or("withdrawn".into());
        format!("{about}: {}", value.trim_end())
    }
}

/// Purpose: gives the word by which a file knows `outcome`.
///
/// Contract: `word : Debug -> string`
fn word(outcome: impl std::fmt::Debug) -> String {
    format!("{outcome:?}").to_lowercase()
}
