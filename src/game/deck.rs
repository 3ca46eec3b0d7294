//! The cards of a game, with their kinds, groups and names.

use std::fmt;

use super::loose_names::{LazyLooseNames, LooseNames};
use super::names::{self, NameError};
use crate::cards::MAX_CARDS;
use crate::text::{Lexicon, is_spelling_of, key_of, tokenize};
use crate::words::{Cause, SetupCause};
use crate::{Card, CardSet};

/// The most names in a deck, counting each other name of a card, and each group.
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
    /// The kind that a pawn can walk to, if it is not the one called Room.
    pub(crate) room_kind: Option<usize>,
    lexicon: Lexicon<Meaning>,
    /// Cleared whenever a card, a kind or a title changes.
    loose_names: LazyLooseNames,
}

/// A kind of card, or a group that questions can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedSet {
    name: String,
    cards: CardSet,
}

impl NamedSet {
    pub(crate) fn new(name: String, cards: CardSet) -> Self {
        Self { name, cards }
    }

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
    /// An index into the kinds.
    Kind(usize),
}

impl Meaning {
    pub fn card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }
}

/// Why something cannot be added to a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeckError {
    /// A name cannot be used.
    Name(NameError),
    /// The deck would have more than 64 cards.
    TooManyCards,
    /// The deck would have more than 1,000 names for cards and groups.
    TooManyNames,
    /// A kind or group has no cards, or cards of another deck.
    NoCards(String),
}

impl DeckError {
    /// What kind of error it is, such as `too_many_cards`. A code keeps its meaning, and new ones may come.
    pub fn code(&self) -> String {
        Cause::from(self.clone()).code()
    }

    pub(crate) fn is_limit(&self) -> bool {
        matches!(self, Self::TooManyCards | Self::TooManyNames | Self::Name(NameError::TooLong))
    }
}

impl From<DeckError> for Cause {
    fn from(error: DeckError) -> Self {
        let cause = match error {
            DeckError::Name(error) => return error.into(),
            DeckError::TooManyCards => SetupCause::TooManyCards { most: MAX_CARDS },
            DeckError::TooManyNames => SetupCause::TooManyNames { most: MOST_NAMES },
            DeckError::NoCards(name) => SetupCause::SetWithoutCards { name },
        };
        cause.into()
    }
}

impl fmt::Display for DeckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for DeckError {}

impl From<NameError> for DeckError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl Deck {
    /// Adds a kind with its cards, and returns them.
    ///
    /// # Errors
    /// If a name cannot be used, there are no cards, or the deck would be past a limit. It is then unchanged.
    pub fn add_kind(
        &mut self,
        name: &str,
        cards: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<CardSet, DeckError> {
        let mut deck = self.clone();
        deck.open_kind(name)?;
        let mut added = CardSet::EMPTY;
        for card in cards {
            added |= deck.add_card(card.as_ref())?;
        }
        if added.is_empty() {
            return Err(DeckError::NoCards(names::checked(name)?));
        }
        *self = deck;
        Ok(added)
    }

    /// Names a set of cards, for questions.
    ///
    /// # Errors
    /// If the name cannot be used, the set is empty or of another deck, or the deck has too many names.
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
        self.loose_names = LazyLooseNames::default();
        Ok(())
    }

    pub(crate) fn add_card(&mut self, name: &str) -> Result<Card, DeckError> {
        if self.names.len() == MAX_CARDS {
            return Err(DeckError::TooManyCards);
        }
        let card = Card::at(self.names.len());
        let name = self.register(name, Meaning::Card(card))?;
        self.names.push(vec![name]);
        if let Some(kind) = self.kinds.last_mut() {
            kind.cards |= card;
        }
        Ok(card)
    }

    pub(crate) fn add_other_name(&mut self, card: Card, name: &str) -> Result<(), DeckError> {
        let name = self.register(name, Meaning::Card(card))?;
        self.names[card.index()].push(name);
        Ok(())
    }

    pub(crate) fn set_titles(&mut self, kind: usize, titles: Vec<String>) {
        self.titles[kind] = titles;
        self.loose_names = LazyLooseNames::default();
    }

    /// Makes a name mean something, and returns it as it is kept.
    fn register(&mut self, name: &str, meaning: Meaning) -> Result<String, DeckError> {
        let name = names::checked(name)?;
        let card_names: usize = self.names.iter().map(Vec::len).sum();
        if card_names + self.groups.len() >= MOST_NAMES {
            return Err(DeckError::TooManyNames);
        }
        let is_group = matches!(meaning, Meaning::Group(_));
        if !is_group {
            self.loose_names = LazyLooseNames::default();
        }
        match self.lexicon.add(&name, meaning, is_group) {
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

    pub(crate) fn owned_names(&self, cards: CardSet) -> Vec<String> {
        cards.iter().map(|card| self.name(card).to_owned()).collect()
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
        if cards.len() <= 1 {
            return None;
        }
        let around: Vec<&NamedSet> =
            self.groups.iter().filter(|group| cards.is_subset(group.cards)).collect();
        if let Some(group) = around.iter().find(|group| group.cards == cards) {
            return Some(group.name.clone());
        }
        for (index, first) in around.iter().enumerate() {
            for second in &around[index + 1..] {
                if first.cards & second.cards == cards {
                    return Some(format!("{} {}", first.name, second.name));
                }
            }
        }
        None
    }

    /// "rooms", if that is just these cards and too many to list. Only then is the English plural worth its risk.
    pub(crate) fn kind_phrase(&self, cards: CardSet) -> Option<String> {
        const MOST_LISTED: u32 = 4;
        let kind = self.kinds.iter().find(|kind| kind.cards == cards && cards.len() > MOST_LISTED)?;
        let ending = if kind.name.ends_with('s') { "" } else { "s" };
        Some(format!("{}{ending}", kind.name.to_lowercase()))
    }

    /// The cards that a pawn can walk to.
    pub(crate) fn rooms(&self) -> CardSet {
        let kind = self.room_kind.or_else(|| self.kind_named("room"));
        kind.map_or(CardSet::EMPTY, |kind| self.kinds[kind].cards)
    }

    /// The cards of the same kind as `card`.
    pub(crate) fn kind_of(&self, card: Card) -> CardSet {
        self.kinds.iter().map(NamedSet::cards).find(|cards| cards.contains(card)).unwrap_or_default()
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
        let Some(kind) = self.kinds.iter().position(|kind| kind.cards.contains(card)) else { return false };
        self.titles[kind].iter().any(|title| is_spelling_of(key, title.trim_end_matches('.')))
    }

    pub(crate) fn lexicon(&self) -> &Lexicon<Meaning> {
        &self.lexicon
    }

    pub(crate) fn meaning_name(&self, meaning: Meaning) -> &str {
        match meaning {
            Meaning::Card(card) => self.name(card),
            Meaning::Group(group) => &self.groups[group].name,
            Meaning::Kind(kind) => &self.kinds[kind].name,
        }
    }

    /// The cards of a group or a kind.
    pub(crate) fn set_meant(&self, meaning: Meaning) -> Option<CardSet> {
        match meaning {
            Meaning::Card(_) => None,
            Meaning::Group(group) => Some(self.groups[group].cards),
            Meaning::Kind(kind) => Some(self.kinds[kind].cards),
        }
    }

    pub(crate) fn loose_names(&self) -> &LooseNames {
        self.loose_names.of(self)
    }
}
