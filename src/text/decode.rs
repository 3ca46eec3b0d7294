//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Problem, ReadError};

/// The largest file that any reader takes: 2 MiB.
pub const MAX_FILE_BYTES: usize = 2 << 20;

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The text is borrowed if it was UTF-8.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::new(format!("the file is past the limit of {} MB", MAX_FILE_BYTES >> 20))
            .limit()
            .into());
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    let text = if encoding != UTF_8 {
        Cow::Owned(encoding.decode_without_bom_handling(bytes).0.into_owned())
    } else if let Ok(text) = str::from_utf8(bytes) {
        Cow::Borrowed(text)
    } else {
        // Line by line, since a file that two editors have touched can be in both encodings.
        let line = |line| {
            str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
        };
        Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect())
    };
    if text.contains('\0') {
        return Err(Problem::new("this is not a text file").help("save it as plain text, in UTF-8").into());
    }
    Ok(text)
}

/// The lines of a file, numbered from 1, without their endings.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ending = if text.trim_end().contains('\n') || !text.contains('\r') { '\n' } else { '\r' };
    (1..).zip(text.split_terminator(ending).map(|line| line.trim_end_matches(['\r', '\n'])))
}

/// Control characters, and those that reorder the text around them.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe for a terminal: tabs become spaces, and other control characters become `�`.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_unprintable, "\u{FFFD}")
}
