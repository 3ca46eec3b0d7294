//! Whether the other players could already be certain.

use super::Adviser;
use super::outlook::Outlook;
use super::show::shown_to;
use super::tuning::rivals::{CAUTION, MOST_WITNESSES, ROUND, STANDARD_ERROR};
use super::tuning::seed;
use crate::engine::Fact;
use crate::random::Random;
use crate::{CardSet, Deal, Holder, Player, Refusal};

/// What one other player may know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rival {
    /// Who.
    pub player: Player,
    /// The sampled chance that they could already be certain. Each card shown out of the adviser's sight
    /// is any of those possible, equally often.
    pub certain: f64,
    /// Two standard errors of that.
    pub error: f64,
    /// The adviser's cards that the record shows them seeing.
    pub has_seen: CardSet,
}

impl Adviser {
    /// The other players, in seat order.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn rivals(&self) -> Result<Vec<Rival>, Refusal> {
        self.game.players().filter(|&player| player != self.me).map(|rival| self.rival(rival)).collect()
    }

    fn rival(&self, player: Player) -> Result<Rival, Refusal> {
        let outlook = Outlook::new(&self.game, player);
        let mut random = Random::new(seed::RIVALS);
        let mut witnesses = Vec::new();
        let mut tried = 0;
        let mut certain = 0;
        while tried == 0 || standard_error(certain, tried) > STANDARD_ERROR {
            self.budget.report(0.0)?;
            for _ in 0..ROUND {
                certain += u32::from(self.is_certain_in_a_sample(&outlook, &mut witnesses, &mut random)?);
            }
            tried += ROUND;
        }
        Ok(Rival {
            player,
            certain: f64::from(certain) / f64::from(tried),
            error: 2.0 * standard_error(certain, tried),
            has_seen: shown_to(&self.game, self.me, player),
        })
    }

    /// Draws a deal. The rival is certain in it if no deal with another envelope fits what they would know.
    /// `witnesses` keeps the deals found, since one often serves again.
    fn is_certain_in_a_sample(
        &self,
        outlook: &Outlook,
        witnesses: &mut Vec<Deal>,
        random: &mut Random,
    ) -> Result<bool, Refusal> {
        let deal = self.census.sample(random);
        let mut facts = outlook.private_facts(&deal, random);
        facts.push(Fact::not_all_of(Holder::Envelope, deal.hand(Holder::Envelope)));
        if witnesses.iter().any(|witness| facts.iter().all(|fact| fact.holds_in(witness))) {
            return Ok(false);
        }
        let Some(witness) = outlook.known.with(facts).find_deal(&self.budget)? else { return Ok(true) };
        if witnesses.len() < MOST_WITNESSES {
            witnesses.push(witness);
        }
        Ok(false)
    }
}

fn standard_error(hits: u32, tried: u32) -> f64 {
    let share = f64::from(hits + CAUTION) / f64::from(tried + 2 * CAUTION);
    (share * (1.0 - share) / f64::from(tried)).sqrt()
}
