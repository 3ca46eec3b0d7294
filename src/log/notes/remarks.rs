//! A `#` that opens a remark, and may have been meant as a number sign.

use crate::log::source::{Source, comment_start};
use crate::text::{self, Line, Problem, tokenize};
use crate::words::{Fix, Note};

/// `title` is the line of the log's title, in which nothing can be lost.
pub(in crate::log) fn on_remarks(text: &str, title: Option<usize>) -> Vec<Problem> {
    if !text.contains('#') {
        return Vec::new();
    }
    let lines = text::lines(text).filter(|&(number, _)| Some(number) != title);
    lines.filter_map(|(number, text)| on_remark(Line { number, text })).collect()
}

fn on_remark(line: Line) -> Option<Problem> {
    let start = comment_start(line.text);
    if !line.text[start..].strip_prefix('#')?.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let tokens = tokenize(line.text);
    let remark = &tokens[tokens.partition_point(|token| token.span.end <= start)..];
    // On a line of its own, it is a remark unless it numbers an event.
    let has_verb = remark.iter().any(|token| token.verb().is_some());
    if Source::new(line).is_none() && !has_verb {
        return None;
    }
    Some(line.problem(remark, Note::TakenAsRemark { typed: line.excerpt(remark) }).help(Fix::LeaveHashOut))
}
