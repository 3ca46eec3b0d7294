//! How well the order of the askers bears out another reading of the record.

use crate::explain::tuning::turn_order::{MOST_SUPPORT, ORDERLY_TURNS};
use crate::game::{Entry, askers, orders_of_play, skipped_turns};
use crate::{EventId, Game, Player};

/// The askers and the seats, as recorded.
pub(super) struct TurnOrder<'a> {
    game: &'a Game,
    askers: Vec<Player>,
    pub listed: Vec<Player>,
    skips: usize,
}

impl<'a> TurnOrder<'a> {
    pub fn of(game: &'a Game) -> Self {
        let askers = askers(game.entries().map(|(_, entry)| entry));
        let listed: Vec<Player> = game.players().collect();
        Self { game, skips: skipped_turns(&askers, &listed), askers, listed }
    }

    pub fn first_asker(&self) -> Option<Player> {
        self.askers.first().copied()
    }

    /// The orders that the askers suggest. Whoever never asked keeps their seat.
    pub fn suggested_orders(&self) -> [Vec<Player>; 2] {
        orders_of_play(&self.askers).map(|order| {
            let mut in_order = order.iter().copied();
            let seat =
                |&listed| if order.contains(&listed) { in_order.next().unwrap_or(listed) } else { listed };
            self.listed.iter().map(seat).collect()
        })
    }

    /// How many times likelier the askers' order is if the players sit in `order`.
    pub fn support_for_seats(&self, order: &[Player]) -> f64 {
        self.support(skipped_turns(&self.askers, order))
    }

    /// The same if `entry` stands in the place of `id`.
    pub fn support_for_entry(&self, id: EventId, entry: &Entry) -> f64 {
        let entries = self.game.entries().map(|(other, recorded)| if other == id { entry } else { recorded });
        self.support(skipped_turns(&askers(entries), &self.listed))
    }

    /// How often a table skips turns is not known, so each skip makes the next less of a surprise.
    fn support(&self, skips: usize) -> f64 {
        if self.game.rules().turns.answerer_asks_next {
            return 1.0;
        }
        let turns = (self.askers.len() + ORDERLY_TURNS) as f64;
        let between = skips.min(self.skips)..skips.max(self.skips);
        let surprise: f64 = between.map(|earlier| (turns + earlier as f64) / (earlier + 1) as f64).product();
        let surprise = surprise.min(MOST_SUPPORT);
        if skips < self.skips { surprise } else { surprise.recip() }
    }
}
