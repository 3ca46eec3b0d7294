//! Bytes to lines of text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Problem, ReadError};
use crate::words::{FileCause, Fix};

const BYTES_PER_MB: usize = 1 << 20;

/// The largest file that any reader takes: 2 MiB.
pub const MAX_FILE_BYTES: usize = 2 * BYTES_PER_MB;

/// Reads bytes in one encoding, with a `�` for each flaw, and leaves any byte order mark in.
type Decoder<'a> = &'a dyn Fn(&'static Encoding, &[u8]) -> String;

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The text is borrowed if it was UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_with(bytes, &|encoding, bytes| encoding.decode_without_bom_handling(bytes).0.into())
}

/// The same with another `decoder`. A browser has its own, and ours would add a sixth to the site.
pub(crate) fn decode_with<'a>(bytes: &'a [u8], decoder: Decoder) -> Result<Cow<'a, str>, ReadError> {
    check_length(bytes)?;
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark_length..];
    let text = match str::from_utf8(body) {
        _ if encoding != UTF_8 => Cow::Owned(utf16(encoding, body, decoder)),
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(line_by_line(body, decoder)),
    };
    check_is_text(&text)?;
    Ok(text)
}

/// Takes text as [`decode`] takes its bytes.
pub(crate) fn accept(text: &str) -> Result<&str, ReadError> {
    check_length(text.as_bytes())?;
    check_is_text(text)?;
    Ok(text.strip_prefix('\u{FEFF}').unwrap_or(text))
}

fn check_length(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = FileCause::FileTooLong { megabytes: MAX_FILE_BYTES / BYTES_PER_MB };
        return Err(Problem::new(cause).limit().into());
    }
    Ok(())
}

fn check_is_text(text: &str) -> Result<(), ReadError> {
    if text.contains('\0') {
        return Err(Problem::new(FileCause::NotText).help(Fix::SaveAsText).into());
    }
    Ok(())
}

/// As in release 1, an odd last byte gets a `�` of its own, even after half of a surrogate pair.
fn utf16(encoding: &'static Encoding, body: &[u8], decoder: Decoder) -> String {
    let (pairs, odd_byte) = body.split_at(body.len() - body.len() % 2);
    decoder(encoding, pairs) + &decoder(encoding, odd_byte)
}

/// As in release 1, a file that two editors have touched can change its encoding from line to line.
fn line_by_line(body: &[u8], decoder: Decoder) -> String {
    let decoded = |line| str::from_utf8(line).map_or_else(|_| decoder(WINDOWS_1252, line), String::from);
    body.split_inclusive(|&byte| byte == b'\n').map(decoded).collect()
}

/// The lines of a file, numbered from 1, without their endings.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A lone carriage return ends lines only in a file that has no other ending.
    let ending = if text.trim_end().contains('\n') || !text.contains('\r') { '\n' } else { '\r' };
    (1..).zip(text.split_terminator(ending).map(|line| line.trim_end_matches(['\r', '\n'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_is_borrowed() {
        for text in ["Zoë", "\u{FEFF}Zoë"] {
            assert!(matches!(decode(text.as_bytes()), Ok(Cow::Borrowed("Zoë"))));
        }
    }
}
