//! What each sentence of a reply claims.

use crate::game::Meaning;
use crate::text::Lexicon;
use crate::{Card, CardSet, Game};

/// `t` is what is left of "isn't".
const DENIALS: &[&str] = &["not", "t", "cannot", "neither", "nor", "never"];
const REASONS: &[&str] = &["because", "since"];
const JOINTS: &[&str] = &["but", "so", "therefore", "thus"];
/// These open another choice, even in a clause that is otherwise left out.
const ALTERNATIVES: &[&str] = &["or", "alternatively", "though", "although", "unless"];
const HEDGES: &[&str] = &[
    "or", "either", "maybe", "perhaps", "possibly", "possible", "could", "might", "if", "suppose", "assume",
    "test", "try", "anyone", "anything", "except", "other", "another",
];
const RETRACTIONS: &[&str] = &[
    "wait",
    "wrong",
    "correction",
    "actually",
    "instead",
    "mistake",
    "oops",
    "thought",
    "unsure",
    "decide",
    "give",
];
/// Small words that can stand before a card in a list.
const FILLERS: &[&str] = &["and", "the", "with", "in"];
/// Those that can follow one.
const AFTER_A_CARD: &[&str] = &["and", "or", "is", "are"];
/// A dot after one of these ends no sentence.
const TITLES: &[&str] = &["mr", "mrs", "ms", "dr", "col", "prof", "rev", "sgt", "mme"];
/// No name has more.
const MOST_WORDS_IN_A_NAME: usize = 12;

pub(super) struct Sentence {
    /// Not those that it denies, gives as a reason, or puts in a player's hand.
    pub cards: CardSet,
    pub hedges: bool,
    /// Whether it may take back what came before it.
    pub retracts: bool,
}

pub(super) struct Reader<'a> {
    game: &'a Game,
    /// By their words alone, with no punctuation.
    names: Lexicon<Card>,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game) -> Self {
        let mut names = Lexicon::default();
        for card in game.deck().cards() {
            for name in game.deck().all_names(card) {
                names.add_key(words(name).collect::<Vec<_>>().join(" ").to_lowercase(), card, false);
            }
        }
        Self { game, names }
    }

    /// One that offers another choice is part of the one before it.
    pub fn sentences(&self, text: &str) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        let mut start = 0;
        for (at, end) in text.match_indices(['.', '!', '?', '\n']) {
            let last_word = text[start..at].rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            let is_title = end == "." && is_any(last_word, TITLES);
            let offers_another = || words(&text[at..]).next().is_some_and(|next| is_any(next, ALTERNATIVES));
            if words(&text[start..at]).next().is_some() && !is_title && !offers_another() {
                sentences.push(self.sentence(&text[start..=at]));
                start = at + 1;
            }
        }
        sentences.push(self.sentence(&text[start..]));
        sentences
    }

    fn sentence(&self, text: &str) -> Sentence {
        // A plain list is read as a log would read it, with short names and letters run together.
        let listed = self
            .game
            .deck()
            .parse_cards(text.trim_matches(|c: char| c.is_whitespace() || "*_`\".!".contains(c)));
        if let Some(cards) = listed
            .ok()
            .filter(|&cards| self.is_envelope(cards) && !words(text).any(|word| is_any(word, HEDGES)))
        {
            return Sentence { cards, hedges: false, retracts: false };
        }
        let clauses = self.clauses(text);
        let mut hedges = text.ends_with('?') || clauses.iter().any(|clause| is_any(clause[0], ALTERNATIVES));
        let mut retracts = false;
        let mut sure = CardSet::EMPTY;
        let mut doubtful = CardSet::EMPTY;
        for clause in &clauses {
            let is_claim = self.is_claim(clause);
            let mut rest = clause.as_slice();
            while let [word, after @ ..] = rest {
                if let Some((card, length)) = self.opening_card(rest) {
                    let cards = if is_plain_english(word, after.first().copied()) {
                        &mut doubtful
                    } else {
                        &mut sure
                    };
                    if is_claim {
                        *cards |= card;
                    }
                    rest = &rest[length..];
                    continue;
                }
                // A group's name outside a card's is part of another choice, as in "green/red pearl pair".
                hedges |= is_claim && (is_any(word, HEDGES) || self.is_group(word));
                retracts |= is_any(word, RETRACTIONS);
                rest = after;
            }
        }
        let needs_the_doubtful = !self.is_envelope(sure) && self.is_envelope(sure | doubtful);
        Sentence { cards: if needs_the_doubtful { sure | doubtful } else { sure }, hedges, retracts }
    }

    /// Each has a word. A comma within a list of cards ends none.
    fn clauses<'t>(&self, sentence: &'t str) -> Vec<Vec<&'t str>> {
        let goes_on = |_: &&str, next: &&str| !is_any(next, JOINTS) && !is_any(next, REASONS);
        let mut clauses = Vec::new();
        for part in sentence.split([';', '(', ')']) {
            let mut lists: Vec<Vec<&str>> = Vec::new();
            for item in part.split(',').map(|item| words(item).collect::<Vec<_>>()) {
                let fillers = item.iter().take_while(|word| is_any(word, FILLERS)).count();
                match lists.last_mut() {
                    Some(list) if self.opening_card(&item[fillers..]).is_some() => list.extend(item),
                    _ => lists.push(item),
                }
            }
            clauses.extend(lists.iter().flat_map(|list| list.chunk_by(goes_on)).map(<[&str]>::to_vec));
        }
        clauses
    }

    fn is_claim(&self, clause: &[&str]) -> bool {
        let denies = |word: &str| is_any(word, DENIALS) && word != "T";
        let is_player = |word: &str| self.game.player(word).is_some() && self.opening_card(&[word]).is_none();
        !is_any(clause[0], REASONS) && !clause.iter().any(|word| denies(word) || is_player(word))
    }

    fn is_envelope(&self, cards: CardSet) -> bool {
        self.game.check_envelope(cards).is_ok()
    }

    fn is_group(&self, word: &str) -> bool {
        matches!(self.game.deck().lexicon().find(word), Some(Meaning::Group(_)))
    }

    /// The card with the longest name that `words` open with, and how many words that is.
    fn opening_card(&self, words: &[&str]) -> Option<(Card, usize)> {
        let mut longest = None;
        for length in 1..=words.len().min(MOST_WORDS_IN_A_NAME) {
            let key = words[..length].join(" ").to_lowercase();
            if self.names.starting_with(&key).next().is_none() {
                break;
            }
            longest = self.names.get(&key).one().map(|card| (card, length)).or(longest);
        }
        longest
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_any(word: &str, wanted: &[&str]) -> bool {
    wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted))
}

/// Whether a word that is the name of a card may well be meant as itself, as in "I think" or "it's".
fn is_plain_english(word: &str, next: Option<&str>) -> bool {
    let is_small_letter = word.chars().count() == 1 && word.starts_with(char::is_lowercase);
    let opens_a_phrase =
        next.is_some_and(|next| next.starts_with(char::is_lowercase) && !is_any(next, AFTER_A_CARD));
    is_small_letter || (matches!(word, "A" | "I") && opens_a_phrase)
}
