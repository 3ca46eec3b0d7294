//! A message about a place in a file.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::printable;
use crate::words::{Cause, FileCause, Fix, Message};

/// The characters of a long line that are quoted on each side of the place, and of the place itself.
const QUOTED_CHARS: usize = 120;

/// One thing that is wrong with a file, or worth a note. Its texts hold no control characters.
#[derive(Clone)]
pub struct Problem {
    /// Boxed, since nearly every step of a reader returns a `Result` with room for this.
    details: Box<Details>,
}

#[derive(Clone)]
struct Details {
    cause: Cause,
    fix: Option<Fix>,
    place: Option<Place>,
    past_limit: bool,
    /// Made on demand: a reader tries a line in several ways, and drops the problems of all but one.
    wording: OnceLock<Box<Wording>>,
}

#[derive(Clone, PartialEq, Eq)]
struct Wording {
    cause: Message,
    fix: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    quote: String,
    marked: Range<usize>,
}

impl Place {
    fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let before = &text[..span.start];
        let mut quote = match before.char_indices().nth_back(QUOTED_CHARS) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let start = quote.len();
        quote += &excerpt(&text[span.clone()], QUOTED_CHARS);
        let marked = start..quote.len();
        quote += &excerpt(&text[span.end..], QUOTED_CHARS);
        Self { line, column: before.chars().count() + 1, quote, marked }
    }
}

/// The first `chars` characters of `text`, safe to print.
pub(super) fn excerpt(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

impl Problem {
    pub(crate) fn new(cause: impl Into<Cause>) -> Self {
        let details = Details {
            cause: cause.into(),
            fix: None,
            place: None,
            past_limit: false,
            wording: OnceLock::new(),
        };
        Self { details: Box::new(details) }
    }

    /// Points at the bytes `span` of `text`, which is line `line`.
    pub(crate) fn at(mut self, line: usize, text: &str, span: Range<usize>) -> Self {
        self.details.place = Some(Place::new(line, text, span));
        self
    }

    /// Gives the likely fix, in place of any other.
    pub(crate) fn help(mut self, fix: Fix) -> Self {
        self.details.fix = Some(fix);
        self.details.wording = OnceLock::new();
        self
    }

    pub(crate) fn maybe_help(self, fix: Option<Fix>) -> Self {
        match fix {
            Some(fix) => self.help(fix),
            None => self,
        }
    }

    /// Gives the likely fix, unless there is one.
    pub(crate) fn or_help(self, fix: Fix) -> Self {
        if self.details.fix.is_some() { self } else { self.help(fix) }
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.details.cause
    }

    pub(crate) fn help_given(&self) -> Option<&Fix> {
        self.details.fix.as_ref()
    }

    /// Says that the cause is a stated limit.
    pub(crate) fn limit(self) -> Self {
        self.limit_if(true)
    }

    pub(crate) fn limit_if(mut self, past_limit: bool) -> Self {
        self.details.past_limit = past_limit;
        self
    }

    fn wording(&self) -> &Wording {
        let Details { cause, fix, wording, .. } = &*self.details;
        wording.get_or_init(|| {
            Box::new(Wording { cause: Message::of(cause), fix: fix.as_ref().map(Message::of) })
        })
    }

    pub(crate) fn worded_cause(&self) -> &Message {
        &self.wording().cause
    }

    pub(crate) fn worded_fix(&self) -> Option<&Message> {
        self.wording().fix.as_ref()
    }

    /// What kind of cause it is, such as `unknown_card`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> &str {
        &self.worded_cause().code
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.worded_cause().text
    }

    /// The likely fix.
    pub fn fix(&self) -> Option<&str> {
        Some(&self.worded_fix()?.text)
    }

    /// The line, from 1, unless this concerns the whole file or a phrase that is in none.
    pub fn line(&self) -> Option<usize> {
        let line = self.details.place.as_ref()?.line;
        (line > 0).then_some(line)
    }

    /// The character of the line at which the place starts, from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.details.place.as_ref()?.column)
    }

    /// The line's text, cut short if it is long, and the bytes of that text to mark.
    pub fn quote(&self) -> Option<(&str, Range<usize>)> {
        let place = self.details.place.as_ref()?;
        Some((&place.quote, place.marked.clone()))
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.wording() == other.wording()
            && self.details.place == other.details.place
            && self.details.past_limit == other.details.past_limit
    }
}

impl Eq for Problem {}

/// With the sentences, since this is what an `unwrap` prints.
impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Problem")
            .field("code", &self.code())
            .field("message", &self.message())
            .field("help", &self.fix())
            .field("place", &self.details.place)
            .field("past_limit", &self.details.past_limit)
            .finish()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_problem(f, self.line(), self.message(), self.fix())
    }
}

/// Lets a reader go on after a problem.
pub(crate) trait OrReport<T> {
    /// The value; or `None`, with the problem added to `problems`.
    fn or_report(self, problems: &mut Vec<Problem>) -> Option<T>;
}

impl<T> OrReport<T> for Result<T, Problem> {
    fn or_report(self, problems: &mut Vec<Problem>) -> Option<T> {
        match self {
            Ok(value) => Some(value),
            Err(problem) => {
                problems.push(problem);
                None
            }
        }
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
        if problems.is_empty() {
            return Ok(());
        }
        tiny_sort::stable::sort_by_key(&mut problems, Problem::line);
        if problems.len() >= Self::MOST_PROBLEMS {
            problems.truncate(Self::MOST_PROBLEMS);
            problems.push(Problem::new(FileCause::TooManyErrors { most: Self::MOST_PROBLEMS }));
        }
        Err(Self { problems })
    }

    /// The problems. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether the file is past one of the stated limits, and not simply wrong.
    pub fn is_past_limit(&self) -> bool {
        self.problems.iter().any(|problem| problem.details.past_limit)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}
