//! What `why` prints.

use whodunit::api::{Explained, StepReport};
use whodunit::{Holder, Log};

use super::style::{STRONG, padded, paint, quoted_line, wrapped};

/// Deeper suppositions are indented no further, so that there is room left to write in.
const DEEPEST_INDENT: usize = 8;

pub fn explained(log: &Log, report: &Explained) -> String {
    let is_player =
        log.game().parse_holder(&report.holder).is_ok_and(|holder| matches!(holder, Holder::Player(_)));
    let (who, card) = (format!("{}{}", if is_player { "" } else { "The " }, report.holder), &report.card);
    let Some(has) = report.has else {
        let mut text =
            paint(STRONG, &format!("{who} may or may not have {card}.")) + " Both of these deals fit.\n";
        for (title, hands) in ["With it", "Without it"].iter().zip(&report.examples) {
            text += &format!("\n{}\n", paint(STRONG, title));
            text.extend(
                hands
                    .iter()
                    .map(|(holder, cards)| wrapped(&format!("  {} ", padded(holder, 9)), &cards.join(", "))),
            );
        }
        return text;
    };
    let verdict = paint(STRONG, &format!("{who} {} {card}.", if has { "has" } else { "does not have" }));
    let lines: String = report.lines.iter().map(|&line| quoted_line(log, line)).collect();
    format!("{verdict}\n\n{}{}{lines}", steps(&report.steps), if lines.is_empty() { "" } else { "\n" })
}

pub fn steps(steps: &[StepReport]) -> String {
    let step = |(number, step): (usize, &StepReport)| {
        let lead = format!("{number:>3}. {}", "  ".repeat(step.depth.min(DEEPEST_INDENT)));
        let is_named_in_text = ["suppose", "refuted", "stated"].contains(&step.rule.as_str());
        wrapped(
            &lead,
            &if is_named_in_text { step.text.clone() } else { format!("{} [{}]", step.text, step.rule) },
        )
    };
    (1..).zip(steps).map(step).collect()
}
