//! What of a user's text may be shown on a terminal.

/// Control characters, and those that reorder the text around them.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe for a terminal: tabs become spaces, and other control characters become `�`.
pub fn printable(text: &str) -> String {
    if !text.contains(is_unprintable) {
        return text.to_owned();
    }
    text.replace('\t', " ").replace(is_unprintable, "\u{FFFD}")
}
