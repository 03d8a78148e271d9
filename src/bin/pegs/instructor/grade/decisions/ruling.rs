//! What a person can decide about a team or a student.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::assess::Criterion;
use crate::common::{Amount, Deadline};
use crate::review::Showing;

/// The key under which `marks.toml` settles all of a team's doubts at once, though not its flags.
pub const EVERY_DOUBT: &str = "every doubt";

/// The keys of a ruling that make its topic.
const TOPIC: [&str; 4] = ["about", "item", "student", "doubt"];

/// A ruling is what one decision says. A value that is left out withdraws what was decided before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ruling {
    /// The share of an item's points that the team earns, from 0 to 1, with words for the team.
    Item {
        item: String,
        #[serde(default, deserialize_with = "share")]
        share: Option<f64>,
        comment: String,
    },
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
    Doubt { doubt: String, outcome: Option<Settlement> },
}

/// A settlement is what a person made of a flag or a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Settlement {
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
        let (mut about, mut values) = (self.topic(), Vec::new());
        let fields = toml::Table::try_from(self).unwrap_or_default().into_iter();
        for (key, value) in fields.filter(|(key, _)| !TOPIC.contains(&key.as_str())) {
            let text = value.as_str().map_or(value.to_string(), String::from);
            values.extend((!text.is_empty() && key != "share").then_some(text));
        }
        if let Ruling::Item { item, share, .. } = self
            && let Some(graded @ Criterion { title, worth, .. }) =
                criteria.iter().find(|it| it.key == *item)
        {
            about = title.clone();
            values.splice(..0, share.map(|share| format!("{} of {worth}", graded.points(share))));
        }
        values.extend(values.is_empty().then(|| "withdrawn".into()));
        format!("{about}: {}", values.join(". "))
    }
}

/// Purpose: reads a share of an item's points, from nothing to everything, if there is one.
///
/// Contract: `share : Deserializer -> Result<number or false>`
fn share<'de, D: Deserializer<'de>>(input: D) -> Result<Option<f64>, D::Error> {
    match Option::deserialize(input)? {
        Some(share) if !(0.0..=1.0).contains(&share) => {
            Err(de::Error::custom("an item's share must be from 0 to 1"))
        }
        share => Ok(share),
    }
}
