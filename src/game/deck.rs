//! The cards of a game, with their kinds, groups and names.

use super::names::{self, NameError};
use crate::cards::MAX_CARDS;
use crate::text::{Lexicon, is_spelling_of, key_of, tokenize};
use crate::{Card, CardSet};

const MOST_NAMES: usize = 1000;

/// Up to 64 named cards, in kinds.
///
/// ```
/// let mut deck = whodunit::Deck::default();
/// let who = deck.add_kind("Who", ["Ada", "Émile", "Kai"])?;
/// deck.add_kind("Where", ["Attic", "Barn"])?;
/// assert!(who.contains(deck.card("emile").unwrap()));
/// # Ok::<(), whodunit::DeckError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// By card: the name to print, then its other names.
    names: Vec<Vec<String>>,
    kinds: Vec<NamedSet>,
    groups: Vec<NamedSet>,
    /// By kind: the words that may stand before its cards.
    titles: Vec<Vec<String>>,
    lexicon: Lexicon<Meaning>,
}

/// A kind of card, or a group that questions can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedSet {
    name: String,
    cards: CardSet,
}

impl NamedSet {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cards.
    pub fn cards(&self) -> CardSet {
        self.cards
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Card(Card),
    /// An index into the groups.
    Group(usize),
}

impl Meaning {
    pub fn card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }
}

/// Why something cannot be added to a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// A name cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The deck would have more than 64 cards.
    #[error("the deck is past the limit of {MAX_CARDS} cards")]
    TooManyCards,
    /// The deck would have more than 1,000 names for cards and groups.
    #[error("the deck is past the limit of {MOST_NAMES} names for cards and groups")]
    TooManyNames,
    /// A kind or group has no cards, or cards of another deck.
    #[error("`{0}` needs at least one card of this deck")]
    NoCards(String),
}

impl DeckError {
    pub(crate) fn is_limit(&self) -> bool {
        matches!(self, Self::TooManyCards | Self::TooManyNames | Self::Name(NameError::TooLong))
    }
}

impl Deck {
    /// Adds a kind with its cards, and returns them. On an error the deck is unchanged.
    pub fn add_kind(
        &mut self,
        name: &str,
        cards: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<CardSet, DeckError> {
        let mut deck = self.clone();
        deck.open_kind(name)?;
        let cards =
            cards.into_iter().map(|card| deck.add_card(card.as_ref())).collect::<Result<CardSet, _>>()?;
        if cards.is_empty() {
            return Err(DeckError::NoCards(names::checked(name)?));
        }
        *self = deck;
        Ok(cards)
    }

    /// Names a set of cards, for questions.
    pub fn add_group(&mut self, name: &str, cards: CardSet) -> Result<(), DeckError> {
        if cards.is_empty() || !cards.is_subset(self.cards()) {
            return Err(DeckError::NoCards(names::checked(name)?));
        }
        let name = self.register(name, Meaning::Group(self.groups.len()))?;
        self.groups.push(NamedSet { name, cards });
        Ok(())
    }

    /// Starts the kind that `add_card` adds to.
    pub(crate) fn open_kind(&mut self, name: &str) -> Result<(), DeckError> {
        let name = names::checked(name)?;
        if self.kind_named(&name).is_some() {
            return Err(NameError::Taken(name).into());
        }
        self.kinds.push(NamedSet { name, cards: CardSet::EMPTY });
        self.titles.push(Vec::new());
        Ok(())
    }

    pub(crate) fn add_card(&mut self, name: &str) -> Result<Card, DeckError> {
        if self.names.len() == MAX_CARDS {
            return Err(DeckError::TooManyCards);
        }
        let card = Card::at(self.names.len());
        let name = self.register(name, Meaning::Card(card))?;
        self.names.push(vec![name]);
        self.kinds.last_mut().into_iter().for_each(|kind| kind.cards |= card);
        Ok(card)
    }

    pub(crate) fn add_other_name(&mut self, card: Card, name: &str) -> Result<(), DeckError> {
        let name = self.register(name, Meaning::Card(card))?;
        self.names[card.index()].push(name);
        Ok(())
    }

    pub(crate) fn set_titles(&mut self, kind: usize, titles: Vec<String>) {
        self.titles[kind] = titles;
    }

    fn register(&mut self, name: &str, meaning: Meaning) -> Result<String, DeckError> {
        let name = names::checked(name)?;
        if self.groups.len() + self.names.iter().map(Vec::len).sum::<usize>() >= MOST_NAMES {
            return Err(DeckError::TooManyNames);
        }
        match self.lexicon.add(&name, meaning, meaning.card().is_none()) {
            Ok(()) => Ok(name),
            Err(_) => Err(NameError::Taken(name).into()),
        }
    }

    /// All the cards.
    pub fn cards(&self) -> CardSet {
        CardSet::first_n(self.names.len())
    }

    /// The card with this name or other name, in any letter case, with or without accents.
    pub fn card(&self, name: &str) -> Option<Card> {
        self.lexicon.find(name)?.card()
    }

    /// The name to print; `?` for a card of another deck.
    pub fn name(&self, card: Card) -> &str {
        self.names.get(card.index()).map_or("?", |names| &names[0])
    }

    /// The names of `cards`, in deck order.
    pub fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.name(card)).collect()
    }

    /// The kinds, such as suspects, weapons and rooms. Every card is in one.
    pub fn kinds(&self) -> &[NamedSet] {
        &self.kinds
    }

    /// The groups, such as the colours of Sleuth.
    pub fn groups(&self) -> &[NamedSet] {
        &self.groups
    }

    /// The name of a group, or of two side by side, that means just these several cards.
    pub(crate) fn group_phrase(&self, cards: CardSet) -> Option<String> {
        let around: Vec<&NamedSet> =
            self.groups.iter().filter(|g| cards.len() > 1 && cards.is_subset(g.cards)).collect();
        let pairs =
            || around.iter().enumerate().flat_map(|(i, a)| around[i + 1..].iter().map(move |b| (a, b)));
        let pair = || {
            pairs().find(|(a, b)| a.cards & b.cards == cards).map(|(a, b)| format!("{} {}", a.name, b.name))
        };
        around.iter().find(|group| group.cards == cards).map(|group| group.name.clone()).or_else(pair)
    }

    /// The cards that a pawn can walk to.
    pub(crate) fn rooms(&self) -> CardSet {
        self.kind_named("room").map_or(CardSet::EMPTY, |kind| self.kinds[kind].cards)
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<usize> {
        let key = key_of(&tokenize(name));
        self.kinds.iter().position(|kind| key_of(&tokenize(&kind.name)) == key)
    }

    pub(crate) fn all_names(&self, card: Card) -> &[String] {
        &self.names[card.index()]
    }

    pub(crate) fn titles(&self, kind: usize) -> &[String] {
        &self.titles[kind]
    }

    /// Whether the word with this key may be a title of `card`.
    pub(crate) fn is_title_of(&self, key: &str, card: Card) -> bool {
        let mut kinds = self.kinds.iter().zip(&self.titles);
        let titles = kinds.find(|(kind, _)| kind.cards.contains(card)).map_or(&[][..], |(_, titles)| titles);
        titles.iter().any(|title| is_spelling_of(key, title.trim_end_matches('.')))
    }

    pub(crate) fn lexicon(&self) -> &Lexicon<Meaning> {
        &self.lexicon
    }

    pub(crate) fn meaning_name(&self, meaning: Meaning) -> &str {
        match meaning {
            Meaning::Card(card) => self.name(card),
            Meaning::Group(group) => &self.groups[group].name,
        }
    }
}
