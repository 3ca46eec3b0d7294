//! The guess of someone who only tallies, and does not reason.
//!
//! A puzzle's turns are picked to point at its answer. So left to chance, the cards that are passed on most would
//! be the answer about half the time.

use super::plot::{Lead, Plot, SOLVER};
use crate::{Card, CardSet, Holder};

impl Plot {
    /// How far the leads are from having a decoy: a card that looks more like the answer than one of the answer's
    /// does, however passes are weighed against shows.
    pub fn distance_to_a_decoy(&self, leads: &[Lead]) -> usize {
        let facts =
            || leads.iter().flat_map(|lead| &lead.facts).filter(|fact| fact.holder() != SOLVER.into());
        let ticks = facts().chain(self.opening.facts()).filter(|fact| fact.holder() != Holder::Envelope);
        let in_sight: CardSet =
            ticks.filter(|fact| fact.low() == fact.cards().len()).map(|fact| fact.cards()).collect();
        let tally = |card: Card| {
            let about_it = || facts().filter(|fact| fact.cards().contains(card));
            let shows: f64 =
                about_it().map(|fact| f64::from(fact.low()) / f64::from(fact.cards().len())).sum();
            (about_it().filter(|fact| fact.high() == 0).count(), shows)
        };
        let shortfall = |decoy: Card, hidden: Card| {
            let [(passes, shows), (true_passes, true_shows)] = [decoy, hidden].map(tally);
            (true_passes + 1).saturating_sub(passes) + usize::from(shows > true_shows)
        };
        let mut shortfalls = Vec::new();
        for (part, _) in self.game.rules().envelope_parts() {
            for decoy in part - self.envelope() - in_sight {
                shortfalls.extend((part & self.envelope()).iter().map(|hidden| shortfall(decoy, hidden)));
            }
        }
        shortfalls.into_iter().min().unwrap_or(self.game.players().len())
    }
}
