//! The rule that a project earns nothing unless its design was signed off in time.

use jiff::civil::Date;

use super::teams::Team;
use crate::common::names;
use crate::review::signoff::SignOff;

/// A standing is how one team fares under the rule.
pub struct Standing<'a> {
    /// Whether the team keeps its points.
    pub credited: bool,
    /// The reason, in a sentence.
    pub why: String,
    /// The sign-off that decides the matter, if there is any.
    pub signoff: Option<&'a SignOff>,
}

/// Purpose: gives the standing of each of `teams` in turn, and lists the `signoffs` that are for
/// none of them.
///
/// Contract: `apply : (listof SignOff), (listof Team), Date or false
/// -> ((listof Standing), (listof string))`
pub fn apply<'a>(
    signoffs: &'a [SignOff],
    teams: &[Team],
    deadline: Option<Date>,
) -> (Vec<Standing<'a>>, Vec<String>) {
    let by_team: Vec<&str> = teams.iter().map(|team| team.name.as_str()).collect();
    let by_file: Vec<&str> = teams.iter().map(|team| team.submission.name.as_str()).collect();
    let mut held: Vec<Vec<&SignOff>> = teams.iter().map(|_| Vec::new()).collect();
    let mut strays = Vec::new();
    for signoff @ SignOff { team, reviewer, date, .. } in signoffs {
        match names::find(team, &by_team).or_else(|| names::find(team, &by_file)) {
            Some(place) => held[place].push(signoff),
            None => strays.push(format!(
                "{reviewer} signed off \"{team}\" on {date}, but that name matches no submission. \
                 If it is one of the teams here, give that team `signed_off = true` in your marks."
            )),
        }
    }
    (held.iter().map(|signoffs| standing(signoffs, deadline)).collect(), strays)
}

/// Purpose: judges one team by the last of its `signoffs` that met the `deadline`, if any did.
///
/// Contract: `standing : (listof SignOff), Date or false -> Standing`
///
/// Requires: the oldest sign-off is first.
fn standing<'a>(signoffs: &[&'a SignOff], deadline: Option<Date>) -> Standing<'a> {
    let in_time = signoffs.iter().rfind(|it| deadline.is_none_or(|last_day| it.date <= last_day));
    let signoff = in_time.or(signoffs.first()).copied();
    let why = match (signoff, deadline.filter(|_| in_time.is_none())) {
        (None, _) => "The design review was never signed off.".to_string(),
        (Some(SignOff { date, .. }), Some(deadline)) => {
            format!("The design review was signed off on {date}, after the deadline of {deadline}.")
        }
        (Some(SignOff { reviewer, date, complete, .. }), None) => {
            let gaps = if *complete { "" } else { ", though it had gaps" };
            format!("{reviewer} signed off the design review on {date}{gaps}.")
        }
    };
    Standing { credited: in_time.is_some(), why, signoff }
}
