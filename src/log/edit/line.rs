//! Puts text on one line. It needs no readable log, so it can mend one that is not.

use super::draft::Draft;
use crate::Log;
use crate::words::Failure;

/// `text` with `content` on one line, whose comment stays.
pub(crate) fn with_line(text: &str, number: usize, content: &str) -> Result<String, Failure> {
    let mut draft = Draft::of_text(text);
    if !(1..draft.end()).contains(&number) {
        return Err(Failure::NoSuchLine { line: number });
    }
    if content.contains(['\n', '\r']) {
        return Err(Failure::NotOneLine);
    }
    draft.reword(number, content);
    for replies in Log::parse(text).map_or(Vec::new(), |log| log.replies_displaced_by(number, content)) {
        draft.erase(replies);
    }
    Ok(draft.text())
}
