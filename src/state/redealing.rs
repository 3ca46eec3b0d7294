//! Another game that one seat could not tell from this one, which is what a search starts from.

use super::stage::Stage;
use super::{Action, Actor, Seeded, State};
use crate::game::random_combination;
use crate::random::Random;
use crate::{Deal, Holder, Player};

impl Seeded {
    /// The same game played again on `deal`, which has to fit what `seat` knows. Whatever they did not see is
    /// drawn anew, as are the dice to come. Nothing of it depends on the true deal.
    pub fn redealt(&self, seat: Player, deal: Deal, random: &mut Random) -> Self {
        let mut game = Self::new(self.state.begun_again_on(deal), random.seed());
        for (place, &action) in self.actions.iter().enumerate() {
            let action =
                game.state.unseen_twin(seat, action, self.has_won_by(place), random).unwrap_or(action);
            game.apply(action).expect("a deal that fits allows what was seen");
        }
        game
    }

    /// A right accusation is the last action of its game.
    fn has_won_by(&self, place: usize) -> bool {
        self.state.course.winner().is_some() && place + 1 == self.actions.len()
    }
}

impl State {
    /// The same table, pawns and face-up cards, before any action.
    pub(crate) fn begun_again_on(&self, deal: Deal) -> Self {
        Self::dealt(self.layout.clone(), self.travel, self.record.dealt_anew(&deal), deal)
    }

    /// If `seat` does not see which `action` this is: one of those that look the same, each as often.
    fn unseen_twin(&self, seat: Player, action: Action, wins: bool, random: &mut Random) -> Option<Action> {
        if self.actor() == Actor::Seat(seat) {
            return None;
        }
        match (&self.stage, action) {
            (Stage::Showing(suggestion), Action::Show(_)) if suggestion.asker != seat => {
                random.card(suggestion.showers[0].choices).map(Action::Show)
            }
            (&Stage::Peeking { viewer }, Action::Peek(_)) if viewer != seat => {
                random.card(self.deal.hand(Holder::Pile)).map(Action::Peek)
            }
            (_, Action::Accuse(_)) if self.record.rules().turns.silent_accusations && !wins => {
                // There is another envelope, or no accusation could have been wrong.
                let parts = self.record.rules().envelope_parts();
                let mut guesses = std::iter::repeat_with(|| random_combination(&parts, random));
                guesses.find(|&cards| cards != self.deal.hand(Holder::Envelope)).map(Action::Accuse)
            }
            _ => None,
        }
    }
}
