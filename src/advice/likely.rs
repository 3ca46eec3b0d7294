//! A second set of odds, which also weighs how the players asked and showed.

use std::collections::BTreeMap;

use super::belief::{Guess, total_weight};
use super::inference::{Inference, blank_grid};
use super::tell::Tell;
use crate::course::Course;
use crate::engine::Census;
use crate::habits::{Impression, Skill};
use crate::holder::ByHolder;
use crate::{Budget, Card, CardSet, Game, Holder, Player, Refusal, View};

/// The odds by how people play. They are estimates, and never make a mark: a chance is 0 or 1 only where it
/// is so in every deal. The same game always gets the same figures.
///
/// ```
/// use whodunit::{Holder, Log, Viewpoint};
///
/// let log = Log::parse(
///     "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Knife, Wrench, Hall, Study
///      Bob suggests White, Rope, Lounge: Cy shows
///      Bob suggests Peacock, Rope, Kitchen: Cy shows",
/// )?;
/// let view = log.game().view(Viewpoint::Everything)?;
/// let rope = log.game().deck().parse_card("Rope")?;
/// let by_cards = view.odds()?.unwrap().chance(rope, Holder::Envelope);
/// assert!(view.likely(None)?.unwrap().chance(rope, Holder::Envelope) > by_cards);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Likely {
    /// By card and holder.
    cells: Vec<ByHolder<f64>>,
    envelopes: Vec<(CardSet, f64)>,
    error: f64,
    /// `None` where play is not read.
    pub(crate) reading: Option<Reading>,
}

/// What was read in the way that people played.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub tell: Option<Tell>,
    /// Of each player whose hand is not known.
    pub players: Vec<PlayerRead>,
    /// The mean of their sharpness. Only suggestions show that, and without them there are no `players`.
    pub sharpness: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayerRead {
    pub player: Player,
    /// The chance that they make use of the others' turns.
    pub sharpness: f64,
    /// The chance that they win on their next turn, if they get it.
    pub wins_next: f64,
}

impl Reading {
    /// `likely` gives the chance that a card is hidden.
    fn of(game: &Game, census: &Census, inference: &Inference, likely: impl Fn(Card) -> f64) -> Self {
        let course = Course::of(game);
        let read = |player: Player| {
            let Impression { sharpness, unfinished } =
                inference.impressions.as_ref()?.by_seat[player.index()];
            let wins_next = if course.can_win(player) { 1.0 - unfinished[0] } else { 0.0 };
            Some(PlayerRead { player, sharpness, wins_next })
        };
        Self {
            tell: Tell::plainest(game, census, likely),
            players: game.players().filter(|&player| game.hand(player).is_none()).filter_map(read).collect(),
            sharpness: inference.impressions.as_ref().map(|impressions| impressions.sharpness),
        }
    }
}

impl View<'_> {
    /// The odds by how people play; `None` if no deal fits. `rivals` is what is known of their skill.
    /// Where there is nothing to read in their play, these are the exact odds.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn likely(&self, rivals: Option<Skill>) -> Result<Option<Likely>, Refusal> {
        let Some(census) = self.position().census(&self.budget)? else { return Ok(None) };
        self.likely_of(&census, rivals).map(Some)
    }

    /// `census` counts this view's deals.
    pub(crate) fn likely_of(&self, census: &Census, rivals: Option<Skill>) -> Result<Likely, Refusal> {
        let game = self.game.seen_from(self.viewpoint);
        let inference = Inference::of(&game, census, rivals, &self.budget)?;
        Likely::of(&game, census, inference.as_ref(), &self.budget)
    }
}

impl Likely {
    /// With no `inference` they are the exact odds.
    pub(super) fn of(
        game: &Game,
        census: &Census,
        inference: Option<&Inference>,
        budget: &Budget,
    ) -> Result<Self, Refusal> {
        let exact_share = inference.map_or(1.0, Inference::share_of_exact_odds);
        let blend = |deals: u128, sampled: f64| match deals {
            0 => 0.0,
            _ if deals == census.deals() => 1.0,
            _ => {
                let exact = deals as f64 / census.deals() as f64;
                (exact_share * exact + (1.0 - exact_share) * sampled).min(1.0_f64.next_down())
            }
        };

        let holders = game.holders();
        let mut cells = blank_grid(game, 0.0);
        let mut sampled_envelopes = BTreeMap::new();
        for deals in inference.iter().flat_map(|inference| inference.belief.by_envelope()) {
            sampled_envelopes.insert(deals[0].envelope().sort_key(), total_weight(deals));
            for weighed in deals {
                for &holder in &holders {
                    for card in weighed.deal.hand(holder) {
                        cells[card.index()][holder] += weighed.weight;
                    }
                }
            }
        }
        let mut widest = 0.0_f64;
        for (card, row) in game.deck().cards().iter().zip(&mut cells) {
            for &holder in &holders {
                row[holder] = blend(census.count(card, holder), row[holder]);
                widest = widest.max(row[holder] * (1.0 - row[holder]));
            }
        }

        let sampled = |cards: CardSet| sampled_envelopes.get(&cards.sort_key()).copied().unwrap_or(0.0);
        let mut envelopes: Vec<(CardSet, f64)> = Vec::new();
        for (cards, deals) in census.envelopes(budget)? {
            envelopes.push((cards, blend(deals, sampled(cards))));
        }
        tiny_sort::unstable::sort_by(&mut envelopes, |(one, its), (other, others)| {
            others.total_cmp(its).then(one.deck_order().cmp(&other.deck_order()))
        });
        let error = inference.map_or(0.0, |inference| 2.0 * (widest / inference.worth_in_draws).sqrt());
        let in_envelope = |card: Card| cells[card.index()][Holder::Envelope];
        let reading = inference.map(|inference| Reading::of(game, census, inference, in_envelope));
        Ok(Self { cells, envelopes, error, reading })
    }

    /// The chance that `holder` has `card`.
    pub fn chance(&self, card: Card, holder: impl Into<Holder>) -> f64 {
        self.cells.get(card.index()).map_or(0.0, |row| row[holder.into()])
    }

    /// Every possible envelope with its chance, likeliest first.
    pub fn envelopes(&self) -> &[(CardSet, f64)] {
        &self.envelopes
    }

    /// Two standard errors of the sampling, for the chance in which they are largest. It does not cover
    /// players who are unlike any that the model knows.
    pub fn error(&self) -> f64 {
        self.error
    }

    pub(super) fn best_guess(&self) -> Guess {
        self.envelopes.first().map_or(Guess::default(), |&(cards, chance)| Guess { cards, chance })
    }
}
