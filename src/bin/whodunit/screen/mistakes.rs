//! A log that no deal fits.

use whodunit::Log;
use whodunit::api::NoDeal;

use super::style::{ALARM, FAINT, STRONG, paint, places, quoted_lines, wrapped};
use super::{notepad, why};

/// The safe marks come first, so that the repairs are what stays on the screen.
pub fn no_deal(log: &Log, report: &NoDeal) -> String {
    let (when, blame): (Vec<_>, Vec<_>) =
        report.summary.iter().partition(|finding| finding.code == "trouble_shows");
    let mut text = paint(ALARM, "No deal fits this log.");
    text.extend(when.iter().map(|finding| format!(" {}", finding.text)));
    text += "\n\n";
    if let Some(marks) = &report.marks {
        text += &format!(
            "These marks hold under every repair below:\n{}\n",
            notepad::of_marks(log.game(), marks)
        );
    }
    let heading = if report.conflict.len() == 1 { "This cannot be true" } else { "These cannot all be true" };
    text += &format!("{}\n{}", paint(STRONG, heading), quoted_lines(log, &report.conflict));
    text += &format!("\n{}\n", why::steps(&report.steps));
    text.extend(blame.iter().map(|finding| wrapped("", &finding.text)));
    text + &repairs(log, report)
}

/// Each has its line too, since that is where the file has to change.
fn repairs(log: &Log, report: &NoDeal) -> String {
    if report.repairs.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{}\n", paint(STRONG, "Repairs, likeliest first"));
    let lines: Vec<usize> = report.repairs.iter().map(|repair| repair.line).collect();
    for ((number, repair), place) in (1..).zip(&report.repairs).zip(places(log, &lines)) {
        let label = format!("{} (line {}), {}:", place.trim_end(), repair.line, repair.slip);
        text += &format!("{number:>3}. {}\n", paint(FAINT, &label));
        text += &wrapped("     ", &repair.text);
    }
    text
}
