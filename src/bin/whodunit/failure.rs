//! Exit codes, and what goes to standard error.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use whodunit::api::ErrorReport;
use whodunit::{Problem, ReadError, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    NoDeal = 1,
    BadInput = 2,
    PastLimit = 3,
}

#[derive(Debug)]
pub enum Failure {
    Usage(clap::Error),
    /// Problems in the file with this name. With no name, they are in something just typed.
    Read(Option<String>, ReadError),
    Message(Status, String),
    /// What the library has against a request. With a name, it is about that file.
    Report(Option<String>, Box<ErrorReport>),
    /// A change could not be written, and the file is as it was.
    Unsaved(String),
    Output(io::Error),
}

impl Failure {
    pub fn bad(message: impl ToString) -> Self {
        Self::Message(Status::BadInput, message.to_string())
    }

    /// For an argument, or a line typed at a prompt.
    pub fn typed(error: ReadError) -> Self {
        Self::Read(None, error)
    }

    pub fn of(report: impl Into<ErrorReport>) -> Self {
        Self::Report(None, Box::new(report.into()))
    }

    pub fn to_json(&self) -> Option<ErrorReport> {
        match self {
            Self::Read(_, error) => Some(error.into()),
            Self::Message(_, message) | Self::Unsaved(message) => Some(ErrorReport::new(message)),
            Self::Report(_, report) => Some(ErrorReport::clone(report)),
            Self::Usage(_) | Self::Output(_) => None,
        }
    }

    /// Tells the user, and gives the status to exit with.
    pub fn report(&self) -> Status {
        match self {
            Self::Usage(error) if !error.use_stderr() => {
                // This is the help, and its reader may have gone.
                let _ = error.print();
                Status::Answered
            }
            Self::Usage(error) => {
                for line in error.to_string().lines() {
                    tell(&printable(line));
                }
                Status::BadInput
            }
            Self::Read(file, error) => {
                for problem in error.problems() {
                    tell_error(file.as_deref(), problem);
                }
                if error.is_past_limit() { Status::PastLimit } else { Status::BadInput }
            }
            Self::Message(status, message) => {
                let title = Level::ERROR.primary_title(printable(message));
                tell(&Renderer::styled().render(&[Group::with_title(title)]));
                *status
            }
            Self::Report(file, report) => {
                let place = file.as_ref().map_or(String::new(), |file| format!("{file}: "));
                let flag =
                    flag_for(&report.code).map_or(String::new(), |flag| format!(" ({flag} sets the limit)"));
                let status = if report.limit { Status::PastLimit } else { Status::BadInput };
                Self::Message(status, format!("{place}{}{flag}", report.error)).report()
            }
            Self::Unsaved(message) => Self::bad(format!("{message}; nothing was saved")).report(),
            // The reader has seen all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Answered,
            Self::Output(error) => Self::bad(format!("cannot write the output: {error}")).report(),
        }
    }
}

impl From<Box<ErrorReport>> for Failure {
    fn from(report: Box<ErrorReport>) -> Self {
        Self::Report(None, report)
    }
}

/// The flag that moves the limit with this code.
fn flag_for(code: &str) -> Option<&'static str> {
    match code {
        "memory_limit" | "memory_limit_for_envelopes" => Some("--memory"),
        "time_limit" => Some("--time-limit"),
        _ => None,
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: &str) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn tell_error(file: Option<&str>, problem: &Problem) {
    let mut group = Group::with_title(Level::ERROR.primary_title(problem.message()));
    if let Some((quote, marked)) = problem.quote() {
        let line = file.and(problem.line()).unwrap_or(1);
        group = group.element(
            Snippet::source(quote)
                .line_start(line)
                .path(file)
                .annotation(AnnotationKind::Primary.span(marked)),
        );
    } else if let Some(file) = file {
        group = group.element(annotate_snippets::Origin::path(file));
    }
    let group = group.elements(problem.fix().map(|fix| Level::HELP.message(fix)));
    tell(&(Renderer::styled().render(&[group]) + "\n"));
}

pub fn tell_note(file: &str, note: &Problem) {
    let place = note.line().map_or(file.to_owned(), |line| format!("{file}:{line}"));
    let fix = note.fix().map_or(String::new(), |fix| format!("\n      {fix}"));
    // A note has no colours to take out.
    let _ = std::io::stderr().write_all(format!("note: {place}: {}{fix}\n", note.message()).as_bytes());
}
