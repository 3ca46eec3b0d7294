//! The verb that an action in words begins with.

use crate::state::Action;

/// What may come before the verb. No "not" is among them.
const LEAD_INS: [&str; 16] = [
    "i", "i'll", "i’ll", "i'd", "i’d", "will", "would", "like", "want", "choose", "to", "let", "let's",
    "let’s", "me", "now",
];
/// Each without a last "e", to go before the [`ENDINGS`].
const VERBS: [(&str, Verb); 13] = [
    ("wait", Verb::Wait),
    ("pass", Verb::Wait),
    ("swap", Verb::Swap),
    ("discard", Verb::Swap),
    ("roll", Verb::Roll),
    ("walk", Verb::Walk),
    ("mov", Verb::Walk),
    ("go", Verb::Walk),
    ("show", Verb::Show),
    ("reveal", Verb::Show),
    ("suggest", Verb::Suggest),
    ("ask", Verb::Ask),
    ("accus", Verb::Accuse),
];
pub const ENDINGS: &[&str] = &["", "e", "s", "es", "ed", "ing"];
/// In a remark, "rolled" and "moving" describe, and only these forms propose.
pub const PLAIN_ENDINGS: &[&str] = &["", "e"];
/// "Move to the Hall and suggest" is one action, since a suggestion takes the pawn there.
const WAYS_IN: [&str; 6] = ["move", "go", "walk", "take", "use", "enter"];
const OTHER_WAITS: [&str; 3] = ["end turn", "end my turn", "do nothing"];

#[derive(Clone, Copy)]
pub enum Verb {
    Wait,
    Swap,
    Roll,
    Walk,
    Show,
    Suggest,
    Ask,
    Accuse,
}

impl Verb {
    pub fn is_of(self, action: Action) -> bool {
        matches!(
            (self, action),
            (Self::Wait, Action::Wait)
                | (Self::Walk, Action::Walk(_))
                | (Self::Show, Action::Show(_))
                | (Self::Accuse, Action::Accuse(_))
        )
    }
}

/// The verb that `typed` begins with, after any "I will" or the speaker's name, and the words after it.
pub fn verb_of<'a>(typed: &'a str, endings: &[&str], speaker: &str) -> Option<(Verb, &'a str)> {
    let (mut word, mut rest) = first_word(typed);
    while LEAD_INS.contains(&word.as_str()) || word.eq_ignore_ascii_case(speaker) {
        (word, rest) = first_word(rest);
    }
    if OTHER_WAITS.contains(&format!("{word} {rest}").as_str()) {
        return Some((Verb::Wait, ""));
    }
    if let Some((_, cards)) = rest.split_once(" and suggest ").filter(|_| WAYS_IN.contains(&word.as_str())) {
        return Some((Verb::Suggest, cards));
    }
    let is_form_of = |stem| word.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending));
    VERBS.iter().find(|&&(stem, _)| is_form_of(stem)).map(|&(_, verb)| (verb, rest))
}

/// In lower case, and the words after it.
pub fn first_word(text: &str) -> (String, &str) {
    let (first, rest) = text.split_once([' ', '\t', ':']).unwrap_or((text, ""));
    (first.to_lowercase(), rest.trim())
}
