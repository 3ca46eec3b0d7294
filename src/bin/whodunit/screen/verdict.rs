//! What `solve` prints: the verdict, the notepad, and the facts that are still open.

use whodunit::api::Solved;
use whodunit::{Holder, Log};

use super::notepad;
use super::style::{FAINT, GOOD, STRONG, paint, percent, with_commas, wrapped};

pub fn solved(log: &Log, report: &Solved) -> String {
    let mut text = verdict(log, report) + "\n" + &notepad::of_odds(log.game(), &report.cards, report.deals);
    let fit = if report.deals.0 == 1 { "deal fits" } else { "deals fit" };
    text += &(paint(FAINT, &format!("✓ has   · lacks   {} {fit}", with_commas(report.deals.0))) + "\n");
    if !report.open.is_empty() {
        text += &format!("\n{}\n", paint(STRONG, "Still open"));
        text.extend(report.open.iter().map(|fact| wrapped(&format!("  line {:<3} ", fact.line), &fact.text)));
    }
    text
}

fn verdict(log: &Log, report: &Solved) -> String {
    let hidden = report
        .cards
        .iter()
        .filter(|(_, row)| row.get(log.game().name(Holder::Envelope)) == Some(&report.deals));
    let certain: Vec<&str> = hidden.map(|(card, _)| card).collect();
    if certain.len() == log.game().size(Holder::Envelope) as usize {
        return paint(GOOD, wrapped("Solved: ", &certain.join(", ")).trim_end()) + "\n";
    }
    let mut text = paint(STRONG, "Not solved yet.") + "\n";
    if !certain.is_empty() {
        text += &wrapped("Certain so far: ", &certain.join(", "));
    }
    if let (Some(count), Some(envelopes)) = (report.solution_count, &report.solutions) {
        let which = if count > envelopes.len() { "The likeliest of" } else { "There are" };
        text += &format!("{which} {} possible envelopes:\n", with_commas(count as u128));
        let line = |envelope: &whodunit::api::Envelope| {
            wrapped(
                &format!("  {:>4}  ", percent(envelope.deals.0, report.deals.0)),
                &envelope.cards.join(", "),
            )
        };
        text.extend(envelopes.iter().map(line));
    }
    text
}
