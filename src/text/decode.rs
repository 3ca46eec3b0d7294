//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use super::{Problem, ReadError};

/// The largest file that any reader takes: 2 MiB.
pub const MAX_FILE_BYTES: usize = 2 << 20;

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252. The text is borrowed if it was UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::new(format!("the file is past the limit of {} MB", MAX_FILE_BYTES >> 20))
            .limit()
            .into());
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes)),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes)),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).map_or_else(
            // Line by line, since a file that two editors have touched can be in both encodings.
            |_| Cow::Owned(rest.split_inclusive(|&byte| byte == b'\n').map(utf8_or_windows_1252).collect()),
            Cow::Borrowed,
        ),
    };
    if text.contains('\0') {
        return Err(Problem::new("this is not a text file").help("save it as plain text, in UTF-8").into());
    }
    Ok(text)
}

// A general decoder's tables would be a fifth of the page's download.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).chain(odd.iter().map(|_| 0xFFFD)).collect();
    String::from_utf16_lossy(&units)
}

fn utf8_or_windows_1252(line: &[u8]) -> Cow<'_, str> {
    // The bytes 0x80 to 0x9F. All others are as in Unicode.
    const HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let letter = |&byte: &u8| {
        byte.checked_sub(0x80).and_then(|place| HIGH.chars().nth(place.into())).unwrap_or(byte.into())
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(letter).collect(), Cow::Borrowed)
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
