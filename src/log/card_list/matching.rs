//! Finds the card or group that some words open with.

use compact_str::CompactString;

use crate::Deck;
use crate::game::Meaning;
use crate::text::{Lookup, Token};

/// Words that say something about a list, and so are never letters run together.
pub(super) const GRAMMAR: [&str; 10] = ["and", "or", "no", "not", "one", "any", "all", "some", "none", "of"];
pub(super) const ARTICLES: [&str; 3] = ["the", "a", "an"];
/// Those that can tie the cards of a suggestion together. `to` is not among them, since it makes a range.
pub(super) const PREPOSITIONS: [&str; 12] =
    ["with", "in", "inside", "within", "at", "on", "by", "near", "using", "from", "into", "outside"];
/// The fewest letters that a card's name can be cut short to.
const SHORTEST_PREFIX: usize = 3;

/// What the words at some place in a list mean.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub words: usize,
    pub meaning: Lookup<Meaning>,
    is_prefix: bool,
}

/// The longest name or prefix that `tokens` open with. One that fits two things is the last resort.
pub(super) fn longest_match(deck: &Deck, tokens: &[Token]) -> Option<Match> {
    let lexicon = deck.lexicon();
    let mut key = CompactString::default();
    let mut best: Option<Match> = None;
    for (index, token) in tokens.iter().take_while(|token| token.is_word()).enumerate() {
        if index == 0 {
            key = token.key.clone();
        } else {
            key.push(' ');
            key += &token.key;
        }
        let place = lexicon.place_of(&key);
        if place.opening().next().is_none() {
            break;
        }
        let next = tokens.get(index + 1);
        let mut meaning = Lookup::among(place.whole());
        let is_prefix = meaning == Lookup::Nothing && may_be_prefix(&key, token, next);
        if is_prefix {
            meaning = Lookup::among(place.opening().filter(|meaning| meaning.card().is_some()));
        }
        // Only groups may be tied by a hyphen: `A-C` is no list of two cards.
        let is_group = matches!(meaning, Lookup::One(Meaning::Group(_)));
        let is_cut_at_hyphen = !is_group && next.is_some_and(|next| next.hyphenated);
        // A prefix of two cards does not displace a whole name.
        let is_weak = is_prefix && meaning.one().is_none() && best.is_some_and(|best| !best.is_prefix);
        if meaning != Lookup::Nothing && !is_cut_at_hyphen && !is_weak {
            best = Some(Match { words: index + 1, meaning, is_prefix });
        }
    }
    best
}

/// The longest name that `tokens` open with, however it is run together or broken up. Failing that, the cards
/// that have the first word in their name.
pub(super) fn loose_match(deck: &Deck, tokens: &[Token]) -> Option<Match> {
    let names = deck.loose_names();
    let first = tokens.first()?;
    let (words, meaning) = match names.whole_name(deck, tokens) {
        Some(found) => (found.words, found.meaning),
        None if is_telling(first) => (1, names.with_word(first)),
        None => return None,
    };
    let is_cut_at_hyphen = tokens.get(words).is_some_and(|next| next.hyphenated);
    (meaning != Lookup::Nothing && !is_cut_at_hyphen).then_some(Match { words, meaning, is_prefix: false })
}

/// Whether a word of a name is enough to go by. A number or a small word may be meant as itself.
fn is_telling(word: &Token) -> bool {
    let is_small = word.is_any(&GRAMMAR) || word.is_any(&ARTICLES) || word.is_any(&PREPOSITIONS);
    let letters = word.key.chars().filter(|c| c.is_alphabetic()).count();
    let is_too_short = letters < SHORTEST_PREFIX && word.key.is_ascii();
    !is_small && !is_too_short && word.spoken_number().is_none() && !word.is_any(&["card", "cards"])
}

fn may_be_prefix(key: &str, last: &Token, next: Option<&Token>) -> bool {
    let letters = key.chars().filter(|c| c.is_alphabetic()).count();
    let joins = last.is("the") || last.is("and");
    // `not Rope` must never be read as a Notebook and a Rope.
    let qualifies_next = GRAMMAR.contains(&key) && next.is_some_and(Token::is_word);
    letters >= SHORTEST_PREFIX && !joins && !qualifies_next
}
