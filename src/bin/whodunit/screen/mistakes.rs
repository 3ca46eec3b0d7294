//! A log that no deal fits.

use whodunit::Log;
use whodunit::api::NoDeal;

use super::style::{ALARM, FAINT, STRONG, paint, painted_lines, quoted_lines, wrapped};
use super::{notepad, why};

/// The safe marks come first, so that the repairs are what stays on the screen.
pub fn no_deal(log: &Log, report: &NoDeal) -> String {
    let (when, blame): (Vec<_>, Vec<_>) =
        report.summary.iter().partition(|finding| finding.code == "trouble_shows");
    let mut text = paint(ALARM, "No deal fits this log.");
    text.extend(when.iter().map(|finding| format!(" {}", finding.text)));
    text += "\n\n";
    if let Some(marks) = &report.marks {
        text +=
            &format!("These marks hold wherever the slip is:\n{}\n", notepad::of_marks(log.game(), marks));
    }
    let heading = if report.conflict.len() == 1 { "This cannot be true" } else { "These cannot all be true" };
    text += &format!("{}\n{}", paint(STRONG, heading), quoted_lines(log, &report.conflict));
    text += &format!("\n{}\n", why::steps(&report.steps));
    text.extend(blame.iter().map(|finding| wrapped("", &finding.text)));
    text + &repairs(report)
}

/// Each has its line too, since that is where the file has to change.
fn repairs(report: &NoDeal) -> String {
    if report.repairs.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{}\n", paint(STRONG, "Repairs, likeliest first"));
    for (number, repair) in (1..).zip(&report.repairs) {
        text += &wrapped(&format!("{number:>3}. "), &repair.question);
        text += &painted_lines(FAINT, "     ", &format!("line {}: {}", repair.line, repair.text));
    }
    text
}
