//! The lines of a log that say something, without comments, numbering or a closing full stop.

use crate::text::{self, Line, Problem, Token, is_invisible, is_unprintable, printable, tokenize};
use crate::words::{Cause, FileCause, Fix, NameCause};

/// The bullets that could also begin a name.
pub(super) const BULLETS: [char; 5] = ['-', '*', '+', '–', '—'];
/// The bullets that need no space after them.
const ROUND_BULLETS: [char; 4] = ['•', '·', '◦', '‣'];
/// Stands for a card that was not heard, or a hand size that nobody noted.
pub(super) const UNHEARD: &str = "?";

pub(super) type Tokens<'t> = &'t [Token];

#[derive(Clone, Debug)]
pub(super) struct Source<'a> {
    pub line: Line<'a>,
    /// At least one.
    pub tokens: Vec<Token>,
}

pub(super) fn content_lines(text: &str) -> impl Iterator<Item = Source<'_>> {
    text::lines(text).filter_map(|(number, text)| Source::new(Line { number, text }))
}

/// Where the line's comment starts, or its length.
pub(super) fn comment_start(line: &str) -> usize {
    let opens = |at: usize| {
        let before = line[..at].trim_end_matches(|c| c != '\u{FEFF}' && is_invisible(c));
        before.chars().next_back().is_none_or(|c| c.is_whitespace() || c == '\u{FEFF}')
    };
    line.match_indices('#').map(|(at, _)| at).find(|&at| opens(at)).unwrap_or(line.len())
}

impl<'a> Source<'a> {
    pub fn new(line: Line<'a>) -> Option<Self> {
        let content = line.text[..comment_start(line.text)].trim_end_matches(is_blank);
        let content = content.strip_suffix('.').unwrap_or(content);
        let start = marker_end(content);
        let mut tokens = tokenize(&content[start..]);
        for token in &mut tokens {
            token.span = token.span.start + start..token.span.end + start;
        }
        (!tokens.is_empty()).then_some(Self { line, tokens })
    }

    pub fn problem(&self, cause: impl Into<Cause>) -> Problem {
        self.line.problem(&self.tokens, cause)
    }

    pub fn check_printable(&self) -> Result<(), Problem> {
        // With no way out early, many bytes are looked at at once.
        if self.line.text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
            return Ok(());
        }
        let Some(at) = self.tokens.iter().position(|token| token.key.contains(is_unprintable)) else {
            return Ok(());
        };
        Err(self.line.problem(&self.tokens[at..=at], FileCause::ControlCharacter).help(Fix::DeleteCharacter))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Where the line goes on after a bullet or a number such as `3.` or `3)`.
fn marker_end(content: &str) -> usize {
    let line = content.trim_start_matches(is_blank);
    let Some(rest) = after_number(line).or_else(|| after_bullet(line)) else { return 0 };
    // Straight before a verb, it is a player's name.
    let next_word = rest.split_whitespace().next().unwrap_or_default();
    if tokenize(next_word).iter().any(|token| token.verb().is_some()) {
        return 0;
    }
    content.len() - rest.len()
}

fn after_number(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_digits = line.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = after_digits.strip_prefix(['.', ')'])?;
    // `1.5` is one word.
    (!rest.starts_with(is_digit)).then_some(rest)
}

fn after_bullet(line: &str) -> Option<&str> {
    match line.strip_prefix(BULLETS) {
        Some(rest) if rest.is_empty() || rest.starts_with(char::is_whitespace) => Some(rest),
        _ => line.strip_prefix(ROUND_BULLETS),
    }
}

/// The problem with words that have two meanings, each given as a log would have it.
pub(super) fn ambiguous(line: Line, tokens: Tokens, one: &str, other: &str) -> Problem {
    let cause =
        NameCause::Ambiguous { typed: line.excerpt(tokens), one: printable(one), other: printable(other) };
    line.problem(tokens, cause).help(Fix::WriteTheOneMeant)
}

/// The non-empty runs of tokens between those with the key `separator`.
pub(super) fn split<'t>(tokens: &'t [Token], separator: &'static str) -> impl Iterator<Item = &'t [Token]> {
    tokens.split(move |token| token.is(separator)).filter(|part| !part.is_empty())
}

/// The tokens after `phrase`, if they open with it. It is given by its key.
pub(super) fn after_phrase<'t>(tokens: &'t [Token], phrase: &str) -> Option<&'t [Token]> {
    let (first, others) = tokens.split_first()?;
    // Most phrases are ruled out by their first letter.
    if first.key.bytes().next() != phrase.bytes().next() {
        return None;
    }
    match phrase.strip_prefix(first.key.as_str())? {
        "" => Some(others),
        more => after_phrase(others, more.strip_prefix(' ')?),
    }
}

/// The tokens after the first of `phrases` that they open with, or else all of them.
pub(super) fn without_opening<'t>(tokens: &'t [Token], phrases: &[&str]) -> &'t [Token] {
    phrases.iter().find_map(|phrase| after_phrase(tokens, phrase)).unwrap_or(tokens)
}

/// The tokens before and after the first colon.
pub(super) fn at_colon(tokens: &[Token]) -> (&[Token], Option<&[Token]>) {
    match tokens.iter().position(|token| token.is(":")) {
        Some(colon) => (&tokens[..colon], Some(&tokens[colon + 1..])),
        None => (tokens, None),
    }
}
