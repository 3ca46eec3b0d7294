//! Changes that make a game fit some deal, weighed by how well they explain what was written.
//!
//! A repair's weight is the chance of the slip times the number of deals that fit once it is mended.

use super::core::keeping;
use super::slips::{Slip, swaps, variants};
use crate::engine::{Fact, Puzzle};
use crate::random::Random;
use crate::{CardSet, Count, Deal, Event, EventId, Game, Player, Refusal, View};

/// The deals drawn to weigh the repairs of one event.
const SAMPLES: usize = 400;
/// How much less often a header line is wrong than an event.
const HEADER_SLIP: f64 = 0.2;
/// The most changes of one kind to the header that are counted.
const MOST_HEADER_COUNTS: usize = 12;

/// One change that makes some deal fit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Repair {
    /// What to change.
    pub change: Change,
    /// What went wrong, if this is the truth.
    pub slip: Slip,
    pub(super) weight: f64,
}

/// A change to a game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Another event happened in place of this one.
    Event(EventId, Event),
    /// The player's hand is this.
    Hand(Player, CardSet),
    /// The players sit in this order, with these hand sizes.
    Seats(Vec<(Player, u32)>),
}

impl View<'_> {
    fn facts_from(&self, event: &Event) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.game.facts_of(event, self.viewpoint, |fact| facts.push(fact));
        facts
    }

    /// The number of deals, or 1 if they fit and cannot be counted.
    fn deals_roughly(&self, puzzle: &Puzzle) -> Result<f64, Refusal> {
        match puzzle.census(&self.budget) {
            Err(Refusal::Cancelled) => Err(Refusal::Cancelled),
            census => Ok(census.map_or(1.0, |census| census.map_or(0.0, |census| census.deals() as f64))),
        }
    }

    /// At least one repair of `suspect`, without which `witness` fits.
    pub(super) fn event_repairs(
        &self,
        facts: &[(EventId, Fact)],
        suspect: EventId,
        witness: &Deal,
    ) -> Result<Vec<Repair>, Refusal> {
        let Some(recorded) = self.game.event(suspect) else { return Ok(Vec::new()) };
        let rest = self.puzzle_with(&keeping(facts, |id| *id != suspect));
        let (census, random) = (rest.census(&self.budget).ok().flatten(), &mut Random::new(0));
        let samples: Vec<Deal> = census
            .as_ref()
            .map_or(vec![witness.clone()], |census| (0..SAMPLES).map(|_| census.sample(random)).collect());
        let each = census.map_or(1.0, |census| census.deals() as f64) / samples.len() as f64;
        let (said, mut repairs) = (self.facts_from(recorded), Vec::<Repair>::new());
        for variant in variants(self.game, recorded) {
            let mut facts = self.facts_from(&variant.event);
            let fitting = |facts: &[Fact]| {
                samples.iter().filter(|deal| facts.iter().all(|fact| fact.holds_in(deal))).count()
            };
            if fitting(&facts) == 0 && rest.with(facts.clone()).find_deal(&self.budget)?.is_none() {
                continue;
            }
            if variant.slip == Slip::FalsePass {
                // The suggestion went on past the false pass, and the later answers were true.
                let later: Vec<Fact> = said
                    .iter()
                    .filter(|later| facts.iter().all(|fact| fact.holder() != later.holder()))
                    .copied()
                    .collect();
                facts.extend(later);
            }
            let (change, weight) = (
                Change::Event(suspect, variant.event),
                variant.chance * each * (fitting(&facts) as f64).max(0.2),
            );
            match repairs.iter_mut().find(|repair| repair.change == change) {
                Some(same) => {
                    (same.slip, same.weight) =
                        (if weight > same.weight { variant.slip } else { same.slip }, same.weight + weight)
                }
                None => repairs.push(Repair { change, slip: variant.slip, weight }),
            }
        }
        if let Some(broken) = said.iter().find(|fact| repairs.is_empty() && !fact.holds_in(witness)) {
            let count = Count::Exactly((witness.hand(broken.holder()) & broken.cards()).len());
            let change =
                Change::Event(suspect, Event::Has { holder: broken.holder(), cards: broken.cards(), count });
            repairs.push(Repair { change, slip: Slip::Other, weight: each * 1e-3 });
        }
        Ok(repairs)
    }

    /// The likeliest repair of each given hand, of the hand sizes and of the seat order, where one fits.
    pub(super) fn header_repairs(&self) -> Result<Vec<Repair>, Refusal> {
        let game = self.game;
        let seats: Vec<(Player, u32)> = game.players().map(|player| (player, game.size(player))).collect();
        let pairs =
            || (0..seats.len()).flat_map(|a| (0..seats.len()).map(move |b| (a, b))).filter(|(a, b)| a != b);
        let changed = |change: &dyn Fn(&mut Vec<_>)| {
            let mut seats = seats.clone();
            change(&mut seats);
            Change::Seats(seats)
        };
        // Only the odd cards of the deal can have gone elsewhere.
        let resized = pairs()
            .filter(|&(a, b)| seats[a].1 > seats[b].1)
            .map(|(a, b)| changed(&|seats| (seats[a].1, seats[b].1) = (seats[a].1 - 1, seats[b].1 + 1)));
        let reseated = pairs().filter(|(a, b)| a < b).map(|(a, b)| changed(&|seats| seats.swap(a, b)));
        let mut kinds =
            vec![(Slip::HandSizes, resized.collect::<Vec<_>>()), (Slip::SeatOrder, reseated.collect())];
        for (player, hand) in game.players().filter_map(|player| Some((player, game.hand(player)?))) {
            kinds.push((
                Slip::WrongCard,
                swaps(game, hand).map(|(old, new)| Change::Hand(player, (hand - old) | new)).collect(),
            ));
        }
        let mut repairs = Vec::new();
        for (slip, changes) in kinds {
            let (chance, mut fitting) = (HEADER_SLIP / changes.len() as f64, Vec::new());
            for change in changes {
                let Some(puzzle) = self.repaired(&change).filter(|_| fitting.len() < MOST_HEADER_COUNTS)
                else {
                    continue;
                };
                if puzzle.find_deal(&self.budget)?.is_some() {
                    fitting.push(Repair { change, slip, weight: chance * self.deals_roughly(&puzzle)? });
                }
            }
            repairs.extend(fitting.into_iter().max_by(|a, b| a.weight.total_cmp(&b.weight)));
        }
        Ok(repairs)
    }

    /// The position after a change to the header. `None` for any other change, or an illegal one.
    pub(super) fn repaired(&self, change: &Change) -> Option<Puzzle> {
        let mut game: Game = self.game.clone();
        match change {
            Change::Event(..) => return None,
            Change::Hand(player, cards) => game.set_hand(*player, *cards).ok()?,
            Change::Seats(seats) => game = game.reseated(seats)?,
        }
        let view = View { game: &game, ..self.clone() };
        Some(view.puzzle_with(&view.facts()))
    }
}
