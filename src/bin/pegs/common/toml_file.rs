//! What the TOML files that a person edits share: a version, and errors that name their line.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use toml::Spanned;

/// The size of the largest such file.
pub const MAX_BYTES: u64 = 16 << 20;

/// A TOML file is some text, with the name by which its owner knows it.
pub struct TomlFile<'a> {
    /// Where it was read from.
    pub path: &'a Path,
    /// What it says.
    pub text: &'a str,
}

/// A versioned file is any that says which format it is in.
#[derive(serde::Deserialize)]
struct Versioned {
    /// The format's number.
    version: Option<Spanned<u32>>,
}

impl TomlFile<'_> {
    /// Purpose: reads the whole file, once its version is known to be one that we understand.
    ///
    /// Contract: `parse : TomlFile -> Result<T>`
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let located = |error: toml::de::Error| {
            self.fault(error.span().map_or(0, |span| span.start), error.message())
        };
        match toml::from_str::<Versioned>(self.text).map_err(located)?.version {
            None => Err(self.fault(0, "the file must start with `version = 1`")),
            Some(version) if *version.get_ref() != 1 => {
                Err(self
                    .fault(version.span().start, "this pegs reads only `version = 1`: update pegs"))
            }
            Some(_) => toml::from_str(self.text).map_err(located),
        }
    }

    /// Purpose: makes an error that says `what` is wrong with the line that holds byte `at`.
    ///
    /// Contract: `fault : TomlFile, number, string -> anyhow::Error`
    pub fn fault(&self, at: usize, what: &str) -> anyhow::Error {
        let above = self.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let line = self.text.lines().nth(above).unwrap_or_default();
        anyhow!("{}, line {}: {what}\n    {line}", self.path.display(), above + 1)
    }

    /// Purpose: gives `number`, which stands at byte `at`, if it lies from `least` to `most`.
    ///
    /// Contract: `within : TomlFile, number, number, number, number -> Result<number>`
    pub fn within(&self, at: usize, number: f64, least: f64, most: f64) -> Result<f64> {
        let what = format!("this must be a number from {least} to {most}");
        ensure!((least..=most).contains(&number), self.fault(at, &what));
        Ok(number)
    }
}
