//! Whether to accuse now: the chance of being right, against the chance of getting another turn and being
//! right then.

use super::Adviser;
use super::belief::Belief;
use super::rivals::Outlook;
use crate::engine::Marks;
use crate::random::Random;
use crate::{CardSet, Holder, Refusal};

/// Below this share of the deals, the likeliest envelope is no gamble worth weighing.
const HOPELESS: f64 = 0.04;
const DEALS_PER_RIVAL: usize = 60;

/// The envelope to name, and whether to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Accusation {
    /// The likeliest envelope, given how people play too.
    pub cards: CardSet,
    /// Its exact share of the deals that fit.
    pub chance: f64,
    /// Whether every deal has it.
    pub certain: bool,
    /// Whether to accuse now. A gamble is advised only straight after the player's own question.
    pub now: bool,
}

impl Adviser {
    /// What to name if the player accused now, and whether they should.
    pub fn accusation(&self) -> Result<Accusation, Refusal> {
        let (envelopes, deals) = (self.census.envelopes(&self.budget)?, self.census.deals());
        let named = |cards: CardSet, now: bool| {
            let count =
                envelopes.iter().find(|envelope| envelope.0 == cards).map_or(0, |envelope| envelope.1);
            Accusation {
                cards,
                chance: count as f64 / deals as f64,
                certain: count == deals,
                now: now && self.game.is_playing(self.me),
            }
        };
        let likeliest = named(likeliest(&envelopes).0, envelopes.len() == 1);
        if likeliest.certain || likeliest.chance < HOPELESS {
            return Ok(likeliest);
        }
        let belief = self.belief();
        let (cards, chance) = belief.likeliest_envelope();
        let last_turn = self.game.last_turn().map(|turn| turn.0);
        // One more question about doubles the odds.
        let by_waiting = || self.chance_of_another_turn(belief) * (2.0 * chance + 0.1).min(1.0);
        Ok(named(cards, last_turn == Some(self.me) && chance > by_waiting()))
    }

    /// The envelope that most deals have, and its share of them.
    pub(crate) fn likeliest_envelope(&self) -> Result<(CardSet, f64), Refusal> {
        let (cards, deals) = likeliest(&self.census.envelopes(&self.budget)?);
        Ok((cards, deals as f64 / self.census.deals() as f64))
    }

    /// A rival whose notepad leaves n envelopes is taken to win on their next turn one time in n.
    fn chance_of_another_turn(&self, belief: &Belief) -> f64 {
        let rivals = self.game.after(self.me).filter(|&rival| self.game.is_playing(rival));
        let (outlooks, random) =
            (rivals.map(|rival| Outlook::new(&self.game, rival)).collect::<Vec<_>>(), &mut Random::new(3));
        let mut all_fail = |deal| -> f64 {
            let left = outlooks.iter().filter_map(|outlook| outlook.position(deal, random).easy_marks());
            left.map(|marks| 1.0 - (1.0 / self.envelopes_on(&marks)).min(0.95)).product()
        };
        let deals = belief.thinned(DEALS_PER_RIVAL).deals;
        deals.iter().map(|(deal, weight)| weight * all_fail(deal)).sum()
    }

    /// How many envelopes a notepad leaves.
    fn envelopes_on(&self, marks: &Marks) -> f64 {
        let ways = |&(part, count): &(CardSet, u32)| -> f64 {
            let (open, missing) = (
                (part & marks.open(Holder::Envelope)).len(),
                count - (part & marks.has[Holder::Envelope]).len(),
            );
            (0..missing).map(|taken| f64::from(open - taken) / f64::from(taken + 1)).product()
        };
        self.game.rules().envelope_parts().iter().map(ways).product()
    }
}

fn likeliest(envelopes: &[(CardSet, u128)]) -> (CardSet, u128) {
    let rank = |&(cards, deals): &(CardSet, u128)| (std::cmp::Reverse(deals), cards.deck_order());
    envelopes.iter().copied().min_by_key(rank).unwrap_or_default()
}
