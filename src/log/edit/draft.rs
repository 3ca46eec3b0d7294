//! A log's text while it is being changed. Lines keep their old numbers until it is finished.

use std::borrow::Cow;

use super::super::source::{Source, comment_start};
use crate::text::{self, Line, offset_in};
use crate::{Log, ReadError};

pub(super) struct Draft<'a> {
    /// One for each old line, and one more for the end of the file.
    slots: Vec<Slot<'a>>,
    /// The file's own line ending, for new lines.
    ending: &'static str,
    /// The line below those about the players, where another such goes.
    below_setup: usize,
}

#[derive(Default)]
struct Slot<'a> {
    /// New lines that go above this one.
    above: Vec<String>,
    /// `None` once it is taken out.
    text: Option<Cow<'a, str>>,
    /// Empty for a last line that has none.
    ending: &'a str,
}

impl<'a> Draft<'a> {
    pub fn of(log: &'a Log) -> Self {
        Self { below_setup: log.setup_lines().last() + 1, ..Self::of_text(log.text()) }
    }

    /// For text that need not be readable. A new header line would go at the top.
    pub fn of_text(whole: &'a str) -> Self {
        let lines: Vec<&str> = text::lines(whole).map(|(_, line)| line).collect();
        let mut slots = Vec::with_capacity(lines.len() + 1);
        for (index, &line) in lines.iter().enumerate() {
            let end = offset_in(whole, line) + line.len();
            let next = lines.get(index + 1).map_or(whole.len(), |next| offset_in(whole, next));
            slots.push(Slot { above: Vec::new(), text: Some(line.into()), ending: &whole[end..next] });
        }
        slots.push(Slot::default());
        let ending = match slots[0].ending {
            "\r" => "\r",
            ending if ending.starts_with('\r') => "\r\n",
            _ => "\n",
        };
        Self { slots, ending, below_setup: 1 }
    }

    /// The number just past the last line. What goes above it goes at the end.
    pub fn end(&self) -> usize {
        self.slots.len()
    }

    /// A line as it stands now.
    pub fn line(&self, number: usize) -> &str {
        self.slots[number - 1].text.as_deref().unwrap_or_default()
    }

    pub fn insert_above(&mut self, number: usize, line: String) {
        self.slots[number - 1].above.push(line);
    }

    /// Puts `line` in place of a whole line, comment and all.
    pub fn overwrite(&mut self, number: usize, line: String) {
        self.slots[number - 1].text = Some(line.into());
    }

    /// Changes what a line says. Its indent, its bullet or number, and its comment stay.
    pub fn reword(&mut self, number: usize, content: &str) {
        let line = self.line(number);
        let comment = comment_start(line);
        let end = line[..comment].trim_end().len();
        let start =
            Source::new(Line { number, text: line }).map_or(end, |source| source.tokens[0].span.start);
        // A comment has to follow a space.
        let gap = if end == comment && comment < line.len() { " " } else { "" };
        self.overwrite(number, format!("{}{content}{gap}{}", &line[..start], &line[end..]));
    }

    /// Takes a whole line out, and gives it.
    pub fn take(&mut self, number: usize) -> String {
        self.slots[number - 1].text.take().unwrap_or_default().into_owned()
    }

    /// Takes out what a line says. A comment on it stays, on a line of its own.
    pub fn erase(&mut self, number: usize) {
        let line = self.take(number);
        let comment = &line[comment_start(&line)..];
        if !comment.is_empty() {
            self.overwrite(number, comment.to_owned());
        }
    }

    /// Changes, adds or erases a header line, which stands on line `number` if it is there.
    pub fn set_header_line(&mut self, number: Option<usize>, content: Option<String>) {
        match (number, content) {
            (Some(number), Some(content)) => self.reword(number, &content),
            (Some(number), None) => self.erase(number),
            (None, Some(content)) => self.insert_above(self.below_setup, content),
            (None, None) => {}
        }
    }

    pub fn finish(self) -> Result<Log, ReadError> {
        Log::parse(&self.text())
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut lacks_ending = false;
        for slot in &self.slots {
            let added = slot.above.iter().map(|line| (line.as_str(), self.ending));
            let own = slot.text.as_deref().map(|line| (line, slot.ending));
            for (line, ending) in added.chain(own) {
                if lacks_ending {
                    text += self.ending;
                }
                text += line;
                text += ending;
                lacks_ending = ending.is_empty();
            }
        }
        text
    }
}
