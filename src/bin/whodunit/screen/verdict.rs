//! What `solve` prints: the verdict, the notepad, and the facts that are still open.

use whodunit::api::Solved;
use whodunit::{Holder, Log};

use super::notepad;
use super::style::{FAINT, GOOD, STRONG, paint, painted_lines, percent, places, with_commas, wrapped};

pub fn solved(log: &Log, report: &Solved) -> String {
    let mut text = verdict(log, report) + "\n" + &notepad::of_odds(log.game(), &report.cards, report.deals);
    let fit = if report.deals.0 == 1 { "deal fits" } else { "deals fit" };
    text += &(paint(FAINT, &format!("✓ has   · lacks   {} {fit}", with_commas(report.deals.0))) + "\n");
    text.extend(report.odd_cards.iter().map(|known| wrapped("", &known.text)));
    if !report.open.is_empty() {
        text += &format!("\n{}\n", paint(STRONG, "Still open"));
        let lines: Vec<usize> = report.open.iter().map(|fact| fact.line).collect();
        for (place, fact) in places(log, &lines).iter().zip(&report.open) {
            text += &wrapped(&format!("  {place}  "), &fact.text);
        }
    }
    if let Some(ending) = &report.ending {
        text += &format!("\n{}\n", paint(STRONG, &ending.text));
    }
    text
}

/// The cards that are surely in the envelope.
pub fn certain<'a>(log: &Log, report: &'a Solved) -> Vec<&'a str> {
    let envelope = log.game().name(Holder::Envelope);
    let hidden = report.cards.iter().filter(|(_, row)| row.get(envelope) == Some(&report.deals));
    hidden.map(|(card, _)| card).collect()
}

/// The line that says so, if the `certain` cards fill the envelope.
pub fn solution(log: &Log, certain: &[&str]) -> Option<String> {
    let is_solved = certain.len() == log.game().size(Holder::Envelope) as usize;
    is_solved.then(|| painted_lines(GOOD, "Solved: ", &certain.join(", ")))
}

fn verdict(log: &Log, report: &Solved) -> String {
    let certain = certain(log, report);
    if let Some(solution) = solution(log, &certain) {
        return solution;
    }
    let mut text = paint(STRONG, "Not solved yet.") + "\n";
    if !certain.is_empty() {
        text += &wrapped("Certain so far: ", &certain.join(", "));
    }
    if let (Some(count), Some(envelopes)) = (report.solution_count, &report.solutions) {
        let which = if count > envelopes.len() { "The likeliest of" } else { "There are" };
        text += &format!("{which} {} possible envelopes:\n", with_commas(count as u128));
        for envelope in envelopes {
            let share = percent(envelope.deals.0, report.deals.0);
            text += &wrapped(&format!("  {share:>4}  "), &envelope.cards.join(", "));
        }
    }
    text
}
