//! An amount of points, as a person writes it.

use anyhow::{Context, Error, Result, ensure};
use serde::{Deserialize, Serialize};

/// An amount is written as a number of points, or as a percentage such as `"-10%"`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "String")]
pub enum Amount {
    Points(f64),
    Percent(f64),
}

impl Amount {
    /// Purpose: tells how many points the amount is, for work that earned `points`.
    ///
    /// Contract: `of : Amount, number -> number`
    pub fn of(self, points: f64) -> f64 {
        match self {
            Amount::Points(fixed) => fixed,
            Amount::Percent(percent) => points * percent / 100.0,
        }
    }
}

impl TryFrom<toml::Value> for Amount {
    type Error = Error;

    /// Purpose: reads a number, or a number or a percentage in quotes.
    ///
    /// Contract: `try_from : toml::Value -> Result<Amount>`
    fn try_from(value: toml::Value) -> Result<Amount> {
        let text = value.as_str().map_or(value.to_string(), |text| text.trim().replace('−', "-"));
        let number = text.strip_suffix('%').unwrap_or(&text).trim().parse::<f64>().ok();
        let number = number.filter(|number| number.is_finite());
        let number =
            number.context("this must be a number, such as 2.5, or a percentage, \"10%\"")?;
        if !text.ends_with('%') {
            return Ok(Amount::Points(number));
        }
        ensure!(number.abs() <= 100.0, "a percentage must be from -100% to 100%");
        Ok(Amount::Percent(number))
    }
}

impl From<Amount> for String {
    /// Purpose: writes `amount` as a person would.
    ///
    /// Contract: `from : Amount -> string`
    fn from(amount: Amount) -> String {
        match amount {
            Amount::Points(points) => points.to_string(),
            Amount::Percent(percent) => format!("{percent}%"),
        }
    }
}
