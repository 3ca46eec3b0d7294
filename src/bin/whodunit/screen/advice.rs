//! What `advise` prints.

use whodunit::api::{Advice, AdvisedQuestion};
use whodunit::{Event, Log};

use super::style::{FAINT, GOOD, STRONG, clipped, padded, paint, uncertain_percent, wrapped};

pub fn advice(log: &Log, advice: &Advice) -> String {
    let (accuse, mut text) = (&advice.accuse, String::new());
    let reads_rivals = log.game().events().any(|(_, event)| matches!(event, Event::Suggests { .. }));
    if let Some(card) = &advice.show {
        text += &format!("{} It tells them least.\n", paint(GOOD, &format!("Show {card}.")));
    }
    let (cards, chance) = (accuse.cards.join(", "), uncertain_percent(accuse.chance));
    text += &match (accuse.now, accuse.certain) {
        (true, true) => paint(GOOD, &wrapped("Accuse: ", &format!("{cards}. It is certain."))),
        (false, true) => wrapped("Solved: ", &cards),
        (true, false) => paint(
            GOOD,
            &wrapped(
                "Gamble now: ",
                &format!("{cards} ({chance}). A rival may well finish before your next turn."),
            ),
        ),
        (false, false) if !advice.playing => wrapped(
            "",
            &format!("{} has accused, so takes no more turns, but goes on answering.", advice.player),
        ),
        (false, false) => {
            let basis = if reads_rivals { "Allowing for how the others play, the" } else { "The" };
            wrapped("", &format!("Do not accuse yet. {basis} best guess is {cards} ({chance} of the deals)."))
        }
    };
    if advice.playing && !accuse.certain && !advice.questions.is_empty() {
        text += &format!("\n{}\n", paint(STRONG, "  bits  solves  question"));
        text.extend(advice.questions.iter().map(question));
        text.extend(advice.reason.iter().map(|reason| wrapped("", reason)));
        let besides = if reads_rivals {
            "how the others have played"
        } else {
            "what an answer tells about other cards"
        };
        text += &(paint(FAINT, &format!("The order also allows for {besides}.")) + "\n");
        if let Some(error) = advice
            .questions
            .iter()
            .filter_map(|question| question.sampled)
            .map(|errors| errors[0])
            .reduce(f64::max)
        {
            text += &(paint(FAINT, &format!("~ is sampled, to within about {error:.2} bits.")) + "\n");
        }
        if !advice.rooms.is_empty() {
            text += &wrapped("Worth walking to: ", &advice.rooms.join(", "));
        }
    }
    let error = advice.rivals_error.iter().map(|(_, error)| *error).fold(0.0, f64::max);
    text += &format!(
        "\n{} {}\n",
        paint(STRONG, "Could be certain already"),
        paint(FAINT, &format!("(sampled, ±{:.0}%)", (error * 100.0).ceil()))
    );
    for ((name, &chance), (_, seen)) in advice.rivals.iter().zip(advice.seen.iter()) {
        let lead = format!("  {} {:>4}", padded(&clipped(name, 12), 12), uncertain_percent(chance));
        text += &if seen.is_empty() {
            lead + "\n"
        } else {
            wrapped(&(lead + "  has seen your "), &seen.join(", "))
        };
    }
    text
}

fn question(question: &AdvisedQuestion) -> String {
    let solves = match question.solves {
        0.0 if question.sampled.is_none() => "0%".into(),
        chance if chance > 1.0 - 1e-12 && question.sampled.is_none() => "100%".into(),
        chance => uncertain_percent(chance),
    };
    wrapped(
        &format!(
            " {}{:.2}  {solves:>6}  ",
            if question.sampled.is_some() { "~" } else { " " },
            question.bits
        ),
        &question.text,
    )
}
