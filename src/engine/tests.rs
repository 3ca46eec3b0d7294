//! The engine against plain enumeration, with every optimisation forced on and off.

use std::collections::HashMap;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::graph::Graph;
use super::plan::Plan;
use super::{Census, Fact, Pace, Position, Tuning};
use crate::random::Random;
use crate::{Budget, Card, CardSet, Deal, Holder, Player, Refusal};

/// The cases that each property is tried on.
const CASES: u32 = 400;
/// The most cards of a position whose deals are listed one by one.
const FEW_CARDS: usize = 9;
/// The most players in a random position.
const MOST_PLAYERS: usize = 4;
/// The most cards that a random fact is about.
const MOST_CARDS_IN_FACT: usize = 5;
/// In a dishonest position, one fact in this many has a count that is made up.
const FACTS_PER_LIE: usize = 4;
/// In one position of this many, each player has one of two sizes.
const POSITIONS_PER_UNKNOWN_SIZES: usize = 3;
/// A made-up count is below this.
const LIES_BELOW: usize = 3;
/// How far a fact's lower bound may lie below its count.
const SLACK_BELOW: [u32; 2] = [0, 1];
/// How far its upper bound may lie above. The last is as good as no bound.
const SLACK_ABOVE: [u32; 3] = [0, 1, 9];
/// How often the test of uniformity expects to draw each deal.
const SAMPLES_PER_DEAL: usize = 100;
/// By how many standard deviations that test's chi-squared may pass its mean.
const MOST_DEVIATIONS: f64 = 5.0;
/// The seed for drawing samples.
const SAMPLE_SEED: u64 = 1;

/// A random position, and the deal that its facts were read from.
struct Planted {
    position: Position,
    deal: Deal,
}

/// If `honest` is false, some of the facts are lies.
fn planted(seed: u64, most_cards: usize, honest: bool) -> Planted {
    let random = &mut Random::new(seed);
    let deck = CardSet::first_n(1 + random.below(most_cards));
    let players = 1 + random.below(MOST_PLAYERS);
    let mut holders: Vec<Holder> = (0..players).map(|seat| Player::at(seat).into()).collect();
    holders.push(Holder::Envelope);
    let mut deal = Deal::default();
    for card in deck {
        deal.give(random.pick(&holders).unwrap(), card);
    }
    let has_unknown_sizes = random.below(POSITIONS_PER_UNKNOWN_SIZES) == 0;
    let mut sizes = Vec::new();
    for &holder in &holders {
        let size = deal.hand(holder).len();
        let is_unknown = has_unknown_sizes && holder != Holder::Envelope;
        let fewest = if is_unknown { size.saturating_sub(random.pick(&SLACK_BELOW).unwrap()) } else { size };
        sizes.push((holder, fewest..=fewest + u32::from(is_unknown)));
    }
    let mut position = Position::with_sizes_among(deck, sizes);
    for _ in 0..random.below(most_cards) {
        position.add(random_fact(&position, &deal, honest, random));
    }
    Planted { position, deal }
}

fn random_fact(position: &Position, deal: &Deal, honest: bool, random: &mut Random) -> Fact {
    let holder = random.pick(&position.holders).unwrap();
    let size = 1 + random.below(MOST_CARDS_IN_FACT) as u32;
    let mut stock = position.deck;
    let cards = random.draw(&mut stock, size);
    let is_lie = !honest && random.below(FACTS_PER_LIE) == 0;
    let count = if is_lie { random.below(LIES_BELOW) as u32 } else { (deal.hand(holder) & cards).len() };
    let low = count.saturating_sub(random.pick(&SLACK_BELOW).unwrap());
    let high = count + random.pick(&SLACK_ABOVE).unwrap();
    Fact::between(holder, low, high, cards)
}

/// A position in which only the sizes are known: the envelope's first, then the players'.
fn bare(sizes: &[u32]) -> Position {
    let deck = CardSet::first_n(sizes.iter().sum::<u32>() as usize);
    let players = (0..).map(|seat| Player::at(seat).into());
    let holders = [Holder::Envelope].into_iter().chain(players);
    Position::new(deck, sizes.iter().zip(holders).map(|(&size, holder)| (holder, size)))
}

/// Every deal that fits, found by dealing each card to each hand that has room.
fn enumerate(position: &Position) -> Vec<Deal> {
    let sizes = &position.facts[..position.holders.len()];
    let mut deals = vec![Deal::default()];
    for card in position.deck {
        let mut with_card = Vec::new();
        for deal in &deals {
            for size in sizes {
                if deal.hand(size.holder()).len() < size.high() {
                    let mut longer = deal.clone();
                    longer.give(size.holder(), card);
                    with_card.push(longer);
                }
            }
        }
        deals = with_card;
    }
    deals.retain(|deal| fits(position, deal));
    deals
}

fn fits(position: &Position, deal: &Deal) -> bool {
    let dealt: CardSet = position.holders.iter().map(|&holder| deal.hand(holder)).collect();
    dealt == position.deck && position.facts.iter().all(|fact| fact.holds_in(deal))
}

fn tunings() -> Vec<Tuning> {
    let plain = Tuning {
        closed_tail: false,
        widest_beam: 1,
        close_model_from: f32::INFINITY,
        two_teams_from: f32::INFINITY,
        thread_from: usize::MAX,
        narrow_keys: false,
        narrow_counts: false,
        first_guesses: 0,
        adding_up: false,
    };
    vec![
        Tuning::default(),
        Tuning { closed_tail: true, ..plain },
        Tuning { two_teams_from: 0.0, ..plain },
        Tuning { two_teams_from: 0.0, thread_from: 8, narrow_counts: true, ..plain },
        Tuning { two_teams_from: 0.0, closed_tail: true, close_model_from: 0.0, ..plain },
        Tuning { narrow_keys: true, first_guesses: 2, ..plain },
        Tuning { adding_up: true, ..plain },
        Tuning { adding_up: true, first_guesses: 1, ..plain },
        plain,
    ]
}

fn tuned(tuning: &Tuning) -> Budget {
    let mut budget = Budget::default();
    budget.tuning = tuning.clone();
    budget
}

/// `None` if no deal fits.
fn census_of(position: &Position, tuning: &Tuning) -> Option<Census> {
    position.census(&tuned(tuning)).unwrap()
}

fn cells(position: &Position) -> impl Iterator<Item = (Card, Holder)> {
    position.deck.iter().flat_map(|card| position.holders.iter().map(move |&holder| (card, holder)))
}

fn sizes(position: &Position) -> impl Iterator<Item = (Holder, u32)> {
    position.holders.iter().flat_map(|&holder| (0..=position.deck.len()).map(move |size| (holder, size)))
}

/// Every figure that the engine gives about a position.
#[derive(Debug, PartialEq)]
struct Summary {
    deals: u128,
    /// In the order of [`cells`].
    counts: Vec<u128>,
    envelopes: HashMap<CardSet, u128>,
    /// In the order of [`sizes`].
    with_size: Vec<u128>,
}

impl Summary {
    /// `None` if no deal fits.
    fn by_engine(position: &Position, tuning: &Tuning) -> Option<Self> {
        let census = census_of(position, tuning)?;
        let counts = cells(position).map(|(card, holder)| census.count(card, holder)).collect();
        let listed = census.envelopes(&Budget::default()).unwrap();
        let envelopes: HashMap<_, _> = listed.iter().copied().collect();
        assert_eq!(envelopes.len(), listed.len(), "an envelope is listed twice");
        let with_size = sizes(position).map(|(holder, size)| census.count_with_size(holder, size)).collect();
        Some(Self { deals: census.deals(), counts, envelopes, with_size })
    }

    /// `None` if there are no deals.
    fn of_deals(position: &Position, deals: &[Deal]) -> Option<Self> {
        if deals.is_empty() {
            return None;
        }
        let mut counts = Vec::new();
        for (card, holder) in cells(position) {
            let with_card = deals.iter().filter(|deal| deal.hand(holder).contains(card));
            counts.push(with_card.count() as u128);
        }
        let mut envelopes = HashMap::new();
        for deal in deals {
            *envelopes.entry(deal.hand(Holder::Envelope)).or_default() += 1;
        }
        let having = |(holder, size)| deals.iter().filter(|deal| deal.hand(holder).len() == size).count();
        let with_size = sizes(position).map(|sized| having(sized) as u128).collect();
        Some(Self { deals: deals.len() as u128, counts, envelopes, with_size })
    }
}

proptest! {
    #![proptest_config(crate::seeded(CASES))]

    #[test]
    fn every_count_equals_plain_enumeration(seed: u64, honest: bool) {
        let position = planted(seed, FEW_CARDS, honest).position;
        let deals = enumerate(&position);
        let expected = Summary::of_deals(&position, &deals);
        for tuning in tunings() {
            prop_assert_eq!(&Summary::by_engine(&position, &tuning), &expected, "{:?}", tuning);
            match position.find_deal(&tuned(&tuning)).unwrap() {
                Some(deal) => prop_assert!(deals.contains(&deal), "{:?}", tuning),
                None => prop_assert!(deals.is_empty(), "{:?}", tuning),
            }
        }
    }

    #[test]
    fn optimisations_agree_on_positions_too_large_to_enumerate(seed: u64, honest: bool) {
        let position = planted(seed, 20, honest).position;
        let expected = Summary::by_engine(&position, &Tuning::default());
        for tuning in tunings() {
            prop_assert_eq!(&Summary::by_engine(&position, &tuning), &expected, "{:?}", tuning);
            match position.find_deal(&tuned(&tuning)).unwrap() {
                Some(deal) => prop_assert!(fits(&position, &deal), "{:?}", tuning),
                None => prop_assert!(expected.is_none(), "{:?}", tuning),
            }
        }
    }

    #[test]
    fn probing_a_small_position_finds_just_the_marks_of_plain_enumeration(seed: u64, honest: bool) {
        let position = planted(seed, FEW_CARDS, honest).position;
        let deals = enumerate(&position);
        let marks = position.probed_marks(&Budget::default()).unwrap();
        prop_assert_eq!(marks.is_some(), !deals.is_empty());
        for (marks, (card, holder)) in marks.iter().cycle().zip(cells(&position)) {
            let with_card = deals.iter().filter(|deal| deal.hand(holder).contains(card)).count();
            prop_assert_eq!(marks.may[holder].contains(card), with_card > 0);
            prop_assert_eq!(marks.has[holder].contains(card), with_card == deals.len());
        }
    }

    #[test]
    fn the_planted_deal_is_never_ruled_out(seed: u64) {
        let Planted { position, deal } = planted(seed, 30, true);
        let census = census_of(&position, &Tuning::default()).unwrap();
        for &holder in &position.holders {
            for card in deal.hand(holder) {
                prop_assert!(census.count(card, holder) > 0);
            }
        }
        let sample = census.sample(&mut Random::new(seed));
        prop_assert!(fits(&position, &sample));
    }

    #[test]
    fn the_order_of_facts_does_not_matter(seed: u64, honest: bool) {
        let position = planted(seed, 18, honest).position;
        let mut shuffled = position.clone();
        let mut random = Random::new(seed);
        for index in 1..position.facts.len() {
            shuffled.facts.swap(index, random.below(index + 1));
        }
        let tuning = Tuning::default();
        prop_assert_eq!(Summary::by_engine(&shuffled, &tuning), Summary::by_engine(&position, &tuning));
    }

    #[test]
    fn more_facts_never_add_deals(seed: u64, honest: bool) {
        let mut position = planted(seed, 18, honest).position;
        let mut with_one_more_fact = 0;
        while position.facts.len() >= position.holders.len() {
            let deals = census_of(&position, &Tuning::default()).map_or(0, |census| census.deals());
            prop_assert!(deals >= with_one_more_fact);
            with_one_more_fact = deals;
            position.facts.pop();
        }
    }
}

#[test]
fn the_generator_gives_a_real_spread() {
    let positions = (0..300).map(|seed| planted(seed, FEW_CARDS, false).position);
    let sizes: Vec<usize> = positions.map(|position| enumerate(&position).len()).collect();
    for range in [0..1, 1..2, 2..50, 50..usize::MAX] {
        let in_range = sizes.iter().filter(|size| range.contains(size)).count();
        assert!(in_range >= 15, "few in {range:?}");
    }
}

#[test]
fn samples_are_uniform() {
    let positions = (0..).map(|seed| planted(seed, FEW_CARDS, true).position);
    let middling = positions.filter(|position| (10..200).contains(&enumerate(position).len()));
    for position in middling.take(25) {
        let census = census_of(&position, &Tuning::default()).unwrap();
        let mut random = Random::new(SAMPLE_SEED);
        let mut seen: HashMap<Deal, f64> = enumerate(&position).into_iter().map(|deal| (deal, 0.0)).collect();
        for _ in 0..seen.len() * SAMPLES_PER_DEAL {
            let deal = census.sample(&mut random);
            *seen.get_mut(&deal).unwrap() += 1.0;
        }
        let expected = SAMPLES_PER_DEAL as f64;
        let chi_squared: f64 = seen.values().map(|times| (times - expected).powi(2) / expected).sum();
        let freedom = (seen.len() - 1) as f64;
        let deviation = (2.0 * freedom).sqrt();
        assert!(chi_squared < freedom + MOST_DEVIATIONS * deviation, "{chi_squared} on {freedom}");
    }
}

#[test]
fn leaning_draws_with_their_weights_give_the_exact_odds() {
    const DRAWS: usize = 4000;
    for seed in 0..20 {
        let position = planted(seed, 10, true).position;
        let census = census_of(&position, &Tuning::default()).unwrap();
        let tilted = census
            .tilted(
                |card, holder| if holder == Holder::Envelope { 0.5 + (card.index() % 3) as f64 } else { 1.0 },
                &Budget::default(),
            )
            .unwrap();
        let mut random = Random::new(seed);
        let draws: Vec<(Deal, f64)> = (0..DRAWS).map(|_| tilted.sample(&mut random)).collect();
        assert!(draws.iter().all(|(deal, _)| fits(&position, deal)));
        for (card, holder) in cells(&position) {
            let there = draws.iter().filter(|(deal, _)| deal.hand(holder).contains(card));
            let estimate = there.map(|(_, weight)| weight).sum::<f64>() / DRAWS as f64;
            let exact = census.count(card, holder) as f64 / census.deals() as f64;
            assert!((estimate - exact).abs() < 0.1, "seed {seed}: {estimate} for {exact}");
        }
    }
}

#[test]
fn threads_do_not_change_seeded_samples() {
    for seed in 0..40 {
        let position = planted(seed, 20, true).position;
        let sample_with = |thread_from| {
            let census =
                census_of(&position, &Tuning { thread_from, two_teams_from: 0.0, ..Tuning::default() })
                    .unwrap();
            census.sample(&mut Random::new(SAMPLE_SEED))
        };
        assert_eq!(sample_with(usize::MAX), sample_with(2));
    }
}

#[test]
fn counts_are_exact_up_to_2_to_the_128_and_refused_beyond() {
    for tuning in [Tuning::default(), Tuning { closed_tail: false, ..Tuning::default() }] {
        let deals = |sizes| bare(sizes).census(&tuned(&tuning)).map(|census| census.unwrap().deals());
        // 64! / (1! 15! 16!^3), just under 2^123.
        assert_eq!(deals(&[1, 15, 16, 16, 16]), Ok(10_593_964_294_575_543_433_662_534_455_389_142_400));
        assert_eq!(deals(&[4, 15, 15, 15, 15]), Err(Refusal::TooManyDeals));
    }
}

#[test]
fn counts_stay_exact_as_they_outgrow_each_width_of_number() {
    // Up to 2^32 deals, up to 2^64, and beyond.
    for sizes in
        [&[1, 4, 4, 4, 4][..], &[1, 6, 6, 6, 6], &[2, 8, 8, 8, 8], &[3, 9, 9, 9, 9], &[1, 13, 14, 15, 16]]
    {
        let mut position = bare(sizes);
        position.add(Fact::between(Player::at(0), 1, 3, CardSet::first_n(7)));
        let summaries = tunings().into_iter().map(|tuning| Summary::by_engine(&position, &tuning).unwrap());
        let summaries: Vec<Summary> = summaries.collect();
        assert!(summaries.iter().all(|summary| *summary == summaries[0]), "{sizes:?}");
        let Summary { deals, counts, .. } = &summaries[0];
        assert!(counts.chunks(sizes.len()).all(|of_card| of_card.iter().sum::<u128>() == *deals));
    }
}

#[test]
fn counts_that_cannot_add_up_need_no_graph() {
    let group = CardSet::first_n(12);
    let counts = [3, 3, 3, 2, 2].into_iter().enumerate();
    let position = bare(&[1, 7, 7, 7, 7, 7])
        .with(counts.map(|(seat, count)| Fact::exactly(Player::at(seat), count, group)));
    assert_eq!(position.find_deal(&Budget::default().memory(0)), Ok(None));
    let without = tuned(&Tuning { adding_up: false, ..Tuning::default() });
    assert_eq!(position.find_deal(&without.memory(0)), Err(Refusal::Memory(0)));
}

#[test]
fn hands_that_mirror_each_other_are_counted_in_the_memory_that_one_team_needs() {
    let random = &mut Random::new(0);
    let mut position = bare(&[1, 12, 12, 12]);
    let hands = [0, 12, 24].map(|first| CardSet::first_n(first + 12) - CardSet::first_n(first));
    for _ in 0..8 {
        let cards = random.draw(&mut position.deck.clone(), 12);
        for (seat, hand) in hands.into_iter().enumerate() {
            position.add(Fact::exactly(Player::at(seat), (hand & cards).len(), cards));
        }
    }
    let roomy = census_of(&position, &Tuning::default()).unwrap();
    let tight = position.census(&Budget::default().memory(roomy.bytes() - 1)).unwrap().unwrap();
    assert_eq!(tight.deals(), roomy.deals());
}

#[test]
fn the_close_model_is_near_the_real_number_of_cells() {
    let tuning =
        Tuning { close_model_from: 0.0, two_teams_from: 0.0, closed_tail: false, ..Tuning::default() };
    let mut errors = Vec::new();
    for seed in 0..200 {
        // It is made for exact counts, and takes too many states for a fact with two loose bounds.
        let Planted { mut position, deal } = planted(seed, 40, true);
        for fact in &mut position.facts {
            *fact =
                Fact::exactly(fact.holder(), (deal.hand(fact.holder()) & fact.cards()).len(), fact.cards());
        }
        let plan = Plan::new(&position, position.easy_marks().unwrap(), &tuned(&tuning)).unwrap();
        let cells =
            Graph::work_on(&plan, &tuned(&tuning), |graph| Ok(Some(graph.all_cells()))).unwrap().unwrap();
        if cells > 1000 {
            errors.push((plan.estimate / cells as f32).log2().abs());
        }
    }
    errors.sort_by(f32::total_cmp);
    assert!(errors.len() > 20 && errors[errors.len() * 9 / 10] < 0.5, "{errors:?}");
}

#[test]
fn bounds_on_a_hand_size_that_cross_leave_no_deal() {
    let deck = CardSet::first_n(6);
    let [ann, bob] = [0, 1].map(|seat| Holder::from(Player::at(seat)));
    let position = Position::with_sizes_among(deck, [(ann, 2..=3), (bob, 2..=3), (Holder::Envelope, 1..=1)])
        .with([Fact::between(ann, 3, 6, deck), Fact::between(ann, 0, 2, deck)]);
    for tuning in tunings() {
        assert!(census_of(&position, &tuning).is_none());
        assert_eq!(position.find_deal(&tuned(&tuning)), Ok(None));
    }
}

#[test]
fn a_small_budget_is_refused() {
    let mut position = bare(&[1, 5, 5, 5, 5, 5]);
    position.add(Fact::exactly(Player::at(0), 4, CardSet::first_n(22)));
    assert_eq!(position.census(&Budget::default().memory(50_000)).err(), Some(Refusal::Memory(50_000)));
    assert!(position.census(&Budget::default()).is_ok());
}

fn impatient() -> Budget {
    Budget::default().watch(|_| ControlFlow::Break(()))
}

#[test]
fn even_the_quickest_question_can_be_cancelled() {
    let settled = bare(&[1]);
    let contradictory = settled.with([Fact::none_of(Holder::Envelope, settled.deck)]);
    for position in [settled, contradictory] {
        assert_eq!(position.find_deal(&impatient()).err(), Some(Refusal::Cancelled));
        assert_eq!(position.census(&impatient()).err(), Some(Refusal::Cancelled));
    }
}

#[test]
fn listing_envelopes_in_the_tail_can_be_cancelled() {
    let census = census_of(&bare(&[6, 12, 12]), &Tuning::default()).unwrap();
    assert_eq!(census.envelopes(&impatient()).err(), Some(Refusal::Cancelled));
}

#[test]
fn a_pace_reports_only_once_work_has_added_up() {
    let budget = impatient();
    let mut pace = Pace::new(&budget, 0.0);
    assert_eq!(pace.work(1), Ok(()));
    assert_eq!(pace.work(usize::MAX), Err(Refusal::Cancelled));
    assert_eq!(pace.work(1), Ok(()));
}
