//! Reads lines with history and tab completion.

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::failure::Failure;

/// The height that the screen is laid out for, unless the terminal has more.
const FEWEST_ROWS: usize = 24;

pub struct Prompt(Editor<Words, MemHistory>);

impl Prompt {
    pub fn new() -> Result<Self, Failure> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        Editor::with_history(config, MemHistory::new()).map(Self).map_err(Failure::bad)
    }

    /// Sets what Tab can complete.
    pub fn offer(&mut self, words: impl IntoIterator<Item = impl Into<String>>) {
        self.0.set_helper(Some(Words(words.into_iter().map(Into::into).collect())));
    }

    /// `None` when the user leaves.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        self.line_from(prompt, "")
    }

    /// The same, with `start` typed already.
    pub fn line_from(&mut self, prompt: &str, start: &str) -> Result<Option<String>, Failure> {
        match self.0.readline_with_initial(prompt, (start, "")) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(Failure::bad(format!("cannot read what is typed: {error}"))),
        }
    }

    /// The height to lay the screen out for.
    pub fn rows(&mut self) -> usize {
        // The largest number is what the editor makes of a height of 0.
        let told = self.0.dimensions().map(|(_, rows)| rows).filter(|&rows| rows < u16::MAX);
        told.map_or(0, usize::from).max(FEWEST_ROWS)
    }

    /// Whether the user says yes.
    pub fn confirms(&mut self, question: &str) -> Result<bool, Failure> {
        let answer = self.line(&format!("{question} [y/N] "))?;
        Ok(answer.is_some_and(|answer| answer.to_lowercase().starts_with('y')))
    }

    /// Asks until `accept` does.
    pub fn until<T>(
        &mut self,
        prompt: &str,
        accept: impl Fn(&str) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        while let Some(line) = self.line(prompt)? {
            match accept(&line) {
                Ok(value) => return Ok(Some(value)),
                Err(failure) => failure.report(),
            };
        }
        Ok(None)
    }
}

struct Words(Vec<String>);

impl Completer for Words {
    type Candidate = String;

    /// Names can have several words, so this tries the longest run of words before the cursor first.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let starts = line[..cursor].match_indices([' ', ',', ';', ':']).map(|(at, _)| at + 1);
        for start in std::iter::once(0).chain(starts) {
            let typed = line[start..cursor].to_lowercase();
            let completes = |word: &&String| {
                let word = word.to_lowercase();
                word.starts_with(&typed) && word != typed.trim_end()
            };
            let words: Vec<String> = self.0.iter().filter(completes).cloned().collect();
            if !words.is_empty() {
                return Ok((start, words));
            }
        }
        Ok((0, Vec::new()))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}
