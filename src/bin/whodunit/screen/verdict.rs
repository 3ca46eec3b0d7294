//! What `solve` prints: the verdict, the notepad, and the facts that are still open.

use whodunit::api::Solved;
use whodunit::{Holder, Log};

use super::notepad;
use super::style::{
    FAINT, GOOD, STRONG, paint, painted_lines, percent, places, uncertain_percent, with_commas, wrapped,
};

pub fn solved(log: &Log, report: &Solved) -> String {
    let estimates = by_their_play(log, report);
    let mut text = verdict(log, report) + "\n";
    if estimates.is_some() {
        text += &format!("{}\n", paint(STRONG, "By the cards alone"));
    }
    text += &notepad::of_odds(log.game(), &report.cards, report.deals);
    let fit = if report.deals.0 == 1 { "deal fits" } else { "deals fit" };
    text += &(paint(FAINT, &format!("✓ has   · lacks   {} {fit}", with_commas(report.deals.0))) + "\n");
    text.extend(estimates);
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

/// Nothing where that would repeat the exact odds.
fn by_their_play(log: &Log, report: &Solved) -> Option<String> {
    let likely = report.likely.as_ref().filter(|_| report.solution_count != Some(1))?;
    let reading = likely.reading.as_ref()?;
    let accuracy = format!("(estimates, ±{:.0}%)", (likely.error * 100.0).ceil());
    let mut text = format!("\n{} {}\n", paint(STRONG, "By how they play"), paint(FAINT, &accuracy));
    text += &wrapped("", &reading.tell.text);
    Some(text + "\n" + &notepad::of_estimates(log.game(), &likely.cards))
}

/// A row for each of the likeliest envelopes, and whether they go by how people play.
pub fn likeliest(report: &Solved) -> (Vec<String>, bool) {
    let row = |share: String, cards: &[String]| wrapped(&format!("  {share:>4}  "), &cards.join(", "));
    if let Some(likely) = report.likely.as_ref().filter(|likely| likely.reading.is_some()) {
        return (
            likely.solutions.iter().map(|one| row(uncertain_percent(one.chance), &one.cards)).collect(),
            true,
        );
    }
    let exact = report.solutions.iter().flatten();
    (exact.map(|one| row(percent(one.deals.0, report.deals.0), &one.cards)).collect(), false)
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
    if let Some(count) = report.solution_count {
        let (rows, by_play) = likeliest(report);
        let which = if count > rows.len() { "The likeliest of" } else { "There are" };
        let how = if by_play { ", by how they play" } else { "" };
        text += &format!("{which} {} possible envelopes{how}:\n", with_commas(count as u128));
        text.extend(rows);
    }
    text
}
