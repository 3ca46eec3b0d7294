//! Facts in; existence, counts and samples out. Nothing here knows a name, a game or a file.
//!
//! A count runs through these modules in order: [`marks`] settles the easy cards, [`plan`] and [`order`]
//! line up the rest, [`automaton`] describes each holder's possible hands, [`graph`] walks their product,
//! and [`census`] counts its paths. [`search`] finds one deal without counting.

mod automaton;
mod census;
mod envelopes;
mod fact;
mod graph;
mod interner;
mod marks;
mod order;
mod plan;
mod search;
mod step;
mod tail;
#[cfg(test)]
mod tests;

pub(crate) use census::Census;
pub(crate) use fact::Fact;
pub(crate) use marks::Marks;

use crate::{Budget, CardSet, Deal, Holder, Refusal};

/// A deck, its holders and what is known. Every hand size is among the facts.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    deck: CardSet,
    holders: Vec<Holder>,
    facts: Vec<Fact>,
}

impl Puzzle {
    /// A puzzle in which only the hand sizes are known. They must add up to the deck.
    pub fn new(deck: CardSet, sizes: impl IntoIterator<Item = (Holder, u32)>) -> Self {
        let facts: Vec<Fact> =
            sizes.into_iter().map(|(holder, size)| Fact::exactly(holder, size, deck)).collect();
        debug_assert_eq!(facts.iter().map(Fact::low).sum::<u32>(), deck.len());
        Self { deck, holders: facts.iter().map(Fact::holder).collect(), facts }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn add(&mut self, fact: Fact) {
        self.facts.push(fact);
    }

    pub fn with(&self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut more = self.clone();
        more.facts.extend(facts);
        more
    }

    /// The easy consequences: sound, quick and incomplete. `None` if they already contradict.
    pub fn easy_marks(&self) -> Option<Marks> {
        Marks::blank(self.deck, &self.holders).propagated(self.deck, &self.holders, &self.facts)
    }

    /// Some deal that fits, if any does.
    pub fn find_deal(&self, budget: &Budget) -> Result<Option<Deal>, Refusal> {
        search::find_deal(self, budget)
    }

    /// Every deal that fits, counted; `None` if there is none.
    pub fn census(&self, budget: &Budget) -> Result<Option<Census>, Refusal> {
        Census::take(self, budget)
    }
}

/// When each optimisation sets in. No setting changes an answer, and the tests try them all.
#[derive(Clone, Debug)]
pub(crate) struct Tuning {
    /// Whether unmentioned cards are counted in closed form.
    closed_tail: bool,
    /// The widest beam that the search for a card order may use.
    widest_beam: usize,
    /// The fewest states of a layer that are worth a second thread.
    thread_from: usize,
    /// The fewest 64-bit words in a state's key.
    key_words: usize,
    /// How many guesses the search for one deal gets before it looks at the size of the graph.
    first_guesses: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { closed_tail: true, widest_beam: 1024, thread_from: 8192, key_words: 1, first_guesses: 100 }
    }
}

#[cfg(feature = "bench")]
impl Budget {
    /// Switches one optimisation off, so that the benchmark can measure its gain. Not a stable interface.
    #[doc(hidden)]
    pub fn without(mut self, optimisation: &str) -> Option<Self> {
        match optimisation {
            "closed tail" => self.tuning.closed_tail = false,
            "beam search" => self.tuning.widest_beam = 1,
            "threads" => self.tuning.thread_from = usize::MAX,
            "narrow keys" => self.tuning.key_words = 2,
            "guessing" => self.tuning.first_guesses = 0,
            _ => return None,
        }
        Some(self)
    }
}
