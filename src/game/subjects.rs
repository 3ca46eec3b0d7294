//! The sets of cards that a form of question can be about, each with a number that never changes.

use std::sync::LazyLock;

use super::{Asking, Rules};
use crate::CardSet;
use crate::cards::MAX_CARDS;
use crate::random::Random;

/// The most sets that are listed. Past that, a listing is a random sample.
const MOST_LISTED: usize = 50_000;
const SAMPLE_SEED: u64 = 0;

/// A family of sets of cards.
#[derive(Clone, Debug)]
pub(crate) enum Subjects {
    Listed(Vec<CardSet>),
    /// Every set with so many cards of each part. There can be far too many to list.
    Combinations(Vec<(CardSet, u32)>),
}

impl Rules {
    pub(crate) fn subjects(&self, asking: Asking) -> Subjects {
        let groups = || -> Vec<CardSet> { self.deck.groups().iter().map(|group| group.cards()).collect() };
        match asking {
            Asking::Suggestions => Subjects::Combinations(self.suggestion_parts()),
            Asking::AnyCards(count) => Subjects::Combinations(vec![(self.deck.cards(), count)]),
            Asking::QuestionCards => {
                Subjects::Listed(self.turns.question_cards.iter().map(|question| question.cards()).collect())
            }
            Asking::OneGroup | Asking::EveryoneAboutGroup => Subjects::Listed(groups()),
            Asking::TwoGroups => Subjects::Listed(overlaps(&groups())),
        }
    }

    /// Everything that the envelope could hold.
    pub(crate) fn envelopes(&self) -> Subjects {
        Subjects::Combinations(self.envelope_parts())
    }

    /// Whether some form of question can be about just these cards.
    pub(crate) fn can_ask_about(&self, cards: CardSet) -> bool {
        self.turns.asking.iter().any(|&asking| self.subjects(asking).contains(cards))
    }
}

/// The cards in both of two groups, for each two that cross.
fn overlaps(groups: &[CardSet]) -> Vec<CardSet> {
    let mut overlaps = Vec::new();
    for (index, &first) in groups.iter().enumerate() {
        for &second in &groups[index + 1..] {
            let both = first & second;
            if !both.is_empty() && both != first && both != second && overlaps.len() < MOST_LISTED {
                overlaps.push(both);
            }
        }
    }
    overlaps
}

impl Subjects {
    pub fn count(&self) -> u128 {
        match self {
            Self::Listed(sets) => sets.len() as u128,
            Self::Combinations(parts) => {
                parts.iter().map(|&(cards, count)| binomial(cards.len(), count)).product()
            }
        }
    }

    pub fn contains(&self, cards: CardSet) -> bool {
        self.number_of(cards).is_some()
    }

    /// Where `cards` stands among the sets, from 0.
    pub fn number_of(&self, cards: CardSet) -> Option<u128> {
        let parts = match self {
            Self::Listed(sets) => {
                return sets.iter().position(|&set| set == cards).map(|place| place as u128);
            }
            Self::Combinations(parts) => parts,
        };
        // Each part is one digit of the number.
        let mut number = 0;
        let mut left_over = cards;
        for &(part, count) in parts {
            if (cards & part).len() != count {
                return None;
            }
            number = number * binomial(part.len(), count) + subset_number(part, cards);
            left_over -= part;
        }
        left_over.is_empty().then_some(number)
    }

    /// The set with this number, which must be below the count.
    pub fn numbered(&self, mut number: u128) -> CardSet {
        let parts = match self {
            Self::Listed(sets) => return sets[number as usize],
            Self::Combinations(parts) => parts,
        };
        let mut cards = CardSet::EMPTY;
        for &(part, count) in parts.iter().rev() {
            let subsets = binomial(part.len(), count);
            cards |= numbered_subset(part, count, number % subsets);
            number /= subsets;
        }
        cards
    }

    /// Every set in order, or a seeded sample if there are more than 50,000.
    pub fn listing(&self) -> Vec<CardSet> {
        match self {
            Self::Listed(sets) => sets.clone(),
            Self::Combinations(parts) if self.count() > MOST_LISTED as u128 => sample(parts),
            Self::Combinations(parts) => every_combination(parts),
        }
    }
}

fn every_combination(parts: &[(CardSet, u32)]) -> Vec<CardSet> {
    let mut sets = vec![CardSet::EMPTY];
    for &(part, count) in parts {
        let endings = part.subsets(count, MOST_LISTED);
        sets = sets.iter().flat_map(|&start| endings.iter().map(move |&ending| start | ending)).collect();
    }
    sets
}

fn sample(parts: &[(CardSet, u32)]) -> Vec<CardSet> {
    let mut random = Random::new(SAMPLE_SEED);
    let mut sets = Vec::with_capacity(MOST_LISTED);
    for _ in 0..MOST_LISTED {
        sets.push(random_combination(parts, &mut random));
    }
    tiny_sort::stable::sort_by_key(&mut sets, |set| set.sort_key());
    sets.dedup();
    sets
}

/// So many cards of each part, each such set equally often.
pub(crate) fn random_combination(parts: &[(CardSet, u32)], random: &mut Random) -> CardSet {
    let mut cards = CardSet::EMPTY;
    for &(mut part, count) in parts {
        cards |= random.draw(&mut part, count);
    }
    cards
}

/// The number of ways to choose `chosen` of `all` cards.
pub(crate) fn binomial(all: u32, chosen: u32) -> u128 {
    static PASCAL: LazyLock<Vec<Vec<u64>>> = LazyLock::new(pascals_triangle);
    PASCAL[all as usize].get(chosen as usize).map_or(0, |&ways| ways.into())
}

/// A row for each size of deck. Its largest number, 64 choose 32, is below 2^61.
fn pascals_triangle() -> Vec<Vec<u64>> {
    let mut rows = vec![vec![1]];
    for all in 1..=MAX_CARDS {
        let inner = rows[all - 1].windows(2).map(|above: &[u64]| above[0] + above[1]);
        let row = [1].into_iter().chain(inner).chain([1]).collect();
        rows.push(row);
    }
    rows
}

/// How many subsets of `part` of the same size come before `cards`, in deck order.
///
/// Those that come after it agree up to one of its cards, and take all the rest from later ones.
fn subset_number(part: CardSet, cards: CardSet) -> u128 {
    let mut wanted = (cards & part).len();
    let mut number = binomial(part.len(), wanted) - 1;
    for card in cards & part {
        let later = part - CardSet::first_n(card.index() + 1);
        number -= binomial(later.len(), wanted);
        wanted -= 1;
    }
    number
}

/// The inverse of [`subset_number`].
fn numbered_subset(part: CardSet, size: u32, mut number: u128) -> CardSet {
    let mut cards = CardSet::EMPTY;
    let mut later = part.len();
    for card in part {
        if cards.len() == size {
            break;
        }
        later -= 1;
        let with_card = binomial(later, size - cards.len() - 1);
        if number < with_card {
            cards |= card;
        } else {
            number -= with_card;
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_listing() {
        let first = CardSet::first_n(6);
        let second = CardSet::first_n(11) - first;
        let subjects = Subjects::Combinations(vec![(first, 3), (second, 2)]);
        let listing = subjects.listing();
        assert_eq!((listing.len(), subjects.count()), (200, 200));
        for (number, cards) in (0..).zip(listing) {
            assert_eq!(subjects.number_of(cards), Some(number));
            assert_eq!(subjects.numbered(number), cards);
        }
        assert_eq!(subjects.number_of(first), None);
    }

    #[test]
    fn the_largest_family_is_numbered_to_its_end() {
        let subjects = Subjects::Combinations(vec![(CardSet::first_n(64), 32)]);
        let last = CardSet::first_n(64) - CardSet::first_n(32);
        assert_eq!(subjects.count(), 1_832_624_140_942_590_534);
        assert_eq!(subjects.numbered(subjects.count() - 1), last);
        assert_eq!(subjects.number_of(last), Some(subjects.count() - 1));
    }
}
