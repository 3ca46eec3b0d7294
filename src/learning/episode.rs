//! One game in an arena, by the numbers of its moves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::notes::Notepads;
use super::{Accusations, Arena, Reported};
use crate::random::Random;
use crate::simulate::Played;
use crate::simulate::bots::Style;
use crate::state::{Action, Actor, Saved, Seeded, State};
use crate::words::{Failure, Misstep};
use crate::{Budget, Deal, Player, View, Viewpoint};

/// What one call draws is all in memory at once, and running out of that would end the caller's process.
const MOST_DEALS_DRAWN: usize = 1_000_000;
const MOST_BYTES_DRAWN: usize = 1 << 30;
/// Generous guesses at what an episode takes.
const BYTES_OF_A_DEALT_GAME: usize = 4096;
const BYTES_OF_AN_ACTION: usize = 256;

/// A game in progress, with every hand. Cloning it gives one that goes on alike, dice and all.
#[derive(Clone, Debug)]
pub struct Episode {
    pub(super) arena: Arc<Arena>,
    pub(super) game: Seeded,
    /// Whether the caller picks what chance does.
    stops_for_chance: bool,
    pub(super) notepads: Notepads,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    game: Saved,
    stops_for_chance: bool,
}

impl Episode {
    /// The deal that the simulator has for `seed`. Unless it `stops_for_chance`, it throws its own dice.
    pub fn new(arena: Arc<Arena>, seed: u64, stops_for_chance: bool) -> Self {
        let game = Seeded::new(arena.table.deal(&mut Random::new(seed)), seed);
        let mut episode = Self::of(arena, game, stops_for_chance);
        episode.settle();
        episode
    }

    /// The same in place of this one.
    pub(super) fn deal_again(&mut self, seed: u64) {
        self.game.start_again(self.arena.table.deal(&mut Random::new(seed)), seed);
        self.notepads.clear();
        self.settle();
    }

    fn of(arena: Arc<Arena>, game: Seeded, stops_for_chance: bool) -> Self {
        Self { arena, game, stops_for_chance, notepads: Notepads::default() }
    }

    /// Where it is played.
    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    /// The game as it stands.
    pub fn state(&self) -> &State {
        self.game.state()
    }

    /// Writes 1 for each action that `seat` is offered now, and 0 for the rest of the arena's.
    pub fn mask(&self, seat: Player, offered: Accusations, mask: &mut [i8]) {
        self.arena.moves.mask(self, seat, offered, mask);
    }

    /// The numbers of those actions, in order.
    pub fn actions_of(&self, seat: Player, offered: Accusations) -> Vec<usize> {
        let mut mask = vec![0; self.arena.action_count()];
        self.mask(seat, offered, &mut mask);
        (0..mask.len()).filter(|&number| mask[number] == 1).collect()
    }

    /// What chance can do now, in order, each with how likely it is. These have numbers of their own.
    pub fn chances(&self) -> Vec<(usize, f64)> {
        let state = self.state();
        let mut numbers: Vec<u128> =
            state.chances().into_iter().filter_map(|action| state.number(action)).collect();
        numbers.sort_unstable();
        let share = |alike: &[u128]| (alike[0] as usize, alike.len() as f64 / numbers.len() as f64);
        numbers.chunk_by(|one, next| one == next).map(share).collect()
    }

    /// The action that this number stands for, from whoever is to act.
    pub(super) fn action(&self, number: i64) -> Result<Action, Misstep> {
        match self.state().actor() {
            Actor::Nobody => Err(Misstep::GameIsOver),
            Actor::Seat(seat) => self.arena.action(number, seat),
            Actor::Chance => {
                let action = u128::try_from(number).ok().and_then(|number| self.state().action(number));
                action.filter(|&action| self.state().allows(action)).ok_or(Misstep::NoSuchOutcome { number })
            }
        }
    }

    /// Takes one step for whoever is to act.
    ///
    /// # Errors
    /// If the action is not offered now. Nothing is changed then.
    pub fn apply(&mut self, number: i64, offered: Accusations) -> Reported<()> {
        let action = self.offered_action(number, offered)?;
        self.take(action);
        Ok(())
    }

    pub(super) fn offered_action(&self, number: i64, offered: Accusations) -> Reported<Action> {
        let action = self.action(number)?;
        let is_withheld =
            matches!(self.state().actor(), Actor::Seat(seat) if offered.withholds(self, seat, action));
        if is_withheld || !self.state().allows(action) {
            let action = self.action_in_words(action);
            return Err(Misstep::IllegalAction { number, action, choices: self.choices(offered) }.into());
        }
        Ok(action)
    }

    pub(super) fn take(&mut self, action: Action) {
        self.game.apply(action).expect("it was checked, or is a built-in strategy's");
        self.settle();
    }

    fn settle(&mut self) {
        if !self.stops_for_chance && self.state().actor() == Actor::Chance {
            self.game.leave_to_chance();
        }
    }

    /// The number of each step so far. What chance did is left out, unless it was stopped for.
    pub fn history(&self) -> Vec<usize> {
        let mut state = self.state().begun_again_on(self.state().cards().clone());
        let mut history = Vec::new();
        for &action in self.game.actions() {
            history.extend(match state.actor() {
                Actor::Seat(seat) => self.arena.moves.number(action, seat),
                _ => state.number(action).filter(|_| self.stops_for_chance).map(|number| number as usize),
            });
            state.apply(action).expect("it was legal the first time");
        }
        history
    }

    /// What the built-in strategy with this name does in the place of `seat`, who has to be the one to act. It goes
    /// by what that seat knows, and by `seed`.
    ///
    /// # Errors
    /// If there is no such strategy, it is not that seat's move, or the budget stops the work.
    pub fn action_of(&self, strategy: &str, seat: Player, seed: u64, budget: &Budget) -> Reported<usize> {
        let action = self.decide(style_named(strategy)?, seat, Random::new(seed), budget)?;
        Ok(self.arena.moves.number(action, seat).expect("a built-in strategy does not give up a true game"))
    }

    /// A seed for whoever is to act. It goes by the episode's seed and by how far play has got.
    pub fn seed_of_move(&self) -> u64 {
        self.game.random().seed()
    }

    /// Has a built-in strategy make the move of `seat`.
    pub(super) fn leave_to(&mut self, style: Style, seat: Player, budget: &Budget) -> Reported<()> {
        let action = self.decide(style, seat, self.game.random(), budget)?;
        self.take(action);
        Ok(())
    }

    fn decide(&self, style: Style, seat: Player, random: Random, budget: &Budget) -> Reported<Action> {
        let choice = self.state().choice().filter(|_| self.state().actor() == Actor::Seat(seat));
        let choice = choice.ok_or_else(|| self.not_the_move_of(seat))?;
        Ok(style.decide(&self.state().seen_by(seat), &choice, random, budget)?)
    }

    pub(super) fn not_the_move_of(&self, seat: Player) -> Misstep {
        match self.state().actor() {
            Actor::Nobody => Misstep::GameIsOver,
            _ => Misstep::NotTheirMove { player: self.state().record().name(seat).into() },
        }
    }

    /// Whole games that `seat` cannot tell from this one, on deals drawn as by [`draw_deals`].
    ///
    /// # Errors
    /// If they are too many, or the work is past the budget.
    pub fn alike(
        &self,
        seat: Player,
        count: usize,
        as_likely: bool,
        seed: u64,
        budget: &Budget,
    ) -> Reported<Vec<Self>> {
        let most =
            MOST_BYTES_DRAWN / (BYTES_OF_A_DEALT_GAME + BYTES_OF_AN_ACTION * self.game.actions().len());
        if count > most {
            return Err(Misstep::TooManyDraws { most }.into());
        }
        let known = self.state().known_to(seat);
        let view = View { game: &known, viewpoint: Viewpoint::Everything, budget: budget.clone() };
        let deals = draw_deals(&view, count, as_likely, seed)?.expect("the true deal fits");
        let mut random = Random::new(seed).fork();
        let mut episodes = Vec::with_capacity(count);
        for deal in deals {
            budget.report_step(episodes.len(), count)?;
            let game = self.game.redealt(seat, deal, &mut random);
            episodes.push(Self::of(self.arena.clone(), game, self.stops_for_chance));
        }
        Ok(episodes)
    }

    /// The game so far, as the simulator reports one.
    pub fn played(&self) -> Played {
        Played::new(self.state(), Vec::new())
    }

    /// Text that [`restored`](Self::restored) reads, in this version and in later ones.
    pub fn stored(&self) -> String {
        let stored = Stored { game: self.game.saved(), stops_for_chance: self.stops_for_chance };
        serde_json::to_string(&stored).expect("it is plain data")
    }

    /// An episode of this arena again.
    ///
    /// # Errors
    /// If the text is damaged, or is of another arena.
    pub fn restored(arena: Arc<Arena>, text: &str) -> Reported<Self> {
        let stored: Stored = serde_json::from_str(text).map_err(|_| Misstep::DamagedState)?;
        let game =
            stored.game.opened_at(&arena.table.layout, arena.table.travel).ok_or(Misstep::DamagedState)?;
        Ok(Self::of(arena, game, stored.stops_for_chance))
    }
}

pub(super) fn style_named(name: &str) -> Result<Style, Failure> {
    Style::named(name).ok_or_else(|| Failure::unknown_strategy(name))
}

/// `count` deals that fit a view, each drawn on its own; `None` if there is none. With `as_likely`, a card is in a
/// place as often as [`View::likely`] says. Otherwise every deal is as likely as any other.
///
/// # Errors
/// If they are too many, or the work is past the view's budget.
pub fn draw_deals(view: &View, count: usize, as_likely: bool, seed: u64) -> Reported<Option<Vec<Deal>>> {
    if count > MOST_DEALS_DRAWN {
        return Err(Misstep::TooManyDraws { most: MOST_DEALS_DRAWN }.into());
    }
    Ok(view.draw(count, as_likely, &mut Random::new(seed))?)
}
