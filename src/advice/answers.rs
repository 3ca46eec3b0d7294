//! The answers that a question gets when the hands are known.

use crate::game::Form;
use crate::{Answering, CardSet, Deal, Game, Player, Question};

/// The players who answer one asker, in order.
pub(super) struct Responders {
    pub players: Vec<Player>,
    pub everyone: bool,
}

/// Folds one more part into an answer's name. Names are small for the usual questions, and equal for
/// different answers only by a 64-bit accident.
fn extended(name: u64, part: usize) -> u64 {
    name.wrapping_mul(1_000_003).wrapping_add(part as u64 + 1)
}

impl Responders {
    pub fn new(game: &Game, asker: Player) -> Self {
        Self { players: game.after(asker).collect(), everyone: game.rules().answering == Answering::Everyone }
    }

    /// Gives `hear` a name for each answer that `deal` can give, and its chance. A player who holds several
    /// of the cards shows each as often.
    #[inline]
    pub fn each_answer(&self, deal: &Deal, question: Question, hear: &mut impl FnMut(u64, f64)) {
        let held = |player: Player| deal.hand(player) & question.cards;
        match question.form {
            Form::Suggestion => self.each_showing(deal, question.cards, 0, (0, 1.0), hear),
            Form::Count(asked) => hear(held(asked).len().into(), 1.0),
            Form::Look(asked) => {
                hear(held(asked).iter().fold(0, |name, card| extended(name, card.index())), 1.0)
            }
            Form::Poll => hear(
                self.players.iter().fold(0, |name, &player| name << 1 | u64::from(held(player).is_empty())),
                1.0,
            ),
        }
    }

    fn each_showing(
        &self,
        deal: &Deal,
        cards: CardSet,
        from: usize,
        (name, chance): (u64, f64),
        hear: &mut impl FnMut(u64, f64),
    ) {
        let Some(place) =
            (from..self.players.len()).find(|&place| deal.hand(self.players[place]).meets(cards))
        else {
            return hear(name, chance);
        };
        let mut held = deal.hand(self.players[place]) & cards;
        if chance < 1e-3 {
            // Only a huge envelope branches this often. From here on, everyone shows their first card.
            held = held.first().into_iter().collect();
        }
        let chance = chance / held.iter().count() as f64;
        for name in held.iter().map(|card| extended(name, place * 64 + card.index())) {
            if self.everyone {
                self.each_showing(deal, cards, place + 1, (name, chance), hear)
            } else {
                hear(name, chance)
            }
        }
    }
}
