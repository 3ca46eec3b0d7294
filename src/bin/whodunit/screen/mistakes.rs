//! A log that no deal fits.

use whodunit::Log;
use whodunit::api::NoDeal;

use super::style::{ALARM, FAINT, STRONG, lines_phrase, paint, quoted_line, wrapped};
use super::{notepad, why};

/// The safe marks come first, so that the repairs are what stays on the screen.
pub fn no_deal(log: &Log, report: &NoDeal) -> String {
    let mut text = format!(
        "{} The trouble first shows at line {}.\n\n",
        paint(ALARM, "No deal fits this log."),
        report.first_impossible
    );
    if let Some(marks) = &report.marks {
        text += &format!(
            "These marks hold under every repair below:\n{}\n",
            notepad::of_marks(log.game(), marks)
        );
    }
    text += &format!(
        "{}\n",
        paint(
            STRONG,
            if report.conflict.len() == 1 { "This cannot be true" } else { "These cannot all be true" }
        )
    );
    text.extend(report.conflict.iter().map(|&line| quoted_line(log, line)));
    text += &format!("\n{}\n", why::steps(&report.steps));
    let pairs: Vec<String> =
        report.pairs.iter().map(|[first, second]| format!("{first} and {second}")).collect();
    text += &wrapped(
        "",
        &match report.suspects.len() {
            0 if pairs.is_empty() => {
                "No one or two events are to blame: it takes three wrong lines or more.".into()
            }
            0 => format!(
                "No one event is to blame: it takes two wrong lines. They could be {}.",
                pairs.join("; ")
            ),
            1 => format!("If one event is wrong, it is {}.", lines_phrase(&report.suspects)),
            _ => format!(
                "If one event is wrong, it is one of {}, likeliest first.",
                lines_phrase(&report.suspects)
            ),
        },
    );
    if !report.header.is_empty() {
        text += &wrapped(
            "",
            &format!("The header could be the culprit instead: check {}.", report.header.join(", and ")),
        );
    }
    if !report.repairs.is_empty() {
        text += &format!("\n{}\n", paint(STRONG, "Repairs, likeliest first"));
    }
    for (number, repair) in (1..).zip(&report.repairs) {
        text +=
            &format!("{number:>3}. {}\n", paint(FAINT, &format!("line {}, {}:", repair.line, repair.slip)));
        text += &wrapped("     ", &repair.text);
    }
    text
}
