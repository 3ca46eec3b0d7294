//! What `why` prints.

use whodunit::api::{Explained, ExplainedEnvelope, Known, StepReport};
use whodunit::{Holder, Log};

use super::style::{STRONG, padded, paint, painted_lines, quoted_lines, wrapped};

/// Deeper suppositions are indented no further, so that there is room left to write in.
const DEEPEST_INDENT: usize = 8;
const HOLDER_WIDTH: usize = 9;

pub fn explained(log: &Log, report: &Explained) -> String {
    let name = &report.holder;
    let holder = log.game().parse_holder(name).ok();
    let is_me = log.game().me().is_some_and(|me| holder == Some(me.into()));
    let (subject, within_sentence) = match holder {
        _ if is_me => ("You".into(), "you".into()),
        Some(Holder::Player(_)) => (name.clone(), name.clone()),
        _ => (format!("The {name}"), format!("the {}", name.to_lowercase())),
    };
    let (has, lacks) = if is_me { ("have", "do not have") } else { ("has", "does not have") };
    let card = &report.card;
    let verdict = match report.has {
        Some(true) => format!("{subject} {has} {card}."),
        Some(false) => format!("{subject} {lacks} {card}."),
        None => {
            let open = if report.known.is_some() { "Beyond that, it is open" } else { "It is open" };
            let known = report.known.as_ref().map_or(String::new(), |own| known(log, own) + "\n");
            let verdict =
                painted_lines(STRONG, "", &format!("{open}: {within_sentence} may or may not have {card}."));
            return known + &verdict + &examples(report) + &bearing(log, report);
        }
    };
    argued(log, &verdict, &report.steps, &report.lines)
}

pub fn explained_envelope(log: &Log, report: &ExplainedEnvelope) -> String {
    known(log, &report.known)
}

fn known(log: &Log, known: &Known) -> String {
    argued(log, &known.summary.text, &known.steps, &known.lines)
}

fn argued(log: &Log, verdict: &str, argument: &[StepReport], lines: &[usize]) -> String {
    let mut parts = vec![painted_lines(STRONG, "", verdict), steps(argument), quoted_lines(log, lines)];
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn examples(report: &Explained) -> String {
    let mut text = String::from("Both of these deals fit.\n");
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
