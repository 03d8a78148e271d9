//! A class's marks as they stand: the grader's findings, with all that people have decided.

mod approval;
mod doubts;
mod findings;
mod score;
mod signed;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::decisions::{Decisions, Log, Settlement, marks, meetings};
use super::teams::Seat;
use crate::assess::{rounded, total};
use crate::review::{Member, SignOff};
use doubts::Doubt;
use score::Own;

pub use findings::{Findings, GradedWork};
pub use score::Score;

/// Results are all that is reported about a class, beside its findings.
#[derive(Serialize)]
pub struct Results {
    /// How each work of the findings stands, in turn.
    #[serde(skip)]
    pub standings: Vec<TeamStanding>,
    /// How many teams handed in work, or have a total without.
    pub graded: usize,
    /// The teams' totals, the lowest first.
    pub totals: Vec<f64>,
    pub median: Option<f64>,
    /// How many of the teams' points no person has accepted.
    pub unconfirmed: f64,
    /// The places of the teams that need a person, the lowest total first.
    pub waiting: Vec<usize>,
    /// The terms on which they were graded.
    pub facts: Vec<String>,
    /// What a person must settle that belongs to no one team.
    pub problems: Vec<String>,
}

/// A team's standing is its scores, and what needs a person.
#[derive(Clone, PartialEq, Serialize)]
pub struct TeamStanding {
    pub name: String,
    pub members: String,
    /// The score that the team's pages show: that of its first student who has credit, if any has.
    #[serde(flatten)]
    pub score: Score,
    /// The score in each of its seats.
    #[serde(skip)]
    pub scores: Vec<Score>,
    /// What sets each of its students apart, if they are known.
    pub students: Vec<Own>,
    /// Its flags and doubts, settled or not.
    pub doubts: Vec<Doubt>,
    /// The words of the flags that are open or upheld.
    pub flags: BTreeSet<String>,
    /// The ids of all the decisions about its students.
    pub known: BTreeSet<String>,
}

impl Results {
    /// Purpose: works out the marks from `findings`, the `log`, and `marks.toml` in the folder `out`.
    ///
    /// Contract: `of : Findings, Log, Path -> Result<Results>`
    pub fn of(findings: &Findings, log: &Log, out: &Path) -> Result<Results> {
        let (scores, unused) = scores(findings, log, out)?;
        let strays = strays(findings, &scores);
        let is_lost = !strays.is_empty() || scores.iter().flatten().all(|it| !it.approval.has_met);
        let standing = |(work, scores)| TeamStanding::new(findings, work, scores, is_lost);
        let standings = Vec::from_iter(findings.works.iter().zip(scores).map(standing));

        let is_uploaded = findings.works.iter().any(|work| !work.team.is_absent);
        let lack = if is_uploaded { "no submission" } else { "no verdicts from a meeting" };
        let mut problems = Vec::new();
        for (work, TeamStanding { name, members, score, .. }) in
            findings.works.iter().zip(&standings)
        {
            if work.team.is_absent && score.sum.total.is_none() {
                problems.push(format!("{name} ({members}) has {lack}, and so no total."));
            }
        }
        let (graded, facts) = (standings.len() - problems.len(), facts(findings));
        problems.extend(strays.into_iter().chain(unused).chain(findings.problems.clone()));

        let unconfirmed = total(standings.iter().map(|standing| standing.score.unconfirmed));
        let total = |place: usize| standings[place].score.sum.total;
        let mut waiting = Vec::from_iter(0..standings.len());
        waiting.sort_by(|&a, &b| total(a).unwrap_or(-1.0).total_cmp(&total(b).unwrap_or(-1.0)));
        let totals = Vec::from_iter(waiting.iter().filter_map(|&place| total(place)));
        let upper = totals.get(totals.len() / 2);
        let median = upper.map(|upper| rounded(upper.midpoint(totals[(totals.len() - 1) / 2])));
        waiting.retain(|&place| !standings[place].open().is_empty());
        Ok(Results { standings, graded, totals, median, unconfirmed, waiting, facts, problems })
    }
}

impl TeamStanding {
    /// Purpose: puts together the `scores` for `work`, which is among `all` findings. If a sign-off
    /// is `lost` in the class, it may be this team's.
    ///
    /// Contract: `new : Findings, GradedWork, (listof Score), boolean -> TeamStanding`
    fn new(all: &Findings, work: &GradedWork, mut scores: Vec<Score>, lost: bool) -> TeamStanding {
        let points = |score: &Score| Vec::from_iter(score.marks.iter().map(|mark| mark.points));
        let outcome = |score: &Score| (score.sum, score.approval.credited, points(score));
        let divided = scores.iter().any(|score| outcome(score) != outcome(&scores[0]));
        let lost = lost || work.team.is_unmatched || scores.iter().any(|it| it.approval.has_met);
        let mut doubts = Vec::<Doubt>::new();
        for score in &mut scores {
            for doubt in doubts::of(all, work, score, divided, lost) {
                score.is_held |= doubt.is_urgent && doubt.outcome.is_none();
                match doubts.iter_mut().find(|known| known.key == doubt.key) {
                    Some(known) => known.outcome = doubt.outcome.and(known.outcome),
                    None => doubts.push(doubt),
                }
            }
        }
        let (members, shown) = (&work.team.members, scores.iter().find(|it| it.approval.credited));
        let standing = doubts.iter().filter(|doubt| doubt.outcome != Some(Settlement::Settled));
        TeamStanding {
            name: work.team.name.clone(),
            members: Vec::from_iter(members.iter().map(|it| it.name.as_str())).join("; "),
            score: shown.unwrap_or(&scores[0]).clone(),
            students: scores.iter().take(members.len()).map(|it| it.own.clone()).collect(),
            flags: standing.filter_map(|doubt| doubt.flag.clone()).collect(),
            known: scores.iter().flat_map(|it| &it.decisions.0).map(|it| it.id.clone()).collect(),
            scores,
            doubts,
        }
    }

    /// Purpose: lists the doubts that nobody has settled.
    ///
    /// Contract: `open : TeamStanding -> (listof Doubt)`
    pub fn open(&self) -> Vec<&Doubt> {
        self.doubts.iter().filter(|doubt| doubt.outcome.is_none()).collect()
    }
}

/// Purpose: gives the score in each seat of each work of `findings`, by the `log` and `marks.toml` in
/// the folder `out`. It also says which of their decisions count for nobody.
///
/// Contract: `scores : Findings, Log, Path -> Result<((listof (listof Score)), (setof string))>`
fn scores(
    findings: &Findings,
    log: &Log,
    out: &Path,
) -> Result<(Vec<Vec<Score>>, BTreeSet<String>)> {
    let directory = findings.directory();
    let written = marks::read(out, &directory, &findings.criteria)?;
    let (mut seated, mut unused) = (BTreeMap::<Seat, Vec<_>>::new(), BTreeSet::new());
    for decision in log.decisions(&findings.assignment).into_iter().chain(written) {
        let (seats, team) = (directory.seats(&decision.id, &decision.party), &decision.party.team);
        if seats.is_empty() {
            unused.insert(format!("The verdicts on \"{team}\" match no team, and do not count."));
        }
        seats.into_iter().for_each(|seat| seated.entry(seat).or_default().push(decision.clone()));
    }
    for other in log.records.values().filter(|it| it.assignment != findings.assignment) {
        unused
            .insert(format!("The verdicts on the assignment `{}` do not count.", other.assignment));
    }
    let mut all = Vec::new();
    for (team, work) in findings.works.iter().enumerate() {
        let score = |member: usize| {
            let seat = Seat { team, member };
            let seats = |it: &SignOff| directory.seats(&it.id(), &meetings::party(it));
            let signoffs = work.signoffs.iter().filter(|it| seats(&it.signoff).contains(&seat));
            let whole = Member { name: work.team.name.clone(), id: String::new() };
            let member = work.team.members.get(member).cloned().unwrap_or(whole);
            let others = Decisions(seated.remove(&seat).unwrap_or_default());
            Score::new(findings, work, member, signoffs.collect(), others)
        };
        all.push((0..work.team.members.len().max(1)).map(score).collect());
    }
    Ok((all, unused))
}

/// Purpose: says which sign-offs of `findings` belong to none of the `scores`.
///
/// Contract: `strays : Findings, (listof (listof Score)) -> (listof string)`
fn strays(findings: &Findings, scores: &[Vec<Score>]) -> Vec<String> {
    let taken = BTreeSet::from_iter(scores.iter().flatten().flat_map(|it| &it.terms.signed_as));
    let strays = findings.strays.iter().map(|stray| &stray.signoff);
    let say = |SignOff { reviewer, team, date, .. }: &SignOff| {
        format!(
            "{reviewer} signed off \"{team}\" on {date}, but that name matches no team. \
             If it is one of the teams here, give it to that team in `pegs mark`."
        )
    };
    strays.filter(|stray| !taken.contains(&stray.team)).map(say).collect()
}

/// Purpose: states the terms on which `findings` become marks, so that none is assumed.
///
/// Contract: `facts : Findings -> (listof string)`
fn facts(findings: &Findings) -> Vec<String> {
    let rule = match (findings.needs_signoff, findings.deadline) {
        (false, _) => "The sign-off rule was not applied: there is no term, and no --signoffs.",
        (_, None) => "A sign-off on any day counts: there is no deadline.",
        (_, Some(deadline)) => &format!("A sign-off counts if it was made by {deadline}."),
    };
    let teams = findings.works.iter().map(|work| &work.team);
    let in_time = teams.filter(|team| !team.is_absent && !team.submission.late);
    let mut times = Vec::from_iter(in_time.map(|team| team.submission.handed_in));
    times.retain(|time| time.is_none() || findings.late.due.is_none());
    let lack = if times.iter().any(Option::is_some) { "have no deadline" } else { "state no time" };
    let late = format!("Submissions that count as in time, since they {lack}: {}.", times.len());
    let late = (findings.late.applies() && !times.is_empty()).then_some(late);
    findings.is_project.then(|| rule.into()).into_iter().chain(late).collect()
}
