//! What the TOML files that a person edits share: a version, and errors that name their line.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

/// The size of the largest such file.
pub const MAX_BYTES: u64 = 16 << 20;

/// A TOML file is some text, with the name by which its owner knows it.
pub struct TomlFile<'a> {
    /// Where it was read from.
    pub path: &'a Path,
    /// What it says.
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
        T::deserialize(Deserializer::from(table)).map_err(located)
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
