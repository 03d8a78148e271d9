//! The encoding of a table. It is never guessed, and a table is written back as it was saved.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, ensure};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::common::text;

/// An encoding says which bytes stand for which letters. Its name is such as `windows-1252`.
#[derive(Clone, Copy)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A form is how one file was saved.
pub struct Form {
    /// Its encoding.
    encoding: &'static encoding_rs::Encoding,
    /// Whether it opens with a byte-order mark.
    is_marked: bool,
}

impl Form {
    /// Purpose: gives the text and the form of a table's `bytes`. They are read in the encoding that
    /// was `named` only if they are neither UTF-8 nor marked.
    ///
    /// Contract: `decode : (listof byte), Encoding or false -> Result<(string, Form)>`
    pub fn decode(bytes: &[u8], named: Option<Encoding>) -> Result<(String, Form)> {
        let usual = named.filter(|_| text::decode(bytes).is_err()).map_or(UTF_8, |it| it.0);
        let text = text::decode_as(bytes, usual).map_err(|why| {
            anyhow!(
                "{why}. A spreadsheet calls that \"CSV UTF-8\". Or name the encoding that it has, \
                 as in --encoding windows-1252, or encoding = \"windows-1252\" in term.toml"
            )
        })?;
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        Ok((text, Form { encoding: marked.unwrap_or(usual), is_marked: marked.is_some() }))
    }

    /// Purpose: turns `text` back into bytes of this form.
    ///
    /// Contract: `encode : Form, string -> Result<(listof byte)>`
    pub fn encode(&self, text: &str) -> Result<Vec<u8>> {
        let text = if self.is_marked { format!("\u{feff}{text}") } else { text.into() };
        Ok(match self.encoding {
            wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            narrow => {
                let (bytes, _, is_lossy) = narrow.encode(&text);
                let name = narrow.name();
                ensure!(!is_lossy, "the table can't be written in {name}: save it as UTF-8");
                bytes.into_owned()
            }
        })
    }
}

impl FromStr for Encoding {
    type Err = Error;

    /// Purpose: finds the encoding that a browser calls `name`.
    ///
    /// Contract: `from_str : string -> Result<Encoding>`
    fn from_str(name: &str) -> Result<Encoding> {
        let found = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        found.map(Encoding).with_context(|| {
            format!(
                "no encoding is called `{name}`. Some are windows-1252, macintosh and shift_jis"
            )
        })
    }
}
