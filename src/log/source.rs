//! The lines of a log that say something, without comments, numbering or a closing full stop.

use crate::text::{self, Line, Problem, Token, is_unprintable, tokenize};

/// The bullets that could also begin a name.
pub(super) const BULLETS: [char; 5] = ['-', '*', '+', '–', '—'];

#[derive(Clone, Debug)]
pub(super) struct Source<'a> {
    pub line: Line<'a>,
    /// At least one.
    pub tokens: Vec<Token<'a>>,
}

pub(super) fn content_lines(text: &str) -> impl Iterator<Item = Source<'_>> {
    text::lines(text).filter_map(|(number, text)| Source::new(Line { number, text }))
}

/// Where the line's comment starts, or its length.
pub(super) fn comment_start(line: &str) -> usize {
    let opens =
        |at: usize| line[..at].chars().next_back().is_none_or(|c| c.is_whitespace() || c == '\u{FEFF}');
    line.match_indices('#').map(|(at, _)| at).find(|&at| opens(at)).unwrap_or(line.len())
}

impl<'a> Source<'a> {
    pub fn new(line: Line<'a>) -> Option<Self> {
        let content = line.text[..comment_start(line.text)].trim_end();
        let content = content.strip_suffix('.').unwrap_or(content);
        let start = marker_end(content);
        let mut tokens = tokenize(&content[start..]);
        tokens.iter_mut().for_each(|token| token.span = token.span.start + start..token.span.end + start);
        (!tokens.is_empty()).then_some(Self { line, tokens })
    }

    pub fn problem(&self, message: impl ToString) -> Problem {
        self.line.problem(&self.tokens, message)
    }

    pub fn check_printable(&self) -> Result<(), Problem> {
        let bad = |token: &&Token| token.key.contains(is_unprintable);
        self.tokens.iter().find(bad).map_or(Ok(()), |token| {
            Err(self
                .line
                .problem(std::slice::from_ref(token), "this holds a control character")
                .help("delete it"))
        })
    }
}

/// Where the line goes on after a bullet or a number such as `3.` or `3)`.
fn marker_end(content: &str) -> usize {
    let line = content.trim_start();
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < line.len() {
        unnumbered.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    } else {
        line.strip_prefix(BULLETS)
            .filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
            .or_else(|| line.strip_prefix(['•', '·', '◦', '‣']))
    };
    // Straight before a verb, it is a player's name.
    let is_name = |rest: &&str| {
        rest.split_whitespace().next().is_some_and(|word| tokenize(word).iter().any(|t| t.verb().is_some()))
    };
    rest.filter(|rest| !is_name(rest)).map_or(0, |rest| content.len() - rest.len())
}

/// The non-empty runs of tokens between those with the key `separator`.
pub(super) fn split<'t, 'a>(
    tokens: &'t [Token<'a>],
    separator: &'static str,
) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(move |token| token.is(separator)).filter(|part| !part.is_empty())
}

/// The tokens before and after the first colon.
pub(super) fn at_colon<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], Option<&'t [Token<'a>]>) {
    let colon = tokens.iter().position(|token| token.is(":"));
    colon.map_or((tokens, None), |at| (&tokens[..at], Some(&tokens[at + 1..])))
}
