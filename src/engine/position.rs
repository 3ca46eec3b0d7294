//! What the engine is asked about. The questions are [`Position::find_deal`] and [`Position::census`].

use std::ops::RangeInclusive;

use super::fact::Fact;
use super::marks::Marks;
use crate::{CardSet, Holder};

/// A deck, its holders and what is known. Every hand size is among the facts, exactly or as a range.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(super) deck: CardSet,
    pub(super) holders: Vec<Holder>,
    pub(super) facts: Vec<Fact>,
}

impl Position {
    /// A position in which only the hand sizes are known.
    ///
    /// # Panics
    ///
    /// In a debug build, if the sizes do not add up to the deck.
    pub fn new(deck: CardSet, sizes: impl IntoIterator<Item = (Holder, u32)>) -> Self {
        Self::with_sizes_among(deck, sizes.into_iter().map(|(holder, size)| (holder, size..=size)))
    }

    /// The same, where a hand may have any size in a range. The envelope's has to be exact.
    ///
    /// # Panics
    ///
    /// In a debug build, if the sizes cannot add up to the deck.
    pub fn with_sizes_among(
        deck: CardSet,
        sizes: impl IntoIterator<Item = (Holder, RangeInclusive<u32>)>,
    ) -> Self {
        let size_fact = |(holder, sizes): (Holder, RangeInclusive<u32>)| {
            Fact::between(holder, *sizes.start(), *sizes.end(), deck)
        };
        let facts: Vec<Fact> = sizes.into_iter().map(size_fact).collect();
        debug_assert!(facts.iter().map(Fact::low).sum::<u32>() <= deck.len());
        debug_assert!(facts.iter().map(Fact::high).sum::<u32>() >= deck.len());
        let holders = facts.iter().map(Fact::holder).collect();
        Self { deck, holders, facts }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn into_facts(self) -> Vec<Fact> {
        self.facts
    }

    pub fn add(&mut self, fact: Fact) {
        self.facts.push(fact);
    }

    /// A copy in which `facts` are known too.
    pub fn with(&self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut more = self.clone();
        more.facts.extend(facts);
        more
    }

    /// The easy consequences: sound, quick and incomplete. `None` if they already contradict.
    pub fn easy_marks(&self) -> Option<Marks> {
        Marks::blank(self.deck, &self.holders).propagated(self.deck, &self.holders, &self.facts)
    }

    /// What the facts still say about the cards that `marks` leave open, with one fact for each holder
    /// and set.
    pub(super) fn open_facts(&self, marks: &Marks) -> Vec<Fact> {
        let mut remainders = Vec::with_capacity(self.facts.len());
        remainders.extend(self.facts.iter().filter_map(|fact| marks.remainder(fact)));
        remainders.sort_unstable_by_key(Fact::sort_key);
        let mut merged: Vec<Fact> = Vec::with_capacity(remainders.len());
        for fact in remainders {
            match merged.last_mut() {
                Some(last) if last.has_same_subject(&fact) => *last = last.tightened_by(&fact),
                _ => merged.push(fact),
            }
        }
        merged
    }
}
