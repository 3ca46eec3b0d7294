//! A log that no deal fits.

use whodunit::Log;
use whodunit::api::{Message, NoDeal, RepairLine};

use super::style::{ALARM, FAINT, STRONG, paint, painted_lines, quoted_lines, wrapped};
use super::{notepad, why};

const TROUBLE_SHOWS: &str = "trouble_shows";

/// The safe marks come first, so that the repairs are what stays on the screen.
pub fn no_deal(log: &Log, report: &NoDeal) -> String {
    let mut text = headline(&report.summary);
    if let Some(marks) = &report.marks {
        text +=
            &format!("These marks hold wherever the slip is:\n{}\n", notepad::of_marks(log.game(), marks));
    }
    text + &clash(log, report) + &blame(report) + &repairs(&report.repairs)
}

/// For `play`: in at most `rows`, if the likeliest repair leaves room. The marks are left to `notepad`.
pub fn no_deal_at_a_glance(log: &Log, report: &NoDeal, rows: usize) -> String {
    let fits = |text: &String| text.lines().count() <= rows;
    let whole = headline(&report.summary) + &clash(log, report) + &blame(report) + &repairs(&report.repairs);
    if fits(&whole) {
        return whole;
    }
    let in_brief = |listed: usize| {
        let pointer = paint(FAINT, "`why` shows the whole report.");
        format!(
            "{}{}{}{pointer}\n",
            headline(&report.summary),
            blame(report),
            repairs(&report.repairs[..listed])
        )
    };
    let fewest = report.repairs.len().min(1);
    (fewest..=report.repairs.len()).rev().map(in_brief).find(fits).unwrap_or_else(|| in_brief(fewest))
}

pub fn headline(summary: &[Message]) -> String {
    let when = summary.iter().filter(|finding| finding.code == TROUBLE_SHOWS);
    let when: String = when.map(|finding| format!(" {}", finding.text)).collect();
    format!("{}{when}\n\n", paint(ALARM, "No deal fits this log."))
}

fn clash(log: &Log, report: &NoDeal) -> String {
    format!("{}\n{}\n", conflict(log, &report.conflict), why::steps(&report.steps))
}

pub fn conflict(log: &Log, lines: &[usize]) -> String {
    let heading = if lines.len() == 1 { "This cannot be true" } else { "These cannot all be true" };
    format!("{}\n{}", paint(STRONG, heading), quoted_lines(log, lines))
}

fn blame(report: &NoDeal) -> String {
    let is_blame = |finding: &&Message| finding.code != TROUBLE_SHOWS;
    report.summary.iter().filter(is_blame).map(|finding| wrapped("", &finding.text)).collect()
}

/// Each has its line too, since that is where the file has to change.
fn repairs(repairs: &[RepairLine]) -> String {
    if repairs.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{}\n", paint(STRONG, "Repairs, likeliest first"));
    for (number, repair) in (1..).zip(repairs) {
        text += &wrapped(&format!("{number:>3}. "), &repair.question);
        text += &painted_lines(FAINT, "     ", &format!("line {}: {}", repair.line, repair.text));
    }
    text
}
