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

    pub fn to_json(&self) -> Option<ErrorReport> {
        match self {
            Self::Read(_, error) => Some(error.into()),
            Self::Message(_, message) => Some(ErrorReport::new(message)),
            Self::Usage(_) | Self::Output(_) => None,
        }
    }

    /// Tells the user, and gives the status to exit with.
    pub fn report(&self) -> Status {
        match self {
            Self::Usage(error) if !error.use_stderr() => {
                error.print().map_or(Status::Answered, |()| Status::Answered)
            }
            Self::Usage(error) => {
                error.to_string().lines().for_each(|line| tell(&printable(line)));
                Status::BadInput
            }
            Self::Read(file, error) => {
                error.problems().iter().for_each(|problem| tell_error(file.as_deref(), problem));
                if error.is_past_limit() { Status::PastLimit } else { Status::BadInput }
            }
            Self::Message(status, message) => {
                tell(
                    &Renderer::styled()
                        .render(&[Group::with_title(Level::ERROR.primary_title(printable(message)))]),
                );
                *status
            }
            // The reader has seen all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Answered,
            Self::Output(error) => Self::bad(format!("cannot write the output: {error}")).report(),
        }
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
    tell(&format!(
        "note: {place}: {}{}",
        note.message(),
        note.fix().map_or(String::new(), |fix| format!("\n      {fix}"))
    ));
}
