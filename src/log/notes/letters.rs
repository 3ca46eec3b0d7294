//! Words that are read as one-letter cards.

use crate::Game;
use crate::game::Entry;
use crate::log::card_list::CardReader;
use crate::log::source::Source;
use crate::text::{Problem, Token};
use crate::words::{Fix, Note};

/// Words that can follow `has` or `about` and have no letter twice, so they also read as cards.
/// They are in order.
const WORDS: &[&str] = &[
    "almost", "an", "at", "best", "bet", "blown", "both", "busy", "card", "cards", "count", "dealt", "done",
    "eight", "enough", "few", "first", "five", "four", "gone", "got", "her", "him", "his", "how", "in", "it",
    "its", "last", "left", "lied", "lost", "many", "me", "more", "most", "much", "my", "our", "quit", "six",
    "ten", "that", "the", "them", "this", "to", "turn", "two", "up", "us", "what", "who", "won", "yes",
    "you",
];

pub(super) fn on_letters(game: &Game, source: &Source, entry: &Entry) -> Option<Problem> {
    let named = entry.cards()?;
    let deck = game.deck();
    let is_letter = |name: &str| name.chars().count() == 1;
    if !named.iter().all(|card| deck.all_names(card).iter().any(|name| is_letter(name))) {
        return None;
    }
    let line = source.line;
    let is_lower_case =
        |word: &Token| line.typed(std::slice::from_ref(word)).chars().all(|c| !c.is_uppercase());
    let after_verb = &source.tokens[source.tokens.iter().position(|token| token.verb().is_some())? + 1..];

    let is_question_card =
        || game.rules().turns.question_cards.iter().any(|question| question.cards() == named);
    let is_whole_object = matches!(entry, Entry::Has { .. }) && after_verb.len() == 1;
    for word in after_verb.chunks(1).filter(|word| word[0].key.len() > 1 && is_lower_case(&word[0])) {
        let key = &*word[0].key;
        let is_word = WORDS.binary_search(&key).is_ok()
            || (is_whole_object && !is_question_card() && sounds_like_a_word(key));
        if is_word && CardReader::new(deck, line).letters_of(&word[0]) == Some(named) {
            let note = Note::TakenAsLetters { typed: line.excerpt(word), cards: deck.owned_names(named) };
            return Some(line.problem(word, note).help(Fix::CapitaliseLetters));
        }
    }

    let card_a = deck.card("a").filter(|&card| named.contains(card))?;
    let is_article = |pair: &&[Token]| {
        pair[0].is("a") && is_lower_case(&pair[0]) && is_letter(&pair[1].key) && pair[1].is_word()
    };
    // In `a b c`, nothing sets the first letter apart.
    let is_in_a_row = |pair: &[Token]| is_lower_case(&pair[1]) && named.len() > 2;
    let pair = after_verb.windows(2).find(is_article).filter(|pair| !is_in_a_row(pair))?;
    let note = Note::ArticleTakenAsCard { card: deck.name(card_a).into() };
    Some(line.problem(&pair[..1], note).help(Fix::CapitaliseOrDropA))
}

/// People list cards in the order of the alphabet, and words have vowels.
fn sounds_like_a_word(letters: &str) -> bool {
    letters.contains(['a', 'e', 'i', 'o', 'u', 'y']) && !letters.chars().is_sorted()
}

#[cfg(test)]
mod tests {
    use super::WORDS;

    #[test]
    fn the_words_are_in_order_for_the_search() {
        assert!(WORDS.is_sorted());
    }
}
