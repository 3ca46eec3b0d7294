//! What `advise` prints.

use whodunit::Log;
use whodunit::api::{Advice, AdvisedMove, AdvisedQuestion, Message, PlayReading};

use super::style::{
    FAINT, GOOD, LIKELY, PLAIN, STRONG, clipped, padded, paint, painted_lines, uncertain_percent, wrapped,
};

const NAME_WIDTH: usize = 12;

pub fn advice(_: &Log, advice: &Advice) -> String {
    let mut text = String::new();
    for remark in &advice.remarks {
        text += &paint(if is_card_to_show(remark) { GOOD } else { PLAIN }, &wrapped("", &remark.text));
    }
    text += &verdict(advice);
    text.extend(doubt(advice));
    if !advice.accuse.certain && !advice.questions.is_empty() {
        text.extend(advice.reading.iter().map(|reading| wrapped("", &reading.tell.text)));
        text.extend(route(advice).map(|route| format!("\n{route}")));
        if !matches!(advice.next_move, Some(AdvisedMove::Walk(_))) {
            text += &questions(advice);
        }
    }
    let is_over = advice.next.is_none();
    if !is_over {
        text += &rivals(advice);
    }
    text
}

pub fn is_card_to_show(remark: &Message) -> bool {
    matches!(remark.code.as_str(), "show" | "show_if_reached")
}

pub fn is_about_the_turn(remark: &Message) -> bool {
    matches!(remark.code.as_str(), "your_turn" | "their_turn" | "awaiting_answer")
}

pub fn verdict(advice: &Advice) -> String {
    let verdict = &advice.verdict;
    let calls_for_action = advice.accuse.now || advice.accuse.certain || advice.last_question.is_some();
    let text = format!("{}. {}", verdict.title, verdict.message.text);
    painted_lines(if calls_for_action { GOOD } else { PLAIN }, "", &text)
}

/// The warning, and then each thing to do about it. Nothing if the risk is small.
pub fn doubt(advice: &Advice) -> Vec<String> {
    let doubt = &advice.accuse.doubt;
    let Some(warning) = &doubt.warning else { return Vec::new() };
    let mut parts = vec![painted_lines(LIKELY, "", &warning.text)];
    parts.extend(doubt.check.iter().take(doubt.to_confirm).map(|entry| wrapped("  - ", &entry.text)));
    parts.extend(doubt.question.iter().map(|question| wrapped("Or test it on your turn: ", &question.text)));
    parts
}

pub fn rooms(advice: &Advice) -> Option<String> {
    (!advice.rooms.is_empty()).then(|| wrapped("Worth walking to: ", &advice.rooms.join(", ")))
}

/// What to do with the pawn, and from where.
pub fn route(advice: &Advice) -> Option<String> {
    let route = advice.route.as_ref()?;
    let from = route.from.as_ref().map_or(String::new(), |from| format!("From {from}: "));
    let end = route
        .ends_on
        .as_ref()
        .map_or(String::new(), |square| format!(" Enter that as `{} walks to {square}`.", advice.player));
    Some(painted_lines(STRONG, "", &format!("{from}{}{end}", route.message.text)))
}

fn questions(advice: &Advice) -> String {
    let odds = if advice.reading.is_some() { "by how they play" } else { "as ranked" };
    let mut text = format!("\n{}", faint_line(&format!("  {odds:<18}  |  by the cards")));
    text += &format!("{}\n", paint(STRONG, "  score  bits  right  |  bits  solves  question"));
    text.extend(advice.questions.iter().map(question));
    text.extend(advice.reason.iter().map(|reason| wrapped("Why the first: ", reason)));
    let minds_rivals =
        advice.questions.iter().filter_map(|question| question.rating).any(|rating| rating.on_rivals != 0.0);
    let besides = if minds_rivals { ", and allows for what the question does for your rivals" } else { "" };
    let legend = format!(
        "Each bit halves the field. `right` is the chance of the best guess after the answer. The score weighs \
         the two, and what is learnt of other cards{besides}."
    );
    text += &painted_lines(FAINT, "", &legend);
    let errors = advice.questions.iter().filter_map(|question| question.sampled);
    if let Some(error) = errors.map(|[bits_error, _]| bits_error).reduce(f64::max) {
        text += &faint_line(&format!("~ is sampled, to within about {error:.2} bits."));
    }
    text.extend(rooms(advice));
    text
}

fn faint_line(text: &str) -> String {
    paint(FAINT, text) + "\n"
}

fn question(question: &AdvisedQuestion) -> String {
    let is_exact = question.sampled.is_none();
    let solves = match question.solves {
        0.0 if is_exact => "0%".into(),
        1.0 => "100%".into(),
        chance => uncertain_percent(chance),
    };
    let rating = question.rating.map_or(String::new(), |rating| {
        format!("{:.2}  {:.2}  {:>5}", rating.score, rating.bits, uncertain_percent(rating.then_right))
    });
    let mark = if is_exact { " " } else { "~" };
    wrapped(&format!("  {rating:>18}  | {mark}{:.2}  {solves:>6}  ", question.bits), &question.text)
}

fn rivals(advice: &Advice) -> String {
    let error = advice.rivals_error.iter().map(|(_, &error)| error).fold(0.0, f64::max);
    let accuracy = format!("(sampled, ±{:.0}%)", (error * 100.0).ceil());
    let mut text = format!("\n{} {}\n", paint(STRONG, "Could be certain already"), paint(FAINT, &accuracy));
    for ((name, &chance), (_, seen)) in advice.rivals.iter().zip(advice.seen.iter()) {
        let lead =
            format!("  {} {:>4}", padded(&clipped(name, NAME_WIDTH), NAME_WIDTH), uncertain_percent(chance));
        if seen.is_empty() {
            text += &(lead + "\n");
        } else {
            text += &wrapped(&(lead + "  has seen your "), &seen.join(", "));
        }
    }
    text.extend(advice.reading.iter().map(threats));
    text
}

fn threats(reading: &PlayReading) -> String {
    let contenders = reading.wins_next.iter().filter(|&(_, &chance)| chance > 0.0);
    let chances: Vec<String> =
        contenders.map(|(name, &chance)| format!("{name} {}", uncertain_percent(chance))).collect();
    if chances.is_empty() {
        return String::new();
    }
    let skill = reading.skill.as_ref().map(|skill| wrapped("", &skill.text));
    wrapped("May win on their next turn: ", &chances.join(", ")) + &skill.unwrap_or_default()
}
