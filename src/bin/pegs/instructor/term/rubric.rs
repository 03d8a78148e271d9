//! The rubric: what each item is worth, when the work was due, and what lateness costs.

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::civil::Date;
use pegs::review::Brief;
use serde::Deserialize;
use toml::Spanned;

use super::late::Policy;
use crate::common::dates;
use crate::common::toml_file::TomlFile;

/// What the file says before anyone has changed it. It leaves every figure as the assignment has it.
pub const DEFAULT: &str = include_str!("rubric.toml");

/// A rubric is the sections of that file. What it leaves out comes from the assignment.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub review: ReviewSection,
    pub points: Figures,
    pub exercises: Figures,
    pub late: Policy,
    pub limits: Figures,
}

/// Figures are a list of names, each with a number.
type Figures = BTreeMap<Spanned<String>, f64>;

/// The review's section holds its deadline.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewSection {
    #[serde(default, deserialize_with = "dates::day")]
    pub deadline: Option<Date>,
}

impl Rubric {
    /// Purpose: reads the rubric in `file`. The names of the course's `exercises` are checked if
    /// there are any.
    ///
    /// Contract: `parse : TomlFile, (listof string) -> Result<Rubric>`
    pub fn parse(file: &TomlFile, exercises: &[&str]) -> Result<Rubric> {
        let rubric: Rubric = file.parse()?;
        let exercises =
            if exercises.is_empty() { Vec::new() } else { [&["each"], exercises].concat() };
        for (section, known, range) in [
            (&rubric.points, &Brief::PARTS[..], 0.0..=10_000.0),
            (&rubric.exercises, &exercises, 0.0..=10_000.0),
            (&rubric.limits, &["seconds"], 0.1..=600.0),
        ] {
            for (name, &number) in section {
                if !known.is_empty() {
                    file.among(name, known)?;
                }
                file.within(name.span().start, number, range.clone())?;
            }
        }
        Ok(rubric)
    }
}
