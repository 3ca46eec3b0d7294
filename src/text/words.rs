//! Splits text into words and punctuation, and gives each word a key that ignores how it was typed.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::Problem;
use super::problem::shortened;

/// A word, or one of `, : ( ) /`. A semicolon has the key of a comma.
#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    /// Composed, in lower case, and without a closing dot.
    pub key: Cow<'a, str>,
    /// The token's bytes in its line.
    pub span: Range<usize>,
    /// Whether a hyphen ties it to the word before.
    pub hyphenated: bool,
    /// Whether it ends in a dot, as `Rev.` does.
    pub dotted: bool,
}

impl Token<'_> {
    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    pub fn is_word(&self) -> bool {
        !matches!(self.key.as_bytes(), [b',' | b':' | b'(' | b')' | b'/'])
    }

    /// The value of a word of digits, or `u32::MAX` if it is larger.
    pub fn number(&self) -> Option<u32> {
        self.key.bytes().all(|byte| byte.is_ascii_digit()).then(|| self.key.parse().unwrap_or(u32::MAX))
    }

    pub fn verb(&self) -> Option<Verb> {
        Some(match &*self.key {
            "suggest" | "suggests" | "suggested" | "suggesting" => Verb::Suggests,
            "ask" | "asks" | "asked" | "asking" => Verb::Asks,
            "accuse" | "accuses" | "accused" | "accusing" => Verb::Accuses,
            "has" | "have" | "had" | "having" => Verb::Has,
            "show" | "shows" | "showed" | "shown" | "showing" => Verb::Shows,
            "pass" | "passes" | "passed" | "passing" => Verb::Passes,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Suggests,
    Asks,
    Accuses,
    Has,
    Shows,
    Passes,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

fn punctuation(c: char) -> Option<&'static str> {
    Some(match c {
        // U+037E is a semicolon once it is composed.
        ',' | ';' | '\u{37E}' | '，' | '；' | '、' => ",",
        ':' | '：' => ":",
        '(' => "(",
        ')' => ")",
        '/' => "/",
        _ => return None,
    })
}

pub(crate) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(text.len().div_ceil(2).min(20));
    let (mut start, mut hyphenated, mut previous) = (0, false, ' ');
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if c == ' ' {
            tokens.extend((start < at).then(|| word(text, start..at, hyphenated)));
            (start, hyphenated) = (at + 1, false);
        } else if !c.is_ascii_alphanumeric() {
            let (end, mark) = (at + c.len_utf8(), punctuation(c));
            let inside =
                start < at && text.get(end..).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
            let hyphen = inside && matches!(c, '-' | '\u{2010}' | '\u{2011}') && previous != '-';
            let dot = inside && c == '.' && !previous.is_ascii_digit();
            if hyphen || dot || mark.is_some() || is_space(c) {
                if start < at {
                    tokens.push(word(text, start..if dot { end } else { at }, hyphenated));
                }
                tokens.extend(mark.map(|key| Token {
                    key: key.into(),
                    span: at..end,
                    hyphenated: false,
                    dotted: false,
                }));
                (start, hyphenated) = (end, hyphen);
            }
        }
        previous = c;
    }
    tokens
}

fn word(text: &str, span: Range<usize>, hyphenated: bool) -> Token<'_> {
    let typed = &text[span.clone()];
    let bare = Some(typed.trim_end_matches('.')).filter(|bare| !bare.is_empty()).unwrap_or(typed);
    let key = if !bare.is_ascii() {
        let alike = |c| match c {
            'ς' => 'σ',
            '’' | 'ʼ' => '\'',
            other => other,
        };
        Cow::Owned(bare.to_lowercase().replace("i\u{307}", "i").nfc().map(alike).collect())
    } else if bare.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(bare.to_ascii_lowercase())
    } else {
        Cow::Borrowed(bare)
    };
    Token { key, span, hyphenated, dotted: bare.len() < typed.len() }
}

/// The key of a run of words.
pub(crate) fn key_of(tokens: &[Token]) -> String {
    let mut key = String::with_capacity(32);
    for token in tokens {
        if !key.is_empty() {
            key.push(' ');
        }
        key += &token.key;
    }
    key
}

/// A name as it is kept and printed: composed, with single spaces.
pub(crate) fn tidy(name: &str) -> String {
    let spaced = name.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() { spaced } else { spaced.nfc().collect() }
}

/// A line of a file, to point into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// From 1; 0 for a phrase that is in no file.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The bytes from the first token to the last; with no tokens, the end of the line.
    fn span(&self, tokens: &[Token]) -> Range<usize> {
        let end = self.text.trim_end().len();
        tokens.first().zip(tokens.last()).map_or(end..end, |(first, last)| first.span.start..last.span.end)
    }

    pub fn typed(&self, tokens: &[Token]) -> &'a str {
        &self.text[self.span(tokens)]
    }

    /// The tokens as typed, for a message.
    pub fn quoted(&self, tokens: &[Token]) -> String {
        format!("`{}`", shortened(self.typed(tokens), 60))
    }

    pub fn problem(&self, tokens: &[Token], message: impl ToString) -> Problem {
        Problem::new(message).at(self.number, self.text, self.span(tokens))
    }
}
