//! Splits text into words and punctuation, and gives each word a key that ignores how it was typed.

use std::ops::Range;

use compact_str::CompactString;

use super::Problem;
use super::problem::excerpt;
use super::unicode::{composed, is_invisible};
use crate::words::Cause;

/// The most tokens to make room for at first. Few lines have more.
const USUAL_TOKENS: usize = 20;
/// The most characters that a message quotes.
const LONGEST_QUOTE: usize = 60;
/// Each is at the place of its value.
const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
];

/// A word, or one of `, : ( ) /`. A semicolon has the key of a comma.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    /// Composed, in lower case, and without invisible marks or a closing dot.
    pub key: CompactString,
    /// The token's bytes in its line.
    pub span: Range<usize>,
    /// Whether a hyphen ties it to the word before.
    pub hyphenated: bool,
    /// Whether it ends in a dot, as `Rev.` does.
    pub dotted: bool,
}

impl Token {
    pub fn is(&self, key: &str) -> bool {
        self.key.len() == key.len() && self.key == key
    }

    pub fn is_word(&self) -> bool {
        !matches!(self.key.as_bytes(), [b',' | b':' | b'(' | b')' | b'/'])
    }

    /// The value of a word of digits, or `u32::MAX` if it is larger.
    pub fn number(&self) -> Option<u32> {
        if !self.key.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(self.key.parse().unwrap_or(u32::MAX))
    }

    /// The same, or the value of a word such as `two`.
    pub fn spoken_number(&self) -> Option<u32> {
        self.number()
            .or_else(|| NUMBER_WORDS.iter().zip(0..).find(|(word, _)| self.is(word)).map(|(_, value)| value))
    }

    pub fn is_any(&self, keys: &[&str]) -> bool {
        keys.contains(&&*self.key)
    }

    /// The verb of which this word is a form. No player's name can hold one of these, so a verb that is added
    /// here makes stored games unreadable.
    pub fn verb(&self) -> Option<Verb> {
        let verb = match &*self.key {
            "suggest" | "suggests" | "suggested" | "suggesting" => Verb::Suggests,
            "ask" | "asks" | "asked" | "asking" => Verb::Asks,
            "accuse" | "accuses" | "accused" | "accusing" => Verb::Accuses,
            "has" | "have" | "had" | "having" => Verb::Has,
            "show" | "shows" | "showed" | "shown" | "showing" => Verb::Shows,
            "pass" | "passes" | "passed" | "passing" => Verb::Passes,
            _ => return None,
        };
        Some(verb)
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

/// White space, or a character of no width that comes along with pasted text.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// The key of a punctuation mark.
fn punctuation(c: char) -> Option<&'static str> {
    let key = match c {
        // U+037E is a semicolon once it is composed.
        ',' | ';' | '\u{37E}' | '，' | '；' | '、' => ",",
        ':' | '：' => ":",
        '(' => "(",
        ')' => ")",
        '/' => "/",
        _ => return None,
    };
    Some(key)
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let most_words = text.len().div_ceil(2);
    let tokens = Vec::with_capacity(most_words.min(USUAL_TOKENS));
    let mut splitter = Splitter { text, tokens, start: 0, hyphenated: false, is_plain: true };
    let bytes = text.as_bytes();
    let mut at = 0;
    // Nearly all text is plain letters and digits, which only go on with a word.
    while let Some(plain) = bytes[at..].iter().position(|byte| !byte.is_ascii_alphanumeric()) {
        at += plain;
        if bytes[at] == b' ' {
            splitter.end_word(at);
            at += 1;
            splitter.start_word(at, false);
        } else {
            at = splitter.read_other(at);
        }
    }
    splitter.end_word(text.len());
    splitter.tokens
}

/// The tokens so far, and the word that is being read.
struct Splitter<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// Where the word starts.
    start: usize,
    /// Whether a hyphen ties it to the word before.
    hyphenated: bool,
    /// Whether it has nothing but plain letters and digits.
    is_plain: bool,
}

impl Splitter<'_> {
    fn start_word(&mut self, start: usize, hyphenated: bool) {
        self.start = start;
        self.hyphenated = hyphenated;
        self.is_plain = true;
    }

    /// Makes a token of the word, unless there is nothing to see in it.
    fn end_word(&mut self, end: usize) {
        if self.start >= end {
            return;
        }
        let span = self.start..end;
        let typed = &self.text[span.clone()];
        if self.is_plain {
            self.tokens.push(Token {
                key: plain_key(typed),
                span,
                hyphenated: self.hyphenated,
                dotted: false,
            });
        } else if !typed.chars().all(is_invisible) {
            self.tokens.push(word(self.text, span, self.hyphenated));
        }
    }

    /// Reads a character that may or may not part two words, and says where it ends. If not, it stays in the word.
    fn read_other(&mut self, at: usize) -> usize {
        let (before, rest) = self.text.split_at(at);
        let Some(c) = rest.chars().next() else { return at };
        let end = at + c.len_utf8();
        let is_inside_word = || self.start < at && self.text[end..].starts_with(char::is_alphanumeric);
        if let Some(key) = punctuation(c) {
            self.end_word(at);
            self.tokens.push(Token { key: key.into(), span: at..end, hyphenated: false, dotted: false });
            self.start_word(end, false);
        } else if is_space(c) {
            self.end_word(at);
            self.start_word(end, false);
        } else if is_hyphen(c) && is_inside_word() && !before.ends_with('-') {
            self.end_word(at);
            self.start_word(end, true);
        } else if c == '.' && is_inside_word() && !before.ends_with(|c: char| c.is_ascii_digit()) {
            // `Mr.Green` is two words, of which the first keeps the dot. `1.5` is one.
            self.is_plain = false;
            self.end_word(end);
            self.start_word(end, false);
        } else {
            self.is_plain = false;
        }
        end
    }
}

fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}')
}

fn word(text: &str, span: Range<usize>, hyphenated: bool) -> Token {
    let typed = text[span.clone()].trim_end_matches(is_invisible);
    let undotted = typed.trim_end_matches('.');
    // A word of dots alone keeps them, so that no key is empty.
    let bare = if undotted.is_empty() { typed } else { undotted };
    Token { key: word_key(bare), span, hyphenated, dotted: bare.len() < typed.len() }
}

/// The word composed and in lower case.
fn word_key(word: &str) -> CompactString {
    if word.is_ascii() {
        return plain_key(word);
    }
    // The lower case of Turkish `İ` is an `i` with a second dot, which nobody types.
    let lower = word.to_lowercase().replace("i\u{307}", "i");
    composed(lower.chars().filter(|&c| !is_invisible(c))).map(usual_form).collect()
}

/// The key of a word in ASCII.
fn plain_key(word: &str) -> CompactString {
    let mut key = CompactString::new(word);
    if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        key.make_ascii_lowercase();
    }
    key
}

/// One form for the Greek sigma, and one for the apostrophe.
fn usual_form(c: char) -> char {
    match c {
        'ς' => 'σ',
        '’' | 'ʼ' => '\'',
        other => other,
    }
}

/// The key of a run of words.
pub(crate) fn key_of(tokens: &[Token]) -> CompactString {
    let Some((first, others)) = tokens.split_first() else { return CompactString::default() };
    let mut key = first.key.clone();
    for token in others {
        // A bullet that was taken off leaves an empty key.
        if !key.is_empty() {
            key.push(' ');
        }
        key += &token.key;
    }
    key
}

/// A name as it is kept and printed: composed, with single spaces.
pub(crate) fn tidy(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len());
    for word in name.split(is_space).filter(|word| !word.is_empty()) {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced += word;
    }
    if spaced.is_ascii() { spaced } else { composed(spaced.chars()).collect() }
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
        if let Some(first) = tokens.first()
            && let Some(last) = tokens.last()
        {
            return first.span.start..last.span.end;
        }
        let end = self.text.trim_end().len();
        end..end
    }

    /// The text from the first token to the last.
    ///
    /// # Panics
    ///
    /// If the tokens are of another line, and do not fit this one.
    pub fn typed(&self, tokens: &[Token]) -> &'a str {
        &self.text[self.span(tokens)]
    }

    /// The tokens as typed, for a message: safe to print, and cut short if they are long.
    pub fn excerpt(&self, tokens: &[Token]) -> String {
        excerpt(self.typed(tokens), LONGEST_QUOTE)
    }

    pub fn problem(&self, tokens: &[Token], cause: impl Into<Cause>) -> Problem {
        Problem::new(cause).at(self.number, self.text, self.span(tokens))
    }
}
