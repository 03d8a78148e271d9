//! A class's marks as they stand: the grader's findings, with all that people have decided.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::doubts::{self, Doubt};
use super::findings::{Findings, GradedWork};
use super::score::{Own, Score};
use super::signed::Signed;
use crate::instructor::grade::decisions::{
    Decision, Directory, Log, Outcome, Seat, marks, meetings,
};
use crate::review::signoff::SignOff;

/// Results are all that is reported about a class, beside its findings.
#[derive(Default)]
pub struct Results {
    /// How each work of the findings stands, in turn.
    pub standings: Vec<Standing>,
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

        let places = 0..findings.works.len();
        let scores =
            Vec::from_iter(places.map(|team| scores(findings, &directory, team, &mut seated)));
        let strays = strays(findings, &scores);
        let is_lost = !strays.is_empty() || scores.iter().flatten().all(|score| !score.has_met);
        let standing = |(work, scores)| Standing::new(findings, work, scores, is_lost);
        let standings = Vec::from_iter(findings.works.iter().zip(scores).map(standing));
        let absent = absent(findings, &standings);
        let problems =
            [absent, strays, Vec::from_iter(unknown), findings.problems.clone()].concat();
        Ok(Results { standings, facts: facts(findings), problems })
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
            (score.sum, score.credited, Vec::from_iter(score.marks.iter().map(|it| it.points)))
        };
        let is_divided = scores.iter().any(|score| points(score) != points(&scores[0]));
        let is_lost = is_lost || work.team.is_unmatched || scores.iter().any(|score| score.has_met);
        let (mut all, mut heads) = (Vec::<Doubt>::new(), BTreeMap::<_, Vec<Decision>>::new());
        for score in &mut scores {
            for doubt in doubts::all(findings, work, score, is_divided, is_lost) {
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
        let score = scores.iter().find(|score| score.credited).unwrap_or(&scores[0]).clone();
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

/// Purpose: gives the score in each seat of the `team` at this place in `findings`, from the
/// sign-offs that `directory` gives to that seat, and the other decisions that are `seated` there.
///
/// Contract: `scores : Findings, Directory, number, (mapof Seat (listof Decision)) -> (listof Score)`
fn scores(
    findings: &Findings,
    directory: &Directory,
    team: usize,
    seated: &mut BTreeMap<Seat, Vec<Decision>>,
) -> Vec<Score> {
    let work = &findings.works[team];
    let score = |member: usize| {
        let seat = Seat { team, member };
        let is_own = |it: &&Signed| {
            directory.seats(&it.signoff.id(), &meetings::party(&it.signoff)).contains(&seat)
        };
        let (signoffs, others) = (work.signoffs.iter().filter(is_own), seated.remove(&seat));
        Score::new(
            findings,
            work,
            work.team.members.get(member),
            signoffs.collect(),
            others.unwrap_or_default(),
        )
    };
    (0..work.team.members.len().max(1)).map(score).collect()
}

/// Purpose: says which teams of `findings` handed in nothing, and have no total in `standings`.
///
/// Contract: `absent : Findings, (listof Standing) -> (listof string)`
fn absent(findings: &Findings, standings: &[Standing]) -> Vec<String> {
    let all = findings.works.iter().zip(standings);
    let absent =
        all.filter(|(work, standing)| work.is_absent && standing.score.sum.total.is_none());
    let say = |(work, standing): (&GradedWork, &Standing)| {
        let students =
            Vec::from_iter(standing.students.iter().map(|it| it.name.as_str())).join("; ");
        format!("{} ({students}) has no submission, and so no total.", work.team.name)
    };
    absent.map(say).collect()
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
