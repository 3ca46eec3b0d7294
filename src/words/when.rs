//! Turns, as people name them.

use std::fmt::{self, Display};

use crate::When;
use crate::text::listed;

/// "turn 8", "after turn 8" or "before turn 1".
impl Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::On(turn) => f.pad(&format!("turn {turn}")),
            Self::After(0) => f.pad("before turn 1"),
            Self::After(turn) => f.pad(&format!("after turn {turn}")),
        }
    }
}

/// The time of an event, to end a sentence with: "on turn 8" or "after turn 8".
pub(super) fn on_turn(when: When) -> String {
    match when {
        When::On(_) => format!("on {when}"),
        When::After(_) => when.to_string(),
    }
}

/// The event itself: "turn 8" or "what happened after turn 8".
fn the_turn(when: When) -> String {
    match when {
        When::On(_) => when.to_string(),
        When::After(_) => format!("what happened {when}"),
    }
}

/// Several events, each turn once: "turn 4, 2 or 9".
pub(super) fn the_turns(whens: &[When], last_word: &str) -> String {
    let mut distinct: Vec<When> = Vec::new();
    for &when in whens {
        if !distinct.contains(&when) {
            distinct.push(when);
        }
    }
    if distinct.len() > 1 && distinct.iter().all(|when| matches!(when, When::On(_))) {
        let noun = if last_word == "and" { "turns" } else { "turn" };
        return format!("{noun} {}", listed(distinct.iter().map(|when| when.turn().to_string()), last_word));
    }
    // Without the comma, "after turn 8 or turn 9" would read as one time.
    distinct.into_iter().map(the_turn).collect::<Vec<_>>().join(&format!(", {last_word} "))
}
