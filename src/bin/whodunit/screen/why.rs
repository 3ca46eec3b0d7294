//! What `why` prints.

use whodunit::api::{Explained, StepReport};
use whodunit::{Holder, Log};

use super::style::{STRONG, padded, paint, quoted_lines, wrapped};

/// Deeper suppositions are indented no further, so that there is room left to write in.
const DEEPEST_INDENT: usize = 8;
const HOLDER_WIDTH: usize = 9;

pub fn explained(log: &Log, report: &Explained) -> String {
    let is_player = matches!(log.game().parse_holder(&report.holder), Ok(Holder::Player(_)));
    let who = if is_player { report.holder.clone() } else { format!("The {}", report.holder) };
    let card = &report.card;
    let verdict = match report.has {
        Some(true) => format!("{who} has {card}."),
        Some(false) => format!("{who} does not have {card}."),
        None => {
            let verdict = paint(STRONG, &format!("{who} may or may not have {card}."));
            return verdict + &examples(report) + &bearing(log, report);
        }
    };
    let gap = if report.lines.is_empty() { "" } else { "\n" };
    format!(
        "{}\n\n{}{gap}{}",
        paint(STRONG, &verdict),
        steps(&report.steps),
        quoted_lines(log, &report.lines)
    )
}

fn examples(report: &Explained) -> String {
    let mut text = String::from(" Both of these deals fit.\n");
    for (title, hands) in ["With it", "Without it"].iter().zip(&report.examples) {
        text += &format!("\n{}\n", paint(STRONG, title));
        for (holder, cards) in hands.iter() {
            text += &wrapped(&format!("  {} ", padded(holder, HOLDER_WIDTH)), &cards.join(", "));
        }
    }
    text
}

fn bearing(log: &Log, report: &Explained) -> String {
    if report.bearing.is_empty() {
        return String::new();
    }
    format!("\n{}\n{}", paint(STRONG, "What bears on it"), quoted_lines(log, &report.bearing))
}

pub fn steps(steps: &[StepReport]) -> String {
    let mut text = String::new();
    for (number, step) in (1..).zip(steps) {
        let lead = format!("{number:>3}. {}", "  ".repeat(step.depth.min(DEEPEST_INDENT)));
        let names_its_rule = matches!(step.code.as_str(), "suppose" | "refuted" | "stated");
        let rule = if names_its_rule { String::new() } else { format!(" [{}]", step.rule) };
        text += &wrapped(&lead, &format!("{}{rule}", step.text));
    }
    text
}
