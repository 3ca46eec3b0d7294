//! Which cards were shown to a player, if the cards lie as in a deal.

use super::history::{Deed, History};
use super::model::Model;
use crate::random::Random;
use crate::{Card, CardSet, Deal, Player};

/// A card that the asker names again was seldom the one shown, so it is drawn this much less often. The
/// weight makes up for that.
const NAMED_AGAIN: f64 = 0.3;

/// Every card that was shown to one player.
#[derive(Clone, Debug)]
pub(super) struct ShownTo(Vec<Occasion>);

#[derive(Clone, Copy, Debug)]
struct Occasion {
    shower: Player,
    named: CardSet,
    recorded: Option<Card>,
    /// What the asker went on to name.
    named_later: CardSet,
}

impl ShownTo {
    pub fn new(history: &History, asker: Player) -> Self {
        let mut occasions = Vec::new();
        let mut named_later = CardSet::EMPTY;
        for turn in history.turns.iter().rev().filter(|turn| turn.mover == asker && turn.deed != Deed::Walk) {
            for show in turn.shows.iter().rev() {
                occasions.push(Occasion {
                    shower: show.shower,
                    named: turn.named,
                    recorded: show.card,
                    named_later,
                });
            }
            named_later |= turn.named;
        }
        occasions.reverse();
        Self(occasions)
    }

    /// Fills `shown` with a card for each show, or with none where `deal` allows none. Gives the weight of that
    /// draw: its chance and that of the recorded cards, over how often it is drawn.
    pub fn draw(&self, showing: &Showing, deal: &Deal, random: &mut Random, shown: &mut Vec<CardSet>) -> f64 {
        shown.clear();
        let mut seen = CardSet::EMPTY;
        let mut weight = 1.0;
        for occasion in &self.0 {
            let choices = occasion.named & deal.hand(occasion.shower);
            let mut card = choices;
            if choices.has_several() {
                let (picked, factor) = occasion.pick(choices, |card| showing.weight(card, seen), random);
                card = picked.into();
                weight *= factor;
            }
            seen |= card;
            shown.push(card);
        }
        weight
    }
}

impl Occasion {
    fn pick(&self, choices: CardSet, liking: impl Fn(Card) -> f64, random: &mut Random) -> (Card, f64) {
        let total: f64 = choices.iter().map(&liking).sum();
        if let Some(card) = self.recorded.filter(|&card| choices.contains(card)) {
            return (card, liking(card) / total);
        }
        let bias = |card: Card| if self.named_later.contains(card) { NAMED_AGAIN } else { 1.0 };
        let biased_total: f64 = choices.iter().map(|card| liking(card) * bias(card)).sum();
        let card =
            random.weighted(choices.iter().map(|card| (card, liking(card) * bias(card))), biased_total);
        (card, biased_total / total / bias(card))
    }
}

/// How people choose a card to show.
pub(super) struct Showing<'a> {
    pub model: &'a Model,
    pub rooms: CardSet,
}

impl Showing<'_> {
    fn weight(&self, card: Card, seen: CardSet) -> f64 {
        self.model.showing[usize::from(seen.contains(card))][usize::from(self.rooms.contains(card))].into()
    }
}
