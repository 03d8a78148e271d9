//! Text as editors and spreadsheets save it, and back again in the same form.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The largest rubric, roster, gradebook or file of marks, in bytes.
const LARGEST: u64 = 16 << 20;

/// A form is how a file spells its text in bytes.
#[derive(Clone, Copy)]
pub struct Form {
    /// Which bytes stand for which letters.
    encoding: &'static Encoding,
    /// Whether the file opens with a byte-order mark.
    marked: bool,
}

/// Purpose: turns `bytes` into text: as their byte-order mark says, or else as UTF-8, or else as
/// Windows-1252, which is what Excel writes.
///
/// Contract: `decode : (listof byte) -> (string, Form)`
pub fn decode(bytes: &[u8]) -> (String, Form) {
    let usual = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, encoding, _) = usual.decode(bytes);
    (text.into_owned(), Form { encoding, marked: Encoding::for_bom(bytes).is_some() })
}

/// Purpose: turns `text` back into bytes of the given `form`.
///
/// Contract: `encode : string, Form -> (listof byte)`
pub fn encode(text: &str, form: Form) -> Vec<u8> {
    let text = if form.marked { format!("\u{feff}{text}") } else { text.to_string() };
    match form.encoding {
        wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        narrow => narrow.encode(&text).0.into_owned(),
    }
}

/// Purpose: gives the text of the instructor's file at `path`.
///
/// Contract: `read : Path -> Result<(string, Form)>`
pub fn read(path: &Path) -> Result<(String, Form)> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
        .with_context(|| format!("could not read {name}"))?;
    ensure!(bytes.len() as u64 <= LARGEST, "{name} is over 16 MiB: is it the right file?");
    let (text, form) = decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "{name} is not plain text. If it is a workbook, save it as \"CSV UTF-8\""
    );
    Ok((text, form))
}
