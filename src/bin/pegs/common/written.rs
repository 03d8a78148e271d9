//! What a person writes in a TOML file or an option: a version, amounts, days and deadlines. An
//! error names its line.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, ensure};
use jiff::civil::{Date, DateTime};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use toml::Spanned;
use toml::de::DeTable;

/// The size of the largest such file.
pub const MAX_BYTES: u64 = 16 << 20;

/// A TOML file is some text, with the name by which its owner knows it.
pub struct TomlFile<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl TomlFile<'_> {
    /// Purpose: reads the whole file, once its version is known to be one that we understand.
    ///
    /// Contract: `parse : TomlFile -> Result<T>`
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let located = |error: toml::de::Error| {
            self.fault(error.span().map_or(0, |span| span.start), error.message())
        };
        let mut table = DeTable::parse(self.text).map_err(located)?;
        let version = table.get_mut().remove("version");
        let version =
            version.ok_or_else(|| self.fault(0, "the file must start with `version = 1`"))?;
        ensure!(
            &self.text[version.span()] == "1",
            self.fault(version.span().start, "this pegs reads only `version = 1`: update pegs")
        );
        T::deserialize(toml::de::Deserializer::from(table)).map_err(located)
    }

    /// Purpose: makes an error that says `what` is wrong with the line that holds byte `at`.
    ///
    /// Contract: `fault : TomlFile, number, string -> anyhow::Error`
    pub fn fault(&self, at: usize, what: &str) -> anyhow::Error {
        let above = self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let line = self.text.lines().nth(above).unwrap_or_default();
        anyhow!("{}, line {}: {what}\n    {line}", self.path.display(), above + 1)
    }

    /// Purpose: refuses `number`, which stands at byte `at`, unless it is in `range`.
    ///
    /// Contract: `within : TomlFile, number, number, RangeInclusive<number> -> Result<()>`
    pub fn within(&self, at: usize, number: f64, range: RangeInclusive<f64>) -> Result<()> {
        let what = format!("this must be a number from {} to {}", range.start(), range.end());
        range.contains(&number).then_some(()).ok_or_else(|| self.fault(at, &what))
    }

    /// Purpose: finds the place of `name` among those that are `known`.
    ///
    /// Contract: `among : TomlFile, Spanned<string>, (listof string) -> Result<number>`
    pub fn among(&self, name: &Spanned<String>, known: &[&str]) -> Result<usize> {
        let (at, name) = (name.span().start, name.get_ref());
        let what = format!("nothing here is called `{name}`. Choose from {}", known.join(", "));
        known.iter().position(|it| it == name).ok_or_else(|| self.fault(at, &what))
    }
}

/// A deadline is the last moment that is in time. A day alone means the end of that day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "String")]
pub struct Deadline(pub DateTime);

/// Purpose: finds the day that `text` names. The year comes first, so no order has to be guessed.
///
/// Contract: `read_date : string -> Result<Date>`
pub fn read_date(text: &str) -> Result<Date> {
    let date = Date::strptime("%Y-%m-%d", text.trim().replace('/', "-")).ok();
    date.filter(|date| date.year() > 999)
        .context("write a real day, year first and with no time, as in 2030-10-18")
}

/// Purpose: reads a day from a file, in quotes or not.
///
/// Contract: `day : Deserializer -> Result<T>`
pub fn day<'de, D: Deserializer<'de>, T: From<Date>>(input: D) -> Result<T, D::Error> {
    read_date(&text_of(&toml::Value::deserialize(input)?)).map(T::from).map_err(de::Error::custom)
}

/// Purpose: gives what `value` says, if it is text or one of TOML's dates.
///
/// Contract: `text_of : toml::Value -> string`
fn text_of(value: &toml::Value) -> String {
    let bare = value.as_datetime().map(ToString::to_string);
    value.as_str().map(String::from).or(bare).unwrap_or_default()
}

impl FromStr for Deadline {
    type Err = Error;

    /// Purpose: reads the deadline that an option gives.
    ///
    /// Contract: `from_str : string -> Result<Deadline>`
    fn from_str(text: &str) -> Result<Deadline> {
        Deadline::try_from(toml::Value::from(text))
    }
}

impl TryFrom<toml::Value> for Deadline {
    type Error = Error;

    /// Purpose: reads a day, or a day and a time of day, in quotes or not.
    ///
    /// Contract: `try_from : toml::Value -> Result<Deadline>`
    fn try_from(value: toml::Value) -> Result<Deadline> {
        let text = text_of(&value).trim().replace('T', " ");
        let (day, time) = text.split_once(' ').unwrap_or((&text, "23:59:59"));
        let time = time.trim();
        let is_plain = time.contains(':') && time.chars().all(|c| c.is_ascii_digit() || c == ':');
        let moment = read_date(day).ok().zip(time.parse().ok().filter(|_| is_plain));
        let (day, time) =
            moment.context("write a deadline like 2030-11-15 or 2030-11-15 17:00, with no zone")?;
        Ok(Deadline(day.to_datetime(time)))
    }
}

impl fmt::Display for Deadline {
    /// Purpose: writes the day, and the time unless it is the day's end.
    ///
    /// Contract: `fmt : Deadline, Formatter -> fmt::Result`
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{} {}", self.0.date(), self.0.time());
        out.write_str(text.strip_suffix(" 23:59:59").or(text.strip_suffix(":00")).unwrap_or(&text))
    }
}

impl From<Deadline> for String {
    /// Purpose: writes `deadline` as a person would.
    ///
    /// Contract: `from : Deadline -> string`
    fn from(deadline: Deadline) -> String {
        deadline.to_string()
    }
}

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
