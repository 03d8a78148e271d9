//! A class's marks as they stand: the grader's findings, with all that people have decided.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::directory::Found;
use super::doubts::{self, Doubt};
use super::findings::{Findings, Work};
use super::records::marks;
use super::records::verdicts::{Log, Outcome};
use super::report::gradebook::Gradebook;
use super::ruling::{Event, Ruling};
use super::score::Score;
use super::signoffs::Signed;
use super::teams::Team;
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
    /// The gradebook with the marks in it, if there is one.
    pub gradebook: Option<Vec<u8>>,
}

/// A standing is one team's score, and what needs a person.
#[derive(Clone, PartialEq, Serialize)]
pub struct Standing {
    /// The score.
    #[serde(flatten)]
    pub score: Score,
    /// Its flags and doubts, settled or not.
    pub doubts: Vec<Doubt>,
}

impl Results {
    /// Purpose: works out the marks from `findings`, the `log`, and `marks.toml` in the folder `out`.
    ///
    /// Contract: `of : Findings, Log, Path, Gradebook or false -> Result<Results>`
    pub fn of(
        findings: &Findings,
        log: &Log,
        out: &Path,
        gradebook: Option<&Gradebook>,
    ) -> Result<Results> {
        let (rulings, unknown) = rulings(findings, log, out)?;
        let standing = |(work, ruling)| Standing::new(findings, work, ruling);
        let standings: Vec<_> = findings.works.iter().zip(rulings).map(standing).collect();
        let problems = [absent(findings), strays(findings, &standings), unknown];
        let problems = [problems.concat(), findings.problems.clone()].concat();
        let mut results = Results { standings, facts: facts(findings), problems, gradebook: None };
        if let Some(gradebook) = gradebook {
            let totals = results.certain_totals(findings);
            let totals = Vec::from_iter(totals.iter().map(|(team, total)| (team, *total)));
            let filling = gradebook.fill(&totals, findings.possible());
            results.facts.push(filling.summary);
            results.problems.extend(filling.problems);
            results.gradebook = Some(filling.bytes);
        } else if out.join("gradebook.csv").exists() {
            let problem = "gradebook.csv is from an earlier run. Give --gradebook to renew it.";
            results.problems.push(problem.into());
        }
        Ok(results)
    }

    /// Purpose: lists the totals that may go into a gradebook, with a team of one for each student
    /// who is known. It leaves out work that has no total. It also leaves out work that fits nobody
    /// in the roster and has no credit, since its sign-off may be under the name of its real team.
    ///
    /// Contract: `certain_totals : Results, Findings -> (listof (Team, number))`
    fn certain_totals(&self, findings: &Findings) -> Vec<(Team, f64)> {
        let mut totals = Vec::new();
        for (Work { team, .. }, Standing { score, .. }) in
            findings.works.iter().zip(&self.standings)
        {
            if team.members.is_empty() && (score.credited || !team.is_unmatched) {
                totals.extend(score.sum.total.map(|total| (team.clone(), total)));
            }
            for (member, student) in team.members.iter().zip(&score.students) {
                let alone = Team { members: vec![member.clone()], ..team.clone() };
                totals.extend(student.sum.total.map(|total| (alone, total)));
            }
        }
        totals
    }
}

impl Standing {
    /// Purpose: works out how `work`, which is among `findings`, stands under `ruling`.
    ///
    /// Contract: `new : Findings, Work, Ruling -> Standing`
    fn new(findings: &Findings, work: &Work, mut ruling: Ruling) -> Standing {
        let other_name = ruling.terms().signed_as;
        let adopted =
            findings.strays.iter().filter(|it| Some(&it.signoff.team) == other_name.as_ref());
        let mut signoffs: Vec<&Signed> = work.signoffs.iter().chain(adopted).collect();
        signoffs.sort_by_key(|it| (it.signoff.date, it.signoff.recorded));
        ruling.add(signoffs.iter().flat_map(|it| Event::signed(&it.signoff)));
        let score = Score::new(findings, work, &signoffs, ruling);
        Standing { doubts: doubts::all(findings, work, &score), score }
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

/// Purpose: gives the ruling on each work of `findings`, from the `log` and from `marks.toml` in
/// `out`. It also says which of the log's verdicts count for nobody.
///
/// Contract: `rulings : Findings, Log, Path -> Result<((listof Ruling), (listof string))>`
fn rulings(findings: &Findings, log: &Log, out: &Path) -> Result<(Vec<Ruling>, Vec<String>)> {
    let directory = findings.directory();
    let mut rulings = marks::read(&out.join("marks.toml"), &directory, &findings.criteria)?;
    let mut problems = BTreeSet::new();
    for slip in log.slips() {
        for subject in &slip.teams {
            let (team, other) = (&subject.team, &slip.assignment);
            let why = match directory.find(team) {
                _ if *other != findings.assignment => format!("are for the assignment `{other}`"),
                Found::At(place) => {
                    rulings[place].add([Event::saved(slip, subject)]);
                    continue;
                }
                Found::Absent | Found::Unknown => "match no submission".into(),
            };
            problems.insert(format!("The verdicts on \"{team}\" {why}, and do not count."));
        }
    }
    Ok((rulings, problems.into_iter().collect()))
}

/// Purpose: says which teams of `findings` handed in nothing.
///
/// Contract: `absent : Findings -> (listof string)`
fn absent(findings: &Findings) -> Vec<String> {
    let mut said = Vec::new();
    for entry in &findings.absent {
        let students = Vec::from_iter(entry.members.iter().map(|it| it.name.as_str())).join("; ");
        said.push(format!("{} ({students}) has no submission, and so no mark.", entry.team));
    }
    said
}

/// Purpose: says which sign-offs of `findings` belong to none of the `standings`.
///
/// Contract: `strays : Findings, (listof Standing) -> (listof string)`
fn strays(findings: &Findings, standings: &[Standing]) -> Vec<String> {
    let taken = BTreeSet::from_iter(standings.iter().flat_map(|it| &it.score.terms.signed_as));
    let strays =
        findings.strays.iter().map(|it| &it.signoff).filter(|it| !taken.contains(&it.team));
    let say = |SignOff { reviewer, team, date, .. }: &SignOff| {
        format!(
            "{reviewer} signed off \"{team}\" on {date}, but that name matches no submission. \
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
            "The sign-off rule was not applied: no --signoffs was given.".to_string()
        }
        None => "A sign-off on any day counts: the rubric has no deadline.".to_string(),
        Some(deadline) => format!("A sign-off counts if it was made by {deadline}."),
    };
    let submissions = findings.works.iter().map(|work| &work.team.submission);
    let is_timed = |time: Option<_>| time.is_some() && findings.late.due.is_some();
    let untimed: Vec<_> = submissions.filter(|it| !it.late && !is_timed(it.handed_in)).collect();
    let lack = match untimed.iter().any(|it| it.handed_in.is_some()) {
        true => "have no `due` in the rubric",
        false => "state no time",
    };
    let untimed = untimed.len();
    let late = format!("Submissions that count as in time, since they {lack}: {untimed}.");
    let late = (findings.late.applies() && untimed > 0).then_some(late);
    findings.is_project.then_some(rule).into_iter().chain(late).collect()
}
