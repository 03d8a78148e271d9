//! From the bytes of a file to its text.

use super::outcome::Error;

/// Purpose: gives the text that `bytes` hold as UTF-8 or UTF-16, less any byte-order mark.
///
/// Contract: `decode : (listof byte) -> Result<string>`
///
/// ```
/// # use pegs::read::decode;
/// assert_eq!(decode(b"\xEF\xBB\xBFoox").unwrap(), "oox");
/// assert_eq!(decode(b"\xFF\xFEo\0o\0x\0").unwrap(), "oox");
/// assert!(decode(b"PK\x03\x04\0\0").is_err());
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    Ok(text.trim_start_matches('\u{FEFF}').to_string())
}

/// Purpose: gives the text that `bytes` hold as UTF-8, or names the first line that is not that.
///
/// Contract: `utf8 : (listof byte) -> Result<string>`
fn utf8(bytes: &[u8]) -> Result<String, Error> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_string()),
        Err(_) if bytes.contains(&0) => Err(not_text()),
        Err(fault) => {
            let line = bytes[..fault.valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(Error::new(format!(
                "line {line} has a character that is not in UTF-8: save the file again, and \
                 choose UTF-8 as its encoding"
            )))
        }
    }
}

/// Purpose: gives the text that `bytes` hold as UTF-16, where `join` makes one unit of two bytes.
///
/// Contract: `utf16 : (listof byte), ((byte, byte) -> number) -> Result<string>`
fn utf16(bytes: &[u8], join: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(not_text());
    };
    char::decode_utf16(pairs.iter().copied().map(join))
        .collect::<Result<_, _>>()
        .map_err(|_| not_text())
}

/// Purpose: refuses a picture, a word processor's document, or anything else that is not text.
///
/// Contract: `not_text : -> Error`
fn not_text() -> Error {
    Error::new("this is not plain text: save it from a text editor, with UTF-8 as its encoding")
}
