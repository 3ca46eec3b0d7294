//! Whether to accuse now: the chance of being right, against the chance of getting another turn and being
//! right then.

use std::cmp::Reverse;

use super::Adviser;
use super::belief::{Guess, Weighed};
use super::outlook::Outlook;
use super::tuning::gamble::{DEALS, GAIN_OF_A_QUESTION, HOPELESS, LUCK_OF_A_QUESTION, MOST_RIVAL_CHANCE};
use super::tuning::seed;
use crate::budget::unless_too_large;
use crate::course::Phase;
use crate::engine::{Marks, Position};
use crate::game::{Accusing, binomial};
use crate::random::Random;
use crate::{CardSet, Holder, Refusal};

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
    /// Whether to accuse now, which is only ever where the rules allow it. A gamble waits for the answer to
    /// the player's own question, unless it has to replace that question.
    pub now: bool,
}

impl Adviser {
    /// What to name if the player accused now, and whether they should.
    ///
    /// # Errors
    /// If the work is past the budget.
    pub fn accusation(&self) -> Result<Accusation, Refusal> {
        let envelopes = self.census.envelopes(&self.budget)?;
        let by_deals = self.likeliest_of(&envelopes);
        let certain = envelopes.len() == 1;
        let may_accuse = self.course.may_accuse(self.me);
        let cannot_wait = matches!(self.course.phase(), Phase::MustAccuse(_) | Phase::LastChance);
        if certain || by_deals.chance < HOPELESS {
            let now = may_accuse && (certain || cannot_wait);
            return Ok(Accusation { cards: by_deals.cards, chance: by_deals.chance, certain, now });
        }
        let guess = self.belief()?.likeliest_envelope();
        let now = (may_accuse && cannot_wait)
            || (self.is_time_to_gamble() && guess.chance > self.chance_by_waiting(guess.chance)?);
        let deals = envelopes.iter().find(|&&(cards, _)| cards == guess.cards).map_or(0, |&(_, deals)| deals);
        Ok(Accusation { cards: guess.cards, chance: self.share(deals), certain, now })
    }

    /// The envelope to gamble on now, if any. Where it is not the time, this costs nothing.
    pub(crate) fn gamble(&self) -> Result<Option<CardSet>, Refusal> {
        if !self.is_time_to_gamble() {
            return Ok(None);
        }
        let accusation = self.accusation()?;
        Ok(accusation.now.then_some(accusation.cards))
    }

    /// The envelope that most deals have.
    pub(crate) fn likeliest_envelope(&self) -> Result<Guess, Refusal> {
        Ok(self.likeliest_of(&self.census.envelopes(&self.budget)?))
    }

    fn likeliest_of(&self, envelopes: &[(CardSet, u128)]) -> Guess {
        let first = envelopes.iter().min_by_key(|&&(cards, deals)| (Reverse(deals), cards.deck_order()));
        first.map_or(Guess::default(), |&(cards, deals)| Guess { cards, chance: self.share(deals) })
    }

    fn share(&self, deals: u128) -> f64 {
        deals as f64 / self.census.deals() as f64
    }

    /// Whether this is the player's last say before the others take their turns.
    fn is_time_to_gamble(&self) -> bool {
        let is_last_say = match self.game.rules().turns.accusing() {
            Accusing::InsteadOfAsking => true,
            Accusing::OnOwnTurn | Accusing::AnyTime => self.course.last_asker() == Some(self.me),
        };
        is_last_say && matches!(self.course.phase(), Phase::Asking(_)) && self.course.may_accuse(self.me)
    }

    /// The chance of winning a round later, for a player who would be right with `chance` now.
    pub(super) fn chance_by_waiting(&self, chance: f64) -> Result<f64, Refusal> {
        let after_one_more = (GAIN_OF_A_QUESTION * chance + LUCK_OF_A_QUESTION).min(1.0);
        Ok(self.chance_of_another_turn()? * after_one_more)
    }

    /// A rival who has n envelopes left is taken to win on their next turn one time in n.
    fn chance_of_another_turn(&self) -> Result<f64, Refusal> {
        let rivals = self.game.after(self.me).filter(|&rival| self.course.can_win(rival));
        let outlooks: Vec<Outlook> = rivals.map(|rival| Outlook::new(&self.game, rival)).collect();
        let mut random = Random::new(seed::GAMBLE);
        let mut chance = 0.0;
        for (place, Weighed { deal, weight }) in self.belief()?.thinned(DEALS).deals.iter().enumerate() {
            self.budget.report_step(place, DEALS)?;
            let mut all_fail = 1.0;
            for outlook in &outlooks {
                if let Some(envelopes) = self.envelopes_left(&outlook.knowledge(deal, &mut random))? {
                    all_fail *= 1.0 - envelopes.recip().min(MOST_RIVAL_CHANCE);
                }
            }
            chance += weight * all_fail;
        }
        Ok(chance)
    }

    /// How many envelopes a rival who knows this has left.
    ///
    /// Where they ask before they accuse, or need not wait for their turn, single steps are the better guess
    /// at that. Where neither is so, they may well be sitting on the answer, so all that they know counts.
    fn envelopes_left(&self, known: &Position) -> Result<Option<f64>, Refusal> {
        if self.game.rules().turns.accusing() == Accusing::InsteadOfAsking
            && let Some(count) = unless_too_large(known.envelope_count(&self.budget))?
        {
            return Ok((count > 0).then_some(count as f64));
        }
        Ok(known.easy_marks().map(|marks| self.envelopes_on(&marks)))
    }

    /// How many envelopes a notepad leaves.
    fn envelopes_on(&self, marks: &Marks) -> f64 {
        let mut envelopes = 1.0;
        for (part, count) in self.game.rules().envelope_parts() {
            let open = (part & marks.open(Holder::Envelope)).len();
            let missing = count - (part & marks.has[Holder::Envelope]).len();
            envelopes *= binomial(open, missing) as f64;
        }
        envelopes
    }
}
