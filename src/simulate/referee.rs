//! Drives one game to its end: rolls for chance, and puts each choice to its seat.

use super::agent::Halt;
use super::strategy::decide;
use super::{Forfeit, Played, Strategy};
use crate::random::Random;
use crate::state::{Action, Actor, Choice, State};
use crate::{Budget, Player, Refusal};

pub(super) struct Referee<'a> {
    pub state: State,
    /// By seat.
    pub strategies: Vec<Box<dyn Strategy>>,
    pub chance: Random,
    pub budget: &'a Budget,
}

impl Referee<'_> {
    pub fn play(mut self) -> Result<Played, Refusal> {
        let mut forfeits = Vec::new();
        loop {
            self.budget.report(0.0)?;
            match self.state.actor() {
                Actor::Chance => self.roll(),
                Actor::Seat(player) => match self.hear(player) {
                    Ok(()) => {}
                    Err(Halt::Refused(refusal)) => return Err(refusal),
                    Err(Halt::Forfeit(forfeit)) => {
                        forfeits.push((player, forfeit));
                        self.state.apply(Action::Resign).expect("a seat that is heard has not resigned");
                    }
                },
                Actor::Nobody => break,
            }
        }
        let played = Played::new(&self.state, forfeits);
        for (player, strategy) in played.record.players().zip(&mut self.strategies) {
            strategy.game_over(&played, player);
        }
        Ok(played)
    }

    fn roll(&mut self) {
        let outcome = self.chance.pick(&self.state.chances()).expect("chance acts only if it can");
        self.state.apply(outcome).expect("what chance can do is legal");
    }

    fn hear(&mut self, player: Player) -> Result<(), Halt> {
        let choice = self.state.choice().expect("a seat that is to act has a choice");
        let action = match choice {
            // The cards of a seat that has given up go on answering by themselves.
            Choice::Show(cards) if self.state.course().has_resigned(player) => {
                Action::Show(cards.first().expect("only a seat with a card is asked to show"))
            }
            _ => {
                let strategy = self.strategies[player.index()].as_mut();
                decide(strategy, &self.state.seen_by(player), &choice, self.budget)?
            }
        };
        self.state.apply(action).map_err(|_| Forfeit::for_foul(action).into())
    }
}
