//! The engine against plain enumeration, with every optimisation forced on and off.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::random::Random;
use crate::{Card, Player};

/// A random puzzle and the deal that its facts were read from. If `honest` is false, some are lies.
fn planted(seed: u64, most_cards: usize, honest: bool) -> (Puzzle, Deal) {
    let random = &mut Random::new(seed);
    let deck = CardSet::first_n(1 + random.below(most_cards));
    let mut holders: Vec<Holder> = (0..1 + random.below(4)).map(|seat| Player::at(seat).into()).collect();
    holders.push(Holder::Envelope);
    let mut deal = Deal::default();
    deck.iter().for_each(|card| deal.0[holders[random.below(holders.len())]] |= card);
    let mut puzzle = Puzzle::new(deck, holders.iter().map(|&holder| (holder, deal.hand(holder).len())));
    for _ in 0..random.below(most_cards) {
        let (holder, size) = (holders[random.below(holders.len())], 1 + random.below(5) as u32);
        let cards = random.draw(&mut { deck }, size);
        let held = if honest || random.below(4) > 0 {
            (deal.hand(holder) & cards).len()
        } else {
            random.below(3) as u32
        };
        let (below, above) = (random.below(2) as u32, [0, 1, 9][random.below(3)]);
        puzzle.add(Fact::between(holder, held.saturating_sub(below), held + above, cards));
    }
    (puzzle, deal)
}

fn enumerate(puzzle: &Puzzle) -> Vec<Deal> {
    let mut deals = vec![Deal::default()];
    for card in puzzle.deck {
        let with_card = |deal: &Deal, size: &Fact| {
            let mut deal = deal.clone();
            deal.0[size.holder()] |= card;
            (deal.hand(size.holder()).len() <= size.high()).then_some(deal)
        };
        let sizes = &puzzle.facts[..puzzle.holders.len()];
        deals = deals.iter().flat_map(|deal| sizes.iter().filter_map(|size| with_card(deal, size))).collect();
    }
    deals.retain(|deal| puzzle.facts.iter().all(|fact| fact.holds_in(deal)));
    deals
}

fn tunings() -> Vec<Tuning> {
    let plain = Tuning {
        closed_tail: false,
        widest_beam: 1,
        thread_from: usize::MAX,
        key_words: 1,
        first_guesses: 0,
    };
    vec![
        Tuning::default(),
        Tuning { closed_tail: true, ..plain },
        Tuning { thread_from: 2, ..plain },
        Tuning { key_words: 2, first_guesses: 2, ..plain },
        Tuning { key_words: 3, closed_tail: true, ..plain },
        plain,
    ]
}

type Summary = (u128, Vec<u128>, HashMap<CardSet, u128>);

fn cells(puzzle: &Puzzle) -> impl Iterator<Item = (Card, Holder)> {
    puzzle.deck.iter().flat_map(|card| puzzle.holders.iter().map(move |&holder| (card, holder)))
}

fn tuned(tuning: &Tuning) -> Budget {
    let mut budget = Budget::default();
    budget.tuning = tuning.clone();
    budget
}

fn summary(puzzle: &Puzzle, tuning: &Tuning) -> Option<Summary> {
    let census = Census::take(puzzle, &tuned(tuning)).unwrap()?;
    let listed = census.envelopes(&Budget::default()).unwrap();
    let envelopes: HashMap<_, _> = listed.iter().copied().collect();
    assert_eq!(envelopes.len(), listed.len(), "an envelope is listed twice");
    Some((
        census.deals(),
        cells(puzzle).map(|(card, holder)| census.count(card, holder)).collect(),
        envelopes,
    ))
}

fn fits(puzzle: &Puzzle, deal: &Deal) -> bool {
    puzzle.holders.iter().map(|&holder| deal.hand(holder)).collect::<CardSet>() == puzzle.deck
        && puzzle.facts.iter().all(|fact| fact.holds_in(deal))
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn every_count_equals_plain_enumeration(seed: u64, honest: bool) {
        let (puzzle, _) = planted(seed, 9, honest);
        let deals = enumerate(&puzzle);
        let mut envelopes = HashMap::new();
        deals.iter().for_each(|deal| *envelopes.entry(deal.hand(Holder::Envelope)).or_default() += 1);
        let count = |(card, holder)| deals.iter().filter(|deal| deal.hand(holder).contains(card)).count() as u128;
        let expected = (!deals.is_empty()).then(|| (deals.len() as u128, cells(&puzzle).map(count).collect(), envelopes));
        for tuning in tunings() {
            prop_assert_eq!(&summary(&puzzle, &tuning), &expected, "{:?}", tuning);
            let found = search::find_deal(&puzzle, &tuned(&tuning)).unwrap();
            prop_assert!(found.map_or(deals.is_empty(), |deal| deals.contains(&deal)), "{:?}", tuning);
        }
    }

    #[test]
    fn optimisations_agree_on_puzzles_too_large_to_enumerate(seed: u64, honest: bool) {
        let (puzzle, _) = planted(seed, 20, honest);
        let expected = summary(&puzzle, &Tuning::default());
        for tuning in tunings() {
            prop_assert_eq!(&summary(&puzzle, &tuning), &expected, "{:?}", tuning);
            let found = search::find_deal(&puzzle, &tuned(&tuning)).unwrap();
            prop_assert!(found.map_or(expected.is_none(), |deal| fits(&puzzle, &deal)), "{:?}", tuning);
        }
    }

    #[test]
    fn the_planted_deal_is_never_ruled_out(seed: u64) {
        let (puzzle, deal) = planted(seed, 30, true);
        let census = puzzle.census(&Budget::default()).unwrap().unwrap();
        prop_assert!(cells(&puzzle).all(|(card, h)| !deal.hand(h).contains(card) || census.count(card, h) > 0));
        prop_assert!(fits(&puzzle, &census.sample(&mut Random::new(seed))));
    }

    #[test]
    fn the_order_of_facts_does_not_matter(seed: u64, honest: bool) {
        let (puzzle, _) = planted(seed, 18, honest);
        let (mut shuffled, random) = (puzzle.clone(), &mut Random::new(seed));
        (1..puzzle.facts.len()).for_each(|index| shuffled.facts.swap(index, random.below(index + 1)));
        prop_assert_eq!(summary(&shuffled, &Tuning::default()), summary(&puzzle, &Tuning::default()));
    }

    #[test]
    fn more_facts_never_add_deals(seed: u64, honest: bool) {
        let (mut puzzle, _) = planted(seed, 18, honest);
        let mut fewest = 0;
        while puzzle.facts.len() >= puzzle.holders.len() {
            let deals = puzzle.census(&Budget::default()).unwrap().map_or(0, |census| census.deals());
            prop_assert!(deals >= fewest);
            fewest = deals;
            puzzle.facts.pop();
        }
    }
}

#[test]
fn the_generator_gives_a_real_spread() {
    let sizes: Vec<usize> = (0..300).map(|seed| enumerate(&planted(seed, 9, false).0).len()).collect();
    for range in [0..1, 1..2, 2..50, 50..usize::MAX] {
        assert!(sizes.iter().filter(|size| range.contains(size)).count() >= 15, "few in {range:?}");
    }
}

#[test]
fn samples_are_uniform() {
    let puzzles = (0..).map(|seed| planted(seed, 9, true).0);
    for puzzle in puzzles.filter(|puzzle| (10..200).contains(&enumerate(puzzle).len())).take(25) {
        let mut seen: HashMap<Deal, f64> = enumerate(&puzzle).into_iter().map(|deal| (deal, 0.0)).collect();
        let (census, random) = (puzzle.census(&Budget::default()).unwrap().unwrap(), &mut Random::new(1));
        (0..seen.len() * 100).for_each(|_| *seen.get_mut(&census.sample(random)).unwrap() += 1.0);
        let chi_squared: f64 = seen.values().map(|n| (n - 100.0).powi(2) / 100.0).sum();
        let freedom = (seen.len() - 1) as f64;
        assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
    }
}

#[test]
fn threads_do_not_change_seeded_samples() {
    for seed in 0..40 {
        let puzzle = planted(seed, 20, true).0;
        let [one, many] = [usize::MAX, 2].map(|thread_from| {
            let tuning = Tuning { thread_from, ..Tuning::default() };
            Census::take(&puzzle, &tuned(&tuning)).unwrap().unwrap().sample(&mut Random::new(7))
        });
        assert_eq!(one, many);
    }
}

fn bare(sizes: &[u32]) -> Puzzle {
    let holders = [Holder::Envelope].into_iter().chain((0..).map(|seat| Player::at(seat).into()));
    Puzzle::new(
        CardSet::first_n(sizes.iter().sum::<u32>() as usize),
        sizes.iter().zip(holders).map(|(&n, h)| (h, n)),
    )
}

#[test]
fn counts_are_exact_up_to_2_to_the_128_and_refused_beyond() {
    for tuning in [Tuning::default(), Tuning { closed_tail: false, ..Tuning::default() }] {
        let deals = |sizes| Census::take(&bare(sizes), &tuned(&tuning)).map(|c| c.unwrap().deals());
        // 64! / (1! 15! 16!^3), just under 2^123.
        assert_eq!(deals(&[1, 15, 16, 16, 16]), Ok(10_593_964_294_575_543_433_662_534_455_389_142_400));
        assert_eq!(deals(&[4, 15, 15, 15, 15]), Err(Refusal::TooManyDeals));
    }
}

#[test]
fn a_small_budget_is_refused() {
    let mut puzzle = bare(&[1, 5, 5, 5, 5, 5]);
    let player = Player::at(0);
    puzzle.add(Fact::exactly(player, 4, CardSet::first_n(22)));
    assert_eq!(puzzle.census(&Budget::default().memory(50_000)).err(), Some(Refusal::Memory(50_000)));
    assert!(puzzle.census(&Budget::default()).is_ok());
}
