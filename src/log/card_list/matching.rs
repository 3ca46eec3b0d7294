//! Finds the card or group that some words open with.

use std::borrow::Cow;

use crate::Deck;
use crate::game::Meaning;
use crate::text::{Lookup, Token};

/// Words that say something about a list, and so are never letters run together.
pub(super) const GRAMMAR: [&str; 10] = ["and", "or", "no", "not", "one", "any", "all", "some", "none", "of"];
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
    let mut key = Cow::from("");
    let mut best: Option<Match> = None;
    for (index, token) in tokens.iter().take_while(|token| token.is_word()).enumerate() {
        if index > 0 {
            key += " ";
        }
        key += &*token.key;
        if lexicon.starting_with(&key).next().is_none() {
            break;
        }
        let next = tokens.get(index + 1);
        let mut meaning = lexicon.get(&key);
        let is_prefix = meaning == Lookup::Nothing && may_be_prefix(&key, token, next);
        if is_prefix {
            meaning = Lookup::among(lexicon.starting_with(&key).filter(|meaning| meaning.card().is_some()));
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

fn may_be_prefix(key: &str, last: &Token, next: Option<&Token>) -> bool {
    let letters = key.chars().filter(|c| c.is_alphabetic()).count();
    let joins = last.is("the") || last.is("and");
    // `not Rope` must never be read as a Notebook and a Rope.
    let qualifies_next = GRAMMAR.contains(&key) && next.is_some_and(Token::is_word);
    letters >= SHORTEST_PREFIX && !joins && !qualifies_next
}
