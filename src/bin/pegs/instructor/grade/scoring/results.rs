//! A class's marks as they stand: the grader's findings, with all that people have decided.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::doubts::{self, Doubt};
use super::findings::{Findings, GradedWork};
use super::score::{Own, Score};
use crate::assess::plan::rounded;
use crate::instructor::grade::decisions::{
    Decision, Decisions, Log, Outcome, Seat, marks, meetings,
};
use crate::instructor::grade::teams::Team;
use crate::review::signoff::{Member, SignOff};

/// Results are all that is reported about a class, beside its findings.
#[derive(Serialize)]
pub struct Results {
    /// How each work of the findings stands, in turn.
    #[serde(skip)]
    pub standings: Vec<Standing>,
    /// How many teams handed in work, or have a total without.
    pub graded: usize,
    /// The teams' totals, the lowest first.
    pub totals: Vec<f64>,
    /// The middle one.
    pub median: Option<f64>,
    /// The places of the teams that need a person, the lowest total first.
    pub waiting: Vec<usize>,
    /// The terms on which they were graded.
    pub facts: Vec<String>,
    /// What a person must settle that belongs to no one team.
    pub problems: Vec<String>,
}

/// A standing is one team's scores, and what needs a person.
#[derive(Clone, PartialEq, Serialize)]
pub struct Standing {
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
    /// By topic, the decisions that a new one for the whole team would replace.
    pub heads: BTreeMap<String, Vec<Decision>>,
}

impl Results {
    /// Purpose: works out the marks from `findings`, the `log`, and `marks.toml` in the folder `out`.
    ///
    /// Contract: `of : Findings, Log, Path -> Result<Results>`
    pub fn of(findings: &Findings, log: &Log, out: &Path) -> Result<Results> {
        let directory = findings.directory();
        let written = marks::read(out, &directory, &findings.criteria)?;
        let (mut seated, mut unknown) = (BTreeMap::<Seat, Vec<Decision>>::new(), BTreeSet::new());
        for decision in log.decisions(&findings.assignment).into_iter().chain(written) {
            let (seats, team) =
                (directory.seats(&decision.id, &decision.party), &decision.party.team);
            unknown.extend(
                seats.is_empty().then(|| {
                    format!("The verdicts on \"{team}\" match no team, and do not count.")
                }),
            );
            seats
                .into_iter()
                .for_each(|seat| seated.entry(seat).or_default().push(decision.clone()));
        }
        let others = log.assignments().filter(|other| *other != findings.assignment);
        unknown.extend(
            others.map(|it| format!("The verdicts on the assignment `{it}` do not count.")),
        );

        let mut score = |seat: Seat| {
            let work = &findings.works[seat.team];
            let seats = |it: &SignOff| directory.seats(&it.id(), &meetings::party(it));
            let signoffs = work.signoffs.iter().filter(|it| seats(&it.signoff).contains(&seat));
            let whole = Member { name: work.team.name.clone(), id: String::new() };
            let member = work.team.members.get(seat.member).cloned().unwrap_or(whole);
            let others = Decisions(seated.remove(&seat).unwrap_or_default());
            Score::new(findings, work, member, signoffs.collect(), others)
        };
        let scores = Vec::from_iter(findings.works.iter().enumerate().map(|(team, work)| {
            let members = 0..work.team.members.len().max(1);
            Vec::from_iter(members.map(|member| score(Seat { team, member })))
        }));
        let strays = strays(findings, &scores);
        let is_lost =
            !strays.is_empty() || scores.iter().flatten().all(|score| !score.credit.has_met);
        let standing = |(work, scores)| Standing::new(findings, work, scores, is_lost);
        let standings = Vec::from_iter(findings.works.iter().zip(scores).map(standing));

        let total = |place: usize| standings[place].score.sum.total;
        let mut places = Vec::from_iter(0..standings.len());
        places.sort_by(|&a, &b| total(a).unwrap_or(-1.0).total_cmp(&total(b).unwrap_or(-1.0)));
        let totals = Vec::from_iter(places.iter().filter_map(|&place| total(place)));
        let upper = totals.get(totals.len() / 2);
        let median = upper.map(|upper| rounded(upper.midpoint(totals[(totals.len() - 1) / 2])));
        let absent =
            places.iter().filter(|&&it| findings.works[it].is_absent && total(it).is_none());
        let is_uploaded = findings.works.iter().any(|work| !work.is_absent);
        let lack = if is_uploaded { "no submission" } else { "no verdicts from a meeting" };
        let absent = Vec::from_iter(absent.map(|&place| {
            let Team { name, members, .. } = &findings.works[place].team;
            let students = Vec::from_iter(members.iter().map(|it| it.name.as_str())).join("; ");
            format!("{name} ({students}) has {lack}, and so no total.")
        }));
        let (graded, facts) = (standings.len() - absent.len(), facts(findings));
        let problems =
            [absent, strays, Vec::from_iter(unknown), findings.problems.clone()].concat();
        places.retain(|&place| !standings[place].open().is_empty());
        Ok(Results { standings, graded, totals, median, waiting: places, facts, problems })
    }
}

impl Standing {
    /// Purpose: puts together the `scores` for `work`, which is among `findings`. If a sign-off
    /// `is_lost` in the class, it may be this team's.
    ///
    /// Contract: `new : Findings, GradedWork, (listof Score), boolean -> Standing`
    fn new(
        findings: &Findings,
        work: &GradedWork,
        mut scores: Vec<Score>,
        is_lost: bool,
    ) -> Standing {
        let points = |score: &Score| {
            (
                score.sum,
                score.credit.credited,
                Vec::from_iter(score.marks.iter().map(|it| it.points)),
            )
        };
        let is_divided = scores.iter().any(|score| points(score) != points(&scores[0]));
        let is_lost =
            is_lost || work.team.is_unmatched || scores.iter().any(|score| score.credit.has_met);
        let (mut all, mut heads) = (Vec::<Doubt>::new(), BTreeMap::<_, Vec<Decision>>::new());
        for score in &mut scores {
            for doubt in doubts::of(findings, work, score, is_divided, is_lost) {
                score.is_held |= doubt.is_urgent && doubt.outcome.is_none();
                match all.iter_mut().find(|known| known.key == doubt.key) {
                    Some(known) => known.outcome = doubt.outcome.and(known.outcome),
                    None => all.push(doubt),
                }
            }
            for (topic, mut own) in score.decisions.all_heads() {
                let known = heads.entry(topic).or_default();
                own.retain(|head| known.iter().all(|other| other.id != head.id));
                known.extend(own);
            }
        }
        let score = scores.iter().find(|score| score.credit.credited).unwrap_or(&scores[0]).clone();
        let students =
            scores.iter().take(work.team.members.len()).map(|it| it.own.clone()).collect();
        Standing { score, scores, students, doubts: all, heads }
    }

    /// Purpose: lists the doubts that nobody has settled.
    ///
    /// Contract: `open : Standing -> (listof Doubt)`
    pub fn open(&self) -> Vec<&Doubt> {
        self.doubts.iter().filter(|doubt| doubt.outcome.is_none()).collect()
    }

    /// Purpose: lists the words of the flags that are open or upheld, each once.
    ///
    /// Contract: `flag_words : Standing -> (setof string)`
    pub fn flag_words(&self) -> BTreeSet<&str> {
        let standing = self.doubts.iter().filter(|it| it.outcome != Some(Outcome::Settled));
        standing.filter_map(|doubt| doubt.flag.as_deref()).collect()
    }
}

/// Purpose: says which sign-offs of `findings` belong to none of the `scores`.
///
/// Contract: `strays : Findings, (listof (listof Score)) -> (listof string)`
fn strays(findings: &Findings, scores: &[Vec<Score>]) -> Vec<String> {
    let taken = BTreeSet::from_iter(scores.iter().flatten().flat_map(|it| &it.terms.signed_as));
    let strays =
        findings.strays.iter().map(|it| &it.signoff).filter(|it| !taken.contains(&it.team));
    let say = |SignOff { reviewer, team, date, .. }: &SignOff| {
        format!(
            "{reviewer} signed off \"{team}\" on {date}, but that name matches no team. \
             If it is one of the teams here, give it to that team in `pegs mark`."
        )
    };
    strays.map(say).collect()
}

/// Purpose: states the terms on which `findings` become marks, so that none is assumed.
///
/// Contract: `facts : Findings -> (listof string)`
fn facts(findings: &Findings) -> Vec<String> {
    let rule = match findings.deadline {
        _ if !findings.needs_signoff => {
            "The sign-off rule was not applied: there is no term, and no --signoffs.".to_string()
        }
        None => "A sign-off on any day counts: there is no deadline.".to_string(),
        Some(deadline) => format!("A sign-off counts if it was made by {deadline}."),
    };
    let submissions =
        findings.works.iter().filter(|it| !it.is_absent).map(|work| &work.team.submission);
    let is_timed = |time: Option<_>| time.is_some() && findings.late.due.is_some();
    let untimed: Vec<_> = submissions.filter(|it| !it.late && !is_timed(it.handed_in)).collect();
    let lack = match untimed.iter().any(|it| it.handed_in.is_some()) {
        true => "have no deadline",
        false => "state no time",
    };
    let untimed = untimed.len();
    let late = format!("Submissions that count as in time, since they {lack}: {untimed}.");
    let late = (findings.late.applies() && untimed > 0).then_some(late);
    findings.is_project.then_some(rule).into_iter().chain(late).collect()
}
