//! A message about a place in a file.

use std::fmt;
use std::ops::Range;

use super::printable;

/// The characters of a long line that are quoted on each side of the place, and of the place itself.
const QUOTED_CHARS: usize = 120;

/// One thing that is wrong with a file, or worth a note. Its texts hold no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    message: String,
    help: Option<String>,
    place: Option<Box<Place>>,
    past_limit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    quote: String,
    marked: Range<usize>,
}

impl Problem {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: printable(&message.to_string()), help: None, place: None, past_limit: false }
    }

    /// Points at the bytes `span` of `text`, which is line `line`.
    pub(crate) fn at(self, line: usize, text: &str, span: Range<usize>) -> Self {
        let (before, marked, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let mut quote = match before.char_indices().nth_back(QUOTED_CHARS) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let start = quote.len();
        quote += &printable(&shortened(marked, QUOTED_CHARS));
        let marked = start..quote.len();
        quote += &printable(&shortened(after, QUOTED_CHARS));
        Self {
            place: Some(Box::new(Place { line, column: before.chars().count() + 1, quote, marked })),
            ..self
        }
    }

    pub(crate) fn help(self, help: impl ToString) -> Self {
        Self { help: Some(printable(&help.to_string())), ..self }
    }

    pub(crate) fn maybe_help(self, help: Option<impl ToString>) -> Self {
        help.into_iter().fold(self, Self::help)
    }

    pub(crate) fn limit(self) -> Self {
        self.limit_if(true)
    }

    pub(crate) fn limit_if(self, past_limit: bool) -> Self {
        Self { past_limit, ..self }
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The likely fix.
    pub fn fix(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The line, from 1, unless this concerns the whole file or a phrase that is in none.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line).filter(|&line| line > 0)
    }

    /// The character of the line at which the place starts, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// The line's text, cut short if it is long, and the bytes of that text to mark.
    pub fn quote(&self) -> Option<(&str, Range<usize>)> {
        self.place.as_ref().map(|place| (place.quote.as_str(), place.marked.clone()))
    }
}

pub(super) fn shortened(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)?;
        self.fix().map_or(Ok(()), |fix| write!(f, " ({fix})"))
    }
}

/// Everything that is wrong with a file, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct ReadError {
    problems: Vec<Problem>,
}

impl ReadError {
    /// Readers stop looking after this many problems.
    pub(crate) const MOST_PROBLEMS: usize = 100;

    /// `Ok` if there are no problems.
    pub(crate) fn unless_empty(mut problems: Vec<Problem>) -> Result<(), Self> {
        problems.sort_by_key(Problem::line);
        if problems.len() >= Self::MOST_PROBLEMS {
            problems.truncate(Self::MOST_PROBLEMS);
            problems.push(Problem::new(format!("stopped looking after {} errors", Self::MOST_PROBLEMS)));
        }
        if problems.is_empty() { Ok(()) } else { Err(Self { problems }) }
    }

    /// The problems. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether the file is past one of the stated limits, and not simply wrong.
    pub fn is_past_limit(&self) -> bool {
        self.problems.iter().any(|problem| problem.past_limit)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}
