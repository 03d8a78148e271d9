//! The stamps that services put between the name of an owner and that of a file. Every name is cut
//! by the one table of patterns here. Who the owner is, the roster says later.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex::{Captures, Regex};

use super::submission::Knows;
use super::{Origin, Submission};
use crate::common::names::{self, is_number};

/// A service is how one site names downloads. A name is one of its `openings` and then its `ending`,
/// with a `/` if it is a folder's.
///
/// The patterns' groups are `owner`, the `id` of the origin, `late`, `time`, the number of the
/// `upload`, and the file's own name, which is `file`, `type` and `whole` together.
struct Service {
    origin: fn(String) -> Origin,
    openings: &'static [&'static str],
    ending: &'static str,
}

/// The services, in the order in which they are tried.
const SERVICES: [Service; 5] = [
    // Full Name_7_assignsubmission_file_lib.rs
    Service {
        origin: Origin::Moodle,
        openings: &["(?<owner>.*?)(_(?<id>[0-9]+))?"],
        ending: "_assignsubmission_[^_]*(_(?<file>[^/]*))?/?",
    },
    // Title_login_attempt_2025-11-20-10-11-12_lib.rs, and its receipt
    Service {
        origin: Origin::Blackboard,
        openings: &["(?<owner>(?<id>.*?))"],
        ending: r"_attempt_(?<time>[0-9]{4}(-[0-9]{2}){5})(_(?<file>[^/]+)|(?<whole>\.txt))/?",
    },
    // 4411-9001 - Full Name - Nov 20, 2025 1011 AM - lib.rs. In any language, a time has a year and
    // then more digits, or else it ends the name of a folder.
    Service {
        origin: Origin::Brightspace,
        openings: &[
            "(?<id>[0-9]+-[0-9]+) *- (?<owner>.+?)- \
             (?<time>[^-]*20[0-9]{2}[^0-9][^-]*[0-9][^/]*?)(- (?<file>[^/]+))?/?",
            "(?<id>[0-9]+-[0-9]+) *- (?<owner>.+)- (?<time>.+)/",
        ],
        ending: "",
    },
    // lastfirst_LATE_101_5001_lib-2.rs, where Canvas has added `-2`, or a UUID, to a name that it has
    // seen before. A group's name may end in a number, and a quiz runs the name and the ID together.
    Service {
        origin: Origin::Canvas,
        openings: &[
            "(?<late>LATE_)?(?<owner>anon_(?<id>[^_]+))",
            "(?<owner>.*?[^0-9_])(?<id>[0-9]+)(?<late>_LATE)?_question_[0-9]+",
            "(?<owner>.+?_[0-9]{1,3})(?<late>_LATE)?_(?<id>[1-9][0-9]{2,})",
            "(?<owner>.+?)(?<late>_LATE)?_(?<id>[1-9][0-9]*)",
            "(?<owner>.+?_[0-9]+)(?<late>_LATE)?_(?<id>[1-9][0-9]*)",
        ],
        ending: "_((?<whole>(text|link)\\.html)|(?<upload>[1-9][0-9]*)_(?<file>[^/]+?)\
                 (-[0-9]+|-[0-9a-f-]{36})?(?<type>(\\.tar)?\\.[^./]*)?)",
    },
    // lib - Full Name (2).rs
    Service {
        origin: |_| Origin::Form,
        openings: &[r"(?<file>.+) - (?<owner>[^/]+?)(\((?<upload>[0-9]{1,2})\))?"],
        ending: r"(?<type>(\.tar)?\.[^./]*)",
    },
];

/// The whole patterns of each of the services.
static PATTERNS: LazyLock<[Vec<Regex>; 5]> = LazyLock::new(|| {
    SERVICES.map(|Service { openings, ending, .. }| {
        let whole = |opening| Regex::new(&format!("(?s)^{opening}{ending}$"));
        openings.iter().map(|it| whole(it).expect("the patterns are sound")).collect()
    })
});

/// The months, in English.
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// A stamp is what the name of one file or folder of a download says.
#[derive(Clone, Default)]
pub struct Stamp {
    /// Whose it is, and when it came. This holds no work.
    pub submission: Submission,
    /// What its owner called it. This is empty for a folder that the service made.
    pub file: String,
    /// Its place in time: later work has a higher number.
    pub order: u64,
    /// What stands for the time of handing in, if that can't be read.
    pub unread_time: Option<String>,
}

impl Stamp {
    /// Purpose: makes the stamp for the `file` of `owner` from `origin`, which says nothing of time.
    ///
    /// Contract: `new : string, Origin, string -> Stamp`
    pub fn new(owner: &str, origin: Origin, file: &str) -> Stamp {
        let (name, owner) = (owner.trim().into(), owner.trim().into());
        let submission = Submission { name, owner, origin, ..Submission::default() };
        Stamp { submission, file: file.into(), ..Stamp::default() }
    }

    /// Purpose: finds a service's stamp on `name`, which ends in `/` if it is a folder's. Of two ways
    /// to cut it, one that the roster `knows` is the better, and then one with a large number.
    ///
    /// Contract: `on : string, Knows -> Stamp or false`
    pub fn on(name: &str, knows: Knows) -> Option<Stamp> {
        SERVICES.iter().zip(&*PATTERNS).find_map(|(service, patterns)| {
            let cuts = patterns.iter().filter_map(|it| Some(service.cut(&it.captures(name)?)));
            cuts.filter(Stamp::is_likely).min_by_key(|it| (!knows(&it.submission), it.order < 1000))
        })
    }

    /// Purpose: notes that the work was handed in at `time`.
    ///
    /// Contract: `set_time : Stamp, DateTime -> ()`
    pub fn set_time(&mut self, time: DateTime) {
        self.submission.handed_in = Some(time);
        self.order = time.duration_since(DateTime::ZERO).as_secs().unsigned_abs();
    }

    /// Purpose: tells whether a service could have made it. Canvas writes names in lower case, its
    /// numbers are seldom small, and they are not a year and a month.
    ///
    /// Contract: `is_likely : Stamp -> boolean`
    fn is_likely(&self) -> bool {
        let Submission { owner, origin: Origin::Canvas(id), .. } = &self.submission else {
            return true;
        };
        let is_date = id.len() == 4 && id.starts_with("20") && (1..=31).contains(&self.order);
        !is_date && (*owner == names::squeezed(owner) || self.order >= 1000)
    }
}

impl Service {
    /// Purpose: makes the stamp out of the groups that one of its patterns has `found`.
    ///
    /// Contract: `cut : Service, Captures -> Stamp`
    fn cut(&self, found: &Captures) -> Stamp {
        let group = |name| found.name(name).map_or("", |it| it.as_str());
        // Moodle writes `&` as `&amp;`, and then drops the `&`.
        let owner = group("owner").replace("amp;", "&");
        let file = ["file", "type", "whole"].map(group).concat();
        let mut stamp = Stamp::new(&owner, (self.origin)(group("id").into()), &file);
        stamp.order = group("upload").parse().unwrap_or(0);
        stamp.submission.late = !group("late").is_empty();
        let written = group("time").trim();
        match DateTime::strptime("%Y-%m-%d-%H-%M-%S", written).ok().or_else(|| in_words(written)) {
            Some(time) => stamp.set_time(time),
            None => stamp.unread_time = Some(written.into()).filter(|_| !written.is_empty()),
        }
        stamp
    }
}

/// Purpose: reads the time in `text`, such as `Nov 9, 2025 911 PM` or `9 November 2025 21_11`.
///
/// Contract: `in_words : string -> DateTime or false`
fn in_words(text: &str) -> Option<DateTime> {
    let (numbers, words): (Vec<_>, Vec<_>) =
        names::words(text).into_iter().partition(|word| is_number(word));
    let ([day, year, clock @ ..], [month, half @ ..]) = (&numbers[..], &words[..]) else {
        return None;
    };
    let month = names::only(MONTHS.split(' ').filter(|name| name.starts_with(month)))?;
    let form = if half.is_empty() { "%Y %B %d %H%M" } else { "%Y %B %d %I%M%p" };
    let text = format!("{year} {month} {day} {:0>4}{}", clock.concat(), half.concat());
    DateTime::strptime(form, text).ok().filter(|it| it.year() >= 2000 && !clock.is_empty())
}
