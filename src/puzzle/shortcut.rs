//! The guess of someone who only tallies, and does not reason.
//!
//! A puzzle's turns are picked to point at its answer. So left to chance, the cards that are passed on most would
//! be the answer about half the time.

use super::plot::{Lead, Plot, SOLVER};
use crate::{Card, CardSet, Holder};

impl Plot {
    /// False if there is a decoy: a card that looks more like the answer than one of the answer's does, however
    /// passes are weighed against shows.
    pub fn can_be_guessed(&self, leads: &[Lead]) -> bool {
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
        let outshines = |decoy: Card, hidden: Card| {
            let [(passes, shows), (true_passes, true_shows)] = [decoy, hidden].map(tally);
            passes > true_passes && shows <= true_shows
        };
        !self.game.rules().envelope_parts().into_iter().any(|(part, _)| {
            let mut decoys = (part - self.envelope() - in_sight).iter();
            decoys.any(|decoy| (part & self.envelope()).iter().any(|hidden| outshines(decoy, hidden)))
        })
    }
}
