//! What a person asks to have stored about some teams, and whether it still fits the marks.

use anyhow::{Context, Result, bail, ensure};

use crate::instructor::grade::decisions::{Party, Ruling};
use crate::instructor::grade::scoring::{Findings, GradedWork, Results, Score};

/// A save is what a person has decided, and what they saw when they did.
#[derive(serde::Deserialize)]
pub struct Save {
    /// What they decided. Only a meeting has a save without it, which signs.
    pub ruling: Option<Ruling>,
    /// The teams, each by its name and the fingerprint of its work.
    pub teams: Vec<Party>,
    /// The ids of the decisions that they had seen.
    pub known: Vec<String>,
}

impl Save {
    /// Purpose: gives its ruling, and those whom that is for, unless it is stale or could not count
    /// among the `results` of `findings`.
    ///
    /// Contract: `checked : Save, Findings, Results -> Result<(Ruling, (listof Party))>`
    pub fn checked(self, findings: &Findings, results: &Results) -> Result<(Ruling, Vec<Party>)> {
        let ruling = self.ruling.filter(|_| !self.teams.is_empty());
        let (ruling, mut parties) =
            (ruling.context("a save needs a ruling and a team")?, Vec::new());
        for Party { team, seen, .. } in &self.teams {
            let place =
                findings.works.iter().position(|it| it.team.name == *team && it.seen == *seen);
            let changed = format!("the class was graded again, and the work of {team} changed");
            let place = place.with_context(|| format!("{changed}. Look at it again"))?;
            let (work, standing) = (&findings.works[place], &results.standings[place]);
            check(&ruling, findings, work)?;
            parties.push(party(&ruling, work, standing.scores.iter(), &self.known)?);
        }
        Ok((ruling, parties))
    }
}

/// Purpose: lists the rulings that would accept each unconfirmed mark among the `results` of
/// `findings`, each with those whom it is for.
///
/// Contract: `acceptances : Findings, Results -> Result<(listof (Ruling, Party))>`
pub fn acceptances(findings: &Findings, results: &Results) -> Result<Vec<(Ruling, Party)>> {
    let mut all = Vec::new();
    for (work, standing) in findings.works.iter().zip(&results.standings) {
        let known = Vec::from_iter(standing.known.clone());
        for (place, criterion) in findings.criteria.iter().enumerate() {
            let (item, share) = (criterion.key.clone(), Some(work.verdicts[place].share));
            let ruling = Ruling::Item { item, share, comment: String::new() };
            let waiting = standing.scores.iter().filter(|it| it.marks[place].unconfirmed);
            if waiting.clone().next().is_some() {
                all.push((ruling.clone(), party(&ruling, work, waiting, &known)?));
            }
        }
    }
    Ok(all)
}

/// Purpose: gives the party of `ruling`: those students of `work` who have these `scores`. It refuses
/// to replace a decision that is not `known`.
///
/// Contract: `party : Ruling, GradedWork, (listof Score), (listof string) -> Result<Party>`
fn party<'a>(
    ruling: &Ruling,
    work: &GradedWork,
    scores: impl Iterator<Item = &'a Score>,
    known: &[String],
) -> Result<Party> {
    let (team, seen) = (work.team.name.clone(), work.seen.clone());
    let mut party = Party { team, seen, ..Party::default() };
    for Score { decisions, own, .. } in scores {
        party.replaces.extend(decisions.replaced_by(ruling, &party.team, known)?);
        party.students.extend(work.team.members.iter().find(|it| **it == own.member).cloned());
    }
    party.replaces.sort();
    party.replaces.dedup();
    Ok(party)
}

/// Purpose: refuses `ruling` if it could not count for `work`, which is among `all` findings.
///
/// Contract: `check : Ruling, Findings, GradedWork -> Result<()>`
fn check(ruling: &Ruling, all: &Findings, work: &GradedWork) -> Result<()> {
    let has = |who: &String| work.team.members.iter().any(|member| member.known_as() == who);
    match ruling {
        Ruling::Adjustment { student: Some(who), .. } | Ruling::Explained { student: who, .. }
            if !has(who) =>
        {
            bail!("{} has no such student", work.team.name)
        }
        Ruling::Item { item, .. } => ensure!(all.bears_on_marks(ruling), "{item} is not graded"),
        Ruling::Adjustment { amount: Some(amount), .. } => {
            let most = all.possible();
            ensure!(amount.of(most).abs() <= most, "an adjustment must be from -{most} to {most}");
        }
        Ruling::SignedAs { name: Some(name) } => ensure!(
            all.strays.iter().chain(&work.signoffs).any(|it| it.signoff.team == *name),
            "no sign-off that lacks a team has the name \"{name}\""
        ),
        _ => {}
    }
    Ok(())
}
