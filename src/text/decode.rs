//! Bytes to lines of text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Problem, ReadError};
use crate::words::{FileCause, Fix};

const BYTES_PER_MB: usize = 1 << 20;

/// The largest file that any reader takes: 2 MiB.
pub const MAX_FILE_BYTES: usize = 2 * BYTES_PER_MB;

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The text is borrowed if it was UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = FileCause::FileTooLong { megabytes: MAX_FILE_BYTES / BYTES_PER_MB };
        return Err(Problem::new(cause).limit().into());
    }
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark_length..];
    let text = match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => text,
        None => Cow::Owned(decode_malformed(encoding, body)),
    };
    if text.contains('\0') {
        return Err(Problem::new(FileCause::NotText).help(Fix::SaveAsText).into());
    }
    Ok(text)
}

/// Reads what is not valid in its encoding as release 1 did, since its files must keep their meaning.
fn decode_malformed(encoding: &'static Encoding, body: &[u8]) -> String {
    if encoding == UTF_8 {
        // A file that two editors have touched can change its encoding from line to line.
        return body.split_inclusive(|&byte| byte == b'\n').map(utf8_or_windows_1252).collect();
    }
    // An odd last byte of UTF-16 gets a `�` of its own, even after half of a surrogate pair.
    let (pairs, odd_byte) = body.split_at(body.len() - body.len() % 2);
    [pairs, odd_byte].map(|part| decode_lossily(encoding, part)).concat()
}

fn decode_lossily<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    let (text, _had_errors) = encoding.decode_without_bom_handling(bytes);
    text
}

fn utf8_or_windows_1252(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => decode_lossily(WINDOWS_1252, line),
    }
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
